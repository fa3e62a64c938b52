"""Packs handrank for Pyodide: its Python and data, with the kernel compiled to WebAssembly.

python tools/browser.py OUT.zip
"""

import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import kernel

PACKAGE = kernel.ROOT / "src" / "handrank"
LEFT_OUT = ("batch", "cli", "textbook")  # The page has no NumPy and no terminal, and uses none of these.
TARGET = kernel.Target("browser", "wasm32-unknown-emscripten")


def compile_kernel() -> Path:
    """Zig has no C library for Emscripten. WASI's headers describe the same one, and Pyodide supplies its code."""
    library = Path(str(distribution("ziglang").locate_file("ziglang/lib")))
    includes = [
        library / "include",
        *(library / "libc" / "include" / name for name in ("wasm-wasi-musl", "generic-musl")),
    ]
    flags = [f"--target={TARGET.triple}", *kernel.FLAGS, "-fPIC", "-fwrapv", "-msimd128", "-DNDEBUG", "-D__wasi__"]
    flags += ["-D" + "=".join(kernel.ABI3), "-nostdinc", "-I", kernel.INCLUDE]
    flags += [f"-isystem{folder}" for folder in (kernel.write_headers(TARGET), *includes)]

    def compile_one(source: str) -> Path:
        output = (TARGET.folder / source).with_suffix(".o")
        output.parent.mkdir(parents=True, exist_ok=True)
        kernel.zig("clang", *flags, "-c", source, "-o", output)
        return output

    objects, module = kernel.in_parallel(compile_one, kernel.SOURCES), TARGET.folder / TARGET.filename
    linking = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--import-memory", "--strip-all"]
    kernel.zig("wasm-ld", *linking, "--export=PyInit__native", *objects, "-o", module)
    return module


def pack(archive: Path) -> None:
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".py", ".bin") and path.relative_to(PACKAGE).parts[0] not in LEFT_OUT
    }
    files[f"handrank/_kernel/{TARGET.filename}"] = compile_kernel()
    archive.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(archive, "w") as packed:
        for name, path in files.items():  # The entries have no dates, so the same source gives the same file.
            packed.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
