import pytest

from hotstove.errors import BadInput
from hotstove.history.seasons import all_teams
from hotstove.history.team_search import find_teams, resolve_team


def ids(words):
    return [team.id for team in find_teams(words)]


def test_no_words_find_every_team():
    assert find_teams("") == find_teams(" . ") == list(all_teams())


def test_a_year_may_be_two_digits():
    assert ids("80 phil") == ["1980-PHI"]
    assert ids("'27 yankees") == ["1927-NYA"]


def test_order_case_accents_and_punctuation_do_not_matter():
    assert ids("Montréal, 1994!") == ids("1994 MONTREAL") == ["1994-MON"]
    assert ids("st louis 1964") == ids("1964 St.Louis") == ["1964-SLN"]
    assert ids("colt 45s 1962") == ["1962-HOU"]


def test_a_word_matches_only_at_its_start():
    assert ids("illies") == []


def test_a_league_can_be_searched():
    assert len(ids("1914 fl")) == 8


@pytest.mark.parametrize(
    ("text", "team_id"),
    [
        ("1980-PHI", "1980-PHI"),
        (" 1980-phi ", "1980-PHI"),
        ("1980 phillies", "1980-PHI"),
        ("1975 reds", "1975-CIN"),
        ("red sox 75", "1975-BOS"),
        ("1942 monarchs", "1942-KCM"),
        ("1920 chicago american giants", "1920-CAG"),
    ],
)
def test_resolving(text, team_id):
    assert resolve_team(text).id == team_id


def test_a_whole_name_beats_a_longer_one():
    assert resolve_team("1920 chicago giants").name == "Chicago Giants"


def test_an_id_always_means_its_own_team():
    for team in all_teams()[::11]:
        assert resolve_team(team.id.lower()) == team


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1980 new york", "matches 2 teams.*1980-NYN.*1980-NYA"),
        ("yankees", r"one of \d+ more"),
        ("1980 philies", "No team matches.*1980-PHI"),
        ("zzz", "No team matches"),
        ("", "Name a team"),
    ],
)
def test_a_refusal_says_what_to_try(text, message):
    with pytest.raises(BadInput, match=message):
        resolve_team(text)


@pytest.mark.parametrize(
    ("words", "team"),
    [
        ("2023-NYY", "2023-NYA"),
        ("2023 cws", "2023-CHA"),
        ("1927-SLB", "1927-SLA"),
        ("1960-KCA", "1960-KC1"),  # Baseball-Reference's Athletics, and Retrosheet's later Royals.
        ("1980-KCA", "1980-KCA"),
    ],
)
def test_anyones_code_finds_a_team(words, team):
    assert [x.id for x in find_teams(words)] == [resolve_team(words).id] == [team]
