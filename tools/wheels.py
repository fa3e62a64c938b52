"""Cross-compiles handrank's wheels with zig. With no target, it makes them all, and the sdist."""

import argparse
import base64
import hashlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import kernel

BIGGEST_WHEEL = 1_500_000  # bytes


def run_setuptools(hook: str, project: Path, out: Path) -> Path:
    """Calls a build hook in `project`, and returns the one file that it writes in the new folder `out`."""
    code = f"import sys, setuptools.build_meta as backend; backend.{hook}(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", code, out], cwd=project, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}error: {hook} failed. `make wheels` installs the tools it needs.")
    (made,) = out.iterdir()
    return made


def build_without_kernel(sdist: Path, scratch: Path) -> Path:
    """A wheel of all that is the same on every platform: the Python, the package data and the metadata."""
    subprocess.run([sys.executable, "-m", "tarfile", "--extract", sdist, scratch], check=True)
    project = scratch / sdist.name.removesuffix(".tar.gz")
    (project / "setup.py").unlink()  # which only adds the kernel
    return run_setuptools("build_wheel", project, scratch / "wheel")


def add_kernel(plain_wheel: Path, target: kernel.Target, library: Path, out: Path) -> Path:
    """Writes `target`'s wheel in `out`."""
    release = plain_wheel.name.removesuffix("-py3-none-any.whl")
    abi, info = f"{kernel.ABI3_TAG}-abi3", f"{release}.dist-info"
    files = {"/".join([*kernel.MODULE.split(".")[:-1], library.name]): library.read_bytes()}
    with zipfile.ZipFile(plain_wheel) as plain:
        files |= {name: plain.read(name) for name in plain.namelist() if name != f"{info}/RECORD"}

    tags = "".join(f"Tag: {abi}-{tag}\n" for tag in target.tag.split("."))
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: handrank\nRoot-Is-Purelib: false\n{tags}".encode()
    record = "".join(f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    path = out / f"{release}-{abi}-{target.tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that the same files give the same wheel
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    if path.stat().st_size > BIGGEST_WHEEL:
        raise SystemExit(f"error: {path} has {path.stat().st_size:,} bytes; the limit is {BIGGEST_WHEEL:,}")
    return path


def digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(kernel.TARGETS))
    parser.add_argument("--out", type=Path, default=kernel.ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    for name in options.targets:
        if name not in kernel.TARGETS:
            parser.error(f"{name!r} is not a target; expected one of {', '.join(kernel.TARGETS)}")

    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        sdist = run_setuptools("build_sdist", kernel.ROOT, Path(scratch, "sdist"))
        plain_wheel = build_without_kernel(sdist, Path(scratch))
        if not options.targets:
            print(shutil.copy(sdist, options.out), flush=True)
        for name in options.targets or kernel.TARGETS:
            target = kernel.TARGETS[name]
            print(add_kernel(plain_wheel, target, kernel.compile(target), options.out), flush=True)


if __name__ == "__main__":
    main()
