"""Reading any of a season's games: auto-played, played in the window, or entered from paper."""

from collections.abc import Sequence
from dataclasses import replace

from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput
from hotstove.files.games.reader import decode_any, is_auto_played
from hotstove.files.io.json_files import damaged
from hotstove.files.seasons.auto_played import decode_auto_played, open_auto_played
from hotstove.files.seasons.season_cards import SeasonCards
from hotstove.game.game import Game
from hotstove.league.clubs import Clubs
from hotstove.league.games.scheduled import kit_of
from hotstove.league.results import GameResult, ResultSource
from hotstove.league.usage.rest import absences_after


def whole_game(name: str, content: bytes, kept: SeasonCards) -> Game | PaperGame:
    return (
        open_auto_played(name, content, kept)
        if is_auto_played(content)
        else decode_any(name, content)
    )


def record_of(name: str, content: bytes, kept: SeasonCards) -> Record | None:
    if is_auto_played(content):
        return decode_auto_played(name, content, kept).record
    game = decode_any(name, content)
    return None if isinstance(game, PaperGame) else game.standing.record


def scored(name: str, content: bytes, kept: SeasonCards) -> tuple[BoxScore, Record | None]:
    """A paper game has no record. Raises BadInput."""
    if is_auto_played(content):
        record = decode_auto_played(name, content, kept).record
        try:
            return score(record), record
        except BadInput as error:
            raise damaged(name, str(error).rstrip(".")) from None
    game = decode_any(name, content)
    if isinstance(game, PaperGame):
        return game.box_score(), None
    record = game.standing.record
    return score(record), record


def result_of(
    name: str, content: bytes, kept: SeasonCards, clubs: Clubs, teams: Sequence[str] | None
) -> GameResult:
    """`teams` are the two who should be in it, if that is known. Raises BadInput."""
    game = None if is_auto_played(content) else decode_any(name, content)
    session = None
    if game is None:
        (box, record), source = scored(name, content, kept), ResultSource.AUTO
        if not box.state.over:
            raise damaged(name, "it stops before the end of the game")
        final = True
    elif isinstance(game, PaperGame):
        box, record, source, final = game.box_score(), None, ResultSource.PAPER, game.is_finished
    else:
        session, rules = game.standing, kept.terms.rules
        if session.rules is not rules:
            raise BadInput(f"{name} is a game of {session.rules.title}, not of {rules.title}.")
        record, source = session.record, ResultSource.PLAYED
        box, final = score(record), session.is_final
    away, home = found = [side.team.id for side in box.sides]
    if list(teams or found) != found or not clubs.traded.keys() >= set(found):
        names = " at ".join(side.team.name for side in box.sides)
        raise BadInput(f"{name} holds another game: {names}. The file has been left as it is.")
    kit = kit_of(kept.terms, clubs.shares(away).source, clubs.shares(home).source)
    if session is not None:  # The owner may have given a pitcher's rest rating from his card.
        ours, his = kit.cards, session.situation.kit.cards
        a, h = ({x: his[n].get(x) or ours[n][x] for x in ours[n]} for n in (0, 1))
        kit = replace(kit, cards=(a, h))
    return GameResult.of(box, absences_after(kept.terms.rules, kit, box, record), source, final)
