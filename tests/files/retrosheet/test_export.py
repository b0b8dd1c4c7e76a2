"""Chadwick is the oracle here. tests/benchmarks/chadwick.py makes the same comparisons in full."""

import zipfile

import pytest

from hotstove.baseball.record import NO, TEAM_UNEARNED, Record, Topic
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput
from hotstove.files.records import games_at
from hotstove.files.retrosheet.export import export_games
from tests.benchmarks.chadwick import chadwick_lines, compare_exported, compare_real, own_games
from tests.files.example_games import new_game
from tests.files.retrosheet.events import ODD_GAME, SHORT_GAME, event_text, record_of


@pytest.fixture(scope="module")
def own():
    game = new_game()
    game.play_out()
    return game.session.record


def agrees(games, folder):
    lines, faults = compare_exported(games, folder)
    assert faults == []
    assert lines >= 18 * len(games)


def test_real_games_equal_chadwick_and_survive_an_export(shared, tmp_path):
    path = shared / "data" / "retrosheet" / "1980post.zip"
    with zipfile.ZipFile(path) as archive:
        archive.extractall(tmp_path / "real")
    lines, faults = compare_real(tmp_path / "real")
    assert (lines > 14 * 18, faults) == (True, [])
    agrees([game[:2] for game in games_at(path)], tmp_path / "again")
    assert chadwick_lines(tmp_path / "again") == chadwick_lines(tmp_path / "real")


def test_our_games_of_mixed_years_and_against_themselves(tmp_path):
    agrees(list(own_games(8, years=(1927, 2022))), tmp_path)


def test_odd_games(tmp_path):
    two_way = event_text(
        "1:a1:13 1:a2:NP sub,hx,Pinch,1,0,1 1:a2:13 "
        "1:a3:NP sub,h9,X,1,9,8 sub,hx,Pinch,1,7,1 1:a3:8",
        dh=True,
    ).replace("h0", "h9")
    placed = event_text(
        "1:a1:K 1:a2:K 1:a3:K 1:h1:K 1:h2:K 1:h3:K radj,a3,2 2:a4:NP sub,hx,Pinch,1,9,1 "
        "sub,ax,Relief,0,3,12 2:a4:S8.2-H(UR)",
        "innings,1",
    )
    agrees([("odd", record_of(text)) for text in (ODD_GAME, two_way, placed)], tmp_path)


def test_unfinished_games_and_many_of_one_pair(own, tmp_path):
    agrees([("game", Record(own.setup, own.entries[:end])) for end in range(9, 90, 7)], tmp_path)


def test_overrulings_reach_chadwick(own, tmp_path):
    calls = {judgment.topic: judgment for judgment in score(own).judgments}
    words = {Topic.RUN: TEAM_UNEARNED, Topic.RBI: NO, Topic.WIN: ""}
    overrulings = [calls[topic].overruled(verdict) for topic, verdict in words.items()]
    agrees([("game", Record(own.setup, (*own.entries, *overrulings)))], tmp_path)
    text = (tmp_path / "1980PHI.EVN").read_text()
    assert "(TUR)" in text
    assert "(NR)" in text
    assert "info,wp,\n" in text
    assert "start,brettge01," in text


def test_only_the_real_game_keeps_its_id(tmp_path):
    record = record_of(SHORT_GAME.replace("0401", "0704").replace("04/01", "07/04"))
    export_games([("taken over", record), ("HHH202207040", record)], tmp_path)
    assert [game.id for game in games_at(tmp_path)] == ["HHH202204010", "HHH202207040"]


@pytest.mark.parametrize("name", ["TEAM1980", "phi1980.ros", "1980PHI.EVN"])
def test_another_persons_file_is_not_replaced(own, tmp_path, name):
    (folder := tmp_path / "out").mkdir()
    (folder / name).write_text("theirs")
    with pytest.raises(BadInput, match=f"did not write.*{name}"):
        export_games([("game", own)], folder)
    assert [(x.name, x.read_text()) for x in folder.iterdir()] == [(name, "theirs")]


def test_our_own_files_are_added_to_until_someone_edits_them(own, tmp_path):
    written = export_games([("game", own)] * 2, tmp_path)
    assert [x.name for x in written] == ["1980PHI.EVN", "KCA1980.ROS", "PHI1980.ROS", "TEAM1980"]
    export_games([("game", own)], tmp_path)
    assert len(list(games_at(tmp_path))) == 1
    written[0].write_text(written[0].read_text() + 'com,"A note"\n')
    with pytest.raises(BadInput, match="changed since"):
        export_games([("game", own)], tmp_path)


def test_a_later_export_keeps_the_clubs_of_an_earlier_one(own, tmp_path):
    export_games([("game", own)], tmp_path)
    export_games([("other", record_of(SHORT_GAME.replace("2022", "1980")))], tmp_path)
    codes = [line[:3] for line in (tmp_path / "TEAM1980").read_text().splitlines()]
    assert codes == ["AAA", "HHH", "KCA", "PHI"]
