"""What each name after a `$` stands for."""

# Each has a pattern, and whether it keeps the pattern's hands, as `:` does, or drops them, as `!` does.
FILTER_MACROS = {
    "ds": (True, "xxyy"),
    "ss": (True, "xxyz"),
    "rb": (True, "wxyz"),
    "np": (False, "RR"),
    "op": (True, "RRON"),
    "tp": (True, "RROO"),
    "nt": (False, "RRR"),
}
ANY_FILTER_MACRO = "|".join(FILTER_MACROS)  # for regular expressions
RUNDOWN_MACROS = {"0g": "AKQJ-", "1g": "AKQT-,AKJT-,AQJT-", "2g": "AKQ9-,AKT9-,AJT9-"}
CARD_MACROS = {
    "b": "akqj",
    "m": "t987",
    "z": "65432",
    "l": "a2345678",
    "n": "kqjt9",
    "f": "kqj",
    "r": "akqjt",
    "w": "a2345",
}
