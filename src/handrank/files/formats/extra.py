"""The libraries of the `files` extra, which are loaded only for a file that needs them."""

from importlib import import_module

from handrank.errors import FileError


def require(module: str, name: str) -> None:
    try:
        import_module(module)
    except ImportError:
        library = module.partition(".")[0]
        raise FileError(f"{name} needs {library}; from a clone of handrank, run: pip install '.[files]'") from None
