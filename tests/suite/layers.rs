//! The modules of `game` import only downward, as `docs/architecture.md` lays them out.

use fyrox::walkdir::WalkDir;
use std::{collections::BTreeSet, fs};
use syn::{visit::Visit, ItemUse, UseTree};
use tests::project_file;

/// The modules from the lowest layer up. Each may name only those before it, so there can be no cycle.
const ORDER: &str =
    "system failure engine_fixes storage scripts settings profile input audio fx ui game_api \
    session menu arcade horde games app";

/// Every path that a file names, whether in a `use` or in code.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add(&mut self, mut prefix: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add(prefix, &path.tree);
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(prefix.clone(), tree)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([prefix, vec![ident.to_string()]].concat())
            }
            UseTree::Glob(_) => self.0.push(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    /// Finds paths by splitting the text, since a macro's arguments are unparsed tokens.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        self.0.extend(words.map(|word| word.split("::").map(String::from).collect()));
    }

    /// Skips inline modules, because the tests at the end of a file may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Each file's module, and every path that it names, from the crate's root or from another crate's name.
fn imports() -> Vec<(Vec<String>, Vec<String>)> {
    let (root, mut imports) = (project_file("game/src"), Vec::new());
    for file in WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let relative = file.path().strip_prefix(&root).unwrap().with_extension("");
        let module = Vec::from_iter(
            relative.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod"),
        );
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(&fs::read_to_string(file.path()).unwrap()).unwrap());
        for path in paths.0.into_iter().filter(|path| path.len() > 1 && module != ["lib"]) {
            let target = match path.iter().take_while(|part| *part == "super").count() {
                0 if path[0] == "crate" => path[1..].to_vec(),
                0 if path[0] == "rules" => path,
                0 => continue,
                ups => [&module[..module.len() - ups], &path[ups..]].concat(),
            };
            imports.push((module.clone(), target));
        }
    }
    imports
}

#[test]
fn every_import_points_down_the_layers() {
    let rank = |name: &str| {
        let module = match name {
            "BadInput" | "Failure" => "failure",
            "GamePlugin" => "app",
            module => module,
        };
        ORDER
            .split(' ')
            .position(|listed| listed == module)
            .unwrap_or_else(|| panic!("{module} has no layer"))
    };
    let imports = imports();
    assert!(imports.len() > 1000, "the sources were not read");
    let upward = imports.iter().filter(|(from, to)| to[0] != "rules" && rank(&to[0]) > rank(&from[0]));
    assert_eq!(
        BTreeSet::from_iter(upward.map(|(from, to)| (from.join("::"), to.join("::")))),
        BTreeSet::new()
    );
}

#[test]
fn only_the_list_of_games_names_a_game_from_outside_its_folder() {
    let imports = imports();
    let games = BTreeSet::from_iter(
        imports.iter().filter(|(from, _)| from[0] == "games").filter_map(|(from, _)| from.get(1)),
    );
    assert_eq!(games.len(), game::app::GAMES.len());
    let strays = imports.iter().filter(|(from, to)| {
        let named =
            to.get(1).filter(|name| ["games", "rules"].contains(&to[0].as_str()) && games.contains(name));
        named.is_some_and(|game| from.get(1) != Some(game) && *from != ["app"])
    });
    assert_eq!(
        BTreeSet::from_iter(strays.map(|(from, to)| (from.join("::"), to.join("::")))),
        BTreeSet::new()
    );
}
