//! The building tools in the editor's window. The mouse only chooses an [`Edit`]; `builder` makes it.

mod aim;
mod dropping;
mod event_tool;
mod overlay;
mod palette;
mod plan_view;
mod preview;
mod shelves;
mod sketch;
mod thumbnail;
mod tool;
mod toolbox;
mod upkeep;

pub use palette::TITLE as PALETTE;
pub use toolbox::TITLE as TOOLBOX;

use super::{
    file_dialog::FileDialog,
    open_level_mut,
    panel::{stay_awake, BAD, DOUBTFUL},
};
use crate::builder::{own_assets, paint::Surface, About, Edit, Ghosts, Refusal};
use aim::Aim;
use fyrox::{
    core::TypeUuidProvider,
    engine::ApplicationLoopController,
    gui::{
        message::{KeyCode, MouseButton, UiMessage},
        text_box::TextBox,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    interaction::{move_mode::MoveInteractionMode, select_mode::SelectInteractionMode},
    plugin::EditorPlugin,
    Editor, Message,
};
use game::game_api::prelude::*;
use overlay::Overlay;
use palette::Palette;
use plan_view::PlanView;
use shelves::Item;
use std::{collections::VecDeque, path::PathBuf};
use tool::{Gesture, Outcome, Tool};
use toolbox::{Field, Press, Toolbox};
use upkeep::Upkeep;

/// What a file is asked for.
#[derive(Clone, Copy)]
enum Wanted {
    Paint(Surface),
    Sound,
    Music,
    Cover,
}

#[derive(Default)]
pub struct Building {
    tool: Tool,
    toolbox: Toolbox,
    palette: Palette,
    view: PlanView,
    overlay: Overlay,
    upkeep: Upkeep,
    model_in_hand: preview::ModelInHand,
    /// Where the mouse points, where its button went down, and what earlier clicks of this tool have picked.
    aim: Option<Aim>,
    pressed: Option<Aim>,
    picked: Vec<Aim>,
    /// The way that the piece in hand faces, in degrees, once the designer has turned it.
    yaw: Option<f32>,
    sound: Option<PathBuf>,
    /// One edit is made in each update, since each needs the level as the one before left it.
    queued: VecDeque<Edit>,
    /// Why the last edit was refused, or what else it had to do.
    message: Option<(String, Color)>,
    dialog: Option<FileDialog<Wanted>>,
    /// False if nothing has happened since the overlay was drawn.
    is_stale: bool,
}

impl Building {
    /// Puts a prefab that has just been imported into the designer's hand.
    pub fn take_in_hand(editor: &mut Editor, prefab: &Path) {
        editor.engine.resource_manager.update_or_load_registry();
        editor.plugins.get_mut::<Self>().palette.imported = Some(prefab.into());
    }

    /// Where the points [0, 0] and [1, 1] of the plan are on the screen, for tests.
    pub fn plan_on_screen(editor: &Editor) -> Option<[Vec2; 2]> {
        let (own, lens) = (editor.plugins.get::<Self>(), aim::Lens::of(editor)?);
        let floor = own.upkeep.survey.plan.floor_of(own.view.storey);
        let [origin, unit] = [0.0, 1.0].map(|metres| {
            lens.project(Vec3::new(metres, floor, metres)).map(|pixel| pixel + lens.frame.position)
        });
        own.view.is_on.then_some([origin?, unit?])
    }

    pub fn uses_gizmo(editor: &Editor) -> bool {
        editor.plugins.get::<Self>().tool == Tool::Gizmo
    }

    pub fn is_busy(editor: &Editor) -> bool {
        !editor.plugins.get::<Self>().queued.is_empty()
    }

    pub fn awaits_check(editor: &Editor) -> bool {
        editor.plugins.get::<Self>().upkeep.is_busy()
    }

    fn choose(&mut self, tool: Tool, editor: &mut Editor) {
        (self.tool, self.pressed, self.message, self.yaw) = (tool, None, None, None);
        self.picked.clear();
        self.toolbox.show_tool(tool, editor);
        self.palette.follow(tool, editor);
        // Fyrox's own select mode is the one with no gizmo.
        let mode = if tool == Tool::Gizmo {
            MoveInteractionMode::type_uuid()
        } else {
            SelectInteractionMode::type_uuid()
        };
        editor.scenes.current_scene_entry_mut().set_interaction_mode(&mut editor.engine, Some(mode));
    }

    fn report(&mut self, outcome: Result<Vec<String>, Refusal>) {
        self.is_stale = true;
        self.message = match outcome {
            Ok(remarks) if remarks.is_empty() => None,
            Ok(remarks) => Some((remarks.join("\n"), DOUBTFUL)),
            Err(refusal) => Some((format!("Not done: {refusal}."), BAD)),
        };
    }

    fn gesture<'a>(&'a self, from: Aim, to: Aim, editor: &'a Editor) -> Option<Gesture<'a>> {
        let ui = editor.engine.user_interfaces.first();
        Some(Gesture {
            from,
            to,
            picked: &self.picked,
            wants_more: ui.keyboard_modifiers().shift,
            form: self.toolbox.form(ui),
            in_hand: self.palette.in_hand.as_ref(),
            yaw: self.yaw,
            sound: self.sound.as_deref(),
            plan: &self.upkeep.survey.plan,
            graph: &super::open_scene(editor)?.graph,
        })
    }

    fn release(&mut self, editor: &mut Editor) {
        let Some((from, to)) = self.pressed.take().zip(self.aim) else { return };
        match self.gesture(from, to, editor).map(|gesture| self.tool.outcome(&gesture)) {
            Some(Ok(Outcome::Edit(edit))) => {
                self.picked.clear();
                self.queued.push_back(edit);
            }
            Some(Ok(Outcome::Select(node))) => upkeep::select(node, editor),
            Some(Ok(Outcome::Picked(aim))) => {
                self.picked.push(aim);
                self.report(Ok(Vec::new()));
            }
            Some(Err(refusal)) => self.report(Err(refusal)),
            None => {}
        }
    }

    /// A press gives its own `place`, since the mouse may have moved on by the time that it is heard.
    fn aim_again(&mut self, place: Option<Vec2>, editor: &mut Editor) {
        self.aim = Aim::under_mouse(
            place.unwrap_or(editor.engine.user_interfaces.first().cursor_position()),
            editor,
            self.view.is_on.then_some(self.view.storey),
            &self.upkeep.survey.plan,
            self.pressed,
        );
    }

    /// Returns whether the message is taken, so that Fyrox's own tools must not see it.
    fn hear_mouse(&mut self, message: &WidgetMessage, editor: &mut Editor) -> bool {
        let is_ours = self.tool != Tool::Gizmo;
        let frame = editor.scene_viewer.frame();
        match *message {
            WidgetMessage::MouseDown { button: MouseButton::Left, pos } if is_ours => {
                editor.engine.user_interfaces.first_mut().capture_mouse(frame);
                self.aim_again(Some(pos), editor);
                self.pressed = self.aim;
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, pos } if is_ours => {
                self.aim_again(Some(pos), editor);
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                self.release(editor);
            }
            WidgetMessage::Drop(item) => {
                self.aim_again(None, editor);
                let Some(outcome) = self.aim.and_then(|aim| dropping::receive(item, aim, editor)) else {
                    return false;
                };
                match outcome {
                    Ok(edit) => self.queued.extend(edit),
                    Err(refusal) => self.report(Err(refusal)),
                }
            }
            _ => return self.view.hear(message, editor),
        }
        true
    }

    fn hear_key(&mut self, key: KeyCode, editor: &mut Editor) {
        let modifiers = editor.engine.user_interfaces.first().keyboard_modifiers();
        let selected = upkeep::selected(editor).map(Into::into);
        match (key, modifiers.control) {
            (KeyCode::Escape, _) => self.choose(
                if self.picked.is_empty() && self.pressed.is_none() { Tool::Select } else { self.tool },
                editor,
            ),
            (KeyCode::KeyR, false) => {
                let by = if modifiers.shift { 15.0 } else { 90.0 };
                match self.tool {
                    Tool::Place => self.yaw = Some(self.yaw.map_or(0.0, |yaw| (yaw + by) % 360.0)),
                    _ => self.queued.extend(selected.map(|node| Edit::Rotate { node, by })),
                }
            }
            (KeyCode::KeyD, true) => {
                self.queued.extend(selected.map(|node| Edit::Duplicate { node, near: None }))
            }
            (KeyCode::KeyP, false) => self.press(Press::Plan, editor),
            (KeyCode::PageUp, _) => self.press(Press::Up, editor),
            (KeyCode::PageDown, _) => self.press(Press::Down, editor),
            _ => {}
        }
    }

    fn ask_for(&mut self, wanted: Wanted, editor: &mut Editor) {
        let (title, extensions): (_, &[&str]) = match wanted {
            Wanted::Paint(_) | Wanted::Cover => ("Choose a picture", &["png", "jpg", "jpeg"]),
            Wanted::Sound | Wanted::Music => ("Choose a sound", &["ogg", "wav"]),
        };
        self.dialog = Some(FileDialog::open(
            editor.engine.user_interfaces.first_mut(),
            title,
            ".".as_ref(),
            None,
            extensions,
            wanted,
        ));
    }

    fn receive_file(&mut self, wanted: Wanted, file: PathBuf, editor: &mut Editor) {
        match wanted {
            Wanted::Paint(surface) => {
                let assets = Assets::of(&editor.engine);
                match own_assets::picture(&file, &assets) {
                    Ok(picture) => self.palette.hold(
                        Item::Swatch(surface, assets.manager.resource_path(&picture).unwrap_or(file)),
                        editor,
                    ),
                    Err(refusal) => self.report(Err(refusal)),
                }
            }
            Wanted::Sound => {
                self.report(Ok(vec![format!("The next event plays {}.", file.display())]));
                self.sound = Some(file);
            }
            Wanted::Music => self.queued.push_back(Edit::Music { file: Some(file) }),
            Wanted::Cover => {
                self.queued.push_back(Edit::About(About { picture: Some(file), ..About::default() }))
            }
        }
    }

    fn press(&mut self, press: Press, editor: &mut Editor) {
        let plan = &self.upkeep.survey.plan;
        match press {
            Press::Tool(tool) => self.choose(tool, editor),
            Press::Plan => self.view.toggle(plan, editor),
            Press::Up => self.view.climb(1, plan, editor),
            Press::Down => self.view.climb(-1, plan, editor),
            Press::Sound => self.ask_for(Wanted::Sound, editor),
            Press::Music => self.ask_for(Wanted::Music, editor),
            Press::Cover => self.ask_for(Wanted::Cover, editor),
            Press::Apply => match self.level_edits(editor) {
                Ok(edits) => self.queued.extend(edits),
                Err(refusal) => self.report(Err(refusal)),
            },
        }
    }

    fn level_edits(&self, editor: &Editor) -> Result<Vec<Edit>, Refusal> {
        let form = self.toolbox.form(editor.engine.user_interfaces.first());
        let [title, author, description] =
            [Field::Title, Field::Author, Field::Description].map(|field| Some(form.text(field)));
        let mut edits = vec![Edit::About(About { title, author, description, picture: None })];
        if form.has(Field::Ghosts) {
            edits
                .push(Edit::Ghosts(Ghosts { count: Some(form.number(Field::Ghosts)?), ..Ghosts::default() }));
        }
        if form.has(Field::Width) {
            edits.push(Edit::Bounds {
                size: Vec2::new(form.number(Field::Width)?, form.number(Field::Depth)?),
            });
        }
        Ok(edits)
    }
}

impl EditorPlugin for Building {
    fn on_start(&mut self, editor: &mut Editor) {
        let (frame, ui) = (editor.scene_viewer.frame(), editor.engine.user_interfaces.first_mut());
        (self.toolbox, self.palette, self.overlay) =
            (Toolbox::new(ui), Palette::new(ui), Overlay::new(frame.to_base(), ui));
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.upkeep.hear(message, editor);
        if matches!(message, Message::SetInteractionMode(_)) && self.tool != Tool::Gizmo {
            self.choose(Tool::Gizmo, editor);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.is_stale = true;
        if self.upkeep.notice_other_scene(editor) {
            let game = self.upkeep.game;
            self.model_in_hand.hold(None, editor);
            self.queued.clear();
            self.toolbox.stock(game, editor);
            self.palette.stock(game, editor);
            self.view.open(self.upkeep.is_a_house(), &self.upkeep.survey.plan, editor);
            self.choose(if game.is_some() { Tool::Select } else { Tool::Gizmo }, editor);
        } else if let Some(outcome) = self.upkeep.follow_up(editor) {
            self.report(outcome);
        }
        self.picked.retain(|aim| {
            super::open_scene(editor)
                .is_some_and(|scene| aim.node.is_none() || scene.graph.is_valid_handle(aim.node))
        });
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if self.upkeep.game.is_none() || !editor.mode.is_edit() {
            return;
        }
        let frame = editor.scene_viewer.frame();
        if let Some(mouse) = message.data_from::<WidgetMessage>(frame).cloned() {
            self.is_stale = true;
            if self.hear_mouse(&mouse, editor) {
                // Plugins see a message first. This one means nothing to the editor.
                *message = UiMessage::from_widget(frame, WidgetMessage::Visibility(true));
            }
        }
        let ui = editor.engine.user_interfaces.first();
        if let Some(&WidgetMessage::KeyDown(key)) = message.data() {
            if !message.handled() && ui.try_get_of_type::<TextBox>(message.destination()).is_err() {
                self.hear_key(key, editor);
            }
        } else if let Some(press) = self.toolbox.hear(message, self.tool) {
            self.press(press, editor);
        } else if let Some((wanted, file)) = self.dialog.as_ref().and_then(|dialog| dialog.answer(message)) {
            self.dialog = None;
            self.receive_file(wanted, file, editor);
        } else {
            match self.palette.hear(message, editor) {
                Some(palette::Choice::Item(tool)) => self.choose(tool, editor),
                Some(palette::Choice::OwnPicture(surface)) => {
                    self.choose(Tool::Paint, editor);
                    self.ask_for(Wanted::Paint(surface), editor);
                }
                None => return,
            }
        }
        self.is_stale = true;
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(edit) = self.queued.pop_front() {
            let outcome = self.upkeep.make(&edit, editor);
            if outcome.is_ok() {
                self.toolbox.clear_after(&edit, editor.engine.user_interfaces.first());
            }
            self.report(outcome);
        }
        self.upkeep.update(editor);
        if self.palette.update(editor) {
            self.choose(Tool::Place, editor);
        }
        if !self.queued.is_empty() || self.upkeep.is_busy() {
            stay_awake(editor.engine.user_interfaces.first());
        }
    }

    // The editor resets its camera in every update, so the plan's is set afterwards.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.view.place_camera(&self.upkeep.survey.plan, editor);
        let lens = aim::Lens::of(editor).filter(|_| self.upkeep.game.is_some());
        if !std::mem::take(&mut self.is_stale) && self.overlay.lens == lens {
            return;
        }
        self.toolbox.show_view(&self.view, editor.engine.user_interfaces.first());
        let mut sketch = sketch::Sketch::default();
        let mut held = None;
        if let Some((root, lens)) = open_level_mut(editor).map(|(open, _)| open.scene_content_root).zip(lens)
        {
            self.aim_again(None, editor);
            let assets = Assets::of(&editor.engine);
            if let Some(scene) = super::open_scene(editor) {
                sketch.draw_level(&self.view, &lens, &self.upkeep.survey.plan, &scene.graph);
            }
            if let Some(gesture) =
                self.aim.and_then(|aim| self.gesture(self.pressed.unwrap_or(aim), aim, editor))
            {
                held = preview::draw(self.tool, &gesture, (root, &assets), &mut sketch);
            }
            let hint =
                self.tool.hint(&self.picked, &self.toolbox.form(editor.engine.user_interfaces.first()));
            sketch.captions = [self.message.clone(), Some((hint, super::panel::PLAIN))];
        }
        self.model_in_hand.hold(held, editor);
        self.overlay.show(sketch, lens, editor.engine.user_interfaces.first_mut());
    }
}
