"""Which mask a truth is scored against, and what is rejected before either is decoded."""

import shutil
from pathlib import Path

import pytest

from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.scans import nifti
from abdomri.scans.io import validate_label_size
from tests.scans.test_limits import write_compressible_nifti
from tests.support.commands import abdomri, refusal, rows_of
from tests.support.results import save_scan
from tests.support.volumes import noise

pytestmark = pytest.mark.usefixtures("threshold_network")


def test_case_is_scored_by_mask_of_its_own_image(caplog):
    for seed, site in enumerate(("a", "b")):
        save_scan(f"{site}/images/t2_0000.nii.gz", seed)
        abdomri("segment", f"{site}/images", "out")
    for directory in ("b/labels", "only_labels"):
        Path(directory).mkdir()
        shutil.copy("out/images_t2.nii.gz", f"{directory}/t2.nii.gz")
    abdomri("evaluate", "out", "b", "--out", "scores.csv")
    assert {float(cell) for cell in list(rows_of(Path("scores.csv"))[0].values())[1:] if cell} == {1}
    assert "several scans" not in caplog.text
    abdomri("evaluate", "out", "only_labels", "--out", "scores.csv")
    assert "several scans were named t2 (masks: images_t2, t2)" in caplog.text


def test_label_file_larger_than_its_reference_is_not_decoded(monkeypatch):
    save_scan("small/a.nii.gz")
    Path("large").mkdir()
    write_compressible_nifti(large_path := Path("large/a.nii.gz"))
    monkeypatch.setattr(nifti, "read", lambda *_: pytest.fail("voxels were decoded"))
    for directories in (("small", "large"), ("large", "small")):
        assert "declares 1,000,000,000 voxels" in refusal("evaluate", *directories, "--out", "scores.csv")
    with pytest.raises(InputError, match="declares 1,000,000,000 voxels"):
        read_organs(large_path, on=noise().grid)
    validate_label_size(large_path, 10**9)
