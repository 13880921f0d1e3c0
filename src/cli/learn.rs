//! `learn`: a style from recordings.

use std::path::PathBuf;

use anstream::eprintln;
use indicatif::ProgressBar;

use super::files;
use super::options::{SceneOptions, load_style};
use crate::learn::{Options, learn};
use crate::script;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller learn recordings/ -o house.toml
  shotcaller learn more/ --from house.toml -o house.toml")]
pub struct Args {
    /// Recordings, or scripts with a shot list beside them, or folders of either
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// The style file to write
    #[arg(short, long, value_name = "STYLE")]
    output: PathBuf,
    /// The style, by name or file, to go on learning from
    #[arg(long, value_name = "STYLE", default_value = "textbook")]
    from: String,
    /// Learn only the paper's model and shot lengths
    #[arg(long)]
    plain: bool,
    /// The description to put in the file
    #[arg(long, default_value = "Learned from recordings.")]
    about: String,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    files::check_apart(&args.output, &script::expand(&args.paths)?)?;
    let prior = load_style(&args.from)?;
    let corpus = files::recordings(&args.paths, &SceneOptions::default().file_studio()?)?;
    let lines: usize = corpus.iter().map(|recording| recording.lines().len()).sum();
    let takes: usize = corpus.iter().map(|recording| recording.edit.0.len()).sum();
    anyhow::ensure!(lines + takes > 0, "there are no lines and no takes to learn from");

    let bar = ProgressBar::no_length();
    let mut style = learn(&prior, &corpus, Options { plain: args.plain }, &|done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    style.about = args.about;
    files::write(Some(&args.output), |out| out.write_all(style.to_toml().as_bytes()))?;
    eprintln!("Learned from {} scenes, {lines} lines and {takes} takes.", corpus.len());
    if takes == 0 {
        eprintln!("note: with no takes there was no edit to copy; put a shot list beside each script");
    }
    Ok(())
}
