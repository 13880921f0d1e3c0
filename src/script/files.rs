//! Scripts on disk: one file with its shot list, or a folder of them.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{ScriptError, Sourced, format, is_shot_list, parse_noting, sheet, shot_list, text};

/// Reads a script, or standard input for `-`. A shot list beside it, `<stem>.shots.csv` or `<stem>.csv`, is merged in.
pub fn read(path: &Path) -> Result<Vec<Sourced>, ScriptError> {
    read_noting(path, false, &mut Vec::new())
}

/// As [`read`], with notes on what was passed over or merged in, and perhaps with no takes from anywhere.
pub fn read_noting(path: &Path, ignore_takes: bool, notes: &mut Vec<ScriptError>) -> Result<Vec<Sourced>, ScriptError> {
    let mut script = parse_noting(&path.to_string_lossy(), &contents(path)?, notes)?;
    script.retain(|read| !(ignore_takes && read.event.is_control()));
    if ignore_takes || is_stdin(path) {
        return Ok(script);
    }
    for extension in ["shots.csv", "shots.CSV", "SHOTS.CSV", "csv", "CSV"] {
        let beside = path.with_extension(extension);
        if beside != path && beside.is_file() {
            let (name, bytes) = (beside.to_string_lossy(), contents(&beside)?);
            if is_shot_list(&name, &bytes) {
                notes.push(failed(path, format!("the shot list {name} is read as its takes")));
                return shot_list(&name, &bytes, script);
            }
            if !sheet::is_likely(&text::decode_lossy(&bytes).0) {
                notes.push(failed(
                    path,
                    format!("{name} is not read as its takes, having no start and framing columns"),
                ));
            }
        }
    }
    Ok(script)
}

/// Replaces each folder with the scripts in and below it, sorted. Shot lists, licences and other notes are left out.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>, ScriptError> {
    let mut scripts = Vec::new();
    for path in paths {
        let before = scripts.len();
        if !is_stdin(path) && path.is_dir() {
            gather(path, &mut scripts)?;
        } else {
            scripts.push(path.clone());
        }
        if scripts.len() == before {
            return Err(failed(path, "this folder has no scripts (.jsonl, .fountain, .txt, .vtt, .srt, .csv, .tsv)"));
        }
    }
    Ok(scripts)
}

fn gather(folder: &Path, scripts: &mut Vec<PathBuf>) -> Result<(), ScriptError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| failed(folder, error))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            // A link to a folder could lead round in a circle.
            if !path.is_symlink() {
                gather(&path, scripts)?;
            }
        } else if format::names_script(&name)
            && !is_note(&name)
            && !(format::may_be_table(&name) && is_shot_list(&name, &contents(&path)?))
        {
            scripts.push(path);
        }
    }
    Ok(())
}

fn is_note(name: &str) -> bool {
    let Some(stem) = name.to_ascii_lowercase().strip_suffix(".txt").map(str::to_owned) else { return false };
    ["license", "licence", "readme"].iter().any(|note| stem.starts_with(note))
        || text::is_one_of(&stem, &["source", "sources", "manifest", "copying", "notice"])
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn contents(path: &Path) -> Result<Vec<u8>, ScriptError> {
    let mut bytes = Vec::new();
    let read = if is_stdin(path) { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(path) };
    read.map_err(|error| failed(path, error))
}

fn failed(path: &Path, cause: impl ToString) -> ScriptError {
    ScriptError { file: path.display().to_string(), line: None, cause: cause.to_string() }
}
