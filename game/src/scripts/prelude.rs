//! What a file of scripts needs.

pub use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    engine::SerializationContext,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    resource::model::ModelResource,
    scene::node::Node,
    script::ScriptTrait,
};

/// Teaches the Inspector a game's types: structs, the entries of lists, optional structs, and enums.
macro_rules! inspect {
    ($editors:ident, parts: [$($part:ty),*], entries: [$($entry:ty),*], optional: [$($optional:ty),*], choices: [$($choice:ty),*]) => {
        $($editors.register_inheritable_inspectable::<$part>();)*
        $(
            $editors.register_inheritable_inspectable::<$entry>();
            $editors.register_inheritable_vec_collection::<$entry>();
        )*
        $(
            $editors.register_inheritable_inspectable::<$optional>();
            $editors.register_inheritable_option::<$optional>();
        )*
        $($editors.register_inheritable_enum::<$choice, _>();)*
    };
}

pub(crate) use inspect;
