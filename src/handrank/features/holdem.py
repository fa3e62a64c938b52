"""The features of two-card hands, in which both cards can play. The kernel sorts the hands by score and by card."""

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, ComboSet
from handrank._kernel.tables import rules_of
from handrank.features.board import Wanted
from handrank.features.words import Classified
from handrank.rules.game import Game

# In the order of a breakdown.
FEATURES = (
    *("set", "trips", "two_pair", "overpair", "top_pair", "second_pair", "weak_pair", "underpair", "overcards"),
    *("flush_draw", "nut_flush_draw", "backdoor_flush_draw", "open_ender", "gutshot"),
    *("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker", "middle_pocket_pair"),
    *("pair_plus_draw", "air"),
)


class HoldemClassified(Classified):
    def __init__(self, combos: Combos, board: CardSet, game: Game) -> None:
        super().__init__((1 << combos.length) - 1, board, game, FEATURES)
        self._combos = combos
        found = native.sets_by_score(rules_of(game), combos, board, self._rules.label_index)
        self.made = {label: int.from_bytes(found[index], "little") for index, label in enumerate(self._rules.labels)}

    def holding(self, *wanted: Wanted) -> list[ComboSet]:
        return [int.from_bytes(each, "little") for each in native.sets_holding(self._combos, wanted)]

    playing = holding
