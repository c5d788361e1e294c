"""AMOS keeps its CTs and MRs in one folder, and numbers the MRs from 501."""

import re
from collections.abc import Sequence

from abdomri.datasets.case import Case


def amos_modality(case: Case) -> str | None:
    match = re.fullmatch(r"amos_(\d{4})", case["name"])
    return None if match is None else "MR" if int(match[1]) > 500 else "CT"


def only(modality: str, cases: Sequence[Case]) -> list[Case]:
    """Without AMOS's scans of the other modality, if `cases` has both."""
    mixed = {"CT", "MR"} <= set(map(amos_modality, cases))
    return [case for case in cases if not mixed or amos_modality(case) in (modality, None)]
