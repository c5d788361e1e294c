"""The stream of training patches. Reading is done ahead on the processor, and all else on the training device."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from monai.transforms import Compose, Randomizable, Transform
from monai.utils import MAX_SEED, convert_to_tensor
from torch.utils.data import Dataset

from abdomri.bundle.deferred import Deferred
from abdomri.bundle.device import Device
from abdomri.bundle.prepared import Prepared, PreparedStore
from abdomri.bundle.transforms import Item, scan_of
from abdomri.datasets.case import Case
from abdomri.datasets.labels import labelled_organs
from abdomri.errors import InputError, refuse_unknown
from abdomri.organs import CLASSES, IGNORE_ID
from abdomri.segmentation.loss import Target
from abdomri.segmentation.patch import Cutter

_VOXELS_AN_ORGAN = 256
_KEYS = ("image", "label", "organ_voxels")
_CT_KINDS = ("ct", "composite")
_MAX_GPU_MEMORY_FRACTION = 0.25


class FindOrganVoxelsd(Transform):
    """Adds `organ_voxels` (n, 3): equally many of each organ, so that a small one is centred on as often as a large."""

    def __call__(self, data: Item) -> Item:
        labels = scan_of(data["label"]).array
        is_organ = (labels > 0) & (labels != IGNORE_ID)
        voxels, ids = np.argwhere(is_organ), labels[is_organ]
        random = np.random.default_rng(0)
        chosen = [random.choice(voxels[ids == organ], _VOXELS_AN_ORGAN) for organ in np.unique(ids)]
        return {**data, "organ_voxels": np.array(chosen, np.int32).reshape(-1, 3)}


class Patches(Dataset):
    """Sample `n` is the part of a random scan that a random patch needs. It depends on `seed` and `n` alone.

    Args:
        data: labelled or pseudo-labelled MRs.
        shares: of the samples, for `mr`, `synthetic` and `ct`; a kind with no scan passes its share to the others.
            Left out, each MR and synthetic scan is drawn equally often, and the CTs are not used.
        preparation: the deterministic transforms, which are run once for each scan.
        transform: the random ones, which must cut the patch.
        organ_share: the share of samples that are centred on an organ, spread evenly.
        composites: CTs that were composed from label maps.
        composite_fraction: the fraction of the share of `ct` that goes to `composites`, if there are any.
        device: if it is a GPU, and the prepared scans fit in a quarter of its memory, they are kept there.
        omitted_organs: what an organ is that a scan's dataset labels and its label map lacks: `background`, or
            `unknown`, which is not trained.
    """

    def __init__(
        self,
        *,
        data: Sequence[Case],
        synthetic: Sequence[Case],
        cts: Sequence[Case],
        shares: Mapping[str, float] | None,
        preparation: Compose,
        ct_preparation: Compose,
        transform: Compose,
        ct_transform: Compose,
        cutter: Cutter,
        store: PreparedStore,
        organ_share: float,
        seed: int,
        composites: Sequence[Case] = (),
        composite_fraction: float = 0,
        device: Device = "cpu",
        omitted_organs: str = "background",
    ) -> None:
        refuse_unknown("value of omitted_organs", [omitted_organs], ("unknown", "background"))
        self.omitted_organs = omitted_organs
        given = {"ct": cts, "composite": composites, "synthetic": synthetic, "mr": data}
        shares = shares and {**shares, "composite": shares["ct"] * composite_fraction}
        self.kinds = {k: cases for k, cases in given.items() if (shares[k] if shares else k not in _CT_KINDS)}
        self.cases = Deferred(lambda: [case for cases in self.kinds.values() for case in cases])
        self.shares = shares
        self.preparation, self.ct_preparation = preparation, ct_preparation
        self.transform, self.ct_transform = transform, ct_transform
        self.cutter = cutter
        self.store = store
        self.organ_share = organ_share
        self.seed = seed
        self.device = torch.device(device)
        self._random = np.random.RandomState()
        self._organ_voxels: dict[Path, dict[int, np.ndarray]] = {}

    @cached_property
    def scans(self) -> dict[str, list[Prepared]]:
        """Of each kind that has any."""
        if not self.cases:
            raise InputError("there is no scan to train on")
        return {
            kind: self.store.prepare(cases, self.ct_preparation, (*_KEYS, "median_hu"))
            if kind in _CT_KINDS
            else self.store.prepare(cases, self.preparation, _KEYS)
            for kind, cases in self.kinds.items()
            if cases
        }

    @cached_property
    def _lottery(self) -> tuple[list[tuple[str, Prepared]], np.ndarray]:
        """Every scan, and the chances up to it. With `shares`, a scan counts more if it labels what few CTs label."""
        chances, shares = [], dict(self.shares or {})
        if "composite" in self.scans:
            shares["ct"] -= shares["composite"]
        for kind, scans in self.scans.items():
            labelled = np.array([_labelled(scan.case) for scan in scans])
            weights = (labelled / labelled.sum(axis=0).clip(1)).sum(axis=1) if kind != "mr" else np.ones(len(scans))
            chances.append(shares[kind] * weights / weights.sum() if shares else np.ones(len(scans)))
        return [(kind, scan) for kind, scans in self.scans.items() for scan in scans], np.concatenate(chances).cumsum()

    @cached_property
    def _gpu_arrays(self) -> dict[tuple[Path, str], torch.Tensor]:
        """Every image and label (z, y, x) on the GPU, by directory and key; empty if they do not fit."""
        entries = [(scan, key) for _, scan in self._lottery[0] for key in _KEYS[:2]]
        if self.device.type != "cuda":
            return {}
        capacity = _MAX_GPU_MEMORY_FRACTION * torch.cuda.get_device_properties(self.device).total_memory
        if sum(scan[key].nbytes for scan, key in entries) > capacity:
            return {}
        return {(scan.folder, key): torch.tensor(scan[key][0].T, device=self.device) for scan, key in entries}

    def prepare(self) -> None:
        len(self._gpu_arrays)

    def __len__(self) -> int:
        return len(self._lottery[0])

    def __getitem__(self, number: int) -> dict[str, Any]:
        random, (scans, chances) = np.random.default_rng([self.seed, number]), self._lottery
        kind, scan = scans[np.searchsorted(chances, random.random() * chances[-1])]
        on_organ = math.floor((number + 1) * self.organ_share) > math.floor(number * self.organ_share)
        voxels = self._get_organ_voxels(scan)
        center = random.choice(random.choice(list(voxels.values()))) if on_organ and voxels else None
        image, label = (self._get_array(scan, key) for key in _KEYS[:2])
        cut = self.cutter.draw(random, image.shape[::-1], center)
        labelled = _labelled(scan.case)
        if self.omitted_organs == "unknown":
            labelled &= np.isin(np.arange(CLASSES), [0, *voxels])
        sample = {"kind": kind, "cut": cut, "labelled": labelled, "seed": int(random.integers(MAX_SEED))}
        corner = np.array([side.start or 0 for side in cut.box])
        sample["organ_voxels"] = {organ_id: own - corner for organ_id, own in voxels.items()}
        sample |= {"image": _to_tensor(image[cut.box[::-1]]), "label": _to_tensor(label[cut.box[::-1]])}
        return sample | ({"median_hu": scan["median_hu"]} if kind in _CT_KINDS else {})

    def _get_array(self, scan: Prepared, key: str) -> torch.Tensor | np.ndarray:
        """As (z, y, x), in which order it lies on disk."""
        return self._gpu_arrays[scan.folder, key] if self._gpu_arrays else scan[key][0].T

    def _get_organ_voxels(self, scan: Prepared) -> dict[int, np.ndarray]:
        """Indices (n, 3) into `scan`, by organ id."""
        if scan.folder not in self._organ_voxels:
            groups = np.array(scan["organ_voxels"]).reshape(-1, _VOXELS_AN_ORGAN, 3)
            self._organ_voxels[scan.folder] = {int(scan["label"][0, *group[0]]): group for group in groups}
        return self._organ_voxels[scan.folder]

    def prepare_batch(self, samples: Sequence[dict], device: Device, *_: Any) -> tuple[torch.Tensor, Target]:
        patches = [self.patch(sample, device) for sample in samples]
        image, label = (torch.stack([convert_to_tensor(patch[key]) for patch in patches]) for key in _KEYS[:2])
        labelled = torch.from_numpy(np.stack([sample["labelled"] for sample in samples]))
        return image, Target(label, labelled.to(device, non_blocking=True))

    def patch(self, sample: dict, device: Device) -> Item:
        image, label = (sample[key].to(device, non_blocking=True).permute(2, 1, 0)[None] for key in _KEYS[:2])
        transform = self.ct_transform if sample["kind"] in _CT_KINDS else self.transform
        self._random.seed(sample["seed"])
        for step in transform.transforms:  # one state for all: making one for each takes longer than a GPU's work
            if isinstance(step, Randomizable):
                step.set_random_state(state=self._random)
        return transform(sample | {"image": image.float(), "label": label})


def _labelled(case: Case) -> np.ndarray:
    labelled = np.zeros(CLASSES, bool)
    labelled[[0, *(organ.id for organ in labelled_organs(case.get("labels")))]] = True
    return labelled


def _to_tensor(part: torch.Tensor | np.ndarray) -> torch.Tensor:
    """An array is copied to pinned memory, from which a GPU reads asynchronously."""
    if isinstance(part, torch.Tensor):
        return part
    dtype = torch.from_numpy(np.empty(0, part.dtype)).dtype
    tensor = torch.empty(part.shape, dtype=dtype, pin_memory=torch.cuda.is_initialized())
    tensor.numpy()[:] = part
    return tensor
