"""A portable .zip and an installer."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from .release import ROOT, Release, ReleaseError, output_of


def make(release: Release, compress: bool) -> Iterator[Path]:
    for program in release.programs:
        if b"<activeCodePage" not in program.read_bytes():
            raise ReleaseError(f"{program} has no icon or manifest: it needs windres or rc.exe")
    folder = release.portable_folder()
    (folder / "gomoku-console.exe").rename(folder / "gomoku.com")
    yield release.archive(folder, "zip")

    # NSIS does not put itself on the PATH of Windows.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/")) / "NSIS"
    if makensis := shutil.which("makensis") or shutil.which("makensis", path=usual):
        yield make_installer(release, folder, makensis, compress)
    else:
        print("no installer was made: that needs NSIS", file=sys.stderr)


def removal_of(folder: Path) -> str:
    """NSIS lines that remove what `folder` installs, and nothing that a player put beside it."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        command = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'{command} "$INSTDIR\\{PureWindowsPath(path.relative_to(folder))}"\n')
    return "".join(lines)


def make_installer(release: Release, folder: Path, makensis: str, compress: bool) -> Path:
    installer = release.dist / f"{release.name}-setup.exe"
    removal = release.stage / "removal.nsh"
    removal.write_text(removal_of(folder), encoding="utf-8")
    values = {
        "VERSION": release.version,
        "NUMERIC_VERSION": release.version.split("-")[0] + ".0",
        "FILES": folder / "*",
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "REMOVAL": removal,
        "INSTALLER": installer,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    definitions += [] if compress else ["-DUNCOMPRESSED"]
    script = ROOT / "scripts" / "packaging" / "windows" / "installer.nsi"
    output_of(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, str(script))
    return installer
