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

/// The edges of a window's beats.
#[derive(Clone, Default)]
pub struct Marks {
    /// All of them, in order.
    pub kept: Vec<(Time, Edge)>,
    off_grid: Vec<(Time, Edge)>,
}

impl Marks {
    #[inline(always)]
    pub fn place(&mut self, scene: &Scene, span: Span, needs: &[Need]) {
        self.gather(scene, span, needs);
        let (Span { from, end, held, .. }, min, max) = (span, scene.settings.min, scene.settings.max);
        self.kept.clear();

        // The grid divides a legal length and passes through the held shot's last moment, so some path always fits.
        let unit = GRID.clamp(min, max).0;
        let (parts, anchor) = ((unit + GRID.0 - 1) / GRID.0, held.map_or(from, |held| held.latest));
        // Rounded up, or three thirds would put a cut a microsecond before a tick, framed on the tick before.
        let (step, grid) =
            (Time((unit + parts - 1) / parts), if max - min < GRID * 3 { Edge::Fixed } else { Edge::Grid });
        let (mut base, mut part) = (anchor + Time((from - anchor).0.div_euclid(unit) * unit), 0);
        let (mut last, mut others) = ((from, Edge::Fixed), self.off_grid.iter().peekable());
        loop {
            let on_grid = (base + step * part).min(end);
            let next = match others.next_if(|other| other.0 < on_grid) {
                Some(&other) => other,
                None if on_grid == end => break,
                None => {
                    (base, part) = if part + 1 == parts { (base + Time(unit), 0) } else { (base, part + 1) };
                    (on_grid.max(from), grid)
                }
            };
            let merge = next.0 == last.0 || (next.0 - last.0 < CROWDED && next.1.min(last.1) < Edge::Fixed);
            if !merge {
                self.kept.push(last);
            }
            if !merge || next.1 > last.1 {
                last = next;
            }
        }
        self.kept.extend([last, (end, Edge::Fixed)]);
    }

    #[inline(always)]
    fn gather(&mut self, scene: &Scene, Span { from, end, horizon, held }: Span, needs: &[Need]) {
        let marks = &mut self.off_grid;
        marks.clear();
        let mut mark = |time: Time, edge| {
            if from < time && time < end {
                marks.push((time, edge));
            }
        };
        for line in scene.story.talk.before(end).filter(|line| line.end > from && line.believed <= horizon) {
            mark(line.start, Edge::Line);
            mark(line.end, Edge::Line);
        }
        scene.changes.through(end).for_each(|&(at, _)| mark(at, Edge::Fixed));
        needs.iter().for_each(|need| mark(need.by, Edge::Fixed));
        if let Some(held) = held {
            mark(held.earliest, Edge::Fixed);
            mark(held.latest, Edge::Fixed);
        }
        marks.sort_by_key(|mark| mark.0);
    }
}
