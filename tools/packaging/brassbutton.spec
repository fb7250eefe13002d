# PyInstaller's recipe. tools/package.py runs it, and adds what lies beside the program.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from game import __version__
from game.ui.drawing.text import Face
from tools.packaging.inventory import write_inventory
from tools.packaging.kernels import write_kernels
from tools.packaging.notices import write_notices
from tools.packaging.pictures import write_icon, write_splash

ONE_FILE = "--onefile" in sys.argv
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
WORK = Path(workpath)

UNUSED_MODULES = [
    *("tkinter", "_tkinter", "readline", "curses", "ssl", "_ssl", "setuptools", "pkg_resources"),
    *("pytest", "hypothesis", "mypy", "pokerkit", "PIL", "scipy", "yaml"),
]
# Every desktop has the C++ runtime, and an older copy of it would break the graphics driver.
UNUSED_FILES = ("NotoSansJP", "NotoSansKR", "NotoSansSC", "libstdc++.so", "libgcc_s.so")

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=collect_submodules("game"),
    excludes=UNUSED_MODULES,
    datas=[
        (ROOT / "assets", "game/_data/assets"),
        (ROOT / "config", "game/_data/config"),
        (write_inventory(ROOT), "game/_data"),
        (write_kernels(WORK / "kernels"), "game/_data/kernels"),
        *collect_data_files("game"),
        *((face.value, "/".join(face.value.parts[-3:-1])) for face in Face),
    ],
)
analysis.datas, analysis.binaries = (
    [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_FILES)]
    for entries in (analysis.datas, analysis.binaries)
)
code = PYZ(analysis.pure)
icon = write_icon(WORK) if WINDOWS or MACOS else None


def executable(*contents, name="brassbutton", console=False, **options):
    return EXE(code, analysis.scripts, *contents, name=name, console=console, icon=icon, **options)


extras = []
if ONE_FILE and not MACOS:  # PyInstaller has no splash there
    try:
        splash = Splash(write_splash(WORK), analysis.binaries, analysis.datas, always_on_top=False)
        extras = [splash, splash.binaries]
    except SystemExit as reason:
        print(f"Building without a splash, which needs tkinter: {reason}", file=sys.stderr)

bundled = [*analysis.pure, *analysis.binaries, *analysis.datas, *(extras and splash.binaries)]
write_notices(Path(DISTPATH) / "NOTICES.txt", [Path(source) for _, source, _ in bundled if source])

if ONE_FILE:
    executable(*extras, analysis.binaries, analysis.datas)
else:
    programs = [executable(exclude_binaries=True)]
    if WINDOWS:  # a twin for the console, which tools/package.py renames to brassbutton.com
        programs.append(executable(name="console", console=True, exclude_binaries=True))
    folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="brassbutton")
    if MACOS:
        BUNDLE(
            folder,
            name="Brass Button.app",
            icon=icon,
            version=__version__,
            bundle_identifier="brassbutton",
            info_plist={"NSHighResolutionCapable": True},
        )
