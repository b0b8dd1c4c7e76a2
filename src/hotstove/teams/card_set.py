"""A team with its cards for one game, and who usually plays."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.field import DH, P, Position
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.errors import BadInput
from hotstove.files.charts.house_rules import charts_for
from hotstove.game.equipment import TeamCards
from hotstove.history import depth_chart
from hotstove.history.depth_chart import Staff
from hotstove.history.league_rules import league_rules
from hotstove.history.seasons import load_season
from hotstove.history.stats import TeamSeason
from hotstove.rules.card_makers import make_cards
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.cards.player_cards import CardFace, CardKind, PlayerCards, Profile, Role
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.ruleset import Ruleset

_A_CLOSERS_WORK = 12  # Games finished, with a save counting twice.


class CardSet(NamedTuple):
    """Everyone who played for a team that year, or is on a user's team, with his cards."""

    rules: Ruleset
    season: TeamSeason
    cards: Mapping[str, PlayerCards]
    profiles: dict[str, Profile]
    own: OwnTeam | None = None
    own_staff: Staff | None = None  # Where the owner's roles say who pitches, and not the record.

    def team(self, players: Iterable[str] | None = None) -> Team:
        listing, everyone = self.season.listing, self.season.players
        chosen = {player: everyone[player].player for player in players or everyone}
        return Team(listing.id, listing.title, listing.nickname, chosen)

    def team_cards(self, players: Collection[str] | None = None) -> TeamCards:
        """What a kit needs of these players, or else of everyone."""
        if players is None:
            return TeamCards(self.cards, self.profiles, self.team_ratings)
        cards = {player: self.cards[player] for player in players}
        profiles = {player: self.profiles[player] for player in players}
        return TeamCards(cards, profiles, self.team_ratings)

    def face(self, player: str, kind: CardKind) -> CardFace:
        man = self.season.players[player].player
        cards, real = self.cards[player], self.profiles[player]
        try:
            charts = charts_for(self.rules)
        except BadInput:  # A card can still be shown. Starting a game names the damaged file.
            charts = self.rules.charts()
        return self.rules.face(kind, man, cards, real, charts)

    def faces(self) -> list[CardFace]:
        """Everyone's batting card, then the pitching cards. The busiest men come first."""
        real = {x: profile for x, profile in self.profiles.items() if not self._fills_in(x)}
        batters = list(real)
        if not self.own_staff:
            batters.sort(key=lambda player: -real[player].batting.plate_appearances)
        outs = {player: x.pitching.outs for player, x in real.items() if x.pitching is not None}
        pitchers = sorted(outs, key=lambda player: -outs[player])
        return [
            *(self.face(player, CardKind.BATTING) for player in batters),
            *(self.face(player, CardKind.PITCHING) for player in pitchers),
        ]

    def _fills_in(self, player: str) -> bool:
        return self.own is not None and self.own.man(player) is None

    @property
    def league_rules(self) -> LeagueRules:
        listing = self.season.listing
        return self.own.rules if self.own else league_rules(listing.year, listing.league)

    @property
    def team_ratings(self) -> Ratings:
        return self.own.ratings.get(self.rules.name, {}) if self.own else {}

    @property
    def names_only(self) -> bool:
        return all(cards.average for cards in self.cards.values())

    @property
    def staff(self) -> Staff:
        return self.own_staff or depth_chart.staff(self.season)

    def usual_lineup(self, league: LeagueRules, starter: str | None = None) -> Lineup:
        """The usual lineup behind `starter`, or else behind the head of the rotation."""
        usual = depth_chart.usual_lineup(self.season, league, starter or self.staff.rotation[0])
        if not (self.own and self.own.order):
            return usual
        return in_owners_order(usual, self.own.order, self.profiles)

    def usual_reserves(self, lineup: Lineup) -> tuple[str, ...]:
        """The bench, the bullpen and the rest of the rotation."""
        rotation, bullpen = self.staff
        if self.own_staff:
            bench = tuple(x for x, real in self.profiles.items() if real.role is Role.FIELDER)
        else:
            bench = depth_chart.bench(self.season, lineup)
        dressed = dict.fromkeys((*bench, *bullpen, *rotation))
        spare = () if self.names_only else tuple(filter(self._fills_in, dressed))
        return tuple(x for x in dressed if x not in lineup.players and x not in spare)


def real_profiles(team: TeamSeason) -> dict[str, Profile]:
    """Each man's role and real season."""
    rotation, bullpen = depth_chart.staff(team)
    profiles = {}
    for player, man in team.players.items():
        role = Role.RELIEVER if man.chiefly_pitcher else Role.FIELDER
        if player in rotation:
            role = Role.STARTER
        elif player in bullpen:
            finished = man.pitching.games_finished + man.pitching.saves if man.pitching else 0
            role = (
                Role.CLOSER
                if player == bullpen[0] and finished >= _A_CLOSERS_WORK
                else Role.RELIEVER
            )
        games = {position: line.games for position, line in man.fielding.items()}
        profiles[player] = Profile(role, man.batting, man.pitching, games, man.estimated)
    return profiles


def make_card_set(rules: Ruleset, team: TeamSeason) -> CardSet:
    """Makes a real team's cards, which is slow."""
    cards = make_cards(rules, load_season(team.listing.year), team)
    return CardSet(rules, team, cards, real_profiles(team))


def in_owners_order(usual: Lineup, order: Sequence[Spot], men: Mapping[str, Profile]) -> Lineup:
    """A lineup in an owner's order. What that leaves open is filled from `usual`, or the bench."""
    wanted = {spot.position: spot.player for spot in usual.order}
    ninth = DH if usual.has_dh else P
    placed: dict[Position, str] = {}
    for player, position in order:
        at = ninth if position in (P, DH) else position
        if at in wanted and at not in placed:
            fits = position is at and player != usual.pitcher and player not in placed.values()
            placed[at] = player if fits else ""
    if P in wanted and order and not any(spot.position is P for spot in order):
        placed.pop(P, "")  # He bats last, and not in the designated hitter's place.
    placed |= {at: "" for at in sorted(wanted, key=lambda at: at is ninth) if at not in placed}
    if P in placed:
        placed[P] = usual.pitcher

    for at in [at for at, player in placed.items() if not player]:
        if wanted[at] not in placed.values():
            placed[at] = wanted[at]
    for at in [at for at, player in placed.items() if not player]:
        spare = [x for x in men if x not in placed.values() and x != usual.pitcher]
        placed[at] = max(spare, key=lambda x: (men[x].role is Role.FIELDER, at in men[x].games))
    return Lineup(tuple(Spot(player, at) for at, player in placed.items()), usual.pitcher)
