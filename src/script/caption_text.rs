//! Who says what inside a caption: voices, `NAME:` prefixes, dashes, sounds and markup.

use foldhash::{HashMap, HashSet};

use super::{
    captions::Cue,
    draft::{Speech, Start, UNNAMED},
    label::{Label, Mark},
    names, text,
    timestamp::rounded,
};
use crate::story::language::speaking_time;

/// Who answers when a dash shows a second speaker and only one is known.
const UNNAMED_OTHER: &str = "Speaker 2";

/// SRT's styles in braces, and the line break and hard space that it borrows from SubStation Alpha.
const CODES: [(&str, &str); 8] =
    [("{i}", ""), ("{/i}", ""), ("{b}", ""), ("{/b}", ""), ("{u}", ""), ("{/u}", ""), ("\\N", "\n"), ("\\h", " ")];

/// A stretch of a caption, without markup, and the voice that a `<v>` gave it.
struct Run {
    voice: Option<String>,
    text: String,
}

/// The last two people to speak.
struct Floor {
    now: String,
    before: String,
}

impl Floor {
    fn give(&mut self, name: &str) {
        if names::key(name) != names::key(&self.now) {
            let last = std::mem::replace(&mut self.now, name.to_owned());
            if last != UNNAMED || name == UNNAMED_OTHER {
                self.before = last;
            }
        }
    }
}

pub fn speeches(cues: &[Cue], webvtt: bool) -> Vec<Speech> {
    let mut captions: Vec<_> = cues.iter().map(|cue| runs(&cue.text, webvtt)).collect();
    // Where voices name the speakers, `Remember:` is only a word.
    let voiced = captions.iter().flatten().any(|run| run.voice.is_some());
    keep_audible(&mut captions, voiced);
    let mut counts = HashMap::<_, usize>::default();
    for row in captions.iter().flatten().flat_map(|run| run.text.lines()) {
        if let Some(label) = Label::find(undashed(row).0, Mark::Colon) {
            *counts.entry(label.key()).or_default() += 1;
        }
    }
    let mostly_labelled = counts.values().sum::<usize>() * 2 > cues.len();
    let mut floor = Floor { now: UNNAMED.to_owned(), before: UNNAMED_OTHER.to_owned() };
    let mut speeches = Vec::with_capacity(cues.len());
    for (cue, runs) in cues.iter().zip(captions) {
        let mut turns: Vec<(String, String)> = Vec::new();
        for run in runs {
            run.voice.iter().for_each(|voice| floor.give(voice));
            for (index, row) in run.text.lines().enumerate() {
                let (row, dashed) = undashed(row);
                let mid_sentence = turns.last().is_some_and(|(_, said)| said.ends_with(char::is_alphanumeric));
                let fresh = dashed || !mid_sentence;
                // A dash in a sentence is punctuation, unless the row above began with one too.
                let dashed = dashed && (!mid_sentence || undashed(&run.text).1);
                let label = Label::find(row, Mark::Colon).filter(|label| {
                    let recurs = counts.get(&label.key()).is_some_and(|&count| count > 1);
                    let plain = label.is_proper() || ((recurs || mostly_labelled) && !label.name.contains(' '));
                    let own_voice = index == 0 && run.voice.is_some();
                    label.at.is_none() && !own_voice && (label.is_capitals() || (!voiced && plain && (fresh || recurs)))
                });
                match &label {
                    Some(label) => floor.give(label.name),
                    None if dashed && !turns.is_empty() && run.voice.is_none() && text::has_words(row) => {
                        floor.give(&floor.before.clone());
                    }
                    None => {}
                }
                let words = text::tidy(label.map_or(row, |label| label.words));
                match turns.last_mut() {
                    _ if words.is_empty() => {}
                    Some((speaker, said)) if *speaker == floor.now => said.extend([" ", &words]),
                    _ => turns.push((floor.now.clone(), words)),
                }
            }
        }
        share_time(cue, turns, &mut speeches);
    }
    speeches
}

/// Those who share a caption speak in turn, each for as long as their words suggest.
fn share_time(cue: &Cue, turns: Vec<(String, String)>, speeches: &mut Vec<Speech>) {
    let weights: Vec<_> = turns.iter().map(|(_, words)| speaking_time(words).max(0.1)).collect();
    let scale = (cue.end - cue.start) / weights.iter().sum::<f64>();
    let mut at = cue.start;
    for ((speaker, text), weight) in turns.into_iter().zip(weights) {
        let (start, duration) = (Start::At(rounded(at)), Some(weight * scale));
        speeches.push(Speech { line: cue.line, speaker, text, start, duration, ..Default::default() });
        at += weight * scale;
    }
}

/// A row without the `-` or `>>` that marks a change of speaker, and whether it had one.
fn undashed(row: &str) -> (&str, bool) {
    let row = row.trim();
    let dash =
        row.strip_prefix(['-', '–', '—']).filter(|rest| !rest.starts_with(|c: char| c == '-' || c.is_ascii_digit()));
    dash.or_else(|| row.strip_prefix(">>")).map_or((row, false), |rest| (rest.trim_start_matches(['>', ' ']), true))
}

fn runs(caption: &str, webvtt: bool) -> Vec<Run> {
    let (mut runs, mut run) = (Vec::new(), Run { voice: None, text: String::new() });
    let mut ruby = false;
    let mut parts = caption.split('<');
    run.text.extend(parts.next());
    for part in parts {
        // WebVTT escapes a plain `<`, and SRT does not.
        let opens_tag =
            part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || (webvtt && c.is_ascii_digit()));
        let Some((tag, words)) = part.split_once('>').filter(|_| opens_tag) else {
            // Words after a tag that was never closed are still words.
            if !webvtt || part.trim_end().contains(char::is_whitespace) {
                run.text.extend(part.strip_prefix("v ").map_or(["<", part], |words| ["", words]));
            }
            continue;
        };
        let (element, annotation) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        match element.split('.').next().unwrap_or("") {
            "v" | "V" if !names::bare(annotation).is_empty() => {
                let voice = Some(htmlize::unescape(names::clipped(annotation)).into_owned());
                runs.push(std::mem::replace(&mut run, Run { voice, text: String::new() }));
            }
            // A reading aid repeats the words that it stands over.
            "rt" => ruby = true,
            "/rt" | "/ruby" => ruby = false,
            "br" | "br/" => run.text.push('\n'),
            _ => {}
        }
        run.text.push_str(if ruby { "" } else { words });
    }
    runs.push(run);
    for run in &mut runs {
        run.text = plain(&run.text);
    }
    runs
}

/// A row's words, without its markup.
pub fn words(row: &str, webvtt: bool) -> String {
    text::tidy(&runs(row, webvtt).into_iter().map(|run| run.text).collect::<String>())
}

/// Text without entities, `{\an8}` placings, `{i}` styles or music notes.
fn plain(text: &str) -> String {
    let mut parts = text.split("{\\");
    let mut plain = parts.next().unwrap_or("").to_owned();
    plain.extend(parts.map(|part| part.split_once('}').map_or(part, |(_, words)| words)));
    if plain.contains(['{', '\\']) {
        plain = CODES.iter().fold(plain, |plain, (code, meaning)| plain.replace(code, meaning));
    }
    htmlize::unescape(plain).replace(['♪', '♫', '\u{200e}', '\u{200f}'], "")
}

/// Takes out sounds, and rewrites `[Jack] …` as `Jack: …`.
fn keep_audible(captions: &mut [Vec<Run>], voiced: bool) {
    fn bracketed(row: &str) -> Option<Label<'_>> {
        Label::find(undashed(row).0, Mark::Brackets)
    }
    // Whatever fills a caption with no words beside it is a sound, there and everywhere.
    let wordless = captions.iter().flatten().filter(|run| !text::has_words(&text::without_directions(&run.text)));
    let sounds: HashSet<_> =
        wordless.flat_map(|run| run.text.lines()).filter_map(bracketed).map(|label| label.key()).collect();
    for run in captions.iter_mut().flatten() {
        let rows = run.text.lines().map(|row| {
            let is_name = |label: &Label| !voiced && label.is_proper() && !sounds.contains(&label.key());
            match bracketed(row).filter(|label| is_name(label) || row.contains("]:")) {
                Some(label) => format!("- {}:{}\n", label.name, label.words),
                None => format!("{row}\n"),
            }
        });
        run.text = text::without_directions(&rows.collect::<String>());
    }
}
