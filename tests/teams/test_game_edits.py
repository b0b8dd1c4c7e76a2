import pytest

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.errors import BadInput
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_store import delete_team, lock_team, open_team, save_team
from hotstove.game.commands import Rate
from hotstove.game.scorekeeping import renamed
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.cards.ratings import TEAM, Rating
from hotstove.teams.team_edits import edits_in, keep_edits, with_rating

RULES = RULESETS["red-blue"]
NAMES = "Rose\nMcBride\nSchmidt\nLuzinski\nMaddox\nTrillo\nBoone\nBowa\nCarlton"


def new_game():
    return computer_game(RULES, "my-mine", "1980-PHI", frozenset(), 1)


@pytest.fixture
def game():
    save_team(read_names(NAMES, "Mine", LeagueRules()))
    return new_game()


def run_of(player, side=Side.AWAY):
    return Rating(side, player, CardKind.BATTING, "RUN")


def edits(game):
    return edits_in(RULES, game.session.record, game.session.situation.kit)


def rate_in_the_team(value):
    team = open_team("my-mine")
    save_team(team.with_man(with_rating(team.man("rose"), RULES, CardKind.BATTING, "RUN", value)))


def test_ratings_that_were_kept_are_there_for_the_next_game(game):
    assert edits(game) == []
    for rating in (run_of("rose"), run_of("reliever-1"), run_of("rosepe01", Side.HOME)):
        game.do(Rate(rating, "6"))
    game.do(Rate(Rating(Side.AWAY, "", TEAM, "DEF"), "-2"))
    keep_edits(RULES, edits(game))
    kit = new_game().session.kit
    assert kit.cards[0]["rose"].batting.ratings["RUN"] == "6"
    assert kit.cards[0]["reliever-1"].batting.ratings["RUN"].endswith("?")
    assert kit.team_ratings[0] == {"DEF": "-2"}
    assert edits(game) == []


def test_a_stand_in_who_was_named_joins_with_his_ratings(game):
    game.do(Rate(run_of("batter-9"), "6"))
    game.session = renamed(game.session, Side.AWAY, "batter-9", "Del Unser")
    assert [edit.from_game for edit in edits(game)] == [True, True]
    keep_edits(RULES, edits(game))
    man = open_team("my-mine").man("batter-9")
    assert (man.player.name, man.cards[RULES.name].batting.ratings["RUN"]) == ("Del Unser", "6")


def test_what_the_owner_has_changed_since_is_not_taken_for_the_games(game):
    rate_in_the_team("2")
    game = new_game()
    rate_in_the_team("5")
    assert [(x.in_team, x.in_game, x.from_game) for x in edits(game)] == [("5", "2", False)]


def test_nothing_is_kept_in_a_team_that_is_being_edited_or_is_gone(game):
    game.do(Rate(run_of("rose"), "6"))
    wanted, lock = edits(game), lock_team("my-mine")
    with pytest.raises(BadInput, match="being edited"):
        keep_edits(RULES, wanted)
    lock.unlock()
    save_team(open_team("my-mine").without({"rose"}))
    with pytest.raises(BadInput, match="Rose is no longer on the team"):
        keep_edits(RULES, wanted)
    delete_team("my-mine")
    assert edits(game) == []
