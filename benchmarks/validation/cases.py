"""The validation cases of each group. Generated images are cached in a work directory."""

from functools import cache
from pathlib import Path

from abdomri.datasets.case import Case
from abdomri.datasets.datalist import DATALIST
from abdomri.datasets.folders import labelled_cases
from abdomri.datasets.labels import read_organs
from abdomri.organs import FLARE_IDS
from abdomri.scans import nifti
from abdomri.scans.io import read_image
from abdomri.scoring.contrasts import write_in_contrasts
from benchmarks.harness.inputs import dataset
from benchmarks.validation.removal import remove_organ

CHAOS_PATIENTS = ("01", "10", "20", "32", "37")
T2_SCANS = [f"chaos_t2_{patient}" for patient in CHAOS_PATIENTS]
IN_PHASE_SCANS = ["chaos_t1_01", *(f"chaos_t1in_{patient}" for patient in CHAOS_PATIENTS[1:])]
OPPOSED_PHASE_SCANS = [f"chaos_t1opp_{patient}" for patient in CHAOS_PATIENTS]
MR_GROUPS = {
    "t2": T2_SCANS,
    "in_phase": IN_PHASE_SCANS,
    "opposed_phase": OPPOSED_PHASE_SCANS,
    "s0187": ["ts_s0187_t1fs"],
    "s0175": ["ts_s0175_t1"],
    "slab": ["ts_mr"],
}
GROUPS = [*MR_GROUPS, "ct", "removal"]
HELD_OUT_CTS = [f"btcv_{number:02}" for number in (5, 11, 17, 23, 29)]
REMOVALS = {
    f"{scan_name}_without_{organ_name.replace(' ', '_')}": (scan_name, organ_name)
    for organ_name, scan_names in {
        "spleen": ["chaos_t2_10", "chaos_t2_32", "chaos_t1_01", "chaos_t1in_37", "chaos_t1opp_20", "ts_s0187_t1fs"],
        "left kidney": ["chaos_t2_20", "chaos_t1in_10", "chaos_t1opp_37"],
        "right kidney": ["chaos_t2_01", "chaos_t1in_20", "chaos_t1opp_32"],
    }.items()
    for scan_name in scan_names
}
"""The source scan and the removed organ of each simulated case."""
_MR_DATASETS = ("mr_validation", "mr_validation_t1", "mr_validation_totalseg", "mr_slab")


def prepare_cases(group: str, input_directory: Path) -> list[Case]:
    """Return the cases of `group`, after generating those images that `input_directory` does not have yet."""
    if group == "ct":
        return _prepare_contrast_cases(input_directory / group)
    if group == "removal":
        return [_prepare_removal_case(name, input_directory / group) for name in REMOVALS]
    return [_find_mr_cases()[name] for name in MR_GROUPS[group]]


@cache
def _find_mr_cases() -> dict[str, Case]:
    return {case["name"]: case for name in _MR_DATASETS for case in labelled_cases(dataset(name), validation=True)}


def _prepare_contrast_cases(directory: Path) -> list[Case]:
    if not (directory / DATALIST).exists():
        cts = {case["name"]: case for case in labelled_cases(dataset("ct_btcv"))}
        write_in_contrasts([cts[name] for name in HELD_OUT_CTS], directory)
    return labelled_cases(directory / DATALIST)


def _prepare_removal_case(name: str, directory: Path) -> Case:
    """The case keeps the label map of its source scan, which still has the organ."""
    scan_name, organ_name = REMOVALS[name]
    source, path = _find_mr_cases()[scan_name], directory / f"{name}_0000.nii.gz"
    if not path.exists():
        image = read_image(Path(source["image"]))
        labels = read_organs(Path(source["label"]), source.get("labels"), on=image.grid)
        nifti.write(path, remove_organ(image, labels.array, FLARE_IDS[organ_name]))
    return source | {"name": name, "image": str(path)}
