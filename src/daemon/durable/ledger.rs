//! A partition's scenes as its journal has them. Every daemon keeps one, and serves watchers from nothing else.

use std::sync::Arc;

use compact_str::CompactString;
use foldhash::HashMap;
use tonic::Status;

use super::draft::{replay, resume, revive, surviving};
use super::record::{Dossier, Entry};
use crate::config::Config;
use crate::daemon::feed::{Feed, Watcher};
use crate::daemon::item::Item;
use crate::daemon::scenes::{Listed, Listing};
use crate::daemon::slot::Slot;
use crate::director::Studio;
use crate::story::check_scene_id;
use crate::time::Time;
use crate::wire::event::Kind;

/// At least this many of a scene's ids are kept, as a director promises.
const IDS: usize = 1024;

#[derive(Default)]
struct Page {
    /// Its name and its shots are left out; the feed has the shots.
    dossier: Dossier,
    feed: Feed,
    /// The journal holds all of it from this generation on.
    generation: u64,
    /// A director that keeps step, while anyone follows the story.
    understudy: Option<Box<Slot>>,
}

pub struct Ledger {
    pages: HashMap<CompactString, Page>,
    /// The watchers of scenes that have yet to begin.
    awaited: HashMap<CompactString, Feed>,
    config: Arc<Config>,
    pub studio: Arc<Studio>,
}

impl Ledger {
    pub fn new(config: Arc<Config>, studio: Arc<Studio>) -> Self {
        Self { pages: HashMap::default(), awaited: HashMap::default(), config, studio }
    }

    /// The scenes that need something from before a generation.
    pub fn older_than(&self, generation: u64) -> impl Iterator<Item = CompactString> {
        self.pages.iter().filter(move |(_, page)| page.generation < generation).map(|(name, _)| name.clone())
    }

    pub fn revive(&self, name: &str) -> Option<anyhow::Result<Slot>> {
        Some(revive(name, &self.pages.get(name)?.dossier, &self.studio))
    }

    pub fn copy(&self, name: &str) -> Option<Dossier> {
        let page = self.pages.get(name)?;
        let shots = page.feed.kept().map(|item| item.stored().to_vec()).collect();
        Some(Dossier { scene: name.to_owned(), shots, ..page.dossier.clone() })
    }

    /// Takes in a scene that was carried forward. It is news only to a daemon that began reading lately.
    pub fn file(&mut self, mut dossier: Dossier, generation: u64) {
        let page = self.pages.entry(std::mem::take(&mut dossier.scene).into()).or_insert_with(|| {
            let mut feed = Feed::default();
            for item in std::mem::take(&mut dossier.shots).into_iter().filter_map(Item::from_stored) {
                feed.push(item, &self.config.daemon);
            }
            Page { dossier, feed, ..Page::default() }
        });
        page.generation = generation;
    }

    /// Applies an entry and passes it on. Returns how many watchers were dropped for being too far behind.
    pub fn enter(&mut self, entry: Entry, generation: u64) -> u64 {
        let name = entry.scene.as_str();
        if entry.lapsed || entry.failed {
            let outcome =
                if entry.failed { Err(Status::internal("the scene failed, and was dropped")) } else { Ok(()) };
            self.pages.remove(name).into_iter().for_each(|mut page| page.feed.dismiss(outcome.clone()));
            return 0;
        }
        if entry.first {
            let feed = self.awaited.remove(name).unwrap_or_default();
            self.pages.insert(name.into(), Page { feed, generation, ..Page::default() });
        }
        // A scene that began before the oldest record is met again when it is carried forward.
        let Some(page) = self.pages.get_mut(name) else { return 0 };
        let story = page.narrate(&entry, &self.studio).unwrap_or_default();
        let items = story.into_iter().chain(entry.commands.into_iter().filter_map(Item::from_stored));
        let lagging = items.map(|item| page.feed.push(item, &self.config.daemon)).sum();

        let dossier = &mut page.dossier;
        dossier.standing = entry.standing.unwrap_or_default();
        if entry.checkpoint.is_empty() {
            dossier.steps.extend(entry.step);
        } else {
            (dossier.checkpoint, dossier.steps) = (entry.checkpoint, Vec::new());
        }
        if !entry.id.is_empty() {
            if dossier.ids.len() >= IDS + IDS / 8 {
                dossier.ids.drain(..IDS / 8);
            }
            dossier.ids.push(entry.id);
        }
        lagging
    }

    pub fn watch(&mut self, scene: &str, after: Option<u32>, story: bool, wall: Time) -> Result<Watcher, Status> {
        check_scene_id(scene).map_err(|refused| Status::invalid_argument(refused.message))?;
        let Some(page) = self.pages.get_mut(scene) else {
            return self.awaited.entry(scene.into()).or_default().watch(after, false, story.then(Vec::new));
        };
        let so_far = |slot: &mut Slot| slot.narrator.so_far(&slot.director, wall).iter().map(Item::story).collect();
        let story = story.then(|| page.understudy(scene, &self.studio).map(so_far)).transpose();
        let story = story.map_err(|error| Status::internal(error.to_string()))?;
        page.feed.watch(after, page.is_open(), story)
    }

    pub fn list(&self, prefix: &str, most: usize) -> Listing {
        let open = self.pages.iter().filter(|(name, page)| name.starts_with(prefix) && page.is_open());
        let scenes = open.take(most).map(|(name, page)| {
            let standing = &page.dossier.standing;
            let (style, actors) = (standing.style.clone(), standing.actors as usize);
            Listed { scene: name.to_string(), style, actors, seq: standing.seq }
        });
        Listing::of(scenes.collect(), &self.studio)
    }

    /// Lets go of those who gave up waiting for a scene.
    pub fn tidy(&mut self) {
        self.awaited.retain(|_, feed| feed.is_watched());
    }

    /// Sends every watcher off, to resume here or elsewhere.
    pub fn dismiss(&mut self, why: &str) {
        let feeds = self.pages.values_mut().map(|page| &mut page.feed).chain(self.awaited.values_mut());
        let outcome = Err(Status::unavailable(why));
        feeds.for_each(|feed| feed.dismiss(outcome.clone()));
    }

    pub fn clear(&mut self) {
        self.dismiss("this daemon is reading the journal again");
        (self.pages, self.awaited) = Default::default();
    }
}

impl Page {
    fn is_open(&self) -> bool {
        !self.dossier.standing.edit.is_empty()
    }

    fn understudy(&mut self, name: &str, studio: &Arc<Studio>) -> anyhow::Result<&mut Slot> {
        let slot = self.understudy.take().map_or_else(|| revive(name, &self.dossier, studio).map(Box::new), Ok)?;
        Ok(self.understudy.insert(slot))
    }

    /// What those who follow the story are told of an entry that is about to be applied.
    fn narrate(&mut self, entry: &Entry, studio: &Arc<Studio>) -> Option<Vec<Item>> {
        let (was_open, standing) = (self.is_open(), entry.standing.as_ref()?);
        let told = self.feed.has_story().then(|| {
            surviving(|| {
                let (slot, mut events) = (self.understudy(&entry.scene, studio)?, Vec::new());
                if let Some(step) = &entry.step {
                    let heard = replay(slot, step)?;
                    events.extend(if was_open { None } else { slot.narrator.opening(&slot.director, Time(step.wall)) });
                    events.extend(Some(heard).filter(|event| !matches!(event.kind, Some(Kind::Open(_)))));
                }
                if !entry.commands.is_empty() && !standing.edit.is_empty() {
                    resume(slot, standing)?;
                }
                Ok(events.iter().map(Item::story).collect())
            })
        });
        let told = told.and_then(Result::ok);
        if told.is_none() || standing.edit.is_empty() {
            self.understudy = None;
        }
        told
    }
}
