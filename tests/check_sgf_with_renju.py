"""Check that the SGF we write means the same to PyPI's `renju`, a reader we did not write.

Usage: check_sgf_with_renju.py PATH_TO_GOMOKU
"""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from renju import RenjuBoard  # type: ignore[import-untyped]


@dataclass(frozen=True)
class Case:
    """A game, and the state that the other reader must find it in."""

    size: int
    rule: str
    moves: str
    status: str
    options: tuple[str, ...] = ()
    # What is typed, parted by commas, where that is more than the moves.
    steps: str = ""


CASES = [
    Case(15, "freestyle", "h8 a1 i8 a2 j8 a3 k8 a4 l8", "BLACK_WIN"),
    # Not t1, which is `tt`: the other reader takes that for a pass even on 20x20.
    Case(20, "freestyle", "h8 t6 a20 t2 j8 t3 k8 t4 c3 t5", "WHITE_WIN", ("--clock", "60+3")),
    Case(19, "standard", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 s19", "ONGOING"),
    Case(15, "renju", "h8 i9 j7 g9 f5 k10 pass b2", "ONGOING"),
    Case(
        15,
        "renju",
        "h8 h9 i9 g7 g9 f10",
        "ONGOING",
        ("--opening", "soosorv8"),
        "h8, h9, i9, take black, g7, declare 2, take white, propose j10 g9, keep g9, f10",
    ),
]


def run(gomoku: str, home: Path, arguments: list[str], typed: str = "") -> str:
    """Run the game with its data in `home`, and return what it printed."""
    environment = {**os.environ, "GOMOKU_HOME": str(home), "GOMOKU_DISCOVERY": "off"}
    return subprocess.run(
        [gomoku, *arguments],
        input=typed,
        env=environment,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
        timeout=60,
    ).stdout


def found_in(sgf: str) -> tuple[int, str, str, str]:
    """Return the size, rule, moves and status that the other reader finds."""
    board = RenjuBoard.from_sgf(sgf)
    size: int = board.board_size
    # It counts rows from the top, as SGF does.
    moves = ["pass" if x < 0 else f"{chr(ord('a') + x)}{size - y}" for x, y in board.get_moves()]
    return size, board.rule.name.lower(), " ".join(moves), board.status.name


def check(gomoku: str, case: Case) -> bool:
    """Play the game, and check both its saved record and that record converted."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        terms = ["--size", str(case.size), "--rule", case.rule, *case.options]
        lines = case.steps.split(", ") if case.steps else case.moves.split()
        run(gomoku, home, ["local", "--text", *terms], "\n".join(lines) + "\n")
        (saved,) = (home / "games").glob("*.sgf")
        converted = run(gomoku, home, ["convert", str(saved), "--to", "sgf"])
        found = [found_in(saved.read_text(encoding="utf-8")), found_in(converted)]
    expected = (case.size, case.rule, case.moves, case.status)
    agrees = found == [expected, expected]
    print("ok" if agrees else f"FAILED: found {found}, expected", expected)
    return agrees


def main() -> int:
    """Check every case."""
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    results = [check(sys.argv[1], case) for case in CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
