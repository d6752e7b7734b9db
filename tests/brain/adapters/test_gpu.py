"""Whisper on machines with an NVIDIA card. The card is played by what CTranslate2 says of it; the CPU does the work."""

import ctranslate2
import faster_whisper
import pytest

from helen_brain.adapters import cuda
from helen_brain.adapters.worker import Worker
from helen_brain.errors import HelenError
from helen_brain.models.store import WhisperFiles
from helen_brain.speech.whisper import Whisper

MODEL = "openai/whisper-small"
PASCAL = {"float32", "int8", "int8_float32"}


@pytest.fixture
def machine(monkeypatch):
    """`machine(types)` is a card with those compute types, or with None one that this CTranslate2 cannot see."""
    worker, loads, on_cpu = Worker("test"), [], ctranslate2.get_supported_compute_types("cpu")
    folder, load = WhisperFiles(MODEL, "int8").get(), faster_whisper.WhisperModel

    def make(on_card, wanted="auto"):
        supported = {"cpu": on_cpu, "cuda": on_card or ()}

        def load_if_supported(path, device, compute_type, **options):
            if compute_type not in supported[device]:
                raise ValueError(f"{device} does not support {compute_type}")
            loads.append((device, compute_type))
            return load(path, "cpu", compute_type="int8", **options)

        monkeypatch.setattr(cuda, "has_gpu", lambda: True)
        monkeypatch.setattr(cuda, "_cublas_obstacle", lambda: None)
        monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: int(bool(on_card)))
        monkeypatch.setattr(ctranslate2, "get_supported_compute_types", supported.get)
        monkeypatch.setattr(faster_whisper, "WhisperModel", load_if_supported)
        monkeypatch.setattr(WhisperFiles, "get", lambda _: folder)
        return Whisper(MODEL, wanted, worker), loads

    yield make
    worker.close()


@pytest.mark.parametrize(
    ("on_card", "expected"),
    [
        pytest.param({*PASCAL, "float16", "int8_float16"}, ("cuda", "float16"), id="RTX"),
        pytest.param(PASCAL, ("cuda", "int8"), id="GTX 10, P40"),
        pytest.param({"float32"}, ("cuda", "float32"), id="GTX 9, P100"),
        pytest.param(None, ("cpu", "int8"), id="the aarch64 wheel"),
    ],
)
async def test_whisper_loads_in_a_type_that_the_machine_has(machine, on_card, expected):
    whisper, loads = machine(on_card)
    await whisper._model.get()
    assert loads == [expected]


async def test_a_gpu_that_is_asked_for_and_that_the_wheel_cannot_use_is_named(machine):
    whisper, _ = machine(None, "cuda")
    with pytest.raises(HelenError, match=r'on ARM.*device = "auto"'):
        await whisper.ready()
