"""clients/python, against a real broker and daemon."""

import os
import subprocess
import sys

import pytest
from scenes import walk
from support import ROOT, get, program, until

EXAMPLES = ROOT / "clients/python"


@pytest.fixture
def renderer(tmp_path, start):
    protoc = [sys.executable, "-m", "grpc_tools.protoc", "-I", ROOT / "proto", "--python_out=.", "--grpc_python_out=."]
    subprocess.run([*protoc, *(ROOT / "proto").rglob("*.proto")], cwd=tmp_path, check=True)
    env = {**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    return lambda scene, daemon: start(
        sys.executable, EXAMPLES / "renderer.py", scene, "--server", daemon.address, "--after-seq", 0, env=env
    )


def test_the_game_servers_scene_reaches_the_renderer(start, serve, renderer):
    broker = start(program("nats-server", "install nats-server"), "-a", "127.0.0.1", "-p", -1)
    url = "nats://" + broker.expect(r"client connections on (\S+)")[1]
    daemon = serve("--nats", url)
    until(lambda: get(daemon.address, "/readyz") is not None)
    watching = renderer("dock", daemon)
    assert start(sys.executable, EXAMPLES / "game_server.py", "dock", "--nats", url, "--speed", 4).finish() == ""

    lines = watching.finish().splitlines()
    sent = [command.get("at", 0) for command in daemon.sent("dock") if "move" not in command]
    assert [line.split()[0] for line in lines if " move " not in line] == [f"{at:.2f}" for at in sent]
    assert len(sent) >= 4 and any(" move " in line for line in lines) and lines[-1].endswith(" end")


def test_the_renderer_outlasts_a_restart(serve, renderer):
    daemon = serve()
    watching = renderer("walk", daemon)
    daemon.publish(*walk("walk")[:5])
    watching.expect("cut FRAMING_MEDIUM ada")
    daemon.kill()
    daemon = serve(address=daemon.address)
    daemon.publish(*walk("walk", seconds=4)[:-1])
    watching.expect("cut FRAMING_MEDIUM ben")
    daemon.publish({"scene": "walk", "close": {}})
    assert watching.finish().endswith(" end\n")
