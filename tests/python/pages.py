"""The project's Markdown, as fenced blocks, inline code, links and anchors."""

import re
from typing import NamedTuple

from support import ROOT

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = sorted(
    str(path.relative_to(ROOT)) for glob in ["*.md", "docs/**/*.md", "clients/*/*.md"] for path in ROOT.glob(glob)
)


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def blocks(language=None, pages=PAGES):
    for page in pages:
        text = (ROOT / page).read_text()
        for found in FENCE.finditer(text):
            if language in (None, found[1]):
                yield Block(page, text.count("\n", 0, found.start()) + 1, found[1], found[2])


def prose(page):
    return FENCE.sub("", (ROOT / page).read_text())


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", prose(page))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
