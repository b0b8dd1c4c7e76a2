"""A paper game in its file, which is a saved game with `paper` in place of cards and plays."""

from hotstove.baseball.paper import BATTING, DECISIONS, PITCHING, PaperGame, PaperLine, PaperSide
from hotstove.baseball.paper_checks import mismatches
from hotstove.baseball.team import LeagueRules
from hotstove.errors import BadInput
from hotstove.files.games import game_format as layout
from hotstove.files.games.game_format import parse_game
from hotstove.files.games.parts import read_roster
from hotstove.files.io.json_files import damaged, encode_json


def encode_paper(game: PaperGame) -> bytes:
    away, home = (side.team for side in game.sides)
    status = "On paper, sums differ" if mismatches(game) else "Final, on paper"
    summary = layout.Summary(away=away.name, home=home.name, runs=game.runs, status=status)
    saved = layout.PaperFile(
        format=layout.FORMAT,
        version=layout.PAPER_VERSION,
        summary=summary,
        league=layout.LeagueModel.model_validate(game.rules),
        called=game.called,
        paper=(_write_side(game.sides[0]), _write_side(game.sides[1])),
    )
    return encode_json(saved)


def decode_paper(name: str, content: bytes) -> PaperGame:
    saved = parse_game(name, content, layout.PaperFile)
    try:
        away, home = map(_read_side, saved.paper)
    except BadInput as error:
        raise damaged(name, str(error)) from None
    return PaperGame((away, home), LeagueRules(**dict(saved.league)), saved.called)


def _write_side(side: PaperSide) -> layout.PaperSideModel:
    team = side.team
    return layout.PaperSideModel(
        id=team.id,
        name=team.name,
        nickname=team.nickname,
        players=tuple(map(layout.PersonModel.model_validate, team.players.values())),
        innings=side.innings,
        batters=tuple(map(layout.PaperLineModel.model_validate, side.batters)),
        pitchers=tuple(map(layout.PaperLineModel.model_validate, side.pitchers)),
    )


def _read_side(saved: layout.PaperSideModel) -> PaperSide:
    team = read_roster(saved)
    for lines, known in ((saved.batters, BATTING), (saved.pitchers, PITCHING + DECISIONS)):
        for line in lines:
            if line.player and line.player not in team.players:
                raise BadInput(f"{line.player} has a line, and is not on the {saved.nickname}")
            if strange := set(line.counts) - set(known):
                raise BadInput(f"a line of the {saved.nickname} counts '{min(strange)[:40]}'")
    batters = tuple(PaperLine(**dict(line)) for line in saved.batters)
    pitchers = tuple(PaperLine(**dict(line)) for line in saved.pitchers)
    return PaperSide(team, saved.innings, batters, pitchers)
