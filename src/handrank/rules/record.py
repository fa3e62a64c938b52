"""The base class of games and of their parts."""

from typing import Any

from handrank.caching import cached_property
from handrank.frozen import Frozen

_NO_DEFAULT = object()


class Record(Frozen):
    """A frozen value that equals another with the same fields. A subclass may define its own `_key` to compare.

    A field added after a release needs a default on the class, as in `boards: int = 1`. An older
    pickle, which lacks the field, then reads that default, and equals a new record that has it.
    """

    _fields: dict[str, Any]

    def _set(self, **fields: Any) -> None:
        vars(self).update(fields, _fields=fields)

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        """What equality compares. Fields at their defaults are left out, since an older pickle may lack them."""
        kind, fields = type(self), sorted(self._fields.items())
        return tuple((name, value) for name, value in fields if value != getattr(kind, name, _NO_DEFAULT))

    @cached_property
    def _hash(self) -> int:
        return hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._key == other._key)

    def __getstate__(self) -> dict[str, Any]:
        return self._fields  # Cached values stay out, because a hash is valid only in the process that made it.

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self._set(**fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._fields.items())})"
