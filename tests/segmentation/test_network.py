import torch
from monai.bundle import ConfigParser
from monai.networks.nets import DynUNet

from abdomri.bundle.workflows import read_config
from abdomri.models.root import BUNDLES
from abdomri.segmentation.network import DeployedWeights, on_device


def test_deployed_weights_load_strictly_and_never_predict_an_untrained_organ():
    torch.manual_seed(0)
    trained, deployed = (
        ConfigParser(read_config(BUNDLES / "seg_big", config, ["demo"])).get_parsed_content("network_def").eval()
        for config in ("train", "inference")
    )
    deployed.load_state_dict(DeployedWeights(network=trained, organs=["liver", "spleen"]).state_dict())
    image = torch.randn(1, 1, 16, 16, 8)
    torch.testing.assert_close(deployed(image)[:, [0, 1, 3]], trained(image)[:, [0, 1, 3]])
    assert set(deployed(image).argmax(dim=1).unique().tolist()) == {0, 1, 3}


def test_the_fast_form_of_a_network_computes_the_same():
    network = DynUNet(3, 1, 14, [3, 3, 3], [1, 2, 2], [2, 2], filters=[4, 8, 8])
    image, names = torch.randn(2, 1, 8, 8, 8), list(network.state_dict())
    expected = network(image)
    fast = on_device(network, device="cpu")
    assert list(fast.state_dict()) == names
    torch.testing.assert_close(fast(image), expected, atol=1e-4, rtol=0)
    torch.testing.assert_close(torch.compile(fast, backend="eager")(image), expected, atol=1e-4, rtol=0)
