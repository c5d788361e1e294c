"""The commands of docs/segmenting.md work as they are written. Those for Docker and for compiling are not run here."""

import re
import shlex

import numpy as np
import pytest

from abdomri.datasets.phantoms import phantom
from abdomri.models.root import BUNDLES
from tests.support.commands import BESIDE_MASKS, ROOT, abdomri, shell
from tests.support.dicom import write_series
from tests.support.volumes import save

PAGE = (ROOT / "docs" / "segmenting.md").read_text(encoding="utf-8")
MR = phantom("MR", 0)[0].cropped(np.s_[40:80, 20:60, 18:28])


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "scans" / "a_0000.nii.gz", MR)


def commands(start):
    return [shlex.split(line, comments=True) for line in PAGE.splitlines() if line.startswith(start)]


def test_the_commands(tmp_path):
    write_series(tmp_path / "scans" / "b", MR)
    (tmp_path / "runs" / "first").mkdir(parents=True)
    (tmp_path / "runs" / "first" / "model").symlink_to(BUNDLES / "seg_small")
    for words in commands("abdomri "):
        abdomri(*words[1:])
    written = {file.name for file in (tmp_path / "masks").iterdir()}
    assert written == {"a.nii.gz", "a.png", "b.nii.gz", "b.png", "b.seg.dcm", *BESIDE_MASKS}
    assert all(f"`{re.sub(r'^[ab][.]', 'X.', name)}" in PAGE for name in written)


def test_the_python_example(tmp_path, capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    save(tmp_path / "scan.nii.gz", MR)
    exec(example, {})
    assert capsys.readouterr().out.startswith("(40, 40, 10)")
    assert (tmp_path / "mask.nii.gz").exists()


def test_the_challenge_s_script(tmp_path):
    (tmp_path / "predict.sh").symlink_to(ROOT / "predict.sh")
    (tmp_path / "scans" / "bad_0000.nii.gz").touch()
    [words] = commands("sh predict.sh")
    done = shell(*words, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("error: ")) == (1, 1)
    assert [mask.name for mask in (tmp_path / "masks").glob("*.nii.gz")] == ["a.nii.gz"]


def test_the_image_is_sent_all_that_it_copies():
    copies = re.findall(r"^COPY (.*) \S+$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    copied = set(" ".join(copies).split())
    assert copied == set(re.findall(r"^!(.*)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    assert all((ROOT / name).exists() for name in copied)
