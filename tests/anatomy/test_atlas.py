import numpy as np
import pytest
from nibabel.affines import from_matvec

from abdomri.anatomy.atlas import Atlas
from abdomri.errors import InputError
from abdomri.files import write_json
from abdomri.scans.scan import Scan
from tests.support.abdomens import abdomen, atlas, lacking, slab


def test_a_cut_or_absent_organ_does_not_bias_a_volume():
    whole = Atlas.of([abdomen()]).norms
    norms = Atlas.of([abdomen(), *[slab(abdomen(), 2, 0, 25)] * 2, lacking(abdomen(), "liver")]).norms
    assert norms["liver"].ml == whole["liver"].ml
    assert norms["aorta"].ml / norms["aorta"].extent[2] == pytest.approx(
        whole["aorta"].ml / whole["aorta"].extent[2], rel=0.01
    )
    assert Atlas.of([slab(abdomen(), 2, 0, 25)]).norms["liver"].ml == 0
    assert "liver" not in Atlas.of([lacking(abdomen(), "liver")]).norms


def test_positions_are_relative_whatever_organs_a_ct_has():
    moved = Scan(
        lacking(abdomen(), "liver", "stomach").array, from_matvec(np.eye(3), [90, -70, 800]) @ abdomen().affine
    )
    one, two = (Atlas.of(masks).norms for masks in ([abdomen()], [abdomen(), moved]))
    assert two["liver"].centre - two["spleen"].centre == pytest.approx(one["liver"].centre - one["spleen"].centre)


def test_fewer_cts_give_wider_spreads():
    few, more = atlas(1).norms["liver"], atlas(3).norms["liver"]
    assert few.ml_spread > more.ml_spread > 0
    assert (few.centre_spread > more.centre_spread).all()


def test_it_is_read_as_written(tmp_path):
    atlas().write(tmp_path / "atlas.json")
    for name, norm in Atlas.read(tmp_path / "atlas.json").norms.items():
        for key, value in vars(atlas().norms[name]).items():
            assert getattr(norm, key) == pytest.approx(value, abs=1e-4)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"format": 2}, "later abdomri"),
        ([], "states no format"),
        ({"format": 1, "organs": {"liver": {"ml": 1}}}, "no atlas"),
    ],
)
def test_another_file_is_refused(tmp_path, content, words):
    write_json(tmp_path / "atlas.json", content)
    with pytest.raises(InputError, match=words):
        Atlas.read(tmp_path / "atlas.json")
