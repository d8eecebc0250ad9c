#!/usr/bin/env python3
"""Builds the release files into dist/: a .zip for Windows, otherwise a .tar.gz, and on Linux with
dpkg also a .deb."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
PACKAGES = {"gomoku": "gomoku", "gomoku-engine": "pbrain-gomoku"}
MANUAL = ["README.md", "README.zh-CN.md", "LICENSE-MIT", "LICENSE-APACHE"]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|^[ou]fl\.txt$|^hack-regular\.txt$", re.I)
DEBIAN_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "i686": "i386"}
# The window loads these when it opens, so no tool finds them in the program.
WINDOW_LIBRARIES = (
    "libgl1, libegl1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxrandr2, libxkbcommon0, "
    "libxkbcommon-x11-0"
)


def output_of(*command: str, cwd: Path = ROOT) -> str:
    return subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def build(target: str | None) -> list[Path]:
    """Builds the programs, and returns their paths."""
    command = [
        "cargo",
        "build",
        "--release",
        "--locked",
        "--message-format=json-render-diagnostics",
    ]
    command += [f"--package={package}" for package in PACKAGES]
    command += [f"--target={target}"] if target else []
    messages = map(json.loads, output_of(*command).splitlines())
    programs = [Path(message["executable"]) for message in messages if message.get("executable")]
    return [program for program in programs if program.stem in PACKAGES.values()]


def shipped_crates(metadata: dict[str, Any], triple: str) -> list[dict[str, Any]]:
    """Other people's crates that the programs are built from."""
    packages = [f"--package={package}" for package in PACKAGES]
    tree = output_of(
        "cargo",
        "tree",
        "--locked",
        "--edges=normal",
        "--prefix=none",
        f"--target={triple}",
        *packages,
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
    covered: dict[str, list[str]] = {}
    for name, folder in sources:
        for path in licence_files(folder):
            text = path.read_text(encoding="utf-8", errors="replace").strip()
            covered.setdefault(text, []).append(name)
    for text, names in covered.items():
        lines += ["", "=" * 80, ", ".join(dict.fromkeys(names)), "=" * 80, "", text]
    return "\n".join(lines) + "\n"


def copy_into(folder: Path, *files: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy(file, folder)


def write_manual(folder: Path, licences: str) -> None:
    copy_into(folder, *(ROOT / name for name in MANUAL))
    shutil.copytree(ROOT / "docs", folder / "docs")
    (folder / "THIRD-PARTY-LICENSES.txt").write_text(licences, encoding="utf-8")


def make_archive(stage: Path, name: str, programs: list[Path], licences: str) -> Path:
    copy_into(stage / name, *programs)
    write_manual(stage / name, licences)
    kind = "zip" if "windows" in name else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, stage, name))


def linked_libraries(stage: Path, programs: list[Path]) -> str:
    """The packages, with versions, of the libraries that the programs link to."""
    (stage / "debian").mkdir()
    (stage / "debian" / "control").touch()
    found = output_of("dpkg-shlibdeps", "-O", *map(str, programs), cwd=stage)
    return found.strip().removeprefix("shlibs:Depends=")


def make_deb(stage: Path, version: str, triple: str, programs: list[Path], licences: str) -> Path:
    root = stage / "deb"
    share = root / "usr" / "share"
    copy_into(root / "usr" / "bin", *programs)
    copy_into(share / "applications", ROOT / "packaging" / "gomoku.desktop")
    icons = share / "icons" / "hicolor" / "256x256" / "apps"
    icons.mkdir(parents=True)
    shutil.copy(ROOT / "client" / "assets" / "icon.png", icons / "gomoku.png")
    write_manual(share / "doc" / "gomoku", licences)
    shutil.copy(ROOT / "LICENSE-MIT", share / "doc" / "gomoku" / "copyright")

    (root / "DEBIAN").mkdir()
    installed = sorted((root / "usr" / "bin").iterdir())
    architecture = DEBIAN_ARCHITECTURES[triple.split("-")[0]]
    control = {
        "Package": "gomoku",
        "Version": version,
        "Architecture": architecture,
        "Maintainer": "The Gomoku contributors",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.stat().st_size for path in root.rglob("*")) // 1024,
        "Depends": f"{linked_libraries(stage, installed)}, {WINDOW_LIBRARIES}",
        "Recommends": "xdg-desktop-portal",
        "Description": "five in a row, on a LAN or against the computer",
    }
    (root / "DEBIAN" / "control").write_text("".join(f"{k}: {v}\n" for k, v in control.items()))
    deb = DIST / f"gomoku_{version}_{architecture}.deb"
    output_of("dpkg-deb", "--build", "--root-owner-group", str(root), str(deb))
    return deb


def release(target: str | None) -> None:
    host = output_of("rustc", "--print", "host-tuple").strip()
    triple = target or host
    programs = build(target)
    metadata = json.loads(
        output_of(
            "cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={triple}"
        )
    )
    version = next(crate["version"] for crate in metadata["packages"] if crate["name"] == "gomoku")
    licences = third_party_licences(shipped_crates(metadata, triple))
    os.umask(0o022)
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder)
        print(make_archive(stage, f"gomoku-{version}-{triple}", programs, licences))
        if triple == host and "linux" in triple:
            if shutil.which("dpkg-shlibdeps"):
                print(make_deb(stage, version, triple, programs, licences))
            else:
                print("no .deb was made: that needs dpkg-dev", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target to build for, instead of this machine")
    try:
        release(parser.parse_args().target)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
