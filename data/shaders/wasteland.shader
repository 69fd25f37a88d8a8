// An endless floor, laid out by world position: moss and basalt in drifts, with lava in the cracks.
(
    name: "Wasteland",
    resources: [
        (name: "mossTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "mossNormalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "rockTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "rockNormalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 3),
        (name: "crackTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 4),
        (
            name: "properties",
            kind: PropertyGroup([
                // Metres that the textures cover, and across a drift of one of them.
                (name: "groundTile", kind: Float(value: 6.0)),
                (name: "driftSize", kind: Float(value: 15.0)),
                // Roughly the share of the ground that is rock.
                (name: "rockShare", kind: Float(value: 0.47)),
                (name: "lava", kind: Color(r: 255, g: 90, b: 31, a: 255)),
                // The moss drifts between the first two, and takes the third where it meets the rock.
                (name: "mossTint", kind: Vector3(value: (0.85, 1.05, 1.15))),
                (name: "otherMossTint", kind: Vector3(value: (1.4, 1.3, 0.95))),
                (name: "edgeTint", kind: Vector3(value: (0.8, 0.62, 0.6))),
                // The game sets this.
                (name: "time", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["Forward", "SpotShadow", "PointShadow", "DirectionalShadow"],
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
                out vec2 spot;

                void main() {
                    spot = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec2 spot;

                // In integers, since a sine's hash falls apart far from the origin.
                float hash(ivec2 cell) {
                    uint bits = uint(cell.x) * 1597334673u ^ uint(cell.y) * 3812015801u;
                    return float((bits ^ bits >> 15u) * 2246822519u >> 8u) / 16777216.0;
                }

                float noise(vec2 at) {
                    ivec2 cell = ivec2(floor(at));
                    vec2 share = smoothstep(0.0, 1.0, fract(at));
                    return mix(
                        mix(hash(cell), hash(cell + ivec2(1, 0)), share.x),
                        mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), share.x),
                        share.y);
                }

                // Each texture lies twice, at two sizes and angles that never fall into step, and patches of each show.
                const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
                vec3 laid(sampler2D picture, vec2 uv, float swap) {
                    return mix(texture(picture, uv).rgb, texture(picture, TURN * uv * 0.83 + 0.37).rgb, swap);
                }

                vec3 bumps(sampler2D picture, vec2 uv, float swap) {
                    vec3 first = (texture(picture, uv).xzy * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0);
                    vec3 second = (texture(picture, TURN * uv * 0.83 + 0.37).xzy * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0);
                    second.xz = second.xz * TURN;
                    return mix(first, second, swap);
                }

                void main() {
                    vec2 uv = spot / properties.groundTile;
                    float grain = noise(spot * 1.3), patches = noise(TURN * spot / 4.1);
                    float swap = smoothstep(0.47, 0.53, 0.9 * patches + 0.1 * grain);
                    float depth = 0.8 * noise(spot * TURN / properties.driftSize + 7.3) + 0.2 * noise(spot / 3.7) - 1.0 + properties.rockShare;
                    float crack = laid(crackTexture, uv, swap).r;
                    float rock = smoothstep(-0.012, 0.012, depth + 0.05 * (grain - 0.5) - 0.04 * crack);

                    vec3 moss = laid(mossTexture, uv, swap) * mix(properties.mossTint, properties.otherMossTint, noise(spot / 7.9 + 3.1));
                    moss *= mix(vec3(1.0), properties.edgeTint, smoothstep(-0.09, 0.0, depth));
                    float pulse = 0.85 + 0.15 * sin(properties.time * 1.4 + patches * 9.0);
                    float heat = smoothstep(0.06, 0.26, depth) * smoothstep(0.2, 0.6, noise(spot / 5.3 + 11.0)) * pulse;
                    float molten = smoothstep(0.1, 0.9, crack * heat * 1.15);
                    vec3 stone = laid(rockTexture, uv, swap) + properties.lava.rgb * 0.07 * heat;
                    vec3 facing = normalize(mix(bumps(mossNormalTexture, uv, swap), bumps(rockNormalTexture, uv, swap), rock));

                    outColor = vec4(mix(mix(moss, stone, rock), properties.lava.rgb, molten), 1.0);
                    outNormal = vec4(normalize(facing - vec3(0.0, 0.9 * molten, 0.0) + 0.001) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(vec3(0.9 * molten), 1.0);
                    outMaterial = vec4(0.0, 0.9, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
    ],
)
