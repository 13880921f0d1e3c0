//! Decodes a window under its quotas, within a bound on the work.

use std::cell::RefCell;

use super::needs::{Need, Needs};
use super::plan::Span;
use super::quotas::Filter;
use super::scene::Scene;
use super::settings::Settings;
use super::window::{Terms, Window};
use crate::style::Rules;
use crate::viterbi::{Counter, Decoder, Goal, Segment, Simd, layers};

/// One decode may fill this many rows. That sets how many layers its quotas may take, within `LAYERS`.
const CELLS: usize = 200_000;
const LAYERS: (usize, usize) = (4, 256);

/// Working memory, shared by the scenes of one thread so that it stays in cache and costs them nothing.
#[derive(Default)]
pub struct Desk {
    simd: Simd,
    pub window: Window,
    decoder: Decoder,
    pub path: Vec<Segment>,
    /// Whether an at-most quota had to be left out of the last decode.
    pub uncounted: bool,
    /// Beats times layers, since the desk was lent.
    cells: u64,
    /// The decoder's work since the desk was lent.
    spent: u64,
    kept: Option<Vec<Decoding>>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// A window as it went to the decoder, so that a benchmark can time the decoder alone on real work.
#[doc(hidden)]
pub struct Decoding(Window, Settings, Terms);

impl Decoding {
    /// Every window that this thread decodes during `work`.
    pub fn during(work: impl FnOnce()) -> Vec<Self> {
        DESK.with_borrow_mut(|desk| desk.kept = Some(Vec::new()));
        work();
        DESK.with_borrow_mut(|desk| desk.kept.take()).unwrap_or_default()
    }

    /// How many beats it has.
    pub fn beats(&self) -> usize {
        self.0.edges.len() - 1
    }

    /// Scores and decodes it again, and returns whether there is a path.
    pub fn repeat(&self, decoder: &mut Decoder, path: &mut Vec<Segment>) -> bool {
        self.0.decode(&self.1, &self.2, decoder, path)
    }
}

impl Desk {
    /// Lends this thread's desk, and returns the work done at it, as the decoder counts it.
    pub fn lend(work: impl FnOnce(&mut Self)) -> u64 {
        DESK.with_borrow_mut(|desk| {
            (desk.cells, desk.spent) = (0, 0);
            work(desk);
            desk.spent
        })
    }

    pub fn fill(&mut self, scene: &Scene, span: Span, needs: &[Need], capped: bool) {
        self.simd.run(
            #[inline(always)]
            || self.window.fill(scene, span, needs, capped),
        );
        self.uncounted = !capped;
    }

    fn fits(&self, counters: &[Counter]) -> bool {
        layers(counters) <= (CELLS / self.window.cells()).clamp(LAYERS.0, LAYERS.1)
    }

    /// Meets as many needs as it can, in order, and of one that cannot be met whole, a part.
    pub fn solve_some(&mut self, scene: &Scene, span: Span, needs: &[Need]) -> bool {
        if !self.solve(scene, span, &[], Rules::Strict) {
            return false;
        }
        let (mut kept, enough) = (Needs::new(), self.cells + CELLS as u64 / 8);
        for &need in needs {
            if self.cells > enough {
                break;
            }
            for count in [need.count, 1].into_iter().take(need.count) {
                kept.push(Need { count, ..need });
                if self.solve(scene, span, &kept, Rules::Strict) {
                    break;
                }
                kept.pop();
            }
        }
        let solved = self.solve(scene, span, &kept, Rules::Strict);
        self.uncounted = true;
        solved
    }

    /// Decodes. An at-most quota enters the state only once a best path has broken it, which is exact and most often
    /// free. One that does not fit is left to the check that is made at each cut.
    pub fn solve(&mut self, scene: &Scene, span: Span, needs: &[Need], rules: Rules) -> bool {
        let mut terms = Terms::new(scene, span, rules);
        needs.iter().for_each(|need| terms.count(need.filter, Goal::AtLeastBy(need.by), need.count));
        if !needs.is_empty() && !self.fits(&terms.counters) {
            return false;
        }
        loop {
            if let Some(kept) = &mut self.kept {
                kept.push(Decoding(self.window.clone(), scene.settings.clone(), terms.clone()));
            }
            let found = self.window.decode(&scene.settings, &terms, &mut self.decoder, &mut self.path);
            self.cells += (layers(&terms.counters) * (self.window.edges.len() - 1)) as u64;
            self.spent += self.decoder.work() as u64;
            let Some((filter, count)) = found.then(|| self.broken_cap(scene)).flatten() else { return found };
            terms.count(filter, Goal::AtMost, count);
            if !self.fits(&terms.counters) {
                self.uncounted = true;
                return true;
            }
        }
    }

    fn broken_cap(&self, scene: &Scene) -> Option<(Filter, usize)> {
        scene.quotas.0.iter().find_map(|quota| {
            let allowed = quota.allowed.filter(|&allowed| allowed > 0)? as usize;
            let filter = quota.filter(&scene.story.stage)?;
            let used = self.path.iter().filter(|cut| filter.states(&self.window.pair(cut.beat)) >> cut.state & 1 == 1);
            (used.count() > allowed).then_some((filter, allowed))
        })
    }
}
