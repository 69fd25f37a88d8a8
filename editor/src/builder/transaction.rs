//! Changes a scene in such a way that all of it can be undone as one step.

use crate::draft::nodes::{about, pivot};
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::futures::executor::block_on,
    graph::SceneGraphNode,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::graph::SubGraph,
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::{commands::GameSceneContext, Selection},
    world::selection::GraphSelection,
};
use game::game_api::prelude::*;
use rules::ground::yaw_of;
use std::{collections::HashMap, fmt, mem::swap};

/// Why an edit cannot be made, as a sentence for the designer.
pub type Refusal = String;

/// Each step undoes itself when it is run again.
enum Step {
    /// A branch that is in the scene, or has been taken out of it with its handles kept.
    Presence(Handle<Node>, Option<Box<SubGraph>>),
    Swap(Box<dyn FnMut(&mut Graph)>),
}

impl Step {
    fn toggle(&mut self, graph: &mut Graph) {
        match self {
            Self::Presence(root, away) => match away.take() {
                Some(branch) => _ = graph.put_sub_graph_back(*branch),
                None => *away = Some(Box::new(graph.take_reserve_sub_graph(*root))),
            },
            Self::Swap(trade) => trade(graph),
        }
    }
}

/// All that one edit did. It is the editor's command, and `edit` keeps a stack of them too.
#[derive(Default)]
pub struct Change {
    name: String,
    steps: Vec<Step>,
    /// What is selected on the other side of the change.
    selection: Selection,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Undoes the change, or does it again.
    pub fn toggle(&mut self, graph: &mut Graph) {
        self.steps.reverse();
        self.steps.iter_mut().for_each(|step| step.toggle(graph));
        graph.update_hierarchical_data();
    }

    /// Frees the nodes that were kept for undoing.
    pub fn forget(&mut self, graph: &mut Graph) {
        for step in self.steps.drain(..) {
            if let Step::Presence(_, Some(branch)) = step {
                graph.forget_sub_graph(*branch);
            }
        }
    }

    pub fn selecting(mut self, node: Handle<Node>) -> Self {
        self.selection = Selection::new(GraphSelection::single_or_empty(node));
        self
    }

    pub fn set_selection(&mut self, selection: Selection) {
        self.selection = selection;
    }
}

/// A ticket panics if it is dropped, and the editor may exit with its commands still on the stack.
impl Drop for Change {
    fn drop(&mut self) {
        self.steps.drain(..).for_each(std::mem::forget);
    }
}

impl fmt::Debug for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl CommandTrait for Change {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let context = context.get_mut::<GameSceneContext>();
        self.toggle(&mut context.scene.graph);
        let old_selection = std::mem::replace(context.selection, std::mem::take(&mut self.selection));
        self.selection = old_selection.clone();
        context.message_sender.send(fyroxed_base::Message::SelectionChanged { old_selection });
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.forget(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }
}

pub struct Transaction<'a> {
    pub scene: &'a mut Scene,
    /// The level's root. In the editor's window it is not the graph's.
    pub root: Handle<Node>,
    pub assets: &'a Assets,
    prefabs: HashMap<String, ModelResource>,
    steps: Vec<Step>,
}

/// Runs `work` on a level. If it is refused, the level is left as it was.
pub fn change<T>(
    name: &str,
    (scene, root): (&mut Scene, Handle<Node>),
    assets: &Assets,
    work: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
) -> Result<(Change, T), Refusal> {
    scene.graph.update_hierarchical_data();
    let mut transaction = Transaction { scene, root, assets, prefabs: HashMap::new(), steps: Vec::new() };
    let result = work(&mut transaction);
    let mut change = Change::default();
    (change.name, change.steps) = (name.into(), transaction.steps);
    if result.is_err() {
        change.toggle(&mut scene.graph);
        change.forget(&mut scene.graph);
    }
    result.map(|value| (change, value))
}

/// Loads an asset by its path in the project. A broken asset that this level does not use is no obstacle.
pub fn load<T: TypedResourceData>(path: impl AsRef<Path>, assets: &Assets) -> Result<Resource<T>, Refusal> {
    let path = path.as_ref();
    if !path.is_file() || !path.starts_with("data") || path.iter().any(|part| part == "..") {
        return Err(format!("there is no {} in the project", path.display()));
    }
    let request = assets
        .manager
        .try_request::<T>(path)
        .ok_or_else(|| format!("{} is not the right kind of file", path.display()))?;
    block_on(request).map_err(|cause| format!("{} is damaged: {cause}", path.display()))
}

impl Transaction<'_> {
    pub fn graph(&self) -> &Graph {
        &self.scene.graph
    }

    /// Loads a prefab that is named by its path in `data/prefabs`, or in the project.
    pub fn prefab(&mut self, name: &str) -> Result<ModelResource, Refusal> {
        if !self.prefabs.contains_key(name) {
            let folder = if name.starts_with("data/") { "" } else { "data/prefabs/" };
            let path = format!("{folder}{}.rgs", name.trim_end_matches(".rgs"));
            self.prefabs.insert(name.into(), load::<Model>(path, self.assets)?);
        }
        Ok(self.prefabs[name].clone())
    }

    /// Takes in a branch that has just been put into the graph.
    pub fn adopt(&mut self, branch: Handle<Node>, parent: Handle<Node>) -> Handle<Node> {
        self.scene.graph.link_nodes(branch, parent);
        self.scene.graph.update_hierarchical_data_for_descendants(branch);
        self.steps.push(Step::Presence(branch, None));
        branch
    }

    pub fn add(&mut self, node: Node, parent: Handle<Node>) -> Handle<Node> {
        let handle = self.scene.graph.add_node(node);
        self.adopt(handle, parent)
    }

    /// Adds an empty node with a script, under a name that no other node has.
    pub fn add_scripted(
        &mut self,
        name: &str,
        script: impl ScriptTrait,
        parent: Handle<Node>,
    ) -> Handle<Node> {
        let mut node = pivot(&self.unused_name(name));
        node.add_script(script);
        self.add(node, parent)
    }

    /// Adds an instance of a prefab, under a name that no other node has.
    pub fn instantiate(&mut self, prefab: &str, parent: Handle<Node>) -> Result<Handle<Node>, Refusal> {
        let node = self.prefab(prefab)?.instantiate(self.scene);
        let name = self.graph()[node].name_owned();
        self.scene.graph[node].set_name("");
        let name = self.unused_name(&name);
        self.scene.graph[node].set_name(name);
        Ok(self.adopt(node, parent))
    }

    /// Copies a branch, less the nodes that are not `wanted`. The engine's own copy in place doubles every child.
    pub fn copy(
        &mut self,
        branch: Handle<Node>,
        parent: Handle<Node>,
        wanted: &dyn Fn(Handle<Node>) -> bool,
    ) -> Handle<Node> {
        let mut spare = Graph::new();
        let (between, _) = self.scene.graph.copy_node(
            branch,
            &mut spare,
            false,
            &mut |node, _| wanted(node),
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        let fresh_id =
            &mut |_, node: &mut Node| crate::draft::nodes::set_id(node, fyrox::core::Uuid::new_v4());
        let (copy, _) = spare.copy_node(
            between,
            &mut self.scene.graph,
            false,
            &mut |_, _| true,
            fresh_id,
            &mut |_, _, _| {},
        );
        self.adopt(copy, parent)
    }

    pub fn remove(&mut self, branch: Handle<Node>) {
        self.run(Step::Presence(branch, None));
    }

    /// Finds or makes the child of this name.
    pub fn group(&mut self, parent: Handle<Node>, name: &str) -> Handle<Node> {
        child_named(self.graph(), parent, name).unwrap_or_else(|| self.add(pivot(name), parent))
    }

    fn run(&mut self, mut step: Step) {
        step.toggle(&mut self.scene.graph);
        self.steps.push(step);
    }

    /// Gives a node a new value. `trade` must swap the value with the node's own.
    pub fn swap<V: 'static>(
        &mut self,
        node: Handle<Node>,
        mut value: V,
        trade: impl Fn(&mut Node, &mut V) + 'static,
    ) {
        self.run(Step::Swap(Box::new(move |graph| trade(&mut graph[node], &mut value))));
    }

    pub fn change_script<S: ScriptTrait + Clone>(&mut self, node: Handle<Node>, change: impl FnOnce(&mut S)) {
        let Some(mut script) = self.graph()[node].try_get_script::<S>().cloned() else { return };
        change(&mut script);
        self.swap(node, script, |node, script| {
            node.try_get_script_mut::<S>().into_iter().for_each(|own| swap(own, script))
        });
    }

    pub fn rename(&mut self, node: Handle<Node>, name: String) {
        self.swap(node, name, |node, name| {
            let old = node.name_owned();
            node.set_name(std::mem::replace(name, old));
        });
    }

    pub fn set_visible(&mut self, node: Handle<Node>, is_visible: bool) {
        self.swap(node, is_visible, |node, is_visible| *is_visible = node.set_visibility(*is_visible));
    }

    pub fn transform(
        &mut self,
        node: Handle<Node>,
        change: impl FnOnce(&mut fyrox::scene::transform::Transform),
    ) {
        let mut transform = self.graph()[node].local_transform().clone();
        change(&mut transform);
        self.swap(node, transform, |node, transform| swap(node.local_transform_mut(), transform));
        self.scene.graph.update_hierarchical_data_for_descendants(node);
    }

    /// Puts a node at a place in the world, upright, and facing `yaw` radians.
    pub fn put(&mut self, node: Handle<Node>, place: Vec3, yaw: f32) {
        let (position, rotation) = local_pose(&self.graph()[self.graph()[node].parent()], place, yaw);
        self.transform(node, |transform| _ = transform.set_position(position).set_rotation(rotation));
    }

    /// Moves a node to a place in the world, without turning it.
    pub fn move_to(&mut self, node: Handle<Node>, place: Vec3) {
        let (position, _) = local_pose(&self.graph()[self.graph()[node].parent()], place, 0.0);
        self.transform(node, |transform| _ = transform.set_position(position));
    }

    /// Gives a node another parent. Its place must be set afterwards.
    pub fn reparent(&mut self, node: Handle<Node>, mut parent: Handle<Node>) {
        self.run(Step::Swap(Box::new(move |graph| {
            let old = graph[node].parent();
            graph.link_nodes(node, std::mem::replace(&mut parent, old));
        })));
    }

    /// Moves a node in the tree to just before another, if they have the same parent.
    pub fn list_before(&mut self, node: Handle<Node>, next: Handle<Node>) {
        let parent = self.graph()[node].parent();
        let Some(place) = self.graph()[parent].child_position(next) else { return };
        self.swap(parent, place, move |parent, place| {
            *place = parent.set_child_position(node, *place).unwrap_or(*place)
        });
    }

    /// Returns the name, with a number after it if it is taken.
    pub fn unused_name(&self, name: &str) -> String {
        let taken = Vec::from_iter(
            super::names::named_nodes(self.graph(), self.root)
                .map(|node| self.graph()[node].name())
                .filter(|other| other.starts_with(name)),
        );
        let mut numbered =
            (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        numbered.find(|name| !taken.contains(&name.as_str())).unwrap_or_default()
    }
}

pub fn child_named(graph: &Graph, parent: Handle<Node>, name: &str) -> Option<Handle<Node>> {
    graph[parent].children().iter().copied().find(|&child| graph[child].name() == name)
}

pub fn yaw_of_node(node: &Node) -> f32 {
    yaw_of(node.look_vector().xz())
}

/// Converts a place and a yaw in the world to the position and rotation of a child of `parent`.
pub fn local_pose(parent: &Node, place: Vec3, yaw: f32) -> (Vec3, UnitQuaternion<f32>) {
    let to_parent = parent.global_transform().try_inverse().unwrap_or_default();
    (
        to_parent.transform_point(&place.into()).coords,
        about(Vec3::y(), (yaw - yaw_of_node(parent)).to_degrees()),
    )
}
