import torch
from monai.networks.nets import DynUNet

from abdomri.reports.trainings import parameter_count


def test_a_tensor_with_two_names_counts_once(tmp_path):
    network = DynUNet(3, 1, 2, [3] * 3, [1, 2, 2], [2, 2], filters=[2, 4, 8])
    torch.save(network.state_dict(), tmp_path / "model.pt")
    count = sum(parameter.numel() for parameter in network.parameters())
    assert parameter_count(tmp_path / "model.pt") == count < sum(map(torch.numel, network.state_dict().values()))
