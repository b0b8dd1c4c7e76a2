"""Puts any batter of one team up against any pitcher of another."""

from dataclasses import replace
from difflib import get_close_matches
from math import inf

from hotstove.baseball.field import Position, Side
from hotstove.baseball.team import Lineup, Spot
from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.history.team_search import words_of
from hotstove.league.games.start import new_game
from hotstove.tabletop.odds.base_out import at_base_out
from hotstove.tabletop.situation import Situation
from hotstove.teams.catalog import CardSet, Entrant

SideAndId = tuple[Side, str]
CardSets = tuple[CardSet, CardSet]


def _name(teams: CardSets, man: SideAndId) -> str:
    return one_line(teams[man[0]].season.players[man[1]].player.name)


def _named(teams: CardSets, text: str) -> list[SideAndId]:
    """Those who fit best: by id, whole name, last name, or the starts of his names."""
    last, comma, first = text.partition(",")
    wanted = words_of(f"{first} {last}" if comma else text)
    joined = "".join(wanted)

    def fit(man: SideAndId) -> float:
        player = teams[man[0]].season.players[man[1]].player
        words = words_of(player.name)
        tests = (
            text.strip().casefold() == man[1].casefold(),
            "".join(words) in (joined, "".join(words_of(text))),
            joined == "".join(words_of(player.last)),
            all(word in words for word in wanted),
            all(any(word.startswith(part) for word in words) for part in wanted),
        )
        return tests.index(True) if any(tests) and (joined or tests[0]) else inf

    everyone = [(side, player) for side in Side for player in teams[side].cards]
    best = min(map(fit, everyone))
    if best < inf:
        return [man for man in everyone if fit(man) == best]
    names = {_name(teams, man).casefold(): _name(teams, man) for man in everyone}
    names |= {key.rpartition(" ")[2]: name for key, name in names.items()}
    near = dict.fromkeys(names[x] for x in get_close_matches(text.casefold(), names, cutoff=0.7))
    hint = f" Did you mean {' or '.join(near)}?" if near else ""
    clubs = " or the ".join(one_line(team.season.listing.title) for team in teams)
    raise BadInput(f"Nobody named '{one_line(text)}' played for the {clubs}.{hint}")


def find_men(teams: CardSets, batter: str, pitcher: str) -> tuple[SideAndId, SideAndId]:
    """The batter and the pitcher whom two names mean. Raises BadInput unless they fit one pair."""
    batters, pitchers = _named(teams, batter), _named(teams, pitcher)
    pairs = [(x, y) for x in batters for y in pitchers if x[0] is not y[0]]
    if not pairs:
        both = f"{_name(teams, batters[0])} and {_name(teams, pitchers[0])}"
        raise BadInput(f"{both} are on the same team. Name one man from each.")
    pairs = [(x, y) for x, y in pairs if teams[y[0]].profiles[y[1]].pitching] or pairs
    for whose, men in zip(("batter's", "pitcher's"), zip(*pairs, strict=True), strict=True):
        if len({player for _, player in men}) > 1:
            listed = ", ".join(dict.fromkeys(f"{_name(teams, x)} ({x[1]})" for x in men))
            raise BadInput(
                f"The {whose} name fits more than one man: {listed}. Give his full name or id."
            )
    return pairs[0]


def _with_him_in(lineup: Lineup, player: str, source: CardSet) -> Lineup:
    """The lineup, with him in place of the man at the position that he played most."""
    if lineup.slot_of(player):
        return lineup
    games = source.profiles[player].games
    others = (spot for spot in lineup.order if spot.position is not Position.PITCHER)
    out = max(others, key=lambda spot: games.get(spot.position, 0))
    order = (Spot(player, x.position) if x is out else x for x in lineup.order)
    return lineup._replace(order=tuple(order))


def matchup(
    teams: CardSets,
    batter: SideAndId,
    pitcher: str,
    switches: frozenset[str],
    bases: str,
    outs: int,
) -> Situation:
    """The at-bat, with the usual fielders and a fresh pitcher. The runners bat just before him."""
    (batting, player), league = batter, teams[Side.HOME].league_rules
    offense, defense = teams[batting], teams[batting.other]
    starter = next((x for x in offense.staff.rotation if x != player), None)
    lineups = {
        batting: _with_him_in(offense.usual_lineup(league, starter), player, offense),
        batting.other: defense.usual_lineup(league, pitcher),
    }
    away, home = (Entrant(teams[side], lineups[side], ()) for side in Side)
    opening = new_game(offense.rules, (away, home), league, switches, 0).session.situation
    clubs = list(opening.state.clubs)
    clubs[batting] = replace(clubs[batting], turns=(lineups[batting].slot_of(player) or 1) - 1)
    state = replace(opening.state, clubs=(clubs[0], clubs[1]), batting=batting)
    number = 8 * outs + sum(1 << place for place, base in enumerate("123") if base in bases)
    return offense.rules.opening(opening.kit, at_base_out(state, number))
