"""Measures the Othello engine: exact scores, speed beside Zebra, and matches.

    export BOARDROOM_CORPUS=DIR ZEBRA=PATH SCRZEBRA=PATH GTP_RHINO=PATH
    python scripts/bench-othello.py target/dist/boardroom [exact|speed|threads|zebra|match]...

`match` is the one against GRhino. It fails if a target is missed.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, stdev

from othello_peers import Gtp, ZebraGame, processor_seconds, zebra_folder, zebra_solves

BINARY = Path(sys.argv[1]).resolve()
RUNS = 3
RHINO_OPENINGS = 20
ZEBRA_OPENINGS = 200
SQUARES = [f"{column}{row}" for row in range(1, 9) for column in "abcdefgh"]


def problems(first: int, last: int) -> list[str]:
    """Positions of the FFO test suite, by their numbers. Each is `BOARD SIDE; MOVE:SCORE; ...`."""
    folder = Path(os.environ["BOARDROOM_CORPUS"], "othello")
    lines = []
    for part in ("1-19", "20-39", "40-59"):
        text = (folder / f"fforum-{part}.obf").read_text()
        lines += [line for line in text.splitlines() if line.strip()]
    return lines[first - 1 : last]


def known_scores(problem: str) -> dict[str, int]:
    scores = {}
    for field in problem.split(";"):
        if ":" in field:
            move, score = field.split(":")
            scores[move.strip().lower()] = int(score)
    return scores


def boardroom(arguments: str, text: str) -> list[dict]:
    """Runs a command on some input, and returns the JSON objects that it prints."""
    command = [BINARY, *arguments.split()]
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def solve(lines: list[str], threads: int) -> tuple[float, list[dict]]:
    """The seconds that the problems took, and a result for each."""
    start = time.perf_counter()
    results = boardroom(f"othello solve - --json --threads {threads}", "\n".join(lines))
    return time.perf_counter() - start, results


def exact() -> bool:
    """The target: the best score and a best move in every problem."""
    lines = problems(1, 49)
    seconds, results = solve(lines, threads=2)
    right = 0
    for line, result in zip(lines, results, strict=True):
        scores = known_scores(line)
        best = max(scores.values())
        if result["score"] == best and scores.get(result["move"]) == best:
            right += 1
    print(f"FFO 1 to 49 on two threads: {right} right, in {seconds:.0f} s")
    return right == len(lines)


def share_of_zebras_time(first: int, last: int) -> float:
    lines = problems(first, last)
    our_times = []
    zebra_times = []
    # They take turns, so that other load on the computer falls on them alike.
    for _ in range(RUNS):
        seconds, results = solve(lines, threads=1)
        our_times.append(seconds)
        zebra_times.append(zebra_solves(lines))
    ours = median(our_times)
    zebra = median(zebra_times)
    nodes = sum(result["nodes"] for result in results)
    print(
        f"FFO {first} to {last}: {ours:.2f} s and {nodes / 1e6:.0f} million nodes,"
        f" {ours / zebra:.2f} of Zebra's {zebra:.2f} s"
    )
    return ours / zebra


def speed() -> bool:
    """The targets: 0.27 of Zebra's time for FFO 40 to 44, and 0.20 for 45 to 49."""
    easier = share_of_zebras_time(40, 44)
    harder = share_of_zebras_time(45, 49)
    return easier <= 0.27 and harder <= 0.20


def threads() -> bool:
    """The target: 1.6 times as fast on two threads."""
    lines = problems(40, 44)
    times: dict[int, list[float]] = {1: [], 2: []}
    for _ in range(RUNS):
        for count, taken in times.items():
            seconds, _ = solve(lines, threads=count)
            taken.append(seconds)
    one = median(times[1])
    two = median(times[2])
    print(f"FFO 40 to 44 on two threads: {two:.2f} s, {one / two:.2f} times as fast")
    return one >= 1.6 * two


def our_engine(milliseconds: int) -> Gtp:
    options = f"--move-time {milliseconds} --threads 1 --no-book"
    return Gtp(BINARY, "othello", "engine", *options.split())


def side_to_move(turn: int) -> str:
    return "b" if turn % 2 == 0 else "w"


def play_at_random(engine: Gtp, side: str, rng: random.Random) -> str | None:
    """Plays and returns a legal move, if there is one."""
    for square in rng.sample(SQUARES, len(SQUARES)):
        if engine.play(side, square):
            return square
    return None


def random_opening(engine: Gtp, rng: random.Random) -> list[str]:
    """Eight random moves."""
    while True:
        engine.ask("clear_board")
        moves = [play_at_random(engine, side_to_move(turn), rng) for turn in range(8)]
        if None not in moves:
            return moves


def balanced_opening(engine: Gtp, rng: random.Random) -> list[str]:
    """A random opening after which neither side leads by more than two discs."""
    while True:
        moves = random_opening(engine, rng)
        review = boardroom("othello review - --json --threads 1", "".join(moves))
        if abs(review[-1]["for_black"]) <= 2:
            return moves


def begin_game(engine: Gtp, opening: list[str]) -> None:
    engine.ask("clear_board")
    for turn, move in enumerate(opening):
        assert engine.play(side_to_move(turn), move)


def points_for(our_side: str, result: str) -> float:
    """1 for a win, 0.5 for a draw and 0 for a loss, from GTP's final score."""
    if result == "0":
        return 0.5
    return 1 if result.startswith(our_side) else 0


def tally(points: list[float]) -> str:
    return f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost"


def play_gtp_game(ours: Gtp, theirs: Gtp, opening: list[str], our_side: str) -> float:
    """Our points."""
    begin_game(ours, opening)
    begin_game(theirs, opening)
    turn = len(opening)
    # Our engine refuses to give a score until the game is over.
    while (result := ours.ask("final_score")) is None:
        side = side_to_move(turn)
        mover = ours if side == our_side else theirs
        other = theirs if side == our_side else ours
        move = mover.ask(f"genmove {side}")
        if move not in ("pass", None):
            assert other.play(side, move)
        turn += 1
    return points_for(our_side, result)


def match() -> bool:
    """The target: 85% of the points against GRhino."""
    ours = our_engine(milliseconds=100)
    theirs = Gtp(os.environ["GTP_RHINO"], "-l", "4", "-b", "0")
    rng = random.Random(1)
    openings = [balanced_opening(ours, rng) for _ in range(RHINO_OPENINGS)]
    points = []
    for opening in openings:
        for our_side in ("b", "w"):
            points.append(play_gtp_game(ours, theirs, opening, our_side))
    print(f"Against GRhino: {tally(points)}")
    return sum(points) >= 0.85 * len(points)


def play_zebra_game(ours: Gtp, opening: list[str], our_side: str) -> tuple[float, float]:
    """Our points, and the processor time of Zebra's moves."""
    their_side = "w" if our_side == "b" else "b"
    begin_game(ours, opening)
    played = len(opening)
    # Zebra's time is read whenever it waits. That leaves out its start, with Black's first move,
    # and its last move, so the figure errs low.
    readings = []
    with zebra_folder(Path(os.environ["ZEBRA"]).resolve()) as folder:
        with ZebraGame(folder, opening, our_side) as zebra:
            while True:
                is_our_turn = zebra.wait_for_our_turn()
                for move in zebra.moves()[played:]:
                    assert ours.play(their_side, move)
                    played += 1
                if not is_our_turn:
                    break
                readings.append(processor_seconds(zebra.process))
                zebra.send(ours.ask(f"genmove {our_side}"))
                played += 1
    return points_for(our_side, ours.ask("final_score")), readings[-1] - readings[0]


def zebra() -> bool:
    """The target: 60% of the points at 19 ms a move."""
    ours = our_engine(milliseconds=19)
    rng = random.Random(1)
    points = []
    pairs = []
    zebra_seconds = 0.0
    for _ in range(ZEBRA_OPENINGS):
        opening = random_opening(ours, rng)
        for our_side in ("b", "w"):
            our_points, seconds = play_zebra_game(ours, opening, our_side)
            points.append(our_points)
            zebra_seconds += seconds
        pairs.append(sum(points[-2:]) / 2)
    share = sum(points) / len(points)
    # The two games of an opening are not independent, so the error is that of the pairs.
    error = stdev(pairs) / len(pairs) ** 0.5
    print(f"Against Zebra: {tally(points)}, {share:.1%} with a standard error of {error:.1%}")
    our_time = processor_seconds(ours.process) / len(points)
    zebra_time = zebra_seconds / len(points)
    print(f"Processor time for a game: {our_time:.2f} s, and Zebra {zebra_time:.2f} s")
    return share >= 0.60


def main() -> None:
    parts = {"exact": exact, "speed": speed, "threads": threads, "zebra": zebra, "match": match}
    names = sys.argv[2:] or list(parts)
    met = [parts[name]() for name in names]
    if not all(met):
        sys.exit("a target was missed")


main()
