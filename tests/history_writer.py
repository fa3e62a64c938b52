"""Makes up a deal, and writes it as each site would. It shares no code with the reader."""

import json
from typing import NamedTuple

from oracle import RULES, shares

AWKWARD_NAMES = [
    *("a", "a: folds", "a folds", "a calls", "[Ks Kd] (x)", "Seat 1", "Dealt to a", "*** FLOP ***", "x (1)", "Zoë 9"),
    *("=1+1", "<b>&amp;", "Board", 'a said, "hi"', "Hand #1", "won ($5)", "a shows [As]", "Total pot", "李四", "p2"),
]
POSITIONS = ["Dealer", "Small Blind", "Big Blind", "UTG", "UTG+1", "UTG+2"]
STREETS = {
    "flop": ["preflop", "flop", "turn", "river"],
    "stud": ["third", "fourth", "fifth", "sixth", "seventh"],
    "stud5": ["second", "third", "fourth", "fifth"],
    "draw": ["predraw", "first draw", "second draw", "third draw"],
}
STUD_MARKERS = {
    "stud": ["3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER"],
    "stud5": ["2nd STREET", "3rd STREET", "4th STREET", "5th STREET"],
}
DOWN_CARDS = {"stud": 2, "stud5": 1}  # on the first street, beside one that is face up


def board_sizes(game):
    return [int(game.startswith("courchevel")), 3, 4, 5]


class Deal(NamedTuple):
    game: str
    kind: str
    names: list
    hero: int
    held: list  # for each street, each player's cards
    boards: list
    folded: list  # each player's street, by its number
    last_bet: int
    last_street: int

    def is_in(self, player, street):
        return self.folded[player] is None or self.folded[player] >= street

    @property
    def stayed(self):
        return [player for player, street in enumerate(self.folded) if street is None]

    @property
    def winners(self):
        if len(self.stayed) == 1:
            return self.stayed
        holes = [self.held[-1][player] for player in self.stayed]
        taken = [shares(holes, board, RULES[self.game]) for board in self.boards or [[]]]
        return [player for place, player in enumerate(self.stayed) if any(each[place] for each in taken)]


def make_deal(random, game, names, runs=1):
    rules = RULES[game]
    kind = "flop" if rules.board else "stud" if rules.hole == 7 else "stud5" if "stud" in game else "draw"
    deck = [rank + suit for rank in ("6789TJQKA" if game == "short-deck" else "23456789TJQKA") for suit in "cdhs"]
    random.shuffle(deck)
    names = random.sample(names, random.randint(2, 4))

    def take(count):
        return [deck.pop() for _ in range(count)]

    final = len(STREETS[kind]) - 1
    last_bet = random.randint(0, final)
    folded = [random.choice([None, random.randint(0, last_bet)]) for _ in names]
    folded[random.randrange(len(names))] = None
    if folded.count(None) == 1:
        last_bet = final = max(street for street in folded if street is not None)
    held = [[take(DOWN_CARDS[kind] + 1 if kind in DOWN_CARDS else rules.hole) for _ in names]]
    for street in range(1, final + 1):
        held.append([])
        for cards, fold in zip(held[-2], folded, strict=True):
            new = 0 if fold is not None and fold < street else {"flop": 0, "draw": random.randint(0, 2)}.get(kind, 1)
            held[-1].append([*cards[new if kind == "draw" else 0 :], *take(new)])
    boards, sizes = [], board_sizes(game)
    if kind == "flop" and sizes[final]:
        shared = take(sizes[last_bet])
        boards = [shared + take(sizes[final] - len(shared)) for _ in range(runs if last_bet < final else 1)]
    return Deal(game, kind, names, random.randrange(len(names)), held, boards, folded, last_bet, final)


class Format(NamedTuple):
    header: str
    games: dict
    seat: str = "Seat {number}: {name} ($10 in chips)"
    verb: str = "{name}: {verb}"
    post: str = "posts the ante $1"
    call: str = "calls $1"
    fold: str = "folds"
    show: str = "shows [{cards}] (a hand)"
    collect: str = "{name} collected $2 from pot"
    chat: str = '{name} said, "folds, shows [As Ks]"'
    start: str = "*** HOLE CARDS ***"
    street: str = "*** {run}{STREET} *** {old}[{cards}]"
    between: str = " "
    summary: bool = True
    runs: int = 1


NO_COLON = {"verb": "{name} {verb}", "seat": "Seat {number}: {name} ($10.50)"}
BRACKETS = NO_COLON | {
    **{"post": "posts ante [$1]", "call": "calls [$1]", "show": "shows [ {cards} ]", "between": ", "},
    **{"start": "** Dealing down cards **", "street": "** Dealing {Street} ** [ {cards} ]", "summary": False},
    **{"seat": "Seat {number}: {name} ( $10 USD )", "chat": "Railbird: {name} shows [ As, Ks ]"},
}
FORMATS = {
    "pokerstars": Format(
        "PokerStars Hand #{id}:  {game} ($1/$2 USD) - 2024/03/01 20:00:00 ET\nTable 'Vela' 6-max",
        {
            **{"holdem": "Hold'em No Limit", "omaha8": "Omaha Hi/Lo Pot Limit", "omaha6": "6 Card Omaha Pot Limit"},
            **{"short-deck": "6+ Hold'em No Limit", "stud8": "7 Card Stud Hi/Lo Limit", "razz": "Razz Limit"},
            **{"deuce-to-seven": "Triple Draw 2-7 Lowball Limit", "badugi": "Badugi Limit"},
            **{"courchevel": "Courchevel Pot Limit", "courchevel8": "Courchevel Hi/Lo Pot Limit"},
            **{"five-card-stud": "5 Card Stud Limit", "razz-2-7": "2-7 Razz Limit", "badeucey": "Badeucey Limit"},
            **{"stud-no-qualifier": "7 Card Stud Hi/Lo Regular Limit", "lazy-pineapple": "Lazy Pineapple No Limit"},
        },
        runs=2,
    ),
    "ggpoker": Format(
        "Poker Hand #{id}: {game} ($1/$2) - 2024/03/01 20:00:00\nTable 'Gold' 6-max",
        {"holdem": "Hold'em No Limit", "omaha": "PLO", "omaha5": "PLO-5", "short-deck": "ShortDeck No Limit"},
        runs=3,
    ),
    "winamax": Format(
        'Winamax Poker - Tournament "Omaha Night" buyIn: 1€ level: 3 - HandId: #{id} - {game} (30/60) - 2024/03/01',
        {"holdem": "Holdem no limit", "omaha": "Omaha pot limit", "stud": "7stud limit"},
        **NO_COLON,
        collect="{name} collected 2,50€ from pot",
    ),
    "wpn": Format(
        "Hand #{id} - {game} - $1.00/$2.00 - 2024/03/01 20:00:00 UTC\nVela 6-max Seat #1 is the button",
        {"holdem": "Holdem(No Limit)", "omaha8": "Omaha H/L(Fixed Limit)", "stud": "7Stud(Fixed Limit)"},
        **NO_COLON,
    ),
    "888poker": Format(
        "#Game No : {id}\n***** 888poker Hand History for Game {id} *****\n$1/$2 Blinds {game} - *** 01 03 2024",
        {"holdem": "Fix Limit Holdem", "omaha8": "Pot Limit OmahaHL"},
        **BRACKETS,
        collect="{name} collected [ $2 ]",
    ),
    "partypoker": Format(
        "Game #{id} starts.\n\n***** Hand History For Game {id} *****\n$1/$2 USD {game} - Friday, March 01, 2024",
        {"holdem": "NL Texas Hold'em", "omaha8": "PL Omaha Hi-Lo"},
        **BRACKETS,
        collect="{name} wins Lo ($2 USD) from the main pot with a hand.",
    ),
    "ignition": Format(
        "Bovada Hand #{id} TBL#77 {game} - 2024-03-01 20:00:00",
        {"holdem": "HOLDEM No Limit", "omaha8": "OMAHA HiLo Pot Limit", "stud": "7CARD Fixed Limit"},
        verb="{name} : {verb}",
        post="Ante chip $1",
        call="Calls $1",
        fold="Folds (timeout)",
        show="Showdown [As Ks Qs Js Ts] (the best five)",
        collect="{name} : Hand result $2",
        chat="{name} : Table deposit $5",
    ),
}
PHH_VARIANTS = {"holdem": "NT", "omaha8": "FO/8", "short-deck": "NS", "razz": "FR", "badugi": "FB"}


def write(site, deal, hand_id="123"):
    return _phh(deal, hand_id) if site == "phh" else "\n".join(_site_lines(site, deal, hand_id)) + "\n\n\n"


def _site_lines(site, deal, hand_id):
    form, players = FORMATS[site], range(len(deal.names))
    names = [f"{name} [ME]" if site == "ignition" and at == deal.hero else name for at, name in enumerate(deal.names)]

    def says(player, verb):
        return form.verb.format(name=names[player], verb=verb)

    yield form.header.format(id=hand_id, game=form.games[deal.game])
    yield from (form.seat.format(number=player + 1, name=names[player]) for player in players)
    yield form.seat.format(number=9, name="Sleeper")
    yield from (says(player, form.post) for player in players)
    for street in range(deal.last_street + 1):
        if not street or deal.kind != "flop" or street <= deal.last_bet or not deal.boards[1:]:
            yield _marker(form, deal, street, 0, "")
        elif street == deal.last_bet + 1:
            for run, word in enumerate(["FIRST ", "SECOND ", "THIRD "][: len(deal.boards)]):
                yield from (_marker(form, deal, later, run, word) for later in range(street, deal.last_street + 1))
        still_in = [player for player in players if deal.is_in(player, street)]
        for player in still_in:
            yield from _cards_dealt(site, deal, street, player, says)
        yield form.chat.format(name=names[0])
        for player in still_in if street <= deal.last_bet else ():
            yield says(player, form.fold if deal.folded[player] == street else form.call)
    for player in deal.stayed if deal.stayed[1:] else ():
        yield says(player, form.show.format(cards=form.between.join(deal.held[-1][player])))
    yield from (form.collect.format(name=names[player]) for player in deal.winners)
    if form.summary:
        yield "*** SUMMARY ***"
        for player in players:
            ending = "won ($2)" if player in deal.winners else "lost" if player in deal.stayed else "folded"
            yield f"Seat {player + 1}: {deal.names[player]} {ending}"


def _marker(form, deal, street, run, word):
    name = STREETS[deal.kind][street]
    if deal.kind in STUD_MARKERS:
        return f"*** {STUD_MARKERS[deal.kind][street]} ***"
    sizes = board_sizes(deal.game)
    if not street:
        return form.start + (f"\n*** FLOP *** [{deal.boards[0][0]}]" if sizes[0] else "")
    if deal.kind == "draw":
        return f"*** {name.upper()} ***"
    board, start = deal.boards[run][: sizes[street]], sizes[street - 1]
    old = f"[{' '.join(board[:start])}] " if start else ""
    cards = form.between.join(board[start:])
    return form.street.format(run=word, STREET=name.upper(), Street=name.title(), old=old, cards=cards)


def _new_cards(deal, street, player):
    before = deal.held[street - 1][player] if street else []
    now = deal.held[street][player]
    return [card for card in before if card not in now], [card for card in now if card not in before]


def _cards_dealt(site, deal, street, player, says):
    gone, new = _new_cards(deal, street, player)
    is_hero, name = player == deal.hero, deal.names[player]
    if deal.kind == "draw" and street:
        thrown = f" [{' '.join(gone)}]" if is_hero else ""
        yield says(player, f"discards {len(gone)} cards{thrown}" if gone else "stands pat")
    if new and site == "ignition":
        yield says(player, f"Card dealt to a spot [{' '.join(new)}]")
    elif new and is_hero:
        kept = deal.held[street][player][: -len(new)]
        yield f"Dealt to {name} " + " ".join(f"[{' '.join(cards)}]" for cards in (kept, new) if cards)
    elif deal.kind in DOWN_CARDS and street < 4:
        yield f"Dealt to {name} [{' '.join(deal.held[street][player][DOWN_CARDS[deal.kind] :])}]"


def _phh(deal, hand_id):
    actions, sizes = [], board_sizes(deal.game)
    for street in range(deal.last_street + 1):
        still_in = [player for player in range(len(deal.names)) if deal.is_in(player, street)]
        if deal.kind == "flop" and street:
            actions.append(f"d db {''.join(deal.boards[0][sizes[street - 1] : sizes[street]])}")
        changes = {player + 1: _new_cards(deal, street, player) for player in still_in}
        if deal.kind == "draw" and street:
            actions += [f"p{number} sd {''.join(gone)}" for number, (gone, _) in changes.items()]
        actions += [f"d dh p{number} {''.join(new)} # a remark" for number, (_, new) in changes.items() if new]
        if street <= deal.last_bet:
            actions += [f"p{player + 1} {'f' if deal.folded[player] == street else 'cc'}" for player in still_in]
    fields = {"variant": PHH_VARIANTS[deal.game], "players": deal.names, "actions": actions, "hand": int(hand_id)}
    return f"[{hand_id}]\n" + "".join(f"{name} = {json.dumps(value)}\n" for name, value in fields.items()) + "\n"


SAMPLE = """\
PokerStars Hand #4:  Hold'em No Limit ($0.05/$0.10) - 2024/03/01 20:12:00 ET
Table 'Vela' 6-max Seat #1 is the button
Seat 1: Hero ($10 in chips)
Seat 2: East ($10 in chips)
Seat 3: West ($10 in chips)
East: posts small blind $0.05
West: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Hero [9s 8s]
Hero: calls $0.10
East: folds
West: checks
*** FLOP *** [7s 6s Kd]
West: checks
Hero: checks
*** TURN *** [7s 6s Kd] [2c]
West: bets $9.90 and is all-in
Hero: calls $9.90 and is all-in
*** RIVER *** [7s 6s Kd 2c] [Th]
*** SHOW DOWN ***
Hero: shows [9s 8s] (a straight, Six to Ten)
West: mucks hand
Hero collected $19 from pot
*** SUMMARY ***
Total pot $20.05 | Rake $1.05
Board [7s 6s Kd 2c Th]
Seat 1: Hero (button) showed [9s 8s] and won ($19) with a straight, Six to Ten
Seat 2: East (small blind) folded before Flop
Seat 3: West (big blind) mucked [Ac Kh]

"""
"""The hero is all in on the turn with nine spades and six other straight cards to hit, of 44."""
