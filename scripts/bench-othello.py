"""Measures the Othello engine: exact scores, speed beside Zebra, and a match against GRhino.

    export BOARDROOM_CORPUS=DIR SCRZEBRA=PATH GTP_RHINO=PATH
    python scripts/bench-othello.py target/dist/boardroom [exact|speed|match]...

It fails if a target is missed.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

BINARY = Path(sys.argv[1]).resolve()
RUNS = 3
OPENINGS = 20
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


def zebra_seconds(lines: list[str]) -> float:
    program = Path(os.environ["SCRZEBRA"])
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "in")
        output = Path(folder, "out")
        # Zebra takes only the 64 squares, a space and the side to move.
        script.write_text("".join(line[:66] + "\n" for line in lines))
        command = [program, *"-n 1 -b 0 -e 0 -line 1 -script".split(), script, output]
        start = time.perf_counter()
        # It looks for its data in the folder that it is run in.
        subprocess.run(command, cwd=program.parent, capture_output=True, check=True)
        assert len(output.read_text().splitlines()) == len(lines)
        return time.perf_counter() - start


def speed() -> bool:
    """The targets: Zebra's speed, 200 million nodes at most, 1.6 times as fast on two threads."""
    lines = problems(40, 44)
    one_thread_times = []
    zebra_times = []
    two_thread_times = []
    # They take turns, so that other load on the computer falls on them alike.
    for _ in range(RUNS):
        seconds, results = solve(lines, threads=1)
        one_thread_times.append(seconds)
        zebra_times.append(zebra_seconds(lines))
        seconds, _ = solve(lines, threads=2)
        two_thread_times.append(seconds)
    one = median(one_thread_times)
    zebra = median(zebra_times)
    two = median(two_thread_times)
    nodes = sum(result["nodes"] for result in results)
    print(f"FFO 40 to 44: {one:.2f} s and {nodes / 1e6:.0f} million nodes, Zebra {zebra:.2f} s")
    print(f"On two threads: {two:.2f} s, {one / two:.2f} times as fast")
    return one <= zebra and nodes <= 200e6 and one >= 1.6 * two


class Gtp:
    """An engine that speaks the Go Text Protocol."""

    def __init__(self, *command: str | Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.ask("boardsize 8")

    def ask(self, request: str) -> str | None:
        """The answer, or None if the request is refused."""
        print(request, file=self.process.stdin, flush=True)
        answer = ""
        # An answer ends with an empty line.
        while (line := self.process.stdout.readline()) != "\n":
            if not line:
                sys.exit(f"{self.process.args[0]} ended without answering")
            answer += line
        if not answer.startswith("="):
            return None
        return answer[1:].strip().lower()

    def play(self, side: str, move: str) -> bool:
        """Whether the move was legal."""
        return self.ask(f"play {side} {move}") is not None


def side_to_move(turn: int) -> str:
    return "b" if turn % 2 == 0 else "w"


def play_at_random(engine: Gtp, side: str, rng: random.Random) -> str | None:
    """Plays and returns a legal move, if there is one."""
    for square in rng.sample(SQUARES, len(SQUARES)):
        if engine.play(side, square):
            return square
    return None


def balanced_opening(engine: Gtp, rng: random.Random) -> list[str]:
    """Eight random moves after which neither side leads by more than two discs."""
    while True:
        engine.ask("clear_board")
        moves = [play_at_random(engine, side_to_move(turn), rng) for turn in range(8)]
        if None in moves:
            continue
        review = boardroom("othello review - --json --threads 1", "".join(moves))
        if abs(review[-1]["for_black"]) <= 2:
            return moves


def play_game(ours: Gtp, theirs: Gtp, opening: list[str], our_side: str) -> float:
    """Our points: 1 for a win, 0.5 for a draw and 0 for a loss."""
    for engine in (ours, theirs):
        engine.ask("clear_board")
        for turn, move in enumerate(opening):
            assert engine.play(side_to_move(turn), move)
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
    if result == "0":
        return 0.5
    return 1 if result.startswith(our_side) else 0


def match() -> bool:
    """The target: 85% of the points."""
    ours = Gtp(BINARY, "othello", "engine", "--move-time", "100", "--threads", "1")
    theirs = Gtp(os.environ["GTP_RHINO"], "-l", "4", "-b", "0")
    rng = random.Random(1)
    openings = [balanced_opening(ours, rng) for _ in range(OPENINGS)]
    points = []
    for opening in openings:
        for our_side in ("b", "w"):
            points.append(play_game(ours, theirs, opening, our_side))
    print(
        f"Against GRhino: {points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost"
    )
    return sum(points) >= 0.85 * len(points)


def main() -> None:
    parts = {"exact": exact, "speed": speed, "match": match}
    names = sys.argv[2:] or list(parts)
    met = [parts[name]() for name in names]
    if not all(met):
        sys.exit("a target was missed")


main()
