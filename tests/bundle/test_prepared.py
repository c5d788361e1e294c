import numpy as np
from monai.transforms import Compose

from abdomri.bundle.prepared import PreparedStore
from abdomri.bundle.transforms import LoadScand, ToSpacingd
from tests.support.volumes import noise, save


def prepare(folder, *names, spacing=(2, 3, 5)):
    cases = [{"name": name, "image": str(folder / f"{name}.nii")} for name in names]
    return PreparedStore(folder=folder / "store").prepare(
        cases, Compose([LoadScand(), ToSpacingd(spacing=spacing)]), ["image"]
    )


def test_an_entry_is_reused_until_its_scan_or_its_transform_changes(tmp_path):
    save(tmp_path / "a.nii", noise())
    [first] = prepare(tmp_path, "a")
    written = (first.folder / "image.npy").stat().st_mtime_ns
    assert (prepare(tmp_path, "a")[0].folder / "image.npy").stat().st_mtime_ns == written
    assert prepare(tmp_path, "a", spacing=(1, 3, 5))[0]["image"].shape == (1, 18, 8, 6)
    save(tmp_path / "a.nii", noise(seed=1))
    np.testing.assert_allclose(prepare(tmp_path, "a")[0]["image"][0], noise(seed=1).array)


def test_an_unreadable_unlabelled_scan_is_left_out(tmp_path, caplog):
    save(tmp_path / "a.nii", noise())
    (tmp_path / "bad.nii").write_text("no scan")
    assert [entry.case["name"] for entry in prepare(tmp_path, "bad", "a")] == ["a"]
    assert "bad.nii" in caplog.text
