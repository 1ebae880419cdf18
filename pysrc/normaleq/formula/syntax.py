"""A formula as a tree, and the tree as text."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from normaleq.formula.tokens import ESCAPED, NAME, Span

NodeKind = Literal[
    "name",
    "unknown",
    "number",
    "string",
    "dot",
    "call",
    "keyword",
    "group",
    "negative",
    "power",
    "chain",
]


@dataclass(frozen=True)
class Node:
    """A piece of a formula. A chain's `text` holds the operators between its `parts`."""

    kind: NodeKind
    text: str = ""
    parts: tuple["Node", ...] = ()
    span: Span = field(default=(0, 0), compare=False)
    textbook: bool = field(default=False, compare=False)
    """Whether a call of log is shown as ln, and one of exp as a power of e."""

    def walk(self) -> Iterator["Node"]:
        """This node and all below it."""
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += node.parts[::-1]

    def names(self) -> list[str]:
        """The columns it mentions, in order and once each."""
        return list(dict.fromkeys(node.text for node in self.walk() if node.kind == "name"))

    def unknowns(self) -> list["Node"]:
        """Each mention of an unknown, in order."""
        return [node for node in self.walk() if node.kind == "unknown"]

    def map(self, change: "Callable[[Node], Node]") -> "Node":
        """This node with each of its parts changed."""
        parts = tuple(map(change, self.parts))
        return Node(self.kind, self.text, parts, self.span, self.textbook) if parts else self

    def substitute(self, pieces: "Mapping[Node, Node]") -> "Node":
        """This node with some of its pieces replaced."""
        return pieces.get(self) or self.map(lambda part: part.substitute(pieces))

    def bare(self) -> "Node":
        """This node without any enclosing brackets or I()."""
        wrapped = self.kind == "group" or (self.kind, self.text) == ("call", "I")
        return self.parts[0].bare() if wrapped else self


PI = Node("call", "pi")


def quote(name: str) -> str:
    """A column's name as a formula must spell it."""
    if name != "." and re.fullmatch(NAME, name):
        return name
    return "`" + re.sub(ESCAPED, r"\\\g<0>", name) + "`"


def write(node: Node, spell: Callable[[str], str] = quote, tight: str = ":/") -> str:
    """The tree as text, with spaces round all operators but the `tight` ones, as R has them."""
    parts = [write(part, spell, tight) for part in node.parts]
    if node == PI:
        return "pi"
    match node.kind:
        case "name":
            return spell(node.text)
        case "string":
            return f"'{node.text}'" if '"' in node.text else f'"{node.text}"'
        case "call" | "group":
            name = "ln" if node.textbook and node.text == "log" else node.text
            return f"{name}({', '.join(parts)})"
        case "keyword":
            return f"{node.text} = {parts[0]}"
        case "negative":
            return f"-{parts[0]}"
        case "power":
            return "^".join(parts)
        case "chain":
            links = [sign if sign in tight else f" {sign} " for sign in node.text]
            return parts[0] + "".join(map(str.__add__, links, parts[1:]))
    return node.text
