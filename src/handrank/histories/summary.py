"""What many hands add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handrank.histories.history import History
from handrank.histories.luck import Luck, luck


class Summary(NamedTuple):
    sites: Counter[str]
    games: Counter[str]
    showdowns: int
    all_ins: int
    disagreements: list[History]  # the hands that the site paid otherwise than we rank them
    luck: Luck
    errors: int = 0  # the hands that could not be read


def summarize(hands: Iterable[History], player: str | None) -> Summary:
    sites, games, kinds = Counter[str](), Counter[str](), Counter[str]()
    disagreements = []

    def counting() -> Iterator[History]:
        for hand in hands:
            sites[hand.site] += 1
            games[hand.game.name] += 1
            kinds.update(showdowns=hand.showdown is not None, all_ins=hand.all_in is not None)
            if hand.agrees is False:
                disagreements.append(hand)
            yield hand

    found = luck(counting(), player=player)
    return Summary(sites, games, int(kinds["showdowns"]), int(kinds["all_ins"]), disagreements, found)
