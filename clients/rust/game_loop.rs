//! A game that links the director: no daemon, no sockets, and its own clock.

use shotcaller::director::Director;
use shotcaller::time::Time;
use shotcaller::wire::{Event, Line, event::Kind};

const TALK: [(u32, &str, &str); 3] = [
    (0, "ada", "Ben, where were you last night?"),
    (150, "ben", "Down at the dock. The boat came in late, and nobody was aboard."),
    (420, "ada", "Show me!"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut director, mut commands) = (Director::new("dock", Default::default())?, Vec::new());
    for frame in 0..900 {
        let now = Time::from_secs(f64::from(frame) / 60.0);
        for (_, speaker, text) in TALK.into_iter().filter(|&(begins, ..)| begins == frame) {
            let line = Line { speaker: speaker.into(), text: text.into(), ..Line::default() };
            director.push(Event::new("dock", now.secs(), Kind::Line(line)), now, &mut commands)?;
        }
        director.tick(now, &mut commands);
        for command in commands.drain(..) {
            // A game would give `command.camera()` to its renderer here.
            command.shot().inspect(|shot| println!("{:5.2}  {:<21} {}", command.at(), shot.framing(), shot.reason));
        }
    }
    Ok(())
}
