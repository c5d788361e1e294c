"""Which scans are of one patient, by their names."""

import re
from collections.abc import Mapping, Sequence

from abdomri.datasets.case import Case
from abdomri.errors import InputError


class Patients:
    """The first group of `pattern`, wherever it is found in a scan's name, is the patient."""

    def __init__(self, pattern: str) -> None:
        try:
            self.pattern = re.compile(pattern)
        except (re.error, TypeError) as error:
            raise InputError(f"patient_pattern {pattern!r} is no regular expression ({error})") from None
        if not self.pattern.groups:
            raise InputError(f"patient_pattern {pattern!r} needs a group, in brackets, around the patient's part")

    def of(self, case: Case) -> str | None:
        match = self.pattern.search(case["name"])
        return match[1] or None if match else None

    def group_cases(self, cases: Sequence[Case], scores: Mapping[str, float]) -> dict[str, list[Case]]:
        """Return each patient's cases, sorted by descending score and then by name."""
        groups: dict[str, list[Case]] = {}
        for case in sorted(cases, key=lambda case: (-scores.get(case["name"], 0), case["name"])):
            if patient := self.of(case):
                groups.setdefault(patient, []).append(case)
        return groups

    def pairs(
        self, cases: Sequence[Case], kept: Sequence[Case], scores: Mapping[str, float]
    ) -> list[tuple[Case, Case]]:
        """(source, target): each case not kept, after its patient's kept one of highest score, or else first name."""
        groups, names = self.group_cases(kept, scores), {case["name"] for case in kept}
        targets = [case for case in cases if case["name"] not in names]
        return [(groups[patient][0], case) for case in targets if (patient := self.of(case)) in groups]
