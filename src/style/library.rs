//! Styles by name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{Scorer, Style};
use crate::story::{Cause, Refused};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, LazyLock::new(|| compile(include_str!(concat!("../../config/styles/", $name, ".toml")))))),*]
    };
}

/// Each is compiled when a scene first asks for it.
static BUILT_IN: [(&str, LazyLock<Arc<Scorer>>); 4] = built_in!("textbook", "film", "brisk", "stately");

fn compile(text: &str) -> Arc<Scorer> {
    Arc::new(Scorer::new(text.parse().expect("the built-in styles are valid")))
}

/// The built-in styles, and any that were added over them.
#[derive(Clone, Default)]
pub struct Library(BTreeMap<String, Arc<Scorer>>);

impl Library {
    /// The style for scenes that name none.
    pub const DEFAULT: &str = "film";

    /// Adds a style, or replaces the one of that name.
    pub fn insert(&mut self, name: &str, style: Style) {
        self.0.insert(name.to_lowercase(), Arc::new(Scorer::new(style)));
    }

    /// The style of this name, in any letter case.
    pub fn get(&self, name: &str) -> Result<Arc<Scorer>, Refused> {
        let key = name.to_lowercase();
        let built_in = || BUILT_IN.iter().find(|(own, _)| *own == key).map(|(_, scorer)| &**scorer);
        self.0.get(&key).or_else(built_in).cloned().ok_or_else(|| {
            Cause::Unknown.because(format!("unknown style {name:?}; there are {}", self.names().join(", ")))
        })
    }

    /// Every name, in order.
    pub fn names(&self) -> Vec<&str> {
        let names = BUILT_IN.iter().map(|(name, _)| *name).chain(self.0.keys().map(String::as_str));
        Vec::from_iter(std::collections::BTreeSet::from_iter(names))
    }
}
