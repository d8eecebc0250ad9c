"""What every download is made from."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ICON = ROOT / "client" / "assets" / "icon.png"
MANUAL = ["CHANGELOG.md", "README.md", "README.zh-CN.md", "LICENSE-MIT", "LICENSE-APACHE"]


class ReleaseError(Exception):
    """A download cannot be made as it should be."""


@dataclass(frozen=True)
class Release:
    version: str
    triple: str
    programs: list[Path]
    licences: str
    dist: Path
    """Where the downloads go."""
    stage: Path
    """A folder to put them together in."""

    @property
    def name(self) -> str:
        return f"gomoku-{self.version}-{self.triple}"

    def write_manual(self, folder: Path) -> None:
        copy_into(folder, *(ROOT / name for name in MANUAL))
        shutil.copytree(ROOT / "docs", folder / "docs")
        (folder / "THIRD-PARTY-LICENSES.txt").write_text(self.licences, encoding="utf-8")

    def portable_folder(self) -> Path:
        """The programs and the manual, side by side."""
        folder = self.stage / self.name
        copy_into(folder, *self.programs)
        self.write_manual(folder)
        return folder

    def archive(self, folder: Path, kind: str) -> Path:
        base = str(self.dist / self.name)
        return Path(shutil.make_archive(base, kind, folder.parent, folder.name))


def output_of(*command: str, cwd: Path = ROOT) -> str:
    return subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def copy_into(folder: Path, *files: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy(file, folder)
