"""The methods by which values give their JSON, and draw themselves in a notebook.

They import `display` only when called, because it is slow to load and itself imports these values.
"""

from collections.abc import Callable
from functools import cache


def to_json(value: object) -> str:
    """The value's JSON. A named tuple cannot inherit from `Reported`, so its `to_json` calls this function."""
    return _writer()(value)


@cache
def _writer() -> Callable[[object], str]:
    import json

    from handrank.display.fields import fields

    encode = json.JSONEncoder(check_circular=False).encode
    return lambda value: encode(fields(value))


class Reported:
    """A base class that adds `to_json`."""

    __slots__ = ()

    def to_json(self) -> str:
        """The JSON that the matching command prints with --json. A part of a result gives only its own part."""
        return to_json(self)


class Pictured(Reported):
    """A base class that adds `to_json`, and the picture that a notebook shows."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from handrank.display.pictures import pictures
        from handrank.display.svg import draw

        return draw(pictures(self))
