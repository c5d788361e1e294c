import yaml

from abdomri.bundle.config_text import replace_values

TEXT = """rate: 0.1  # why
spacing:
  - 1
  - 2
# the plan
plan:
  rate: x  # nested
  steps: [{a: 1}, {b: 2}]
"""


def test_values_are_replaced_and_comments_stay():
    values = {"rate": 1e-5, "spacing": [3, 3, 3], "plan": {"rate": "@x", "steps": [{"a": 1}, {"b": 2, "c": r"\1"}]}}
    text = replace_values(TEXT, values | {"absent": 1})
    assert yaml.safe_load(text) == values
    assert all(comment in text for comment in ("  # why", "# the plan", "  # nested"))


def test_missing_key_is_added_on_request():
    assert replace_values(TEXT, {"rate": 0.1, "absent": None}, add_missing=True) == f"{TEXT}\nabsent: null\n"
