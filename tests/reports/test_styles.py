import numpy as np

from abdomri.reports.styles import Clusters
from abdomri.synthesis.styles import Styles


def test_every_code_is_counted_but_a_sample_is_plotted(tmp_path):
    styles = Styles(np.random.default_rng(0).normal(size=(4000, 1)), np.arange(4000) % 10)
    styles.write(tmp_path / "styles.csv", [("mr", 0)] * 4000)
    clusters = Clusters.read(tmp_path / "styles.csv")
    assert clusters.sizes == [400] * 10
    assert clusters.plotted == 3000
