"""From labelled CTs and unlabelled MRs to `RUN/model`."""

import logging
import re

from abdomri import __version__
from abdomri.bundle import ranks
from abdomri.bundle.device import device_name
from abdomri.bundle.workflows import read_config
from abdomri.errors import InputError, OutOfTime
from abdomri.models.root import BUNDLES
from abdomri.pipeline import disk
from abdomri.pipeline.chain import Chain
from abdomri.pipeline.intake import Intake, site_cases, take_in
from abdomri.pipeline.rehearsal import forecast
from abdomri.pipeline.results import conclude, scored
from abdomri.pipeline.settings import TRAINED_BUNDLES, Settings
from abdomri.run_files import SCORES, STUDENT, VALIDATION

log = logging.getLogger(__name__)


def train(settings: Settings) -> None:
    """Run the stages that are not finished yet, until the last one is or the time runs out."""
    chain, out = Chain(settings), settings.out
    with chain.run.opened(last_stage=STUDENT):
        devices = device_name() if ranks.size() == 1 else f"{ranks.size()} × {device_name()}"
        log.info("abdomri %s: recipe %s, budget %s, on %s", __version__, settings.recipe, chain.budget, devices)
        try:
            data = take_in(chain.run, site_cases(settings, skip=out), settings.label_maps)
            ranks.by_first(lambda: disk.make_sure_of(_disk_needed(chain, data), out))
            if ranks.by_first(lambda: not (out / STUDENT).exists()):
                forecast(chain, data)
            chain.stages(data)
        except OutOfTime:
            return
        if settings.val:
            table = ranks.by_first(
                lambda: scored(out / "model", data.lists["val"].path, out / VALIDATION, out / SCORES)
            )
            log.info("Scores, in %s:\n%s", out / SCORES, table)
        conclude(out)
        if data.left_out:
            raise InputError("\n".join(f"trained without {problem}" for problem in data.left_out))


def _disk_needed(chain: Chain, data: Intake) -> float:
    pattern = (
        chain.settings.patient_pattern or read_config(BUNDLES / "seg_big", "carry", chain.overlays)["patient_pattern"]
    )
    carried = sum(bool(pattern and re.search(pattern, name)) for name in data.lists["mr"].content)
    configs = {bundle: chain.config(bundle) for bundle in TRAINED_BUNDLES}
    if not chain.uses_kind("synthetic"):
        del configs["msgan"]
    label_map_count = len(data.label_maps.content) if data.label_maps else 0
    return disk.of_chain(configs, data.findings["ct"], data.findings["mr"], carried, label_map_count)
