//! The Paran-O-meter: a second camera that hovers above the house and sees only the map layer.

use super::{scenery::set_shown, DrawContext, LevelParts};
use crate::{
    fx::{Glow, MAP_LAYER},
    game_api::prelude::*,
    games::mansion::scripts::Photographer,
};
use fyrox::{resource::texture::TextureResourceExtension, scene::camera::Projection};
use rules::mansion::Room;
use rules::{
    mansion::{Ghost, House, KeyState, Mansion, Stairs},
    polygon, TICKS_PER_SECOND,
};

/// The radar icons' height in metres. Lights ignore render layers, so the icons stay far above them.
pub const RADAR_ICON_HEIGHT: f32 = 42.0;
const PLAN_HEIGHT: f32 = RADAR_ICON_HEIGHT - 1.0;
/// The radar's picture size in pixels. It is small because its camera runs the whole renderer again.
const PICTURE_SIZE: u32 = 256;
const SWEEP_RADIANS_PER_SECOND: f32 = 2.6;
const WALL: Color = Color::opaque(0x3c, 0xb4, 0x96);

pub struct Radar {
    rig: Photographer,
    picture: TextureResource,
    plan: Glow,
    range: f32,
    /// The factor by which the aerial from the shop multiplies the range.
    zoom: f32,
    /// The next corner on the way to the hinted room.
    pub hint: Option<Vec2>,
    /// Whether a ghost is out, a key lies or the hinted room is on a higher storey, and on a lower one.
    pub elsewhere: [bool; 2],
}

impl Radar {
    pub fn new(graph: &mut Graph, parts: &LevelParts, zoom: f32, assets: &Assets) -> Result<Self, BadInput> {
        let rig = parts.photographer.clone();
        let unlinked = || parts.unlinked("radar, its sweep or its orthographic camera");
        graph.try_get(*rig.radar).and(graph.try_get(*rig.radar_sweep)).map_err(|_| unlinked())?;
        let camera = graph.try_get_mut(*rig.radar_camera).map_err(|_| unlinked())?;
        let Projection::Orthographic(projection) = camera.projection_mut() else { return Err(unlinked()) };
        projection.vertical_size *= zoom;
        let range = projection.vertical_size;
        // A scene does not save a camera's target. Until it has one, the camera is kept switched
        // off, or it would draw over the editor's view.
        let picture = TextureResource::new_render_target(PICTURE_SIZE, PICTURE_SIZE);
        camera.set_render_target(Some(picture.clone()));
        camera.set_enabled(true);
        graph[*rig.radar].set_scale_xyz(zoom, 1.0, zoom);
        Ok(Self {
            rig,
            picture,
            plan: Glow::new(graph, MAP_LAYER, assets)?,
            range,
            zoom,
            hint: None,
            elsewhere: [false; 2],
        })
    }

    pub fn picture(&self) -> &TextureResource {
        &self.picture
    }

    pub fn note_step(&mut self, mansion: &Mansion, house: &dyn House) {
        let here = mansion.player.spot();
        let ghosts = mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()).map(|ghost| ghost.room);
        let keys = mansion
            .level
            .keys
            .iter()
            .zip(&mansion.locks.keys)
            .filter(|(_, &state)| state == KeyState::Dropped);
        let climbs = ghosts
            .chain(keys.map(|(key, _)| key.room))
            .chain(mansion.hint)
            .map(|room| mansion.storeys_up_to(room));
        self.elsewhere =
            climbs.fold([false; 2], |[above, below], climb| [above || climb > 0, below || climb < 0]);
        match mansion.hint.filter(|&room| mansion.player.room != Some(room)) {
            None => self.hint = None,
            Some(room) if mansion.ticks.is_multiple_of(TICKS_PER_SECOND / 3) => {
                let room = &mansion.level.rooms[room];
                let route = house.route(mansion.feet(), room.on_floor(room.middle(&mansion.level)));
                self.hint = route.into_iter().find(|corner| (corner - here).norm() > 1.5);
            }
            Some(_) => {}
        }
    }

    /// Keeps a ghost's icon upright for this camera: large while the ghost is visible, small while not.
    pub fn place_icon(
        &self,
        icon: Handle<Node>,
        ghost: &Ghost,
        position: Vec3,
        draw: &mut DrawContext,
    ) -> GameResult {
        let icon = draw.graph.try_get_mut(icon)?;
        set_shown(
            icon,
            (ghost.phase.is_active()
                || (ghost.phase.is_peaceful() && draw.mansion.player.room == Some(ghost.room)))
                && draw.mansion.storeys_up_to(ghost.room) == 0
                && (position - draw.vantage.eye).xz().norm() < self.range,
        );
        icon.set_rotation_y(draw.vantage.yaw);
        let pulse = if ghost.phase.is_attacking() { 0.15 * (draw.seconds * 14.0).sin() } else { 0.0 };
        icon.set_uniform_scale(self.zoom * if ghost.phase.is_visible() { 1.0 + pulse } else { 0.65 });
        Ok(())
    }

    pub fn show(&mut self, draw: &mut DrawContext) -> GameResult {
        let level = &draw.mansion.level;
        let floor = draw.vantage.eye.y - *self.rig.eye_height;
        let rig = draw.graph.try_get_mut(*self.rig.radar)?;
        rig.set_position(raised(draw.vantage.eye.xz(), floor));
        rig.set_rotation_y(draw.vantage.yaw);
        draw.graph
            .try_get_mut(*self.rig.radar_sweep)?
            .set_rotation_y(draw.seconds * SWEEP_RADIANS_PER_SECOND);

        let on_plan = |spot: Vec2| raised(spot, floor + PLAN_HEIGHT);
        let is_here = |room: usize| room < level.rooms.len() && draw.mansion.storeys_up_to(room) == 0;
        let is_in_range = |room: &Room| room.bounds.distance_to(draw.vantage.eye.xz()) < self.range;
        for (index, room) in level.rooms.iter().enumerate().filter(|(_, room)| is_in_range(room)) {
            let wells = room
                .stairs
                .iter()
                .filter(|_| (-1..=0).contains(&draw.mansion.storeys_up_to(index)))
                .map(Stairs::well);
            for outline in wells.chain(is_here(index).then(|| room.corners())) {
                polygon::edges(&outline)
                    .for_each(|edge| self.plan.strip(Mark::Solid, edge.map(on_plan), 0.09, WALL, 0.16));
            }
            if !is_here(index) {
                continue;
            }
            let pulse = if draw.mansion.hint == Some(index) {
                0.03 + 0.025 * (draw.seconds * 4.0).sin()
            } else {
                0.0
            };
            let (colour, strength) =
                if draw.mansion.cleared[index] { (style::GOLD, 0.035) } else { (style::MINT, pulse) };
            for patch in room.patches() {
                let axis = [-1.0, 1.0].map(|end| patch.spot(Vec2::y() * patch.half_size.y * end));
                self.plan.strip(Mark::Solid, axis.map(on_plan), patch.half_size.x, colour, strength);
            }
        }
        for (index, passage) in level.passages.iter().enumerate() {
            let is_hidden = passage.is_secret && draw.mansion.locks.shut.contains(&index);
            let is_near = (passage.middle - draw.vantage.eye.xz()).norm() < self.range + 1.0;
            let Some(through) =
                passage.through.filter(|_| is_near && !is_hidden && passage.sides.into_iter().any(is_here))
            else {
                continue;
            };
            let (colour, depth) =
                if draw.mansion.locks.shut.contains(&index) { (style::ALARM, 0.45) } else { (WALL, 0.25) };
            self.plan.strip(
                Mark::Solid,
                [passage.middle - through * depth, passage.middle + through * depth].map(on_plan),
                0.7,
                colour,
                0.4,
            );
        }
        for (key, _) in level
            .keys
            .iter()
            .zip(&draw.mansion.locks.keys)
            .filter(|(key, &state)| state == KeyState::Dropped && is_here(key.room))
        {
            self.plan.spot(
                Mark::Star,
                on_plan(key.spot),
                self.zoom * (1.8 + 0.3 * (draw.seconds * 5.0).sin()),
                style::GOLD,
                1.0,
            );
        }
        self.plan.present(draw.graph, on_plan(draw.vantage.eye.xz()));
        Ok(())
    }
}
