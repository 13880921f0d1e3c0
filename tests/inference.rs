//! What the story fills in when the sender leaves it out. The sample lines are model-labelled.

use glam::DVec3;
use shotcaller::story::Value::{self, MoralGeneral, MoralOrder, MoralPersonal, Narration, Neutral, Question};
use shotcaller::story::language::{self, BadModel, Model};
use shotcaller::story::{ActorId, Audience, Line, Story};
use shotcaller::time::{Time, secs};
use shotcaller::wire;

const DRAMA: [(Value, &[&str]); 5] = [
    (
        MoralOrder,
        &[
            "Get down!",
            "Don't move.",
            "Drop the gun!",
            "Follow me.",
            "Open the door, Jack.",
            "Let her go!",
            "Don't be stupid.",
            "Never call me again.",
            "Please stay.",
            "Jack, take the wheel!",
            "You must go now.",
            "Keep quiet.",
        ],
    ),
    (
        MoralPersonal,
        &[
            "You're a liar.",
            "I love you.",
            "You are so cruel.",
            "I hate my life.",
            "You idiot!",
            "I'm a coward.",
            "You're brilliant.",
        ],
    ),
    (
        MoralGeneral,
        &["War is hell.", "Life is beautiful.", "Stealing is wrong.", "That's ridiculous.", "He's a monster."],
    ),
    (
        Question,
        &[
            "Where is she?",
            "Who killed him?",
            "Are you alone?",
            "What did you see?",
            "Did you lock the gate?",
            "Why are we here?",
            "Is she alive?",
        ],
    ),
    (
        Narration,
        &[
            "The ship sank at dawn.",
            "She left this morning.",
            "I was born in Ohio.",
            "There's a boat in the harbour.",
            "They burned the village.",
            "My brother works in a bank.",
            "We found him in the barn.",
        ],
    ),
];

fn values(text: &str) -> Vec<Value> {
    language::values(text).into_iter().map(|(_, value)| value).collect()
}

fn bare(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_punctuation(), "").to_lowercase()
}

#[test]
fn dramatic_lines_are_right_however_they_are_typed() {
    let mut wrong = Vec::new();
    for (value, lines) in DRAMA {
        let typed =
            lines.iter().flat_map(|&line| [line.into(), line.to_uppercase(), bare(line), line.replace('\'', "’")]);
        wrong.extend(typed.map(|line| (values(&line), line)).filter(|(got, _)| *got != [value]));
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn no_dramatic_line_here_was_fitted_on() {
    let rows = include_str!("../benches/dramatic_lines.txt").lines().filter_map(|row| row.split_once(": "));
    let fitted: Vec<_> = rows.flat_map(|(_, lines)| lines.split(" | ")).map(bare).collect();
    assert!(fitted.len() > 400);
    for line in DRAMA.iter().flat_map(|(_, lines)| *lines) {
        assert!(!fitted.contains(&bare(line)), "{line}");
    }
}

#[test]
fn backchannels_greetings_and_wordless_lines_are_neutral() {
    for text in [
        "yeah",
        "Yeah, yeah.",
        "Mm-hmm.",
        "UH-HUH",
        "Okay. Right.",
        "um",
        "",
        "  ",
        "...",
        "🙂",
        "42",
        "Good morning, Jack.",
    ] {
        assert_eq!(values(text), [Neutral], "{text:?}");
    }
}

#[test]
fn other_languages_are_neutral_unless_they_ask() {
    let statements = [
        "El barco se hundió al amanecer.",
        "No me gusta.",
        "Ven conmigo ahora",
        "Je ne sais pas.",
        "Donne-moi ton arme !",
        "Das Schiff ist gesunken.",
        "Die Tür war offen.",
        "Komm her!",
        "Non lo so.",
        "Vieni a casa.",
        "Eu te amo.",
        "Ik weet het niet.",
        "Jag älskar dig.",
        "Nie wiem.",
        "Seni seviyorum.",
        "Minä rakastan sinua.",
        "Ложись!",
        "船在黎明时沉没了。",
        "動くな！",
        "사랑해요.",
        "ฉันรักคุณ",
        "أنا أحبك",
        "मुझे नहीं पता।",
    ];
    for text in statements {
        assert_eq!(values(text), [Neutral], "{text}");
    }
    for text in
        ["¿Dónde está?", "¿Dónde está", "Où est-elle ?", "她在哪里？", "أين هي؟", "Πού είναι;", "Ո՞ւր է նա։", "የት ናት፧"]
    {
        assert_eq!(values(text), [Question], "{text}");
    }
}

#[test]
fn sentences_share_the_time_and_like_ones_merge() {
    let text = "Get down! Don't move. Where is Mr. Gray? The ship sank at 5.30 this morning.";
    assert_eq!(values(text), [MoralOrder, Question, Narration]);
    let (first, _) = language::values(text).into_iter().next().unwrap();
    assert!((first * language::speaking_time(text) - language::speaking_time("Get down! Don't move.")).abs() < 1e-9);
    assert_eq!(values("Hola. ¿Qué tal? Bien."), [Neutral, Question, Neutral]);
    assert_eq!(values("你好。你是谁？"), [Neutral, Question]);
}

#[test]
fn any_text_gives_rising_shares_that_end_at_one() {
    let pieces =
        ["get", "you", "Bob", " ", " ", ".", "?", "¿", "'", "’", "-", ",", "İ", "語", "。", "\u{301}", "\n", "Mr", "7"];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..5000 {
        let text: String = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let stretches: Vec<_> = language::values(&text).into_iter().collect();
        assert_eq!(stretches.last().map(|last| last.0), Some(1.0), "{text:?}");
        assert!(stretches[0].0 > 0.0 && stretches.is_sorted_by(|a, b| a.0 < b.0 && a.1 != b.1), "{text:?}");
        assert!(matches!(Scene::of(&["Ann", "Bob", "-"]).say("Ann", &[], &text).as_deref(), None | Some("Bob")));
    }
}

#[test]
fn one_sentence_takes_about_as_long_in_any_script() {
    let sentences = [
        "I will go to the station tomorrow morning.",
        "我明天早上要去火车站。",
        "明日の朝、駅に行きます。",
        "내일 아침에 역에 갈 거예요.",
        "พรุ่งนี้เช้าฉันจะไปสถานีรถไฟ",
        "Завтра утром я пойду на вокзал.",
    ];
    for text in sentences {
        assert!((1.8..3.4).contains(&language::speaking_time(text)), "{text}: {}", language::speaking_time(text));
    }
    assert_eq!(language::speaking_time("Get   down,\r\n  now!!!"), language::speaking_time("Get down now"));
}

#[test]
fn a_model_of_another_format_is_refused() {
    assert_eq!("format 2\n".parse::<Model>().err(), Some(BadModel::Format));
    assert_eq!("# note\nformat 1\nget\t1 2\n".parse::<Model>().err(), Some(BadModel::Weights(3)));
}

/// A story whose lines follow one another.
struct Scene {
    story: Story,
    now: Time,
}

impl Scene {
    fn of(names: &[&str]) -> Self {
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
    fn say(&mut self, speaker: &str, to: &[&str], text: &str) -> Option<String> {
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
    assert_eq!((line.value, line.takes_turn), (Narration, true));
}

#[test]
fn one_person_named_twice_is_not_a_crowd() {
    let line = Scene::of(&["Ann", "Bob"]).hear(Time::ZERO, "Ann", &["Bob", "Bob"], "", 1.0);
    assert_eq!(line.audience, Audience::Newcomer);
}
