"""The JSON sidecar that dcm2niix writes beside a NIfTI file, and the BIDS file name conventions."""

import re
from pathlib import Path

from abdomri.errors import InputError
from abdomri.files import read_json
from abdomri.scans.image_types import get_complex_component, get_dixon_type, get_skip_reason

_METADATA_KEYS = {"series_number": "SeriesNumber", "series_description": "SeriesDescription", "modality": "Modality"}
_BIDS_PART = re.compile(r"_part-(phase|real|imag)(?:_|$)")


def read_sidecar(path: Path) -> tuple[dict[str, str], str]:
    """Return the `Case.metadata` of the image whose sidecar is `path`, and the reason to skip the image, or "".

    A missing or invalid sidecar gives no metadata.
    """
    try:
        content = read_json(path)
    except InputError:
        content = {}
    fields = content if isinstance(content, dict) else {}
    image_type = (
        [str(value).upper() for value in values[2:]] if isinstance(values := fields.get("ImageType"), list) else []
    )
    image_type += [part.upper() for part in _BIDS_PART.findall(path.stem)]
    metadata = {key: str(fields[field]) for key, field in _METADATA_KEYS.items() if fields.get(field) is not None}
    if dixon_type := get_dixon_type(image_type):
        metadata["acquisition"] = dixon_type
    modality = metadata.get("modality", "").upper()
    return metadata, get_skip_reason(modality, get_complex_component(image_type))
