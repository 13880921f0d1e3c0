"""The command line among pipes and other programs."""

import os
import subprocess

import pytest
from support import PATIENCE, ROOT, binary, get, shotcaller, until

DEMO = ROOT / "config/demo.jsonl"


@pytest.fixture
def closed():
    """Output to a pipe that nobody reads, as after `2>&1 | head`."""
    reader, writer = os.pipe()
    os.close(reader)
    yield {"stdout": writer, "stderr": writer}
    os.close(writer)


def status(closed, *args, **options):
    return subprocess.run([binary(), *map(str, args)], timeout=PATIENCE, **closed, **options).returncode


@pytest.mark.parametrize(
    "command",
    [
        *(f"direct a.txt --format {format}" for format in ["table", "jsonl", "csv", "otio", "edl", "glb"]),
        "--help",
        "events a.txt",
        "learn a.txt -o a.toml",
        "evaluate a.txt",
        "style show film",
        "style diff film brisk",
        "style blend film brisk",
        "completions zsh",
        "demo --listen 127.0.0.1:0 --speed inf",
    ],
)
def test_a_closed_pipe_is_no_failure(tmp_path, closed, command):
    (tmp_path / "a.txt").write_text("ADA: Who's there?\nBEN: Only me.")
    (tmp_path / "a.csv").write_text("start,framing,subject\n0,close,Ada")
    assert status(closed, *command.split(), cwd=tmp_path) == 0


def test_a_closed_pipe_hides_no_failure(tmp_path, closed):
    assert status(closed, "direct", tmp_path / "none.txt") == 1
    assert status(closed, "direct", DEMO, tmp_path / "none.txt") == 1


def test_the_daemon_and_its_clients_outlast_a_closed_pipe(closed, serve, listen):
    daemon = serve()
    daemon.kill()
    publish = [binary(), "publish", DEMO, "--server", daemon.address, "--speed", "inf"]
    with subprocess.Popen([binary(), "serve", "--listen", daemon.address], **closed) as serving:
        try:
            until(lambda: get(daemon.address, "/readyz") is not None or serving.poll() is not None)
            assert subprocess.run(publish, timeout=PATIENCE, **closed).returncode == 0
            assert status(closed, "watch", "demo", "--server", daemon.address) == 0
            assert status(closed, "bridge", "demo", "--server", daemon.address, "--vmc", listen()[1]) == 0
        finally:
            serving.terminate()
    assert serving.returncode == 0


def test_bash_completes_a_flag():
    script = shotcaller("completions", "bash").stdout
    ask = 'COMP_WORDS=(shotcaller direct --ign); COMP_CWORD=2; _shotcaller shotcaller --ign direct; echo "$COMPREPLY"'
    assert subprocess.check_output(["bash", "-c", f"{script}\n{ask}"], text=True) == "--ignore-takes\n"
