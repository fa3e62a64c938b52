"""Columns of pays for several numbers of coins, brought down to the pay for one."""

import re
from collections import Counter
from itertools import pairwise
from math import isclose

from handrank.errors import GameError
from handrank.files.pays.lines import COIN_WORD, MAX_COINS, numbers_in
from handrank.grammar import listed, quoted

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def coins_of(header: str, rows: list[list[float]]) -> list[int]:
    """How many coins each column is for: as the header says, or else by the ratios that most rows have."""
    width = len(rows[0]) if rows else 1
    given = [int(number) for number in numbers_in(header) if int(number)]
    given = given or [_NUMBER_WORDS[word] for word in re.findall(r"\w+", header.lower()) if word in _NUMBER_WORDS]
    names_coins = COIN_WORD.search(header)
    if width == 1 and not (names_coins and len(given) == 1):
        if names_coins and re.search(r"\bmax", header, re.IGNORECASE):
            raise GameError(
                f"the header {quoted(header)} does not say how many coins are bet; write it as in '5 coins'"
            )
        return [1]
    ratios = [tuple(round(pay / min(row), 6) for pay in row) for row in rows if min(row) > 0]
    # If two sets of ratios are equally common, the smaller is taken, since a jackpot only raises them.
    usual = max(counts := Counter(sorted(ratios)), key=counts.__getitem__, default=())
    coins = given if len(given) == len(set(given)) == width else [int(min(ratio, MAX_COINS)) for ratio in usual]
    fits = len(set(coins)) == width and all(
        isclose(ratio, count / min(coins), rel_tol=1e-5) for ratio, count in zip(usual, coins, strict=False)
    )
    if usual and (not fits or 2 * counts[usual] < len(ratios)):
        guess = listed(map(str, coins if coins is given else range(1, width + 1)))
        raise GameError(f"the columns cannot be the pays for {guess} coins; keep only the column of pays")
    return coins or [1] * width


def pay_for_one_coin(pays: list[float], coins: list[int]) -> float:
    """The rate at the most coins, which is the best."""
    if coins == [1]:
        return pays[0]
    if len(pays) == 1 and pays[0] % coins[0]:
        raise GameError(f"the header says that the pays are for {coins[0]} coins, but this one is {pays[0]}")
    rates = [pay / count for count, pay in sorted(zip(coins, pays, strict=True))]
    if any(more < fewer and not isclose(more, fewer) for fewer, more in pairwise(rates)):
        raise GameError(f"{listed(map(str, pays))} cannot be the pays for {listed(map(str, coins))} coins")
    return rates[-1]
