#!/usr/bin/env python3
"""Rebuild the learned built-in styles from a folder of recordings, one film a file.

usage: rebuild.py CORPUS [SHOTCALLER]
"""

import json
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

CREDIT = (
    "Learned from AVA-AVD (Xu et al., ACM MM 2022; MIT), which builds on AVA-ActiveSpeaker "
    "(Roth et al., ICASSP 2020; CC BY 4.0)."
)
CLOSE = {"FRAMING_CLOSE", "FRAMING_EXTREME_CLOSE", "FRAMING_CLOSE_OVER_SHOULDER"}


def character(film: Path) -> tuple[float, float]:
    """The median shot in seconds, and the share of shots that are close."""
    events = [json.loads(line) for line in film.read_text().splitlines() if line.strip()]
    edges = [event for event in events if "take" in event or "close" in event]
    shots = [(end["at"] - start["at"], start["take"]["framing"]) for start, end in pairwise(edges) if "take" in start]
    return statistics.median(seconds for seconds, _ in shots), statistics.mean(kind in CLOSE for _, kind in shots)


def main(corpus: str, shotcaller: str = "shotcaller") -> None:
    films = {film: character(film) for film in sorted(Path(corpus).glob("*.jsonl"))}
    by_pace = sorted(films, key=lambda film: films[film][0])
    by_width = sorted(films, key=lambda film: -films[film][1])
    ranked = sorted(films, key=lambda film: by_pace.index(film) + by_width.index(film))
    third = len(ranked) // 3
    for name, about, group in [
        ("film", "Conversations as feature films cut them.", list(films)),
        ("brisk", "Fast and close.", ranked[:third]),
        ("stately", "Slow and wide.", ranked[-third:]),
    ]:
        output = Path(__file__).with_name(f"{name}.toml")
        subprocess.run([shotcaller, "learn", *sorted(group), "-o", output, "--about", f"{about} {CREDIT}"], check=True)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
