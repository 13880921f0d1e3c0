//! Where in a window cuts may fall.

use crate::director::needs::Need;
use crate::director::plan::Span;
use crate::director::scene::Scene;
use crate::time::{Time, secs};

/// Cuts may fall at least this often, as well as at the edges of lines.
const GRID: Time = secs(0.4);
/// Of two edges closer than this, the one that matters less is dropped.
const CROWDED: Time = secs(0.15);

/// Why there is an edge at some time, from the least pressing to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Grid,
    Line,
    Fixed,
}

/// Puts the edges of a span's beats in `marks`, in order.
#[inline(always)]
pub fn mark(marks: &mut Vec<(Time, Edge)>, scene: &Scene, Span { from, end, horizon, held }: Span, needs: &[Need]) {
    let (min, max) = (scene.settings.min, scene.settings.max);
    marks.clear();
    marks.push((from, Edge::Fixed));
    let mut mark = |time: Time, edge| marks.extend((from < time && time < end).then_some((time, edge)));

    // The grid divides a legal length and passes through the held shot's last moment, so some path always fits.
    let unit = GRID.clamp(min, max).0;
    let (parts, anchor) = ((unit + GRID.0 - 1) / GRID.0, held.map_or(from, |held| held.latest));
    let grid = if max - min < GRID * 3 { Edge::Fixed } else { Edge::Grid };
    let mut base = anchor + Time((from - anchor).0.div_euclid(unit) * unit);
    while base < end {
        (0..parts).for_each(|part| mark(base + Time(unit / parts * part), grid));
        base = base + Time(unit);
    }
    for line in scene.story.talk.before(end).filter(|line| line.end > from && line.believed <= horizon) {
        mark(line.start, Edge::Line);
        mark(line.end, Edge::Line);
    }
    scene.changes.through(end).for_each(|&(at, _)| mark(at, Edge::Fixed));
    needs.iter().for_each(|need| mark(need.by, Edge::Fixed));
    held.iter().flat_map(|held| [held.earliest, held.latest]).for_each(|time| mark(time, Edge::Fixed));

    marks.sort_unstable_by_key(|mark| mark.0);
    marks.dedup_by(|next, kept| {
        let merge = next.0 == kept.0 || (next.0 - kept.0 < CROWDED && next.1.min(kept.1) < Edge::Fixed);
        if merge && next.1 > kept.1 {
            *kept = *next;
        }
        merge
    });
    marks.push((end, Edge::Fixed));
}
