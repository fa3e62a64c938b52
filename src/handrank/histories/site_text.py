"""Reads one hand of any site's text, by that site's words in `sites.py`."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from handrank.errors import GameError, HistoryError
from handrank.grammar import listed, quoted
from handrank.histories.record import Record, catalog_title
from handrank.histories.recorder import MAX_SEATS, Recorder, Slots, known, read_cards
from handrank.histories.sites import SITES, STREET_WORDS, USUAL_DRAWS, Site
from handrank.rules.catalog import find_dealt_game, with_draws
from handrank.rules.facts import draw_count
from handrank.rules.game import Game
from handrank.rules.naming import draws_in

_VERBS = Site._fields[Site._fields.index("fold") :]
_MAX_HEADER_LENGTH = 600
_MAX_LINE_LENGTH = 3000  # a longer line can only be chat

_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_DEALT = "Dealt to "
_ONLY_CARDS = re.compile(r"(?: *\[[^\[\]]*\])+")
_MARKER = re.compile(r"\*{2,3} ?(?:dealing )?([\w /-]+?) ?\*{2,3}[ :]*")
_BOARD_NUMBER = re.compile(r"(?:(first|second|third) )?(.*?)(?: ([123]))?")
_CANCELLED = re.compile(r"Hand (?:was |has been )?cancell?ed\.?", re.IGNORECASE)
_SUMMARY_BOARD = re.compile(r"Board:? *\[([^\[\]]*)\]")
_SUMMARY_CARDS = re.compile(r"(?:\b(?:showed|mucked) |\d ?)\[([^\[\]]*)(\]?)")
_SUMMARY_PAID = re.compile(r"\b(?:won|collected) \(?[^\d\s]{0,4}[\d.,]*[1-9](?!.*not awarded)")
_SUMMARY_FOLD = re.compile(r"(?: +\([\w ]+\))* +[Ff]olded\b")
_SUMMARY_ENDING = re.compile(r"(?i)\b(?:won|lost|lose|collected|mucked|with|folded|show)\b")

_Seat = tuple[int, str, str, str]  # its number, that as written, its name, and any mark that it is the hero's


class _Words(NamedTuple):
    """A site's words, compiled."""

    game: re.Pattern[str]
    seat: re.Pattern[str]
    chat: re.Pattern[str]
    verb_of: Callable[[str], str | None]  # which verb the text after a name is, if any
    move: re.Pattern[str]  # found in a line that must have a seated player's name
    site: Site


@cache
def _words_of(site: Site) -> _Words:
    verbs = "|".join(f"(?P<{name}>{getattr(site, name)})" for name in _VERBS if getattr(site, name))
    verb = re.compile(rf" *{site.separator}(?:{verbs})\.?", re.IGNORECASE)  # A name may end in a space.
    moves = "|".join(filter(None, (site.fold, site.bet, site.show, site.deal, site.collect)))
    move = re.compile(f"{site.separator}(?:{moves})$")
    chat = re.compile(site.chat)

    @lru_cache(4096)  # most lines end in the same few ways
    def verb_of(text: str) -> str | None:
        found = verb.fullmatch(text)
        return found.lastgroup if found and not (text.endswith('"') and chat.fullmatch(text)) else None

    return _Words(re.compile(site.game), re.compile(site.seat), chat, verb_of, move, site)


def find_site(text: str) -> tuple[Site, str] | None:
    """The site that wrote the hand with which the text starts, and the hand's id."""
    for site in SITES:
        if found := re.match(site.header, text):
            return site, found[1]
    return None


def unknown_site(first_line: str) -> HistoryError:
    if first_line.startswith("Game started at"):
        return HistoryError("this is WPN's older form, and only its newer form can be read")
    sites = listed([*(site.title for site in SITES), "PHH"])
    return HistoryError(f"{quoted(first_line)} is not from a site that we know; we read {sites}, in English")


@lru_cache(256)
def _find_game(site: Site, name: str) -> Game:
    meant = name
    for word, meaning in site.game_words:
        meant = meant.replace(word, meaning)
    try:
        game = find_dealt_game(meant)
    except GameError:
        raise HistoryError(f"{quoted(name)} is not a game that we know") from None
    if game.board and draw_count(game):
        raise HistoryError(f"{quoted(name)} has both a board and a draw, and we know no site's way to write that")
    draws = None if draws_in(name) else USUAL_DRAWS.get(game.name)
    return with_draws(game, draws) if draws else game


def read_hand(site: Site, hand_id: str, text: str, first_line: int) -> Record:
    words = _words_of(site)
    if not (found := words.game.search(text, 0, _MAX_HEADER_LENGTH)):
        raise HistoryError("it is cut short, or its first lines name no game")
    game = _find_game(site, found[1].strip())
    lines = list(map(str.strip, text.split("\n")))
    if len(text) > _MAX_LINE_LENGTH:
        lines = [line if len(line) <= _MAX_LINE_LENGTH else "" for line in lines]
    seats, start = _read_seats(words, lines)
    reader = _Reader(words, game, seats)
    unread = iter(lines[start:])
    try:
        reader.read(unread)
    except HistoryError as error:
        raise HistoryError(f"{error} (line {first_line + len(lines) - len(list(unread)) - 1})") from None
    return reader.finish(hand_id, ends_within_line=bool(lines[-1]))


def _read_seats(words: _Words, lines: list[str]) -> tuple[list[_Seat], int]:
    """The seats in order, and the place of the line after them."""
    seats: list[_Seat] = []
    end = 0
    for place, line in enumerate(lines, 1):
        if seat := words.seat.fullmatch(line):
            number, name, hero = seat.groups()
            seats.append((int(number), number, name.strip(), hero))
            end = place
        elif seats and line.startswith("**"):
            break
    if not 1 < len(seats) <= MAX_SEATS:
        raise HistoryError(f"it is cut short or damaged: expected from 2 to {MAX_SEATS} seats, not {len(seats)}")
    return seats if words.site.seats_in_order else sorted(seats), end


def _cards_in(text: str) -> Slots:
    """The cards in all of the text's brackets."""
    return read_cards(" ".join(_BRACKETS.findall(text)))


class _Reader:
    """Tells the recorder what each line says. A line that says nothing of the cards is passed over."""

    def __init__(self, words: _Words, game: Game, seats: list[_Seat]) -> None:
        _, self._numbers, names, marks = zip(*seats, strict=True)
        self._words, self._recorder = words, Recorder(game, names)
        self._heroes = set(compress(range(len(seats)), marks))
        # One name may start with another, so the longest is tried first.
        self._by_initial: dict[str, list[tuple[str, int]]] = {}
        for name in sorted(names, key=len, reverse=True):
            self._by_initial.setdefault(name[:1], []).append((name, names.index(name)))
        self._last_street: dict[int, int] = {}  # for each player who takes part
        self._at_end: dict[str, set[int]] = {"show": set(), "stay": set(), "collect": set(), "cash_out": set()}
        self._paid, self._cashed_out = self._at_end["collect"], self._at_end["cash_out"]
        self._left_on: dict[int, int] = {}  # the street, for a player who may have folded without a line for it
        self._in_summary = False
        self._results: dict[str, str] = {}  # the summary's line for each seat number
        self._summary_board: Slots = ()

    def read(self, lines: Iterator[str]) -> None:
        recorder, by_initial, verb_of = self._recorder, self._by_initial, self._words.verb_of
        for line in filter(None, lines):
            if self._in_summary:
                start, _, result = line.partition(": ")
                if start[:4] == "Seat":
                    self._results.setdefault(start[5:], result)
                    continue
                if board := _SUMMARY_BOARD.match(line):
                    self._summary_board = read_cards(board[1].replace(" 0", ""))  # Ignition's 0 is a card not dealt.
            initial, starts_with_name = line[0], False
            if initial == "D" and self._read_dealt(line):
                continue
            for name, player in by_initial.get(initial, ()):
                if line.startswith(name):
                    starts_with_name = True
                    if verb := verb_of(rest := line[len(name) :]):
                        if verb == "bet":  # the commonest by far
                            recorder.bet(player)
                            self._last_street[player] = recorder.street
                        else:
                            self._act(player, verb, rest)
                        break
            else:
                if initial == "*":
                    self._read_marker(line)
                elif not starts_with_name and not line.startswith(_DEALT):
                    self._check_other(line)

    def _act(self, player: int, verb: str, text: str) -> None:
        recorder = self._recorder
        if verb not in ("result", "leave"):
            self._last_street[player] = recorder.street
        match verb:
            case "fold":
                recorder.fold(player)
                if text[-1] == "]" and self._words.site.show:
                    recorder.show(player, _cards_in(text))
            case "post":
                pass
            case "deal":
                recorder.deal(player, _cards_in(text.partition(":")[2]))
            case "draw":
                drawn = re.search(r"discards (\d)", text)
                recorder.draw(player, int(drawn[1]) if drawn else 0, _cards_in(text) if drawn else ())
            case "leave":
                if not any(self._at_end.values()):
                    self._left_on[player] = recorder.street
            case "result":
                self._read_result(player, text)
            case _:
                self._at_end[verb].add(player)
                if verb == "show":  # later brackets hold the best five
                    recorder.show(player, read_cards(_BRACKETS.findall(text)[0]))

    def _read_dealt(self, line: str) -> bool:
        """Whether the line is one such as `Dealt to Hero [Ac 4s 6h] [3d]`."""
        start, recorder = len(_DEALT), self._recorder
        for name, player in self._by_initial.get(line[start : start + 1], ()) if line.startswith(_DEALT) else ():
            if line.startswith(name, start) and (brackets := _ONLY_CARDS.fullmatch(line, start + len(name))):
                self._last_street[player] = recorder.street
                if cards := _cards_in(brackets[0]):
                    recorder.deal(player, cards)
                if not recorder.street and len(known(cards)) == recorder.plan.hole[0]:
                    self._heroes.add(player)
                return True
        return False

    def _read_marker(self, line: str) -> None:
        """A line such as `*** SECOND TURN *** [Qd Qs 4h] [Ts]`."""
        recorder, (marker, _, brackets) = self._recorder, line.partition("[")
        words, street, board = _street_of(marker, recorder.plan.names)
        cards = read_cards(brackets.replace("[", " ").replace("]", " ")) if words and brackets else ()
        if recorder.lacks_early_cards and not recorder.street and len(cards) == recorder.plan.board[0]:
            street = 0  # Their marker may be the flop's, though the first round of betting is still to come.
        if street is None:
            if cards:
                raise HistoryError(f"{quoted(words)} is not a street of {catalog_title(recorder.game)}")
            self._in_summary |= words == "summary"
            return
        if self._in_summary or (self._paid and not street):
            raise HistoryError("another hand starts within it, with no first line that we know")
        recorder.start_street(street)
        if cards or (street and recorder.plan.streets[street].board):
            recorder.deal_board(street, cards, board)

    def _read_result(self, player: int, text: str) -> None:
        """The summary alone has mucked cards, and on some sites a winner or a fold."""
        if _SUMMARY_FOLD.match(text):
            self._left_on.setdefault(player, self._last_street.get(player, 0))
            return
        if "[" in text and self._words.site.show and (cards := _SUMMARY_CARDS.search(text)):
            if not cards[2]:
                raise HistoryError("it is cut short in its summary")
            self._act(player, "show", f"[{cards[1]}]")
        if player not in self._paid and player not in self._cashed_out and _SUMMARY_PAID.search(text):
            self._act(player, "collect", text)

    def _check_other(self, line: str) -> None:
        """A line that no player starts must not be a player's move."""
        if _CANCELLED.fullmatch(line):
            raise HistoryError("it was cancelled")
        if not self._in_summary and self._words.move.search(line) and not self._words.chat.fullmatch(line):
            raise HistoryError(f"{quoted(line)} is about nobody who has a seat")

    def finish(self, hand_id: str, ends_within_line: bool) -> Record:
        site, recorder = self._words.site, self._recorder
        for player, number in enumerate(self._numbers):
            if recorder.folded[player] is None and number in self._results:
                self._read_result(player, self._results[number].removeprefix(recorder.names[player]))
        for player, street in self._left_on.items():
            if recorder.folded[player] is None and not any(player in each for each in self._at_end.values()):
                recorder.folded[player] = street
        players = sorted(self._last_street)
        if site.has_summary and not self._in_summary:
            raise HistoryError("it is cut short before its summary")
        if site.summary_lists_all and players:
            # A cut takes off the end, so it shows in the line of the last player.
            last = self._results.get(self._numbers[players[-1]])
            is_cut = ends_within_line and recorder.folded[players[-1]] is None
            if last is None or (is_cut and not _SUMMARY_ENDING.search(last)):
                raise HistoryError("it is cut short in its summary")
        if not self._paid and not self._cashed_out:
            raise HistoryError("it is cut short: nobody is paid")
        if recorder.lacks_early_cards and self._summary_board:
            recorder.deal_board(0, self._summary_board)
        deal = recorder.finish(players)
        board = deal.boards[0] if len(deal.boards) == 1 else ()
        if self._summary_board and board != tuple(self._summary_board) and not set(board) <= set(self._summary_board):
            raise HistoryError("its summary has another board than the one that was dealt")

        def places(some: set[int]) -> tuple[int, ...]:
            return tuple(sorted(map(players.index, some))) if some else ()

        heroes = places(self._heroes.intersection(players))
        hero = heroes[0] if len(heroes) == 1 else None
        return Record(site.name, hand_id, hero, deal, places(self._paid), places(self._cashed_out))


@lru_cache(256)
def _street_of(marker: str, streets: tuple[str, ...]) -> tuple[str, int | None, int]:
    """A marker's words, the street that it starts if any, and the number from 0 of the board that it deals to."""
    words = found[1] if (found := _MARKER.fullmatch(marker.lower())) else ""
    parts = _BOARD_NUMBER.fullmatch(words)
    assert parts
    board = ("first", "second", "third").index(parts[1]) if parts[1] else int(parts[3] or 1) - 1
    for each, number in (words, 0), (parts[2], board):
        name = STREET_WORDS.get(each, each.removesuffix(" street"))
        if words and (name in streets or not name):
            return words, streets.index(name) if name else 0, number
    if words == "river" and "fifth" in streets:  # the last street of stud
        return words, len(streets) - 1, 0
    if words.endswith("draw"):
        raise HistoryError(f"the game has no {words}")
    return words, None, 0
