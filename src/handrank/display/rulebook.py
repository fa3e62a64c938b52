"""A game's rules in words."""

from itertools import combinations

from handrank.cards.faces import rank_plural
from handrank.display.shapes import in_words
from handrank.hands.words.wording import capitalised, dashed, in_a_sentence
from handrank.rules.category import Category
from handrank.rules.facts import plays_any, pot_names
from handrank.rules.game import Game
from handrank.rules.order import order_of
from handrank.rules.ranking import AnyRanking, BadugiRanking


def describe_game(game: Game) -> str:
    first, *second = game.pots
    if game.ranks_only:
        sentences = [f"ranks {first.ranking.plays} to {game.hole} cards, however they are split between hand and board"]
    else:
        sentences = [f"{game.hole} cards each and a board of {game.board}" if game.board else f"{game.hole} cards each"]
    if first.ranking.lowest_rank > 2:
        sentences.append(f"{len(game.deck)} cards, {rank_plural(first.ranking.lowest_rank)} and up")
    if not plays_any(game, 0):
        least, most = first.selection.least, first.selection.most
        sentences.append(f"{f'exactly {most}' if least == most else f'{least} to {most}'} from the hand play")
    if second:
        sentences.append(f"half goes to {_winner(first.ranking)}, half to {_winner(second[0].ranking)}")
        if second[0].ranking.qualifier is not None:
            first_name, second_name = map(in_a_sentence, pot_names(game))
            sentences.append(f"with no {second_name}, the {first_name} takes all")
    else:
        sentences.append(f"the pot goes to {_winner(first.ranking)}")
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)


def _winner(ranking: AnyRanking) -> str:
    if isinstance(ranking, BadugiRanking):
        return f"the most cards of different ranks and suits, then the lowest (ace {ranking.ace})"
    if ranking.low:
        counts = "count against you" if Category.FLUSH in ranking.categories else "do not count"
        limit = f" of {ranking.qualifier} or better" if ranking.qualifier else ""
        return f"the best low{limit} (ace {ranking.ace}; straights and flushes {counts})"
    out_of_order = [(lower, higher) for lower, higher in combinations(ranking.categories, 2) if higher < lower]
    notes = [in_words(f"{higher.name} beats {lower.name}").lower() for lower, higher in out_of_order]
    if ranking.lowest_rank > 2:
        _, lowest = min(order_of(ranking).straights.items())
        notes.insert(0, f"{dashed(lowest[::-1])} is the lowest straight")
    return f"the best high hand ({'; '.join(notes)})" if notes else "the best high hand"
