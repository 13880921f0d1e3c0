//! A scene's events, with its takes set apart as the real edit.

use std::sync::Arc;

use super::{Clip, Edit};
use crate::director::{Director, Studio, direct};
use crate::story::{ActorId, Line, Refused, Story, check_event};
use crate::time::{Time, secs};
use crate::wire::{Close, Event, Framing, event::Kind};

/// Speech shorter than this does not make someone a speaker in a shot.
const A_WORD: Time = secs(0.4);

/// One opening of a scene.
pub struct Recording {
    /// Everything but the takes.
    events: Vec<Event>,
    /// A director that has heard it all and decided nothing.
    listener: Director,
    /// Every line spoken, in order.
    lines: Vec<Line>,
    /// By line: the latest end so far, to find the lines at a time by bisection.
    reach: Vec<Time>,
    /// The real edit.
    pub edit: Edit,
    /// When it begins.
    pub start: Time,
    /// When it ends.
    pub end: Time,
    /// Whether the labels come from face detection, which cannot tell a single from an over-the-shoulder shot.
    pub from_faces: bool,
}

impl Recording {
    /// The recordings in one file's events. A refusal comes with the index of the event.
    ///
    /// Takes of a person that name nobody, in a file with no over-the-shoulder take, mark it as labelled from faces.
    pub fn all(studio: &Studio, events: Vec<Event>) -> Result<Vec<Self>, (usize, Refused)> {
        let mut studio = studio.clone();
        studio.defaults.lookahead = Some(crate::director::Lookahead::Scene);
        let studio = Arc::new(studio);

        let (mut scenes, mut open) = (Vec::<Vec<_>>::new(), foldhash::HashMap::default());
        for (index, event) in events.into_iter().enumerate() {
            let scene = *open.entry(event.scene.clone()).or_insert(scenes.len());
            if matches!(event.kind, Some(Kind::Close(_))) {
                open.remove(&event.scene);
            }
            scenes.resize_with(scenes.len().max(scene + 1), Vec::new);
            scenes[scene].push((index, event));
        }
        let mut all = scenes.into_iter().map(|events| Self::new(&studio, events)).collect::<Result<Vec<_>, _>>()?;
        let clips = || all.iter().flat_map(|recording| &recording.edit.0);
        let from_faces = clips().any(|clip| clip.framing.is_of_actor() && clip.subject.is_none())
            && !clips().any(|clip| clip.framing.is_over_shoulder());
        all.iter_mut().for_each(|recording| recording.from_faces = from_faces);
        Ok(all)
    }

    fn new(studio: &Arc<Studio>, all: Vec<(usize, Event)>) -> Result<Self, (usize, Refused)> {
        let (first, scene) = (all[0].0, all[0].1.scene.clone());
        let mut listener = Director::offline(&scene, studio.clone()).map_err(|refused| (first, refused))?;
        let (mut events, mut takes, mut closed) = (Vec::new(), Vec::new(), false);
        let (start, mut latest) = (secs(all[0].1.at()), Time::ZERO);
        for (index, mut event) in all {
            check_event(&event, &studio.limits).map_err(|refused| (index, refused))?;
            let at = event.at.map_or(latest, secs);
            latest = latest.max(at);
            let mut heard = event.clone();
            match &mut heard.kind {
                Some(Kind::Open(open)) => {
                    (open.whole_scene, open.style, open.level) = (true, String::new(), String::new())
                }
                Some(Kind::Update(update)) => update.style.clear(),
                // Closing would set off the whole edit; a release changes nothing but the clock.
                Some(kind @ Kind::Close(_)) => (*kind, closed) = (Kind::Release(Default::default()), true),
                _ => {}
            }
            listener.push(heard, Time::ZERO, &mut Vec::new()).map_err(|refused| (index, refused))?;
            match event.is_control() {
                true => takes.extend(event.kind.take().map(|kind| (at, kind))),
                false => events.push(event),
            }
        }

        let story = listener.story().expect("the scene was never closed");
        let end = if closed { latest } else { latest.max(story.talk.end().unwrap_or(latest)) };
        if !closed {
            events.push(Event::new(&scene, end.secs(), Kind::Close(Close {})));
        }
        takes.sort_by_key(|&(at, _)| at);
        let mut edit = Edit::default();
        for (start, kind) in takes {
            edit.end_at(start);
            if let Kind::Take(take) = kind
                && take.framing() != Framing::Unspecified
            {
                let [subject, other] = [&take.subject, &take.other].map(|name| story.stage.cast.find(name));
                edit.0.push(Clip { start, end, framing: take.framing(), subject, other });
            }
        }
        edit.0.retain(|clip| clip.end > clip.start);
        let lines: Vec<_> = story.talk.before(end).filter(|line| line.spoken).cloned().collect();
        let reach = lines.iter().scan(Time::LONG_AGO, |latest, line| {
            *latest = line.end.max(*latest);
            Some(*latest)
        });
        Ok(Self { reach: reach.collect(), events, listener, lines, edit, start, end, from_faces: false })
    }

    /// Who is there and what they say.
    pub fn story(&self) -> &Story {
        self.listener.story().expect("the scene was never closed")
    }

    /// Every line spoken, in order.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines that are spoken at any time from `from` to `to`.
    pub fn lines_during(&self, from: Time, to: Time) -> impl Iterator<Item = &Line> + Clone {
        let later = &self.lines[self.reach.partition_point(|&end| end <= from)..];
        later.iter().take_while(move |line| line.start <= to).filter(move |line| line.end > from)
    }

    /// Whether someone says more than a word during a clip.
    pub fn speaks_in(&self, actor: ActorId, clip: &Clip) -> bool {
        let mut lines = self.lines_during(clip.start, clip.end);
        lines.any(|line| line.speaker == actor && line.end.min(clip.end) - line.start.max(clip.start) > A_WORD)
    }

    /// The middles of equal steps through the recording.
    pub fn ticks(&self, step: Time) -> impl Iterator<Item = Time> + use<> {
        let start = self.start + step / 2;
        (0..(self.end - self.start).0 / step.0).map(move |tick| start + step * tick)
    }

    /// The director's edit of it.
    pub fn direct(&self, studio: &Arc<Studio>) -> Result<Edit, Refused> {
        Ok(Edit::of(&direct(studio, self.events.iter().cloned())?, &self.story().stage.cast))
    }
}
