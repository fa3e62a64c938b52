"""The hooks by which values write themselves as JSON, and draw themselves in a notebook."""


def to_json(value: object) -> str:
    """Apart from `Reported` for named tuples, which can have no other base."""
    import json

    from handrank.display.fields import fields

    return json.dumps(fields(value))


class Reported:
    """A value that has JSON."""

    __slots__ = ()

    def to_json(self) -> str:
        """The text that its command prints with --json. A part of a result gives its part of that."""
        return to_json(self)


class Pictured(Reported):
    """A value that has a picture too."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from handrank.display.svg import to_svg

        return to_svg(self)
