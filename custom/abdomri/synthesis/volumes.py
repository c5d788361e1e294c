"""Drawing whole CTs in MR styles, and storing them as a labelled dataset."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from monai.data import MetaTensor
from monai.inferers import Inferer
from monai.transforms import Transform

from abdomri.bundle.device import scan_workers
from abdomri.bundle.outputs import OutputDataset
from abdomri.bundle.transforms import Item, scan_of
from abdomri.datasets.case import Case
from abdomri.datasets.labels import build_label_table, can_have_ignored_voxels, organs_in
from abdomri.files import as_path
from abdomri.pictures.panels import Panel, save_panels, telling_slices
from abdomri.scans import nifti
from abdomri.scans.scan import Scan
from abdomri.synthesis.generator import Generator
from abdomri.synthesis.slices import axial_slices
from abdomri.synthesis.styles import STYLES, Styles
from abdomri.synthesis.tissue_generator import TissueGenerator

_GREY_LEVELS = 1000


class StyleInferer(Inferer):
    """Draws one member of each style cluster for a CT, and decodes all its slices with each."""

    def __init__(self, *, bundle_root: Path | str, seed: int, batch_size: int) -> None:
        self.bundle_root = as_path(bundle_root)
        self.seed = seed
        self.batch_size = batch_size

    @cached_property
    def styles(self) -> Styles:
        return Styles.read(self.bundle_root / STYLES)

    def __call__(  # type: ignore[override]
        self, inputs: MetaTensor, network: Generator | TissueGenerator, labels: MetaTensor | None = None
    ) -> torch.Tensor:
        """From one CT (1, 1, x, y, z), with `labels` of that shape, to (1, clusters, x, y, z), both in [0, 1]."""
        styles = torch.from_numpy(self.styles.draw(seed=self.seed, name=inputs.meta["name"][0])).to(inputs.device)
        slices = axial_slices(inputs.as_tensor()[0])
        label_slices = None if labels is None else labels.as_tensor()[0].permute(3, 0, 1, 2).to(inputs.device)
        outputs = []
        for start in range(0, len(slices), self.batch_size):
            batch = slice(start, start + self.batch_size)
            rendered = network.in_styles(slices[batch], styles, None if label_slices is None else label_slices[batch])
            outputs.append(((rendered.float() + 1) / 2).mT.contiguous().cpu())
        drawn = torch.cat(outputs)
        return drawn.permute(1, 3, 2, 0)[None]  # x runs fastest, as in the files


class SyntheticDataset(OutputDataset):
    """A folder of `imagesTr`, `labelsTr` and `pictures`, with a volume of each CT for each style cluster."""

    def made_from(self, case: Case) -> list[Case]:
        return [
            Case(
                name=styled,
                image=str(self.folder / "imagesTr" / f"{styled}_0000.nii.gz"),
                label=str(self.folder / "labelsTr" / f"{styled}.nii.gz"),
                labels=build_label_table(organs_in([case]), with_ignore=can_have_ignored_voxels([case])),
            )
            for styled in (f"{case['name']}_style{cluster}" for cluster in range(self.plan.settings["clusters"]))
        ]


class SaveSyntheticd(Transform):
    """Saves each channel of `pred` with the CT's label, on the grid that the GAN saw, then a picture of them all."""

    def __init__(self, *, dataset: SyntheticDataset) -> None:
        self.dataset = dataset

    def __call__(self, data: Item) -> Item:
        ct, labels, volumes = scan_of(data["image"]), scan_of(data["label"]), np.asarray(data["pred"])

        def save(case: Case, volume: np.ndarray) -> None:
            nifti.write(Path(case["image"]), Scan(np.rint(volume * _GREY_LEVELS).astype(np.int16), ct.affine))
            nifti.write(Path(case["label"]), labels)

        rows = [
            [
                Panel("CT", ct.array[..., height], labels.array[..., height]),
                *(Panel(f"style {cluster}", volume[..., height]) for cluster, volume in enumerate(volumes)),
            ]
            for height in telling_slices(labels.array)
        ]
        with ThreadPoolExecutor(scan_workers()) as pool:
            saved = pool.map(save, self.dataset.made_from(Case(name=data["name"], image="")), volumes)
            save_panels(self.dataset.folder / "pictures" / f"{data['name']}.png", rows)
            list(saved)
        return data
