from functools import partial

import pytest
import torch
from ignite.engine import Events

from abdomri.bundle.lock import claimed
from abdomri.bundle.workflows import read_config, run_config
from abdomri.errors import InputError
from abdomri.models.plan import Plan
from abdomri.models.root import BUNDLES


def train_by(recipe, bundle, phantoms, out, **values):
    data = {"mr_dir": phantoms / "mr"} if bundle == "msgan" else {"ct_dir": phantoms / "ct"}
    values = {"dataset_dir": phantoms / "ct", "output_dir": out, "epochs": 3, "epoch_length": 4} | data | values
    run_config(BUNDLES / bundle, "train", [recipe, "demo"], **values)


train = partial(train_by, "default")


def stop_at(step, action="engine.terminate(skip_completed=True)"):
    event = f"@events.ITERATION_COMPLETED(once={step})"
    stop = f"$@train::trainer.add_event_handler({event}, lambda engine: {action})"
    run = [stop, *read_config(BUNDLES / "msgan", "train")["run"]]
    return {"events": Events, "run": run}


@pytest.mark.parametrize(
    ("bundle", "recipe"), [("msgan", "paper"), ("msgan", "default"), ("seg_big", "paper"), ("seg_small", "default")]
)
def test_a_stopped_training_ends_with_the_weights_of_an_undisturbed_one(bundle, recipe, phantoms, tmp_path):
    train = partial(train_by, recipe)
    train(bundle, phantoms, tmp_path / "whole", num_workers=2)
    train(bundle, phantoms, tmp_path / "broken", **stop_at(4))
    with pytest.raises(RuntimeError):
        train(bundle, phantoms, tmp_path / "broken", **stop_at(7, "1 / 0"))
    assert torch.load(tmp_path / "broken" / "checkpoint.pt", weights_only=True)["step"] == 7
    assert not (tmp_path / "broken" / "model").exists()
    train(bundle, phantoms, tmp_path / "broken")
    assert Plan.of(tmp_path / "broken" / "model") == Plan.of(tmp_path / "whole" / "model")


def test_a_checkpoint_is_not_carried_on_under_another_plan(phantoms, tmp_path):
    train("seg_small", phantoms, tmp_path, **stop_at(1))
    with pytest.raises(InputError, match="was trained with spacing"):
        train("seg_small", phantoms, tmp_path, spacing=[9, 9, 9])
    with pytest.raises(InputError, match="was trained with data"):
        train("seg_small", phantoms, tmp_path, dataset_dir=phantoms / "val")


def test_diverged_weights_never_replace_a_checkpoint(phantoms, tmp_path):
    with pytest.raises(InputError, match=r"loss is NaN or infinite at step 3.*last good checkpoint"):
        train("seg_small", phantoms, tmp_path, **stop_at(2, "next(engine.network.parameters()).data.fill_(torch.nan)"))
    assert torch.load(tmp_path / "checkpoint.pt", weights_only=True)["step"] == 2


def test_a_network_with_dropout_carries_on_with_the_same_random_numbers(phantoms, tmp_path):
    values = {"network_def::dropout": 0.3, "epochs": 1}
    train("seg_small", phantoms, tmp_path / "whole", **values)
    train("seg_small", phantoms, tmp_path / "broken", **values | stop_at(2))
    train("seg_small", phantoms, tmp_path / "broken", **values)
    assert Plan.of(tmp_path / "broken" / "model") == Plan.of(tmp_path / "whole" / "model")


def test_two_trainings_in_one_folder_are_refused(phantoms, tmp_path):
    with claimed(tmp_path), pytest.raises(InputError, match="another run"):
        train("seg_small", phantoms, tmp_path)
