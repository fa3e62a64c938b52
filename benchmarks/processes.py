"""Measures code in a fresh Python process."""

import subprocess
import sys

_HARNESS = """\
import time
{setup}
start = time.perf_counter()
{code}
seconds = time.perf_counter() - start
peak = [line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")]
print(seconds, int(peak[0]) / 1024)
"""


def fresh(code: str, setup: str = "", runs: int = 1) -> tuple[float, float]:
    """The least seconds that the code took, and the process's peak memory in MB. Linux only."""
    script = _HARNESS.format(setup=setup, code=code)
    lines = (subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] for _ in range(runs))
    return min((float(seconds), float(peak)) for seconds, peak in map(str.split, lines))
