//! The batch that an owner is filling, and the way back from the journal to a running scene.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{anyhow, ensure};
use prost::Message;

use super::record::{Batch, Dossier, Entry, Standing, Step};
use crate::daemon::narrator::Narrator;
use crate::daemon::slot::Slot;
use crate::director::checkpoint::{Checkpoint, Edit, Paperwork};
use crate::director::{Director, Studio};
use crate::time::Time;
use crate::wire::{Command, Event};

/// A scene gets a new checkpoint once its events since the last outweigh it, and come to this many bytes.
const LEAST_BETWEEN_CHECKPOINTS: usize = 2048;

/// What a durable scene has beyond any other.
#[derive(Default)]
pub struct Papers {
    pub paperwork: Paperwork,
    journalled: bool,
    winding_up: bool,
    checkpoint_bytes: usize,
    bytes_since: usize,
}

#[derive(Default)]
pub struct Draft {
    pub batch: Batch,
    /// About how large it is.
    pub bytes: usize,
    /// Whether anyone is waiting for something in it.
    pub urgent: bool,
    /// The event that has just been accepted, and its id.
    pub accepted: Option<(Step, String)>,
}

impl Draft {
    pub fn step(event: &Event, wall: Time) -> (Step, String) {
        (Step { wall: wall.0, event: event.encode_to_vec() }, event.id.clone())
    }

    /// Writes down a call to a director, unless nothing came of it.
    pub fn write(&mut self, name: &str, slot: &mut Slot, commands: &[Command], wall: Time) {
        let (step, id) = self.accepted.take().unzip();
        let (director, papers) = (&slot.director, slot.papers.get_or_insert_default());
        // No event tells of this, so only a checkpoint can.
        let given_up = director.is_winding_up() && !papers.winding_up;
        papers.winding_up = director.is_winding_up();
        if step.is_none() && commands.is_empty() && !given_up {
            return;
        }
        let event_bytes = step.as_ref().map_or(0, Step::encoded_len);
        papers.bytes_since += event_bytes;
        let mut checkpoint = Vec::new();
        // Two events are never left to be replayed. Another daemon might refuse an opening, for want of its style; and
        // one whose decisions were cut short might be taken further than it was.
        let edit = director.edit();
        let replayable = slot.was_open && edit.as_ref().is_some_and(|edit| step.is_none() || !edit.behind);
        if given_up || !replayable || papers.bytes_since > papers.checkpoint_bytes.max(LEAST_BETWEEN_CHECKPOINTS) {
            let script = slot.narrator.script();
            checkpoint = Checkpoint { script, ..director.checkpoint(&mut papers.paperwork, wall) }.encode_to_vec();
            (papers.checkpoint_bytes, papers.bytes_since) = (checkpoint.len(), 0);
        }
        if !director.is_open() {
            papers.paperwork = Paperwork::default();
        }
        let (style, actors, seq) = director.outline().unwrap_or_default();
        let standing = Standing {
            edit: edit.map(|edit| edit.encode_to_vec()).unwrap_or_default(),
            active: if step.is_some() || !director.is_open() { wall.0 } else { slot.active.0 },
            style: style.to_owned(),
            actors: actors as u32,
            seq,
        };
        self.bytes += event_bytes + checkpoint.len() + 128 * (1 + commands.len());
        self.urgent |= !commands.is_empty();
        self.batch.entries.push(Entry {
            scene: name.to_owned(),
            first: !std::mem::replace(&mut papers.journalled, true),
            step,
            id: id.unwrap_or_default(),
            commands: commands.iter().map(Message::encode_to_vec).collect(),
            standing: Some(standing),
            checkpoint,
            ..Entry::default()
        });
    }

    pub fn forget(&mut self, name: &str, failed: bool) {
        self.batch.entries.push(Entry { scene: name.to_owned(), lapsed: !failed, failed, ..Entry::default() });
    }
}

/// A scene as the journal leaves it: its checkpoint, then its events since, then the edit that was really sent.
pub fn revive(name: &str, dossier: &Dossier, studio: &Arc<Studio>) -> anyhow::Result<Slot> {
    surviving(|| {
        let mut saved = Checkpoint::decode(&dossier.checkpoint[..])?;
        let (script, obstacles) = (std::mem::take(&mut saved.script), saved.open.as_ref().map(|o| o.obstacles.clone()));
        let (director, paperwork) = Director::restore(name, studio, saved)?;
        let mut slot = Slot::new(director, Time(dossier.standing.active));
        slot.narrator = Narrator::resuming(obstacles.unwrap_or_default(), script);
        let bytes_since = dossier.steps.iter().map(Step::encoded_len).sum();
        let checkpoint_bytes = dossier.checkpoint.len();
        let winding_up = slot.director.is_winding_up();
        slot.papers = Some(Box::new(Papers { paperwork, journalled: true, winding_up, checkpoint_bytes, bytes_since }));
        dossier.steps.iter().try_for_each(|step| replay(&mut slot, step).map(drop))?;
        resume(&mut slot, &dossier.standing)?;
        ensure!(slot.director.is_open() != dossier.standing.edit.is_empty(), "its events did not replay");
        dossier.ids.iter().for_each(|id| slot.director.remember(id));
        Ok(slot)
    })
}

/// Pushes an event a second time, and returns it as it was heard. The commands were sent the first time.
pub fn replay(slot: &mut Slot, step: &Step) -> anyhow::Result<Event> {
    let (event, wall) = (Event { id: String::new(), ..Event::decode(&step.event[..])? }, Time(step.wall));
    let heard = slot.director.as_heard(&event, wall);
    if slot.director.push(event, wall, &mut Vec::new()).is_ok() {
        slot.narrator.note(&heard, &slot.director, wall);
        slot.papers.get_or_insert_default().paperwork.note(&heard, &slot.director);
    }
    Ok(heard)
}

pub fn resume(slot: &mut Slot, standing: &Standing) -> anyhow::Result<()> {
    let paperwork = &mut slot.papers.get_or_insert_default().paperwork;
    slot.director.resume(&Edit::decode(&standing.edit[..])?, paperwork, Time(standing.active));
    Ok(())
}

/// A bug in one scene's director must not take down every daemon in turn.
pub fn surviving<T>(call: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|_| Err(anyhow!("the director failed")))
}
