//! The part of [`Game`](crate::games::Game) that is the same for every arcade game.

/// Inside an `impl Game`, in a module that has a `CABINET` and a `scripts` module with `register` and
/// `register_property_editors`. `root` is the script that marks a level as this game's, and links its `tuning`.
macro_rules! listing {
    (root: $root:ty, scheme: $scheme:expr, view_assets: $assets:expr $(,)?) => {
        fn id(&self) -> &'static str {
            CABINET.id
        }

        fn shipped_level(&self) -> &'static std::path::Path {
            CABINET.levels[0].file.as_ref()
        }

        fn cabinet(&self) -> Option<&'static $crate::arcade::Cabinet> {
            Some(&CABINET)
        }

        fn scheme(&self) -> $crate::input::Scheme {
            $scheme
        }

        fn view_assets(&self) -> &'static [&'static str] {
            $assets
        }

        fn register_scripts(&self, context: &fyrox::engine::SerializationContext) {
            scripts::register(context);
        }

        fn register_property_editors(
            &self,
            editors: &fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer,
        ) {
            scripts::register_property_editors(editors);
        }

        fn owns(&self, scene: &fyrox::scene::Scene) -> bool {
            $crate::scripts::scripted::<$root>(&scene.graph).next().is_some()
        }

        fn preset(
            &self,
            scene: &fyrox::scene::Scene,
            file: &std::path::Path,
        ) -> Result<$crate::files::preset::Preset, $crate::BadInput> {
            let (_, node, root) = $crate::scripts::only::<$root>(&scene.graph, file)?;
            $crate::scripts::linked_preset(&root.tuning, file, node, CABINET.presets[0].file)
        }
    };
}

pub(crate) use listing;
