"""The build backend asks for zig where no C compiler works, and only there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).parent.parent / "tools"

pytestmark = pytest.mark.skipif(
    not (TOOLS.exists() and sys.platform != "win32" and shutil.which("true") and shutil.which("false")),
    reason="true and false stand in for a compiler that works and one that does not",
)


@pytest.mark.parametrize(
    "compiler, linker, wanted",
    [("true", "true", False), ("false", "true", True), ("true", "false", True), ("no-such-cc", "no-such-cc", True)],
)
def test_zig_is_asked_for_only_when_no_compiler_works(compiler, linker, wanted):
    pytest.importorskip("setuptools", minversion="77")
    asked = subprocess.check_output(
        [sys.executable, "-c", "import backend; print(backend.zig_if_needed())"],
        env=os.environ | {"CC": compiler, "LDSHARED": linker, "PYTHONPATH": str(TOOLS)},
        text=True,
    )
    assert ("ziglang" in asked) == wanted
