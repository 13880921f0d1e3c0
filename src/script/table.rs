//! CSV and TSV as spreadsheets save them: any delimiter, a title above the header, blank rows.

use csv::{ReaderBuilder, StringRecord};

use super::{
    error::{Fault, quoted},
    text, timestamp,
};

/// How many rows with something in them may come before the header.
const LONGEST_TITLE: usize = 30;

pub const SCENE: &[&str] = &["scene", "sceneid", "scenenumber", "sceneno", "meeting"];
pub const START: &[&str] = &[
    "start",
    "starttime",
    "timestart",
    "at",
    "time",
    "begin",
    "in",
    "timestamp",
    "timecode",
    "tc",
    "tcin",
    "timecodein",
    "timein",
    "onset",
    "seconds",
    "t",
    "from",
];
pub const SPEAKER: &[&str] = &[
    "speaker",
    "speakername",
    "speakerid",
    "character",
    "charactername",
    "who",
    "actor",
    "name",
    "role",
    "person",
    "user",
];
pub const TEXT: &[&str] = &[
    "text",
    "dialogue",
    "dialog",
    "utterance",
    "transcript",
    "speech",
    "words",
    "message",
    "caption",
    "content",
    "line",
];

/// A row of column names.
pub struct Header {
    cells: StringRecord,
    /// For each column, its name in bare lower case, and the seconds in the unit that it states.
    columns: Vec<(String, f64)>,
}

impl Header {
    fn new(cells: StringRecord) -> Self {
        let columns = cells.iter().map(column).collect();
        Self { cells, columns }
    }

    /// The column with the earliest of these names.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.columns.iter().position(|(column, _)| column == name))
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }
}

/// `Start time (ms)` is `starttime`, in thousandths.
fn column(cell: &str) -> (String, f64) {
    let cell = cell.to_lowercase();
    let mut words: Vec<_> = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut scale = 1.0;
    if let [_, .., unit] = words[..] {
        scale = match unit {
            "ms" | "millis" | "milliseconds" => 0.001,
            "min" | "minutes" => 60.0,
            _ => 1.0,
        };
        let noted = cell.split_once(['(', '[']).map(|(name, _)| name).filter(|name| text::has_words(name));
        if let Some(name) = noted.filter(|_| unit != "frames") {
            return (name.replace(|c: char| !c.is_alphanumeric(), ""), scale);
        }
        if scale != 1.0 || matches!(unit, "s" | "sec" | "secs" | "seconds") {
            words.pop();
        }
    }
    (words.concat(), scale)
}

/// The rows under a header.
pub struct Table<'a> {
    pub header: Header,
    /// The header's line.
    pub line: usize,
    body: &'a str,
    delimiter: u8,
    fps: Option<usize>,
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes())
}

impl<'a> Table<'a> {
    /// The table under the first row that `fits` as a header, with any delimiter.
    pub fn find(text: &'a str, fits: impl Fn(&Header) -> bool) -> Option<Self> {
        let rows = (1..).zip(text.split_inclusive('\n')).scan(0, |end, (line, row)| {
            *end += row.len();
            Some((line, row, *end))
        });
        rows.filter(|(_, row, _)| text::has_words(row)).take(LONGEST_TITLE + 1).find_map(|(line, row, end)| {
            let delimiters = b",;\t|".iter().copied().filter(|delimiter| row.as_bytes().contains(delimiter));
            let headers = delimiters
                .filter_map(|delimiter| Some((Header::new(reader(row, delimiter).records().next()?.ok()?), delimiter)));
            let (header, delimiter) =
                headers.filter(|(header, _)| fits(header)).max_by_key(|(header, _)| header.width())?;
            let fps = header.find(&["fps", "framerate"]);
            Some(Self { header, line, body: &text[end..], delimiter, fps })
        })
    }

    /// Visits each row, but for blank ones, comments and repeats of the header.
    pub fn each(&self, mut visit: impl FnMut(&Row) -> Result<(), Fault>) -> Result<(), Fault> {
        let mut reader = reader(self.body, self.delimiter);
        let (mut cells, mut start, mut next_line) = (StringRecord::new(), 0, self.line + 1);
        while reader.read_record(&mut cells).map_err(|error| Fault::new(next_line, error))? {
            let end = usize::try_from(reader.position().byte()).unwrap_or(usize::MAX);
            let raw = self.body.get(start..end).unwrap_or("");
            let line = next_line + raw.bytes().take_while(|&byte| byte == b'\n').count();
            (start, next_line) = (end, next_line + raw.matches('\n').count());

            let mut filled = cells.iter().map(str::trim).filter(|cell| !cell.is_empty());
            let (first, second) = (filled.next(), filled.next());
            if !quotes_close(raw, &cells) {
                return Err(Fault::new(line, "a quote opens here and is not closed; write a plain one as \"\""));
            }
            if first.is_none_or(|cell| second.is_none() && (cell.starts_with('#') || cell.starts_with("```")))
                || cells == self.header.cells
            {
                continue;
            }
            if let Some(extra) = cells.iter().skip(self.header.width()).find(|cell| !cell.trim().is_empty()) {
                let (extra, delimiter) = (quoted(extra), char::from(self.delimiter));
                let cause =
                    format!("{extra} is beyond the last column; put quotes round a cell that holds {delimiter:?}");
                return Err(Fault::new(line, cause));
            }
            visit(&Row { line, cells: &cells, table: self })?;
        }
        Ok(())
    }
}

/// The CSV reader lets a stray quote swallow the rows after it. A true cell of several lines is quoted whole.
fn quotes_close(mut raw: &str, cells: &StringRecord) -> bool {
    cells.iter().filter(|cell| cell.contains('\n')).all(|cell| {
        let written = format!("\"{}\"", cell.replace('"', "\"\""));
        raw.split_once(&written).map(|(_, rest)| raw = rest).is_some()
    })
}

/// Whether a spreadsheet would run a cell, or it already has the apostrophe that stops that.
pub fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(['=', '+', '-', '@'])
}

/// One row of a table.
pub struct Row<'a> {
    pub line: usize,
    cells: &'a StringRecord,
    table: &'a Table<'a>,
}

impl Row<'_> {
    /// A cell, which is empty if the table has no such column.
    pub fn cell(&self, column: Option<usize>) -> &str {
        let raw = column.and_then(|column| self.cells.get(column)).unwrap_or("");
        let cell = raw.trim();
        // After a space, the reader takes quotes for text.
        let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).filter(|_| raw.starts_with(' '));
        // An apostrophe keeps a spreadsheet from taking the cell for a formula.
        let guarded = cell.strip_prefix('\'').filter(|cell| looks_like_formula(cell));
        inside.or(guarded).unwrap_or(cell)
    }

    /// The seconds in a cell, unless it is empty.
    pub fn time(&self, column: Option<usize>) -> Result<Option<f64>, Fault> {
        let cell = self.cell(column);
        let Some((name, scale)) = column.filter(|_| !cell.is_empty()).map(|column| &self.table.header.columns[column])
        else {
            return Ok(None);
        };
        let fault = |cause| Fault::new(self.line, format!("{name}: {cause}"));
        let plain = cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        let grouped = cell.split_once(',').is_some_and(|(high, low)| high.len() <= 3 && high != "0" && low.len() == 3);
        // Where the comma is the decimal mark, it is not also the delimiter.
        if plain && grouped && self.table.delimiter == b',' {
            return Err(fault(format!("the comma in {cell} could mark decimals or thousands; use a point or nothing")));
        }
        let fps = self.cell(self.table.fps).parse().ok();
        let seconds = match timestamp::number(cell).filter(|_| *scale != 1.0) {
            Some(count) => timestamp::seconds(&(count * scale).to_string()),
            None => timestamp::timecode(cell, fps),
        };
        seconds.map(Some).map_err(fault)
    }
}
