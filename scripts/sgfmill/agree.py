"""Checks that sgfmill and Boardroom read records alike, and that sgfmill reads what we write.

Usage: python scripts/sgfmill/agree.py PATH_TO_BOARDROOM, with sgfmill installed for that Python.
With BOARDROOM_CORPUS set, its records are converted and read back too.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import peer

QUIRKS = Path(__file__).parents[2] / "crates/games/tests/data/quirks"
# Boardroom writes the header in its own way, and moves are compared apart from other properties.
NOT_COMPARED = {"GM", "FF", "CA", "SZ", "B", "W"}


def boardroom(*arguments):
    command = [peer.program(), "record", *arguments]
    return subprocess.run(command, check=True, capture_output=True).stdout


def summary(path):
    """What sgfmill makes of a file, under the names of `record show --json`."""
    game, board, moves = peer.replay(path.read_bytes())
    root = game.get_root()

    def fact(name):
        if not (root.has_property(name) and root.get_raw(name).strip()):
            return None
        if name == "KM":
            return root.get(name)
        return root.get(name).strip()

    return {
        "rows": rows(board),
        "moves": moves,
        "black": fact("PB"),
        "white": fact("PW"),
        "komi": fact("KM"),
        "result": fact("RE"),
    }


def rows(board):
    """From the top down. sgfmill counts rows from the bottom."""
    lines = []
    for row in reversed(range(board.side)):
        cells = [board.get(row, column) or "." for column in range(board.side)]
        lines.append("".join(cells).upper())
    return lines


def outline(path):
    """Every node of the first game, variations included, with its values as sgfmill reads them."""
    nodes = []
    waiting = [peer.sgf.Sgf_game.from_bytes(path.read_bytes()).get_root()]
    while waiting:
        node = waiting.pop()
        values = {name: value(node, name) for name in node.properties() if name not in NOT_COMPARED}
        # To sgfmill, a node is a list of its children.
        nodes.append((len(node), peer.move_of(node), values))
        waiting.extend(node)
    return nodes


def value(node, name):
    try:
        return node.get(name)
    except ValueError:
        return node.get_raw_list(name)


def differences(path, saved, compare_original):
    """What the two disagree on in a file, or None if sgfmill cannot read its game."""
    ours = json.loads(boardroom("show", "--json", "--game", "1", path))
    # sgfmill knows only Go, on square boards of up to 26 lines.
    if ours["game"] != "go" or ours["width"] != ours["height"] or ours["width"] > 26:
        return None
    boardroom("convert", path, saved)
    files = {"saved": saved}
    if compare_original:
        files["original"] = path
    found = []
    for label, file in files.items():
        for key, theirs in summary(file).items():
            if ours[key] != theirs:
                found.append(f"{key} of the {label} file")
    if compare_original and outline(path) != outline(saved):
        found.append("the tree after saving")
    return found


def check(title, paths, compare_original):
    """Reports on a set of files, and returns whether the two agree on them all."""
    compared = 0
    disagreements = []
    with tempfile.TemporaryDirectory() as folder:
        for path in paths:
            found = differences(path, Path(folder, "saved.sgf"), compare_original)
            if found is None:
                continue
            compared += 1
            if found:
                disagreements.append(f"  {path.name}: {', '.join(found)}")
    print(f"{title}: {compared - len(disagreements)} of {compared} agree")
    for line in disagreements:
        print(line)
    return not disagreements


def main():
    others = sorted(QUIRKS.glob("[0-9]*"))
    if corpus := os.environ.get("BOARDROOM_CORPUS"):
        files = sorted(Path(corpus).glob("go/records/*/*"))
        others += [path for path in files if path.suffix in (".sgf", ".gib", ".ngf")]
    debian_agrees = check("Debian", peer.record_paths(), compare_original=True)
    others_agree = check("Others, saved", others, compare_original=False)
    if not (debian_agrees and others_agree):
        sys.exit(1)


main()
