"""A model's compiled form, which OpenVINO runs. It belongs to the weights and the config that it was made from."""

import hashlib
import importlib
import sys
import threading
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from abdomri.checksums import checksum
from abdomri.files import read_json, write_json
from abdomri.inference.tiles import Network
from abdomri.models.code import INSTALLED, naming
from abdomri.models.plan import Plan

FORMAT = 1
RECORD = Path("models", "compiled.json")
GRAPH = Path("models", "compiled.xml")
CONFIG = Path("configs", "inference.yaml")


def without_telemetry(name: str) -> Any:
    """Import `openvino` or `nncf`. Both report their use to Intel, unless they cannot import the package that does."""
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    return importlib.import_module(name)


def runnable(graph: Any) -> Network:
    """An OpenVINO model, or the path of one, on the processor."""
    options = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    request = without_telemetry("openvino").Core().compile_model(graph, "CPU", options).create_infer_request()
    lock = threading.Lock()

    def run(image: np.ndarray) -> np.ndarray:
        with lock:
            return request.infer(image[None, None], share_inputs=True)[0][0]

    return run


def config_text(bundle: Path) -> str:
    return naming(INSTALLED, (bundle / CONFIG).read_text(encoding="utf-8"))


def config_checksum(bundle: Path) -> str:
    """Exporting the bundle does not change it."""
    return hashlib.sha256(config_text(bundle).encode()).hexdigest()


def graph_checksums(bundle: Path) -> list[str]:
    return [checksum(bundle / GRAPH.with_suffix(suffix)) for suffix in (".xml", ".bin")]


@dataclass(frozen=True, kw_only=True)
class Compiled:
    precision: str
    """`int8`, or `float32` if that did not agree with it."""
    agreement: dict[str, float]
    """Each organ's Dice between the two."""
    weights_sha256: str
    graph_sha256: list[str]
    probe: list[float]
    """What the network answers to a fixed input. It tells whether a network in memory is still this one."""
    config_sha256: str | None
    """Of the inference config, if that does just what `settings` and the plain functions do."""
    settings: dict[str, Any]
    format: int = FORMAT

    @classmethod
    def of(cls, bundle: Path, plan: Plan) -> Self | None:
        """The compiled form of the bundle's present weights, if it has one."""
        if not all((bundle / name).is_file() for name in (RECORD, GRAPH, GRAPH.with_suffix(".bin"))):
            return None
        content = read_json(bundle / RECORD)
        current = content["format"] == FORMAT and content["weights_sha256"] == plan.weights_sha256
        return cls(**content) if current and content["graph_sha256"] == graph_checksums(bundle) else None

    def answers(self, probe: np.ndarray) -> bool:
        return probe.shape == (len(self.probe),) and np.allclose(probe, self.probe, rtol=1e-3, atol=1e-3)

    def write(self, bundle: Path) -> None:
        write_json(bundle / RECORD, asdict(self))
