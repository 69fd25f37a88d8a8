// Quads in world space. The normal holds the number of the mark and its fill; the tangent, its colour.
(
    name: "Glow",
    resources: [
        (name: "blobTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "starTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "wispTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "digitTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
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
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                layout(location = 3) in vec4 vertexTangent;
                out vec2 spot;
                flat out vec2 mark;
                flat out vec4 light;

                void main() {
                    spot = vertexTexCoord;
                    mark = vertexNormal.xy;
                    light = vertexTangent;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 FragColor;
                in vec2 spot;
                flat in vec2 mark;
                flat in vec4 light;

                float outline(float reach, float width) { return smoothstep(1.0 - width, 1.0 - width * 0.6, reach); }

                void main() {
                    vec2 uv = spot * 0.5 + 0.5;
                    int number = int(mark.x + 0.5);
                    float cover = 1.0;
                    if (number == 0) {
                        cover = texture(blobTexture, uv).a;
                    } else if (number == 1) {
                        cover = texture(starTexture, uv).a;
                    } else if (number == 2) {
                        cover = texture(wispTexture, uv).a;
                    } else if (number == 3) {
                        float reach = length(spot);
                        float filled = step(reach, mark.y) * (0.1 + 0.5 * smoothstep(mark.y - 0.2, mark.y, reach));
                        cover = step(reach, 1.0) * max(outline(reach, 0.07), filled);
                    } else if (number == 4) {
                        float chevron = step(0.55, fract(uv.y * 6.0 + abs(spot.x) * 0.6 - mark.y * 2.0));
                        cover = max(outline(abs(spot.x), 0.14), chevron * (0.1 + 0.45 * step(uv.y, mark.y)));
                    } else if (number == 5) {
                        cover = pow(max(1.0 - uv.y, 0.0), 2.0);
                    } else if (number == 7) {
                        cover = 1.0 - smoothstep(0.25, 1.0, length(spot));
                    } else if (number == 8) {
                        float glint = 1.0 - smoothstep(0.1, 0.3, length(spot - vec2(-0.3, 0.35)));
                        cover = (1.0 - smoothstep(0.85, 1.0, length(spot))) * max(0.12 + 0.88 * smoothstep(0.55, 0.85, length(spot)), glint);
                    } else if (number == 9) {
                        cover = 1.0 - smoothstep(0.7, 1.0, length(spot));
                    } else if (number == 10) {
                        float band = 1.0 - smoothstep(0.04, 0.07, abs(length(spot) - 0.92));
                        cover = band * step(fract(atan(spot.x, spot.y) / 6.2832), mark.y);
                    } else if (number == 11) {
                        float wave = abs(fract(uv.y * 7.0 + abs(spot.x) * 0.3 - mark.y) - 0.5);
                        vec2 edge = 1.0 - smoothstep(0.6, 1.0, abs(spot));
                        cover = edge.x * edge.y * (0.4 + 0.6 * (1.0 - smoothstep(0.04, 0.1, wave)));
                    } else if (number == 12) {
                        cover = (1.0 - uv.y) * (1.0 - smoothstep(0.0, 1.0 - 0.8 * uv.y, abs(spot.x))) * 1.4;
                    }
                    vec3 colour = number == 13 && uv.x > mark.y ? vec3(0.01) : light.rgb;
                    if (number == 14) {
                        vec4 figure = texture(digitTexture, vec2((mark.y + uv.x) / 10.0, 1.0 - uv.y));
                        colour *= figure.r;
                        cover = figure.a;
                    }
                    if (number == 15) {
                        // A circle, a triangle, a square and a diamond.
                        vec2 away = abs(spot);
                        float reach = mark.y < 0.5 ? length(spot) * 1.1
                            : mark.y < 1.5 ? max(-(spot.y + 0.2), 0.866 * away.x + 0.5 * (spot.y + 0.2)) * 1.75
                            : mark.y < 2.5 ? max(away.x, away.y) * 1.25 : away.x + away.y;
                        colour *= 1.0 - smoothstep(0.68, 0.76, reach);
                        cover = 1.0 - smoothstep(0.93, 1.0, reach);
                    }
                    // Some marks hide what is behind them, and the rest add light.
                    cover = min(cover * light.a, 1.0);
                    FragColor = vec4(colour * cover, number >= 7 && number != 12 ? cover : 0.0);
                }
            "#,
        ),
    ],
)
