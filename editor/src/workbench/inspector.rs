//! Fits the Inspector to the game: a node's scripts come first, and a preset's long lists open on a click.

use super::panel::button;
use fyrox::{
    core::{parking_lot::Mutex, pool::Handle},
    graph::SceneGraph,
    gui::{
        button::ButtonMessage,
        inspector::{
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
                PropertyEditorDefinitionContainerEntry, PropertyEditorInstance, PropertyEditorMessageContext,
                PropertyEditorTranslationContext,
            },
            Inspector, InspectorError, InspectorMessage, PropertyChanged,
        },
        message::UiMessage,
        widget::WidgetMessage,
        UiNode,
    },
};
use fyroxed_base::{
    plugin::EditorPlugin, plugins::inspector::InspectorPlugin, scene::Selection, Editor, Message,
};
use std::{
    any::TypeId,
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// A list of a preset, or an entry of one, starts folded if it prints longer than this.
const FOLDED_FROM: usize = 250;

#[derive(Debug, Default)]
struct Folds {
    /// The buttons that stand for folded values, with the values' paths.
    buttons: HashMap<Handle<UiNode>, String>,
    opened: HashSet<String>,
}

/// Wraps a property editor. The Inspector builds every widget up front, which takes seconds for Last Survivors' preset.
#[derive(Debug)]
struct Folding {
    inner: Box<dyn PropertyEditorDefinition>,
    folds: Arc<Mutex<Folds>>,
}

impl PropertyEditorDefinition for Folding {
    fn value_type_id(&self) -> TypeId {
        self.inner.value_type_id()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let (value, path) = (context.property_info.value.field_value_as_reflect(), &context.base_path);
        let is_list = value.type_name().starts_with("alloc::vec::Vec<rules::");
        if (is_list || (value.type_name().starts_with("rules::") && path.ends_with(']')))
            && !self.folds.lock().opened.contains(path)
        {
            let text = format!("{value:?}");
            if text.len() > FOLDED_FROM {
                let name = text.split('"').nth(1).filter(|_| !is_list).unwrap_or(if is_list {
                    "the list"
                } else {
                    "it"
                });
                let editor = button(context.build_context, &format!("Open {name:.24}"), 150.0);
                self.folds.lock().buttons.insert(editor, path.clone());
                return Ok(PropertyEditorInstance::Simple { editor });
            }
        }
        self.inner.create_instance(context)
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let is_folded = self.folds.lock().buttons.contains_key(&context.instance);
        if is_folded {
            Ok(None)
        } else {
            self.inner.create_message(context)
        }
    }

    fn translate_message(&self, context: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.inner.translate_message(context)
    }
}

#[derive(Default)]
pub struct InspectorLayout {
    folds: Arc<Mutex<Folds>>,
    shown: Selection,
}

impl InspectorLayout {
    pub fn new(editors: &PropertyEditorDefinitionContainer) -> Self {
        let (own, mut definitions) = (Self::default(), editors.definitions_mut());
        *definitions = std::mem::take(&mut *definitions)
            .into_iter()
            .map(|(id, entry)| {
                (
                    id,
                    PropertyEditorDefinitionContainerEntry {
                        property_editor: Box::new(Folding {
                            inner: entry.property_editor,
                            folds: own.folds.clone(),
                        }),
                        ..entry
                    },
                )
            })
            .collect();
        own
    }

    /// Has the Inspector build its widgets anew. Reusing them, it would keep the name of the last node's script.
    fn rebuild(editor: &mut Editor) {
        let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
        editor.engine.user_interfaces.first_mut()[inspector].context.object_type_id = TypeId::of::<()>();
        editor.message_sender.send(Message::ForceSync);
    }
}

impl EditorPlugin for InspectorLayout {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let selection = &editor.scenes.current_scene_entry_ref().selection;
        if matches!(message, Message::SelectionChanged { .. }) && *selection != self.shown {
            self.shown = selection.clone();
            self.folds.lock().opened.clear();
            Self::rebuild(editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(ButtonMessage::Click) = message.data() {
            let path = self.folds.lock().buttons.get(&message.destination()).cloned();
            if path.is_some_and(|path| self.folds.lock().opened.insert(path)) {
                Self::rebuild(editor);
            }
        } else if let Some(InspectorMessage::Context(context)) = message.data() {
            let ui = editor.engine.user_interfaces.first();
            self.folds.lock().buttons.retain(|&button, _| ui.is_valid_handle(button));
            let nested = ui
                .try_get(context.stack_panel)
                .into_iter()
                .flat_map(|panel| ui.traverse_iter(panel.handle()));
            for context in nested.filter_map(|(_, node)| Some(node.cast::<Inspector>()?.context())) {
                for scripts in context.entries.iter().filter(|entry| entry.property_name == "scripts") {
                    ui.send(
                        scripts.property_container,
                        WidgetMessage::LinkWithReverse(context.stack_panel.to_base()),
                    );
                }
            }
        }
    }
}
