"""Running a network over a volume in a few large tiles, and only where the abdomen is."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from abdomri.anatomy.abdomen import Abdomen, find_abdomen
from abdomri.anatomy.islands import without_islands
from abdomri.scans.intensity import normalize_by_region
from abdomri.scans.scan import Box, Scan, bounding_box

Network = Callable[[np.ndarray], np.ndarray]
"""From an image (x, y, z) to a prediction (2, x, y, z) of uint8: the best class, and 255 × its probability."""

Ends = tuple[np.ndarray, np.ndarray]
"""A box, as its first indices and those past its last."""

_MARGIN_MM = 6
_NORMALIZATION_MARGIN_MM = 60
"""The length of body above and below the organs that counts towards the intensity statistics."""
_ABDOMINAL_SCAN_FRACTION = 0.75
"""A scan with at least this fraction of its slices in that range keeps the normalization from preprocessing."""


@dataclass(frozen=True, kw_only=True)
class Tiling:
    """A tile spans from over half of `tile_patches` training patches to all of them, if the volume is that large.

    Instance norm therefore sees statistics like those of training.
    """

    spacing: Sequence[float]
    patch_size: Sequence[int]
    strides: Sequence[Sequence[int]]
    tile_patches: Sequence[int]
    overview_zoom: Sequence[int] | None
    """If the network was also trained on volumes shrunk by these factors, a look at one locates the organs."""

    def predict(self, image: np.ndarray, network: Network) -> np.ndarray:
        """Return a prediction of the whole `image` that has the organs of one abdomen and no others.

        The abdomen is located in the overview or, failing that, in a prediction of every voxel. It is then segmented
        with the intensities normalized by its own slices.
        """
        zoom, abdomen = self._get_zoom(image.shape), None
        if self.overview_zoom and (image.shape > np.array(self.patch_size)).any():
            coarse = self._predict_downsampled(image, network)
            abdomen = find_abdomen(self._make_scan(coarse[0], zoom), coarse[1])
        if abdomen is None:
            zoom, coarse = np.ones(3, int), self._tiled(image, network, least=self.patch_size)
            abdomen = self._restrict_to_abdomen(coarse)
            if abdomen is None or self._get_normalization_box(abdomen, zoom, image.shape) is None:
                return coarse
        if box := self._get_normalization_box(abdomen, zoom, image.shape):
            image = normalize_by_region(self._make_scan(image), box).array
        start, stop = _ends(bounding_box(without_islands(abdomen.labels, coarse[1]).array) or abdomen.box)
        margin = np.maximum(self._voxels(_MARGIN_MM), zoom)
        return self._predict_from_region(image, network, (start * zoom - margin, stop * zoom + margin))

    def predict_overview(self, image: np.ndarray, network: Network) -> tuple[Scan, np.ndarray]:
        """Return the labels of one abdomen and their confidence, at the lowest resolution that the network knows."""
        labels, confidence = self._predict_downsampled(image, network)
        overview = self._make_scan(labels, self._get_zoom(image.shape))
        abdomen = find_abdomen(overview, confidence)
        return abdomen.labels if abdomen else overview, confidence

    def crop_to_abdomen(self, image: np.ndarray, labels: np.ndarray, confidence: np.ndarray) -> np.ndarray:
        """Return the slices of `image` that a scan of the abdomen in `labels` would have, normalized as that scan."""
        abdomen = find_abdomen(self._make_scan(labels), confidence)
        box = abdomen and self._get_normalization_box(abdomen, np.ones(3, int), image.shape)
        return normalize_by_region(self._make_scan(image), box).array[box] if box else image

    def _get_zoom(self, shape: Sequence[int]) -> np.ndarray:
        return np.minimum(self.overview_zoom or 1, shape)

    def _predict_downsampled(self, image: np.ndarray, network: Network) -> np.ndarray:
        overview = image[tuple(slice(factor // 2, None, factor) for factor in self._get_zoom(image.shape))]
        return self._tiled(overview, network, least=self.least_size if self.overview_zoom else self.patch_size)

    @property
    def least_size(self) -> list[int]:
        """Of any input: instance norm needs several voxels at the deepest level."""
        return (2 * self._multiple).tolist()

    @property
    def _multiple(self) -> np.ndarray:
        return np.prod(self.strides, axis=0)

    def _voxels(self, mm: float) -> np.ndarray:
        return np.ceil(mm / np.array(self.spacing)).astype(int)

    def _make_scan(self, array: np.ndarray, zoom: np.ndarray | int = 1) -> Scan:
        return Scan(array, np.diag([*np.multiply(self.spacing, zoom), 1]))

    def _restrict_to_abdomen(self, prediction: np.ndarray) -> Abdomen | None:
        """Remove, in place, the labels of `prediction` outside its abdomen, and return that abdomen."""
        abdomen = find_abdomen(self._make_scan(prediction[0]), prediction[1])
        if abdomen:
            prediction[0] = abdomen.labels.array
        return abdomen

    def _get_normalization_box(self, abdomen: Abdomen, zoom: np.ndarray, shape: Sequence[int]) -> Box | None:
        """Return the slices that a scan of `abdomen` alone would have, or `None` if those are most of `shape`."""
        start, stop = _ends(abdomen.box)
        margin = self._voxels(_NORMALIZATION_MARGIN_MM)
        first, last = np.clip([start * zoom - margin, stop * zoom + margin], 0, shape)[:, 2]
        return np.s_[:, :, first:last] if last - first < _ABDOMINAL_SCAN_FRACTION * shape[2] else None

    def _predict_from_region(self, image: np.ndarray, network: Network, region: Ends) -> np.ndarray:
        """Predict `region`, and then further tiles for as long as an organ of the abdomen borders unseen voxels."""
        prediction, seen = np.zeros((2, *image.shape), np.uint8), np.zeros(image.shape, bool)
        prediction[1] = 255
        pending: Ends | None = region
        while pending:
            box = self._grown(*pending, image.shape)
            np.copyto(prediction[:, *box], self._tiled(image[box], network, least=self.patch_size), where=~seen[box])
            seen[box] = True
            restricted = prediction.copy()
            self._restrict_to_abdomen(restricted)
            # Removing islands takes longer than the border test, so it is done only if that test finds an organ.
            pending = self._beyond(restricted[0], seen) and self._beyond(
                without_islands(self._make_scan(restricted[0]), restricted[1]).array, seen
            )
        return restricted

    def _grown(self, start: np.ndarray, stop: np.ndarray, shape: Sequence[int]) -> Box:
        """Real voxels fill a tile up, where the volume has them."""
        start, stop = start.clip(0, shape), stop.clip(0, shape)
        size = np.minimum(_rounded_up(np.maximum(stop - start, self.patch_size), self._multiple), shape)
        start = ((start + stop - size) // 2).clip(0, shape - size)
        return tuple(map(slice, start.tolist(), (start + size).tolist()))

    def _beyond(self, labels: np.ndarray, seen: np.ndarray) -> Ends | None:
        """Where to look next, if an organ borders on unseen voxels: mostly beyond them, and a little before."""
        organs, patch = labels > 0, np.array(self.patch_size)
        for axis, way in itertools.product(range(3), (1, -1)):
            loose = np.zeros_like(organs)
            here, known, found = (np.moveaxis(array, axis, 0)[::way] for array in (organs, seen, loose))
            found[:-1] = here[:-1] > known[1:]
            if loose.any() and (box := bounding_box(loose)):
                shift = (np.arange(3) == axis) * way * (patch // 2)  # grown to a patch, a quarter lies before
                start, stop = _ends(box)
                return start + shift.clip(max=0), stop + shift.clip(min=0)
        return None

    def _tiled(self, image: np.ndarray, network: Network, *, least: Sequence[int]) -> np.ndarray:
        """Tiles overlap by a quarter of a patch or more, and each voxel comes from the tile that it lies deepest in."""
        missing = _rounded_up(np.maximum(image.shape, least), self._multiple) - image.shape
        before = missing // 2
        padded = np.pad(image, np.stack([before, missing - before], axis=1), mode="edge")
        patch = np.array(self.patch_size)
        prediction = np.empty((2, *padded.shape), np.uint8)
        for spans in itertools.product(
            *map(_spans, padded.shape, patch * self.tile_patches, patch // 4, self._multiple)
        ):
            tile, core = zip(*spans, strict=True)
            within = (slice(c.start - t.start, c.stop - t.start) for t, c in spans)
            prediction[:, *core] = network(np.ascontiguousarray(padded[tile]))[:, *within]
        return prediction[:, *map(slice, before, before + image.shape)]


def _spans(length: int, largest: int, overlap: int, multiple: int) -> list[tuple[slice, slice]]:
    """Along one axis, each tile and its core. The cores cover `length` once."""
    count = max(1, math.ceil((length - overlap) / (largest - overlap)))
    size = min(length, math.ceil((length + (count - 1) * overlap) / count / multiple) * multiple)
    starts = np.linspace(0, length - size, count).round().astype(int).tolist()
    seams = [0, *((first + size + second) // 2 for first, second in itertools.pairwise(starts)), length]
    return [(slice(start, start + size), slice(*seams[index : index + 2])) for index, start in enumerate(starts)]


def _rounded_up(size: np.ndarray, multiple: np.ndarray) -> np.ndarray:
    return -(-size // multiple) * multiple


def _ends(box: Box) -> Ends:
    return np.array([side.start for side in box]), np.array([side.stop for side in box])
