//! Whom a line is for, and whose turn it is.

use glam::DVec3;
use shotcaller::story::{ActorId, Audience, Line, Story, Value, language};
use shotcaller::time::{Time, secs};
use shotcaller::wire;

/// A story whose lines follow one another.
pub struct Scene {
    story: Story,
    now: Time,
}

impl Scene {
    pub fn of(names: &[&str]) -> Self {
        let mut story = Story::default();
        for name in names {
            story.stage.cast.join(name, Time::ZERO, true, u16::MAX, Time::LONG_AGO);
        }
        Self { story, now: Time::ZERO }
    }

    fn id(&self, name: &str) -> ActorId {
        self.story.stage.cast.find(name).unwrap()
    }

    fn place(&mut self, name: &str, x: f64, z: f64, facing: Option<DVec3>) {
        let id = self.id(name);
        self.story.stage.cast[id].last_known = (Some(DVec3::new(x, 0.0, z)), facing);
    }

    fn hear(&mut self, began: Time, speaker: &str, to: &[&str], text: &str, seconds: f64) -> Line {
        let to = to.iter().map(|&name| name.into()).collect();
        let line = wire::Line { to, text: text.into(), duration: Some(seconds), ..Default::default() };
        self.story.hear(began, self.now, self.id(speaker), &line);
        self.story.talk.before(Time::NEVER).find(|line| line.start == self.now).unwrap().clone()
    }

    /// Who the line is taken to be for.
    pub fn say(&mut self, speaker: &str, to: &[&str], text: &str) -> Option<String> {
        let seconds = language::speaking_time(text);
        let partner = self.hear(self.now, speaker, to, text, seconds).partner;
        self.now = self.now + secs(seconds);
        partner.map(|id| self.story.stage.cast[id].name.to_string())
    }
}

#[test]
fn a_name_counts_when_it_calls_and_not_when_it_is_spoken_of() {
    let cast = ["Ann", "Last", "Jack", "Lady Bracknell", "old_tom", "Zoë", "太郎", "Will", "A", "Guard 1", "Guard 2"];
    let cases = [
        ("Jack, come here.", "Jack"),
        ("come here jack", "Jack"),
        ("JACK WHERE ARE YOU", "Jack"),
        ("I think, my dear Jack, that it is late.", "Jack"),
        ("Good evening, Lady Bracknell!", "Lady Bracknell"),
        ("Thanks Tom.", "old_tom"),
        ("ZOË! Wait!", "Zoë"),
        ("太郎、来て。", "太郎"),
        ("Guard 2, open up.", "Guard 2"),
        ("I saw Jack yesterday, Will.", "Will"),
        ("Guard, open up.", "Last"),
        ("I am in love with Jack.", "Last"),
        ("Jack is late.", "Last"),
        ("Jack's here.", "Last"),
        ("Nice jacket, Jackson.", "Last"),
        ("Will you come?", "Last"),
        ("It's, um, a, a cat.", "Last"),
        ("Think, Ann, think.", "Last"),
    ];
    for (text, expected) in cases {
        let mut scene = Scene::of(&cast);
        scene.say("Last", &[], "It is cold.");
        assert_eq!(scene.say("Ann", &[], text).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn a_stated_addressee_beats_every_cue() {
    let mut scene = Scene::of(&["Ann", "Bob", "Cy", "Di"]);
    scene.place("Ann", 0.0, 0.0, Some(DVec3::X));
    scene.place("Bob", 1.0, 0.0, None);
    scene.say("Bob", &[], "It is cold.");
    assert_eq!(scene.say("Ann", &["Cy"], "Bob, come here.").unwrap(), "Cy");
    assert_eq!(scene.say("Ann", &["Cy", "Di"], "Bob, Di, come here.").unwrap(), "Di");
}

#[test]
fn someone_who_has_left_is_not_addressed() {
    let mut scene = Scene::of(&["Ann", "Bob", "Cy"]);
    scene.say("Cy", &[], "It is cold.");
    let bob = scene.id("Bob");
    scene.story.stage.cast[bob].expect(scene.now, false);
    assert_eq!(scene.say("Ann", &[], "Bob, come back!").unwrap(), "Cy");
}

#[test]
fn facing_and_distance_weigh_against_who_spoke_last() {
    let guess = |facing, bob_x| {
        let mut scene = Scene::of(&["Ann", "Bob", "Cy"]);
        scene.place("Ann", 0.0, 0.0, facing);
        scene.place("Bob", bob_x, 0.0, None);
        scene.place("Cy", 0.0, 1.5, None);
        scene.say("Bob", &[], "");
        scene.say("Ann", &[], "").unwrap()
    };
    assert_eq!(guess(None, 3.0), "Bob");
    assert_eq!(guess(None, 60.0), "Cy");
    assert_eq!(guess(Some(DVec3::Z), 3.0), "Cy");
    assert_eq!(guess(Some(DVec3::X), 60.0), "Bob");
}

#[test]
fn a_speaker_keeps_their_partner_and_a_backchannel_does_not_draw_the_reply() {
    let mut scene = Scene::of(&["Ann", "Bob", "Cy"]);
    scene.say("Cy", &[], "It is cold.");
    scene.say("Ann", &[], "Bob, shut the door.");
    scene.say("Cy", &[], "Mm-hmm.");
    assert_eq!(scene.say("Ann", &[], "And light the fire.").unwrap(), "Bob");
    scene.say("Cy", &[], "Yeah.");
    assert_eq!(scene.say("Bob", &[], "There is no wood.").unwrap(), "Ann");
}

#[test]
fn whoever_was_called_answers_the_caller_past_an_interruption() {
    let answered = |first| {
        let mut scene = Scene::of(&["Ann", "Bob", "Cy"]);
        scene.say("Ann", &[], first);
        scene.say("Cy", &[], "It is very cold.");
        scene.say("Bob", &[], "There is no wood.").unwrap()
    };
    assert_eq!(answered("Light the fire, Bob."), "Ann");
    assert_eq!(answered("Light the fire."), "Cy");
}

#[test]
fn a_silence_frees_the_floor() {
    let mut scene = Scene::of(&["Ann", "Bob"]);
    scene.hear(Time::ZERO, "Ann", &[], "It was a long way.", 9.0);
    scene.now = secs(2.0);
    scene.story.silence(scene.now, scene.id("Ann"));
    assert!(scene.hear(scene.now, "Bob", &[], "Okay.", 1.0).takes_turn);
}

#[test]
fn with_no_text_or_position_it_is_the_last_other_speaker() {
    let mut scene = Scene::of(&["Ann", "Bob", "Cy"]);
    assert_eq!(scene.say("Cy", &[], ""), None);
    scene.say("Ann", &["Bob"], "");
    assert_eq!(scene.say("Ann", &[], "").unwrap(), "Cy");
    assert_eq!(scene.say("Bob", &[], "").unwrap(), "Ann");
}

#[test]
fn a_yeah_takes_a_turn_only_when_the_floor_is_free() {
    let mut scene = Scene::of(&["Ann", "Bob"]);
    let mut takes_turn = |at, speaker, text| {
        scene.now = secs(at);
        scene.hear(scene.now, speaker, &[], text, 4.0).takes_turn
    };
    assert!(takes_turn(0.0, "Ann", "It was a long way."));
    assert!(!takes_turn(2.0, "Bob", "Yeah."));
    assert!(!takes_turn(4.0, "Ann", "We walked all night."));
    assert!(takes_turn(9.0, "Bob", "Okay."));
}

#[test]
fn a_late_line_keeps_its_turn_when_its_first_sentence_is_over() {
    let mut scene = Scene::of(&["Ann"]);
    scene.now = secs(3.0);
    let line = scene.hear(Time::ZERO, "Ann", &[], "Get down! The ship sank at dawn.", 4.0);
    assert_eq!((line.value, line.takes_turn), (Value::Narration, true));
}

#[test]
fn one_person_named_twice_is_not_a_crowd() {
    let line = Scene::of(&["Ann", "Bob"]).hear(Time::ZERO, "Ann", &["Bob", "Bob"], "", 1.0);
    assert_eq!(line.audience, Audience::Newcomer);
}
