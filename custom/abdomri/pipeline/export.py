"""A bundle as a folder or zip that needs nothing of ours installed, as MONAI Label and the Model Zoo take it."""

import logging
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import yaml

from abdomri.bundle.description import METADATA, copy_configs, get_required_packages
from abdomri.bundle.workflows import read_config
from abdomri.checksums import checksum
from abdomri.errors import InputError, refuse_unknown
from abdomri.files import atomic, read_csv, read_json, write_json, write_text
from abdomri.models.code import CARRIED, INSTALLED, carry_code
from abdomri.models.plan import PLAN, WEIGHTS, Plan, bundle_in
from abdomri.models.root import BUNDLES
from abdomri.pipeline.settings import TRAINED_BUNDLES
from abdomri.synthesis.styles import STYLES, Styles

log = logging.getLogger(__name__)
ZOO_LIMIT = 25 * 10**6
_AS_JSON = {"inference": [], "train": ["finetune"]}
"""`monai.bundle.load` reads no YAML, and MONAI Label reads one file, with no overlay."""


def export(bundle: str, out: Path, *, weights_url: str | None = None) -> None:
    """`bundle` is a path, or the name of one that comes with abdomri. `out` is a new folder, or a new zip."""
    source = _source(bundle)
    if weights_url and urlsplit(weights_url).scheme not in ("http", "https"):
        raise InputError(f"--weights-url must start with https:// or http://, and is '{weights_url}'")
    zipped = out.suffix.lower() == ".zip"
    name = out.stem if zipped else out.name
    uploads = out.with_name(f"{name}_large_files")
    for target in (out, uploads) if weights_url else (out,):
        if target.exists() and (target.is_file() or any(target.iterdir())):
            raise InputError(f"{target}: already exists; move it away, or choose another name")

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        _assemble(source, folder)
        large = [file for file in sorted((folder / "models").glob("*")) if file.stat().st_size > ZOO_LIMIT]
        if large and weights_url:
            _set_apart(large, folder, weights_url, uploads)
        elif large:
            log.warning("The Model Zoo takes no file over 25 MB, such as %s. For it, give --weights-url", large[0].name)
        with atomic(out) as partial:
            if zipped:
                shutil.move(shutil.make_archive(str(folder), "zip", scratch, name), partial)
            else:
                shutil.copytree(folder, partial)


def _source(bundle: str) -> Path:
    path = Path(bundle).expanduser()
    if not path.exists():
        refuse_unknown("bundle or folder", [bundle], TRAINED_BUNDLES)
    source = bundle_in(path if path.exists() else BUNDLES / bundle)
    if not (source / METADATA).exists():
        raise InputError(f"{source}: is no bundle: it has no {METADATA}")
    if (source / WEIGHTS).exists() or (source / PLAN).exists():
        Plan.of(source)
    else:
        log.warning("%s has no weights, so it must be trained before it is run", source.name)
    return source


def _assemble(source: Path, folder: Path) -> None:
    """Earlier models, checkpoints and scans that lie in the bundle stay behind."""
    for part in ("docs", "models", CARRIED):
        if (source / part).is_dir():
            shutil.copytree(source / part, folder / part, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copyfile(source / "LICENSE", folder / "LICENSE")
    carry_code(folder)
    copy_configs(source, folder, package=CARRIED, settings={})
    for config, overlays in _AS_JSON.items():
        write_json(folder / "configs" / f"{config}.json", read_config(folder, config, overlays))
    metadata = read_json(source / METADATA)
    metadata["required_packages_version"] = get_required_packages(metadata)
    metadata["required_packages_version"].pop(INSTALLED, None)
    write_json(folder / METADATA, metadata)
    if (source / STYLES).exists():
        _number_the_scans(source / STYLES, folder / STYLES)


def _number_the_scans(source: Path, target: Path) -> None:
    """The table of styles names the site's scans, and a scan's name may tell its patient."""
    numbers: dict[str, int] = {}
    origins = ((str(numbers.setdefault(row["scan"], len(numbers))), int(row["slice"])) for row in read_csv(source))
    Styles.read(source).write(target, origins)


def _set_apart(files: list[Path], folder: Path, url: str, uploads: Path) -> None:
    """`url` is that of `model.pt`, or with a closing slash that of its folder. Other large files lie beside it."""
    entries = []
    uploads.mkdir(parents=True, exist_ok=True)
    for file in files:
        address = url if file.name == WEIGHTS.name and not url.endswith("/") else urljoin(url, file.name)
        path = file.relative_to(folder).as_posix()
        entries.append({"path": path, "url": address, "hash_val": checksum(file), "hash_type": "sha256"})
        log.info("Upload %s to %s", shutil.move(file, uploads / file.name), address)
    write_text(folder / "large_files.yml", yaml.safe_dump({"large_files": entries}, sort_keys=False))
