"""The programs that bench-othello.py plays against and times: any GTP engine, and Zebra."""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Depth 8, exact from 16 empty squares and win-or-loss from 18.
ZEBRA_LEVEL = ["8", "16", "18"]
ZEBRA_HUMAN = ["0"]
# Zebra prompts for ever once its input ends, so nothing waits for it without a limit.
ZEBRA_SECONDS_FOR_A_MOVE = 30


def processor_seconds(process: subprocess.Popen) -> float:
    """What a running process has used so far. Only Linux tells."""
    nanoseconds = Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]
    return int(nanoseconds) / 1e9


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


@contextmanager
def zebra_folder(program: Path) -> Iterator[Path]:
    """A folder to run Zebra in. It looks for its weights there, and writes files there."""
    with tempfile.TemporaryDirectory() as name:
        Path(name, "coeffs2.bin").symlink_to(program.parent / "coeffs2.bin")
        yield Path(name)


def zebra_solves(problems: list[str]) -> float:
    """The seconds that Zebra takes to solve some positions on one thread."""
    program = Path(os.environ["SCRZEBRA"]).resolve()
    with zebra_folder(program) as folder:
        # Zebra takes only the 64 squares, a space and the side to move.
        (folder / "in").write_text("".join(line[:66] + "\n" for line in problems))
        command = [program, *"-n 1 -b 0 -e 0 -line 1 -script in out".split()]
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        seconds = time.perf_counter() - start
        assert len((folder / "out").read_text().splitlines()) == len(problems)
        return seconds


class ZebraGame:
    """One game in which Zebra takes us for a person at a terminal. It uses no book."""

    def __init__(self, folder: Path, opening: list[str], our_side: str) -> None:
        levels = ZEBRA_HUMAN + ZEBRA_LEVEL if our_side == "b" else ZEBRA_LEVEL + ZEBRA_HUMAN
        program = Path(os.environ["ZEBRA"]).resolve()
        options = "-n 1 -b 0 -e 0 -r 0".split()
        command = [program, *options, "-seq", "".join(opening), "-l", *levels]
        self.folder = folder
        self.terminal, theirs = pty.openpty()
        self.process = subprocess.Popen(
            command, cwd=folder, stdin=theirs, stdout=theirs, stderr=theirs
        )
        os.close(theirs)

    def __enter__(self) -> "ZebraGame":
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def wait_for_our_turn(self) -> bool:
        """Whether Zebra asks for a move. If not, the game is over."""
        printed = b""
        deadline = time.monotonic() + ZEBRA_SECONDS_FOR_A_MOVE
        while not printed.endswith(b" move: "):
            if b"Total time" in printed:
                return False
            if b"press Enter" in printed:
                printed = printed.split(b"press Enter", 1)[1]
                self.send("")
                continue
            seconds_left = max(deadline - time.monotonic(), 0)
            readable, _, _ = select.select([self.terminal], [], [], seconds_left)
            if not readable:
                raise TimeoutError(f"Zebra does not answer after printing {printed!r}")
            printed += os.read(self.terminal, 4096)
        return True

    def send(self, line: str) -> None:
        os.write(self.terminal, f"{line}\n".encode())

    def moves(self) -> list[str]:
        """The game so far without its passes, from the score sheet that Zebra keeps."""
        return re.findall("[a-h][1-8]", (self.folder / "current.mov").read_text())
