"""What a report says of the draws: how many were counted, and what each player kept between them."""

from collections.abc import Sequence

from handrank.cards.faces import Rank, rank_name
from handrank.cards.spelling import RANK_WORDS
from handrank.equities.setting import Setting
from handrank.rules.facts import draw_count
from handrank.rules.order import NUMBER_WORDS

_RUNS_OUT = "Players draw in order, and discards come back if the deck runs out"


def draws_counted(setting: Setting) -> int:
    """A question that plays no rule of keeping deals the missing cards once, whatever the game."""
    draws = draw_count(setting.game)
    return draws if setting.keep else min(draws, 1)


def draws_in_words(setting: Setting) -> str:
    """Such as 'three draws'. Empty in a game that has none."""
    counted, draws = draws_counted(setting), draw_count(setting.game)
    if not draws:
        return ""
    number = NUMBER_WORDS[draws] if draws < len(NUMBER_WORDS) else draws
    if counted > 1:
        return f"{number} draws"
    return "one draw" if draws == 1 else f"one draw, the last of {number}"


def rules_of_keeping(setting: Setting, names: Sequence[str]) -> list[str]:
    """A sentence for each player, with no full stop. There are none unless somebody draws several times."""
    if not any(setting.keep):
        return []
    game = setting.game
    lines = [f"{name} {_rule(keep)}" for name, keep in zip(names, setting.keep, strict=True)]
    drawers = sum(map(bool, setting.keep))
    most_dealt = game.hole * (len(names) + drawers * (draw_count(game) - 1))
    return [*lines, _RUNS_OUT] if most_dealt > len(game.deck) - len(setting.dead) else lines


def then_keep_note(opponents: int) -> str:
    """Explains a column of `Hold.then_keep`."""
    whose = "you keep between draws, followed by each opponent's" if opponents else "you keep between draws"
    return f"Then is the highest rank that {whose}: 8/9 keeps an 8 or better, then a 9 or better."


def _rule(keep: str | None) -> str:
    if keep is None:
        return "stands pat"
    first, *later = map(_or_better, keep.split("/"))
    return f"keeps {', then '.join([first, *later])}"


def _or_better(letter: str) -> str:
    rank = RANK_WORDS[letter.lower()]
    article = "an" if rank in (Rank.EIGHT, Rank.ACE) else "a"
    return f"{article} {letter if letter.isdigit() else rank_name(rank)} or better"
