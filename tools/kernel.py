"""What the C kernel is built from, and how zig builds it for any platform. setup.py and wheels.py share this."""

import os
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ROOT = Path(__file__).resolve().parent.parent
MODULE = "handrank._kernel._native"
INCLUDE = "csrc"
SOURCES = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("csrc/**/*.c"))
HEADERS = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("csrc/**/*.h"))
PYTHON_HEADERS = Path(sysconfig.get_path("include"))

ABI3_TAG = "cp311"
ABI3 = ("Py_LIMITED_API", "0x030B0000")
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
# Free-threaded Python has no limited API, and on Windows its headers do not know that they are free-threaded.
OWN_ABI = ("Py_GIL_DISABLED", "1") if FREE_THREADED else ABI3

FLAGS = [
    *("-std=c11", "-O3", "-Wall", "-Wextra", "-fvisibility=hidden"),
    "-ffp-contract=off",  # no fused multiply-add, so a sum of floats is the same on every CPU
    "-fno-tree-slp-vectorize",  # or GCC passes a CardSum's two words through memory, at twice the time
]
MSVC_FLAGS = ["/std:c11", "/O2", "/fp:precise"]

# What the kernel may call in Windows' C library. The link fails, naming the function, if one is missing here.
WINDOWS_C_LIBRARY = """
    abort bsearch calloc ceil floor free malloc memchr memcmp memcpy memmove memset qsort realloc sqrt strchr strcmp
    strlen strncmp
"""


@dataclass(frozen=True)
class Target:
    name: str
    triple: str
    """What zig calls the platform."""
    tag: str = ""
    """What a wheel calls it."""
    native: bool = False
    """Whether the kernel is for the running Python, rather than for any Python on the platform."""

    @property
    def windows(self) -> bool:
        return "windows" in self.triple

    @property
    def filename(self) -> str:
        return "_native.pyd" if self.windows else "_native.abi3.so"

    @property
    def folder(self) -> Path:
        return ROOT / "build" / "zig" / self.name


TARGETS = {
    target.name: target
    for target in (
        Target("linux-x86_64", "x86_64-linux-gnu.2.17", "manylinux2014_x86_64.manylinux_2_17_x86_64"),
        Target("linux-aarch64", "aarch64-linux-gnu.2.17", "manylinux2014_aarch64.manylinux_2_17_aarch64"),
        Target("windows-x86_64", "x86_64-windows-gnu", "win_amd64"),
        Target("macos-arm64", "aarch64-macos.11.0", "macosx_11_0_arm64"),
        Target("macos-x86_64", "x86_64-macos.11.0", "macosx_11_0_x86_64"),
    )
}


def flags_for(compiler_type: str) -> list[str]:
    symbols = [] if "-g" in os.environ.get("CFLAGS", "").split() else ["-g0"]  # they would double the wheel
    return MSVC_FLAGS if compiler_type == "msvc" else FLAGS + symbols


def require_python_headers() -> None:
    if not (PYTHON_HEADERS / "Python.h").exists():
        raise SystemExit(
            f"error: handrank's kernel needs Python's headers, and {PYTHON_HEADERS} has no Python.h. Install them:\n"
            f"  Debian, Ubuntu:  sudo apt install python{sysconfig.get_python_version()}-dev\n"
            f"  Fedora:          sudo dnf install python{sysconfig.get_python_version()}-devel"
        )


def own_target() -> Target:
    """The running Python's platform, for any CPU of its family: pip may keep the wheel, or the user copy it."""
    if sys.platform == "win32":  # an emulated Python is not for the machine's CPU
        cpu = {"win-amd64": "x86_64", "win-arm64": "aarch64"}.get(sysconfig.get_platform())
        if cpu is None:
            raise SystemExit("error: this Python is 32-bit. Install a 64-bit Python, and install handrank with that.")
        return Target("own", f"{cpu}-windows-gnu", native=True)
    cpu = platform.machine().replace("arm64", "aarch64")
    if sys.platform == "darwin":
        return Target("own", f"{cpu}-macos.11.0", native=True)
    if sys.platform == "linux" and cpu in ("x86_64", "aarch64") and sys.maxsize > 2**32:
        return Target("own", f"{cpu}-linux-{'gnu.2.17' if platform.libc_ver()[0] == 'glibc' else 'musl'}", native=True)
    return Target("own", "native", native=True)


def compile(target: Target, extra_flags: Sequence[str] = ()) -> Path:
    """Builds the kernel for `target` with zig, and returns the library's path."""
    return link(target, compile_objects(target, extra_flags))


def compile_objects(target: Target, extra_flags: Sequence[str] = ()) -> list[Path]:
    """Compiles each source. Zig caches the objects, so only what has changed takes time."""
    require_python_headers()
    headers = PYTHON_HEADERS if target.native else write_headers(target)
    flags = [*FLAGS, "-g0", "-fPIC", "-fwrapv", "-DNDEBUG", "-D" + "=".join(OWN_ABI if target.native else ABI3)]
    if target.windows:
        flags.append("-DMS_WIN64=")  # Python's headers work this out only under MSVC
    flags += ["-I", INCLUDE, "-isystem", str(headers), *extra_flags]

    def compile_one(source: str) -> Path:
        output = (target.folder / source).with_suffix(".o")
        output.parent.mkdir(parents=True, exist_ok=True)
        zig("cc", "-target", target.triple, *flags, "-c", source, "-o", output)
        return output

    return in_parallel(compile_one, SOURCES)


def write_headers(target: Target) -> Path:
    """Copies this Python's headers, with a pyconfig.h that says as much of `target` as the limited API needs."""
    config = {f"HAVE_{name}": "1" for name in ("SSIZE_T", "STDDEF_H", "SYS_TYPES_H", "WCHAR_H")}
    config |= {f"SIZEOF_{name}": f"__SIZEOF_{name}__" for name in ("INT", "LONG", "LONG_LONG", "SIZE_T", "WCHAR_T")}
    config["SIZEOF_VOID_P"] = "__SIZEOF_POINTER__"
    system = ("MS_WINDOWS", "HAVE_DECLSPEC_DLL", "Py_ENABLE_SHARED")
    config |= dict.fromkeys(system if target.windows else ("HAVE_UNISTD_H", "HAVE_PTHREAD_H"), "1")

    files = {path.relative_to(PYTHON_HEADERS): path.read_bytes() for path in PYTHON_HEADERS.rglob("*.h")}
    files[Path("pyconfig.h")] = "".join(f"#define {name} {value}\n" for name, value in config.items()).encode()
    folder = target.folder / "include"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
    return folder


def link(target: Target, objects: list[Path]) -> Path:
    library = target.folder / target.filename
    if target.windows:
        link_for_windows(target, objects, library)
    else:
        flags = ["-Wl,-undefined,dynamic_lookup"] if "macos" in target.triple else []
        zig("cc", "-target", target.triple, "-shared", "-O2", "-s", *flags, *objects, "-o", library)
    return library


def link_for_windows(target: Target, objects: list[Path], library: Path) -> None:
    """Links straight to Windows' own DLLs. `zig cc` would first build MinGW's runtime, which takes minutes."""
    python = "python{}{}t".format(*sys.version_info) if target.native and FREE_THREADED else "python3"
    called = {name.decode() for path in objects for name in re.findall(rb"__imp_(_?Py\w+)", path.read_bytes())}
    imports = {python: sorted(called), "ucrtbase": WINDOWS_C_LIBRARY.split(), "ntdll": ["__chkstk"]}
    machine = "arm64" if target.triple.startswith("aarch64") else "i386:x86-64"
    stubs = []
    for dll, names in imports.items():
        exports = target.folder / f"{dll}.def"
        exports.write_text("\n".join([f"LIBRARY {dll}.dll", "EXPORTS", *names, ""]))
        stubs.append(exports.with_suffix(".lib"))
        zig("dlltool", "-m", machine, "-d", exports, "-l", stubs[-1])
    stack_probe = "-alternatename:___chkstk_ms=__chkstk"  # MinGW's name for the same function
    zig("lld-link", "-lldmingw", "-dll", "-noentry", "-Brepro", stack_probe, f"-out:{library}", *objects, *stubs)


def zig(*arguments: str | Path) -> None:
    package = find_spec("ziglang")
    if package is None or package.origin is None:
        raise SystemExit("error: there is no compiler for handrank's kernel. To get one: pip install ziglang")
    if subprocess.run([Path(package.origin).with_name("zig"), *arguments], cwd=ROOT, check=False).returncode:
        raise SystemExit(f"error: zig could not build handrank's kernel: zig {' '.join(map(str, arguments))}")


def in_parallel(work: Callable[[str], T], sources: Sequence[str]) -> list[T]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, sources))
