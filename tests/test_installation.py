"""The lock files, the segment-only environment, and the Python versions that the source supports."""

import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pydicom import uid

from abdomri.datasets.phantoms import phantom
from abdomri.models.root import BUNDLES
from abdomri.scans.io import read_labels
from abdomri.scans.scan import Scan
from tests.support.commands import ROOT, python, shell
from tests.support.dicom import transcode, write_series
from tests.support.volumes import rotation, save

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def read_pins(filename: str) -> dict[str, str]:
    """Return the versions by package name. Any line but a pin, such as an index URL, fails."""
    lines = (ROOT / filename).read_text().splitlines()
    return dict(re.fullmatch(r"([\w.-]+)==([\w.]+)(?: ; .*)?", line).groups() for line in lines)


def run_segment_only(*arguments: object) -> subprocess.CompletedProcess[str]:
    """Run `abdomri` in a process that can import only the packages of requirements-segment.txt."""
    installed = {"abdomri", *read_pins("requirements-segment.txt")}
    missing = [
        module
        for module, packages in packages_distributions().items()
        if installed.isdisjoint(map(canonicalize_name, packages)) and module not in sys.stdlib_module_names
    ]
    script = f"import sys; sys.modules |= dict.fromkeys({missing}); from abdomri.cli.commands import main; main()"
    return python("-c", script, *arguments, check=False)


def test_lock_files_satisfy_pyproject() -> None:
    pins, segment_pins = read_pins("constraints.txt"), read_pins("requirements-segment.txt")
    project = PROJECT["project"]
    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["test"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier
    assert segment_pins.items() <= pins.items()
    assert set(map(canonicalize_name, PROJECT["dependency-groups"]["segment"])) <= segment_pins.keys()


def test_segment_only_packages_segment_oblique_nifti_and_compressed_dicom(tmp_path: Path) -> None:
    scan, _ = phantom("MR", 0)
    save(tmp_path / "scans" / "oblique.nii.gz", Scan(scan.array, rotation(30, 0, 25) @ scan.affine))
    for file in write_series(tmp_path / "scans" / "dicom", scan):
        transcode(file, uid.JPEG2000Lossless)
    process = run_segment_only("segment", tmp_path / "scans", tmp_path / "masks")
    assert process.returncode == 0, process.stderr
    for name in ("oblique", "dicom"):
        mask = read_labels(tmp_path / "masks" / f"{name}.nii.gz").array
        assert (mask.shape, mask.dtype) == (scan.array.shape, np.uint8)


def test_commands_that_need_torch_say_what_to_install(phantoms: Path, tmp_path: Path) -> None:
    model = shutil.copytree(BUNDLES / "seg_small", tmp_path / "model", ignore=shutil.ignore_patterns("compiled.*"))
    for arguments in (
        ["train", "--ct", phantoms / "ct", "--mr", phantoms / "mr", "--out", tmp_path / "run"],
        ["export", "seg_small", tmp_path / "export"],
        ["segment", phantoms / "mr", tmp_path / "masks", "--model", model],
    ):
        process = run_segment_only(*arguments)
        assert process.returncode == 1
        [message] = process.stderr.splitlines()
        assert "with PyTorch and MONAI, run `pip install .`" in message


@pytest.mark.parametrize(
    "source",
    [
        "type Size = int\n",
        "try:\n    pass\nexcept OSError, ValueError:\n    raise\n",
        "def copy_node(node: Node) -> None: ...\n\n\nclass Node: ...\n",
    ],
    ids=["type statement", "unparenthesized exceptions", "deferred annotation"],
)
def test_ruff_rejects_source_that_needs_later_python_than_3_11(source: str) -> None:
    command = [sys.executable, "-m", "ruff", "check", "--stdin-filename", "custom/abdomri/example.py"]
    for options, expected_status in (([], 1), (["--target-version", "py314"], 0)):
        process = subprocess.run([*command, *options], input=source, capture_output=True, text=True, cwd=ROOT)
        assert process.returncode == expected_status, process.stdout


def test_make_says_how_to_get_missing_interpreter(tmp_path: Path) -> None:
    for filename in ("Makefile", ".python-version", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / filename, tmp_path)
    process = shell("make", "install", f"PYTHON={tmp_path / 'missing'}", cwd=tmp_path)
    assert process.returncode != 0
    assert "uv python install 3.14" in process.stderr
    assert not (tmp_path / ".venv").exists()
