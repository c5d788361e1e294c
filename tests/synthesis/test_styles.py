import numpy as np

from abdomri.synthesis.styles import Styles, central_slices, compute_balanced_weights

CODES = np.float32(np.repeat(10 * np.eye(8), 20, axis=0) + np.random.default_rng(0).normal(0, 0.1, (160, 8)))


def test_a_draw_has_one_real_member_of_each_cluster_and_depends_on_the_ct():
    styles = Styles.clustered(CODES, clusters=8, seed=0)
    drawn = styles.draw(seed=0, name="a")
    assert sorted(drawn.argmax(axis=1)) == list(range(8))
    assert all((code == CODES).all(axis=1).any() for code in drawn)
    np.testing.assert_array_equal(drawn, styles.draw(seed=0, name="a"))
    assert (drawn != styles.draw(seed=0, name="b")).any()


def test_the_table_reads_back_exactly(tmp_path):
    styles = Styles.clustered(CODES, clusters=8, seed=0)
    styles.write(tmp_path / "styles.csv", [("a, b", index) for index in range(160)])
    np.testing.assert_array_equal(
        Styles.read(tmp_path / "styles.csv").draw(seed=1, name="a"), styles.draw(seed=1, name="a")
    )


def test_the_central_three_quarters():
    assert central_slices(80, 0.75) == range(10, 70)
    assert central_slices(1, 0.75) == range(1)


def test_cluster_scans_gives_all_slices_of_a_scan_its_mean_code():
    scans = np.split(CODES, 16)
    styles = Styles.cluster_scans(scans, clusters=8, seed=0)
    np.testing.assert_allclose(styles.codes[10:20], np.tile(scans[1].mean(axis=0), (10, 1)))
    assert [len(set(clusters)) for clusters in np.split(styles.clusters, 8)] == [1] * 8
    assert len(set(styles.clusters)) == 8


def test_cluster_scans_clusters_slices_when_there_are_fewer_scans_than_clusters():
    styles = Styles.cluster_scans(np.split(CODES, 2), clusters=8, seed=0)
    np.testing.assert_array_equal(styles.codes, CODES)
    assert len(set(styles.clusters)) == 8


def test_balanced_weights_give_a_rare_cluster_the_same_total():
    weights = compute_balanced_weights(CODES[:21], cluster_count=2, seed=0)
    np.testing.assert_allclose(weights, [0.025] * 20 + [0.5])
    np.testing.assert_allclose(compute_balanced_weights(CODES[:1], cluster_count=8, seed=0), [1])
