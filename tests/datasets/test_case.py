import os
import shutil

import pytest

from abdomri.datasets.case import identity, spread, with_checksums
from tests.support.volumes import noise, save, save_with_itk


@pytest.mark.parametrize(("name", "write"), [("a.nii", save), ("a.mhd", save_with_itk), ("a.nhdr", save_with_itk)])
def test_a_scan_goes_by_its_content_and_not_by_its_place_size_or_time(tmp_path, name, write):
    (folder := tmp_path / "first").mkdir()
    case = with_checksums({"name": "a", "image": str(write(folder / name, noise()))})
    before, times = identity(case), {file: file.stat().st_mtime_ns for file in folder.iterdir()}
    assert identity(case | {"image": str(shutil.copytree(folder, tmp_path / "copy") / name)}) == before
    write(folder / name, noise(seed=1))
    for file, time in times.items():
        os.utime(file, ns=(time, time))
    assert identity(case) != before


def test_a_spread_has_both_ends_and_no_case_twice():
    assert (spread(1, 6), spread(3, 6), spread(11, 3)) == ([0], [0, 1, 2], [0, 5, 10])
