"""What holds for an organ in every population, and so is not learned from the CTs."""

from abdomri.organs import ORGANS

MAJOR = frozenset({"liver", "spleen", "right kidney", "left kidney"})
"""Large and solid: any working model finds them, in one piece."""
SMALL = frozenset({"right adrenal gland", "left adrenal gland", "gallbladder", "esophagus"})
TUBES = frozenset(organ.name for organ in ORGANS if organ.tubular)
"""Their length is that of the scan, or of the labelling."""
THIN = TUBES | {"pancreas", "duodenum", "stomach", "right adrenal gland", "left adrenal gland"}
"""Thick slices break them into pieces."""
HOLLOW = frozenset({"stomach", "duodenum", "gallbladder", "esophagus"})
"""Their size changes with a meal."""
OFTEN_ENLARGED = frozenset({"liver", "spleen"})
OFTEN_REMOVED = frozenset({"gallbladder"})
THORACIC = frozenset({"aorta", "esophagus"})
"""The only organs that continue through the chest."""
BELOW_LIVER_DOME = frozenset(organ.name for organ in ORGANS) - TUBES - {"liver", "spleen", "stomach"}
"""These never lie entirely above the liver."""
