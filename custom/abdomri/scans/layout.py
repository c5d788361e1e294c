"""The layout of a NIfTI, MetaImage or NRRD file, and the keys of a 4D file's volumes."""

from dataclasses import dataclass

from abdomri.errors import InputError
from abdomri.scans.scan import Grid


@dataclass(frozen=True)
class FileLayout:
    """What a header declares: `volume_count` volumes on `grid`. Their files occupy `stored_bytes`."""

    grid: Grid
    volume_count: int
    stored_bytes: int

    def list_volume_keys(self) -> list[str]:
        """Return `volume1`, `volume2` and so on for a 4D file, and no key for a 3D file."""
        return [f"volume{index + 1}" for index in range(self.volume_count)] if self.volume_count > 1 else []

    def get_volume_index(self, volume: str | None) -> int:
        """Return the index along the fourth axis for the key `volume`, which is `None` for a 3D file."""
        keys = self.list_volume_keys()
        if volume is None and keys:
            raise InputError(f"is a 4D series of {self.volume_count} volumes, where one volume is needed")
        if volume is not None and volume not in keys:
            raise InputError(f"has no volume {volume!r}")
        return 0 if volume is None else keys.index(volume)
