"""Warnings for range text that reads one way, where its author likely meant another."""

import os
import re
import sys
import warnings
from collections.abc import Iterator
from itertools import pairwise

from handrank.errors import RangeWarning
from handrank.grammar import quoted
from handrank.ranges.terms import connectors_above
from handrank.ranges.tokens import Term, written

_DECIMAL_COMMA = re.compile(r"[:=]\ ?0,[0-9]{2}(?![^\s,;])")
_SHARE = re.compile(r"[0-9.]+%")


def warn(message: str) -> None:
    """Warns from the user's own line, however deep in the package this is."""
    package = os.path.dirname(os.path.dirname(__file__)) + os.sep
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RangeWarning, stacklevel=level)


def warn_of_other_readings(text: str, terms: list[Term], named: dict[str, int], by_weight: dict[float, int]) -> None:
    """`named` has the combos of each term, and `by_weight` those that ended with each weight, as bits."""
    for message in _connectors(named, sum(by_weight.values())):
        warn(message)
    doubts = [_shares_beside_hands(terms)] if "%" in text else []
    if any(term.weight != 1 for term in terms):
        doubts += [_decimal_commas(text), _tiny_percents(terms), _lost_weights(terms, named, by_weight)]
    for messages in doubts:
        if first := next(messages, None):
            warn(first)


def _connectors(named: dict[str, int], held: int) -> Iterator[str]:
    for term in named:
        if term.endswith("+") and connectors_above(term) & ~held:
            hand = re.sub("[tjqka]", lambda rank: rank[0].upper(), term[:-1])
            span = f"{hand}-" + "".join(map(str.__add__, "AK", re.split("10|[2-9TJQKA]", hand)[1:]))
            yield f"{hand}+ is read as {hand} alone, since + raises only the kicker; for the connectors write {span}"


def _decimal_commas(text: str) -> Iterator[str]:
    if "." not in text and (found := _DECIMAL_COMMA.search(text)):
        yield f"{quoted(found[0])} is read as a weight of 0 and then a hand; for a fraction use a point, as in 0.75"


def _shares_beside_hands(terms: list[Term]) -> Iterator[str]:
    for before, after in pairwise(terms):
        gap = after.token.string[before.token.end() : after.token.start("term")]
        share, hands = (after, before) if _SHARE.fullmatch(after.hands) else (before, after)
        if not gap.strip(" \t\xa0") and _SHARE.fullmatch(share.hands) and "%" not in hands.hands:
            hand = hands.token["term"]
            yield (
                f"{share.hands} beside {hand} is read as the best {share.hands} of all hands; "
                f"for a weight write {hand}:{share.hands}, and for both put a comma between them"
            )


def _tiny_percents(terms: list[Term]) -> Iterator[str]:
    """One weight above 1% shows that the author knows them for percents."""
    percents = [(term.weight, term.percent) for term in terms if term.percent]
    if all(weight <= 0.01 for weight, _ in percents):
        for weight, token in percents:
            if 0 < weight < 0.01:
                yield (
                    f"{quoted(written(token))} is read as {100 * weight:g} percent; "
                    f"for a weight of {100 * weight:g} write {10_000 * weight:g} there, or else add a % sign"
                )


def _lost_weights(terms: list[Term], named: dict[str, int], by_weight: dict[float, int]) -> Iterator[str]:
    """A later term that picks out part of an earlier one is plainly an exception to it, and loses nothing."""
    winners: list[tuple[Term, int]] = []
    seen: set[tuple[int, bool]] = set()
    settled = 0
    for term in reversed(terms):
        own = named[term.hands]
        if own & ~by_weight.get(term.weight, 0) and (own, term.weight == 1) not in seen:
            seen.add((own, term.weight == 1))
            for later, won in winners:
                theirs = named[later.hands]
                if not won & own or later.weight == term.weight:
                    continue
                within, covers = not theirs & ~own, not own & ~theirs
                if (covers and not within) if term.weight == 1 else (covers or not within):
                    yield (
                        f"{quoted(written(later.token))} overrides the weight of {quoted(written(term.token))}, since "
                        "the last weight wins here and solvers differ; put the one that should count last"
                    )
        if own & ~settled:
            winners.append((term, own & ~settled))
            settled |= own
