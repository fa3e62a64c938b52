"""Writes the TypeScript types of the page's questions and answers, from the annotations in `handrank.page`.

python tools/protocol.py web/src/engine/generated.ts
"""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from handrank.cards.card import Card
from handrank.page.answer import questions
from handrank.page.protocol import Problem

HEADER = """\
// Do not edit. The types and their comments are in src/handrank/page/. After a change there, run:
// python tools/protocol.py web/src/engine/generated.ts

/** As the library writes it: "AS", "TD" or "Joker". */
export type Card = string;
"""
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Card: "Card"}


class Writer:
    """Translates annotations, and collects an interface for each class that they use."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def type_of(self, annotation: Any) -> str:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin in (list, Sequence) or (origin is tuple and arguments[-1] is ...):
            item = self.type_of(arguments[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin is dict:
            return f"Record<{', '.join(map(self.type_of, arguments))}>"
        return SIMPLE.get(annotation) or self.interface(annotation)

    def members(self, annotations: dict[str, Any]) -> list[str]:
        return [f"{name}: {self.type_of(annotation)}" for name, annotation in annotations.items()]

    def interface(self, record: type) -> str:
        if not (is_typeddict(record) or hasattr(record, "_fields")):
            raise TypeError(f"{record} has no form in JSON; use a TypedDict or a NamedTuple")
        optional, hints = getattr(record, "__optional_keys__", ()), get_type_hints(record)
        members = self.members({f"{name}?" if name in optional else name: each for name, each in hints.items()})
        if not is_typeddict(record):
            members.insert(0, f'kind: "{record.__name__}"')
        self.interfaces[record] = declared(record.__name__, members)
        return record.__name__

    def question(self, name: str, work: Callable[..., object]) -> str:
        """The question's arguments, and its answer. The page does not send `progress`."""
        annotations = get_type_hints(work)
        answer = self.type_of(annotations.pop("return"))
        annotations.pop("progress", None)
        members = "; ".join([f'ask: "{name}"', *self.members(annotations)])
        return f"{name}: {{ question: {{ {members} }}; answer: {answer} }}"


def declared(name: str, members: list[str]) -> str:
    return f"export interface {name} {{\n" + "".join(f"  {member};\n" for member in members) + "}\n"


def typescript() -> str:
    writer = Writer()
    asked = declared("Questions", [writer.question(name, work) for name, work in questions()])
    writer.interface(Problem)
    return "\n".join([HEADER, *writer.interfaces.values(), asked])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(typescript(), "utf-8", newline="\n")
