from collections.abc import Callable
from pathlib import Path

import pytest

from abdomri.bundle.workflows import run_config
from abdomri.errors import InputError
from abdomri.inference.direct import Direct
from abdomri.models.root import BUNDLES
from abdomri.pipeline.segmenter import segment


@pytest.fixture(params=["direct", "bundle", "config"])
def run_interface(request, threshold_network, monkeypatch) -> Callable[[str], list[str]]:
    """Return a function that segments a path into `out` and returns the errors.

    It uses the direct path of `segment`, its bundle path, or the config as `python -m monai.bundle run` does.
    """

    def run_inference_config(path: str) -> list[str]:
        try:
            run_config(BUNDLES / "seg_small", "inference", dataset_dir=Path(path), output_dir=Path("out"), device="cpu")
        except InputError as error:
            return str(error).splitlines()
        return []

    if request.param == "bundle":
        monkeypatch.setattr(Direct, "of", lambda *_: None)
    return run_inference_config if request.param == "config" else lambda path: segment(Path(path), Path("out")).errors
