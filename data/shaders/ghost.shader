// A translucent body that glows at its rim. It writes depth, so its own far side stays hidden.
(
    name: "Ghost",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                // Of the rim.
                (name: "tint", kind: Color(r: 141, g: 255, b: 216, a: 255)),
                // 1 for a face, which is opaque and has no rim.
                (name: "solid", kind: Float(value: 0.0)),
                // 1 lets the tail ripple.
                (name: "ripple", kind: Float(value: 0.0)),
                // From 0 when invisible to 1.
                (name: "presence", kind: Float(value: 1.0)),
                // 1 turns it white, as the flash hits.
                (name: "shock", kind: Float(value: 0.0)),
                // 1 turns the rim red, just before an attack.
                (name: "menace", kind: Float(value: 0.0)),
                // 1 smears it sideways, as if it moved too fast to be seen.
                (name: "blur", kind: Float(value: 0.0)),
                // The engine has no clock for shaders.
                (name: "seconds", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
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
                    float tail = properties.ripple * max(-0.2 - vertexPosition.y, 0.0);
                    float phase = properties.seconds * 4.0 + vertexPosition.y * 6.0;
                    vec4 local = vec4(vertexPosition + vec3(sin(phase), 0.0, cos(phase * 0.8)) * tail * 0.13, 1.0);
                    local.xz += properties.blur * 0.16 * sin(vec2(0.0, 1.6) + vertexPosition.y * 2.5 + properties.seconds * 34.0);
                    position = (fyrox_instanceData.worldMatrix * local).xyz;
                    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
                    texCoord = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * local;
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;
                in vec3 position;
                in vec3 normal;
                in vec2 texCoord;

                void main() {
                    vec3 facing = normalize(normal);
                    float rim = pow(max(1.0 - abs(dot(facing, normalize(fyrox_cameraData.position - position))), 0.0), 2.2);
                    vec3 albedo = S_SRGBToLinear(texture(diffuseTexture, texCoord)).rgb;
                    vec3 glow = mix(S_SRGBToLinear(properties.tint).rgb * 0.8 + 0.25, vec3(1.0, 0.12, 0.06), properties.menace);
                    float shimmer = 0.03 * sin(position.y * 22.0 - properties.seconds * 5.0);
                    vec3 body = mix(albedo * (0.6 + 0.18 * facing.y + shimmer), glow, rim);
                    vec3 colour = mix(body, albedo * (0.8 + 0.1 * facing.y), properties.solid);
                    float opacity = mix(mix(0.72, 1.0, rim), 1.0, properties.solid);
                    FragColor = vec4(mix(colour, vec3(1.0), properties.shock * 0.7), opacity * properties.presence * (1.0 - 0.3 * properties.blur));
                }
            "#,
        ),
    ],
)
