import pytest
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config
from abdomri.models.root import BUNDLES


@pytest.fixture
def get_component():
    torch.manual_seed(0)
    return ConfigParser(read_config(BUNDLES / "msgan", "train", ["demo"]) | {"device": "cpu"}).get_parsed_content


def make_batch():
    """Return a CT and an MR slice of one body, and the CT's labels. Only the MR's spleen is bright."""
    labels = torch.zeros(1, 1, 64, 64, dtype=torch.uint8)
    labels[..., 14:26, 20:40], labels[..., 38:50, 20:40] = 3, 1
    slices = torch.full((2, 1, 64, 64), -1.0)
    slices[0, :, 8:56, 12:52], slices[1, :, 8:56, 12:52], slices[1, :, 14:26, 20:40] = 0.2, -0.4, 0.6
    return slices, labels


def test_generator_learns_which_organ_is_bright(get_component):
    network, (slices, labels) = get_component("network"), make_batch()
    optimizer = torch.optim.Adam(network.parameters(), 0.005)
    for _ in range(25):
        result = get_component("train::inferer")(slices, network, labels)
        optimizer.zero_grad()
        sum(get_component("loss").of_generator(result, get_component("discriminators")).values()).backward()
        optimizer.step()
    assert result.synthetic[labels == 3].mean() > result.synthetic[labels == 1].mean() + 0.4


def test_losses_and_gradients_are_finite_under_autocast_with_a_blank_mr_slice(get_component):
    network, loss, discriminator = map(get_component, ("network", "loss", "discriminators"))
    slices, labels = make_batch()
    slices[1] = -1
    with torch.autocast("cpu", torch.bfloat16):
        result = get_component("train::inferer")(slices, network, labels)
        terms = loss.of_generator(result, discriminator) | loss.of_discriminators(result, discriminator)
    sum(terms.values()).backward()
    assert terms.keys() == {*get_component("tissue_loss_weights"), "mr_discriminator"}
    assert all(weight.grad.isfinite().all() for weight in (*network.parameters(), *discriminator.parameters()))
