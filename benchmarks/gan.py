"""The GAN's training step and its synthesis, against plain implementations."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from abdomri.cli.launch import launch
from benchmarks.harness.inputs import write_cts, write_mrs
from benchmarks.harness.jobs import call
from benchmarks.harness.options import chosen, config_values, counts, train_configs, trained_settings
from benchmarks.harness.table import Comparison, Jobs

_SHARED = (
    *("spacing", "slice_size", "ct_window", "width", "style_size", "clusters", "batch_size", "loss_weights"),
    *("discriminator_scales", "discriminator_layers", "content_discriminator_layers"),
    *("generator_rate", "discriminator_rate", "average_decay"),
)


def gan(
    *,
    budget: str = "cpu",
    parts: list[str] | None = None,
    contenders: list[str] | None = None,
    batch_size: str | None = None,
    warm_up: str | None = None,
    steps: str | None = None,
    slices: str | None = None,
    model: str | None = None,
) -> None:
    """Print the seconds and the peak memory of a training step, and of drawing one CT in every style.

    Args:
        budget: demo, cpu, gpu or full, which gives the networks and the slices' size.
        parts: step, synthesis, or both if left out.
        contenders: plain, ours, or both if left out.
        batch_size: of a step; the config's if left out.
        warm_up: the steps before the clock starts; 3 if left out, and 30 on a GPU.
        steps: the steps that are averaged; 15 if left out, and 150 on a GPU.
        slices: draw only so many of the CT's slices.
        model: a trained msgan bundle to draw with; if left out, one is trained for two steps.
    """
    parts, names = chosen("part", parts, ("step", "synthesis")), chosen("contender", contenders, ("plain", "ours"))
    configs, timing = train_configs("msgan", budget, "paper"), counts(warm_up=warm_up, steps=steps)
    settings, limit = config_values(configs, _SHARED) | counts(batch_size=batch_size), counts(slices=slices)

    def sides(plain: partial, ours: partial) -> dict[str, Jobs]:
        return {
            "peers": {"plain": plain} if "plain" in names else {},
            "ours": {"ours": ours} if "ours" in names else {},
        }

    with TemporaryDirectory() as work:
        cts, mrs = write_cts(1, Path(work, "cts")), write_mrs(1, Path(work, "mrs"))
        values = {"dataset_dir": cts, "mr_dir": mrs, "batch_size": settings["batch_size"]}
        caption = "The GAN, with the paper's losses. Synthesis is timed from a prepared CT to volumes in memory."
        table = Comparison(caption, "Work", "Slice size", "Width", unit="Seconds")
        if "step" in parts:
            plain = partial(call, "peers.plain_gan:step_seconds", settings=settings, cts=cts, mrs=mrs, timing=timing)
            in_run = values | {"output_dir": Path(work, "step")}
            ours = partial(call, "ours.training:step_seconds", configs=configs, values=in_run, timing=timing)
            work_done = f"a step, batch {settings['batch_size']}"
            table.add(work_done, settings["slice_size"], settings["width"], **sides(plain, ours))
        if "synthesis" in parts:
            bundle, ct = Path(model).absolute() if model else Path(work, "model"), Path(work, "ct.pt")
            if not model:
                in_run = values | {"output_dir": Path(work, "run"), "model_dir": bundle}
                call("ours.synthesis:train_briefly", configs=configs, values=in_run)
            call("ours.synthesis:save_ct", model=bundle, cts=cts, slices=limit.get("slices"), out=ct)
            plan = trained_settings(bundle)
            plain = partial(call, "peers.plain_gan:synthesis_seconds", settings=plan, ct=ct)
            ours = partial(call, "ours.synthesis:seconds", model=bundle, cts=cts, ct=ct)
            work_done = f"{f'up to {slices} slices of ' if slices else ''}a CT in {plan['clusters']} styles"
            table.add(work_done, plan["slice_size"], plan["width"], **sides(plain, ours))
    table.finish()


if __name__ == "__main__":
    launch(gan)
