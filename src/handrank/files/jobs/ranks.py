"""`rank --file`: a hand in each row."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import repeat
from typing import Any

from handrank.errors import PokerError
from handrank.files.jobs.job import Job
from handrank.files.jobs.seating import label_fields, seat, shapes_of
from handrank.files.table.labels import has_labels
from handrank.files.table.rows import Block
from handrank.hands.hand import Hand, cards_for
from handrank.hands.score import score
from handrank.hands.words.wording import describe, in_a_sentence
from handrank.rules.checks import check_rankable
from handrank.rules.facts import is_split, pot_names
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of
from handrank.rules.order import order_of

# A score is enough, except in games with wild cards or a second pot, where the result is the whole hand.
Ranked = int | Hand


class RankJob(Job[Ranked]):
    def __init__(self, game: Game, board: str | None, only_counts: bool) -> None:
        self._game, self._board, self._ladder = game, board, ladder_of(game)
        self._keeps_hands = bool(game.wilds or is_split(game)) and not only_counts
        self.few_results = not self._keeps_hands
        self._counts: Counter[Ranked] = Counter()
        self._words = cache(self._words_for)
        self.added_columns = ["category", "score", "description", *(["low"] if is_split(game) else [])]
        self._no_second_hand = f"No {in_a_sentence(pot_names(game)[-1])}"

    def solve(self, block: Block) -> list[Ranked | None]:
        if not self._keeps_hands and not has_labels(" ".join(block.hands)):
            with suppress(PokerError):  # the bad rows are then found one by one
                return self._score_all(block)
        return list(self.solve_each(block, range(len(block.hands))))

    def _score_all(self, block: Block) -> list[Ranked | None]:
        game, hands = self._game, block.hands
        if block.boards is not None:
            return [score(hand, board=board, game=game) for hand, board in zip(hands, block.boards, strict=True)]
        if self._board is not None or not game.board:
            board = self._board or ()
            return [score(hand, board=board, game=game) for hand in hands]
        for example in dict(zip(shapes_of(hands), hands, strict=True)).values():
            [cards], shared = seat(example, None, 1, game)
            check_rankable(game, len(cards), len(shared))
        hole = game.hole
        return [score(cards[:hole], board=cards[hole:], game=game) for cards in map(cards_for, hands, repeat(game))]

    def solve_row(self, block: Block, place: int) -> Ranked:
        [cards], board = seat(block.hands[place], block.board_at(place, self._board), 1, self._game)
        found = score(cards, board=board, game=self._game)
        return Hand(cards, board=board, game=self._game) if self._keeps_hands else found

    def count(self, results: list[Ranked]) -> None:
        self._counts.update(results)

    def _words_for(self, found: int) -> tuple[str, ...]:
        ranking, hand_class = self._ladder.ranking, self._ladder[found]
        return order_of(ranking).label(hand_class), str(found), describe(ranking, hand_class)

    def cells(self, result: Ranked) -> tuple[str, ...]:
        if isinstance(result, int):
            return self._words(result)
        low = [result.low.description if result.low else self._no_second_hand] if is_split(self._game) else []
        return result.label, str(result.score), result.description, *low

    def fields(self, result: Ranked, hand: str, board: str | None) -> dict[str, Any]:
        [cards], shared = seat(hand, self._board if board is None else board, 1, self._game)
        label, found, description, *_ = self.cells(result)
        fields: dict[str, Any] = {"cards": list(map(str, cards))}
        if shared:
            fields["board"] = list(map(str, shared))
        fields |= {"category": label, "score": int(found), "description": description}
        if isinstance(result, Hand) and is_split(self._game):
            low = result.low
            fields["low"] = low and {"category": low.label, "score": low.score, "description": low.description}
        return fields | label_fields(hand)

    def summary(self) -> dict[str, Any]:
        labels = self._ladder.labels.items()
        counts = {label: sum(self._counts[each] for each in range(run.start, run.stop)) for label, run in labels}
        return {"hands": self._counts.total(), "categories": {label: count for label, count in counts.items() if count}}
