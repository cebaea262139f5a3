"""A parsed dice expression and its value for given faces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct


class Number(Struct, frozen=True):
    value: int


class Dice(Struct, frozen=True):
    count: int
    sides: int
    keep: int
    lowest: bool = False

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The indexes of the faces that count."""
        return sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)[: self.keep]


class PoolDice(Struct, frozen=True):
    count: int


class Brackets(Struct, frozen=True):
    inner: Node


class Negated(Struct, frozen=True):
    inner: Node


class Chain(Struct, frozen=True):
    """Operations of equal precedence, applied left to right."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


Node: TypeAlias = Number | Dice | PoolDice | Brackets | Negated | Chain
Leaf: TypeAlias = Number | Dice | PoolDice


class Rolled(Struct, frozen=True):
    """The outcome of a roll. `faces` is empty when only the total was called out."""

    dice: str
    faces: tuple[int, ...]
    total: int
    one_off: int = 0  # A11: added by the GM to this roll alone. It is no part of `total`, so it makes no critical.

    @property
    def value(self) -> int:
        return self.total + self.one_off

    @property
    def dropped(self) -> int:
        """The face of a d20 pair that does not count, or 0."""
        return sum(self.faces) - self.total if len(self.faces) == 2 else 0


class Expression(Struct, frozen=True):
    root: Node
    text: str  # Canonical: Latin letters, ASCII operators, no spaces.
    sides: tuple[int, ...]  # One entry per die, in the order in which faces are given.
    is_pool: bool
    low: int
    high: int
    label: str = ""  # The words after it, which change nothing in the roll.

    def total(self, faces: Sequence[int]) -> int:
        return sum(faces) if self.is_pool else _value(self.root, iter(faces))

    def rolled(self, faces: Sequence[int]) -> Rolled:
        return Rolled(self.text, tuple(faces), self.total(faces))


def operate(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    return left * right if operator == "*" else left // right


def _value(node: Node, faces: Iterator[int]) -> int:
    if isinstance(node, Dice):
        own = [next(faces) for _ in range(node.count)]
        return sum(own) if node.keep == node.count else sum(own[index] for index in node.kept(own))
    if isinstance(node, Chain):
        result = _value(node.first, faces)
        for operator, operand in node.rest:
            result = operate(operator, result, _value(operand, faces))
        return result
    if isinstance(node, Number):
        return node.value
    if isinstance(node, PoolDice):
        return node.count
    inner = _value(node.inner, faces)
    return -inner if isinstance(node, Negated) else inner


def tokens(node: Node) -> Iterator[Leaf | str]:
    """The leaves, operators and brackets in reading order. A unary minus is "neg"."""
    if isinstance(node, Chain):
        yield from tokens(node.first)
        for operator, operand in node.rest:
            yield operator
            yield from tokens(operand)
    elif isinstance(node, Brackets):
        yield "("
        yield from tokens(node.inner)
        yield ")"
    elif isinstance(node, Negated):
        yield "neg"
        yield from tokens(node.inner)
    else:
        yield node


def spell(token: Leaf | str) -> str:
    if isinstance(token, str):
        return "-" if token == "neg" else token
    if isinstance(token, Number):
        return str(token.value)
    if isinstance(token, PoolDice):
        return f"{token.count}K"
    keep = f"{'kl' if token.lowest else 'kh'}{token.keep}" if token.keep < token.count else ""
    return f"{token.count}d{token.sides}{keep}"
