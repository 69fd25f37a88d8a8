//! The lines and words that lie over the scene view: the plan's walls and names, and the wires of events.

use super::{aim::Lens, plan_view::PlanView};
use crate::{
    builder::plan::{OpeningKind, Plan},
    workbench::panel::PLAIN,
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{scripted, Door, LevelEvent, Photographer},
};
use rules::{
    ground::{forward, unit, Footprint},
    mansion::{storey_at, Stairs},
    polygon,
};

const GRID: Color = Color::from_rgba(0xff, 0xff, 0xff, 0x14);
const OTHER_STOREY: Color = Color::from_rgba(0xc8, 0xc8, 0xff, 0x70);
const WALL: Color = Color::opaque(0xf2, 0xe8, 0xd0);
const HEDGE: Color = Color::opaque(0x7c, 0xc8, 0x6c);
const KEY: Color = Color::GOLD;
const START: Color = Color::opaque(0x8d, 0xff, 0xd8);
/// The wires from what an event watches, and to what it acts on.
pub const WHEN: Color = Color::opaque(0x58, 0xd8, 0xff);
pub const THEN: Color = Color::opaque(0xff, 0x9a, 0x3c);
/// The colours of a door, an arch, a window and a secret panel.
const OPENINGS: [Color; 4] = [
    Color::opaque(0xc8, 0x7c, 0x3c),
    Color::opaque(0x50, 0x48, 0x58),
    Color::opaque(0x6c, 0xb4, 0xff),
    Color::opaque(0xd0, 0x78, 0xff),
];

#[derive(Default, PartialEq)]
pub struct Sketch {
    /// Each line's ends, colour and width in pixels.
    pub lines: Vec<([Vec3; 2], Color, f32)>,
    pub dots: Vec<(Vec3, Color)>,
    pub labels: Vec<(Vec3, String, Color)>,
    /// The words at the top and at the bottom of the view.
    pub captions: [Option<(String, Color)>; 2],
}

impl Sketch {
    pub fn line(&mut self, ends: [Vec2; 2], floor: f32, colour: Color, width: f32) {
        self.lines.push((ends.map(|end| raised(end, floor)), colour, width));
    }

    pub fn outline(&mut self, corners: &[Vec2], floor: f32, colour: Color, width: f32) {
        polygon::edges(corners).for_each(|edge| self.line(edge, floor, colour, width));
    }

    pub fn arrow(&mut self, [from, to]: [Vec3; 2], colour: Color) {
        let back = unit((from - to).xz()) * 0.45;
        let barbs = [-0.5, 0.5].map(|side| to + raised(back + Vec2::new(back.y, -back.x) * side, 0.0));
        self.lines.extend([from, barbs[0], barbs[1]].map(|end| ([end, to], colour, 2.0)));
    }

    pub fn footprint(&mut self, footprint: &Footprint, floor: f32, colour: Color) {
        self.outline(&footprint.corners(), floor, colour, 2.0);
        let front = footprint.spot(Vec2::y() * footprint.half_size.y);
        self.arrow([front, front + forward(footprint.yaw) * 0.7].map(|end| raised(end, floor)), colour);
    }

    pub fn stairs(&mut self, stairs: &Stairs, floor: f32, colour: Color) {
        self.outline(&stairs.well(), floor, colour, 2.0);
        stairs.plan_lines().into_iter().for_each(|line| self.line(line, floor, colour, 1.0));
        self.arrow([stairs.approach(), stairs.foot.xz()].map(|end| raised(end, floor)), colour);
        self.arrow(stairs.crossing().map(|end| raised(end, floor)), colour);
    }

    pub fn draw_level(&mut self, view: &PlanView, lens: &Lens, plan: &Plan, graph: &Graph) {
        if view.is_on {
            self.draw_plan(view, lens, plan, graph);
        }
        let storey = if view.is_on { view.storey } else { storey_at(lens.eye.y - 2.0) };
        let is_shown = |point: &Vec3| {
            plan.room_around(*point).map_or(storey, |room| room.storey()) == storey
                && (view.is_on || (point - lens.eye).norm() < 20.0)
        };
        let place = |node: Handle<Node>| {
            graph.try_get_node(node).ok().map(|node| node.global_position() + Vec3::y() * 0.3)
        };
        let mut wires = Vec::from_iter(
            scripted::<Door>(graph)
                .filter_map(|(handle, _, door)| Some(([place(*door.key)?, place(handle)?], KEY))),
        );
        for (_, node, event) in scripted::<LevelEvent>(graph) {
            let marker = node.global_position();
            wires
                .extend(event.subjects.iter().filter_map(|&subject| Some(([place(subject)?, marker], WHEN))));
            for action in event.actions.iter() {
                let points = graph.try_get_node(action.path).map_or(&[][..], |path| path.children());
                let stops = Vec::from_iter(
                    [marker]
                        .into_iter()
                        .chain([action.target].iter().chain(points).filter_map(|&node| place(node))),
                );
                wires.extend(stops.windows(2).map(|pair| ([pair[0], pair[1]], THEN)));
            }
            if is_shown(&marker) {
                self.dots.push((marker, THEN));
                self.labels.push((
                    marker + if view.is_on { -Vec3::z() * view.span / 28.0 } else { Vec3::y() * 0.25 },
                    node.name_owned(),
                    THEN,
                ));
            }
        }
        wires
            .into_iter()
            .filter(|(ends, _)| ends.iter().any(is_shown))
            .for_each(|(ends, colour)| self.arrow(ends, colour));
    }

    fn draw_plan(&mut self, view: &PlanView, lens: &Lens, plan: &Plan, graph: &Graph) {
        let floor = plan.floor_of(view.storey);
        let (step, reach) = (
            if view.span > 60.0 { 4.0 } else { 1.0 },
            lens.frame.size / lens.frame.h().max(1.0) * view.span / 2.0,
        );
        let [least, most] =
            [-1.0, 1.0].map(|way| ((view.centre + reach * way) / step).map(|steps| steps.round() + way));
        for x in (least.x as i32..=most.x as i32).map(|x| x as f32) {
            self.line([Vec2::new(x, least.y) * step, Vec2::new(x, most.y) * step], floor, GRID, 1.0);
        }
        for z in (least.y as i32..=most.y as i32).map(|z| z as f32) {
            self.line([Vec2::new(least.x, z) * step, Vec2::new(most.x, z) * step], floor, GRID, 1.0);
        }
        plan.rooms
            .iter()
            .filter(|room| room.storey() != view.storey)
            .for_each(|room| self.outline(&room.outline, floor, OTHER_STOREY, 1.5));
        for is_outdoor in [true, false] {
            for room in plan.on(view.storey).filter(|room| room.is_outdoor == is_outdoor) {
                self.outline(&room.outline, floor, if is_outdoor { HEDGE } else { WALL }, 4.0);
                self.labels.push((raised(room.middle(), floor), room.name.clone(), PLAIN));
            }
        }
        for opening in plan.openings.iter().filter(|opening| opening.storey == view.storey) {
            let aside = (opening.ends()[1] - opening.middle) * 0.75;
            self.line(
                [opening.middle - aside, opening.middle + aside],
                floor,
                OPENINGS[opening.kind as usize],
                if opening.kind == OpeningKind::Door { 9.0 } else { 6.0 },
            );
        }
        for (_, stairs) in plan
            .stairs
            .iter()
            .filter(|(_, stairs)| (0..=1).contains(&(view.storey - storey_at(stairs.foot.y))))
        {
            self.stairs(stairs, floor, WALL);
        }
        for (_, start, _) in scripted::<Photographer>(graph)
            .filter(|(_, start, _)| storey_at(start.global_position().y) == view.storey)
        {
            self.dots.push((start.global_position(), START));
            self.arrow([0.0, 1.2].map(|ahead| start.global_position() + start.look_vector() * ahead), START);
        }
    }
}
