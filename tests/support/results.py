"""Small scans, and the tables of the output directory `out`."""

from pathlib import Path

from tests.support.commands import rows_of
from tests.support.volumes import noise, save


def save_scan(path: str, seed: int = 0, slice_count: int = 6) -> Path:
    return save(Path(path), noise((19, 18, slice_count), seed=seed))


def read_columns(table: str, *columns: str) -> list[tuple[str, ...]]:
    return [tuple(row[column] for column in columns) for row in rows_of(Path("out", f"{table}.csv"))]


def read_masks(directory: str = "out") -> dict[str, bytes]:
    return {path.name.removesuffix(".nii.gz"): path.read_bytes() for path in Path(directory).glob("*.nii.gz")}
