//! What the segment decoder is asked, and what it answers.

use super::{Counter, Row};
use crate::time::Time;

/// How many states a family has.
pub const STATES: usize = 24;

/// How many ways there can be for one family to lead to another.
pub const LINKS: usize = 16;

/// A score for each state of one family.
pub type Scores = Row<STATES>;

/// The scores of one window. Beat `b` runs from `edges()[b]` to `edges()[b + 1]`.
///
/// A segment takes its *family* from the beat it starts on and keeps it to its end. Families let the same few lanes
/// mean different things as the window goes on, while a segment's meaning never changes under it.
pub trait Lattice {
    /// One more time than there are beats, in order. Two may be equal, to offer two families at one time; the last
    /// is later than all the others.
    fn edges(&self) -> &[Time];
    /// The family of a segment that starts on this beat.
    fn family(&self, beat: usize) -> usize;
    /// Starting a segment on this beat.
    fn entry(&self, beat: usize) -> Scores;
    /// Spending this beat in a segment of this family.
    fn emission(&self, beat: usize, family: usize) -> Scores;
    /// Which way one family leads to another, below [`LINKS`].
    fn link(&self, from: usize, to: usize) -> usize;
    /// Going from one segment to the next by a link: a row for each state of the first.
    fn moves(&self, link: usize) -> &[Scores];
    /// Going into the window's first new segment, from the held one or from nothing.
    fn first_move(&self, to: usize) -> Scores;
    /// A segment's having this length.
    fn length(&self, span: Time) -> f32;
    /// The last segment's having this length when the window ends.
    fn last_length(&self, span: Time) -> f32;
    /// At least the most that either length score gains from this span, or a longer one, to any longer still.
    fn length_gain(&self, span: Time) -> f32;
    /// Being the last segment.
    fn ending(&self, family: usize) -> Scores;
    /// A bit for each state of this family that the problem's counter of this index counts.
    fn counted(&self, counter: usize, family: usize) -> u32;
}

/// A segment that was already running when the window began.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    /// Its family.
    pub family: usize,
    /// Its state.
    pub state: usize,
    /// Where its length is measured from.
    pub since: Time,
    /// The earliest it may end.
    pub earliest: Time,
    /// The latest it may end.
    pub latest: Time,
}

/// The hard constraints of one window.
#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    /// The shortest a new segment may be, unless the window ends first. More than zero.
    pub min: Time,
    /// The longest a new segment may be.
    pub max: Time,
    /// Without one, a segment starts at the first edge.
    pub held: Option<Held>,
    /// Bounds on how many new segments are of some kind.
    pub counters: &'a [Counter],
}

/// A new segment. It lasts until the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The beat it starts on.
    pub beat: usize,
    /// Its state, in that beat's family.
    pub state: usize,
}
