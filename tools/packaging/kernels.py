"""Compile the kernels that the standalone program carries, so that its first start never waits."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from game.engine.jitcache import SHIPPED_VARIABLE
from game.engine.warmup import kernel_modules, kernels_in

# numpy itself runs on nothing older than x86-64-v2.
ANY_PROCESSOR = "x86-64-v2" if platform.machine().lower() in ("x86_64", "amd64") else "generic"


def run_for(processor: str, module: str, *arguments: str, **environment: str) -> None:
    """Run a module that compiles afresh. numba chooses its processor once in a process."""
    with tempfile.TemporaryDirectory() as cache:
        # With no features named, numba would add this machine's. Every x86-64 has SSE2.
        features = "" if processor == "generic" else "+sse2"
        environment |= {"NUMBA_CPU_NAME": processor, "NUMBA_CPU_FEATURES": features}
        subprocess.run(
            [sys.executable, "-m", module, *arguments],
            cwd=Path(__file__).parents[2],
            env=os.environ | environment | {"BRASSBUTTON_KERNEL_CACHE": cache},
            check=True,
        )


def write_kernels(folder: Path, *only: str) -> Path:
    """Those of every module, unless some are named."""
    run_for(ANY_PROCESSOR, __name__, *only, **{SHIPPED_VARIABLE: str(folder)})
    return folder


def main(only: list[str]) -> None:
    for module in kernel_modules():
        if not only or module.__name__.rpartition(".")[2] in only:
            module.warm_up()
            for kernel in kernels_in(module).values():
                kernel.ship()


if __name__ == "__main__":
    main(sys.argv[1:])
