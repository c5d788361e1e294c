import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image, PngImagePlugin

from abdomri.pictures import overlay
from abdomri.scans.scan import Scan
from tests.support.volumes import ORDERS, noise, reordered, save


@pytest.mark.parametrize("order", ORDERS[::11])
def test_what_lies_right_anterior_and_superior_is_drawn_by_those_marks(order):
    scan = noise((20, 16, 10))
    labels = np.zeros(scan.array.shape, np.uint8)
    labels[15:, 12:, 7:] = 1
    scan, mask = (reordered(Scan(array, scan.affine), order) for array in (labels * np.float32(100), labels))
    canvas = FigureCanvasAgg(overlay.figure_of(scan, mask.array))
    canvas.draw()
    red, green = np.asarray(canvas.buffer_rgba())[::-1].T[:2].astype(int)
    tinted_and_bright = np.argwhere((red - green > 30) & (green > 150))
    for axes, expected in zip(canvas.figure.axes, ("RA", "RS", "AS"), strict=True):
        inside = ((tinted_and_bright > axes.bbox.min) & (tinted_and_bright < axes.bbox.max)).all(axis=1)
        centre = tinted_and_bright[inside].mean(axis=0)
        marks = {mark.get_text(): mark.get_window_extent().get_points().mean(axis=0) for mark in axes.texts}
        assert set(sorted(marks, key=lambda mark: np.linalg.norm(marks[mark] - centre))[:2]) == set(expected)


def test_an_empty_mask_has_a_picture_and_an_edit_shows(tmp_path):
    scan, path = noise(), tmp_path / "a.png"
    overlay.write(path, Scan(np.zeros(scan.array.shape, np.uint8), scan.affine), source=save(tmp_path / "a.nii", scan))
    assert overlay.is_unedited(path)
    with Image.open(path) as picture:
        edited, text = picture.copy(), PngImagePlugin.PngInfo()
        text.add_text("Comment", picture.info["Comment"])
    edited.putpixel((5, 5), (255, 0, 0))
    edited.save(path, pnginfo=text)
    assert not overlay.is_unedited(path)
