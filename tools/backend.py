"""Setuptools' build backend, which also asks for zig where no C compiler works."""

import sys
import tomllib
from pathlib import Path
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403 (every hook that is not replaced below)

sys.path.insert(0, str(Path(__file__).parent))  # pip finds this file without putting its folder on the path

import kernel
from own_compiler import own_compiler_works


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:  # type: ignore[no-redef]
    return [*build_meta.get_requires_for_build_wheel(config_settings), *zig_if_needed()]


def get_requires_for_build_editable(config_settings: Any = None) -> list[str]:  # type: ignore[no-redef]
    return [*build_meta.get_requires_for_build_editable(config_settings), *zig_if_needed()]


def zig_if_needed() -> list[str]:
    kernel.require_python_headers()  # before a large download that would be of no use
    if own_compiler_works():
        return []
    project = tomllib.loads((kernel.ROOT / "pyproject.toml").read_text("utf-8"))
    return list(project["dependency-groups"]["zig"])
