from collections.abc import Callable
from typing import Any, NewType

from numpy.typing import NDArray

from handrank._kernel.combos import Combos
from handrank._kernel.drawing import Drawing
from handrank._kernel.masks import CardSet, PlayerSet
from handrank._kernel.tables import Run
from handrank._kernel.totals import ChunkTotals
from handrank._kernel.unlisted import Unlisted
from handrank.cards.card import Card, Cards
from handrank.rules.game import Game

# These are opaque capsules. Their names exist only for type checkers.
Tables = NewType("Tables", object)
Rules = NewType("Rules", object)
Spot = NewType("Spot", object)
Dealer = NewType("Dealer", object)
Indexer = NewType("Indexer", object)
PayTotals = NewType("PayTotals", object)
Circuit = NewType("Circuit", object)
Terminal = NewType("Terminal", object)

# module.c
NOT_A_SIGN: int
GAP: int
SHAPE_STEP: int
SCORE_BITS: int
SUITS_IGNORED: int
FLUSHES_HELP: int
FLUSHES_MAY_HURT: int
ONE_PER_SUIT: int
ONE_LOOK_UP: int
TWO_AND_THREE: int
ONE_OF_EACH_SUIT: int
EVERY_CHOICE: int
ANY_THREE: int
HOLE_ALONE: int
AT_MOST_TWO: int
BY_NOTHING: int
BY_CARD: int
BY_FLOP: int
BY_HOLDING: int
BY_MATCHUP: int
BY_BIN: int
BY_SCORE: int
TABLE_CARDS: int
BOARD_CARDS: int
MAX_BOARDS: int
COUNT_PLAYERS: int
MAX_CONTESTED: int
MAX_WEIGHTS: int
INDEX_ROUNDS: int
INDEX_CARDS: int
CARDS_INPUT: int
SCORE_INPUT: int
BEST_TWO_INPUT: int
NUTS_INPUT: int
MEMBER_INPUT: int
AND_GATE: int
OR_GATE: int
XOR_GATE: int
AND_NOT_GATE: int
FIRST_INPUT_WIRE: int

def list_paths() -> list[str]: ...
def choose_path(name: str, /) -> None: ...

# bind_rules.c
def make_tables(suiting: int, wilds: int, bugs: int, runs: tuple[Run, ...], /) -> Tables: ...
def make_rules(
    deck: CardSet,
    wild: CardSet,
    bugs: CardSet,
    shapes: tuple[tuple[int, int], ...],
    pots: tuple[tuple[Tables, int, int, int, int], ...],
    /,
) -> Rules: ...
def score_side(rules: Rules, side: int, hole: tuple[Card, ...], board: tuple[Card, ...], /) -> int: ...

# read_cards.c and score_function.c
def quick_cards(cards: object, /) -> tuple[Card, ...] | None: ...
def learn_cards(cards: tuple[Card, ...], ranks: bytes, suits: bytes, /) -> None: ...
def learn_fallback(fallback: Callable[..., int], ready: dict[str | Game, Rules], default_game: str, /) -> None: ...
def score(cards: Cards, *, board: Cards = (), game: str | Game = "high") -> int: ...

# bind_indexer.c: the arrays are contiguous, and the last three return the number of rows done.
def make_indexer(round_cards: bytes, /) -> tuple[Indexer, int]: ...
def index_batch(indexer: Indexer, ids: NDArray[Any], indexes: NDArray[Any], /) -> int: ...
def unindex_batch(indexer: Indexer, indexes: NDArray[Any], ids: NDArray[Any], /) -> int: ...
def count_batch(indexer: Indexer, indexes: NDArray[Any], counts: NDArray[Any], /) -> int: ...

# bind_batch.c: each returns the number of rows done, which is the index of a bad row if there is one.
def score_batch(rules: Rules, holes: NDArray[Any], boards: NDArray[Any], scores: NDArray[Any], /) -> int: ...
def showdown_batch(
    rules: Rules, payout: bytes, holes: NDArray[Any], boards: NDArray[Any], shares: NDArray[Any], /
) -> int: ...
def deal_batch(rules: Rules, seed: int, first_row: int, rows: int, cards: int, ids: NDArray[Any], /) -> int: ...
def parse_batch(texts: list[Any], start: int, cards: int, ids: NDArray[Any], /) -> int: ...

# bind_combos.c
def bitset_combos(sets: tuple[tuple[float, bytes], ...], size: int, /) -> tuple[bytes, bytes]: ...
def bitset_can_swap(bits: bytes, size: int, one: int, other: int, /) -> bool: ...
def bitset_within(bits: bytes, size: int, cards: CardSet, /) -> bytes: ...
def every_combo(cards: CardSet, size: int, held: CardSet, /) -> bytes: ...
def combos_within(combos: Combos, cards: CardSet, /) -> tuple[bytes, bytes]: ...
def hand_classes(size: int, /) -> tuple[bytes, bytes]: ...
def bitset_of_classes(classes: bytes, chosen: bytes, /) -> bytes: ...
def card_weights(combos: Combos, /) -> bytes: ...

# bind_flops.c
def hands_on_flops(combos: Combos, others: Combos, flops: Combos, onto: CardSet, /) -> tuple[bytes, bytes, bytes]: ...
def deals_on_flops(
    dealer: Dealer, seed: int, stream: int, flops: Combos, onto: CardSet, attempts: int, /
) -> tuple[bytes, bytes, bytes]: ...

# bind_circuit.c
_View = tuple[CardSet, int, int]
_Findings = tuple[int, bytes, list[tuple[int, bytes]]]

def make_circuit(
    rules: Rules,
    columns: int,
    inputs: tuple[tuple[int, int, int, _View, _View, Rules | None, int, bytes], ...],
    words: int,
    wires: int,
    gates: bytes,
    outputs: bytes,
    /,
) -> Circuit: ...
def run_on_hands(
    circuit: Circuit, hands: Combos | bytes, live: CardSet, board: bytes, start: int, stop: int, /
) -> tuple[_Findings, bytes]: ...
def run_on_rows(circuit: Circuit, holes: NDArray[Any], boards: NDArray[Any], fits: NDArray[Any], /) -> int: ...
def run_on_every_deal(
    circuit: Circuit,
    steps: tuple[tuple[int, int, Combos | None], ...],
    unseen: CardSet,
    suit_classes: bytes,
    start: int,
    stop: int,
    /,
) -> _Findings: ...
def run_on_sample(
    circuit: Circuit, dealer: Dealer, seed: int, stream: int, trials: int, attempts: int, drawing: Drawing | None, /
) -> _Findings: ...
def kept_combos(combos: Combos, kept: bytes, /) -> tuple[bytes, bytes]: ...

# bind_spot.c
def make_spot(
    rules: Rules,
    payout: bytes,
    live: CardSet,
    boards: tuple[tuple[int, int], ...],
    contests: tuple[tuple[int, int], ...],
    seats: tuple[tuple[Combos, int, bytes], ...],
    grouping: tuple[int, int, int, bytes],
    /,
) -> tuple[Spot, tuple[tuple[int, int, float], ...], int, bytes]: ...

# bind_methods.c
def add_rows(sums: bytearray, more: bytearray, /) -> None: ...
def load_matchup_table(records: bytes, /) -> None: ...
def exact_units(spot: Spot, method: str, /) -> int: ...
def subset_passes(spot: Spot, /) -> list[tuple[int, int, int, int]]: ...
def run_exact(spot: Spot, method: str, start: int, stop: int, /) -> ChunkTotals: ...

# bind_sampler.c
def make_dealer(
    spot: Spot,
    contested: CardSet,
    from_deck: PlayerSet,
    unlisted: tuple[Unlisted | None, ...],
    by_strata: bool = False,
    /,
) -> tuple[Dealer | None, bool]: ...
def run_sample(
    dealer: Dealer,
    seed: int,
    stream: int,
    trials: int,
    attempts: int,
    boards_each: int,
    usual_high: bool,
    drawing: Drawing | None = None,
    /,
) -> tuple[ChunkTotals, int, int, tuple[float, bytes, bytes]]: ...

# bind_row_equity.c
_Opposition = tuple[Rules, bytes, int, CardSet, tuple[Combos, ...]]

def good_rows(opposition: _Opposition, ids: NDArray[Any], hole: int, board: int, /) -> int: ...
def index_situations(
    opposition: _Opposition,
    ids: NDArray[Any],
    hole: int,
    board: int,
    suit_classes: bytes,
    situations: NDArray[Any],
    shapes: NDArray[Any],
    slots: NDArray[Any],
    count: int,
    indexes: NDArray[Any],
    /,
) -> int: ...
def bucket_means(combos: Combos, /) -> bytes: ...
def solve_situations(opposition: _Opposition, means: bytes, situations: bytes, /) -> bytes: ...
def find_potentials(opposition: _Opposition, means: bytes, situations: bytes, /) -> bytes: ...
def sample_situations(
    opposition: _Opposition, seed: int, error: float, unseen: float, situations: bytes, /
) -> bytes: ...

# bind_payback.c
def make_pay_totals(ranks: bytes, suits: bytes, pays: bytes, /) -> PayTotals: ...
def best_holds(totals: PayTotals, last: int, /) -> float: ...

# bind_known_hands.c
_Cards = tuple[Card, ...]
_Holes = tuple[_Cards | None, ...]
_Figures = tuple[float, float, float, float | None, float | None, tuple[list[tuple[Any, float]], float]]

def read_hands(rules: Rules, hands: object, board: object, dead: object, /) -> tuple[_Holes, _Cards, _Cards] | None: ...
def score_hands(rules: Rules, holes: _Holes, board: _Cards, /) -> tuple[tuple[int, ...], ...] | None: ...
def count_hands(
    job: tuple[Rules, str, int, bytes, bytes, tuple[Any, ...]], holes: _Holes, board: _Cards, dead: _Cards, /
) -> tuple[int, tuple[_Figures, ...]] | None: ...

# read_cards.c
def learn_numpy(array_type: type, integer_type: type, /) -> None: ...

# bind_loops.c
def make_terminal(rules: Rules, board: CardSet, /) -> Terminal: ...
def terminal_values(showdown_or_live: Terminal | CardSet, reach: NDArray[Any], values: NDArray[Any], /) -> int: ...
def scorer_addresses(rules: Rules, /) -> tuple[int, int]: ...
