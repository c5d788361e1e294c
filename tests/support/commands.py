"""Calling the product as its users do."""

import csv
import io
import os
import subprocess
import sys
from contextlib import redirect_stderr
from pathlib import Path

import pytest
import yaml

from abdomri.cli.commands import main

ROOT = Path(__file__).parents[2]
NETWORK_EVENTS = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "urllib.Request")
BESIDE_MASKS = {".done", ".records", "volumes.csv", "inputs.csv", "slicer_colours.ctbl", "itksnap_labels.txt"}
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "GLOO_SOCKET_IFNAME": "lo",
}
FEW_STEPS = {"epochs": 2, "epoch_length": 2}


def abdomri(*words):
    main([str(word) for word in words])


def refusal(*words):
    """Return the error lines with which the command fails."""
    with redirect_stderr(io.StringIO()) as stderr, pytest.raises(SystemExit) as stop:
        abdomri(*words)
    if stop.value.code == 1:
        return "\n".join(line for line in stderr.getvalue().splitlines() if line.startswith("error: "))
    assert isinstance(stop.value.code, str)
    return stop.value.code


def python(*words, check=True, cwd=ROOT):
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, cwd=cwd)
    assert not check or done.returncode == 0, done.stderr
    return done


def shell(*words, cwd, **environment):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, cwd=cwd, env=ENVIRONMENT | environment)


def bundle_run(bundle, *configs, cwd=ROOT, **values):
    files = [str(bundle / "configs" / f"{config}.yaml") for config in configs]
    options = [word for key, value in values.items() for word in (f"--{key}", value)]
    return python("-m", "monai.bundle", "run", "--config_file", files, *options, cwd=cwd)


def tiny_site(folder, phantoms, **changes):
    site = {key: str(phantoms / key) for key in ("ct", "mr", "val")}
    site |= {"out": "run", "budget": "demo", "min_kb": 0, "anatomy_filter": False}  # two steps learn no anatomy
    site["overrides"] = {bundle: dict(FEW_STEPS) for bundle in ("msgan", "seg_big", "seg_small")}
    for bundle in ("seg_big", "seg_small"):  # so that the masks are not empty
        site["overrides"][bundle] |= {"background_bias": 0, "learning_rate": 0.001}
    (folder / "site.yaml").write_text(yaml.safe_dump(site | changes))
    return folder / "site.yaml"


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
