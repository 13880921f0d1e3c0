//! `direct`: the director on files.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anstream::eprintln;
use anyhow::{anyhow, ensure};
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
#[command(after_help = "Examples:
  shotcaller direct dock.fountain --style brisk --max-shot 7
  shotcaller direct scenes/ --fps 25 -o all.otio
  shotcaller direct dock.jsonl --format jsonl --axes unreal")]
pub struct Args {
    /// Scripts, captions, event lines or folders of them; - is standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Leave out take and release events, and any shot list beside a script
    #[arg(long)]
    ignore_takes: bool,
    /// What to write [default: by the output's extension, or table if there is none]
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

impl Format {
    /// A table under a name such as `dock.gltf` would only puzzle the program that opens it.
    fn of(output: Option<&Path>) -> anyhow::Result<Self> {
        match output.and_then(Path::extension).map(|extension| extension.to_string_lossy()) {
            Some(extension) if !extension.eq_ignore_ascii_case("txt") => Self::from_str(&extension, true).map_err(|_| {
                anyhow!("cannot write .{extension}; end the name in .txt, .jsonl, .csv, .otio, .edl or .glb, or give --format")
            }),
            _ => Ok(Self::Table),
        }
    }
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
    /// Those whose takes were followed.
    shot_lists: Vec<PathBuf>,
}

impl Edits {
    fn push(&mut self, event: Event) -> Result<(), Refused> {
        if !self.directors.contains_key(&event.scene) {
            self.directors.insert(event.scene.clone(), (Director::offline(&event.scene, self.studio.clone())?, 0));
        }
        let (director, place) = self.directors.get_mut(&event.scene).expect("it was just added");
        if !director.is_open() {
            *place = self.scenes.len();
            self.scenes.push(Scene::default());
            self.opened.push(event.scene.clone());
        }
        let (scene, kept) = (&mut self.scenes[*place], self.keeps_events.then(|| event.clone()));
        let accepted = director.push(event, Time::ZERO, &mut scene.commands)?;
        if self.keeps_events && scene.events.is_empty() {
            scene.level = director.story().and_then(|story| story.stage.solids.level.clone());
        }
        scene.events.extend(kept.filter(|_| accepted != Accepted::Duplicate));
        Ok(())
    }

    /// Directs a file to its end, and counts the refusals that it reported.
    fn read(&mut self, path: &Path, ignore_takes: bool) -> Result<usize, ScriptError> {
        let mut faults = 0;
        let script = files::script(path, ignore_takes)?;
        self.shot_lists.extend(script.iter().find_map(|read| read.shot_list.as_deref()).map(PathBuf::from));
        for Sourced { shot_list, line, event } in script {
            if let Err(refused) = self.push(event) {
                eprintln!("error: {}", files::refusal(path, shot_list.as_deref(), line, &refused));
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
    let format = args.format.map_or_else(|| Format::of(args.output.as_deref()), Ok)?;
    let to_terminal = args.output.is_none() && io::stdout().is_terminal();
    ensure!(format != Format::Glb || !to_terminal, "a glb is not text; name a file with -o");
    let paths = script::expand(&args.paths)?;
    args.output.iter().try_for_each(|output| files::check_apart(output, &paths))?;

    let studio = Arc::new(args.options.file_studio()?);
    let mut edits = Edits {
        studio,
        directors: HashMap::default(),
        scenes: Vec::new(),
        opened: Vec::new(),
        shot_lists: Vec::new(),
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
    // Writing it again would repeat its edit whatever the options, and drop any columns that were added to it.
    let apart = args.output.iter().try_for_each(|output| files::check_apart(output, &edits.shot_lists));
    apart.map_err(|error| anyhow!("{error}, or replace it by directing afresh with --ignore-takes"))?;
    let mut scenes = edits.scenes;
    ensure!(scenes.iter().any(|scene| !scene.commands.is_empty()), "nothing was directed");
    if format != Format::Glb {
        scenes.iter_mut().flat_map(|scene| &mut scene.commands).for_each(|command| args.axes.export(command));
    }

    let timeline = || Timeline::new(&scenes, args.fps);
    let written = files::write(args.output.as_deref(), |out| {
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
    });
    match written {
        Err(error) if !files::is_closed_pipe(&error) => Err(error),
        _ if faults > 0 => Err(anyhow!("files or events left out: {faults}")),
        _ => Ok(()),
    }
}
