"""GPU detection, with a mock of what `torch.cuda` reports."""

import pytest
import torch

from abdomri.bundle.device import has_usable_gpu, select_device
from abdomri.bundle.workflows import workflow_of
from abdomri.models.root import BUNDLES
from abdomri.pipeline.chain import Chain
from abdomri.pipeline.settings import TRAINED_BUNDLES, Settings
from tests.support.stored import extract_archive

ARCHITECTURES = ["sm_75", "sm_80", "sm_86", "sm_90a", "sm_100", "sm_120", "compute_120"]


@pytest.fixture
def mock_gpu(monkeypatch):
    def set_capability(capability):
        monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
        monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "Mock GPU")
        monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ARCHITECTURES)

    has_usable_gpu.cache_clear()
    yield set_capability
    has_usable_gpu.cache_clear()


@pytest.mark.parametrize(
    ("capability", "expected"),
    [((7, 0), "cpu"), ((7, 5), "cuda"), ((8, 9), "cuda"), ((9, 0), "cuda"), ((11, 0), "cpu"), ((13, 0), "cuda")],
)
def test_select_device_requires_compatible_kernels(mock_gpu, capability, expected):
    mock_gpu(capability)
    assert select_device().type == expected


def test_bundles_skip_unsupported_gpu_with_one_warning(mock_gpu, caplog, tmp_path):
    mock_gpu((7, 0))
    extract_archive("format_1", tmp_path)
    for bundle in (tmp_path / "model", *(BUNDLES / name for name in TRAINED_BUNDLES)):
        for config in ("train", "inference"):
            assert workflow_of(bundle, config).parser.get_parsed_content("device").type == "cpu"
    [warning] = [message for message in caplog.messages if "Mock GPU" in message]
    assert "compute capability 7.0" in warning


@pytest.mark.parametrize(("capability", "expected"), [((7, 0), "cpu"), ((9, 0), "gpu")])
def test_default_budget_follows_usable_device(mock_gpu, tmp_path, capability, expected):
    mock_gpu(capability)
    assert Chain(Settings(ct=[tmp_path], mr=[tmp_path], out=tmp_path)).budget == expected
