"""Gets the other Pythons that platforms.py runs, and keeps them outside the checkout."""

import os
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "handrank"
PACKAGES = ["click", "rich", "pytest", "hypothesis"]
EMULATED_VERSION = "3.12"
ARM_LIBRARIES = Path("/usr/aarch64-linux-gnu")

# The first would hide which CPU path a build chooses. The second would make an emulator compile Python for minutes.
_NOT_INHERITED = "HANDRANK_KERNEL", "PYTHONDONTWRITEBYTECODE"
_installing = Lock()  # apt and micromamba each work for one caller at a time
_making: defaultdict[str, Lock] = defaultdict(Lock)  # Two platforms may ask for the same folder at once.


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Python:
    command: list[str | Path]
    folders: list[Path] = field(default_factory=list)
    """Where it finds packages, besides its own."""
    variables: dict[str, str] = field(default_factory=dict)
    windows: bool = False

    def run(self, *arguments: str | Path, **variables: str) -> str:
        if self.folders:
            names = [f"Z:{folder}" if self.windows else str(folder) for folder in self.folders]
            variables["PYTHONPATH"] = (";" if self.windows else ":").join(names)
        return run(*self.command, *arguments, **self.variables | variables)

    def install(self, folder: Path, *arguments: str | Path, **variables: str) -> None:
        self.run("-m", "pip", "install", "--quiet", "--target", folder, *arguments, **variables)


HERE = Python([sys.executable])


def run(*command: str | Path, **variables: str) -> str:
    """Returns what the command prints. Every stream is a pipe, since Python under Wine may refuse anything else."""
    environment = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED} | variables
    done = subprocess.run(
        command, cwd=ROOT, env=environment, input="", capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise Failure(f"status {done.returncode} from {shlex.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def cached(name: str, recipe: list[str], make: Callable[[Path], object]) -> Path:
    """A folder that is made again if its recipe has changed, or if the last try was cut short."""
    folder, stamp = CACHE / name, CACHE / f"{name}.made"
    with _making[name]:
        if not (folder.exists() and stamp.exists() and stamp.read_text() == shlex.join(recipe)):
            print(f"Installing {folder}", flush=True)
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.parent.mkdir(parents=True, exist_ok=True)
            make(folder)
            stamp.write_text(shlex.join(recipe))
    return folder


def from_debian(package: str, present: object) -> None:
    if present:
        return
    if not shutil.which("apt-get"):
        raise Failure(f"there is no apt-get here; install what Debian calls {package}")
    sudo = ["sudo"] if os.geteuid() != 0 else []
    apt = [*sudo, "apt-get", "--yes", "--quiet"]
    with _installing:
        print(f"Installing {package} with apt-get", flush=True)
        run(*apt, "update")
        run(*apt, "install", "--no-install-recommends", package, DEBIAN_FRONTEND="noninteractive")


def from_conda_forge(name: str, platform: str, *packages: str) -> Path:
    def make(folder: Path) -> None:
        if not shutil.which("micromamba"):
            raise Failure("micromamba fetches the other Pythons, and is not on the PATH; see docs/platforms.md")
        where = "--root-prefix", CACHE / "mamba", "--prefix", folder, "--platform", platform
        with _installing:
            run("micromamba", "create", "--yes", *where, "--override-channels", "--channel", "conda-forge", *packages)

    return cached(f"{name}/python", [platform, *packages], make)


def from_pypi(name: str, installer: Python, *arguments: str) -> Path:
    recipe = ["--only-binary=:all:", *PACKAGES, *arguments]
    return cached(f"{name}/packages", recipe, lambda folder: installer.install(folder, *recipe))


def foreign(*platforms: str) -> list[str]:
    """The options that make this machine's pip install packages for an emulated Python."""
    return ["--no-compile", f"--python-version={EMULATED_VERSION}", *(f"--platform={name}" for name in platforms)]


def windows() -> Python:
    from_debian("wine", shutil.which("wine"))
    home = from_conda_forge("windows", "win-64", f"python={EMULATED_VERSION}")
    # Wine 8 cannot load NumPy 2. Pip would leave out colorama and tzdata, since it is not running on Windows.
    wanted = "numpy<2", "pandas<3", "pyarrow<18", "openpyxl", "colorama", "tzdata"
    packages = from_pypi("windows", HERE, *foreign("win_amd64"), *wanted)
    (packages / "sitecustomize.py").write_text('import sys\n\nsys.modules["_wmi"] = None  # Wine 8 lacks part of WMI\n')
    variables = {"WINEPREFIX": str(CACHE / "windows/wine"), "WINEDEBUG": "-all", "WINEPATH": f"Z:{home}/Library/bin"}
    return Python(["wine", home / "python.exe"], [packages], variables, windows=True)


def arm() -> Python:
    from_debian("qemu-user", shutil.which("qemu-aarch64"))
    from_debian("libc6-arm64-cross", (ARM_LIBRARIES / "lib/libc.so.6").exists())
    home = from_conda_forge("arm", "linux-aarch64", f"python={EMULATED_VERSION}")
    packages = from_pypi("arm", HERE, *foreign("manylinux_2_28_aarch64", "manylinux2014_aarch64"), "numpy")
    # With -0, Python takes this script for itself, and so its subprocesses go through qemu too.
    script, program = home / "bin/python-in-qemu", shlex.quote(str(home / "bin/python"))
    # On qemu 7's default CPU, NumPy takes a path on which its matrix products come out wrong.
    script.write_text(f'#!/bin/sh\nexec qemu-aarch64 -cpu neoverse-n1 -L {ARM_LIBRARIES} -0 "$0" {program} "$@"\n')
    script.chmod(0o755)
    return Python([script], [packages])


def oldest() -> Python:
    return _native("oldest", "python=3.11")


def newest() -> Python:
    """This Python only builds the kernel, so it needs no packages."""
    return Python([from_conda_forge("newest", "linux-64", "pip", "python=3.14", "python-gil") / "bin/python"])


def free_threaded() -> Python:
    return _native("free-threaded", "python=3.14", "python-freethreading")


def gcc9() -> Python:
    python = _native("gcc9", "python=3.11", "gcc_linux-64=9")
    compiler = Path(python.command[0]).with_name("x86_64-conda-linux-gnu-gcc")
    return Python(python.command, python.folders, {"CC": str(compiler)})


def _native(name: str, *packages: str) -> Python:
    python = Python([from_conda_forge(name, "linux-64", "pip", *packages) / "bin/python"])
    return Python(python.command, [from_pypi(name, python, "numpy")])
