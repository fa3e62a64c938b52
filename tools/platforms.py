"""Tests handrank as built for other platforms, and checks that each gives this machine's results to the bit."""

import argparse
import json
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import platforms_setup as setup
from platforms_setup import HERE, ROOT, Failure, Python

Results = dict[str, Any]

# Tests that are marked `unsanitized` are long, or need pandas, Polars or Dask.
PYTEST = "-m", "pytest", "-p", "no:cacheprovider", "-m", "not unsanitized", "--tb=short", "--durations=25"
# Python is ten times slower under qemu, and these spend their time in Python.
TOO_LONG = "every_class", "rare_outcome"
SHORTER = "--cases=2", "--assert=plain", "-k", f"not ({' or '.join(TOO_LONG)})"


@dataclass(frozen=True)
class Platform:
    python: Callable[[], Python]
    wheel: str | None
    """What wheels.py calls it. With None, the kernel is built by `pip install .`."""
    tests: str = ""
    options: tuple[str, ...] = ()
    x86: bool = True
    builder: Callable[[], Python] | None = None
    """The Python that runs `pip install .`, if it is not the one that runs the tests."""


PLATFORMS = {
    "windows": Platform(setup.windows, "windows-x86_64", "kernel files histories cli display equities/test_calls.py"),
    "arm": Platform(setup.arm, "linux-aarch64", "kernel batch equities", SHORTER, x86=False),
    "manylinux": Platform(setup.oldest, "linux-x86_64", "kernel", ("--cases=8",)),
    "new-headers": Platform(setup.oldest, None, "kernel", ("--cases=8",), builder=setup.newest),
    "free-threaded": Platform(setup.free_threaded, None, "kernel/test_threads.py"),
    "gcc9": Platform(setup.gcc9, None),
}


def check(name: str, scratch: Path, wheels: Future[dict[str, str]], expected: Future[Results]) -> str:
    """Returns an account of what has passed."""
    target, folder = PLATFORMS[name], scratch / name
    python = target.python()
    if target.wheel:
        shutil.unpack_archive(wheels.result()[target.wheel], folder, "zip")
    else:
        builder = target.builder() if target.builder else python
        builder.install(folder, "--no-deps", copy_of_project(scratch / f"{name}-source"))
    python = replace(python, folders=[folder, *python.folders])

    found = results(python)
    if scratch.name not in found["kernel"]:
        raise Failure(f"it loaded {found['kernel']}, and not the kernel that was built for it")
    if target.x86:
        check_vectors(found, expected.result())
    compare(found, expected.result())
    for path in found["paths"]:
        if path != found["path"]:
            compare(results(python, HANDRANK_KERNEL=path), expected.result())
    account = f"{len(found['digests'])} results are the same to the bit on {', '.join(found['paths'])}"
    if tests := [f"tests/{tests}" for tests in target.tests.split()]:
        report = python.run(*PYTEST, *target.options, *tests)
        (setup.CACHE / f"{name}.log").write_text(report)
        account += f"; {report.splitlines()[-1]}"
    return account


def build_wheels(targets: list[str], out: Path) -> dict[str, str]:
    paths = HERE.run("tools/wheels.py", *targets, "--out", out).splitlines() if targets else []
    return dict(zip(targets, paths, strict=True))


def copy_of_project(folder: Path) -> Path:
    """Pip builds in place, so each build needs a clean copy: otherwise they would collide, or reuse an old kernel."""
    leftovers = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "*.so", "__pycache__")
    return shutil.copytree(ROOT, folder, ignore=leftovers)


def results(python: Python, **variables: str) -> Results:
    return json.loads(python.run("tools/platforms_results.py", **variables))


def compare(found: Results, expected: Results) -> None:
    if different := [name for name, digest in expected["digests"].items() if found["digests"].get(name) != digest]:
        raise Failure(f"on the {found['path']} path, these differ from this machine's: {'; '.join(different)}")


def check_vectors(found: Results, expected: Results) -> None:
    """A build that fails to use the CPU's vectors is slower but still right, so no other check would notice."""
    if "avx2" not in Path("/proc/cpuinfo").read_text().split():
        print("This CPU has no AVX2, so the vector path is not checked", flush=True)
    elif found["path"] == "portable" or found["paths"] != expected["paths"]:
        raise Failure(f"a vector path is off: it chose {found['path']} of {found['paths']}, not of {expected['paths']}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PLATFORM", help=f"{', '.join(PLATFORMS)}; default: all")
    names = list(dict.fromkeys(parser.parse_args().names or PLATFORMS))
    for name in names:
        if name not in PLATFORMS:
            parser.error(f"{name!r} is not a platform; expected one of {', '.join(PLATFORMS)}")
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        parser.error("the other platforms are run from Linux on x86-64")

    start, failures = time.monotonic(), 0
    setup.CACHE.mkdir(parents=True, exist_ok=True)
    print(f"Building and testing for {', '.join(names)}", flush=True)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(names) + 2) as pool:
        targets = [wheel for name in names if (wheel := PLATFORMS[name].wheel)]
        wheels = pool.submit(build_wheels, targets, Path(scratch))
        expected = pool.submit(results, HERE, HANDRANK_KERNEL="portable")
        checks = {pool.submit(check, name, Path(scratch), wheels, expected): name for name in names}
        for done in as_completed(checks):
            try:
                account = done.result()
            except Failure as failure:
                account = f"FAILED: {failure}"
                failures += 1
            print(f"{checks[done]}, after {time.monotonic() - start:.0f} s: {account}", flush=True)
    print(f"{len(names) - failures} of {len(names)} passed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
