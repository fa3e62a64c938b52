"""Cards in an SVG, in the four colours of the page's deck."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from handrank.cards.card import Card
from handrank.cards.faces import SUIT_SYMBOLS, rank_letter
from handrank.display.canvas import FAINT, INK, LETTER, MARGIN, WIDTH, Canvas
from handrank.display.shapes import CardRow, Pieces, percent

_SUIT_INKS = ("#14783a", "#145fc9", "#c8202b", INK)
_JOKER_INK, _EDGE = "#7233b5", "#8a9096"
_WILD_PAPER, _WILD_EDGE = "#fff3cd", "#b07d05"
_WINNER_BAND, _WINNER_INK = "#e6f4ea", "#11632f"
_CARD_WIDTH, _CARD_HEIGHT = 38, 52  # with the gaps between them
_SMALL_WIDTH = 30
_GAP = 14
_CARDS_IN_A_LINE = 13
_SHARE_WIDTH = 160
_TAG_HEIGHT = 13  # of the line that says what a wild card stands for
_LABEL_LETTERS, _MIN_NOTE_LETTERS = 16, 42
_NO_BREAK = "\N{NO-BREAK SPACE}"


def _ink(card: Card) -> str:
    return _JOKER_INK if card.suit is None else _SUIT_INKS[card.suit]


def _face(card: Card) -> str:
    return "Jkr" if card.rank is None or card.suit is None else rank_letter(card.rank) + SUIT_SYMBOLS[card.suit]


def _card(canvas: Canvas, x: float, card: Card, plays: bool | None = None, stand_in: Card | None = None) -> None:
    """If `plays` is given, the card is marked: it has a heavy edge, or else it is faint."""
    canvas.marks.append(f'<g role="img" aria-label="{card}"' + (' opacity="0.4">' if plays is False else ">"))
    paper, edge = (_WILD_PAPER, _WILD_EDGE) if stand_in else ("#fff", INK if plays else _EDGE)
    canvas.box(x, canvas.y, 34, 46, paper, f' rx="4" stroke="{edge}"' + (' stroke-width="1.6"' if plays else ""))
    if card.rank is None or card.suit is None:
        canvas.text(x + 17, canvas.y + 27, str(card), _ink(card), "middle", 10, bold=True)
    else:
        canvas.text(x + 17, canvas.y + 20, rank_letter(card.rank), _ink(card), "middle", 17, bold=True)
        canvas.text(x + 17, canvas.y + 39, SUIT_SYMBOLS[card.suit], _ink(card), "middle", 18)
    if stand_in:
        canvas.text(x + 17, canvas.y + 58, f"as {_face(stand_in)}", _ink(stand_in), "middle", 10)
    canvas.marks.append("</g>")


def width_of(pieces: Pieces) -> float:
    return sum(_SMALL_WIDTH if isinstance(piece, Card) else (len(piece) + 1) * LETTER for piece in pieces)


def in_line(canvas: Canvas, x: float, pieces: Pieces) -> None:
    """Words and cards, with the cards small enough for a line of a table."""
    for piece in pieces:
        if isinstance(piece, Card):
            canvas.marks.append(f'<g role="img" aria-label="{piece}">')
            canvas.box(x, canvas.y + 1, _SMALL_WIDTH - 2, 19, "#fff", f' rx="3" stroke="{_EDGE}"')
            canvas.text(x + _SMALL_WIDTH / 2 - 1, canvas.y + 15, _face(piece), _ink(piece), "middle", 12, bold=True)
            canvas.marks.append("</g>")
        else:
            canvas.text(x if x == MARGIN else x + LETTER / 2, canvas.y + 15, piece)
        x += width_of((piece,))


def groups(canvas: Canvas, labelled: Iterable[tuple[str, tuple[Card, ...]]]) -> None:
    """Each group of cards after its label. A group that does not fit on the line starts another."""
    x: float = MARGIN
    for label, cards in labelled:
        if not cards:
            continue
        indent = len(label) * LETTER + 10
        if x > MARGIN and x + indent + len(cards) * _CARD_WIDTH > MARGIN + WIDTH + 4:
            x, canvas.y = MARGIN, canvas.y + _CARD_HEIGHT
        canvas.text(x, canvas.y + 28, label, FAINT)
        x += indent
        for card in cards:
            if x + _CARD_WIDTH > MARGIN + WIDTH + 4:
                x, canvas.y = MARGIN + indent, canvas.y + _CARD_HEIGHT
            _card(canvas, x, card)
            x += _CARD_WIDTH
        x += 20
    if x > MARGIN:
        canvas.y += _CARD_HEIGHT + 4


def card_rows(canvas: Canvas, rows: list[CardRow], every_row: list[CardRow]) -> None:
    """Draws the rows in columns that line up with `every_row` of the picture."""
    if not rows:
        return
    letters = max((len(line) for row in every_row for line in wrap(row.label, _LABEL_LETTERS)), default=0)
    inset = 8 if any(row.verdict for row in every_row) else 0  # room for the edge of a winner's band
    left = MARGIN + inset + (letters * LETTER + _GAP if letters else 0)
    own = min(max((len(row.cards) for row in every_row if row.note), default=0), _CARDS_IN_A_LINE)
    shared = max(len(row.board) for row in every_row)
    board_x = left + own * _CARD_WIDTH + (_GAP if shared else 0)
    note_x = board_x + shared * _CARD_WIDTH + 8
    note_letters = max(int((MARGIN + WIDTH - note_x) / LETTER), _MIN_NOTE_LETTERS)
    longest = max(
        (len(line) for row in every_row for line in [row.verdict, *_wrapped(row.note, note_letters)]), default=0
    )
    band_width = max(WIDTH, note_x - MARGIN + longest * LETTER)

    if shared:
        canvas.text(left, canvas.y + 12, "Hole cards" if own > 1 else "Hole", FAINT, size=11)
        canvas.text(board_x, canvas.y + 12, "Board", FAINT, size=11)
        canvas.y += 20
    elif inset:
        canvas.y += 4
    for row in rows:
        labels, notes = wrap(row.label, _LABEL_LETTERS), _wrapped(row.note, note_letters)
        lines = [(row.verdict, _WINNER_INK, True)] if row.verdict else []
        lines += [(line, INK if row.cards or row.board else FAINT, row.strong and not row.verdict) for line in notes]
        text_height = 16 * max(len(labels), len(lines) + (row.share is not None))
        height = max(_CARD_HEIGHT - 6 if row.cards or row.board else 0, text_height)
        tags = _TAG_HEIGHT if row.stand_ins else 0
        if row.verdict:
            canvas.box(MARGIN, canvas.y - 4, band_width, height + tags + 8, _WINNER_BAND, ' rx="6"')
        _centred(canvas, MARGIN + inset, height, [(line, INK, row.strong) for line in labels])
        _centred(
            canvas, note_x if row.cards or row.board else left, height - (20 if row.share is not None else 0), lines
        )
        if row.share is not None:
            canvas.bar(note_x, canvas.y + height - 20, _SHARE_WIDTH, row.share)
            canvas.text(note_x + _SHARE_WIDTH + 8, canvas.y + height - 8, percent(row.share), bold=row.strong)
        stand_ins = list(row.stand_ins)
        for place, marks in enumerate(_marked(row.cards, row.playing, stand_ins)):
            if place and not place % _CARDS_IN_A_LINE:
                canvas.y += _CARD_HEIGHT
            _card(canvas, left + place % _CARDS_IN_A_LINE * _CARD_WIDTH, *marks)
        for place, marks in enumerate(_marked(row.board, row.board_playing, stand_ins)):
            _card(canvas, board_x + place * _CARD_WIDTH, *marks)
        canvas.y += height + tags + (10 if inset else 6)


def _wrapped(note: str, letters: int) -> list[str]:
    """The note's lines, which break after a comma where they can."""
    parts = (part.replace(" ", _NO_BREAK) if len(part) < letters else part for part in note.split(", "))
    return [line.replace(_NO_BREAK, " ") for line in wrap(", ".join(parts), letters)]


def _centred(canvas: Canvas, x: float, height: float, lines: list[tuple[str, str, bool]]) -> None:
    """Lines of text, each with its ink and whether it is bold, in the middle of a row of this height."""
    for number, (text, ink, bold) in enumerate(lines):
        canvas.text(x, canvas.y + (height - 16 * len(lines)) / 2 + 16 * number + 13, text, ink, bold=bold)


def _marked(
    cards: Sequence[Card], playing: Sequence[Card] | None, stand_ins: list[tuple[Card, Card]]
) -> Iterator[tuple[Card, bool | None, Card | None]]:
    """Each card, whether it plays, and what it stands for. Jokers are alike, so each mark is used up by one card."""
    left = list(playing or ())
    for card in cards:
        if card not in left:
            yield card, None if playing is None else False, None
            continue
        left.remove(card)
        place = next((place for place, (wild, _) in enumerate(stand_ins) if wild is card), None)
        yield card, True, None if place is None else stand_ins.pop(place)[1]
