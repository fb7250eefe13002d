import contextlib
import os
import subprocess
import sys
import threading
from pathlib import Path

from game.engine import jitcache, warmup
from game.engine.warmup import kernel_modules, run_kernels
from tools.packaging.kernels import write_kernels

# A start of the program, cut down to one module of kernels so that the test stays quick.
START = """
from game.engine import warmup
warmup._module_names = lambda: ["game.engine.kernels.values"]
started = warmup.Warmup()
started.job.result()
from game.engine.kernels.values import fill_values
assert started.ready_to_play and started.job.progress.fraction == 1
print("loaded" if fill_values.compiled.stats.cache_hits else "compiled here")
"""


def start(cache, script=START):
    return subprocess.Popen(
        [sys.executable, "-c", script],
        env=os.environ | {"BRASSBUTTON_KERNEL_CACHE": str(cache)},
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
    )


def outcome(program):
    said = program.communicate(timeout=200)[0].strip()
    assert program.returncode == 0
    return said


def test_two_first_starts_share_a_cache_which_mends_itself(tmp_path):
    together = [start(tmp_path), start(tmp_path)]
    assert [outcome(program) for program in together] == ["loaded", "loaded"]

    (code,) = tmp_path.glob("*/*.nbc")
    damaged = bytearray(code.read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    code.write_bytes(damaged)

    assert outcome(start(tmp_path)) == "compiled here"
    assert outcome(start(tmp_path)) == "loaded"


def test_another_process_still_compiles_when_the_cache_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert outcome(start(tmp_path / "file" / "cache")) == "loaded"


def test_a_kernel_is_stamped_with_the_helpers_that_it_uses_and_no_others():
    sources = jitcache.sources_used_by("game.engine.kernels.values")
    assert b"def count_cards" in sources
    assert b"def uniform" not in sources


def test_every_kernel_is_rehearsed_and_play_comes_first():
    assert "fill_values" in [name for module in kernel_modules() for name in run_kernels(module)]
    urgent = [hasattr(module, "NEEDED_TO_PLAY") for module in kernel_modules()]
    assert urgent == sorted(urgent, reverse=True)


def test_only_a_modules_own_caches_are_pruned_and_only_when_long_unused(tmp_path):
    ours, stale, recent = (tmp_path / f"values-{digit * 16}" for digit in "abc")
    strangers = tmp_path / f"solver-{'a' * 16}", tmp_path / "values-of-mine"
    for folder in (ours, stale, *strangers):
        (folder / "code").mkdir(parents=True)
        os.utime(folder, (0, 0))
    recent.mkdir()
    jitcache.prune_beside(ours)
    assert set(tmp_path.iterdir()) >= {ours, recent, *strangers} and not stale.exists()
    jitcache.prune_beside(recent)  # another version's turn
    assert ours.exists()


def test_a_second_warm_up_strands_nobody_who_waits_for_the_first(monkeypatch):
    """The message after a crash starts one, while a job may still wait for its kernel."""
    may_end = threading.Event()
    monkeypatch.setattr(warmup, "_in_the_queue", {})
    monkeypatch.setattr(warmup, "_for_good", contextlib.nullcontext)
    monkeypatch.setattr(warmup, "kernel_modules", lambda: may_end.wait() and [])
    first = warmup.Warmup()
    awaited = list(warmup._in_the_queue.values())
    second = warmup.Warmup()

    may_end.set()
    first.job.result(), second.job.result()

    assert awaited and all(event.is_set() for event in awaited)


# The compiler never finishes here, so only shipped code can give an answer.
STAND_IN = """
import threading
from game.engine import warmup
from game.engine.kernels import policy
warmup._in_the_queue[policy.__name__] = threading.Event()
policy.warm_up()
kernels = warmup.kernels_in(policy).values()
assert all(k.shipped.stats.cache_hits and not k.compiled.overloads for k in kernels)
print("stood in")
"""


def test_shipped_code_stands_in_while_the_compiler_works(tmp_path, monkeypatch):
    shipped = write_kernels(tmp_path / "shipped", "policy")
    monkeypatch.setenv(jitcache.SHIPPED_VARIABLE, str(shipped))
    assert outcome(start(tmp_path / "cache", STAND_IN)) == "stood in"


def test_progress_moves_with_each_kernel(tmp_path, monkeypatch):
    (reading,) = (module for module in kernel_modules() if module.__name__.endswith("reading"))
    monkeypatch.setattr(warmup, "folder_of", lambda _module: tmp_path)
    (tmp_path / "reading.play_out.nbi").touch()
    assert warmup._share_compiled([reading]) == 1 / len(warmup.kernels_in(reading)) < 0.5
