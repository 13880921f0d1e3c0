//! A script's scenes and people, found by the names that a shot list gives them.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use crate::{
    script::{Sourced, error::quoted, names},
    story::addressee::is_everyone,
    wire::{self, event::Kind},
};

/// What a shot list needs to know of one scene, and what it adds.
#[derive(Default)]
pub struct Scene {
    pub id: String,
    pub start: f64,
    pub end: f64,
    /// The ids of actors and props, by key.
    ids: HashMap<String, String>,
    /// The same as they are written, since events may use two ids with one key.
    exact: HashSet<String>,
    /// The bits of each time at which someone or something comes on stage.
    pub arrivals: HashSet<u64>,
    /// Who and what is seen but never speaks.
    pub extras: Vec<wire::Actor>,
    pub props: Vec<wire::Prop>,
    pub takes: VecDeque<Sourced>,
}

impl Scene {
    fn note(&mut self, event: &wire::Event) {
        self.end = self.end.max(event.at.unwrap_or(0.0));
        let ids: Vec<_> = match &event.kind {
            Some(Kind::Open(open)) => {
                open.cast.iter().map(|actor| &actor.id).chain(open.props.iter().map(|prop| &prop.id)).collect()
            }
            Some(Kind::Update(update)) => update.props.iter().map(|prop| &prop.id).collect(),
            Some(Kind::Line(line)) => line.to.iter().filter(|id| !is_everyone(id)).chain([&line.speaker]).collect(),
            Some(Kind::Action(action)) => vec![&action.actor],
            Some(Kind::Pose(pose)) => vec![&pose.actor],
            Some(Kind::Tick(tick)) => tick.poses.iter().map(|pose| &pose.actor).collect(),
            Some(Kind::Enter(actor)) => vec![&actor.id],
            _ => return,
        };
        let known = self.exact.len();
        for id in ids {
            if self.exact.insert(id.clone()) {
                self.ids.entry(names::key(id)).or_insert_with(|| id.clone());
            }
        }
        let arrives = match event.kind {
            Some(Kind::Open(_)) => false,
            Some(Kind::Enter(_) | Kind::Update(_)) => true,
            _ => self.exact.len() > known,
        };
        self.arrivals.extend(event.at.filter(|_| arrives).map(f64::to_bits));
    }

    /// The id that the script knows a name by. A new name joins the scene.
    pub fn id(&mut self, name: &str, is_prop: bool) -> String {
        if self.exact.contains(name) {
            return name.to_owned();
        }
        let id = names::bare(name);
        if id.is_empty() || id == "-" {
            return String::new();
        }
        let known = self.ids.entry(names::key(name)).or_insert_with(|| {
            if is_prop {
                self.props.push(wire::Prop { id: id.clone(), ..Default::default() });
            } else {
                self.extras.push(wire::Actor { id: id.clone(), ..Default::default() });
            }
            id
        });
        known.clone()
    }
}

/// The scenes of a script, and the ways that a list may name them.
pub struct Scenes {
    pub all: Vec<Scene>,
    pub by_id: HashMap<String, usize>,
    /// By id in lower case, or by what follows any `_` in it. `None` where two scenes share that.
    by_ending: HashMap<String, Option<usize>>,
    /// Each scene starts after the one before it ends, so a time alone names one.
    one_clock: bool,
}

impl Scenes {
    pub fn of(script: &[Sourced]) -> Self {
        let (mut all, mut by_id, mut by_ending) = (Vec::new(), HashMap::default(), HashMap::default());
        for Sourced { event, .. } in script {
            let place = *by_id.entry(event.scene.clone()).or_insert_with(|| {
                all.push(Scene { id: event.scene.clone(), start: event.at.unwrap_or(0.0), ..Default::default() });
                all.len() - 1
            });
            all[place].note(event);
        }
        for (place, scene) in all.iter().enumerate() {
            let id = scene.id[..scene.id.floor_char_boundary(128)].to_lowercase();
            for start in id.match_indices('_').map(|(at, _)| at + 1).chain([0]) {
                by_ending.entry(id[start..].to_owned()).and_modify(|shared| *shared = None).or_insert(Some(place));
            }
        }
        let one_clock = all.windows(2).all(|pair| pair[0].end <= pair[1].start);
        Self { all, by_id, by_ending, one_clock }
    }

    pub fn find(&self, label: &str, at: f64) -> Result<usize, String> {
        let Some(first) = self.all.first() else { return Err("the script has no dialogue for this shot".to_owned()) };
        if label.is_empty() {
            if !self.one_clock {
                return Err(format!("the script has {} scenes; add a scene column", self.all.len()));
            }
            let next = self.all.partition_point(|scene| scene.start <= at).max(1);
            let nearer = self.all.get(next).is_some_and(|scene| scene.start - at < at - self.all[next - 1].end);
            return Ok(if nearer { next } else { next - 1 });
        }
        let by_ending = || *self.by_ending.get(&names::slug(label).to_lowercase())?;
        let only = (self.all.len() == 1 && label == "1").then_some(0);
        let found = self.by_id.get(label).copied().or_else(by_ending).or(only);
        found.ok_or_else(|| {
            format!("the script has no scene {} with dialogue; its first is {}", quoted(label), first.id)
        })
    }
}
