import zipfile
from collections import Counter
from datetime import date
from random import Random

import pytest

from hotstove.errors import BadInput
from hotstove.league.new_plans import LeagueEntry, own_league, real_season, series_plan
from hotstove.league.plan import SeasonClub
from hotstove.league.schedule import balanced_schedule


def games_by_team(games):
    return Counter(team for game in games for team in game.teams)


def check_sound(games):
    assert [game.number for game in games] == list(range(1, len(games) + 1))
    assert [game.date for game in games] == sorted(game.date for game in games)
    assert max(Counter((x.date, team) for x in games for team in x.teams).values()) == 1
    home = Counter(game.teams[1] for game in games)
    assert all(abs(2 * home[team] - count) <= 1 for team, count in games_by_team(games).items())


@pytest.mark.parametrize(
    ("year", "clubs", "length", "interleague"),
    [(1927, 16, 154, 0), (1980, 26, 162, 0), (2020, 30, 60, 20), (2023, 30, 162, 46)],
)
def test_a_real_year_has_its_own_length(year, clubs, length, interleague):
    plan = real_season(year, leagues=("AL", "NL"))
    check_sound(plan.schedule)
    assert list(games_by_team(plan.schedule).values()) == [length] * clubs
    across = [x for x in plan.schedule if len({plan.club(y).league for y in x.teams}) == 2]
    assert len(across) == clubs * interleague // 2
    assert (plan.schedule[-1].date - plan.schedule[0].date).days < 1.2 * length


@pytest.mark.parametrize("year", [1871, 1872, 1884, 1900, 1933, 1946])
def test_every_club_of_a_ragged_year_plays(year):
    plan = real_season(year)
    check_sound(plan.schedule)
    assert games_by_team(plan.schedule).keys() == {club.id for club in plan.clubs}


def test_a_club_that_folded_plays_only_its_few_games():
    games = games_by_team(real_season(1884).schedule)
    assert games["1884-SPU"] == 9  # St. Paul went 2-6, with a tie.
    assert games["1884-PRO"] == 112


@pytest.mark.parametrize("seed", range(20))
def test_any_league_is_balanced(seed):
    random = Random(seed)
    size, length = random.randint(2, 13), random.randint(1, 90)
    clubs = [SeasonClub(str(n), "", "", "L", random.choice("EW")) for n in range(size)]
    games = balanced_schedule(clubs, {club.id: length for club in clubs}, date(2000, 4, 1))
    check_sound(games)
    assert abs(2 * len(games) - size * length) <= size * length % 2
    met = Counter(frozenset(game.teams) for game in games).values()
    assert max(met) - min(met) <= 2


def test_a_league_that_cannot_be_played_is_refused():
    with pytest.raises(BadInput, match="twice"):
        series_plan("1980-PHI", "1980-phi", 7)
    with pytest.raises(BadInput, match="odd number"):
        series_plan("1980-PHI", "1980-KCA", 4)
    with pytest.raises(BadInput, match='"B" needs a second club'):
        own_league(
            "", [LeagueEntry("1980-PHI"), LeagueEntry("1980-KCA"), LeagueEntry("1927-NYA", "B")], 10
        )


OLD = """"19800412","0","Sat","NYA","AL",3,"TEX","AL",3,"D","Rain","19800413"
"19800412","0","Sat","BOS","AL",2,"MIL","AL",2,"D","",""
"19800413","0","Sun","NYA","AL",4,"TEX","AL",4,"D","",""
"""
NEW = """Date,Num,Day,Visitor,League,Game,Home,League,Game,Day/Night,Location,Postponed,Makeup
19800412,0,Saturday,NYA,AL,3,TEX,AL,3,d,ARL01,Rain,19800413
19800412,0,Saturday,BOS,AL,2,MIL,AL,2,d,MIL05,,

19800413,0,Sunday,NYA,AL,4,TEX,AL,4,d,ARL01,,
"""


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    "content",
    [
        OLD.encode(),
        NEW.encode("utf-8-sig"),
        NEW.replace(",", "\t").encode("utf-16"),
        OLD.lower().replace("rain", "Rain").replace("\n", "\r").encode(),
    ],
    ids=["old", "new", "tabs", "small letters"],
)
def test_a_rain_out_makes_a_double_header(tmp_path, content, zipped):
    path = tmp_path / "schedule"
    path.write_bytes(content)
    if zipped:
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("README.txt", "Hello")
            archive.writestr("1980/1980schedule.csv", content)
    games = real_season(1980, path).schedule
    assert [(x.date.day, x.teams[1], x.of_the_day, x.note) for x in games] == [
        (12, "1980-ML4", 0, ""),
        (13, "1980-TEX", 1, ""),
        (13, "1980-TEX", 2, "Moved from 12 April (Rain)"),
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "lists no games"),
        (OLD.replace("BOS", "XXX"), 'line 2: 1980 had no club "XXX"'),
        (OLD.replace("BOS", "MIL"), "line 2: a club cannot play itself"),
        (OLD.replace('"19800413","0"', '"19801313","0"'), 'line 3: "19801313" is not a date'),
        (OLD.replace("1980", "1981"), "games of 1981, and none of 1980"),
        (OLD + '"19800414","0","Mon"', "line 4: the game does not name both"),
    ],
)
def test_a_bad_schedule_is_explained(tmp_path, text, complaint):
    (tmp_path / "s.txt").write_text(text)
    with pytest.raises(BadInput, match=complaint):
        real_season(1980, tmp_path / "s.txt")


def test_the_real_files(shared):
    folder = shared / "data" / "retrosheet"
    assert len(real_season(1980, folder / "1980SKED.zip", all_games=True).schedule) == 13 * 162
    with pytest.raises(BadInput, match="no lineups"):
        real_season(1980, folder / "1980SKED.zip", lineups=True)
    plan = real_season(1980, folder / "gl1980.zip", lineups=True)
    starters = Counter(lineup.pitcher for game in plan.schedule for lineup in game.lineups)
    assert (len(plan.schedule), starters["carltst01"], plan.notes) == (2105, 38, ())
