//! Speeches, as a reader found them, to scenes that the director accepts.

use foldhash::HashSet;

use super::{
    Sourced,
    error::Fault,
    names::{self, People},
    timestamp::rounded,
};
use crate::{
    story::{Value, addressee::is_everyone, language::speaking_time},
    wire::{self, event::Kind},
};

/// Who speaks before a file has named anyone.
pub const UNNAMED: &str = "Speaker";
/// Seconds by which one event may follow another.
pub const LONGEST_GAP: f64 = 3600.0;
/// Just under the gap, so that rounding cannot put a `close` beyond it.
const LONGEST_LINE: f64 = LONGEST_GAP - 1.0;
const LONGEST_TEXT: usize = 16 << 10;
/// Seconds between one untimed speech and the next.
const BREATH: f64 = 0.3;
/// Seconds for a line with neither words nor an end, unless the next starts sooner.
const WORDLESS: f64 = 5.0;
/// More names than this in one cue are a crowd, and stay one speaker.
const LARGEST_CHORUS: usize = 8;

/// When a speech starts.
#[derive(Clone, Copy, Default)]
pub enum Start {
    /// When the file says.
    At(f64),
    /// A breath after all before it.
    #[default]
    Next,
    /// Straight on from the one before.
    RunOn,
    /// Together with the one before.
    Together,
}

/// One thing said.
#[derive(Default)]
pub struct Speech {
    pub line: usize,
    pub speaker: String,
    pub text: String,
    pub start: Start,
    pub duration: Option<f64>,
    pub to: Vec<String>,
    pub value: Option<Value>,
    pub about: String,
}

/// A scene as written.
#[derive(Default)]
pub struct Scene {
    /// The file's own name or number for it.
    pub label: Option<String>,
    pub speeches: Vec<Speech>,
}

/// A line on its scene's clock.
struct Timed {
    source: usize,
    at: f64,
    duration: f64,
    /// The file gave its start but not its end.
    open_ended: bool,
    line: wire::Line,
}

/// The events of a file's scenes. One in which nobody speaks is left out, but keeps its number.
pub fn events(stem: &str, scenes: Vec<Scene>) -> Result<Vec<Sourced>, Fault> {
    let mut people = People::default();
    for speech in scenes.iter().flat_map(|scene| &scene.speeches) {
        if names::several(&speech.speaker).nth(1).is_none() {
            people.id(&speech.speaker, speech.line)?;
        }
    }
    let alone = scenes.len() == 1;
    let (mut events, mut taken) = (Vec::new(), HashSet::default());
    for (number, scene) in (1..).zip(scenes) {
        let base = match &scene.label {
            Some(label) => format!("{stem}_{}", names::slug(label)),
            None if alone => stem.to_owned(),
            None => format!("{stem}_{number}"),
        };
        let mut lines = timed(scene.speeches, &mut people)?.into_iter().peekable();
        let mut part = 0;
        while let Some(first) = lines.next() {
            let mut last = first.at;
            let mut run = vec![first];
            while let Some(next) = lines.next_if(|next| next.at - last <= LONGEST_GAP) {
                last = next.at;
                run.push(next);
            }
            part += 1;
            let mut id = if part == 1 { base.clone() } else { format!("{base}-{part}") };
            let mut count = taken.len();
            while !taken.insert(id.clone()) {
                count += 1;
                id = format!("{base}-{count}");
            }
            write_scene(&id, run, &mut events);
        }
    }
    Ok(events)
}

fn timed(speeches: Vec<Speech>, people: &mut People) -> Result<Vec<Timed>, Fault> {
    let mut lines = Vec::with_capacity(speeches.len());
    let (mut last_start, mut last_end) = (0.0, 0.0_f64);
    for speech in speeches {
        let mut at = match speech.start {
            Start::At(at) => at,
            _ if lines.is_empty() => 0.0,
            Start::Next => rounded(last_end + BREATH),
            Start::RunOn => last_end,
            Start::Together => last_start,
        };
        last_start = at;
        let speakers = speakers(&speech, people)?;
        let mut to = Vec::with_capacity(speech.to.len());
        for name in &speech.to {
            to.push(if is_everyone(name) { "all".to_owned() } else { people.id(name, speech.line)? });
        }
        for text in pieces(&speech.text) {
            let duration = match speech.duration {
                Some(whole) if text.len() == speech.text.len() => whole,
                Some(whole) => whole * text.len() as f64 / speech.text.len() as f64,
                None if text.is_empty() => WORDLESS,
                None => (speaking_time(text) * 1e3).round() / 1e3,
            };
            let duration = rounded(duration.min(LONGEST_LINE));
            let open_ended = speech.duration.is_none() && matches!(speech.start, Start::At(_));
            lines.extend(speakers.iter().map(|speaker| {
                let line = wire::Line {
                    speaker: speaker.clone(),
                    to: to.iter().filter(|addressee| *addressee != speaker).cloned().collect(),
                    value: speech.value.map_or("", Value::word).to_owned(),
                    text: text.to_owned(),
                    duration: None,
                    about: speech.about.clone(),
                };
                Timed { source: speech.line, at, duration, open_ended, line }
            }));
            at = rounded(at + duration);
        }
        last_end = if matches!(speech.start, Start::Together) { last_end.max(at) } else { at };
    }
    lines.sort_by(|a, b| a.at.total_cmp(&b.at));
    end_at_next_start(&mut lines);
    Ok(lines)
}

/// A guessed length gives way to a stated start.
fn end_at_next_start(lines: &mut [Timed]) {
    let mut next = f64::INFINITY;
    for together in lines.chunk_by_mut(|a, b| a.at == b.at).rev() {
        for line in together.iter_mut().filter(|line| line.open_ended) {
            line.duration = line.duration.min(rounded(next - line.at));
        }
        next = together[0].at;
    }
}

/// `JACK AND JILL` is two speakers if each also speaks alone.
fn speakers(speech: &Speech, people: &mut People) -> Result<Vec<String>, Fault> {
    let whole = names::bare(&speech.speaker);
    let mut chorus: Vec<_> = names::several(&whole).collect();
    if !(2..=LARGEST_CHORUS).contains(&chorus.len()) || !chorus.iter().all(|name| people.knows(name)) {
        chorus = vec![&speech.speaker];
    }
    chorus.into_iter().map(|name| people.id(name, speech.line)).collect()
}

/// Text in lengths that an event may carry, parted between words where it can be.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if text.len() <= LONGEST_TEXT {
            return Some(text);
        }
        let most = text.floor_char_boundary(LONGEST_TEXT);
        let (piece, more) = text.split_at(text[..most].rfind(' ').filter(|&space| space > 0).unwrap_or(most));
        rest = Some(more.trim_start());
        Some(piece)
    })
}

fn write_scene(id: &str, lines: Vec<Timed>, events: &mut Vec<Sourced>) {
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return };
    let mut seen = HashSet::default();
    let speakers = lines.iter().map(|timed| &timed.line.speaker);
    let listeners = lines.iter().flat_map(|timed| &timed.line.to).filter(|id| !is_everyone(id));
    let cast: Vec<String> = speakers.chain(listeners).filter(|id| seen.insert(*id)).cloned().collect();
    let actors = cast.iter().map(|id| wire::Actor { id: id.clone(), ..Default::default() }).collect();
    let open = Kind::Open(Box::new(wire::Open { cast: actors, ..Default::default() }));
    // An edit starts where its video does, unless the clock was never at zero, as with timecode from 01:00:00.
    let start = if first.at < LONGEST_GAP { 0.0 } else { first.at };
    let end = lines.iter().map(|timed| rounded(timed.at + timed.duration)).fold(last.at, f64::max);
    let close = Sourced::new(last.source, wire::Event::new(id, end, Kind::Close(wire::Close {})));

    events.reserve(lines.len() + 2);
    events.push(Sourced::new(first.source, wire::Event::new(id, start, open)));
    for Timed { source, at, duration, mut line, .. } in lines {
        line.duration = Some(duration);
        events.push(Sourced::new(source, wire::Event::new(id, at, Kind::Line(line))));
    }
    events.push(close);
}
