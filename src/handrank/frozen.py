"""Bases for values that cannot be changed."""

from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar, NoReturn, TypeVar

V = TypeVar("V")


class Frozen:
    """Refuses assignment. A frozen dataclass would do, but importing `dataclasses` takes as long as all of handrank."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} objects cannot be changed")

    __delattr__ = __setattr__


def set_fields(value: Frozen, **fields: object) -> None:
    """Sets the fields of a frozen value. Call it only while the value is being made."""
    for name, field in fields.items():
        object.__setattr__(value, name, field)


class Catalog(Mapping[str, V]):
    """A read-only mapping from `names` to what `find` gives for each. Unlike a mapping proxy, it pickles."""

    __slots__ = ()

    names: ClassVar[tuple[str, ...]]
    find: Callable[[str], V]

    def __getitem__(self, name: str) -> V:
        return self.find(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return repr(dict(self))
