//! One id for each person and each scene, however a file spells them.

use std::path::Path;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::{
    error::{Fault, quoted},
    text,
};

pub const LONGEST_NAME: usize = 128;
/// A stem and a label of this length leave room in a scene id for a number.
const LONGEST_SLUG: usize = 54;

/// A name without its extension or ornament: `**JACK (V.O.):**` is `JACK`.
pub fn bare(name: &str) -> String {
    let cut = name.find(['(', '[', '（']).map(|bracket| &name[..bracket]).filter(|start| text::has_words(start));
    let name = text::tidy(cut.unwrap_or(name));
    let name = name.trim_end_matches([':', ' ']).trim_matches(['*', ' ']).trim_end_matches([':', ' ']);
    let mut emphasised = name.strip_prefix('_').and_then(|name| name.strip_suffix('_'));
    emphasised.take_if(|name| text::has_words(name)).unwrap_or(name).to_owned()
}

/// What all spellings of a name have in common.
pub fn key(name: &str) -> String {
    let name = bare(name);
    let name = name.trim_end_matches('.');
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.nfkc().collect::<String>().to_lowercase().replace('’', "'")
    }
}

/// Enough of a name to show that it is too long. One that carries on to later lines is copied to each.
pub fn clipped(name: &str) -> &str {
    &name[..name.floor_char_boundary(8 * LONGEST_NAME)]
}

/// The names in `Jack and Jill` or `Jack, Jill & Joe`.
pub fn several(names: &str) -> impl Iterator<Item = &str> {
    let names = names.split([',', ';', '|', '&', '/']);
    let names = names.flat_map(|names| names.split(" and ")).flat_map(|names| names.split(" AND "));
    names.map(str::trim).filter(|name| !name.is_empty())
}

/// The people of one file. Each keeps the spelling that came first.
#[derive(Default)]
pub struct People(HashMap<String, String>);

impl People {
    /// The id for a name, which is added if it is new.
    pub fn id(&mut self, name: &str, line: usize) -> Result<String, Fault> {
        let id = self.0.entry(key(name)).or_insert_with(|| bare(name));
        match id.len() {
            0 => Err(Fault::new(line, format!("{} is not a name", quoted(name)))),
            1..=LONGEST_NAME => Ok(id.clone()),
            _ => Err(Fault::new(line, format!("the name {} is longer than {LONGEST_NAME} bytes", quoted(id)))),
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.0.contains_key(&key(name))
    }
}

/// The scene id that a file's name gives.
pub fn stem(file: &str) -> String {
    match Path::new(file).file_stem().map(|stem| stem.to_string_lossy()) {
        Some(stem) if stem != "-" => slug(&stem),
        _ => "stdin".to_owned(),
    }
}

/// Text as part of a scene id. Where letters are lost, a hash keeps different texts apart.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let mut slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    if slug.is_empty() || slug.len() > LONGEST_SLUG || !text.is_ascii() {
        let fnv = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        slug.truncate(LONGEST_SLUG - 9);
        slug = format!("{slug}{}{fnv:08x}", if slug.is_empty() { "" } else { "-" });
    }
    slug
}
