import json
import re
from pathlib import Path

import pytest

from hotstove.files.games.reader import open_game
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.game.commands import ChangeWay
from hotstove.tabletop.play.corrections import deleted
from hotstove.tabletop.play.ways import Way
from tests.files.decks import as_csv, deck_rows
from tests.files.example_games import finished_game, unfinished_game

PLAY = ("play", "--away", "1980-PHI", "--home", "1980-KCA")


def game_file():
    return json.loads(Path("game.json").read_bytes())


def test_it_prints_the_box_score_of_the_game_that_it_saves(output):
    printed = output(*PLAY, "--seed", 1, "--out", "game.json")
    away, home = game_file()["summary"]["runs"]
    headline = f"1980 Philadelphia Phillies {away}, 1980 Kansas City Royals {home} (Final"
    assert printed.startswith(headline)
    assert output("box", "game.json") == output("box", "game.json", "--rescore") == printed
    assert output(*PLAY, "--seed", 2) != printed


def test_teams_by_words(output):
    words = ("--away", "1980 phillies", "--home", "80 ROYALS", "--rules", "Fast-Action")
    assert output("play", *words, "--seed", 1) == output(*PLAY, "--seed", 1)


def test_without_a_seed_it_tells_the_one_that_it_chose(hotstove, output):
    status, out, err = hotstove(*PLAY)
    assert status == 0
    assert output(*PLAY, "--seed", re.fullmatch(r"Seed (\d+)\n", err)[1]) == out


@pytest.mark.parametrize("seed", [0, -5, 10**40])
def test_any_seed(output, seed):
    assert output(*PLAY, "--seed", seed, "--out", "game.json") == output("box", "game.json")
    assert game_file()["seed"] == seed


def test_the_options_reach_the_game(output):
    Path("mine.csv").write_text(as_csv(deck_rows()))
    options = ("--preset", "Basic", "--deck", "mine.csv", "--dice")
    output(*PLAY, "--seed", 1, *options, "--out", "game.json")
    deck = game_file()["deck"]
    assert not {"stuff", "points"} & set(game_file()["switches"])
    assert (deck["name"], deck["dice"]) == ("mine", True)
    assert deck["cards"] == [" ".join(row) for row in deck_rows()[1:]]
    assert game_file()["league"]["designated_hitter"]


def test_a_printed_deck_plays(output, shared):
    deck = shared / "data" / "owner-files" / "deck-2nd-3rd-edition.csv"
    assert "(Final" in output(*PLAY, "--seed", 1, "--deck", deck)


@pytest.mark.parametrize(
    ("every", "cause"),
    [
        ({"PB": "BD"}, "no play"),
        ({"Random": "88", "Error": "None"}, "stopped after 2,000 plays"),
        ({"Random": "11", "Error": "None"}, "stopped after 2,000 plays, in the top of the 1st"),
    ],
    ids=["no plays", "no runs", "no outs"],
)
def test_a_deck_that_cannot_finish_a_game(refusal, every, cause):
    Path("mine.csv").write_text(as_csv(deck_rows(**{"PB": "12"} | every)))
    message = refusal(*PLAY, "--seed", 1, "--deck", "mine.csv", "--out", "game.json")
    assert "mine.csv cannot finish a game" in message
    assert cause in message
    assert not Path("game.json").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--away", "1980 philies"), "1980-PHI"),
        (("--home", "1980 chicago"), "matches 2 teams"),
        (("--preset", "fast"), "by-the-book, replay, basic"),
        (("--deck", "none.csv"), "none.csv cannot be read"),
        (("--out", "."), "it is a folder"),
        (("--out", "a\0b"), "no file can have that name"),
    ],
    ids=range(6),
)
def test_bad_input(refusal, words, cause):
    assert cause in refusal(*PLAY, "--seed", 1, *words)


PRECIOUS = {
    "a letter": lambda: b"Dear Sir",
    "a damaged game": lambda: finished_game()[:-9],
    "a newer game": lambda: b'{"format":"hotstove-game","version":2}',
    "a person's game": unfinished_game,
}


@pytest.mark.parametrize("content", PRECIOUS.values(), ids=PRECIOUS)
def test_out_destroys_nothing(refusal, content):
    Path("game.json").write_bytes(content())
    assert "--out will not replace it" in refusal(*PLAY, "--out", "game.json")
    assert Path("game.json").read_bytes() == content()


@pytest.mark.parametrize(
    "touch",
    [
        lambda game: game.do(ChangeWay(Way.SCORE)),
        lambda game: game.session.rewrite(deleted(game.session, game.session.played - 1)),
    ],
    ids=["typed", "corrected"],
)
def test_out_spares_a_persons_work_in_a_game_that_the_computer_manages(refusal, touch):
    path = Path("game.json")
    path.write_bytes(finished_game())
    touch(game := open_game(path))
    save_game(Snapshot.of(game), path)
    assert "--out will not replace it" in refusal(*PLAY, "--out", path)


@pytest.mark.parametrize("content", [bytes, finished_game], ids=["empty", "the computer's game"])
def test_out_can_be_used_again(output, content):
    Path("game.json").write_bytes(content())
    output(*PLAY, "--seed", 77, "--out", "game.json")
    assert game_file()["seed"] == 77
