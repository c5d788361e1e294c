from abdomri.cli.stages import pseudo_label
from abdomri.datasets.phantoms import phantom
from tests.support.volumes import save


def test_only_the_scan_that_changed_is_done_again(tiny_run, tmp_path):
    def label():
        pseudo_label(model=str(tiny_run / "seg_big"), mr=[str(tmp_path / "mr")], out=str(tmp_path / "out"))
        return [(tmp_path / "out" / f"{name}.nii.gz").stat().st_mtime_ns for name in "ab"]

    for name in "ab":
        save(tmp_path / "mr" / f"{name}.nii", phantom("MR", 0)[0])
    before = label()
    save(tmp_path / "mr" / "b.nii", phantom("MR", 1)[0])
    assert [old == new for old, new in zip(before, label(), strict=True)] == [True, False]
