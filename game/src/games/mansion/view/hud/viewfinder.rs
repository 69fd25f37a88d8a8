//! The middle of the screen: the frame, the recharge ring, the prompt, and tags on the ghosts.

use super::{grade, show_stars, HudContext};
use crate::{game_api::prelude::*, ui::Screen};
use fyrox::core::math::Rect;
use rules::{
    ground::{seen_from, unit},
    mansion::{Ghost, GhostKind, Habit, Phase, Trigger, Zone},
};

pub const WIDGETS: &[&str] = &[
    "Frame",
    "Reticle",
    "Pips",
    "LiveStars",
    "Threats",
    "Danger",
    "Tags",
    "Instants",
    "Patience",
    "PromptVerb",
    "Prompt",
    "PromptKey",
    "PromptText",
    "FlashVeil",
    "Caution",
];
const HEALTH_BAR_WIDTH: f32 = 300.0;
/// The prompt's width without its keycap, then the keycap's width when empty and per letter.
const PROMPT_WIDTH: f32 = 620.0;
const KEYCAP_WIDTHS: [f32; 2] = [76.0, 28.0];
const TAG_SIZE: Vector2<f32> = Vector2::new(760.0, 170.0);
/// Tags keep this far from the sides of the screen, where the gauges are.
const TAG_MARGIN: f32 = 1000.0;
/// And this far from the top, where advice can appear at any moment.
const TAG_TOP: f32 = 380.0;
/// Half the width of a ghost's head, as a share of its height above the chest.
const HEAD_WIDTH: f32 = 0.4;
const THREAT_RADIUS: f32 = 420.0;
const SPENT_PIP: Color = Color::from_rgba(255, 255, 255, 50);

pub fn show(hud: &HudContext) {
    let (mansion, eye) = (hud.draw.mansion, hud.subjects.eye);
    let stars = hud
        .subjects
        .viewfinder
        .best()
        .map_or(0, |subject| subject.stars)
        .min(if grade::flaw_of(hud.subjects.viewfinder).is_some() { 1 } else { 3 });
    let goal = mansion.goal().map(|goal| &mansion.level.events[goal]).and_then(|goal| match &goal.trigger {
        Trigger::Photographed(things) => Some((things, &goal.shot)),
        _ => None,
    });
    // Green promises that a photograph would be of some use. It must not give away who the culprit is.
    let is_guessing =
        goal.is_some_and(|(_, shot)| shot.is_singled_out) && !hud.subjects.viewfinder.actors.is_empty();
    let has_thing = (is_guessing || mansion.has_all_things_of_a_shot(hud.subjects.viewfinder))
        && grade::flaw_of(hud.subjects.viewfinder).is_none();
    let colour = if has_thing {
        style::MINT
    } else {
        [style::CREAM, style::CREAM, style::MINT, style::GOLD][usize::from(stars)]
    };
    // The brackets are exactly the frame that the rules judge.
    let frame = mansion.tuning.camera.frame_extent() * hud.draw.vantage.zoom / eye.half_height
        * hud.half_size.y
        * 2.0;
    let centre = eye.centre(hud.draw.vantage.pitch, hud.draw.offset) * hud.half_size.y;
    let brackets = hud.widget("Frame").shift(centre).width(frame.x.round()).height(frame.y.round()).fade(
        if mansion.camera.tripod.is_some() {
            0.0
        } else if stars > 0 || has_thing || hud.draw.memory > 0.0 {
            1.0
        } else {
            0.4
        },
    );
    brackets.children().for_each(|corner| _ = corner.tint(colour));
    hud.widget("Reticle").tint(colour).pose(centre, pop(eye.since_flash), 0.0);
    show_stars(
        hud.widget("LiveStars").shift(centre).show(stars > 0 && mansion.camera.tripod.is_none()),
        stars,
    );
    hud.widget("FlashVeil").fade(0.45 * eye.glare().powi(2));

    let caution = match hud.subjects.viewfinder.best() {
        _ if mansion.camera.tripod.is_some() => String::new(),
        _ if let Some(flaw) = grade::flaw_of(hud.subjects.viewfinder) => {
            grade::flaw_text(flaw, mansion.camera.lens)
        }
        Some(best) if best.is_guarding && !mansion.camera.is_full() => "hud.guarded".into(),
        Some(best) if best.freshness < 1.0 && best.damage > 0 => "hud.stale".into(),
        None if let Some(miscue) = goal
            .filter(|_| !is_guessing)
            .and_then(|(things, shot)| mansion.miscue(hud.subjects.viewfinder, things, shot)) =>
        {
            grade::miscue_text(miscue).into()
        }
        None if is_out_of_range(hud) => "grade.too_far".into(),
        _ => String::new(),
    };
    hud.widget("CautionPlate").show(!caution.is_empty());
    hud.widget("Caution").text(hud.strings.get(&caution));
    // The ring fills in cream as the flash recharges, and in gold as it is wound up.
    let (charge, lit) = match mansion.camera.charge {
        0.0 => (
            1.0 - mansion.player.recharge / mansion.tuning.camera.recharge_time,
            style::CREAM.with_new_alpha(150),
        ),
        charge => (charge, if charge < 1.0 { style::GOLD } else { style::MINT }),
    };
    let swell = if mansion.camera.is_full() { 1.2 + 0.04 * (hud.draw.seconds * 14.0).sin() } else { 1.0 };
    let pips = hud.widget("Pips").show(charge < 1.0 || mansion.camera.charge > 0.0).pose(centre, swell, 0.0);
    let count = pips.children().count() as f32;
    for (index, pip) in pips.children().enumerate() {
        pip.tint(if (index as f32) < charge * count { lit } else { SPENT_PIP });
    }
    show_prompt(hud);
    show_tags(hud);
    show_stagger_rings(hud);
    show_threats(hud);
    // A sweep or a barrel reaches the player well after it starts, and a dodge at the wind-up would be spent by then.
    let mut attackers = mansion.ghosts.iter().filter(|ghost| {
        ghost.phase.is_attacking()
            && !matches!(
                ghost.kind,
                GhostKind::Sweeper
                    | GhostKind::Roller
                    | GhostKind::Framer
                    | GhostKind::Orbiter
                    | GhostKind::Lobber
                    | GhostKind::Bolter
                    | GhostKind::Stringer
            )
    });
    let threat = attackers.find(|ghost| {
        Zone::of(ghost.kind, ghost.spot(), ghost.aim, mansion.tuning.ghost(ghost.kind))
            .depth(mansion.player.spot())
            > 0.0
    });
    let is_struck = mansion.hazards.iter().any(|hazard| {
        mansion.player.room == Some(hazard.room) && hazard.calls_for_a_dodge(mansion.player.spot())
    });
    hud.widget("Danger")
        .show(threat.is_some() || is_struck)
        .scale(1.0 + 0.25 * threat.map_or(1.0, |ghost| ghost.progress()));
}

/// Whether the goal or a foe is in the frame, and only the range of the flash is lacking.
fn is_out_of_range(hud: &HudContext) -> bool {
    let (mansion, too_far) = (hud.draw.mansion, "grade.too_far");
    match mansion.is_fighting() {
        true => mansion.camera.charge > 0.0 && grade::miss_reason(mansion) == too_far,
        false => grade::goal_flaw(hud.subjects.viewfinder, mansion) == Some(too_far),
    }
}

fn show_prompt(hud: &HudContext) {
    let (mansion, strings) = (hud.draw.mansion, hud.strings);
    let piece = mansion
        .in_reach
        .map(|piece| hud.subjects.furniture.label(piece))
        .map(|(title, anchor)| ("key.examine", title.to_owned(), anchor));
    let piece = piece.or(mansion.at_thing.map(|thing| {
        let view = &hud.subjects.things.all[thing];
        let resident = mansion.level.things[thing].resident.and_then(|resident| mansion.ghost_of(resident));
        (
            if resident.is_some() {
                "key.talk"
            } else if view.note.is_some() {
                "key.read"
            } else {
                "key.examine"
            },
            resident.map_or(view.title.clone(), |ghost| hud.name_of(ghost)),
            mansion.middle_of(thing),
        )
    }));
    let cabinet = mansion.at_cabinet.map(|cabinet| {
        let below_the_screen =
            raised(mansion.level.cabinets[cabinet].footprint.centre, hud.draw.vantage.eye.y - 0.8);
        ("menu.play", format!("{}.title", *hud.subjects.games_room.0[cabinet].game), below_the_screen)
    });
    // It would cover the warning to dodge.
    let piece = piece.filter(|_| mansion.foes().all(|ghost| !ghost.phase.is_attacking()));
    let prompt = hud.widget("Prompt").show(piece.is_some() || cabinet.is_some());
    let Some((verb, title, anchor)) = piece.or(cabinet) else { return };
    prompt.child("PromptVerb").text(strings.get(verb));
    let limit = Vector2::new(hud.half_size.x * 0.35, hud.half_size.y * 0.3);
    prompt.shift(hud.project(anchor).unwrap_or_default().sup(&-limit).inf(&limit));
    let key = hud.keys_for("key.examine");
    let keycap = (KEYCAP_WIDTHS[0] + KEYCAP_WIDTHS[1] * key.chars().count() as f32).round();
    prompt.width(PROMPT_WIDTH + keycap).child("Keycap").width(keycap).child("PromptKey").text(&key);
    prompt.child("PromptText").text(strings.get(&title));
}

/// Rings each ghost that a photo would stagger now. The rings are in the HUD, so photos omit them.
fn show_stagger_rings(hud: &HudContext) {
    let open = hud
        .subjects
        .ghosts
        .0
        .iter()
        .enumerate()
        .filter(|&(index, _)| hud.draw.mansion.is_open_to_stagger(index));
    let rings = open.filter_map(|(_, puppet)| {
        let middle = hud.project(puppet.position)?;
        Some((middle, (hud.project(puppet.position + Vec3::y() * puppet.shrinkage)? - middle).norm()))
    });
    for (ring, (middle, radius)) in hud.widget("Instants").filled_with(rings) {
        ring.width((2.0 * radius).round()).height((2.0 * radius).round()).shift(middle);
    }
}

/// Returns the rectangles of the visible notices, in canvas units from the centre of the screen.
fn notices_on_screen(hud: &HudContext) -> Vec<Rect<f32>> {
    let (window, units) = (hud.draw.frame.size, Screen::units_per_pixel(hud.draw.frame.size));
    let notices = [
        ("Advice", "Advice"),
        ("Banner", "BannerText"),
        ("Story", "Story"),
        ("Grade", "Grade"),
        ("Tip", "Tip"),
        ("Speech", "Speech"),
    ];
    let shown = notices.into_iter().filter(|(notice, _)| hud.widget(notice).is_shown());
    let places = shown.map(|(_, part)| hud.widget(part).bounds());
    places
        .map(|pixels| Rect { position: (pixels.position - window / 2.0) * units, size: pixels.size * units })
        // A tag swells when its ghost is hit.
        .map(|place| place.inflate(TAG_SIZE.x * 0.1, TAG_SIZE.y * 0.15))
        .collect()
}

/// Returns the nearest place for a tag, straight above or below `spot`, that overlaps nothing in `taken`.
fn clear_of(taken: &[Rect<f32>], spot: Vector2<f32>, half_height: f32) -> Vector2<f32> {
    let edges = taken.iter().flat_map(|other| {
        [other.y() + other.h() + TAG_SIZE.y / 2.0 + 1.0, other.y() - TAG_SIZE.y / 2.0 - 1.0]
    });
    let places = edges
        .chain([spot.y])
        .filter(|y| y.abs() < half_height - TAG_SIZE.y / 2.0)
        .map(|y| Vector2::new(spot.x, y));
    let free = places.filter(|&place| taken.iter().all(|other| !other.intersects(tag_at(place))));
    free.min_by(|a, b| (a - spot).norm().total_cmp(&(b - spot).norm())).unwrap_or(spot)
}

fn tag_at(middle: Vector2<f32>) -> Rect<f32> {
    Rect { position: middle - TAG_SIZE / 2.0, size: TAG_SIZE }
}

/// Metres from a ghost's middle to just above its head.
fn crown_of(ghost: &Ghost) -> f32 {
    match (ghost.has_split, ghost.boss_state) {
        (true, _) => 0.85,
        (_, Some(_)) => 1.6,
        _ => 1.25,
    }
}

fn show_tags(hud: &HudContext) {
    let mansion = hud.draw.mansion;
    let mut in_view = mansion.ghosts.iter().zip(&hud.subjects.ghosts.0).enumerate().filter_map(
        |(index, (ghost, puppet))| {
            let here = (ghost.phase.is_active()
                || (ghost.phase.is_peaceful()
                    && mansion.at_thing.is_none()
                    && hud.subjects.viewfinder.best().is_some_and(|best| best.ghost == index)))
                && mansion.player.room == Some(ghost.room)
                && puppet.presence > 0.0;
            let height = (puppet.posture.lift.max(0.0) + crown_of(ghost)) * puppet.shrinkage;
            // A tag over one of several figures would give the real one away.
            let has_doubles =
                ghost.can_be_hurt() && matches!(mansion.habit_of(ghost), Habit::Twofold | Habit::Veiled);
            let place = if has_doubles {
                raised(mansion.level.rooms[ghost.room].bounds.centre, puppet.position.y)
            } else {
                puppet.position
            };
            let spot = hud.project(place + Vec3::y() * height)?;
            (here && spot.x.abs() < hud.half_size.x).then_some((index, ghost, puppet, spot))
        },
    );
    let mut taken = notices_on_screen(hud);
    for tag in hud.widget("Tags").children() {
        let Some((index, ghost, puppet, spot)) = in_view.next() else {
            tag.show(false);
            continue;
        };
        let (sideways, crown) = (hud.half_size.x - TAG_MARGIN, spot);
        let mut spot = Vector2::new(spot.x.clamp(-sideways, sideways), spot.y.max(TAG_TOP - hud.half_size.y));
        // A tag that would be pushed down on to the face goes beside the head.
        if clear_of(&taken, spot, hud.half_size.y).y > crown.y + TAG_SIZE.y / 3.0 {
            let head = hud.project(puppet.position).map_or(0.0, |chest| (chest - crown).norm() * HEAD_WIDTH);
            let away = if crown.x < -sideways / 3.0 { 1.0 } else { -1.0 };
            spot.x = (crown.x + away * (TAG_SIZE.x / 2.0 + head)).clamp(-sideways, sideways);
        }
        let spot = clear_of(&taken, spot, hud.half_size.y);
        taken.push(tag_at(spot));
        tag.fade(puppet.presence).pose(spot, pop(puppet.since_hit).sqrt(), 0.0);
        tag.child("Portrait").picture(puppet.script.portrait.as_ref());
        let name = hud.name_of(index);
        tag.child("Bar").show(ghost.phase.is_active());
        tag.child("Shield").show(ghost.is_guarding());
        tag.child("Name").text(&match ghost.boss_state.filter(|boss| {
            !ghost.is_warden() && ghost.phase.is_active() && boss.phases(&mansion.tuning).len() > 1
        }) {
            Some(boss_state) => {
                format!("{name}  {} / {}", boss_state.phase + 1, boss_state.phases(&mansion.tuning).len())
            }
            None => name,
        });
        tag.child("Patience")
            .width((HEALTH_BAR_WIDTH * mansion.patience(index).unwrap_or(0.0)).max(0.0).round());
        let health = ghost.health / ghost.full_health(&mansion.tuning);
        tag.child("Health").width((HEALTH_BAR_WIDTH * health).ceil()).tint(*puppet.script.colour);
    }
}

/// Arrows towards attacks and visible ghosts outside the frame, so that none is announced by sound alone.
fn show_threats(hud: &HudContext) {
    let (mansion, vantage) = (hud.draw.mansion, hud.draw.vantage);
    let attackers = mansion
        .ghosts
        .iter()
        .filter(|ghost| ghost.phase.is_attacking())
        .map(|ghost| (ghost.position, ghost.progress(), style::ALARM));
    let missiles = mansion
        .hazards
        .iter()
        .filter(|hazard| hazard.threatens(mansion.player.spot()))
        .map(|hazard| (hazard.position(), 1.0, style::ALARM));
    let prowlers = mansion
        .ghosts
        .iter()
        .filter(|ghost| mansion.player.room == Some(ghost.room) && !ghost.phase.is_attacking())
        .filter(|ghost| {
            ghost.phase.is_visible()
                || (ghost.phase == Phase::Banished && ghost.resident().is_some())
                || (ghost.phase == Phase::Busy && !mansion.is_ducking(ghost) && !mansion.is_aloft(ghost))
        })
        .map(|ghost| (ghost.position, -0.4, style::MINT));
    // A goal that names a thing to examine or to look at is no puzzle, so the player may as well be shown it.
    let errand = mansion.goal().and_then(|goal| match mansion.level.events[goal].trigger {
        Trigger::Examined(thing) | Trigger::Watched(thing)
            if mansion.is_story()
                && mansion.player.room.is_some_and(|room| mansion.rooms_of(thing).contains(&room)) =>
        {
            Some((mansion.middle_of(thing), -0.4, style::GOLD))
        }
        _ => None,
    });
    let prowlers = prowlers
        .chain(errand)
        .filter(|sight| hud.project(sight.0).is_none_or(|spot| spot.x.abs() > hud.half_size.x));
    let mut unseen = attackers
        .chain(missiles)
        .filter(|threat| vantage.frame(threat.0, &mansion.tuning.camera).is_none())
        .chain(prowlers);
    for arrow in hud.widget("Threats").children() {
        let threat = unseen.next();
        arrow.show(threat.is_some());
        if let Some((place, progress, colour)) = threat {
            let way = unit(seen_from(vantage.yaw, place.xz() - vantage.eye.xz()));
            arrow.tint(colour).pose(
                Vector2::new(way.x, -way.y) * THREAT_RADIUS,
                1.0 + 0.6 * progress,
                way.x.atan2(way.y),
            );
        }
    }
}
