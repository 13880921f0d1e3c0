//! Measures inference on the AMI meetings and a play, in `../shared/data`. Run with `--nocapture` for the figures.

use std::path::{Path, PathBuf};

use crate::meetings::{self, Act, HELD_OUT};
use serde::Deserialize;
use shotcaller::story::{ActorId, Story, Value, language};
use shotcaller::time::{Time, secs};
use shotcaller::wire;

/// The groups of meetings on which the rules for the addressee were chosen.
const ADDRESSEE_TUNING: [&str; 3] = ["ES2008", "IS1001", "IS1006"];

#[derive(Deserialize)]
struct Turn {
    meeting: String,
    start: f64,
    end: f64,
    speaker: String,
    addressee: String,
    act: String,
    text: String,
}

fn data(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(file)
}

fn rows<Row: for<'a> Deserialize<'a>>() -> Vec<Row> {
    meetings::read(&data("meetings/dialogue_acts.csv")).unwrap()
}

fn join(story: &mut Story, name: &str) -> ActorId {
    story.stage.cast.join(name, Time::ZERO, true, u16::MAX, Time::LONG_AGO).0
}

#[test]
#[ignore = "needs ../shared"]
fn values_reach_the_target_on_held_out_meetings() {
    let acts: Vec<Act> = rows();
    let held_out = || acts.iter().filter(|act| act.is_in(&HELD_OUT));
    let guess = |text: &str| meetings::class_of(language::values(text));
    let f1 = meetings::macro_f1("held out", held_out(), guess);
    meetings::macro_f1("without punctuation", held_out(), |text| guess(&text.replace(['.', ',', '?', '!'], "")));
    meetings::macro_f1("question-mark rule", held_out(), |text| Some(text.contains('?').into()));
    let moral: Vec<_> = held_out().filter(|act| act.class() == Some(2)).collect();
    let noises = moral.iter().filter(|act| language::is_backchannel(&act.text)).count();
    println!("{noises} of {} moral acts are only backchannels", moral.len());
    assert!(f1 >= 0.62, "{f1}");
}

/// The shares of single addressees that the story and the better of two last-speaker rules get right.
fn addressee_accuracy(turns: &[Turn], tuning: bool) -> (f64, f64) {
    let (mut total, mut right, mut plain, mut informed) = (0, 0, 0, 0);
    for meeting in turns.chunk_by(|a, b| a.meeting == b.meeting) {
        let is_tuning = ADDRESSEE_TUNING.iter().any(|group| meeting[0].meeting.starts_with(group));
        if is_tuning != tuning || meeting.iter().all(|turn| turn.addressee.len() != 1) {
            continue;
        }
        let mut story = Story::default();
        for (index, turn) in meeting.iter().enumerate() {
            let (at, speaker) = (secs(turn.start), join(&mut story, &turn.speaker));
            let duration = Some((turn.end - turn.start).max(0.01));
            story.talk.forget(at);
            story.hear(at, at, speaker, &wire::Line { text: turn.text.clone(), duration, ..Default::default() });
            if turn.addressee.len() == 1 {
                let heard = story.talk.before(at + Time::TICK).rfind(|line| line.speaker == speaker).unwrap();
                let mut others = meeting[..index].iter().rev().filter(|other| other.speaker != turn.speaker).peekable();
                total += 1;
                right += u32::from(heard.partner.is_some_and(|id| story.stage.cast[id].name == turn.addressee));
                plain += u32::from(others.peek().is_some_and(|last| last.speaker == turn.addressee));
                // This rule is told which acts are backchannels, stalls and fragments; the story is not.
                let last = others.find(|other| !["bck", "stl", "fra"].contains(&other.act.as_str()));
                informed += u32::from(last.is_some_and(|last| last.speaker == turn.addressee));
            }
        }
    }
    let [right, plain, informed] = [right, plain, informed].map(|count| f64::from(count) / f64::from(total));
    println!("addressee: {right:.3} of {total}; last speaker {plain:.3}; skipping labelled noises {informed:.3}");
    (right, plain.max(informed))
}

#[test]
#[ignore = "needs ../shared"]
fn addressees_beat_the_last_speaker_on_the_tuning_meetings() {
    let (right, baseline) = addressee_accuracy(&rows(), true);
    assert!(right > baseline.max(0.74), "{right} against {baseline}");
}

#[test]
#[ignore = "needs ../shared"]
fn addressees_beat_the_last_speaker_on_held_out_meetings() {
    let (right, baseline) = addressee_accuracy(&rows(), false);
    assert!(right > baseline.max(0.74), "{right} against {baseline}");
}

#[test]
#[ignore = "needs ../shared"]
fn speaking_time_is_near_that_of_real_speech() {
    let turns: Vec<Turn> = rows();
    let sentences = turns.iter().filter(|turn| turn.text.split(' ').count() >= 5 && turn.end > turn.start);
    let mut ratios: Vec<_> = sentences.map(|t| language::speaking_time(&t.text) / (t.end - t.start)).collect();
    ratios.sort_by(f64::total_cmp);
    let quartiles = [1, 2, 3].map(|quarter| ratios[ratios.len() * quarter / 4]);
    println!("guessed over real length, quartiles of {} acts: {quartiles:.2?}", ratios.len());
    assert!((0.85..1.2).contains(&quartiles[1]));
}

#[test]
#[ignore = "needs ../shared"]
fn an_english_play_is_not_taken_for_another_language() {
    let play = std::fs::read_to_string(data("plays/importance-of-being-earnest.txt")).unwrap().replace('\r', "");
    let speeches = play.split("\n\n").filter_map(|paragraph| paragraph.split_once(".  "));
    let spoken = speeches.filter(|(name, text)| name.len() < 16 && !text.contains('['));
    let values: Vec<_> = spoken.flat_map(|(_, text)| language::values(text)).map(|(_, value)| value).collect();
    let count = |value| values.iter().filter(|&&other| other == value).count();
    println!("stretches of the play: {:?}", Value::ALL.map(|value| (value.word(), count(value))));
    assert!(values.len() > 800 && count(Value::Neutral) * 10 < values.len());
}
