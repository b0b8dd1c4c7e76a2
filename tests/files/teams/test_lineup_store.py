import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hotstove.baseball.team import LeagueRules, Player
from hotstove.errors import BadInput
from hotstove.files.settings.preferences import load_preferences, preferences_path, save_preferences
from hotstove.files.teams.lineup_store import SavedLineup, lineup_path, read_lineup, save_lineup
from hotstove.files.teams.name_lists import read_names
from hotstove.league.usage.lineups import lineup_for_today
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import OwnPlayer
from hotstove.teams.catalog import own_card_set
from tests.files.frozen import SAMPLES

KEY = "2021-BOS DH"
OLD = json.loads((SAMPLES / "preferences-1.json").read_bytes())
NAMES = "Rose\nMcBride\nSchmidt\nLuzinski\nMaddox\nTrillo\nBoone\nBowa\nCarlton\nGross\nUnser"


def as_in_preferences(kept):
    order = [spot._asdict() for spot in kept.lineup.order]
    lineup = {"order": order, "pitcher": kept.lineup.pitcher}
    return {"lineup": lineup, "reserves": list(kept.reserves)}


def store_preferences(**lineups):
    save_preferences(json.dumps(OLD | {"lineups": OLD["lineups"] | lineups}).encode())


def put(key, content):
    lineup_path(key).parent.mkdir(parents=True, exist_ok=True)
    lineup_path(key).write_bytes(content)


@pytest.fixture
def kept():
    put("1980-PHI", (SAMPLES / "lineup-1.json").read_bytes())
    return read_lineup("1980-PHI")


def test_the_sample_of_version_1_opens_and_is_written_back_whole(kept):
    assert (kept.lineup.order[0], kept.lineup.pitcher) == (("bowala01", 6), "ruthvdi01")
    assert (kept.reserves, kept.left_out) == (("unserde01", "mcgratu01"), ("carltst01",))
    save_lineup("other", kept)
    assert json.loads(lineup_path("other").read_bytes()) == json.loads(
        (SAMPLES / "lineup-1.json").read_bytes()
    )


def test_release_1_0s_lineups_move_out_of_the_preferences():
    keys = (KEY, "my-a/b", "my-巨人 DH")
    store_preferences(**dict.fromkeys(keys, OLD["lineups"][KEY]))
    preferences, warning = load_preferences()
    assert (preferences.lineups, list(preferences.teams), warning) == ({}, OLD["teams"], None)
    assert load_preferences() == (preferences, None)
    preferences_path().unlink()
    assert [as_in_preferences(read_lineup(key)) for key in keys] == [OLD["lineups"][KEY]] * 3


def test_two_windows_that_start_and_save_at_once_lose_none(kept):
    def window(whose):
        load_preferences()
        for n in range(5):
            save_lineup(f"{whose} {n}", kept)

    store_preferences(**{f"old {n}": as_in_preferences(kept) for n in range(5)})
    with ThreadPoolExecutor(2) as windows:
        list(windows.map(window, ("first", "second")))
    keys = [f"{whose} {n}" for whose in ("old", "first", "second") for n in range(5)]
    assert [read_lineup(key).lineup for key in keys] == [kept.lineup] * 15
    assert load_preferences()[0].lineups == {}


def test_one_bad_lineup_does_not_cost_the_rest(data_folder):
    store_preferences(bad={"lineup": 3})
    assert "lineups" in load_preferences()[1]
    assert as_in_preferences(read_lineup(KEY)) == OLD["lineups"][KEY]
    assert '"bad"' in (data_folder / "preferences.damaged").read_text()


def test_they_stay_in_the_preferences_until_they_can_be_written(data_folder):
    store_preferences()
    (data_folder / "lineups").write_text("in the way")
    assert as_in_preferences(load_preferences()[0].lineups[KEY].kept) == OLD["lineups"][KEY]
    (data_folder / "lineups").unlink()
    assert load_preferences()[0].lineups == {}
    assert as_in_preferences(read_lineup(KEY)) == OLD["lineups"][KEY]


def test_a_lineup_from_the_preferences_does_not_replace_one_in_its_file(kept):
    save_lineup(KEY, kept)
    store_preferences()
    load_preferences()
    assert read_lineup(KEY) == kept
    beside = json.loads(lineup_path(KEY).with_stem(f"{KEY}, from preferences").read_bytes())
    assert beside["lineup"] == OLD["lineups"][KEY]["lineup"]


def test_a_damaged_file_is_set_aside_and_a_newer_one_stays(kept):
    put("cut", b'{"format": "hot')
    with pytest.raises(BadInput, match=r"cut\.json is damaged"):
        read_lineup("cut")
    save_lineup("cut", kept)
    assert read_lineup("cut") == kept
    assert lineup_path("cut").with_suffix(".damaged").read_bytes() == b'{"format": "hot'
    put("new", newer := b'{"format": "hotstove-lineup", "version": 99}')
    with pytest.raises(BadInput, match="newer Hot Stove"):
        save_lineup("new", kept)
    assert lineup_path("new").read_bytes() == newer


def test_a_lineup_is_fitted_to_a_team_that_has_changed(kept):
    rules, league = RULESETS["fast-action"], LeagueRules()
    team = read_names(NAMES, "Mine", league)
    usual = own_card_set(rules, team).usual_lineup(league)
    his = usual._replace(order=usual.order[::-1])
    team = team.without({"bowa"}).with_man(OwnPlayer(Player("dernier", "", "Dernier")))
    source = own_card_set(rules, team)
    lineup, reserves = lineup_for_today(
        source, league, SavedLineup(his, ("gross", "traded"), ("unser",))
    )
    assert [x for x in lineup.order if x in his.order] == [x for x in his.order if x[0] != "bowa"]
    assert [x.position for x in lineup.order] == [x.position for x in his.order]
    assert {"gross", "dernier"} <= {*reserves, *lineup.players}
    assert not {"unser", "traded", "bowa"} & {*reserves}
    assert lineup_for_today(source, league, kept) is None
