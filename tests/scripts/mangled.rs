//! Files that nobody meant to write.

use shotcaller::script;

use crate::samples::*;
use crate::support::*;

/// Each of these takes minutes if a reader looks ahead from every repeat, or copies a long name to every line.
#[test]
fn repeated_openers_take_linear_time() {
    let long = "n".repeat(100_000);
    let cases = [
        ("a.fountain", format!("ADA\nHi {}", "/* [[ ( ".repeat(20_000))),
        ("a.txt", format!("ADA: Hi {}{}", "[(".repeat(50_000), ")".repeat(50_000))),
        ("a.srt", format!("00:01 --> 00:02\nHi {}", "<i {\\ &a".repeat(20_000))),
        ("a.vtt", format!("WEBVTT\n\n00:01 --> 00:02\n<v {long}>{}", "Hi\n- Yes\n".repeat(2000))),
        ("a.csv", format!("scene,speaker,text\n{long},Ada,Hi\n{}", ",,Hi\n".repeat(10_000))),
    ];
    for (name, text) in cases {
        let outcome = script::parse(name, text.as_bytes());
        assert!(outcome.is_err() || outcome.is_ok_and(|script| !script.is_empty()), "{name}");
    }
}

fn mutated(text: &str, rng: &mut fastrand::Rng) -> Vec<u8> {
    const PIECES: [&str; 44] = [
        "\n", "\n\n", "\r", " ", "\t", "\0", "\u{feff}", "\u{a0}", "é", "語", "İ", "：", ":", ".", ",", ";", "\"", "(",
        ")", "[", "]", "{", "}", "<", ">", "<v ", "&#1;", "\\", "\\que{", "/*", "[[", "-->", "-", "^", "@", "#", "*",
        "_", "9", "99:", "e9", " and ", " to ", "ACT I",
    ];
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..6) {
        let start = rng.usize(..=chars.len());
        let end = (start + rng.usize(..12)).min(chars.len());
        let piece = PIECES[rng.usize(..PIECES.len())];
        let (until, new) = match rng.u8(..4) {
            0 => (end, Vec::new()),
            1 => (end, chars[start..end].repeat(rng.usize(2..30))),
            2 => (end, piece.chars().collect()),
            _ => (start, piece.chars().collect()),
        };
        chars.splice(start..until, new);
    }
    let mut bytes = String::from_iter(chars).into_bytes();
    if rng.u8(..10) == 0 {
        bytes.truncate(rng.usize(..=bytes.len()));
    }
    bytes
}

/// `SCRIPT_MUTATIONS` sets how many are tried.
#[test]
fn a_mutated_file_gives_a_valid_script_or_a_line_of_its_own() {
    let rounds = std::env::var("SCRIPT_MUTATIONS").map_or(4000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (name, text) = SAMPLES.get(rng.usize(..=SAMPLES.len())).copied().unwrap_or(("s.csv", SHOTS));
        let (bytes, unnamed) = (mutated(text, &mut rng), rng.bool());
        let case = format!("seed {seed}: {:?}", String::from_utf8_lossy(&bytes));
        let outcome = std::panic::catch_unwind(|| match name {
            "s.csv" => script::shot_list(name, &bytes, parsed("a.csv", CSV)),
            _ => script::parse(if unnamed { "-" } else { name }, &bytes),
        });
        let last = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
        match outcome.expect(&case) {
            Ok(script) => assert_eq!(broken_promise(&script), None, "{case}"),
            Err(error) => assert!(error.line.is_some_and(|line| (1..=last).contains(&line)), "{error}; {case}"),
        }
    }
}
