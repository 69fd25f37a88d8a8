// Many copies of a model in one mesh, whose vertices hold only the number of their copy. `effects/crowd` fills in two
// textures, 64 records of four texels to a row. A copy's, in `poseTexture`, are its position and stride, its rotation,
// its scale and flash, and its tint and glow. A vertex's, in `shapeTexture`, are its position and u, its normal and v,
// its limb's pivot and whether it is tinted, and the limb's swing.
(
    name: "Crowd",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "poseTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "finishTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (name: "shapeTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 3),
        (name: "properties", kind: PropertyGroup([(name: "vertexCount", kind: Int(value: 0))]), binding: 2),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["Forward", "SpotShadow"],
    passes: [
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in float copy;
                vec3 position;
                out vec3 normal;
                out vec2 texCoord;
                flat out vec4 tint;
                flat out float flash;

                ivec2 place(int record, int texel) { return ivec2((record & 63) * 4 + texel, record >> 6); }
                vec4 pose(int texel) { return texelFetch(poseTexture, place(int(copy), texel), 0); }
                vec4 shape(int texel) { return texelFetch(shapeTexture, place(gl_VertexID - int(copy) * properties.vertexCount, texel), 0); }
                vec3 turn(vec4 by, vec3 vector) { return vector + 2.0 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector); }

                void main() {
                    vec4 corner = shape(0), pivot = shape(2);
                    vec4 limb = normalize(vec4(shape(3).xyz * pose(0).w * 0.5, 1.0));
                    position = pose(0).xyz + turn(pose(1), (pivot.xyz + turn(limb, corner.xyz - pivot.xyz)) * pose(2).xyz);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                    normal = turn(pose(1), turn(limb, shape(1).xyz));
                    texCoord = vec2(corner.w, shape(1).w);
                    tint = pivot.w > 0.5 ? pose(3) : vec4(1.0, 1.0, 1.0, 0.12 * pose(3).a);
                    flash = pose(2).w;
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec3 normal;
                in vec2 texCoord;
                flat in vec4 tint;
                flat in float flash;

                void main() {
                    vec3 facing = normalize(normal);
                    vec3 colour = texture(diffuseTexture, texCoord).rgb * tint.rgb;
                    colour = mix(colour, vec3(flash > 0.0 ? 1.0 : 0.25 + dot(colour, vec3(0.25))), abs(flash));
                    // An even glow would flatten the facets.
                    float facet = 0.62 + 0.38 * dot(facing, normalize(vec3(-0.5, 0.75, 0.45)));
                    outColor = vec4(colour, 1.0);
                    // What glows is turned from the light, which would tint it and then clip it to another hue.
                    outNormal = vec4(normalize(facing - vec3(0.0, 1.25 * tint.a, 0.0) + 0.001) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(vec3(max(max(tint.a * facet, flash), 0.7 * texture(finishTexture, texCoord).b)), 1.0);
                    outMaterial = vec4(0.0, 0.6, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in float copy;
                vec3 position;

                ivec2 place(int record, int texel) { return ivec2((record & 63) * 4 + texel, record >> 6); }
                vec4 pose(int texel) { return texelFetch(poseTexture, place(int(copy), texel), 0); }
                vec4 shape(int texel) { return texelFetch(shapeTexture, place(gl_VertexID - int(copy) * properties.vertexCount, texel), 0); }
                vec3 turn(vec4 by, vec3 vector) { return vector + 2.0 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector); }

                void main() {
                    vec4 corner = shape(0), pivot = shape(2);
                    vec4 limb = normalize(vec4(shape(3).xyz * pose(0).w * 0.5, 1.0));
                    position = pose(0).xyz + turn(pose(1), (pivot.xyz + turn(limb, corner.xyz - pivot.xyz)) * pose(2).xyz);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
        (
            name: "PointShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in float copy;
                out vec3 position;

                ivec2 place(int record, int texel) { return ivec2((record & 63) * 4 + texel, record >> 6); }
                vec4 pose(int texel) { return texelFetch(poseTexture, place(int(copy), texel), 0); }
                vec4 shape(int texel) { return texelFetch(shapeTexture, place(gl_VertexID - int(copy) * properties.vertexCount, texel), 0); }
                vec3 turn(vec4 by, vec3 vector) { return vector + 2.0 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector); }

                void main() {
                    vec4 corner = shape(0), pivot = shape(2);
                    vec4 limb = normalize(vec4(shape(3).xyz * pose(0).w * 0.5, 1.0));
                    position = pose(0).xyz + turn(pose(1), (pivot.xyz + turn(limb, corner.xyz - pivot.xyz)) * pose(2).xyz);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out float depth;
                in vec3 position;

                void main() { depth = length(fyrox_lightData.lightPosition - position); }
            "#,
        ),
    ],
)
