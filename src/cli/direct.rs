//! `direct`: the director on files.

use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashMap;

use super::files;
use super::options::SceneOptions;
use super::print::{Format, Printer};
use crate::director::{Director, Studio};
use crate::script::{self, Sourced};
use crate::story::Refused;
use crate::time::Time;
use crate::wire::{Axes, Command, Event};

#[derive(clap::Args)]
pub struct Args {
    /// Scripts, captions, event lines or folders of them; - is standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Leave out take and release events
    #[arg(long)]
    ignore_takes: bool,
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
    /// Give cameras in an engine's axes: gltf, godot, unity, unreal or blender
    #[arg(long, default_value = "gltf")]
    axes: Axes,
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Scenes in order of first mention, each with its commands.
struct Edits {
    studio: Arc<Studio>,
    places: HashMap<String, usize>,
    scenes: Vec<(Director, Vec<Command>)>,
}

impl Edits {
    /// Returns the place of the event's scene.
    fn push(&mut self, event: Event) -> Result<usize, Refused> {
        let place = match self.places.get(&event.scene) {
            Some(&place) => place,
            None => {
                self.scenes.push((Director::new(&event.scene, self.studio.clone())?, Vec::new()));
                self.places.insert(event.scene.clone(), self.scenes.len() - 1);
                self.scenes.len() - 1
            }
        };
        let (director, commands) = &mut self.scenes[place];
        director.push(event, Time::ZERO, commands).map(|_| place)
    }
}

/// A refused event is reported and the rest are directed, as in the daemon; the exit status then says so.
pub fn run(args: Args) -> anyhow::Result<()> {
    let studio = Arc::new(args.options.file_studio()?);
    let (mut edits, mut refusals) = (Edits { studio, places: HashMap::default(), scenes: Vec::new() }, 0);
    for path in script::expand(&args.paths)? {
        let mut touched = Vec::new();
        for Sourced { line, event } in script::read(&path)? {
            if args.ignore_takes && event.is_control() {
                continue;
            }
            match edits.push(event) {
                Ok(place) if touched.last() != Some(&place) => touched.push(place),
                Ok(_) => {}
                Err(refused) => {
                    eprintln!("{}:{line}: {refused}", path.display());
                    refusals += 1;
                }
            }
        }
        for place in touched {
            let (director, commands) = &mut edits.scenes[place];
            director.finish(Time::ZERO, commands);
        }
    }

    let mut printer = Printer::new(args.format);
    files::write(args.output.as_deref(), |out| {
        edits.scenes.into_iter().flat_map(|(_, commands)| commands).try_for_each(|mut command| {
            args.axes.export(&mut command);
            printer.print(out, &command)
        })
    })?;
    anyhow::ensure!(refusals == 0, "events refused: {refusals}");
    Ok(())
}
