"""glb, through the Khronos validator."""

import json
import struct
import subprocess
from pathlib import Path

import pytest
from scenes import level, walk
from support import ROOT, commands, point, program, save, shotcaller, xyz

CHANGES = [
    {"at": 0, "open": {"axes": "unreal", "aspect": 0.5625, "cast": [{"id": "ada", "position": point(100, 200, 0)}]}},
    {"at": 1, "line": {"speaker": "ben", "text": "Nobody gave me a position."}},
    {
        "at": 2,
        "update": {"props": [{"id": "key"}], "obstacles": [{"min": point(900, 0, 0), "max": point(950, 50, 99)}]},
    },
    {"at": 3, "pose": {"actor": "ada", "position": point(9000, 200, 0), "facing": point(0, 0, 1)}},
    {"pose": {"actor": "ada", "position": point(9001, 200, 0), "height": 90}},
    {"at": 4, "update": {"removeProps": ["key"], "clearObstacles": True}},
    {"at": 5, "leave": {"actor": "ben"}},
    {"at": 8, "close": {}},
]


def exported(tmp_path, *args):
    path = tmp_path / "edit.glb"
    shotcaller("direct", *args, "-o", path)
    validator = [program("node", "install Node.js"), Path(__file__).with_name("validate_glb.js"), path]
    done = subprocess.run(validator, capture_output=True, text=True)
    assert done.returncode == 0, f"run `npm ci` in tests/python\n{done.stderr}"
    assert json.loads(done.stdout)["messages"] == []
    data = path.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


@pytest.mark.parametrize("fps", ["1", "30000/1001", "240"])
def test_several_scenes_are_valid_and_every_frame_has_one_camera(tmp_path, fps):
    others = save(tmp_path / "more.jsonl", [*walk("far", origin=1e6), *CHANGES])
    gltf = exported(tmp_path, ROOT / "config/demo.jsonl", others, "--fps", fps)
    shots = [node["extras"]["shotcaller"] for node in gltf["nodes"] if "camera" in node]
    assert [0] + [shot["end"] for shot in shots] == [shot["start"] for shot in shots] + [
        gltf["extras"]["shotcaller"]["frames"]
    ]
    assert max(abs(c) for node in gltf["nodes"] for c in node.get("translation", [0])) < 200


def test_actors_stand_where_they_were_posed_or_staged(tmp_path):
    source = save(tmp_path / "changes.jsonl", CHANGES)
    gltf = exported(tmp_path, source)
    nodes = {node["name"]: node for node in gltf["nodes"]}
    (mark,) = [mark for command in commands(source) for mark in command.get("shot", {}).get("staged", [])]
    assert nodes["ada"]["translation"] == [2, 0, -1]
    assert nodes["ben"]["translation"] == pytest.approx(xyz(mark["position"]))
    moved = {
        (gltf["nodes"][c["target"]["node"]]["name"], c["target"]["path"]) for c in gltf["animations"][0]["channels"]
    }
    assert {
        ("ada", "translation"),
        ("ada", "scale"),
        ("ben", "scale"),
        ("key", "scale"),
        ("obstacle", "scale"),
    } <= moved
    assert gltf["cameras"][0]["perspective"]["aspectRatio"] == pytest.approx(0.5625)


def test_an_empty_stage_is_valid(tmp_path):
    gltf = exported(tmp_path, save(tmp_path / "empty.jsonl", [{"at": 0, "open": {}}, {"at": 2, "close": {}}]))
    assert len(gltf["cameras"]) == 1


def test_a_level_is_stored_once_and_stands_in_each_scene_that_names_it(tmp_path):
    (tmp_path / "yard.gltf").write_text(json.dumps(level()))
    (tmp_path / "yard.toml").write_text('[levels]\nyard = "yard.gltf"')
    scenes = [walk("near"), walk("bare"), walk("far", origin=5000)]
    for opening, *_ in scenes[::2]:
        opening["open"]["level"] = "yard"
    source = save(tmp_path / "all.jsonl", [event for scene in scenes for event in scene])
    gltf = exported(tmp_path, source, "--config", tmp_path / "yard.toml")
    sets = [node for node in gltf["nodes"] if node["name"] in ("level", "floor")]
    assert [node["name"] for node in sets] == ["level", "floor", "level"]
    near, _, far = sets
    corners = gltf["accessors"][gltf["meshes"][near["mesh"]]["primitives"][0]["attributes"]["POSITION"]]
    assert (corners["count"], corners["min"], corners["max"]) == (6, [20, 0, 0], [20, 3, 4])
    assert (near["translation"], near["scale"], far["mesh"], far["scale"]) == ([0] * 3, [1] * 3, near["mesh"], [0] * 3)
    assert far["translation"] == [-c for c in gltf["extras"]["shotcaller"]["scenes"][2]["origin"]]
