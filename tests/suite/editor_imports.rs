//! Runs `import` on models like those in free asset packs.

use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexReadTrait},
    Mesh,
};
use game::{
    app::headless_engine,
    games::mansion::{level_reader, scripts::Furniture},
    storage::level,
};
use serde_json::{json, Value};
use tests::{
    models::{as_glb, buffer, model, write_kit},
    program::Sandbox,
};

const FIGURES: &str = "triangles: 5\nsize: 3.000 2.000 1.000\n";

#[test]
fn a_model_with_shared_meshes_an_outside_texture_and_no_material_becomes_a_prefab() {
    let sandbox = Sandbox::default();
    write_kit(&sandbox, "old_chest.gltf.glb", [200, 0, 0]);
    let import = sandbox.editor("import kit/old_chest.gltf.glb --as furniture --out out");
    assert!(import.stdout.ends_with(FIGURES), "{}{}", import.stdout, import.stderr);
    sandbox
        .editor("import kit/old_chest.gltf.glb --as prop --out out")
        .assert_ends(2, &["old_chest.rgs", "already exists"]);

    let (_engine, assets) = headless_engine().unwrap();
    let graph = level::load(&sandbox.path("out/old_chest.rgs"), &assets).unwrap().graph;
    let furniture = graph[graph.get_root()].try_get_script::<Furniture>().unwrap();
    assert!(
        *furniture.title == "Old chest"
            && furniture.ghosts.len() == rules::mansion::GhostKind::ORDINARY.len()
    );
    let (footprint, heights) = graph.linear_iter().find_map(level_reader::box_of).unwrap();
    assert!(
        (footprint.half_size.x - 1.5).abs() < 0.01 && footprint.centre.norm() == 0.0 && heights == [0.0, 2.0]
    );
    let surfaces = graph.linear_iter().find_map(|node| node.cast::<Mesh>()).unwrap().surfaces();
    let colours = surfaces.iter().map(|surface| {
        surface.material().data_ref().texture("diffuseTexture").unwrap().data_ref().data()[..3].to_vec()
    });
    assert!(colours.eq([[202, 202, 202], [200, 0, 0]]));
    for data in surfaces.iter().map(|surface| surface.data_ref().data_ref()) {
        let faces_front = |vertex: fyrox::scene::mesh::buffer::VertexViewRef| {
            vertex.read_3_f32(VertexAttributeUsage::Normal).unwrap().z == 1.0
        };
        assert!(data.vertex_buffer.iter().all(faces_front), "the mirrored square is inside out");
    }
}

#[test]
fn a_text_model_from_notepad_with_its_makers_paths_is_scaled() {
    let sandbox = Sandbox::default();
    write_kit(&sandbox, "unused.glb", [0, 200, 0]);
    let mut text = model("C:\\Users\\Zoë\\colour map.png");
    text["buffers"][0]["uri"] = "shape.bin".into();
    text["extensionsRequired"] = json!(["KHR_materials_unlit"]);
    sandbox.write("kit/shape.bin", buffer());
    sandbox.write("kit/Bench.GLTF", &crate::formats::notepad_variants(&format!("{text:#}"))[1]);
    let import = sandbox.editor("import kit/Bench.GLTF --as prop --out out --scale 0.5");
    assert!(import.stdout.ends_with("triangles: 5\nsize: 1.500 1.000 0.500\n"), "{}", import.stderr);
}

#[test]
fn what_cannot_be_imported_is_refused_with_the_reason_and_nothing_is_written() {
    let sandbox = Sandbox::default();
    write_kit(&sandbox, "good.glb", [0, 0, 200]);
    let faults: [(&str, Value, &str); 9] = [
        ("/images/0/uri", json!("gone.png"), "`gone.png`"),
        ("/images/0/uri", json!("good.glb"), "`images[0]` is not a picture"),
        ("/asset/version", json!("1.0"), "`asset.version`"),
        ("/nodes/0/children", json!([1, 0]), "its own ancestor"),
        ("/nodes/0/mesh", json!(9), "nodes[0].mesh"),
        ("/nodes/1/scale", json!([1, 1e9, 1]), "beyond 5000 m"),
        ("/scenes/0/nodes", json!([]), "no triangles"),
        ("/buffers/0/byteLength", json!(9000), "cut short"),
        ("/accessors/2/count", json!(90_000_000), "limit of 300000 triangles"),
    ];
    let whole = model("Textures/colour map.png");
    let edited = faults.map(|(place, value, words)| {
        let mut bad = whole.clone();
        *bad.pointer_mut(place).unwrap() = value;
        (as_glb(&bad), words)
    });
    let mut compressed = whole.clone();
    compressed["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    let others = [
        (as_glb(&compressed), "KHR_draco"),
        (as_glb(&whole)[..300].to_vec(), "not a whole glTF"),
        (b"v 0 0 0".to_vec(), "not a whole glTF"),
    ];
    for (bytes, words) in edited.into_iter().chain(others) {
        sandbox.write("kit/bad.glb", bytes);
        sandbox.editor("import kit/bad.glb --as prop --out out").assert_ends(2, &["bad.glb", words]);
    }
    assert!(!sandbox.path("out").exists());
}

/// What an imported prefab's only surface holds.
struct Imported {
    shader: String,
    picture: Vec<u8>,
    /// The colour of the first vertex, if the surface has vertex colours.
    colour: Option<[f32; 4]>,
    /// How many triangles face +z, and how many -z.
    sides: [usize; 2],
    printed: String,
}

fn import(sandbox: &Sandbox, name: &str) -> Imported {
    let exit = sandbox.editor(&format!("import {name}.gltf --as prop --out out"));
    exit.assert_ends(0, &[]);
    let (_engine, assets) = headless_engine().unwrap();
    let _sweeper = tests::AssetSweeper(assets.clone());
    let graph = level::load(&sandbox.path(&format!("out/{name}.rgs")), &assets).unwrap().graph;
    let surface =
        graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces).next().unwrap();
    let (material, data) = (surface.material().data_ref(), surface.data_ref().data_ref());
    let corner = |index: u32| data.vertex_buffer.get(index as usize).unwrap();
    let ways = Vec::from_iter(data.geometry_buffer.iter().map(|triangle| {
        let [a, b, c] =
            triangle.0.map(|index| corner(index).read_3_f32(VertexAttributeUsage::Position).unwrap());
        let way = (b - a).cross(&(c - a));
        assert!(
            way.dot(&corner(triangle[0]).read_3_f32(VertexAttributeUsage::Normal).unwrap()) > 0.0,
            "{name} is inside out"
        );
        way.z
    }));
    let (shader, picture) =
        (material.shader().data_ref().definition.name.clone(), material.texture("diffuseTexture").unwrap());
    let picture = picture.data_ref().data().to_vec();
    Imported {
        shader,
        picture,
        colour: corner(0).read_4_f32(VertexAttributeUsage::Color).ok().map(Into::into),
        sides: [1.0, -1.0].map(|sign| ways.iter().filter(|&way| way * sign > 0.0).count()),
        printed: exit.stdout,
    }
}

#[test]
fn a_red_square_is_red_however_it_is_painted_and_keeps_its_sides_and_its_clearness() {
    let sandbox = Sandbox::default();
    for (name, shader, opacity) in [
        ("red-by-specular-glossiness", "House", None),
        ("red-and-mirrored", "House", None),
        ("red-from-both-sides", "House", None),
        ("red-and-half-clear", "Glass", Some(0.5)),
    ] {
        sandbox.fetch(&tests::fixture(&format!("inputs/{name}.gltf")));
        let square = import(&sandbox, name);
        assert_eq!((&square.picture[..3], square.shader.as_str()), (&[255, 0, 0][..], shader), "{name}");
        assert_eq!(square.colour.map(|colour| colour[3]), opacity);
        // The two-sided model is one square, and the others are two, back to back.
        assert_eq!(square.sides, [2, 2], "{name}");
    }
}

#[test]
fn cut_outs_vertex_colours_over_a_texture_and_a_skeletons_rest_pose_are_kept() {
    let sandbox = Sandbox::default();
    image::RgbaImage::from_fn(2, 2, |x, _| [0, 200, 0, 255 * x as u8].into())
        .save(sandbox.path("leaf.png"))
        .unwrap();
    // The buffer is the square's, followed by joints and weights for each of its corners.
    let weights = [1.0f32, 0.0, 0.0, 0.0].repeat(4).into_iter().flat_map(f32::to_le_bytes);
    sandbox.write("leaf.bin", Vec::from_iter(buffer().into_iter().chain([0; 16]).chain(weights)));
    let mut square = model("leaf.png");
    square["nodes"] = json!([{ "mesh": 0 }]);
    square["buffers"] = json!([{ "uri": "leaf.bin", "byteLength": 172 }]);
    for (offset, length, component) in [(92, 16, 5121), (108, 64, 5126)] {
        let views = square["bufferViews"].as_array_mut().unwrap();
        views.push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": length }));
        let accessor =
            json!({ "bufferView": views.len() - 1, "componentType": component, "count": 4, "type": "VEC4" });
        square["accessors"].as_array_mut().unwrap().push(accessor);
    }
    let variant = |name: &str, change: &dyn Fn(&mut Value)| {
        let mut model = square.clone();
        change(&mut model);
        sandbox.write(&format!("{name}.gltf"), model.to_string());
        import(&sandbox, name)
    };

    let leaf = variant("leaf", &|model| model["materials"][0]["alphaMode"] = "MASK".into());
    assert_eq!(
        (leaf.shader.as_str(), leaf.picture[3], leaf.picture[7], leaf.colour),
        ("Painted", 0, 255, Some([1.0; 4]))
    );
    let tinted =
        variant("tinted", &|model| model["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = 5.into());
    assert_eq!((tinted.shader.as_str(), &tinted.picture[..4]), ("Painted", &[0, 200, 0, 255][..]));
    assert_eq!(tinted.colour, Some([1.0, 0.0, 0.0, 1.0]));
    let skinned = variant("skinned", &|model| {
        model["nodes"] = json!([{ "mesh": 0, "skin": 0, "children": [1] }, { "scale": [3, 2, 1] }]);
        model["skins"] = json!([{ "joints": [1] }]);
        let attributes = &mut model["meshes"][0]["primitives"][0]["attributes"];
        (attributes["JOINTS_0"], attributes["WEIGHTS_0"]) = (4.into(), 5.into());
    });
    assert!(skinned.printed.ends_with("size: 3.000 2.000 0.000\n"), "{}", skinned.printed);
}
