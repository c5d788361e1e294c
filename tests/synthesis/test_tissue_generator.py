import pytest
import torch

from abdomri.synthesis.tissue_generator import TissueGenerator
from abdomri.synthesis.tissue_maps import TissueMaps

WINDOW = (-350, 350)


def make_ct(air_hu=-350):
    """Return a slice with a table, and a body of fat around an organ with a partial-volume border; and its labels."""
    density, labels = torch.full((1, 1, 48, 48), float(air_hu)), torch.zeros(1, 1, 48, 48, dtype=torch.uint8)
    density[..., 8:40, 8:40], density[..., 15:33, 15:33], density[..., 16:32, 16:32] = -100, -35, 100
    density[..., 4:44, 2] = 300
    labels[..., 16:32, 16:32] = 3
    return density / WINDOW[1], labels


@pytest.mark.parametrize("air_hu", [-350, -125])
def test_tissue_maps_separate_air_fat_and_water_and_remove_the_table(air_hu):
    fractions, _, _ = TissueMaps(ct_window=WINDOW, pixel_size=2.5)(*make_ct(air_hu))
    assert fractions[0, :, 24, [2, 5, 11, 24]].T.tolist() == [[0, 0], [0, 0], [0, 1], [1, 0]]


def test_paired_organs_have_the_same_maps():
    tissue_maps, (ct, labels) = TissueMaps(ct_window=WINDOW, pixel_size=2.5), make_ct()
    right_kidney, left_kidney, spleen = (tissue_maps(ct, (labels > 0) * organ_id)[1] for organ_id in (2, 13, 3))
    assert torch.equal(right_kidney, left_kidney)
    assert not torch.equal(right_kidney, spleen)


@pytest.mark.parametrize(("phase", "has_dark_border"), [(-5, False), (5, True)])
def test_phase_coefficient_controls_the_dark_border(phase, has_dark_border):
    generator = TissueGenerator(ct_window=WINDOW, pixel_size=2.5, width=2)
    generator.mlp[-1].bias.data[-3:-1] = torch.tensor([phase, -5])
    fat, border, organ = (generator(*make_ct())[0, 0, 24, [11, 15, 24]] + 1) / 2
    assert (border < 0.2 * min(fat, organ)) == has_dark_border


def test_scripted_generator_gives_the_same_styles():
    generator, (ct, labels) = TissueGenerator(ct_window=WINDOW, pixel_size=2.5, width=2, clusters=3), make_ct()
    generator.typical_styles.normal_()
    generator.mlp[-1].weight.data.normal_(std=0.05)
    expected = generator(ct, labels)
    assert expected.shape == (1, 3, 48, 48)
    assert not torch.allclose(expected[:, 0], expected[:, 1])
    torch.testing.assert_close(torch.jit.script(generator)(ct, labels), expected)
