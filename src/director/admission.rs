//! Refuses an event that is sound in itself but that this scene cannot take.

use super::scene::Scene;
use crate::story::check::count;
use crate::story::{Cause, Refused};
use crate::time::{Time, secs};
use crate::wire::{self, Framing, event::Kind};

/// Someone who has not been mentioned for this long may lose their place in a full cast.
const FORGOTTEN: Time = secs(60.0);

impl Scene {
    pub fn admit(&mut self, at: Time, kind: &Kind, wall: Time) -> Result<(), Refused> {
        let (limits, stage) = (&self.settings.studio.limits, &self.story.stage);
        if self.closes_at < Time::NEVER && !matches!(kind, Kind::Take(_) | Kind::Release(_) | Kind::Blocked(_)) {
            return Err(Cause::Closed.because("the scene has been closed"));
        }
        let jump = (at - self.clock.now(wall).max(self.clock.latest)).secs();
        if jump > limits.time_jump {
            let limit = limits.time_jump;
            return Err(Cause::Limit.because(format!("at is {jump:.0} s ahead of the scene; the limit is {limit} s")));
        }
        if !matches!(kind, Kind::Close(_)) {
            let buffered = self.story.talk.len() + self.poses.len() + self.changes.len();
            count("events would be waiting in this scene", buffered + 1, limits.buffered_events)?;
        }

        let (cast, limit, stale) = (&stage.cast, limits.cast, self.stale());
        match kind {
            Kind::Line(line) => cast.check_room(line.to.iter().chain([&line.speaker]), limit, stale),
            Kind::Action(action) => cast.check_room([&action.actor].into_iter(), limit, stale),
            Kind::Enter(actor) => cast.check_room([&actor.id].into_iter(), limit, stale),
            Kind::Pose(pose) => cast.check_room([&pose.actor].into_iter(), limit, stale),
            Kind::Tick(tick) => cast.check_room(tick.poses.iter().map(|pose| &pose.actor), limit, stale),
            Kind::Take(take) => self.admit_take(at, take),
            Kind::Update(update) => {
                if !update.style.is_empty() {
                    self.settings.studio.styles.get(&update.style)?;
                }
                self.story.stage.props.expect(&update.props, limits.props)
            }
            _ => Ok(()),
        }
    }

    fn admit_take(&self, at: Time, take: &wire::Take) -> Result<(), Refused> {
        let stage = &self.story.stage;
        let unknown = |kind, name| Err(Cause::Unknown.because(format!("the take names {name:?}, and no such {kind}")));
        match take.framing() {
            Framing::Overall => return Ok(()),
            Framing::Symbolic if take.subject.is_empty() && stage.props.iter().next().is_some() => return Ok(()),
            Framing::Symbolic | Framing::Unspecified if stage.props.find(&take.subject).is_some() => return Ok(()),
            Framing::Symbolic => return unknown("prop is on stage", &take.subject),
            _ => {}
        }
        // Where no cast was listed, a take may be the first mention of someone.
        let names = [&take.subject, &take.other].into_iter().filter(|name| !name.is_empty());
        let there = |id| [at, self.floor()].iter().any(|&time| stage.cast[id].present_at(time));
        match names.clone().find(|name| stage.cast.find(name).map_or(stage.cast.stated, |id| !there(id))) {
            Some(name) => unknown("actor is on stage", name),
            None => stage.cast.check_room(names, self.settings.studio.limits.cast, self.stale()),
        }
    }

    /// Those last mentioned before this may lose their places.
    pub fn stale(&self) -> Time {
        self.on_air.as_ref().map_or(self.sent, |shot| shot.cut.at).min(self.decided) - FORGOTTEN
    }
}
