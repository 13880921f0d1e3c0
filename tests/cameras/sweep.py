"""Directs generated scenes and audits each edit. Prints the faults, and exits 1 if there is any."""

import argparse
import importlib
import json
import subprocess
import sys
from pathlib import Path

from stages import KINDS, generate

LOOKAHEADS = ["0", "2", "scene"]
STORY_FAULTS = ("the speaker is in only", "most of the scene is an overall shot")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the shotcaller program")
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[3] / "shared")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=3, help="scenes of each kind")
    parser.add_argument("--kinds", nargs="*", default=list(KINDS), choices=list(KINDS))
    parser.add_argument("--styles", nargs="+", default=["textbook", "film", "brisk", "stately"])
    parser.add_argument("--given", type=int, default=0, help="also run the shared scenes, with this many seeds")
    parser.add_argument("--cameras-only", action="store_true", help="leave out faults in whom the edit shows")
    args = parser.parse_args()
    sys.path.append(str(args.shared / "tools"))
    audit = importlib.import_module("audit").audit

    def is_faulty(events, style, lookahead, seed):
        flags = ["--format", "jsonl", "--style", style, "--lookahead", lookahead, "--seed", str(seed)]
        text = "\n".join(map(json.dumps, events))
        made = subprocess.run(
            [args.binary, "direct", "-", *flags], input=text, capture_output=True, text=True, check=False
        )
        commands = [{"at": 0.0, **json.loads(line)} for line in made.stdout.splitlines()]
        faults = [(0, made.stderr)] if made.returncode else audit(events, commands)
        faults = [(at, fault) for at, fault in faults if not (args.cameras_only and fault.startswith(STORY_FAULTS))]
        if faults:
            first = "; ".join(f"at {at:.2f} {fault}" for at, fault in faults[:3])
            print(f"{events[0]['scene']} {style} {lookahead} {seed}: {len(faults)} faults: {first}", flush=True)
        return bool(faults)

    results = []
    for path in sorted((args.shared / "scenes").glob("*/*.jsonl")):
        events = [json.loads(line) for line in path.read_text().splitlines()]
        runs = [(style, ahead, seed) for style in args.styles for ahead in LOOKAHEADS for seed in range(args.given)]
        results += [is_faulty(events, *run) for run in runs]
    for name in args.kinds:
        for seed in range(args.first, args.first + args.count):
            style = args.styles[(seed + list(KINDS).index(name)) % len(args.styles)]
            results.append(is_faulty(generate(name, seed), style, LOOKAHEADS[seed % 3], seed))
    print(f"{sum(results)} of {len(results)} edits have a fault")
    return any(results)


if __name__ == "__main__":
    sys.exit(main())
