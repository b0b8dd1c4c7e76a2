"""Copying teams and players, and remembering what an owner reads off his cards."""

from collections.abc import Iterable, Iterator, Sequence

from hotstove.baseball.field import Position
from hotstove.files.teams.team_format import same_man
from hotstove.files.teams.team_store import open_team, save_team, team_named, unused_name
from hotstove.history.seasons import all_teams
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam, is_own, new_id
from hotstove.tabletop.cards.stand_ins import with_assumed_ratings
from hotstove.teams.card_set import CardSet
from hotstove.teams.catalog import card_set
from hotstove.teams.own_teams import own_card_set, with_roles

_PRINTED = " (my cards)"
_MOST_NAMED = 5


def whole_team(team_id: str) -> OwnTeam:
    """Any team, with every card that can be made for it, so that none changes with its roster."""
    if is_own(team_id):
        return with_made_cards(open_team(team_id))
    sets = [card_set(rules, team_id) for rules in RULESETS.values()]
    season, rules = sets[0].season, sets[0].league_rules
    men = tuple(OwnPlayer(man.player, season=man) for man in season.players.values())
    listing = season.listing
    team = with_roles(OwnTeam(listing.title, men, rules, listing.year, listing.league))
    return team._replace(players=tuple(sorted(_carded(team, sets), key=_by_use)))


def with_made_cards(team: OwnTeam) -> OwnTeam:
    """A user's team, with the roles and the cards that its statistics give."""
    team = with_roles(team)
    sets = [own_card_set(rules, team) for rules in RULESETS.values()]
    return team._replace(players=tuple(_carded(team, sets)))


def _carded(team: OwnTeam, sets: Sequence[CardSet]) -> Iterator[OwnPlayer]:
    for man in team.players:
        made = {x.rules.name: x.cards[man.player.id] for x in sets} if man.season else {}
        yield man._replace(cards={**made, **man.cards})


def _by_use(man: OwnPlayer) -> tuple[bool, int]:
    assert man.season
    if man.season.pitching and man.positions[:1] == (Position.PITCHER,):
        return True, -man.season.pitching.outs
    return False, -man.season.batting.plate_appearances


def printed_copy(team_id: str) -> str:
    """The id of the user's copy of a built-in team, in which each rating waits to be asked for."""
    listing = next(x for x in all_teams() if x.id == team_id)
    if kept := team_named(_printed_name(listing.title, team_id)):
        return kept.id
    team = whole_team(team_id)
    men = tuple(
        man._replace(
            cards={game: with_assumed_ratings(RULESETS[game], x) for game, x in man.cards.items()}
        )
        for man in team.players
    )
    return save_team(team._replace(name=_printed_name(team.name, team_id), players=men)).id


def _printed_name(title: str, team_id: str) -> str:
    twins = sum(x.title == title for x in all_teams()) > 1  # A club that changed leagues.
    return f"{title} {team_id[5:]}{_PRINTED}" if twins else title + _PRINTED


def original_of(team: OwnTeam) -> str | None:
    """The built-in team that this is the printed copy of."""
    clubs = (x for x in all_teams() if x.year == team.year and team.name.startswith(x.title))
    return next((x.id for x in clubs if _printed_name(x.title, x.id) == team.name), None)


def with_newcomers(team: OwnTeam, men: Iterable[OwnPlayer]) -> OwnTeam:
    """The team with more men. One who is there already, as from another year, gets a new id."""
    for man in men:
        if team.man(man.player.id):
            taken = (x.player.id for x in team.players)
            man = man._replace(player=man.player._replace(id=new_id(man.player.id, taken)))
        team = team.with_man(man)
    return team


def save_copy(team: OwnTeam) -> OwnTeam:
    """Saves a copy. A built-in team keeps its name to itself, as the user's is found first."""
    name = team.name if team.id else f"{team.name} (mine)"
    return save_team(team._replace(id="", name=unused_name(name)))


def transfer(
    source: OwnTeam, men: Sequence[OwnPlayer], to: str, *, move: bool
) -> tuple[OwnTeam, OwnTeam]:
    """Saves both teams, and returns them. The men arrive before they leave, so none is lost."""
    target = save_team(with_newcomers(whole_team(to), men))
    if move:
        source = whole_team(source.id)  # Another window may have changed it since they were picked.
        source = save_team(source.without({man.player.id for man in men}))
    return source, target


def differences(earlier: OwnTeam, now: OwnTeam) -> list[str]:
    """How an earlier version of a team differs from today's, in sentences."""
    changed, gone = [], []
    for man in earlier.players:
        today = now.man(man.player.id)
        if today is None:
            gone.append(man.player.name)
        elif not same_man(man, today):
            changed.append(man.player.name)
    new = [man.player.name for man in now.players if earlier.man(man.player.id) is None]
    men = {"It still has": gone, "It does not yet have": new, "It differs in": changed}
    said = [f"{words} {_listed(names)}." for words, names in men.items() if names]
    if earlier.name != now.name:
        said.append(f"The team is now called {now.name}.")
    if earlier.ratings != now.ratings:
        said.append("The team's own ratings differ.")
    if earlier.order != now.order:
        said.append("The batting order differs.")
    return said


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        return f"{', '.join(names[:_MOST_NAMED])} and {len(names) - _MOST_NAMED} others"
    return ", ".join(names)
