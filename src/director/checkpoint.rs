//! A scene written down, so that another process, or a later release, can take it up.
//!
//! It is told in the protocol's own words, in glTF's axes, with times in seconds. Plans, doubts and camera rigs are
//! left out, and worked out afresh. Tags are never reused, and a change of meaning takes a new [`Checkpoint::FORMAT`].

mod paperwork;
mod restore;

use prost::Message;

pub use self::paperwork::Paperwork;
use super::Director;
use super::scene::Scene;
use super::waiting::Change;
use crate::story::{ActorId, Line, Subject};
use crate::time::Time;
use crate::wire::{self, Event, Open, Update, event::Kind};

/// Everything that a scene's events have established.
#[derive(Clone, PartialEq, Message)]
pub struct Checkpoint {
    #[prost(uint32, tag = "1")]
    pub format: u32,
    #[prost(uint32, tag = "2")]
    pub seq: u32,
    /// With no scene running: whether only `open` may start one.
    #[prost(bool, tag = "3")]
    pub closed: bool,
    /// The running scene's settings, props, obstacles and quotas.
    #[prost(message, optional, tag = "4")]
    pub open: Option<Open>,
    #[prost(message, repeated, tag = "5")]
    pub cast: Vec<Member>,
    /// Whether the `open` listed a cast.
    #[prost(bool, tag = "6")]
    pub cast_stated: bool,
    /// What waits for its time, and then the lines that are remembered or still to come.
    #[prost(message, repeated, tag = "7")]
    pub waiting: Vec<Waiting>,
    /// The limits in force, whether stated or the style's.
    #[prost(double, tag = "8")]
    pub min_shot: f64,
    #[prost(double, tag = "9")]
    pub max_shot: f64,
    /// The latest `at` so far.
    #[prost(double, tag = "10")]
    pub latest: f64,
    /// The scene's time at `wall`, which is in microseconds.
    #[prost(double, tag = "11")]
    pub now: f64,
    #[prost(int64, tag = "12")]
    pub wall: i64,
    #[prost(double, optional, tag = "13")]
    pub closes_at: Option<f64>,
    #[prost(message, optional, tag = "14")]
    pub edit: Option<Edit>,
    /// A paced scene's lines with their words. The director neither writes nor reads them.
    #[prost(message, repeated, tag = "15")]
    pub script: Vec<Event>,
    /// Whether `closes_at` came of giving up on the scene.
    #[prost(bool, tag = "16")]
    pub lapsed: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct Member {
    #[prost(message, optional, tag = "1")]
    pub actor: Option<wire::Actor>,
    /// Whether the position is the director's choice.
    #[prost(bool, tag = "2")]
    pub staged: bool,
    #[prost(bool, tag = "3")]
    pub off_stage: bool,
    #[prost(bool, tag = "4")]
    pub introduced: bool,
    #[prost(double, tag = "5")]
    pub mentioned: f64,
}

#[derive(Clone, PartialEq, Message)]
pub struct Waiting {
    #[prost(message, optional, tag = "1")]
    pub event: Option<Event>,
    /// For one step of a change of style: the share of the way that it goes.
    #[prost(double, optional, tag = "2")]
    pub share: Option<f64>,
    /// For an action: what the table of actions made of it.
    #[prost(float, tag = "3")]
    pub weight: f32,
    #[prost(string, tag = "4")]
    pub value: String,
    #[prost(bool, tag = "5")]
    pub shows_target: bool,
}

/// What has been decided, and binds the decisions to come. Events alone do not fix it, as wall time has a part.
#[derive(Clone, PartialEq, Message)]
pub struct Edit {
    #[prost(uint32, tag = "1")]
    pub seq: u32,
    /// Every decision up to here has been made.
    #[prost(double, tag = "2")]
    pub decided: f64,
    /// The time of the last command.
    #[prost(double, tag = "3")]
    pub sent: f64,
    /// The shot on air, which began at `began`. Its maximum length counts from `since`.
    #[prost(message, optional, tag = "4")]
    pub shot: Option<wire::Take>,
    #[prost(double, tag = "5")]
    pub began: f64,
    #[prost(double, tag = "6")]
    pub since: f64,
    /// Whether the operator is holding it.
    #[prost(bool, tag = "7")]
    pub taken: bool,
    /// Whether it should end as soon as it may.
    #[prost(bool, tag = "8")]
    pub spoiled: bool,
    /// What is left of each quota in force: only `at_least`, `at_most` and `by` are set.
    #[prost(message, repeated, tag = "9")]
    pub quotas: Vec<wire::Quota>,
    /// Actors whose marks the next shot will announce.
    #[prost(string, repeated, tag = "10")]
    pub unannounced: Vec<String>,
    /// Whether decisions that are due were left for a later call.
    #[prost(bool, tag = "11")]
    pub behind: bool,
}

impl Checkpoint {
    pub const FORMAT: u32 = 1;
}

fn stated(time: Time) -> Option<f64> {
    (time < Time::NEVER).then(|| time.secs())
}

impl Director {
    pub(crate) fn checkpoint(&self, paperwork: &mut Paperwork, wall: Time) -> Checkpoint {
        let bare = Checkpoint { format: Checkpoint::FORMAT, seq: self.seq, closed: self.closed, ..Default::default() };
        let Some(scene) = &self.scene else { return bare };
        paperwork.settle(scene);
        let (told, cast) = (&paperwork.open, &scene.story.stage.cast);
        let open = Open {
            min_shot: told.min_shot,
            max_shot: told.max_shot,
            seed: told.seed,
            quotas: told.quotas.clone(),
            forbidden_cuts: told.forbidden_cuts.clone(),
            level: told.level.clone(),
            obstacles: told.obstacles.clone(),
            axes: scene.settings.axes.into(),
            ..scene.set_and_settings()
        };
        let members = cast.iter().map(|(id, actor)| Member {
            actor: Some(scene.actor_at(id, Time::LONG_AGO)),
            staged: !actor.positioned,
            off_stage: !actor.present_at(Time::LONG_AGO),
            introduced: actor.introduced,
            mentioned: actor.mentioned.secs(),
        });
        let poses = scene.poses.through(Time::NEVER).map(|(at, posed)| waiting(*at, scene.pose_told(posed)));
        let changes = scene.changes.through(Time::NEVER).map(|(at, change)| scene.change_waiting(*at, change));
        let lines = scene.story.talk.before(Time::NEVER).map(|line| scene.line_waiting(line));
        Checkpoint {
            open: Some(open),
            cast: members.collect(),
            cast_stated: cast.stated,
            waiting: poses.chain(changes).chain(lines).collect(),
            min_shot: scene.settings.min.secs(),
            max_shot: scene.settings.max.secs(),
            latest: scene.clock.latest.secs(),
            now: scene.clock.now(wall).secs(),
            wall: wall.0,
            closes_at: stated(scene.closes_at),
            lapsed: scene.lapsed,
            edit: self.edit(),
            ..bare
        }
    }

    pub(crate) fn edit(&self) -> Option<Edit> {
        let scene = self.scene.as_ref()?;
        let quotas = scene.quotas.0.iter().map(|quota| wire::Quota {
            at_least: quota.owed,
            at_most: quota.allowed,
            by: stated(quota.by),
            ..Default::default()
        });
        let mut edit = Edit {
            seq: scene.seq,
            decided: scene.decided.secs(),
            sent: scene.sent.secs(),
            quotas: quotas.collect(),
            unannounced: scene.newly_staged.iter().map(|&id| scene.name_of(Some(id))).collect(),
            behind: scene.slice.deadline().is_some(),
            ..Edit::default()
        };
        if let Some(shot) = &scene.on_air {
            let setup = shot.cut.setup();
            edit.shot = Some(scene.take_told(setup.framing, setup.subject, setup.other));
            (edit.began, edit.since) = (shot.cut.at.secs(), shot.since.secs());
            (edit.taken, edit.spoiled) = (shot.taken, shot.ends_by < Time::NEVER);
        }
        Some(edit)
    }
}

fn waiting(at: Time, kind: Kind) -> Waiting {
    Waiting { event: Some(Event::new("", at.secs(), kind)), ..Waiting::default() }
}

impl Scene {
    fn name_of(&self, actor: Option<ActorId>) -> String {
        actor.map(|id| self.story.stage.cast[id].name.to_string()).unwrap_or_default()
    }

    fn take_told(&self, framing: wire::Framing, subject: Option<Subject>, other: Option<ActorId>) -> wire::Take {
        let subject = subject.map_or("", |subject| self.story.stage.name(subject)).to_owned();
        wire::Take { framing: framing.into(), subject, other: self.name_of(other) }
    }

    fn change_waiting(&self, at: Time, change: &Change) -> Waiting {
        let kind = match change {
            Change::Enter(id) => Kind::Enter(wire::Actor { id: self.name_of(Some(*id)), ..Default::default() }),
            Change::Leave(id) => Kind::Leave(wire::Leave { actor: self.name_of(Some(*id)) }),
            Change::Take(take) => Kind::Take(self.take_told(take.framing, take.subject, take.other)),
            Change::Release => Kind::Release(wire::Release {}),
            Change::Blocked(seq) => Kind::Blocked(wire::Blocked { shot_seq: *seq }),
            Change::Update(update) => Kind::Update(update.clone()),
            Change::Style { name, share, .. } => {
                let update = Update { style: name.to_string(), ..Update::default() };
                return Waiting { share: Some(*share), ..waiting(at, Kind::Update(update.into())) };
            }
        };
        waiting(at, kind)
    }

    fn line_waiting(&self, line: &Line) -> Waiting {
        let Some((shown, weight)) = line.spotlight.filter(|_| !line.spoken) else {
            return waiting(line.start, Kind::Line(self.line_told(line)));
        };
        let shows_target = shown != Subject::Actor(line.speaker);
        let action = wire::Action {
            kind: String::new(),
            actor: self.name_of(Some(line.speaker)),
            target: if shows_target { self.story.stage.name(shown).to_owned() } else { self.name_of(line.partner) },
            duration: Some((line.end - line.start).secs()),
        };
        Waiting { weight, value: line.value.word().into(), shows_target, ..waiting(line.start, Kind::Action(action)) }
    }
}
