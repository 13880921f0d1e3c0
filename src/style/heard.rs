//! What a beat is to the paper's model: its observation.

use super::{Audiences, Role, Speaker, Speakers, State, Style, Values, Vocabulary};
use crate::story::{Audience, Line, Pair, Value};

/// The observation of a beat, as one pair sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    /// One of the two speaks.
    One(Role, Value, Audience),
    /// They talk over each other.
    Both,
    /// Only someone else speaks.
    Outsider,
    /// Nobody speaks.
    Nobody,
}

impl Heard {
    const COUNT: usize = 2 * 7 * 4 + 3;

    /// What a pair makes of the lines being spoken, each given as its speaker, value and audience.
    #[inline(always)]
    pub fn by<'a>(pair: &Pair, lines: impl Iterator<Item = &'a Line>) -> Self {
        lines
            .fold(Self::Nobody, |heard, line| heard.and(Role::played_by(line.speaker, pair), line.value, line.audience))
    }

    /// This, with one more person speaking.
    #[inline(always)]
    pub fn and(self, role: Option<Role>, value: Value, audience: Audience) -> Self {
        match (self, role) {
            (Self::Nobody, None) => Self::Outsider,
            (Self::Nobody | Self::Outsider, Some(role)) => Self::One(role, value, audience),
            (_, Some(_)) => Self::Both,
            (_, None) => self,
        }
    }

    /// Every observation, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let audiences = [Audience::Partner, Audience::All, Audience::Newcomer, Audience::Unknown];
        let said =
            move |role| Value::ALL.into_iter().flat_map(move |value| audiences.map(|to| Self::One(role, value, to)));
        Role::BOTH.into_iter().flat_map(said).chain([Self::Both, Self::Outsider, Self::Nobody])
    }

    /// Its number.
    #[inline(always)]
    pub fn index(self) -> usize {
        match self {
            Self::One(role, value, audience) => (role as usize * 7 + value as usize) * 4 + audience as usize,
            Self::Both => Self::COUNT - 3,
            Self::Outsider => Self::COUNT - 2,
            Self::Nobody => Self::COUNT - 1,
        }
    }

    /// The chance of a second of this during a shot, with who speaks weighed by `speakers`.
    /// What the line leaves unknown favours no shot.
    pub fn chance(self, style: &Style, state: State, speakers: f64) -> f64 {
        let speaker = |speaker: usize| style.speakers.chance(state.0, speaker, 0..Speakers::LEN).powf(speakers);
        match self {
            Self::One(role, value, audience) => {
                let of_role = role as usize * Values::EACH..(role as usize + 1) * Values::EACH;
                let value = Values::index(role, value).map(|column| style.values.chance(state.0, column, of_role));
                let audience = (audience != Audience::Unknown)
                    .then(|| style.audiences.chance(state.0, audience as usize, 0..Audiences::LEN));
                speaker(role as usize) * value.unwrap_or(1.0) * audience.unwrap_or(1.0)
            }
            Self::Both => (speaker(Speaker::Lead as usize) * speaker(Speaker::Support as usize)).sqrt(),
            Self::Outsider => speaker(Speaker::Outsider as usize),
            Self::Nobody => speaker(Speaker::Nobody as usize),
        }
    }

    /// Whether someone speaks and this shot shows no speaker.
    pub fn unseen_in(self, state: State) -> bool {
        match self {
            _ if state == State::OVERALL => false,
            Self::One(role, ..) => state.role() != Some(role) && !state.framing().is_two(),
            Self::Outsider => true,
            Self::Both | Self::Nobody => false,
        }
    }
}
