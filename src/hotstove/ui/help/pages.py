"""The manual's pages, and searching them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hotstove.bundled import manual_folder

# In the order of reading. Any other page comes between these two groups.
_FOR_PLAYERS = (
    *("playing", "own-cards", "corrections", "printing", "seasons", "teams", "importing"),
    *("fast-action", "red-blue", "charts", "cards", "odds", "manager", "scoring", "retrosheet"),
)
_FOR_REFERENCE = ("install", "files", "schemas", "commands", "python", "figures", "architecture")
_AROUND = 45  # Letters on each side of a match.


class ManualSection(NamedTuple):
    """A heading, and the text under it."""

    heading: str
    text: str  # As it reads, without its marks.


class ManualPage(NamedTuple):
    """One file of the manual."""

    path: Path
    sections: tuple[ManualSection, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading


class SearchHit(NamedTuple):
    """A section that a search found, with the words around the match."""

    page: ManualPage
    heading: str
    excerpt: str


def manual_pages() -> list[ManualPage]:
    order = (*_FOR_PLAYERS, "", *_FOR_REFERENCE)
    paths = sorted(manual_folder().glob("*.md"))
    paths.sort(key=lambda path: order.index(path.stem if path.stem in order else ""))
    return [ManualPage(path, tuple(_sections(path))) for path in paths]


def anchor(heading: str) -> str:
    """What a link calls a heading, as on GitHub."""
    return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")


def _sections(path: Path) -> Iterator[ManualSection]:
    heading, in_code = path.stem, False
    lines: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        in_code ^= line.startswith("```")
        if line.startswith("#") and not in_code:
            if number:
                yield ManualSection(heading, _plain(" ".join(lines)))
            heading, lines = _plain(line.lstrip("#")), []
        elif not line.startswith("```"):
            lines.append(line)
    yield ManualSection(heading, _plain(" ".join(lines)))


def _plain(markdown: str) -> str:
    text = re.sub(r"!?\[([^]]*)]\([^)]*\)", r"\1", markdown)
    return " ".join(re.sub(r"\*\*|`|:?-{3,}:?", "", text).replace("|", " ").split())


def search(pages: Sequence[ManualPage], words: Sequence[str]) -> list[SearchHit]:
    """The sections in which each word begins a word. Those that have them in a heading lead."""
    patterns = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in words]
    phrase = re.compile(re.escape(" ".join(words)), re.IGNORECASE)
    found = []
    for page in pages:
        for heading, text in page.sections:
            if all(x.search(heading) or x.search(text) for x in patterns):
                first = next(filter(None, (x.search(text) for x in (phrase, *patterns))), None)
                rank = sum(not x.search(heading) for x in patterns), not phrase.search(text)
                found.append((rank, SearchHit(page, heading, _excerpt(text, first))))
    return [match for _, match in sorted(found, key=lambda pair: pair[0])]


def _excerpt(text: str, match: re.Match[str] | None) -> str:
    start = text.rfind(" ", 0, max(0, match.start() - _AROUND // 2)) + 1 if match else 0
    end = text.find(" ", (match.end() if match else _AROUND) + _AROUND)
    excerpt = text[start:] if end < 0 else f"{text[start:end]}…"
    return f"…{excerpt}" if start else excerpt
