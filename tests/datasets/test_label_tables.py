import pytest

from abdomri.datasets.label_tables import find_unrecognized_names, parse_label_ids
from abdomri.errors import InputError


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({"background": 0, "liver": [1, 14], "tumor": 14, "spleen": 3}, {"liver": [1, 14], "spleen": 3}),
        ({"0": "background", "1": "pancreas", "2": "cancer"}, {"pancreas": [1, 2]}),
        ({"liver": 1, "spleen": 2, "Hepatic_Tumour": 3, "liver_lobe_left": 4}, {"liver": [1, 3, 4], "spleen": 2}),
        ({"kidney_left": 1, "kidney_cyst_left": 2, "liver": 3}, {"left kidney": [1, 2], "liver": 3}),
        ({"liver and tumor": [1, 2], "tumor": [2], "Ignore": 3}, {"liver": [1, 2], "ignore": 3}),
        ({"abdomen": [1, 2, 3], "whole liver": [1], "colon": 2}, {"abdomen": 3, "liver": 1, "colon": 2}),
        ({"liver": 1, "kidney": 2, "tumor": 3}, {"liver": 1, "kidney": 2, "tumor": 3}),
        ({"spleen": 1, "splenic vein": 2, "lung tumor": 3}, {"spleen": 1, "splenic vein": 2, "lung tumor": 3}),
    ],
)
def test_regions_parts_and_lesions_belong_to_their_organ(table, expected):
    assert parse_label_ids(table, "here") == expected
    assert parse_label_ids(expected, "here") == expected


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"liver": [1, 2], "spleen": [2, 3]}, "id 2 belongs to both 'liver' and 'spleen'"),
        ({"0": "liver", "1": "spleen"}, "'liver' has id 0"),
        ({"liver": [1, "x"]}, "not a name with an integer id"),
        ({"Leber": 1}, "it has Leber"),
    ],
)
def test_invalid_table_raises_with_cause(table, message):
    with pytest.raises(InputError, match=message):
        parse_label_ids(table, "here")


def test_unrecognized_names_exclude_lesions_and_ignore():
    table = parse_label_ids({"liver": 1, "splen": 2, "tumor": 3, "ignore": 4, "liver cyst": 5}, "here")
    assert find_unrecognized_names([table, None]) == ["splen"]
