//! Dialogue in a table: a row for each line.

use foldhash::HashMap;

use super::{
    draft::{Scene, Speech, Start, UNNAMED},
    error::{Fault, quoted},
    names, shots,
    table::{self, Header, Table},
    text,
};
use crate::story::Value;

const END: &[&str] =
    &["end", "endtime", "timeend", "stop", "out", "tcout", "timecodeout", "timeout", "finish", "until"];
const LONGEST_PROP: usize = 128;

struct Columns {
    scene: Option<usize>,
    start: Option<usize>,
    end: Option<usize>,
    duration: Option<usize>,
    speaker: Option<usize>,
    to: Option<usize>,
    text: Option<usize>,
    value: Option<usize>,
    about: Option<usize>,
}

impl Columns {
    fn of(header: &Header) -> Self {
        let (start, from, to) = (header.find(table::START), header.find(&["from"]), header.find(&["to"]));
        // From and To are times, unless another column is.
        let are_times = from.is_some() && from == start && header.find(table::SPEAKER).is_some();
        Self {
            scene: header.find(table::SCENE),
            start: start.filter(|_| are_times || start != from),
            end: header.find(END).or(to.filter(|_| are_times)),
            duration: header.find(&["duration", "length", "dur"]),
            speaker: header.find(table::SPEAKER).or(from),
            to: header.find(&["addressee", "addressees", "listener"]).or(to.filter(|_| !are_times)),
            text: header.find(table::TEXT),
            value: header.find(&["value"]),
            about: header.find(&["about"]),
        }
    }
}

fn find(text: &str) -> Option<Table<'_>> {
    Table::find(text, |header| {
        let columns = Columns::of(header);
        columns.speaker.is_some() && (columns.text.is_some() || columns.start.is_some())
    })
}

pub fn is_likely(text: &str) -> bool {
    find(text).is_some()
}

pub fn read(text: &str) -> Result<Vec<Scene>, Fault> {
    if let Some(list) = shots::find(text) {
        return Err(Fault::new(list.line, "this is a shot list; name the script that lies beside it"));
    }
    let table = find(text).ok_or_else(|| {
        Fault::new(1, "found no header; expected a speaker column and a start or text column, as in start,speaker,text")
    })?;
    let columns = Columns::of(&table.header);
    check_unread_times(&table, &columns)?;
    let (mut scenes, mut places) = (Vec::<Scene>::new(), HashMap::default());
    let (mut label, mut speaker) = (String::new(), UNNAMED.to_owned());
    table.each(|row| {
        // An empty cell means the same as above, as merged cells are saved.
        for (last, column) in [(&mut label, columns.scene), (&mut speaker, columns.speaker)] {
            if !row.cell(column).is_empty() {
                names::clipped(row.cell(column)).clone_into(last);
            }
        }
        let (start, end) = (row.time(columns.start)?, row.time(columns.end)?);
        let duration = start.zip(end).map(|(start, end)| end - start).or(row.time(columns.duration)?);
        if duration.is_some_and(|duration| duration < 0.0) {
            return Err(Fault::new(row.line, "this line ends before it starts"));
        }
        let written = row.cell(columns.text);
        let text = text::tidy(&text::without_directions(written));
        if text.is_empty() && (!written.is_empty() || row.cell(columns.speaker).is_empty()) {
            return Ok(());
        }
        if text.is_empty() && start.is_none() && duration.is_none() {
            return Err(Fault::new(row.line, format!("{} has neither a time nor any words", quoted(&speaker))));
        }
        let about = text::tidy(row.cell(columns.about));
        if about.len() > LONGEST_PROP {
            return Err(Fault::new(row.line, format!("about is longer than {LONGEST_PROP} bytes")));
        }
        let place = *places.entry(label.to_lowercase()).or_insert_with(|| {
            scenes.push(Scene { label: (!label.is_empty()).then(|| label.clone()), speeches: Vec::new() });
            scenes.len() - 1
        });
        scenes[place].speeches.push(Speech {
            line: row.line,
            speaker: speaker.clone(),
            text,
            start: start.map_or(Start::Next, Start::At),
            duration,
            to: names::several(row.cell(columns.to)).map(str::to_owned).collect(),
            value: Value::stated(row.cell(columns.value)).map_err(|refused| Fault::new(row.line, refused))?,
            about,
        });
        Ok(())
    })?;
    scenes.iter().try_for_each(check_pace)?;
    Ok(scenes)
}

/// A spreadsheet that loses a column's format saves its times as days, which puts every line in the same instant.
fn check_pace(scene: &Scene) -> Result<(), Fault> {
    const FASTEST: f64 = 0.01;
    let stated = |speech: &Speech| if let Start::At(at) = speech.start { Some(at) } else { None };
    let mut starts: Vec<_> = scene.speeches.iter().filter_map(stated).collect();
    starts.sort_by(f64::total_cmp);
    starts.dedup();
    match starts[..] {
        [first, _, .., last] if last - first < FASTEST * starts.len() as f64 => Err(Fault::new(
            scene.speeches[0].line,
            "these times are too close to be seconds; if they are days, format them as hh:mm:ss",
        )),
        _ => Ok(()),
    }
}

/// A table that has ends was meant to be timed, so timing it from its words would be a silent misreading.
fn check_unread_times(table: &Table, columns: &Columns) -> Result<(), Fault> {
    if columns.end.is_some() && columns.start.is_none() {
        return Err(Fault::new(table.line, "there is an end column but none called start"));
    }
    Ok(())
}
