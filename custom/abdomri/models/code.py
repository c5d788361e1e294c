"""The copy of this package that an exported bundle carries, under the name that MONAI's tools expect."""

import re
from pathlib import Path

from abdomri.checksums import checksum, digest
from abdomri.files import write_text

INSTALLED, CARRIED = "abdomri", "scripts"
PACKAGE = __name__.partition(".")[0]
"""Which of the two this is."""

_ROOT = Path(__file__).parents[1]
_NOT_FOR_BUNDLES = {"__main__.py", "bundles", "cli", "clinic", "overlay.py", "pipeline", "reports", "run_files.py"}


def naming(package: str, text: str) -> str:
    """Source or a config, with each mention of one of our modules, or of their logger, under `package`."""
    names, parts = f"(?:{INSTALLED}|{CARRIED})", "|".join(re.escape(path.stem) for path in _ROOT.iterdir())
    return re.sub(rf"(?<![\w/.]){names}(?=\.(?:{parts})\b| import )|(?<=qualname=){names}", package, text)


def carry_code(bundle: Path) -> None:
    for source in _ROOT.rglob("*.py"):
        if _NOT_FOR_BUNDLES.isdisjoint((place := source.relative_to(_ROOT)).parts):
            write_text(bundle / CARRIED / place, naming(CARRIED, source.read_text(encoding="utf-8")))


def code_digest() -> str:
    """It tells two states of the code apart even if they have one version number."""
    return digest([checksum(source) for source in sorted(_ROOT.rglob("*.py"))])
