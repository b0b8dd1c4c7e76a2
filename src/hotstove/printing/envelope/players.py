"""Players' cards on paper, nine to a page."""

from collections.abc import Iterator, Sequence
from functools import partial

from hotstove.baseball.record import Setup
from hotstove.printing.card_parts import NAVY, RED, placed
from hotstove.printing.envelope.cutting import sheets
from hotstove.printing.job import Job, Page, Paper
from hotstove.printing.marks import Box, Mark
from hotstove.printing.player_card import WIDTH, lay_out_card
from hotstove.tabletop.cards import CardFace, CardKind, Role
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ruleset import Ruleset

Roster = tuple[str, Sequence[CardFace]]  # A team's name, and its cards.
_BORDER = 7  # Left blank, for a crooked cut.


def cards_job(rules: Ruleset, teams: Sequence[Roster], paper: Paper) -> Job:
    """Each team starts a page."""

    def pages() -> Iterator[Page]:
        for team, faces in teams:
            yield from sheets(_in_piles(faces), partial(card_marks, rules, team), paper)

    return Job(f"{' and '.join(team for team, _ in teams)}, {rules.title} cards", paper, pages())


def dressed(rules: Ruleset, setup: Setup, kit: Kit) -> list[Roster]:
    """The cards of the men who can appear in one game."""
    rosters: list[Roster] = []
    for team, lineup, cards, real in zip(
        setup.teams, setup.lineups, kit.cards, kit.profiles, strict=True
    ):
        pitchers = [
            man
            for man in team.players
            if man == lineup.pitcher or real[man].pitching or real[man].role is not Role.FIELDER
        ]
        faces = [
            rules.face(kind, team.players[man], cards[man], real[man], kit.charts)
            for kind, men in ((CardKind.BATTING, list(team.players)), (CardKind.PITCHING, pitchers))
            for man in men
        ]
        rosters.append((team.name, faces))
    return rosters


def _in_piles(faces: Sequence[CardFace]) -> list[CardFace]:
    """Pitchers' batting cards come last, since a league with a DH can leave those pages out."""
    gloves = {x.player.id: x.fielding for x in faces if x.kind is CardKind.PITCHING}

    def pile(face: CardFace) -> int:
        only_pitches = face.fielding == gloves.get(face.player.id)
        return 1 if face.kind is CardKind.PITCHING else 2 * only_pitches

    return sorted(faces, key=pile)


def card_marks(rules: Ruleset, team: str, face: CardFace, box: Box) -> list[Mark]:
    inner = box.inset(_BORDER, _BORDER)
    scale, color = inner.width / WIDTH, RED if face.kind is CardKind.PITCHING else NAVY
    card = lay_out_card(rules, face, inner.height / scale, color, team=team)
    return placed(card.marks, (inner.x, inner.y), scale)
