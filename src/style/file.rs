//! A style as it is stored. `docs/styles.md` explains each part to designers.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::numbers::{Bias, hundredths};
use super::weights::Selector;
use super::{Audiences, Counts, Lengths, Rates, Speakers, States, Values, Weights, cues};
use crate::wire::Framing;

/// A way of editing.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// The version of this layout.
    pub format: u32,
    /// A description, and credit for what it was learned from.
    #[serde(default)]
    pub about: String,
    /// Cuts that are ruled out, as pairs of from and to.
    #[serde(default)]
    pub forbid: Vec<(Selector<States>, Selector<States>)>,
    /// The limits on shot length, for scenes that state none.
    pub shots: Shots,
    /// How much each kind of score counts.
    #[serde(default)]
    pub balance: Balance,
    /// How cameras move of their own accord.
    #[serde(default)]
    pub moves: Moves,
    /// The lens that each framing would like.
    #[serde(default, serialize_with = "in_words")]
    pub lenses: BTreeMap<Framing, Lens>,
    /// How long shots last.
    pub lengths: Lengths,
    /// Corrections that make the best edit a typical one.
    #[serde(default)]
    pub tuning: Tuning,
    /// Which state follows which.
    pub cuts: Weights<States>,
    /// Who speaks during each shot.
    pub speakers: Weights<Speakers>,
    /// Whom they address.
    #[serde(default)]
    pub audiences: Weights<Audiences>,
    /// What their lines do.
    #[serde(default)]
    pub values: Weights<Values>,
    /// Who is shown and where cuts fall, for each of [`cues::FORESIGHTS`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub cues: [Cues; 3],
    /// What the edits that it was learned from were like.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Source,
}

/// Limits on shot length, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "UncheckedShots")]
pub struct Shots {
    /// The shortest.
    pub min: f64,
    /// The longest.
    pub max: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedShots {
    min: f64,
    max: f64,
}

impl TryFrom<UncheckedShots> for Shots {
    type Error = crate::story::Refused;

    fn try_from(UncheckedShots { min, max }: UncheckedShots) -> Result<Self, Self::Error> {
        crate::story::check::shot_lengths(Some(min), Some(max)).map(|()| Self { min, max })
    }
}

/// The weight of each kind of score, against 1 for the tables of cuts, audiences and values.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Balance {
    /// The table of who speaks during each shot. `attention` says the same with more detail, so one of the two will do.
    #[serde(deserialize_with = "hundredths::<0, 10_000, _>")]
    pub speakers: f64,
    /// Showing whom the source's editors would.
    #[serde(deserialize_with = "hundredths::<0, 10_000, _>")]
    pub attention: f64,
    /// How many times more `attention` counts with no lookahead, when a cut cannot be timed to what is coming.
    #[serde(deserialize_with = "hundredths::<100, 10_000, _>")]
    pub live_focus: f64,
    /// Cutting to whom they would.
    #[serde(deserialize_with = "hundredths::<0, 10_000, _>")]
    pub arrival: f64,
    /// Cutting where they would.
    #[serde(deserialize_with = "hundredths::<0, 10_000, _>")]
    pub timing: f64,
    /// Keeping to usual lengths.
    #[serde(deserialize_with = "hundredths::<0, 10_000, _>")]
    pub rhythm: f64,
    /// Seeded chance in the choice of framing. At 1, framings are drawn in proportion; at 0 the likeliest always wins.
    #[serde(deserialize_with = "hundredths::<0, 1_000, _>")]
    pub variety: f64,
    /// The share of the source's time on listeners that `learn` aims for.
    #[serde(deserialize_with = "hundredths::<0, 200, _>")]
    pub reactions: f64,
}

impl Default for Balance {
    fn default() -> Self {
        Self {
            speakers: 1.0,
            attention: 0.0,
            arrival: 0.0,
            live_focus: 1.0,
            timing: 0.0,
            rhythm: 1.0,
            variety: 0.7,
            reactions: 1.0,
        }
    }
}

/// Movement that the actors do not cause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Moves {
    /// The share of its distance by which a camera closes in each second.
    #[serde(deserialize_with = "hundredths::<0, 20, _>")]
    pub push_in: f64,
    /// Degrees a second by which it arcs away from the line of action.
    #[serde(deserialize_with = "hundredths::<0, 1_000, _>")]
    pub drift: f64,
}

/// A lens on a sensor whose longer side is 36 mm. A tight spot may call for a wider one.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Lens {
    /// The focal length.
    #[serde(deserialize_with = "hundredths::<1_200, 20_000, _>")]
    pub millimetres: f64,
    /// The aperture.
    #[serde(deserialize_with = "hundredths::<70, 3_200, _>")]
    pub f_stop: f64,
}

/// Scores that `learn` sets by directing a rehearsal and comparing it with the source.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// For each cut: with no lookahead, with 2 s, and with the whole scene.
    pub pace: [Bias; 3],
    /// For each second of speech in which no speaker is seen, at the same three lookaheads.
    pub listener: [Bias; 3],
    /// For a shot of each of [`Tuning::LENGTHS`].
    pub lengths: [Bias; 8],
    /// For each use of a framing.
    #[serde(serialize_with = "in_words")]
    pub framings: BTreeMap<Framing, Bias>,
}

impl Tuning {
    /// The lengths, in seconds, between which [`Tuning::lengths`] is interpolated.
    pub const LENGTHS: [f64; 8] = [1.0, 1.5, 2.0, 2.75, 3.75, 5.25, 7.5, 11.0];

    /// The last of [`Tuning::LENGTHS`] but one that is not above a length, and the share of the way on to the next.
    pub fn between(seconds: f64) -> (usize, f64) {
        let below = Self::LENGTHS.partition_point(|&knot| knot < seconds).clamp(1, Self::LENGTHS.len() - 1) - 1;
        let (low, high) = (Self::LENGTHS[below], Self::LENGTHS[below + 1]);
        (below, ((seconds - low) / (high - low)).clamp(0.0, 1.0))
    }
}

/// Counts by the situations of [`cues`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Cues {
    /// Being the subject.
    pub attention: Rates<{ cues::ATTENTION }>,
    /// Being the subject, against what the others say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub company: Rates<{ cues::COMPANY }>,
    /// Being cut to, when there is a cut.
    pub arrival: Rates<{ cues::SPEECH }>,
    /// Cuts, against pauses.
    pub pause: Rates<{ cues::PAUSE }>,
    /// Cuts, against changes of speaker.
    pub turn: Rates<{ cues::NEARNESS }>,
    /// Cuts, against the ends of lines.
    pub breath: Rates<{ cues::NEARNESS }>,
    /// Cuts, against one voice giving way to another.
    pub handover: Rates<{ cues::HANDOVER }>,
}

/// Enough about the source to stage a rehearsal like it, and to judge the result.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// Screen time by framing, in the order of [`Framing::ALL`].
    pub framings: Counts<12>,
    /// Speech with no speaker in the shot, and with one.
    pub listening: Counts<2>,
    /// Lines by quarter second of length.
    pub lines: Counts<40>,
    /// Lines by who spoke next: the same person, the one before, or a third.
    pub turns: Counts<3>,
    /// Pauses within one person's speech, by quarter second from -2 s.
    pub pauses: Counts<48>,
    /// Gaps between two people's speech, likewise.
    pub gaps: Counts<48>,
}

/// Why a style was refused.
#[derive(Debug, thiserror::Error)]
pub enum StyleError {
    /// The text is wrong; the message gives the line.
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    /// It is from a later release.
    #[error("it has format {0}, and this release reads format {current}", current = Style::FORMAT)]
    Format(u32),
}

impl Style {
    /// The version that is written.
    pub const FORMAT: u32 = 1;

    /// The text of its file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a style is plain tables")
    }

    /// The lens that a framing would like.
    pub fn lens(&self, framing: Framing) -> Lens {
        let (millimetres, f_stop) = match framing {
            Framing::ExtremeClose => (100.0, 2.0),
            Framing::Close | Framing::CloseOverShoulder | Framing::Symbolic => (85.0, 2.8),
            Framing::CloseTwo => (65.0, 5.6),
            Framing::Medium | Framing::MediumOverShoulder => (50.0, 4.0),
            Framing::MediumTwo => (40.0, 5.6),
            Framing::Full | Framing::FullTwo | Framing::FullOverShoulder => (35.0, 5.6),
            Framing::Overall | Framing::Unspecified => (28.0, 8.0),
        };
        self.lenses.get(&framing).copied().unwrap_or(Lens { millimetres, f_stop })
    }
}

impl FromStr for Style {
    type Err = StyleError;

    fn from_str(text: &str) -> Result<Self, StyleError> {
        /// Read first, so that a later format is named as such rather than by its first unknown key.
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        match toml::from_str::<Header>(text)?.format {
            Self::FORMAT => Ok(toml::from_str(text)?),
            other => Err(StyleError::Format(other)),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn in_words<S: serde::Serializer>(map: &BTreeMap<Framing, impl Serialize>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(map.iter().map(|(framing, value)| (framing.to_string(), value)))
}
