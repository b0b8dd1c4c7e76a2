import json
import re
import runpy
import tomllib
import zipfile
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import hotstove
from hotstove.files.charts.chart_file import chart_file
from hotstove.files.games import season_format
from hotstove.files.settings.appearance import (
    Appearance,
    appearance_path,
    load_appearance,
    save_appearance,
)
from hotstove.rules import RULESETS
from tests.files.frozen import SAMPLES

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(str(ROOT / "packaging" / "build_schemas.py"))
KINDS = SCRIPT["KINDS"]


class Packed:
    def __init__(self, name, content):
        self.name, self.read_bytes = name, lambda: content


@cache
def published(kind):
    return json.loads((SCRIPT["FOLDER"] / f"{kind}.schema.json").read_bytes())


def loaded(path):
    parse = tomllib.loads if path.name.endswith(".toml") else json.loads
    return parse(path.read_bytes().decode())


def kind_of(stored):
    if "paper" in stored and "format" in stored:
        return "paper-game"
    return stored.get("format", "preferences").removeprefix("hotstove-")


def faults(stored, kind=None):
    validator = Draft202012Validator(published(kind or kind_of(stored)))
    return [f"{x.json_path}: {x.message[:100]}" for x in validator.iter_errors(stored)]


def samples():
    paths = sorted(SAMPLES.rglob("*"))
    for archive in SAMPLES.glob("*.zip"):
        with zipfile.ZipFile(archive) as members:
            paths += [Packed(f"{archive.name}/{x}", members.read(x)) for x in members.namelist()]
    return [path for path in paths if path.name.endswith((".json", ".toml"))]


@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schema_is_current(kind):
    Draft202012Validator.check_schema(published(kind))
    current = json.loads(json.dumps(SCRIPT["schema_of"](KINDS[kind])))
    assert published(kind) == current, "Run packaging/build_schemas.py"


def test_every_format_in_the_source_has_a_schema_that_the_manual_lists():
    source = "".join(x.read_text("utf-8") for x in (ROOT / "src/hotstove/files").rglob("*.py"))
    formats = set(re.findall(r'"hotstove-([a-z-]+)"', source))
    formats |= {x for x in vars(season_format).values() if str(x).startswith("hotstove-")}
    formats = {x.removeprefix("hotstove-") for x in formats}
    assert formats == set(KINDS) - {"paper-game", "preferences"}
    page = (ROOT / "docs" / "schemas.md").read_text("utf-8")
    assert set(re.findall(r"schemas/(.+?)\.schema\.json", page)) == set(KINDS)
    assert len(list(SCRIPT["FOLDER"].iterdir())) == len(KINDS)


@pytest.mark.parametrize("path", samples(), ids=lambda path: path.name)
def test_each_sample_fits_its_schema(path):
    assert faults(loaded(path)) == []


def test_the_newest_version_of_each_format_has_a_sample():
    kept = {(kind_of(stored), stored["version"]) for stored in map(loaded, samples())}
    for kind in KINDS:
        version = published(kind)["properties"]["version"]
        newest = version.get("maximum") or version.get("const") or version["default"]
        assert (kind, newest) in kept


@pytest.mark.parametrize("rules", RULESETS)
def test_what_is_written_today_fits(rules, tmp_path):
    hotstove.play_game("1980-PHI", "1980-KCA", seed=2, rules=rules, save_as=tmp_path / "game.json")
    assert faults(loaded(tmp_path / "game.json")) == []
    columns = [x for chart in RULESETS[rules].charts().values() for x in chart.columns.values()]
    assert faults(tomllib.loads(chart_file(RULESETS[rules], columns))) == []


def test_the_appearance_is_read_and_written_as_published():
    save_appearance(Appearance())
    assert faults(loaded(appearance_path())) == []
    appearance_path().write_bytes((SAMPLES / "appearance-1.json").read_bytes())
    kept = load_appearance()
    assert (kept.theme, kept.text_size, kept.layout) == ("dark", 125, {"record": 1})


@pytest.mark.parametrize(
    "change",
    [
        {"version": 99},
        {"format": "hotstove-team"},
        {"surprise": 1},
        {"entries": [{"play": {"event": "single", "fielder": 10}}]},  # The DH does not field.
    ],
)
def test_a_schema_refuses_what_the_reader_would(change):
    assert len(faults(loaded(SAMPLES / "game-2.json") | change, "game")) == 1
