//! Drafts mansion levels out of prefab instances, from the plans in `editor/art`.

use super::{
    actors::prefab_name,
    manifest::Hex,
    nodes::{attach, box_collider, dress, fixed_body, named, pivot},
    scene_builder::SceneBuilder,
    Drafter,
};
use crate::tools::navmesh;
use fyrox::{
    material::MaterialResource,
    scene::{base::BaseBuilder, navmesh::NavigationalMeshBuilder},
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{Door, Finale, Room, SpawnManager},
    storage::{ron_text, text},
    Failure,
};
use rules::{
    ground::{forward, right},
    mansion::GhostKind,
};
use serde::{de::DeserializeOwned, Deserialize};
use strum::VariantArray;

pub const HOUSE_PLANS: &str = "editor/art/house";
const PLANS: [(&str, &str); 3] =
    [(HOUSE_PLANS, "Manor"), ("editor/art/gatehouse", "Gatehouse"), ("tests/fixtures/plans", "Manor")];
/// The width of a wall module, and the side of the floor and ceiling tiles.
pub const MODULE: f32 = 2.0;
pub const HEIGHT: f32 = 4.0;
/// The distance in metres from the edge of a room to its wallpaper.
const WALL_DEPTH: f32 = 0.15;

/// The contents of `house.ron`. Positions are x and z in metres, and yaws are in degrees.
#[derive(Default, Deserialize)]
struct HousePlan {
    scene: String,
    ghosts: u32,
    start: (Vec2, f32),
    /// The names of the room plans, which are `.ron` files in the same folder.
    rooms: Vec<String>,
    doors: Vec<Vec2>,
    /// Each key's name, where it drops, and the doors that it opens.
    #[serde(default)]
    keys: Vec<(String, Vec2, Vec<Vec2>)>,
    /// Whether the keys have wardens.
    #[serde(default)]
    wardens: bool,
    /// Where the owner appears, and his yaw.
    #[serde(default)]
    finale: Option<(Vec2, f32)>,
}

#[derive(Deserialize)]
pub struct RoomPlan {
    name: String,
    min: Vec2,
    max: Vec2,
    walls: String,
    wallpaper: String,
    floor: String,
    tint: Hex,
    ghosts: (u32, u32),
    #[serde(default)]
    lessons: (String, String),
    windows: Vec<Vec2>,
    pieces: Vec<(String, Vector3<f32>, f32)>,
}

/// The floor, ceiling and walls of a room.
#[derive(Clone)]
pub struct RoomWalls {
    pub centre: Vec2,
    pub size: Vec2,
    /// The plain wall's name in `data/prefabs/house`.
    pub walls: String,
    pub wallpaper: MaterialResource,
    pub floor: MaterialResource,
    pub windows: Vec<Vec2>,
}

/// Builds a house of one furnished room, as the start of a new level.
pub fn starter(drafter: &Drafter, name: &str) -> Result<Scene, BadInput> {
    let room = ron_text::parse(Path::new("starter.ron"), include_str!("../../art/house/starter.ron"))?;
    let plan = HousePlan { ghosts: 2, start: (Vec2::new(0.0, -2.0), 0.0), ..HousePlan::default() };
    let mut builder = SceneBuilder::new(drafter, name);
    builder.build(&plan, &[room])?;
    Ok(builder.scene)
}

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    for (folder, name) in PLANS {
        let plan: HousePlan = read(folder, "house")?;
        let rooms: Vec<RoomPlan> =
            plan.rooms.iter().map(|room| read(folder, room)).collect::<Result<_, _>>()?;
        let mut builder = SceneBuilder::new(drafter, name);
        builder.build(&plan, &rooms)?;
        let mut scene = builder.scene;
        drafter.save_scene(&plan.scene, &mut scene)?;
    }
    Ok(())
}

pub fn read<T: DeserializeOwned>(folder: &str, name: &str) -> Result<T, BadInput> {
    let path = Path::new(folder).join(name).with_extension("ron");
    ron_text::parse(&path, &text::read(&path, text::MEGABYTE)?)
}

impl SceneBuilder<'_> {
    fn build(&mut self, plan: &HousePlan, rooms: &[RoomPlan]) -> Result<(), BadInput> {
        let root = self.scene.graph.get_root();
        let manager = attach(&mut self.scene.graph, root, pivot("Spawn manager"));
        self.place("photographer", root, raised(plan.start.0, 0.0), plan.start.1)?;
        for room in rooms {
            self.room(room, &plan.doors)?;
        }
        let mut keys = Vec::new();
        for (name, spot, opens) in &plan.keys {
            let key = self.place("gear/key", root, raised(*spot, 1.15), 0.0)?;
            self.scene.graph[key].set_name(name);
            if let Some(script) = self.scene.graph[key]
                .try_get_script_mut::<game::games::mansion::scripts::Key>()
                .filter(|_| plan.wardens)
            {
                script.has_warden.set_value_and_mark_modified(true);
            }
            keys.push((key, opens));
        }
        if let Some((spot, yaw)) = plan.finale {
            let owner = Some(self.drafter.load("prefabs/ghosts/owner.rgs")?).into();
            let finale = self.group("Finale");
            self.scene.graph[finale].set_position(raised(spot, 0.0));
            self.scene.graph[finale].set_rotation_y(yaw.to_radians());
            self.scene.graph[finale].add_script(Finale { owner });
        }
        let doors = attach(&mut self.scene.graph, root, pivot("Doors"));
        for &door in &plan.doors {
            let in_side_wall =
                rooms.iter().any(|room| room.max.x == door.x && (room.min.y..room.max.y).contains(&door.y));
            let node =
                self.place("house/door", doors, raised(door, 0.0), if in_side_wall { 90.0 } else { 0.0 })?;
            if let Some((script, &(key, _))) = self.scene.graph[node]
                .try_get_script_mut::<Door>()
                .zip(keys.iter().find(|(_, opens)| opens.contains(&door)))
            {
                script.key.set_value_and_mark_modified(key);
            }
        }

        let graph = &mut self.scene.graph;
        graph.update_hierarchical_data();
        let baked = NavigationalMeshBuilder::new(BaseBuilder::new().with_name("Navmesh"))
            .with_navmesh(navmesh::bake(graph));
        let navmesh = baked.build(graph);
        let prefabs = GhostKind::VARIANTS
            .iter()
            .map(|&kind| self.drafter.load(&format!("prefabs/{}.rgs", prefab_name(kind))).map(Some));
        graph[manager].add_script(SpawnManager {
            ghost_count: plan.ghosts.into(),
            tuning: Some(self.drafter.load("tuning/mansion.ron")?).into(),
            ghost_prefabs: prefabs.collect::<Result<Vec<_>, _>>()?.into(),
            navmesh: navmesh.into(),
            corrections: String::new(),
        });
        Ok(())
    }

    pub fn room(&mut self, plan: &RoomPlan, doors: &[Vec2]) -> Result<(), BadInput> {
        let (centre, size) = ((plan.min + plan.max) / 2.0, plan.max - plan.min);
        let graph = &mut self.scene.graph;
        let room = attach(graph, graph.get_root(), pivot(&plan.name));
        graph[room].set_position(raised(centre, 0.0));
        graph[room].add_script(Room {
            size: size.into(),
            min_ghosts: plan.ghosts.0.into(),
            max_ghosts: plan.ghosts.1.into(),
            gloom: plan.tint.0.into(),
            lesson: plan.lessons.0.clone().into(),
            fight_lesson: plan.lessons.1.clone().into(),
            hauntable_furniture: Vec::new(),
        });
        let [furniture, dressing, shell] =
            ["Furniture", "Dressing", "Shell"].map(|group| attach(graph, room, pivot(group)));
        for (prefab, position, yaw) in &plan.pieces {
            let group = if prefab.starts_with("furniture/") { furniture } else { dressing };
            self.place(prefab, group, position - raised(centre, 0.0), *yaw)?;
        }
        let material =
            |folder: &str, name: &str| self.drafter.load(&format!("materials/{folder}/{name}.material"));
        let (wallpaper, floor) = (material("wallpaper", &plan.wallpaper)?, material("floor", &plan.floor)?);
        self.shell(
            &RoomWalls {
                centre,
                size,
                walls: plan.walls.clone(),
                wallpaper,
                floor,
                windows: plan.windows.clone(),
            },
            doors,
            shell,
        )
    }

    /// Builds a room's floor, ceiling and walls under `parent`, which must be at the middle of the room.
    pub fn shell(&mut self, plan: &RoomWalls, doors: &[Vec2], parent: Handle<Node>) -> Result<(), BadInput> {
        self.floor_and_ceiling(plan, parent)?;
        self.walls(plan, doors, parent)
    }

    fn floor_and_ceiling(&mut self, plan: &RoomWalls, shell: Handle<Node>) -> Result<(), BadInput> {
        let size = plan.size;
        let floor = self.place("house/floor", shell, Vector3::zeros(), 0.0)?;
        self.cover(floor, "Body", &plan.floor);
        let ceiling = self.place("house/ceiling", shell, Vector3::y() * HEIGHT, 0.0)?;
        let graph = &mut self.scene.graph;
        for tile in [floor, ceiling] {
            graph[tile].set_scale(raised(size / MODULE, 1.0));
        }
        // The floor's collider is separate from the scaled tile, because physics ignores scale.
        let slab = attach(graph, shell, fixed_body("Floor slab"));
        attach(graph, slab, box_collider(Vector3::y() * -0.5, raised(size, 1.0)));

        // Two beams span the shorter side, a quarter in from each end, leaving the middle for the chandelier.
        let (span, along, yaw) = if size.x <= size.y {
            (size.x, Vec2::y() * size.y, 0.0)
        } else {
            (size.y, Vec2::x() * size.x, 90.0)
        };
        for share in [-0.25, 0.25] {
            let beam = self.place("house/beam", shell, raised(along * share, HEIGHT), yaw)?;
            self.scene.graph[beam].set_scale_xyz(span / MODULE - WALL_DEPTH, 1.0, 1.0);
        }
        Ok(())
    }

    fn walls(&mut self, plan: &RoomWalls, doors: &[Vec2], shell: Handle<Node>) -> Result<(), BadInput> {
        let RoomWalls { centre, size, .. } = *plan;
        let post = if plan.walls == "stone_wall" { "house/stone_corner_post" } else { "house/corner_post" };
        for (yaw, length, depth) in [
            (0.0f32, size.x, size.y),
            (90.0, size.y, size.x),
            (180.0, size.x, size.y),
            (270.0, size.y, size.x),
        ] {
            let [inward, along] = [forward, right].map(|axis| axis(yaw.to_radians()).map(f32::round));
            for module in 0..(length / MODULE) as u32 {
                let spot = along * ((module as f32 + 0.5) * MODULE - length / 2.0) - inward * depth / 2.0;
                let is_listed =
                    |spots: &[Vec2]| spots.iter().any(|other| (other - centre - spot).norm() < 0.1);
                let opening = [(is_listed(doors), "_door"), (is_listed(&plan.windows), "_window")]
                    .into_iter()
                    .find(|&(listed, _)| listed);
                let prefab = format!("house/{}{}", plan.walls, opening.map_or("", |(_, suffix)| suffix));
                let wall = self.place(&prefab, shell, raised(spot, 0.0), yaw)?;
                self.cover(wall, "Paper", &plan.wallpaper);
            }
            let corner = along * (length / 2.0 - WALL_DEPTH) - inward * (depth / 2.0 - WALL_DEPTH);
            self.place(post, shell, raised(corner, 0.0), yaw)?;
        }
        Ok(())
    }

    fn cover(&mut self, instance: Handle<Node>, mesh: &str, material: &MaterialResource) {
        let mesh = named(&self.scene.graph, instance, mesh);
        dress(&mut self.scene.graph[mesh], std::slice::from_ref(material));
    }
}
