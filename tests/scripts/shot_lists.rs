//! Shot lists beside scripts, and folders of both.

use std::{fs, path::PathBuf};

use shotcaller::script;
use shotcaller::wire::event::Kind;

use crate::samples::*;
use crate::support::*;

#[test]
fn a_shot_list_becomes_takes() {
    assert!(script::is_shot_list("a.csv", SHOTS.as_bytes()) && !script::is_shot_list("a.csv", CSV.as_bytes()));
    let script = script::shot_list("s.csv", SHOTS.as_bytes(), parsed("a.csv", CSV)).unwrap();
    assert_eq!(broken_promise(&script), None);
    assert_eq!(takes(&script), ["a 0 overall /", "a 62.5 close_over_shoulder Ben/Ada", "a 70 close Cole/"]);
    assert!(matches!(&script[0].event.kind, Some(Kind::Open(open)) if open.cast[2].id == "Cole"));
    assert!(matches!(script[3].event.kind, Some(Kind::Take(_))), "a take comes before the line at its time");
}

#[test]
fn a_shot_list_names_its_scenes_or_is_refused() {
    let merge = |list: &str| script::shot_list("s.csv", list.as_bytes(), parsed("dock.fountain", FOUNTAIN));
    let script = merge("Scene;Time;Framing;Subject\n7a;0,5;close;Jack\ndock_1;0;medium;mckay").unwrap();
    assert_eq!(takes(&script), ["dock_1 0 medium McKay/", "dock_7A 0.5 close JACK/"]);
    for (list, expected) in [
        ("time,framing,subject\n0,close,Jack", "s.csv:2: the script has 2 scenes"),
        ("scene,time,framing,subject\n9,0,close,Jack", "s.csv:2: the script has no scene \"9\""),
        ("scene,time,framing,subject\n1,0,dutch,Jack", "s.csv:2: unknown framing"),
        ("scene,time,framing,subject\n1,9000,close,Jack", "s.csv:2: this shot is over an hour"),
    ] {
        let error = merge(list).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_folder_is_its_scripts_with_the_lists_beside_them() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("scripts-{}", std::process::id()));
    fs::create_dir_all(folder.join("more")).unwrap();
    let files = [("b.srt", SRT), ("b.csv", SHOTS), ("a.csv", CSV), ("a.shots.csv", SHOTS), ("more/c.txt", PLAY)];
    for (name, text) in files.into_iter().chain([("LICENSE.txt", "MIT"), ("SOURCE.txt", "Ours"), ("a.png", "")]) {
        fs::write(folder.join(name), text).unwrap();
    }
    let paths = script::expand(std::slice::from_ref(&folder)).unwrap();
    assert_eq!(paths, ["a.csv", "b.srt", "more/c.txt"].map(|name| folder.join(name)));
    assert_eq!(paths.iter().map(|path| takes(&script::read(path).unwrap()).len()).collect::<Vec<_>>(), [3, 3, 0]);
    assert!(script::read(&folder.join("b.csv")).unwrap_err().cause.contains("shot list"));
    assert_eq!(script::read(&folder.join("none.srt")).unwrap_err().line, None);
    fs::remove_dir_all(folder).unwrap();
}
