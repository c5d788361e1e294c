"""Drawing a CT in a random contrast, tissue by tissue."""

from collections.abc import Sequence

import numpy as np
from monai.transforms import RandomizableTransform

from abdomri.augmentation.base import apply_lookup_table, random_curve, sample_smooth_field
from abdomri.augmentation.sequences import draw_contrast
from abdomri.augmentation.tissues import AIR, BONE, FLUID, HOUNSFIELD, REGIONS, RIM, encode_tissue
from abdomri.bundle.transforms import Item
from abdomri.organs import FLARE_IDS

_TISSUE_OF = {
    "liver": "liver",
    "right kidney": "kidney",
    "left kidney": "kidney",
    "spleen": "spleen",
    "pancreas": "pancreas",
    "aorta": "artery",
    "inferior vena cava": "vein",
    "right adrenal gland": "adrenal",
    "left adrenal gland": "adrenal",
    "gallbladder": "bile",
}
"""The esophagus and duodenum are drawn as the unlabelled gut is, so that a label alone never shows in the image."""
_FAT_FRACTION = np.tile(np.interp(HOUNSFIELD, [-80, -55, 0, 25], [1, 0.85, 0.12, 0]), (REGIONS, 1))
"""(region, density). Beside an enhanced organ, partial volume makes fat denser. Without the rim's own row, fat would
begin outside the label, and a network would learn that organs end before the dark border of opposed phase."""
_FAT_FRACTION[RIM] = np.interp(HOUNSFIELD, [-50, 0, 50, 100], [1, 0.8, 0.45, 0])
_FAT_FRACTION[[AIR, FLUID]] = 0
_FAT_INDEX = encode_tissue(0, -100)
_GUT_MM = 22


class RandCTContrastd(RandomizableTransform):
    """Turns the codes of `ToTissueCodesd` into an image of about 0 to 1.

    Args:
        spread: how far a tissue's signal strays from that of a real sequence, as a deviation of its logarithm.
        curve_prob: the share of samples that get a random function of density instead, in full or in part.
        signed: whether fat stays negative where it opposes water. A later transform must then take the magnitude.
        chemical_shift_mm: the maximum in-plane displacement of fat against water.
    """

    def __init__(
        self,
        *,
        spacing: Sequence[float],
        spread: float,
        curve_prob: float,
        signed: bool = False,
        chemical_shift_mm: float = 0,
    ) -> None:
        super().__init__(1.0)
        self.spacing = np.array(spacing)
        self.spread = spread
        self.curve_prob = curve_prob
        self.signed = signed
        self.chemical_shift_mm = chemical_shift_mm

    def __call__(self, data: Item) -> Item:
        """Also adds `fat_signal` and `fluid_signal`, for the transforms that insert those tissues."""
        codes, signal = data["image"].int(), draw_contrast(self.R, spread=self.spread)
        water = self.sample_water_tables(signal, data["median_hu"].astype(float)) * (1 - _FAT_FRACTION)
        fat = signal["fat"] * _FAT_FRACTION
        water[:, AIR] = 0
        if self.R.rand() < self.curve_prob:
            water, fat = np.abs(water + fat), 0 * fat
            water += min(1, self.R.uniform(0.2, 2)) * (self.curve_table() - water)
        signals: Item = {
            "fat_signal": float(water[0, 0, _FAT_INDEX] + fat[0, _FAT_INDEX]),
            "fluid_signal": water[0, FLUID, -1],
        }
        axis = self.R.randint(2)
        shift = round(self.R.uniform(-1, 1) ** 3 * self.chemical_shift_mm / self.spacing[axis])
        tables = water if shift else water + fat
        # A CT does not show which loops of gut are bright in an MR, so random patches take the second table.
        knots = np.ceil(np.array(codes.shape[1:]) * self.spacing / _GUT_MM).astype(int) + 1
        patches = sample_smooth_field(self.R, codes, knots).sub_(self.R.uniform(0.1, 1)).mul_(4).clamp_(0, 1)
        image = apply_lookup_table(tables[0], codes).lerp_(apply_lookup_table(tables[1], codes), patches)
        if shift:
            image += apply_lookup_table(fat, codes).roll(shift, 1 + axis)
        return {**data, **signals, "image": image if self.signed else image.abs_()}

    def curve_table(self) -> np.ndarray:
        """(region, density): it ignores the labels. Now and then it is the CT's own contrast."""
        curve = random_curve(self.R, len(HOUNSFIELD)) if self.R.rand() < 0.85 else np.linspace(0, 1, len(HOUNSFIELD))
        table = np.tile(curve, (REGIONS, 1))
        table[AIR] = curve[0] * (self.R.rand() < 0.4)
        return table

    def sample_water_tables(self, signal: dict[str, float], median_hu: np.ndarray) -> np.ndarray:
        """The water signal (2, region, density), from each tissue's `signal`. The two differ in what fills the gut."""
        fluid, gut, vein, random = signal["fluid"], signal["gut"], signal["vein"], self.R
        contents = fluid if random.rand() < 0.6 else random.uniform(0.05, 1)
        water = np.empty((2, REGIONS, len(HOUNSFIELD)))
        water[0] = np.interp(
            HOUNSFIELD, [20, 60, 105, 170], [signal["muscle"] * self._factor(), signal["muscle"], gut, vein]
        )
        water[1] = np.interp(HOUNSFIELD, [35, 85, 130, 200], [contents, (gut + contents) / 2, gut, contents])
        water[:, FLARE_IDS["stomach"]] = np.interp(HOUNSFIELD, [25, 55, 115, 160], [contents, gut, gut, contents])
        water[:, BONE] = np.interp(HOUNSFIELD, [200, 275], [signal["marrow"], signal["marrow"] * random.rand()])

        textures = {tissue: self._texture() for tissue in dict.fromkeys(_TISSUE_OF.values())}
        textures["liver"][-1] = (fluid if random.rand() < 0.25 else vein) / signal["liver"]  # its vessels and ducts
        for organ, tissue in _TISSUE_OF.items():
            above_median = HOUNSFIELD - median_hu[FLARE_IDS[organ]]
            water[:, FLARE_IDS[organ]] = signal[tissue] * np.interp(above_median, [-75, -22, 22, 75], textures[tissue])
        water[:, FLUID] = fluid
        return water

    def _factor(self, deviation: float = 0.3) -> float:
        return float(np.exp(self.R.normal(0, deviation)))

    def _texture(self) -> list[float]:
        """An organ's signal, against its median, where it is much less, a little less, a little and much more dense."""
        slope = self._factor(0.06)
        return [self._factor(), 1 / slope, slope, self._factor()]
