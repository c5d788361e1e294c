"""Draws the README's picture of a mask: `python docs/result.py MASK.nii.gz docs/result.png`."""

import sys
from pathlib import Path

import numpy as np
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from scipy import ndimage

from abdomri.organs import ORGANS
from abdomri.scans.io import read_labels
from abdomri.scans.resampling import resample_image, working_grid
from abdomri.scans.scan import Scan, bounding_box


def view(mask: Scan, *, from_behind: bool) -> np.ndarray:
    """The nearest surface along each ray, lit from above left."""
    grid, way = working_grid(mask.grid, (0.8, 0.8, 0.8)), 1 if from_behind else -1
    nearest, picture = np.full(grid.shape[::2], np.inf), np.ones((*grid.shape[::2], 3))
    for organ in ORGANS:
        fine = resample_image(Scan(np.float32(mask.array == organ.id), mask.affine), grid).array
        field = ndimage.gaussian_filter(fine, (1.5, 1.5, 3.5))[::way, ::way]
        depth = (field > 0.42).argmax(axis=1)[:, None]
        slope = np.stack([np.take_along_axis(along, depth, 1)[:, 0] for along in np.gradient(field)], axis=-1)
        light = (slope @ [0.35, 0.85, -0.4] / np.linalg.norm(slope, axis=-1).clip(1e-9)).clip(0, 1)
        seen = (field.max(axis=1) > 0.42) & (depth[:, 0] < nearest)
        nearest[seen], picture[seen] = depth[:, 0][seen], np.outer(0.3 + 0.7 * light[seen], to_rgb(organ.colour))
    return picture.swapaxes(0, 1)


if __name__ == "__main__":
    whole = read_labels(Path(sys.argv[1]))
    organs = Scan(np.pad(whole.array[bounding_box(whole.array)], 1), whole.affine)
    figure = Figure((10, 3.9), layout="constrained")
    for axes, behind in zip(figure.subplots(1, 2), (False, True), strict=True):
        axes.imshow(view(organs, from_behind=behind), origin="lower")
        axes.set_title("From behind" if behind else "From the front")
        axes.set_axis_off()
    figure.legend(handles=[Patch(color=o.colour, label=o.name) for o in ORGANS], loc="outside right", frameon=False)
    figure.savefig(sys.argv[2], dpi=100)
