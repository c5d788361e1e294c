import os

import numpy as np
import pytest
import SimpleITK as sitk

from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.commands import python
from tests.support.dicom import read_volumes
from tests.support.volumes import assert_same, noise, save_with_itk

SCAN = noise()


def save_with_units(path, unit, mm_per_unit):
    save_with_itk(path, Scan(SCAN.array, np.diag([1 / mm_per_unit] * 3 + [1]) @ SCAN.affine))
    next_field, field = (b"kinds:", f'space units: "{unit}" "{unit}" "{unit}"')
    if path.suffix == ".mha":
        next_field, field = (b"DimSize", f"DistanceUnits = {unit}")
    path.write_bytes(path.read_bytes().replace(next_field, f"{field}\n".encode() + next_field, 1))
    return path


@pytest.mark.parametrize("name", ["scan.nrrd", "scan.mha"])
@pytest.mark.parametrize(("unit", "mm_per_unit"), [("um", 1e-3), ("microns", 1e-3), ("mm", 1), ("cm", 10), ("m", 1e3)])
def test_units_are_converted_to_millimetres(tmp_path, name, unit, mm_per_unit):
    assert_same(read_image(save_with_units(tmp_path / name, unit, mm_per_unit)), SCAN)


def test_unknown_unit_is_rejected(tmp_path):
    with pytest.raises(InputError, match="unknown length unit 'furlong'"):
        read_image(save_with_units(tmp_path / "scan.nrrd", "furlong", 1))


def test_paths_that_are_not_utf8_are_read(tmp_path):
    """In a subprocess, because SimpleITK aborts on such a path."""
    (tmp_path / "in").mkdir()
    for suffix in (".nrrd", ".nhdr", ".mha", ".mhd"):
        path = save_with_itk(tmp_path / "in" / f"scan_{suffix[1:]}{suffix}", SCAN)
        path.rename(path.with_name(os.fsdecode(b"gr\xfcn") + suffix))
    (tmp_path / "in").rename(tmp_path / os.fsdecode(b"\xf6"))
    script = """
import pathlib, sys
from abdomri.scans.io import read_image
print(*(read_image(path).array.sum() for path in pathlib.Path(sys.argv[1]).glob("*/gr*")))
"""
    assert list(map(float, python("-c", script, tmp_path).stdout.split())) == [SCAN.array.sum()] * 4


@pytest.mark.parametrize("layout", ["nrrd", "mha", "list_axis"])
def test_4d_file_has_a_scan_per_volume(tmp_path, layout):
    image = sitk.ReadImage(save_with_itk(tmp_path / ".first.nrrd", SCAN))
    path = tmp_path / ("dwi.mha" if layout == "mha" else "dwi.nrrd")
    sitk.WriteImage((sitk.Compose if layout == "list_axis" else sitk.JoinSeries)([image, image + 1]), path)
    path.write_bytes(path.read_bytes().replace(b"kinds: vector", b"kinds: list"))
    volumes = read_volumes(tmp_path)
    assert list(volumes) == ["dwi_volume1", "dwi_volume2"]
    assert_same(volumes["dwi_volume2"], Scan(SCAN.array + 1, SCAN.affine))


def test_missing_data_file_is_named(tmp_path):
    path = save_with_itk(tmp_path / "scan.mhd", SCAN)
    (tmp_path / "scan.raw").unlink()
    with pytest.raises(InputError, match=r"scan\.raw, which does not exist"):
        read_image(path)
