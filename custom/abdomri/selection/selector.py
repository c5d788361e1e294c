"""Keeping or dropping each pseudo-label. Nothing is deleted."""

import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from abdomri.bundle import ranks
from abdomri.bundle.deadline import Deadline
from abdomri.bundle.device import scan_workers
from abdomri.bundle.scanwise import scanwise
from abdomri.datasets.case import Case, identity
from abdomri.datasets.datalist import DATALIST, read_datalist, write_datalist
from abdomri.datasets.folders import as_paths, label_files
from abdomri.datasets.labels import build_label_table, organs_in, renumbered
from abdomri.errors import InputError
from abdomri.files import write_csv
from abdomri.inference.outputs import MEASURES, mask_path
from abdomri.organs import FLARE_IDS
from abdomri.receipts import Receipts
from abdomri.scans.io import is_our_mask, read_labels, write_mask
from abdomri.scans.scan import Scan
from abdomri.selection.anatomy_rule import AnatomyRule
from abdomri.selection.uncertainty import UncertaintyRule

log = logging.getLogger(__name__)
TABLE = "selection.csv"


@dataclass(frozen=True)
class SizeRule:
    """Keeps a mask whose `measure` is at least `min_kb`.

    With `drop_share`, the limit is instead the size that drops that share of the masks, and any of size 0.
    Sizes are those of a whole abdomen: a mask's size divided by the fraction of the abdomen that is in view.
    """

    measure: Callable[[Scan], float]
    min_kb: float
    drop_share: float | None = None

    def limit(self, sizes: Sequence[float]) -> float:
        if self.drop_share is None or not sizes:
            return self.min_kb
        if not 0 <= self.drop_share < 1:
            raise InputError(f"drop_share is {self.drop_share}; it must be at least 0 and under 1")
        return max(sorted(sizes)[min(round(self.drop_share * len(sizes)), len(sizes) - 1)], 1e-9)


@dataclass(frozen=True)
class _Judged:
    """What is remembered of a mask: none of its voxels."""

    size: float
    score: float | None = None
    doubt: str = ""
    doubtful_organs: dict[str, str] = field(default_factory=dict)
    in_view: float = 1.0
    has_training_label: bool = False
    """Whether a copy with its uncertain regions ignored was written."""

    @property
    def whole_abdomen_size(self) -> float:
        return self.size / max(self.in_view, 1e-9)

    def kept(self, limit: float) -> bool:
        return not self.doubt and self.whole_abdomen_size >= limit

    def row(self, limit: float) -> list[object]:
        kept, score = self.kept(limit), "" if self.score is None else f"{self.score:.3f}"
        by_size = f"{'at least' if kept else 'under'} {limit * self.in_view:.2f} KB"
        organs = "; ".join(f"{name} {why}" for name, why in self.doubtful_organs.items())
        return [f"{self.size:.2f}", kept, self.doubt or by_size, score, organs]


class Selector:
    """Judges the masks in `masks_dir`, and writes `selection.csv` to `output_dir`.

    If the masks come with the teacher's datalist, the kept scans go to a datalist in `output_dir` as well.
    With `anatomy`, doubtful scans are dropped too, a doubtful organ of a kept scan becomes unlabelled, and the size
    limit shrinks with the share of the abdomen that a scan holds. With `uncertainty`, the datalist names a copy in
    `output_dir/labels` of each unedited mask that has a confidence map, in which uncertain regions are `ignore`.
    """

    def __init__(
        self,
        *,
        masks_dir: Path | str,
        output_dir: Path | str,
        rule: SizeRule,
        anatomy: AnatomyRule | None = None,
        uncertainty: UncertaintyRule | None = None,
        deadline: Deadline | None = None,
    ) -> None:
        self.masks_dir, self.output_dir = as_paths([masks_dir, output_dir])
        self.rule, self.anatomy, self.uncertainty = rule, anatomy, uncertainty
        self.receipts = Receipts(self.output_dir, after_work=(deadline or Deadline()).check)

    def run(self) -> None:
        if not self.masks_dir.is_dir():
            raise InputError(f"{self.masks_dir}: no such folder")
        if self.masks_dir.resolve() == self.output_dir.resolve():
            raise InputError(f"{self.output_dir}: holds the pseudo-labels; choose another output folder")
        listed = (self.masks_dir / DATALIST).exists()
        if listed:
            cases = read_datalist(self.masks_dir / DATALIST)
        else:
            cases = [Case(name=name, image="", label=str(path)) for name, path in label_files(self.masks_dir).items()]
        verdicts = scanwise(self._resumed, cases, title="Selecting", workers=scan_workers())
        ranks.by_first(lambda: self._select(cases, verdicts, listed=listed))

    def _select(self, cases: Sequence[Case], verdicts: Sequence[_Judged], *, listed: bool) -> None:
        judged = {case["name"]: verdict for case, verdict in zip(cases, verdicts, strict=True)}
        sizes = [mask.size for mask in judged.values()]
        limit = self.rule.limit([mask.whole_abdomen_size for mask in judged.values()])
        kept = [self._build_case(case, mask) for case in cases if (mask := judged[case["name"]]).kept(limit)]

        table, header = self.output_dir / TABLE, ["scan", "size_kb", "kept", "reason", "score", "doubtful_organs"]
        write_csv(table, header, ([name, *mask.row(limit)] for name, mask in judged.items()))
        if listed:
            write_datalist(self.output_dir / DATALIST, kept)
        self.receipts.clear()
        scope = " for a whole abdomen" if self.anatomy else ""
        log.info(
            "Kept %d of %d pseudo-labels, with a limit of %.2f KB%s: %s", len(kept), len(sizes), limit, scope, table
        )
        if not kept:
            doubtful = sum(bool(mask.doubt) for mask in judged.values())
            log.warning(
                "No pseudo-label was kept: %sthe largest has %.2f KB, and the limit is %.2f KB. The student trains "
                "without pseudo-labels. Set min_kb or drop_share if the limit does not suit these scans.",
                f"{doubtful} of {len(sizes)} have doubtful anatomy, " if doubtful else "",
                max(sizes, default=0),
                limit,
            )

    def _build_case(self, case: Case, judged: _Judged) -> Case:
        if judged.has_training_label:
            case = case | {"label": str(self._get_label_path(case)), "labels": build_label_table(organs_in([case]))}
        return _without(case, judged.doubtful_organs)

    def _get_label_path(self, case: Case) -> Path:
        return mask_path(self.output_dir / "labels", case["name"])

    def _resumed(self, case: Case) -> _Judged:
        rules = [getattr(self.rule.measure, "__name__", ""), self.anatomy and self.anatomy.origin(case["name"])]
        inputs = [identity(case), rules, self.uncertainty and asdict(self.uncertainty)]

        def compute_cache_key() -> list[object]:
            return [*inputs, self._get_label_path(case).exists()]

        return _Judged(**self.receipts.once(case["name"], compute_cache_key, lambda: asdict(self._judged(case))))

    def _judged(self, case: Case) -> _Judged:
        mask = read_labels(Path(case["label"]))
        judged = _Judged(float(self.rule.measure(mask)))
        if self.anatomy:
            organs = renumbered(mask, case.get("labels"), case["label"])
            verdict = self.anatomy.verdict(case["name"], organs, organs=organs_in([case]), masks_dir=self.masks_dir)
            judged = _Judged(judged.size, verdict.score, verdict.reason, verdict.doubtful_organs, verdict.in_view)
        return replace(judged, has_training_label=not judged.doubt and self._write_training_label(case, mask))

    def _write_training_label(self, case: Case, mask: Scan) -> bool:
        """Write `mask` with its uncertain regions ignored, and return whether that was possible."""
        label_path, confidence_path = Path(case["label"]), mask_path(self.masks_dir / MEASURES, case["name"])
        if not (self.uncertainty and confidence_path.exists() and is_our_mask(label_path, unedited=True)):
            return False
        organs = renumbered(mask, case.get("labels"), label_path, keep_ignored=True)
        marked = self.uncertainty.mark_ignored(organs, read_labels(confidence_path))
        write_mask(self._get_label_path(case), marked, source=label_path)
        return True


def _without(case: Case, organs: Collection[str]) -> Case:
    """Under a name that is no organ's, their voxels are background and the organs unlabelled."""
    if not organs:
        return case
    ids = case.get("labels", FLARE_IDS)
    return case | {"labels": {f"doubtful {name}" if name in organs else name: id_ for name, id_ in ids.items()}}
