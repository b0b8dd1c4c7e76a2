"""Reading any of a season's games: auto-played, played in the window, or entered from paper."""

from collections.abc import Sequence
from dataclasses import replace

from hotstove.baseball.field import Side
from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput
from hotstove.files.games.reader import decode_any, is_auto_played
from hotstove.files.io.json_files import damaged
from hotstove.files.seasons.auto_played import AutoPlayedGames
from hotstove.game.game import Game
from hotstove.league.clubs import Clubs
from hotstove.league.results import GameResult, ResultSource
from hotstove.league.usage.rest import absences_after


def open_saved(name: str, content: bytes, auto: AutoPlayedGames) -> Game | PaperGame:
    """The game in a file, whole. Like the rest of these, it raises BadInput."""
    if is_auto_played(content):
        return auto.open(name, content)
    return decode_any(name, content)


def record_of(name: str, content: bytes, auto: AutoPlayedGames) -> Record | None:
    """A game's record, which for an auto-played game needs no cards. A paper game has none."""
    if is_auto_played(content):
        return auto.decode(name, content).record
    game = decode_any(name, content)
    return None if isinstance(game, PaperGame) else game.standing.record


def box_score_of(name: str, content: bytes, auto: AutoPlayedGames) -> BoxScore:
    if is_auto_played(content):
        return _scored(name, auto.decode(name, content).record)
    game = decode_any(name, content)
    return game.box_score() if isinstance(game, PaperGame) else score(game.standing.record)


def _scored(name: str, record: Record) -> BoxScore:
    try:
        return score(record)
    except BadInput as error:
        raise damaged(name, str(error).rstrip(".")) from None


def result_of(
    name: str, content: bytes, auto: AutoPlayedGames, clubs: Clubs, teams: Sequence[str] | None
) -> GameResult:
    """A game as the season counts it. `teams` are the two who should be in it, if that is known."""
    game = None if is_auto_played(content) else decode_any(name, content)
    rules, record, session = auto.cards.equipment.rules, None, None
    if game is None:
        record = auto.decode(name, content).record
        box, source, final = _scored(name, record), ResultSource.AUTO, True
        if not box.state.over:
            raise damaged(name, "it stops before the end of the game")
    elif isinstance(game, PaperGame):
        box, source, final = game.box_score(), ResultSource.PAPER, game.is_finished
    else:
        session = game.standing
        if session.rules is not rules:
            raise BadInput(f"{name} is a game of {session.rules.title}, not of {rules.title}.")
        record = session.record
        box, source, final = score(record), ResultSource.PLAYED, session.is_final
    found = [side.team.id for side in box.sides]
    if list(teams or found) != found or not clubs.traded.keys() >= set(found):
        names = " at ".join(side.team.name for side in box.sides)
        raise BadInput(f"{name} holds another game: {names}. The file has been left as it is.")
    kit = clubs.kit(auto.cards.equipment, found)
    if session is not None:  # The owner may have given a pitcher's rest rating from his card.
        ours, his = kit.cards, session.situation.kit.cards
        away, home = ({x: his[side].get(x) or ours[side][x] for x in ours[side]} for side in Side)
        kit = replace(kit, cards=(away, home))
    return GameResult.of(box, absences_after(rules, kit, box, record), source, final)
