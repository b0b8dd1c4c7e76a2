import shutil

import pytest

from hotstove.league.games.start import equipment_for
from hotstove.league.new_plans import LeagueEntry, own_league
from hotstove.league.season import Season
from hotstove.rules import RULESETS

TEAMS = {"1980-PHI": "NL", "1980-HOU": "NL", "1980-NYA": "AL", "1980-KCA": "AL"}


def terms_of(name="fast-action"):
    rules = RULESETS[name]
    return equipment_for(rules, rules.preset("replay").switches)


@pytest.fixture(scope="session")
def _founded(tmp_path_factory):
    """Two leagues of two, eight games each, and then a best of three between their winners."""
    folder = tmp_path_factory.mktemp("seasons")
    plan = own_league("October", [LeagueEntry(*team) for team in TEAMS.items()], 8)
    plan = plan._replace(bracket=plan.bracket._replace(best_of=(3,)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOTSTOVE_DATA", str(folder))
        Season.create(plan, terms_of(), 7, folder / "new").close()
        shutil.copytree(folder / "new", folder / "finished")
        with Season.open(folder / "finished") as season:
            season.auto_play()
    return folder


def _opened(source, data_folder):
    return Season.open(shutil.copytree(source, data_folder / "seasons" / source.name))


@pytest.fixture
def season(_founded, data_folder):
    with _opened(_founded / "new", data_folder) as season:
        yield season


@pytest.fixture
def finished(_founded, data_folder):
    with _opened(_founded / "finished", data_folder) as season:
        yield season
