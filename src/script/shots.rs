//! A shot list: the real edit of a script, merged into it as takes.

mod scenes;

use std::sync::Arc;

use self::scenes::{Scene, Scenes};
use super::{
    Sourced,
    draft::LONGEST_GAP,
    error::Fault,
    names,
    table::{self, Header, Row, Table},
    text,
};
use crate::{
    story::{Limits, check_event},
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
