"""The terms of other people's work in the programs."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .release import ROOT, output_of

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|^[ou]fl\.txt$|^hack-regular\.txt$", re.I)


def shipped_crates(
    metadata: dict[str, Any], triple: str, packages: Iterable[str]
) -> list[dict[str, Any]]:
    """Other people's crates that the programs are built from."""
    tree = output_of(
        "cargo",
        "tree",
        "--locked",
        "--edges=normal",
        "--prefix=none",
        f"--target={triple}",
        *(f"--package={package}" for package in packages),
    )
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [
        crate
        for crate in metadata["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used
    ]


def licence_files(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".rs")
    return [path for path in files if LICENCE_FILE.search(path.name)]


def third_party_licences(crates: list[dict[str, Any]]) -> str:
    """Each crate's terms, then each distinct licence text once, with whom it covers."""
    lines = ["Gomoku contains the following software and fonts.", ""]
    sources = [("Inter and WenQuanYi Micro Hei", ROOT / "client" / "assets" / "fonts")]
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        credits = [crate["license"], ", ".join(crate["authors"]), crate["repository"]]
        lines.append(f"{name}: " + "; ".join(filter(None, credits)))
        sources.append((name, Path(crate["manifest_path"]).parent))
    covered: dict[str, tuple[str, list[str]]] = {}
    for name, folder in sources:
        for path in licence_files(folder):
            text = path.read_text(encoding="utf-8", errors="replace").strip()
            covered.setdefault(" ".join(text.split()), (text, []))[1].append(name)
    # Texts of like length are mostly one licence, and pack better side by side.
    for text, names in (covered[words] for words in sorted(covered, key=len)):
        lines += ["", "=" * 80, ", ".join(dict.fromkeys(names)), "=" * 80, "", text]
    return "\n".join(lines) + "\n"
