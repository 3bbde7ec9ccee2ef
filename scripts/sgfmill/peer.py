"""Replaying a record with sgfmill, and finding the records and the program to compare."""

import os
import sys
from pathlib import Path

from sgfmill import boards, sgf

RECORDS = Path(os.environ.get("GOBAN_RECORDS", "/usr/share/goban"))


def program():
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} PATH_TO_BOARDROOM")
    return sys.argv[1]


def record_paths():
    paths = sorted(RECORDS.glob("*"))
    if not paths:
        remedy = "install Debian's goban-original-games, or set GOBAN_RECORDS"
        sys.exit(f"no records in {RECORDS}: {remedy}")
    return paths


def move_of(node):
    try:
        return node.get_move()
    except ValueError:
        # sgfmill refuses a line break inside a move, and two real records have one.
        colour, raw = node.get_raw_move()
        node.set_raw(colour.upper(), raw.strip())
        return node.get_move()


def replay(data):
    """The first game, the board at the end of its main line, and its number of moves."""
    game = sgf.Sgf_game.from_bytes(data)
    board = boards.Board(game.get_size())
    moves = 0
    for node in game.main_sequence_iter():
        if node.has_setup_stones():
            board.apply_setup(*node.get_setup_stones())
        colour, point = move_of(node)
        if colour is not None:
            moves += 1
        if point is not None:
            # sgfmill refuses an occupied point, and a few real records play on one.
            if board.get(*point):
                board.apply_setup([], [], [point])
            board.play(*point, colour)
    return game, board, moves
