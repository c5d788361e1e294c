from pathlib import Path

import numpy as np
import pytest

from abdomri.datasets.datalist import read_datalist, write_datalist
from abdomri.datasets.labels import organs_in, read_organs
from abdomri.errors import InputError
from abdomri.files import write_json
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan
from abdomri.selection.anatomy_rule import AnatomyRule
from abdomri.selection.selector import Selector, SizeRule
from tests.support.abdomens import abdomen, atlas, lacking, slab
from tests.support.commands import rows_of
from tests.support.volumes import assert_same, save


def select(folder, masks, *, least=0, **options):
    """The table's rows and the kept cases, by name. A mask's size is its number of organ voxels."""
    cases = [
        {"name": n, "image": "x.nii", "label": save(folder / "masks" / f"{n}.nii.gz", m)} for n, m in masks.items()
    ]
    write_datalist(folder / "masks" / "datalist.json", cases)
    anatomy = AnatomyRule(atlas=folder / "atlas.json", **options)
    atlas().write(folder / "atlas.json")  # only now: building the rule reads nothing
    rule = SizeRule(lambda mask: np.count_nonzero(mask.array), least)
    Selector(masks_dir=folder / "masks", output_dir=folder / "out", rule=rule, anatomy=anatomy).run()
    rows, kept = rows_of(folder / "out" / "selection.csv"), read_datalist(folder / "out" / "datalist.json")
    return {row["scan"]: row for row in rows}, {case["name"]: case for case in kept}


def test_a_doubtful_or_small_mask_is_dropped_and_a_good_slab_is_kept(tmp_path):
    masks = {
        "good": abdomen(),
        "slab": slab(abdomen(), 2, 12, 22),
        "flipped": Scan(abdomen().array[..., ::-1], abdomen().affine),
        "small": lacking(abdomen(), "stomach", "gallbladder", "duodenum", "pancreas"),
    }
    rows, kept = select(tmp_path, masks, least=np.count_nonzero(abdomen().array))
    assert list(kept) == ["good", "slab"]
    assert "upside down" in rows["flipped"]["reason"]
    assert rows["small"]["reason"].startswith("under")
    assert float(rows["good"]["score"]) > float(rows["small"]["score"]) > float(rows["flipped"]["score"])


def test_a_doubtful_organ_becomes_unlabelled_background(tmp_path):
    measures = {"confidence": {"liver": 0.72}, "largest_share": {"stomach": 0.2}}
    write_json(tmp_path / "masks" / "measures" / "a.json", measures)
    rows, kept = select(tmp_path, {"a": lacking(abdomen(), "pancreas")})
    doubtful = {"liver", "stomach", "pancreas"}
    assert set(organs_in([kept["a"]])) == FLARE_IDS.keys() - doubtful
    assert_same(read_organs(Path(kept["a"]["label"]), kept["a"]["labels"]), lacking(abdomen(), *doubtful))
    assert "stomach is in fragments; pancreas is missing" in rows["a"]["doubtful_organs"]


def test_an_organ_must_agree_with_the_earlier_round_if_that_found_it(tmp_path):
    earlier = lacking(abdomen(), "stomach", "pancreas")
    earlier.array[0, 0, 0] = FLARE_IDS["pancreas"]
    save(tmp_path / "earlier" / "a.nii.gz", earlier)
    rows, _ = select(tmp_path, {"a": abdomen(), "new": abdomen()}, earlier_dir=tmp_path / "earlier")
    assert [row["doubtful_organs"] for row in rows.values()] == ["pancreas differs between two predictions", ""]


def test_bad_measures_and_a_missing_earlier_round_are_named(tmp_path):
    with pytest.raises(InputError, match="gone: no such folder"):
        select(tmp_path, {"a": abdomen()}, earlier_dir=tmp_path / "gone")
    write_json(tmp_path / "masks" / "measures" / "a.json", {"confidence": {"liver": "high"}})
    with pytest.raises(InputError, match=r"a\.json"):
        select(tmp_path, {"a": abdomen()})
