"""Phantom masks, their atlas, and ways to spoil them."""

from functools import cache

import numpy as np

from abdomri.anatomy.atlas import Atlas
from abdomri.datasets.phantoms import phantom
from abdomri.organs import FLARE_IDS
from abdomri.scans.scan import Scan


@cache
def abdomen(seed=9):
    return phantom("CT", seed)[1]


@cache
def atlas(count=3):
    return Atlas.of(abdomen(seed) for seed in range(count))


def lacking(mask, *organs):
    return Scan(mask.array * ~np.isin(mask.array, [FLARE_IDS[name] for name in organs]), mask.affine)


def slab(mask, axis, start, stop):
    return mask.cropped(tuple(slice(start, stop) if own == axis else slice(None) for own in range(3)))


def replace_ids(mask, new_ids):
    return Scan(np.uint8([new_ids.get(id_, id_) for id_ in range(256)])[mask.array], mask.affine)
