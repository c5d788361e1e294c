"""DSC and NSD by `surface-distance`, called as the challenge's scorer calls it: per organ, on whole volumes.

python benchmarks/scoring_peer.py PREDICTIONS TRUTH OUT.csv
"""

import sys
from pathlib import Path

import nibabel as nib
import numpy as np
import surface_distance

from abdomri.organs import ORGANS, Organ


def score(prediction: np.ndarray, truth: np.ndarray, spacing: np.ndarray, organ: Organ) -> tuple[float, float]:
    predicted, true = prediction == organ.id, truth == organ.id
    if not (predicted.any() and true.any()):
        return (0, 0) if predicted.any() or true.any() else (1, 1)
    if organ.tubular:
        slices = np.flatnonzero(true.any(axis=(0, 1)))
        predicted, true = (mask[..., slices[0] : slices[-1]] for mask in (predicted, true))
    dsc = surface_distance.compute_dice_coefficient(true, predicted)
    if dsc < 0.2:
        return dsc, 0
    distances = surface_distance.compute_surface_distances(true, predicted, spacing)
    return dsc, surface_distance.compute_surface_dice_at_tolerance(distances, organ.tolerance_mm)


def main(predictions: Path, truths: Path, out: Path) -> None:
    rows = []
    for file in sorted(truths.iterdir()):
        images = [nib.Nifti1Image.load(folder / file.name) for folder in (predictions, truths)]
        prediction, truth = (np.asarray(image.dataobj) for image in images)
        rows.append(np.ravel([score(prediction, truth, images[1].header.get_zooms(), organ) for organ in ORGANS], "F"))
    np.savetxt(out, rows, fmt="%.4f", delimiter=",")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
