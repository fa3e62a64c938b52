"""Builds the C kernel. Everything else is in pyproject.toml."""

from glob import glob

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError, PlatformError

HOW_TO_GET_A_COMPILER = """
handrank's kernel needs GCC or Clang, and Python's headers. If one of them is missing, install it:
  Debian, Ubuntu:  sudo apt install build-essential python3-dev
  Fedora:          sudo dnf install gcc python3-devel
  macOS:           xcode-select --install
"""


class BuildKernel(build_ext):
    def run(self) -> None:
        try:
            super().run()
        except (CompileError, PlatformError) as error:
            raise SystemExit(f"error: {error}\n{HOW_TO_GET_A_COMPILER}") from None


setup(
    ext_modules=[
        Extension(
            "handrank._kernel._native",
            sources=sorted(glob("csrc/**/*.c", recursive=True)),
            depends=sorted(glob("csrc/**/*.h", recursive=True)),
            include_dirs=["csrc"],
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            py_limited_api=True,
            extra_compile_args=[
                *("-std=c11", "-O3", "-Wall", "-Wextra", "-fvisibility=hidden"),
                "-ffp-contract=off",  # no fused multiply-add, so a sum of floats is the same on every CPU
                "-fno-tree-slp-vectorize",  # or GCC passes a CardSet's two words through memory, at twice the time
            ],
        )
    ],
    cmdclass={"build_ext": BuildKernel},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
