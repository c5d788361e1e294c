"""The volumes of one series are separated by what was acquired, never by an arbitrary order."""

import shutil

import numpy as np
import pytest
from pydicom import dcmread, uid

from abdomri.datasets.folders import discover_inputs
from abdomri.errors import InputError
from abdomri.scans.io import read_image
from abdomri.scans.scan import Scan
from tests.support.dicom import edit_files, item, read_volumes, write_enhanced, write_slices
from tests.support.volumes import assert_same, noise

VOLUMES = [noise((9, 8, 6), seed=seed) for seed in range(3)]
LONG = noise((9, 8, 14))


def set_private(group, creator, element, vr, values):
    return lambda dataset, index: dataset.private_block(group, creator, create=True).add_new(element, vr, values[index])


def set_standard(keyword, values):
    return lambda dataset, index: setattr(dataset, keyword, values[index])


DIRECTIONS = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
MARKERS = {
    "philips_b_value": set_private(0x2001, "Philips Imaging DD 001", 0x03, "FL", [0, 50, 800]),
    "philips_b_value_number": set_private(0x2005, "Philips MR Imaging DD 005", 0x12, "IS", [1, 2, 3]),
    "philips_gradient_number": set_private(0x2005, "Philips MR Imaging DD 005", 0x13, "IS", [1, 2, 3]),
    "siemens_b_value": set_private(0x0019, "SIEMENS MR HEADER", 0x0C, "IS", [0, 50, 800]),
    "siemens_direction": set_private(0x0019, "SIEMENS MR HEADER", 0x0E, "FD", DIRECTIONS),
    "ge_b_value": set_private(0x0043, "GEMS_PARM_01", 0x39, "IS", [[10**9 + b, 8, 0, 0] for b in (0, 50, 800)]),
    "private_creator_removed": lambda dataset, index: dataset.add_new(0x0019100C, "IS", 400 * index),
    "direction": set_standard("DiffusionGradientOrientation", DIRECTIONS),
    "acquisition_time": set_standard("AcquisitionTime", ["101500", "101530", "101600"]),
    "inversion_time": set_standard("InversionTime", [100, 200, 900]),
    "flip_angle": set_standard("FlipAngle", [3, 9, 15]),
    "patient": set_standard("PatientID", ["a", "b", "c"]),
}


def write_shuffled_volumes(directory, mark, syntax=uid.ExplicitVRLittleEndian):
    """Write `VOLUMES` as one series with random instance numbers. `mark(dataset, volume_index)` adds attributes."""
    files = [file for volume in VOLUMES for file in write_slices(directory, volume, np.s_[:])]
    numbers = np.random.default_rng(1).permutation(len(files))

    def edit(dataset, index):
        dataset.InstanceNumber, dataset.file_meta.TransferSyntaxUID = int(numbers[index]) + 1, syntax
        mark(dataset, index // 6)

    edit_files(files, edit)
    return files


def assert_volumes(path, expected):
    actual = [scan.array.tobytes() for scan in read_volumes(path).values()]
    assert sorted(actual) == sorted(scan.array.tobytes() for scan in expected)


@pytest.mark.parametrize(
    "syntax", [uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian], ids=["explicit", "implicit"]
)
@pytest.mark.parametrize("name", MARKERS)
def test_attribute_separates_volumes_with_random_instance_numbers(tmp_path, name, syntax):
    write_shuffled_volumes(tmp_path, MARKERS[name], syntax)
    assert_volumes(tmp_path, VOLUMES)


@pytest.mark.parametrize("name", ["philips_b_value", "siemens_b_value", "ge_b_value"])
def test_metadata_states_the_b_value_of_each_volume(tmp_path, name):
    write_shuffled_volumes(tmp_path, MARKERS[name])
    cases = {case["metadata"]["acquisition"]: case for case in discover_inputs(tmp_path).cases}
    assert sorted(cases) == ["b=0", "b=50", "b=800"]
    assert_same(read_image(tmp_path, cases["b=800"]["volume"]), VOLUMES[2])
    assert len({case["metadata"]["source_id"] for case in cases.values()}) == 3


def test_acquisition_time_that_varies_by_slice_orders_the_volumes(tmp_path):
    files = write_shuffled_volumes(tmp_path, lambda *_: None)
    edit_files(files, lambda dataset, index: setattr(dataset, "AcquisitionTime", f"1015{index // 2:02}"))
    assert_volumes(tmp_path, VOLUMES)


def test_random_instance_numbers_alone_are_ambiguous(tmp_path):
    write_shuffled_volumes(tmp_path, lambda *_: None)
    with pytest.raises(InputError, match="is an ambiguous series"):
        read_image(tmp_path)


def test_missing_slice_fails_only_its_own_volume(tmp_path):
    write_shuffled_volumes(tmp_path, MARKERS["direction"])[2].unlink()
    discovery = discover_inputs(tmp_path)
    assert len(discovery.cases) == 2
    assert [record.reason[:24] for record in discovery.rejected] == ["has missing DICOM slices"]


def test_dimension_indices_separate_shuffled_enhanced_frames(tmp_path):
    dataset = dcmread(write_enhanced(tmp_path / "scan.dcm", *VOLUMES))
    groups, order = dataset.PerFrameFunctionalGroupsSequence, np.random.default_rng(0).permutation(18)
    for index, group in enumerate(groups):
        del group.MREchoSequence
        group.FrameContentSequence = [item(DimensionIndexValues=[1, index // 3 + 1, index % 3 + 1])]
    dataset.PerFrameFunctionalGroupsSequence = [groups[index] for index in order]
    dataset.PixelData = dataset.pixel_array[order].tobytes()
    dataset.save_as(tmp_path / "scan.dcm")
    assert_volumes(tmp_path, VOLUMES)


def test_keys_follow_instance_numbers_and_not_private_b_values(tmp_path):
    """Output directories of release 0.1.0 have their masks under these names."""
    for index, volume in enumerate(VOLUMES):
        files = write_slices(tmp_path / "s", volume, np.s_[:], InstanceNumber=index)
        edit_files(files, lambda dataset, _, index=index: MARKERS["philips_b_value"](dataset, 2 - index))
    assert_same(read_volumes(tmp_path)["s_series1_1"], VOLUMES[0])


@pytest.mark.parametrize("indices", [np.s_[3:4], np.s_[:1], np.s_[2:9], np.s_[:]], ids=str)
def test_slices_sent_twice_are_read_once(tmp_path, indices):
    write_slices(tmp_path, LONG, np.s_[:])
    write_slices(tmp_path, LONG, indices)
    assert_same(read_image(tmp_path), LONG)


def test_equal_series_in_two_directories_of_a_zip_keep_their_names(tmp_path):
    for directory in ("a", "b"):
        write_slices(tmp_path / "in" / directory, LONG, np.s_[:])
    shutil.make_archive(tmp_path / "x", "zip", tmp_path / "in")
    assert list(read_volumes(tmp_path / "x.zip")) == ["x_a_series1", "x_b_series1"]


def test_different_image_at_one_position_is_ambiguous(tmp_path):
    write_slices(tmp_path, VOLUMES[0], np.s_[:])
    write_slices(tmp_path, VOLUMES[1], np.s_[3:4])
    with pytest.raises(InputError, match="is an ambiguous series"):
        read_image(tmp_path)


def test_blank_slices_of_two_volumes_are_not_duplicates(tmp_path):
    volumes = [Scan(volume.array * (np.arange(6) > 0).astype(np.float32), volume.affine) for volume in VOLUMES[:2]]
    for index, volume in enumerate(volumes):
        edit_files(
            write_slices(tmp_path, volume, np.s_[:]),
            lambda dataset, number, index=index: setattr(dataset, "InstanceNumber", 6 * index + number),
        )
    assert_volumes(tmp_path, volumes)


@pytest.mark.parametrize("keyword", ["StackID", "AcquisitionNumber", None])
def test_overlapping_stacks_are_joined_without_averaging(tmp_path, keyword):
    brighter = Scan(LONG.array + 1000, LONG.affine)
    files = write_slices(tmp_path, LONG, np.s_[:9], **{keyword: "1"} if keyword else {})
    files += write_slices(tmp_path, brighter, np.s_[5:], **{keyword: "2"} if keyword else {})
    edit_files(files, lambda dataset, index: setattr(dataset, "InstanceNumber", index))
    assert_same(read_image(tmp_path), Scan(LONG.array + 1000 * (np.arange(14) >= 7), LONG.affine))


def test_overlapping_stacks_with_different_contrast_stay_separate(tmp_path):
    write_slices(tmp_path, LONG, np.s_[:9], EchoTime=2)
    write_slices(tmp_path, LONG, np.s_[5:], EchoTime=90)
    assert_volumes(tmp_path, [LONG.cropped(np.s_[:, :, :9]), LONG.cropped(np.s_[:, :, 5:])])
