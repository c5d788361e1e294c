import pytest
import torch
from monai.bundle import ConfigParser

from abdomri.bundle.workflows import read_config
from abdomri.models.root import BUNDLES


@pytest.fixture
def parts():
    torch.manual_seed(0)
    values = {"device": "cpu", "generator_name": "autoencoder"}
    return ConfigParser(read_config(BUNDLES / "msgan", "train", ["demo"]) | values).get_parsed_content


def test_the_batched_pass_is_the_paper_s_two_directions(parts):
    net, (ct, mr) = parts("network"), torch.rand(2, 1, 1, 64, 64)
    result = parts("train::inferer")(torch.cat([ct, mr]), net)
    as_mr = net.decoder(net.content_encoder(ct), net.mr_style_encoder(mr))
    as_ct = net.decoder(net.content_encoder(mr), net.ct_style_encoder(ct))
    back_to_ct = net.decoder(net.content_encoder(as_mr), net.ct_style_encoder(as_ct))
    torch.testing.assert_close(result.translated, torch.cat([as_mr, as_ct]), atol=1e-3, rtol=0)
    torch.testing.assert_close(result.cycled[:1], back_to_ct, atol=1e-2, rtol=0)


def test_the_losses_are_weighted_and_pull_against_each_other(parts):
    ct, mr = torch.rand(2, 1, 1, 64, 64)
    result, judges = parts("train::inferer")(torch.cat([ct, mr]), parts("network")), parts("discriminators")
    generator, discriminators = (
        parts("loss").of_generator(result, judges),
        parts("loss").of_discriminators(result, judges),
    )
    (as_mr, as_ct), (ct_again, mr_again) = result.translated.chunk(2), result.reconstructed.chunk(2)

    def miss(scores, verdict):
        return sum((scale - verdict).square().mean() for scale in scores)

    torch.testing.assert_close(
        generator["reconstruction"], 10 * ((ct_again - ct).abs().mean() + (mr_again - mr).abs().mean())
    )
    torch.testing.assert_close(generator["adversarial"], miss(judges.mr(as_mr), 1) + miss(judges.ct(as_ct), 1))
    torch.testing.assert_close(discriminators["mr_discriminator"], miss(judges.mr(mr), 1) + miss(judges.mr(as_mr), 0))
    of_ct, of_mr = (judges.content(content) for content in result.content.chunk(2))
    torch.testing.assert_close(generator["content_adversarial"], miss(of_ct, 1) + miss(of_mr, 0), atol=1e-4, rtol=0)
    torch.testing.assert_close(
        discriminators["content_discriminator"], miss(of_ct, 0) + miss(of_mr, 1), atol=1e-4, rtol=0
    )


def test_the_histogram_style_goes_by_the_body_s_brightness_and_not_its_size(parts):
    def style(level, size):
        slices = torch.full((1, 1, 32, 32), -1.0)
        slices[..., :size, :] = level
        return parts("network").mr_style_encoder(slices)

    torch.testing.assert_close(style(0, 8), style(0, 24))
    assert (style(0.5, 8) - style(-0.5, 8)).max() > 1.5
