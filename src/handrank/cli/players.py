"""Players that the shell has cut into words, at a comma or between two cards."""

from itertools import groupby, pairwise

from handrank.cards.spelling import read_ids
from handrank.cli.output import note
from handrank.errors import CardError
from handrank.grammar import counted, quoted


def cards_in(word: str) -> int:
    """0 for a word that is not cards."""
    try:
        return len(read_ids(word))
    except CardError:
        return 0


def is_comma(word: str) -> bool:
    return word.strip() == ","


def join_at_commas(words: list[str], fewest: int, hole: int) -> list[str]:
    """`AhKh QQ+, AKs` is two players, but so is `AA, KK`, where the command needs two."""
    apart = [word for word in words if not is_comma(word)]
    groups = _comma_groups(words)
    split = [group for group in groups if len(group) > 1]
    if not split:
        return apart
    joined = [group[0] if len(group) == 1 else _with_commas(group) for group in groups]
    example = quoted(_with_commas(split[0]))
    if all(cards_in(word) == 1 for group in split for word in group):
        return joined if len(joined) >= fewest and all(len(group) <= hole for group in split) else apart
    if hole != 2:  # no ranges here
        return apart
    known_hands = all(cards_in(word) for group in split for word in group)
    if len(joined) >= fewest and (not known_hands or fewest == 0):
        note(f"{example} is read as one player; between players, leave out the comma")
        return joined
    if len(joined) >= fewest or not known_hands:
        note(f"read as {counted(len(apart), 'player')}; write a range with no spaces, such as {example}")
    return apart


def _comma_groups(words: list[str]) -> list[list[str]]:
    groups: list[list[str]] = []
    before = ""
    for word in words:
        if not is_comma(word):
            at_comma = before.rstrip().endswith(",") or word.lstrip().startswith(",")
            if groups and at_comma and "random" not in (_bare(word).lower(), _bare(groups[-1][-1]).lower()):
                groups[-1].append(word)
            else:
                groups.append([word])
        before = word
    return groups


def _bare(word: str) -> str:
    return word.strip(", ")


def _with_commas(words: list[str]) -> str:
    return ",".join(map(_bare, words))


def join_single_cards(words: list[str], hole: int) -> list[str]:
    """Where one card cannot be a player, a run of single cards that makes whole hands is those hands."""
    players = []
    for single, group in groupby(words, lambda word: cards_in(word) == 1):
        run = list(group)
        size = hole if single and len(run) % hole == 0 else 1
        players += [" ".join(run[start : start + size]) for start in range(0, len(run), size)]
    return players


def note_single_cards(players: list[str]) -> None:
    """`Ah Kd` can only be two players, but `Ah Kh Qs Qd` may be two as well."""
    pairs = [pair for pair in pairwise(players) if all(cards_in(word) == 1 for word in pair)]
    if pairs and len(players) > 2:
        first, second = map(_bare, pairs[0])
        note(
            f"read as {counted(len(players), 'player')}, with {first} and {second} in different hands; "
            f"write each hand with no spaces, such as {first}{second}"
        )
