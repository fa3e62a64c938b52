"""Works out which of a table's columns hold each player's cards. A table that is ambiguous is refused."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from handrank.errors import FileError, Remedy
from handrank.files.table.cells import Indexes, card_count
from handrank.files.table.columns import Column, FirstRows, Group, in_words, places_of
from handrank.files.table.names import FLOP, Role, bare
from handrank.files.table.owners import gather, in_seat_order, is_unowned, owner_of, size_of
from handrank.grammar import counted, listed
from handrank.rules.catalog import board_streets, flop_size
from handrank.rules.game import Game

NAME_THE_GAME = Remedy("if the last are a board, name the game", "game", "holdem")
_EARLY = "preflop", "preflopcard", "firstcard", "door", "doorcard", "exposed", "exposedcard"
_UCI_WIDTH = 10


class CardColumns(NamedTuple):
    """`hands` has a group of columns for each player, or a single one that holds the whole deal."""

    hands: tuple[Group, ...] = ((Column(0),),)
    shared: Group = ()

    @property
    def board(self) -> Indexes:
        return places_of(self.shared)

    @property
    def places(self) -> Indexes:
        return places_of(chain(*self.hands, self.shared))


class Seater:
    """`wanted` is the user's --columns, whose order is the players' order."""

    def __init__(self, sample: FirstRows, game: Game, players: int, wanted: Sequence[str]) -> None:
        self._sample, self._game, self._players = sample, game, players
        self._board_sizes = range(flop_size(game), sum(board_streets(game)) + 1)
        self._chosen = [sample.find(name) for name in wanted]

    def by_names(self) -> CardColumns:
        sample = self._sample
        others = [place for place in range(sample.width) if place not in self._chosen]
        columns = sample.columns([*self._chosen, *others])
        board = sample.board(columns, self._board_sizes, self._chosen)
        board = self._early_cards(columns, board) + board
        rest = [column for column in columns if column not in board]
        if self._chosen:
            rest = [column for column in rest if set(column.places) & set(self._chosen)]
            groups = gather(rest, keep_order=True)
            board = board if rest else tuple(column for column in columns if column.place in self._chosen)
        else:
            groups = self._likeliest(rest, board)
        if groups:
            return self._seat(groups, board)
        if board and self._players == 1:
            return CardColumns((board,))
        if board:
            raise FileError(f"there is a board, in {self._words(board)}, but no column holds a player's cards")
        raise FileError("no column holds cards; name the columns with --columns, or try --layout uci")

    def _early_cards(self, columns: list[Column], board: Group) -> Group:
        """The column of board cards that come before the flop, as in Courchevel, if the flop's columns lack them."""
        early = self._game.streets[0].board if self._game.board else 0
        on_flop = sum(column.size for column in board if column.name.position[:1] == (FLOP,))
        if not early or not on_flop or on_flop + early != self._board_sizes[0]:
            return ()
        return tuple(
            column for column in columns if column.size == early and bare(self._sample.header[column.place]) in _EARLY
        )

    def as_uci(self) -> CardColumns:
        sample = self._sample
        pairs = [column for column in sample.columns(range(sample.width)) if column.suit is not None]
        if pairs and not self._chosen:
            board = sample.board(pairs, self._board_sizes)
            groups = gather([pair for pair in pairs if pair not in board], keep_order=False)
            return self._seat(groups, board) if groups else CardColumns((board,))
        places = self._chosen or list(range(min(sample.width, _UCI_WIDTH)))
        if len(places) % 2 or (not self._chosen and len(places) < _UCI_WIDTH):
            raise FileError(f"the UCI layout has ten columns, a suit and a rank for each card, not {len(places)}")
        halves = zip(places[::2], places[1::2], strict=True)
        return self._share_out(tuple(Column(rank, size=1, one_card=True, suit=suit) for suit, rank in halves), ())

    def _likeliest(self, columns: list[Column], board: Group) -> list[Group]:
        """The columns whose names say that they play, or if there are none, any that hold cards."""
        sample = self._sample
        named = [column for column in columns if column.name.role in (Role.HAND, Role.CARDS, Role.DEAL)]
        showing = [column for column in columns if sample.shows_cards(column)]
        blank = [column for column in named if column.name.familiar and not sample.cells[column.place]]
        groups = gather([column for column in named if column in showing or column in blank], keep_order=False)
        filled = [group for group in groups if any(column in showing for column in group)]
        pairs = [group for group in filled if group[0].suit is not None]
        unknown = gather([column for column in showing if column.name.role is Role.UNKNOWN], keep_order=False)

        if pairs and (len(pairs) >= self._players or is_unowned(pairs[0])) and not any(map(owner_of, filled)):
            return pairs
        if filled and unknown and self._are_players_too(unknown, filled, board):
            return sorted(filled + unknown, key=lambda group: min(places_of(group)))
        if filled:
            # A hand that is empty at the top of the file is still a player's, if one is wanted.
            seated = [group for group in groups if group in filled or owner_of(group)]
            return seated if len(filled) < self._players <= len(seated) else filled
        aside = [column for column in showing if column.name.role is Role.ASIDE]
        promised = [column for column in named if column.name.familiar and column.name.says_cards]
        if board and self._players == 1 and not unknown and not any(column.name.says_cards for column in aside):
            return [group for group in groups if group[0].name.says_cards]
        return unknown or gather(aside, keep_order=False) or groups or gather(promised, keep_order=False)

    def _are_players_too(self, unknown: list[Group], named: list[Group], board: Group) -> bool:
        """Whether columns with names that we do not know fill the seats that the others leave empty."""
        if len(named) >= self._players:
            return False
        if not any(column.name.says_cards for column in chain(*named)):  # `dealer,alice`
            return True
        if len(unknown) > 1 and not board and is_unowned(named[0]) and size_of(named[0]) in self._board_sizes:
            return True  # `alice,bob,card1...card5`
        lengths = set(map(len, named + unknown))
        return len(lengths) == 1 and lengths != {1}  # `h1,h2,v1,v2`

    def _seat(self, groups: list[Group], board: Group) -> CardColumns:
        if not self._sample.has_rows:  # no row has shown what the columns hold
            return CardColumns((tuple(chain(*groups)),), board)
        if not board:
            groups, board = self._with_unowned_board(groups)
        if self._players == 1:
            return self._one_player(groups, board)
        if len(groups) == self._players:
            self._check_one_each(groups, board)
            return CardColumns(tuple(groups if self._chosen else in_seat_order(groups)), board)
        if len(groups) == 1 and not groups[0][0].one_card:
            return self._whole_deal(groups[0], board)
        columns = tuple(chain(*groups))
        if all(column.one_card for column in columns) and (len(groups) == 1 or self._chosen):
            return self._run_of_cards(columns, board)
        hands, extra = groups[: self._players], groups[self._players :]
        if self._chosen and extra and not board and all(map(_is_unknown, extra)):
            return CardColumns(tuple(hands), tuple(chain(*extra)))
        raise self._miscount(groups)

    def _with_unowned_board(self, groups: list[Group]) -> tuple[list[Group], Group]:
        """Takes the one group that has no owner for the board, if the others are players' hands."""
        game = self._game
        ownerless = [group for group in groups if is_unowned(group) or (self._chosen and _is_unknown(group))]
        hands = [group for group in groups if group not in ownerless]
        if len(ownerless) != 1 or not hands or size_of(ownerless[0]) not in self._board_sizes:
            return groups, ()
        if game.board or (game.ranks_only and (len(hands) > 1 or size_of(hands[0]) < game.pots[0].ranking.plays)):
            return hands, ownerless[0]
        return groups, ()

    def _one_player(self, groups: list[Group], board: Group) -> CardColumns:
        game = self._game
        columns = tuple(chain(*groups))
        single_cards = all(column.one_card for column in columns)
        unowned = [group for group in groups if not owner_of(group)]
        if len(groups) > 1 and self._chosen and game.board and not board and not single_cards:
            return CardColumns((groups[0],), tuple(chain(*groups[1:])))
        if len(groups) == 1 or self._chosen or (single_cards and self._are_one_hand(groups)):
            hand = columns
        elif len(unowned) == 1 and not is_unowned(unowned[0]):  # `hand` beside `dealer hand`
            hand = unowned[0]
        else:
            choices = listed(map(self._words, groups), "or")
            raise FileError(f"the cards could be in {choices}; choose with --columns")
        if game.board and not board and hand[0].one_card:
            return CardColumns((hand[: game.hole],), hand[game.hole :])
        return CardColumns((hand,), board)

    def _are_one_hand(self, groups: list[Group]) -> bool:
        """Whether these series of single cards are one hand: none looks like another player's hand or like a board."""
        sizes = [len(group) for group in groups if len(group) > 1]
        if sizes and (self._game.board or len(set(sizes)) < len(sizes)):
            return False
        return all(_is_unknown(group) or not owner_of(group) for group in groups)

    def _check_one_each(self, hands: list[Group], board: Group) -> None:
        """Refuses groups that are as many as the players, but are not one hand for each."""
        owners = [owner_of(hand) for hand in hands if owner_of(hand)]
        titles = {self._words(hand) for hand in hands if owner_of(hand)}
        if len(set(owners)) < len(titles) and not self._chosen:
            raise FileError(f"one player has two hands among {self._words(*hands)}; choose with --columns")
        ownerless = [hand for hand in hands if is_unowned(hand) and size_of(hand) in self._board_sizes]
        may_be_board = not board and (self._game.board or self._game.ranks_only)
        if len(ownerless) == 1 and may_be_board and not self._chosen and len(set(map(size_of, hands))) > 1:
            raise self._miscount([hand for hand in hands if hand not in ownerless])
        if any(hand[0].name.role is Role.DEAL for hand in hands) and len(set(map(size_of, hands))) > 1:
            raise FileError(f"the cards could be in {listed(map(self._words, hands), 'or')}; choose with --columns")

    def _whole_deal(self, group: Group, board: Group) -> CardColumns:
        """A cell is shared out only if its name, or what it holds, shows that it is not one player's hand."""
        name, game = group[0].name, self._game
        if not self._sample.header or name.role is Role.DEAL or (name.role is Role.CARDS and not name.owner):
            return CardColumns((group,), board)

        def holds_several(cell: str) -> bool:
            cards = card_count(cell)
            is_apart = name.role is Role.UNKNOWN or len(cell.split()) == self._players
            all_hands = bool(game.board) and is_apart and cards == self._players * game.hole
            return all_hands or cards > game.hole + game.board or cell.count("|") in (self._players - 1, self._players)

        if name.role is not Role.UNKNOWN and name.owner and name.familiar:
            raise self._miscount([group])
        if any(map(holds_several, self._sample.cells[group[0].place])):
            return CardColumns((group,), board)
        raise self._miscount([group], "; if it holds every player's cards, name it 'deal'")

    def _run_of_cards(self, columns: Group, board: Group) -> CardColumns:
        """Shares out single cards that have no owner, in the order that their numbers or --columns give."""
        if any(column.name.owner and column.name.role is not Role.UNKNOWN for column in columns):
            raise self._miscount(gather(columns, keep_order=True))
        numbered = all(column.name.position and not column.name.owner for column in columns)
        lettered = any(column.name.role is Role.UNKNOWN and not self._title(column).isdecimal() for column in columns)
        if self._sample.header and not self._chosen and (lettered or not numbered):
            raise FileError(f"which of {self._words(columns)} are whose? List them in order with --columns")
        return self._share_out(columns, board)

    def _share_out(self, columns: Group, board: Group) -> CardColumns:
        """Shares out the columns, and not each row's cards, so that an empty cell moves no card to another hand."""
        game, players = self._game, self._players
        each = game.hole if game.board else len(columns) // players
        hands, rest = columns[: players * each], columns[players * each :]
        if len(hands) < players * each or each < min(2, game.hole) or (rest and (board or not game.board)):
            cause = f"{counted(len(columns), 'column')} of one card each do not make {counted(players, 'hand')}"
            raise FileError(cause, remedy=NAME_THE_GAME if game.ranks_only and not board else None)
        return CardColumns(tuple(hands[at : at + each] for at in range(0, len(hands), each)), board or rest)

    def _miscount(self, hands: list[Group], advice: str = "") -> FileError:
        if len(hands) > self._players:
            advice = "; change --players, or list the ones that play with --columns"
        found = f"{counted(len(hands), 'hand')}, in {'; '.join(map(self._words, hands))}"
        return FileError(f"expected a column for each of {self._players} players, but found {found}{advice}")

    def _title(self, column: Column) -> str:
        return self._sample.header[column.place].strip() if self._sample.header else ""

    def _words(self, *groups: Group) -> str:
        return in_words(self._sample.header, places_of(chain(*groups)))


def _is_unknown(group: Group) -> bool:
    return group[0].name.role is Role.UNKNOWN
