//! What an event must be like to be let in. Every transport and every file goes through this.

use std::ops::RangeInclusive;

use glam::{DQuat, DVec3};
use serde::Deserialize;

use super::{Cause, Refused, Value};
use crate::wire::{self, Axes, Clock, Framing, Vec3, event::Kind};

/// Room for Unix time.
const TIMES: RangeInclusive<f64> = 0.0..=1e10;
/// Doubles still resolve a micrometre this far out.
const COORDINATES: RangeInclusive<f64> = -1e9..=1e9;
const SIZES: RangeInclusive<f64> = 0.01..=1000.0;
const LONGEST_NAME: usize = 128;

/// How much one scene may ask for.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Actors at one time.
    pub cast: u16,
    /// Props at one time.
    pub props: u16,
    /// Boxes.
    pub obstacles: usize,
    /// Quotas, and forbidden cuts.
    pub quotas: usize,
    /// Bytes of text in a line.
    pub text_bytes: usize,
    /// Seconds of lookahead.
    pub lookahead: f64,
    /// Seconds by which one event may move the clock on, and that one line may last.
    pub time_jump: f64,
    /// Lines, poses and other events waiting for their decision.
    pub buffered_events: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cast: 1000,
            props: 1000,
            obstacles: 4096,
            quotas: 64,
            text_bytes: 16 << 10,
            lookahead: 600.0,
            time_jump: 3600.0,
            buffered_events: 250_000,
        }
    }
}

type Checked = Result<(), Refused>;

/// Refuses a scene id that could not be one token of a NATS subject.
pub fn check_scene_id(scene: &str) -> Checked {
    let plain = scene.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-');
    require(plain && (1..=LONGEST_NAME).contains(&scene.len()), "the scene id must be 1 to 128 of A-Z a-z 0-9 _ -")
}

/// Refuses an event that would be wrong in any scene. Its positions must already be in metres.
pub fn check_event(event: &wire::Event, limits: &Limits) -> Checked {
    number("at", event.at, TIMES)?;
    optional_name("id", &event.id)?;
    let duration = |seconds| number("duration", seconds, 0.0..=limits.time_jump);
    match event.kind.as_ref().ok_or_else(|| Cause::Invalid.because("the event has no kind, such as open or line"))? {
        Kind::Open(open) => check_open(open, limits),
        Kind::Update(update) => {
            optional_name("style", &update.style)?;
            number("over", update.over, 0.0..=limits.time_jump)?;
            shot_lengths(update.min_shot, update.max_shot)?;
            count("removeProps", update.remove_props.len(), limits.props.into())?;
            set(&update.props, &update.obstacles, &update.quotas, limits)
        }
        Kind::Line(line) => {
            name("speaker", &line.speaker)?;
            count("addressees", line.to.len(), limits.cast.into())?;
            line.to.iter().try_for_each(|addressee| name("to", addressee))?;
            optional_name("about", &line.about)?;
            count("bytes of text", line.text.len(), limits.text_bytes)?;
            Value::stated(&line.value)?;
            duration(line.duration)
        }
        Kind::Action(action) => {
            name("kind", &action.kind)?;
            name("actor", &action.actor)?;
            optional_name("target", &action.target)?;
            duration(action.duration)
        }
        Kind::Take(take) => {
            member::<Framing>("framing", take.framing)?;
            optional_name("subject", &take.subject)?;
            optional_name("other", &take.other)?;
            require(take.other.is_empty() || take.other != take.subject, "a take's other must not be its subject")
        }
        Kind::Silence(silence) => name("speaker", &silence.speaker),
        Kind::Leave(leave) => name("actor", &leave.actor),
        Kind::Enter(entering) => actor(entering),
        Kind::Pose(moved) => pose(moved),
        Kind::Tick(tick) => {
            count("poses", tick.poses.len(), limits.cast.into())?;
            tick.poses.iter().try_for_each(pose)
        }
        Kind::Release(_) | Kind::Close(_) | Kind::Blocked(_) => Ok(()),
    }
}

fn check_open(open: &wire::Open, limits: &Limits) -> Checked {
    optional_name("style", &open.style)?;
    optional_name("level", &open.level)?;
    number("lookahead", open.lookahead, 0.0..=limits.lookahead)?;
    number("aspect", open.aspect, 0.1..=10.0)?;
    member::<Clock>("clock", open.clock)?;
    member::<Axes>("axes", open.axes)?;
    shot_lengths(open.min_shot, open.max_shot)?;
    count("actors", open.cast.len(), limits.cast.into())?;
    open.cast.iter().try_for_each(actor)?;
    distinct("cast", open.cast.iter().map(|actor| &actor.id))?;
    count("forbidden cuts", open.forbidden_cuts.len(), limits.quotas)?;
    let mut framings = open.forbidden_cuts.iter().flat_map(|cut| [cut.from, cut.to]);
    framings.try_for_each(|framing| member::<Framing>("framing", framing))?;
    set(&open.props, &open.obstacles, &open.quotas, limits)
}

/// Refuses limits on shot length that no edit could keep.
pub fn shot_lengths(min: Option<f64>, max: Option<f64>) -> Checked {
    number("minShot", min, 0.0..=300.0)?;
    number("maxShot", max, 0.1..=*TIMES.end())?;
    require(min.zip(max).is_none_or(|(min, max)| min <= max), "minShot is more than maxShot")
}

fn set(props: &[wire::Prop], obstacles: &[wire::Obstacle], quotas: &[wire::Quota], limits: &Limits) -> Checked {
    count("props", props.len(), limits.props.into())?;
    count("obstacles", obstacles.len(), limits.obstacles)?;
    count("quotas", quotas.len(), limits.quotas)?;
    distinct("props", props.iter().map(|prop| &prop.id))?;
    for prop in props {
        name("a prop's id", &prop.id)?;
        point("position", prop.position)?;
        number("size in metres", prop.size, SIZES)?;
    }
    for obstacle in obstacles {
        require(obstacle.min.is_some() && obstacle.max.is_some(), "an obstacle needs min and max")?;
        point("min", obstacle.min)?;
        point("max", obstacle.max)?;
        let length = obstacle.rotation.map(|rotation| DQuat::from(rotation).length());
        number("the length of an obstacle's rotation", length, 0.9..=1.1)?;
    }
    quotas.iter().try_for_each(|quota| {
        member::<Framing>("framing", quota.framing)?;
        optional_name("subject", &quota.subject)?;
        number("by", quota.by, TIMES)?;
        require(quota.at_most.is_none_or(|most| quota.at_least <= most), "a quota's atLeast is more than its atMost")
    })
}

fn actor(actor: &wire::Actor) -> Checked {
    name("an actor's id", &actor.id)?;
    number("importance", actor.importance, -1e9..=1e9)?;
    figure(actor.position, actor.facing, actor.height)
}

fn pose(pose: &wire::Pose) -> Checked {
    name("actor", &pose.actor)?;
    figure(pose.position, pose.facing, pose.height)
}

fn figure(position: Option<Vec3>, facing: Option<Vec3>, height: Option<f64>) -> Checked {
    point("position", position)?;
    point("facing", facing)?;
    number("height in metres", height, SIZES)
}

fn point(field: &str, point: Option<Vec3>) -> Checked {
    let coordinates = DVec3::from(point.unwrap_or_default()).to_array();
    coordinates.into_iter().try_for_each(|coordinate| number(field, Some(coordinate), COORDINATES))
}

/// Refuses a stated number outside its range. NaN is outside every range.
pub fn number(field: &str, value: Option<f64>, range: RangeInclusive<f64>) -> Checked {
    match value {
        Some(value) if !range.contains(&value) => {
            let (low, high) = range.into_inner();
            Err(Cause::Invalid.because(format!("{field} must be from {low} to {high}, not {value:?}")))
        }
        _ => Ok(()),
    }
}

fn name(field: &str, text: &str) -> Checked {
    if text.is_empty() {
        Err(Cause::Invalid.because(format!("{field} is missing")))
    } else {
        optional_name(field, text)
    }
}

fn optional_name(field: &str, text: &str) -> Checked {
    if text.len() > LONGEST_NAME {
        return Err(Cause::Limit.because(format!("{field} is longer than {LONGEST_NAME} bytes")));
    }
    if !text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && text.contains(char::is_control) {
        return Err(Cause::Invalid.because(format!("{field} holds a control character")));
    }
    Ok(())
}

fn distinct<'a>(list: &str, mut ids: impl Iterator<Item = &'a String>) -> Checked {
    let mut seen = foldhash::HashSet::default();
    ids.find(|id| !seen.insert(*id))
        .map_or(Ok(()), |id| Err(Cause::Invalid.because(format!("{list} has {id:?} twice"))))
}

/// Refuses more of something than its limit.
pub fn count(what: &str, count: usize, limit: usize) -> Checked {
    if count > limit { Err(Cause::Limit.because(format!("{count} {what}; the limit is {limit}"))) } else { Ok(()) }
}

fn member<T: TryFrom<i32>>(field: &str, number: i32) -> Checked {
    T::try_from(number).map(drop).map_err(|_| Cause::Invalid.because(format!("there is no {field} {number}")))
}

fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(Cause::Invalid.because(otherwise)) }
}
