//! These need python3, and `../shared` with its audit and scenes.

use std::process::Command;

fn sweep(flags: &str) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cameras/sweep.py");
    let mut python = Command::new("python3");
    python.args(["-B", script, env!("CARGO_BIN_EXE_shotcaller")]).args(flags.split(' '));
    let output = python.output().expect("install python3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_scenes_have_no_fault_in_any_style_at_any_lookahead() {
    sweep("--given 1 --count 0");
}

#[test]
#[ignore = "needs ../shared"]
fn generated_scenes_have_no_camera_fault() {
    sweep("--count 3 --cameras-only");
}
