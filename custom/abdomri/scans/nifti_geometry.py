"""Choosing between a NIfTI header's sform and qform as ITK, and therefore 3D Slicer, does."""

from typing import Any

import numpy as np
from nibabel.affines import voxel_sizes
from nibabel.spatialimages import HeaderDataError

from abdomri.errors import InputError

_MM_PER_UNIT = {1: 1000.0, 3: 0.001}  # by the low three bits of xyzt_units: metres, micrometres
_SCANNER_CODE = 1
_ORTHONORMAL_TOLERANCE = 1e-4  # ITK's value


def compute_affine(header: Any) -> np.ndarray:
    """Return the affine (4, 4) from a voxel index to RAS millimetres."""
    if header["sform_code"] == header["qform_code"] == 0:
        raise InputError("has no orientation (qform and sform codes are both 0), so left and right are unknown")
    header = header.copy()
    header["pixdim"][1:4] = np.abs(header["pixdim"][1:4])  # the standard gives the sign no meaning
    scale = get_mm_per_unit(header)
    return np.diag([scale, scale, scale, 1]) @ _select_form(header)


def get_mm_per_unit(header: Any) -> float:
    return _MM_PER_UNIT.get(int(header["xyzt_units"]) & 7, 1.0)


def _select_form(header: Any) -> np.ndarray:
    sform, qform = header.get_sform(coded=True)[0], _get_qform(header)
    if sform is None and qform is None:
        raise InputError("has no sform and an invalid qform quaternion, so left and right are unknown")
    if qform is None:
        has_default_pixdim = (header["pixdim"][1:4] == 1).all()
        return sform if has_default_pixdim or not _is_orthogonal(sform) else _apply_pixdim(sform, header)
    if sform is None or not _is_invertible(sform):
        return qform
    if _is_qform_derived_from_sform(qform, sform):
        return sform
    return _apply_pixdim(sform, header) if header["sform_code"] == _SCANNER_CODE and _is_orthogonal(sform) else qform


def _get_qform(header: Any) -> np.ndarray | None:
    try:
        return header.get_qform(coded=True)[0]
    except (HeaderDataError, ValueError):
        return None


def _is_invertible(affine: np.ndarray) -> bool:
    return bool(np.isfinite(affine).all() and np.linalg.det(affine) != 0)


def _is_orthogonal(affine: np.ndarray) -> bool:
    if not _is_invertible(affine):
        return False
    directions = affine[:3, :3] / voxel_sizes(affine)
    return np.allclose(directions @ directions.T, np.eye(3), rtol=0, atol=_ORTHONORMAL_TOLERANCE)


def _is_qform_derived_from_sform(qform: np.ndarray, sform: np.ndarray) -> bool:
    """Whether `qform` is the closest that a quaternion gets to `sform`, which may have a gantry tilt's shear."""
    spacing = voxel_sizes(sform)
    left, _, right = np.linalg.svd(sform[:3, :3] / spacing)  # polar decomposition: the nearest rotation is U Vᵀ
    same_axes = np.allclose(qform[:3, :3] / spacing, left @ right, rtol=0, atol=1e-3)
    return same_axes and np.allclose(qform[:3, 3], sform[:3, 3], rtol=0, atol=0.01 * spacing.min())


def _apply_pixdim(sform: np.ndarray, header: Any) -> np.ndarray:
    """ITK takes the directions and the origin from the sform, but the spacing from pixdim."""
    ratios = header["pixdim"][1:4] / voxel_sizes(sform)
    return sform if np.allclose(ratios, 1, rtol=0, atol=1e-3) else sform @ np.diag([*ratios, 1])
