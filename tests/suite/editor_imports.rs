//! `import` on models as free asset packs have them.

use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexReadTrait},
    Mesh,
};
use game::{
    app::headless_engine,
    files::level,
    mansion::{scripts::Furniture, survey},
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
    assert!(*furniture.title == "Old chest" && furniture.ghosts.len() == 6);
    let (footprint, heights) = graph.linear_iter().find_map(survey::box_of).unwrap();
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
