"""Lineups and staffs, against what well-known clubs really did."""

import csv
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from hotstove.baseball.field import Position
from hotstove.baseball.team import LeagueRules, Spot
from hotstove.errors import BadInput
from hotstove.history.depth_chart import bench, staff, usual_lineup
from hotstove.history.league_rules import league_rules
from hotstove.history.seasons import load_season, load_team

RETROSHEET = Path(__file__).parents[3] / "shared" / "data" / "retrosheet"
NO_DH, DH = LeagueRules(), LeagueRules(designated_hitter=True)


def last_names(team, players):
    return " ".join(team.players[player].player.last for player in players)


def own_lineup(team):
    return usual_lineup(team, league_rules(team.listing.year, team.listing.league))


@pytest.mark.parametrize(
    ("team_id", "catcher_to_right_field"),
    [
        ("1927-NYA", "Collins Gehrig Lazzeri Dugan Koenig Meusel Combs Ruth"),
        ("1975-CIN", "Bench Perez Morgan Rose Concepcion Foster Geronimo Griffey"),
        ("1980-PHI", "Boone Rose Trillo Schmidt Bowa Luzinski Maddox McBride"),
        ("1980-KCA", "Porter Aikens White Brett Washington Wilson Otis Hurdle"),
    ],
)
def test_the_regulars_play(team_id, catcher_to_right_field):
    team = load_team(team_id)
    fielders = own_lineup(team).fielders()
    assert last_names(team, [fielders[at] for at in range(2, 10)]) == catcher_to_right_field


def test_murderers_row():
    team = load_team("1927-NYA")
    order = [spot.player for spot in usual_lineup(team, NO_DH, "hoytwa01").order]
    assert last_names(team, order[:6]) == "Combs Koenig Ruth Gehrig Meusel Lazzeri"
    assert order[8] == "hoytwa01"


def test_the_real_designated_hitter_has_the_job():
    assert Spot("mcraeha01", Position.DESIGNATED_HITTER) in own_lineup(load_team("1980-KCA")).order


def test_a_club_that_never_had_one_uses_its_best_spare_bat():
    lineup = usual_lineup(load_team("1980-PHI"), DH)
    assert Spot("smithlo01", Position.DESIGNATED_HITTER) in lineup.order  # He hit .339.


def test_a_great_designated_hitter_takes_the_field_when_he_must():
    lineup = usual_lineup(load_team("2004-BOS"), NO_DH)
    assert lineup.fielders()[Position.FIRST_BASE] == "ortizda01"


def test_ruth_in_1918_plays_left_field_unless_he_pitches():
    team = load_team("1918-BOS")
    assert usual_lineup(team, NO_DH, "maysca01").fielders()[Position.LEFT_FIELD] == "ruthba01"
    pitching = usual_lineup(team, NO_DH, "ruthba01")
    assert pitching.fielders()[Position.LEFT_FIELD] == "whitege01"
    assert pitching.slot_of("ruthba01") in (3, 4)


def test_ohtani_bats_for_himself_only_under_the_2022_rule():
    team, rules = load_team("2022-LAA"), league_rules(2022, "AL")
    lineup = usual_lineup(team, rules, "ohtansh01")
    assert lineup.pitcher == "ohtansh01"
    assert Spot("ohtansh01", Position.DESIGNATED_HITTER) in lineup.order
    assert usual_lineup(team, DH, "ohtansh01").slot_of("ohtansh01") is None
    assert usual_lineup(team, rules, "sandopa02").slot_of("sandopa02") is None


def test_anyone_on_the_team_may_start_and_nobody_else():
    team = load_team("1980-PHI")
    lineup = usual_lineup(team, NO_DH, "boonebo01")
    assert lineup.fielders()[Position.CATCHER] == "morelke01"
    with pytest.raises(BadInput, match="1980 Philadelphia Phillies"):
        usual_lineup(team, NO_DH, "ruthba01")


@pytest.mark.parametrize(
    ("team_id", "rotation"),
    [
        ("1871-BS1", {"Spalding"}),
        ("1884-PRO", {"Radbourn", "Sweeney"}),
        ("1971-BAL", {"Cuellar", "Dobson", "Palmer", "McNally"}),
        ("2004-BOS", {"Schilling", "Martinez", "Wakefield", "Lowe", "Arroyo"}),
    ],
)
def test_rotations(team_id, rotation):
    team = load_team(team_id)
    assert set(last_names(team, staff(team).rotation).split()) == rotation


def test_the_ace_and_the_closer_come_first():
    rotation, bullpen = staff(load_team("1980-PHI"))
    assert (rotation[0], bullpen[0]) == ("carltst01", "mcgratu01")


def test_an_opener_belongs_to_the_bullpen():
    assert "stanery01" in staff(load_team("2018-TBA")).bullpen  # 29 starts in 66 innings.


@pytest.mark.parametrize(("team_id", "size"), [("1980-PHI", 25), ("2022-LAA", 26)])
def test_the_roster_is_full_and_has_a_second_catcher(team_id, size):
    team = load_team(team_id)
    lineup = own_lineup(team)
    reserves = bench(team, lineup)
    assert len(lineup.players.union(reserves, *staff(team))) == size
    assert any(team.players[player].games_at(Position.CATCHER) for player in reserves)


def real_lineups(year):
    """Each club's starting lineups, as (Retrosheet id, position) in batting order."""
    with zipfile.ZipFile(RETROSHEET / f"gl{year}.zip") as archive:
        log = archive.read(archive.namelist()[0]).decode("latin-1")
    lineups = defaultdict(list)
    for game in csv.reader(log.splitlines()):
        for club, first in (game[3], 105), (game[6], 132):
            lineups[club].append([(game[n], int(game[n + 2])) for n in range(first, first + 27, 3)])
    return lineups


@pytest.mark.skipif(not RETROSHEET.is_dir(), reason="needs Retrosheet's game logs")
@pytest.mark.parametrize("year", [1927, 1968, 1980, 2001, 2021])
def test_against_real_starting_lineups(year):
    real = real_lineups(year)
    right_man, near_his_place = [], []
    for team in load_season(year).teams.values():
        if team.listing.league not in ("AL", "NL"):
            continue
        started = [pair for game in real[team.retrosheet_id] for pair in enumerate(game)]
        for place, spot in enumerate(own_lineup(team).order):
            if spot.position is not Position.PITCHER:
                ours = team.players[spot.player].retrosheet_id
                men = Counter(man for _, (man, at) in started if at == spot.position)
                places = Counter(n for n, (man, _) in started if man == ours)
                right_man.append(men[ours] == max(men.values()))
                near_his_place.append(abs(places.most_common(1)[0][0] - place) <= 1)
    man_share, place_share = (sum(found) / len(found) for found in (right_man, near_his_place))
    print(f"{year}: usual man {man_share:.0%}, within a place {place_share:.0%}")
    # One man can lead at two positions, and a random order is within a place a third of the time.
    assert man_share > 0.9
    assert place_share > 2 / 3
