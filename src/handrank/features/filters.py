"""The language that says which combos to keep, as in "top pair+, flush_draw & !gutshot"."""

from functools import lru_cache
from typing import NamedTuple

from handrank._kernel.masks import ComboSet
from handrank.errors import ArgumentError
from handrank.features.classify import features_of
from handrank.features.omaha import WRAPS
from handrank.features.words import NEXT_BETTER, Classified
from handrank.grammar import listed, quoted
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

_MAX_CHARACTERS = 2000
_EXAMPLE = "such as 'top pair+, flush draw & gutshot'"


class _Condition(NamedTuple):
    name: str  # a feature, or in capitals a label
    or_better: bool
    negated: bool

    def select(self, found: Classified) -> ComboSet:
        named = found.or_better(self.name) if self.or_better else found.fitting(self.name)
        return found.all ^ named if self.negated else named


class Filter(NamedTuple):
    """A combo passes if it meets every condition of any one choice."""

    choices: tuple[tuple[_Condition, ...], ...]

    def select(self, found: Classified) -> ComboSet:
        kept = 0
        for conditions in self.choices:
            meets = found.all
            for condition in conditions:
                meets &= condition.select(found)
            kept |= meets
        return kept


def read_filter(keep: str, game: Game) -> Filter:
    if not isinstance(keep, str):
        raise ArgumentError(f"a filter is text, {_EXAMPLE}, not {quoted(keep)}")
    if len(keep) > _MAX_CHARACTERS:
        raise ArgumentError(f"a filter has at most {_MAX_CHARACTERS:,} characters, but {quoted(keep)} has more")
    return _parse(keep, game)


@lru_cache(maxsize=256)
def _parse(keep: str, game: Game) -> Filter:
    names = {label.lower(): label for label in ladder_of(game).labels} | {name: name for name in features_of(game)}
    return Filter(
        tuple(tuple(_condition(text, keep, names) for text in choice.split("&")) for choice in keep.split(","))
    )


def _condition(text: str, keep: str, names: dict[str, str]) -> _Condition:
    text = text.strip()
    written = text.removeprefix("!").removesuffix("+").strip()
    if not written:
        raise ArgumentError(f"a name is missing in the filter {quoted(keep)}; expected names, {_EXAMPLE}")
    spelling = "_".join(written.lower().replace("_", " ").replace("-", " ").split())
    if spelling not in names:
        raise ArgumentError(f"unknown filter {quoted(written)}; {_advice(spelling, names)}")
    condition = _Condition(names[spelling], text.endswith("+"), text.startswith("!"))
    if condition.or_better and condition.name.islower() and condition.name not in (*NEXT_BETTER, *WRAPS):
        raise ArgumentError(
            f"{quoted(text)} has a '+', which goes only after a made hand, as in 'top pair+'; "
            "join other names with ',', as in 'gutshot, open ender'"
        )
    return condition


def _advice(spelling: str, names: dict[str, str]) -> str:
    from difflib import get_close_matches

    if near := get_close_matches(spelling, names, n=2, cutoff=0.8):
        return f"did you mean {listed(map(repr, near), 'or')}?"
    return f"the names are {listed(names)}; join them with ',' for or and '&' for and, and put '!' before one for not"
