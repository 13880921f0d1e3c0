//! Which reader a file needs.

use std::path::Path;

use super::{
    Sourced, annotated, captions, draft,
    error::{Fault, Skipped},
    fountain, jsonl,
    label::{Label, Mark},
    names, play, sheet, shots, text, transcript,
};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Events,
    Annotated,
    Fountain,
    Captions,
    Table,
    /// A transcript, a play, or a screenplay that does not say it is one.
    Prose,
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn by_name(name: &str) -> Option<Format> {
    match &*extension(name) {
        "jsonl" | "ndjson" => Some(Format::Events),
        "fountain" | "spmd" => Some(Format::Fountain),
        "vtt" | "webvtt" | "srt" => Some(Format::Captions),
        "csv" | "tsv" => Some(Format::Table),
        _ => None,
    }
}

fn by_content(text: &str) -> Format {
    let start = text.trim_start();
    if start.starts_with('{') {
        Format::Events
    } else if captions::is_likely(text) {
        Format::Captions
    } else if annotated::is_likely(text) {
        Format::Annotated
    } else if sheet::is_likely(text) || shots::has_header(text) {
        Format::Table
    } else {
        Format::Prose
    }
}

/// Whether a file in a folder has the extension of a script.
pub fn names_script(name: &str) -> bool {
    by_name(name).is_some() || extension(name) == "txt"
}

pub fn names_shot_list(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".shots.csv")
}

pub fn may_be_table(name: &str) -> bool {
    by_name(name).is_none_or(|format| format == Format::Table)
}

pub fn read(name: &str, text: &str, skipped: &mut Skipped) -> Result<Vec<Sourced>, Fault> {
    let stem = names::stem(name);
    let scenes = match by_name(name).unwrap_or_else(|| by_content(text)) {
        Format::Events => return jsonl::read(&stem, text),
        Format::Annotated => annotated::read(text)?,
        Format::Fountain => screenplay(text, skipped)?,
        Format::Captions => captions::read(text)?,
        Format::Table => sheet::read(text)?,
        Format::Prose => prose(text, skipped)?,
    };
    if scenes.iter().all(|scene| scene.speeches.is_empty()) {
        return Err(Fault::new(1, "nobody speaks in this file"));
    }
    draft::events(&stem, scenes)
}

/// To Fountain a transcript, or a screenplay with ill-formed cues, is all action, which would drop every line of it.
fn screenplay(text: &str, skipped: &mut Skipped) -> Result<Vec<draft::Scene>, Fault> {
    let scenes = fountain::read(text, skipped);
    if scenes.iter().all(|scene| scene.speeches.is_empty()) {
        let spoken = |row| Label::find(row, Mark::Colon).is_some_and(|label| text::has_words(label.words));
        let mut labelled = text::lines(text).filter(|(_, row)| spoken(row) && !play::is_front_matter(row));
        if let (Some((line, _)), Some(_)) = (labelled.next(), labelled.next()) {
            return Err(Fault::new(line, "`NAME: line` is not Fountain dialogue; give the file the extension .txt"));
        }
        if let Some(line) = fountain::missed_cue(text) {
            return Err(Fault::new(line, "a character's name must be in capitals, with the speech directly below it"));
        }
    }
    Ok(scenes)
}

/// Neither form has a signature, so the reader that finds more speeches is the right one.
fn prose(text: &str, skipped: &mut Skipped) -> Result<Vec<draft::Scene>, Fault> {
    let mut as_action = Skipped::default();
    let (screenplay, transcript) = (fountain::read(text, &mut as_action), transcript::read(text, skipped));
    // `HAMLET.` or `HAMLET:` on a line of its own would pass for a cue, but is a play's label.
    let cues = screenplay.iter().flat_map(|scene| &scene.speeches).filter(|cue| !cue.speaker.ends_with(['.', ':']));
    match (cues.count(), transcript.iter().map(|scene| scene.speeches.len()).sum()) {
        (0, 0) => {
            let line = text::lines(text).find(|(_, line)| !line.trim().is_empty()).map_or(1, |(number, _)| number);
            let forms =
                "`NAME: line`, a play, Fountain, WebVTT, SRT, CSV with a speaker column, or one JSON event to a line";
            Err(Fault::new(line, format!("found no dialogue; expected {forms}")))
        }
        (cues, labels) if cues > labels => {
            *skipped = as_action;
            Ok(screenplay)
        }
        _ => Ok(transcript),
    }
}
