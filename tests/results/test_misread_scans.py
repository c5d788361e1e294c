"""Format-1 masks keep their names, and are replaced if release 0.1.0 misread their scans."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from abdomri.clinic import mask_folder
from abdomri.files import format_csv
from abdomri.results.tables import FORMAT_1_COLUMNS
from abdomri.scans.io import read_labels, write_mask
from abdomri.scans.scan import Scan
from tests.support.commands import abdomri
from tests.support.dicom import edit_files, write_series
from tests.support.results import read_columns, save_scan
from tests.support.volumes import noise, save, save_with_itk

pytestmark = pytest.mark.usefixtures("threshold_network")
SCAN = noise((19, 18, 6))


def convert_output_to_format_1():
    Path("out/volumes.csv").write_bytes(
        format_csv(FORMAT_1_COLUMNS, read_columns("volumes", *FORMAT_1_COLUMNS)).encode()
    )
    shutil.rmtree("out/.records")
    Path("out/inputs.csv").unlink()


def test_only_misread_scans_are_segmented_again():
    def scale_sform(image):
        image.set_qform(SCAN.affine, 1)
        image.set_sform(SCAN.affine @ np.diag([1.1, 1.1, 1.1, 1]), 2)
        image.header.set_zooms(SCAN.grid.spacing)

    save(Path("in/nifti.nii"), SCAN)
    save(Path("in/scaled_sform.nii"), SCAN, change=scale_sform)
    save_with_itk(Path("in/nrrd.nrrd"), SCAN)
    write_series(Path("in/dicom"), SCAN)
    files = write_series(Path("in/inverted"), SCAN, series=2)
    edit_files(files, lambda dataset, _: dataset.update({"PhotometricInterpretation": "MONOCHROME1"}))
    abdomri("segment", "in", "out")
    convert_output_to_format_1()
    abdomri("segment", "in", "out")
    reused = {name: version == "not recorded" for name, version in read_columns("volumes", "scan", "model version")}
    assert reused == {"dicom": True, "inverted": False, "nifti": True, "nrrd": True, "scaled_sform": False}


def test_mask_of_earlier_shipped_model_on_another_grid_keeps_its_name(monkeypatch):
    save_scan("in/a.nii")
    with monkeypatch.context() as patch:
        patch.setattr(mask_folder, "model_identity", lambda *_: mask_folder._FORMAT_1_SHIPPED_MODEL)
        abdomri("segment", "in", "out")
    mask = read_labels(Path("out/a.nii.gz"))
    write_mask(Path("out/a.nii.gz"), Scan(mask.array[..., 1:], mask.affine), source=Path("in"))
    convert_output_to_format_1()
    abdomri("segment", "in", "out")
    assert read_columns("inputs", "scan", "source") == [("a", "a.nii")]
    assert read_labels(Path("out/a.nii.gz")).grid.matches(mask.grid)
