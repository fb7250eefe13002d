"""Build the standalone program for this system, and pack it into dist/ with its SHA-256."""

import argparse
import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from game.paths import ASSETS

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "tools" / "packaging"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def archive_path(one_file: bool = False) -> Path:
    form = "-onefile" if one_file else ""
    # Macs have two kinds of processor, and a program runs only on its own.
    system = f"{SYSTEM}-{platform.machine()}" if SYSTEM == "macos" else SYSTEM
    ending = "zip" if SYSTEM == "windows" else "tar.xz"
    return ROOT / "dist" / f"brassbutton-{__version__}-{system}{form}.{ending}"


def build(one_file: bool = False) -> Path:
    """Make the archive, and give its path."""
    work = ROOT / "build" / ("onefile" if one_file else "folder")
    shutil.rmtree(work, ignore_errors=True)
    freeze(work, one_file)
    folder = lay_out(work, one_file)
    archive = pack(folder, archive_path(one_file))
    if one_file:  # the archive adds the licences, for passing it on
        print(f"Wrote {shutil.copy(executable_in(folder), archive.parent)}")
    return archive


def executable_in(folder: Path) -> Path:
    """The one that takes commands, in an unpacked archive."""
    names = ("brassbutton.com", "brassbutton.exe", "Brass Button.app/Contents/MacOS/brassbutton")
    return next(
        (folder / name for name in names if (folder / name).exists()), folder / "brassbutton"
    )


def freeze(work: Path, one_file: bool) -> None:
    print(f"Building for {SYSTEM} on {platform.machine()}. This takes a few minutes.", flush=True)
    folders = [f"--workpath={work / 'work'}", f"--distpath={work / 'frozen'}"]
    recipe = [str(PARTS / "brassbutton.spec"), *(["--", "--onefile"] if one_file else [])]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *folders, *recipe]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The build failed; PyInstaller says why above.")


def lay_out(work: Path, one_file: bool) -> Path:
    """The folder that people unpack: the program, and what they may want to read."""
    frozen, folder = work / "frozen", work / "brassbutton"
    if one_file:
        frozen.rename(folder)
    else:
        if SYSTEM == "macos":
            folder.mkdir()
            shutil.move(frozen / "Brass Button.app", folder)
        else:
            (frozen / "brassbutton").rename(folder)
        if SYSTEM == "linux":
            strip_python(folder / "_internal")
        shutil.move(frozen / "NOTICES.txt", folder)
        if SYSTEM == "windows":
            # Typing `brassbutton` finds a .com before an .exe, so commands get a console.
            (folder / "console.exe").rename(folder / "brassbutton.com")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(PARTS / "README.txt", folder)
    if SYSTEM == "linux":
        shutil.copy(PARTS / "brassbutton.desktop", folder)
        shutil.copy(PARTS / "add-to-menu.sh", folder)
        shutil.copy(ASSETS / "sprites" / "icon.png", folder / "brassbutton.png")
    return folder


def strip_python(libraries: Path) -> None:
    """Drop Python's own debugging symbols. The wheels' libraries do not survive being stripped."""
    own = [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def pack(folder: Path, archive: Path) -> Path:
    print(f"Packing {archive.name}", flush=True)
    kind = "zip" if archive.suffix == ".zip" else "xztar"
    packed = shutil.make_archive(str(folder), kind, folder.parent, folder.name)
    archive.parent.mkdir(exist_ok=True)
    Path(packed).replace(archive)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py package", description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="one executable, slower to start")
    archive = build(parser.parse_args().onefile)
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
