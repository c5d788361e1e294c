"""What the stock inference config does, by the plain functions that its transforms wrap, and the compiled network."""

import operator
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import nibabel as nib
import numpy as np
from tqdm import tqdm

from abdomri.anatomy.verdict import Verdict
from abdomri.datasets.case import Case
from abdomri.inference.compiled import GRAPH, Compiled, config_checksum, runnable
from abdomri.inference.judging import Judge
from abdomri.inference.outputs import volumes_ml
from abdomri.inference.tiles import Tiling
from abdomri.models.plan import Plan
from abdomri.parallel import ahead
from abdomri.scans import cropping, intensity, nifti, resampling
from abdomri.scans.io import read_image
from abdomri.scans.modality import is_ct
from abdomri.scans.restoration import restore_mask
from abdomri.scans.scan import Grid, Scan


@dataclass(frozen=True)
class Segmentation:
    mask: Scan
    """`mask.array` has the organs' ids, as uint8 on the scan's own grid, whose affine is `mask.affine`."""
    volumes_ml: dict[str, float]
    """Of each organ that the model covers."""
    verdict: Verdict
    header: Any = field(default=None, repr=False)
    """The scan's, if it is a NIfTI."""
    is_ct: bool = False
    """Whether the scan's voxel values are those of a CT."""

    def to_nibabel(self) -> nib.Nifti1Image:
        """The mask, with the geometry that its file would have: for a NIfTI, the scan's shape, forms and units."""
        return nifti.to_image(self.mask, like=self.header)


class ReadCase(Case):
    scan: Scan
    """What `image` holds."""


class Direct:
    def __init__(self, bundle: Path, plan: Plan, compiled: Compiled) -> None:
        self.margin_mm = compiled.settings["margin_mm"]
        self.tiling = Tiling(**compiled.settings["tiling"])
        self.clean_up = plan.settings["clean_up"]
        self.judge = Judge.of(bundle, plan)
        loader = ThreadPoolExecutor(1)  # OpenVINO starts while the first scan is read
        self._network = loader.submit(runnable, bundle / GRAPH)
        loader.shutdown(wait=False)

    @classmethod
    def of(cls, bundle: Path, plan: Plan) -> Self | None:
        """`None` unless the bundle's weights and inference config are the ones that were compiled."""
        compiled = Compiled.of(bundle, plan)
        return cls(bundle, plan, compiled) if compiled and compiled.config_sha256 == config_checksum(bundle) else None

    def segment(self, case: ReadCase) -> Segmentation:
        image, grid = self._prepared(case["scan"])
        return self._finished(self._predicted(image), image, grid)

    def segment_all(
        self,
        cases: Sequence[Case],
        *,
        guard: Callable[[Case], None],
        on_result: Callable[[Case, Segmentation], None],
        on_error: Callable[[Case, Exception], None],
    ) -> None:
        """Segment `cases`, reading one and writing another while a third is in the network.

        Args:
            guard: called before a case is read. It may reject the case by raising.
            on_result: called with each result, in one worker thread.
            on_error: called in that thread with any exception that a case raises, including one from `on_result`.
        """

        def read_case(case: Case) -> tuple[Scan, Grid, bool]:
            guard(case)
            scan = read_image(Path(case["image"]), case.get("volume"))
            return *self._prepared(scan), is_ct(scan)

        def predict_cases() -> Iterator[Callable[[], None]]:
            progress = tqdm(cases, desc="Segmenting", unit="scan", disable=None)
            for case, reading in zip(progress, ahead(read_case, cases, 1), strict=True):
                try:
                    image, grid, has_ct_values = reading.result()
                    yield partial(finish_case, case, self._predicted(image), image, grid, has_ct_values)
                except Exception as error:
                    yield partial(on_error, case, error)

        def finish_case(case: Case, prediction: np.ndarray, image: Scan, grid: Grid, is_ct: bool) -> None:
            try:
                on_result(case, replace(self._finished(prediction, image, grid), is_ct=is_ct))
            except Exception as error:
                on_error(case, error)

        for writing in ahead(operator.call, predict_cases(), 1):
            writing.result()

    def _prepared(self, scan: Scan) -> tuple[Scan, Grid]:
        grid = scan.grid
        scan = intensity.rescaled(cropping.around_body(scan, margin_mm=self.margin_mm))
        scan = resampling.resample_image(scan, resampling.working_grid(scan.grid, self.tiling.spacing))
        return intensity.z_scored(scan), grid

    def _predicted(self, image: Scan) -> np.ndarray:
        return self.tiling.predict(image.array, self._network.result())

    def _finished(self, prediction: np.ndarray, image: Scan, grid: Grid) -> Segmentation:
        labels = Scan(prediction[0], image.affine)
        verdict = self.judge(labels, prediction[1], image=image, source_grid=grid)
        mask = restore_mask(verdict.cleaned if self.clean_up else labels, prediction[1], grid)
        return Segmentation(mask, volumes_ml(mask, self.judge.organs), verdict)
