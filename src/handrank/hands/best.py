"""Which cards play, and what the wild ones stand for."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product

from handrank.cards.card import CARDS, Card
from handrank.cards.faces import LOW_ACE, Rank, Suit, card_id
from handrank.rules.category import FLUSHES, Category
from handrank.rules.facts import hole_counts
from handrank.rules.game import Pot
from handrank.rules.order import HandClass, Ranks, order_of
from handrank.rules.ranking import AnyRanking, BadugiRanking
from handrank.rules.wilds import Wilds, bug_may_be, is_bug

Held = tuple[Card, ...]
Play = tuple[Card, Card]  # a wild card, and the card that it plays as

_WITH_A_HIGH_ACE = tuple(card.rank.value for card in CARDS if card.rank)
_WITH_A_LOW_ACE = tuple(LOW_ACE if rank == Rank.ACE else rank for rank in _WITH_A_HIGH_ACE)


def short_class(pot: Pot, wilds: Wilds, hole: Sequence[Card], board: Sequence[Card]) -> HandClass:
    """The class of a hand that has too few cards for the kernel to score."""
    ranking, order = pot.ranking, order_of(pot.ranking)
    ace = LOW_ACE if ranking.ace == "low" else Rank.ACE.value
    classes = []
    for cards in _choices(pot, wilds, hole, board):
        ranks = [_ranks_by_id(ranking)[card.id] for card in cards if card not in wilds]
        ranks += [ace for card in cards if is_bug(wilds, card)]
        for more in combinations_with_replacement(order.ranks, len(cards) - len(ranks)):
            classes.append(order.short_class([*ranks, *more]))
    return max(classes, key=order.strength)


def best_cards(pot: Pot, wilds: Wilds, hole: Held, board: Held, hand_class: HandClass) -> tuple[Card, ...]:
    """The cards that make the class, sets before kickers. As few wild cards as possible are used."""
    category, tiebreak = hand_class
    [wanted] = order_of(pot.ranking).spell(category, [tiebreak])
    if not wilds and category is not None:
        return _best_of_natural_cards(pot, wilds, hole, board, category, wanted)
    for cards in sorted(_choices(pot, wilds, hole, board), key=lambda cards: sum(card in wilds for card in cards)):
        if len(cards) == len(wanted) and _suits_fit(pot.ranking, wilds, cards, category):
            placed = _place(pot.ranking, wilds, cards, wanted, category)
            if placed is not None:
                return tuple(placed)
    raise AssertionError(f"no choice of cards makes {hand_class}")


def _best_of_natural_cards(
    pot: Pot, wilds: Wilds, hole: Held, board: Held, category: Category, wanted: Ranks
) -> tuple[Card, ...]:
    """The same choice in a tenth of the time. Only cards of the wanted ranks can play, and usually all of them do."""
    ranks = _ranks_by_id(pot.ranking)
    useful = [card for card in hole + board if ranks[card.id] in wanted]
    if len(useful) > len(wanted):
        own, in_order = sum(ranks[card.id] in wanted for card in hole), sorted(wanted)
        useful = next(
            list(cards)
            for cards in _legal_choices(pot, useful[:own], useful[own:])
            if sorted([ranks[card.id] for card in cards]) == in_order
            and _suits_fit(pot.ranking, wilds, cards, category)
        )
    useful.sort(key=lambda card: wanted.index(ranks[card.id]))
    return tuple(useful)


def _legal_choices(pot: Pot, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    """Every way that the pot's selection allows to choose the cards that play, or as many of them as are out."""
    plays, selection = pot.ranking.plays, pot.selection
    splits = [(own, plays - own) for own in reversed(hole_counts(pot, len(hole), len(board)))]
    for own, shared in splits or [(min(len(hole), selection.most), min(len(board), plays - selection.least))]:
        for from_hole, from_board in product(combinations(hole, own), combinations(board, shared)):
            yield from_hole + from_board


def _choices(pot: Pot, wilds: Wilds, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    """The legal choices. In badugi, every part of one in which no suit repeats."""
    for cards in _legal_choices(pot, hole, board):
        if not isinstance(pot.ranking, BadugiRanking):
            yield cards
            continue
        for size in range(len(cards) + 1):
            for some in combinations(cards, size):
                suits = [card.suit for card in some if card not in wilds]
                if len(set(suits)) == len(suits):
                    yield some


def _ranks_by_id(ranking: AnyRanking) -> Ranks:
    return _WITH_A_LOW_ACE if ranking.ace == "low" else _WITH_A_HIGH_ACE


def _suits_fit(ranking: AnyRanking, wilds: Wilds, cards: Sequence[Card], category: Category | None) -> bool:
    """Whether the cards can be a flush if the category is one, and can avoid being a flush if it is not."""
    suits = [card.suit for card in cards if card not in wilds]
    one_suit = len(set(suits)) <= 1
    if category in FLUSHES:
        return one_suit
    return not (one_suit and len(suits) == ranking.plays and Category.FLUSH in ranking.categories)


def _place(
    ranking: AnyRanking, wilds: Wilds, cards: Sequence[Card], wanted: Ranks, category: Category | None
) -> list[Card] | None:
    """The cards in the order of the wanted ranks, or None if they cannot play as those."""

    def can_be(card: Card, rank: int) -> bool:
        if card not in wilds:
            return _ranks_by_id(ranking)[card.id] == rank
        return not is_bug(wilds, card) or bug_may_be(rank, category)

    placed: dict[int, Card] = {}
    # Natural cards are placed first, then bugs, then fully wild cards, which fit whatever is left.
    for card in sorted(cards, key=lambda card: (card in wilds, not is_bug(wilds, card))):
        places = [place for place, rank in enumerate(wanted) if place not in placed and can_be(card, rank)]
        if not places:
            return None
        placed[places[0]] = card
    return [placed[place] for place in range(len(wanted))]


def stand_ins(
    ranking: AnyRanking, wilds: Wilds, best: Sequence[Card], hand_class: HandClass, held: set[Card]
) -> tuple[Play, ...]:
    """Pairs each wild card of `best` with what it plays as, in a suit that fits, if possible a card not `held`."""
    category, tiebreak = hand_class
    [ranks] = order_of(ranking).spell(category, [tiebreak])
    suits = [card.suit for card in best if card not in wilds]
    plays = []
    for card, rank in zip(best, ranks, strict=True):
        if card in wilds:
            fitting = [suit for suit in reversed(Suit) if _may_add(suit, suits, category, ranking.plays)]
            options = [CARDS[card_id(rank, suit)] for suit in fitting]
            stand_in = next((option for option in options if option not in held), options[0])
            held.add(stand_in)
            suits.append(stand_in.suit)
            plays.append((card, stand_in))
    return tuple(plays)


def _may_add(suit: Suit, suits: Sequence[Suit | None], category: Category | None, plays: int) -> bool:
    if category is None:  # a badugi
        return suit not in suits
    if category in FLUSHES:
        return all(other == suit for other in suits)
    return suits.count(suit) < plays - 1  # one more would make a flush
