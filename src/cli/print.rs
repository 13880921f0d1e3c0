//! Commands as text.

use std::io::{self, Write};

use serde::Serialize;

use crate::wire::{Command, command::Kind};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// A table, for people
    Table,
    /// Lines of JSON, with every detail
    Jsonl,
}

pub struct Printer {
    format: Format,
    scene: String,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        Self { format, scene: String::new() }
    }

    pub fn print(&mut self, out: &mut dyn Write, command: &Command) -> io::Result<()> {
        if self.format == Format::Jsonl {
            return json_line(out, command);
        }
        if self.scene != command.scene {
            let gap = if self.scene.is_empty() { "" } else { "\n" };
            writeln!(
                out,
                "{gap}{}\n{:>5} {:>9}  {:<21} {:<14} reason",
                command.scene, "seq", "at", "framing", "subject"
            )?;
            self.scene.clone_from(&command.scene);
        }
        let (seq, at) = (command.seq, command.at());
        match &command.kind {
            Some(Kind::Shot(shot)) => {
                writeln!(out, "{seq:>5} {at:>9.2}  {:<21} {:<14} {}", shot.framing(), shot.subject, shot.reason)
            }
            Some(Kind::End(end)) => {
                let relaxed: String = end.relaxed().map(|rule| format!(" (relaxed {rule})")).collect();
                writeln!(out, "{seq:>5} {at:>9.2}  end{relaxed}")
            }
            _ => Ok(()),
        }
    }
}

pub fn json_line(out: &mut dyn Write, message: &impl Serialize) -> io::Result<()> {
    // One write a line, rather than a virtual call for every token.
    let mut line = Vec::with_capacity(640);
    serde_json::to_writer(&mut line, message)?;
    line.push(b'\n');
    out.write_all(&line)
}
