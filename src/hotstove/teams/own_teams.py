"""A user's team, made ready to play: a man with no season on record is given one."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from hotstove.baseball.field import FIELD, P, Position
from hotstove.baseball.team import Player
from hotstove.history.depth_chart import Staff
from hotstove.history.seasons import all_teams
from hotstove.history.stats import (
    Batting,
    Fielding,
    Pitching,
    PlayerSeason,
    TeamListing,
    TeamSeason,
)
from hotstove.rules.card_makers import cards_from_record
from hotstove.tabletop.cards import stand_ins
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam, new_id
from hotstove.tabletop.cards.player_cards import (
    GLOVES,
    NO_RECORD,
    CardFace,
    CardKind,
    PlayerCards,
    Profile,
    Role,
    glove_name,
)
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.tabletop.cards.stand_ins import average_season, stand_in
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet, real_profiles

_REGULAR, _NOW_AND_THEN, _FULL_SEASON = 110, 12, 155
_ON_BASE = re.compile(r"\b(single|double(?!-)|triple|home run|walk)\b(?!.* or )")


class OwnListing(TeamListing):
    """The listing of a user's team, whose title has no year."""

    @property
    def title(self) -> str:
        return self.name


def listing_of(team: OwnTeam) -> TeamListing:
    """A user's team's listing. Its year is the built-in season that it is measured against."""
    first, last = all_teams()[0].year, all_teams()[-1].year
    year = max(first, min(team.year or stand_ins.YEAR, last))
    return OwnListing(team.id, year, team.name, team.nickname, team.league, 0, 0, 0)


def _on_record(team: OwnTeam) -> TeamSeason:
    return TeamSeason(listing_of(team), {x.player.id: x.season for x in team.players if x.season})


def with_roles(team: OwnTeam) -> OwnTeam:
    """The team, with each man who has only statistics in the role and positions they show."""
    real = real_profiles(_on_record(team))

    def placed(man: OwnPlayer) -> OwnPlayer:
        if man.positions or not man.season:
            return man
        profile = real[man.player.id]
        positions = sorted(profile.games, key=lambda at: -profile.games[at])
        role = profile.role if man.role is Role.FIELDER else man.role
        return man._replace(role=role, positions=tuple(positions))

    return team._replace(players=tuple(map(placed, team.players)))


def own_card_set(rules: Ruleset, team: OwnTeam) -> CardSet:
    """A user's team with its cards. One that is short of men is filled out with stand-ins."""
    men = with_roles(team).players
    men += tuple(_fill_ins(men))
    record = _on_record(team)
    made: Mapping[str, PlayerCards] = {}
    if any(man.season and rules.name not in man.cards for man in men):
        made = cards_from_record(rules, record)
    cards = {man.player.id: made.get(man.player.id) or cards_of(rules, man) for man in men}
    cards |= {man.player.id: cards_of(rules, man) for man in men if rules.name in man.cards}

    lines, profiles = {}, {}
    for man in men:
        player = man.player.id
        line = lines[player] = season_for(rules, man, cards[player])
        profiles[player] = _profile(man.role, line)
        if team.man(player) is None:
            lines[player] = dataclasses.replace(line, stand_in=True)
    roles = {player: real.role for player, real in real_profiles(record).items()}
    as_recorded = roles == {x: real.role for x, real in profiles.items()}
    staff = None if as_recorded and Role.STARTER in roles.values() else _staff(profiles)
    return CardSet(rules, TeamSeason(record.listing, lines), cards, profiles, team, staff)


def _profile(role: Role, line: PlayerSeason) -> Profile:
    games = {at: fielding.games for at, fielding in line.fielding.items()}
    pitching = line.pitching or (None if role is Role.FIELDER else Pitching())
    return Profile(role, line.batting, pitching, games, line.estimated)


def face_of(rules: Ruleset, man: OwnPlayer, kind: CardKind) -> CardFace:
    cards = cards_of(rules, man)
    return rules.face(kind, man.player, cards, _profile(man.role, season_for(rules, man, cards)))


def cards_of(rules: Ruleset, man: OwnPlayer) -> PlayerCards:
    """His own cards or else the average ones for his role, with any ratings given to him."""
    kept = man.cards.get(rules.name)
    if kept and not kept.average:
        return stand_ins.for_player(kept, man.player.id)
    cards = stand_ins.stand_in(rules, man.player, man.role)
    for card in (*CardKind, *GLOVES):
        for name, value in (kept or cards).ratings(card).items():
            if not value.endswith(ASSUMED):
                cards = cards.with_rating(card, name, value)
    return cards


def _fill_ins(men: tuple[OwnPlayer, ...]) -> Iterator[OwnPlayer]:
    """The stand-ins that a team needs. A list of names also gets a bench and a bullpen."""
    bare = not any(x.season or not all(c.average for c in x.cards.values()) for x in men)
    fielders = sum(man.role is Role.FIELDER for man in men)
    starters = sum(man.role is Role.STARTER for man in men)
    pitchers = len(men) - fielders
    # A real club may have put its pitchers in the field.
    short = 9 - fielders if not all(man.season for man in men) else 10 - len(men)
    wanted = {
        ("Batter", Role.FIELDER): 12 - fielders if bare else short,
        ("Pitcher", Role.STARTER): int(not (starters if bare else pitchers)),
        ("Reliever", Role.RELIEVER): 4 - (pitchers - min(starters, 1)) if bare else 0,
    }
    taken = [man.player.id for man in men]
    for (word, role), count in wanted.items():
        first = fielders + 1 if role is Role.FIELDER else 1
        for number in range(first, first + count):
            name = f"{word} {number}"
            yield OwnPlayer(Player(new_id(name, taken), "", name), role)


def _staff(profiles: Mapping[str, Profile]) -> Staff:
    def in_role(role: Role) -> list[str]:
        men = [player for player, real in profiles.items() if real.role is role]
        return sorted(men, key=lambda x: -(profiles[x].pitching or Pitching()).outs)

    rotation, bullpen = in_role(Role.STARTER), in_role(Role.CLOSER) + in_role(Role.RELIEVER)
    return Staff(tuple(rotation or [bullpen.pop()]), tuple(bullpen))


def card_games(cards: PlayerCards) -> dict[Position, int]:
    """Where a card says that he plays, and how often if it says. An outfielder plays all three."""
    games = {}
    anywhere = cards.average or len(cards.fielding) == len(GLOVES)
    for place, (glove, ratings) in enumerate(cards.fielding.items()):
        if anywhere and "G" not in ratings:  # It came from a stand-in, who has every position.
            continue
        stated = ratings.get("G", "")
        count = int(stated) if stated.isdecimal() and len(stated) < 4 else 0
        spots = [at for at in FIELD if glove_name(at) == glove]
        for at in spots:
            games[at] = max((count or (_NOW_AND_THEN if place else _REGULAR)) // len(spots), 1)
    return games


def games_by_position(man: OwnPlayer, cards: PlayerCards) -> dict[Position, int]:
    """His games at each position: by the owner's word, or else the record, or else his card."""
    real = {at: line.games for at, line in man.season.fielding.items()} if man.season else {}
    known = real or card_games(cards)
    if not man.positions:
        return known
    games = {
        at: known.get(at) or (_NOW_AND_THEN if place else _REGULAR)
        for place, at in enumerate(man.positions)
    }
    return games | {man.positions[0]: max(games.values())}


def season_for(rules: Ruleset, man: OwnPlayer, cards: PlayerCards) -> PlayerSeason:
    """His real season, at the positions that he now has, or else one marked NO_RECORD."""
    games = games_by_position(man, cards)
    pitches = man.role is not Role.FIELDER
    if real := man.season:
        fielding = {
            at: real.fielding.get(at, Fielding())._replace(games=n) for at, n in games.items()
        }
        return dataclasses.replace(real, player=man.player, fielding=fielding)
    usual = average_season(man.player, man.role)
    if pitches:
        games = {P: 1} | {at: 1 for at in games if man.positions}
    batting = usual.batting if pitches else _batting(rules, man, cards, sum(games.values()))
    fielding = {at: Fielding(count) for at, count in (games or dict.fromkeys(FIELD[1:], 1)).items()}
    pitching = usual.pitching
    if P in games and not pitches and len(games) < len(FIELD):
        pitching = average_season(man.player, Role.RELIEVER).pitching
        pitching = pitching and type(pitching)(*(count // 10 for count in pitching))
    if pitching and man.role is Role.CLOSER:
        pitching = pitching._replace(saves=20)
    return PlayerSeason(man.player, batting, pitching, fielding, (NO_RECORD,))


def _batting(rules: Ruleset, man: OwnPlayer, cards: PlayerCards, games: int) -> Batting:
    """An average man's line, moved as far as his card is from the average one."""
    line = average_season(man.player, Role.FIELDER).batting
    his, usual = (_chances(rules, x) for x in (cards, stand_in(rules, man.player)))

    def count(result: str, average: int) -> int:
        return round(average * (his[result] + 0.02) / (usual[result] + 0.02))

    doubles, triples = count("double", line.doubles), count("triple", line.triples)
    homers = count("home run", line.home_runs)
    line = line._replace(
        hits=min(count("single", line.singles) + doubles + triples + homers, line.at_bats),
        doubles=doubles,
        triples=triples,
        home_runs=homers,
        walks=count("walk", line.walks),
        runs_batted_in=line.runs_batted_in + 2 * (homers - line.home_runs),
    )
    share = min(max(games, _NOW_AND_THEN), _FULL_SEASON) / _FULL_SEASON if games else 1
    scaled = Batting(*(int(count * share) for count in line))
    return scaled._replace(hits=scaled.hits - min(scaled.singles, 0))


def _chances(rules: Ruleset, cards: PlayerCards) -> dict[str, float]:
    """His chance of each way to reach base, going by what the game says each result means."""
    chances: dict[str, float] = defaultdict(float)
    for result, meaning in rules.layouts[CardKind.BATTING].results.items():
        if found := _ON_BASE.search(meaning):
            chances[found[1]] += cards.batting.ranges.chance(result)
    return chances
