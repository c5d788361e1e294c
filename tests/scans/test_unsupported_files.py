"""A compressed scan that cannot be read is reported, not omitted."""

from abdomri.datasets.folders import discover_inputs
from tests.support.volumes import noise, save


def test_compressed_file_with_unsupported_name_is_listed_as_skipped(tmp_path):
    content = save(tmp_path / "a.nii.gz", noise()).read_bytes()
    names = ["IM0001.gz", "a.nii (1).gz", "b.nii.bz2", "c.nrrd.gz"]
    for name in names:
        (tmp_path / name).write_bytes(content)
    discovery = discover_inputs(tmp_path)
    assert [case["name"] for case in discovery.cases] == ["a"]
    assert [(own.path.name, own.status) for own in discovery.rejected] == [(name, "skipped") for name in names]
