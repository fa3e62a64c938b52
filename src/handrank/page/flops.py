"""All flops: how a range does over every flop, or over the user's own."""

from functools import partial

from handrank._kernel.chunks import Progress
from handrank.analysis.flops import flops
from handrank.display import study
from handrank.equities.reading import read_possible_hands
from handrank.errors import PokerError, with_location
from handrank.files.flop_lists import read_flop_text
from handrank.page.protocol import Table
from handrank.page.scope import SEED, Scope
from handrank.page.shapes import Drawing


def every_flop(table: Table, player: int, against: int | None, only: str, progress: Progress) -> Drawing:
    """`only` lists the user's own flops, or is empty for all of them."""
    scope = Scope(table, [player] if against is None else [player, against])
    arguments, (hands, *others) = scope.with_no_board(), scope.players
    game, dead, other = arguments["game"], arguments["dead"], others[0] if others else None
    try:
        own = read_flop_text(only, game) if only.strip() else None
    except PokerError as error:
        raise with_location(error, "your flops") from None
    with scope.naming_seats(partial(read_possible_hands, game=game)):
        found = flops(hands, against=other, only=own, dead=dead, game=game, seed=SEED, progress=progress)
    key = [f"Flops: {' '.join(only.split())}"] if own else []
    return scope.drawing(study.every_flop(found, scope.names, advises_trials=False), key=key)


QUESTIONS = {"flops": every_flop}
