//! What an edit is like, and how close it is to the real one.

use serde::Serialize;

use super::{Clip, Edit, Recording};
use crate::time::{Time, secs};
use crate::wire::Framing;

const STEP: Time = secs(0.1);
/// Two cuts this close are the same cut.
const SAME_CUT: Time = secs(0.5);

/// What some edits are like, summed over their scenes.
#[derive(Clone, Debug, Default)]
pub(super) struct Character {
    pub lengths: Vec<f64>,
    /// Steps by framing.
    pub framings: [f64; 12],
    /// Steps of speech with no speaker in the shot, and with one.
    pub listening: [f64; 2],
}

impl Character {
    pub fn add(&mut self, recording: &Recording, edit: &Edit) {
        self.lengths.extend(edit.0.iter().map(Clip::seconds));
        for (time, clip) in recording.ticks(STEP).filter_map(|time| Some((time, edit.at(time)?))) {
            self.framings[clip.framing.index()] += 1.0;
            let mut speaking = recording.lines_during(time, time).peekable();
            if speaking.peek().is_some() {
                self.listening[usize::from(speaking.any(|line| clip.shows(line.speaker)))] += 1.0;
            }
        }
    }

    pub fn listener(&self) -> f64 {
        share(self.listening[0], self.listening[0] + self.listening[1])
    }

    /// Shares of time, with over-the-shoulder shots counted as singles.
    pub fn mix(&self) -> [f64; 12] {
        let (mut mix, total) = ([0.0; 12], self.framings.iter().sum());
        Framing::ALL.iter().for_each(|f| mix[f.without_shoulder().index()] += share(self.framings[f.index()], total));
        mix
    }
}

fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Edits set against real ones, scene by scene.
#[derive(Clone, Debug, Default)]
pub struct Measure {
    real: Character,
    made: Character,
    /// Steps of one person on screen, and those on which both edits feature the same one.
    singles: [f64; 2],
    /// Cuts in both edits together, and those matched.
    cuts: [f64; 2],
}

/// How an edit compares with the real one.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Figures {
    /// The share of one-person screen time on which it features the same person.
    pub subject: f64,
    /// F1 of its cut times, matched one to one within half a second.
    pub cut_f1: f64,
    /// The Kolmogorov-Smirnov distance between the two sets of shot lengths.
    pub length_ks: f64,
    /// The share of speech during which it shows no speaker.
    pub listener: f64,
    /// The same for the real edit.
    pub listener_real: f64,
    /// The total variation distance between the two mixes of framings.
    pub mix_tv: f64,
}

impl Measure {
    /// Adds one scene. Only the stretches that the real edit covers are compared.
    pub fn add(&mut self, recording: &Recording, made: &Edit) {
        let real = &recording.edit;
        let made = &Edit(made.0.iter().filter(|clip| real.at(clip.start).is_some()).copied().collect());
        self.real.add(recording, real);
        self.made.add(recording, made);
        for time in recording.ticks(STEP) {
            let Some(truth) = real.at(time).filter(|clip| clip.framing.without_shoulder().is_single()) else {
                continue;
            };
            let same = made.at(time).and_then(|clip| clip.subject).is_some_and(|subject| match truth.subject {
                Some(wanted) => subject == wanted,
                None => !recording.speaks_in(subject, truth),
            });
            self.singles = [self.singles[0] + 1.0, self.singles[1] + f64::from(same)];
        }
        let mut unmatched = real.0.iter().skip(1).map(|clip| clip.start).peekable();
        for cut in made.0.iter().skip(1).map(|clip| clip.start) {
            while unmatched.next_if(|&real| real < cut - SAME_CUT).is_some() {}
            self.cuts[1] += 2.0 * f64::from(unmatched.next_if(|&real| real <= cut + SAME_CUT).is_some());
        }
        self.cuts[0] += (real.0.len().saturating_sub(1) + made.0.len().saturating_sub(1)) as f64;
    }

    /// The figures over all the scenes so far.
    pub fn figures(&self) -> Figures {
        let mut lengths = [self.real.lengths.clone(), self.made.lengths.clone()];
        lengths.iter_mut().for_each(|lengths| lengths.sort_by(f64::total_cmp));
        let below = |all: &[f64], length| share(all.partition_point(|&other| other <= length) as f64, all.len() as f64);
        let gaps =
            lengths.iter().flatten().map(|&length| (below(&lengths[0], length) - below(&lengths[1], length)).abs());
        Figures {
            subject: share(self.singles[1], self.singles[0]),
            cut_f1: share(self.cuts[1], self.cuts[0]),
            length_ks: gaps.fold(0.0, f64::max),
            listener: self.made.listener(),
            listener_real: self.real.listener(),
            mix_tv: self.real.mix().iter().zip(self.made.mix()).map(|(real, made)| (real - made).abs()).sum::<f64>()
                / 2.0,
        }
    }
}
