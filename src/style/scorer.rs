//! A style compiled for the decoder: every score is a row or a number, ready to be added.

use super::{Heard, Lens, Links, Prep, Rates, Reaction, Role, SHOTS, State, Style, Tuning, cues, draw};
use crate::story::{Audience, Moment};
use crate::time::Time;
use crate::viterbi::{NO, Scores};
use crate::wire::Framing;

/// Length scores are looked up in steps of 2^16 microseconds, up to about 33 s.
const LENGTH_SHIFT: u32 = 16;
const LENGTH_STEPS: usize = 512;
/// How many rows of chance there are to draw from.
const WHIMS: usize = 128;
/// One draw holds for 2^21 microseconds, so that planning again does not reroll it and cuts do not chase it.
const WHIM_SHIFT: u32 = 21;
/// The share of each one's attention that a shot earns by featuring neither of the pair.
const IN_GENERAL: f64 = 0.42;
/// What ending a scene on a shot shorter than the minimum costs.
const CUT_SHORT: f32 = -30.0;
const ONLY_OVERALL: Scores = {
    let mut row = Scores::ZERO;
    row.0[State::OVERALL.0] = 1.0;
    row
};

/// The scores that depend on how far ahead a scene can see.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pace: f32,
    /// The bonus for each second on a listener.
    pub listener: f32,
    /// The factor on attention.
    focus: f32,
}

/// [`super::Cues`] as scores.
struct CueScores {
    attention: [f32; cues::ATTENTION],
    company: [f32; cues::COMPANY],
    arrival: [f32; cues::SPEECH],
    pause: [f32; cues::PAUSE],
    turn: [f32; cues::NEARNESS],
    breath: [f32; cues::NEARNESS],
    handover: [f32; cues::HANDOVER],
}

/// A compiled style, shared by every scene that uses it.
pub struct Scorer {
    /// What it was compiled from.
    pub style: Style,
    /// The score of each cut.
    pub links: Links,
    /// The score of each first shot.
    pub opening: Scores,
    /// The score of each last shot.
    pub ending: Scores,
    /// By [`Heard::index`]: the emission per second, and 1 for each shot of a listener.
    heard: Vec<(Scores, Scores)>,
    /// By role: how much of that person's attention each shot earns.
    features: [Scores; 2],
    cues: [CueScores; 3],
    /// The score of a finished shot, the best that one still running can hope for, and [`Self::length_gain`].
    lengths: [[f32; LENGTH_STEPS]; 3],
    whims: Vec<Scores>,
    lenses: [Lens; 12],
}

fn by_state(score: impl Fn(State) -> f64, spare: f32) -> Scores {
    Scores::from_fn(|lane| if lane < SHOTS { score(State(lane)) as f32 } else { spare })
}

impl Scorer {
    /// Compiles a style.
    pub fn new(style: Style) -> Self {
        let heard = |heard: Heard| {
            (
                by_state(|s| heard.chance(&style, s, style.balance.speakers).ln(), 0.0),
                by_state(|s| f64::from(heard.unseen_in(s) && s != State::SYMBOLIC), 0.0),
            )
        };
        let share = |role, state: State| state.role().map_or(IN_GENERAL, |own| f64::from(own == role));
        Self {
            links: Links::new(&style),
            opening: by_state(|state| style.cuts.chance(Prep::Opening.index(), state.0, 0..SHOTS).ln(), NO),
            ending: by_state(|state| Links::leaning(&style, state, Prep::Ending).into(), NO),
            heard: Heard::all().map(heard).collect(),
            features: Role::BOTH.map(|role| by_state(|state| share(role, state), 0.0)),
            cues: std::array::from_fn(|foresight| cue_scores(&style, foresight)),
            lengths: length_scores(&style),
            whims: whims(&style),
            lenses: Framing::ALL.map(|framing| style.lens(framing)),
            style,
        }
    }

    /// The tuning for a lookahead.
    pub fn outlook(&self, lookahead: Time) -> Outlook {
        let seconds = lookahead.secs();
        let place = if seconds < 2.0 { seconds / 2.0 } else { (1.0 + (seconds - 2.0) / 6.0).min(2.0) };
        let between = |biases: [f64; 3]| {
            let low = (place as usize).min(1);
            (biases[low] + (biases[low + 1] - biases[low]) * (place - low as f64)) as f32
        };
        let Tuning { pace, listener, .. } = self.style.tuning;
        let focus = self.style.balance.live_focus.powf((1.0 - place).max(0.0)) as f32;
        Outlook { focus, pace: between(pace.map(|bias| bias.0)), listener: between(listener.map(|bias| bias.0)) }
    }

    /// The score of cutting at a moment, whatever to.
    #[inline(always)]
    pub fn timing(&self, outlook: Outlook, foresight: usize, moment: &Moment) -> f32 {
        let scores = &self.cues[foresight];
        outlook.pace
            + scores.pause[cues::pause(moment)]
            + scores.turn[cues::nearness(moment.since_turn)]
            + scores.breath[cues::nearness(moment.since_end)]
            + scores.handover[cues::handover(moment)]
    }

    /// The score per second of featuring someone in these cells of [`cues::attention`] and [`cues::company`].
    #[inline(always)]
    pub fn attention(&self, outlook: Outlook, foresight: usize, cell: usize, company: usize) -> f32 {
        (self.cues[foresight].attention[cell] + self.cues[foresight].company[company]) * outlook.focus
    }

    /// The score of cutting to each shot, given the cell of [`cues::speech`] that the lead and the support are in.
    #[inline(always)]
    pub fn arrival(&self, foresight: usize, speech: [usize; 2]) -> Scores {
        self.featuring(speech.map(|cell| self.cues[foresight].arrival[cell]))
    }

    /// Each shot's share of a score for the lead and one for the support.
    #[inline(always)]
    fn featuring(&self, [lead, support]: [f32; 2]) -> Scores {
        self.features[0] * lead + self.features[1] * support
    }

    /// The score per second of featuring what a spotlight of weight 1 is on.
    pub fn spotlight(&self, outlook: Outlook) -> f32 {
        2.0 + 0.5 * self.style.balance.attention as f32 * outlook.focus
    }

    /// The score per second of each shot, given what is heard and the attention due to the lead and the support.
    #[inline(always)]
    pub fn emission(&self, heard: Heard, reaction: Reaction, attention: [f32; 2]) -> Scores {
        let (story, unseen) = &self.heard[heard.index()];
        let due = |role| if role == Role::Lead { attention[0] } else { attention[1] };
        // Rows are added only after the branch, or the compiler takes them apart into scalars.
        let (reactions, bonus) = match heard {
            // When everyone is addressed, the reaction shot is the overall one.
            Heard::One(role, _, Audience::All) if reaction.drawn => {
                (&ONLY_OVERALL, 1.0 + due(role) * (1.0 - IN_GENERAL) as f32)
            }
            Heard::One(role, ..) => (unseen, reaction.lift(due(role.other()))),
            _ => (unseen, reaction.lift(attention[0].max(attention[1]))),
        };
        *story + self.featuring(attention) + *reactions * bonus
    }

    /// The seeded liking for each framing at a time.
    #[inline(always)]
    pub fn whim(&self, seed: u64, time: Time) -> &Scores {
        &self.whims[draw(seed ^ (time.0 >> WHIM_SHIFT) as u64) % WHIMS]
    }

    /// The score of a shot's length.
    #[inline(always)]
    pub fn length(&self, span: Time) -> f32 {
        self.lengths[0][length_step(span)]
    }

    /// The score of the last shot of a window: one that the scene's end cuts off, or one that may go on.
    #[inline(always)]
    pub fn last_length(&self, span: Time, min: Time, closed: bool) -> f32 {
        self.lengths[1][length_step(span)] + if closed && span < min { CUT_SHORT } else { 0.0 }
    }

    /// The most that a shot of this length or more can gain in length score by going on.
    #[inline(always)]
    pub fn length_gain(&self, span: Time) -> f32 {
        self.lengths[2][length_step(span)]
    }

    /// The lens that a framing would like.
    pub fn lens(&self, framing: Framing) -> Lens {
        self.lenses[framing.index()]
    }
}

#[inline(always)]
fn length_step(span: Time) -> usize {
    ((span.0 >> LENGTH_SHIFT) as usize).min(LENGTH_STEPS - 1)
}

fn cue_scores(style: &Style, foresight: usize) -> CueScores {
    fn log_odds<const N: usize>(rates: &Rates<N>, weight: f64) -> [f32; N] {
        let overall = rates.overall();
        rates.each().map(|rate| (weight * (rate / overall).ln()) as f32)
    }
    let (cues, balance) = (&style.cues[foresight], style.balance);
    CueScores {
        attention: cues.attention.each().map(|rate| (balance.attention * rate) as f32),
        company: cues.company.departures(cues::COMPANIES).map(|rate| (balance.attention * rate) as f32),
        arrival: cues.arrival.each().map(|rate| (balance.arrival * rate) as f32),
        pause: log_odds(&cues.pause, balance.timing),
        turn: log_odds(&cues.turn, balance.timing),
        breath: log_odds(&cues.breath, balance.timing),
        handover: log_odds(&cues.handover, balance.timing),
    }
}

fn length_scores(style: &Style) -> [[f32; LENGTH_STEPS]; 3] {
    let seconds = |step: usize| Time(((2 * step as i64 + 1) << LENGTH_SHIFT) / 2).secs();
    let density: [f64; LENGTH_STEPS] = std::array::from_fn(|step| style.lengths.density(seconds(step)).max(1e-12));
    let peak = density.iter().copied().fold(0.0, f64::max);
    let finished: [f32; LENGTH_STEPS] = std::array::from_fn(|step| {
        let ((below, share), biases) = (Tuning::between(seconds(step)), style.tuning.lengths);
        let bias = biases[below].0 * (1.0 - share) + biases[below + 1].0 * share;
        (style.balance.rhythm * (density[step] / peak).ln() + bias) as f32
    });
    let best_from_here = |mut scores: [f32; LENGTH_STEPS]| {
        (1..LENGTH_STEPS).rev().for_each(|step| scores[step - 1] = scores[step - 1].max(scores[step]));
        scores
    };
    let running = best_from_here(finished);
    [finished, running, best_from_here(std::array::from_fn(|step| running[step] - finished[step]))]
}

/// Gumbel noise: the best of log-chances plus this is a fair draw from those chances. Both roles get the same
/// numbers, and each row is centred, so that chance picks the framing but neither the subject nor the time.
fn whims(style: &Style) -> Vec<Scores> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut usual = [0.0; 12];
    for (from, to) in State::all().flat_map(|from| State::all().map(move |to| (from, to))) {
        usual[to.framing().index()] += style.cuts[from.0][to.0];
    }
    let total: f64 = usual.iter().sum::<f64>() + 1e-6;
    let bias = Framing::ALL.map(|framing| style.tuning.framings.get(&framing).map_or(0.0, |bias| bias.0));
    let row = |_| {
        let draws = bias.map(|bias| bias - style.balance.variety * (-(1.0 - random.f64()).ln()).max(1e-9).ln());
        let best = (0..12).map(|i| draws[i] + ((usual[i] + 1e-7) / total).ln()).fold(f64::MIN, f64::max);
        by_state(|state| draws[state.framing().index()] - best, NO)
    };
    (0..WHIMS).map(row).collect()
}
