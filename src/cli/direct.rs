//! `direct`: the director on files.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::ensure;
use clap::ValueEnum;
use foldhash::HashMap;

use super::files;
use super::options::SceneOptions;
use super::print::{self, Printer};
use crate::director::{Accepted, Director, Studio};
use crate::export::{Scene, Timeline};
use crate::script::{self, ScriptError, Sourced};
use crate::story::Refused;
use crate::time::Time;
use crate::timecode::Rate;
use crate::wire::{Axes, Event};

#[derive(clap::Args)]
pub struct Args {
    /// Scripts, captions, event lines or folders of them; - is standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Leave out take and release events, and any shot list beside a script
    #[arg(long)]
    ignore_takes: bool,
    /// What to write [default: by the output's extension, or else table]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The frame rate of an export, such as 25, 29.97, 30000/1001 or 29.97df
    #[arg(long, value_name = "RATE", default_value = "24")]
    fps: Rate,
    /// Give cameras in an engine's axes: gltf, godot, unity, unreal or blender. A glb is always in glTF's
    #[arg(long, default_value = "gltf")]
    axes: Axes,
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line per cut, for people
    Table,
    /// Every command as a line of JSON
    Jsonl,
    /// A shot list for a spreadsheet
    Csv,
    /// An OpenTimelineIO timeline
    Otio,
    /// A CMX 3600 edit decision list
    Edl,
    /// A 3D scene, with stand-in actors and a camera per shot
    Glb,
}

/// Every opening of a scene, in order.
struct Edits {
    studio: Arc<Studio>,
    /// By scene id, its director and the place of its latest opening.
    directors: HashMap<String, (Director, usize)>,
    scenes: Vec<Scene>,
    /// The ids of those that the present file has opened.
    opened: Vec<String>,
    keeps_events: bool,
}

impl Edits {
    fn push(&mut self, event: Event) -> Result<(), Refused> {
        if !self.directors.contains_key(&event.scene) {
            self.directors.insert(event.scene.clone(), (Director::new(&event.scene, self.studio.clone())?, 0));
        }
        let (director, place) = self.directors.get_mut(&event.scene).expect("it was just added");
        if !director.is_open() {
            *place = self.scenes.len();
            self.scenes.push(Scene::default());
            self.opened.push(event.scene.clone());
        }
        let (scene, kept) = (&mut self.scenes[*place], self.keeps_events.then(|| event.clone()));
        let accepted = director.push(event, Time::ZERO, &mut scene.commands)?;
        scene.events.extend(kept.filter(|_| accepted != Accepted::Duplicate));
        Ok(())
    }

    /// Directs a file to its end, and counts the refusals that it reported.
    fn read(&mut self, path: &Path, ignore_takes: bool) -> Result<usize, ScriptError> {
        let mut faults = 0;
        for Sourced { line, event } in files::script(path, ignore_takes)? {
            if let Err(refused) = self.push(event) {
                eprintln!("error: {}:{line}: {refused}", path.display());
                faults += 1;
            }
        }
        for scene in self.opened.drain(..) {
            let (director, place) = self.directors.get_mut(&scene).expect("it was opened");
            director.finish(Time::ZERO, &mut self.scenes[*place].commands);
        }
        Ok(faults)
    }
}

/// A bad file or a refused event is reported and the rest are directed, as in the daemon; the exit status then says so.
pub fn run(args: Args) -> anyhow::Result<()> {
    let by_extension = || Format::from_str(args.output.as_ref()?.extension()?.to_str()?, true).ok();
    let format = args.format.or_else(by_extension).unwrap_or(Format::Table);
    let to_terminal = args.output.is_none() && io::stdout().is_terminal();
    ensure!(format != Format::Glb || !to_terminal, "a glb is not text; name a file with -o");
    let paths = script::expand(&args.paths)?;
    if let Some(output) = args.output.as_ref().and_then(|output| output.canonicalize().ok()) {
        let is_input = paths.iter().any(|path| path.canonicalize().is_ok_and(|path| path == output));
        ensure!(!is_input, "{} is also an input; write to another file", output.display());
    }

    let studio = Arc::new(args.options.file_studio()?);
    let mut edits = Edits {
        studio,
        directors: HashMap::default(),
        scenes: Vec::new(),
        opened: Vec::new(),
        keeps_events: format == Format::Glb,
    };
    let mut faults = 0;
    for path in &paths {
        faults += match edits.read(path, args.ignore_takes) {
            Err(error) if paths.len() > 1 => {
                eprintln!("error: {error}");
                1
            }
            refusals => refusals?,
        };
    }
    let mut scenes = edits.scenes;
    ensure!(scenes.iter().any(|scene| !scene.commands.is_empty()), "nothing was directed");
    if format != Format::Glb {
        scenes.iter_mut().flat_map(|scene| &mut scene.commands).for_each(|command| args.axes.export(command));
    }

    let timeline = || Timeline::new(&scenes, args.fps);
    files::write(args.output.as_deref(), |out| {
        let mut print = |format| {
            let mut printer = Printer::new(format);
            scenes.iter().flat_map(|scene| &scene.commands).try_for_each(|command| printer.print(out, command))
        };
        match format {
            Format::Table => print(print::Format::Table),
            Format::Jsonl => print(print::Format::Jsonl),
            Format::Csv => timeline().write_csv(out),
            Format::Otio => timeline().write_otio(out),
            Format::Edl => timeline().write_edl(out),
            Format::Glb => timeline().write_glb(out),
        }
    })?;
    ensure!(faults == 0, "files or events left out: {faults}");
    Ok(())
}
