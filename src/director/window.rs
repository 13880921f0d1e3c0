//! A stretch of a scene, cut into beats, with the cues of each.

mod edges;
mod family;
mod scored;

use self::edges::{Edge, Marks};
use self::family::Family;
pub use self::scored::Terms;
use super::needs::Need;
use super::plan::Span;
use super::scene::Scene;
use crate::story::{ActorId, Audience, Moment, Pair, Subject, Sweep, Value};
use crate::style::{Outlook, Reaction, cues};
use crate::time::{Time, secs};

/// A pair that is there only for a quota is offered no more often than this, as each offer is costly to follow.
const GUESTS_EVERY: Time = secs(0.9);
/// How many of the latest families are searched for a pair.
const RECALLED: usize = 8;

#[derive(Clone, Copy)]
struct Beat {
    family: u32,
    voices: (u32, u32),
    seconds: f32,
    foresight: usize,
    timing: f32,
    /// The attention due to someone who is not among the voices, and to the star if they are not.
    quiet: [f32; 2],
    reaction: Reaction,
    spotlight: Option<(Subject, f32)>,
}

#[derive(Clone, Copy)]
struct Voice {
    actor: ActorId,
    /// Its cell of [`cues::speech`].
    speech: usize,
    attention: f32,
    saying: Option<(Value, Audience)>,
}

/// Working memory for one window.
#[derive(Clone, Default)]
pub struct Window {
    marks: Marks,
    pub edges: Vec<Time>,
    beats: Vec<Beat>,
    voices: Vec<Voice>,
    families: Vec<Family>,
    /// How many stretches of one family there are.
    runs: usize,
    /// The family of the beat being read.
    family: usize,
}

impl Window {
    /// Scores a span. The shot on air is family 0. `capped` is whether exhausted quotas rule shots out.
    #[inline(always)]
    pub fn fill(&mut self, scene: &Scene, span: Span, needs: &[Need], capped: bool) {
        self.marks.place(scene, span, needs);
        self.edges.clear();
        self.beats.clear();
        self.voices.clear();
        self.families.clear();
        (self.runs, self.family) = (1, 0);

        let story = &scene.story;
        let on_air = scene.on_air.as_ref().map(|shot| shot.cut.pair);
        if let Some(pair) = on_air {
            self.families.push(Family::new(scene, pair, span.from, capped));
        }
        let outlook = scene.settings.outlook(span.horizon - span.from);
        let mut pair = story.last_pair(span.from).or(on_air).unwrap_or_default();
        let (mut sweep, mut next_guests) = (Sweep::new(&story.talk), span.from);
        for index in 1..self.marks.kept.len() {
            let (time, until) = (self.marks.kept[index - 1].0, self.marks.kept[index].0);
            let moment = sweep.at(time, span.horizon);
            pair = story.pair_at(moment, pair);
            if !needs.is_empty() && (self.marks.kept[index - 1].1 == Edge::Fixed || time >= next_guests) {
                // A quota may want a shot that this pair cannot give. Its own pair gets a beat of no length.
                for guest in needs.iter().filter_map(|need| need.guest(&story.stage, pair, time)) {
                    self.begin_beat(scene, guest, time, capped);
                    self.read(scene, outlook, moment, span.horizon, until).seconds = 0.0;
                    next_guests = time + GUESTS_EVERY;
                }
            }
            self.begin_beat(scene, pair, time, capped);
            self.read(scene, outlook, moment, span.horizon, until);
        }
        self.edges.push(span.end);
    }

    #[inline(always)]
    fn voices_of(&self, beat: &Beat) -> &[Voice] {
        &self.voices[beat.voices.0 as usize..beat.voices.1 as usize]
    }

    /// About how many rows a decode of one layer fills. Each run is followed for as long as a shot can last.
    pub fn cells(&self) -> usize {
        self.edges.len() + self.runs * self.edges.len().min(60)
    }

    pub fn pair(&self, beat: usize) -> Pair {
        self.families[self.beats[beat].family as usize].pair
    }

    #[inline(always)]
    fn read(&mut self, scene: &Scene, outlook: Outlook, moment: &Moment, horizon: Time, until: Time) -> &mut Beat {
        let (foresight, length) = (cues::foresight(horizon - moment.time), until - moment.time);
        let (first, middle) = (self.voices.len() as u32, moment.time + length / 2);
        let (scorer, star) = (&*scene.settings.scorer, scene.story.star());
        let duet = scene.story.is_duet(moment);
        let attention = |own, is_star| {
            let company = cues::company(own, moment.others(own), is_star, duet);
            scorer.attention(outlook, foresight, cues::attention(cues::speech(own), is_star), company)
        };
        let mut last_speaking = None;
        for voice in &moment.voices {
            let line = voice.line;
            let speaking = line.start <= middle && middle < line.end;
            let speech = cues::speech(voice.speech);
            let attention = attention(voice.speech, line.speaker == star);
            if speaking {
                last_speaking = Some((line, attention));
            }
            self.voices.push(Voice {
                actor: line.speaker,
                speech,
                attention,
                saying: speaking.then_some((line.value, line.audience)),
            });
        }
        // An action is shot like a line of its value, unless its actor is talking anyway.
        if let Some(action) = moment.spotlight.filter(|line| !line.spoken)
            && !self.voices[first as usize..].iter().any(|voice| voice.actor == action.speaker)
        {
            let saying = Some((action.value, action.audience));
            self.voices.push(Voice {
                actor: action.speaker,
                speech: 0,
                attention: attention(0, action.speaker == star),
                saying,
            });
        }
        self.beats.push_mut(Beat {
            family: self.family as u32,
            voices: (first, self.voices.len() as u32),
            seconds: length.0 as f32 * 1e-6,
            foresight,
            timing: scorer.timing(outlook, foresight, moment),
            quiet: [attention(0, false), attention(0, true)],
            reaction: match last_speaking {
                Some((line, attention)) => Reaction::to(line, moment, scene.seed(), outlook.listener, attention),
                None => Reaction::NONE,
            },
            spotlight: moment
                .spotlight
                .and_then(|line| line.spotlight)
                .map(|(on, loud)| (on, loud * scorer.spotlight(outlook))),
        })
    }

    #[inline(always)]
    fn begin_beat(&mut self, scene: &Scene, pair: Pair, time: Time, capped: bool) {
        self.edges.push(time);
        if self.families.get(self.family).is_some_and(|family| family.serves(pair, time)) {
            return;
        }
        // A pair that comes back gets its old family, so that the decoder can weigh its old starts against its new.
        let mut recent = (0..self.families.len()).rev().take(RECALLED);
        self.runs += usize::from(!self.families.is_empty());
        self.family = recent.find(|&family| self.families[family].serves(pair, time)).unwrap_or(self.families.len());
        if self.family == self.families.len() {
            self.families.push(Family::new(scene, pair, time, capped));
        }
    }
}
