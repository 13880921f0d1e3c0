//! `bridge`: a scene's camera as a steady stream of UDP packets, for receivers that speak neither gRPC nor WebSocket.

mod packets;
mod playout;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use anstream::eprintln;
use anyhow::Context;
use futures_util::StreamExt;
use glam::DVec3;
use tokio::time::{MissedTickBehavior, interval};

use self::playout::Playout;
use super::options::Daemon;
use super::watch::follow;
use crate::timecode::Rate;
use crate::wire::{Camera, WatchRequest};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller bridge dock --freed 127.0.0.1:40000 --fps 59.94
  shotcaller bridge dock --vmc 127.0.0.1:39539 --origin 250,0,-40")]
#[command(group = clap::ArgGroup::new("receivers").required(true).multiple(true))]
pub struct Args {
    /// The scene, which need not have opened yet
    scene: String,
    #[command(flatten)]
    daemon: Daemon,
    /// Send FreeD here; may be repeated. Unreal's Live Link listens on port 40000
    #[arg(long, value_name = "HOST:PORT", group = "receivers")]
    freed: Vec<String>,
    /// Send VMC here; may be repeated. Most receivers listen on port 39539
    #[arg(long, value_name = "HOST:PORT", group = "receivers")]
    vmc: Vec<String>,
    /// Packets a second, such as 50 or 59.94
    #[arg(long, value_name = "RATE", default_value = "60")]
    fps: Rate,
    /// How long commands wait, so that the camera can glide evenly from one to the next
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = delay)]
    delay: f64,
    /// The point of the scene that is the receiver's origin, in metres and glTF's axes
    #[arg(long, value_name = "X,Y,Z", default_value = "0,0,0", value_parser = point, allow_hyphen_values = true)]
    origin: DVec3,
    /// FreeD's number for this camera
    #[arg(long, value_name = "0-255", default_value_t = 1)]
    camera_id: u8,
}

fn delay(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|delay| (0.0..=10.0).contains(delay)).ok_or("expected seconds from 0 to 10")
}

fn point(text: &str) -> Result<DVec3, &'static str> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let point = numbers.and_then(|numbers| <[f64; 3]>::try_from(numbers).ok()).map(DVec3::from);
    point.filter(|point| point.is_finite()).ok_or("expected three numbers, such as 250,0,-40")
}

struct Receiver {
    socket: UdpSocket,
    address: SocketAddr,
    failing: bool,
}

impl Receiver {
    async fn all(names: &[String]) -> anyhow::Result<Vec<Self>> {
        let mut receivers = Vec::new();
        for name in names {
            let found = tokio::net::lookup_host(name).await.with_context(|| format!("cannot send to {name}"))?;
            // `localhost` is often IPv6 first, where few of these receivers listen.
            let address = found.min_by_key(SocketAddr::is_ipv6).with_context(|| format!("{name} has no address"))?;
            let any = if address.is_ipv6() { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() };
            let socket = UdpSocket::bind(SocketAddr::new(any, 0))?;
            socket.set_nonblocking(true)?;
            receivers.push(Self { socket, address, failing: false });
        }
        Ok(receivers)
    }

    /// A receiver that is away disturbs no other, and is reported once each time it goes.
    fn send(&mut self, packet: &[u8]) {
        let error = self.socket.send_to(packet, self.address).err();
        if let Some(error) = error.as_ref().filter(|_| !self.failing) {
            eprintln!("cannot send to {}: {error}; still trying", self.address);
        }
        self.failing = error.is_some();
    }
}

/// Sends until the scene ends. While the daemon is away, the last camera is repeated.
pub async fn run(args: Args) -> anyhow::Result<()> {
    let (mut freed, mut vmc) = (Receiver::all(&args.freed).await?, Receiver::all(&args.vmc).await?);
    let request = WatchRequest { scene: args.scene.clone(), ..Default::default() };
    let mut commands = std::pin::pin!(follow(args.daemon.connect().await?, request).await?.fuse());
    eprintln!("Following {}.", args.scene);

    let mut frames = interval(Duration::from_secs_f64(1.0 / args.fps.fps()));
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let (start, mut playout, mut warned) = (Instant::now(), Playout::new(args.delay), false);
    while !(commands.is_done() && playout.is_idle()) {
        tokio::select! {
            Some(command) = commands.next() => playout.push(&command?, start.elapsed().as_secs_f64()),
            _ = frames.tick() => {
                let Some(camera) = playout.camera(start.elapsed().as_secs_f64()) else { continue };
                let position = DVec3::from(camera.position.unwrap_or_default()) - args.origin;
                let camera = Camera { position: Some(position.into()), ..camera };
                if !freed.is_empty() && position.abs().max_element() > packets::FREED_REACH && !warned {
                    eprintln!("the camera is at {:.0}, beyond FreeD's 131 m; set --origin near it", position + args.origin);
                    warned = true;
                }
                freed.iter_mut().for_each(|receiver| receiver.send(&packets::freed(args.camera_id, camera)));
                vmc.iter_mut().for_each(|receiver| receiver.send(&packets::vmc(camera)));
            }
        }
    }
    Ok(())
}
