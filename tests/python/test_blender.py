"""The glb and clients/blender, in real Blender."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image
from scenes import eyes, walk
from support import ROOT, commands, on_screen, program, save, shotcaller

pytestmark = pytest.mark.engines
FPS = 30000 / 1001


def test_blender_shows_the_subject_where_the_director_put_them(tmp_path, start):
    source = save(tmp_path / "walks.jsonl", walk("near") + walk("far", origin=1e6))
    shotcaller("direct", source, "--fps", "29.97", "-o", tmp_path / "walks.glb")
    scripts = [
        "--python",
        ROOT / "clients/blender/import_edit.py",
        "--python",
        Path(__file__).with_name("blender_probe.py"),
    ]
    blender = [
        program("blender", "install blender and python3-numpy"),
        "-b",
        "--factory-startup",
        "--python-exit-code",
        1,
    ]
    # Blender takes its Python library from the first interpreter on PATH, which must not be the tests' own.
    env = {**os.environ, "PATH": os.defpath, "RENDER": "[30, 270]"}
    start(*blender, *scripts, "--", "walks.glb", cwd=tmp_path, env=env).finish()
    probe = json.loads((tmp_path / "probe.json").read_text())
    assert probe["fps"] == pytest.approx(FPS) and len(probe["frames"]) == 360

    cameras = [
        f"{scene} {seq} medium {who}" for scene in ["near", "far"] for seq, who in [(1, "ada"), (2, "ben"), (3, "ada")]
    ]
    assert [frame["camera"] for frame in probe["frames"]] == [camera for camera in cameras for _ in range(60)]
    assert all(len(frame["eyes"]) == 3 for frame in probe["frames"]), "only one scene's actors and floor at a time"

    wanted, subject = {}, None
    for command in commands(source):
        if "end" in command:
            continue
        far = command["scene"] == "far"
        subject = command["shot"]["subject"] if "shot" in command else subject
        camera, frame = command.get("shot", command.get("move"))["camera"], round(command["at"] * FPS) + 180 * far
        wanted[frame] = on_screen(camera, eyes(subject, command["at"], 1e6 * far))
        seen = {name[:3]: spot for name, spot in probe["frames"][frame]["eyes"].items()}
        assert seen[subject] == pytest.approx(wanted[frame], abs=0.03), frame

    # The first of a cast is red and the second blue. The forehead is just above the eyes.
    for frame, channel in [(30, 0), (270, 2)]:
        picture = Image.open(tmp_path / f"{frame}.png").convert("RGB")
        x, y = wanted[frame]
        at = [picture.getpixel(((1 + u) / 2 * picture.width, (0.9 - y) / 2 * picture.height)) for u in (x, -x)]
        assert [pixel[channel] > 1.5 * pixel[1] for pixel in at] == [True, False], at
