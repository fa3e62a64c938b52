"""Bases for values that cannot be changed."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, NoReturn, TypeVar

V = TypeVar("V")

_new, _set = object.__new__, object.__setattr__


class Frozen:
    """Refuses assignment. A frozen dataclass would do, but importing `dataclasses` takes as long as all of handrank."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} objects cannot be changed")

    __delattr__ = __setattr__


def set_fields(value: Frozen, **fields: object) -> None:
    """Sets the fields of a frozen value. Call it only while the value is being made."""
    for name, field in fields.items():
        _set(value, name, field)


def with_fields(kind: type[V], fields: dict[str, Any]) -> V:
    """A new frozen dataclass, made in one step. Its own `__init__` is slow, since it sets each field in turn."""
    value = _new(kind)
    _set(value, "__dict__", fields)
    return value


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
