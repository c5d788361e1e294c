"""Judging pseudo-labels by their anatomy, and by what the teacher measured as it made them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from abdomri.anatomy.atlas import Atlas
from abdomri.anatomy.verdict import Verdict, judge
from abdomri.anatomy.voxels import organ_dice
from abdomri.checksums import checksum
from abdomri.datasets.folders import label_files
from abdomri.datasets.labels import read_organs
from abdomri.errors import InputError
from abdomri.files import as_path, read_json
from abdomri.inference.outputs import MEASURES
from abdomri.scans.scan import Scan


class AnatomyRule:
    """Gives each mask a `Verdict`. Building it reads no file.

    Args:
        atlas: the file of an `Atlas`.
        earlier_dir: the previous round's masks, with which these should agree.
    """

    def __init__(self, *, atlas: Path | str, earlier_dir: Path | str | None = None) -> None:
        self.atlas_path = as_path(atlas)
        self.earlier_dir = as_path(earlier_dir) if earlier_dir else None

    def verdict(self, name: str, mask: Scan, *, organs: Sequence[str], masks_dir: Path) -> Verdict:
        """`masks_dir/measures/NAME.json`, if it exists, has each organ's `confidence` and `largest_share`."""
        path = masks_dir / MEASURES / f"{name}.json"
        content = read_json(path) if path.exists() else {}
        try:
            confidence, largest_share = (
                {organ: float(value) for organ, value in content.get(key, {}).items()}
                for key in ("confidence", "largest_share")
            )
        except (AttributeError, TypeError, ValueError) as error:
            raise InputError(f"{path}: `confidence` and `largest_share` must give a number for each organ") from error
        agreement = self._agreement(name, mask)
        return judge(
            mask, self._atlas, organs=organs, confidence=confidence, agreement=agreement, largest_share=largest_share
        )

    def origin(self, name: str) -> list[str]:
        """What a scan's verdict depends on, beside its mask."""
        return [checksum(file) for file in (self.atlas_path, self._earlier.get(name)) if file and file.is_file()]

    def _agreement(self, name: str, mask: Scan) -> dict[str, float]:
        """An organ that the earlier round did not find is left out; otherwise no round could learn a new one."""
        if name not in self._earlier:
            return {}
        earlier = read_organs(self._earlier[name], on=mask.grid)
        found_earlier = organ_dice(earlier, earlier)
        return {organ: dice for organ, dice in organ_dice(mask, earlier).items() if organ in found_earlier}

    @cached_property
    def _atlas(self) -> Atlas:
        return Atlas.read(self.atlas_path)

    @cached_property
    def _earlier(self) -> dict[str, Path]:
        if self.earlier_dir and not self.earlier_dir.is_dir():
            raise InputError(f"{self.earlier_dir}: no such folder")
        return label_files(self.earlier_dir) if self.earlier_dir else {}
