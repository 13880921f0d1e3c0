//! Tells `[LAUGHS] Hello` from `[JACK] Hello`.

const SOUNDS: &str = "alarm applause audio bang beep bell breath breathe buzz cheer chuckle clap clear click continue \
    cough crash creak cries cross crosstalk cry door echo exhale explosion footstep foreign gasp giggle groan growl \
    grunt gunshot hum inaudible indistinct inhale knock laugh laughter loud loudly moan mumble music mutter noise pause \
    phone quietly ring scoff scream shout sigh silence sing siren sniff sniffle sob softly song sound speak static \
    thud thunder translated unintelligible whimper whisper whistle yawn yell aside beat enter exit exeunt";

/// Whether a bracket's words tell of a sound or a manner, rather than name a person.
pub fn is_sound(words: &str) -> bool {
    let is_listed = |stem: &str| SOUNDS.split(' ').any(|sound| sound == stem || sound.strip_suffix('e') == Some(stem));
    let words = words.to_lowercase();
    words.split_whitespace().any(|word| {
        SOUNDS.split(' ').any(|sound| sound == word)
            || ["s", "es", "ed"].iter().filter_map(|ending| word.strip_suffix(ending)).any(is_listed)
            // Short ones are names: King, Ming, Irving.
            || word.strip_suffix("ing").is_some_and(|stem| stem.len() > 3 || is_listed(stem))
    })
}
