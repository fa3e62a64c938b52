"""Builds the C kernel, as tools/kernel.py describes it. Everything else is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).resolve().parent / "tools"))

import kernel
from own_compiler import own_compiler_works


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        kernel.require_python_headers()
        if own_compiler_works():
            self.build_with_own_compiler(extension)
        else:
            self.build_with_zig(extension)

    def build_with_own_compiler(self, extension: Extension) -> None:
        compiler, compile_in_turn = self.compiler, self.compiler.compile

        def compile_in_parallel(sources: list[str], **options: object) -> list[str]:
            first = compile_in_turn(sources[:1], **options)  # alone, because MSVC sets itself up on first use
            return first + kernel.in_parallel(lambda source: compile_in_turn([source], **options)[0], sources[1:])

        compiler.compile = compile_in_parallel
        extension.extra_compile_args = kernel.flags_for(compiler.compiler_type)
        super().build_extension(extension)

    def build_with_zig(self, extension: Extension) -> None:
        print("No C compiler works here, so zig builds the kernel.", file=sys.stderr)
        library = Path(self.get_ext_fullpath(extension.name))
        library.parent.mkdir(parents=True, exist_ok=True)
        library.write_bytes(kernel.compile(kernel.own_target()).read_bytes())


setup(
    ext_modules=[
        Extension(
            kernel.MODULE,
            sources=kernel.SOURCES,
            depends=[*kernel.HEADERS, "tools/kernel.py"],
            include_dirs=[kernel.INCLUDE],
            define_macros=[kernel.OWN_ABI],
            py_limited_api=not kernel.FREE_THREADED,
        )
    ],
    cmdclass={"build_ext": BuildKernel},
    options={} if kernel.FREE_THREADED else {"bdist_wheel": {"py_limited_api": kernel.ABI3_TAG}},
)
