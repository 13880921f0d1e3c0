//! How many more shots of each kind a scene owes, or may still use.

use compact_str::CompactString;

use crate::cinematographer::Setup;
use crate::story::{Pair, Stage, Subject};
use crate::style::State;
use crate::time::{Time, secs};
use crate::wire::{self, Framing};

pub struct Quota {
    framing: Framing,
    subject: CompactString,
    pub owed: u32,
    pub allowed: Option<u32>,
    /// The deadline for what is owed, until it has been met or reported as missed.
    pub by: Time,
    /// When the wait for the next owed shot began.
    pub waiting_since: Time,
    reported: bool,
}

/// The shots that a quota counts, with its subject looked up.
#[derive(Clone, Copy)]
pub struct Filter {
    framing: Framing,
    pub subject: Option<Subject>,
}

impl Filter {
    fn admits(&self, framing: Framing, subject: Option<Subject>) -> bool {
        self.framing.admits(framing) && (self.subject.is_none() || self.subject == subject)
    }

    pub fn wants_any_prop(&self) -> bool {
        self.framing == Framing::Symbolic && self.subject.is_none()
    }

    /// A bit for each of a pair's shots that it counts.
    pub fn states(&self, pair: &Pair) -> u32 {
        let counted = State::all().filter(|state| self.admits(state.framing(), state.subject(pair)));
        counted.fold(0, |bits, state| bits | 1 << state.0)
    }
}

impl Quota {
    /// `None` while its subject is unknown.
    pub fn filter(&self, stage: &Stage) -> Option<Filter> {
        let subject = match self.framing {
            _ if self.subject.is_empty() => None,
            Framing::Symbolic => Some(Subject::Prop(stage.props.find(&self.subject)?)),
            _ => Some(stage.find(&self.subject)?),
        };
        Some(Filter { framing: self.framing, subject })
    }

    fn counts(&self, stage: &Stage, setup: Setup) -> bool {
        self.filter(stage).is_some_and(|filter| filter.admits(setup.framing, setup.subject))
    }
}

#[derive(Default)]
pub struct Quotas(pub Vec<Quota>);

impl Quotas {
    pub fn replace(&mut self, quotas: &[wire::Quota], now: Time) {
        let quota = |quota: &wire::Quota| Quota {
            framing: quota.framing(),
            subject: quota.subject.as_str().into(),
            owed: quota.at_least,
            allowed: quota.at_most,
            by: quota.by.map_or(Time::NEVER, secs),
            waiting_since: now,
            reported: false,
        };
        self.0 = quotas.iter().map(quota).collect();
    }

    /// Whether this shot would be one too many.
    pub fn forbid(&self, stage: &Stage, setup: Setup) -> bool {
        self.0.iter().any(|quota| quota.allowed == Some(0) && quota.counts(stage, setup))
    }

    /// Counts a shot, and returns whether any quota took note and whether one was owed it.
    pub fn count(&mut self, stage: &Stage, setup: Setup, now: Time) -> (bool, bool) {
        let (mut counted, mut was_owed) = (false, false);
        for quota in self.0.iter_mut().filter(|quota| quota.counts(stage, setup)) {
            (counted, was_owed) = (true, was_owed || quota.owed > 0);
            quota.owed = quota.owed.saturating_sub(1);
            quota.allowed = quota.allowed.map(|allowed| allowed.saturating_sub(1));
            quota.waiting_since = now;
        }
        (counted, was_owed)
    }

    /// Whether a deadline up to `through` has newly gone by unmet. What is owed is then made up when it can be.
    pub fn newly_missed(&mut self, through: Time) -> bool {
        let missed = self.0.iter_mut().filter(|quota| quota.owed > 0 && quota.by <= through && !quota.reported);
        missed.map(|quota| (quota.by, quota.reported) = (Time::NEVER, true)).count() > 0
    }
}
