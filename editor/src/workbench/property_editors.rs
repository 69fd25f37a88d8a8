//! What the Inspector needs beyond the game plugin's own editors: the links to presets, and lists of numbers and texts.

use fyrox::gui::inspector::editors::{
    collection::VecCollectionPropertyEditorDefinition, inherit::InheritablePropertyEditorDefinition,
    PropertyEditorDefinitionContainer,
};
use fyroxed_base::{
    message::MessageSender, plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
};
use game::storage::preset::{Preset, PresetResource, Tuning};

pub fn register(editors: &PropertyEditorDefinitionContainer, sender: &MessageSender) {
    editors.insert(ResourceFieldPropertyEditorDefinition::<Preset>::new(sender.clone()));
    editors.insert(InheritablePropertyEditorDefinition::<Option<PresetResource>>::new());
    editors.register_inheritable_inspectable::<Tuning>();
    editors.insert(VecCollectionPropertyEditorDefinition::<u32>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
}

#[cfg(test)]
mod tests {
    use crate::tools::check::files_in;
    use fyrox::{
        core::reflect::prelude::*, gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::Plugin,
    };
    use fyroxed_base::plugins::inspector::editors::make_property_editors_container;
    use game::{
        app::headless_engine,
        storage::{level, preset::Preset},
        GamePlugin,
    };
    use std::{any::Any, collections::BTreeSet, sync::Arc};

    /// Walks a value as the Inspector does, and collects faults in the fields of the game's own types.
    fn audit(
        value: &dyn Reflect,
        editors: &PropertyEditorDefinitionContainer,
        faults: &mut BTreeSet<String>,
    ) {
        value.as_inheritable_variable(&mut |variable| {
            variable.into_iter().for_each(|variable| audit(variable.inner_value_ref(), editors, faults))
        });
        value.as_array(&mut |items| {
            items
                .into_iter()
                .flat_map(|items| (0..items.reflect_len()).filter_map(|index| items.reflect_index(index)))
                .for_each(|item| audit(item, editors, faults))
        });
        let owner = value.type_name();
        if !["game::", "rules::", "core::option::Option<rules::"].iter().any(|start| owner.starts_with(start))
        {
            return;
        }
        value.fields_ref(&mut |fields| {
            for field in fields {
                let (inner, is_named) = (field.value.field_value_as_reflect(), !field.name.contains('@'));
                let mut is_number = false;
                inner.as_any(&mut |any: &dyn Any| is_number = any.is::<f32>() || any.is::<u32>());
                let lacks = [
                    (
                        !editors.definitions().contains_key(&field.value.field_value_as_any_ref().type_id()),
                        "editor",
                    ),
                    (is_named && field.doc.is_empty(), "help"),
                    (is_number && field.min_value.and(field.max_value).is_none(), "range"),
                ];
                faults.extend(
                    lacks
                        .into_iter()
                        .filter(|lack| lack.0)
                        .map(|lack| format!("{owner}.{} has no {}", field.name, lack.1)),
                );
                audit(inner, editors, faults);
            }
        });
    }

    #[test]
    fn every_field_of_every_script_and_preset_has_an_editor_help_and_a_range() {
        let (engine, assets) = headless_engine().unwrap();
        let editors = Arc::new(make_property_editors_container(Default::default(), assets.manager.clone()));
        GamePlugin::default().register_property_editors(editors.clone());
        super::register(&editors, &Default::default());

        let mut faults = BTreeSet::new();
        let mut scripts = Vec::from_iter(
            engine
                .serialization_context
                .script_constructors
                .map()
                .values_mut()
                .map(|script| (script.constructor)()),
        );
        assert!(scripts.len() > 30);
        // Add the shipped scripts, since a newly made script has nothing in its lists to audit.
        for file in [files_in("scenes", "rgs"), files_in("data/prefabs", "rgs")].concat() {
            scripts.extend(
                level::load(&file, &assets)
                    .unwrap()
                    .graph
                    .linear_iter()
                    .flat_map(|node| node.scripts())
                    .cloned(),
            );
        }
        scripts
            .iter()
            .for_each(|script| script.as_reflect(&mut |script| audit(script, &editors, &mut faults)));
        files_in("data/tuning", "ron")
            .iter()
            .for_each(|file| audit(&Preset::read(file).unwrap(), &editors, &mut faults));
        assert!(faults.is_empty(), "{faults:#?}");

        audit(&Preset::default(), &PropertyEditorDefinitionContainer::empty(), &mut faults);
        assert!(faults.len() > 50, "the audit does not reach into a preset: {faults:#?}");
    }
}
