"""Roughly how bright each tissue is in the common MR sequences. Training draws contrasts around and between these."""

import numpy as np

TISSUES = ("fat", "muscle", "liver", "spleen", "kidney", "pancreas", "adrenal", "artery", "vein", "bile", "fluid",
           "gut", "marrow")  # fmt: skip
# fmt: off
_SEQUENCES = {
    #                    share  fat   mus   liv   spl   kid   pan   adr   art   vein  bile  fluid gut   marrow
    "T1 in phase":       (0.13, 1.00, 0.38, 0.55, 0.40, 0.38, 0.54, 0.44, 0.28, 0.28, 0.28, 0.20, 0.40, 0.50),
    "T1 opposed phase":  (0.11, -0.9, 0.42, 0.58, 0.44, 0.42, 0.58, 0.42, 0.32, 0.32, 0.30, 0.22, 0.44, 0.25),
    "T1 fat-suppressed": (0.15, 0.16, 0.52, 0.75, 0.54, 0.52, 0.80, 0.60, 0.42, 0.40, 0.42, 0.27, 0.55, 0.32),
    "arterial phase":    (0.10, 0.10, 0.28, 0.42, 0.62, 0.68, 0.62, 0.60, 1.00, 0.48, 0.20, 0.13, 0.45, 0.20),
    "venous phase":      (0.15, 0.14, 0.38, 0.68, 0.74, 0.88, 0.66, 0.62, 0.90, 0.82, 0.22, 0.15, 0.58, 0.28),
    "hepatobiliary":     (0.03, 0.12, 0.32, 0.95, 0.48, 0.62, 0.50, 0.45, 0.48, 0.46, 0.80, 0.15, 0.42, 0.22),
    "T2":                (0.10, 0.80, 0.15, 0.23, 0.42, 0.52, 0.32, 0.28, 0.08, 0.10, 0.95, 1.00, 0.30, 0.35),
    "T2 fat-suppressed": (0.11, 0.15, 0.17, 0.26, 0.58, 0.68, 0.33, 0.38, 0.09, 0.12, 1.00, 1.00, 0.36, 0.18),
    "balanced":          (0.04, -0.9, 0.22, 0.30, 0.42, 0.50, 0.36, 0.32, 0.75, 0.72, 1.00, 1.00, 0.34, 0.25),
    "diffusion":         (0.05, 0.05, 0.09, 0.26, 0.88, 0.68, 0.36, 0.44, 0.04, 0.05, 0.35, 0.25, 0.34, 0.10),
    "Dixon fat":         (0.03, 1.00, 0.08, 0.08, 0.05, 0.05, 0.12, 0.12, 0.04, 0.04, 0.04, 0.03, 0.08, 0.50),
}
"""Fat is negative where it opposes water, which draws a dark line between the two."""
# fmt: on
_TABLE = np.array(list(_SEQUENCES.values()))
_ERRATIC = np.array([2.0 if name in ("fat", "artery", "vein", "bile", "marrow") else 1.0 for name in TISSUES])
"""Flow, fat suppression and the state of bile and marrow vary more between scans than the solid organs do."""
_STEATOSIS_PROB = 0.2


def draw_contrast(random: np.random.RandomState, *, spread: float) -> dict[str, float]:
    """Each tissue's signal. `spread` is the largest deviation of its logarithm from the sequence's."""
    first, second = _TABLE[random.choice(len(_TABLE), 2, p=_TABLE[:, 0]), 1:]
    towards = max(0, random.uniform(-0.5, 0.5))
    signal = np.sign(first) * np.abs(first) ** (1 - towards) * np.abs(second) ** towards
    signal *= np.exp(random.normal(0, random.uniform(0.2, 1) * spread * _ERRATIC))
    if random.rand() < _STEATOSIS_PROB:  # in opposed phase, fat darkens the organ
        for tissue in ("liver", "pancreas")[: random.randint(1, 3)]:
            index = TISSUES.index(tissue)
            signal[index] = abs(signal[index] + random.uniform(0.05, 0.3) * (signal[0] - signal[index]))
    return dict(zip(TISSUES, signal.clip(-1.3, 1.3).tolist(), strict=True))
