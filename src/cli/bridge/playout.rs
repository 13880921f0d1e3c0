//! Commands, which come when they like, as a camera at any instant. Times are seconds on a steady clock.

use std::collections::VecDeque;

use glam::{DQuat, DVec3, FloatExt};

use crate::wire::{Camera, Command};

#[derive(Clone, Copy)]
struct Key {
    camera: Camera,
    is_cut: bool,
    arrived: f64,
    due: f64,
}

pub struct Playout {
    delay: f64,
    /// The steady clock less the scene's.
    offset: f64,
    reached: Option<Key>,
    /// Each is due within twice the delay, which bounds their number.
    waiting: VecDeque<Key>,
}

impl Playout {
    pub fn new(delay: f64) -> Self {
        Self { delay, offset: f64::INFINITY, reached: None, waiting: VecDeque::new() }
    }

    pub fn push(&mut self, command: &Command, now: f64) {
        let Some(&camera) = command.camera() else { return };
        // Keep the scene's own rhythm, until it strays too far from the times of arrival.
        if !(now..=now + 2.0 * self.delay).contains(&(command.at() + self.offset)) {
            self.offset = now + self.delay - command.at();
        }
        let due = command.at() + self.offset;
        self.waiting.push_back(Key { camera, is_cut: !command.is_move(), arrived: now, due });
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// It glides towards a move, and never towards a cut.
    pub fn camera(&mut self, now: f64) -> Option<Camera> {
        while let Some(key) = self.waiting.pop_front_if(|key| key.due <= now) {
            self.reached = Some(key);
        }
        let from = self.reached?;
        let Some(to) = self.waiting.front().filter(|next| !next.is_cut) else { return Some(from.camera) };
        let share = f64::inverse_lerp(from.due.max(to.arrived), to.due, now);
        let (a, b) = (from.camera, to.camera);
        let [here, there] = [a, b].map(|camera| DVec3::from(camera.position.unwrap_or_default()));
        let [facing, turned] = [a, b].map(|camera| DQuat::from(camera.rotation.unwrap_or_default()));
        Some(Camera {
            position: Some(here.lerp(there, share).into()),
            rotation: Some(facing.slerp(turned, share).into()),
            vertical_fov_degrees: a.vertical_fov_degrees.lerp(b.vertical_fov_degrees, share),
            horizontal_fov_degrees: a.horizontal_fov_degrees.lerp(b.horizontal_fov_degrees, share),
            focal_length_mm: a.focal_length_mm.lerp(b.focal_length_mm, share),
            focus_distance: a.focus_distance.lerp(b.focus_distance, share),
            f_stop: a.f_stop,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{Move, Shot, command::Kind};

    #[test]
    fn jittery_commands_give_an_even_glide_and_a_clean_cut() {
        let (mut playout, mut random, mut seen) = (Playout::new(0.1), fastrand::Rng::with_seed(1), Vec::new());
        // At 20 Hz a camera moves at 1 m/s, and a cut after a second takes it 100 m on.
        let commands = (0..40).map(|tick| {
            let at = f64::from(tick) / 20.0;
            let position = Some((DVec3::X * (at + at.floor() * 100.0)).into());
            let camera = Some(Camera { position, rotation: Some(DQuat::IDENTITY.into()), ..Default::default() });
            let kind = match tick % 20 {
                0 => Kind::Shot(Shot { camera, ..Default::default() }),
                _ => Kind::Move(Move { camera, shot_seq: 0 }),
            };
            (at + 0.025 * random.f64(), Command { at: Some(5000.0 + at), kind: Some(kind), ..Default::default() })
        });
        let mut commands = commands.peekable();
        for now in (0..120).map(|frame| f64::from(frame) / 60.0) {
            while let Some((arrived, command)) = commands.next_if(|(arrived, _)| *arrived <= now) {
                playout.push(&command, arrived);
            }
            seen.extend(playout.camera(now).map(|camera| camera.position.unwrap().x));
        }
        let steps: Vec<_> = seen.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let uneven: Vec<_> = steps.iter().filter(|step| (*step - 1.0 / 60.0).abs() > 1e-6).collect();
        // The old shot rests on its last move for a tick, and then comes the cut.
        assert!(steps.len() > 100 && uneven.len() <= 4, "{uneven:?}");
        assert_eq!(steps.iter().filter(|step| **step > 0.017).map(|step| step.round()).collect::<Vec<_>>(), [100.0]);
    }
}
