"""Players that the shell has cut into words, at a comma, at an operator or between two cards."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import click

from handrank.cli.output import note
from handrank.errors import RangeError
from handrank.files.table.cells import card_count
from handrank.grammar import counted, quoted

Pieces = list[str]  # the words of one player

FOR_SEVERAL = "for several opponents at once, use `handrank equity`"

_NEEDS_LEFT, _NEEDS_RIGHT = (":", "|", ")", "]", "}"), (":", "|", "!", "(", "[", "{")


def is_comma(word: str) -> bool:
    return word.strip() == ","


def join_players(words: list[str], fewest: int, hole: int) -> list[Pieces]:
    """Joins words at their commas, as in `AhKh QQ+, AKs`, unless that leaves fewer than `fewest` players: `AA, KK`."""
    groups = _comma_groups(words, hole)
    split = [group for group in groups if len(group) > 1]
    apart = [_alone(term, hole) for group in groups for term in group]
    if not split:
        return apart
    joined = [_alone(group[0], hole) if len(group) == 1 else _with_commas(group) for group in groups]
    example = quoted("".join(_with_commas(split[0])))
    sizes = [card_count(" ".join(term)) for group in split for term in group]
    if set(sizes) == {1}:
        return joined if len(joined) >= fewest and all(len(group) <= hole for group in split) else apart
    known_hands = all(sizes)
    if len(joined) >= fewest and (not known_hands or fewest == 0):
        note(f"{example} is read as one player; between players, leave out the comma")
        return joined
    if len(joined) >= fewest or not known_hands:
        note(f"read as {counted(len(apart), 'player')}; write a range with no spaces, such as {example}")
    return apart


def too_many_players(cause: str, players: Sequence[object], advice: str = FOR_SEVERAL) -> click.UsageError:
    """The error advises quotes only if several players could be terms of one range that the shell split at spaces."""
    may_be_terms = [each for each in players if isinstance(each, str) and not card_count(each) and each != "random"]
    one_range = "; if some of these are one range, put it in quotes" if len(may_be_terms) > 1 else ""
    return click.UsageError(f"{cause}; {advice}{one_range}")


def range_and_filter(words: list[str]) -> list[Pieces]:
    """The range is the first word, with any that commas join to it. The other words, if any, are the filter."""
    size = 1
    while size < len(words) and (words[size - 1].endswith(",") or words[size].startswith(",")):
        size += 1
    if size < len(words) and _is_range(words[size]):
        cause = f"narrow takes one range, and {quoted(words[size])} is not a filter"
        raise too_many_players(cause, words[: size + 1], "give another player with --hero or --opponent")
    return [part for part in (words[:size], words[size:]) if part]


def check_whole_question(words: list[str]) -> None:
    """Refuses a question that the shell has cut up, or that comes after the players."""
    if len(words) > 1 and next((word for word in words if ":" in word), "").endswith(":"):
        raise click.UsageError("put the question in quotes, as in: handrank chance 'p1: set on flop' 88")
    if ":" not in words[0] and any(": " in word for word in words[1:]):
        raise click.UsageError("the question comes first, as in: handrank chance 'p1: set on flop' 88")


def _is_range(word: str) -> bool:
    from handrank.ranges.holdem.notation import terms_in

    try:
        return word.startswith("@") or card_count(word) > 1 or bool(terms_in(word, {}))
    except RangeError:
        return False


def check_one_pattern(words: list[str]) -> None:
    """Refuses `AA KK`. A pattern ignores spaces and would read `AAKK`, but its author may mean `AA,KK`."""
    for before, word in pairwise(words):
        is_tied = before.rstrip().endswith(",") or word.lstrip().startswith((",", "!", "$")) or _is_cut(before, word)
        if not (is_tied or card_count(before) == card_count(word) == 1):
            raise click.UsageError(
                f"cannot tell whether {quoted(before)} and {quoted(word)} are one pattern or two; "
                "write one with no spaces, and put a comma between two"
            )


def _is_cut(before: str, word: str) -> bool:
    """Whether a pattern cannot end between these words."""
    return before.rstrip().endswith(_NEEDS_RIGHT) or word.lstrip().startswith(_NEEDS_LEFT)


def _comma_groups(words: list[str], hole: int) -> list[list[Pieces]]:
    """The terms, grouped where commas join them."""
    groups: list[list[Pieces]] = []
    before = ""
    for word in words:
        if not is_comma(word):
            at_comma = before.rstrip().endswith(",") or word.lstrip().startswith(",")
            if groups and at_comma and "random" not in (_bare(word).lower(), _bare(groups[-1][-1][-1]).lower()):
                groups[-1].append([word])
            elif groups and hole != 2 and _is_cut(before, word):
                groups[-1][-1].append(word)
            else:
                groups.append([[word]])
        before = word
    return groups


def _alone(term: Pieces, hole: int) -> Pieces:
    """The term as a player by itself. A pattern loses its outer commas, which only cards and hold'em ranges allow."""
    return [word if hole == 2 or card_count(word) else _bare(word) for word in term]


def _bare(word: str) -> str:
    return word.strip(", ")


def _with_commas(terms: list[Pieces]) -> Pieces:
    return [word for term in terms for word in (",", *map(_bare, term))][1:]


def _is_one_card(player: Pieces) -> bool:
    return len(player) == 1 and card_count(player[0]) == 1


def join_single_cards(players: list[Pieces], hole: int) -> list[Pieces]:
    """Joins each run of single cards that makes whole hands, for a command in which one card cannot be a player."""
    joined = []
    for single, group in groupby(players, _is_one_card):
        run = list(group)
        if single and len(run) % hole == 0:
            run = [[card for [card] in run[start : start + hole]] for start in range(0, len(run), hole)]
        joined += run
    return joined


def note_single_cards(players: list[Pieces]) -> None:
    """Says that `Ah Kh Qs Qd` is read as four players, since its author may mean two. `Ah Kd` needs no note."""
    pairs = [pair for pair in pairwise(players) if all(map(_is_one_card, pair))]
    if pairs and len(players) > 2:
        first, second = (_bare(card) for [card] in pairs[0])
        note(
            f"read as {counted(len(players), 'player')}, with {first} and {second} in different hands; "
            f"write each hand with no spaces, such as {first}{second}"
        )
