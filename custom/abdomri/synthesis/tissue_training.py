"""The forward pass and the losses that train a `TissueGenerator`."""

from collections.abc import Mapping
from dataclasses import dataclass

import torch
from monai.inferers import Inferer
from monai.losses import PatchAdversarialLoss
from torch.nn.functional import avg_pool2d, l1_loss, mse_loss

from abdomri.synthesis.body_alignment import resample_to_body_grid
from abdomri.synthesis.contrast_features import compute_body_depth
from abdomri.synthesis.discriminators import ImageDiscriminator
from abdomri.synthesis.losses import Terms, compute_adversarial_loss, compute_discriminator_loss
from abdomri.synthesis.tissue_generator import TissueGenerator

_ALIGNMENT_THRESHOLD = 0.3  # high enough to exclude the ghosts around a dark body
_MIN_DEVIATION = 0.02


@dataclass(frozen=True)
class Rendering:
    """CT slices, rendered as `synthetic` in the `style` of the `mr` slices. Features are standardized."""

    ct: torch.Tensor
    mr: torch.Tensor
    style: torch.Tensor
    synthetic: torch.Tensor
    organ_coefficients: torch.Tensor
    mr_features: torch.Tensor
    synthetic_features: torch.Tensor

    def get_sample_rows(self) -> list[dict[str, torch.Tensor]]:
        """Return rows of titled slices (1, x, y), for a figure."""
        return [{"CT": self.ct[0], "synthetic": self.synthetic[0], "MR": self.mr[0]}]


class RenderingInferer(Inferer):
    """Render each CT slice in the style of its MR slice."""

    def __call__(self, inputs: torch.Tensor, network: TissueGenerator, labels: torch.Tensor) -> Rendering:  # type: ignore[override]
        """`inputs` holds CT slices, then as many MR slices. `labels` holds the CT slices' organ ids."""
        ct, mr = inputs.chunk(2)
        encoder = network.mr_style_encoder
        with torch.autocast(inputs.device.type, enabled=False):  # these few operations gain nothing from bfloat16
            mr_features = encoder.features(mr)
            style = encoder.project_features(mr_features)
            synthetic = network.render_styles(ct, labels, style[:, None])
            features = torch.stack([mr_features, encoder.features(synthetic)]) / encoder.feature_deviation
            organ_coefficients = network.compute_organ_coefficients(style)
        return Rendering(ct, mr, style, synthetic, organ_coefficients, *features)


class RenderingLoss:
    """The weighted terms that a `TissueGenerator` and its style-conditioned discriminator each minimize.

    Args:
        weights: of `adversarial`, and of these terms. `contrast` compares the features of the synthetic and the MR
            slice. `histogram` compares their sorted intensities, and so sets how much of the body is bright. `layout`
            compares the standardized slices on a coarse grid over the body, and so sets which organs are bright.
            `organ_prior` keeps the signals of organs that are too small for `layout` near the average.
        adversarial: least squares or the log form.
    """

    def __init__(self, *, weights: Mapping[str, float], adversarial: PatchAdversarialLoss) -> None:
        self.weights = weights
        self.adversarial = adversarial

    def of_generator(self, result: Rendering, discriminator: ImageDiscriminator) -> Terms:
        slices = torch.cat([result.synthetic, result.mr])
        body = compute_body_depth((slices.detach() + 1) / 2, _ALIGNMENT_THRESHOLD).clamp(max=1)
        aligned = resample_to_body_grid(slices, body)
        coarse = avg_pool2d(aligned, 2).flatten(1)
        deviation, mean = torch.std_mean(coarse, dim=1, keepdim=True)
        synthetic_layout, mr_layout = ((coarse - mean) / (deviation + _MIN_DEVIATION)).chunk(2)
        synthetic_quantiles, mr_quantiles = aligned.flatten(1).sort(dim=1).values.chunk(2)
        scores = discriminator(result.synthetic, result.style)
        terms = {
            "adversarial": compute_adversarial_loss(self.adversarial, scores, is_real=True),
            "contrast": l1_loss(result.synthetic_features, result.mr_features),
            "histogram": mse_loss(synthetic_quantiles, mr_quantiles),
            "layout": mse_loss(synthetic_layout, mr_layout),
            "organ_prior": result.organ_coefficients.square().sum(dim=1).mean(),
        }
        return {name: self.weights[name] * term for name, term in terms.items()}

    def of_discriminators(self, result: Rendering, discriminator: ImageDiscriminator) -> Terms:
        scores = discriminator(torch.cat([result.mr, result.synthetic.detach()]), result.style.repeat(2, 1))
        return {"mr_discriminator": compute_discriminator_loss(self.adversarial, scores)}
