// Everything solid. It needs no tangents: palette UVs have no area, so theirs are not numbers.
(
    name: "House",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "finishTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        // What takes the place of the picture in the past, if `hasPast` is 1.
        (name: "pastTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        // The sky's own picture, which a chapter's sky takes the place of. Only the game reads it.
        (name: "nightTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 4),
        // The game fills these in as a level loads: see `light_bake.rs` and `lighting.rs`.
        (name: "stateTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 5),
        (name: "flameVolume", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 6),
        (name: "lampVolume", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 7),
        (name: "roomVolume", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 8),
        (
            name: "properties",
            kind: PropertyGroup([
                // Metres that the textures cover, laid out in world space so that modules join. 0 uses the UVs.
                (name: "worldTile", kind: Float(value: 0.0)),
                // Metalness, roughness and emission, which multiply the finish texture's three channels.
                (name: "finish", kind: Vector3(value: (0.0, 0.8, 0.0))),
                // The corner of the grid of baked light, and one over its size. With 0 there is none.
                (name: "gridOrigin", kind: Vector3(value: (0.0, 0.0, 0.0))),
                (name: "gridScale", kind: Vector3(value: (0.0, 0.0, 0.0))),
                // 1 is seen only through the Memory lens, and 2 only outside it.
                (name: "era", kind: Float(value: 0.0)),
                (name: "hasPast", kind: Float(value: 0.0)),
                // The light on something that flies through the house, and so is not part of its grid.
                (name: "evenLight", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 2),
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
                layout(location = 2) in vec4 vertexNormal;
                out vec3 position;
                out vec3 normal;
                out vec2 texCoord;
                out vec4 onScreen;

                void main() {
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    // A merged mesh packs its normals: see `packed_vertex.rs`.
                    normal = mat3(fyrox_instanceData.worldMatrix) * (vertexNormal.xyz - 127.0 * (1.0 - vertexNormal.w));
                    texCoord = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                    onScreen = gl_Position;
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
                in vec4 onScreen;

                void main() {
                    // The viewfinder's half size, how far the Memory lens has opened, and the time.
                    vec4 memory = properties.gridScale.x > 0.0 ? texelFetch(stateTexture, ivec2(0, 2), 0) : vec4(0.0);
                    vec2 inFrame = abs(onScreen.xy / onScreen.w) / max(memory.xy, 0.001);
                    float edge = memory.z - max(inFrame.x, inFrame.y);
                    bool isPast = edge > 0.0;
                    if (properties.era == (isPast ? 2.0 : 1.0)) discard;

                    vec3 facing = normalize(normal);
                    // The grid is read a little off the surface, which keeps the next room's light out.
                    vec3 cell = (position + facing * 0.22 - properties.gridOrigin) * properties.gridScale;
                    vec2 uv = texCoord;
                    if (properties.worldTile > 0.0) {
                        vec3 right = abs(facing.y) > 0.7 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), facing));
                        vec3 up = cross(facing, right);
                        uv = vec2(dot(position, right), -dot(position, up)) / properties.worldTile;
                        facing = normalize(mat3(right, up, facing) * (texture(normalTexture, uv).xyz * 2.0 - 1.0));
                    }
                    vec3 finish = texture(finishTexture, uv).rgb * properties.finish;
                    vec3 colour = texture(diffuseTexture, uv).rgb;
                    vec3 light = vec3(finish.b + properties.evenLight * (0.8 + 0.3 * facing.y));
                    float openness = 1.0;
                    if (properties.gridScale.x > 0.0) {
                        vec4 flames = texture(flameVolume, cell);
                        vec4 lamps = texture(lampVolume, cell);
                        ivec3 size = textureSize(roomVolume, 0);
                        int room = int(texelFetch(roomVolume, clamp(ivec3(cell * vec3(size)), ivec3(0), size - 1), 0).r * 255.0 + 0.5);
                        vec4 state = texelFetch(stateTexture, ivec2(room, 0), 0);
                        float slant = max(0.42 + 0.85 * dot(facing, lamps.xyz * 2.0 - 1.0), 0.06);
                        openness = mix(flames.a, 1.0, min(finish.b * 2.0, 1.0));
                        vec4 fill = texelFetch(stateTexture, ivec2(room, 1), 0);
                        vec3 flame = flames.rgb * flames.rgb;
                        // While the room is haunted only the heart of each pool is left.
                        flame *= mix(min(max(flame.r, flame.g) * 5.0, 2.0), 1.8, fill.a);
                        vec3 baked = (flame * state.a + lamps.a * lamps.a * state.rgb * 0.55) * slant + fill.rgb * (0.8 + 0.3 * facing.y);
                        // Dark paper in an unlit corner must still be seen, so darker colours get a little more light.
                        // What is near gets more again, which leaves the far corners to the dark.
                        vec3 least = vec3(0.011, 0.013, 0.021) * (1.0 + 2.1 * (1.0 - smoothstep(2.0, 7.0, onScreen.w)));
                        least /= dot(colour * colour, vec3(0.33)) + 0.07;
                        baked = sqrt(baked * baked + baked * least + least * least);
                        if (isPast) {
                            float sun = max(dot(facing, vec3(-0.5, 0.7, -0.5)), 0.0) + 0.4 * max(dot(facing, vec3(0.8, 0.0, 0.3)), 0.0);
                            // Sunlight through panes, thrown along the sun's own direction, with leaves stirring in it.
                            vec2 thrown = position.xz + position.y * 0.71;
                            vec2 panes = abs(fract(vec2(thrown.x + thrown.y, thrown.x - thrown.y) * vec2(0.11, 0.19)) - 0.5);
                            float shaft = smoothstep(0.3, 0.26, max(panes.x, panes.y)) * smoothstep(0.008, 0.02, min(panes.x, panes.y));
                            sun *= 0.6 + shaft * (1.3 + 0.15 * sin(memory.w * 1.3 + thrown.x * 3.0 + thrown.y * 2.0));
                            baked = vec3(0.38, 0.32, 0.22) + vec3(0.7, 0.53, 0.24) * sun + vec3(1.0, 0.8, 0.4) * smoothstep(0.03, 0.0, edge);
                            // Ninety years of grime come off.
                            colour = properties.hasPast > 0.0 ? texture(pastTexture, uv).rgb : mix(colour, sqrt(colour) * vec3(1.0, 0.97, 0.8), 0.55);
                            openness = sqrt(openness);
                        } else {
                            colour = mix(colour, vec3(dot(colour, vec3(0.3))) * vec3(0.6, 0.65, 0.9), 0.6 * memory.z);
                        }
                        light += baked * max(1.0 - finish.b * 2.0, 0.0);
                        // The engine gives metal no light from this buffer.
                        finish.r *= 0.45;
                    }
                    outColor = vec4(colour * (0.6 + 0.4 * openness), 1.0);
                    outNormal = vec4(facing * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(light, 1.0);
                    outMaterial = vec4(finish.r, finish.g, openness, 1.0);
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
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: r#"
                void main() {}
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
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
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

                void main() { depth = length(fyrox_lightData.lightPosition - position); }
            "#,
        ),
    ],
)
