"""Finding a case's mask in an output directory of `segment`, where several scans may have had the case's name."""

import logging
from collections import defaultdict
from pathlib import Path

from abdomri.datasets.case import Case
from abdomri.datasets.folders import images_beside, is_label_folder
from abdomri.results.records import RecordStore
from abdomri.scans.sources import case_name

log = logging.getLogger(__name__)


class MaskNames:
    """The names that the records in `directory` give to the masks of their sources."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._sources: dict[str, dict[Path, str]] = defaultdict(dict)
        """By the default name of a source, the mask's name for each location."""
        for record in RecordStore(directory).read_records():
            if record.name and record.source and not record.source.volume:
                location = Path(record.source.location)
                self._sources[case_name(location)][location] = record.name

    def find_mask_name(self, case: Case) -> str:
        """Return the name of the mask of the case's image, or the case's name if no record has that image."""
        image, label_directory = Path(case["image"]), Path(case["label"]).absolute().parent
        default_name = case_name(image) if case["image"] else case["name"].removesuffix("_0000")
        names = self._sources.get(default_name, {})
        if case["image"] or is_label_folder(label_directory):
            image_directory = (image.parent if case["image"] else images_beside(label_directory)).resolve()
            own_names = [name for location, name in names.items() if location.parent == image_directory]
            if len(own_names) == 1:
                return own_names[0]
        if len(names) > 1 and case["name"] in names.values():
            log.warning(
                "%s: several scans were named %s (masks: %s). %s.nii.gz is scored; check its source in inputs.csv",
                self._directory,
                default_name,
                ", ".join(sorted(names.values())),
                case["name"],
            )
        return case["name"]
