//! The counts that need no model: lengths, cues, and what the source is like.

use super::Recording;
use crate::story::{ActorId, Sweep};
use crate::style::{Cues, Lengths, Source, Style, cues};
use crate::time::{Time, secs};

/// Time is counted in these, which add up exactly in floating point.
pub const TICK: Time = secs(0.25);
/// A cut this near a moment counts for it. Editors keep no finer time against speech, so finer counts only add noise.
const NEAR: Time = secs(0.4);
/// Pauses and gaps are binned from here, as lines may overlap.
pub const FIRST_GAP: f64 = -2.0;

pub fn count_lengths(style: &mut Style, recording: &Recording) {
    recording.edit.0.iter().for_each(|clip| style.lengths.seen[Lengths::bin(clip.seconds())] += 1.0);
}

pub fn count_source(source: &mut Source, recording: &Recording) {
    for time in recording.ticks(TICK) {
        let Some(clip) = recording.edit.at(time) else { continue };
        source.framings[clip.framing.index()] += TICK.secs();
        let mut speaking = recording.lines_during(time, time).peekable();
        if speaking.peek().is_some() {
            source.listening[usize::from(speaking.any(|line| clip.shows(line.speaker)))] += TICK.secs();
        }
    }
    let bump = |bins: &mut [f64], seconds: f64| bins[((seconds / TICK.secs()) as usize).min(bins.len() - 1)] += 1.0;
    let mut before = None;
    recording.lines().iter().for_each(|line| bump(&mut source.lines.0, (line.end - line.start).secs()));
    for [line, next] in recording.lines().array_windows() {
        let gap = (next.start - line.end).secs() - FIRST_GAP;
        if next.speaker == line.speaker {
            source.turns[0] += 1.0;
            bump(&mut source.pauses.0, gap);
        } else {
            source.turns[if before.is_none_or(|before| before == next.speaker) { 1 } else { 2 }] += 1.0;
            bump(&mut source.gaps.0, gap);
            before = Some(line.speaker);
        }
    }
}

pub fn count_cues(tables: &mut [Cues; 3], recording: &Recording) {
    let (story, edit) = (recording.story(), &recording.edit);
    for (table, foresight) in tables.iter_mut().zip(cues::FORESIGHTS) {
        let mut sweep = Sweep::new(&story.talk);
        for time in recording.ticks(TICK) {
            let moment = sweep.at(time, time + foresight);
            let (Some(before), Some(clip)) = (edit.at(time - TICK / 2), edit.at(time + TICK / 2)) else { continue };
            let [earlier, later] = [(time - NEAR, before), (time + NEAR, clip)].map(|(t, or)| edit.at(t).unwrap_or(or));
            let near = f64::from(earlier.start != later.start);
            table.pause.count(cues::pause(moment), near);
            table.turn.count(cues::nearness(moment.since_turn), near);
            table.breath.count(cues::nearness(moment.since_end), near);
            table.handover.count(cues::handover(moment), near);

            if !clip.framing.without_shoulder().is_single() {
                continue;
            }
            // A take that names nobody is of one of those who are silent in it.
            let present = story.stage.cast.present_at(time).map(|(actor, _)| actor);
            let may_be =
                |actor: &ActorId| clip.subject.map_or_else(|| !recording.speaks_in(*actor, clip), |s| s == *actor);
            let share = 1.0 / present.clone().filter(may_be).count().max(1) as f64;
            for actor in present {
                let own = moment.voices.iter().find(|voice| voice.actor() == actor).map_or(0, |voice| voice.speech);
                let (speech, shown) = (cues::speech(own), if may_be(&actor) { share } else { 0.0 });
                let star = actor == story.star();
                table.attention.count(cues::attention(speech, star), shown);
                table.company.count(cues::company(own, moment.others(own), star, story.is_duet(moment)), shown);
                if before.start != clip.start {
                    table.arrival.count(speech, shown);
                }
            }
        }
    }
}
