"""Where the running bundle is."""

import sys
from pathlib import Path


def running_bundle() -> str:
    """The folder of the bundle whose config is being run, as the default of `bundle_root`.

    MONAI does not tell a config where it is, but it puts the bundle's folder second on `sys.path` for the run.
    """
    return next((entry for entry in sys.path[1:] if Path(entry, "configs", "metadata.json").is_file()), ".")
