"""A segmentation training step, data and augmentation included, against stock MONAI and nnU-Net."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from abdomri.cli.launch import launch
from abdomri.errors import refuse_unknown
from benchmarks.harness.inputs import write_cts
from benchmarks.harness.jobs import NNUNET_PYTHON, available, call
from benchmarks.harness.options import chosen, config_values, counts, described, train_configs
from benchmarks.harness.table import CORES, Comparison

_SHARED = ("spacing", "patch_size", "filters", "strides", "mirror_prob")
_BATCH_SIZE = 2


def training(
    *,
    bundle: str = "seg_small",
    budget: str = "cpu",
    contenders: list[str] | None = None,
    scans: str = "4",
    warm_up: str | None = None,
    steps: str | None = None,
    peer_workers: str = str(min(12, CORES)),
    nnunet_python: str = NNUNET_PYTHON,
) -> None:
    """Print the seconds a step and the peak memory of each training.

    Args:
        bundle: seg_small or seg_big.
        budget: demo, cpu, gpu or full, which gives the network, spacing and patch.
        contenders: any of monai, nnunet and ours; all if left out.
        scans: how many CTs to train on.
        warm_up: the steps before the clock starts; 3 if left out, and 30 on a GPU.
        steps: the steps that are averaged; 15 if left out, and 150 on a GPU.
        peer_workers: the processes that load and augment for a peer; the default is nnU-Net's.
        nnunet_python: the Python of nnU-Net's environment.
    """
    refuse_unknown("bundle", [bundle], ("seg_small", "seg_big"))
    names = available(chosen("contender", contenders, ("monai", "nnunet", "ours")), nnunet_python)
    configs, timing = train_configs(bundle, budget), counts(warm_up=warm_up, steps=steps)
    number = counts(scans=scans, peer_workers=peer_workers)
    settings = config_values(configs, _SHARED) | {"name": bundle, "batch_size": _BATCH_SIZE}
    with TemporaryDirectory() as work:
        cts = write_cts(number["scans"], Path(work, "cts"))
        peer = partial(call, settings=settings, cts=cts, workers=number["peer_workers"], timing=timing)
        peers = {
            "monai": partial(peer, "peers.monai_training:step_seconds"),
            "nnunet": partial(peer, "peers.nnunet_training:step_seconds", python=nnunet_python, work=work),
        }
        values = {"batch_size": _BATCH_SIZE, "output_dir": Path(work, "run"), "ct_dir": cts, "dataset_dir": cts}
        ours = partial(call, "ours.training:step_seconds", configs=configs, values=values, timing=timing)
        caption = f"Training {described(settings)}, batch {_BATCH_SIZE}, data and augmentation included."
        table = Comparison(caption, unit="Seconds a step")
        table.add(
            peers={name: job for name, job in peers.items() if name in names},
            ours={"ours": ours} if "ours" in names else {},
        )
    table.finish()


if __name__ == "__main__":
    launch(training)
