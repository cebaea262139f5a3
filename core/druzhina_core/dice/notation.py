"""Reads dice notation: sums such as 2к6+3 or 4d6kh3 fire, and d6 pools such as 7d+2d−4d or 7К+2К−4К."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from druzhina_core.dice.expression import (
    Brackets,
    Chain,
    Dice,
    Expression,
    Negated,
    Node,
    Number,
    PoolDice,
    operate,
    spell,
    tokens,
)
from druzhina_core.dice.mean import mean
from druzhina_core.refusal import Reason, Refusal

MAX_LENGTH = 500
MAX_BRACKETS = 20
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_VALUE = 1_000_000_000

# One character for one, so that positions in errors match what was typed.
_PLAIN = str.maketrans("дДDкКKHLВЛУ−–—×xXхХ÷", "dddkkkhlвлу---*****/")
_NUMBER = re.compile(r"[0-9]+")
# Whether it names the dice that are dropped, and whether the lowest are kept. In _PLAIN, "х" has become "*".
_SELECTIONS = {
    **dict.fromkeys(("kh", "k", "вл"), (False, False)),
    **dict.fromkeys(("kl", "в*"), (False, True)),
    **dict.fromkeys(("dl", "у*"), (True, False)),
    **dict.fromkeys(("dh", "ул"), (True, True)),
}
_SELECTION = re.compile(r"[kd][hl]|[ву][л*]|k(?=[0-9])")
_WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")
_AVERAGE = re.compile(r"\s*([0-9]{1,9})\s*\(([^()]*)\)\s*")


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise Refusal(Reason.EXPRESSION_TOO_LONG, position=MAX_LENGTH + 1, limit=MAX_LENGTH)
    dice, label = split_label(text)
    if not dice.strip():
        raise Refusal(Reason.EXPRESSION_EMPTY, position=1)
    expression = _after_its_average(dice) or _Parser(dice).expression()
    return replace(expression, label=label) if label else expression


def split_label(text: str) -> tuple[str, str]:
    """ "1d8+3 slashing" and "2d6 # anything" are dice and a label."""
    dice, mark, label = text.partition("#")
    if mark:
        return dice.rstrip(), " ".join(label.split())
    start = len(text)
    for word in reversed(list(re.finditer(r"\S+", text))[1:]):
        if not _WORD.fullmatch(word[0]):
            break
        if len(word[0]) > 1 and word[0].translate(_PLAIN) not in _SELECTIONS:  # "7 d" and "2d20 kh" are notation.
            start = word.start()
    return (text[:start].rstrip(), " ".join(text[start:].split())) if text[start:] else (text, "")


def _after_its_average(text: str) -> Expression | None:
    """A stat block's "7 (2d6)". Any other number there may be meant as a factor, so it stays an error."""
    if not (stated := _AVERAGE.fullmatch(text)):
        return None
    expression = _Parser(" " * stated.start(2) + stated[2]).expression()
    is_sum_of_dice = expression.sides and not expression.is_pool
    return expression if is_sum_of_dice and abs(mean(expression) - int(stated[1])) <= 1 else None


def parse_sum(text: str) -> Expression:
    """For damage and health, where a pool's successes would mean nothing."""
    expression = parse(text)
    if expression.is_pool:
        raise Refusal(Reason.POOL_NOT_A_SUM, position=1, suggestion=f"{len(expression.sides)}d6")
    return expression


def die(sides: int) -> Expression:
    return parse(f"1d{sides}")


def pool(count: int) -> Expression:
    return parse(f"{count}K")


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.translate(_PLAIN)
        self.at = 0
        self.depth = 0
        self.sides: list[int] = []
        self.pool_letter = ""  # As the first pool was typed.
        self.number_spans: list[tuple[int, int]] = []
        self.first_non_pool: int | None = None

    def expression(self) -> Expression:
        root = self.sum()
        if self.peek():
            raise self.error(Reason.LEFTOVER_TEXT, text=self.typed[self.at :].strip())
        text = "".join(map(spell, tokens(root)))
        low, high = self.bounds(root, 0)
        if not self.pool_letter:
            return Expression(root, text, tuple(self.sides), False, low, high)
        self.check_pool()
        count = max(1, low)
        if count > MAX_DICE:
            raise self.error(Reason.TOO_MANY_DICE, 0, limit=MAX_DICE)
        return Expression(root, text, (6,) * count, True, count, 6 * count)

    def check_pool(self) -> None:
        if self.first_non_pool is not None:
            raise self.error(Reason.POOL_MIXED, self.first_non_pool)
        if self.number_spans:
            suggestion = self.typed
            for _, end in reversed(self.number_spans):
                suggestion = suggestion[:end] + self.pool_letter + suggestion[end:]
            raise self.error(Reason.POOL_WITH_NUMBER, self.number_spans[0][0], suggestion=suggestion.strip())

    def sum(self) -> Node:
        return self.chain(("+", "-"), self.product)

    def product(self) -> Node:
        return self.chain(("*", "/"), self.signed)

    def chain(self, operators: tuple[str, str], operand: Callable[[], Node]) -> Node:
        first = operand()
        rest = []
        while (operator := self.peek()) in operators:
            start = self.at
            self.at += 1
            if operator in "*/":
                self.not_in_a_pool(start)
            node = operand()
            if operator == "/":
                low, high = self.bounds(node, start)
                if low <= 0 <= high:
                    raise self.error(Reason.DIVISION_BY_ZERO, start)
            rest.append((operator, node))
        return Chain(first, tuple(rest)) if rest else first

    def signed(self) -> Node:
        sign = self.peek()
        if sign in ("+", "-"):
            self.at += 1
        node = self.atom()
        return Negated(node) if sign == "-" else node

    def atom(self) -> Node:
        if self.peek() == "(":
            return self.brackets()
        start = self.at
        count = self.number()
        end = self.at
        letter = self.peek()
        if letter not in ("d", "k"):
            if count is None:
                raise self.error(Reason.EXPECTED_VALUE)
            self.number_spans.append((start, end))
            return Number(count)
        typed_letter = self.typed[self.at]
        self.at += 1
        if self.peek() == "%":
            self.at += 1
            return self.dice(start, count, 100)
        sides_at = self.at
        sides = self.number()
        if sides is None and count is not None:
            self.pool_letter = self.pool_letter or typed_letter
            return PoolDice(count)
        if sides is None or not 1 <= sides <= MAX_SIDES:
            raise self.error(Reason.BAD_DIE, sides_at, limit=MAX_SIDES)
        return self.dice(start, count, sides)

    def dice(self, start: int, count: int | None, sides: int) -> Dice:
        count = 1 if count is None else count
        if count == 0:
            raise self.error(Reason.NO_DICE, start)
        if len(self.sides) + count > MAX_DICE:
            raise self.error(Reason.TOO_MANY_DICE, start, limit=MAX_DICE)
        self.sides += [sides] * count
        self.not_in_a_pool(start)
        self.peek()
        selection = _SELECTION.match(self.text, self.at)
        if not selection:
            return Dice(count, sides, count)
        self.at = selection.end()
        drops, lowest = _SELECTIONS[selection[0]]
        named = self.number()
        named = 1 if named is None else named
        keep = count - named if drops else named
        if not 1 <= keep <= count:
            raise self.error(Reason.BAD_KEEP, selection.start(), limit=count)
        return Dice(count, sides, keep, lowest)

    def brackets(self) -> Brackets:
        start = self.at
        self.depth += 1
        if self.depth > MAX_BRACKETS:
            raise self.error(Reason.TOO_MANY_BRACKETS, limit=MAX_BRACKETS)
        self.at += 1
        inner = self.sum()
        if not self.peek():
            raise self.error(Reason.UNCLOSED_BRACKET, start)
        if self.peek() != ")":
            raise self.error(Reason.LEFTOVER_TEXT, text=self.typed[self.at :].strip())
        self.at += 1
        self.depth -= 1
        return Brackets(inner)

    def number(self) -> int | None:
        self.peek()
        digits = _NUMBER.match(self.text, self.at)
        if not digits:
            return None
        if int(digits[0]) > MAX_VALUE:
            raise self.error(Reason.NUMBER_TOO_LARGE, limit=MAX_VALUE)
        self.at = digits.end()
        return int(digits[0])

    def bounds(self, node: Node, position: int) -> tuple[int, int]:
        if isinstance(node, Number):
            return node.value, node.value
        if isinstance(node, PoolDice):
            return node.count, node.count
        if isinstance(node, Dice):
            return node.keep, node.keep * node.sides
        if not isinstance(node, Chain):
            low, high = self.bounds(node.inner, position)
            return (-high, -low) if isinstance(node, Negated) else (low, high)
        low, high = self.bounds(node.first, position)
        for operator, operand in node.rest:
            corners = [operate(operator, a, b) for b in self.bounds(operand, position) for a in (low, high)]
            low, high = min(corners), max(corners)
            if max(-low, high) > MAX_VALUE:
                raise self.error(Reason.NUMBER_TOO_LARGE, position, limit=MAX_VALUE)
        return low, high

    def not_in_a_pool(self, position: int) -> None:
        if self.first_non_pool is None:
            self.first_non_pool = position

    def peek(self) -> str:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1
        return self.text[self.at : self.at + 1]

    def error(self, reason: Reason, position: int | None = None, **details: str | int) -> Refusal:
        return Refusal(reason, position=(self.at if position is None else position) + 1, **details)
