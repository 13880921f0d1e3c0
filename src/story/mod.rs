//! What the director knows of a scene: who is there, who says what to whom, and when.

mod actions;
pub(crate) mod addressee;
mod calls;
mod cast;
pub(crate) mod check;
mod hearing;
pub mod language;
mod moment;
mod pair;
mod props;
mod refusal;
mod remarks;
mod talk;

pub use actions::{Actions, Featured, Meaning};
pub use cast::{Actor, ActorId, Cast};
pub use check::{Limits, check_event, check_scene_id};
pub use moment::{Moment, Sweep, Voice};
pub use pair::Pair;
pub use props::{Prop, PropId, Props};
pub use refusal::{Cause, Refused};
pub use talk::{Audience, Line, Subject, Talk, Turn, Value};

use crate::geometry::Solids;

/// The world as the camera finds it.
#[derive(Default)]
pub struct Stage {
    /// The people.
    pub cast: Cast,
    /// The things worth a shot.
    pub props: Props,
    /// The things in the way.
    pub solids: Solids,
}

impl Stage {
    /// The actor or, failing that, the prop with this id.
    pub fn find(&self, id: &str) -> Option<Subject> {
        self.cast.find(id).map(Subject::Actor).or_else(|| self.props.find(id).map(Subject::Prop))
    }

    /// The id that events know a subject by.
    pub fn name(&self, subject: Subject) -> &str {
        match subject {
            Subject::Actor(actor) => &self.cast[actor].name,
            Subject::Prop(prop) => &self.props[prop].name,
        }
    }
}

/// A stage, and the talk on it.
#[derive(Default)]
pub struct Story {
    /// Who and what is where.
    pub stage: Stage,
    /// Lines and actions, from the recent past to as far ahead as is known.
    pub talk: Talk,
    star: Option<ActorId>,
}

impl Story {
    /// Settles the billing, after a change of importance.
    pub fn bill(&mut self) {
        let stated = self.stage.cast.iter().map(|(id, actor)| (id, actor.importance.unwrap_or(0.0)));
        self.star = stated.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(id, _)| id);
    }

    /// Who has top billing: the most important by the sender's word, or else the first to be named.
    #[inline]
    pub fn star(&self) -> ActorId {
        self.star.unwrap_or(ActorId(0))
    }
}
