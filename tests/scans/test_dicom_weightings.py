"""Slices of different weightings are not one volume, even if their positions are evenly spaced together."""

import numpy as np
import pytest

from tests.support.dicom import edit_files, read_volumes, write_slices
from tests.support.volumes import noise


@pytest.mark.parametrize(
    "indices", [(np.s_[:6], np.s_[6:]), (np.s_[::2], np.s_[1::2])], ids=["adjacent", "interleaved"]
)
def test_very_different_echo_times_are_separate_volumes(tmp_path, indices):
    scan = noise((9, 8, 12))
    files = write_slices(tmp_path, scan, np.s_[:])
    echo_times = np.empty(12)
    echo_times[indices[0]], echo_times[indices[1]] = 2, 90
    edit_files(files, lambda dataset, index: dataset.update({"EchoTime": echo_times[index]}))
    for volume, own_indices in zip(read_volumes(tmp_path).values(), indices, strict=True):
        np.testing.assert_array_equal(volume.array, scan.array[..., own_indices])


@pytest.mark.parametrize(("slices_per_uid", "expected_slice_counts"), [(6, [6, 6]), (1, [12])])
def test_frames_of_reference_separate_stacks_unless_unique_per_slice(tmp_path, slices_per_uid, expected_slice_counts):
    files = write_slices(tmp_path, noise((9, 8, 12)), np.s_[:])
    edit_files(files, lambda dataset, index: dataset.update({"FrameOfReferenceUID": f"1.2.{index // slices_per_uid}"}))
    assert [volume.array.shape[2] for volume in read_volumes(tmp_path).values()] == expected_slice_counts
