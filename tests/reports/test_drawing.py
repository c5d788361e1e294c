import os

import numpy as np

from abdomri.datasets.phantoms import phantom
from abdomri.pictures.panels import Panel, outlined, panels_figure
from abdomri.reports.drawing import scan_picture
from abdomri.scans.scan import Scan


def test_slices_are_axial_and_to_scale_however_a_scan_is_stored():
    image, labels = phantom("MR", 0)
    scans = [Scan(array[::2], image.affine @ np.diag([2, 1, 1, 1])) for array in (image.array / 1, labels.array)]
    turned = [scan.ordered_like(np.diag([-1, 1, -1, 1])[:, [2, 0, 1, 3]]) for scan in scans]
    (upright,), (other,) = (outlined(scan, {"truth": mask})[0] for scan, mask in (scans, turned))
    assert np.array_equal(upright.image, other.image)
    assert np.array_equal(upright.labels, other.labels)
    assert upright.aspect == other.aspect == 0.5


def test_a_title_stays_text():
    figure = panels_figure([[Panel(os.fsdecode(b"$a_b_c$\xff"), np.eye(4))]])
    figure.draw_without_rendering()
    assert figure.axes[0].get_title() == "$a_b_c$?"


def test_names_that_a_table_cannot_tell_apart_get_no_picture():
    cases = [{"name": os.fsdecode(name), "image": ""} for name in (b"a\xfe", b"a\xff")]
    assert scan_picture("a?", cases, lambda case: {"truth": case}, slices=1) == (
        "",
        "its datalist has 2 scans of this name",
    )
