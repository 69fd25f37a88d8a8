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
                out vec2 wash;

                void main() {
                    vec3 point = vertexPosition;
                    point.xz += sin(properties.time * vec2(1.3, 0.9) + point.x * 0.5 + point.z * 0.4 - point.y) * properties.sway * point.y;
                    position = (fyrox_instanceData.worldMatrix * vec4(point, 1.0)).xyz;
                    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
                    texCoord = properties.groundTile > 0.0 ? point.xz / properties.groundTile : vertexTexCoord;
                    // Depth of water and light, which `models/dungeon/overlay.py` keeps in a ground's UVs.
                    bool isWashed = properties.groundTile > 0.0 && vertexTexCoord.x < -0.99;
                    wash = isWashed ? vec2(-1.0 - vertexTexCoord.x, vertexTexCoord.y) : vec2(0.0);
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
                in vec2 wash;

                // Soft blotches from -1 to 1, about 6 units across.
                float blotches(vec2 spot) {
                    return sin(spot.x + 1.3 * sin(spot.y * 0.73 + 1.0)) * sin(spot.y + 1.1 * sin(spot.x * 0.61 + 2.0));
                }

                // Dunes are only shading, since everything walks on a plane.
                void heapDunes(inout vec3 colour, inout vec3 facing) {
                    float wave = fract(dot(position.xz, vec2(0.085, 0.15)) + 0.3 * blotches(position.xz * 0.3) + 0.2);
                    float lee = smoothstep(0.0, 0.045, wave) * (1.0 - smoothstep(0.045, 0.5, wave));
                    float crest = smoothstep(0.55, 1.0, wave) + 1.0 - smoothstep(0.0, 0.045, wave);
                    float height = smoothstep(-0.9, 0.4, blotches(position.zx * 0.37 + 4.0));
                    facing = normalize(facing + height * (lee - 0.5 * crest) * vec3(0.22, 0.0, 0.25));
                    colour *= 1.0 + height * (0.07 * crest - lee * vec3(0.24, 0.13, 0.06));
                }

                // Returns how much light the water scatters towards the eye.
                float submerge(inout vec3 colour, vec3 facing, bool isGround) {
                    float time = properties.time;
                    vec2 middle = 0.5 * (properties.clearing.xy + properties.clearing.zw);
                    vec2 outward = (position.xz - middle) / (properties.clearing.zw - middle);
                    float rim = mix(length(outward), max(abs(outward.x), abs(outward.y)), 0.45);
                    float dapple = blotches(position.xz * vec2(0.52, 0.7) + time * vec2(0.07, 0.045));
                    float deep = smoothstep(0.2, 1.15, rim - 0.17 * dapple);
                    float pool = smoothstep(-0.35, 0.75, dapple) * (1.0 - 0.6 * deep);

                    vec2 spot = position.xz + 0.35 * sin(position.zx * 0.9 + time * vec2(0.8, 1.1));
                    float net = texture(causticTexture, spot / 11.0 + time * vec2(0.016, 0.009)).a;
                    float crossing = texture(causticTexture, spot.yx / 8.0 - time * vec2(0.011, 0.019)).a;
                    float light = (0.6 * net + 0.2 * crossing + net * crossing) * max(facing.y, 0.0) * (0.3 + 1.1 * pool);

                    // Water takes the red first. Corals and burrows keep most of theirs, to stand out from the floor.
                    vec3 water = properties.hazeColour.rgb;
                    vec3 clear = (water + 0.02) / (max(water.g, water.b) + 0.02);
                    colour *= mix(vec3(1.0), clear, (0.2 + 0.62 * deep - 0.16 * pool) * (isGround ? 1.0 : 0.25));
                    colour *= 1.0 + properties.caustics * (0.25 * pool - 0.42);
                    colour += properties.caustics * light * (0.55 * colour + (isGround ? 0.22 : 0.0));
                    if (isGround) {
                        colour = mix(colour, 0.8 * water, 0.5 * deep * deep);
                    }
                    // It starts inside the clearing, so that the edge has no line.
                    vec2 beyond = max(properties.clearing.xy - position.xz, position.xz - properties.clearing.zw) + 5.0;
                    colour = mix(colour, water, 0.85 * smoothstep(0.5, 15.0, length(max(beyond, 0.0)) - 0.9 * position.y));

                    // Shafts fan out from the upper left. Height counts as distance, so they run straight over the corals.
                    vec2 fromSun = vec2(position.x + 22.0, position.z - 0.8 * position.y + 34.0);
                    float bearing = 40.0 * fromSun.x / max(fromSun.y, 1.0);
                    float shafts = sin(bearing * 0.9 + time * 0.21) + 0.6 * sin(bearing * 2.1 - time * 0.33);
                    float shaft = smoothstep(0.1, 1.5, shafts) * (1.0 - smoothstep(22.0, 42.0, fromSun.y));
                    colour = mix(colour, vec3(0.62, 0.95, 0.92), 0.3 * shaft);
                    return 0.1 * shaft;
                }

                // Moss, then water. Both fill the joints first, which are the darkest part of the picture.
                // The ripples lie in world space, so they run over a floor that scrolls. Returns how wet it is.
                float flood(inout vec3 colour, inout vec3 facing) {
                    float level = wash.x + 0.5 * (0.5 - colour.g) * min(wash.x * 6.0, 1.0) + 0.035 * blotches(texCoord * 25.13);
                    colour *= mix(vec3(1.0), vec3(0.55, 0.78, 0.42), smoothstep(0.24, 0.36, level));
                    float wet = smoothstep(0.44, 0.46, level);
                    vec2 ripple = sin(position.zx * vec2(2.3, 3.1) + 1.5 * sin(position.xz * 1.7));
                    float net = texture(causticTexture, (position.xz + 0.12 * ripple) / 7.0).a;
                    vec3 water = mix(colour * vec3(0.5, 0.85, 1.9), vec3(0.06, 0.33, 0.45), 0.85 * smoothstep(0.35, 1.0, level));
                    water += (0.3 * net + 0.35 * (1.0 - smoothstep(0.455, 0.49, level))) * vec3(0.5, 0.75, 0.8);
                    colour = mix(colour, water, wet);
                    facing = normalize(mix(facing, vec3(0.07 * ripple.x, 1.0, 0.07 * ripple.y), wet));
                    return wet;
                }

                void main() {
                    bool isGround = properties.groundTile > 0.0;
                    bool isSea = properties.caustics > 0.0;
                    // The sea bed never moves, so all its meshes can share one picture without a seam.
                    vec2 uv = isGround && isSea ? position.xz / properties.groundTile : texCoord;
                    vec3 facing = normalize(normal);
                    if (isGround) {
                        facing = normalize((texture(normalTexture, uv).xzy * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0));
                    }
                    vec3 colour = texture(diffuseTexture, uv).rgb * properties.tint.rgb;
                    float wet = wash.x > 0.001 ? flood(colour, facing) : 0.0;
                    colour *= 1.0 + wash.y * (wash.y < 0.0 ? vec3(0.66, 0.52, 0.42) : vec3(0.9, 1.05, 0.75));
                    float scattered = 0.0;
                    if (isSea) {
                        if (isGround) {
                            heapDunes(colour, facing);
                        }
                        scattered = submerge(colour, facing, isGround);
                    }
                    outColor = vec4(colour, 1.0);
                    // What glows is turned from the light, which would tint it.
                    outNormal = vec4(normalize(facing - vec3(0.0, 1.25 * properties.glow, 0.0) + 0.001) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(vec3(scattered + properties.glow * (0.7 + 0.3 * dot(facing, vec3(-0.6, 0.6, 0.5)))), 1.0);
                    outMaterial = vec4(0.0, mix(properties.roughness, 0.3, wet), 1.0, 1.0);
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
