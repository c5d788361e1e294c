"""The shipped model on real scans, through every interface."""

import shutil

import numpy as np
import pytest

from abdomri import Segmenter
from abdomri.errors import InputError
from abdomri.models.root import BUNDLES
from abdomri.scans.io import read_image, read_labels
from abdomri.scans.scan import Scan
from tests.support.commands import abdomri, bundle_run, python, rows_of
from tests.support.volumes import dice, save


@pytest.fixture(scope="module")
def segmenter():
    return Segmenter(device="cpu")


@pytest.fixture(scope="module")
def slab(real_data):
    return real_data / "mr_slab" / "imagesVal" / "ts_mr_0000.nii.gz"


def test_the_shipped_model_s_scores(real_data, tmp_path):
    abdomri("segment", real_data / "mr_validation", tmp_path)
    abdomri("evaluate", tmp_path, real_data / "mr_validation", "--out", tmp_path / "scores.csv")
    rows = rows_of(tmp_path / "scores.csv")
    t1, *t2 = (np.mean([float(row[f"{organ}_DSC"]) for organ in ("Liver", "RK", "Spleen", "LK")]) for row in rows)
    assert min(t1, *t2) >= 0.8
    assert np.mean(t2) >= 0.89
    assert {row["verdict"] for row in rows_of(tmp_path / "volumes.csv")} == {"plausible"}


def test_every_interface_gives_the_same_mask_and_the_command_needs_no_torch(segmenter, slab, tmp_path):
    imports = python("-X", "importtime", "-m", "abdomri", "segment", slab, tmp_path / "command").stderr.split()
    assert not {
        "torch",
        "monai",
        "scipy.ndimage",
        "SimpleITK",
        "matplotlib",
        "pydicom.dataset",
        "PIL.Image",
        "openvino_telemetry.main",
    } & set(imports)
    bundle_run(BUNDLES / "seg_small", "inference", dataset_dir=slab, output_dir=tmp_path / "bundle", device="cpu")
    for name in ("ts_mr.nii.gz", "volumes.csv"):
        assert (tmp_path / "command" / name).read_bytes() == (tmp_path / "bundle" / name).read_bytes()
    mask = read_labels(tmp_path / "command" / "ts_mr.nii.gz").array
    np.testing.assert_array_equal(segmenter.segment(slab).mask.array, mask)

    plain = shutil.copytree(BUNDLES / "seg_small", tmp_path / "plain", ignore=shutil.ignore_patterns("compiled.*"))
    in_float = Segmenter(plain, device="cpu").segment(slab).mask.array
    assert np.mean([dice(in_float == organ, mask == organ) for organ in np.unique(mask)]) > 0.96


@pytest.mark.parametrize(("axis", "words"), [(0, "mirrored"), (1, "front to back"), (2, "upside down")])
def test_a_scan_that_is_flipped_against_its_header_is_doubtful(segmenter, real_data, tmp_path, axis, words):
    scan = read_image(real_data / "mr_validation" / "imagesVal" / "chaos_t2_37_0000.nii.gz")
    flipped = save(tmp_path / "a.nii", Scan(np.flip(scan.array, axis), scan.affine))
    assert words in segmenter.segment(flipped).verdict.reason


def test_a_pelvis_is_doubtful(segmenter, real_data, tmp_path):
    ct = read_image(real_data / "ct_totalseg" / "imagesTr" / "ts_ct_0000.nii.gz")
    assert "No abdomen" in segmenter.segment(save(tmp_path / "a.nii", ct.cropped(np.s_[:, :, :35]))).verdict.reason


def test_a_folder_of_scans_is_not_one_scan(segmenter, phantoms):
    with pytest.raises(InputError, match="holds 2 scans"):
        segmenter.segment(phantoms / "mr")
