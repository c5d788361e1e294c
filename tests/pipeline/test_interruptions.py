"""Real processes, ended at seeded random points, and started again by the same command."""

import random
import re
import signal

import pytest

from abdomri.models.plan import Plan
from tests.support.commands import abdomri, python, tiny_site

VICTIM = """
import itertools, os, resource, signal, sys, threading
from abdomri.cli.commands import main

way, nth, delay, folder, *words = sys.argv[1:]
count = itertools.count(1)

def end():
    if way == "full disk":
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))
    else:
        os.kill(os.getpid(), getattr(signal, way))

def watch(event, arguments):
    is_write = event == "os.rename" or (event == "open" and arguments[2] & os.O_CREAT)
    path = str(arguments[0]) if is_write else ""
    is_progress = folder in path and not any(name in path for name in ON_EACH_START)
    if is_progress and next(count) == int(nth):
        threading.Timer(float(delay), end).start() if float(delay) else end()

ON_EACH_START = ("run.json", "train.log", ".lock", "found.txt", "-ct.json", "-mr.json", "-val.json")
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(watch)
main(words)
"""
CODES = {"SIGKILL": -signal.SIGKILL, "SIGTERM": -signal.SIGTERM, "SIGINT": 130, "full disk": 1}


def site_in(folder, phantoms, recipe):
    folder.mkdir()
    steps = {"epochs": 3, "epoch_length": 4}
    segmenter = steps | {"background_bias": 0, "learning_rate": 0.001}
    overrides = {"msgan": steps, "seg_big": segmenter, "seg_small": segmenter}
    return tiny_site(folder, phantoms, recipe=recipe, overrides=overrides)


def results(run):
    kinds = ("*.nii.gz", "styles.csv", "selection.csv", "scores.csv", "anatomy.json")
    files = {file.relative_to(run): file.read_bytes() for kind in kinds for file in run.rglob(kind)}
    return files, {plan.relative_to(run): Plan.of(plan.parents[1]) for plan in run.rglob("plan.json")}


@pytest.mark.slow
@pytest.mark.parametrize(("recipe", "writes_between", "least"), [("default", 44, 20), ("paper", 70, 8)])
def test_a_run_that_is_killed_again_and_again_ends_as_an_undisturbed_one(
    phantoms, tmp_path, recipe, writes_between, least
):
    abdomri("train", "--config", site_in(tmp_path / "whole", phantoms, recipe))
    site, run = site_in(tmp_path / "broken", phantoms, recipe), tmp_path / "broken" / "run"
    dice, stages, endings = random.Random(0), set(), []
    while True:
        way, point = (
            list(CODES)[len(endings) % len(CODES)],
            (dice.randint(1, writes_between), dice.choice([0, dice.random() / 5])),
        )
        done = python("-c", VICTIM, way, *point, run, "train", "--config", site, check=False)
        if "The report is" in done.stdout:
            break
        assert done.returncode == CODES[way], done.stderr
        assert way != "full disk" or done.stderr.splitlines()[-1].startswith("error: "), done.stderr
        stages |= set(re.findall(r"(\w+): (?:starting|already done)", done.stderr)[-1:])
        endings.append(way)
        assert len(endings) < 100
    print(f"{len(endings)} endings, in {sorted(stages)}")
    assert len(endings) >= least
    assert stages >= {"msgan", "synthetic", "seg_big", "seg_small"}
    assert results(run) == results(tmp_path / "whole" / "run")
    assert not [*run.rglob(".partial*"), *run.glob("superseded")]
