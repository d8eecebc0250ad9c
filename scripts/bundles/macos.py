"""Gomoku.app, in a .zip."""

import plistlib
import shutil
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

from .release import ICON, ROOT, Release, copy_into, output_of

SOURCE = ROOT / "scripts" / "packaging" / "macos"


def make(release: Release) -> Iterator[Path]:
    app = release.stage / "Gomoku.app"
    contents = app / "Contents"
    copy_into(contents / "MacOS", *release.programs)
    release.write_manual(contents / "Resources")
    (contents / "Resources" / "gomoku.icns").write_bytes(icon_family(ICON.read_bytes()))
    for language in SOURCE.glob("*.lproj"):
        shutil.copytree(language, contents / "Resources" / language.name)
    properties = plistlib.loads((SOURCE / "Info.plist").read_bytes())
    properties |= dict.fromkeys(["CFBundleVersion", "CFBundleShortVersionString"], release.version)
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties))

    # Without a signature over the whole bundle, if only a nameless one, macOS calls it damaged.
    if shutil.which("codesign"):
        output_of("codesign", "--force", "--deep", "--sign", "-", str(app))
    else:
        print("Gomoku.app is not signed: that needs codesign", file=sys.stderr)
    yield release.archive(app, "zip")


def icon_family(png: bytes) -> bytes:
    """An .icns file with one picture of 256 by 256 pixels."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", chunk(b"ic08", png))
