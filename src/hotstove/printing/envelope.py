"""A game in an envelope: the cards and the deck to cut out, and all for one game in one job."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby, product
from math import ceil
from typing import TypeVar

from hotstove.baseball.record import Setup
from hotstove.printing.booklet import booklet_job
from hotstove.printing.colors import DARK, LIGHT, NAVY, RED, TINT
from hotstove.printing.job import Paper, PrintedPage, PrintJob
from hotstove.printing.marks import Box, Mark, Polyline, placed, rounded, text
from hotstove.printing.player_card import WIDTH, die_number, lay_out_card
from hotstove.printing.scorecard.jobs import ready_job, title_of
from hotstove.printing.typeface import CENTER, RIGHT
from hotstove.tabletop.cards.player_cards import CardFace, CardKind, Role
from hotstove.tabletop.charts.reading import DiceReading
from hotstove.tabletop.deck import Deck, DeckCard
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Kit

CARD = Box(0, 0, 2.5 * 72, 3.5 * 72)
SIDE = 3  # Cards across a sheet, and down it.
_TICK = 3  # Of a cut mark, where it lies on a card.
_OVERSHOOT = 12
_BORDER = 7  # Left blank, for a crooked cut.
_HEADLINES = 2  # Of the fields that stand alone, the first so many are printed large.
_IN_A_ROW = 4
T = TypeVar("T")
Roster = tuple[str, Sequence[CardFace]]  # A team's name, and its cards.


def sheets(
    cards: Sequence[T], draw: Callable[[T, Box], list[Mark]], paper: Paper, side: int = SIDE
) -> Iterator[PrintedPage]:
    """Pages of cards. With more than three to a `side`, the cards are smaller."""
    block = paper.sheet().centred(SIDE * CARD.width, SIDE * CARD.height)
    places = [box for row in block.rows(side) for box in row.columns(side)]

    def sheet(first: int) -> Iterator[Mark]:
        yield from _cut_marks(block, side)
        for box, card in zip(places, cards[first:], strict=False):
            yield from draw(card, box)

    for first in range(0, len(cards), side * side):
        yield PrintedPage.of(partial(sheet, first))


def _cut_marks(block: Box, side: int) -> Iterator[Mark]:
    """Faint lines for scissors, and a cross at each corner for a ruler."""
    xs = [block.x + n * block.width / side for n in range(side + 1)]
    ys = [block.y + n * block.height / side for n in range(side + 1)]
    yield from (block.rule_down(x, 0.25, LIGHT) for x in xs)
    yield from (block.rule_across(y, 0.25, LIGHT) for y in ys)
    for x, y in product(xs, ys):
        left, right = (_OVERSHOOT if x == end else _TICK for end in (xs[0], xs[-1]))
        up, under = (_OVERSHOOT if y == end else _TICK for end in (ys[0], ys[-1]))
        yield Polyline(((x - left, y), (x + right, y)), 0.4)
        yield Polyline(((x, y - up), (x, y + under)), 0.4)


def cards_job(rules: Ruleset, teams: Sequence[Roster], paper: Paper) -> PrintJob:
    """Players' cards, nine to a page. Each team starts a page."""
    pages: list[PrintedPage] = []
    for team, faces in teams:
        pages += sheets(_in_piles(faces), partial(card_marks, rules, team), paper)
    names = " and ".join(team for team, _ in teams)
    return PrintJob(f"{names}, {rules.title} cards", paper, pages)


def game_rosters(rules: Ruleset, setup: Setup, kit: Kit) -> list[Roster]:
    """The cards of the men who can appear in one game."""
    rosters: list[Roster] = []
    for side, team in enumerate(setup.teams):
        starter, cards, real = setup.lineups[side].pitcher, kit.cards[side], kit.profiles[side]
        pitchers = [
            man
            for man in team.players
            if man == starter or real[man].pitching or real[man].role is not Role.FIELDER
        ]
        faces = [
            rules.face(kind, team.players[man], cards[man], real[man], kit.charts)
            for kind, men in ((CardKind.BATTING, list(team.players)), (CardKind.PITCHING, pitchers))
            for man in men
        ]
        rosters.append((team.name, faces))
    return rosters


def _in_piles(faces: Sequence[CardFace]) -> list[CardFace]:
    """The cards in order. Pitchers' batting cards are last: a league with a DH needs none."""
    gloves = {x.player.id: x.fielding for x in faces if x.kind is CardKind.PITCHING}

    def pile(face: CardFace) -> int:
        if face.kind is CardKind.PITCHING:
            return 1
        return 2 if face.fielding == gloves.get(face.player.id) else 0

    return sorted(faces, key=pile)


def card_marks(rules: Ruleset, team: str, face: CardFace, box: Box) -> list[Mark]:
    inner = box.inset(_BORDER, _BORDER)
    scale, color = inner.width / WIDTH, RED if face.kind is CardKind.PITCHING else NAVY
    card = lay_out_card(rules, face, inner.height / scale, color, team=team)
    return placed(card.marks, (inner.x, inner.y), scale)


def deck_job(rules: Ruleset, deck: Deck, paper: Paper, small: bool = False) -> PrintJob:
    """The deck, nine cards to a page, or sixteen `small` ones."""
    draw = partial(_deck_card, rules, deck)
    pages = sheets(range(len(deck.cards)), draw, paper, SIDE + 1 if small else SIDE)
    return PrintJob(f"{deck.name}, for {rules.title}", paper, pages)


def _deck_card(rules: Ruleset, deck: Deck, number: int, box: Box) -> list[Mark]:
    body, foot = CARD.inset(12, 10).cut_top(CARD.height - 32)
    marks = (_dice if rules.whole_cards else _fields)(rules, deck.cards[number], body)
    name, count = foot.split(2, 1)
    marks.append(text(name, rules.title, 8, color=DARK))
    marks.append(text(count, f"{number + 1} of {len(deck.cards)}", 8, align=RIGHT, color=DARK))
    return placed(marks, (box.x, box.y), box.width / CARD.width)


def _dice(rules: Ruleset, card: DeckCard, box: Box) -> list[Mark]:
    """A row for each colour, with each way to read it already worked out."""
    marks: list[Mark] = []
    inks = [list(run) for _, run in groupby(rules.deck_fields.values(), lambda x: x.ink)]
    joined = [x for x in rules.readings.values() if isinstance(x, DiceReading)]
    for row, readings in zip(box.rows(len(inks)), inks, strict=True):
        numbers, sums = row.inset(0, 4).cut_top(66, 4)
        numbers = numbers.centred(74 * len(readings), numbers.height)
        for cell, reading in zip(numbers.columns(len(readings)), readings, strict=True):
            marks += die_number(cell.centred(64, 64), reading.read(card), reading.ink)
        fields = tuple(reading.field for reading in readings)
        ways = [way for way in joined if way.fields == fields]
        lines = [f"{way.label}: {way.read(card)}" for way in ways] or [readings[0].label]
        for line, words in zip(sums.rows(2), lines, strict=False):
            marks.append(text(line, words, 13, align=CENTER, color=DARK))
    return marks


def _fields(rules: Ruleset, card: DeckCard, box: Box) -> list[Mark]:
    """A card's fields: first those that stand alone, then those of each kind under its name."""
    kinds: dict[str, dict[str, str]] = {}
    alone: dict[str, str] = {}
    for field, reading in rules.deck_fields.items():
        (alone if reading.field else kinds.setdefault(reading.label, {}))[field] = card[field]
    singles = list(alone.items())
    top, rest = box.cut_top(48, 2)
    second, rest = rest.cut_top(30, 3)
    marks: list[Mark] = [rounded(top, 5, TINT)]
    marks += _captioned(top.inset(0, 2), dict(singles[:_HEADLINES]), 32)
    marks += _captioned(second, dict(singles[_HEADLINES:]), 15)
    for part, (label, fields) in zip(rest.rows(len(kinds)), kinds.items(), strict=True):
        heading, body = part.cut_top(13)
        marks.append(text(heading.inset(2), label.upper(), 8.5, bold=True))
        rows, pairs = body.rows(ceil(len(fields) / _IN_A_ROW)), list(fields.items())
        # The first row is the short one, which keeps pairs such as LN and LP side by side.
        pairs = [("", "")] * (-len(pairs) % _IN_A_ROW) + pairs
        for place, row in enumerate(rows):
            named = pairs[place * _IN_A_ROW : (place + 1) * _IN_A_ROW]
            for cell, (field, value) in zip(row.columns(_IN_A_ROW), named, strict=True):
                if field:
                    marks.append(rounded(cell.inset(1, 0.8), 3, edge=LIGHT, weight=0.5))
                    marks += _captioned(cell.inset(0.5, 1.2), {field: value}, 12.5)
    return marks


def _captioned(box: Box, values: Mapping[str, str], size: float) -> list[Mark]:
    marks: list[Mark] = []
    for cell, (name, value) in zip(box.columns(len(values)), values.items(), strict=True):
        caption, figure = cell.inset(1).cut_top(10)
        marks.append(text(caption, name, 8.5, align=CENTER, color=DARK))
        marks.append(text(figure, value, size, bold=True, align=CENTER))
    return marks


def envelope_job(session: Session, paper: Paper) -> PrintJob:
    """The booklet and the scorecards, and then the pages that are to be cut up."""
    rules, setup, kit = session.rules, session.setup, session.situation.kit
    jobs = (
        booklet_job(rules, kit.charts, kit.switches, paper),
        ready_job(rules, setup, kit, paper),
        cards_job(rules, game_rosters(rules, setup, kit), paper),
        deck_job(rules, session.pile.deck, paper),
    )
    title = f"{title_of(setup)}, a game in an envelope"
    return PrintJob(title, paper, chain.from_iterable(job.pages for job in jobs))
