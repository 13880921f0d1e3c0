import json
import socket

import pytest
from support import PATIENCE, Process, binary, jsonl, shotcaller


@pytest.fixture
def start(tmp_path):
    """Starts programs that are killed when the test ends."""
    running = []

    def start(*args, **options):
        running.append(Process(tmp_path / f"{len(running)}.log", args, **options))
        return running[-1]

    yield start
    for process in running:
        process.kill()


@pytest.fixture
def serve(start):
    def serve(*args, address="127.0.0.1:0"):
        daemon = start(binary(), "serve", "--listen", address, *args)
        daemon.address = daemon.expect(r'"listening".*"address":"(.*?)"')[1]
        daemon.publish = lambda *events: shotcaller(
            "publish", "-", "--server", daemon.address, "--speed", "inf", stdin="\n".join(map(json.dumps, events))
        )
        daemon.sent = lambda scene: jsonl(
            shotcaller("watch", scene, "--server", daemon.address, "--after-seq", 0, "--format", "jsonl").stdout
        )
        return daemon

    return serve


@pytest.fixture
def listen():
    """Opens UDP sockets, and gives each with its address."""
    sockets = []

    def listen():
        sockets.append(socket.socket(type=socket.SOCK_DGRAM))
        sockets[-1].bind(("127.0.0.1", 0))
        sockets[-1].settimeout(PATIENCE)
        return sockets[-1], "{}:{}".format(*sockets[-1].getsockname())

    yield listen
    for opened in sockets:
        opened.close()
