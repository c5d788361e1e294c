import numpy as np
import pytest
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config
from abdomri.errors import InputError
from abdomri.models.root import BUNDLES
from abdomri.segmentation.inferer import decided
from abdomri.segmentation.multi_view import MultiViewInferer, View, average_predictions


def infer_whole_image(image, network):
    return decided(network(image))


def test_average_of_two_classes_matches_mean_probability():
    logits = torch.randn(5, 2, 6, 6, 6, generator=torch.Generator().manual_seed(0)) * 3
    probability = logits.softmax(dim=1).mean(dim=0)[1].numpy()
    labels, confidence = average_predictions(list(decided(logits).numpy()))
    np.testing.assert_allclose(np.where(labels, confidence, 255 - confidence) / 255, probability, atol=0.01)


def test_majority_class_wins_among_three():
    predictions = [np.array(pair, np.uint8).reshape(2, 1, 1, 1) for pair in [(4, 240), (9, 230), (9, 230), (0, 100)]]
    assert average_predictions(predictions)[0].item() == 9


@pytest.mark.parametrize("views", [[{"zoom": 0.8}], [{"zoom": 1.3}], [{}, {"gamma": 0.5}, {"invert": True}], None])
def test_prediction_is_aligned_with_input(views):
    image = torch.zeros(1, 1, 40, 30, 4)
    image[..., 25:35, 5:15, 1:3] = 1

    def segment_outliers(view):
        deviation = (view - view.median()).abs()
        return torch.cat([torch.zeros_like(view), 20 * (deviation - 0.5)], dim=1)

    prediction = MultiViewInferer(inferer=infer_whole_image, views=views)(image, segment_outliers)
    assert prediction.dtype == torch.uint8
    assert (prediction[:, :1] != image).sum() <= 4  # interpolation may round a corner


def test_intensity_view_reverses_order_and_preserves_statistics():
    image = torch.arange(24.0).view(1, 1, 4, 3, 2)
    view = View(gamma=0.5, invert=True).transform_image(image)
    assert (view.flatten().diff() < 0).all()
    torch.testing.assert_close(torch.std_mean(view), torch.std_mean(image))


@pytest.mark.parametrize(("view", "message"), [({"mirror": True}, "mirror"), ({"zoom": 0}, "positive")])
def test_invalid_view_is_rejected(view, message):
    with pytest.raises(InputError, match=message):
        MultiViewInferer(inferer=infer_whole_image, views=[view])


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [({}, "MultiViewInferer"), ({"tta": False}, "TileInferer"), ({"inferer_name": "windows"}, "SlabInferer")],
)
def test_teacher_config_selects_inferer(overrides, expected):
    config = read_config(BUNDLES / "seg_big", "inference") | {"bundle_root": BUNDLES / "seg_big"} | overrides
    assert type(ConfigParser(config).get_parsed_content("inferer")).__name__ == expected
