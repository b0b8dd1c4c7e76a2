"""The cards of men whom every fan knows. Names and facts are from the official record."""

import pytest

from hotstove.rules import RULESETS
from hotstove.teams.catalog import card_set
from tests.benchmarks import reputation


def fast(team, player):
    return card_set(RULESETS["fast-action"], team).cards[player]


def red(team, player):
    return card_set(RULESETS["red-blue"], team).cards[player]


def pb(team, player):
    return int(fast(team, player).pitching.ratings["PB"].removeprefix("2-"))


@pytest.mark.parametrize(
    ("team", "player", "glove"),
    [
        ("1912-BOS", "speaktr01", "OF"),  # Before there were Gold Gloves.
        ("1912-PIT", "wagneho01", "SS"),
        ("1941-NYA", "dimagjo01", "OF"),
        ("1944-SLN", "marioma01", "SS"),
        ("1930-SLS", "wellswi99", "SS"),
        ("1975-CIN", "benchjo01", "C"),  # Winners.
        ("1975-CIN", "morgajo02", "2B"),
        ("1975-CIN", "conceda01", "SS"),
        ("1975-CIN", "geronce01", "OF"),
        ("1985-SLN", "smithoz01", "SS"),
        ("1985-SLN", "mcgeewi01", "OF"),
        ("1985-NYN", "hernake01", "1B"),
        ("2016-CHN", "rizzoan01", "1B"),
        ("2016-CHN", "heywaja01", "OF"),
        ("2016-ARI", "greinza01", "P"),
    ],
)
def test_a_famous_glove(team, player, glove):
    assert fast(team, player).fielding[glove]["CD"] == "2"
    assert int(red(team, player).fielding[glove]["DEF"]) > 0


def test_ozzie_smith_does_not_field_like_jim_rice():
    assert red("1985-SLN", "smithoz01").fielding["SS"]["IF"] == "2"
    assert fast("1985-BOS", "riceji01").fielding["OF"]["CD"] == "0"


def test_the_infield_of_the_2016_cubs():
    places = {"russead02": "SS", "baezja01": "2B", "bryankr01": "3B"}
    assert all(fast("2016-CHN", man).fielding[at]["CD"] != "0" for man, at in places.items())


def test_famous_arms():
    assert fast("1975-CIN", "benchjo01").fielding["C"]["T"] == "A"
    assert red("1975-CIN", "benchjo01").fielding["C"]["DEF"] == "2"
    assert fast("1985-TOR", "barfije01").fielding["OF"]["T"] == "5"


def test_an_arm_is_remembered_when_runners_have_stopped_testing_it():
    assert fast("1955-BRO", "furilca01").fielding["OF"]["T"] == "5"  # 24 assists in 1951, now 10.
    ruth, meusel, combs = (
        int(fast("1927-NYA", man).fielding["OF"]["T"])
        for man in ("ruthba01", "meusebo01", "combsea01")
    )
    assert meusel > ruth > combs  # Ruth had been a pitcher, and Combs's arm was known to be weak.


@pytest.mark.parametrize(
    ("team", "player"),
    [
        ("1912-WS1", "johnswa01"),
        ("1941-CHA", "leeth01"),
        ("1944-DET", "troutdi01"),
        ("1975-SDN", "jonesra01"),
        ("1985-NYN", "goodedw01"),
        ("1985-TOR", "stiebda01"),
        ("2016-CHN", "hendrky01"),
        ("2016-TOR", "sanchaa01"),  # With an ERA of 3.00.
    ],
)
def test_an_era_champion_is_2_9(team, player):
    assert pb(team, player) == 9


def test_innings_stand_behind_an_era():
    # Sisk's 2.09 came with 54 walks and 32 strikeouts in 78 innings. Gooden's was 2.60.
    assert pb("1984-NYN", "siskdo01") < pb("1984-NYN", "goodedw01")
    assert pb("1990-OAK", "eckerde01") == 9  # 0.61, with 4 walks in 73 innings.


@pytest.mark.parametrize(
    ("team", "player"),
    [
        ("1941-CIN", "lombaer01"),
        ("1975-PHI", "luzingr01"),
        ("1985-BOS", "boggswa01"),
        ("2016-BOS", "ortizda01"),
        ("2016-LAA", "pujolal01"),
        ("2016-SLN", "molinya01"),
    ],
)
def test_a_slow_man(team, player):
    assert fast(team, player).batting.ratings["OBR"] in "CDE"
    assert int(red(team, player).batting.ratings["RUN"]) <= 2


@pytest.mark.parametrize(
    ("team", "player"),
    [
        ("1912-DET", "cobbty01"),  # 61 steals.
        ("1975-SLN", "brocklo01"),  # 56.
        ("1982-OAK", "henderi01"),  # 130, though he was caught 42 times.
        ("1985-SLN", "colemvi01"),  # 110.
        ("1985-MON", "raineti01"),  # 70.
    ],
)
def test_a_great_stealer(team, player):
    assert {"OBR": "A", "SP": "A"}.items() <= fast(team, player).batting.ratings.items()
    assert red(team, player).batting.ratings["RUN"] == "6"


def test_games_in_the_outfield_are_no_more_than_he_played():
    # Coleman played 151 games, and in some of them both left and center.
    for cards in (fast, red):
        assert int(cards("1985-SLN", "colemvi01").fielding["OF"]["G"]) <= 151


def test_every_claim_holds_in_a_season_of_each_era():
    tally = reputation.measure([1884, 1911, 1938, 1962, 2021])
    assert len(tally.cases) == 10
    for claim, cases in tally.cases.items():
        allowed = cases // 10 if claim.startswith("Gold Glove") else 0
        assert len(tally.misses[claim]) <= allowed, (claim, tally.misses[claim])
