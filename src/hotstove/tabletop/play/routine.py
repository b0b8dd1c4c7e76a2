"""The part of a play that is sure, which is built once and shared by every play like it."""

from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Event
from hotstove.tabletop.play.questions import Remark
from hotstove.tabletop.play.situation import Entries


class RoutinePlay:
    """A ball in play, with every move made that no later card or choice can change.

    Most plays end here, with `entries`. One that goes on does so with a ball from `resume`.
    """

    def __init__(self, live: LiveBall) -> None:
        self._live = live
        self.entries = finish(live.copy())  # The play, if nothing more happens.
        self.decided = live.decided  # The inning or the game is over.
        self.runners_can_move = bool(live.runners) and not live.decided

    def resume(self) -> LiveBall:
        """A ball of one's own, to go on with."""
        return self._live.copy()

    def show(self) -> Remark:
        """A remark that shows the field as it stands."""
        return Remark(so_far=self._live.so_far())


def finish(live: LiveBall) -> Entries:
    """The play as an entry, or none if nothing has happened."""
    if not live.moves and live.event is not Event.FOUL_ERROR:
        return ()
    return (live.play(),)
