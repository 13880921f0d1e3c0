//! A shot list: the real edit of a script, merged into it as takes.

use std::{collections::VecDeque, sync::Arc};

use foldhash::{HashMap, HashSet};

use super::{
    Sourced,
    draft::LONGEST_GAP,
    error::{Fault, quoted},
    names,
    table::{self, Header, Row, Table},
    text,
};
use crate::{
    story::{Limits, addressee::is_everyone, check_event},
    wire::{self, Framing, event::Kind},
};

const FRAMING: &[&str] = &["framing", "shotsize", "shottype", "size", "type", "shot"];
const SUBJECT: &[&str] = &["subject", "on", "who", "character", "actor"];
/// What editors write, without spaces or hyphens.
const SHORTHAND: [(&[&str], Framing); 7] = [
    (&["ecu", "xcu", "extremecloseup"], Framing::ExtremeClose),
    (&["cu", "closeup"], Framing::Close),
    (&["ms", "mid", "midshot", "mediumshot"], Framing::Medium),
    (&["fs", "fullshot"], Framing::Full),
    (&["2s", "2shot", "twoshot"], Framing::MediumTwo),
    (&["ots", "overshoulder", "overtheshoulder"], Framing::MediumOverShoulder),
    (&["ws", "wide", "wideshot", "master", "establishing"], Framing::Overall),
];

fn fits(header: &Header) -> bool {
    let has = |names| header.find(names).is_some();
    // A table of dialogue may number its shots.
    let dialogue = has(table::SPEAKER) && (has(table::TEXT) || !has(SUBJECT));
    has(table::START) && has(FRAMING) && (!dialogue || (has(&["subject"]) && !has(&["speaker"])))
}

pub fn find(text: &str) -> Option<Table<'_>> {
    Table::find(text, fits)
}

pub fn has_header(text: &str) -> bool {
    find(text).is_some()
}

/// What a shot list needs to know of one scene, and what it adds.
#[derive(Default)]
struct Scene {
    id: String,
    start: f64,
    end: f64,
    /// The ids of actors and props, by key.
    ids: HashMap<String, String>,
    /// The same as they are written, since events may use two ids with one key.
    exact: HashSet<String>,
    /// The bits of each time at which someone or something comes on stage.
    arrivals: HashSet<u64>,
    /// Who and what is seen but never speaks.
    extras: Vec<wire::Actor>,
    props: Vec<wire::Prop>,
    takes: VecDeque<Sourced>,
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
    fn id(&mut self, name: &str, is_prop: bool) -> String {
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
struct Scenes {
    all: Vec<Scene>,
    by_id: HashMap<String, usize>,
    /// By id in lower case, or by what follows any `_` in it. `None` where two scenes share that.
    by_ending: HashMap<String, Option<usize>>,
    /// Each scene starts after the one before it ends, so a time alone names one.
    one_clock: bool,
}

impl Scenes {
    fn of(script: &[Sourced]) -> Self {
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

    fn find(&self, label: &str, at: f64) -> Result<usize, String> {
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

pub fn merge(name: Arc<str>, text: &str, script: Vec<Sourced>) -> Result<Vec<Sourced>, Fault> {
    let table = find(text)
        .ok_or_else(|| Fault::new(1, "found no header; a shot list has the columns start, framing and subject"))?;
    let [scene, start, framing, subject, other] =
        [table::SCENE, table::START, FRAMING, SUBJECT, &["other", "partner"]].map(|names| table.header.find(names));
    let mut scenes = Scenes::of(&script);
    let (mut label, limits) = (String::new(), Limits::default());
    table.each(|row| {
        if !row.cell(scene).is_empty() {
            names::clipped(row.cell(scene)).clone_into(&mut label);
        }
        let at = row.time(start)?.ok_or_else(|| Fault::new(row.line, "this shot has no start"))?;
        let place = scenes.find(&label, at).map_err(|cause| Fault::new(row.line, cause))?;
        let (scene, framing) = (&mut scenes.all[place], read_framing(row, framing)?);
        let mut id = |column, is_prop| {
            if framing == Framing::Overall { String::new() } else { scene.id(row.cell(column), is_prop) }
        };
        let take = wire::Take {
            framing: framing.into(),
            subject: id(subject, framing == Framing::Symbolic),
            other: id(other, false),
        };
        let event = wire::Event::new(&scene.id, at, Kind::Take(take));
        check_event(&event, &limits).map_err(|refused| Fault::new(row.line, refused))?;
        scene.takes.push_back(Sourced { shot_list: Some(name.clone()), line: row.line, event });
        Ok(())
    })?;
    scenes.all.iter_mut().try_for_each(put_in_order)?;
    Ok(interleave(script, scenes))
}

fn read_framing(row: &Row, column: Option<usize>) -> Result<Framing, Fault> {
    let cell = row.cell(column);
    let squeezed = cell.replace([' ', '-', '_', '.'], "");
    let short = SHORTHAND.iter().find(|(words, _)| text::is_one_of(&squeezed, words)).map(|&(_, framing)| framing);
    short.map_or_else(|| cell.parse(), Ok).map_err(|unknown| Fault::new(row.line, unknown))
}

/// Sorts a scene's takes, and stretches the scene to hold them.
fn put_in_order(scene: &mut Scene) -> Result<(), Fault> {
    let takes = scene.takes.make_contiguous();
    takes.sort_by(|a, b| time(a).total_cmp(&time(b)));
    let (before, after) = takes.split_at(takes.partition_point(|take| time(take) < scene.start));
    for take in before.iter().rev().chain(after) {
        let at = time(take);
        if scene.start - at > LONGEST_GAP || at - scene.end > LONGEST_GAP {
            let cause = format!(
                "this shot is over an hour from its scene, which runs from {} s to {} s",
                scene.start, scene.end
            );
            return Err(Fault::new(take.line, cause));
        }
        (scene.start, scene.end) = (scene.start.min(at), scene.end.max(at));
    }
    Ok(())
}

fn time(take: &Sourced) -> f64 {
    take.event.at.unwrap_or(0.0)
}

/// A take goes before a line at the same time, so that the line is heard in its shot. But it waits for whoever
/// arrives at that time, since it may be of them.
fn interleave(script: Vec<Sourced>, mut scenes: Scenes) -> Vec<Sourced> {
    let mut merged = Vec::with_capacity(script.len());
    for mut sourced in script {
        let event = &mut sourced.event;
        let scene = &mut scenes.all[scenes.by_id[&event.scene]];
        match &mut event.kind {
            Some(Kind::Open(open)) => {
                open.cast.append(&mut scene.extras);
                open.props.append(&mut scene.props);
                event.at = event.at.map(|at| scene.takes.front().map_or(at, |first| at.min(time(first))));
            }
            Some(Kind::Close(_)) => {
                event.at = event.at.map(|at| scene.takes.back().map_or(at, |last| at.max(time(last))));
                merged.extend(scene.takes.drain(..));
            }
            _ => {
                let is_due =
                    |take, at: f64| time(take) < at || (time(take) == at && !scene.arrivals.contains(&at.to_bits()));
                let due = scene.takes.iter().take_while(|take| event.at.is_some_and(|at| is_due(take, at))).count();
                merged.extend(scene.takes.drain(..due));
            }
        }
        merged.push(sourced);
    }
    merged.extend(scenes.all.into_iter().flat_map(|scene| scene.takes));
    merged
}
