"""Types a guide's commands into bash, with addresses of its own in place of the usual ones.

What would take a terminal for itself runs in the background, and the next command waits until it is ready.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from support import PATIENCE, binary, get, program, shotcaller, until

DAEMON, BROKER, ANY = "127.0.0.1:7420", "127.0.0.1:4222", "127.0.0.1:0"
FOLLOWER = re.compile(r"\b(?:watch|bridge|renderer\.py) ([\w-]+)|\"scene\":\"([\w-]+)\".*/Watch")
PLAYER = re.compile(r"\bshotcaller publish\b|\bgame_server\.py\b")
CAPTURED = {"capture_output": True, "text": True, "timeout": PATIENCE}


def split(block):
    """A block's commands, without comments."""
    lines = (re.sub(r"(^|\s+)# .*", "", line) for line in block.replace("\\\n", " ").splitlines())
    return [line.strip() for line in lines if line.strip()]


class Terminal:
    def __init__(self, folder, start, listen):
        self.folder, self.start, self.listen = folder, start, listen
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("SHOTCALLER")}
        path = [binary().parent, Path(sys.executable).parent, os.environ["PATH"]]
        self.env |= {"PATH": os.pathsep.join(map(str, path)), "SHOTCALLER_LISTEN": ANY, "no_proxy": "*"}
        self.daemon, self.broker, self.servers, self.followers, self.receivers = None, None, [], [], []

    def run(self, commands):
        """Then whatever follows a scene must have seen it to its end."""
        for command in commands:
            self.type(command.removesuffix("&").strip())
        if not any(map(PLAYER.search, commands)):
            for scene in {scene for scene, _ in self.followers}:
                self.play(scene)
        for _, follower in self.followers:
            assert follower.finish(), "it printed nothing"
        assert all(receiver.recv(99) for receiver in self.receivers)
        assert all(server.child.poll() is None for server in self.servers), [s.output() for s in self.servers]

    def type(self, command):
        if command.startswith("nats-server"):
            return self.start_broker(command)
        if BROKER in command:
            self.broker or self.start_broker("nats-server -js")
            command = command.replace(BROKER, self.broker)
        if command.startswith("shotcaller serve"):
            return self.start_daemon(command)
        if FOLLOWER.search(command) or PLAYER.search(command) or DAEMON in command:
            self.daemon or self.start_daemon("shotcaller serve" + f" --nats {self.broker}" * bool(self.broker))
            command = self.aim(command)
        if following := FOLLOWER.search(command):
            return self.start_follower(command, following[1] or following[2])
        if re.search(r"\bshotcaller (demo|publish)\b", command):
            command = re.sub(r" --speed [\d.]+", "", command) + " --speed inf" * ("--speed inf" not in command)
        script = f"{command}\nenv -0 > .environment"
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], **self.options(), **CAPTURED)
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        self.env = dict(entry.split("=", 1) for entry in (self.folder / ".environment").read_text().split("\0")[:-1])

    def aim(self, command):
        command = command.replace(DAEMON, self.daemon)
        command = re.sub(r"(--freed|--vmc) \S+", lambda flag: f"{flag[1]} {self.receiver()}", command)
        command = re.sub(r"renderer\.py \S+", rf"\g<0> --server {self.daemon}", command)
        return re.sub(r"game_server\.py \S+", rf"\g<0> --nats nats://{self.broker} --speed 10", command)

    def receiver(self):
        receiver, address = self.listen()
        self.receivers.append(receiver)
        return address

    def options(self):
        return {"cwd": self.folder, "env": self.env, "stdin": subprocess.DEVNULL}

    def background(self, command):
        return self.start("bash", "-c", command, **self.options())

    def start_broker(self, command):
        program("nats-server", "install nats-server")
        self.servers.append(self.background(f"{command} -a 127.0.0.1 -p -1 -sd store"))
        self.broker = self.servers[-1].expect(r"client connections on (\S+)")[1]

    def start_daemon(self, command):
        self.servers.append(self.background(re.sub(r"--listen \S+", f"--listen {ANY}", command)))
        self.daemon = self.env["SHOTCALLER_SERVER"] = self.servers[-1].expect(r'"listening".*"address":"(.*?)"')[1]
        until(lambda: get(self.daemon, "/readyz") is not None)

    def start_follower(self, command, scene):
        def watchers():
            count = re.search(r"^shotcaller_watchers (\d+)", get(self.daemon, "/metrics", self.token()), re.MULTILINE)
            return int(count[1]) if count else 0

        before, follower = watchers(), self.background(command)
        self.followers.append((scene, follower))
        until(lambda: watchers() > before or follower.child.poll() is not None)

    def token(self):
        return self.env.get("SHOTCALLER_ADMIN_TOKEN", "")

    def play(self, scene):
        (self.folder / f"{scene}.jsonl").write_text('{"line":{"speaker":"ada","text":"Hi."}}\n{"at":2,"close":{}}')
        path = self.folder / f"{scene}.jsonl"
        shotcaller("publish", path, "--server", self.daemon, "--speed", "inf", f"--token={self.token()}")
