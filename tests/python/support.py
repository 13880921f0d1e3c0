"""Running real programs, and the little geometry that the tests check them with."""

import json
import math
import os
import re
import shutil
import subprocess
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120


def program(name, how):
    found = shutil.which(name)
    assert found, f"{name} is missing: {how}"
    return found


def binary():
    path = os.environ.get("SHOTCALLER", ROOT / "target/debug/shotcaller")
    return Path(program(path, "run `cargo build`, or set SHOTCALLER")).resolve()


def shotcaller(*args, stdin=None, fails=False):
    done = subprocess.run([binary(), *map(str, args)], input=stdin, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == int(fails), done.stderr
    return done


def jsonl(text):
    return [json.loads(line) for line in text.splitlines()]


def save(path, events):
    path.write_text("".join(json.dumps(event) + "\n" for event in events))
    return path


def commands(*args):
    return jsonl(shotcaller("direct", *args, "--format", "jsonl").stdout)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def get(address, path, token=""):
    """The body of a daemon's answer, if that is a success."""
    request = urllib.request.Request(
        f"http://{address}{path}", headers={"Authorization": f"Bearer {token}"} if token else {}
    )
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return answer.read().decode()
    except OSError:
        return None


class Process:
    """A program whose output goes to a file, where a test can wait for it."""

    def __init__(self, log, args, **options):
        self.log = log
        with log.open("w") as out:
            self.child = subprocess.Popen(list(map(str, args)), stdout=out, stderr=out, **options)

    def output(self):
        return self.log.read_text()

    def expect(self, pattern):
        def found():
            ended = self.child.poll() is not None
            match = re.search(pattern, self.output(), re.MULTILINE)
            assert match or not ended, self.output()
            return match

        return until(found)

    def finish(self):
        assert self.child.wait(PATIENCE) == 0, self.output()
        return self.output()

    def kill(self):
        self.child.kill()
        self.child.wait()


def xyz(point):
    return [point.get(axis, 0) for axis in "xyz"]


def point(x, y, z):
    return {"x": x, "y": y, "z": z}


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def basis(x, y, z, w):
    """Where a quaternion takes the three axes."""
    return [
        [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
        [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
        [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
    ]


def project(target, position, right, up, ahead, vertical_fov):
    """Where a point falls in a 16:9 picture, from -1 to 1 rightwards and upwards."""
    sight = [a - b for a, b in zip(target, position, strict=True)]
    half = dot(sight, ahead) * math.tan(math.radians(vertical_fov) / 2)
    assert half > 0, "it is behind the camera"
    return [dot(sight, right) / half * 9 / 16, dot(sight, up) / half]


def on_screen(camera, target):
    """As `project`, through one of the director's cameras."""
    right, up, back = basis(*xyz(camera["rotation"]), camera["rotation"].get("w", 0))
    return project(target, xyz(camera["position"]), right, up, [-c for c in back], camera["verticalFovDegrees"])
