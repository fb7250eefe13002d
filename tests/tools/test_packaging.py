"""What lies beside the standalone program, tried without building it."""

import shutil
import subprocess
import sys
from importlib import metadata

import pytest

from tools.package import PARTS
from tools.packaging.notices import write_notices


@pytest.mark.skipif(sys.platform != "linux", reason="reads the names of Linux libraries")
def test_every_library_that_pygame_brings_has_its_licence_in_the_notices(tmp_path):
    write_notices(tmp_path / "NOTICES.txt", [])
    titles = (tmp_path / "NOTICES.txt").read_text(encoding="utf-8").split(f"{'=' * 79}\n")[1::2]
    covered = tuple(f"lib{name}" for title in titles for name in title.split(" (")[0].split(", "))
    brought = [file.name for file in metadata.files("pygame-ce") if file.parts[0].endswith(".libs")]

    assert brought
    assert [name for name in brought if not name.startswith(covered)] == []


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")
def test_the_desktop_file_starts_the_program_beside_it(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(PARTS / "brassbutton.desktop", folder)
    (folder / "brassbutton").write_text("#!/bin/sh\necho started\n")
    (folder / "brassbutton").chmod(0o755)

    said = subprocess.check_output(["gio", "launch", "brassbutton.desktop"], cwd=folder, text=True)

    assert said == "started\n"
