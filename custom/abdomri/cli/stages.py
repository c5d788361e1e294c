"""Single stages as commands, for `scripts/`."""

from pathlib import Path

from abdomri.anatomy.atlas import ATLAS
from abdomri.bundle.workflows import infer, run_config
from abdomri.errors import InputError, refuse_unknown
from abdomri.models.plan import trained_bundle
from abdomri.models.root import BUNDLES
from abdomri.pipeline.ablation import ablate
from abdomri.pipeline.settings import RECIPES, Settings, number


def synthesize(*, model: str, ct: list[str], out: str, seed: str = "0") -> None:
    """Draw each labelled CT in every MR style.

    Args:
        model: a trained msgan bundle, such as RUN/msgan/model.
        ct: one or more folders or datalists of labelled CTs.
        out: the synthetic dataset's folder.
        seed: of the draw from each style cluster.
    """
    infer(Path(model), "msgan", dataset_dir=list(map(Path, ct)), output_dir=Path(out), seed=number("seed", seed))


def pseudo_label(*, model: str, mr: list[str], out: str) -> None:
    """Write the teacher's mask of each MR, and a datalist that pairs them.

    Args:
        model: a trained seg_big bundle, such as RUN/seg_big/model.
        mr: one or more folders or datalists of MRs.
        out: the pseudo-labels' folder.
    """
    infer(Path(model), "seg_big", dataset_dir=list(map(Path, mr)), output_dir=Path(out))


def filter_pseudo_labels(
    masks: str,
    out: str,
    *,
    model: str | None = None,
    recipe: str = "default",
    min_kb: str | None = None,
    drop_share: str | None = None,
) -> None:
    """Select pseudo-labels by their compressed size and their anatomy. Nothing is deleted.

    Args:
        masks: the pseudo-labels' folder.
        out: gets selection.csv, and a datalist of the scans that are kept.
        model: the teacher, whose statistics of anatomy are used. Left out, only size counts.
        recipe: default measures on a common grid; paper measures the file as nnU-Net writes it.
        min_kb: drop those that compress to less; 14 if left out.
        drop_share: instead, drop this share of them, the smallest first.
    """
    refuse_unknown("recipe", [recipe], RECIPES)
    rule = {key: number(key, text) for key, text in {"min_kb": min_kb, "drop_share": drop_share}.items() if text}
    if len(rule) > 1:
        raise InputError("give --min-kb or --drop-share, not both")
    if model:
        rule["atlas"] = trained_bundle(Path(model), "seg_big")[0] / ATLAS
    run_config(BUNDLES / "seg_big", "select", [recipe], dataset_dir=Path(masks), output_dir=Path(out), **rule)


def ablation(*, config: str, kept_out: list[str] | None = None, rows: list[str] | None = None) -> None:
    """Train and score the rows of the paper's ablation, and our default, at one budget. It can be resumed.

    Args:
        config: a site.yaml with `val`, as for `abdomri train`. Each row gets a folder in its `out`.
        kept_out: labelled CTs that are not among the training CTs. They are scored in contrasts that no scan has.
        rows: some of ct_alone, synthetic_alone, all_pseudo_labels, paper, appearance, with_gan, with_label_maps,
            with_pseudo_labels, with_propagation and default. Left out, all.
    """
    print(ablate(Settings.parse({}, Path(config)), kept_out=list(map(Path, kept_out or ())), rows=rows or ()))
