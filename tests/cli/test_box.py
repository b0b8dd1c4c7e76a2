import csv
import io
import json
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.files.example_games import finished_game, unfinished_game

COLUMNS = (
    "game,team,player,name,PA,AB,R,H,2B,3B,HR,RBI,BB,IBB,SO,HBP,SH,SF,GIDP,SB,CS,PO,A,E,"
    "P_OUTS,P_BF,P_H,P_R,P_ER,P_HR,P_BB,P_SO,P_HBP,P_WP,P_BK,W,L,SV"
)
STATS = COLUMNS.split(",")[4:]


@pytest.fixture
def game(hotstove):
    Path("game.json").write_bytes(finished_game())
    return json.loads(finished_game())


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_csv_has_a_row_for_each_player_and_adds_up_to_the_record(output, game):
    text = output("box", "game.json", "--format", "csv")
    assert text.partition("\n")[0] == COLUMNS
    rows = rows_of(text)
    assert {row["game"] for row in rows} == {"1980-KCA_1980-PHI_1"}

    players = {spot["player"] for team in game["teams"] for spot in team["lineup"]["order"]}
    for entry in game["entries"]:
        players |= {x["player"] for x in entry.get("substitution", {}).get("changes", [])}
    assert sorted(row["player"] for row in rows) == sorted(players)
    brett = next(row for row in rows if row["player"] == "brettge01")
    assert (brett["team"], brett["name"], brett["P_BF"]) == ("1980-KCA", "George Brett", "0")

    total = {stat: sum(int(row[stat]) for row in rows) for stat in STATS}
    plays = [entry["play"] for entry in game["entries"] if "play" in entry]
    events = Counter(play["event"] for play in plays)
    hits = sum(events[hit] for hit in ("single", "double", "triple", "home-run"))
    outs = sum(move.get("out", False) for play in plays for move in play.get("moves", []))
    assert total["H"] == total["P_H"] == hits
    assert total["SO"] == total["P_SO"] == events["strikeout"]
    assert total["PO"] == total["P_OUTS"] == outs
    assert total["R"] == sum(game["summary"]["runs"])
    assert total["W"] == total["L"] == 1


def test_json_agrees_with_csv(output, game):
    [box] = json.loads(output("box", "game.json", "--format", "json"))
    assert box["final"]
    assert [sum(box[side]["innings"]) for side in ("away", "home")] == game["summary"]["runs"]
    players = box["away"]["players"] + box["home"]["players"]
    rows = rows_of(output("box", "game.json", "--format", "csv"))
    keys = ["player", "name", *STATS]
    assert [[str(x[key]) for key in keys] for x in players] == [[x[k] for k in keys] for x in rows]


def test_an_unfinished_game_says_where_it_stands(output):
    Path("game.json").write_bytes(unfinished_game())
    status = json.loads(unfinished_game())["summary"]["status"]
    assert output("box", "game.json").partition("\n")[0].endswith(f"({status})")
    assert json.loads(output("box", "game.json", "--format", "json"))[0]["final"] is False


def test_games_with_the_same_teams_and_seed_keep_their_rows_apart(output, game):
    Path("other.json").write_bytes(unfinished_game())
    text = output("box", "game.json", "--format", "CSV", "other.json")
    assert text.count(COLUMNS) == 1
    assert {row["game"] for row in rows_of(text)} == {
        "1980-KCA_1980-PHI_1",
        "1980-KCA_1980-PHI_1_2",
    }


def test_a_bad_file_is_reported_and_the_others_are_printed(hotstove, output, game):
    status, out, err = hotstove("box", "missing.json", "game.json")
    assert (status, out) == (1, output("box", "."))
    assert err == "hotstove: missing.json cannot be read: no such file or directory.\n"


def rename(game, name):
    team = game["teams"][0]
    team.update(id=name, name=name, nickname=name)
    for player in team["players"]:
        player.update(first="", last=name)
    Path("game.json").write_text(json.dumps(game))


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("+x", "'+x"),
        ("-x", "'-x"),
        ("'=x", "''=x"),
        ("'t Hart", "'t Hart"),
        ('A, "B"', 'A, "B"'),
        ("A\r=1", "A =1"),
    ],
)
def test_a_name_stays_text_in_csv(output, game, name, cell):
    rename(game, name)
    row = rows_of(output("box", "game.json", "--format", "csv"))[0]
    assert (row["team"], row["name"]) == (cell, cell)
    assert row["game"].startswith(cell)


def test_a_name_stays_text_in_html(output, game):
    name = "</title><b>A&B</b>"
    rename(game, name)
    tags, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.handle_data = texts.append
    page = output("box", "game.json", "--format", "html")
    parser.feed(page)
    assert "table" in tags
    assert not tags & {"b", "script", "link", "img"}
    assert name in texts
    assert page.count("</title>") == 1


def test_a_name_gives_no_orders_to_the_terminal(output, game):
    rename(game, "A\x1b[2J\nB")
    text = output("box", "game.json")
    assert text.startswith("A [2J B ")
    assert "\x1b" not in text
