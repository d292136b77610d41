"""Builds the Python package with CMake, for pip (PEP 517).

It needs no other package, so `pip install .` works with no network, as on many clusters. The
setting build-dir names a CMake build to reuse.
"""

from __future__ import annotations

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["CMakeLists.txt", "LICENSE", "README.md", "pyproject.toml"]
SOURCES += ["apps", "cmake", "core", "rulesets", "scripts", "solver"]


def _version() -> str:
    text = (ROOT / "CMakeLists.txt").read_text()
    return str(re.findall(r"project\(sente VERSION (\S+)", text)[0])


def _metadata() -> str:
    return (
        f"Metadata-Version: 2.1\nName: sente\nVersion: {_version()}\nLicense: MIT\n"
        "Summary: Exact values and outcomes of combinatorial games\nRequires-Python: >=3.10\n"
    )


def _configure(build: Path) -> None:
    if (build / "CMakeCache.txt").exists():
        return
    command = ["cmake", "-S", str(ROOT), "-B", str(build), "-DSENTE_BUILD_PYTHON=ON"]
    command.append(f"-DPython3_EXECUTABLE={sys.executable}")
    if shutil.which("cmake") is None or subprocess.run(command, check=False).returncode != 0:
        lists = (ROOT / "scripts/setup.sh").read_text()
        names = " ".join(re.findall(r'\[(?:build|python)\]="([^"]*)"', lists)).split()
        sys.exit(f"sente needs these Debian packages, or their equivalents: {' '.join(names)}")


def _record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, str] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        build = Path((config_settings or {}).get("build-dir", scratch))
        _configure(build)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
        subprocess.run(["cmake", "--build", build, "-j", jobs, "-t", "sente_python"], check=True)
        # The headers are for C++ plugins.
        folders = {"sente": build / "python/sente", "sente/include": build / "include"}
        files = {
            f"{place}/{path.relative_to(folder)}": path.read_bytes()
            for place, folder in folders.items()
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path.suffix != ".pyc"
        }
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    info = f"sente-{_version()}.dist-info"
    files[f"{info}/METADATA"] = _metadata().encode()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: sente\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    records = "".join(_record(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{records}{info}/RECORD,,\n".encode()
    wheel = f"sente-{_version()}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return wheel


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    folder = f"sente-{_version()}"
    with tempfile.NamedTemporaryFile("w") as metadata:
        print(_metadata(), file=metadata, flush=True)
        with tarfile.open(Path(sdist_directory, f"{folder}.tar.gz"), "w:gz") as archive:
            archive.add(metadata.name, f"{folder}/PKG-INFO")
            for name in SOURCES:
                archive.add(ROOT / name, f"{folder}/{name}")
    return f"{folder}.tar.gz"
