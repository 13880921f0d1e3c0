//! Simpler directors to compare with.

use super::shots::label;
use super::{Clip, Edit, Recording};
use crate::story::{Line, Pair, Sweep};
use crate::style::{Heard, Role, SHOTS, State};
use crate::time::{Time, secs};
use crate::viterbi::{Chain, NO, STATES, Scores, Simd, Step, Table};
use crate::wire::Framing;

/// Cuts to a close shot of whoever began speaking last, once the shot on air is two seconds old.
pub fn follow_speaker(recording: &Recording) -> Edit {
    const STEP: Time = secs(0.1);
    let close = |start, line: &Line| Clip {
        start,
        end: recording.end,
        framing: Framing::Close,
        subject: Some(line.speaker),
        other: None,
    };
    let mut edit = Edit(recording.lines().first().map(|line| close(recording.start, line)).into_iter().collect());
    for time in recording.ticks(STEP).map(|middle| middle - STEP / 2) {
        let settled = edit.0.last().is_some_and(|clip| time - clip.start >= secs(2.0));
        recording.lines_during(time, time).last().filter(|_| settled).inspect(|line| edit.cut_to(close(time, line)));
    }
    edit
}

/// The two models that the paper compares, as it has them: one shot per line, no lengths, decoded by plain Viterbi.
pub struct EventModels {
    /// p(shot | shot before) and p(line | shot).
    hidden: Chain<STATES>,
    /// p(shot | shot before, line).
    first_order: Chain<STATES>,
}

/// Each line with its pair, and what that pair hears of it.
fn events(recording: &Recording) -> impl Iterator<Item = (&Line, Pair, usize)> {
    let (story, mut pair) = (recording.story(), Pair::default());
    let mut sweep = Sweep::new(&story.talk);
    recording.lines().iter().map(move |line| {
        pair = story.pair_at(sweep.at(line.start, Time::NEVER), pair);
        if !pair.has(line.speaker) {
            pair = Pair::of(&story.stage.cast, Some(line.speaker), line.partner);
        }
        (line, pair, Heard::by(&pair, [line].into_iter()).index())
    })
}

impl EventModels {
    /// Every count starts from this.
    const SMOOTHING: f64 = 0.05;

    /// Counts both models from the real edits.
    pub fn learn(corpus: &[Recording]) -> Self {
        let symbols = Heard::all().count();
        let mut moves = vec![[[Self::SMOOTHING; SHOTS]; SHOTS]; symbols];
        let mut start = [Self::SMOOTHING; SHOTS];
        for recording in corpus {
            let mut before: Option<usize> = None;
            for (line, pair, symbol) in events(recording) {
                let Some(clip) = recording.edit.at(line.start + (line.end - line.start) / 2) else { continue };
                let state = label(recording, clip, pair).1.trailing_zeros() as usize;
                before.map_or(&mut start, |before| &mut moves[symbol][before])[state] += 1.0;
                before = Some(state);
            }
        }
        let log_share = |row: &[f64; SHOTS], to: usize| (row[to] / row.iter().sum::<f64>()).ln() as f32;
        let table = |counts: &[[f64; SHOTS]; SHOTS]| Table::new(SHOTS, NO, |from, to| log_share(&counts[from], to));
        let start = Scores::from_fn(|state| if state < SHOTS { log_share(&start, state) } else { NO });
        let seen = |count: f64| count - Self::SMOOTHING;
        let pooled = std::array::from_fn(|from| {
            std::array::from_fn(|to| Self::SMOOTHING + moves.iter().map(|table| seen(table[from][to])).sum::<f64>())
        });
        let heard = |symbol: usize, state: usize| {
            Self::SMOOTHING + moves[symbol].iter().map(|row| seen(row[state])).sum::<f64>()
        };
        let emission = |symbol| {
            let chance = |state| heard(symbol, state) / (0..symbols).map(|other| heard(other, state)).sum::<f64>();
            Scores::from_fn(|state| if state < SHOTS { chance(state).ln() as f32 } else { NO })
        };
        Self {
            hidden: Chain { start, tables: vec![table(&pooled)], emissions: (0..symbols).map(emission).collect() },
            first_order: Chain { start, tables: moves.iter().map(table).collect(), emissions: vec![Scores::ZERO] },
        }
    }

    /// The hidden Markov model's edit.
    pub fn hidden_markov(&self, recording: &Recording) -> Edit {
        decode(&self.hidden, recording, |symbol| Step { table: 0, symbol })
    }

    /// The first-order Markov model's edit.
    pub fn first_order_markov(&self, recording: &Recording) -> Edit {
        decode(&self.first_order, recording, |table| Step { table, symbol: 0 })
    }
}

fn decode(chain: &Chain<STATES>, recording: &Recording, step: impl Fn(u32) -> Step) -> Edit {
    let events: Vec<_> = events(recording).collect();
    let steps: Vec<_> = events.iter().map(|&(_, _, symbol)| step(symbol as u32)).collect();
    let (path, _) = chain.decode(Simd::default(), &steps, &mut Vec::new()).unwrap_or_default();
    let mut edit = Edit::default();
    for (&(line, pair, _), state) in events.iter().zip(path.into_iter().map(|state| State(state.into()))) {
        let start = if edit.0.is_empty() { recording.start } else { line.start };
        let [subject, other] = [state.role(), state.role().map(Role::other)].map(|role| role?.of(&pair));
        edit.cut_to(Clip { start, end: recording.end, framing: state.framing(), subject, other });
    }
    edit
}
