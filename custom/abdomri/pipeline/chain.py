"""The method's stages in their order, and what each depends on."""

from typing import Any, NamedTuple

from abdomri.anatomy.atlas import ATLAS
from abdomri.bundle.device import device_name
from abdomri.bundle.workflows import read_config
from abdomri.datasets.datalist import read_datalist
from abdomri.datasets.labels import labelled_organs
from abdomri.errors import InputError
from abdomri.models.root import BUNDLES
from abdomri.organs import ORGANS
from abdomri.pipeline.intake import Intake
from abdomri.pipeline.overrides import checked_overrides
from abdomri.pipeline.run import Made, Run
from abdomri.pipeline.settings import TRAINED_BUNDLES, Settings
from abdomri.run_files import STUDENT
from abdomri.segmentation.compilation import compile_if_possible

_SCANS_TO_COMPILE_A_TEACHER = 30  # for fewer, compiling takes longer than it saves


class Sources(NamedTuple):
    """What the next segmenter trains on, and the latest teacher with its unfiltered pseudo-labels."""

    cts: Made
    composites: Made | None = None
    synthetic: Made | None = None
    mrs: Made | None = None
    teacher: Made | None = None
    pseudo_labels: Made | None = None


class Chain:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.run = Run(settings.out, max_hours=settings.max_hours)
        self.budget = settings.budget or self.run.record["budget"] or ("cpu" if device_name() == "cpu" else "gpu")
        self.run.record |= {"recipe": settings.recipe, "budget": self.budget}
        self.overlays = [settings.recipe, self.budget]
        self.overrides = {bundle: checked_overrides(settings, bundle, self.overlays) for bundle in TRAINED_BUNDLES}
        if settings.label_maps and not self.uses_kind("ct"):
            raise InputError(
                f"--label-maps needs a training that samples CTs, and the {settings.recipe} recipe has none"
            )

    def config(self, bundle: str) -> dict[str, Any]:
        return read_config(BUNDLES / bundle, "train", self.overlays) | self.overrides[bundle]

    def uses_kind(self, kind: str) -> bool:
        """Whether either segmenter samples the scans of that key of `shares`. If not, their stages are skipped."""
        tables = (self.config(bundle)["shares"] for bundle in ("seg_big", STUDENT))
        return any(shares[kind] if shares else kind != "ct" for shares in tables)

    def stages(self, data: Intake) -> None:
        sources = self.rounds(data, self.collect_sources(data))
        self._compile(self.segmenter(STUDENT, STUDENT, sources), data)

    def collect_sources(self, data: Intake) -> Sources:
        """What the first teacher trains on."""
        composites = self._compose("composites", data, data.lists["ct"])
        return Sources(data.lists["ct"], composites, self.synthetic(data) if self.uses_kind("synthetic") else None)

    def synthetic(self, data: Intake) -> Made:
        ct, mr, seed = data.lists["ct"], data.lists["mr"], self.settings.seed
        inputs = {"the CTs": ct.content, "the MRs": mr.content}
        gan = self.training("msgan", "msgan", inputs, dataset_dir=ct.path, mr_dir=mr.path)
        inputs = {"the GAN": gan.content, "the CTs": ct.content, "seed": seed}
        return self.run.listing("synthetic", gan.path, "inference", [], inputs, dataset_dir=ct.path, seed=seed)

    def rounds(self, data: Intake, sources: Sources) -> Sources:
        """Each round trains a teacher on `sources`, and adds its labels to them. Returns those of the last round."""
        for number, share in enumerate(self.config("seg_big")["rounds"], start=1):
            prefix = f"round_{number}/" if number > 1 else ""
            epochs = max(1, round(share * self.config("seg_big")["epochs"]))
            teacher = self.segmenter(f"{prefix}seg_big", "seg_big", sources, epochs=epochs)
            sources = sources._replace(teacher=teacher)
            if number == 1 and sources.composites and _has_unlabelled_organs(sources.cts):
                cts = self._complete_cts(teacher, sources.cts)
                sources = sources._replace(cts=cts, composites=self._compose("completed_composites", data, cts))
            if self.uses_kind("mr"):
                labels = self._pseudo_label(prefix, teacher, data)
                selection = self._selection(prefix, teacher, labels, sources.pseudo_labels)
                sources = sources._replace(pseudo_labels=labels, mrs=self._carried(prefix, data.lists["mr"], selection))
        return sources

    def segmenter(self, stage: str, bundle: str, sources: Sources, **values: Any) -> Made:
        named = {
            ("the CTs", "ct_dir"): sources.cts,
            ("the synthetic scans", "synthetic_dir"): sources.synthetic,
            ("the kept pseudo-labels", "dataset_dir"): sources.mrs,
            ("the teacher", "start_from"): sources.teacher if self.config(bundle)["warm_start"] else None,
        }
        inputs = {title: made and made.content for (title, _), made in named.items()}
        paths = {key: made and made.path for (_, key), made in named.items()}
        if composites := sources.composites:  # under a key of their own, a record without it would count as unchanged
            inputs["the CTs"] = sources.cts.content | {f"composite {k}": v for k, v in composites.content.items()}
            paths["composite_dir"] = composites.path
        return self.training(stage, bundle, inputs, **paths | values)

    def training(self, stage: str, bundle: str, inputs: dict[str, Any], **values: Any) -> Made:
        values = self.overrides[bundle] | values
        return self.run.training(stage, BUNDLES / bundle, self.overlays, inputs, last=stage == STUDENT, **values)

    def _compose(self, stage: str, data: Intake, cts: Made) -> Made | None:
        if not data.label_maps:
            return None
        values = {"spacing": self.config("seg_big")["spacing"], "seed": self.settings.seed}
        inputs = {"the label maps": data.label_maps.content, "the CTs": cts.content, **values}
        values |= {"label_map_dir": data.label_maps.path, "ct_dir": cts.path}
        return self._of_the_teacher(stage, "compose", inputs, values)

    def _complete_cts(self, teacher: Made, cts: Made) -> Made:
        inputs = {"the teacher": teacher.content, "the CTs": cts.content}
        predictions = self.run.listing(
            "ct_pseudo_labels", teacher.path, "inference", ["ct"], inputs, dataset_dir=cts.path
        )
        inputs = {"the pseudo-labels": predictions.content, "the CTs": cts.content}
        values = {"ct_dir": cts.path, "prediction_dir": predictions.path}
        return self._of_the_teacher("completed_cts", "complete", inputs, values)

    def _pseudo_label(self, prefix: str, teacher: Made, data: Intake) -> Made:
        mr = data.lists["mr"]
        if device_name() == "cpu" and len(mr.content) >= _SCANS_TO_COMPILE_A_TEACHER:
            self._compile(teacher, data)
        inputs = {"the teacher": teacher.content, "the MRs": mr.content}
        return self.run.listing(f"{prefix}pseudo_labels", teacher.path, "inference", [], inputs, dataset_dir=mr.path)

    def _selection(self, place: str, teacher: Made, labels: Made, earlier: Made | None) -> Made:
        recipe, limits = self.settings.recipe, {"min_kb": self.settings.min_kb, "drop_share": self.settings.drop_share}
        inputs = {"the pseudo-labels": labels.content, "the round before": earlier and earlier.content}
        atlas = teacher.path / ATLAS if self.settings.anatomy_filter else None
        inputs |= {"the teacher": atlas and teacher.content, "recipe": recipe, **limits}
        values: dict[str, Any] = {key: value for key, value in limits.items() if value is not None}
        values |= {"dataset_dir": labels.path, "atlas": atlas, "earlier_dir": earlier and earlier.path}
        return self._of_the_teacher(f"{place}selection", "select", inputs, values)

    def _carried(self, place: str, mr: Made, selection: Made) -> Made:
        pattern = self.settings.patient_pattern
        inputs = {"the selection": selection.content, "the MRs": mr.content, "recipe": self.settings.recipe}
        inputs |= {"patient_pattern": pattern and pattern.pattern}
        values: dict[str, Any] = {"dataset_dir": mr.path, "selection_dir": selection.path}
        return self._of_the_teacher(
            f"{place}carried", "carry", inputs, values | ({"patient_pattern": pattern} if pattern else {})
        )

    def _of_the_teacher(self, stage: str, config: str, inputs: dict[str, Any], values: dict[str, Any]) -> Made:
        return self.run.listing(stage, BUNDLES / "seg_big", config, [self.settings.recipe], inputs, **values)

    def _compile(self, model: Made, data: Intake) -> None:
        compile_if_possible(model=model.path, cases=read_datalist(data.lists["mr"].path), deadline=self.run.deadline)


def _has_unlabelled_organs(cts: Made) -> bool:
    return any(len(labelled_organs(case.get("labels"))) < len(ORGANS) for case in read_datalist(cts.path))
