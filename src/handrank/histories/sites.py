"""Each site's words, as regular expressions. `site_text.py` is the one reader of them all."""

from typing import NamedTuple

# No amount is kept. A verb is matched with the start of its amount only to tell it from a name or from chat.
_AMOUNT = r" +[\[(]? ?[^\d\s]{0,4}\d.*"
_CARDS = r" *\[[^\[\]]*\].*"


class Site(NamedTuple):
    """A site's words. The defaults are those that most sites use.

    Each verb, from `fold` down, matches all of a line after a player's name and the `separator`, in any case.
    """

    name: str
    title: str
    header: str  # the start of a hand's first line, with the hand's id as its one group
    game: str  # found in the hand's first lines, with the game's name as its one group
    game_words: tuple[tuple[str, str], ...] = ()  # words in a game's name, each with what it means
    # A seat's line has three groups: its number, the name, and any mark that it is the hero's.
    seat: str = r"Seat (\d+): (.+?)() \( ?[^\d()]{0,4}\d[^()]*\)[^()]*(?:\([^\d()]*\))?"
    seats_in_order: bool = False  # the seats are listed round the table, whatever their numbers
    has_summary: bool = True  # so a hand without one is cut short
    summary_lists_all: bool = True  # it has a line for each player
    chat: str = r'.* said, ".*'
    separator: str = ":? "
    fold: str = rf"folds(?:{_CARDS})?"
    bet: str = rf"checks|(?:bets|calls|raises|caps|completes(?: it)?(?: to)?|brings[- ]in(?: for)?|bring-ins){_AMOUNT}"
    post: str = r"(?:posts|straddles?|antes)\b.*\d.*"
    deal: str = ""
    draw: str = r"discards \d.*|stands pat(?: on \[.*)?"
    show: str = rf"(?:shows|mucks|doesn't show){_CARDS}"
    stay: str = r"mucks(?: hand)?|do(?:esn't|es not) show(?: hand| cards)?|did not show his hand"
    collect: str = f"collected{_AMOUNT}"
    cash_out: str = r"cashed out\b.*"
    leave: str = "has left the table"  # It counts as a fold for a player who takes no part in the end of the hand.
    result: str = ""  # a line that sums up the player's hand, with their cards and whether they won


_USUAL = Site("", "", "", "")
_NAME_AND_COLON = r"[^:]+: .*"
_NOT_A_MOVE = r"(?!\w*: [a-z])"  # A player may be called "Poker Hand #1", and then fold.

SITES = (
    Site(
        "pokerstars",
        "PokerStars",
        header=r"(?:PokerStars|POKERSTARS)[\w .]{0,30}(?i:hand|game) #(\d+)" + _NOT_A_MOVE,
        game=(
            r"\A[^#]*#\d+: *(?:\{.*\} *)?"  # a home game's club
            r"(?:(?:\w+ )?(?i:tournament) #\d+, +"
            r"(?:(?:(?i:freeroll)|\d+ [A-Z]{2,3}|(?=\S*\d)\S{3,}(?: [A-Z]{2,3})?) +)?)?"  # the buy-in
            r"(?:[^(\n]*\()??"  # a mixed game's own name
            r"([^(\n]+? (?i:limit))\b"
        ),
        game_words=(("Showtime ", ""),),
    ),
    Site(
        "ggpoker",
        "GGPoker",
        header=r"Poker Hand #(\w+)" + _NOT_A_MOVE,
        # A tournament's title runs straight into the game's name.
        game=(
            r"\A[^#]*#\w+: +(?:Tournament #\d+, .*?(?=(?:6\+ |Short ?Deck |\d Card )?"
            r"(?:Hold'em|Omaha|PLO\S*|Short ?Deck)(?: Hi/Lo)?(?: \w+ Limit| \(NL postflop\))? *- Level))?"
            r"([^(\n]+?) *(?:- Level|\()"
        ),
        fold=f"(?:Bet & Muck )?{_USUAL.fold}",
        bet=f"{_USUAL.bet}|Bet & Muck{_AMOUNT}",
        cash_out=r"Chooses to EV Cashout|(?:Receives|Pays) Cashout\b.*",
    ),
    Site(
        "winamax",
        "Winamax",
        header=r"Winamax Poker - .*HandId: #([\d-]*\d)",
        game=r"\A.*HandId: #[\d-]+ - ([^(\n]+) \(",
        summary_lists_all=False,
        separator=" ",
    ),
    Site(
        "wpn",
        "WPN",
        header=r"(?:Game )?Hand #(\d+) - ",
        game=r"\A[^#]*#\d+ - (?:.*Tournament #\d+ - )?([^(\n]+)\(",
        separator=" ",
    ),
    Site(
        "888poker",
        "888poker",
        header=r"\*{5} [^*\n]+ Hand History for Game (\d+)",
        game=r"Blinds (.+?)(?: Jackpot table)? - \*\*\*",
        game_words=(("Fix ", "Fixed "),),
        has_summary=False,
        summary_lists_all=False,
        chat=_NAME_AND_COLON,
        separator=" ",
    ),
    Site(
        "partypoker",
        "partypoker",
        header=r"\*{5} Hand History [Ff]or Game (\w+)",
        game=(
            r"\A.*\n\s*(?:(?:[^\w\s]*\d[^a-z\n]*? )?(?:[A-Z]{3} |Tourney )?(?=(?:[NPF]L|[A-Z][a-z]+) ))?"  # the stakes
            r"(.+?)(?: - | Game Table | +Trny: | [^\w\s]+\d| Freeroll| \d\S* .*Buy-in)"
        ),
        has_summary=False,
        summary_lists_all=False,
        chat=_NAME_AND_COLON,
        separator=" ",
        bet=f"{_USUAL.bet}|is all-In{_AMOUNT}",
        collect=f"wins(?: Hi| Lo)?(?!.*(?:bounty|eliminat)){_AMOUNT}",
        result=f"balance{_AMOUNT}",
    ),
    Site(
        "ignition",
        "Ignition",
        header=r"(?:Ignition|Bovada|Bodog)[\w .]{0,12} Hand #(\w+)",
        game=r"\A[^#]*#\w+:? +(?:(?:Zone Poker )?(?:ID|TBL)#\d+ +)?([^#\n]+?)(?: Tournament| \[| - )",
        game_words=(("ZonePoker", ""), ("7CARD", "stud")),
        seat=r"(?=Seat[ +](\d+))(?:Seat \d+: )?([\w +]+?)( +\[ME\])?:? \([^()]* in chips\)",
        seats_in_order=True,
        separator=r"(?: +\[ME\])? ?: ",
        fold=r"Folds?\b.*",
        bet=r"(?:Checks?|Bets?|Calls?|Raises?|All-in|Bring.in)\b.*",
        post=r"(?:Ante|Small blind|Big blind|Posts)\b.*",
        deal=f"Card dealt to a spot{_CARDS}",
        show="",  # the brackets of a showdown hold the best five, and every hand was dealt face up
        stay=r"(?:Showdown|Mucks|Does not show)\b.*",
        collect=r"Hand result\b.*",
    ),
)

# The first line of a hand from some other site: it numbers a hand, and has a date or a time.
OTHER_HEADER = (
    r"(?=.*#)(?i:[\w.' ]{0,40}(?:hand|game|stage) ?# ?[\w-]*\d.{0,300}(?:\d\d:\d\d|\d{4}[/-]\d\d))"
    r"|\*{5} History for hand|<game gamecode=|Game started at:"
)

# What sites call the streets, in lower case, with the game's own name for each. An empty name is the first street.
STREET_WORDS = {
    **dict.fromkeys(["hole cards", "pre-flop", "preflop", "down cards", "dealing hands", "pre-draw"], ""),
    **{"2nd street": "second", "3rd street": "third", "4th street": "fourth", "5th street": "fifth"},
    **{"6th street": "sixth", "7th street": "seventh", "draw": "first draw"},
}
# Sites deal these games with more draws than their plain names have here, and do not say so.
USUAL_DRAWS = {"badugi": 3}
