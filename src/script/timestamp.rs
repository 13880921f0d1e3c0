//! Times as people spell them.

use super::{error::quoted, text};
use crate::timecode::Rate;

/// The latest time that an event may have, less room for the line that starts there.
const LATEST: f64 = 9e9;

/// Seconds from `62.5`, `62,5`, `1:02.5`, `00:01:02,500`, `1m 2.5s`, `12:01:02 AM` or `2024-03-01T12:00:05Z`.
pub fn seconds(text: &str) -> Result<f64, String> {
    timecode(text, None)
}

/// As [`seconds`], and also `hh:mm:ss:ff` at a frame rate. Drop-frame `hh:mm:ss;ff` is at 29.97 if there is none.
pub fn timecode(text: &str, rate: Option<Rate>) -> Result<f64, String> {
    let typed = text.trim().to_ascii_lowercase();
    let is_dated = matches!(typed.as_bytes().get(4), Some(b'-' | b'/'));
    let time = match typed.rsplit_once([':', ';']).filter(|(whole, _)| whole.matches([':', ';']).count() == 2) {
        _ if is_dated => unix_time(&typed),
        Some((whole, frames)) => {
            let rate = if typed.contains(';') { rate.unwrap_or(Rate::NTSC).dropping() } else { rate };
            match (clock(&whole.replace(';', ":")).zip(digits(frames)), rate) {
                (Some((whole, frames)), Some(rate)) => {
                    rate.named(whole as u32, frames as u32).map(|frame| frame as f64 / rate.fps())
                }
                (Some((whole, 0.0)), None) => Some(whole),
                (Some(_), None) => {
                    return Err(format!(
                        "{} counts frames; give seconds, or a table with its fps as a column",
                        quoted(text)
                    ));
                }
                (None, _) => None,
            }
        }
        None if typed.contains(':') => time_of_day(&typed).or_else(|| clock(&typed)),
        None => number(&typed).or_else(|| with_units(&typed)),
    };
    let time = time.filter(|time| (0.0..=LATEST).contains(time)).map(rounded);
    time.ok_or_else(|| format!("{} is not a time, such as 62.5, 00:01:02.500 or 2024-03-14 12:00:05", quoted(text)))
}

/// To the microsecond, so that every spelling of a time gives the same number.
pub fn rounded(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}

/// A number with a decimal point or comma. With both, the first groups thousands.
pub fn number(text: &str) -> Option<f64> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || ".,+".contains(c)) {
        return None;
    }
    let grouping = match (text.rfind('.'), text.rfind(',')) {
        (Some(point), Some(comma)) if point < comma => '.',
        (Some(_), Some(_)) => ',',
        _ => '\'',
    };
    let mut groups = text.split([grouping, '\'', '’', ' ', '\u{a0}', '\u{202f}']);
    let mut plain = groups.next()?.to_owned();
    for group in groups {
        if group.bytes().take_while(u8::is_ascii_digit).count() != 3 {
            return None;
        }
        plain.push_str(group);
    }
    plain.replace(',', ".").parse().ok()
}

fn digits(text: &str) -> Option<f64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn clock(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let mut fields = whole.split(':');
    let mut time = digits(fields.next()?)?;
    for (index, field) in fields.enumerate() {
        time = time * 60.0 + digits(field).filter(|&count| count < 60.0 && field.len() <= 2 && index < 2)?;
    }
    Some(time + digits(fraction)? / 10f64.powi(fraction.len().try_into().ok()?))
}

/// A spreadsheet shows 0:01:02 as 12:01:02 AM.
fn time_of_day(text: &str) -> Option<f64> {
    const HALF_DAY: f64 = 12.0 * 3600.0;
    let (time, half) = [("am", 0.0), ("pm", HALF_DAY)]
        .into_iter()
        .find_map(|(suffix, half)| Some((text.strip_suffix(suffix)?.trim_end(), half)))?;
    let scale = if time.matches(':').count() == 1 { 60.0 } else { 1.0 };
    Some(clock(time)? * scale % HALF_DAY + half)
}

/// An ISO 8601 date and time. With no offset it is taken as UTC, which keeps the times of one file in step.
fn unix_time(text: &str) -> Option<f64> {
    let (date, time) = text.split_once(['t', ' '])?;
    let [year, month, day] = date.split(['-', '/']).collect::<Vec<_>>()[..] else { return None };
    let month = month.parse::<u8>().ok()?.try_into().ok()?;
    let midnight = ::time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?.midnight();

    let (time, zone) = time.split_at(time.find(['z', 'u', '+', '-']).unwrap_or(time.len()));
    let ahead = match zone.replace(':', "").split_at_checked(1) {
        _ if matches!(zone, "" | "z" | "utc") => 0.0,
        Some((sign @ ("+" | "-"), offset)) if matches!(offset.len(), 2 | 4) => {
            let (hours, minutes) = offset.split_at_checked(2)?;
            (digits(hours)? * 3600.0 + digits(&format!("0{minutes}"))? * 60.0) * if sign == "+" { 1.0 } else { -1.0 }
        }
        _ => return None,
    };
    let scale = if time.matches(':').count() == 1 { 60.0 } else { 1.0 };
    let time = clock(time.trim()).filter(|_| time.contains(':'))? * scale;
    Some(midnight.assume_utc().unix_timestamp() as f64 + time - ahead)
}

fn with_units(text: &str) -> Option<f64> {
    let mut rest = text::after(text, "pt").unwrap_or(text);
    let mut time = None;
    while !rest.is_empty() {
        let (count, unit) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (unit, next) = unit.split_at(unit.find(|c: char| !c.is_alphabetic()).unwrap_or(unit.len()));
        let scale = match unit {
            "ms" => 0.001,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "h" | "hr" | "hour" | "hours" => 3600.0,
            _ => return None,
        };
        *time.get_or_insert(0.0) += number(count.trim())? * scale;
        rest = next;
    }
    time
}
