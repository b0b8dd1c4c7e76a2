"""Reputations, against the official record and on made-up careers."""

import random
from dataclasses import replace

import pytest
from pytest import approx

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.team import Player
from hotstove.history import scouting
from hotstove.history.peers import peers
from hotstove.history.scouting import Year, proven_era, reputation, scouted
from hotstove.history.seasons import load_season, load_team
from hotstove.history.showings import Scout, ScoutingReport, Showing
from hotstove.history.stats import UNSCOUTED, Batting, Fielding, Pitching, PlayerSeason, post

SHORT = Position.SHORTSTOP
SOMEONE = Player("x", "", "Nobody")


def marked(year, has):
    men = (man for team in load_season(year).teams.values() for man in team.players.values())
    return {man.player.last for man in men if has(man.reputation)}


def test_the_gold_gloves_of_1975():
    national = "Messersmith Bench Garvey Morgan Reitz Concepcion Cedeno Geronimo Maddox"
    american = "Kaat Munson Scott Grich Robinson Belanger Blair Lynn Rudi"
    winners = marked(1975, lambda his: any(his.glove(at).gold for at in FIELD))
    assert winners == {*national.split(), *american.split()}


@pytest.mark.parametrize(
    ("team", "player", "title"),
    [
        ("1940-NYA", "bonhati01", 1),  # By ten complete games, in 99 innings.
        ("1940-CLE", "fellebo01", 1),  # By innings.
        ("1981-OAK", "mccatst01", 1),  # Stewart's ERA was lower, but innings were rounded then.
        ("1981-BAL", "stewasa01", 1),
        ("1945-CHN", "borowha01", 1),  # He came from the Yankees in July,
        ("1945-NYA", "borowha01", 0),  # for whom he led nobody.
        ("1985-SLN", "tudorjo01", 0),  # His 1.93 was second to Gooden.
    ],
)
def test_era_titles(team, player, title):
    assert load_team(team).players[player].reputation.era_title == title


def test_a_great_stealer_who_was_traded_is_one_with_both_clubs():
    # Rickey Henderson's 77 steals of 1989 were 25 and 52.
    speeds = {load_team(x).players["henderi01"].reputation.speed for x in ("1989-NYA", "1989-OAK")}
    assert speeds == {scouting.GREAT_STEALER}


def at_short(score, seasons=1.0, gold=()):
    return Year([ScoutingReport(Showing(0, 1), {SHORT: Showing(score, seasons)}, {}, 0)], gold)


def standing(career):
    man = PlayerSeason(SOMEONE, Batting(), None, {SHORT: Fielding(150)})
    return reputation(man, 1980, career).glove(SHORT).fielding


def test_a_season_counts_for_less_the_further_off_it_is():
    near, far, gone = (standing({1980: at_short(0), x: at_short(2)}) for x in (1981, 1977, 1970))
    assert near > far > gone == standing({1980: at_short(0)})


def test_a_few_games_make_no_reputation():
    assert standing({1980: at_short(3, seasons=0.05)}) < scouting.GOOD_GLOVE
    assert standing({1980: at_short(3)}) >= scouting.GREAT_GLOVE


def test_a_gold_glove_outweighs_the_figures_and_lingers():
    assert standing({1980: at_short(-3, gold={SHORT})}) == scouting.GREAT_GLOVE
    plain, won = (standing({1979: at_short(0, gold=x), 1980: at_short(0)}) for x in ((), {SHORT}))
    assert plain < scouting.GOOD_GLOVE <= won + 2


def test_innings_prove_an_era():
    league = Pitching(outs=2700, earned_runs=400)
    # An ERA of 2.00 is half the league's. With 80 innings it is half believed, and 20 poor ones
    # are added: (80 x 0.75 + 20 x 1.2) / 100. With 240 it is nine tenths: (132 + 24) / 260.
    eras = [proven_era(Pitching(outs=x, earned_runs=2 * x / 27), league) for x in (240, 720)]
    assert eras == approx([0.84, 0.6])


def as_imported(team, last=None):
    """The team as a user's file gives it: with no reputations or starts, and other ids."""
    men = {}
    for player, man in team.players.items():
        name = Player(f"my-{player}", "", last or man.player.last.upper())
        men[name.id] = replace(man, player=name, starts={}, reputation=UNSCOUTED)
    return replace(team, players=men)


def test_an_imported_man_with_a_real_name_and_line_has_the_real_reputation():
    real = load_team("1985-SLN")
    mine = scouted(load_season(1985), as_imported(real))
    assert all(mine.players[f"my-{x}"].reputation == y.reputation for x, y in real.players.items())


def test_strangers_are_judged_on_their_one_season():
    men = scouted(load_season(1985), as_imported(load_team("1985-SLN"), "Nobody")).players
    assert men["my-smithoz01"].reputation.glove(SHORT).fielding >= scouting.GREAT_GLOVE
    assert not men["my-smithoz01"].reputation.glove(SHORT).gold
    assert men["my-colemvi01"].reputation.speed == scouting.GREAT_STEALER
    assert men["my-nietoto01"].reputation.speed < 40  # A catcher with no steals or triples.


@pytest.mark.parametrize("seed", range(4))
def test_any_figures_at_all_give_grades_on_the_scale(seed):
    chance = random.Random(seed)

    def line(kind):
        return kind(*(chance.choice((0, 0, 1, 30, 900)) for _ in kind._fields))

    men = {}
    for n in range(60):
        gloves = {at: line(Fielding) for at in chance.sample(FIELD, chance.randrange(4))}
        arm = chance.choice((None, line(Pitching)))
        men[str(n)] = PlayerSeason(SOMEONE, line(Batting), arm, gloves)
    team = scouted(load_season(1871), replace(load_team("1871-BS1"), players=men))
    for known in (man.reputation for man in team.players.values()):
        grades = [known.speed, *(x for at in FIELD for x in known.glove(at)[:2])]
        assert all(20 <= grade <= 80 for grade in grades)


def test_the_stored_reputations_are_not_stale():
    """If this fails, run packaging/build_seasons.py."""
    careers = {"benchjo01": {}, "conceda01": {}}
    for year in range(1971, 1981):
        league, team = peers(load_season(year), "NL"), load_team(f"{year}-CIN")
        reports = Scout(league).reports(team)
        for player in careers.keys() & reports.keys():
            man = team.players[player]
            gold = {post(at) for at in man.fielding if man.reputation.glove(at).gold}
            steals = man.batting.stolen_bases / scouting.great_steals(league)
            careers[player][year] = Year([reports[player]], gold, steals)
    for player, career in careers.items():
        man = load_team("1976-CIN").players[player]
        assert reputation(man, 1976, career) == man.reputation
