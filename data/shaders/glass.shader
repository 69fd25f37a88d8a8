// The clear parts of an imported model. Lamps light it from either side, and it casts no shadow.
(
    name: "Glass",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightsBlock", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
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
                out vec4 FragColor;
                in vec2 texCoord;
                in vec4 colour;
                in vec3 position;

                void main() {
                    vec3 light = S_SRGBToLinear(fyrox_lightData.ambientLightColor).rgb;
                    for (int lamp = 0; lamp < min(fyrox_lightsBlock.lightCount, 16); ++lamp) {
                        vec4 glow = fyrox_lightsBlock.lightsColorRadius[lamp];
                        float reach = distance(position, fyrox_lightsBlock.lightsPosition[lamp]);
                        // The engine does not say how strong a lamp is.
                        light += 0.04 * glow.rgb * S_LightDistanceAttenuation(reach, max(glow.w, 0.01));
                    }
                    vec4 paint = texture(diffuseTexture, texCoord) * colour;
                    FragColor = vec4(S_SRGBToLinear(paint).rgb * light, paint.a);
                }
            "#,
        ),
    ],
)
