//! Makes the best edit a typical one.
//!
//! The likeliest edit has too few reaction shots, one favourite framing and one favourite length. So the style directs
//! a rehearsal, and each of its tuning scores is moved towards closing the gap to the source, over and over.

use std::sync::Arc;

use super::Recording;
use super::measure::Character;
use super::rehearsal::rehearsal;
use crate::director::{Lookahead, Studio};
use crate::style::{Lengths, Library, Role, State, Style, Tuning};
use crate::wire::Framing;

pub const ROUNDS: usize = 32;
/// The lookaheads that [`Tuning::pace`] and [`Tuning::listener`] are set for. The rest is set at the second.
const LOOKAHEADS: [Lookahead; 3] = [Lookahead::Seconds(0.0), Lookahead::Seconds(2.0), Lookahead::Scene];
/// By lookahead, the share of reaction shots to aim for. Without foresight most would fall on the wrong person;
/// with the whole scene, a full share tips an even exchange over to its listeners.
const REACTIONS: [f64; 3] = [0.0, 1.0, 0.6];
/// Real talk gives fewer chances to cut than a rehearsal, so a rehearsal's shots are aimed this much shorter.
const HASTE: f64 = 0.87;
/// With fewer shots or lines than this there is nothing to tune towards.
const FEWEST: f64 = 20.0;

pub fn tune(style: &mut Style, progress: &dyn Fn(usize)) {
    if style.lengths.seen.total() < FEWEST || style.source.turns.total() < FEWEST {
        return;
    }
    let scenes = rehearsal(&style.source, style.lengths.quantile(0.5));
    let seen = style.lengths.seen.iter().enumerate().map(|(bin, &count)| ((bin as f64 + 0.5) * Lengths::BIN, count));
    let seen: Vec<_> = seen.map(|(length, count)| (length.clamp(style.shots.min, style.shots.max), count)).collect();
    let (mean, lengths) = (mean_length(seen.iter().copied()), by_knot(seen.iter().copied()));
    let (listener, framings) = (style.source.listening.shares()[0] * style.balance.reactions, wanted_framings(style));
    // Corrections must be on the scale of the scores that they work against.
    let scale = 1.0 + style.balance.timing + style.balance.rhythm / 2.0;

    style.tuning = Tuning::default();
    for round in 0..ROUNDS {
        progress(round);
        // Steps dwindle to nothing, so that the result does not hang on the noise of the last rehearsal.
        let rate = (1.0 - round as f64 / ROUNDS as f64).powi(2);
        let step = |wanted: f64, got: f64| rate * ((wanted + 0.004) / (got + 0.004)).ln().clamp(-1.0, 1.0);
        for (regime, made) in rehearse(style, &scenes).iter().enumerate() {
            let (tuning, cut) = (&mut style.tuning, || made.lengths.iter().map(|&length| (length, 1.0)));
            let pull = 0.1 * style.balance.attention * if regime == 0 { style.balance.live_focus } else { 1.0 };
            tuning.pace[regime].0 -= (1.5 * scale + pull) * step(HASTE * mean, mean_length(cut()));
            // A penalty would only drive the edit to wide shots, in which a speaker is always seen.
            let bonus = &mut tuning.listener[regime].0;
            *bonus = (*bonus + (0.5 + pull) * step(REACTIONS[regime] * listener, made.listener())).max(0.0);
            if regime != 1 {
                continue;
            }
            for ((bias, wanted), got) in tuning.lengths.iter_mut().zip(lengths).zip(by_knot(cut())) {
                bias.0 += 0.3 * scale * step(wanted, got);
            }
            let total: f64 = made.framings.iter().sum();
            for framing in Framing::ALL.into_iter().filter(|&framing| framing != Framing::Symbolic) {
                let bias = &mut tuning.framings.entry(framing).or_default().0;
                *bias += 0.6 * step(framings[framing.index()], made.framings[framing.index()] / total);
                // An overall shot features nobody, so it is held back if need be but never pushed in for its own sake.
                *bias = bias.min(if framing == Framing::Overall { 0.0 } else { f64::MAX });
            }
        }
    }
}

/// The style's edit of the scenes at each lookahead.
fn rehearse(style: &Style, scenes: &[Recording]) -> [Character; 3] {
    let mut studio = Studio::default();
    studio.styles.insert(Library::DEFAULT, style.clone());
    LOOKAHEADS.map(|lookahead| {
        studio.defaults.lookahead = Some(lookahead);
        let (studio, mut character) = (Arc::new(studio.clone()), Character::default());
        scenes.iter().for_each(|scene| character.add(scene, &scene.direct(&studio).expect("a rehearsal is valid")));
        character
    })
}

/// Shares of screen time. Where labels could not tell singles from over-the-shoulder shots, Baum-Welch's split stands.
fn wanted_framings(style: &Style) -> [f64; 12] {
    let seconds =
        |framing| Role::BOTH.iter().flat_map(|&role| &style.speakers[State::new(framing, role).0]).sum::<f64>();
    let mut shares = style.source.framings.shares();
    for framing in Framing::ALL.into_iter().filter(|framing| framing.is_over_shoulder()) {
        let single = framing.without_shoulder();
        let both = shares[framing.index()] + shares[single.index()];
        shares[framing.index()] = both * seconds(framing) / (seconds(framing) + seconds(single)).max(1e-9);
        shares[single.index()] = both - shares[framing.index()];
    }
    shares
}

fn mean_length(lengths: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, count) = lengths.fold((0.0, 0.0), |(sum, all), (length, count)| (sum + length * count, all + count));
    sum / count
}

/// The share of lengths at each of [`Tuning::LENGTHS`], each length being split between its two neighbours.
fn by_knot(lengths: impl Iterator<Item = (f64, f64)>) -> [f64; 8] {
    let mut counts = [0.0; 8];
    for (length, count) in lengths {
        let (below, share) = Tuning::between(length);
        counts[below] += count * (1.0 - share);
        counts[below + 1] += count * share;
    }
    let total: f64 = counts.iter().sum();
    counts.map(|count| count / total)
}
