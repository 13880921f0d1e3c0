//! Cuts between two pairs. The prep-shot that a change of pair goes through is folded into the cut's score.

use super::{Prep, Role, SHOTS, State, Style};
use crate::story::Pair;
use crate::viterbi::{NO, Scores};
use crate::wire::{Cut, Framing};

const LEAD: Option<Role> = Some(Role::Lead);
const SUPPORT: Option<Role> = Some(Role::Support);

/// Each way that one pair can follow another: its prep-shot, and the roles that the new lead and support had before.
const KINDS: [(Option<Prep>, [Option<Role>; 2]); 14] = [
    (None, [LEAD, SUPPORT]),
    (Some(Prep::NewProp), [LEAD, SUPPORT]),
    (Some(Prep::Inverted), [SUPPORT, LEAD]),
    (Some(Prep::NewSupport), [LEAD, None]),
    (Some(Prep::NewLead), [None, SUPPORT]),
    (Some(Prep::Outranked), [None, LEAD]),
    (Some(Prep::Promoted), [SUPPORT, None]),
    (Some(Prep::NewPair), [None, None]),
    (Some(Prep::TwoActors), [LEAD, None]),
    (Some(Prep::TwoActors), [None, LEAD]),
    (Some(Prep::TwoActors), [None, None]),
    (Some(Prep::OneActor), [LEAD, None]),
    (Some(Prep::OneActor), [SUPPORT, None]),
    (Some(Prep::OneActor), [None, None]),
];

/// How one pair follows another: the meta-event between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(pub usize);

impl Link {
    /// The pair has not changed.
    pub const SAME: Self = Self(0);

    /// All fourteen.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KINDS.len()).map(Self)
    }

    /// The link from one pair to the next.
    #[inline(always)]
    pub fn between(from: &Pair, to: &Pair) -> Self {
        if (from.lead, from.support) == (to.lead, to.support) {
            return Self(usize::from(to.prop.is_some() && to.prop != from.prop));
        }
        let was = |role: Role| role.of(to).and_then(|actor| Role::played_by(actor, from));
        let kinds = match (from.support, to.support) {
            (Some(_), Some(_)) => 2..8,
            (None, Some(_)) => 8..11,
            (_, None) => 11..14,
        };
        let before = [was(Role::Lead), was(Role::Support)];
        Self(kinds.clone().find(|&kind| KINDS[kind].1 == before).unwrap_or(kinds.end - 1))
    }

    /// The prep-shot that it goes through.
    pub fn prep(self) -> Option<Prep> {
        KINDS[self.0].0
    }

    /// The chance of each shot after `from`, by the style's counts alone.
    pub fn chances(self, style: &Style, from: State) -> [f64; SHOTS] {
        let row = self.prep().map_or(from.0, Prep::index);
        std::array::from_fn(|to| style.cuts.chance(row, to, 0..SHOTS))
    }

    /// Whether the two shots feature the same person or prop, or are both overall.
    fn same_subject(self, from: State, to: State) -> bool {
        match to.role() {
            Some(role) => from.role().is_some() && KINDS[self.0].1[role as usize] == from.role(),
            None => from == to && !(to == State::SYMBOLIC && self.prep() == Some(Prep::NewProp)),
        }
    }

    /// Whether the cut would look like a glitch: the same subject, or the same two, at about the same size.
    fn jumps(self, from: State, to: State) -> bool {
        let size = |state: State| match state.framing() {
            Framing::CloseTwo => Framing::Medium,
            framing => framing.without_shoulder(),
        };
        let same_two = KINDS[self.0].1.iter().all(Option::is_some);
        let side_on = matches!(to.framing(), Framing::MediumTwo | Framing::FullTwo);
        size(from) == size(to) && (self.same_subject(from, to) || (same_two && side_on))
    }
}

/// Which cuts are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// None that jumps, or that the style or the scene forbids.
    Strict,
    /// Any that changes the shot.
    Lenient,
}

/// The score of every cut, with the hard rules as a mask over the learned scores.
#[derive(Clone)]
pub struct Links(Vec<[Scores; SHOTS]>);

impl Links {
    pub(super) fn new(style: &Style) -> Self {
        let lenient: Vec<_> = Link::all().map(|link| Self::learned(style, link)).collect();
        let mut links = Self([lenient.clone(), lenient].concat());
        links.forbid(|link, from, to| {
            link.jumps(from, to) || style.forbid.iter().any(|(a, b)| a.has(from.0) && b.has(to.0))
        });
        links
    }

    fn learned(style: &Style, link: Link) -> [Scores; SHOTS] {
        std::array::from_fn(|from| {
            let (from, chances) = (State(from), link.chances(style, State(from)));
            let into_prep = link.prep().map_or(0.0, |prep| Self::leaning(style, from, prep));
            Scores::from_fn(|to| match State(to) {
                _ if to >= SHOTS => NO,
                to if to.framing() == from.framing() && link.same_subject(from, to) => NO,
                _ => into_prep + chances[to].ln() as f32,
            })
        })
    }

    /// How much likelier than other shots this one is to lead into a prep-shot. The meta-event itself is given, so
    /// its own rarity must not count against the paths that happen to cut across it.
    pub(super) fn leaning(style: &Style, from: State, prep: Prep) -> f32 {
        const DOUBT: f64 = 5.0;
        let (seen, total) = (|s: State| style.cuts[s.0][prep.index()], |s: State| style.cuts[s.0].iter().sum::<f64>());
        let usual = State::all().map(seen).sum::<f64>() / State::all().map(total).sum::<f64>().max(1.0);
        ((seen(from) + DOUBT) / (usual * total(from) + DOUBT)).ln() as f32
    }

    /// These links, with a scene's own cuts ruled out as well.
    pub fn forbidding(&self, cuts: &[Cut]) -> Self {
        let mut links = self.clone();
        links.forbid(|_, from, to| cuts.iter().any(|c| c.from().admits(from.framing()) && c.to().admits(to.framing())));
        links
    }

    fn forbid(&mut self, forbidden: impl Fn(Link, State, State) -> bool) {
        for (link, table) in Link::all().zip(&mut self.0) {
            for from in State::all() {
                State::all().filter(|&to| forbidden(link, from, to)).for_each(|to| table[from.0][to.0] = NO);
            }
        }
    }

    /// A row for each shot that can be cut from.
    #[inline(always)]
    pub fn table(&self, rules: Rules, link: Link) -> &[Scores; SHOTS] {
        &self.0[rules as usize * KINDS.len() + link.0]
    }
}
