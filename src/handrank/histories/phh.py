"""Reads one hand of PHH, the TOML format of phh.readthedocs.io."""

import re
import tomllib
from typing import Any

from handrank.errors import HistoryError
from handrank.grammar import listed, quoted
from handrank.histories.record import Record, catalog_title
from handrank.histories.recorder import MAX_SEATS, Recorder, Slots, known, read_cards
from handrank.rules.catalog import find_game

_VARIANTS = {
    "FT": "holdem",
    "NT": "holdem",
    "NS": "short-deck",
    "PO": "omaha",
    "FO/8": "omaha8",
    "F7S": "stud",
    "F7S/8": "stud8",
    "FR": "razz",
    "N2L1D": "deuce-to-seven",
    "F2L3D": "2-7-triple-draw",
    "FB": "badugi-triple-draw",
}
_HALF_KNOWN = re.compile(r"\?.|.\?")  # a card whose rank or suit is missing counts as unknown


def read_fields(text: str) -> tuple[str, dict[str, Any]]:
    """The hand's id and its fields. Without a `hand` field, the id is the name of its table."""
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise HistoryError(f"it is cut short, or is not TOML: {error}, counting from the hand's start") from None
    table = ""
    if len(fields) == 1 and all(isinstance(value, dict) for value in fields.values()):
        [(table, fields)] = fields.items()
    return str(fields.get("hand", table)), fields


def read_hand(hand_id: str, fields: dict[str, Any]) -> Record:
    variant = fields.get("variant")
    if not isinstance(variant, str) or variant not in _VARIANTS:
        raise HistoryError(f"the variant {quoted(variant)} is not one that we know: {listed(_VARIANTS, 'or')}")
    actions = [action.partition("#")[0].split() for action in _list(fields, "actions", str)]
    names = _names(fields, actions)
    reader = _Reader(Recorder(find_game(_VARIANTS[variant]), names))
    for action in filter(None, actions):
        try:
            reader.read(action)
        except HistoryError as error:
            raise HistoryError(f"{error} (at {quoted(' '.join(action))})") from None
    deal = reader.recorder.finish(range(len(names)))
    if reader.owes_call and deal.folded.count(None) > 1:
        raise HistoryError("it is cut short: the last bet is not answered")
    winnings = _list(fields, "winnings", int | float)
    paid = tuple(player for player, won in enumerate(winnings[: len(names)]) if won > 0)
    return Record("phh", hand_id, None, deal, paid or None, mucked=tuple(sorted(reader.mucked)))


def _list(fields: dict[str, Any], name: str, kind: Any) -> list[Any]:
    value = fields.get(name, [])
    if not isinstance(value, list) or not all(isinstance(each, kind) for each in value):
        raise HistoryError(f"{name} must be a list of {'text' if kind is str else 'numbers'}, not {quoted(value)}")
    return value


def _names(fields: dict[str, Any], actions: list[list[str]]) -> list[str]:
    dealt = {action[2] for action in actions if action[:2] == ["d", "dh"] and action[2:]}
    given = _list(fields, "players", str) or [""] * len(dealt)
    if not 1 < len(given) <= MAX_SEATS or len(given) != len(dealt):
        raise HistoryError(f"it is cut short or damaged: it has {len(given)} players, and deals to {len(dealt)}")
    return [name.strip() or f"p{number}" for number, name in enumerate(given, 1)]


def _cards(words: list[str]) -> Slots:
    pairs = re.findall("10.|..?", "".join(words))
    return read_cards(" ".join(_HALF_KNOWN.sub("??", pair) for pair in pairs))


class _Reader:
    """PHH marks no streets, so they follow from how many cards have been dealt."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.mucked: set[int] = set()
        self.owes_call = False
        self._players = {f"p{player + 1}": player for player in range(len(recorder.names))}
        self._dealt: list[Slots] = [[] for _ in recorder.names]
        self._board: Slots = []

    def read(self, action: list[str]) -> None:
        recorder = self.recorder
        match action:
            case ["d", "db", *cards] if cards:
                self._deal_board(_cards(cards))
            case ["d", "dh", who, *cards] if who in self._players and cards:
                self._deal(self._players[who], _cards(cards))
            case [who, "f"] if who in self._players:
                recorder.fold(self._players[who])
            case [who, "cc" | "pb"] | [who, "cbr", _] if who in self._players:
                recorder.bet(self._players[who])
            case [who, "sd", *cards] if who in self._players:
                discards = _cards(cards)
                recorder.draw(self._players[who], len(discards), discards)
            case [who, "sm", *cards] if who in self._players:
                recorder.show(self._players[who], shown := _cards([] if cards == ["-"] else cards))
                if cards == ["-"] or known(shown):  # PokerKit writes `sm ????` for an all-in that is shown later.
                    self.mucked.discard(self._players[who])
                else:
                    self.mucked.add(self._players[who])
            case _:
                raise HistoryError("an action is not one that PHH has")
        self.owes_call = action[1] == "cbr"

    def _deal(self, player: int, cards: Slots) -> None:
        recorder = self.recorder
        if recorder.plan.streets[recorder.street].draw:
            recorder.deal(player, cards)
            return
        dealt = self._dealt[player] = [*self._dealt[player], *cards]
        if len(dealt) in recorder.plan.hole:
            recorder.start_street(recorder.plan.hole.index(len(dealt)))
            recorder.deal(player, dealt)
        elif len(dealt) > recorder.game.hole or len(cards) > 1:  # cards may also come one by one
            raise HistoryError(f"{catalog_title(recorder.game)} does not deal a player {len(dealt)} cards")

    def _deal_board(self, cards: Slots) -> None:
        recorder = self.recorder
        self._board = [*self._board, *cards]
        while self._board:
            street = recorder.street + 1
            if street == len(recorder.plan.streets):
                raise HistoryError(f"the board has more cards than {catalog_title(recorder.game)} deals")
            size = recorder.plan.streets[street].board or 1  # in stud, a last card that all share
            if len(self._board) < size:
                return
            recorder.start_street(street)
            recorder.deal_board(street, self._board[:size])
            self._board = self._board[size:]
