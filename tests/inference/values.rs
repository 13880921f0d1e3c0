//! What a line does and how long it takes, from its text. The sample lines are model-labelled.

use shotcaller::story::Value::{self, MoralGeneral, MoralOrder, MoralPersonal, Narration, Neutral, Question};
use shotcaller::story::language::{self, BadModel, Model};

use crate::addressees::Scene;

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
    let rows = include_str!("../../benches/dramatic_lines.txt").lines().filter_map(|row| row.split_once(": "));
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
