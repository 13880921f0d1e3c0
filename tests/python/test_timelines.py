"""csv, otio and edl, read back by OpenTimelineIO and by shotcaller itself."""

import csv
import io
import itertools
import math
from fractions import Fraction

import opentimelineio as otio
import pytest
from support import ROOT, commands, jsonl, save, shotcaller

DEMO = ROOT / "config/demo.jsonl"
NAMES = ["=1+1", "+a", "-b", "@c", "'=d", 'e,"f"', "g\u2028001  AX V C", "太郎" * 20, "Jo (old)", "Jo (young)"]


def takes(scene, times, names=("ada", "ben")):
    """A scene that cuts at each time but the last, where it ends."""
    cuts = zip(times[:-1], itertools.cycle(names))
    return [
        {"scene": scene, "at": times[0], "open": {"cast": [{"id": name} for name in names]}},
        *({"scene": scene, "at": at, "take": {"framing": "close", "subject": name}} for at, name in cuts),
        {"scene": scene, "at": times[-1], "close": {}},
    ]


def export(source, path, fps):
    shotcaller("direct", source, "--fps", fps, "-o", path)
    options = {"rate": float(Fraction(fps.replace("29.97df", "30000/1001")))} if path.suffix == ".edl" else {}
    return otio.adapters.read_from_file(str(path), **options)


def spans(timeline):
    (track,) = timeline.tracks
    assert all(isinstance(child, otio.schema.Clip) for child in track), "there is a gap"
    ends = list(itertools.accumulate(clip.duration().value for clip in track))
    return list(zip([0, *ends], ends, strict=False))


@pytest.mark.parametrize("extension", ["otio", "edl"])
@pytest.mark.parametrize("fps", ["24", "25", "24000/1001", "30000/1001", "29.97df", "60"])
def test_a_thousand_cuts_each_fall_on_the_nearest_frame(tmp_path, extension, fps):
    times = [Fraction(cut * 2017 + cut % 7 * 31, 1000) for cut in range(1002)]
    source = save(tmp_path / "long.jsonl", takes("long", [float(time) for time in times]))
    timeline = export(source, tmp_path / f"long.{extension}", fps)
    rate = Fraction(fps.replace("29.97df", "30000/1001"))
    frames = [math.floor(time * rate + Fraction(1, 2)) for time in times]
    assert spans(timeline) == list(itertools.pairwise(frames))
    assert [clip.source_range.start_time.value for clip in timeline.tracks[0]] == frames[:-1]
    assert timeline.duration().rate == pytest.approx(float(rate), abs=1e-9)


@pytest.mark.parametrize("extension", ["otio", "edl"])
def test_scenes_follow_one_another_whatever_their_clocks(tmp_path, extension):
    events = takes("a", [10, 12, 12.01, 15]) + takes("b", [1.7e9, 1.7e9 + 4]) + takes("a", [0, 1])
    timeline = export(save(tmp_path / "all.jsonl", events), tmp_path / f"all.{extension}", "25")
    assert spans(timeline) == [(0, 50), (50, 125), (125, 225), (225, 250)]
    clips = [(clip.name, clip.source_range.start_time.value) for clip in timeline.tracks[0]]
    assert clips == [("a 1 close ada", 250), ("a 3 close ada", 300), ("b 1 close ada", 0), ("a 5 close ada", 0)]


def test_otio_carries_the_scenes_and_each_whole_shot(tmp_path):
    timeline = export(DEMO, tmp_path / "demo.otio", "12.5")
    shots = [command["shot"] for command in commands(DEMO) if "shot" in command]
    carried = [clip.metadata["shotcaller"]["shot"] for clip in timeline.tracks[0]]
    assert [shot["camera"]["fStop"] for shot in carried] == [shot["camera"]["fStop"] for shot in shots]
    assert [(mark.name, mark.marked_range.duration) for mark in timeline.tracks.markers] == [
        ("demo", timeline.duration())
    ]


def test_no_name_breaks_an_edl(tmp_path):
    source = save(tmp_path / "odd.jsonl", takes("-" * 128, range(len(NAMES) + 1), NAMES))
    assert len(spans(export(source, tmp_path / "odd.edl", "24"))) == len(NAMES)
    source = save(tmp_path / "odd.jsonl", takes("s", range(len(NAMES) + 1), NAMES))
    timeline = export(source, tmp_path / "odd.edl", "24")
    assert timeline.tracks[0][6].name == "s 7 close g 001  AX V C"
    assert all(len(line) <= 80 for line in (tmp_path / "odd.edl").read_text().splitlines())


def test_an_edl_past_a_day_is_refused_and_leaves_no_file(tmp_path):
    source = save(tmp_path / "day.jsonl", takes("day", range(0, 90_000, 3000)))
    assert "24 hours" in shotcaller("direct", source, "-o", tmp_path / "day.edl", fails=True).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["day.jsonl"]


@pytest.mark.parametrize("fps", ["12.5", "120"])
def test_an_edl_is_refused_at_a_rate_that_has_no_timecode(fps):
    assert "timecode needs" in shotcaller("direct", DEMO, "--format", "edl", "--fps", fps, fails=True).stderr


def test_no_cell_is_a_formula_and_every_name_reads_back(tmp_path):
    events = takes("-s", range(len(NAMES) + 1), NAMES)
    table = shotcaller("direct", save(tmp_path / "edit.jsonl", events), "--format", "csv").stdout
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(table)) for cell in row)
    (tmp_path / "bare.csv").write_text(table)
    read = shotcaller("events", save(tmp_path / "bare.jsonl", [events[0], events[-1]])).stdout
    assert [event["take"]["subject"] for event in jsonl(read.replace("\u2028", r"\u2028")) if "take" in event] == NAMES


@pytest.mark.parametrize("name", ["demo.jsonl", "play.txt"])
def test_a_shot_list_is_the_same_edit_again_and_teaches_a_style(tmp_path, name):
    play = "ACT I\n\nADA: Who is there?\nBEN: Only me, and I have walked a long way in the rain.\nCY: Hush!\n\n"
    script = tmp_path / name
    script.write_text(DEMO.read_text() if name == "demo.jsonl" else play + play.replace("ACT I", "ACT II"))

    def cuts(*args):
        shots = [command for command in commands(script, *args) if "shot" in command]
        return [(cut["scene"], cut["at"], cut["shot"]["framing"], cut["shot"].get("subject")) for cut in shots]

    edit = cuts("--seed", 7)
    shotcaller("direct", script, "--seed", 7, "-o", script.with_suffix(".csv"))
    assert cuts() == edit
    assert "read as its takes" in shotcaller("direct", script).stderr
    assert "operator" not in shotcaller("direct", script, "--ignore-takes").stdout
    assert f" {len(edit)} takes" in shotcaller("learn", script, "-o", tmp_path / "style.toml").stderr
