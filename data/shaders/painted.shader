// An imported model with colours at its vertices, or with holes where it is less than half opaque.
(
    name: "Painted",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["Forward"],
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                layout(location = 3) in vec4 vertexColour;
                out vec2 texCoord;
                out vec4 colour;
                out vec3 normal;

                void main() {
                    texCoord = vertexTexCoord;
                    colour = vertexColour;
                    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec2 texCoord;
                in vec4 colour;
                in vec3 normal;

                void main() {
                    vec4 paint = texture(diffuseTexture, texCoord) * colour;
                    if (paint.a < 0.5) discard;
                    outColor = vec4(paint.rgb, 1.0);
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(0.0, 0.0, 0.0, 1.0);
                    outMaterial = vec4(0.0, 0.8, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "SpotShadow",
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 3) in vec4 vertexColour;
                out vec2 texCoord;
                out vec4 colour;

                void main() {
                    texCoord = vertexTexCoord;
                    colour = vertexColour;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 colour;

                void main() { if (texture(diffuseTexture, texCoord).a * colour.a < 0.5) discard; }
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 3) in vec4 vertexColour;
                out vec2 texCoord;
                out vec4 colour;

                void main() {
                    texCoord = vertexTexCoord;
                    colour = vertexColour;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 colour;

                void main() { if (texture(diffuseTexture, texCoord).a * colour.a < 0.5) discard; }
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 3) in vec4 vertexColour;
                out vec2 texCoord;
                out vec4 colour;
                out vec3 position;

                void main() {
                    texCoord = vertexTexCoord;
                    colour = vertexColour;
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out float depth;
                in vec2 texCoord;
                in vec4 colour;
                in vec3 position;

                void main() {
                    if (texture(diffuseTexture, texCoord).a * colour.a < 0.5) discard;
                    depth = length(fyrox_lightData.lightPosition - position);
                }
            "#,
        ),
    ],
)
