//! `style show`, `style diff` and `style blend`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::options::load_style;
use super::{files, style_chart};
use crate::style::{Prep, SHOTS, State, States, Style, Vocabulary};
use crate::wire::Framing;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  shotcaller style show film
  shotcaller style diff film brisk
  shotcaller style blend film=3 brisk=1 -o mix.toml")]
pub enum Args {
    /// Summarise a style
    #[command(after_help = "Examples:
  shotcaller style show film --svg film.svg
  shotcaller style show textbook --toml > mine.toml")]
    Show {
        /// A style's name or file
        style: String,
        /// Also draw its tables and shot lengths
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
        /// Print its whole file instead, to start a style of your own from
        #[arg(long)]
        toml: bool,
    },
    /// Set two styles side by side, with the cuts on which they differ most
    #[command(after_help = "Examples:
  shotcaller style diff brisk stately")]
    Diff {
        /// A style's name or file
        first: String,
        /// Another
        second: String,
    },
    /// Mix styles by weight
    #[command(after_help = "Examples:
  shotcaller style blend film=3 brisk=1 -o mix.toml")]
    Blend {
        /// Styles with their weights, such as `film=3 brisk=1`. No weight means 1
        #[arg(required = true, num_args = 2.., value_name = "STYLE[=WEIGHT]")]
        parts: Vec<String>,
        /// Write here instead of to standard output
        #[arg(short, long, value_name = "STYLE")]
        output: Option<PathBuf>,
    },
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args {
        Args::Show { style: name, svg, toml } => {
            let style = load_style(&name)?;
            if svg.is_some() {
                files::write(svg.as_deref(), |out| style_chart::draw(out, &style))?;
            }
            files::write(None, |out| match toml {
                true => out.write_all(style.to_toml().as_bytes()),
                false => writeln!(out, "{}\n", style.about).and_then(|()| compare(out, &[(&name, &style)])),
            })
        }
        Args::Diff { first, second } => {
            let styles = [(&first, &load_style(&first)?), (&second, &load_style(&second)?)];
            files::write(None, |out| compare(out, &styles))
        }
        Args::Blend { parts, output } => {
            let styles = parts.iter().map(|part| weighted(part)).collect::<anyhow::Result<Vec<_>>>()?;
            anyhow::ensure!(styles.iter().any(|(weight, _)| *weight > 0.0), "every weight is 0");
            let mut style = Style::blend(&Vec::from_iter(styles.iter().map(|(weight, style)| (*weight, style))));
            let credits = styles.iter().map(|(_, style)| style.about.as_str());
            style.about = format!("A blend of: {}", Vec::from_iter(credits).join(" / "));
            files::write(output.as_deref(), |out| out.write_all(style.to_toml().as_bytes()))
        }
    }
}

fn weighted(part: &str) -> anyhow::Result<(f64, Style)> {
    let (name, weight) = part.rsplit_once('=').unwrap_or((part, "1"));
    let weight = weight.parse().ok().filter(|weight| (0.0..1e9).contains(weight));
    Ok((weight.with_context(|| format!("in {part:?}, the weight must be a number, 0 or more"))?, load_style(name)?))
}

/// A column of figures for each style, then the commonest cuts, or with two styles those that differ most.
fn compare(out: &mut dyn Write, styles: &[(&String, &Style)]) -> io::Result<()> {
    writeln!(out, "{:<62}{}", "", styles.iter().map(|(name, _)| format!(" {name:>10}")).collect::<String>())?;
    let mut row = |label: &str, figure: &dyn Fn(&Style) -> f64| {
        writeln!(
            out,
            "{label:<62}{}",
            styles.iter().map(|(_, style)| format!(" {:>10.2}", figure(style))).collect::<String>()
        )
    };
    row("shots learned from", &|style| style.lengths.seen.total())?;
    row("shortest shot, s", &|style| style.shots.min)?;
    row("median shot, s", &|style| style.lengths.quantile(0.5))?;
    row("longest shot, s", &|style| style.shots.max)?;
    row("speech spent on a listener in its source", &|style| style.source.listening.shares()[0])?;
    for framing in Framing::ALL {
        row(&format!("share of cuts to {framing}"), &|style| {
            State::all().filter(|to| to.framing() == framing).map(|to| into(style, to.0)).sum::<f64>()
                / State::all().map(|to| into(style, to.0)).sum::<f64>().max(1e-9)
        })?;
    }

    let chance = |style: &Style, (from, to)| style.cuts.chance(from, to, 0..SHOTS);
    let interest = |cut: (usize, usize)| match styles {
        [(_, first), (_, second)] => (chance(first, cut) - chance(second, cut)).abs(),
        _ => styles[0].1.cuts[cut.0][cut.1],
    };
    let mut cuts: Vec<_> = (0..Prep::Ending.index()).flat_map(|from| (0..SHOTS).map(move |to| (from, to))).collect();
    cuts.retain(|&(from, to)| from != to && interest((from, to)) > 1e-9);
    cuts.sort_by(|&a, &b| interest(b).total_cmp(&interest(a)));
    cuts.iter().take(10).try_for_each(|&(from, to)| {
        row(&format!("chance of {} after {}", States::name(to), States::name(from)), &|style| chance(style, (from, to)))
    })
}

fn into(style: &Style, state: usize) -> f64 {
    (0..States::LEN).map(|from| style.cuts[from][state]).sum()
}
