"""Parse a formula, in either notation, into trees. The text is never run as code."""

from collections.abc import Callable, Iterable

from normaleq import limits
from normaleq.errors import InputError
from normaleq.formula.syntax import Node, NodeKind
from normaleq.formula.tokens import Token

_FACTORS = ("name", "unknown", "constant", "function", "(")
"""What can follow a factor of an equation with no sign between."""
_EQUATION_REMEDIES = {
    ",": "Write a number with a decimal point, as in 0.5.",
    "^": "For a power of a function, write sin(x)^2.",
    "number": "Write * before it to multiply, or ^ for a power.",
}


class _Parser:
    """Recursive descent with R's precedence: ^, then a sign, then :, then * /, then + -.

    In an equation, a product without a sign takes the place of the colon.
    """

    def __init__(self, formula: str, tokens: Iterable[Token], relation: str) -> None:
        self.formula = formula
        self.tokens = list(tokens)
        self.is_equation = relation == "="
        self.example = "y = mx + b" if self.is_equation else "y ~ x"
        self.at = 0
        self.depth = 0

    def refusal(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, formula=self.formula, span=self.tokens[self.at].span)

    def take(self, symbols: str) -> str:
        token = self.tokens[self.at]
        if token.kind != "symbol" or token.text not in symbols:
            return ""
        self.at += 1
        return token.text

    def node(self, kind: NodeKind, text: str, parts: list[Node], first: int) -> Node:
        span = (self.tokens[first].span[0], self.tokens[self.at - 1].span[1])
        return Node(kind, text, tuple(parts), span, self.is_equation)

    def nested(self, parse: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > limits.FORMULA_LEVELS:
            raise self.refusal(
                f"The formula is nested more than {limits.FORMULA_LEVELS} levels deep.",
                "Remove some brackets, or compute that part as a column.",
            )
        node = parse()
        self.depth -= 1
        return node

    def chain(self, levels: tuple[str, ...] = ("+-", "*/", ":")) -> Node:
        if not levels:
            return self.signed()
        if self.is_equation and levels == (":",):
            return self.unsigned_product()
        first, operators = self.at, ""
        parts = [self.chain(levels[1:])]
        while operator := self.take(levels[0]):
            operators += operator
            parts.append(self.chain(levels[1:]))
        return self.node("chain", operators, parts, first) if operators else parts[0]

    def shape(self, start: int, count: int) -> list[str]:
        """Some tokens, as their signs or else their kinds."""
        some = self.tokens[max(start, 0) : start + count]
        return [token.text if token.kind == "symbol" else token.kind for token in some]

    def starts_factor(self) -> bool:
        ahead = self.shape(self.at, 2)
        return ahead[0] in _FACTORS or ahead == ["number", "^"]

    def unsigned_product(self, goes_on: Callable[[], bool] = lambda: True) -> Node:
        """Factors side by side, as in 2x. A fraction of two numbers at its start is one factor."""
        first, operators = self.at, ""
        is_operand = self.shape(first - 1, 1) in (["/"], ["^"])
        parts = [self.signed()]
        if not is_operand and self.shape(self.at - 1, 3) == ["number", "/", "number"]:
            operators = self.take("/")
            parts.append(self.signed())
        while self.starts_factor() and goes_on():
            parts.append(self.signed())
            operators += "*"
        if not operators:
            return parts[0]
        product = self.node("chain", operators, parts, first)
        return self.node("group", "", [product], first) if is_operand else product

    def exponent(self, of_e: bool) -> Node:
        """In an equation it runs on to the next space, as in e^-kt, except as the 2 in x^2y."""
        if not self.is_equation or (self.tokens[self.at].kind == "number" and not of_e):
            return self.signed()
        return self.unsigned_product(
            lambda: self.tokens[self.at].span[0] == self.tokens[self.at - 1].span[1]
        )

    def signed(self) -> Node:
        first = self.at
        if sign := self.take("+-"):
            operand = self.nested(self.signed)
            return self.node("negative", "", [operand], first) if sign == "-" else operand
        base = self.atom()
        if self.take("^"):
            of_e = self.tokens[first][:2] == ("constant", "e")
            exponent = self.nested(lambda: self.exponent(of_e))
            if of_e:
                return self.node("call", "exp", [exponent.bare()], first)
            return self.node("power", "", [base, exponent], first)
        return base

    def atom(self) -> Node:
        first, token = self.at, self.tokens[self.at]
        if self.take("("):
            inner = self.nested(self.chain)
            self.close()
            return self.node("group", "", [inner], first)
        if token.kind in ("symbol", "end"):
            raise self.unexpected("a name or a number" if self.is_equation else "a column's name")
        self.at += 1
        if token[:2] == ("constant", "pi"):
            return self.node("call", "pi", [], first)
        if token.kind == "function":
            return self.node("call", token.text, [self.nested(self.operand).bare()], first)
        if token.kind == "name" and not self.is_equation and self.take("("):
            arguments = [self.nested(self.argument)]
            while self.take(","):
                arguments.append(self.nested(self.argument))
            self.close()
            return self.node("call", token.text, arguments, first)
        if (token.kind, token.text) == ("name", ".") and not self.is_equation:
            return self.node("dot", ".", [], first)
        kinds: dict[str, NodeKind] = {"number": "number", "string": "string", "unknown": "unknown"}
        return self.node(kinds.get(token.kind, "name"), token.text, [], first)

    def operand(self) -> Node:
        """What a function applies to: a bracket, or else the factors up to the next function."""
        if self.tokens[self.at][:2] == ("symbol", "("):
            return self.atom()
        return self.unsigned_product(lambda: self.tokens[self.at].kind != "function")

    def argument(self) -> Node:
        first = self.at
        value = self.chain()
        if value.kind == "name" and self.take("="):
            return self.node("keyword", value.text, [self.chain()], first)
        return value

    def close(self) -> None:
        if not self.take(")"):
            raise self.unexpected("a closing bracket")

    def unexpected(self, wanted: str) -> InputError:
        token = self.tokens[self.at]
        if token.kind == "end":
            return self.refusal(
                f"The formula ends where it needs {wanted}.",
                f"A whole model looks like {self.example}.",
            )
        remedies = {
            "=": "A model has one = or one ~, as in y = mx + b or y ~ x.",
            "`": "Close the name with a second backtick.",
            "~": "A model has one ~, with the response before it, as in y ~ x.",
        } | (_EQUATION_REMEDIES if self.is_equation else {})
        remedy = remedies.get(
            self.shape(self.at, 1)[0],
            "Join terms with +, and put a name with spaces or signs in `backticks`.",
        )
        return self.refusal(f"The formula has “{token.text}” where it needs {wanted}.", remedy)


def parse(formula: str, tokens: Iterable[Token], relation: str) -> tuple[Node, Node]:
    """The two sides of `response ~ terms`, or of an equation."""
    parser = _Parser(formula, tokens, relation)
    left = parser.chain()
    if not parser.take(relation):
        raise parser.unexpected("=" if parser.is_equation else "= or ~")
    right = parser.chain()
    if parser.tokens[parser.at].kind != "end":
        raise parser.unexpected("+ or its end")
    return left, right
