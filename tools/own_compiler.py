"""Finds out whether the C compiler that setuptools would use can build the kernel."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import kernel

# Being on the PATH is not enough: a compiler may lack its C library or its linker, or be too old for C11.
TRIAL = """
#include <stdlib.h>
_Static_assert(1, "C11");
void *trial(void);
void *trial(void) { return malloc(1); }
"""


def own_compiler_works() -> bool:
    if sys.platform == "darwin" and "CC" not in os.environ and not succeeds("/usr/bin/xcode-select", "--print-path"):
        return False  # cc is a stub, and running it would open a dialog
    with tempfile.TemporaryDirectory() as folder:
        return succeeds(sys.executable, __file__, folder)  # in a process of its own, to keep its errors quiet


def succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def build_trial(folder: Path) -> None:
    import setuptools  # noqa: F401, I001 (it supplies distutils)
    from distutils import ccompiler, sysconfig

    compiler = ccompiler.new_compiler()
    sysconfig.customize_compiler(compiler)
    source = folder / "trial.c"
    source.write_text(TRIAL)
    objects = compiler.compile([str(source)], str(folder), extra_postargs=kernel.flags_for(compiler.compiler_type))
    compiler.link_shared_object(objects, str(folder / "trial.library"))


if __name__ == "__main__":
    build_trial(Path(sys.argv[1]))
