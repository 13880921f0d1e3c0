//! The story so far, for a watcher who joins late. It remembers the little that a director has no need to.

use std::collections::VecDeque;

use crate::director::Director;
use crate::time::{Time, secs};
use crate::wire::{Event, Obstacle, event::Kind};

/// The most waiting events of each sort that a watcher is told on joining.
const MOST_TOLD: usize = 16_384;
/// How long a line of unstated length may still be under way, in seconds.
const LONGEST_LINE: f64 = 30.0;

#[derive(Default)]
pub struct Narrator {
    obstacles: Vec<Obstacle>,
    /// A paced scene's lines and actions. They are sent far ahead, and a late watcher would have none of their words.
    script: VecDeque<Event>,
}

impl Narrator {
    pub fn resuming(obstacles: Vec<Obstacle>, script: Vec<Event>) -> Self {
        Self { obstacles, script: script.into() }
    }

    pub fn script(&self) -> Vec<Event> {
        self.script.iter().cloned().collect()
    }

    /// Whether an event has to be noted even if nobody is watching.
    pub fn needs(event: &Event, director: &Director) -> bool {
        match &event.kind {
            Some(Kind::Open(open)) => !open.obstacles.is_empty(),
            Some(Kind::Update(update)) => update.clear_obstacles || !update.obstacles.is_empty(),
            Some(Kind::Line(_) | Kind::Silence(_) | Kind::Action(_)) => director.is_paced(),
            _ => false,
        }
    }

    /// Notes an event that the director has accepted.
    pub fn note(&mut self, event: &Event, director: &Director, wall: Time) {
        match &event.kind {
            _ if !Self::needs(event, director) => {}
            Some(Kind::Open(open)) => self.obstacles.clone_from(&open.obstacles),
            Some(Kind::Update(update)) => self.obstacles.clone_from(&update.obstacles),
            _ => {
                while self.script.pop_front_if(|event| is_over(event, director.on_air_at(wall))).is_some() {}
                if self.script.len() < MOST_TOLD {
                    self.script.push_back(event.clone());
                }
            }
        }
    }

    /// An `open` that states the scene as it stands, if it is running.
    pub fn opening(&self, director: &Director, wall: Time) -> Option<Event> {
        director.as_it_stands(wall, self.obstacles.clone())
    }

    /// That `open`, and then what is under way or waiting, in order of time.
    pub fn so_far(&self, director: &Director, wall: Time) -> Vec<Event> {
        let mut events = director.changes_waiting(MOST_TOLD);
        match director.is_paced() {
            true => events.extend(self.script.iter().filter(|e| !is_over(e, director.on_air_at(wall))).cloned()),
            false => events.extend(director.lines_waiting(wall, MOST_TOLD)),
        }
        events.sort_by(|a, b| a.at().total_cmp(&b.at()));
        self.opening(director, wall).into_iter().chain(events).collect()
    }
}

fn is_over(event: &Event, now: Time) -> bool {
    let duration = match &event.kind {
        Some(Kind::Line(line)) => line.duration,
        Some(Kind::Action(action)) => action.duration,
        _ => None,
    };
    secs(event.at() + duration.unwrap_or(LONGEST_LINE)) < now
}
