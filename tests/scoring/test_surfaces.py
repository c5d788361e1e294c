import numpy as np
import pytest
import torch
from hypothesis import given, strategies
from monai.metrics import compute_surface_dice
from scipy import ndimage

from abdomri.scoring.surfaces import surface_dice


@pytest.mark.filterwarnings("ignore::FutureWarning")  # MONAI calls its own deprecated argument
@given(
    shape=strategies.tuples(*[strategies.integers(1, 24)] * 3),
    spacing=strategies.tuples(*[strategies.sampled_from([0.5, 0.73, 1, 1.25, 2.5, 3, 7.7])] * 3),
    tolerance=strategies.sampled_from([2, 3, 5, 7]),
    smoothness=strategies.sampled_from([0, 1, 3]),
    share=strategies.sampled_from([0.02, 0.3, 0.9]),
    order=strategies.sampled_from("CF"),
)
def test_it_agrees_with_monai(shape, spacing, tolerance, smoothness, share, order):
    fields = [ndimage.gaussian_filter(field, smoothness) for field in np.random.default_rng(shape).random((2, *shape))]
    masks = [np.asarray(field <= np.quantile(field, share), order=order) for field in fields]
    expected = compute_surface_dice(
        *(torch.from_numpy(mask)[None, None] for mask in masks),
        class_thresholds=[tolerance],
        include_background=True,
        spacing=[float(mm) for mm in spacing],
        use_subvoxels=True,
    )
    found = surface_dice(*masks, spacing=np.array(spacing), tolerance_mm=tolerance)
    assert found == pytest.approx(expected.item(), abs=1e-5)
