//! `evaluate`: a style's edit against the real one, beside simpler directors.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::files;
use super::options::SceneOptions;
use super::print::{Format, json_line};
use crate::learn::{EventModels, Figures, Measure, follow_speaker};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller evaluate held-out/ --style brisk --lookahead 2
  shotcaller evaluate held-out/ --train recordings/ --format jsonl")]
pub struct Args {
    /// Recordings, or scripts with a shot list beside them, or folders of either
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Recordings to count the two per-line models from [default: those evaluated, which flatters them]
    #[arg(long, value_name = "PATH", num_args = 1..)]
    train: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
}

const DIRECTORS: [&str; 4] = ["style", "follow_speaker", "first_order_markov", "hmm_per_line"];

pub fn run(args: Args) -> anyhow::Result<()> {
    let studio = Arc::new(args.options.file_studio()?);
    let mut corpus = files::recordings(&args.paths, &studio)?;
    corpus.retain(|recording| !recording.edit.0.is_empty());
    anyhow::ensure!(!corpus.is_empty(), "there are no takes to compare with");
    let training = files::recordings(&args.train, &studio)?;
    let models = EventModels::learn(if args.train.is_empty() { &corpus } else { &training });

    let mut measures: [Measure; 4] = Default::default();
    for scene in &corpus {
        let edits = [
            scene.direct(&studio)?,
            follow_speaker(scene),
            models.first_order_markov(scene),
            models.hidden_markov(scene),
        ];
        measures.iter_mut().zip(&edits).for_each(|(measure, edit)| measure.add(scene, edit));
    }
    let rows = DIRECTORS.into_iter().zip(measures.map(|measure| measure.figures()));
    files::write(None, |out| {
        if args.format == Format::Jsonl {
            return json_line(out, &BTreeMap::from_iter(rows));
        }
        writeln!(out, "{:<20} subject  cut F1  length KS  listener (real)  framing mix", "")?;
        for (name, Figures { subject, cut_f1, length_ks, listener, listener_real, mix_tv }) in rows {
            writeln!(
                out,
                "{name:<20} {subject:>7.3} {cut_f1:>7.3} {length_ks:>10.3} {listener:>9.3} ({listener_real:.2}) {mix_tv:>12.3}"
            )?;
        }
        Ok(())
    })
}
