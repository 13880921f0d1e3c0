//! The paper's tables: which shot follows which, and what is heard during each.
//!
//! A step is one take, or one line where there are no takes. Its label is the set of states that it could be: one for
//! a full label, a few for a partial one, all for none.

use smallvec::SmallVec;

use super::counting::TICK;
use super::{Clip, Recording};
use crate::story::{ActorId, Audience, Pair, Sweep};
use crate::style::{Heard, Link, Prep, Role, SHOTS, Speaker, State, Style, Values};
use crate::time::Time;
use crate::viterbi::{Chain, ForwardBackward, STATES, Scores, Simd, Step, Table};
use crate::wire::Framing;

pub const MOST_PASSES: usize = 12;
/// Baum-Welch stops when a pass gains less log-likelihood than this per step.
const CONVERGED: f64 = 1e-3;
/// Someone on screen who is not in the cast list.
const STRANGER: ActorId = ActorId(u16::MAX);

pub struct Observed {
    pub pair: Pair,
    /// A bit for each state that the label allows.
    pub label: u32,
    /// Seconds of each thing heard.
    heard: SmallVec<[(Heard, f64); 4]>,
}

struct Sequence {
    steps: Vec<Observed>,
    opens_scene: bool,
    ends_scene: bool,
}

impl Observed {
    fn new(recording: &Recording, pair: Pair, label: u32, from: Time, to: Time) -> Self {
        let mut heard = SmallVec::<[(Heard, f64); 4]>::new();
        for tick in 0..((to - from + TICK / 2).0 / TICK.0).max(1) {
            let time = (from + TICK * tick + TICK / 2).min(to - Time::TICK);
            let now = Heard::by(&pair, recording.lines_during(time, time));
            match heard.iter_mut().find(|(kind, _)| *kind == now) {
                Some((_, seconds)) => *seconds += TICK.secs(),
                None => heard.push((now, TICK.secs())),
            }
        }
        Self { pair, label, heard }
    }

    fn only_state(&self) -> Option<usize> {
        self.label.is_power_of_two().then(|| self.label.trailing_zeros() as usize)
    }
}

/// The pair that a clip is about, given the one that the talk suggests, and the states that it could be.
pub fn label(recording: &Recording, clip: &Clip, usual: Pair) -> (Pair, u32) {
    let cast = &recording.story().stage.cast;
    let silent = |actor: &ActorId| *actor == STRANGER || !recording.speaks_in(*actor, clip);
    let pair = match clip.subject {
        _ if !clip.framing.is_of_actor() => usual,
        Some(subject) if usual.has(subject) && clip.other.is_none_or(|other| usual.has(other)) => usual,
        Some(subject) => Pair::of(cast, Some(subject), clip.other.or(usual.lead)),
        None if usual.lead.iter().chain(&usual.support).any(silent) => usual,
        None => Pair { lead: usual.lead.or(Some(STRANGER)), support: usual.lead.and(Some(STRANGER)), prop: None },
    };
    let fits = |state: &State| {
        let framing = if recording.from_faces { state.framing().without_shoulder() } else { state.framing() };
        let featured = state.role().map(|role| role.of(&pair));
        framing == clip.framing
            && featured.is_none_or(|who| clip.subject.map_or(who.iter().any(silent), |s| who == Some(s)))
    };
    (pair, State::all().filter(fits).fold(0, |label, state| label | 1 << state.0))
}

fn sequences(recording: &Recording) -> Vec<Sequence> {
    let (story, mut pair) = (recording.story(), Pair::default());
    let mut sweep = Sweep::new(&story.talk);
    let mut pair_at = |time| {
        pair = story.pair_at(sweep.at(time, Time::NEVER), pair);
        pair
    };
    if recording.edit.0.is_empty() {
        let steps = recording.lines().iter().map(|line| {
            let pair = pair_at(line.start);
            let possible = |state: &State| {
                let peopled = Role::BOTH.iter().all(|&role| role.of(&pair).is_some() || !state.needs(role));
                peopled && (state.framing() != Framing::Symbolic || pair.prop.is_some())
            };
            let label = State::all().filter(possible).fold(0, |label, state| label | 1 << state.0);
            Observed::new(recording, pair, label, line.start, line.end)
        });
        return vec![Sequence { steps: steps.collect(), opens_scene: true, ends_scene: true }];
    }
    let unbroken = recording.edit.0.chunk_by(|clip, next| clip.end == next.start);
    let sequence = |clips: &[Clip]| {
        let steps = clips.iter().map(|clip| {
            let (pair, label) = label(recording, clip, pair_at(clip.start));
            Observed::new(recording, pair, label, clip.start, clip.end)
        });
        let (opens_scene, ends_scene) =
            (clips[0].start <= recording.start, clips[clips.len() - 1].end >= recording.end);
        Sequence { steps: steps.collect(), opens_scene, ends_scene }
    };
    unbroken.map(sequence).collect()
}

/// `prior` plus the corpus's expected counts. Fully labelled sequences are just counted.
pub fn baum_welch(prior: &Style, corpus: &[Recording], progress: &dyn Fn(usize)) -> Style {
    let all = corpus.iter().flat_map(sequences).filter(|sequence| !sequence.steps.is_empty());
    let (labelled, hidden): (Vec<_>, Vec<_>) =
        all.partition(|sequence| sequence.steps.iter().all(|step| step.only_state().is_some()));
    let mut counted = prior.clone();
    for sequence in &labelled {
        let states: Vec<usize> = sequence.steps.iter().filter_map(Observed::only_state).collect();
        for (index, &state) in states.iter().enumerate() {
            count_step(&mut counted, sequence, index, state, 1.0);
            if index > 0 {
                let link = Link::between(&sequence.steps[index - 1].pair, &sequence.steps[index].pair);
                count_move(&mut counted, link, states[index - 1], state, 1.0);
            }
        }
    }

    let steps: usize = hidden.iter().map(|sequence| sequence.steps.len()).sum();
    let (mut style, mut likelihood) = (counted.clone(), f64::NEG_INFINITY);
    for pass in (0..MOST_PASSES).take_while(|_| steps > 0) {
        progress(pass);
        let mut next = counted.clone();
        let before = std::mem::replace(&mut likelihood, expect(&style, &hidden, &mut next));
        style = next;
        if likelihood - before < CONVERGED * steps as f64 {
            break;
        }
    }
    style
}

/// Adds the counts expected under `model` to `into`, and returns the log-likelihood.
fn expect(model: &Style, sequences: &[Sequence], into: &mut Style) -> f64 {
    let log_chances: Vec<Vec<f64>> =
        Heard::all().map(|heard| State::all().map(|state| heard.chance(model, state, 1.0).ln()).collect()).collect();
    let (mut emissions, mut likelihood) = (Vec::new(), 0.0);
    for sequence in sequences {
        for (index, step) in sequence.steps.iter().enumerate() {
            let opening = |state| model.cuts.chance(Prep::Opening.index(), state, 0..SHOTS).ln();
            let score = |state: usize| {
                let heard = step.heard.iter().map(|(heard, seconds)| seconds * log_chances[heard.index()][state]);
                heard.sum::<f64>() + if index == 0 && sequence.opens_scene { opening(state) } else { 0.0 }
            };
            let scores: [f64; STATES] =
                std::array::from_fn(
                    |state| if step.label >> state & 1 == 1 { score(state) } else { f64::NEG_INFINITY },
                );
            let peak = scores.into_iter().fold(f64::MIN, f64::max);
            emissions.push(Scores::from_fn(|state| (scores[state] - peak).exp() as f32));
            likelihood += peak;
        }
    }
    let table = |link: Link| {
        let chances: Vec<_> = State::all().map(|from| link.chances(model, from)).collect();
        Table::new(SHOTS, 0.0, |from, to| chances[from][to] as f32)
    };
    let chain = Chain { start: Scores::ZERO + 1.0, tables: Link::all().map(table).collect(), emissions };

    let (mut pass, mut symbols) = (ForwardBackward::new(Simd::default(), &chain), 0..);
    for sequence in sequences {
        let step = |(index, symbol): (usize, u32)| {
            let link = Link::between(&sequence.steps[index.saturating_sub(1)].pair, &sequence.steps[index].pair);
            Step { table: link.0 as u32, symbol }
        };
        let steps: Vec<Step> = (0..sequence.steps.len()).zip(&mut symbols).map(step).collect();
        let posterior = |index, chances: Scores| {
            let likely = (0..SHOTS).filter(|&state| chances[state] > 0.0);
            likely.for_each(|state| count_step(into, sequence, index, state, chances[state].into()));
        };
        likelihood += pass.add(&steps, posterior).unwrap_or(0.0);
    }
    for (link, moves) in Link::all().zip(pass.moves()) {
        for (from, row) in moves.iter().enumerate().take(SHOTS) {
            (0..SHOTS).for_each(|to| count_move(into, link, from, to, row[to]));
        }
    }
    likelihood
}

fn count_move(style: &mut Style, link: Link, from: usize, to: usize, weight: f64) {
    match link.prep() {
        Some(prep) => {
            style.cuts[from][prep.index()] += weight;
            style.cuts[prep.index()][to] += weight;
        }
        None => style.cuts[from][to] += weight,
    }
}

fn count_step(style: &mut Style, sequence: &Sequence, index: usize, state: usize, weight: f64) {
    if index == 0 && sequence.opens_scene {
        style.cuts[Prep::Opening.index()][state] += weight;
    }
    if index + 1 == sequence.steps.len() && sequence.ends_scene {
        style.cuts[state][Prep::Ending.index()] += weight;
    }
    for &(heard, seconds) in &sequence.steps[index].heard {
        let (speakers, weight) = (&mut style.speakers[state], weight * seconds);
        match heard {
            Heard::One(role, value, audience) => {
                speakers[role as usize] += weight;
                Values::index(role, value).into_iter().for_each(|column| style.values[state][column] += weight);
                if audience != Audience::Unknown {
                    style.audiences[state][audience as usize] += weight;
                }
            }
            Heard::Both => Role::BOTH.iter().for_each(|&role| speakers[role as usize] += weight / 2.0),
            Heard::Outsider => speakers[Speaker::Outsider as usize] += weight,
            Heard::Nobody => speakers[Speaker::Nobody as usize] += weight,
        }
    }
}
