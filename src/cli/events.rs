//! `events`: a script as event lines.

use std::path::PathBuf;

use super::{files, print::json_line};
use crate::script;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller events dock.fountain > dock.jsonl
  echo 'ADA: Who is there?' | shotcaller events -")]
pub struct Args {
    /// A script, captions or a folder of them; - is standard input
    path: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let scripts =
        script::expand(&[args.path])?.iter().map(|path| files::script(path, false)).collect::<Result<Vec<_>, _>>()?;
    files::write(None, |out| scripts.iter().flatten().try_for_each(|read| json_line(out, &read.event)))
}
