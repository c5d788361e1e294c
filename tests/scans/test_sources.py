from pathlib import Path

import pytest
from hypothesis import given, strategies

from abdomri.errors import InputError
from abdomri.scans.sources import Source, find_scans, named_apart


def names(folder, *files):
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).touch()
    return sorted(source.name for source in find_scans([folder]))


def test_names_keep_all_but_the_ending(tmp_path):
    files = ["a_0000.nii.gz", "b.1.2 [é].NII", "c.mha", "c.json", "._a_0000.nii.gz", ".DS_Store", "labelsTr/d.nii.gz"]
    (tmp_path / "imagesTr").mkdir()
    assert names(tmp_path, *files) == ["a", "b.1.2 [é]", "c"]


def test_clashing_names_take_their_folder_or_a_number(tmp_path):
    files = ["p1/t2.nii", "p2/t2.nii", "x.nii", "X.nrrd", "x_1.nii"]
    assert names(tmp_path, *files) == ["X_2", "p1_t2", "p2_t2", "x_1", "x_3"]


@given(
    strategies.lists(
        strategies.tuples(strategies.sampled_from(["", "a", "a/a", "A"]), strategies.text("aA_1", max_size=4))
    )
)
def test_two_inputs_never_share_a_name(places):
    sources = named_apart(
        Source(Path("/", folder, f"{index}.nii"), name) for index, (folder, name) in enumerate(places)
    )
    assert len({source.name.casefold() for source in sources}) == len(places)


def test_a_folder_without_scans_is_an_error(tmp_path):
    with pytest.raises(InputError, match="holds no scan"):
        names(tmp_path, "notes.txt")
