"""One pass of CT and MR slices through the generator, there and back."""

from dataclasses import dataclass

import torch
from monai.inferers import Inferer

from abdomri.synthesis.generator import Generator


def swapped(pair: torch.Tensor) -> torch.Tensor:
    """The batch with its two halves exchanged."""
    return pair.roll(len(pair) // 2, dims=0)


@dataclass(frozen=True)
class Translation:
    """In every tensor, the first half of the batch stems from the CT slices and the second from the MR slices."""

    real: torch.Tensor
    content: torch.Tensor
    style: torch.Tensor
    reconstructed: torch.Tensor
    translated: torch.Tensor
    """Each slice's content in the other domain's style."""
    recovered_content: torch.Tensor
    recovered_style: torch.Tensor
    """Each slice's style, read back from the translation that was drawn in it."""
    cycled: torch.Tensor

    def get_sample_rows(self) -> list[dict[str, torch.Tensor]]:
        """Return rows of titled slices (1, x, y), for a figure."""
        kinds = ("real", "reconstructed", "translated", "cycled")
        return [
            {f"{domain}, {kind}": getattr(self, kind)[index] for kind in kinds}
            for domain, index in (("CT", 0), ("MR", -1))
        ]


class TranslationInferer(Inferer):
    """Both domains go through the shared networks as one batch; instance norm keeps them apart."""

    def __call__(self, inputs: torch.Tensor, network: Generator) -> Translation:  # type: ignore[override]
        """`inputs` holds CT slices, then as many MR slices."""

        def styles(slices: torch.Tensor) -> torch.Tensor:
            ct, mr = slices.chunk(2)
            return torch.cat([network.ct_style_encoder(ct), network.mr_style_encoder(mr)])

        content, style = network.content_encoder(inputs), styles(inputs)
        translated = network.decoder(content, swapped(style))
        recovered_content, recovered_style = network.content_encoder(translated), styles(swapped(translated))
        return Translation(
            real=inputs,
            content=content,
            style=style,
            reconstructed=network.decoder(content, style),
            translated=translated,
            recovered_content=recovered_content,
            recovered_style=recovered_style,
            cycled=network.decoder(recovered_content, recovered_style),
        )
