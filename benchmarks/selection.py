"""Does the anatomical score rank masks by true Dice better than file size does, and are true masks left in peace?

    python -m benchmarks.selection [--predictions DIR]

DIR holds masks of `mr_validation`; left out, `abdomri segment` makes them. The data folder is ABDOMRI_DATA.
"""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import fire
import numpy as np
from scipy import ndimage, stats

from abdomri.anatomy.atlas import Atlas
from abdomri.anatomy.verdict import judge
from abdomri.anatomy.voxels import organ_dice
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import organs_in, read_organs
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan
from abdomri.selection.file_size import as_written, on_common_grid
from benchmarks.harness.inputs import dataset

FLIPS = ("mirrored", "front to back", "upside down")
FOLDS = 5


def slab(mask: Scan, axis: int, mm: float, at: tuple[str, ...]) -> tuple[slice, ...]:
    """The box of a slab through the middle of some organs."""
    middle = np.nonzero(np.isin(mask.array, [FLARE_IDS[name] for name in at]))[axis].mean()
    half = mm / 2 / mask.grid.spacing[axis]
    return (
        *[slice(None)] * axis,
        slice(max(round(middle - half), 0), round(middle + half)),
        *[slice(None)] * (2 - axis),
    )


def views(mask: Scan) -> dict[str, tuple[slice, ...]]:
    kidneys = ("right kidney", "left kidney")
    return {
        "whole": (slice(None),) * 3,
        "60 mm at the liver": slab(mask, 2, 60, ("liver",)),
        "60 mm at the kidneys": slab(mask, 2, 60, kidneys),
        "70 mm coronal": slab(mask, 1, 70, kidneys),
    }


def spoiled(mask: Scan, ids: list[int], random: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    """Copies of a canonical mask, each with one kind of fault in some of the organs `ids`."""
    array, spacing = mask.array, mask.grid.spacing

    def size(mm: float) -> list[int]:
        return (2 * np.round(mm / spacing) + 1).astype(int).tolist()

    def blotches(mm: float) -> np.ndarray:
        coarse = random.random(np.ceil(mask.grid.extent / mm).astype(int))
        return coarse[
            np.ix_(*((np.arange(n) * step / mm).astype(int) for n, step in zip(array.shape, spacing, strict=True)))
        ]

    faults: dict[str, Callable[[np.ndarray], np.ndarray]] = {
        "missing": np.zeros_like,
        "shifted": lambda organ: np.roll(organ, (random.normal(0, 20, 3) / spacing).astype(int), (0, 1, 2)),
        "eroded": lambda organ: ndimage.minimum_filter(organ, size(random.uniform(2, 9))),
        "leaked": lambda organ: (
            organ | ndimage.maximum_filter(organ, size(random.uniform(8, 30))) & (blotches(30) < 0.5)
        ),
        "fragmented": lambda organ: organ & (blotches(15) < random.uniform(0.15, 0.7)),
    }
    for kind, fault in faults.items():
        for count in (1, random.integers(2, len(ids) + 1)):
            copy = array.copy()
            for id_ in random.choice(ids, count, replace=False):
                copy[array == id_] = 0
                copy[fault(array == id_)] = id_
            yield kind, copy
    table, pair = np.arange(256, dtype=np.uint8), random.choice(ids, 2, replace=False)
    table[pair] = pair[::-1]
    yield "swapped", table[array]
    yield "flipped", np.flip(array, random.integers(3))


def ranking(predictions: Path, atlas: Atlas, covered: list[str]) -> None:
    random, rows, seconds = np.random.default_rng(0), defaultdict(list), []
    for case in labelled_cases(dataset("mr_validation"), validation=True):
        truth, scored = read_organs(Path(case["label"]), case["labels"]).canonical(), organs_in([case])
        predicted = read_organs(predictions / f"{case['name']}.nii.gz", on=truth.grid)
        for source, mask, organs in (("predicted", predicted, covered), ("true", truth, scored)):
            variants = [(view, mask.array, box) for view, box in views(truth).items()]
            whole = variants[0][2]
            variants += [(kind, array, whole) for kind, array in spoiled(mask, [FLARE_IDS[n] for n in scored], random)]
            for kind, array, box in variants:
                variant = Scan(array, mask.affine).cropped(box)
                dice = np.mean([d for name, d in organ_dice(variant, truth.cropped(box)).items() if name in scored])
                start = time.process_time()
                verdict = judge(variant, atlas, organs=organs)
                seconds.append(time.process_time() - start)
                row = dice, verdict.score, as_written(variant), on_common_grid(variant), verdict.doubtful
                rows[source].append((kind, box is whole, row))

    print(f"{'Spearman with true Dice':36} masks  score  KB as written  KB on the common grid")
    for source, own in rows.items():
        for title, chosen in (("all", own), ("whole scans", [entry for entry in own if entry[1]])):
            dice, *measures, _ = np.array([row for *_, row in chosen]).T
            score, written, common = (stats.spearmanr(dice, measure).statistic for measure in measures)
            print(f"{f'from {source} masks, {title}':36} {len(dice):5} {score:6.2f} {written:14.2f} {common:22.2f}")
    groups = defaultdict(list)
    for kind, _, row in (entry for own in rows.values() for entry in own):
        groups[kind].append(row)
    every = [row for own in groups.values() for row in own]
    groups["all with Dice under 0.6"] = [row for row in every if row[0] < 0.6]
    groups["all with Dice over 0.8"] = [row for row in every if row[0] > 0.8]
    print(f"\n{'MR masks':24}  Dice  score  doubtful")
    for kind, own in groups.items():
        dice, score, *_, doubtful = np.array(own).T
        print(f"{kind:24} {dice.mean():5.2f} {score.mean():6.2f} {doubtful.sum():4.0f} of {len(own)}")
    print(f"Clean-up and verdict take {np.median(seconds):.3f} s (median), and {max(seconds):.3f} s at most.")


def true_cts(cts: list[Scan], organs: list[str]) -> None:
    doubtful = defaultdict(list)
    for fold in range(FOLDS):
        others = [ct for index, ct in enumerate(cts) if index % FOLDS != fold]
        for atlas, source in ((Atlas.of(others), f"{len(others)} CTs"), (Atlas.of([others[fold]]), "1 CT")):
            for ct in cts[fold::FOLDS]:
                variants = {view: ct.cropped(box) for view, box in views(ct).items()}
                variants |= {flip: Scan(np.flip(ct.array, axis), ct.affine) for axis, flip in enumerate(FLIPS)}
                for kind, variant in variants.items():
                    doubtful[f"{kind}, atlas of {source}"].append(judge(variant, atlas, organs=organs).doubtful)
    print(f"\n{'True CT masks':40} doubtful")
    for kind, own in doubtful.items():
        print(f"{kind:40} {sum(own):2} of {len(own)}")


def main(predictions: str | None = None) -> None:
    cases = labelled_cases(dataset("ct_btcv"))
    cts, organs = [read_organs(Path(case["label"]), case["labels"]).canonical() for case in cases], organs_in(cases)
    with tempfile.TemporaryDirectory() as folder:
        if predictions is None:
            images = dataset("mr_validation")
            subprocess.run([sys.executable, "-m", "abdomri", "segment", images, folder], check=True)
        ranking(Path(predictions or folder), Atlas.of(cts), organs)
    true_cts(cts, organs)


if __name__ == "__main__":
    fire.Fire(main)
