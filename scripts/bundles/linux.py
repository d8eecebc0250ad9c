"""A .tar.gz and a .deb."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from .release import ICON, ROOT, Release, copy_into, output_of

DEBIAN_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "i686": "i386"}
# The window loads these when it opens, so no tool finds them in the program.
WINDOW_LIBRARIES = (
    "libgl1, libegl1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxrandr2, libxkbcommon0, "
    "libxkbcommon-x11-0"
)


def make(release: Release, is_native: bool) -> Iterator[Path]:
    yield release.archive(release.portable_folder(), "gztar")
    if is_native and "linux" in release.triple:
        if shutil.which("dpkg-shlibdeps"):
            yield make_deb(release)
        else:
            print("no .deb was made: that needs dpkg-dev", file=sys.stderr)


def linked_libraries(stage: Path, programs: list[Path]) -> str:
    """The packages, with versions, of the libraries that the programs link to."""
    (stage / "debian").mkdir()
    (stage / "debian" / "control").touch()
    found = output_of("dpkg-shlibdeps", "-O", *map(str, programs), cwd=stage)
    return found.strip().removeprefix("shlibs:Depends=")


def make_deb(release: Release) -> Path:
    root = release.stage / "deb"
    share = root / "usr" / "share"
    copy_into(root / "usr" / "bin", *release.programs)
    copy_into(share / "applications", ROOT / "scripts" / "packaging" / "gomoku.desktop")
    icons = share / "icons" / "hicolor" / "256x256" / "apps"
    icons.mkdir(parents=True)
    shutil.copy(ICON, icons / "gomoku.png")
    release.write_manual(share / "doc" / "gomoku")
    shutil.copy(ROOT / "LICENSE-MIT", share / "doc" / "gomoku" / "copyright")

    (root / "DEBIAN").mkdir()
    installed = sorted((root / "usr" / "bin").iterdir())
    architecture = DEBIAN_ARCHITECTURES[release.triple.split("-")[0]]
    control = {
        "Package": "gomoku",
        "Version": release.version,
        "Architecture": architecture,
        "Maintainer": "The Gomoku contributors",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.stat().st_size for path in root.rglob("*")) // 1024,
        "Depends": f"{linked_libraries(release.stage, installed)}, {WINDOW_LIBRARIES}",
        "Recommends": "xdg-desktop-portal",
        "Description": "five in a row, on a LAN or against the computer",
    }
    (root / "DEBIAN" / "control").write_text("".join(f"{k}: {v}\n" for k, v in control.items()))
    deb = release.dist / f"gomoku_{release.version}_{architecture}.deb"
    output_of("dpkg-deb", "--build", "--root-owner-group", str(root), str(deb))
    return deb
