"""Warnings for range text that reads one way, where its author likely meant another."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import chain, pairwise
from operator import or_

from handrank._kernel.masks import ComboSet
from handrank.grammar import quoted
from handrank.ranges.holdem.classes import COMBOS
from handrank.ranges.holdem.terms import PLAIN_TERMS, connectors_above
from handrank.ranges.holdem.tokens import Term, written
from handrank.ranges.warnings import warn

_DECIMAL_COMMA = re.compile(r"[:=]\ ?0,[0-9]{2}(?![^\s,;])")
_SHARE = re.compile(r"[0-9.]+%")


def warn_of_other_readings(
    text: str, terms: list[Term], named: dict[str, ComboSet], by_weight: dict[float, ComboSet]
) -> None:
    """`named` has the combos of each term, and `by_weight` those that ended with each weight."""
    for message in _connectors(named, sum(by_weight.values())):
        warn(message)
    checks: list[Iterator[str]] = []
    if "%" in text:
        checks.append(chain(_sizes_as_shares(terms, named), _shares_beside_hands(terms)))
    if any(term.weight != 1 for term in terms):
        checks += [_decimal_commas(text), _tiny_percents(terms), _lost_weights(terms, named, by_weight)]
    for messages in checks:
        if first := next(messages, None):
            warn(first)


def _connectors(named: dict[str, ComboSet], held: ComboSet) -> Iterator[str]:
    for term in named:
        if term.endswith("+") and term not in PLAIN_TERMS and connectors_above(term) & ~held:
            hand = re.sub("[tjqka]", lambda rank: rank[0].upper(), term[:-1])
            span = f"{hand}-" + "".join(map(str.__add__, "AK", re.split("10|[2-9TJQKA]", hand)[1:]))
            yield f"{hand}+ is read as {hand} alone, since + raises only the kicker; for the connectors write {span}"


def _decimal_commas(text: str) -> Iterator[str]:
    if "." not in text and (found := _DECIMAL_COMMA.search(text)):
        yield f"{quoted(found[0])} is read as a weight of 0 and then a hand; for a fraction use a point, as in 0.75"


def _sizes_as_shares(terms: list[Term], named: dict[str, ComboSet]) -> Iterator[str]:
    """A printed chart often gives its size before or after its hands."""
    for share, others in [(terms[0], terms[1:]), (terms[-1], terms[:-1])] if terms else []:
        if share.weight != 1 or not _SHARE.fullmatch(share.hands) or not others:
            continue
        weights = {term.hands: term.weight for term in others}
        hands = reduce(or_, map(named.__getitem__, weights))
        weighted = sum(weight * named[each].bit_count() for each, weight in weights.items())
        percent, is_first = float(share.hands[:-1]), share is terms[0]
        sizes = (100 * combos / len(COMBOS) for combos in (hands.bit_count(), weighted))
        is_their_size = len(others) > 1 and any(abs(size - percent) <= 0.05 * percent + 0.1 for size in sizes)
        covers_most = len(others) > 2 and 2 * (hands & named[share.hands]).bit_count() > hands.bit_count()
        if is_their_size or (is_first and covers_most):
            yield (
                f"{share.hands} is read as the best {share.hands} of all hands, which join the others; "
                "if it is the size of the range, leave it out"
            )
        elif percent == 100 and not is_first and set(weights.values()) == {1}:
            yield f"100% is read as every hand; for a weight write {others[-1].token['term']}:100%"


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
    """There is no warning if any such weight is above 1%, since then the author knows that they are percents."""
    percents = [(term.weight, term.percent) for term in terms if term.percent]
    if all(weight <= 0.01 for weight, _ in percents):
        for weight, token in percents:
            if 0 < weight < 0.01:
                yield (
                    f"{quoted(written(token))} is read as {100 * weight:g} percent; "
                    f"for a weight of {100 * weight:g} write {10_000 * weight:g} there, or else add a % sign"
                )


def _lost_weights(terms: list[Term], named: dict[str, ComboSet], by_weight: dict[float, ComboSet]) -> Iterator[str]:
    """Finds a weight that a later term overrides. A later term for just part of an earlier one is meant to."""
    winners: list[tuple[Term, ComboSet]] = []
    seen: set[tuple[ComboSet, bool]] = set()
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
