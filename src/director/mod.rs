//! One scene as a state machine: events and the time go in; commands and the next deadline come out.
//!
//! It does no I/O and reads no clock, so files, the daemon and a game that links it all get the same edit.
//!
//! An event is checked and written into the story (`intake`), which voids the plan from the earliest decision that
//! it could change. As decisions fall due (`decisions`), a window is chosen (`planner`), scored (`window`) and
//! decoded (`desk`), and its cuts are placed and sent (`cutting`). A plan stands until the next event or its own
//! expiry, so most beats cost nothing.

mod admission;
mod changes;
#[cfg(feature = "daemon")]
pub(crate) mod checkpoint;
mod clock;
mod cutting;
mod decisions;
mod desk;
mod doubts;
mod intake;
mod needs;
mod plan;
mod planner;
mod quotas;
mod reason;
mod recent;
mod scene;
mod settings;
mod slice;
mod summary;
mod waiting;
mod window;

use std::sync::Arc;

use compact_str::CompactString;

pub use self::desk::Decoding;
use self::recent::RecentIds;
use self::scene::Scene;
pub use self::settings::{Defaults, Lookahead, Studio};
use crate::story::{Cause, Refused, Story, check_event, check_scene_id};
use crate::time::Time;
use crate::wire::{Axes, Command, Event, Open, event::Kind};

/// What became of an event that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepted {
    /// It took effect.
    Applied,
    /// It took effect, but from a later time than its own, because a decision had already been sent.
    Late,
    /// It is an action of a kind that is not in the table, and took effect as a neutral one.
    UnknownAction,
    /// Its id had been seen, so it was dropped.
    Duplicate,
}

/// Directs the scene of one name, through any number of openings and closings.
///
/// ```
/// use shotcaller::{director::Director, time::Time};
///
/// let mut director = Director::new("dock", Default::default())?;
/// let mut commands = Vec::new();
/// let line = serde_json::from_str(r#"{"at":0,"line":{"speaker":"ada","to":["ben"],"duration":30}}"#)?;
/// director.push(line, Time::ZERO, &mut commands)?;
/// director.finish(Time::ZERO, &mut commands);
/// assert!(commands.len() > 2 && commands.last().unwrap().is_end());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Director {
    name: CompactString,
    studio: Arc<Studio>,
    scene: Option<Box<Scene>>,
    /// The last number used by a scene that is over.
    seq: u32,
    /// Whether that scene was ended by `close`, rather than given up on.
    closed: bool,
    /// Whether a call may leave work for a later one.
    live: bool,
    recent: RecentIds,
}

impl Director {
    /// A live director, whose scene has not yet opened. So as not to hold up its thread, a call stops after some
    /// milliseconds of work, and leaves the rest to [`Self::tick`].
    pub fn new(scene: &str, studio: Arc<Studio>) -> Result<Self, Refused> {
        check_scene_id(scene)?;
        Ok(Self {
            name: scene.into(),
            studio,
            scene: None,
            seq: 0,
            closed: false,
            live: true,
            recent: RecentIds::default(),
        })
    }

    /// A director for events that are all at hand. Every call does all its work, so it needs no [`Self::tick`].
    pub fn offline(scene: &str, studio: Arc<Studio>) -> Result<Self, Refused> {
        Ok(Self { live: false, ..Self::new(scene, studio)? })
    }

    /// Takes an event and adds the commands that fall due to `out`.
    ///
    /// `wall` is any steady clock. For a file it stays at zero, and only events move the scene on.
    pub fn push(&mut self, mut event: Event, wall: Time, out: &mut Vec<Command>) -> Result<Accepted, Refused> {
        if !event.scene.is_empty() && event.scene != self.name {
            return Err(Cause::Invalid.because(format!("the event was sent to scene {}, but names another", self.name)));
        }
        if self.is_winding_up() {
            self.finish(wall, out);
        }
        if let Some(kind) = &mut event.kind {
            let axes = match (&*kind, &self.scene) {
                (Kind::Open(open), _) => open.axes(),
                (_, scene) => scene.as_ref().map_or(Axes::Gltf, |scene| scene.settings.axes),
            };
            axes.import(kind);
        }
        check_event(&event, &self.studio.limits)?;
        if self.recent.has(&event.id) {
            return Ok(Accepted::Duplicate);
        }

        let Event { at, id, kind: Some(kind), .. } = event else { unreachable!("an event with no kind was refused") };
        let at = at.map(Time::from_secs);
        let accepted = match (&mut self.scene, kind) {
            (Some(_), Kind::Open(_)) => Err(Cause::Invalid.because("the scene is already open; update or close it")),
            (Some(scene), kind) => scene.take_in(at, kind, wall, out),
            (None, Kind::Open(open)) => self.open(&open, at, wall).map(|scene| {
                // With nobody on stage yet, the first shot waits out the grace for whoever is about to be named.
                let scene = self.scene.insert(scene);
                if !open.cast.is_empty() || scene.deadline().is_none() || scene.clock.is_paced() {
                    scene.catch_up(None, out);
                }
                Accepted::Applied
            }),
            (None, _) if self.closed => Err(Cause::Closed.because("the scene has ended; only open starts it again")),
            (None, kind) => self.open(&Open::default(), at, wall).and_then(|mut scene| {
                let accepted = scene.take_in(at, kind, wall, out)?;
                self.scene = Some(scene);
                Ok(accepted)
            }),
        }?;
        self.recent.add(&id);
        self.clear_if_over();
        Ok(accepted)
    }

    /// The wall time at which [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Time> {
        self.scene.as_ref()?.deadline()
    }

    /// Makes the decisions that wall time has brought due.
    pub fn tick(&mut self, wall: Time, out: &mut Vec<Command>) {
        if let Some(scene) = &mut self.scene {
            scene.slice.begin(wall);
            scene.catch_up(Some(wall), out);
            self.clear_if_over();
        }
    }

    /// Ends the scene, if it is open, once its last line is over. Everything still undecided is decided now.
    /// Unlike after `close`, any event starts it again.
    pub fn finish(&mut self, wall: Time, out: &mut Vec<Command>) {
        if let Some(scene) = &mut self.scene {
            scene.slice.begin_unlimited();
            scene.lapse(wall, out);
            self.clear_if_over();
        }
    }

    /// Like [`Self::finish`], but a live director leaves what does not fit in one call to [`Self::tick`].
    /// If an event comes first, [`Self::push`] finishes the scene before it looks at the event.
    pub fn wind_up(&mut self, wall: Time, out: &mut Vec<Command>) {
        if let Some(scene) = &mut self.scene {
            scene.slice.begin(wall);
            scene.lapse(wall, out);
            self.clear_if_over();
        }
    }

    /// Whether [`Self::wind_up`] has left work to do.
    pub fn is_winding_up(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.lapsed)
    }

    /// Whether a scene is running.
    pub fn is_open(&self) -> bool {
        self.scene.is_some()
    }

    /// Whether it is still working through a script that was sent ahead.
    pub fn is_playing_ahead(&self, wall: Time) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.clock.is_behind_events(wall))
    }

    /// What is known of the running scene.
    pub fn story(&self) -> Option<&Story> {
        self.scene.as_ref().map(|scene| &scene.story)
    }

    /// Adopts reloaded styles. The running scene uses them from its next plan.
    pub fn set_studio(&mut self, studio: Arc<Studio>) {
        if let Some(scene) = &mut self.scene {
            scene.settings.reload(studio.clone());
        }
        self.studio = studio;
    }

    fn open(&self, open: &Open, at: Option<Time>, wall: Time) -> Result<Box<Scene>, Refused> {
        Scene::open(self.name.clone(), self.seq, &self.studio, open, at.unwrap_or_default(), wall, self.live)
            .map(Box::new)
    }

    fn clear_if_over(&mut self) {
        if let Some(scene) = self.scene.take_if(|scene| scene.over) {
            (self.seq, self.closed) = (scene.seq, !scene.lapsed);
        }
    }
}

/// Directs one scene's events as a file: with no wall clock, and to the end.
pub fn direct(studio: &Arc<Studio>, events: impl IntoIterator<Item = Event>) -> Result<Vec<Command>, Refused> {
    let (mut events, mut commands) = (events.into_iter().peekable(), Vec::new());
    let Some(first) = events.peek() else { return Ok(commands) };
    let mut director = Director::offline(&first.scene, studio.clone())?;
    events.try_for_each(|event| director.push(event, Time::ZERO, &mut commands).map(drop))?;
    director.finish(Time::ZERO, &mut commands);
    Ok(commands)
}
