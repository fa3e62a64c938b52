"""Ask: how often something happens at the table, with questions to start from."""

from collections.abc import Iterator
from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank.display.chance import chance_pictures
from handrank.errors import PokerError, with_location
from handrank.hands.boards import read_board
from handrank.page.protocol import Table
from handrank.page.scope import SEED, Scope
from handrank.page.shapes import Drawing
from handrank.page.table import game_at, keep_of
from handrank.page.wording import for_players
from handrank.questions.chance import chance
from handrank.questions.deal import stages_of
from handrank.questions.offers import QuestionOffers, check_question, question_offers
from handrank.ranges.warnings import collect_warnings
from handrank.rules.facts import draw_count, is_flop_game
from handrank.rules.game import Game

_ROUGH_TRIALS = 50_000

# Each title follows "How often". A question is offered where the game has its words.
_OF_ANY_GAME = (
    ("Player 1 wins", "p1: wins"),
    ("the pot is split", "anyone: splits"),
    ("Player 1 has the nuts", "p1: nuts"),
    ("Player 1 has the nut low", "p1: nut low"),
    ("Player 1 makes an 8 low or better", "p1: 8 low+"),
    ("an 8 low or better loses", "anyone: 8 low+ & loses"),
    ("Player 1 makes a badugi", "p1: four card badugi"),
    ("a badugi loses", "anyone: four card badugi & loses"),
)
_OF_HIGH_HANDS = (
    ("Player 1 makes a flush or better", "p1: flush+"),
    ("a full house or better loses", "anyone: full house+ & loses"),
)
_BEFORE_THE_FLOP = (
    ("Player 1 flops top pair or better", "p1: top pair+ on flop"),
    ("it is set over set", "2+ players: set on flop"),
    ("the flop is one suit", "board: monotone"),
)


class Worked(TypedDict):
    title: str
    question: str
    given: str


class AskWords(TypedDict):
    worked: list[Worked]
    offers: QuestionOffers


class HowOften(TypedDict):
    drawing: Drawing
    isExact: bool
    warnings: dict[str, list[str]]  # of "question" and "given"


def ask_words(table: Table) -> AskWords:
    game, players = game_at(table), len(table["players"])
    offers = question_offers(game, players)
    try:
        dealt = len(read_board(Scope(table).on_one_board()["board"], game))
    except PokerError:  # The board's own field shows the mistake.
        dealt = 0
    worked = [each for each in _worked(game, dealt) if _reads(each, game, players)]
    return AskWords(worked=worked, offers=offers)


def _worked(game: Game, dealt: int) -> Iterator[Worked]:
    """Questions for a board of so many cards. Some may have words that the game lacks."""
    is_high = not game.pots[0].ranking.low
    plain = [*_OF_ANY_GAME, *(_OF_HIGH_HANDS if is_high else ()), *(() if dealt else _BEFORE_THE_FLOP)]
    if not draw_count(game):
        for stage in stages_of(game)[-2:-1]:
            plain.append(("Player 1 wins on the last card", f"p1: !ahead on {stage.name} & wins"))
    if is_flop_game(game):
        plain.append(("an opponent holds aces", "anyone else: [AA]"))
    yield from (Worked(title=title, question=question, given="") for title, question in plain)
    if is_flop_game(game) and dealt < game.board:
        yield Worked(title="Player 1 wins, if the board pairs", question="p1: wins", given="board: pair+")


def _reads(worked: Worked, game: Game, players: int) -> bool:
    try:
        for text in filter(None, (worked["question"], worked["given"])):
            check_question(text, game, players)
    except PokerError:
        return False
    return True


def how_often(table: Table, question: str, given: str, rough: bool, progress: Progress) -> HowOften:
    """If it must be sampled, a `rough` answer takes only a few deals."""
    scope, warnings = Scope(table), dict[str, list[str]]()
    arguments = scope.on_one_board()
    asked = {place: text for place, text in {"question": question, "given": given}.items() if text.strip()}
    for place, text in asked.items():
        with collect_warnings() as said:
            try:
                check_question(text, arguments["game"], len(scope.players))
            except PokerError as error:
                raise with_location(error, place) from None
        warnings[place] = list(map(for_players, said))
    found = chance(
        question,
        scope.players,
        given=asked.get("given"),
        keep=keep_of(table),
        trials=_ROUGH_TRIALS if rough else None,
        seed=SEED,
        progress=progress,
        **arguments,
    )
    key = [f"{place.capitalize()}: {text}" for place, text in asked.items()]
    drawing = scope.drawing(chance_pictures(found, scope.names, list(scope.limits)), key=key)
    return HowOften(drawing=drawing, isExact=found.method == "exact", warnings=warnings)


QUESTIONS = {"askWords": ask_words, "chance": how_often}
