"""The base of the rules' records."""

from typing import Any

from handrank.caching import cached_property
from handrank.frozen import Frozen

_NO_DEFAULT = object()


class Record(Frozen):
    """Frozen, and equal to a record with the same fields.

    A field added after a release needs a default on the class, as in `boards: int = 1`. An older
    pickle, which lacks the field, then reads that default, and equals a new record that has it.
    """

    _fields: dict[str, Any]

    def _set(self, **fields: Any) -> None:
        vars(self).update(fields, _fields=fields)

    def _key(self) -> tuple[Any, ...]:
        """The fields that are not at their defaults, by name: the same whichever release stored them."""
        kind, fields = type(self), sorted(self._fields.items())
        return tuple((name, value) for name, value in fields if value != getattr(kind, name, _NO_DEFAULT))

    @cached_property
    def _known_key(self) -> tuple[Any, ...]:
        return self._key()

    @cached_property
    def _hash(self) -> int:
        return hash(self._known_key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._known_key == other._known_key)

    def __getstate__(self) -> dict[str, Any]:
        return self._fields  # and no cached value: a hash holds only in the process that made it

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self._set(**fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._fields.items())})"
