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
from hotstove.tabletop.ruleset import Kit, Ruleset

Roster = tuple[str, Sequence[CardFace]]  # A team's name, and its cards.
_BORDER = 7  # Left blank, for a crooked cut.


def cards_job(rules: Ruleset, teams: Sequence[Roster], paper: Paper) -> Job:
    """Each team starts a page."""

    def pages() -> Iterator[Page]:
        for team, faces in teams:
            yield from sheets(sorted(faces, key=_pile), partial(_card, rules, team), paper)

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
            rules.face(kind, team.players[man], cards[man], real[man])
            for kind, men in ((CardKind.BATTING, list(team.players)), (CardKind.PITCHING, pitchers))
            for man in men
        ]
        rosters.append((team.name, faces))
    return rosters


def _pile(face: CardFace) -> int:
    """Pitchers' batting cards come last, since a league with a DH can leave those pages out."""
    if face.kind is CardKind.PITCHING:
        return 1
    return 2 if face.real and face.real.role is not Role.FIELDER else 0


def _card(rules: Ruleset, team: str, face: CardFace, box: Box) -> list[Mark]:
    inner = box.inset(_BORDER, _BORDER)
    scale, color = inner.width / WIDTH, RED if face.kind is CardKind.PITCHING else NAVY
    card = lay_out_card(rules, face, inner.height / scale, color, team=team)
    return placed(card.marks, (inner.x, inner.y), scale)
