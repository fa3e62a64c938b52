"""Cards that are written as objects, such as {"rank": "K", "suit": "hearts"} or {"code": "KH"}."""

from typing import Any

from handrank.errors import CardError
from handrank.files.table.cells import card_count
from handrank.files.table.rank_and_suit import card_text
from handrank.grammar import quoted

_RANK_KEYS, _SUIT_KEYS, _CODE_KEYS = ("rank", "face", "value", "number", "r", "v"), ("suit", "s"), ("code", "card")


def read_card(fields: dict[str, Any]) -> tuple[str, dict[str, Any]] | None:
    """The card's text and the object's other fields, or None if the object is not meant as a card."""
    keys = {key.lower(): key for key, value in fields.items() if isinstance(value, str | int | float)}
    rank, suit, code = (
        next((keys[name] for name in names if name in keys), "") for names in (_RANK_KEYS, _SUIT_KEYS, _CODE_KEYS)
    )
    if rank and str(fields[rank]).lower() == "joker":
        text, used = "Joker", [rank]
    elif rank and suit and not str(fields[suit]).isdecimal():
        text, used = card_text(str(fields[rank]), str(fields[suit])), [rank, suit]
    elif code and card_count(str(fields[code])) == 1:
        text, used = fields[code], [code]
    elif rank and suit:
        raise CardError(f"programs number the suits in different ways, so write {quoted(fields[suit])} as c, d, h or s")
    else:
        return None
    return text, {key: value for key, value in fields.items() if key not in used}


def with_cards_as_text(value: Any, others: list[dict[str, Any]]) -> Any:
    """A copy with text for each card in a list. The cards' other fields are added to `others`."""
    if isinstance(value, dict):
        return {key: with_cards_as_text(each, others) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    items = []
    for each in value:
        if isinstance(each, dict) and (card := read_card(each)):
            items.append(card[0])
            others.append(card[1])
        else:
            items.append(with_cards_as_text(each, others))
    return items
