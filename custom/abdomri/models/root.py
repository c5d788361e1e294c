"""Where the shipped bundles are: inside the package in a wheel, at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

BUNDLES = _PACKAGE / "bundles" if (_PACKAGE / "bundles").is_dir() else _PACKAGE.parents[1] / "bundles"
