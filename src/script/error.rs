//! Why a file could not be read, and where.

use std::fmt;

/// A file, or a part of one, that could not be read. Displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ScriptError {
    /// The file's name, or `-` for standard input.
    pub file: String,
    /// The line, from 1. A file that would not open has none.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// An error from a reader, which sees text and not files.
pub(super) struct Fault {
    line: usize,
    cause: String,
}

impl Fault {
    #[cold]
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    pub fn in_file(self, file: &str) -> ScriptError {
        ScriptError { file: file.to_owned(), line: Some(self.line), cause: self.cause }
    }
}

/// Stretches of text that a reader took for something other than speech.
#[derive(Default)]
pub(super) struct Skipped(Vec<Stretch>);

struct Stretch {
    first: usize,
    last: usize,
    start: String,
    why: &'static str,
}

impl Skipped {
    /// Lines this far apart are one stretch.
    const NEAR: usize = 6;

    pub fn add(&mut self, line: usize, row: &str, why: &'static str) {
        match self.0.last_mut() {
            _ if !super::text::has_words(row) => {}
            Some(open) if open.why == why && (open.last..=open.last + Self::NEAR).contains(&line) => open.last = line,
            _ => self.0.push(Stretch { first: line, last: line, start: quoted(row), why }),
        }
    }

    pub fn notes(mut self) -> impl Iterator<Item = Fault> {
        self.0.sort_by_key(|stretch| stretch.first);
        self.0.into_iter().map(|Stretch { first, last, start, why }| {
            let extent = if last > first { format!(" through line {last}") } else { String::new() };
            Fault::new(first, format!("passed over{extent} {why}: {start}"))
        })
    }
}

/// Text from a file, cut short and escaped for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", &text[..text.floor_char_boundary(60)])
}
