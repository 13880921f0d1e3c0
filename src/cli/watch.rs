//! `watch`: a scene's commands from a running daemon.

use anyhow::anyhow;

use super::options::Daemon;
use super::print::{Format, Printer};
use crate::wire::{Axes, Command, WatchRequest};

#[derive(clap::Args)]
pub struct Args {
    /// The scene, which need not have opened yet
    scene: String,
    #[command(flatten)]
    daemon: Daemon,
    /// Start after this number; 0 is the start [default: the shot on air]
    #[arg(long, value_name = "SEQ")]
    after_seq: Option<u32>,
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
    /// Give cameras in an engine's axes: gltf, godot, unity, unreal or blender
    #[arg(long, default_value = "gltf")]
    axes: Axes,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let request = WatchRequest { scene: args.scene, after_seq: args.after_seq, axes: args.axes.into() };
    let commands = args.daemon.connect().await?.watch(request).await.map_err(plainly)?;
    print_all(commands.into_inner(), args.format).await
}

pub async fn print_all(mut commands: tonic::Streaming<Command>, format: Format) -> anyhow::Result<()> {
    let mut printer = Printer::new(format);
    while let Some(command) = commands.message().await.map_err(plainly)? {
        printer.print(&mut std::io::stdout(), &command)?;
    }
    Ok(())
}

/// A gRPC status without its debugging dress.
pub fn plainly(status: tonic::Status) -> anyhow::Error {
    anyhow!("{} ({:?})", status.message(), status.code())
}
