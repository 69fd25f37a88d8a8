//! Asks the designer for a file or a folder.

use fyrox::{
    core::pool::Handle,
    gui::{
        file_browser::{
            FileSelector, FileSelectorBuilder, FileSelectorMessage, FileSelectorMode, FileType, PathFilter,
        },
        message::UiMessage,
        widget::WidgetBuilder,
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        UserInterface,
    },
};
use std::path::{Path, PathBuf};

/// An open dialog, and what its answer is for.
pub struct FileDialog<T> {
    selector: Handle<FileSelector>,
    purpose: T,
}

impl<T: Clone> FileDialog<T> {
    /// With no `extensions` it asks for a folder, and with a `new_name` for a file to write.
    pub fn open(
        ui: &mut UserInterface,
        title: &str,
        folder: &Path,
        new_name: Option<&Path>,
        extensions: &[&str],
        purpose: T,
    ) -> Self {
        let filter = match extensions {
            [] => PathFilter::folder(),
            _ => extensions.iter().fold(PathFilter::new(), |filter, extension| {
                filter.with_file_type(FileType::new_extension(extension).with_description(title))
            }),
        };
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(460.0))
            .with_title(WindowTitle::text(title));
        let mode = new_name
            .map_or(FileSelectorMode::Open, |name| FileSelectorMode::Save { default_file_name: name.into() });
        let mut selector = FileSelectorBuilder::new(window.open(false).with_remove_on_close(true))
            .with_mode(mode)
            .with_filter(filter);
        // With no type chosen, the dialog refuses a name that lacks its extension.
        if extensions.len() == 1 {
            selector = selector.with_selected_file_type(0);
        }
        // The editor saves levels only inside the project.
        if extensions == ["rgs"] {
            selector = selector.with_root(std::env::current_dir().unwrap_or_default());
        }
        let selector =
            selector.with_path(std::path::absolute(folder).unwrap_or_default()).build(&mut ui.build_ctx());
        ui.send(
            selector,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true },
        );
        Self { selector, purpose }
    }

    pub fn answer(&self, message: &UiMessage) -> Option<(T, PathBuf)> {
        match message.data().filter(|_| message.destination() == self.selector)? {
            FileSelectorMessage::Commit(path) => Some((self.purpose.clone(), path.clone())),
            _ => None,
        }
    }
}
