"""clients/godot, headless in real Godot 4."""

import contextlib
import json
import os
import re
import shutil
import socket
import socketserver
import threading
from pathlib import Path

import pytest
from support import ROOT, on_screen, program, until

pytestmark = pytest.mark.engines


@pytest.fixture
def play(tmp_path, start):
    project = shutil.copytree(ROOT / "clients/godot", tmp_path / "project")
    shutil.copy(Path(__file__).with_name("godot_probe.gd"), project)
    godot = [program("godot", "install Godot 4.4 or later"), "--headless", "--max-fps", 60, "--path", project]

    def play(address, token=""):
        env = {**os.environ, "HOME": str(tmp_path), "URL": f"ws://{address}", "TOKEN": token}
        game = start(*godot, "--script", "godot_probe.gd", env=env)
        game.tell = lambda word: (project / word).touch()
        return game

    return play


@pytest.fixture
def wire():
    """A relay to the daemon, whose connections a test can cut."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(server.target) as onward:
                threading.Thread(target=pump, args=(onward, self.request), daemon=True).start()
                pump(self.request, onward)

    def pump(source, sink):
        with contextlib.suppress(OSError):
            while server.target and (data := source.recv(65536)):
                server.heard += data
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay)
    server.daemon_threads, server.heard, server.handle_error = True, b"", lambda *_: None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def cuts(game):
    return [json.loads(cut) for cut in re.findall(r"^cut (.*)\n", game.output(), re.MULTILINE)]


def test_the_example_is_directed_and_the_camera_shows_it(serve, play):
    daemon = serve()
    game = play(daemon.address)
    until(lambda: {"Ada", "Ben"} <= {cut["shot"].get("subject") for cut in cuts(game)} and "asks" in game.output())
    for cut in cuts(game):
        if "spot" in cut:
            assert cut["spot"] == pytest.approx(on_screen(cut["shot"]["camera"], cut["eyes"]), abs=0.01)
    assert any(abs(cut["spot"][0]) < 0.8 and 0 < cut["spot"][1] < 0.8 for cut in cuts(game) if "spot" in cut)

    game.tell("leave")
    until(lambda: all("Ben" not in json.dumps(cut) for cut in cuts(game)[-2:]))
    game.tell("quit")
    assert not re.search("refused|ERROR", game.finish())
    assert "end" in daemon.sent("main")[-1]


def test_no_cut_is_lost_or_repeated_when_the_connection_drops(serve, play, wire):
    daemon = serve()
    target = wire.target = ("127.0.0.1", int(daemon.address.split(":")[1]))
    game = play("{}:{}".format(*wire.server_address), token="s3cret")
    game.expect("^cut ")
    assert re.search(rb"Sec-WebSocket-Protocol: shotcaller, ?bearer\.s3cret\r\n", wire.heard)
    wire.target = None
    for subject in ["Ada", "Ben", "Ada"]:
        take = {"scene": "main", "take": {"framing": "extreme_close", "subject": subject}}
        daemon.publish(take)
    game.expect("still trying")
    wire.target = target
    until(lambda: sum("operator" in cut["shot"]["reason"] for cut in cuts(game)) == 3)
    numbers = [cut["seq"] for cut in cuts(game)]
    assert numbers == list(range(int(numbers[0]), int(numbers[-1]) + 1))
    assert not re.search("^refused", game.output(), re.MULTILINE)


def test_the_camera_sees_a_scene_end_and_follows_it_when_it_reopens(serve, play):
    daemon = serve()
    game = play(daemon.address)
    game.expect("^cut ")
    daemon.publish({"scene": "main", "close": {}})
    game.expect("^ended")
    before = len(cuts(game))
    daemon.publish({"scene": "main", "open": {}})
    until(lambda: len(cuts(game)) > before)
    assert game.output().count("ended\n") == 1


def test_it_carries_on_with_a_restarted_daemon(serve, play):
    daemon = serve()
    game = play(daemon.address)
    until(lambda: len(cuts(game)) >= 3)
    daemon.kill()
    game.expect("still trying")
    before = len(cuts(game))
    serve(address=daemon.address)
    until(lambda: any(cut["seq"] <= 2 for cut in cuts(game)[before:]))
