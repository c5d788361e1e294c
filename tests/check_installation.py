"""Segment one scan with the installed command and with the installed bundle, outside the checkout.

Usage: python -I tests/check_installation.py [SCAN]. The default scan is a phantom.
"""

import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import numpy as np

from abdomri.datasets.phantoms import write_phantoms
from abdomri.models.root import BUNDLES
from abdomri.scans.io import read_labels


def check_installation(scan: Path | None, directory: Path) -> None:
    assert BUNDLES.is_relative_to(Path(sys.prefix).resolve()), f"{BUNDLES} is not in the environment {sys.prefix}"
    if scan is None:
        write_phantoms(scan := directory / "phantom", kind="MR", seeds=[0], labelled=False)
    config = BUNDLES / "seg_small" / "configs" / "inference.yaml"
    bundle_options = ["--config_file", config, "--dataset_dir", scan, "--output_dir", "bundle"]
    subprocess.run([Path(sys.executable).with_name("abdomri"), "segment", scan, "command"], cwd=directory, check=True)
    subprocess.run([sys.executable, "-m", "monai.bundle", "run", *bundle_options], cwd=directory, check=True)

    command_mask, bundle_mask = (
        read_labels(path).array for path in directory.glob("*/*.nii.gz") if path.parent != scan
    )
    agreement = (command_mask == bundle_mask).mean()
    assert agreement > 0.99, f"the masks of the command and the bundle agree in only {agreement:.1%} of the voxels"
    print(f"Python {sys.version.split()[0]}, torch {version('torch')}, MONAI {version('monai')}:", end=" ")
    print(
        f"the masks have {np.count_nonzero(np.unique(command_mask))} organs and agree in {agreement:.2%} of the voxels"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        check_installation(Path(sys.argv[1]).resolve() if sys.argv[1:] else None, Path(temporary_directory))
