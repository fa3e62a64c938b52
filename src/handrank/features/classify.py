"""The games that have features, and running a circuit on the hands of a range."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import run_chunks
from handrank._kernel.circuit import Circuit
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, ComboSet, cards_in, deck_mask, mask_of
from handrank._kernel.wires import ALWAYS, BOARD, NEVER, View, Wire
from handrank.cards.card import Card
from handrank.errors import HandError
from handrank.features.omaha import OmahaFeatures, is_omaha, omaha_features
from handrank.features.words import FEATURES, Features
from handrank.rules.catalog import GAMES, board_streets
from handrank.rules.facts import can_rank, is_split, plays_any
from handrank.rules.game import Game

Hands = Combos | tuple[tuple[float, ComboSet], ...]  # a list, or each weight with a bitset by colex index

_CHUNK = 1 << 17  # hands; a multiple of 8, so that the chunks' bitsets can be joined


def is_like_holdem(game: Game) -> bool:
    """Whether the game deals its cards as hold'em does, for the best high hand, with nothing wild."""
    holdem = GAMES["holdem"]
    same_deal = (game.hole, game.board, board_streets(game)) == (holdem.hole, holdem.board, board_streets(holdem))
    ranking = game.pots[0].ranking
    plain = not (game.wilds or is_split(game) or ranking.low) and ranking.plays == holdem.pots[0].ranking.plays
    return plain and same_deal and plays_any(game, 0)


@lru_cache(maxsize=32)
def features_of(game: Game) -> tuple[str, ...]:
    """In the order of a breakdown. Most games have none."""
    return omaha_features(game) if is_omaha(game) else FEATURES if is_like_holdem(game) else ()


def classify(game: Game, hole: View, board: View) -> Features:
    return (OmahaFeatures if is_omaha(game) else Features)(game, hole, board, features_of(game))


def for_hands(outputs: Sequence[Wire], game: Game, hole: int, board: int) -> "native.Circuit":
    """The circuit for rows of one hand's cards and then the board's. The wires must take the hand as player 0's."""
    return Circuit(outputs).for_kernel(game, {0: hole, BOARD: board})


def sift(circuit: "native.Circuit", hands: Hands, board: Sequence[Card], live: CardSet) -> tuple[list[float], Hands]:
    """Among the hands that need only `live` cards: the weight of those that fit each output, and those that fit the
    first."""
    ids = bytes(card.id for card in board)
    if isinstance(hands, Combos):
        weights, kept = _sift(circuit, hands, hands.length, ids, live)
        return weights, Combos(hands.size, *native.kept_combos(hands, kept))
    by_weight, sets = [], []
    for weight, bits in hands:
        packed = bits.to_bytes(-(-bits.bit_length() // 8), "little")
        counts, kept = _sift(circuit, packed, bits.bit_length(), ids, live)
        by_weight.append([weight * count for count in counts])
        if part := int.from_bytes(kept, "little"):
            sets.append((weight, part))
    return list(map(fsum, zip(*by_weight, strict=True))), tuple(sets)


def _sift(
    circuit: "native.Circuit", hands: Combos | bytes, length: int, board: bytes, live: CardSet
) -> tuple[list[float], bytes]:
    def work(chunk: int) -> tuple[bytes, bytes]:
        start = chunk * _CHUNK
        (_, sums, _), kept = native.run_on_hands(circuit, hands, live, board, start, min(start + _CHUNK, length))
        return sums, kept

    if length <= _CHUNK:
        sums, kept = work(0)
        return array("d", sums).tolist(), kept
    chunks: list[tuple[bytes, bytes]] = []
    run_chunks(-(-length // _CHUNK), work, chunks.append, None)
    columns = zip(*(array("d", sums) for sums, _ in chunks), strict=True)
    return list(map(fsum, columns)), b"".join(kept for _, kept in chunks)


class FeatureCounts(NamedTuple):
    """The weight of some hands on a board: in all, by the label of what they make, and by feature."""

    total: float
    made: dict[str, float]
    features: dict[str, float]


def count_features(hands: Hands, board: CardSet, game: Game, dead: CardSet = 0) -> FeatureCounts:
    """Hands that hold a card of the board, or a dead one, are left out."""
    circuit, labels = _every_feature(game, board.bit_count())
    weights, _ = sift(circuit, hands, cards_in(board), deck_mask(game) & ~board & ~dead)
    _, total, *others = weights
    made = dict(zip(labels, others, strict=False))
    return FeatureCounts(total, made, dict(zip(features_of(game), others[len(labels) :], strict=True)))


def features_held(hole: Sequence[Card], board: Sequence[Card], game: Game) -> frozenset[str]:
    if game == GAMES["high"] and len(hole) == GAMES["holdem"].hole and board:
        game = GAMES["holdem"]  # which ranks these cards the same
    if features_of(game) and len(hole) > game.hole:
        raise HandError("features tell a player's cards from the board's; give the board apart from the hand")
    if not (features_of(game) and can_rank(game, len(hole), len(board))):
        return frozenset()
    counts = count_features(Combos.one(mask_of(hole)), mask_of(board), game)
    return frozenset(name for name, count in counts.features.items() if count)


@lru_cache(maxsize=32)
def _every_feature(game: Game, board: int) -> "tuple[native.Circuit, tuple[str, ...]]":
    found = classify(game, View(0, 0, game.hole), View(0, BOARD, board))
    labels = tuple(found.made.labels)
    outputs = [NEVER, ALWAYS, *map(found.made.labelled, labels), *map(found.fitting, found.names)]  # none is kept
    return for_hands(outputs, game, game.hole, board), labels
