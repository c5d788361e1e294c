"""Interpreting DICOM's Modality and ImageType, whether from a DICOM header or from a JSON sidecar."""

from collections.abc import Sequence

_SKIPPED_MODALITIES = {"PT": "PET", "NM": "nuclear medicine", "US": "ultrasound"} | {
    code: code for code in ("PET", "ST", "XA", "RF", "CR", "DX", "MG", "OCT", "OPT", "SEG", "RTDOSE", "RTIMAGE")
}
"""Any other value is accepted, since converters and anonymizers write OT (other), free text or nothing."""
_COMPONENTS = {
    **dict.fromkeys(("P", "PHASE", "PHASE MAP"), "phase"),
    **dict.fromkeys(("R", "REAL"), "real"),
    **dict.fromkeys(("I", "IMAG", "IMAGINARY"), "imaginary"),
}
_DIXON_TYPES = {
    **dict.fromkeys(("W", "WATER"), "water"),
    **dict.fromkeys(("F", "FAT"), "fat"),
    **dict.fromkeys(("IP", "IN_PHASE", "INPHASE"), "in-phase"),
    **dict.fromkeys(("OP", "OPP_PHASE", "OUT_PHASE", "OUT_OF_PHASE", "OUTPHASE"), "opposed-phase"),
}


def get_dixon_type(image_type: Sequence[str]) -> str:
    """Return "water", "fat", "in-phase" or "opposed-phase", or "" if `image_type` has none of them."""
    return next((_DIXON_TYPES[value] for value in image_type if value in _DIXON_TYPES), "")


def get_complex_component(image_type: Sequence[str]) -> str:
    """Return "phase", "real" or "imaginary", or "" for a magnitude image.

    A Dixon water or fat image is anatomical even if it is the real part of the reconstruction.
    """
    component = next((_COMPONENTS[value] for value in image_type if value in _COMPONENTS), "")
    return "" if component == "real" and get_dixon_type(image_type) else component


def get_skip_reason(modality: str, component: str) -> str:
    """Return why such an image is not an anatomical MR or CT, or "" if it is one."""
    if modality in _SKIPPED_MODALITIES:
        return f"is not an anatomical MR: its modality is {_SKIPPED_MODALITIES[modality]}"
    if component and modality != "CT":
        return f"is not an anatomical MR: it is the {component} image of a complex reconstruction"
    return ""
