"""Random keys, clicks, drags, gamepad buttons and resizes, across every scene and table.

It fails on an exception in any thread, on chips that do not balance, on a table that stalls, on a
control that a gamepad cannot work, and on a screen that the keys, the mouse or a gamepad alone
cannot leave. The inputs are given in rounds, each with a seed and a user folder of its own, so the
number of workers changes nothing.
"""

import argparse
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.stress.monkey.findings import Findings
from tools.stress.monkey.places import scenes_to_visit
from tools.stress.monkey.rounds import INPUTS_A_ROUND, prepare_process, watched_round


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first round; the rest count up")
    parser.add_argument("--workers", type=int, default=1, help="processes to share the rounds")
    parser.add_argument(
        "--scenes",
        nargs="+",
        default=(),
        choices=sorted(scenes_to_visit()),
        metavar="SCENE",
        help="begin every visit at one of these, such as RoadMap",
    )
    options = parser.parse_args()
    play = partial(watched_round, only=options.scenes)
    starts = range(0, options.inputs, INPUTS_A_ROUND)
    lengths = [min(INPUTS_A_ROUND, options.inputs - start) for start in starts]
    seeds = range(options.seed, options.seed + len(lengths))
    findings, context = Findings(), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(options.workers, context, prepare_process) as pool:
        for seed, found in zip(seeds, pool.map(play, lengths, seeds), strict=True):
            findings.add(found)
            given = findings.scenes.total()
            print(f"Seed {seed}: {given:,} inputs, {len(findings.faults)} faults", flush=True)
    print(findings.report())
    return 1 if findings.faults else 0


if __name__ == "__main__":
    sys.exit(main())
