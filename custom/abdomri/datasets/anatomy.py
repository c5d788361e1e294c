"""Whether a label map's ids can be right, judged by where the organs lie and how large they are."""

import numpy as np
from nibabel.affines import apply_affine

from abdomri.datasets.id_fitting import find_better_ids
from abdomri.errors import InputError
from abdomri.organs import FLARE_IDS, ORGANS
from abdomri.scans.scan import Scan

AMOS_IDS = {
    "spleen": 1,
    "right kidney": 2,
    "left kidney": 3,
    "gallbladder": 4,
    "esophagus": 5,
    "liver": 6,
    "stomach": 7,
    "aorta": 8,
    "inferior vena cava": 9,
    "pancreas": 10,
    "right adrenal gland": 11,
    "left adrenal gland": 12,
    "duodenum": 13,
}
# The first of each pair has more of the quantity in nearly every patient.
_RELATIONS = {
    "lie to the right of": [
        ("liver", "spleen"),
        ("liver", "left kidney"),
        ("liver", "stomach"),
        ("liver", "aorta"),
        ("right kidney", "left kidney"),
        ("right kidney", "spleen"),
        ("right adrenal gland", "left adrenal gland"),
        ("inferior vena cava", "aorta"),
        ("gallbladder", "pancreas"),
    ],
    "be larger than": [
        ("liver", "inferior vena cava"),
        ("liver", "gallbladder"),
        ("stomach", "right adrenal gland"),
        ("aorta", "left adrenal gland"),
        ("pancreas", "right adrenal gland"),
    ],
}


def objections(labels: Scan, ids: dict[str, int] = FLARE_IDS) -> tuple[list[str], int]:
    """What is wrong with the anatomy if `labels` has these `ids`, and how many relations could be tested."""
    voxels, numbers = np.argwhere(labels.array), labels.array[labels.array > 0]
    found = {name: voxels[numbers == number] for name, number in ids.items() if number in numbers}
    quantities = {
        "lie to the right of": {name: apply_affine(labels.affine, own.mean(axis=0))[0] for name, own in found.items()},
        "be larger than": {name: len(own) for name, own in found.items()},
    }
    tested = [(a, relation, b) for relation, pairs in _RELATIONS.items() for a, b in pairs if {a, b} <= found.keys()]
    wrong = [(a, relation, b) for a, relation, b in tested if quantities[relation][a] <= quantities[relation][b]]
    return [f"the {a} should {relation} the {b}" for a, relation, b in wrong], len(tested)


def refuse_unless_flare_ids(labels: Scan, origin: object) -> None:
    """For training: raise if a third or more of the relations fail with FLARE's ids."""
    wrong, tested = objections(labels)
    if wrong and 3 * len(wrong) >= tested:
        raise InputError(
            f"{origin}: its ids have no names, and its anatomy does not agree with FLARE's ids ({wrong[0]}); "
            "name them under `labels` in dataset.json"
        )


def validate_label_anatomy(labels: Scan, origin: object, *, has_names: bool) -> None:
    """For training: raise if the anatomy contradicts the ids, whether the dataset named them or they are FLARE's."""
    labels = subsample_labels(labels)
    if not has_names:
        refuse_unless_flare_ids(labels, origin)
    if problem := describe_wrong_ids(labels):
        raise InputError(f"{origin}: {problem}")


def describe_wrong_ids(labels: Scan) -> str | None:
    """Return what seems swapped or shifted in `labels`, which has our ids, or `None`."""
    changes = [
        f"its '{ORGANS[given - 1].name}' looks like the {ORGANS[better - 1].name}"
        for given, better in find_better_ids(labels).items()
    ]
    if not changes:
        return None
    return (
        f"its ids seem swapped or shifted: {', '.join(changes)}. Give the file's own ids under `labels` in "
        "dataset.json, and check the orientation in its header"
    )


def subsample_labels(labels: Scan) -> Scan:
    """Return a voxel every 3 mm or less, which is enough to tell where organs lie and how large they are."""
    x, y, z = np.maximum(1, 3 // labels.grid.spacing).astype(int)
    return Scan(labels.array[::x, ::y, ::z], labels.affine @ np.diag([x, y, z, 1]))


def refuse_amos_ids(labels: Scan, origin: object) -> None:
    """For scoring, where masks may be partial or made up: raise only if the ids are plainly AMOS's instead."""
    wrong, tested = objections(labels, AMOS_IDS)
    if tested >= 3 and not wrong:
        refuse_unless_flare_ids(labels, origin)
