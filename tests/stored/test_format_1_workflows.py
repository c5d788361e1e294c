"""Exports, models, runs and outputs written by release 0.1.0 still open and give their stored results.

The archives are never regenerated. They hold tiny networks, trained on the phantoms in `run/data`, without logs and
training figures. `mask.nii.gz` and the `expected_*` files are what 0.1.0 computed from the rest of the archive.
"""

import shutil
from collections.abc import Callable
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
import torch

from abdomri import Segmenter
from abdomri.bundle.description import METADATA
from abdomri.files import read_json
from abdomri.inference.direct import Direct
from abdomri.models.plan import WEIGHTS, Plan
from abdomri.scans.io import read_labels
from tests.support.commands import abdomri, bundle_run, rows_of
from tests.support.stored import extract_archive

MR = "run/data/mr/mr_0000.nii.gz"
OpenArchive = Callable[[str], None]


@pytest.fixture
def open_archive(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> OpenArchive:
    monkeypatch.chdir(tmp_path)
    return lambda name: extract_archive(f"format_1_{name}", tmp_path)


def compute_agreement(mask_path: str, expected_path: str = "mask.nii.gz") -> float:
    """Return the fraction of equal labels among the voxels that are foreground in either mask."""
    mask, expected = (read_labels(Path(path)).array for path in (mask_path, expected_path))
    assert len(np.unique(expected)) > 2
    return float((mask == expected)[(mask > 0) | (expected > 0)].mean())


def get_started_stages(caplog: pytest.LogCaptureFixture) -> list[str]:
    return [message.partition(":")[0] for message in caplog.messages if message.endswith(": starting")]


def read_files(directory: str) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path(directory).rglob("*") if path.is_file()}


def test_export_gives_stored_mask_with_vendored_and_installed_code(open_archive: OpenArchive, tmp_path: Path) -> None:
    open_archive("export")
    bundle_run(tmp_path / "exported", "inference", cwd=tmp_path, dataset_dir=MR, output_dir="vendored", device="cpu")
    assert compute_agreement("vendored/mr.nii.gz") > 0.98
    abdomri("export", "exported", "exported_again")
    assert "python-gdcm" not in read_json("exported_again" / METADATA)["required_packages_version"]
    for model in ("exported", "exported_again"):
        abdomri("segment", MR, f"{model}_masks", "--model", model)
        assert compute_agreement(f"{model}_masks/mr.nii.gz") > 0.98


def test_edited_inference_config_is_applied(open_archive: OpenArchive, tmp_path: Path) -> None:
    """The edits are a wider margin, no clean-up, and a MONAI transform that inverts the contrast."""
    open_archive("edited_config")
    abdomri("segment", MR, "edited_masks", "--model", "model")
    assert compute_agreement("edited_masks/mr.nii.gz") > 0.98
    extract_archive("format_1", tmp_path / "unedited")
    assert compute_agreement("unedited/mask.nii.gz") < 0.5


def test_paper_model_gives_stored_mask(open_archive: OpenArchive) -> None:
    open_archive("paper")
    assert Plan.of(Path("model")).settings["inferer_name"] == "windows"
    abdomri("segment", MR, "masks", "--model", "model")
    assert compute_agreement("masks/mr.nii.gz") > 0.98


def test_finetuning_resumes_to_stored_weights(open_archive: OpenArchive, caplog: pytest.LogCaptureFixture) -> None:
    open_archive("finetuning")
    abdomri("finetune", "--data", "run/data/val", "--out", "run", "--model", "model", "--epochs", 4)
    assert "Carrying on from step 2 of 4" in caplog.text
    initial, tuned, expected = (
        torch.cat([tensor.float().flatten() for _, tensor in sorted(torch.load(path, weights_only=True).items())])
        for path in ("model" / WEIGHTS, "run/model" / WEIGHTS, "expected_weights.pt")
    )
    # The last two steps sample other patches than 0.1.0 did, so the ratio is 0.5. Without the checkpoint it is 0.95.
    assert (tuned - expected).norm() < 0.7 * (initial - expected).norm()
    assert read_json("run/model" / METADATA)["numpy_version"] == np.__version__
    assert Direct.of(Path("run/model"), Plan.of(Path("run/model")))
    abdomri("segment", MR, "masks", "--model", "run/model")
    assert compute_agreement("masks/mr.nii.gz") > 0.95


def test_segment_output_is_skipped_and_missing_mask_is_restored(
    open_archive: OpenArchive, caplog: pytest.LogCaptureFixture
) -> None:
    open_archive("segment_output")
    stored_files, stored_rows = read_files("masks"), rows_of(Path("masks/volumes.csv"))
    del stored_files[Path("masks/volumes.csv")]
    command = ("segment", "run/data/mr", "masks", "--model", "model", "--overlay")
    abdomri(*command)
    assert "Skipped 2 of 2 scans" in caplog.text
    assert read_files("masks").items() >= stored_files.items()
    rows = rows_of(Path("masks/volumes.csv"))
    assert [dict(list(row.items())[: len(stored_rows[0])]) for row in rows] == stored_rows
    assert [row["source"] for row in rows] == ["mr_0000.nii.gz", "second_0000.nii.gz"]
    assert not list(Path("masks").glob("*edited*"))

    shutil.move("masks/second.nii.gz", "mask.nii.gz")
    abdomri(*command)
    assert "Skipped 1 of 2 scans" in caplog.text
    assert compute_agreement("masks/second.nii.gz") > 0.98
    assert len(rows_of(Path("masks/volumes.csv"))) == 2


def test_run_stopped_in_gan_resumes_to_stored_result(
    open_archive: OpenArchive, caplog: pytest.LogCaptureFixture
) -> None:
    open_archive("stopped_in_gan")
    abdomri("train", "--config", "site.yaml")
    assert "Carrying on from step 2 of 4" in caplog.text
    losses, expected_losses = (
        {row["step"]: float(row["loss"]) for row in rows_of(Path(path))}
        for path in ("run/msgan/losses.csv", "expected_losses.csv")
    )
    assert losses == pytest.approx(expected_losses, rel=0.01)
    synthetic = nib.load("run/synthetic/imagesTr/ct_style0_0000.nii.gz").get_fdata()[::4, ::4, ::4]
    expected = nib.load("expected_synthetic.nii.gz").get_fdata()
    assert np.abs(synthetic - expected).mean() < 0.05 * expected.std()
    assert Segmenter("run/model", device="cpu").segment(MR).mask.array.shape == nib.load(MR).shape


def test_run_stopped_in_pseudo_labelling_resumes_at_next_scan(
    open_archive: OpenArchive, caplog: pytest.LogCaptureFixture
) -> None:
    open_archive("stopped_in_pseudo_labels")
    finished_label = Path("run/pseudo_labels/mr.nii.gz")
    modification_time = finished_label.stat().st_mtime_ns
    abdomri("train", "--config", "site.yaml")
    assert get_started_stages(caplog)[0] == "pseudo_labels"
    assert finished_label.stat().st_mtime_ns == modification_time
    assert compute_agreement("run/pseudo_labels/second.nii.gz") > 0.98
    assert Plan.of(Path("run/model")).settings["filters"] == [4, 4, 4, 4]
