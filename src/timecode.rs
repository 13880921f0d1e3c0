//! Frame rates as exact fractions, and timecode.

use std::str::FromStr;

use crate::time::Time;

/// Frames a second. Reads `24`, `12.5`, `30000/1001`, `29.97` (the same), or `29.97df` for drop-frame timecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    frames: u32,
    seconds: u32,
    drop_frame: bool,
}

/// Text that is no frame rate.
#[derive(Debug, thiserror::Error)]
#[error("expected a rate from 1 to 1000, such as 24, 29.97 or 30000/1001; only 29.97 and 59.94 may end in df")]
pub struct BadRate;

impl FromStr for Rate {
    type Err = BadRate;

    fn from_str(text: &str) -> Result<Self, BadRate> {
        let text = text.trim().to_ascii_lowercase().replace(',', ".");
        let number = text.trim_end_matches("ndf").trim_end_matches("df");
        let drop_frame = &text[number.len()..] == "df";
        let (frames, seconds) = match number.split_once('/') {
            Some((frames, seconds)) => frames.trim().parse().ok().zip(seconds.trim().parse().ok()).ok_or(BadRate)?,
            None => fraction(number.trim().parse().map_err(|_| BadRate)?),
        };
        let rate =
            Some(Self { frames, seconds, drop_frame: false }).filter(|rate| (1.0..=1000.0).contains(&rate.fps()));
        rate.and_then(|rate| if drop_frame { rate.dropping() } else { Some(rate) }).ok_or(BadRate)
    }
}

/// 29.97 and 23.98 are how people write the rates that are a thousandth slow.
fn fraction(fps: f64) -> (u32, u32) {
    let whole = fps.round();
    match fps {
        _ if fps == whole => (whole as u32, 1),
        _ if whole >= 12.0 && (fps - whole / 1.001).abs() < 0.005 => ((whole * 1000.0) as u32, 1001),
        _ => ((fps * 1e6).round() as u32, 1_000_000),
    }
}

impl Rate {
    /// 30000/1001.
    pub const NTSC: Self = Self { frames: 30_000, seconds: 1001, drop_frame: false };

    /// Frames a second.
    pub fn fps(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds)
    }

    /// The frame nearest to a time.
    pub fn frame(self, time: Time) -> i64 {
        let per_frame = i128::from(self.seconds) * 1_000_000;
        (2 * i128::from(time.0) * i128::from(self.frames) + per_frame).div_euclid(2 * per_frame) as i64
    }

    /// Whether its timecode skips numbers to keep up with the clock.
    pub fn is_drop_frame(self) -> bool {
        self.drop_frame
    }

    /// Whether editors have a timecode for it: a whole rate or one that is a thousandth slow, with two digits of frames.
    pub fn is_standard(self) -> bool {
        self.nominal() <= 100 && (self.frames.is_multiple_of(self.seconds) || self.is_ntsc())
    }

    fn is_ntsc(self) -> bool {
        (self.fps() * 1.001 - self.nominal() as f64).abs() < 1e-9
    }

    /// The frames in a second of timecode.
    fn nominal(self) -> i64 {
        self.fps().round() as i64
    }

    /// The frames before timecode runs out, at 24 hours.
    pub fn day(self) -> i64 {
        self.frames_before(24 * 60)
    }

    /// The frame that a timecode names, given as whole seconds and frames, unless no frame has that name.
    pub fn named(self, seconds: u32, frames: u32) -> Option<i64> {
        let (minutes, into_minute) =
            (i64::from(seconds / 60), i64::from(seconds % 60) * self.nominal() + i64::from(frames));
        let exists = i64::from(frames) < self.nominal() && (minutes % 10 == 0 || into_minute >= self.skipped());
        exists.then(|| self.frames_before(minutes) + into_minute)
    }

    /// The same rate with drop-frame timecode, which only 29.97 and 59.94 have.
    pub fn dropping(self) -> Option<Self> {
        (self.is_ntsc() && matches!(self.nominal(), 30 | 60)).then_some(Self { drop_frame: true, ..self })
    }

    /// `hh:mm:ss:ff`, or `hh:mm:ss;ff` for drop-frame.
    pub fn timecode(self, frame: i64) -> String {
        let (nominal, skipped) = (self.nominal(), self.skipped());
        let ten_minutes = self.frames_before(10);
        let short_minutes = 9 * (frame / ten_minutes) + (frame % ten_minutes - skipped) / (60 * nominal - skipped);
        let number = frame + skipped * short_minutes;
        let (seconds, mark) = (number / nominal, if self.drop_frame { ';' } else { ':' });
        format!("{:02}:{:02}:{:02}{mark}{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60, number % nominal)
    }

    /// The numbers left out at the start of nine minutes in ten.
    fn skipped(self) -> i64 {
        if self.drop_frame { self.nominal() / 15 } else { 0 }
    }

    fn frames_before(self, minutes: i64) -> i64 {
        minutes * 60 * self.nominal() - self.skipped() * (minutes - minutes / 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::secs;

    fn rate(text: &str) -> Rate {
        text.parse().unwrap()
    }

    #[test]
    fn rates_are_read_exactly_or_refused() {
        assert_eq!([rate("29.97"), rate("29,97 NDF")], [rate("30000/1001"); 2]);
        assert_eq!([rate("23.98"), rate("23.976")], [rate("24000/1001"); 2]);
        assert_eq!(rate("12.5").frame(secs(3600.0)), 45_000);
        assert_eq!(rate("29.97").frame(secs(1.001e9)), 30_000_000_000);
        for text in ["", "0", "-24", "nan", "inf", "1/0", "0/0", "1001", "25df", "30df", "fast", "1e99"] {
            assert!(text.parse::<Rate>().is_err(), "{text}");
        }
    }

    #[test]
    fn drop_frame_timecode_keeps_up_with_the_clock() {
        let cases = [(1799, "00:00:59;29"), (1800, "00:01:00;02"), (17_982, "00:10:00;00"), (107_892, "01:00:00;00")];
        assert_eq!(cases.map(|(frame, _)| rate("29.97df").timecode(frame)), cases.map(|(_, timecode)| timecode));
        assert_eq!(rate("59.94df").timecode(3600), "00:01:00;04");
        assert_eq!(rate("29.97").timecode(107_892), "00:59:56:12");
    }
}
