import numpy as np
import pytest

from abdomri.inference.judging import Judge
from abdomri.inference.tiles import Tiling
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan
from tests.support.abdomens import abdomen, atlas, lacking

TILING = Tiling(
    spacing=[4, 4, 6], patch_size=[88, 72, 36], strides=[[2, 2, 2]], tile_patches=[1, 1, 1], overview_zoom=None
)
POOR_LABELS = lacking(abdomen(), "liver", "pancreas", "stomach")


def judge_scan(labels, *, flipped_axes=(), upright_labels=None):
    """Return the verdict on `labels` and the number of network calls.

    The network predicts `upright_labels` for the image flipped along `flipped_axes`, and fewer organs with a lower
    confidence for each axis that is still flipped.
    """
    image = np.indices(labels.array.shape, np.float32).sum(axis=0) + 100 * (abdomen().array > 0)
    image[0, 0, 0] = -1
    calls = []

    def run_network(tile):
        calls.append(tile.shape)
        error_count = len(set(np.flatnonzero(np.argwhere(tile == -1)[0])) ^ set(flipped_axes))
        missing = ["spleen", "left kidney", "right kidney"][:error_count]
        prediction = lacking(upright_labels or labels, *missing).array
        return np.stack([prediction, np.full_like(prediction, 250 - 8 * error_count)])

    judge = Judge(atlas(), list(FLARE_IDS), load_network=lambda: (TILING, run_network))
    return judge(labels, np.full_like(labels.array, 240), image=Scan(image, labels.affine)), len(calls)


@pytest.mark.parametrize(
    ("axes", "expected"), [((0,), "mirrored"), ((2,), "upside down"), ((0, 1), "mirrored and front to back")]
)
def test_header_is_blamed_when_the_flipped_scan_fits_better(axes, expected):
    verdict, _ = judge_scan(POOR_LABELS, flipped_axes=axes, upright_labels=abdomen())
    assert verdict.reason == f"The scan seems to be {expected} against its header."


@pytest.mark.parametrize("axes", [(), (0,)], ids=["no flip is better", "the best flip is poor too"])
def test_header_is_not_blamed_for_a_poor_mask(axes):
    verdict, _ = judge_scan(POOR_LABELS, flipped_axes=axes)
    assert verdict.reason == "The liver is missing."


def test_mask_that_looks_flipped_is_not_blamed_on_the_header_unless_the_network_agrees():
    verdict, _ = judge_scan(Scan(np.flip(abdomen().array, 2), abdomen().affine))
    assert verdict.doubtful
    assert "header" not in verdict.reason


def test_good_mask_costs_no_prediction():
    verdict, call_count = judge_scan(abdomen())
    assert (verdict.doubtful, call_count) == (False, 0)
