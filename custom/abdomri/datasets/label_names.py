"""What the name of a label denotes: an organ, a part or lesion of one, a lesion of any organ, or ignored voxels."""

import difflib
import re
from collections.abc import Iterable

from abdomri.organs import FLARE_IDS, organ_named

_IGNORE_NAMES = {"ignore", "ignored", "ignore label"}
_LESION_WORDS = {
    *("tumor", "tumors", "tumour", "tumours", "lesion", "lesions", "cyst", "cysts", "mass", "masses", "cancer"),
    *("carcinoma", "metastasis", "metastases", "nodule", "nodules", "neoplasm", "adenoma", "hemangioma", "hcc"),
}
_PART_WORDS = {"head", "neck", "body", "tail", "lobe", "segment", "cortex", "medulla", "parenchyma"}
_INNER_STRUCTURES = {"liver vessel": "liver", "liver vessels": "liver", "pancreas duct": "pancreas"}
_UNION_WORDS = {"whole", "and", "with"}
_SIDE_WORDS = {"left", "right", "l", "r"}
_NOUNS = {
    "hepatic": "liver",
    "renal": "kidney",
    "splenic": "spleen",
    "pancreatic": "pancreas",
    "gastric": "stomach",
    "duodenal": "duodenum",
    "esophageal": "esophagus",
    "oesophageal": "esophagus",
}


def _split_words(name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return [_NOUNS.get(word, word) for word in words]


def _find_organ_without(name: str, qualifiers: set[str]) -> str | None:
    """Return the organ that `name` denotes once `qualifiers`, and the side of an unpaired organ, are removed."""
    words = [word for word in _split_words(name) if word not in qualifiers]
    organ = organ_named(" ".join(words)) or organ_named(" ".join(word for word in words if word not in _SIDE_WORDS))
    return organ.name if organ else None


def is_ignore_name(name: str) -> bool:
    return " ".join(_split_words(name)) in _IGNORE_NAMES


def find_whole_organ(name: str) -> str | None:
    """Return the organ that `name` denotes entirely, as `Kidney_L`, `whole liver` and `liver and tumor` do."""
    if organ := organ_named(name):
        return organ.name
    words = " ".join(_split_words(name)).removeprefix("whole ")
    organ = organ_named(re.sub(rf"( (and|with) ({'|'.join(_LESION_WORDS)}))+$", "", words))
    return organ.name if organ else None


def find_parent_organ(name: str) -> str | None:
    """Return the organ that contains the part or lesion `name`, such as `liver tumor` or `pancreatic head`."""
    words = _split_words(name)
    if (_LESION_WORDS | _PART_WORDS).isdisjoint(words):
        return _INNER_STRUCTURES.get(" ".join(words))
    return _find_organ_without(name, _LESION_WORDS | _PART_WORDS | _UNION_WORDS)


def is_unassigned_lesion(name: str) -> bool:
    """Return whether `name` is a lesion that may lie in several of the organs, such as `tumor` or `kidney cyst`."""
    words = set(_split_words(name))
    return bool(words & _LESION_WORDS) and words <= _LESION_WORDS | _UNION_WORDS | {"kidney", "adrenal", "gland"}


def is_generic_lesion(name: str) -> bool:
    """Return whether `name` is a lesion and says nothing about its location."""
    return is_unassigned_lesion(name) and set(_split_words(name)) <= _LESION_WORDS | _UNION_WORDS


def describe_unrecognized_names(names: Iterable[str]) -> str:
    """Return one line that lists `names`, each with the organ that it may be a misspelling of."""

    def describe_name(name: str) -> str:
        nearest = difflib.get_close_matches(" ".join(_split_words(name)), FLARE_IDS, n=1, cutoff=0.82)
        return f"'{name}' (did you mean '{nearest[0]}'?)" if nearest else f"'{name}'"

    return f"Label names not recognized, and read as background: {', '.join(map(describe_name, sorted(set(names))))}"
