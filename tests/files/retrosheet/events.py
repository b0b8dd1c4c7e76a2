"""Made-up event files.

The visitors are a1 to a9 and the home team h1 to h9. The first eight play positions 2 to 9, and the
ninth pitches or, with a DH, is the DH for a0 or h0.
"""

from hotstove.baseball.scoring.scorer import score
from hotstove.files.retrosheet.game_reader import read_game
from hotstove.files.retrosheet.sources import Rosters, split_games


def event_text(body, info="", dh=False, game="HHH202204010"):
    """`body` is lines with spaces between. A play is `inning:batter:[count:]event`."""
    date = f"{game[3:7]}/{game[7:9]}/{game[9:11]}"
    lines = [f"id,{game}", "version,2", "info,visteam,AAA", "info,hometeam,HHH"]
    lines += [f"info,date,{date}", *(f"info,{fact}" for fact in info.split())]
    for side, team in enumerate("ah"):
        spots = [(n, n + 1) for n in range(1, 9)] + ([(9, 10), (0, 1)] if dh else [(9, 1)])
        lines += [f'start,{team}{n},"Player {team}{n}",{side},{n},{at}' for n, at in spots]
    for line in body.split():
        if ":" in line:
            inning, batter, *count, event = line.split(":")
            line = (
                f"play,{inning},{int(batter[0] == 'h')},{batter},{''.join(count) or '??'},,{event}"
            )
        lines.append(line)
    return "\n".join(lines) + "\n"


def record_of(text):
    [game] = split_games("made-up.EVN", text, Rosters([]))
    return read_game(game)


def counts(record, stat):
    """Everyone who has any."""
    lines = (line for side in score(record).sides for line in side.lines.values())
    return {line.player: line.stats[stat] for line in lines if line.stats[stat]}


# One inning is scheduled. The file calls the only run unearned, though nobody erred.
SHORT_GAME = event_text(
    "1:a1:HR/F7.B-H(UR) 1:a2:K 1:a3:63 1:a4:8 1:h1:S7 1:h2:64(1)3/GDP 1:h3:K "
    "data,er,h9,0 data,er,a9,0",
    "innings,1 wp,a9 lp,h9 save,",
)

# The home team bats first. It has every kind of entry that only an event file gives.
ODD_GAME = event_text(
    "1:h1:S7 ladj,1,3 1:h3:12:NP sub,hx,Pinch,1,3,11 1:hx:K 1:h4:20:NP sub,ax,Relief,0,9,1 "
    "1:h4:W.1-2 presadj,ax,2 1:h5:D8.2-H(NR)(UR);1-3 data,er,a9,0 data,er,ax,0",
    "htbf,true wp, lp, save,",
)
