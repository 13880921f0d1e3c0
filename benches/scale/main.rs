//! Time and peak memory as the input grows, through the library, each command that reads files and each way into the daemon.
//!
//! Needs GNU `time` and nats-server. Words after `--` pick rows: `cargo bench --bench scale -- library cast`.
//! But for the daemon's, every time is of a whole process, so it includes starting up and reading or making the input.

#[path = "../../tests/daemon/harness/mod.rs"]
mod harness;
mod input;
#[path = "../../tests/durable/jetstream.rs"]
mod jetstream;
mod run;
mod serve;

use input::Input;
use run::{Cost, measure};

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const HOUR: usize = 3600;
/// What a series does not vary is as in this.
const USUAL: Input =
    Input { cast: 20, seconds: HOUR, scenes: 1, lookahead: Some(0), quotas: 0, triangles: 0, takes: false };
/// What ten times the input may cost.
const MOST: f64 = 12.0;
const EXPORTS: [&str; 4] = ["csv", "otio", "edl", "glb"];

/// Inputs that differ in one thing, and how much of it each has.
struct Series {
    name: String,
    inputs: Vec<(Option<usize>, Input)>,
}

impl Series {
    fn new(name: &str, sizes: &[usize], input: impl Fn(usize) -> Input) -> Self {
        Self { name: name.into(), inputs: sizes.iter().map(|&size| (Some(size), input(size))).collect() }
    }

    fn lengths(name: &str, usual: Input) -> Self {
        Self::new(name, &[10, HOUR, 10 * HOUR], |seconds| Input { seconds, ..usual })
    }

    fn scenes(usual: Input) -> Self {
        Self::new("scenes", &[1, 100, 1000, 10_000, 100_000], |scenes| Input { scenes, cast: 2, seconds: 10, ..usual })
    }

    /// Prints a row for each input, beside the one before if that is a tenth of it.
    fn report(&self, command: &str) {
        let show = |cost: Cost| format!("{:.0} ms, {:.0} MiB", cost.seconds * 1e3, cost.kibibytes / 1024.0);
        let mut before = None;
        // An EDL's timecode ends at 24 hours, and a longer edit is refused.
        let fits = |input: &Input| !command.ends_with("edl") || input.scenes * input.seconds < 24 * HOUR;
        for &(size, input) in self.inputs.iter().filter(|(_, input)| fits(input)) {
            let mut cost = measure(command, input);
            let beside = match before.replace((size, input, cost)) {
                Some((Some(tenth), smaller, mut less)) if size == Some(tenth * 10) => {
                    if cost.seconds > MOST * less.seconds {
                        [less, cost] = in_turn(command, [smaller, input]);
                    }
                    let (time, memory) = (cost.seconds / less.seconds, cost.kibibytes / less.kibibytes);
                    format!("{tenth}: {} | {time:.1}, {memory:.1} | {MOST} at most", show(less))
                }
                _ => " | | ".into(),
            };
            let size = size.map_or("scene".into(), |size| size.to_string());
            println!("| {command}; {}: {size} | {} | {beside} |", self.name, show(cost));
        }
    }
}

/// The median pair of three, by their ratio. The machine's speed drifts, and one long run can catch it at its worst.
fn in_turn(command: &str, inputs: [Input; 2]) -> [Cost; 2] {
    let mut pairs = [(); 3].map(|()| inputs.map(|input| measure(command, input)));
    let ratio = |[less, more]: &[Cost; 2]| more.seconds / less.seconds;
    pairs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    pairs[1]
}

/// Everything that bears on the director's work.
fn directing() -> Vec<Series> {
    let mut lookaheads = Series::new("lookahead", &[0, 3, 30], |seconds| Input { lookahead: Some(seconds), ..USUAL });
    lookaheads.inputs.push((None, Input { lookahead: None, ..USUAL }));
    let mut all = vec![lookaheads, Series::scenes(USUAL)];
    for (when, lookahead) in [("live", Some(0)), ("whole", None)] {
        let (usual, name) = (Input { lookahead, ..USUAL }, |what| format!("{when}, {what}"));
        all.extend([
            Series::new(&name("cast"), &[2, 20, 200], |cast| Input { cast, ..usual }),
            Series::lengths(&name("seconds"), usual),
            Series::new(&name("quotas"), &[0, 6, 60], |quotas| Input { quotas, ..usual }),
            Series::new(&name("triangles"), &[0, 10_000, 100_000], |triangles| Input { triangles, ..usual }),
        ]);
    }
    all
}

/// What bears on the work of reading and writing.
fn filing(takes: bool) -> Vec<Series> {
    let usual = Input { takes, ..USUAL };
    vec![
        Series::new("cast", &[2, 20, 200], |cast| Input { cast, ..usual }),
        Series::lengths("seconds", usual),
        Series::scenes(usual),
    ]
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, input] = &args[..]
        && flag == "--library"
    {
        return run::library(serde_json::from_str(input).unwrap());
    }
    let mut commands = vec![("library".into(), directing()), ("direct --format jsonl".into(), directing())];
    commands.extend(serve::INTERFACES.map(|interface| (format!("serve {interface}"), directing())));
    commands.extend(EXPORTS.map(|format| (format!("direct --format {format}"), filing(false))));
    commands.extend(["events", "learn -o style.toml", "evaluate"].map(|command| (command.into(), filing(true))));

    println!("| What | Time and peak memory | Beside | Ratios | Target |\n|---|---|---|---|---|");
    for (command, all) in commands {
        let words = || args.iter().filter(|arg| !arg.starts_with("--"));
        let wanted = |series: &&Series| words().all(|word| command.contains(word) || series.name.contains(word));
        all.iter().filter(wanted).for_each(|series| series.report(&command));
    }
}
