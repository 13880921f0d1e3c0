//! Turns `line`, `silence` and `action` events into timed lines, filling in what the sender left out.

use smallvec::SmallVec;

use super::remarks::Remark;
use super::{ActorId, Audience, Featured, Line, Meaning, Story, Subject, Value, addressee, language};
use crate::time::{Time, secs};
use crate::wire;

/// Voice activity shorter than this is a cough or a "yeah".
const NOISE: Time = secs(0.7);
/// Voice activity is given up on after this, in case its `silence` was lost.
const LONGEST_UNTIMED: Time = secs(30.0);
/// A `silence` looks back through no more lines than this, so that a flood of them stays cheap.
const SEARCHED: usize = 512;
/// How loudly a symbolic line calls for its prop.
const SYMBOLIC_WEIGHT: f32 = 1.5;
/// A prop that is spoken of again within this is the topic, and calls for no new look.
const SAME_TOPIC: Time = secs(6.0);

impl Story {
    /// Adds a line that began at `began` and counts from `start`. Its speaker is in the cast.
    pub fn hear(&mut self, began: Time, start: Time, speaker: ActorId, line: &wire::Line) {
        let untimed = line.duration.is_none() && line.text.trim().is_empty();
        let duration = match line.duration {
            Some(seconds) => secs(seconds),
            None if untimed => LONGEST_UNTIMED,
            None => secs(language::speaking_time(&line.text)),
        };
        if untimed && self.keep_talking(speaker, began) {
            return;
        }
        self.stop_talking(start, speaker, false);

        let cast = &self.stage.cast;
        let mut addressees: SmallVec<_> =
            line.to.iter().filter_map(|to| cast.find(to)).filter(|&to| to != speaker).collect();
        // One person named twice is not a crowd.
        addressees.dedup();
        let audience = match addressees[..] {
            [one] if cast[one].introduced => Audience::Partner,
            [_] => Audience::Newcomer,
            [] if !line.to.iter().any(|to| addressee::is_everyone(to)) => Audience::Unknown,
            _ => Audience::All,
        };
        let named = addressee::named(self, start, speaker, &addressees, &line.text);
        let partner = named.or_else(|| addressee::guess(self, start, speaker, &addressees, &line.text));
        let about = self.stage.props.find(&line.about);
        let stated = Value::stated(&line.value).ok().flatten().or(about.map(|_| Value::Symbolic));
        let prop = about.or_else(|| {
            let near = cast[speaker].last_known.0.unwrap_or(cast[speaker].body.feet);
            stated
                .filter(|&value| value == Value::Symbolic && line.about.is_empty())
                .and_then(|_| self.stage.props.nearest(near))
        });
        let remark = Remark::new(speaker, named, &line.text, began + duration, duration);
        // A "yeah" over someone's speech leaves them the floor; one after it is an answer.
        let in_passing = remark.backchannel && self.talk.remarks.talked_over(speaker, start);
        let goes_on = self.talk.floor[0] == Some(speaker);
        let whole = Line {
            start,
            end: began + duration,
            believed: if untimed { start + NOISE } else { start },
            speaker,
            partner,
            addressees,
            audience,
            value: stated.unwrap_or_default(),
            spoken: true,
            open: line.duration.is_none(),
            takes_turn: !in_passing && !goes_on,
            turn: if goes_on { self.talk.turn } else { self.talk.turn.next(start) },
            spotlight: prop.map(Subject::Prop).map(|prop| (prop, self.call_for(prop, start))),
        };
        self.involve(&whole);
        if !untimed {
            self.talk.remarks.add(remark);
        }
        if !untimed && !in_passing {
            self.take_floor(speaker, start, duration);
        }
        match stated {
            None if !line.text.is_empty() => self.add_sentences(whole, began, &line.text),
            _ => self.add_unless_over(whole),
        }
    }

    /// Ends someone's speech.
    pub fn silence(&mut self, at: Time, speaker: ActorId) {
        self.stop_talking(at, speaker, true);
    }

    /// Adds an action. Its actor is in the cast.
    pub fn witness(&mut self, start: Time, actor: ActorId, action: &wire::Action, meaning: Meaning) {
        let target = self.stage.find(&action.target).filter(|&target| target != Subject::Actor(actor));
        let featured = target.filter(|_| meaning.show == Featured::Target).unwrap_or(Subject::Actor(actor));
        let partner = target.and_then(Subject::actor);
        let line = Line {
            start,
            // An instant is still worth a look.
            end: start + secs(action.duration.unwrap_or(meaning.duration).max(meaning.duration.min(1.0))),
            believed: start,
            speaker: actor,
            partner,
            addressees: partner.into_iter().collect(),
            audience: Audience::Unknown,
            value: meaning.value,
            spoken: false,
            open: false,
            takes_turn: false,
            turn: self.talk.turn,
            spotlight: Some((featured, meaning.weight)),
        };
        self.involve(&line);
        self.add_unless_over(line);
    }

    /// How loudly a line that begins now calls for a shot of its prop.
    fn call_for(&self, prop: Subject, start: Time) -> f32 {
        let mut lately =
            self.talk.before(start).rev().take(SEARCHED).take_while(|line| start - line.start < SAME_TOPIC);
        if lately.any(|line| line.spotlight.is_some_and(|(on, _)| on == prop)) { 0.0 } else { SYMBOLIC_WEIGHT }
    }

    /// Gives each sentence its own value, and a share of the time by its length.
    fn add_sentences(&mut self, whole: Line, began: Time, text: &str) {
        let mut part = Line { end: whole.start, ..whole.clone() };
        for (share_so_far, value) in language::values(text) {
            part.start = part.end.max(whole.start);
            part.end = began + secs((whole.end - began).secs() * share_so_far);
            part.value = value;
            self.add_unless_over(part.clone());
            // A late line's turn falls to the first sentence that is not already over.
            part.takes_turn &= part.end <= part.start;
        }
    }

    fn add_unless_over(&mut self, line: Line) {
        if line.end > line.start {
            self.talk.add(line);
        }
    }

    fn involve(&mut self, line: &Line) {
        for &actor in line.addressees.iter().chain([&line.speaker]) {
            self.stage.cast[actor].introduced = true;
        }
        for &actor in line.addressees.iter().chain(&line.partner).chain([&line.speaker]) {
            self.stage.cast[actor].mentioned = self.stage.cast[actor].mentioned.max(line.end);
        }
    }

    fn take_floor(&mut self, speaker: ActorId, start: Time, duration: Time) {
        self.stage.cast[speaker].credit(duration.secs());
        if self.talk.floor[0] != Some(speaker) {
            (self.talk.floor, self.talk.turn) = ([Some(speaker), self.talk.floor[0]], self.talk.turn.next(start));
        }
        self.talk.turn.ends = start + duration;
    }

    /// Treats repeated voice activity as a sign of life for the line that is already running.
    fn keep_talking(&mut self, speaker: ActorId, at: Time) -> bool {
        let mut recent = self.talk.lines.iter_mut().rev().take(SEARCHED);
        let running = recent.find(|line| line.speaker == speaker && line.spoken);
        let running = running.filter(|line| line.open && line.believed > line.start && line.end > at);
        running.map(|line| line.end = line.end.max(at + LONGEST_UNTIMED)).is_some()
    }

    /// Cuts short the speaker's lines: those whose end was a guess, or with `stated_too` all of them.
    fn stop_talking(&mut self, at: Time, speaker: ActorId, stated_too: bool) {
        let count = self.talk.lines.len();
        for index in (count.saturating_sub(SEARCHED)..count).rev() {
            let line = &mut self.talk.lines[index];
            if line.speaker != speaker || !line.spoken || (stated_too && line.believed > at && !line.open) {
                continue;
            }
            if line.end <= at || !(line.open || stated_too) {
                break;
            }
            let (length, untimed) = (at - line.start, line.believed > line.start);
            self.talk.remarks.cut_short(speaker, at);
            if at < line.believed || length <= Time::ZERO {
                self.talk.lines.remove(index);
                continue;
            }
            (line.end, line.believed, line.open) = (at, line.start, false);
            if untimed {
                self.take_floor(speaker, at - length, length);
                self.talk.remarks.add(Remark::new(speaker, None, "", at, length));
            }
        }
    }
}
