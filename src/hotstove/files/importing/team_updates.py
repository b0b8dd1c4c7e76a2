"""An import over a team that the user already has. Whatever the files do not bring is kept."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import replace

from hotstove.baseball.team import Player, Spot
from hotstove.baseball.wording import listed
from hotstove.files.importing import names
from hotstove.files.importing.cells import A_SIDE, some_of
from hotstove.files.importing.pitchers_batting import NAMED_CARD, results_of
from hotstove.history.stats import PlayerSeason
from hotstove.rules import RULESETS
from hotstove.rules.card_makers import cards_from_statistics
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam, new_id
from hotstove.tabletop.cards.player_cards import (
    GLOVES,
    NO_FIELDING,
    Card,
    CardKind,
    PlayerCards,
    Role,
)
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.stand_ins import for_player, stand_in

NoHand = Collection[tuple[str, str]]  # As in a Report.


def _skeleton(player: Player) -> str:
    """A name as it is compared: the same if it was once read in the wrong encoding."""
    return re.sub(r"[^\0-\x7f]", "?", unicodedata.normalize("NFC", player.name)).casefold()


_LIKENESSES: tuple[Callable[[Player], Hashable], ...] = (
    lambda player: (player.id, names.name_key(player.name)),
    lambda player: names.name_key(player.name),
    # The ids of names with no Latin letter, and of numbered rows, say nothing of the man.
    lambda player: re.search("[a-z]", player.id.removeprefix("player")) and player.id,
    lambda player: re.search("[a-z]", _skeleton(player)) and _skeleton(player),
    lambda player: names.name_words(player.name),
    lambda player: names.name_words(player.name)[1],
)


def matches(old: OwnTeam, new: OwnTeam) -> dict[str, OwnPlayer]:
    """The man whom the team already has, by the id of each imported man who is known."""
    found: dict[str, OwnPlayer] = {}
    for likeness in _LIKENESSES:
        by_surname = likeness is _LIKENESSES[-1]
        taken = {man.player.id for man in found.values()}
        alike: dict[Hashable, tuple[list[OwnPlayer], ...]] = defaultdict(lambda: ([], []))
        for side, (team, paired) in enumerate(((old, taken), (new, found))):
            for man in team.players:
                if man.player.id not in paired and (key := likeness(man.player)):
                    alike[key][side].append(man)
        for ours, theirs in alike.values():
            if len(ours) == len(theirs) == 1:
                was, now = ours[0].player, theirs[0].player
                if not by_surname or _shortens(was, now) or _shortens(now, was):
                    found[now.id] = ours[0]
    return found


def _shortens(short: Player, full: Player) -> bool:
    """Whether one name is short for the other, as `Schmidt` and `M. Schmidt` are."""
    first, whole = (names.name_words(player.name)[0] for player in (short, full))
    return first != whole and whole.startswith(first)


def is_another_team(old: OwnTeam, new: OwnTeam) -> bool:
    """Whether it is a whole team, made in the same way as the old one, with none of its men."""

    def made_from(team: OwnTeam) -> set[str]:
        return {game for man in team.players for game in _games(man) or ["" if man.season else "?"]}

    return len(new.players) >= A_SIDE and made_from(old) == made_from(new) and not matches(old, new)


def _games(man: OwnPlayer) -> list[str]:
    return [game for game, cards in man.cards.items() if not cards.average]


def _is_statistics(team: OwnTeam) -> bool:
    return any(man.season and not man.cards for man in team.players)


def updated(old: OwnTeam, new: OwnTeam, no_hand: NoHand) -> OwnTeam:
    """The old team, with what the imported one brings."""
    known, team, ids = matches(old, new), old, {}
    for man in new.players:
        if earlier := known.get(man.player.id):
            his = _updated_man(earlier, man, no_hand)
        elif team.man(man.player.id):
            free = new_id(man.player.name, (x.player.id for x in team.players))
            his = _as_player(man, man.player._replace(id=free))
        else:
            his = man
        team, ids[man.player.id] = team.with_man(his), his.player.id
    statistics = _is_statistics(new)
    measured_anew = (new.year, new.league) != (old.year, old.league)
    if new.year and measured_anew and (statistics or not old.year):
        team = team._replace(year=new.year, league=new.league)
        team = team._replace(rules=new.rules) if statistics else team
    for game, ratings in new.ratings.items():
        joined = {**old.ratings.get(game, {}), **ratings}
        team = team._replace(ratings={**team.ratings, game: joined})
    if new.order:
        team = team._replace(order=tuple(Spot(ids[player], at) for player, at in new.order))
    if statistics:
        for rules in RULESETS.values():
            team = _with_cards_remade(rules, old, team)
    return team


def _as_player(man: OwnPlayer, player: Player) -> OwnPlayer:
    cards = {game: for_player(his, player.id) for game, his in man.cards.items()}
    season = man.season and replace(man.season, player=player)
    return man._replace(player=player, cards=cards, season=season)


def _updated_man(old: OwnPlayer, new: OwnPlayer, no_hand: NoHand) -> OwnPlayer:
    """The man with what the import brings. He keeps his id, by which lineups know him."""
    player = old.player
    if not _shortens(new.player, player):
        player = player._replace(first=new.player.first, last=new.player.last)
    if (new.player.name, "bats") not in no_hand:
        player = player._replace(bats=new.player.bats)
    if (new.player.name, "throws") not in no_hand:
        player = player._replace(throws=new.player.throws)
    cards = {**old.cards, **new.cards}
    for game in old.cards.keys() & new.cards.keys():
        cards[game] = _updated_cards(RULESETS[game], new, old.cards[game], new.cards[game])
    man = old._replace(cards=cards, season=_season(old, new), drafts={**new.drafts, **old.drafts})
    # His part in the team is changed only by cards that are all that he has.
    if new.cards and not new.season and not old.season and set(_games(old)) <= new.cards.keys():
        closer = old.role is Role.CLOSER and new.role is Role.RELIEVER
        role = old.role if closer else new.role
        man = man._replace(role=role, positions=new.positions or old.positions)
    return _as_player(man, player)


def _season(old: OwnPlayer, new: OwnPlayer) -> PlayerSeason | None:
    was, now = old.season, new.season
    if not was or not now:
        return was or now
    if new.cards:
        # A card sheet has only the outline of a season, and another game's cards may rest on it.
        outline = replace(was, batting=now.batting, pitching=now.pitching or was.pitching)
        return outline if new.cards.keys() <= old.cards.keys() else was
    if NO_FIELDING in now.estimated and NO_FIELDING not in was.estimated:
        gloves = {**now.fielding, **was.fielding}
        estimated = tuple(x for x in now.estimated if x != NO_FIELDING)
        return replace(now, fielding=gloves, estimated=estimated)
    return now


def _updated_cards(
    rules: Ruleset, man: OwnPlayer, old: PlayerCards, new: PlayerCards
) -> PlayerCards:
    """His new cards. An average that stands in never takes the place of a card or rating."""
    usual = stand_in(rules, man.player, man.role)

    def card(kind: CardKind) -> Card:
        was, now = old.card(kind), new.card(kind)
        ratings = _told(was.ratings, now.ratings)
        if results_of(now) == results_of(usual.card(kind)):
            return Card({**was.ratings, **ratings}, was.ranges)
        for rating, parts in rules.sheet_style().own_ranges.items():
            if was.ratings.get(rating) == ratings.get(rating):
                ratings = {x: was.ratings[x] for x in parts.values() if x in was.ratings} | ratings
        if was.ratings.get(NAMED_CARD) and ratings.get(NAMED_CARD) == "":
            ratings[NAMED_CARD] = was.ratings[NAMED_CARD]
        return Card(ratings, now.ranges)

    gloves = {at: _told(old.ratings(at), glove) for at, glove in new.fielding.items()}
    values = [value for glove in new.fielding.values() for value in glove.values()]
    if values and all(value.endswith(ASSUMED) for value in values) and not man.positions:
        gloves = {at: dict(glove) for at, glove in old.fielding.items()}
    batting, pitching = map(card, CardKind)
    return PlayerCards(batting, pitching, gloves, old.average and new.average)


def _told(old: Ratings, new: Ratings) -> dict[str, str]:
    return {name: old.get(name, x) if x.endswith(ASSUMED) else x for name, x in new.items()}


def _with_cards_remade(rules: Ruleset, old: OwnTeam, team: OwnTeam) -> OwnTeam:
    """Makes again what was made from the old statistics. What the owner typed stays."""
    men = [x for x in team.players if x.season and rules.name in x.cards]
    if not men or team == old:
        return team
    before, after = (cards_from_statistics(rules, x) for x in (old, team))
    for man in men:
        kept, player = man.cards[rules.name], man.player.id
        made = stand_in(rules, man.player, man.role) if kept.average else before.get(player)
        if made:
            remade = _remade(kept, made, after[player])
            team = team.with_man(man._replace(cards={**man.cards, rules.name: remade}))
    return team


def _remade(kept: PlayerCards, before: PlayerCards, after: PlayerCards) -> PlayerCards:
    def ratings(card: str) -> dict[str, str]:
        typed = {k: x for k, x in kept.ratings(card).items() if x != before.ratings(card).get(k)}
        return {**after.ratings(card), **typed}

    def card(kind: CardKind) -> Card:
        untouched = kept.average or results_of(kept.card(kind)) == results_of(before.card(kind))
        return Card(ratings(kind), after.card(kind).ranges) if untouched else kept.card(kind)

    batting, pitching = map(card, CardKind)
    if batting is kept.batting and pitching is kept.pitching:
        return kept
    added = [at for at in GLOVES if at in kept.fielding and at not in before.fielding]
    gloves = {at: ratings(at) for at in after.fielding} | {at: kept.fielding[at] for at in added}
    return PlayerCards(batting, pitching, gloves)


def changes(old: OwnTeam, brought: OwnTeam, team: OwnTeam) -> list[str]:
    """What an import of `brought` does to the `old` team, in making it `team`."""
    said: dict[str, list[str]] = defaultdict(list)
    known = {man.player.id for man in matches(old, brought).values()}
    statistics = _is_statistics(brought)
    for man in team.players:
        earlier = old.man(man.player.id)
        if earlier is None:
            said["adds"].append(man.player.name)
        elif man.player.id not in known:
            said["keeps these men, who are not in the files:"].append(man.player.name)
        else:
            for words in _changes_to(earlier, man, statistics):
                said[words].append(man.player.name)
    everyone = [man.player.name for man in team.players]
    lines = [
        f"{team.name}: it {words} {'every man' if men == everyone else some_of(men)}."
        for words, men in said.items()
    ]
    if (old.year, old.league) != (team.year, team.league):
        lines.append(f"{team.name}: it is now measured against the {team.year} {team.league}.")
    parts = {"league rules": "rules", "team ratings": "ratings", "batting order": "order"}
    if new := [words for words, x in parts.items() if getattr(old, x) != getattr(team, x)]:
        lines.append(f"{team.name}: it changes the {listed(new)}.")
    return lines or [f"{team.name}: the files change nothing."]


def _changes_to(old: OwnPlayer, new: OwnPlayer, statistics: bool) -> Sequence[str]:
    was, now = (x and (x.batting, x.pitching, x.fielding) for x in (old.season, new.season))
    found = []
    for game, cards in new.cards.items():
        title = RULESETS[game].title
        if game not in old.cards:
            found.append(f"adds {title} cards for")
        elif _printed(old.cards[game]) != _printed(cards):
            found.append(f"changes the {title} cards of")
        elif statistics and was != now:
            found.append(f"keeps the {title} cards, whatever the statistics say, of")
    if was != now:
        found.append("changes the statistics of" if old.season else "adds statistics for")
    differences = {
        "changes the spelling of": old.player.name != new.player.name,
        "changes the hands of": old.player[3:] != new.player[3:],
        "changes the role or positions of": (old.role, old.positions) != (new.role, new.positions),
    }
    return found + [words for words, differs in differences.items() if differs]


def _printed(cards: PlayerCards) -> object:
    return [(x.ratings, results_of(x)) for x in cards[:2]], cards.fielding
