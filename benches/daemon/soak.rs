//! Resident memory and stored bytes over time, in durable mode, with scenes opening and closing. Linux only.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use shotcaller::wire::{Close, Event, event::Kind};

use crate::jetstream::JetStream;
use crate::memory::resident_bytes;
use crate::{load, quantile, row};

/// At each beat this many scenes open, as many close, and every scene between has a line: 2,100 events a second.
const NEW_SCENES: usize = 5;
const LINES: usize = 40;
const BEAT: Duration = Duration::from_millis(100);
const SAMPLES: usize = 40;

/// Compares the last quarter of the run with the second; the first is for warming up.
pub async fn run(minutes: f64) {
    let server = JetStream::start().await;
    let (daemon, mut samples) =
        (server.daemon("daemon.keep_seconds = 5\nnats.stream_bytes = 32_000_000").await, Vec::new());
    let (start, mut beats) = (Instant::now(), tokio::time::interval(BEAT));
    for beat in 0usize.. {
        beats.tick().await;
        let event = |number: usize| match beat - number / NEW_SCENES {
            0 => load::opening(number),
            age if age <= LINES => load::line(number, age - 1),
            _ => Event { at: None, kind: Some(Kind::Close(Close {})), ..load::opening(number) },
        };
        let scenes = beat.saturating_sub(LINES + 1) * NEW_SCENES..(beat + 1) * NEW_SCENES;
        daemon.play(scenes.map(|number| Event { id: beat.to_string(), ..event(number) }).collect()).await;
        tokio::spawn(daemon.watch(&format!("s{}", beat * NEW_SCENES), None).await.unwrap().count());

        if start.elapsed().as_secs_f64() >= minutes * 60.0 * (samples.len() + 1) as f64 / SAMPLES as f64 {
            let stored = server.call("INFO", serde_json::json!({})).await["storage"].as_f64().unwrap();
            let [resident, stored] = [resident_bytes(&daemon), stored].map(|bytes| bytes / 1024.0);
            eprintln!(
                "{:.0?}: {} scenes so far, {resident} KiB resident, {stored:.0} KiB stored",
                start.elapsed(),
                beat * NEW_SCENES
            );
            samples.push([resident, stored]);
        }
        if samples.len() == SAMPLES {
            break;
        }
    }
    for (index, what) in ["Resident", "Stored"].into_iter().enumerate() {
        let quarter =
            |which| samples.chunks(SAMPLES / 4).nth(which).unwrap().iter().map(|sample| sample[index]).collect();
        let medians = [3, 1].map(|which| quantile(quarter(which), 0.5));
        row(&format!("{what} KiB in the last quarter of {minutes} minutes"), medians, "second quarter", "flat");
    }
}
