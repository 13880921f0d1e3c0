//! The two people, and the prop, that a shot starting now would be about.

use super::{ActorId, Audience, Cast, Line, Moment, PropId, Story, Subject};
use crate::time::Time;

/// The speech that decides who has the floor: from half a second ago to two seconds ahead.
const FLOOR: u32 = u32::MAX << 12;
/// A third party needs this many bits of it to displace a stated addressee.
const INTERRUPTION: u32 = 6;

/// The paper's X, Y and S.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    /// The more important of the two. `None` on an empty stage.
    pub lead: Option<ActorId>,
    /// The other. `None` if the lead is alone.
    pub support: Option<ActorId>,
    /// The prop in question, if there is one.
    pub prop: Option<PropId>,
}

impl Pair {
    /// Two people in their order of importance.
    #[inline]
    pub fn of(cast: &Cast, a: Option<ActorId>, b: Option<ActorId>) -> Self {
        let swap = b.is_some_and(|b| a.is_none_or(|a| cast.outranks(b, a)));
        let (lead, support) = if swap { (b, a) } else { (a, b) };
        Self { lead, support, prop: None }
    }

    /// Whether this person is one of the two.
    #[inline]
    pub fn has(&self, actor: ActorId) -> bool {
        self.lead == Some(actor) || self.support == Some(actor)
    }
}

impl Story {
    /// The pair of the last line before a time.
    pub fn last_pair(&self, time: Time) -> Option<Pair> {
        let line = self.talk.before(time).rfind(|line| line.believed <= time)?;
        Some(Pair::of(&self.stage.cast, Some(line.speaker), line.partner))
    }

    /// Whether the exchange is plainly between two: there is nobody else, or a line says whom it is for.
    #[inline(always)]
    pub fn is_duet(&self, moment: &Moment) -> bool {
        moment.voices.iter().any(|voice| matches!(voice.line.audience, Audience::Partner | Audience::Newcomer))
            || self.stage.cast.present_at(moment.time).nth(2).is_none()
    }

    /// The pair at a moment: whoever has the floor, and whom they are talking with. In a silence it stays `before`.
    #[inline(always)]
    pub fn pair_at(&self, moment: &Moment, before: Pair) -> Pair {
        let (cast, time) = (&self.stage.cast, moment.time);
        let mut loudest: [(u32, Option<&Line>); 2] = [(0, None); 2];
        for voice in moment.voices.iter().filter(|voice| cast[voice.actor()].present_at(time)) {
            let entry = ((voice.speech & FLOOR).count_ones(), Some(voice.line));
            if entry.0 > loudest[0].0 {
                loudest = [entry, loudest[0]];
            } else if entry.0 > loudest[1].0 {
                loudest[1] = entry;
            }
        }
        let [(_, main), (second_bits, second)] = loudest;
        let (main_speaker, second) = (main.map(|line| line.speaker), second.map(|line| line.speaker));
        let partner = main.and_then(|line| line.partner);
        let addressed = main.is_some_and(|line| line.audience != Audience::Unknown) && second_bits < INTERRUPTION;
        let (action, target) = match moment.spotlight.filter(|line| !line.spoken) {
            Some(action) => (Some(action.speaker), action.partner),
            None => (None, None),
        };

        let wishes =
            [action, target, main_speaker, partner.filter(|_| addressed), second, partner, before.lead, before.support];
        let (mut first, mut other) = (None, None);
        for wish in wishes {
            if wish != first && wish.is_some_and(|id| cast[id].present_at(time)) {
                if first.is_some() {
                    other = wish;
                    break;
                }
                first = wish;
            }
        }
        let first = first.or_else(|| cast.foremost(time, None));
        let other = other.or_else(|| cast.foremost(time, first));
        let prop = moment.spotlight.and_then(|line| line.spotlight).and_then(|(subject, _)| Subject::prop(subject));
        Pair { prop: prop.filter(|&prop| self.stage.props[prop].on_stage), ..Pair::of(cast, first, other) }
    }
}
