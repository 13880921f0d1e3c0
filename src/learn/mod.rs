//! Styles from recordings, and how close an edit comes to the real one.
//!
//! [`learn`] is the paper's Algorithm 1: it adds a corpus's counts to a style, outright where shots are labelled and
//! by Baum-Welch where they are not. It then tunes the style on a rehearsal made from those counts alone, so the
//! result depends only on the counts, and learning one labelled corpus after another is the same as learning both.

mod baselines;
mod counting;
mod edit;
mod measure;
mod recording;
mod rehearsal;
mod shots;
mod tuning;

pub use baselines::{EventModels, follow_speaker};
pub use edit::{Clip, Edit};
pub use measure::{Figures, Measure};
pub use recording::Recording;

use crate::style::{Balance, Style};

/// The balance that a style gets when it first learns cues. Chosen by cross-validation on the training films.
const LEARNED: Balance = Balance {
    speakers: 0.0,
    attention: 30.0,
    arrival: 12.0,
    live_focus: 10.0,
    timing: 9.5,
    rhythm: 2.7,
    variety: 0.8,
    reactions: 0.79,
};
/// With fewer shots than this, a corpus says too little about the shortest and longest.
const ENOUGH_SHOTS: f64 = 100.0;

/// How to learn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Only the paper's model and shot lengths: no cues and no tuning.
    pub plain: bool,
}

/// `prior`, having also seen these recordings. `progress` is told the steps done and the steps in all.
pub fn learn(prior: &Style, corpus: &[Recording], options: Options, progress: &dyn Fn(usize, usize)) -> Style {
    let total = shots::MOST_PASSES + tuning::ROUNDS;
    let mut style = shots::baum_welch(prior, corpus, &|pass| progress(pass, total));
    for recording in corpus {
        counting::count_lengths(&mut style, recording);
        counting::count_source(&mut style.source, recording);
        if !options.plain {
            counting::count_cues(&mut style.cues, recording);
        }
    }
    if style.lengths.seen.total() >= ENOUGH_SHOTS {
        let quarter = |share| (style.lengths.quantile(share) * 4.0).round() / 4.0;
        style.shots.min = quarter(0.01).max(0.5);
        style.shots.max = quarter(0.98).ceil().max(2.0 * style.shots.min);
    }
    if !options.plain {
        if style.balance.attention == 0.0 && style.balance.timing == 0.0 && !style.lengths.seen.is_empty() {
            style.balance = LEARNED;
        }
        tuning::tune(&mut style, &|round| progress(shots::MOST_PASSES + round, total));
    }
    style
}
