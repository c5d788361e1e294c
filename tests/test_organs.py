import pytest
from pydicom.sr.codedict import codes

from abdomri.organs import ORGANS, organ_named


@pytest.mark.parametrize(
    ("spelling", "number"),
    [
        ("kidney_right", 2),
        ("Right Kidney", 2),
        ("RightKidney", 2),
        ("Kidney_L", 13),
        ("kidney (left)", 13),
        ("postcava", 6),
        ("Inferior vena cava (IVC)", 6),
        ("gall bladder", 9),
        ("oesophagus", 10),
        ("adrenal_gland_left", 8),
        ("right adrenal", 7),
        ("arota", 5),
    ],
)
def test_usual_spellings(spelling, number):
    assert organ_named(spelling).id == number


@pytest.mark.parametrize("name", ["bladder", "kidney", "liver tumor", "portal vein and splenic vein", "background"])
def test_other_structures_are_not_taken_for_ours(name):
    assert organ_named(name) is None


def test_codes_are_dicom_s_own_for_organs_of_those_names():
    known = {code.value: code.meaning for code in codes.CID7151.concepts.values() if code.scheme_designator == "SCT"}
    for organ in ORGANS:
        code, meaning = organ.snomed
        assert known[code] == meaning
        assert f"{organ.side or ''} {meaning.lower()}".strip() == organ.name


def test_ids_run_from_1_to_13():
    assert [organ.id for organ in ORGANS] == list(range(1, 14))
