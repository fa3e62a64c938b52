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

Play = tuple[Card, Card]  # a card, and the card that it plays as


def short_class(pot: Pot, wilds: Wilds, hole: Sequence[Card], board: Sequence[Card]) -> HandClass:
    """The class of a hand that has too few cards for the kernel to score."""
    ranking, order = pot.ranking, order_of(pot.ranking)
    ace = LOW_ACE if ranking.ace == "low" else Rank.ACE.value
    classes = []
    for cards in _choices(pot, wilds, hole, board):
        ranks = [_rank_in(ranking, card) for card in cards if card not in wilds]
        ranks += [ace for card in cards if is_bug(wilds, card)]
        for more in combinations_with_replacement(order.ranks, len(cards) - len(ranks)):
            classes.append(order.short_class([*ranks, *more]))
    return max(classes, key=order.strength)


def best_plays(
    pot: Pot, wilds: Wilds, hole: Sequence[Card], board: Sequence[Card], hand_class: HandClass
) -> tuple[Play, ...]:
    """The cards that make the class, sets before kickers. As few wild cards as possible are used."""
    category, tiebreak = hand_class
    [wanted] = order_of(pot.ranking).spell(category, [tiebreak])
    choices = sorted(_choices(pot, wilds, hole, board), key=lambda cards: sum(card in wilds for card in cards))
    for cards in choices:
        if len(cards) == len(wanted) and _suits_fit(pot.ranking, wilds, cards, category):
            placed = _place(pot.ranking, wilds, cards, wanted, category)
            if placed is not None:
                return _with_stand_ins(pot.ranking, wilds, placed, wanted, category, {*hole, *board})
    raise AssertionError(f"no choice of cards makes {hand_class}")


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


def _rank_in(ranking: AnyRanking, card: Card) -> int:
    assert card.rank is not None
    return LOW_ACE if card.rank == Rank.ACE and ranking.ace == "low" else card.rank.value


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
            return _rank_in(ranking, card) == rank
        return not is_bug(wilds, card) or bug_may_be(rank, category)

    placed: dict[int, Card] = {}
    # Natural cards are placed first, then bugs, then fully wild cards, which fit whatever is left.
    for card in sorted(cards, key=lambda card: (card in wilds, not is_bug(wilds, card))):
        places = [place for place, rank in enumerate(wanted) if place not in placed and can_be(card, rank)]
        if not places:
            return None
        placed[places[0]] = card
    return [placed[place] for place in range(len(wanted))]


def _with_stand_ins(
    ranking: AnyRanking, wilds: Wilds, cards: Sequence[Card], ranks: Ranks, category: Category | None, held: set[Card]
) -> tuple[Play, ...]:
    """Pairs each card with what it plays as. A wild card gets a suit that fits, if possible of a card not `held`."""
    suits = [card.suit for card in cards if card not in wilds]
    plays = []
    for card, rank in zip(cards, ranks, strict=True):
        stand_in = card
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
