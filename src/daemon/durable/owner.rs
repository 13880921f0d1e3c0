//! The directing of a partition that this daemon owns. Nothing that it does is seen until it is in the journal.

use std::time::Instant;

use compact_str::CompactString;
use foldhash::HashSet;
use prost::Message;

use super::draft::Draft;
use super::journal::Journal;
use super::ledger::Ledger;
use super::now;
use super::reader::{Input, Share};
use super::record::{Answer, Batch, Place};
use crate::daemon::shard::Shard;
use crate::daemon::telemetry::Transport;
use crate::time::{Time, secs};

/// An event that has waited longer than this counts from when the broker stored it.
const BACKLOG: Time = secs(0.25);
/// Scenes taken up between looks at everything else.
const WOKEN_AT_ONCE: usize = 32;
/// The least that a batch carries forward, in bytes, while any scene waits for that.
const CARRIED_AT_ONCE: usize = 32 << 10;

pub struct Owner {
    pub shard: Shard,
    /// Scenes in the journal that have no director here yet. Each gets one at its next event, or soon anyway.
    dormant: HashSet<CompactString>,
    to_wake: Vec<CompactString>,
    to_carry: Vec<CompactString>,
    position: Place,
    wall: Time,
    /// Whether no event is known to be waiting, so that deadlines can fire without overtaking one.
    caught_up: bool,
}

impl Owner {
    pub fn new(mut shard: Shard, journal: &Journal) -> Self {
        shard.crew.draft = Some(Box::default());
        let (head, to_wake) = (&journal.head, Vec::from_iter(journal.ledger.older_than(u64::MAX)));
        let (dormant, to_carry) =
            (to_wake.iter().cloned().collect(), journal.ledger.older_than(head.generation).collect());
        Self { shard, dormant, to_wake, to_carry, position: head.position, wall: head.wall, caught_up: false }
    }

    pub fn draft(&mut self) -> &mut Draft {
        self.shard.crew.draft.get_or_insert_default()
    }

    /// Whether there is more to write than how far it has read.
    pub fn has_news(&mut self) -> bool {
        !self.to_carry.is_empty() || !self.draft().batch.entries.is_empty()
    }

    pub fn direct(&mut self, share: Share, ledger: &Ledger) {
        let (received, now, busy) = (Instant::now(), now(), !share.inputs.is_empty());
        let wall_of = |stamp| if now - stamp > BACKLOG { stamp } else { now };
        for (stamp, input) in share.inputs {
            self.wall = self.wall.max(wall_of(stamp));
            match input {
                Input::Delivery(delivery) => {
                    self.wake(delivery.scene(), ledger);
                    self.shard.take_delivery(&delivery, self.wall);
                }
                Input::Parcel(parcel) => {
                    let via = if parcel.by_websocket { Transport::WebSocket } else { Transport::Grpc };
                    let receipts = parcel.events.into_iter().map(|event| {
                        self.wake(&event.scene, ledger);
                        self.shard.answer(event, via, self.wall)
                    });
                    let answer = Answer { parcel: parcel.id, receipts: receipts.collect() };
                    let draft = self.draft();
                    (draft.bytes, draft.urgent) = (draft.bytes + answer.encoded_len(), true);
                    draft.batch.answers.push(answer);
                }
            }
        }
        (self.position, self.caught_up) = (share.position, share.caught_up);
        self.wall = self.wall.max(wall_of(share.stamp));
        self.shard.ring(self.wall);
        if busy {
            self.shard.crew.tally.decided_in(received.elapsed());
        }
    }

    /// When [`Self::attend`] next has something to do.
    pub fn next_chore(&self) -> Time {
        match self.shard.next_alarm() {
            _ if !self.to_wake.is_empty() => Time::ZERO,
            alarm if self.caught_up => alarm,
            _ => Time::NEVER,
        }
    }

    pub fn attend(&mut self, ledger: &Ledger) {
        for name in self.to_wake.split_off(self.to_wake.len().saturating_sub(WOKEN_AT_ONCE)) {
            self.wake(&name, ledger);
        }
        if self.caught_up {
            self.wall = self.wall.max(now());
            self.shard.ring(self.wall);
        }
    }

    fn wake(&mut self, name: &str, ledger: &Ledger) {
        match (!self.dormant.is_empty() && self.dormant.remove(name)).then(|| ledger.revive(name)).flatten() {
            Some(Ok(slot)) => self.shard.adopt(name, slot, self.wall),
            Some(Err(error)) => {
                tracing::error!(scene = name, %error, "could not take up a scene; dropping it");
                self.draft().forget(name, true);
            }
            None => {}
        }
    }

    /// The next batch, and whether it opens a generation. The journal must have every batch before it.
    pub fn seal(&mut self, journal: &Journal, released: bool) -> (Batch, bool) {
        let (Draft { mut batch, bytes, .. }, opens) = (std::mem::take(self.draft()), journal.wants_new_generation());
        if opens {
            self.to_carry = journal.ledger.older_than(u64::MAX).collect();
        }
        // In step with the new entries, so that a generation ends however busy the scenes are.
        let mut room = bytes.max(CARRIED_AT_ONCE);
        while let Some(name) = self.to_carry.pop_if(|_| room > 0) {
            let dossier = journal.ledger.copy(&name);
            room = room.saturating_sub(dossier.as_ref().map_or(0, Message::encoded_len));
            batch.dossiers.extend(dossier);
        }
        (
            Batch { position: self.position, wall: self.wall.0, carried: self.to_carry.is_empty(), released, ..batch },
            opens,
        )
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.shard.crew.tally.telemetry.scenes.decrement(self.shard.open_scenes() as f64);
    }
}
