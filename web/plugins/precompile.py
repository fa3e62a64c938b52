"""Compiles the modules that the page can reach, of handrank and of the standard library, and leaves out the rest.

Bytecode belongs to one version of Python, so engine.ts runs this in the Pyodide that the page ships.
"""

import marshal
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from modulefinder import ModuleFinder
from pathlib import Path

# The interpreter imports these by name, so no import statement leads to them.
ENCODINGS = "ascii cp437 cp1252 latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
BY_NAME = ["_pylong", *(f"encodings.{name}" for name in ENCODINGS.split())]
# The standard library imports these only for its own tests and tools, or for a network.
NEVER_USED = "_pyrepl argparse ctypes doctest email getopt http multiprocessing pdb pydoc tarfile unittest urllib xml"
HEADER = MAGIC_NUMBER + bytes(12)  # It says nothing of the source, since there is none to check it against.


def precompile(archives: Iterable[str], started_with: Iterable[str]) -> None:
    """Replaces each zip with one of bytecode and data. `started_with` are the modules that Pyodide needs to start."""
    folders = {archive: Path("unpacked", archive).resolve() for archive in archives}
    for archive, folder in folders.items():
        zipfile.ZipFile(archive).extractall(folder)
    finder = ModuleFinder(list(map(str, folders.values())), excludes=NEVER_USED.split())
    for module in sorted(Path("unpacked").glob("*/handrank/page/*.py")):
        finder.import_hook(f"handrank.page.{module.stem}")
    for name in (*started_with, *BY_NAME):
        with suppress(ImportError):  # Some have no file, such as those that stand for JavaScript objects.
            finder.import_hook(name)
    compiled = {Path(module.__file__): module.__code__ for module in finder.modules.values() if module.__code__}
    for archive, folder in folders.items():
        with zipfile.ZipFile(archive, "w") as packed:  # The entries have no dates, so that a build can be repeated.
            for path in sorted(folder.rglob("*.*")):
                name = path.relative_to(folder)
                if path in compiled:
                    packed.writestr(zipfile.ZipInfo(f"{name}c"), HEADER + marshal.dumps(compiled[path]))
                elif path.suffix in (".bin", ".so"):
                    packed.writestr(zipfile.ZipInfo(str(name)), path.read_bytes())
