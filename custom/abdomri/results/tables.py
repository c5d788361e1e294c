"""The columns of volumes.csv and inputs.csv, and their rows as functions of the records."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from abdomri.anatomy.verdict import Verdict
from abdomri.files import read_json
from abdomri.inference.outputs import VOLUMES
from abdomri.models.plan import Plan
from abdomri.organs import ORGANS
from abdomri.results.records import RecordStore
from abdomri.results.sources import ScanSource
from abdomri.results.table_files import replace_table

INPUTS = "inputs.csv"
AMOUNT_COLUMNS = [f"{organ.name} (ml)" for organ in ORGANS]
FORMAT_1_COLUMNS = ["scan", "verdict", "reason", "doubtful organs", "cut by the edge", *AMOUNT_COLUMNS]
ABSENCE_COLUMNS = ["outside the field of view", "not found"]
MODEL_COLUMN = "model version"
_METADATA_KEYS = ["series_number", "series_description", "acquisition", "modality"]
_SOURCE_COLUMNS = ["source", "input directory", *(key.replace("_", " ") for key in _METADATA_KEYS)]
_VOLUME_COLUMNS = [*FORMAT_1_COLUMNS, *ABSENCE_COLUMNS, *_SOURCE_COLUMNS, MODEL_COLUMN]
_INPUT_COLUMNS = ["scan", "status", "reason", *_SOURCE_COLUMNS, "volume"]


def format_measurements(volumes_ml: Mapping[str, float], verdict: Verdict) -> dict[str, str]:
    """Return a mask's cells of volumes.csv, by column. `volumes_ml` has the organs that the model covers."""
    names = [organ.name for organ in ORGANS]
    absent = [name for name in names if volumes_ml.get(name) == 0]
    cells = [
        "doubtful" if verdict.doubtful else "plausible",
        verdict.reason,
        "; ".join(f"the {name} {fault}" for name, fault in verdict.doubtful_organs.items()),
        "; ".join(name for name in names if name in verdict.cut),
        *(f"{volumes_ml[name]:.1f}" if name in volumes_ml else "not covered" for name in names),
        "; ".join(name for name in absent if name in verdict.outside_field_of_view),
        "; ".join(name for name in absent if name not in verdict.outside_field_of_view),
    ]
    return dict(zip([*FORMAT_1_COLUMNS[1:], *ABSENCE_COLUMNS], cells, strict=True))


def read_model_version(bundle: Path, plan: Plan) -> str:
    """Return the bundle's version and the start of its weights' SHA-256, since trained models inherit the former."""
    return f"{read_json(bundle / 'configs' / 'metadata.json')['version']}+{plan.weights_sha256[:12]}"


def write_tables(store: RecordStore) -> None:
    """Write both tables from all records. The caller holds the store's lock."""
    records = store.read_records()
    volume_rows = [
        {"scan": record.name, **record.result.cells, **_format_source(record.result.source)}
        for record in records
        if record.result and record.result.cells
    ]
    input_rows = [
        {"scan": record.name, "status": record.status, "reason": record.reason, **_format_source(record.source)}
        for record in records
    ]
    errors = []
    for filename, columns, rows in ((VOLUMES, _VOLUME_COLUMNS, volume_rows), (INPUTS, _INPUT_COLUMNS, input_rows)):
        try:
            replace_table(store, filename, columns, _sort_rows(rows, columns))
        except OSError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _format_source(source: ScanSource | None) -> dict[str, str | None]:
    if source is None:
        return {}
    cells = [source.relative_path, source.input_directory, *map(source.metadata.get, _METADATA_KEYS)]
    return dict(zip(_SOURCE_COLUMNS, cells, strict=True)) | {"volume": source.volume}


def _sort_rows(rows: Sequence[Mapping[str, str | None]], columns: Sequence[str]) -> list[list[str]]:
    """Return the rows as lists, by name. Those without a name come last."""
    return sorted(([row.get(column) or "" for column in columns] for row in rows), key=lambda row: (not row[0], row))
