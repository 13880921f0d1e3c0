//! Other people's files, from `../shared/data`: parsers' test suites, real captions, a play and a corpus of meetings.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::support::{lines, parsed, said, scenes};
use shotcaller::script::{self, Sourced};

fn data(path: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(path);
    assert!(path.exists(), "these tests need {}", path.display());
    path
}

fn read(path: &str) -> Vec<Sourced> {
    parsed(path, fs::read(data(path)).unwrap())
}

fn speakers(script: &[Sourced]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::new();
    lines(script).for_each(|(_, line)| *counts.entry(&*line.speaker).or_default() += 1);
    counts.into_iter().collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_play_has_three_acts_and_every_speech_of_its_nine_speakers() {
    const PLAY: &str = "plays/importance-of-being-earnest.txt";
    let (script, text) = (read(PLAY), fs::read_to_string(data(PLAY)).unwrap().replace('\r', ""));
    let cast =
        ["Algernon", "Cecily", "Chasuble", "Gwendolen", "Jack", "Lady Bracknell", "Lane", "Merriman", "Miss Prism"];
    let paragraphs = |name: &str| {
        let together = usize::from(["Algernon", "Cecily", "Gwendolen", "Jack"].contains(&name));
        let speeches = text.split("\n\n").filter_map(|paragraph| paragraph.strip_prefix(&format!("{name}.  ")));
        together
            + speeches.filter(|words| !(words.starts_with('[') && words.find(']') == Some(words.len() - 1))).count()
    };
    assert_eq!(speakers(&script), cast.map(|name| (name, paragraphs(name))));
    assert_eq!(scenes(&script).len(), 3);
    let said = said(&script);
    assert!(said.iter().all(|line| !line.contains(['[', ']', '_']) && !line.contains("ACT")));
    assert!(said[said.len() - 1].ends_with("the vital Importance of Being Earnest."));
    assert_eq!(crate::support::said(&parsed(PLAY, text.repeat(3))), [&said[..]; 3].concat());
}

#[test]
#[ignore = "needs ../shared"]
fn only_the_invalid_files_are_refused() {
    let mut refused = Vec::new();
    for path in script::expand(&[data("formats")]).unwrap() {
        match script::read(&path) {
            Ok(script) => assert_eq!(crate::support::broken_promise(&script), None, "{}", path.display()),
            Err(error) if error.cause.contains("nobody speaks") => {}
            Err(error) => refused.push(format!("{}:{}", path.file_name().unwrap().display(), error.line.unwrap())),
        }
    }
    let srt = "invalid_format1.srt:1 invalid_format2.srt:1 invalid_format3.srt:2 invalid_format4.srt:1 missing_timeframe.srt:6";
    let webvtt = "arrows.vtt:21 nulls.vtt:21 timings-60.vtt:3 timings-eof.vtt:3 timings-garbage.vtt:3 \
                  timings-negative.vtt:6 timings-too-long.vtt:6 timings-too-short.vtt:12";
    assert_eq!(refused.join(" "), format!("{srt} {webvtt}"));
}

#[test]
#[ignore = "needs ../shared"]
fn screenplays_have_their_speakers() {
    let script = read("formats/fountain/screenplain/Brick-and-Steel.fountain");
    let cast =
        [("BRICK", 4), ("COGNITO", 3), ("DAN", 1), ("HANDSOME MAN", 1), ("JACK", 1), ("MINION", 1), ("STEEL", 9)];
    assert_eq!((speakers(&script), scenes(&script).len()), (cast.to_vec(), 7));
    let script = read("formats/fountain/nyousefi/Dialogue.fountain");
    assert_eq!(speakers(&script), [("ADAM", 5), ("EVE", 6), ("R2D2", 1)]);
    let silent = script::read(&data("formats/fountain/screenplain/boneyard.fountain")).unwrap_err();
    assert_eq!(silent.cause, "nobody speaks in this file");
}

#[test]
#[ignore = "needs ../shared"]
fn captions_have_their_speakers() {
    let script = read("formats/webvtt/mozilla/spec-example.vtt");
    assert_eq!(speakers(&script), [("Neil deGrasse Tyson", 2), ("Roger Bingham", 11)]);
    for language in ["en", "ko"] {
        // Three of the 44 cues are sounds.
        assert_eq!(lines(&read(&format!("formats/webvtt/ableplayer/blocks4all_captions_{language}.vtt"))).count(), 41);
    }
    for file in ["example-in", "example-in-non-utf8", "missing-sequence-in"] {
        let script = read(&format!("formats/srt/go-astisub/{file}.srt"));
        assert_eq!((speakers(&script), lines(&script).next().unwrap().0), (vec![("MAN", 4)], 124.08));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_act_of_the_meetings_is_a_line() {
    const ACTS: &str = "meetings/dialogue_acts.csv";
    let script = read(ACTS);
    assert_eq!(lines(&script).count(), fs::read_to_string(data(ACTS)).unwrap().lines().count() - 1);
    assert_eq!(scenes(&script).len(), 131);
}
