"""Text output. Colour and symbols appear only on a terminal that can show them."""

import locale
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from textwrap import wrap

from handrank.cards.card import Card, spelled
from handrank.cards.faces import SUIT_SYMBOLS, rank_letter
from handrank.display.shapes import (
    BLACK,
    HELD_COLOUR,
    Bars,
    CardRows,
    Cell,
    Curves,
    Heading,
    HeatMap,
    Picture,
    RangeChart,
    bare_percent,
    percent,
    shortened,
)

_SUIT_COLOURS = ("green", "bright_blue", "red", "default")  # a four-colour deck
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MAX_BAR_WIDTH = 30
_PENS = (("*", "cyan"), ("o", "yellow"), ("+", "green"), ("x", "magenta"), ("#", "default"), ("~", "red"))


class Screen:
    """Draws for standard output, using only the width, the colours and the symbols that it supports."""

    def __init__(self) -> None:
        terminal = sys.stdout.isatty()
        self._symbols = terminal and _can_print(SUIT_SYMBOLS + _EIGHTHS)
        self._width = max(40, min(shutil.get_terminal_size().columns, 100)) if terminal else 80
        self._console = None
        if terminal and not os.environ.get("NO_COLOR"):
            from rich.console import Console

            console = Console(highlight=False)
            self._console = None if console.legacy_windows else console  # An old Windows console prints colour codes.

    def styled(self, text: str, style: str) -> str:
        if self._console is None:
            return text
        from rich.text import Text

        with self._console.capture() as captured:
            self._console.print(Text(text, style), end="", soft_wrap=True)
        return captured.get()

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self._card, cards))

    def _card(self, card: Card) -> str:
        if card.rank is None or card.suit is None:
            return str(card)
        text = rank_letter(card.rank) + SUIT_SYMBOLS[card.suit] if self._symbols else str(card)
        return self.styled(text, _SUIT_COLOURS[card.suit])

    def draw(self, shapes: list[Picture]) -> str:
        lines: list[str] = []
        for shape in shapes:
            lines += self._heading(shape) if isinstance(shape, Heading) else self._body(shape)
        text = "\n".join(line.rstrip() for line in lines).rstrip("\n")
        return text if _can_print("±") else text.replace("±", " ")

    def _body(self, shape: Bars | HeatMap | RangeChart | Curves | CardRows) -> Iterator[str]:
        yield from self._title(shape.title)
        match shape:
            case Bars():
                yield from self._bars(shape)
            case HeatMap() | RangeChart():
                yield from self._chart(shape)
            case Curves():
                yield from self._curves(shape)
            case CardRows(in_columns=True):
                yield from self._card_columns(shape)
            case CardRows():
                yield from self._card_rows(shape)
        yield from wrap(shortened(shape.note, 5000), self._width, break_on_hyphens=False)
        yield ""

    def _title(self, text: str) -> list[str]:
        return [self.styled(line, "bold") for line in wrap(shortened(text, 1000), self._width)]

    def _heading(self, shape: Heading) -> Iterator[str]:
        game = shortened(shape.game, 120)
        where = f"on {spelled(shape.board)}, {game}".rstrip(", ") if shape.board else game and f"in {game}"
        if shape.has_custom_title:
            yield from self._title(shape.title)
            yield from wrap(where[:1].upper() + where[1:], self._width)
        else:
            yield from self._title(f"{shape.title} {where}")
        for line in shape.readings:
            yield from wrap(line, self._width, subsequent_indent="  ")
        yield from (f"{label}: {spelled(cards)}" for label, cards in shape.own_cards)
        if shape.dead:
            yield from wrap(f"Dead: {spelled(shape.dead)}", self._width)

    def _bars(self, shape: Bars) -> Iterator[str]:
        table = shape.table
        widths = [max(len(row[column]) for row in table) for column in range(len(shape.headings))]
        lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in table]
        titles = shape.pair or (shape.shows,)
        room = max(0, min(_MAX_BAR_WIDTH, (self._width - len(lines[0]) - 1) // len(titles) - 2))
        shown = [title.ljust(room) for title in titles] if max(map(len, titles)) <= room else []
        yield self.styled("  ".join([lines[0], *shown]).rstrip(), "bold")
        for line, bar in zip(lines[1:], shape.bars, strict=True):
            first, second = (self._bar(room * (length or 0)) for length in (bar.length, bar.second_length))
            beside = " " * (room - len(first) + 2) + self.styled(second, "yellow") if second else ""
            yield f"{line}  {self.styled(first, 'cyan')}{beside}"

    def _bar(self, columns: float) -> str:
        whole, eighths = divmod(round(8 * columns), 8)
        return ("█" * whole + _EIGHTHS[eighths]).rstrip() if self._symbols else "#" * round(columns)

    def _chart(self, shape: HeatMap | RangeChart) -> Iterator[str]:
        margin = max(map(len, shape.rows))
        size = 6 if margin + 6 * len(shape.columns) < self._width else 5
        yield " " * margin + "".join(name.rjust(5).ljust(size) for name in shape.columns)
        for name, cells in shape.rows.items():
            yield name.ljust(margin) + "".join(self._cell(shape, cell, size) for cell in cells)
        if self._console and isinstance(shape, HeatMap):
            scale = "".join(self.styled(" ", f"on {colour}") for colour in shape.scale(20))
            yield f"{percent(shape.low, 1)} {scale} {percent(shape.high, 1)}"

    def _cell(self, shape: HeatMap | RangeChart, cell: Cell, size: int) -> str:
        if cell.value is None or (isinstance(shape, RangeChart) and not cell.value):
            return ".".rjust(5).ljust(size)
        text = bare_percent(cell.value, 1 if cell.value < 0.9995 else 0)  # 100.0 would touch the next cell.
        if isinstance(shape, RangeChart) and cell.value == 1:
            text = cell.name
        back, ink = shape.colours(cell.value) if isinstance(shape, HeatMap) else (HELD_COLOUR, BLACK)
        return self.styled(text.rjust(5).ljust(size), f"{ink} on {back}")

    def _curves(self, shape: Curves) -> Iterator[str]:
        many = len(shape.curves) > 2
        width, levels = min(self._width - 8, 60), 20 if many else 10  # More lines keep more curves apart.
        pens = [self.styled(*pen) for pen in _PENS[: len(shape.curves)]]
        plot = [[" "] * width for _ in range(levels + 1)]
        for curve, pen in zip(shape.curves, pens, strict=True):
            for column in range(width):
                row = plot[round(levels * curve.height_at((column + 0.5) / width))]
                row[column] = pen if row[column] == " " else "="
        for level in reversed(range(levels + 1)):
            tick = shape.up[4 * level // levels] if level % 5 == 0 else ""
            yield f"{tick:>4} |{''.join(plot[level])}"
        yield "     +" + "-" * width
        left, middle, right = shape.across[::2]
        yield f"      {left}{middle.center(width - len(left + right))}{right}"
        key = [(pen, curve.label) for curve, pen in zip(shape.curves, pens, strict=True)]
        if any("=" in row for row in plot):
            key.append(("=", "several" if many else "both"))
        yield from self._key(key)

    def _key(self, entries: list[tuple[str, str]]) -> Iterator[str]:
        """Each mark with its label, on as few lines as they fit."""
        line, used = "   ", 3
        for mark, label in entries:
            text = shortened(label, self._width - 8)
            if used + len(text) + 5 > self._width:
                yield line
                line, used = "   ", 3
            line, used = f"{line}   {mark} {text}", used + len(text) + 5
        yield line

    def _card_columns(self, shape: CardRows) -> Iterator[str]:
        labels = max((len(row.label) for row in shape.rows), default=0)
        most = max((len(row.cards) for row in shape.rows), default=0)
        for row in shape.rows:
            label = self.styled(row.label.ljust(labels), "bold" if row.strong else "")
            cards = self.cards(row.cards) + "   " * (most - len(row.cards))
            share = "" if row.share is None else percent(row.share)
            figure = f"{share:>7}  " if any(each.share is not None for each in shape.rows) else ""
            margin = labels + 3 * most + len(figure) + 5
            first, *rest = wrap(row.note, max(self._width - margin, 20)) or [""]
            yield f"  {label}  {cards}  {figure}{first}"
            yield from (" " * margin + line for line in rest)

    def _card_rows(self, shape: CardRows) -> Iterator[str]:
        each_line = (self._width - 4) // 3 - 1
        for row in shape.rows:
            yield f"{row.label}: {row.note}"
            for first in range(0, len(row.cards), each_line):
                yield "  " + self.cards(row.cards[first : first + each_line])


def _can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
        if sys.flags.utf8_mode and os.name == "posix":  # Python writes UTF-8 even in the C locale.
            text.encode(locale.getencoding())
    except UnicodeError:
        return False
    return True
