//! The daemon beside a relay that does nothing, each a process of its own behind a real nats-server.
//!
//! `cargo bench --bench daemon -- [rate] [latency] [poses] [memory] [websocket] [stalled] [durable] [soak[=MINUTES]]`

#[path = "../../tests/daemon/harness/mod.rs"]
mod harness;
#[path = "../../tests/durable/jetstream.rs"]
mod jetstream;
mod load;
mod memory;
mod pipeline;
mod relay;
mod soak;
mod watchers;

// The generated server looks for its messages by these paths.
use shotcaller::wire;
mod daemon {
    pub(crate) use crate::relay as item;
    pub(crate) mod port {
        pub(crate) mod batch {
            pub(crate) use crate::wire::PublishRequest as Batch;
        }
    }
}

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `soak` runs only when it is named.
const ROWS: [&str; 7] = ["rate", "latency", "poses", "memory", "websocket", "stalled", "durable"];
/// Each figure is the median of this many runs, taken in turn with its peer's.
const ROUNDS: usize = 3;

#[tokio::main]
async fn main() {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    if let ["relay", broker, source] = args[..] {
        return relay::run(broker, source == "jetstream").await;
    }
    println!("| What | Shotcaller | Beside | Ratio | Target |\n|---|---|---|---|---|");
    for &name in if args.is_empty() { &ROWS[..] } else { &args } {
        match name {
            "rate" => pipeline::rate("Events/s, NATS to gRPC, 1,000 scenes", &load::films(1000, 300), false).await,
            "latency" => pipeline::latency(&load::films(1000, 30), 5000, false).await,
            "poses" => pipeline::rate("Messages/s, poses at 30 Hz, 200 scenes", &load::walks(200, 12), false).await,
            "memory" => memory::per_scene(100_000).await,
            "websocket" => watchers::websocket().await,
            "stalled" => watchers::stalled().await,
            "durable" => {
                pipeline::rate("Events/s, durable, 1,000 scenes", &load::films(1000, 200), true).await;
                pipeline::latency(&load::films(1000, 50), 5000, true).await;
                memory::per_durable_scene(20_000).await;
            }
            "soak" => soak::run(20.0).await,
            _ => match name.strip_prefix("soak=").and_then(|minutes| minutes.parse().ok()) {
                Some(minutes) => soak::run(minutes).await,
                None => panic!("there is no row {name:?}; there are {ROWS:?} and soak=MINUTES"),
            },
        }
    }
}

/// The medians of a measurement with its switch on, and off.
async fn side_by_side(mut measure: impl AsyncFnMut(bool) -> f64) -> [f64; 2] {
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        runs[0].push(measure(true).await);
        runs[1].push(measure(false).await);
    }
    runs.map(|figures| quantile(figures, 0.5))
}

fn quantile(mut figures: Vec<f64>, share: f64) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() as f64 * share) as usize]
}

fn row(what: &str, [ours, theirs]: [f64; 2], peer: &str, target: &str) {
    println!("| {what} | {ours:.0} | {theirs:.0} ({peer}) | {:.2} | {target} |", ours / theirs);
}
