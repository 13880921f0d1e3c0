"""What `direct` and `events` say and do about their files."""

import pytest
from support import commands, jsonl, save, shotcaller

TALK = "ADA: Who's there?\nBEN: Only me.\n"


@pytest.mark.parametrize("command", ["direct", "events"])
def test_a_file_with_no_events_fails(tmp_path, command):
    (tmp_path / "rain.vtt").write_text("WEBVTT\n\n00:01.000 --> 00:02.000\n[rain]\n")
    done = shotcaller(command, tmp_path / "rain.vtt", fails=True)
    assert "rain.vtt:1: nobody speaks" in done.stderr and not done.stdout
    assert "empty" in shotcaller(command, "-", stdin="", fails=True).stderr


def test_a_bad_file_is_named_and_the_rest_are_directed(tmp_path):
    (tmp_path / "a.srt").write_text("1\nLost words\n")
    (tmp_path / "b.txt").write_text(TALK)
    done = shotcaller("direct", tmp_path, "--format", "jsonl", fails=True)
    assert "a.srt:2:" in done.stderr
    assert jsonl(done.stdout) == commands(tmp_path / "b.txt")


def test_standard_input_and_event_lines_give_the_edit_of_the_file(tmp_path):
    (tmp_path / "stdin.txt").write_text(TALK)
    for text in [TALK, shotcaller("events", "-", stdin=TALK).stdout]:
        assert jsonl(shotcaller("direct", "-", "--format", "jsonl", stdin=text).stdout) == commands(tmp_path)


def test_skipped_text_is_noted_on_stderr():
    assert (
        '-:1: passed over before anyone is named: "Hello?"' in shotcaller("direct", "-", stdin="Hello?\n" + TALK).stderr
    )


def test_a_stated_format_wins_over_the_extension(tmp_path):
    for name, options, start in [("a.EDL", [], "TITLE:"), ("b.edl", ["--format", "csv"], "scene,"), ("c", [], "stdin")]:
        shotcaller("direct", "-", "-o", tmp_path / name, *options, stdin=TALK)
        assert (tmp_path / name).read_text().startswith(start)


def test_an_extension_that_is_no_format_is_refused(tmp_path):
    assert "cannot write .gltf" in shotcaller("direct", "-", "-o", tmp_path / "a.gltf", stdin=TALK, fails=True).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["direct", "evaluate"])
def test_a_refused_take_is_put_down_to_its_shot_list(tmp_path, command):
    script = save(tmp_path / "dock.jsonl", [{"at": 0, "line": {"speaker": "ada", "duration": 5}}])
    (tmp_path / "dock.csv").write_text("start,framing,subject\n0,close,ada\n2,symbolic,key")
    assert f"error: {tmp_path}/dock.csv:3: " in shotcaller(command, script, fails=True).stderr


def test_a_corrected_shot_list_is_replaced_only_on_purpose(tmp_path):
    script, shots, corrected = tmp_path / "dock.txt", tmp_path / "dock.csv", "start,framing,subject,note\n0,CU,ada,keep"
    script.write_text(TALK)
    shots.write_text(corrected)
    assert "--ignore-takes" in shotcaller("direct", script, "-o", shots, fails=True).stderr
    assert shots.read_text() == corrected
    shotcaller("direct", script, "-o", shots, "--ignore-takes")
    assert shots.read_text().startswith("scene,")


def test_a_table_beside_a_script_is_not_ignored_in_silence(tmp_path):
    (tmp_path / "dock.txt").write_text(TALK)
    (tmp_path / "dock.csv").write_text("start,lens,subject\n0,close,ada")
    assert "dock.csv is not read as its takes" in shotcaller("direct", tmp_path / "dock.txt").stderr


@pytest.mark.parametrize("command", ["direct", "learn"])
def test_an_input_is_never_overwritten(tmp_path, command):
    table = tmp_path / "talk.csv"
    table.write_text("speaker,text\nAda,Hi\n")
    assert "also an input" in shotcaller(command, table, "-o", table, fails=True).stderr
    assert table.read_text() == "speaker,text\nAda,Hi\n"
