// The glass of a mirror that the Mirror lens looks into.
(
    name: "Mirror",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                // From the world to the picture that the mirror's camera takes.
                (name: "toPicture", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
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
                out vec4 inPicture;

                void main() {
                    inPicture = properties.toPicture * fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;
                in vec4 inPicture;

                // The picture has been tone-mapped once, and is about to be again.
                void main() {
                    vec3 seen = S_SRGBToLinear(texture(diffuseTexture, inPicture.xy / inPicture.w * 0.5 + 0.5)).rgb;
                    FragColor = vec4(seen * vec3(0.8, 0.92, 1.0) + vec3(0.002, 0.005, 0.008), 1.0);
                }
            "#,
        ),
    ],
)
