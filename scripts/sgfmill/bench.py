"""Times reading and replaying records against sgfmill, and at ten times the input.

Usage: python scripts/sgfmill/bench.py target/dist/boardroom, with GNU time and sgfmill installed.
Boardroom is timed as a whole process that also prints JSON; sgfmill without the start of Python.
It fails if a target is missed.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import peer

RUNS = 7
LEAST_SPEEDUP = 20
MOST_GROWTH = 13
LETTERS = "abcdefghijklmnopqrs"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(*works):
    """The works take turns, so that other load on the machine falls on them alike."""
    times_by_work = [[] for _ in works]
    for _ in range(RUNS):
        for work, times in zip(works, times_by_work):
            times.append(seconds(work))
    return [statistics.median(times) for times in times_by_work]


def show_command(*paths):
    return [peer.program(), "record", "show", "--json", *paths]


def show(*paths):
    quiet = subprocess.DEVNULL
    subprocess.run(show_command(*paths), check=True, stdout=quiet, stderr=quiet)


def replay_with_sgfmill(paths):
    for path in paths:
        peer.replay(path.read_bytes())


def peak_megabytes(path):
    # A child's own figure would start from this process's, which holds the inputs.
    command = ["time", "-f", "%M", *show_command(path)]
    result = subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    kilobytes = int(result.stderr.split()[-1])
    return kilobytes / 1024


def move(index):
    colour = "B" if index % 2 == 0 else "W"
    return f";{colour}[{LETTERS[index * 7 % 19]}{LETTERS[index // 19 % 19]}]"


def nested_line(nodes):
    """Each move opens a variation inside the one before."""
    openings = "".join("(" + move(index) for index in range(nodes))
    return ("(;" + openings + ")" * (nodes + 1)).encode()


def commented_tree(nodes):
    """Three variations at every node."""

    def branch(index):
        child_indexes = range(3 * index + 1, min(3 * index + 4, nodes))
        children = "".join(branch(child) for child in child_indexes)
        return f"({move(index)}C[Variation {index}]{children})"

    return branch(0).encode()


def growth(one, ten, unit):
    return f"{one:.0f} -> {ten:.0f} {unit} (x{ten / one:.1f})"


def main():
    paths = peer.record_paths()
    ours, theirs = median_seconds(lambda: show(*paths), lambda: replay_with_sgfmill(paths))
    print(
        f"{len(paths)} records: Boardroom {ours * 1000:.0f} ms, sgfmill {theirs * 1000:.0f} ms,"
        f" {theirs / ours:.0f} times as fast"
    )
    missed = theirs / ours < LEAST_SPEEDUP

    collection = b"".join(path.read_bytes() for path in paths)
    inputs = [
        ("Debian's records in one file", lambda times: collection * times),
        ("100,000 nested moves", lambda times: nested_line(100_000 * times)),
        ("A tree of 100,000 comments", lambda times: commented_tree(100_000 * times)),
    ]
    with tempfile.TemporaryDirectory() as folder:
        small = Path(folder, "small.sgf")
        large = Path(folder, "large.sgf")
        for title, make in inputs:
            small.write_bytes(make(1))
            large.write_bytes(make(10))
            medians = median_seconds(lambda: show(small), lambda: show(large))
            times = [1000 * taken for taken in medians]
            memory = [peak_megabytes(small), peak_megabytes(large)]
            print(f"{title}, and ten times that: {growth(*times, 'ms')}, {growth(*memory, 'MB')}")
            if times[1] > MOST_GROWTH * times[0] or memory[1] > MOST_GROWTH * memory[0]:
                missed = True
    if missed:
        sys.exit("a target was missed")


main()
