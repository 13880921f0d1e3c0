//! The viewpoints around an ideal one, nearest first.

use std::sync::LazyLock;

use glam::DVec2;

/// A departure from the ideal viewpoint.
#[derive(Clone, Copy, Debug)]
pub struct Nudge {
    /// A turn about the target, as (cosine, sine).
    pub turn: DVec2,
    /// A factor on the distance.
    pub reach: f64,
    /// Which of [`REACHES`] that is.
    pub rung: usize,
    /// A rise, as a share of the distance.
    pub rise: f64,
    /// How much worse it looks.
    pub cost: f64,
}

const TURNS: [f64; 20] =
    [0., 5., -5., 12., -12., 22., -22., 34., -34., 48., -48., 64., -64., 85., -85., 115., -115., 145., -145., 180.];
/// Each with its cost.
pub const REACHES: [(f64, f64); 7] =
    [(1., 0.), (0.75, 0.08), (1.4, 0.1), (0.55, 0.2), (2., 0.3), (0.38, 0.4), (0.24, 0.7)];
const RISES: [(f64, f64); 4] = [(0.0, 0.0), (0.18, 0.22), (0.45, 0.5), (-0.2, 0.4)];

static NUDGES: LazyLock<Vec<Nudge>> = LazyLock::new(|| {
    let mut nudges = Vec::new();
    for degrees in TURNS {
        for (rung, (reach, reach_cost)) in REACHES.into_iter().enumerate() {
            for (rise, rise_cost) in RISES {
                let cost = (degrees.abs() / 90.0).min(0.6 + degrees.abs() / 900.0) + reach_cost + rise_cost;
                nudges.push(Nudge { turn: DVec2::from_angle(degrees.to_radians()), reach, rung, rise, cost });
            }
        }
    }
    nudges.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    nudges
});

/// The plain turns, and one step closer.
static FEW_NUDGES: LazyLock<Vec<Nudge>> = LazyLock::new(|| {
    let turns = |nudge: &Nudge| nudge.turn.y.abs() > 0.1;
    let plain = |nudge: &Nudge| if turns(nudge) { nudge.rung == 0 } else { nudge.turn == DVec2::X && nudge.rung < 2 };
    NUDGES.iter().copied().filter(|nudge| nudge.rise == 0.0 && plain(nudge)).collect()
});

/// How far a search goes.
#[derive(Clone, Copy)]
pub struct Effort {
    /// No nudge dearer than this is tried.
    pub limit: f64,
    /// How many more are tried once one has been accepted.
    pub patience: usize,
    /// Whether only a few kinds are tried.
    pub sparse: bool,
}

impl Effort {
    /// Every nudge that could do better.
    pub const FULL: Self = Self { limit: f64::MAX, patience: usize::MAX, sparse: false };
    /// With little in the way, a view that is not found near the ideal is not found at all.
    pub const LIGHT: Self = Self { limit: 0.75, patience: 12, sparse: false };
    /// When faces turn to the partner as well, only the 30-degree rule or a bystander can call for another view.
    pub const GLANCE: Self = Self { limit: 0.6, patience: 4, sparse: true };
}

/// The cheapest nudge that `attempt` accepts, counting the further cost that it reports.
#[inline]
pub fn best<T>(mut effort: Effort, mut attempt: impl FnMut(&Nudge) -> Option<(T, f64)>) -> Option<(T, f64)> {
    let mut best: Option<(T, f64)> = None;
    for nudge in if effort.sparse { &*FEW_NUDGES } else { &*NUDGES } {
        if nudge.cost > effort.limit || effort.patience == 0 {
            break;
        }
        if let Some((found, extra)) = attempt(nudge)
            && best.as_ref().is_none_or(|(_, cost)| nudge.cost + extra < *cost)
        {
            best = Some((found, nudge.cost + extra));
            // A gain smaller than this is not worth looking for.
            effort.limit = effort.limit.min(nudge.cost + extra - 0.1);
        }
        effort.patience -= usize::from(best.is_some());
    }
    best
}
