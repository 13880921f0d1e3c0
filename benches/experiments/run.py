#!/usr/bin/env python3
"""Repeat the paper's experiments, print the results as Markdown, and draw their plots.

usage: run.py FILMS PLOTS
FILMS holds train/ and val/, one film a file. The binary is $SHOTCALLER, or shotcaller on PATH.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean, median

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from studio import Event, Figures, Shot, by_scene, direct, evaluate, learn, load, reopened, save, tables

COLUMNS = {
    "subject": "Same subject",
    "cut_f1": "Cut F1",
    "length_ks": "Length KS",
    "listener": "On a listener",
    "mix_tv": "Framing mix",
}
FOLDS = 4
Edits = dict[str, list[Shot]]


def table(rows: dict[str, Figures]) -> None:
    print("| |", " | ".join(COLUMNS.values()), "|\n|---" + "|---" * len(COLUMNS) + "|")
    for name, figures in rows.items():
        print(f"| {name} |", " | ".join(f"{figures[key]:.3f}" for key in COLUMNS), "|")


def averaged(runs: list[Figures]) -> Figures:
    return {key: mean(figures[key] for figures in runs) for key in COLUMNS}


def overlaps(first: Edits, second: Edits) -> Iterator[tuple[float, Shot, Shot]]:
    """Each stretch of time with one shot in either edit."""
    for scene, shots in first.items():
        for a in shots:
            yield from ((span, a, b) for b in second[scene] if (span := min(a.end, b.end) - max(a.start, b.start)) > 0)


def lengths(edits: Edits) -> list[float]:
    return [shot.end - shot.start for shots in edits.values() for shot in shots]


def cross_validation(train: list[Path]) -> None:
    folds = [train[fold::FOLDS] for fold in range(FOLDS)]
    styles = [learn([film for film in train if film not in fold]) for fold in folds]
    rows = {}
    for lookahead in (0, 2):
        runs = [evaluate(f, "--style", s, "--lookahead", lookahead) for f, s in zip(folds, styles, strict=True)]
        rows["Following the speaker"] = averaged([run["follow_speaker"] for run in runs])
        rows[f"Lookahead {lookahead}"] = averaged([run["style"] for run in runs])
    table(rows)


def against_lookahead(val: list[Path], subject: Axes, cuts: Axes) -> None:
    runs = {step: evaluate(val, "--lookahead", step) for step in ("0", "0.5", "1", "1.5", "2", "4", "8", "scene")}
    for plot, key in ((subject, "subject"), (cuts, "cut_f1")):
        plot.plot(list(runs), [run["style"][key] for run in runs.values()], marker="o", label="film")
        plot.axhline(runs["0"]["follow_speaker"][key], color="grey", linestyle="--", label="following the speaker")
        plot.set(xlabel="lookahead, s", title=COLUMNS[key])
        plot.legend()
    table({f"Lookahead {step}": run["style"] for step, run in runs.items()})


def relearning(train: list[Path], plot: Axes) -> None:
    first, events = learn(train), load(train)
    edits, replayed = direct(events, "--style", first), []
    for scene, own in by_scene(events).items():
        takes = [
            {
                "scene": scene,
                "at": s.start,
                "take": {"framing": s.framing, "subject": s.subject or "", "other": s.other or ""},
            }
            for s in edits[scene]
        ]
        replayed += sorted([event for event in own if "take" not in event] + takes, key=lambda event: event["at"])
    second = learn([save(replayed)])

    def chances(style: Path) -> dict[tuple[str, str, str], float]:
        rows = [(name, row, cells) for name in ("cuts", "speakers") for row, cells in tables(style)[name].items()]
        return {
            (name, row, key): cell / sum(cells.values()) for name, row, cells in rows for key, cell in cells.items()
        }

    before, after = chances(first), chances(second)
    moved = [abs(before.get(key, 0) - after.get(key, 0)) for key in before | after]
    plot.hist(moved, bins=30, log=True)
    plot.set(xlabel="change in a probability", title="8.1 Relearned from its own edit")
    print(
        f"{len(moved)} probabilities move by a median of {median(moved):.3f} and at most {max(moved):.2f};",
        f"{mean(step < 0.05 for step in moved):.0%} by under 0.05.",
    )


def own_style(train: list[Path], plot: Axes) -> None:
    """Each of the longest films is halved: styles are learned from first halves, and judged on second ones."""
    films = sorted((list(by_scene(load([film])).values()) for film in train), key=lambda film: -sum(map(len, film)))[
        :12
    ]
    halves = [[save([event for scene in film[half::2] for event in scene]) for half in (0, 1)] for film in films]
    styles = [learn([seen]) for seen, _ in halves]
    runs = [[evaluate([unseen], "--style", style)["style"] for style in styles] for _, unseen in halves]
    own = [row[index] for index, row in enumerate(runs)]
    others = [averaged(row[:index] + row[index + 1 :]) for index, row in enumerate(runs)]
    plot.scatter([run["mix_tv"] for run in others], [run["mix_tv"] for run in own])
    plot.axline((0, 0), slope=1, color="grey", linestyle="--")
    plot.set(xlabel="in other films' styles", ylabel="in its own", title="8.2 Framing mix distance, by film")
    table({"Its own style": averaged(own), "Another film's": averaged(others)})


def first_order(train: list[Path], val: list[Path], plot: Axes) -> None:
    run = evaluate(val, "--train", *train)
    plain = evaluate(val, "--style", learn(train, "--plain"))["style"]
    rows = {"First-order Markov": run["first_order_markov"], "HMM": run["hmm_per_line"], "Plain": plain}
    rows["film"] = run["style"]
    plot.bar(list(rows), [figures["cut_f1"] for figures in rows.values()])
    plot.set(title="8.3 Cut F1")
    table(rows)


def swapped_importance(events: list[Event], plot: Axes) -> None:
    duos = [event for own in by_scene(events).values() if len(own[0]["open"]["cast"]) == 2 for event in own]
    second = {scene: own[0]["open"]["cast"][1]["id"] for scene, own in by_scene(duos).items()}

    def favouring(place: int) -> list[Event]:
        return reopened(
            duos, lambda o: {"cast": [a | {"importance": int(i == place)} for i, a in enumerate(o["cast"])]}
        )

    def screen_time(edits: Edits) -> float:
        return sum(s.end - s.start for k, v in edits.items() for s in v if s.subject == second[k]) / sum(lengths(edits))

    for style in ("textbook", "film"):
        edits = [direct(favouring(place), "--style", style) for place in (0, 1)]
        differs = sum(span for span, a, b in overlaps(*edits) if (a.framing, a.subject) != (b.framing, b.subject))
        shares = [screen_time(edit) for edit in edits]
        plot.plot(["as support", "as lead"], shares, marker="o", label=style)
        print(
            f"- `{style}`: {differs / sum(lengths(edits[0])):.0%} of the time has another shot; the promoted actor's",
            f"screen time goes from {shares[0]:.0%} to {shares[1]:.0%}.",
        )
    plot.set(title="8.4 One actor's screen time")
    plot.legend()


def seven_seconds(events: list[Event], plot: Axes) -> None:
    free, limited = lengths(direct(events)), lengths(direct(events, "--max-shot", 7))
    plot.hist([free, limited], bins=range(21), label=["free", "7 s limit"])
    plot.set(xlabel="shot length, s", title="8.5 A 7 s limit")
    plot.legend()
    over = [sum(length > 7 + 1e-6 for length in edit) for edit in (free, limited)]
    print(f"Shots over 7 s: {over[0]} of {len(free)} without the limit, {over[1]} of {len(limited)} with it.")


def forced_symbol(events: list[Event], plot: Axes) -> None:
    events = reopened(events, lambda _: {"props": [{"id": "key", "position": {"y": 1, "z": 1}}]})
    quota = {"quotas": [{"framing": "symbolic", "subject": "key", "atLeast": 1}]}
    free, forced = direct(events), direct(reopened(events, lambda _: quota))
    met = [sum(any(shot.subject == "key" for shot in shots) for shots in edits.values()) for edits in (free, forced)]
    changed = [len(set(shots) - set(free[scene])) - 1 for scene, shots in forced.items()]
    plot.hist(changed, bins=range(12), align="left")
    plot.set(xlabel="other shots changed in a scene", title="8.6 A forced symbolic shot")
    print(
        f"Scenes with a symbolic shot: {met[0]} of {len(free)} without the quota, {met[1]} with it.",
        f"It changes a median of {median(changed):.0f} other shots.",
    )


def main(films: str, plots: str) -> None:
    train, val = (sorted(Path(films, part).glob("*.jsonl")) for part in ("train", "val"))
    quality, pair = plt.subplots(1, 2, figsize=(9, 3), layout="constrained")
    paper, grid = plt.subplots(2, 3, figsize=(13, 7), layout="constrained")
    experiments: dict[str, Callable[[], None]] = {
        "Cross-validation": lambda: cross_validation(train),
        "Lookahead": lambda: against_lookahead(val, *pair),
        "8.1": lambda: relearning(train, grid[0, 0]),
        "8.2": lambda: own_style(train, grid[0, 1]),
        "8.3": lambda: first_order(train, val, grid[0, 2]),
        "8.4": lambda: swapped_importance(load(val), grid[1, 0]),
        "8.5": lambda: seven_seconds(load(val), grid[1, 1]),
        "8.6": lambda: forced_symbol(load(val), grid[1, 2]),
    }
    for title, experiment in experiments.items():
        print(f"\n## {title}\n")
        experiment()
    quality.savefig(Path(plots, "lookahead.png"), dpi=90)
    paper.savefig(Path(plots, "experiments.png"), dpi=80)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
