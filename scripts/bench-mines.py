"""Times the Minesweeper solver beside ms_toollib and Simon Tatham's Mines.

    SGT_MINES=/usr/games/sgt-mines python scripts/bench-mines.py target/dist/boardroom

It fails if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import ms_toollib

ROOT = Path(__file__).parent.parent
POSITIONS = ROOT / "crates/games/tests/data/mines/probabilities.jsonl"

# How ms_toollib writes a hidden cell.
HIDDEN = 10

# The width, the height, the mines, and how many such boards to deal.
BOARDS = [
    (16, 16, 40, 1000),
    (30, 16, 99, 300),
    (30, 16, 130, 300),
    (30, 16, 170, 50),
    (100, 100, 2000, 20),
]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def run(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True, cwd=ROOT).stdout


def our_odds_times() -> dict[str, float]:
    """Milliseconds for each test position, by its name."""
    command = "cargo run --quiet --profile dist -p boardroom-games --example odds_times"
    times = {}
    for line in run(*command.split()).splitlines():
        name, taken = line.split()
        times[name] = float(taken)
    return times


def peer_odds_time(position: dict) -> float:
    board = [[HIDDEN if cell == "?" else int(cell) for cell in row] for row in position["rows"]]

    def solve() -> None:
        ms_toollib.cal_probability_onboard(board, position["mines"])

    return median(milliseconds(solve) for _ in range(9))


def odds() -> bool:
    """The target: five times as fast as ms_toollib, and no position over 100 ms."""
    times = our_odds_times()
    positions = [json.loads(line) for line in POSITIONS.read_text().splitlines()]
    mid_games = [position for position in positions if position["name"].startswith("expert-mid")]
    ours = median(times[position["name"]] for position in mid_games)
    theirs = median(peer_odds_time(position) for position in mid_games)
    worst = max(times.values())
    print(
        f"Odds of {len(mid_games)} expert mid-games: {ours:.3f} ms, ms_toollib {theirs:.3f} ms."
        f" Worst of all: {worst:.2f} ms"
    )
    return 5 * ours <= theirs and worst <= 100


def deals(binary: Path, width: int, height: int, mines: int, count: int) -> bool:
    """The target: twice as fast as Simon Tatham's Mines."""
    setup = ["--width", width, "--height", height, "--mines", mines, "--count", count]
    our_command = [binary, "mines", "deal", "--json", "--no-guess", *setup]
    their_command = [os.environ["SGT_MINES"], "--generate", count, f"{width}x{height}n{mines}"]
    ours = milliseconds(lambda: run(*our_command)) / count
    theirs = milliseconds(lambda: run(*their_command)) / count
    print(f"No-guess {width}x{height}/{mines}: {ours:.3f} ms a board, sgt-mines {theirs:.2f} ms")
    return 2 * ours <= theirs


def main() -> None:
    binary = Path(sys.argv[1]).resolve()
    met = [odds()]
    for board in BOARDS:
        met.append(deals(binary, *board))
    if not all(met):
        sys.exit("a target was missed")


main()
