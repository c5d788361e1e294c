import numpy as np
import SimpleITK as sitk
from nibabel.affines import apply_affine, from_matvec

from abdomri.datasets.phantoms import phantom
from abdomri.scans.scan import Scan
from abdomri.selection.registration import alignments
from tests.support.volumes import rotation


def test_a_motion_is_found_across_contrasts_whatever_the_origin_and_the_threads():
    source, target = phantom("MR", 0)[0], phantom("CT", 0)[0]
    motion = from_matvec(np.eye(3), [20, -600, 900]) @ rotation(3, -2, 5)
    target = Scan(target.array.clip(-200, 300), motion @ target.affine).cropped(np.s_[:, :, 8:])
    before, found = sitk.ProcessObject.GetGlobalDefaultNumberOfThreads(), []
    for threads in (4, before):
        sitk.ProcessObject.SetGlobalDefaultNumberOfThreads(threads)
        found += alignments(source, target)
    first, second = found
    np.testing.assert_array_equal(first, second)
    points = source.grid.corners / 2
    np.testing.assert_allclose(apply_affine(first, points), apply_affine(motion, points), atol=2)
