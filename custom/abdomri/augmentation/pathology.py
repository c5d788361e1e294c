"""Simulated disease and surgery. Images (1, x, y, z) are MR signals of about 0 to 1, except where stated."""

from collections.abc import Sequence

import numpy as np
import torch
from monai.transforms import RandomizableTransform
from torch.nn.functional import avg_pool3d, interpolate, max_pool3d

from abdomri.augmentation.base import RandImaged, apply_lookup_table, sample_smooth_field
from abdomri.augmentation.tissues import FLUID, HOUNSFIELD, RIM, encode_tissue
from abdomri.bundle.device import beside
from abdomri.bundle.transforms import Item
from abdomri.organs import FLARE_IDS, IGNORE_ID

_LIVER, _SPLEEN = FLARE_IDS["liver"], FLARE_IDS["spleen"]
_KIDNEYS = (FLARE_IDS["right kidney"], FLARE_IDS["left kidney"])
_LESION_HOSTS = (_LIVER, _LIVER, _LIVER, *_KIDNEYS, *_KIDNEYS, _SPLEEN, FLARE_IDS["pancreas"])
_REMOVABLE = (_SPLEEN, _SPLEEN, *_KIDNEYS, FLARE_IDS["gallbladder"])
_MAX_FAT_HU = -30


class RandLesiond(RandomizableTransform):
    """Adds 1 to `max_count` ellipsoidal cysts or tumors to one organ. They are labelled as that organ.

    It runs before the patch is resampled, and centers lesions on the item's `organ_voxels`. A kidney's lesion may
    protrude from it; other lesions end at their organ's surface.

    Args:
        spacing: the voxel size (x, y, z) in mm.
        radius_mm: the range of radii for the liver; radii in other organs are 0.6 times as large.
    """

    def __init__(self, *, prob: float, spacing: Sequence[float], radius_mm: Sequence[float], max_count: int) -> None:
        super().__init__(prob)
        self.spacing = np.array(spacing)
        self.radius_mm = radius_mm
        self.max_count = max_count

    def __call__(self, data: Item) -> Item:
        organ_id = _LESION_HOSTS[self.R.randint(len(_LESION_HOSTS))]
        if self.R.rand() >= self.prob or organ_id not in data["organ_voxels"]:
            return data
        image, label, centers = data["image"].clone(), data["label"].clone(), data["organ_voxels"][organ_id]
        is_cyst = self.R.rand() < 0.5
        signal = data.get("fluid_signal", self.R.choice([0.1, 1.0])) if is_cyst else self.R.uniform(0.05, 0.9)
        for center in centers[self.R.randint(len(centers), size=self.R.randint(self.max_count) + 1)]:
            radius = np.exp(self.R.uniform(*np.log(self.radius_mm))) * (1 if organ_id == _LIVER else 0.6)
            radii = radius * self.R.uniform(0.8, 1.25, 3) / self.spacing
            starts, stops = (np.rint(center + side * (radii + 1)).clip(0, image.shape[1:]) for side in (-1, 1))
            if (stops <= starts).any():
                continue
            box = (slice(None), *map(slice, starts.astype(int), stops.astype(int)))
            x, y, z = (((axis - c) / r) ** 2 for axis, c, r in zip(np.ogrid[box[1:]], center, radii, strict=True))
            squared_distance = beside(image, x + y + z)
            if organ_id in _KIDNEYS:
                label[box].masked_fill_((squared_distance < 1) & (label[box] == 0), organ_id)
            opacity = (1 - squared_distance).mul_(radius / 3).add_(0.5).clamp_(0, 1) * (label[box] == organ_id)
            if not is_cyst:  # a tumor is heterogeneous
                opacity *= sample_smooth_field(self.R, opacity, (5, 5, 4)).mul_(0.25).add_(0.7).clamp_(0, 1)
            image[box] += opacity * (float(signal) - image[box])
        return {**data, "image": image, "label": label}


class RandSignalLossd(RandImaged):
    """Multiplies the liver's signal, the spleen's or both by a factor from `factor_range`, as iron overload does."""

    def __init__(self, *, prob: float, factor_range: Sequence[float]) -> None:
        super().__init__(prob)
        self.factor_range = (factor_range[0], factor_range[1])

    def transform_image(self, image: torch.Tensor, data: Item) -> torch.Tensor:
        factors = np.ones(IGNORE_ID + 1)
        organ_ids = ([_LIVER], [_SPLEEN], [_LIVER, _SPLEEN])[self.R.randint(3)]
        factors[organ_ids] = self.R.uniform(*self.factor_range, len(organ_ids))
        return image * apply_lookup_table(factors, data["label"])


class RandAscitesd(RandomizableTransform):
    """In the tissue codes of a CT, replaces the surface layer of the liver and spleen, and the fat nearby, by fluid.

    Args:
        spacing: the voxel size (x, y, z) in mm.
        max_depth_mm: the approximate maximum thickness of the replaced layer.
    """

    def __init__(self, *, prob: float, spacing: Sequence[float], max_depth_mm: float) -> None:
        super().__init__(prob)
        self.block_size = np.maximum(1, np.rint(max_depth_mm / 2 / np.array(spacing))).astype(int).tolist()

    def __call__(self, data: Item) -> Item:
        if self.R.rand() >= self.prob:
            return data
        codes, label = data["image"], data["label"]
        organs = (label == _LIVER) | (label == _SPLEEN)
        coarse = avg_pool3d(organs.float()[None], np.minimum(self.block_size, label.shape[1:]).tolist(), ceil_mode=True)
        for _ in range(3):
            coarse = avg_pool3d(torch.nn.functional.pad(coarse, [1] * 6, mode="replicate"), 3, stride=1)
        proximity = interpolate(coarse, label.shape[1:], mode="trilinear")[0]
        threshold = sample_smooth_field(self.R, codes, (4, 4, 3)).mul_(0.1).add_(self.R.uniform(0.4, 0.7))
        region, density = codes // len(HOUNSFIELD), codes % len(HOUNSFIELD)
        is_fat = ((region == 0) | (region == RIM)) & (density < encode_tissue(0, _MAX_FAT_HU)) & (label == 0)
        fluid = (organs & (proximity < threshold)) | (is_fat & (proximity > 0.7 - threshold) & (proximity > 0.03))
        return {**data, "image": codes.masked_fill(fluid, encode_tissue(FLUID, 20)), "label": label * ~fluid}


class RandOrganRemovald(RandomizableTransform):
    """Removes the spleen, a kidney or the gallbladder, and fills its site with fat and displaced background tissue.

    Args:
        spacing: the voxel size (x, y, z) in mm.
    """

    def __init__(self, *, prob: float, spacing: Sequence[float]) -> None:
        super().__init__(prob)
        self.spacing = np.array(spacing)

    def __call__(self, data: Item) -> Item:
        organ_id = _REMOVABLE[self.R.randint(len(_REMOVABLE))]
        if self.R.rand() >= self.prob or organ_id not in data["organ_voxels"]:
            return data
        image, label = data["image"], data["label"]
        organ = label == organ_id
        site = self._dilate(organ, self.R.uniform(2, 6)) & (organ | (label == 0) | (label == IGNORE_ID))
        is_background = ~site & (label == 0)
        if self.R.rand() < 0.5 and "fat_signal" in data:
            filling = data["fat_signal"]
        else:
            filling = self._inpaint(image, is_background) * self.R.uniform(0.8, 1.25)
        texture = sample_smooth_field(self.R, image, np.array(image.shape[1:]) // self.R.randint(2, 8) + 2)
        filling = texture.mul_(self.R.uniform(0, 0.25)).add_(1) * filling
        for _ in range(self.R.randint(5)):
            shift = np.rint(self.R.normal(0, 40, 3) / self.spacing).astype(int).tolist()
            filling = torch.where(is_background.roll(shift, (1, 2, 3)), image.roll(shift, (1, 2, 3)), filling)
        opacity = avg_pool3d(site.float()[None], (3, 3, 1), stride=1, padding=(1, 1, 0))[0].maximum(organ)
        return {**data, "image": image.lerp(filling, opacity), "label": label * ~site}

    def _inpaint(self, image: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
        """Everywhere, the mean of the nearest `known` voxels of the same slice, from a pyramid of block averages."""
        sums = torch.stack([image * known, known.float()], dim=1)
        estimate = torch.zeros_like(sums)
        for block_mm in (96, 32, 12, 5):
            block_size = np.rint(block_mm / self.spacing[:2]).clip(1, image.shape[1:3]).astype(int).tolist()
            blocks = avg_pool3d(sums, [*block_size, 1], ceil_mode=True)
            estimate = interpolate(blocks, image.shape[1:], mode="trilinear").add_(estimate, alpha=0.02)
        return estimate[:, 0] / estimate[:, 1].clamp_min(1e-12)

    def _dilate(self, mask: torch.Tensor, radius_mm: float) -> torch.Tensor:
        radii = np.maximum(1, np.rint(radius_mm / self.spacing)).astype(int)
        return max_pool3d(mask.float()[None], (2 * radii + 1).tolist(), stride=1, padding=radii.tolist())[0] > 0
