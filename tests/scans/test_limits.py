"""Small files that would take gigabytes are rejected from their headers, and work is linear in the file count."""

import gzip
import json
import zipfile
import zlib

import nibabel as nib
import numpy as np
import pydicom
import pytest
from pydicom import uid

from abdomri import checksums
from abdomri.datasets.case import identity
from abdomri.datasets.folders import discover_inputs
from abdomri.scans import listing
from abdomri.scans.io import list_volume_keys, read_image
from abdomri.scans.scan import Scan
from tests.support.commands import python
from tests.support.dicom import edit_files, write_enhanced, write_series
from tests.support.volumes import noise, rotation, save

NRRD_HEADER = """NRRD0004
type: double
dimension: 3
space: left-posterior-superior
sizes: 1000 1000 1000
space directions: (0.4,0,0) (0,0.4,0) (0,0,0.4)
endian: little
encoding: {}

"""
METAIMAGE_HEADER = """NDims = 3
TransformMatrix = 1 0 0 0 1 0 0 0 1
ElementSpacing = 0.4 0.4 0.4
DimSize = 1000 1000 1000
ElementType = MET_DOUBLE
ElementDataFile = LOCAL
"""
CAPPED_READ_SCRIPT = """
import json, pathlib, resource, sys
import SimpleITK
from abdomri.errors import InputError
from abdomri.scans.io import read_image

address_space = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (address_space + 2**28,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
errors = {}
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        read_image(path)
    except InputError as error:
        errors[path.name] = str(error)
print(json.dumps(errors))
"""


def deflate_zeros(mebibytes):
    """Return raw deflate blocks. After a full flush, a block can be repeated without compressing it again."""
    compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return (compressor.compress(bytes(2**20)) + compressor.flush(zlib.Z_FULL_FLUSH)) * mebibytes


def write_deflated_dicom(path):
    file_meta = pydicom.dcmread(write_enhanced(path, noise())).file_meta
    file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    with path.open("wb") as file:
        file.write(bytes(128) + b"DICM")
        pydicom.filewriter.write_file_meta_info(file, file_meta)
        file.write(deflate_zeros(3000))


def write_large_frames(path):
    attributes = {"Rows": 8000, "Columns": 8000, "PixelSpacing": [0.05, 0.05]}
    edit_files(write_series(path, noise()), lambda dataset, _: dataset.update(attributes))


def write_compressible_nifti(path, shape=(1000, 1000, 1000)):
    header = nib.Nifti1Header()
    header.set_data_shape(shape)
    header.set_data_dtype(np.uint8)
    header.set_qform(np.diag([0.4, 0.4, 0.4, 1]), 1)
    path.write_bytes(gzip.compress(header.binaryblock + bytes(4)) + gzip.compress(bytes(10**6)) * 1000)


def write_zip_bomb(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("1.dcm", b"x")
        archive.infolist()[0].file_size = 2**32


def write_diagonal_slab(path):
    scan = noise((12, 12, 12), (240, 200, 2))
    save(path, Scan(scan.array, rotation(45, 35, 30) @ scan.affine))


OVERSIZED = {
    "raw.nrrd": (lambda path: path.write_text(NRRD_HEADER.format("raw")), "is cut short"),
    "gzip.nrrd": (lambda path: path.write_text(NRRD_HEADER.format("gzip")), "is cut short"),
    "text.nrrd": (lambda path: path.write_text(NRRD_HEADER.format("ascii")), "is cut short"),
    "bzip2.nrrd": (lambda path: path.write_text(NRRD_HEADER.format("bzip2")), "is cut short"),
    "raw.mha": (lambda path: path.write_text(METAIMAGE_HEADER), "is cut short"),
    "deflated.dcm": (write_deflated_dicom, "is deflated DICOM that unpacks to more than the limit"),
    "large_frames": (write_large_frames, "declares 384,000,000 voxels"),
    "zeros.nii.gz": (write_compressible_nifti, "declares 1,000,000,000 voxels"),
    "bomb.zip": (write_zip_bomb, "unpacks to 4,294,967,296 bytes"),
    "coarse.nii": (lambda path: save(path, noise((12, 12, 12), (104, 104, 104))), "spans 1248 × 1248 × 1248 mm"),
    "sparse.nii": (lambda path: save(path, noise((12, 12, 12), (80, 80, 80))), "bytes per litre"),
    "coarse_series": (lambda path: write_series(path, noise((12, 12, 12), (80, 80, 80))), "bytes per litre"),
    "diagonal.nii": (write_diagonal_slab, "the limits are"),
    "needle.nii": (lambda path: save(path, noise((30_000, 2, 2), (0.09, 2, 2))), "30,000 voxels along one axis"),
}


@pytest.fixture(scope="module")
def errors_under_resource_limits(tmp_path_factory):
    directory = tmp_path_factory.mktemp("oversized")
    for name, (write, _) in OVERSIZED.items():
        write(directory / name)
    return json.loads(python("-c", CAPPED_READ_SCRIPT, directory).stdout)


@pytest.mark.parametrize("name", OVERSIZED)
def test_oversized_input_is_rejected_within_256_mib(errors_under_resource_limits, name):
    assert OVERSIZED[name][1] in errors_under_resource_limits[name]


def test_overcompressed_4d_file_is_one_input_but_may_be_layers_of_labels(tmp_path):
    write_compressible_nifti(tmp_path / "layers.nii.gz", (500, 500, 1000, 4))
    assert len(list_volume_keys(tmp_path / "layers.nii.gz")) == 4
    assert [case["name"] for case in discover_inputs(tmp_path).cases] == ["layers"]


def test_flat_directory_is_read_in_linear_time(tmp_path, monkeypatch):
    files = [file for series in range(12) for file in write_series(tmp_path, noise((4, 4, 4)), series=series)]
    calls = []

    def count_calls(module, name):
        function = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args, **kwargs: calls.append(name) or function(*args, **kwargs))

    for module, name in ((pydicom, "dcmread"), (listing, "stamp"), (listing, "checksum")):
        count_calls(module, name)
    for case in discover_inputs(tmp_path).cases:
        identity(case)
        read_image(tmp_path, case["volume"])
    assert calls.count("dcmread") == 2 * len(files)  # the header, then the pixels
    assert calls.count("checksum") == len(files)
    assert calls.count("stamp") < 2 * len(files)


def test_identity_of_a_dicom_volume_is_that_of_format_1(tmp_path):
    files = sorted(write_series(tmp_path, noise()) + write_series(tmp_path, noise(), series=2))
    content_digest = checksums.digest([checksums.checksum(file) for file in files])
    assert identity(discover_inputs(tmp_path).cases[1]) == checksums.digest([content_digest, "series2", None])
