//! What screen readers need of the window as a whole.

use std::{collections::HashMap, process::Command};

use eframe::egui::accesskit::{NodeId, TreeUpdate};
use gomoku_app::{task::Task, tr};

/// The first version of Orca that reads out a live region outside a web page.
const ORCA_WITH_ANNOUNCEMENTS: u32 = 45;

/// Amends what egui tells a screen reader. Nothing runs until one listens.
#[derive(Default)]
pub(super) struct ScreenReader {
    asking: Option<Task<bool>>,
    relay: Option<Relay>,
}

impl ScreenReader {
    pub(super) fn amend(&mut self, update: &mut TreeUpdate) {
        let root = update.tree.as_ref().map(|tree| tree.root);
        if let Some((_, window)) = update.nodes.iter_mut().find(|(id, _)| Some(*id) == root) {
            window.set_label(tr!("app-name"));
        }
        if cfg!(all(target_os = "linux", not(test))) {
            let asking = self.asking.get_or_insert_with(|| Task::start(|_| is_orca_old()));
            if asking.poll() == Some(true) {
                self.relay = Some(Relay::default());
            }
        }
        if let Some(relay) = &mut self.relay {
            relay.amend(update);
        }
    }
}

fn is_orca_old() -> Option<bool> {
    let output = Command::new("orca").arg("--version").output().ok()?;
    let version = String::from_utf8(output.stdout).ok()?;
    Some(version.split('.').next()?.trim().parse::<u32>().ok()? < ORCA_WITH_ANNOUNCEMENTS)
}

/// An older Orca does read a new description of whatever has the focus, so announcements go there.
#[derive(Default)]
struct Relay {
    heard: HashMap<NodeId, String>,
    /// The latest news, which stays for as long as the focus does.
    told: Option<(NodeId, String)>,
}

impl Relay {
    fn amend(&mut self, update: &mut TreeUpdate) {
        let live = update.nodes.iter().filter(|(_, node)| node.live().is_some());
        let mut said: Vec<_> =
            live.filter_map(|(id, node)| Some((*id, node.label()?.to_owned()))).collect();
        // egui lists its nodes in no fixed order.
        said.sort_by(|(_, a), (_, b)| a.cmp(b));
        let news = said.iter().filter(|(id, text)| self.heard.get(id) != Some(text));
        let news: Vec<&str> = news.map(|(_, text)| text.as_str()).collect();

        let focused = update.nodes.iter().find(|(id, _)| *id == update.focus);
        let focus = focused.and_then(|(_, node)| node.active_descendant()).unwrap_or(update.focus);
        self.told.take_if(|(id, _)| *id != focus);
        if !news.is_empty() {
            self.told = Some((focus, news.join(". ")));
        }
        self.heard = said.into_iter().collect();
        if let Some((_, text)) = &self.told
            && let Some((_, node)) = update.nodes.iter_mut().find(|(id, _)| *id == focus)
        {
            node.set_description(text.as_str());
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::accesskit::{Live, Node, Role, TreeId};

    use super::*;

    #[test]
    fn news_describes_the_focused_point_until_the_cursor_moves_on() {
        let mut relay = Relay::default();
        let mut descriptions = |cursor: u64, status: &str| {
            let [mut board, a1, b1, mut live] =
                [Role::Grid, Role::GridCell, Role::GridCell, Role::Status].map(Node::new);
            board.set_active_descendant(NodeId(cursor));
            live.set_live(Live::Polite);
            live.set_label(status);
            let nodes = (0..).map(NodeId).zip([board, a1, b1, live]).collect();
            let mut update =
                TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: NodeId(0) };
            relay.amend(&mut update);
            [1, 2].map(|cell| update.nodes[cell].1.description().unwrap_or_default().to_owned())
        };
        assert_eq!(descriptions(1, "Black h8"), ["Black h8", ""]);
        assert_eq!(descriptions(1, "Black h8"), ["Black h8", ""]);
        assert_eq!(descriptions(2, "Black h8"), ["", ""]);
        assert_eq!(descriptions(2, "White i9"), ["", "White i9"]);
    }
}
