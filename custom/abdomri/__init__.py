"""Abdominal MRI segmentation, learned from labelled CT and unlabelled MRI."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["Segmenter"]

if TYPE_CHECKING:
    from abdomri.pipeline.segmenter import Segmenter
else:

    def __getattr__(name: str) -> type:
        """`Segmenter` is imported when it is asked for, so that `abdomri --help` stays quick."""
        if name != "Segmenter":
            raise AttributeError(name)
        from abdomri.pipeline.segmenter import Segmenter

        return Segmenter
