//! What is planned: the stretch that is decoded, and the cuts that come of it.

use std::collections::VecDeque;

use crate::cinematographer::Setup;
use crate::story::Pair;
use crate::style::State;
use crate::time::{Time, secs};
use crate::viterbi::Held;

/// The least and the most of a known future that one window takes in.
pub const REACH: (Time, Time) = (secs(60.0), secs(1800.0));

/// The stretch to score, and what is known of it.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: Time,
    pub end: Time,
    /// Lines are known up to here.
    pub horizon: Time,
    pub held: Option<Held>,
}

/// A cut that is planned, or has been made.
#[derive(Clone, Copy)]
pub struct Cut {
    pub at: Time,
    pub pair: Pair,
    pub state: State,
}

impl Cut {
    pub fn setup(&self) -> Setup {
        setup_of(self.state, &self.pair)
    }
}

pub fn setup_of(state: State, pair: &Pair) -> Setup {
    let other = state.role().and_then(|role| role.other().of(pair));
    Setup { framing: state.framing(), subject: state.subject(pair), other }
}

/// The cuts that will be made if no event comes.
pub struct Plan {
    pub cuts: VecDeque<Cut>,
    /// When it must be made again.
    pub expires: Time,
    /// The end of its window: later events cannot change it.
    pub reaches: Time,
    /// The time that it starts from.
    pub made: Time,
    /// How many plans in a row have been made for the same time.
    pub attempts: u8,
    /// Whether a shot that counts towards a quota calls for a new plan.
    pub provisional: bool,
    /// Whether its first cut goes on air however it looks.
    pub last_resort: bool,
}

impl Plan {
    pub fn due(at: Time) -> Self {
        let (reaches, made) = (Time::NEVER, Time::LONG_AGO);
        Self { cuts: VecDeque::new(), expires: at, reaches, made, attempts: 0, provisional: false, last_resort: false }
    }
}
