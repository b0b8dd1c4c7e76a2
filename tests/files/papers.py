"""A played game, copied out as its owner would copy it from a score sheet."""

from hotstove.baseball.paper import BATTING, DECISIONS, PITCHING, PaperGame, PaperLine, PaperSide


def on_paper(box):
    def counts(line, stats):
        return {stat: line.stats[stat] for stat in stats if line.stats[stat]}

    def side(ours):
        batters = [
            PaperLine(x.player, counts(x, BATTING), x.slot, tuple(x.positions))
            for x in ours.batters
        ]
        # The error of a pitcher who bats is on his batting line.
        pitchers = [
            PaperLine(x.player, counts(x, PITCHING[: -1 if x.slot else None] + DECISIONS))
            for x in map(ours.lines.get, ours.pitchers)
        ]
        return PaperSide(ours.team, tuple(ours.innings), tuple(batters), tuple(pitchers))

    return PaperGame(tuple(map(side, box.sides)), box.state.setup.rules, box.called)
