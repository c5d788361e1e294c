"""The verdict's hits and false alarms on real predictions, for patients that its limits were not set on."""

import sys
import time
from collections.abc import Iterator
from itertools import cycle

import nibabel
import numpy as np

from abdomri import Segmenter
from abdomri.anatomy.verdict import Verdict
from abdomri.cli.launch import launch
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from benchmarks.harness.inputs import case_name, images
from benchmarks.harness.options import BUNDLES, counts
from benchmarks.validation.cases import CHAOS_PATIENTS
from benchmarks.validation.perturbations import CORRECT, FAULTY

_SEQUENCES = ("t2", "t1in", "t1opp")
_HEADER_BLAME = "against its header"
_EXPECTED_CAUSES = {
    "Mirrored": f"be mirrored {_HEADER_BLAME}",
    "Upside down": f"be upside down {_HEADER_BLAME}",
    "Mirrored and front to back": f"be mirrored and front to back {_HEADER_BLAME}",
    "1 blank slice": "Blank slices",
    "3 blank slices": "Blank slices",
    "Spacing reset to 1 mm": "voxel spacing",
    "Slice spacing reset to 1 mm": "voxel spacing",
    "Spacing × 0.6": "voxel spacing",
    "Spleen removed": "he spleen",
    "Left kidney removed": "he left kidney",
}
"""Text that the reason must contain for each fault."""


def report_verdicts(*, model: str = str(BUNDLES / "seg_small"), patients: str = "12", copies: str = "1") -> None:
    """Segment correct and faulty scans on the CPU, and print how many of each kind are doubtful, and why.

    Args:
        model: a trained seg_small bundle.
        patients: the number of patients from mr_unlabelled_chaos. Each gives one scan, of alternating sequences.
        copies: the number of those scans to which each perturbation is applied, in rotation.
    """
    sizes, segmenter = counts(patients=patients, copies=copies), Segmenter(model, device="cpu")
    verdicts: dict[str, list[Verdict]] = {}

    def segment_scan(kind: str, name: str, scan: Scan) -> np.ndarray:
        result = segmenter.segment(nibabel.Nifti1Image(scan.array, scan.affine))
        verdicts.setdefault(kind, []).append(result.verdict)
        print(f"{kind}, {name}: {result.verdict.score:.2f} {result.verdict.reason}", file=sys.stderr, flush=True)
        return result.mask.array

    sources = [(name, scan, segment_scan("Unmodified", name, scan)) for name, scan in _read_scans(sizes["patients"])]
    for path in images("mr_coronal"):
        segment_scan("Real coronal slab", case_name(path), read_image(path))
    rotation = cycle(sources)
    for kind, perturb in (CORRECT | FAULTY).items():
        for _ in range(sizes["copies"]):
            name, scan, labels = next(rotation)
            segment_scan(kind, name, perturb(scan, labels))
    _print_table(verdicts)
    print(f"\nCPU time: {time.process_time():.0f} s")


def _read_scans(count: int) -> Iterator[tuple[str, Scan]]:
    """Yield one scan each of the first `count` patients that are not validation patients."""
    paths = {tuple(case_name(path).split("_")[1:]): path for path in images("mr_unlabelled_chaos")}
    patients = sorted({patient for _, patient in paths} - set(CHAOS_PATIENTS))[:count]
    for index, patient in enumerate(patients):
        preferred = [_SEQUENCES[(index + offset) % len(_SEQUENCES)] for offset in range(len(_SEQUENCES))]
        path = next(paths[sequence, patient] for sequence in preferred if (sequence, patient) in paths)
        yield case_name(path), read_image(path).canonical()


def _print_table(verdicts: dict[str, list[Verdict]]) -> None:
    print("| Scans | Count | Doubtful | True cause named | Blamed on a flip |\n|---|---|---|---|---|")
    for total, is_faulty in (("**Correct**", False), ("**Faulty**", True)):
        rows = {kind: _count_outcomes(kind, group) for kind, group in verdicts.items() if (kind in FAULTY) == is_faulty}
        for kind, row in {**rows, total: np.sum(list(rows.values()), axis=0).tolist()}.items():
            print(f"| {kind} | {row[0]} | {row[1]} | {row[2] if is_faulty else '-'} | {row[3]} |")


def _count_outcomes(kind: str, verdicts: list[Verdict]) -> list[int]:
    reasons = [verdict.reason for verdict in verdicts if verdict.doubtful]
    named_count = sum(_EXPECTED_CAUSES[kind] in reason for reason in reasons) if kind in FAULTY else 0
    return [len(verdicts), len(reasons), named_count, sum(_HEADER_BLAME in reason for reason in reasons)]


if __name__ == "__main__":
    launch(report_verdicts)
