//! What every scene shares, and what one scene makes of it.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use compact_str::CompactString;
use serde::Deserialize;

use crate::geometry::Level;
use crate::story::check::{number, shot_lengths};
use crate::story::{Actions, Cause, Limits, Refused};
use crate::style::{Library, Links, Outlook, Scorer};
use crate::time::{Time, secs};
use crate::wire::{Axes, Cut, Open};

/// What all scenes draw on.
#[derive(Clone, Default)]
pub struct Studio {
    /// Settings for scenes that do not state their own.
    pub defaults: Defaults,
    /// How much a scene may ask for.
    pub limits: Limits,
    /// Styles by name.
    pub styles: Library,
    /// What actions mean.
    pub actions: Actions,
    /// Level meshes by name.
    pub levels: BTreeMap<String, Arc<Level>>,
}

/// Settings for scenes that do not state their own.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Defaults {
    /// The name of a style.
    pub style: String,
    /// Absent means none.
    pub lookahead: Option<Lookahead>,
    /// Seconds; absent means the style's.
    pub min_shot: Option<f64>,
    /// Seconds; absent means the style's.
    pub max_shot: Option<f64>,
    /// Width over height.
    pub aspect: f64,
    /// Picks one of many equally good edits.
    pub seed: u64,
    /// The name of a level.
    pub level: Option<String>,
    /// Seconds that a deadline waits for events held up by jitter.
    pub grace: f64,
}

impl Default for Defaults {
    fn default() -> Self {
        let (style, aspect) = (Library::DEFAULT.to_owned(), 16.0 / 9.0);
        Self { style, lookahead: None, min_shot: None, max_shot: None, aspect, seed: 0, level: None, grace: 0.05 }
    }
}

/// How long a decision waits for later events.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Lookahead {
    /// This many seconds.
    Seconds(f64),
    /// Until the scene closes.
    Scene,
}

impl FromStr for Lookahead {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(seconds) => Ok(Self::Seconds(seconds)),
            Err(_) if text.eq_ignore_ascii_case("scene") => Ok(Self::Scene),
            Err(_) => Err(format!("lookahead is a number of seconds or \"scene\", not {text:?}")),
        }
    }
}

impl TryFrom<toml::Value> for Lookahead {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse)
    }
}

impl Studio {
    /// Refuses defaults that no scene could open with.
    pub fn check(&self) -> Result<(), Refused> {
        let Defaults { style, lookahead, min_shot, max_shot, aspect, level, grace, .. } = &self.defaults;
        if let Some(Lookahead::Seconds(seconds)) = lookahead {
            number("lookahead", Some(*seconds), 0.0..=self.limits.lookahead)?;
        }
        shot_lengths(*min_shot, *max_shot)?;
        number("aspect", Some(*aspect), 0.1..=10.0)?;
        number("grace", Some(*grace), 0.0..=60.0)?;
        number("limits.lookahead", Some(self.limits.lookahead), 0.0..=1e6)?;
        number("limits.time_jump", Some(self.limits.time_jump), 1.0..=1e6)?;
        for (kind, meaning) in self.actions.iter() {
            number(&format!("the weight of {kind}"), Some(meaning.weight.into()), 0.0..=100.0)?;
            number(&format!("the duration of {kind}"), Some(meaning.duration), 0.1..=600.0)?;
        }
        level.iter().try_for_each(|name| self.level(name).map(drop))?;
        self.styles.get(style).map(drop)
    }

    pub(super) fn level(&self, name: &str) -> Result<Arc<Level>, Refused> {
        self.levels.get(name).cloned().ok_or_else(|| Cause::Unknown.because(format!("unknown level {name:?}")))
    }
}

/// Stands for the whole scene: longer than any can be.
const WHOLE_SCENE: Time = Time(Time::NEVER.0 / 4);
/// No shot is shorter, whatever the minimum says.
const FLASH: f64 = 0.1;

/// One scene's settings as they stand.
#[derive(Clone)]
pub(super) struct Settings {
    pub studio: Arc<Studio>,
    pub style: CompactString,
    pub scorer: Arc<Scorer>,
    /// The scorer's for `lookahead`, which is what most windows ask for.
    outlook: Outlook,
    forbidden: Vec<Cut>,
    own_links: Option<Links>,
    stated: (Option<f64>, Option<f64>),
    pub min: Time,
    pub max: Time,
    pub lookahead: Time,
    pub aspect: f64,
    pub seed: u64,
    pub axes: Axes,
}

impl Settings {
    pub fn new(studio: &Arc<Studio>, open: &Open) -> Result<Self, Refused> {
        let defaults = &studio.defaults;
        let style = if open.style.is_empty() { &defaults.style } else { &open.style };
        let lookahead = match open.lookahead.map(Lookahead::Seconds).or(defaults.lookahead) {
            _ if open.whole_scene => WHOLE_SCENE,
            Some(Lookahead::Scene) => WHOLE_SCENE,
            Some(Lookahead::Seconds(seconds)) => secs(seconds),
            None => Time::ZERO,
        };
        let scorer = studio.styles.get(style)?;
        let mut settings = Self {
            studio: studio.clone(),
            style: style.into(),
            scorer: scorer.clone(),
            outlook: scorer.outlook(lookahead),
            forbidden: open.forbidden_cuts.clone(),
            own_links: None,
            stated: (defaults.min_shot, defaults.max_shot),
            min: Time::ZERO,
            max: Time::ZERO,
            lookahead,
            aspect: open.aspect.unwrap_or(defaults.aspect),
            seed: fastrand::Rng::with_seed(open.seed.unwrap_or(defaults.seed)).u64(..),
            axes: open.axes(),
        };
        settings.state_lengths(open.min_shot, open.max_shot);
        settings.restyle(scorer);
        Ok(settings)
    }

    pub fn is_whole_scene(&self) -> bool {
        self.lookahead == WHOLE_SCENE
    }

    /// No style wants a shot of minutes, and a decode's cost grows with the longest that it must consider.
    pub fn longest(&self) -> Time {
        self.max.min((self.min * 2).max(secs(60.0)))
    }

    #[inline]
    pub fn outlook(&self, known: Time) -> Outlook {
        if known == self.lookahead { self.outlook } else { self.scorer.outlook(known) }
    }

    pub fn links(&self) -> &Links {
        self.own_links.as_ref().unwrap_or(&self.scorer.links)
    }

    /// Sets either limit. An older limit that it contradicts gives way.
    pub fn state_lengths(&mut self, min: Option<f64>, max: Option<f64>) {
        let (old_min, old_max) = self.stated;
        self.stated = (
            min.or(old_min.filter(|&old| max.is_none_or(|max| old <= max))),
            max.or(old_max.filter(|&old| min.is_none_or(|min| min <= old))),
        );
        let usual = self.scorer.style.shots;
        let min = self.stated.0.unwrap_or(self.stated.1.map_or(usual.min, |max| usual.min.min(max / 2.0)));
        let max = self.stated.1.unwrap_or(self.stated.0.map_or(usual.max, |min| usual.max.max(min * 2.0)));
        (self.min, self.max) = (secs(min.max(FLASH)), secs(max.max(FLASH)));
    }

    pub fn restyle(&mut self, scorer: Arc<Scorer>) {
        self.own_links = (!self.forbidden.is_empty()).then(|| scorer.links.forbidding(&self.forbidden));
        (self.outlook, self.scorer) = (scorer.outlook(self.lookahead), scorer);
        self.state_lengths(None, None);
    }

    /// A style whose file has gone stays in force for the scenes that were using it.
    pub fn reload(&mut self, studio: Arc<Studio>) {
        if let Ok(scorer) = studio.styles.get(&self.style) {
            self.restyle(scorer);
        }
        self.studio = studio;
    }
}
