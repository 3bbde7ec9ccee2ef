"""Times the terminal client to its first frame, and counts its processor time while idle.

    python scripts/bench-terminal.py target/dist/boardroom

It needs Linux.
"""

import os
import pty
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

RUNS = 15
IDLE_SECONDS = 20


def processor_milliseconds(pid: int) -> float:
    """The time that a process's threads have run. Linux gives each in nanoseconds."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


@contextmanager
def client(arguments: list[str]) -> Iterator[tuple[int, float]]:
    """Runs the client in a new home. Gives its pid, and the milliseconds to its first frame."""
    our_end, its_end = pty.openpty()
    termios.tcsetwinsize(our_end, (24, 80))
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.argv[1], *arguments],
            stdin=its_end,
            stdout=its_end,
            env={"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"},
            start_new_session=True,
        )
        try:
            # The last line of every screen says how to quit.
            output = b""
            while b"quit" not in output:
                output += os.read(our_end, 65536)
            yield child.pid, 1000 * (time.perf_counter() - start)
        finally:
            child.terminate()
            child.wait()


def first_frame(command: str) -> None:
    times = []
    for _ in range(RUNS):
        with client(command.split()) as (_pid, milliseconds):
            times.append(milliseconds)
    print(f"{command}: first frame after {median(times):.0f} ms, at worst {max(times):.0f} ms")


def idle() -> None:
    with client(["play", "go"]) as (pid, _milliseconds):
        # What is left of starting up is not counted.
        time.sleep(0.2)
        before = processor_milliseconds(pid)
        time.sleep(IDLE_SECONDS)
        # A thread that ends meanwhile takes its time out of the sum.
        used = max(0, processor_milliseconds(pid) - before)
    print(f"Idle for {IDLE_SECONDS} s: {used:.1f} ms of processor time")


first_frame("play")
first_frame("play go")
first_frame("play mines --difficulty expert")
idle()
