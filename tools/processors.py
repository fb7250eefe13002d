"""Try the solver's vector code on plain x86-64 and on AVX2, and compile it for ARM64.

It needs an x86-64 machine with AVX2, and takes about a minute.
"""

import re
import sys
import time
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from game.cards.card import parse_cards
from game.cards.range_reader import parse_range
from game.engine.solver.solution import QUICK, Effort, load_kernels, solve
from game.engine.solver.subgame import Subgame, combo_weights
from tools.driver import ROOT
from tools.packaging.kernels import run_for

WORK = ROOT / "build" / "processors"
PLAIN, AVX2 = "x86-64", "x86-64-v3"
ARM64 = ("arm64-apple-macosx14.0.0", "aarch64-unknown-linux-gnu")
BOARDS = {"Ks7h2d9c4s": Effort(200), "Ks7h2d9c": Effort(60), "Ks7h2d": QUICK}
# The first two are shares of the pot, and the solver's finest target is 0.001, on the river.
TOLERANCES = {"ev": 1e-4, "exploitability": 1e-3, "frequencies": 0.01}


def compile_solver() -> str:
    """Its LLVM code. It is caught on its way to the machine, which rewrites it in place."""
    from numba.core.codegen import JITCPUCodegen

    codes, add = {}, JITCPUCodegen._add_module

    def note(codegen: Any, module: Any) -> object:
        codes[module.name] = str(module)
        return add(codegen, module)  # type: ignore[no-untyped-call]

    with mock.patch.object(JITCPUCodegen, "_add_module", note):
        load_kernels()
    return codes["visit_boards"]


def answer_here(file: Path) -> None:
    """Solve each board on the processor that this process compiles for."""
    from game.engine.kernels.solver import visit_boards

    file.with_suffix(".ll").write_text(compile_solver(), encoding="utf-8")
    first, second = (combo_weights(parse_range(text)) for text in ("25%", "40%"))
    answers, began = {}, time.process_time()
    for board, effort in BOARDS.items():
        solution = solve(Subgame(parse_cards(board), (first, second), 60, 200), effort, threads=1)
        answers[f"{board} ev"] = np.array(solution.ev)
        answers[f"{board} exploitability"] = np.array(solution.exploitability)
        answers[f"{board} frequencies"] = solution.strategy_at(()).range_frequencies
    print(f"{file.stem}: solved in {time.process_time() - began:.2f} CPU s", flush=True)
    np.savez(file, allow_pickle=False, **answers)

    (assembly,) = visit_boards.compiled.inspect_asm().values()
    if ("%ymm" in assembly) != (file.stem == AVX2):
        sys.exit(f"The code for {file.stem} has the wrong width of vector.")


def compile_for(triple: str, code: str) -> int:
    """How many instructions work on four floats at once."""
    from llvmlite import binding

    # numba links in its own counting of references, which it has already made for this machine.
    code = re.sub(r"llvm\.x86\.atomic(.*)", lambda at: "numba" + at[1].replace("immarg", ""), code)
    if "llvm.x86" in code:
        sys.exit("The solver uses an instruction that only x86 has.")
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(triple).create_target_machine()
    module = binding.parse_assembly(code)
    module.triple, module.data_layout = triple, str(machine.target_data)
    module.verify()
    return len(re.findall(r"^.*\.4s\b", machine.emit_assembly(module), re.MULTILINE))


def main() -> None:
    faults = []
    WORK.mkdir(parents=True, exist_ok=True)
    files = [WORK / f"{processor}.npz" for processor in (PLAIN, AVX2)]
    for file in files:
        run_for(file.stem, "tools.processors", str(file))
    plain, wide = (dict(np.load(file)) for file in files)
    for name in plain:
        gap = np.abs(plain[name] - wide[name]).max()
        print(f"{name}: they differ by {gap:.2g}")
        if not gap <= TOLERANCES[name.split()[1]]:
            faults.append(name)
    code = files[0].with_suffix(".ll").read_text(encoding="utf-8")
    for triple in ARM64:
        print(
            f"{triple}: compiled, with {(count := compile_for(triple, code))} vector instructions"
        )
        if not count:
            faults.append(triple)
    if faults:
        sys.exit(f"Failed: {', '.join(faults)}")


if __name__ == "__main__":
    if sys.argv[1:]:
        answer_here(Path(sys.argv[1]))
    else:
        main()
