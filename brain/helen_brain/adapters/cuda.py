"""Whether there is a GPU for the models to use."""

import ctypes
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from helen_brain.errors import HelenError
from helen_brain.models.profiles import Device


@cache
def has_gpu() -> bool:
    try:
        driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
    except OSError:
        return False
    return driver.cuInit(0) == 0 and driver.cuDeviceGetCount(ctypes.byref(count)) == 0 and count.value > 0


def choose_device(wanted: Device, model: str, find_obstacle: Callable[[], str | None]) -> str:
    """An obstacle is what keeps this model's library off a GPU that is there, with its remedy."""
    if wanted == "cpu":
        return "cpu"
    obstacle = find_obstacle() if has_gpu() else "this machine has no usable NVIDIA GPU. Install its driver"
    if wanted == "cuda" and obstacle:
        raise HelenError(
            f'{model} is set to run on a GPU, but {obstacle}, or set device = "auto" under [model] in helen.toml.'
        )
    return "cpu" if obstacle else "cuda"


def offload_obstacle() -> str | None:
    from llama_cpp import llama_supports_gpu_offload

    is_built_for_it = llama_supports_gpu_offload()
    return None if is_built_for_it else "llama.cpp was built without CUDA. Rebuild it as docs/models.md shows"


def whisper_obstacle() -> str | None:
    import ctranslate2

    if not ctranslate2.get_cuda_device_count():
        return "CTranslate2 cannot use it. Update the driver or, on ARM, whose wheel has no CUDA, build CTranslate2"
    return _cublas_obstacle()


def compute_type(device: str) -> str:
    """The best that CTranslate2 has here. It refuses float16 on cards before Volta, and int8 on the oldest."""
    import ctranslate2

    supported = ctranslate2.get_supported_compute_types(device)
    preferred = ("float16", "int8") if device == "cuda" else ("int8",)
    return next((kind for kind in preferred if kind in supported), "float32")


@cache
def _cublas_obstacle() -> str | None:
    """CTranslate2 opens cuBLAS 12 by name, and the loader does not look where the `cuda` extra puts it."""
    nvidia = find_spec("nvidia")
    folders = [Path(place, "cublas/lib") for place in (nvidia and nvidia.submodule_search_locations) or ()]
    for library in [*(folder / "libcublas.so.12" for folder in folders), "libcublas.so.12"]:
        with suppress(OSError):
            ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)
            return None
    return "cuBLAS 12 is missing. Install Helen with its `cuda` extra"
