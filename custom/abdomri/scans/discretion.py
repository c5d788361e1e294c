"""Keeping what DICOM headers say out of warnings, logs and errors, in which pydicom and highdicom quote them."""

import logging
import threading
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from abdomri.errors import InputError

_LIBRARIES = ("pydicom", "highdicom")
_LOCK = threading.RLock()  # filters and levels belong to the whole process


@contextmanager
def discreetly() -> Iterator[None]:
    """Within it the libraries are silent, and of an error that could quote a header only the type is told."""
    with _LOCK, warnings.catch_warnings(), ExitStack() as restore:
        warnings.simplefilter("ignore")
        for logger in map(logging.getLogger, _LIBRARIES):
            restore.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        try:
            yield
        except (InputError, zlib.error, zipfile.BadZipFile):
            raise
        except Exception as error:
            if isinstance(error, OSError) and error.strerror:  # the system's; pydicom raises others, with text alone
                raise
            raise InputError(f"holds DICOM that is cut short or damaged ({type(error).__name__})") from None
