//! An edit as a list of clips, whoever made it.

use crate::story::{ActorId, Cast};
use crate::time::{Time, secs};
use crate::wire::{Command, Framing};

/// One shot, from its cut to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    /// When it begins.
    pub start: Time,
    /// When it ends.
    pub end: Time,
    /// What it holds.
    pub framing: Framing,
    /// The person featured, if that is known.
    pub subject: Option<ActorId>,
    /// Their partner, if that is known.
    pub other: Option<ActorId>,
}

impl Clip {
    /// Its length.
    pub fn seconds(&self) -> f64 {
        (self.end - self.start).secs()
    }

    /// Whether this person can be seen to speak in it.
    pub fn shows(&self, actor: ActorId) -> bool {
        let actor = Some(actor);
        self.framing == Framing::Overall || self.subject == actor || (self.framing.is_two() && self.other == actor)
    }
}

/// Clips in order. An operator's may have gaps between them.
#[derive(Clone, Debug, Default)]
pub struct Edit(pub Vec<Clip>);

impl Edit {
    /// The edit that a director's commands make.
    pub fn of(commands: &[Command], cast: &Cast) -> Self {
        let mut edit = Self::default();
        for command in commands.iter().filter(|command| !command.is_move()) {
            let start = secs(command.at());
            edit.end_at(start);
            edit.0.extend(command.shot().map(|shot| {
                let (subject, other) = (cast.find(&shot.subject), cast.find(&shot.other));
                Clip { start, end: Time::NEVER, framing: shot.framing(), subject, other }
            }));
        }
        edit
    }

    /// Ends the last clip, if it is still running.
    pub fn end_at(&mut self, time: Time) {
        self.0.last_mut().into_iter().for_each(|last| last.end = last.end.min(time));
    }

    /// Cuts to a clip, unless that is the shot on air.
    pub fn cut_to(&mut self, clip: Clip) {
        let shot = |clip: &Clip| (clip.framing, clip.subject, clip.other.filter(|_| clip.framing.needs_other()));
        if self.0.last().is_none_or(|last| shot(last) != shot(&clip)) {
            self.end_at(clip.start);
            self.0.push(clip);
        }
    }

    /// The clip on air at a time.
    pub fn at(&self, time: Time) -> Option<&Clip> {
        self.0[..self.0.partition_point(|clip| clip.start <= time)].last().filter(|clip| time < clip.end)
    }
}
