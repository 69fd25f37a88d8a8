// A picture that no light affects, such as the meter's face or a cobweb.
(
    name: "Unlit",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // The game's table of lights, which says where the Memory lens shows the past.
        (name: "stateTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                // Multiplies the picture.
                (name: "tint", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                // 1 is seen only through the Memory lens, and 2 only outside it.
                (name: "era", kind: Float(value: 0.0)),
                // For a film: the frames along each side of the picture, and the one that is shown.
                (name: "framesASide", kind: Float(value: 1.0)),
                (name: "frame", kind: Float(value: 0.0)),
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
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texCoord;
                out vec4 onScreen;

                void main() {
                    float side = properties.framesASide;
                    texCoord = (vertexTexCoord + mod(floor(vec2(properties.frame, properties.frame / side)), side)) / side;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                    onScreen = gl_Position;
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;
                in vec2 texCoord;
                in vec4 onScreen;

                void main() {
                    if (properties.era > 0.0) {
                        vec4 memory = texelFetch(stateTexture, ivec2(0, 2), 0);
                        vec2 inFrame = abs(onScreen.xy / onScreen.w) / max(memory.xy, 0.001);
                        if (properties.era == (max(inFrame.x, inFrame.y) < memory.z ? 2.0 : 1.0)) discard;
                    }
                    FragColor = S_SRGBToLinear(texture(diffuseTexture, texCoord) * properties.tint);
                }
            "#,
        ),
    ],
)
