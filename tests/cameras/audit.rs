use std::process::Command;

/// Needs python3, and `../shared` with its audit and scenes.
#[test]
fn the_audit_finds_no_fault_in_the_shared_scenes_or_in_generated_ones() {
    let sweep = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cameras/sweep.py");
    let arguments = ["-B", sweep, env!("CARGO_BIN_EXE_shotcaller"), "--given", "1", "--count", "3"];
    let output = Command::new("python3").args(arguments).output().expect("install python3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}
