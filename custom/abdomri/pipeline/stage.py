"""A stage's folder, and its record of what it was made from. No result is used under other inputs, or thrown away."""

import itertools
import json
import logging
import os
import platform
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from abdomri import __version__
from abdomri.bundle.device import device_name
from abdomri.errors import InputError
from abdomri.files import read_versioned, write_json
from abdomri.models.code import code_digest
from abdomri.run_files import STAGE_RECORD, SUPERSEDED

log = logging.getLogger(__name__)
FORMAT = 1
_NAMES_SHOWN = 3


class Stage:
    """The folder `run/name`.

    Args:
        inputs: settings, and the checksums of scans and models, under the names that a user is told.
        config: all of the stage's config but its paths and devices. It counts as an input while the code is the same:
            an upgrade may rearrange a config, and must not cost a training.
        outside: the stage's results that lie directly in the run's folder.
    """

    def __init__(
        self, run: Path, name: str, *, inputs: Mapping[str, Any], config: Mapping[str, Any], outside: Sequence[str] = ()
    ) -> None:
        self.run, self.name, self.folder, self.outside = run, name, run / name, outside
        self.record = json.loads(json.dumps({"inputs": inputs, "config": config}, default=os.fspath))
        self.record |= {"code": code_digest()}

    def open(self) -> None:
        """Set aside what other inputs made, and bring back what these made earlier, if anything."""
        if not (self.folder / STAGE_RECORD).exists():
            if self.folder.exists() and any(self.folder.iterdir()):
                raise InputError(f"{self.folder}: is not from this run; move it away, or choose another --out")
        elif changes := self._changes(self.folder):
            place = next(place for place in self._places() if not place.exists())
            log.warning("%s: is done again, since %s. What it had is kept in %s", self.name, "; ".join(changes), place)
            self._move_outside(self.run, self.folder)
            place.parent.mkdir(exist_ok=True)
            self.folder.rename(place)
        if not (self.folder / STAGE_RECORD).exists():
            self._start()
        self._move_outside(self.folder, self.run)
        self._accept_other_code()

    def note_work(self, *, seconds: float, ranks: int) -> None:
        record = read_versioned(self.folder / STAGE_RECORD, FORMAT)
        write_json(
            self.folder / STAGE_RECORD, record | _circumstances(ranks) | {"seconds": record["seconds"] + seconds}
        )

    def _start(self) -> None:
        self.folder.parent.mkdir(exist_ok=True)
        for place in (self.run / SUPERSEDED).glob(f"{self.name.replace('/', '_')}_[0-9]*"):
            if (place / STAGE_RECORD).exists() and not self._changes(place):
                log.info("%s: is taken back from %s, which was made from the same inputs", self.name, place)
                place.replace(self.folder)
                return
        write_json(self.folder / STAGE_RECORD, {"format": FORMAT, "seconds": 0} | _circumstances(1) | self.record)

    def _accept_other_code(self) -> None:
        """From now on, the config is compared with the one that came with this code."""
        old, new = read_versioned(self.folder / STAGE_RECORD, FORMAT), self.record
        if (known := old.get("accepted", old))["code"] != new["code"]:
            if known["config"] != new["config"]:
                change = _described("its config", known["config"], new["config"])
                log.warning(
                    "%s: is kept, though abdomri's code and %s. To redo it, move its folder away", self.name, change
                )
            write_json(self.folder / STAGE_RECORD, old | {"accepted": {key: new[key] for key in ("code", "config")}})

    def _places(self) -> Iterator[Path]:
        return (self.run / SUPERSEDED / f"{self.name.replace('/', '_')}_{number}" for number in itertools.count(1))

    def _move_outside(self, source: Path, target: Path) -> None:
        for name in self.outside:
            if (source / name).exists():
                (source / name).rename(target / name)

    def _changes(self, folder: Path) -> list[str]:
        """An input that the record does not know came with a later version."""
        old, new = read_versioned(folder / STAGE_RECORD, FORMAT), self.record
        inputs = {key: value for key, value in new["inputs"].items() if old["inputs"].get(key, value) != value}
        known = old.get("accepted", old)
        if inputs or known["code"] != new["code"]:
            return [_described(key, old["inputs"][key], value) for key, value in inputs.items()]
        return [_described("its config", known["config"], new["config"])] if known["config"] != new["config"] else []


def _circumstances(ranks: int) -> dict[str, Any]:
    versions = {"abdomri": __version__, "python": platform.python_version()}
    versions |= {name: version(name) for name in ("torch", "monai", "numpy")}
    return {"versions": versions, "device": device_name(), "ranks": ranks}


def _described(key: str, old: Any, new: Any) -> str:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return f"{key} is {new} and was {old}" if len(f"{old}{new}") < 120 else f"{key} changed"
    kinds = {
        "new": [name for name in new if name not in old],
        "gone": [name for name in old if name not in new],
        "changed": [name for name in new if name in old and old[name] != new[name]],
    }
    parts = [f"{kind}: {_some(names)}" for kind, names in kinds.items() if names]
    return f"{key} changed ({'; '.join(parts)})"


def _some(names: list[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
