from abdomri.receipts import Receipts


def test_work_is_done_once_for_each_origin(tmp_path):
    done = []

    def result(origin):
        return Receipts(tmp_path).once("a", lambda: origin, lambda: done.append(origin) or len(done))

    assert [result(origin) for origin in ("x", "x", "y", "y")] == [1, 1, 2, 2]
