"""`hotstove export`: writes games as event, roster and team files."""

import sys
from argparse import Namespace

from hotstove.cli.game_files import GamesInFiles
from hotstove.files.retrosheet.export import export_games
from hotstove.files.retrosheet.notice import NOTICE


def run(arguments: Namespace) -> int:
    games = GamesInFiles(arguments.files, numbered=False)
    if records := [(game.id, game.record) for game in games]:
        print(*export_games(records, arguments.out, arguments.replace, games.files()), sep="\n")
    if games.any_real:
        print(NOTICE, file=sys.stderr)
    return games.status
