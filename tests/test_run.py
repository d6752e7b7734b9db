"""What `./run` asks of the installer on a machine with an NVIDIA card. The card's tools and uv are stubs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

UV = '[ "$1" != pip ] || echo "CUDACXX=$CUDACXX CMAKE_ARGS=$CMAKE_ARGS $*"'
REBUILD = "--no-cache --reinstall-package llama-cpp-python"


def program(path, body=":"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def run(tmp_path):
    """Runs the script with tmp_path/local in the place of /usr/local, and gives what it and uv said."""
    shutil.copy(Path(__file__).parents[1] / "run", tmp_path)
    for name in ("pyproject.toml", "requirements.txt", "personas", "catalogue", "hardware", "deploy"):
        (tmp_path / name).touch()
    for name in ("bin/nvidia-smi", "bin/c++", ".venv/bin/python", ".venv/bin/helen", "local/bin/other"):
        program(tmp_path / name)
    program(tmp_path / "bin/uv", UV)
    for tool in ("bash", "cksum", "dirname", "find", "realpath", "sort"):  # and no nvcc of this machine's
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))

    def run(**variables):
        hide = "mount --bind local /usr/local && { [ ! -d /opt/cuda ] || mount -t tmpfs none /opt/cuda; }"
        command = ["unshare", "-rm", "sh", "-c", f'{hide} && PATH="$PWD/bin" ./run']
        environment = {"PATH": os.environ["PATH"], **variables}
        return subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True).stderr

    return run


@pytest.mark.parametrize(
    ("installed", "used"), [(["cuda", "cuda-13.0"], "cuda"), (["cuda-12.9", "cuda-12.10", "cuda-9.2"], "cuda-12.10")]
)
def test_nvcc_is_found_where_nvidia_puts_it(run, tmp_path, installed, used):
    for folder in installed:
        program(tmp_path / "local" / folder / "bin/nvcc")
    assert f"CUDACXX=/usr/local/{used}/bin/nvcc CMAKE_ARGS=-DGGML_CUDA=ON" in run()


def test_the_owners_toolkit_and_build_options_hold(run, tmp_path):
    program(tmp_path / "local/cuda/bin/nvcc")
    program(tmp_path / "own/bin/nvcc")
    said = run(CUDA_HOME=str(tmp_path / "own"), CMAKE_ARGS="-DGGML_NATIVE=OFF")
    assert f"CUDACXX={tmp_path}/own/bin/nvcc CMAKE_ARGS=-DGGML_CUDA=ON -DGGML_NATIVE=OFF" in said
    (tmp_path / ".venv/installed-brain").unlink()
    said = run(CMAKE_ARGS="-DGGML_CUDA=OFF")
    assert "CMAKE_ARGS=-DGGML_CUDA=OFF pip" in said and REBUILD not in said


def test_a_build_for_the_cpu_is_announced_and_replaced_once_there_is_a_toolkit(run, tmp_path):
    said = run()
    assert "no nvcc" in said and "GGML_CUDA" not in said
    program(tmp_path / "local/cuda/bin/nvcc")
    assert REBUILD in run()
    assert run() == ""
    program(tmp_path / ".venv/lib/python3.13/site-packages/llama_cpp/lib/libggml-cuda.so")
    (tmp_path / "requirements.txt").write_text("changed")
    said = run()
    assert "-DGGML_CUDA=ON" in said and REBUILD not in said
