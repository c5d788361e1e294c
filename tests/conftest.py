import os
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

from abdomri.datasets.phantoms import write_phantoms
from tests.support.commands import NETWORK_EVENTS, ROOT, abdomri, tiny_site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

CONNECTIONS = []


def refuse_connections(event, arguments):
    if event in NETWORK_EVENTS:
        CONNECTIONS.append((event, arguments))
        raise OSError(event)


sys.addaudithook(refuse_connections)


def pytest_collection_modifyitems(items):
    """The longest files start first, so that both processes end together."""
    items.sort(key=lambda item: item.path.stem not in ("test_demo", "test_accepted_scans", "test_training"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Escape surrogates, which logged file names may contain: xdist crashes on a report that is not UTF-8."""
    report = yield
    report.sections = [(title, text.encode(errors="backslashreplace").decode()) for title, text in report.sections]
    return report


@pytest.fixture(autouse=True)
def nothing_reaches_for_the_network():
    yield
    assert not CONNECTIONS


@pytest.fixture
def threshold_network(monkeypatch, tmp_path):
    """Replace the network by a threshold, and work in `tmp_path`. Return the graphs that the direct path loads."""

    def predict(self, image, network):
        return np.stack([image > 0, np.full(image.shape, 255)]).astype(np.uint8)

    graphs = []
    monkeypatch.setattr("abdomri.inference.tiles.Tiling.predict", predict)
    monkeypatch.setattr("abdomri.inference.direct.runnable", graphs.append)
    monkeypatch.setattr("abdomri.pipeline.segmenter._has_gpu", lambda: False)
    monkeypatch.setattr("abdomri.segmentation.inferer.TileInferer._compiled", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    return graphs


@pytest.fixture(scope="session")
def real_data():
    folder = Path(os.environ.get("ABDOMRI_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"needs real scans, and {folder} does not exist; set ABDOMRI_DATA")
    return folder.absolute()


@pytest.fixture(scope="session")
def phantoms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phantoms")
    write_phantoms(folder / "ct", kind="CT", seeds=[0, 1], labelled=True)
    write_phantoms(folder / "mr", kind="MR", seeds=[2, 3], labelled=False)
    write_phantoms(folder / "val", kind="MR", seeds=[4], labelled=True)
    return folder


@pytest.fixture(scope="session")
def tiny_run(phantoms, tmp_path_factory):
    """A finished run of a few steps a stage. Tests that change it work on a copy."""
    folder = tmp_path_factory.mktemp("tiny")
    abdomri("train", "--config", tiny_site(folder, phantoms))
    return folder / "run"
