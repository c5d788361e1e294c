"""The GAN's losses, each summed over both directions."""

from collections.abc import Mapping

import torch
from monai.losses import PatchAdversarialLoss
from torch.nn.functional import l1_loss

from abdomri.synthesis.discriminators import Discriminators
from abdomri.synthesis.structure import self_similarity
from abdomri.synthesis.translation import Translation

Terms = dict[str, torch.Tensor]


def compute_adversarial_loss(
    criterion: PatchAdversarialLoss, scores: list[torch.Tensor], *, is_real: bool
) -> torch.Tensor:
    """Return the loss of `scores` against the target `is_real`, summed over scales."""
    return torch.stack([criterion.forward(scale, is_real, for_discriminator=True) for scale in scores]).sum()  # type: ignore[misc]


def compute_discriminator_loss(criterion: PatchAdversarialLoss, scores: list[torch.Tensor]) -> torch.Tensor:
    """Return the loss of `scores` for a batch whose first half is real and whose second half is generated."""
    real_scores, fake_scores = zip(*(scale.chunk(2) for scale in scores), strict=True)
    real_loss = compute_adversarial_loss(criterion, list(real_scores), is_real=True)
    return real_loss + compute_adversarial_loss(criterion, list(fake_scores), is_real=False)


class TranslationLoss:
    """The weighted terms that the generator and the discriminators each minimise.

    Args:
        weights: of `reconstruction`, `cycle`, `adversarial`, `content`, `style`, `content_adversarial` and
            `structure`.
        adversarial: least squares or the log form.
    """

    def __init__(self, *, weights: Mapping[str, float], adversarial: PatchAdversarialLoss) -> None:
        self.weights = weights
        self.adversarial = adversarial

    def of_generator(self, result: Translation, discriminators: Discriminators) -> Terms:
        as_mr, as_ct = result.translated.chunk(2)
        ct_content, mr_content = result.content.chunk(2)
        terms = {  # a mean over both halves of the batch is half the sum of the two directions
            "reconstruction": 2 * l1_loss(result.reconstructed, result.real),
            "cycle": 2 * l1_loss(result.cycled, result.real),
            "content": 2 * l1_loss(result.recovered_content, result.content),
            "style": 2 * l1_loss(result.recovered_style, result.style),
            "adversarial": self._miss(discriminators.mr(as_mr), True) + self._miss(discriminators.ct(as_ct), True),
            "content_adversarial": self._error(discriminators.content, real=ct_content, fake=mr_content),
        }
        if self.weights["structure"]:
            terms["structure"] = 2 * l1_loss(self_similarity(result.translated), self_similarity(result.real))
        return {name: self.weights[name] * term for name, term in terms.items()}

    def of_discriminators(self, result: Translation, discriminators: Discriminators) -> Terms:
        ct, mr = result.real.chunk(2)
        as_mr, as_ct = result.translated.detach().chunk(2)
        ct_content, mr_content = result.content.detach().chunk(2)
        return {
            "ct_discriminator": self._error(discriminators.ct, real=ct, fake=as_ct),
            "mr_discriminator": self._error(discriminators.mr, real=mr, fake=as_mr),
            "content_discriminator": self._error(discriminators.content, real=mr_content, fake=ct_content),
        }

    def _error(self, discriminator: torch.nn.Module, *, real: torch.Tensor, fake: torch.Tensor) -> torch.Tensor:
        return compute_discriminator_loss(self.adversarial, discriminator(torch.cat([real, fake])))

    def _miss(self, scores: list[torch.Tensor], real: bool) -> torch.Tensor:
        return compute_adversarial_loss(self.adversarial, scores, is_real=real)
