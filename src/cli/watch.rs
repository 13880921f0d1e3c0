//! `watch`: a scene's commands from a running daemon.

use std::time::Duration;

use anstream::eprintln;
use futures_util::{Stream, StreamExt, stream};
use tonic::{Code, Status, Streaming};

use super::options::{Client, Daemon, plainly};
use super::print::{Format, Printer};
use crate::wire::{Axes, Command, WatchRequest};

/// The wait between attempts to resume.
const RETRY: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller watch dock
  shotcaller watch dock --after-seq 0 --format jsonl --axes unity")]
pub struct Args {
    /// The scene, which need not have opened yet
    scene: String,
    #[command(flatten)]
    daemon: Daemon,
    /// Start after this number; 0 is the start [default: the shot on air]
    #[arg(long, value_name = "SEQ")]
    after_seq: Option<u32>,
    /// What to print
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
    /// Give cameras in an engine's axes: gltf, godot, unity, unreal or blender
    #[arg(long, default_value = "gltf")]
    axes: Axes,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let request = WatchRequest { scene: args.scene, after_seq: args.after_seq, axes: args.axes.into() };
    print_all(follow(args.daemon.connect().await?, request).await?, args.format).await.map(drop)
}

/// Prints commands as they come, and returns the number of the last.
pub async fn print_all(commands: impl Stream<Item = anyhow::Result<Command>>, format: Format) -> anyhow::Result<u32> {
    let (mut commands, mut printer, mut seq) = (std::pin::pin!(commands), Printer::new(format), 0);
    while let Some(command) = commands.next().await.transpose()? {
        printer.print(&mut std::io::stdout(), &command)?;
        seq = seq.max(command.seq);
    }
    Ok(seq)
}

/// A scene's commands to its end. Once begun it outlasts lost connections, resuming after the last shot received.
/// If the daemon no longer has what follows that shot, it says so on stderr and goes on from the shot on air.
pub async fn follow(
    mut client: Client,
    request: WatchRequest,
) -> anyhow::Result<impl Stream<Item = anyhow::Result<Command>>> {
    let commands = client.watch(request.clone()).await.map_err(plainly)?.into_inner();
    Ok(stream::try_unfold((client, request, commands), async |(mut client, mut request, mut commands)| {
        loop {
            match commands.message().await {
                Ok(None) => return Ok(None),
                Ok(Some(command)) => {
                    request.after_seq = Some(command.seq).filter(|&seq| seq > 0).or(request.after_seq);
                    return Ok(Some((command, (client, request, commands))));
                }
                Err(status) => commands = resume(&mut client, &mut request, status).await.map_err(plainly)?,
            }
        }
    }))
}

async fn resume(
    client: &mut Client,
    request: &mut WatchRequest,
    mut why: Status,
) -> Result<Streaming<Command>, Status> {
    eprintln!("lost the stream: {}", why.message());
    loop {
        match why.code() {
            Code::OutOfRange => {
                eprintln!("cannot resume: {}; going on from the shot on air", why.message());
                request.after_seq = None;
            }
            Code::InvalidArgument | Code::PermissionDenied | Code::Unauthenticated | Code::Unimplemented => {
                return Err(why);
            }
            _ => tokio::time::sleep(RETRY).await,
        }
        match client.watch(request.clone()).await {
            Ok(commands) => return Ok(commands.into_inner()),
            Err(status) => why = status,
        }
    }
}
