"""The Linux program, freshly built, unpacked and run with an empty environment. The first hand is
timed from starting the program with an empty cache to the result, calling down at the Instant
pace, so that only the program's own waits count.
"""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tools import package
from tools.driver import INSTANT, opened
from tools.figure import Figure
from tools.scripted_player import ScriptedPlayer


def figures() -> Iterator[Figure]:
    archive = package.build()
    yield Figure("The .tar.xz", archive.stat().st_size / 1e6, "MB", at_most=110)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        program = [str(package.executable_in(Path(scratch, "brassbutton")))]
        environment = {"XDG_CACHE_HOME": str(Path(scratch, "cache"))}
        for start in ("first start", "next start"):
            with opened(settings=INSTANT, program=program, environment=environment) as game:
                you = ScriptedPlayer(game)
                you.sit_down()
                you.finish_hand()
                played = time.time() - game.started
                yield Figure(f"Menu up, {start}", game.seconds_to_first_frame, "s", at_most=1)
                yield Figure(f"First hand played, {start}", played, "s", at_most=6)
