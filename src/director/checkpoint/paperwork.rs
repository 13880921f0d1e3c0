//! The quotas, obstacles and settings that a checkpoint states as they were sent.

use crate::director::Director;
use crate::director::scene::Scene;
use crate::director::waiting::Change;
use crate::time::{Time, secs};
use crate::wire::{Event, Open, Update, event::Kind};

/// What a scene was told and keeps only in digested form. Whoever wants checkpoints keeps this beside the director.
#[derive(Default)]
pub struct Paperwork {
    pub(super) open: Open,
    /// Changes of quotas or obstacles that `open` does not show yet, in order of time.
    pub(super) updates: Vec<(Time, Update)>,
}

pub(super) fn redresses(update: &Update) -> bool {
    update.clear_quotas || update.clear_obstacles || !update.quotas.is_empty() || !update.obstacles.is_empty()
}

impl Paperwork {
    pub fn needs(event: &Event) -> bool {
        matches!(event.kind, Some(Kind::Open(_) | Kind::Update(_)))
    }

    /// Notes an event, as it was heard, that the director has accepted.
    pub fn note(&mut self, event: &Event, director: &Director) {
        match (&event.kind, &director.scene) {
            (Some(Kind::Open(open)), _) => {
                *self = Self { open: Open { cast: Vec::new(), ..(**open).clone() }, updates: Vec::new() };
            }
            (Some(Kind::Update(update)), Some(scene)) if redresses(update) => {
                let at = secs(event.at()).max(scene.decided);
                self.updates.insert(self.updates.partition_point(|&(other, _)| other <= at), (at, (**update).clone()));
                self.settle(scene);
            }
            _ => {}
        }
    }

    /// Writes into `open` the updates that no longer wait for their time.
    pub(super) fn settle(&mut self, scene: &Scene) {
        let changes = scene.changes.through(Time::NEVER).take_while(|_| !self.updates.is_empty());
        let waiting = changes.filter(|(_, change)| matches!(change, Change::Update(u) if redresses(u))).count();
        for (_, update) in self.updates.drain(..self.updates.len().saturating_sub(waiting)) {
            if update.clear_quotas || !update.quotas.is_empty() {
                self.open.quotas = update.quotas;
            }
            if update.clear_obstacles || !update.obstacles.is_empty() {
                self.open.obstacles = update.obstacles;
            }
        }
    }
}
