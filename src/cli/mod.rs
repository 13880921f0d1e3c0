//! The command line: a file per command. Results go to stdout, and everything else to stderr.
//! Unlike the standard macro, `anstream::eprintln` does not panic once its reader has gone.

mod bridge;
mod demo;
mod direct;
mod evaluate;
mod events;
mod files;
mod learn;
mod options;
mod print;
mod publish;
mod serve;
mod style;
mod style_chart;
mod watch;

use std::process::ExitCode;

use anstream::eprintln;
use clap::{CommandFactory, Parser};

/// A live virtual director: narrative events in, camera commands out.
#[derive(Parser)]
#[command(name = "shotcaller", version, after_help = EXAMPLES)]
enum Cli {
    /// Run the daemon with no broker, and play a bundled scene into it
    Demo(demo::Args),
    /// Run the daemon
    Serve(serve::Args),
    /// Direct files or folders
    Direct(direct::Args),
    /// Print a script as event lines
    Events(events::Args),
    /// Play a file into a running daemon or broker
    Publish(publish::Args),
    /// Print a scene's commands as a running daemon sends them
    Watch(watch::Args),
    /// Feed a scene's camera to FreeD or VMC receivers
    Bridge(bridge::Args),
    /// Learn a style from recordings whose takes are the edit
    Learn(learn::Args),
    /// Compare a style's edit of recordings with their real one
    Evaluate(evaluate::Args),
    /// Look at styles, and mix them
    #[command(subcommand)]
    Style(style::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(shotcaller completions bash)
  shotcaller completions fish > shotcaller.fish")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "Examples:
  shotcaller demo
  shotcaller direct dock.fountain --style brisk --max-shot 7
  shotcaller direct dock.fountain --fps 25 -o dock.otio
  shotcaller serve --nats nats://127.0.0.1:4222 --lookahead 2
  shotcaller watch dock --format jsonl
  shotcaller learn recordings/ -o house.toml";

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let result = match Cli::parse() {
        Cli::Demo(args) => block_on(demo::run(args)),
        Cli::Serve(args) => block_on(serve::run(args)),
        Cli::Direct(args) => direct::run(args),
        Cli::Events(args) => events::run(args),
        Cli::Publish(args) => block_on(publish::run(args)),
        Cli::Watch(args) => block_on(watch::run(args)),
        Cli::Bridge(args) => block_on(bridge::run(args)),
        Cli::Learn(args) => learn::run(args),
        Cli::Evaluate(args) => evaluate::run(args),
        Cli::Style(args) => style::run(args),
        Cli::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "shotcaller", &mut script);
            files::write(None, |out| out.write_all(&script))
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if files::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(command);
    runtime.shutdown_background();
    result
}
