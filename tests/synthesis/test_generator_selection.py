import pytest
import torch

from abdomri.errors import InputError
from abdomri.synthesis.generator_selection import select_generator_name


@pytest.mark.parametrize(
    ("settings", "expected"), [(None, "tissue"), ({"generator_name": "tissue"}, "tissue"), ({}, "autoencoder")]
)
def test_only_a_checkpoint_without_generator_name_selects_the_autoencoder(tmp_path, settings, expected):
    if settings is not None:
        torch.save({"settings": settings}, tmp_path / "checkpoint.pt")
    assert select_generator_name(name="tissue", checkpoint=tmp_path / "checkpoint.pt") == expected


def test_unknown_generator_name_is_rejected(tmp_path):
    with pytest.raises(InputError, match="did you mean 'tissue'"):
        select_generator_name(name="tisue", checkpoint=tmp_path / "checkpoint.pt")
