"""The stage that writes a composite CT for each label map."""

import logging
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from abdomri import __version__
from abdomri.anatomy.regions import regions_of
from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.device import Device, scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.composition.composite import BodyCT, compose_ct
from abdomri.composition.matching import Regions, choose_ct
from abdomri.datasets.case import Case, identity, paths_of
from abdomri.datasets.datalist import DATALIST, write_datalist
from abdomri.datasets.label_maps import read_label_map
from abdomri.datasets.labels import build_label_table, can_have_ignored_voxels, organs_in, read_organs
from abdomri.errors import InputError
from abdomri.files import as_path
from abdomri.receipts import Receipts
from abdomri.scans import nifti
from abdomri.scans.io import read_image

log = logging.getLogger(__name__)


class Composer:
    """Writes a labelled CT dataset to `output_dir`, with its datalist last. Finished composites are not recomputed.

    Args:
        label_maps: cases whose `image` is a label map.
        cts: the labelled CTs that provide the bodies.
        spacing: the voxel size (x, y, z) of the composites in mm.
        seed: of each label map's choice among the CTs that fit it best.
    """

    def __init__(
        self,
        *,
        label_maps: Sequence[Case],
        cts: Sequence[Case],
        output_dir: Path | str,
        spacing: Sequence[float],
        seed: int,
        device: Device,
        deadline: Deadline,
    ) -> None:
        self.label_maps, self.cts = label_maps, cts
        self.output_dir = as_path(output_dir)
        self.spacing, self.seed, self.device = spacing, seed, device
        self.receipts = Receipts(self.output_dir, after_work=deadline.check)
        self._load_ct = lru_cache(maxsize=scan_workers())(self._read_ct)

    def run(self) -> None:
        workers = scan_workers() - 1
        ct_regions = scanwise(_measure_ct, self.cts, title="Measuring CTs", workers=workers)
        ct_indices = scanwise(
            lambda case: self._choose_ct(case, ct_regions), self.label_maps, title="Matching", workers=workers
        )
        pairs = sorted(zip(ct_indices, self.label_maps, strict=True), key=lambda pair: pair[0])  # reads each CT once
        ranks.by_first(lambda: (self.output_dir / DATALIST).unlink(missing_ok=True))
        cases = scanwise(lambda pair: self._compose(*pair), pairs, title="Composing", workers=workers)
        ranks.by_first(lambda: write_datalist(self.output_dir / DATALIST, sorted(cases, key=lambda c: c["name"])))
        log.info("Composed %d CTs from label maps and %d bodies", len(cases), len(set(ct_indices)))

    def _get_seed(self, label_map: Case) -> int:
        return zlib.crc32(label_map["name"].encode(errors="replace"), self.seed)

    def _choose_ct(self, label_map: Case, ct_regions: Sequence[Regions]) -> int:
        random = np.random.default_rng(self._get_seed(label_map))
        index = choose_ct(regions_of(read_label_map(label_map)), ct_regions, random)
        if index is None:
            raise InputError(f"{label_map['image']}: the label map has no solid organ in common with any CT")
        return index

    def _read_ct(self, index: int) -> BodyCT:
        case = self.cts[index]
        image = read_image(Path(case["image"]), case.get("volume"))
        labels = read_organs(Path(case["label"]), case.get("labels"), on=image.grid, keep_ignored=True)
        return BodyCT.resample(image, labels, organs_in([case]), self.spacing)

    def _compose(self, ct_index: int, label_map: Case) -> Case:
        name, ct = label_map["name"], self.cts[ct_index]
        composite = Case(
            name=name,
            image=str(self.output_dir / "imagesTr" / f"{name}_0000.nii.gz"),
            label=str(self.output_dir / "labelsTr" / f"{name}.nii.gz"),
            labels=build_label_table(organs_in([label_map, ct]), with_ignore=can_have_ignored_voxels([label_map, ct])),
        )

        def write_files() -> str:
            arguments = read_label_map(label_map, keep_ignored=True), organs_in([label_map]), self._load_ct(ct_index)
            scans = compose_ct(*arguments, seed=self._get_seed(label_map), device=self.device)
            for path, scan in zip(paths_of(composite), scans, strict=True):
                nifti.write(path, scan)
            return ct["name"]

        def get_cache_key() -> list:
            return [__version__, list(self.spacing), self.seed, *map(identity, (label_map, ct, composite))]

        self.receipts.once(name, get_cache_key, write_files)
        return composite


def _measure_ct(case: Case) -> Regions:
    return regions_of(read_organs(Path(case["label"]), case.get("labels")))
