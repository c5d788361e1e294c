import pytest
from hypothesis import given, strategies

from abdomri.parallel import ahead


@given(strategies.integers(0, 9), strategies.integers(0, 3))
def test_results_come_in_order_and_no_more_is_begun_than_asked(count, workers):
    taken = []
    items = (taken.append(item) or item for item in range(count))
    for number, result in enumerate(ahead(lambda item: item**2, items, workers)):
        assert result.result() == number**2
        assert len(taken) <= number + 1 + workers
    assert len(taken) == count


def test_an_error_belongs_to_its_item():
    first, second = ahead(lambda item: 1 / item, [0, 2], 1)
    assert second.result() == 0.5
    with pytest.raises(ZeroDivisionError):
        first.result()
