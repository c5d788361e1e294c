import pytest
import yaml

from abdomri.errors import InputError
from abdomri.selection.patients import Patients
from tests.support.commands import ROOT

LLD_MMRI = Patients(yaml.safe_load((ROOT / "bundles/seg_big/configs/carry.yaml").read_text())["patient_pattern"])
PHASES = [f"C{sign}{phase}" for sign in ("+", "-", "--") for phase in ("pre", "A", "V", "Delay")]


@pytest.mark.parametrize("patient", ["MR-391135", "MR12345"])
def test_every_sequence_of_lld_mmri(patient):
    for sequence in [*PHASES, "T2WI", "DWI", "InPhase", "OutPhase"]:
        assert LLD_MMRI.of({"name": f"{patient}_3_{sequence}"}) == patient


def test_the_source_is_the_patient_s_best_kept_scan():
    names = ["MR1_1_C+A", "MR1_1_C+V", "amos_0507", "MR1_1_DWI", "MR12_1_DWI", "amos_0508"]
    cases = [{"name": name} for name in names]
    assert LLD_MMRI.pairs(cases, cases[:3], {"MR1_1_C+A": 0.7, "MR1_1_C+V": 0.9}) == [(cases[1], cases[3])]
    assert LLD_MMRI.pairs(cases, cases[2::-1], {}) == [(cases[0], cases[3])]


@pytest.mark.parametrize("pattern", ["(MR", r"MR\d+", "", 12])
def test_a_bad_pattern(pattern):
    with pytest.raises(InputError, match="patient_pattern"):
        Patients(pattern)
