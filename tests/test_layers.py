"""Imports point one way."""

import re

import pytest

from tests.support.commands import ROOT, python

LAYERS = [
    {"errors", "parallel", "checksums", "run_files"},
    {"files", "organs"},
    {"scans", "models", "receipts"},
    {"datasets", "anatomy", "pictures"},
    {"inference"},
    {"results"},
    {"clinic"},
    {"bundle"},
    {"synthesis", "augmentation", "composition", "segmentation", "selection", "scoring"},
    {"reports"},
    {"pipeline"},
    {"cli"},
]


@pytest.mark.parametrize(("level", "part"), [(n, part) for n, layer in enumerate(LAYERS) for part in sorted(layer)])
def test_a_part_imports_only_from_lower_layers(level, part):
    package = ROOT / "custom" / "abdomri"
    files = [*package.glob(f"{part}.py"), *package.glob(f"{part}/*.py")]
    imported = {name for file in files for name in re.findall(r"from abdomri\.(\w+)", file.read_text(encoding="utf-8"))}
    assert files
    assert imported <= {part}.union(*LAYERS[:level])


def test_reading_and_geometry_need_neither_torch_nor_dicom():
    modules = "abdomri.cli.commands, abdomri.datasets.check, abdomri.scans.resampling, abdomri.scans.cropping"
    modules += ", abdomri.scoring.evaluation, abdomri.selection.carrying"
    loaded = python("-c", f"import sys, {modules}; print(*sys.modules)").stdout.split()
    assert not {"torch", "monai", "SimpleITK", "abdomri.scans.dicom"} & set(loaded)
