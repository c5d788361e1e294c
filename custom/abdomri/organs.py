"""The 13 organs: the one place that holds their names, ids, colours, codes and tolerances."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Organ:
    id: int
    name: str
    column: str
    """Its name in the challenge's score table."""
    tolerance_mm: float
    """The distance within which two surfaces agree, for NSD."""
    colour: str
    snomed: tuple[str, str]
    """Its SNOMED CT code and that code's meaning, as in DICOM's CID 7151. They leave out the side."""
    synonyms: tuple[str, ...] = ()
    tubular: bool = False
    """It runs on beyond the abdomen, so it is scored only on the slices where the truth has it."""

    @property
    def side(self) -> str | None:
        return next((side for side in ("left", "right") if self.name.startswith(side)), None)

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


_KIDNEY, _ADRENAL = ("64033007", "Kidney"), ("23451007", "Adrenal gland")
_AORTA, _CAVA = ("15825003", "Aorta"), ("64131007", "Inferior vena cava")
ORGANS = (
    Organ(1, "liver", "Liver", 5, "#d9534f", ("10200004", "Liver")),
    Organ(2, "right kidney", "RK", 3, "#4caf50", _KIDNEY),
    Organ(3, "spleen", "Spleen", 3, "#3f7fe0", ("78961009", "Spleen")),
    Organ(4, "pancreas", "Pancreas", 5, "#f2d43d", ("15776009", "Pancreas")),
    Organ(5, "aorta", "Aorta", 2, "#2ed3d3", _AORTA, ("abdominal aorta", "arota"), tubular=True),  # AMOS has "arota"
    Organ(6, "inferior vena cava", "IVC", 2, "#d65fd6", _CAVA, ("postcava", "vena cava"), tubular=True),
    Organ(7, "right adrenal gland", "RAG", 2, "#ffe0b3", _ADRENAL, ("right suprarenal",)),
    Organ(8, "left adrenal gland", "LAG", 2, "#7b52d1", _ADRENAL, ("left suprarenal",)),
    Organ(9, "gallbladder", "Gallbladder", 2, "#a4d65e", ("28231008", "Gallbladder"), ("gall bladder",)),
    Organ(10, "esophagus", "Esophagus", 3, "#c49a6c", ("32849002", "Esophagus"), ("oesophagus",), tubular=True),
    Organ(11, "stomach", "Stomach", 5, "#ff9f40", ("69695003", "Stomach")),
    Organ(12, "duodenum", "Duodenum", 7, "#ff8fb1", ("38848004", "Duodenum")),
    Organ(13, "left kidney", "LK", 3, "#14927f", _KIDNEY),
)
FLARE_IDS = {organ.name: organ.id for organ in ORGANS}
CLASSES = len(ORGANS) + 1
IGNORE_ID = CLASSES
"""In a training label map, the id of voxels that count in no loss."""


def _words(name: str) -> frozenset[str]:
    unabbreviated = re.sub(r"\((IVC|[RL]AG|[RL]K)\)", "", name)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unabbreviated).lower()
    return frozenset({"l": "left", "r": "right"}.get(word, word) for word in re.findall(r"[a-z]+", spaced)) - {"gland"}


_SPELLINGS = {_words(spelling): organ for organ in ORGANS for spelling in (organ.name, organ.column, *organ.synonyms)}


def organ_named(name: str) -> Organ | None:
    """The organ that `name` spells, in any case, word order or punctuation; `None` if it is not one of the 13."""
    return _SPELLINGS.get(_words(name))
