// The scenery of the arenas: the house's shader with moving water, and a ground that moves with its mesh.
(
    name: "Diorama",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "causticTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                // Metres that the textures cover, laid flat across the mesh. 0 uses the UVs.
                (name: "groundTile", kind: Float(value: 0.0)),
                (name: "roughness", kind: Float(value: 0.8)),
                // Multiplies the picture, which also shines by `glow`.
                (name: "tint", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "glow", kind: Float(value: 0.0)),
                // How strongly the net of light shows.
                (name: "caustics", kind: Float(value: 0.0)),
                // Metres of sway for each metre of height.
                (name: "sway", kind: Float(value: 0.0)),
                // The game sets these three. Beyond the clearing's corners, all fades into the haze.
                (name: "time", kind: Float(value: 0.0)),
                (name: "clearing", kind: Vector4(value: (-1000.0, -1000.0, 1000.0, 1000.0))),
                (name: "hazeColour", kind: Color(r: 0, g: 0, b: 0, a: 255)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 2),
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                out vec3 position;
                out vec3 normal;
                out vec2 texCoord;

                void main() {
                    vec3 point = vertexPosition;
                    point.xz += sin(properties.time * vec2(1.3, 0.9) + point.x * 0.5 + point.z * 0.4 - point.y) * properties.sway * point.y;
                    position = (fyrox_instanceData.worldMatrix * vec4(point, 1.0)).xyz;
                    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
                    texCoord = properties.groundTile > 0.0 ? point.xz / properties.groundTile : vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(point, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec3 position;
                in vec3 normal;
                in vec2 texCoord;

                void main() {
                    vec3 facing = normalize(normal);
                    if (properties.groundTile > 0.0) {
                        facing = normalize((texture(normalTexture, texCoord).xzy * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0));
                    }
                    vec3 colour = texture(diffuseTexture, texCoord).rgb * properties.tint.rgb;
                    if (properties.caustics > 0.0) {
                        vec2 spot = position.xz + 0.35 * sin(position.zx * 0.9 + properties.time * vec2(0.8, 1.1));
                        float net = texture(causticTexture, spot / 13.0 + properties.time * vec2(0.016, 0.009)).a;
                        float crossing = texture(causticTexture, spot.yx / 9.0 - properties.time * vec2(0.011, 0.019)).a;
                        float light = (0.55 * net + 0.3 * crossing + net * crossing) * max(facing.y, 0.0);
                        colour *= 1.0 + properties.caustics * (light * vec3(1.0, 1.0, 1.15) - vec3(0.5, 0.42, 0.4));
                    }
                    // It starts inside the clearing, so that the edge has no line. What lies in no water has none.
                    vec2 beyond = max(properties.clearing.xy - position.xz, position.xz - properties.clearing.zw) + 5.0;
                    float haze = 0.85 * sign(properties.caustics) * smoothstep(0.5, 15.0, length(max(beyond, 0.0)) - 0.9 * position.y);
                    outColor = vec4(mix(colour, properties.hazeColour.rgb, haze), 1.0);
                    // What glows is turned from the light, which would tint it.
                    outNormal = vec4(normalize(facing - vec3(0.0, 1.25 * properties.glow, 0.0) + 0.001) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(vec3(properties.glow * (0.7 + 0.3 * dot(facing, vec3(-0.6, 0.6, 0.5)))), 1.0);
                    outMaterial = vec4(0.0, properties.roughness, 1.0, 1.0);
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
                layout(location = 0) in vec3 vertexPosition;

                void main() {
                    vec3 point = vertexPosition;
                    point.xz += sin(properties.time * vec2(1.3, 0.9) + point.x * 0.5 + point.z * 0.4 - point.y) * properties.sway * point.y;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(point, 1.0);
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
                layout(location = 0) in vec3 vertexPosition;
                out vec3 position;

                void main() {
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out float depth;
                in vec3 position;

                // Without this pass the engine would have the ground in shadow. It is set back so as not to shade itself.
                void main() { depth = 1.1 * length(fyrox_lightData.lightPosition - position); }
            "#,
        ),
    ],
)
