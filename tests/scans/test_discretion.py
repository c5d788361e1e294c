"""What a DICOM header says of the patient reaches the DICOM outputs alone."""

import gzip
import logging

import pydicom
import pytest

from abdomri.errors import InputError
from abdomri.scans.discretion import discreetly
from tests.support.commands import python
from tests.support.dicom import write_series
from tests.support.volumes import noise

VALID = {"PatientName": "Quixote^Alonso", "PatientID": "QX470011", "PatientBirthDate": "19470929"}
MALFORMED = {"PatientName": "Quixote Alonso " * 6, "PatientID": "QX470011" * 9, "PatientBirthDate": "1947-09-29"}
SECRETS = (b"Quixote", b"Alonso", b"QX470011", b"19470929", b"1947-09-29")


def replace_in(files, old, new):
    for file in files:
        assert old in file.read_bytes()
        file.write_bytes(file.read_bytes().replace(old, new))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_planted_values_reach_the_seg_alone(tmp_path):
    scans, out = tmp_path / "in", tmp_path / "out"
    write_series(scans / "valid", noise(), **VALID)
    malformed = write_series(scans / "malformed", noise(), **MALFORMED, PatientSex="?", PatientWeight="77.75")
    replace_in(malformed, b"77.75", b"heavy")
    # A damaged length makes one attribute swallow the next; these hold what they would then hold.
    replace_in(write_series(scans / "number", noise(), **VALID, EchoTime="7777.125"), b"7777.125", b"QX470011")
    replace_in(
        write_series(scans / "letters", noise(), **VALID, SpecificCharacterSet="ISO_IR 100"),
        b"ISO_IR 100",
        b"Quixote^Al",
    )
    done = python("-m", "abdomri", "segment", scans, out, "--dicom-seg", "--overlay", check=False)
    [error] = (line for line in done.stderr.splitlines() if "doubtful" not in line)
    assert "number: has no readable DICOM image: 1_0.dcm holds DICOM that is cut short or damaged" in error

    public = [done.stdout.encode(), done.stderr.encode(), *(bytes(path) for path in out.rglob("*"))]
    public += [file.read_bytes() for file in out.rglob("*") if file.is_file() and file.suffix != ".dcm"]
    public += [gzip.decompress(mask.read_bytes()) for mask in out.glob("*.gz")]
    assert len(list(out.glob("*.png"))) == 3
    assert [secret for secret in SECRETS if any(secret in text for text in public)] == []
    for name, planted in {"valid": VALID, "malformed": MALFORMED}.items():
        seg = pydicom.dcmread(out / f"{name}.seg.dcm")
        assert [str(seg[key].value) for key in planted] == [value.strip() for value in planted.values()]


def test_the_libraries_are_silent_within_it_alone(caplog):
    def complain():
        logging.getLogger("highdicom.base").error("inside")
        raise OSError("Quixote")

    with pytest.raises(InputError, match=r"damaged \(OSError\)$"), discreetly():
        complain()
    logging.getLogger("highdicom.base").error("outside")
    assert caplog.messages == ["outside"]
