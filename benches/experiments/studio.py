"""Runs the shotcaller binary on recordings, and reads what it prints."""

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from itertools import count, pairwise
from pathlib import Path
from typing import Any

import tomllib

Event = dict[str, Any]
Figures = dict[str, float]
BINARY = os.environ.get("SHOTCALLER", "shotcaller")
SCRATCH = tempfile.TemporaryDirectory()
NAMES = count()


@dataclass(frozen=True)
class Shot:
    start: float
    end: float
    framing: str
    subject: str | None
    other: str | None


def run(*arguments: object) -> str:
    return subprocess.run([BINARY, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def scratch(text: str, suffix: str) -> Path:
    path = Path(SCRATCH.name, f"{next(NAMES)}{suffix}")
    path.write_text(text)
    return path


def save(events: list[Event]) -> Path:
    return scratch("\n".join(map(json.dumps, events)), ".jsonl")


def load(films: list[Path]) -> list[Event]:
    return [json.loads(line) for film in films for line in film.read_text().splitlines()]


def by_scene(messages: list[Event]) -> dict[str, list[Event]]:
    scenes = defaultdict(list)
    for message in messages:
        scenes[message["scene"]].append(message)
    return scenes


def learn(films: list[Path], *options: object) -> Path:
    style = scratch("", ".toml")
    run("learn", *films, "-o", style, *options)
    return style


def tables(style: Path) -> dict[str, Any]:
    return tomllib.loads(style.read_text())


def evaluate(films: list[Path], *options: object) -> dict[str, Figures]:
    figures: dict[str, Figures] = json.loads(run("evaluate", *films, "--format", "jsonl", *options))
    return figures


def direct(events: list[Event], *options: object) -> dict[str, list[Shot]]:
    """Each scene's shots, with the real takes left out."""
    printed = run("direct", save(events), "--ignore-takes", "--format", "jsonl", *options)
    commands = [command for command in map(json.loads, printed.splitlines()) if "move" not in command]

    def shot(cut: Event, end: Event) -> Shot:
        return Shot(cut["at"], end["at"], cut["shot"]["framing"], cut["shot"].get("subject"), cut["shot"].get("other"))

    return {scene: [shot(*pair) for pair in pairwise(cuts)] for scene, cuts in by_scene(commands).items()}


def reopened(events: list[Event], change: Any) -> list[Event]:
    """The events, with `change(open)` merged into each scene's `open`."""
    return [{**event, "open": event["open"] | change(event["open"])} if "open" in event else event for event in events]
