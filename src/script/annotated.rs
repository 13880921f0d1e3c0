//! The paper's annotated script: `Jack to All: " \mor{Gentlemen,} \que{what do keys do?}"`.

use super::{
    draft::{Scene, Speech, Start},
    error::{Fault, quoted},
    names, play, text,
};
use crate::story::Value;

const TAGS: [(&str, Value); 6] = [
    ("nar", Value::Narration),
    ("que", Value::Question),
    ("mor", Value::MoralOrder),
    ("mpl", Value::MoralPersonal),
    ("mgl", Value::MoralGeneral),
    ("sym", Value::Symbolic),
];
/// The director works these out for itself, from who speaks to whom.
const META: &str = "meta_event";

/// Who has the floor, and whom they address.
pub struct Turn {
    pub speaker: String,
    pub to: Vec<String>,
}

pub fn is_likely(text: &str) -> bool {
    let mut tags = text.split('\\').skip(1).filter_map(tag);
    tags.any(|(name, _)| value(name).is_some() || name.eq_ignore_ascii_case(META))
}

pub fn read(text: &str) -> Result<Vec<Scene>, Fault> {
    let (mut scenes, mut scene) = (Vec::new(), Scene::default());
    let mut turn: Option<Turn> = None;
    let mut lines = text::lines(text);
    while let Some((line, row)) = lines.next() {
        let mut row = row.trim().to_owned();
        if play::is_heading(&row) {
            turn = None;
            scenes.extend((!scene.speeches.is_empty()).then(|| std::mem::take(&mut scene)));
            continue;
        }
        if turn.is_none() && play::is_front_matter(&row) && !is_likely(&row) {
            continue;
        }
        let mut open = depth(&row);
        while open > 0 {
            let (_, more) = lines.next().ok_or_else(|| Fault::new(line, "a `{` is never closed"))?;
            open += depth(more);
            row.extend([" ", more]);
        }
        let mut runs_on = true;
        for (index, (value, mut words)) in spans(&row, line)?.into_iter().enumerate() {
            if let Some((head, rest)) = words.split_once(':').filter(|_| index == 0 && value.is_none()) {
                turn = Some(addressed(names::clipped(head)));
                (words, runs_on) = (rest, false);
            }
            let words = text::spoken(words.trim_matches(|c: char| c.is_whitespace() || "\"“”`".contains(c)));
            match &turn {
                _ if words.is_empty() || (value.is_none() && !text::has_words(&words)) => {}
                Some(turn) => {
                    let start = if runs_on { Start::RunOn } else { Start::Next };
                    let (speaker, to) = (turn.speaker.clone(), turn.to.clone());
                    scene.speeches.push(Speech { line, speaker, to, value, start, text: words, ..Default::default() });
                    runs_on = true;
                }
                None if value.is_some() => return Err(Fault::new(line, "these words have no `Speaker:` before them")),
                // A title, or the setting.
                None => {}
            }
        }
    }
    scenes.extend((!scene.speeches.is_empty()).then_some(scene));
    Ok(scenes)
}

fn depth(row: &str) -> isize {
    row.bytes().map(|byte| isize::from(byte == b'{') - isize::from(byte == b'}')).sum()
}

/// Who speaks, and to whom, from `Jack to Gibbs`.
pub fn addressed(head: &str) -> Turn {
    let (speaker, to) = match head.to_ascii_lowercase().find(" to ") {
        Some(at) => (&head[..at], &head[at + 4..]),
        None => (head, ""),
    };
    Turn { speaker: speaker.to_owned(), to: names::several(to).map(str::to_owned).collect() }
}

/// The name and the rest of `que {…`.
fn tag(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?);
    Some((name, rest.trim_start().strip_prefix('{')?))
}

fn value(tag: &str) -> Option<Value> {
    TAGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(tag)).map(|&(_, value)| value)
}

/// The stretches of a line, each with the value of its tag if it has one.
fn spans(row: &str, line: usize) -> Result<Vec<(Option<Value>, &str)>, Fault> {
    let mut parts = row.split('\\');
    let mut spans: Vec<_> = parts.next().map(|plain| (None, plain)).into_iter().collect();
    for part in parts {
        let unclosed = || Fault::new(line, format!("expected a tag such as \\que{{words}}, not {}", quoted(part)));
        let (name, rest) = tag(part).ok_or_else(unclosed)?;
        let (words, plain) = rest.split_once('}').ok_or_else(unclosed)?;
        if !name.eq_ignore_ascii_case(META) {
            let known = || TAGS.map(|(name, _)| name).join(", ");
            let unknown = || Fault::new(line, format!("unknown tag {}; expected one of {}", quoted(name), known()));
            spans.push((Some(value(name).ok_or_else(unknown)?), words));
        }
        spans.push((None, plain));
    }
    spans.retain(|(_, words)| !words.trim().is_empty());
    Ok(spans)
}
