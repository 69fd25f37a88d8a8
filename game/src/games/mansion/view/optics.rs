//! What the Mirror and Timer lenses add to the scene: a live mirror, the camera on its tripod with its view, and the photographer.

use super::{scenery::set_shown, DrawContext, LevelParts};
use crate::{
    fx::{Branch, WORLD_LAYER},
    game_api::prelude::*,
    games::mansion::scripts,
};
use fyrox::{
    core::algebra::Matrix4,
    material::{Material, MaterialResource, MaterialResourceExtension},
    resource::{
        model::{Model, ModelResourceExtension},
        texture::TextureResourceExtension,
    },
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, Exposure, PerspectiveProjection, Projection},
        collider::BitMask,
        mesh::{Mesh, RenderPath},
    },
};
use rules::{
    ground::{forward, right, yaw_of},
    mansion::{Event, Lens, Mirror},
};

/// The layers of the hands, which only the player's own eye sees, and of the photographer, whom it never does.
pub const HANDS_LAYER: u32 = 1 << 4;
pub const FIGURE_LAYER: u32 = 1 << 5;
const COMET_SECONDS: f32 = 3.0;
const MIRROR_PIXELS: u32 = 640;
const PREVIEW_PIXELS: [u32; 2] = [432, 280];
/// The widest that a mirror's camera sees, as a tangent. Beyond that the glass is seen too slantwise to matter.
const WIDEST_VIEW: f32 = 3.5;

pub fn set_layer(root: Handle<Node>, layer: u32, graph: &mut Graph) {
    for part in Vec::from_iter(graph.traverse_handle_iter(root)) {
        graph[part].render_mask.set_value_and_mark_modified(BitMask(layer));
        graph[part].set_cast_shadows(false);
    }
}

pub struct Optics {
    camera: Handle<Camera>,
    /// Shows in the HUD what the camera sees while its timer runs.
    preview: Handle<Camera>,
    pub preview_picture: TextureResource,
    /// Each mirror's glass with its dull material, in the level's order.
    glasses: Vec<(Handle<Node>, Option<MaterialResource>)>,
    reflection: MaterialResource,
    live: Option<usize>,
    tripod: Branch,
    figure: Branch,
    /// The light that a swung photograph has smeared, the way of its tail, and the second at which it did.
    comet: Option<(Vec3, Vec2, f32)>,
}

impl Optics {
    pub fn new(scene: &mut Scene, parts: &LevelParts, assets: &Assets) -> Result<Self, BadInput> {
        let mut spawn = |name: &str| {
            assets
                .load::<Model>(format!("data/prefabs/gear/{name}.rgs"))
                .map(|prefab| super::lighting::light_evenly(prefab.instantiate(scene), &mut scene.graph))
        };
        let (tripod, figure) = (spawn("tripod")?, spawn("photographer")?);
        let (graph, picture) =
            (&mut scene.graph, TextureResource::new_render_target(MIRROR_PIXELS, MIRROR_PIXELS));
        set_layer(tripod, HANDS_LAYER, graph);
        set_layer(figure, FIGURE_LAYER, graph);
        let preview_picture = TextureResource::new_render_target(PREVIEW_PIXELS[0], PREVIEW_PIXELS[1]);
        let [camera, preview] =
            // The reflection is exposed once more with the room that it hangs in.
[("Mirror camera", &picture, 1.0), ("Timer camera", &preview_picture, 1.5)].map(|(name, target, exposure)| {
                let camera = CameraBuilder::new(BaseBuilder::new().with_name(name))
                    .with_exposure(Exposure::Manual(exposure))
                    .enabled(false)
                    .build(graph);
                graph[camera].set_render_target(Some(target.clone()));
                graph[camera].render_mask.set_value_and_mark_modified(BitMask(WORLD_LAYER | FIGURE_LAYER));
                camera
            });
        let reflection = assets.load::<Material>("data/materials/mirror.material")?.deep_copy_as_embedded();
        reflection.data_ref().bind("diffuseTexture", picture);
        let glasses = parts.level_data.mirror_nodes.iter().map(|&node| {
            let glass =
                graph.try_get_script_of::<scripts::Mirror>(node).map_or(Handle::NONE, |mirror| *mirror.glass);
            (glass, super::lighting::materials_under(glass, graph).next().cloned())
        });
        Ok(Self {
            camera,
            preview,
            preview_picture,
            glasses: glasses.collect(),
            reflection,
            live: None,
            tripod: Branch::new(tripod),
            figure: Branch::new(figure),
            comet: None,
        })
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        let (mansion, eye) = (draw.mansion, draw.vantage.eye);
        // Each live mirror draws its room again, so only the one that the player most nearly faces is live.
        let facing =
            |mirror: &Mirror| rules::ground::unit((mirror.middle - eye).xz()).dot(&forward(draw.vantage.yaw));
        let mirrors = mansion.level.mirrors.iter().enumerate().filter(|(_, mirror)| {
            mansion.camera.lens == Lens::Mirror
                && mansion.player.room == Some(mirror.room)
                && mirror.depth(eye) > 0.1
                && facing(mirror) > 0.3
        });
        let live = mirrors.max_by(|a, b| facing(a.1).total_cmp(&facing(b.1)));
        self.set_live(live.map(|found| found.0), draw.graph);
        live.into_iter().for_each(|(_, mirror)| self.reflect(mirror, draw));

        self.aim_preview(draw);
        self.smear(draw);
        let lens = mansion.camera.tripod.map_or(eye, |(tripod, _)| tripod.eye).xz();
        // The figure would fill the picture until the player has left the camera.
        let is_posing = (draw.is_exposing || mansion.camera.tripod.is_some())
            && mansion.camera.lens == Lens::Timer
            && (lens - mansion.player.spot()).norm() > 0.7;
        if let Some(figure) = self.figure.staged(live.is_some() || is_posing, draw.graph) {
            figure.set_position(mansion.feet());
            // Whoever has run into the picture turns round for it.
            let to_the_lens = yaw_of(lens - mansion.player.spot());
            figure.set_rotation_y(if is_posing { to_the_lens } else { mansion.player.yaw });
        }
        let Some((node, (vantage, _))) =
            self.tripod.staged(mansion.camera.tripod.is_some(), draw.graph).zip(mansion.camera.tripod)
        else {
            return;
        };
        let feet = mansion.level.feet_below(vantage.eye);
        node.set_position(feet);
        node.set_rotation_y(vantage.yaw);
        set_shown(node, (eye - vantage.eye).norm() > 0.6);
        let camera = &mansion.tuning.camera;
        for side in [-1.0, 1.0] {
            let edge = (forward(vantage.yaw) + right(vantage.yaw) * side * camera.frame_extent().x)
                .normalize()
                * camera.range;
            draw.glow.strip(
                Mark::Streak,
                [feet + Vec3::y() * 0.06, feet + raised(edge, 0.06)],
                0.06,
                style::GOLD,
                0.9,
            );
        }
    }

    fn smear(&mut self, draw: &mut DrawContext) {
        let mansion = draw.mansion;
        for event in draw.events {
            let Event::Flashed(photo) = event else { continue };
            let is_a_light = |thing: &&usize| {
                mansion.level.events.iter().any(|event| {
                    event.shot.is_swung
                        && event.trigger == rules::mansion::Trigger::Photographed(vec![**thing])
                })
            };
            let Some(&thing) = photo.things.iter().find(is_a_light).filter(|_| photo.is_swung) else {
                continue;
            };
            let top = raised(mansion.middle_of(thing).xz(), mansion.level.things[thing].heights[1]);
            self.comet = Some((top, right(draw.vantage.yaw) * mansion.camera.swing.signum(), draw.seconds));
        }
        let Some((head, way, second)) = self.comet.filter(|comet| draw.seconds < comet.2 + COMET_SECONDS)
        else {
            return;
        };
        let left = 1.0 - (draw.seconds - second) / COMET_SECONDS;
        draw.glow.billboard(Mark::Star, head, 0.7, Color::WHITE, left);
        for along in (0..40u8).map(|step| f32::from(step) / 40.0) {
            draw.glow.billboard(
                Mark::Blob,
                head + raised(way * 3.0 * along, 0.8 * along * along),
                0.2 + 0.35 * along,
                style::GOLD,
                0.9 * left * (1.0 - along),
            );
        }
    }

    fn aim_preview(&self, draw: &mut DrawContext) {
        let (tripod, camera) = (draw.mansion.camera.tripod, &mut draw.graph[self.preview]);
        if camera.is_enabled() != tripod.is_some() {
            camera.set_enabled(tripod.is_some());
        }
        let Some((vantage, _)) = tripod else { return };
        camera.set_position(vantage.eye);
        camera.set_rotation(UnitQuaternion::from_euler_angles(-vantage.pitch, vantage.yaw, 0.0));
        let fov = draw.mansion.tuning.camera.frame_height.to_radians();
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov,
            z_near: 0.1,
            z_far: 200.0,
        }));
    }

    fn set_live(&mut self, live: Option<usize>, graph: &mut Graph) {
        let old = std::mem::replace(&mut self.live, live);
        for mirror in old.into_iter().chain(live).filter(|_| old != live) {
            let ((glass, dull), is_live) = (&self.glasses[mirror], live == Some(mirror));
            let Some((glass, dull)) = graph.try_get_mut_of_type::<Mesh>(*glass).ok().zip(dull.as_ref())
            else {
                continue;
            };
            glass.set_render_path(if is_live { RenderPath::Forward } else { RenderPath::Deferred });
            glass.surfaces_mut().iter_mut().for_each(|surface| {
                surface.set_material(if is_live { &self.reflection } else { dull }.clone())
            });
        }
        if old.is_some() != live.is_some() {
            graph[self.camera].set_enabled(live.is_some());
        }
    }

    /// The camera stands at the eye's image and looks squarely out through the glass, which is its near plane.
    fn reflect(&self, mirror: &Mirror, draw: &mut DrawContext) {
        let (place, depth) = (mirror.image_of(draw.vantage.eye), mirror.depth(draw.vantage.eye));
        let offset =
            Vec2::new((mirror.middle - place).xz().dot(&right(mirror.yaw)), mirror.middle.y - place.y);
        let spread = ((offset.abs() + mirror.half_size).max() / depth).min(WIDEST_VIEW);
        let camera = &mut draw.graph[self.camera];
        camera.set_position(place);
        camera.set_rotation_y(mirror.yaw);
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov: 2.0 * spread.atan(),
            z_near: depth + 0.06,
            z_far: depth + 40.0,
        }));
        let view = Matrix4::look_at_rh(&place.into(), &(place + mirror.normal()).into(), &Vec3::y());
        self.reflection
            .data_ref()
            .set_property("toPicture", Matrix4::new_perspective(1.0, 2.0 * spread.atan(), 0.1, 100.0) * view);
    }
}
