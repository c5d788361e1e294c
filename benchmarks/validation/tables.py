"""Printing the validation results as Markdown tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean, median

from abdomri.organs import FLARE_IDS
from benchmarks.harness.table import row
from benchmarks.validation.cases import IN_PHASE_SCANS, OPPOSED_PHASE_SCANS, REMOVALS
from benchmarks.validation.measurements import REGION_MARGIN_MM, S0175_MAIN_ORGANS, CaseResult

GroupResults = Mapping[str, CaseResult]
"""By case name."""

_COLUMN_TITLES = {
    "t2": "CHAOS T2-SPIR",
    "in_phase": "CHAOS T1 in phase",
    "opposed_phase": "CHAOS T1 opposed phase",
    "s0187": "Fat-suppressed T1, s0187",
    "s0175": "Whole-body T1, s0175",
    "slab": "Dixon slab",
    "ct": "Held-out CTs in four contrasts",
}
_NEGLIGIBLE_ML = 5


def print_report(results: Mapping[str, GroupResults]) -> None:
    """Print each table for which `results`, keyed by group, has the data."""
    if scored := {f"{title} ({len(results[g])})": results[g] for g, title in _COLUMN_TITLES.items() if g in results}:
        _print_scores(scored)
        _print_organ_table(
            "Signed volume error: the mean over the scans that have the organ. The aorta, vena cava and esophagus "
            "are measured on the slices where the reference has them.",
            scored,
            _format_volume_error,
        )
    if "s0175" in results:
        _print_whole_body(*results["s0175"].values())
    if "in_phase" in results and "opposed_phase" in results:
        _print_echo_differences(results["in_phase"], results["opposed_phase"])
    if "removal" in results:
        _print_removals(results["removal"])


def _print_header(caption: str, *columns: str) -> None:
    print(f"\n{caption}\n")
    row(*columns)
    row(*["---"] * len(columns))


def _print_organ_table(
    caption: str, groups: Mapping[str, GroupResults], format_cell: Callable[[Sequence[CaseResult], str], str]
) -> None:
    _print_header(caption, "Organ", *groups)
    for organ in FLARE_IDS:
        columns = [[case for case in group.values() if organ in case.scores] for group in groups.values()]
        if any(columns):
            row(organ.capitalize(), *(format_cell(cases, organ) if cases else "" for cases in columns))


def _print_scores(groups: Mapping[str, GroupResults]) -> None:
    _print_organ_table(
        "DSC / NSD, with the number of scans in parentheses.",
        groups,
        lambda cases, organ: _format_mean_score(cases, [organ]),
    )
    columns = [list(group.values()) for group in groups.values()]
    row("**Mean**", *(_format_mean_score(cases, list(cases[0].scores)) for cases in columns))
    row(
        "Worst scan's DSC",
        *(f"{min(fmean(score.dsc for score in case.scores.values()) for case in cases):.3f}" for cases in columns),
    )
    row("Flagged as doubtful", *(f"{sum(bool(case.flag) for case in cases)} of {len(cases)}" for cases in columns))


def _format_mean_score(cases: Iterable[CaseResult], organs: Sequence[str]) -> str:
    scores = [case.scores[organ] for case in cases for organ in organs]
    return f"{fmean(score.dsc for score in scores):.3f} / {fmean(score.nsd for score in scores):.3f}"


def _format_volume_error(cases: Sequence[CaseResult], organ: str) -> str:
    errors = [case.predicted_ml[organ] / case.reference_ml[organ] - 1 for case in cases if case.reference_ml[organ]]
    return f"{fmean(errors):+.0%}" if errors else ""


def _print_whole_body(case: CaseResult) -> None:
    _print_header(
        f"The whole-body scan. Its abdominal region is the reference organs' bounding box plus {REGION_MARGIN_MM} mm; "
        "the aorta and esophagus may leave it.",
        "Liver, kidneys, spleen and stomach, DSC / NSD",
        "Predicted outside the region, ml",
        "Flag",
    )
    row(_format_mean_score([case], S0175_MAIN_ORGANS), f"{case.outside_ml:.1f}", case.flag or "none")


def _print_echo_differences(in_phase: GroupResults, opposed_phase: GroupResults) -> None:
    pairs = [(in_phase[a], opposed_phase[b]) for a, b in zip(IN_PHASE_SCANS, OPPOSED_PHASE_SCANS, strict=True)]
    _print_header(
        f"Predicted volume on the opposed-phase echo minus that on the in-phase echo, over their mean, in {len(pairs)} "
        "patients.",
        "Organ",
        "Mean difference",
        "Mean absolute difference",
    )
    differences = {
        organ: [_compute_relative_difference(a.predicted_ml[organ], b.predicted_ml[organ]) for a, b in pairs]
        for organ in pairs[0][0].scores
    }
    differences["all organs"] = [value for values in differences.values() for value in values]
    for organ, values in differences.items():
        row(organ.capitalize(), f"{fmean(values):+.1%}", f"{fmean(map(abs, values)):.1%}")


def _compute_relative_difference(first: float, second: float) -> float:
    return 2 * (second - first) / (first + second) if first + second else 0.0


def _print_removals(results: GroupResults) -> None:
    _print_header("Simulated removal of an organ.", "Scan", "Organ", "Removed, ml", "Found, ml", "Flag")
    found_ml = []
    for name, case in results.items():
        scan_name, organ = REMOVALS[name]
        found_ml.append(case.predicted_ml[organ])
        row(f"`{scan_name}`", organ, f"{case.reference_ml[organ]:.0f}", f"{found_ml[-1]:.1f}", case.flag or "none")
    print(
        f"\nUnder {_NEGLIGIBLE_ML} ml was found in {sum(ml < _NEGLIGIBLE_ML for ml in found_ml)} of {len(found_ml)} "
        f"cases; the median is {median(found_ml):.1f} ml and the maximum {max(found_ml):.1f} ml."
    )
