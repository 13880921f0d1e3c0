//! When decisions are made, on a fake wall clock.

use serde_json::{Value, json};
use shotcaller::director::{Accepted, Director, Lookahead};
use shotcaller::time::{Time, secs};
use shotcaller::wire::{Command, Framing};

use crate::support::*;

pub struct Live {
    pub director: Director,
    pub sent: Vec<Command>,
}

impl Live {
    pub fn new(lookahead: f64) -> Self {
        let director = Director::new("s", studio("film", Lookahead::Seconds(lookahead))).unwrap();
        Self { director, sent: Vec::new() }
    }

    /// Fires every deadline up to a wall time.
    pub fn wait(&mut self, until: Time) {
        let mut last = None;
        while let Some(deadline) = self.director.deadline().filter(|&deadline| deadline <= until) {
            assert_ne!(last.replace(deadline), Some(deadline), "a tick left its deadline standing");
            self.director.tick(deadline, &mut self.sent);
        }
    }

    fn send(&mut self, wall: f64, json: Value) -> Accepted {
        self.wait(secs(wall));
        self.director.push(event(json), secs(wall), &mut self.sent).unwrap()
    }
}

#[test]
fn a_punctual_live_scene_gets_the_edit_of_its_file() {
    let events = dialogue(json!({}), 200, &[line(50.5, "cy", 21.0)]);
    for lookahead in [0.0, 0.5, 2.0, 10.0] {
        let mut live = Live::new(lookahead);
        for (index, event) in events.iter().enumerate() {
            live.send(1000.0 + event["at"].as_f64().unwrap() + 0.01 * (index % 4) as f64, event.clone());
        }
        assert_eq!(live.sent, commands(&studio("film", Lookahead::Seconds(lookahead)), &events), "{lookahead}");
    }
}

#[test]
fn deadlines_cut_with_no_event_and_never_early() {
    let mut live = Live::new(2.0);
    live.send(0.0, json!({"at": 0, "open": {"maxShot": 4, "cast": [{"id": "ada"}]}}));
    assert_eq!(live.director.deadline(), Some(secs(2.05)));
    live.wait(secs(30.0));
    let shots = shots(&live.sent);
    assert!(shots.len() >= 7 && shots.last().unwrap().start < 28.0, "{shots:#?}");
}

#[test]
fn a_paused_game_gets_no_cuts() {
    let mut live = Live::new(0.0);
    live.send(0.0, json!({"at": 0, "open": {"clock": "events", "cast": [{"id": "ada"}]}}));
    assert_eq!((live.sent.len(), live.director.deadline()), (1, None));
}

#[test]
fn a_paced_script_waits_for_its_time() {
    let mut live = Live::new(0.0);
    dialogue(json!({"clock": "paced"}), 60, &[])
        .into_iter()
        .for_each(|event| assert_eq!(live.send(0.0, event), Accepted::Applied));
    assert_eq!(live.sent.len(), 1);
    live.wait(secs(30.0));
    assert!((15.0..=30.0).contains(&live.sent.last().unwrap().at()));
    live.wait(secs(60.0));
    assert!(live.sent.last().unwrap().is_end());
}

#[test]
fn a_take_with_no_time_is_on_air_at_once_whatever_the_lookahead() {
    let mut live = Live::new(5.0);
    live.send(0.0, line(0.0, "ada", 60.0));
    live.send(20.0, json!({"take": {"framing": "full", "subject": "ada"}}));
    let last = shots(&live.sent).pop().unwrap();
    assert_eq!((last.framing, last.start), (Framing::Full, 15.0));
}

#[test]
fn a_late_line_counts_from_the_last_decision_and_a_repeat_is_dropped() {
    let mut live = Live::new(0.0);
    live.send(0.0, line(0.0, "ada", 30.0));
    live.wait(secs(30.0));
    let (before, late) = (live.sent.clone(), json!({"at": 1, "id": "x", "line": {"speaker": "ben", "duration": 45}}));
    assert_eq!(live.send(30.0, late.clone()), Accepted::Late);
    assert_eq!(live.send(30.0, late), Accepted::Duplicate);
    live.send(45.0, json!({"at": 45, "close": {}}));
    assert!(live.sent.starts_with(&before) && live.sent.is_sorted_by_key(Command::at));
    assert!(shots(&live.sent).iter().any(|shot| shot.subject == "ben"));
}

#[test]
fn a_scene_opens_again_with_its_numbers_counting_on() {
    let mut live = Live::new(0.0);
    dialogue(json!({}), 12, &[]).into_iter().for_each(|event| assert_eq!(live.send(0.0, event), Accepted::Applied));
    let end = live.sent.last().unwrap().seq;
    let refused = live.director.push(event(line(13.0, "ada", 1.0)), Time::ZERO, &mut live.sent).unwrap_err();
    assert_eq!(refused.cause.word(), "closed");
    live.send(0.0, json!({"at": 0, "open": {}}));
    live.wait(secs(1.0));
    assert_eq!(live.sent.last().unwrap().seq, end + 1);
}

#[test]
fn a_huge_backlog_is_decided_in_slices_and_gives_the_same_edit() {
    let (events, mut live) = (dialogue(json!({"wholeScene": true}), 80_000, &[]), Live::new(0.0));
    events.iter().for_each(|event| assert_eq!(live.send(1.0, event.clone()), Accepted::Applied));
    assert_eq!(live.director.deadline(), Some(secs(1.001)));
    live.wait(secs(2.0));
    assert!(live.sent == commands(&studio("film", Lookahead::Scene), &events));
}

#[test]
fn a_huge_scene_is_wound_up_in_slices_and_any_event_starts_it_again() {
    let mut events = dialogue(json!({"wholeScene": true}), 40_000, &[]);
    events.pop();
    let edit = commands(&studio("film", Lookahead::Scene), &events);
    for waits in [true, false] {
        let mut live = Live::new(0.0);
        events.iter().for_each(|event| assert_eq!(live.send(0.0, event.clone()), Accepted::Applied));
        live.director.wind_up(Time::ZERO, &mut live.sent);
        assert!(live.director.is_winding_up() && live.sent.len() < edit.len() / 2);
        live.wait(if waits { secs(2.0) } else { Time::ZERO });
        assert_eq!(live.director.is_open(), !waits);
        live.director.push(event(line(0.0, "ada", 1.0)), secs(2.0), &mut live.sent).unwrap();
        assert!(live.sent.starts_with(&edit) && live.director.is_open());
    }
}

#[test]
fn an_endless_scene_remembers_a_bounded_past() {
    let mut live = Live::new(2.0);
    for turn in 0..20_000 {
        let at = f64::from(turn) * 2.0;
        live.send(at, line(at, &format!("guest{}", turn / 3), 1.5));
        live.sent.clear();
        assert!(live.director.story().unwrap().talk.len() < 30);
    }
}
