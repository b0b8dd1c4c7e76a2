"""Calls before the pitch. Each player is used about as he really was."""

from functools import lru_cache

from hotstove.history.stats import Batting


@lru_cache(maxsize=2048)  # About one real season's lines.
def rough_ops(line: Batting) -> float:
    """On-base plus slugging, with a short record pulled toward a weak hitter's."""
    reached = line.total_bases + line.hits + line.walks
    return (reached + 0.5 * 60) / (line.at_bats + line.walks / 2 + 60)


@lru_cache(maxsize=2048)
def steal_rate(line: Batting) -> float:
    """Tries to steal for each time on first."""
    on_first = line.singles + line.walks + line.hit_by_pitch
    return (line.stolen_bases + line.caught_stealing) / (on_first + 5)
