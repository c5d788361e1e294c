"""DSC and NSD of a case against `surface-distance`: CPU time, its ratio, and peak memory.

python -m benchmarks.scoring [--cases 10]

The masks are the labels of `ct_btcv` in ABDOMRI_DATA (default ../shared/data), against shifted and warped copies.
A call's memory is what it allocates beside the two masks; a process's is its resident peak. Needs Linux.
"""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import fire
import numpy as np
from nibabel.affines import rescale_affine

from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import read_organs
from abdomri.organs import ORGANS
from abdomri.scans import nifti
from abdomri.scans.resampling import resample_labels
from abdomri.scans.scan import Grid, Scan
from abdomri.scoring.metrics import score_organs
from benchmarks.harness.inputs import dataset
from benchmarks.peers import scoring as scoring_peer

SIZES = {"own size": None, "512 × 512 × 100": (512, 512, 100)}
# A child inherits its parent's peak memory, so a bare interpreter starts the command and reports on it.
METER = """
import os, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


def pair(labels: Scan, shape: tuple[int, ...] | None, seed: int) -> list[Scan]:
    """A prediction that is off by a few millimetres, and its truth."""
    random, grid = np.random.default_rng(seed), labels.grid
    if shape:
        grid = Grid(shape, rescale_affine(grid.affine, grid.shape, grid.extent / shape, shape))
    warp = np.eye(4)
    warp[:3, :3] += random.normal(0, 0.015, (3, 3))
    warp[:3, 3] = grid.centre - warp[:3, :3] @ grid.centre + random.normal(0, 2, 3)
    masks = [resample_labels(Scan(labels.array, move @ labels.affine), grid) for move in (warp, np.eye(4))]
    return [Scan(np.asfortranarray(mask.array), grid.affine) for mask in masks]  # as files are read


def our_call(prediction: Scan, truth: Scan) -> list:
    return list(score_organs(prediction, truth, ORGANS).values())


def peer_call(prediction: Scan, truth: Scan) -> list:
    spacing = truth.grid.spacing.astype(np.float32)
    return [scoring_peer.score(prediction.array, truth.array, spacing, organ) for organ in ORGANS]


def call_cost(call: Callable, pairs: list[list[Scan]]) -> tuple[float, float, list]:
    """Seconds a case, MB for the first case, and the scores."""
    start = time.process_time()
    scores = [call(*masks) for masks in pairs]
    seconds = (time.process_time() - start) / len(pairs)
    tracemalloc.start()
    call(*pairs[0])
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds, peak, scores


def process_cost(*words: object) -> list[float]:
    command = [sys.executable, "-c", METER, sys.executable, *map(str, words)]
    return [float(word) for word in subprocess.check_output(command).split()]


def report(size: str, work: str, ours: list[float], peer: list[float]) -> None:
    costs = " | ".join(f"{seconds:.2f} s, {megabytes:.0f} MB" for seconds, megabytes in (ours, peer))
    print(f"| {size} | {work} | {costs} | {peer[0] / ours[0]:.1f}× |", flush=True)


def main(cases: int = 10) -> None:
    found = labelled_cases(dataset("ct_btcv"))
    labels = [read_organs(Path(case["label"]), case["labels"]) for case in found[:cases]]
    print("| Masks | Work | abdomri | surface-distance | Ratio |\n|---|---|---|---|---|")
    for size, shape in SIZES.items():
        pairs = [pair(scan, shape, seed) for seed, scan in enumerate(labels)]
        (*ours, scores), (*peer, expected) = (call_cost(call, pairs) for call in (our_call, peer_call))
        np.testing.assert_allclose(scores, expected, atol=1e-9)
        report(size, "call, a case", ours, peer)
        for count in sorted({1, len(pairs)}):
            with tempfile.TemporaryDirectory() as scratch:
                *folders, out = (Path(scratch, name) for name in ("predictions", "truth", "scores.csv"))
                for number, masks in enumerate(pairs[:count]):
                    for folder, mask in zip(folders, masks, strict=True):
                        nifti.write(folder / f"{number}.nii.gz", mask)
                ours = process_cost("-m", "abdomri", "evaluate", *folders, "--out", out)
                report(size, f"process, folder of {count}", ours, process_cost(scoring_peer.__file__, *folders, out))


if __name__ == "__main__":
    fire.Fire(main)
