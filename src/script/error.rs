//! Why a file could not be read, and where.

use std::fmt;

/// A file that could not be read. Displays as `file:line: cause`.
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

/// Text from a file, cut short and escaped for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", &text[..text.floor_char_boundary(60)])
}
