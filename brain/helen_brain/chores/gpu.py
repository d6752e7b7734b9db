"""Says how busy, full and hot each NVIDIA or AMD GPU is."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from helen_brain.chores.wording import size
from helen_brain.language.replies import listed

_QUERY = ("--query-gpu=utilization.gpu,memory.used,memory.total,temperature.gpu", "--format=csv,noheader,nounits")
_MEBIBYTE = 1024**2


class Gpu(NamedTuple):
    """A card leaves out what it cannot measure."""

    percent_busy: float | None
    bytes_used: float | None
    bytes_total: float | None
    celsius: float | None


def _number(text: str, scale: float = 1) -> float | None:
    try:
        return float(text) * scale
    except ValueError:  # "[N/A]"
        return None


def nvidia_gpus() -> list[Gpu]:
    if not shutil.which("nvidia-smi"):
        return []
    query = subprocess.run(["nvidia-smi", *_QUERY], capture_output=True, text=True, check=False)
    if query.returncode:
        sys.exit((query.stdout + query.stderr).strip().partition("\n")[0] or query.returncode)
    rows = (line.split(",") for line in query.stdout.splitlines() if line.strip())
    return [Gpu(*map(_number, row, (1, _MEBIBYTE, _MEBIBYTE, 1))) for row in rows]


def amd_gpus(drm: Path = Path("/sys/class/drm")) -> list[Gpu]:
    def measure(device: Path, pattern: str, scale: float = 1) -> float | None:
        return next((_number(path.read_text(), scale) for path in device.glob(pattern)), None)

    return [
        Gpu(
            measure(device, "gpu_busy_percent"),
            measure(device, "mem_info_vram_used"),
            measure(device, "mem_info_vram_total"),
            measure(device, "hwmon/*/temp1_input", 0.001),
        )
        for device in sorted(path.parent for path in drm.glob("card*/device/gpu_busy_percent"))
    ]


def report(gpus: list[Gpu]) -> str:
    sentences = []
    for number, gpu in enumerate(gpus):
        facts = []
        if gpu.percent_busy is not None:
            facts.append(f"is {gpu.percent_busy:.0f}% busy")
        if gpu.celsius is not None:
            facts.append(f"is at {gpu.celsius:.0f} °C")
        if gpu.bytes_used is not None and gpu.bytes_total:
            facts.append(f"has {size(gpu.bytes_total - gpu.bytes_used)} free of {size(gpu.bytes_total)}")
        sentences.append(f"{f'GPU {number}' if len(gpus) > 1 else 'The GPU'} {listed(facts) or 'gives no readings'}.")
    return " ".join(sentences) or "I find no NVIDIA or AMD GPU with a working driver on this machine."


if __name__ == "__main__":
    print(report(nvidia_gpus() + amd_gpus()))
