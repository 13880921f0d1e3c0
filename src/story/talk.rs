//! Lines and actions on the scene's clock.

use std::collections::VecDeque;

use serde::Deserialize;
use smallvec::SmallVec;

use super::remarks::Remarks;
use super::{ActorId, Cause, PropId, Refused};
use crate::time::{Time, secs};

/// What a line does for the story: the paper's communicative value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    /// Tells what is or was.
    Narration,
    /// Asks.
    Question,
    /// Judges the world.
    MoralGeneral,
    /// Judges the speaker or the listener.
    MoralPersonal,
    /// Tells someone what to do.
    MoralOrder,
    /// Points at a thing that means more than itself.
    Symbolic,
    /// None of these, or not known.
    #[default]
    Neutral,
}

impl Value {
    /// All seven, neutral last.
    pub const ALL: [Self; 7] = [
        Self::Narration,
        Self::Question,
        Self::MoralGeneral,
        Self::MoralPersonal,
        Self::MoralOrder,
        Self::Symbolic,
        Self::Neutral,
    ];

    /// The word used in events and styles.
    pub const fn word(self) -> &'static str {
        ["narration", "question", "moral_general", "moral_personal", "moral_order", "symbolic", "neutral"]
            [self as usize]
    }

    /// The value that a line states, if it states one, in any letter case and with spaces or hyphens.
    pub fn stated(text: &str) -> Result<Option<Self>, Refused> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let typed = text.bytes().map(|byte| if matches!(byte, b' ' | b'-') { b'_' } else { byte.to_ascii_lowercase() });
        Self::ALL.into_iter().find(|value| value.word().bytes().eq(typed.clone())).map(Some).ok_or_else(|| {
            let (shown, known): (String, _) = (text.chars().take(40).collect(), Self::ALL.map(Self::word).join(", "));
            Cause::Invalid.because(format!("unknown value {shown:?}; expected one of {known}"))
        })
    }
}

/// Whom a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// One person who has already taken part.
    Partner,
    /// Several people.
    All,
    /// One person who has not yet taken part.
    Newcomer,
    /// The sender did not say.
    Unknown,
}

/// What a shot can be of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A person.
    Actor(ActorId),
    /// A thing.
    Prop(PropId),
}

impl Subject {
    /// The person, if it is one.
    pub fn actor(self) -> Option<ActorId> {
        if let Self::Actor(actor) = self { Some(actor) } else { None }
    }

    /// The thing, if it is one.
    pub fn prop(self) -> Option<PropId> {
        if let Self::Prop(prop) = self { Some(prop) } else { None }
    }
}

/// One person's hold on the floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    /// When they took it.
    pub began: Time,
    /// When their latest line ends.
    pub ends: Time,
    /// How many quick turns in a row came just before.
    pub rally: u32,
}

impl Turn {
    /// A turn shorter than this is a quick one.
    pub const QUICK: Time = secs(3.0);

    /// The one after this, if it begins at a time.
    pub fn next(self, began: Time) -> Self {
        let quick = self.ends.min(began) - self.began < Self::QUICK;
        Self { began, ends: began, rally: if quick { self.rally.wrapping_add(1) } else { 0 } }
    }
}

/// A stretch of speech with one value, or an action.
#[derive(Clone, Debug)]
pub struct Line {
    /// When it begins.
    pub start: Time,
    /// When it ends, or is given up on if it waits for a `silence`.
    pub end: Time,
    /// How far the scene must be known for it to count. Later than `start` for a noise that may yet be a cough.
    pub believed: Time,
    /// Who speaks or acts.
    pub speaker: ActorId,
    /// The other side of the exchange, stated or guessed.
    pub partner: Option<ActorId>,
    /// Everyone who was stated to be addressed.
    pub addressees: SmallVec<[ActorId; 4]>,
    /// What kind of addressee it has.
    pub audience: Audience,
    /// What it does for the story.
    pub value: Value,
    /// False for an action.
    pub spoken: bool,
    /// Whether the end is a guess, which a `silence` or the speaker's next line corrects.
    pub open: bool,
    /// Whether someone else spoke last.
    pub takes_turn: bool,
    /// The turn that it is part of.
    pub turn: Turn,
    /// What it calls for a shot of, and how loudly.
    pub spotlight: Option<(Subject, f32)>,
}

/// Lines in order of their start.
#[derive(Default)]
pub struct Talk {
    pub(super) lines: VecDeque<Line>,
    /// The last two people to speak, latest first.
    pub(super) floor: [Option<ActorId>; 2],
    /// The latest one's turn.
    pub(super) turn: Turn,
    /// Kept apart from `lines`, so that a guess does not depend on how much has been forgotten.
    pub(super) remarks: Remarks,
    /// From the timing of the first line, so that scenes with one seed do not all run through the same framings.
    pub fingerprint: u64,
}

impl Talk {
    /// The lines that begin before a time.
    #[inline]
    pub fn before(&self, time: Time) -> impl DoubleEndedIterator<Item = &Line> {
        let all = self.lines.back().is_none_or(|line| line.start < time);
        self.lines.range(..if all { self.lines.len() } else { self.lines.partition_point(|line| line.start < time) })
    }

    /// How many lines are held.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// When the last line of known length ends.
    pub fn end(&self) -> Option<Time> {
        self.lines.iter().map(|line| if line.believed > line.start { line.believed } else { line.end }).max()
    }

    pub(super) fn add(&mut self, line: Line) {
        if self.fingerprint == 0 {
            let [start, end] = [line.start, line.end].map(|time| (time.0 + 5_000) as u64 / 10_000);
            self.fingerprint = (start << 40) ^ (end << 20) ^ 1;
        }
        match self.lines.back() {
            Some(last) if last.start > line.start => {
                self.lines.insert(self.lines.partition_point(|other| other.start <= line.start), line);
            }
            _ => self.lines.push_back(line),
        }
    }

    /// Drops the lines that ended before a time.
    pub fn forget(&mut self, before: Time) {
        // Long lines move up past the dead ones, so that only the front of the queue is touched.
        let old = self.lines.iter().take_while(|line| line.start < before).count();
        let mut dead = old;
        for index in (0..old).rev() {
            if self.lines[index].end >= before {
                dead -= 1;
                self.lines.swap(index, dead);
            }
        }
        for _ in 0..dead {
            self.lines.pop_front();
        }
    }
}
