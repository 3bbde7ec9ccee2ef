//! A club's finished game is its record of a result. Its players may study it, with variations, marks
//! and comments, but only an organiser changes what was played.

use super::{Contest, Context};
use crate::base::NodeId;
use crate::log::{Amendment, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::tree::Tree;

/// The way from the start to a game's last position.
#[derive(Clone, Copy)]
pub(crate) struct PlayedLine<'a> {
    tree: &'a Tree,
    end: NodeId,
}

impl Contest {
    /// Nothing, for someone who may change it.
    pub(crate) fn fixed_line<'a>(&self, context: Context<'a>) -> Option<PlayedLine<'a>> {
        if !self.is_reserved || self.is_arbiter(context) {
            return None;
        }
        Some(PlayedLine {
            tree: &context.stones.tree,
            end: self.ending.as_ref()?.node,
        })
    }
}

impl PlayedLine<'_> {
    pub(crate) fn has(self, node: NodeId) -> bool {
        self.tree.leads_to(node, self.end)
    }

    /// Whether the game would no longer be the main line if the line through this node were.
    pub(crate) fn is_left_by(self, node: NodeId) -> bool {
        !self.has(node) && !self.tree.leads_to(self.end, node)
    }

    pub(crate) fn check_is_kept_by(self, events: &[StonesEvent]) -> Result<(), Refusal> {
        if events.iter().any(|event| self.is_changed_by(event)) {
            return Err(Code::Forbidden.because(message!("club-game-stays-as-played")));
        }
        Ok(())
    }

    fn is_changed_by(self, event: &StonesEvent) -> bool {
        match *event {
            StonesEvent::Amended { node, ref to, .. } => match to {
                Amendment::Fact(..) | Amendment::Nigiri(..) => true,
                Amendment::Stone(..) | Amendment::ToPlay(_) => self.has(node),
                Amendment::Mark(..) | Amendment::Arrow(..) | Amendment::Comment(_) => false,
            },
            StonesEvent::Removed(node)
            | StonesEvent::Retracted(node)
            | StonesEvent::TakenBack(node)
            | StonesEvent::Superseded(node) => self.has(node),
            StonesEvent::Promoted(node) => self.is_left_by(node),
            _ => false,
        }
    }
}
