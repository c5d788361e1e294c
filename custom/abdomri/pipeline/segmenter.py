"""Segmenting with a trained model: directly while its compiled form is current, and otherwise by its bundle."""

import logging
import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from nibabel.filebasedimages import FileBasedImage

from abdomri.clinic.companions import OVERLAY, SEG
from abdomri.clinic.mask_folder import MaskFolder
from abdomri.datasets.case import Case
from abdomri.datasets.folders import discover_inputs
from abdomri.errors import InputError
from abdomri.files import as_path
from abdomri.inference.direct import Direct, ReadCase, Segmentation
from abdomri.models.plan import Plan, trained_bundle
from abdomri.models.root import BUNDLES
from abdomri.results.tables import read_model_version
from abdomri.results.writer import ResultWriter, RunSummary, ScanOutput
from abdomri.scans import nifti
from abdomri.scans.io import copy_image, nifti_header, read_image, refuse_by_header

log = logging.getLogger(__name__)
_SCANS_FOR_A_GPU = 4
"""For fewer, the processor has finished before PyTorch and CUDA have started."""


class Segmenter:
    """Loads a model once, to segment many scans.

    Args:
        model: a trained bundle, such as RUN/model. Left out, the one that comes with abdomri.
        device: as PyTorch names it. Left out, a GPU if there is one.
    """

    def __init__(self, model: str | os.PathLike[str] | None = None, *, device: str | None = None) -> None:
        bundle, plan = _model(model)
        device = device or ("cuda" if _has_gpu() else "cpu")
        self._segment: Callable[[ReadCase], Segmentation]
        if device == "cpu" and (direct := Direct.of(bundle, plan)):
            self._segment = direct.segment
        else:
            from abdomri.pipeline.by_bundle import LoadedBundle

            self._segment = LoadedBundle(bundle, device=device).segment

    def segment(self, scan: str | os.PathLike[str] | FileBasedImage) -> Segmentation:
        """Of one volume: a NIfTI, MHA or NRRD file, a DICOM folder or zip, or a nibabel NIfTI image.

        Nothing is written, printed or changed. Bad input raises `InputError`.
        """
        if isinstance(scan, str | os.PathLike):
            discovery = discover_inputs(Path(scan))
            cases = discovery.cases
            if not cases and discovery.rejected:
                raise discovery.rejected[0].build_error()
            if len(cases) != 1:
                raise InputError(f"{scan}: holds {len(cases)} scans, where one is needed")
            case, path = cases[0], Path(cases[0]["image"])
            volume, header = read_image(path, case.get("volume")), nifti_header(path)
        else:
            case, volume, header = Case(name="image", image=""), copy_image(scan), nifti.header_of(scan)
        return replace(self._segment({**case, "scan": volume}), header=header)


def segment(
    scans: Path,
    output_dir: Path,
    model: Path | None = None,
    *,
    dicom_seg: bool = False,
    overlay: bool = False,
    match_by_name: bool = False,
) -> RunSummary:
    """Segment the scans that are not done. An error of one scan is in the returned summary, and stops no other.

    With `match_by_name`, each mask has its scan's name, and another source's result of that name is superseded.
    """
    bundle, plan = _model(model)
    discovery, directory = discover_inputs(scans), MaskFolder(output_dir, bundle, plan)
    pending = directory.register_inputs(discovery, as_path(scans), match_by_name=match_by_name)
    if done_count := len(discovery.cases) - len(pending):
        log.info("Skipped %d of %d scans, which this model has already segmented", done_count, len(discovery.cases))
    try:
        if pending:
            _segment_cases(pending, directory.writer, bundle, plan)
        directory.add_companions([SEG] * dicom_seg + [OVERLAY] * overlay)
    finally:
        summary = directory.finish()
    return summary


def _segment_cases(cases: Sequence[Case], writer: ResultWriter, bundle: Path, plan: Plan) -> None:
    def save_result(case: Case, result: Segmentation) -> None:
        writer.save_result(case, ScanOutput(result.mask, result.volumes_ml, result.verdict, version, result.is_ct))

    if len(cases) == 1:  # a header is checked sooner than a network is loaded
        try:
            refuse_by_header(Path(cases[0]["image"]))
        except InputError as error:
            return writer.record_error(cases[0], error)
    if (len(cases) < _SCANS_FOR_A_GPU or not _has_gpu()) and (direct := Direct.of(bundle, plan)):
        version = read_model_version(bundle, plan)
        return direct.segment_all(
            cases, guard=writer.check_writable, on_result=save_result, on_error=writer.record_error
        )
    from abdomri.pipeline.by_bundle import segment_by_bundle

    return segment_by_bundle(bundle, cases, writer)


def _model(model: str | os.PathLike[str] | None) -> tuple[Path, Plan]:
    return trained_bundle(Path(model or BUNDLES / "seg_small"), "seg_small")


def _has_gpu() -> bool:
    if not (shutil.which("nvidia-smi") and find_spec("torch")):  # importing torch takes seconds
        return False
    from abdomri.bundle.device import has_usable_gpu

    return has_usable_gpu()
