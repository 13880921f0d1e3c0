//! WebVTT and SRT, which differ only in what may stand between their cues.
//!
//! A player passes over a cue that it cannot time. Here that would lose dialogue, so it is an error.

use super::{
    caption_text,
    draft::Scene,
    error::{Fault, quoted},
    roll_up, text, timestamp,
};

/// One caption.
pub struct Cue {
    pub line: usize,
    pub start: f64,
    pub end: f64,
    pub text: String,
}

pub fn is_likely(text: &str) -> bool {
    let mut rows = text.lines().map(str::trim).filter(|row| !row.is_empty()).take(4);
    is_webvtt(text) || rows.any(|row| row.starts_with(|c: char| c.is_ascii_digit()) && is_timing(row))
}

fn is_webvtt(text: &str) -> bool {
    text::after(text.trim_start(), "WEBVTT").is_some()
}

pub fn read(text: &str) -> Result<Vec<Scene>, Fault> {
    let webvtt = is_webvtt(text);
    let lines: Vec<_> = text::lines(text).map(|(_, line)| line.trim()).collect();
    let mut cues: Vec<Cue> = Vec::new();
    // Inside the header or a comment; and after a style sheet, which blank lines may have broken up.
    let (mut skipping, mut styled) = (false, false);
    for (index, &row) in lines.iter().enumerate().skip(if webvtt { 0 } else { title_rows(&lines) }) {
        let line = index + 1;
        let starts_block = index == 0 || lines[index - 1].is_empty();
        let timing_is_next = lines.get(index + 1).is_some_and(|next| is_timing(next));
        let keyword = row.split_whitespace().next().filter(|_| webvtt && starts_block).unwrap_or("");
        if row.is_empty() {
            skipping = false;
        } else if keyword.eq_ignore_ascii_case("WEBVTT")
            || (matches!(keyword, "NOTE" | "STYLE" | "REGION") && !timing_is_next)
        {
            (skipping, styled) = (true, keyword == "STYLE");
        } else if is_timing(row) {
            cues.push(cue(row, line)?);
            (skipping, styled) = (false, false);
        } else if skipping || styled || (webvtt && starts_block && timing_is_next) || (is_count(row) && timing_is_next)
        {
            // Not shown to a viewer.
        } else if starts_block && is_count(row) {
            let next = lines[line..].iter().position(|next| !next.is_empty()).map(|blanks| line + blanks);
            match next {
                Some(next) if is_timing(lines[next]) => {}
                Some(next) => return Err(untimed(lines[next], next + 1)),
                None => return Err(Fault::new(line, "this caption's number has no times after it")),
            }
        } else {
            let cue = cues.last_mut().filter(|_| !is_broken_timing(row)).ok_or_else(|| untimed(row, line))?;
            cue.text.extend([row, "\n"]);
        }
    }
    roll_up::remove_repeats(&mut cues, webvtt);
    Ok(vec![Scene { label: None, speeches: caption_text::speeches(&cues, webvtt) }])
}

/// What stands above caption number 1 is a title, as long as it has no times.
fn title_rows(lines: &[&str]) -> usize {
    let first = lines.iter().position(|row| is_count(row) && !row.is_empty() || clock_colons(row) > 1);
    first.filter(|&first| lines[first] == "1").unwrap_or(0)
}

fn untimed(row: &str, line: usize) -> Fault {
    Fault::new(line, format!("expected times such as 00:01:02.500 --> 00:01:04.000, not {}", quoted(row)))
}

fn is_count(row: &str) -> bool {
    row.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_timing(row: &str) -> bool {
    // A missing start is left for `cue` to report.
    row.split_once("-->").is_some_and(|(start, end)| {
        start.starts_with(|c: char| c.is_ascii_digit()) || clock_colons(if start.is_empty() { end } else { start }) > 0
    })
}

/// Two times with something else than an arrow between them.
fn is_broken_timing(row: &str) -> bool {
    row.starts_with(|c: char| c.is_ascii_digit())
        && clock_colons(row) > 1
        && (row.contains(['>', '→']) || (row.contains([',', '.']) && !row.contains(char::is_alphabetic)))
}

fn clock_colons(row: &str) -> usize {
    row.as_bytes().windows(3).filter(|around| matches!(around, [b'0'..=b'9', b':', b'0'..=b'9'])).count()
}

fn cue(row: &str, line: usize) -> Result<Cue, Fault> {
    let (start, rest) = row.split_once("-->").ok_or_else(|| untimed(row, line))?;
    let end = rest.split_whitespace().next().ok_or_else(|| untimed(row, line))?;
    let time = |text: &str| timestamp::seconds(text.trim()).map_err(|cause| Fault::new(line, cause));
    let (start, end) = (time(start)?, time(end)?);
    if end < start {
        return Err(Fault::new(line, "this caption ends before it starts"));
    }
    Ok(Cue { line, start, end, text: String::new() })
}
