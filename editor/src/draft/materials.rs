//! Drafts `data/materials`. Models refer to these by the names of their glTF materials.

use super::{stems, Drafter};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    material::Material,
    resource::texture::Texture,
};
use game::{app::GAMES, ui::style, BadInput, Failure};

/// The side in metres of the square that a wallpaper, floor or ceiling texture covers.
const TILE: f32 = 2.0;
/// The arenas' grounds, with the metres that each covers and the strength of its caustics.
const GROUNDS: [(&str, f32, f32); 6] = [
    ("courtyard", 8.0, 0.0),
    ("sand", 8.0, 0.48),
    ("silt", 8.0, 0.55),
    ("crypt", 6.0, 0.0),
    ("mine", 6.0, 0.0),
    ("temple", 6.0, 0.0),
];

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    for (name, mut material) in all(drafter)? {
        drafter.save(&format!("data/materials/{name}.material"), "Material", &mut material)?;
    }
    Ok(())
}

fn all(drafter: &Drafter) -> Result<Vec<(String, Material)>, BadInput> {
    let textured = |shader: &str, textures: &[(&str, &str)]| {
        let mut material = Material::from_shader(drafter.load(&format!("shaders/{shader}.shader"))?);
        for &(slot, file) in textures {
            material.bind(slot, drafter.load::<Texture>(&format!("textures/{file}"))?);
        }
        Ok::<_, BadInput>(material)
    };
    let solid = |textures: &[(&str, &str)], metal, roughness, emission| {
        let mut material = textured("house", textures)?;
        material.set_property("finish", Vector3::<f32>::new(metal, roughness, emission));
        Ok::<_, BadInput>(material)
    };
    let unlit = |file: &str, tint: Color| {
        let mut material = textured("unlit", &[("diffuseTexture", file)])?;
        material.set_property("tint", tint);
        Ok::<_, BadInput>(material)
    };
    let caustics = ("causticTexture", "effects/caustics.png");
    let scenery = |textures: &[(&str, &str)], figures: &[(&str, f32)]| {
        let mut material = textured("diorama", textures)?;
        figures.iter().for_each(|&(name, value)| material.set_property(name, value));
        Ok::<_, BadInput>(material)
    };
    let palette = ("diffuseTexture", "palette.png");
    let mut face = textured("ghost", &[palette])?;
    face.set_property("solid", 1.0f32);
    let marks = [
        ("blobTexture", "effects/glow.png"),
        ("starTexture", "effects/spark.png"),
        ("wispTexture", "effects/wisp.png"),
        ("digitTexture", "effects/digits.png"),
    ];
    let endless = |moss: &str, rock: &str, colours: &[(&str, Color)], tints: &[(&str, [f32; 3])]| {
        let files = [
            ("mossTexture", moss, ".jpg"),
            ("mossNormalTexture", moss, "_normal.jpg"),
            ("rockTexture", rock, ".jpg"),
            ("rockNormalTexture", rock, "_normal.jpg"),
            ("crackTexture", rock, "_cracks.png"),
        ];
        let files = files.map(|(slot, name, ending)| (slot, format!("ground/{name}{ending}")));
        let mut material =
            textured("wasteland", &files.each_ref().map(|(slot, file)| (*slot, file.as_str())))?;
        colours.iter().for_each(|&(name, colour)| material.set_property(name, colour));
        tints.iter().for_each(|&(name, tint)| material.set_property(name, Vector3::from(tint)));
        Ok::<_, BadInput>(material)
    };
    let boggy = [("mossTint", [1.2, 1.45, 1.5]), ("otherMossTint", [1.85, 1.75, 1.3])];
    let snowy = [
        ("mossTint", [1.1, 1.1, 1.05]),
        ("otherMossTint", [1.4, 1.35, 1.2]),
        ("edgeTint", [0.75, 0.82, 0.9]),
    ];

    let with_past = |file: &str, past: &str, emission| {
        let mut material = solid(&[("diffuseTexture", file), ("pastTexture", past)], 0.0, 1.0, emission)?;
        material.set_property("hasPast", 1.0f32);
        Ok::<_, BadInput>(material)
    };
    let mut sky = with_past("sky.jpg", "day_sky.jpg", 0.6)?;
    sky.bind("nightTexture", drafter.load::<Texture>("textures/sky.jpg")?);
    let mut outlook = with_past("night.jpg", "day.jpg", 0.75)?;
    outlook.bind("outlookTexture", drafter.load::<Texture>("textures/night.jpg")?);
    let named = [
        ("palette", solid(&[palette, ("finishTexture", "palette_finish.png")], 1.0, 1.0, 1.3)?),
        ("glowing_palette", solid(&[palette], 0.0, 1.0, 0.8)?),
        ("paintings", solid(&[("diffuseTexture", "paintings.jpg")], 0.0, 0.6, 0.08)?),
        ("rugs", solid(&[("diffuseTexture", "rugs.jpg")], 0.0, 1.0, 0.0)?),
        ("night", outlook),
        ("sky", sky),
        ("mirror", textured("mirror", &[])?),
        ("cobweb", unlit("cobweb.png", Color::from_rgba(84, 88, 112, 170))?),
        ("ghost", textured("ghost", &[palette])?),
        ("ghost_face", face),
        ("ground/wasteland", endless("moss", "basalt", &[], &[])?),
        ("ground/mire", endless("peat", "mud", &[("lava", Color::opaque(0xa0, 0x48, 0xf0))], &boggy)?),
        ("ground/frostkeep", endless("snow", "slate", &[("lava", Color::opaque(0x30, 0xb8, 0xd8))], &snowy)?),
        ("glow", textured("glow", &marks)?),
        ("crowd", textured("crowd", &[palette, ("finishTexture", "palette_finish.png")])?),
        ("reef", scenery(&[palette, caustics], &[("caustics", 0.35), ("roughness", 0.7)])?),
        ("swaying", scenery(&[palette, caustics], &[("caustics", 0.25), ("sway", 0.11), ("glow", 0.12)])?),
        ("hero", scenery(&[palette], &[("glow", 0.06), ("roughness", 0.55)])?),
        ("cloak", scenery(&[palette], &[("glow", 0.68)])?),
        ("radar/face", unlit("radar/face.png", Color::opaque(170, 170, 170))?),
        ("radar/sweep", unlit("radar/sweep.png", style::MINT.with_new_alpha(28))?),
        ("radar/blip", unlit("radar/blip.png", Color::WHITE)?),
    ];
    let mut materials: Vec<_> =
        named.into_iter().map(|(name, material)| (name.to_owned(), material)).collect();
    for (folder, roughness) in [("wallpaper", 0.85), ("floor", 0.42), ("ceiling", 0.9)] {
        for name in stems(&format!("data/textures/{folder}"), "_normal.jpg")? {
            let (colour, bumps) = (format!("{folder}/{name}.jpg"), format!("{folder}/{name}_normal.jpg"));
            let mut material =
                solid(&[("diffuseTexture", &colour), ("normalTexture", &bumps)], 0.0, roughness, 0.0)?;
            material.set_property("worldTile", TILE);
            materials.push((format!("{folder}/{name}"), material));
        }
    }
    for cabinet in GAMES.iter().map(|game| game.info()).filter(|info| info.is_score_attack) {
        let mut screen = unlit(&format!("cabinets/{}.jpg", cabinet.id), Color::WHITE)?;
        screen.set_property("framesASide", 6.0f32);
        let mut marquee = solid(&[], 0.0, 0.5, 0.9)?;
        marquee.bind(
            "diffuseTexture",
            drafter.load::<Texture>(&format!("{}/logo.png", cabinet.pictures.trim_start_matches("data/")))?,
        );
        materials.extend(
            [("screen", screen), ("marquee", marquee)]
                .map(|(part, material)| (format!("cabinets/{}_{part}", cabinet.id), material)),
        );
    }
    for (name, tile, light) in GROUNDS {
        let (colour, bumps) = (format!("ground/{name}.jpg"), format!("ground/{name}_normal.jpg"));
        let textures = [("diffuseTexture", colour.as_str()), ("normalTexture", &bumps), caustics];
        materials.push((
            format!("ground/{name}"),
            scenery(&textures, &[("groundTile", tile), ("caustics", light), ("roughness", 0.9)])?,
        ));
    }
    Ok(materials)
}
