"""Writing a volume as a scanner would."""

from functools import partial

import numpy as np
from pydicom import Dataset, dcmread, uid
from pydicom.dataset import FileMetaDataset
from pydicom.encaps import encapsulate

from abdomri.scans.io import read_image
from abdomri.scans.scan import LPS_TO_RAS
from abdomri.scans.sources import find_scans


def item(**attributes):
    dataset = Dataset()
    dataset.update(attributes)
    return dataset


def _image(sop_class, pixels, series, **attributes):
    dataset = item(SOPClassUID=sop_class, SOPInstanceUID=uid.generate_uid(), Modality="MR", PatientName="Phantom^Test")
    dataset.update({"SeriesNumber": series, "SeriesInstanceUID": f"1.2.3.{series}", **attributes})
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    dataset.set_pixel_data(np.ascontiguousarray(pixels, np.uint16), "MONOCHROME2", 16)
    return dataset


def _geometry(scan):
    affine, spacing = LPS_TO_RAS @ scan.affine, scan.grid.spacing
    cosines = (affine[:3, :2] / spacing[:2]).T.ravel().round(7).tolist()
    positions = [(affine @ [0, 0, k, 1])[:3].round(4).tolist() for k in range(scan.array.shape[2])]
    return cosines, spacing[1::-1].round(7).tolist(), positions


def write_series(folder, scan, *, series=1, name="{series}_{index}.dcm", compress=None, **attributes):
    """A file a slice, numbered in a shuffled order. Returns the files from the first slice to the last."""
    folder.mkdir(parents=True, exist_ok=True)
    cosines, spacing, positions = _geometry(scan)
    files = []
    for plane, position, index in zip(
        scan.array.T, positions, np.random.default_rng(0).permutation(len(positions)), strict=True
    ):
        dataset = _image(uid.MRImageStorage, plane, series, ImagePositionPatient=position, **attributes)
        dataset.update({"ImageOrientationPatient": cosines, "PixelSpacing": spacing})
        if compress:
            dataset.compress(compress)
        files.append(folder / name.format(series=series, index=index))
        dataset.save_as(files[-1], enforce_file_format=True)
    return files


def write_enhanced(path, *echoes, shared=True):
    """One multi-frame file, with the echoes' frames interleaved. Unless `shared`, each frame states its geometry."""
    cosines, spacing, positions = _geometry(echoes[0])
    frames = [(echo, k) for k in range(len(positions)) for echo in range(len(echoes))]
    dataset = _image(uid.EnhancedMRImageStorage, np.stack([echoes[echo].array.T[k] for echo, k in frames]), 1)
    dataset.SharedFunctionalGroupsSequence = [
        item(
            PlaneOrientationSequence=[item(ImageOrientationPatient=cosines)],
            PixelMeasuresSequence=[item(PixelSpacing=spacing)],
        )
    ]
    dataset.PerFrameFunctionalGroupsSequence = [
        item(
            PlanePositionSequence=[item(ImagePositionPatient=positions[k])],
            MREchoSequence=[item(EffectiveEchoTime=1.2 * (echo + 1))],
        )
        for echo, k in frames
    ]
    if not shared:
        geometry = dataset.SharedFunctionalGroupsSequence.pop()
        for frame in dataset.PerFrameFunctionalGroupsSequence:
            frame.update(geometry)
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset.save_as(path, enforce_file_format=True)
    return path


def transcode(path, syntax, bits_stored=16):
    """Compress a file in place with imagecodecs, whose encoders are independent of the product's decoder."""
    import imagecodecs

    encoders = {
        uid.JPEGExtended12Bit: partial(imagecodecs.jpeg8_encode, level=100, bitspersample=12),
        uid.JPEGLosslessSV1: partial(imagecodecs.jpeg8_encode, lossless=True, predictor=1, bitspersample=bits_stored),
        uid.JPEGLSLossless: imagecodecs.jpegls_encode,
        uid.JPEG2000Lossless: partial(imagecodecs.jpeg2k_encode, codecformat="j2k", reversible=True),
        uid.HTJ2KLossless: partial(imagecodecs.htj2k_encode, reversible=True),
    }
    dataset = dcmread(path)
    if syntax == uid.RLELossless:
        dataset.compress(syntax)
    else:
        frames = dataset.pixel_array.reshape(-1, dataset.Rows, dataset.Columns)
        dataset.PixelData = encapsulate([bytes(encoders[syntax](frame)) for frame in frames])
        dataset["PixelData"].VR = "OB"
        dataset.file_meta.TransferSyntaxUID = syntax
    dataset.BitsStored, dataset.HighBit = bits_stored, bits_stored - 1
    dataset.save_as(path)


def edit_files(files, edit):
    """Call `edit(dataset, index)` on each of `files`, and save the result."""
    for index, file in enumerate(files):
        dataset = dcmread(file)
        edit(dataset, index)
        dataset.save_as(file)


def write_slices(directory, scan, indices, **attributes):
    """Write the slices `indices` (a slice object) of `scan`, under names that do not clash with earlier files."""
    prefix = len(list(directory.glob("*")))
    return write_series(directory, scan.cropped(np.s_[:, :, indices]), name=f"{prefix}_{{index}}.dcm", **attributes)


def read_volumes(path):
    """Return the image of each scan in `path`, by name."""
    return {source.name: read_image(source.path, source.volume) for source in find_scans([path])}
