"""Rigid registration across contrasts, by mutual information. It gives the same result on any number of cores."""

import math
from typing import Any

import numpy as np
from nibabel.affines import from_matvec

from abdomri.scans.scan import Scan

_HEIGHTS_MM = range(-90, 91, 15)
_MM_PER_RADIAN = 100


def alignments(source: Scan, target: Scan) -> list[np.ndarray]:
    """Motions (4, 4) that take a point of `source` to its place in `target`, in millimetres.

    One is refined from where the headers put the scans. The other trusts no origin: it starts with the centres
    together, at the height that fits best. A start from which the scans do not overlap gives none.
    """
    import SimpleITK as sitk

    fixed, moving = _image(target), _image(source)
    sparse, search = sitk.Shrink(fixed, [3, 3, 3]), _method(fixed.GetNumberOfPixels() // 27)

    def cost(shift: np.ndarray) -> float:
        search.SetInitialTransform(sitk.TranslationTransform(3, shift.tolist()))
        try:
            return search.MetricEvaluate(sparse, moving)
        except RuntimeError:
            return math.inf

    centred = source.grid.centre - target.grid.centre
    motions = []
    for shift in (np.zeros(3), min((np.add(centred, [0, 0, height]) for height in _HEIGHTS_MM), key=cost)):
        rigid = sitk.Euler3DTransform(target.grid.centre.tolist(), 0, 0, 0, shift.tolist())
        method = _method(fixed.GetNumberOfPixels())
        method.SetInitialTransform(rigid)
        method.SetOptimizerAsRegularStepGradientDescent(4, 0.1, 60, gradientMagnitudeTolerance=1e-8)
        method.SetOptimizerScales([_MM_PER_RADIAN**2] * 3 + [1] * 3)
        try:
            method.Execute(fixed, moving)
        except RuntimeError:
            continue
        # ITK's transform runs from the fixed image to the moving one.
        motions.append(np.linalg.inv(from_matvec(np.reshape(rigid.GetMatrix(), (3, 3)), rigid.TransformPoint([0] * 3))))
    return motions


def _method(voxels: int) -> Any:
    import SimpleITK as sitk

    method = sitk.ImageRegistrationMethod()
    method.SetNumberOfWorkUnits(1)  # threads would add up the histogram in any order
    method.SetMetricAsMattesMutualInformation(32)
    method.SetMetricSamplingStrategy(method.RANDOM)
    method.SetMetricSamplingPercentage(15_000 / max(voxels, 15_000), seed=1)
    method.MetricUseFixedImageGradientFilterOff()
    method.MetricUseMovingImageGradientFilterOff()
    return method


def _image(scan: Scan) -> Any:
    """It stays in our frame, right, anterior and superior: ITK's own matters only in files."""
    import SimpleITK as sitk

    image = sitk.GetImageFromArray(np.ascontiguousarray(scan.array.T, np.float32))
    image.SetSpacing(scan.grid.spacing.tolist())
    image.SetOrigin(scan.affine[:3, 3].tolist())
    image.SetDirection((scan.affine[:3, :3] / scan.grid.spacing).ravel().tolist())
    return image
