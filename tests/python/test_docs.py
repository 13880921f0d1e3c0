"""The examples in the docs and in `--help`, against the real binary and a real broker."""

import re
import shlex
import shutil

import pages
import pytest
import tomllib
from support import ROOT, jsonl, shotcaller
from terminal import Terminal, split

# Commands that are not run, and why. The files and Cargo targets that they name must still exist.
NOT_RUN = {
    r"(\w+=\S+ )*(cargo|tests/run|npm|pip|cd web)\b": "it builds, installs or tests, as tests/run does itself",
    r"docker|kubectl|systemctl|install |.*/etc/": "it needs root or a cluster; deploy/check checks the files",
    r"blender|godot": "`tests/run engines` runs these programs",
    r".*\b(CORPUS|FILMS)\b|(\w+=\S+ )*(python3? )?benches/": "it takes minutes, or needs the films",
}
# Blocks that are neither commands nor input, by how they start.
NOT_READ = {" NATS ": "a diagram", "shotcaller = {": "a line for another crate's Cargo.toml"}
COMMANDS = re.findall(r"^  (?!help)(\w+)  ", shotcaller("--help").stdout, re.MULTILINE)
HELP = ["", *COMMANDS, "style show", "style diff", "style blend"]


def the_block(language):
    return next(pages.blocks(language, ["docs/scripts.md"])).text


@pytest.fixture
def folder(tmp_path):
    """The files that the guides take a reader to have."""
    here = tmp_path / "checkout"
    for name in ["clients/python", "config", "deploy", "proto"]:
        shutil.copytree(ROOT / name, here / name, ignore=shutil.ignore_patterns(".env"))
    for name in ["dock.fountain", "scene.fountain", "dock.txt", "scenes/dock.fountain"]:
        (here / name).parent.mkdir(exist_ok=True)
        (here / name).write_text(the_block("fountain"))
    (here / "dock.jsonl").write_text(shotcaller("events", here / "dock.fountain").stdout)
    for name in ["recordings", "more", "held-out"]:
        shutil.copytree(here / "scenes", here / name)
        (here / name / "dock.csv").write_text(the_block("csv"))
    shutil.copy(here / "dock.jsonl", here / "recordings/dock.1799061749000123.v1.jsonl")
    return here


def check_names(command):
    for kind, name in re.findall(r"--(test|bench|example) (\w+)", command):
        folder = {"test": "tests", "bench": "benches", "example": "clients/rust"}[kind]
        assert any((ROOT / folder / path).exists() for path in [f"{name}.rs", f"{name}/main.rs"]), command
    for path in re.findall(r"(?<![\w/])(?:benches|clients|config|deploy|docs|tests)/[\w./-]*", command):
        assert path == "deploy/.env" or (ROOT / path).exists(), command


@pytest.mark.parametrize("block", list(pages.blocks("sh")), ids=str)
def test_commands_in_the_docs_run(block, folder, start, listen):
    commands = [command.replace("cargo run --release --", "shotcaller") for command in split(block.text)]
    for command in commands:
        check_names(command)
    here = (folder / block.page).parent if block.page.startswith("clients/") else folder
    Terminal(here, start, listen).run([c for c in commands if not any(re.match(kind, c) for kind in NOT_RUN)])


@pytest.mark.parametrize("command", HELP)
def test_every_commands_help_has_examples_that_run(command, folder, start, listen):
    _, examples = shotcaller(*command.split(), "--help").stdout.split("\nExamples:\n")
    assert all(f"shotcaller {command}" in example for example in split(examples))
    for example in split(examples):
        Terminal(folder, start, listen).run([example])


@pytest.mark.parametrize("page", pages.PAGES)
def test_commands_and_flags_in_prose_exist(page):
    helps = "".join(shotcaller(*command.split(), "--help").stdout for command in HELP)
    for span in pages.spans(page):
        words = span.removeprefix("shotcaller ").split()
        if words[0] in COMMANDS and any(word.startswith("--") for word in words):
            offered = shotcaller(*words[: 2 if words[0] == "style" else 1], "--help").stdout
        elif span.startswith("--"):
            offered = helps
        else:
            continue
        assert {word for word in shlex.split(span) if word.startswith("--")} <= set(re.findall(r"--[\w-]+", offered))


@pytest.mark.parametrize("block", [block for block in pages.blocks() if block.language != "sh"], ids=str)
def test_files_in_the_docs_are_read(block, folder):
    script, given = folder / "dock.fountain", folder / f"dock.{block.language}"
    given.write_text(block.text)
    if block.text.startswith(tuple(NOT_READ)):
        assert block.language in ("text", "toml")
    elif block.language in ("json", "fountain"):
        assert jsonl(shotcaller("direct", given, "--format", "jsonl").stdout)[-1]["end"] is not None
    elif block.language == "csv":
        assert shotcaller("direct", script).stdout.count("the operator's take") == len(block.text.splitlines()) - 1
    elif block.language == "toml":
        check_toml(block.text, script, given)
    else:
        assert block.text.startswith("note: "), "check this kind of block here, or give it a reason in NOT_READ"
        (folder / "dock.txt").write_text("Hello?\nAnyone?\nADA: Hi.")
        assert shotcaller("events", folder / "dock.txt").stderr.replace(f"{folder}/", "") == block.text


def check_toml(text, script, given):
    """It is part of a config, part of a style, or some actions."""
    parts, config = tomllib.loads(text), (ROOT / "config/shotcaller.toml").read_text()
    for level in parts.get("levels", {}).values():
        (given.parent / level).parent.mkdir(exist_ok=True)
        shotcaller("direct", script, "--format", "glb", "-o", given.parent / level)
    if all("show" in part for part in parts.values()):
        given.write_text(f"[actions]\n{text}")
    elif not any(re.search(rf"^(# )?\[?{key}\b", config, re.MULTILINE) for key in parts):
        style = shotcaller("style", "show", "textbook", "--toml").stdout
        given.write_text(re.sub(rf"^\[({'|'.join(parts)})\]\n([^\[\n].*\n|\n)*", "", style, flags=re.MULTILINE) + text)
        return shotcaller("direct", script, "--style", given)
    shotcaller("direct", script, "--config", given)


@pytest.mark.parametrize("page", pages.PAGES)
def test_links_resolve(page):
    for link in (link for link in pages.links(page) if "://" not in link):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists() and (not anchor or anchor in pages.anchors(target)), link


def test_the_readme_leads_to_every_page():
    assert {page for page in pages.PAGES if page.startswith("docs/")} <= set(pages.links("README.md"))
