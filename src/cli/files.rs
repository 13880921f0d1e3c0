//! Reading a command's inputs and writing its result.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::eprintln;
use anyhow::{Context, ensure};

use crate::director::Studio;
use crate::learn::Recording;
use crate::script::{self, ScriptError, Sourced};
use crate::story::Refused;

/// Reads a script, and says on stderr what was passed over.
pub fn script(path: &Path, ignore_takes: bool) -> Result<Vec<Sourced>, ScriptError> {
    let mut notes = Vec::new();
    let script = script::read_noting(path, ignore_takes, &mut notes)?;
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    Ok(script)
}

/// A refusal, put down to the file and line that the event came from.
pub fn refusal(script: &Path, shot_list: Option<&str>, line: usize, refused: &Refused) -> ScriptError {
    let file = shot_list.map_or_else(|| script.display().to_string(), str::to_owned);
    ScriptError { file, line: Some(line), cause: refused.to_string() }
}

/// Refuses to write a result over a script that it is made from.
pub fn check_apart(output: &Path, scripts: &[PathBuf]) -> anyhow::Result<()> {
    let Ok(real) = output.canonicalize() else { return Ok(()) };
    let is_input = scripts.iter().any(|path| path.canonicalize().is_ok_and(|path| path == real));
    ensure!(!is_input, "{} is also an input; write to another file", output.display());
    Ok(())
}

/// The recordings in files and folders.
pub fn recordings(paths: &[PathBuf], studio: &Studio) -> anyhow::Result<Vec<Recording>> {
    let mut corpus = Vec::new();
    for path in script::expand(paths)? {
        let (places, events): (Vec<_>, _) =
            script(&path, false)?.into_iter().map(|read| ((read.shot_list, read.line), read.event)).unzip();
        corpus.extend(Recording::all(studio, events).map_err(|(index, refused)| {
            let (shot_list, line) = &places[index];
            refusal(&path, shot_list.as_deref(), *line, &refused)
        })?);
    }
    Ok(corpus)
}

/// Writes to stdout, or to a file that is replaced whole or not at all.
pub fn write(path: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        fill(&mut out).and_then(|()| out.flush())
    };
    let Some(path) = path.filter(|&path| path != "-") else { return Ok(buffered(&mut io::stdout().lock())?) };
    let replace = || {
        // A link is followed, and a device or a pipe is not a thing to replace.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return buffered(&mut std::fs::File::create(&path)?);
        }
        let create = |draft: &Path| std::fs::File::create_new(draft);
        let mut draft = tempfile::Builder::new().make_in(path.with_file_name("."), create)?;
        existing.map(|file| draft.as_file().set_permissions(file.permissions())).transpose()?;
        buffered(&mut draft)?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map(drop).map_err(|failed| failed.error)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// Whether whoever was reading has seen enough, as with `| head`.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
}
