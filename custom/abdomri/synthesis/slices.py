"""Unpaired CT and MR slices, for training the GAN."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from monai.transforms import Compose
from torch.utils.data import Dataset

from abdomri.bundle.deferred import Deferred
from abdomri.bundle.prepared import Prepared, PreparedStore
from abdomri.datasets.case import Case


def axial_slices(volume: np.ndarray | torch.Tensor) -> torch.Tensor:
    """A volume (1, x, y, z) in [0, 1] as the networks take it: (z, 1, x, y) in [-1, 1]."""
    tensor = volume if isinstance(volume, torch.Tensor) else torch.from_numpy(volume.astype(np.float32))
    return (tensor.permute(3, 0, 1, 2) * 2 - 1).contiguous()


class Slices:
    """The axial slices of some prepared volumes, numbered through."""

    def __init__(self, volumes: Sequence[Prepared]) -> None:
        self.volumes = volumes

    @cached_property
    def _starts(self) -> np.ndarray:
        return np.cumsum([0, *(volume["image"].shape[-1] for volume in self.volumes)])

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __getitem__(self, number: int) -> torch.Tensor:
        return self._get_slice(*self._locate_slice(number))

    def get_labels(self, number: int) -> torch.Tensor:
        """Return the organ ids (1, x, y) of slice `number`."""
        volume_index, slice_index = self._locate_slice(number)
        return torch.from_numpy(np.array(self.volumes[volume_index]["label"][..., slice_index], order="C"))

    def sample_slice(self, random: np.random.Generator, volume_weights: np.ndarray | None) -> torch.Tensor:
        """Sample a volume by `volume_weights`, then one of its slices. With `None`, all slices are equally likely."""
        if volume_weights is None:
            return self[int(random.integers(len(self)))]
        volume_index = int(random.choice(len(volume_weights), p=volume_weights))
        return self._get_slice(volume_index, int(random.integers(self.volumes[volume_index]["image"].shape[-1])))

    def _locate_slice(self, number: int) -> tuple[int, int]:
        volume_index = int(np.searchsorted(self._starts, number, side="right")) - 1
        return volume_index, number - int(self._starts[volume_index])

    def _get_slice(self, volume_index: int, slice_index: int) -> torch.Tensor:
        return axial_slices(self.volumes[volume_index]["image"][..., slice_index : slice_index + 1])[0]


class SlicePairs(Dataset):
    """Sample `n` is a CT slice and a random MR slice. Each `len(self)` samples go through every CT slice once.

    Args:
        with_labels: whether a sample also has `labels`, the CT slice's organ ids.

    Attributes:
        mr_weights: the probability of each MR volume, or `None` for the same probability for each MR slice.
    """

    def __init__(
        self,
        *,
        data: Sequence[Case],
        mr_data: Sequence[Case],
        ct_preparation: Compose,
        mr_preparation: Compose,
        store: PreparedStore,
        seed: int,
        with_labels: bool = False,
    ) -> None:
        ct_keys = ["image", "label"] if with_labels else ["image"]
        self.ct = Slices(Deferred(store.prepare, cases=data, transform=ct_preparation, keys=ct_keys))
        self.mr = Slices(Deferred(store.prepare, cases=mr_data, transform=mr_preparation, keys=["image"]))
        self.seed = seed
        self.with_labels = with_labels
        self.mr_weights: np.ndarray | None = None

    def prepare(self) -> None:
        len(self.ct), len(self.mr)

    def __len__(self) -> int:
        return len(self.ct)

    def __getitem__(self, number: int) -> dict[str, torch.Tensor]:
        epoch, place = divmod(number, len(self))
        ct = np.random.default_rng([self.seed, 0, epoch]).permutation(len(self))[place]
        random = np.random.default_rng([self.seed, 1, number])
        sample = {"ct": self.ct[int(ct)], "mr": self.mr.sample_slice(random, self.mr_weights)}
        if self.with_labels:
            sample["labels"] = self.ct.get_labels(int(ct))
        return sample
