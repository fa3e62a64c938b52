"""Cross-compiles handrank's wheels with zig. With no target, it makes them all, and the sdist."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import kernel

MAX_WHEEL_BYTES = 1_500_000


def run_python(step: str, *arguments: str | Path, cwd: Path | None = None, **variables: str) -> str:
    """Returns what the step prints."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=variables | os.environ, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}error: {step} failed. `make wheels` installs the tools it needs.")
    return done.stdout.strip()


def run_wheel(command: str, *arguments: str | Path) -> str:
    """Every file gets the earliest date that a zip file can hold, so that the same files give the same wheel."""
    return run_python(f"wheel {command}", "-m", "wheel", command, *arguments, SOURCE_DATE_EPOCH="315532800")


def run_setuptools(hook: str, project: Path, out: Path) -> Path:
    """Calls a build hook in `project`, and returns the one file that it writes in the new folder `out`."""
    code = f"import sys, setuptools.build_meta as backend; backend.{hook}(sys.argv[1])"
    run_python(hook, "-c", code, out, cwd=project)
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
    with tempfile.TemporaryDirectory() as scratch:
        run_wheel("unpack", plain_wheel, "--dest", scratch)
        (tree,) = Path(scratch).iterdir()
        shutil.copyfile(library, tree.joinpath(*kernel.MODULE.split(".")[:-1], library.name))
        # The wheel package has no option for this field.
        (metadata,) = tree.glob("*.dist-info/WHEEL")
        metadata.write_bytes(metadata.read_bytes().replace(b"Root-Is-Purelib: true", b"Root-Is-Purelib: false"))
        run_wheel("pack", tree, "--dest-dir", scratch)
        tags = f"--python-tag={kernel.ABI3_TAG}", "--abi-tag=abi3", f"--platform-tag={target.tag}"
        name = run_wheel("tags", *tags, Path(scratch, plain_wheel.name))
        path = Path(shutil.copyfile(Path(scratch, name), out / name))
    if path.stat().st_size > MAX_WHEEL_BYTES:
        raise SystemExit(f"error: {path} has {path.stat().st_size:,} bytes; the limit is {MAX_WHEEL_BYTES:,}")
    return path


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
