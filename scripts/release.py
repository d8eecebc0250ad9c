#!/usr/bin/env python3
"""Builds the downloads for one system into dist/: for Linux a .tar.gz and a .deb, for Windows a
.zip and an installer, for macOS an app in a .zip, and for `--target web` the site in a .zip."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bundles import linux, macos, web, windows
from bundles.licences import shipped_crates, third_party_licences
from bundles.release import ROOT, Release, ReleaseError, output_of


def programs_for(triple: str) -> dict[str, str]:
    """The file of each program that is shipped, by its package."""
    if triple == web.TRIPLE:
        return {web.PACKAGE: "gomoku_site.wasm"}
    programs = {"gomoku": "gomoku", "gomoku-engine": "pbrain-gomoku"}
    if "windows" not in triple:
        return programs
    programs["gomoku-console"] = "gomoku-console"
    return {package: f"{program}.exe" for package, program in programs.items()}


def build(programs: dict[str, str], target: str | None) -> list[Path]:
    """Builds the programs, and returns their paths."""
    if target in {"web", web.TRIPLE}:
        return [web.build()]
    command = ["cargo", "build", "--release", "--locked"]
    command += ["--message-format=json-render-diagnostics"]
    command += [f"--package={package}" for package in programs]
    command += [f"--target={target}"] if target else []
    messages = map(json.loads, output_of(*command).splitlines())
    built = [Path(message["executable"]) for message in messages if message.get("executable")]
    return [program for program in built if program.name in programs.values()]


def make_downloads(target: str | None, built: Path | None, dist: Path) -> Iterator[Path]:
    host = output_of("rustc", "--print", "host-tuple").strip()
    triple = web.TRIPLE if target == "web" else target or host
    programs = programs_for(triple)
    paths = [built / name for name in programs.values()] if built else build(programs, target)
    metadata = json.loads(
        output_of(
            "cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={triple}"
        )
    )
    version = next(crate["version"] for crate in metadata["packages"] if crate["name"] == "gomoku")
    licences = third_party_licences(shipped_crates(metadata, triple, programs))
    os.umask(0o022)
    dist.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as stage:
        release = Release(version, triple, paths, licences, dist.resolve(), Path(stage))
        if triple == web.TRIPLE:
            yield from web.make(release)
        elif "windows" in triple:
            # Compressing a debug build would take minutes.
            yield from windows.make(release, compress=paths[0].parent.name != "debug")
        elif "darwin" in triple:
            yield from macos.make(release)
        else:
            yield from linux.make(release, is_native=triple == host)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--target", help="a Rust target to build for instead of this machine, or web"
    )
    parser.add_argument("--built", type=Path, help="build nothing: the programs are in this folder")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the downloads go")
    arguments = parser.parse_args()
    try:
        for download in make_downloads(arguments.target, arguments.built, arguments.dist):
            print(download)
    except (subprocess.CalledProcessError, OSError, ReleaseError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
