//! The shots of one pair, and which of them can be made.

use crate::director::plan::setup_of;
use crate::director::scene::Scene;
use crate::story::Pair;
use crate::style::{Role, SHOTS, State};
use crate::time::Time;
use crate::viterbi::{NO, Scores};

/// By role: the shots that cannot be made without that person.
pub const WITHOUT: [Scores; 2] = [without(Role::Lead), without(Role::Support)];

const fn without(role: Role) -> Scores {
    let (mut scores, mut state) = (Scores::ZERO, 0);
    while state < SHOTS {
        scores.0[state] = if State(state).needs(role) { NO } else { 0.0 };
        state += 1;
    }
    scores
}

#[derive(Clone)]
pub struct Family {
    pub pair: Pair,
    /// By role, when that person leaves.
    pub until: [Time; 2],
    /// By role, whether that person is the star.
    pub star: [bool; 2],
    /// What geometry and exhausted quotas add to starting each shot.
    pub entry: Scores,
    /// What geometry adds to cutting to it from the shot on air.
    pub from_held: Scores,
}

impl Family {
    /// Whether it is of this pair, and both are still there.
    #[inline(always)]
    pub fn serves(&self, pair: Pair, time: Time) -> bool {
        self.pair == pair && self.until[0].min(self.until[1]) > time
    }

    /// A pair's shots from a time on. `capped` is whether exhausted quotas rule any out.
    #[inline(always)]
    pub fn new(scene: &Scene, pair: Pair, time: Time, capped: bool) -> Self {
        let stage = &scene.story.stage;
        let (mut until, mut star) = ([Time::NEVER; 2], [false; 2]);
        let (mut entry, mut from_held) = (Scores::ZERO, Scores::ZERO);
        for (role, actor) in [pair.lead, pair.support].into_iter().enumerate() {
            let Some(id) = actor else {
                entry += WITHOUT[role];
                continue;
            };
            until[role] = if stage.cast[id].present_at(time) { stage.cast[id].leaves_after(time) } else { time };
            star[role] = id == scene.story.star();
        }
        if pair.prop.is_none_or(|prop| !stage.props[prop].on_stage) {
            entry[State::SYMBOLIC.0] = NO;
        }
        for doubt in scene.doubts.iter() {
            let role = doubt.setup.actor().map_or(Some(Role::Lead), |actor| Role::played_by(actor, &pair));
            let state = role.map(|role| State::new(doubt.setup.framing, role));
            if let Some(state) = state.filter(|&state| setup_of(state, &pair) == doubt.setup) {
                (if doubt.from_this_shot { &mut from_held } else { &mut entry })[state.0] += doubt.score;
            }
        }
        let spent = scene.quotas.0.iter().filter(|quota| capped && quota.allowed == Some(0));
        for states in spent.filter_map(|quota| quota.filter(stage)).map(|filter| filter.states(&pair)) {
            State::all().filter(|state| states >> state.0 & 1 == 1).for_each(|state| entry[state.0] = NO);
        }
        Self { pair, until, star, entry, from_held }
    }
}
