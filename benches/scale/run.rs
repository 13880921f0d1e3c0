//! One measurement, in a process of its own so that its peak memory is its own.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;

use shotcaller::director::{Director, Studio};
use shotcaller::geometry::Level;
use shotcaller::time::Time;

use crate::input::Input;
use crate::serve;

/// A run is repeated until it has had this many seconds or this many goes, and the quickest counts.
const PATIENCE: (f64, usize) = (0.5, 5);

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub kibibytes: f64,
}

/// `command` is `library`, `serve` and an interface, or the arguments of `shotcaller` that come before the input.
pub fn measure(command: &str, input: Input) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    input.write_config(folder.path());
    if let Some(interface) = command.strip_prefix("serve ") {
        return quickest(|| serve::measure(interface, input, folder.path()));
    }
    let mut time = Command::new("time");
    time.args(["--format", "%M"]).current_dir(&folder).env("SHOTCALLER_CONFIG", "shotcaller.toml");
    if command == "library" {
        time.arg(std::env::current_exe().unwrap()).args(["--library", &serde_json::to_string(&input).unwrap()]);
    } else {
        input.write_events(&folder.path().join("input.jsonl"));
        time.arg(env!("CARGO_BIN_EXE_shotcaller")).args(command.split(' ')).arg("input.jsonl");
    }

    quickest(|| {
        let began = Instant::now();
        let output = time.stdout(Stdio::null()).output().expect("install GNU time: Debian's package is `time`");
        let (seconds, said) = (began.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "{command}: {said}");
        Cost { seconds, kibibytes: said.lines().last().unwrap().parse().unwrap() }
    })
}

fn quickest(mut run: impl FnMut() -> Cost) -> Cost {
    let began = Instant::now();
    let goes = (0..PATIENCE.1).take_while(|_| began.elapsed().as_secs_f64() < PATIENCE.0);
    goes.map(|_| run()).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
}

/// What a game that links the director does: commands are used as they come, and none is kept.
pub fn library(input: Input) {
    let mut studio = Studio::default();
    if input.triangles > 0 {
        studio.levels.insert("hall".into(), Arc::new(Level::load(Path::new("hall.gltf")).unwrap()));
    }
    let (studio, mut directors, mut commands, mut ended) = (Arc::new(studio), Vec::new(), Vec::new(), 0);
    for (scene, event) in input.events() {
        if scene == directors.len() {
            directors.push(Director::offline(&event.scene, studio.clone()).unwrap());
        }
        directors[scene].push(event, Time::ZERO, &mut commands).unwrap();
        ended += commands.drain(..).filter(|command| command.is_end()).count();
    }
    assert_eq!(ended, input.scenes);
}
