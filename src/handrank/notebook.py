"""The hook by which values draw themselves in a notebook."""


class Pictured:
    """A value that has a picture."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from handrank.display.svg import to_svg

        return to_svg(self)
