"""Shows how a number came about."""

from collections import Counter
from collections.abc import Sequence

from druzhina_core.dice.expression import Dice, Expression, Rolled, spell, tokens
from druzhina_core.dice.notation import parse
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term, total
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.battle.pools import read_pool
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Face, Line, Part, join, line, muted, strong

_SOURCES = {
    "lost_balance": later("lost balance"),
    "stealth": later("stealth"),
    "series": later("series"),
    "ambush": later("ambush"),
    "squads": later("enemy squads"),
    "conduct": later("conduct"),
    "hero": later("heroism"),
    "duel": later("duel won"),
    "wounds": later("wounds, house rule"),
    "losses": later("losses, house rule"),
    "one_off": later("one-off"),
}
_OPERATORS = {"+": " + ", "-": " − ", "*": " × ", "/": " / ", "neg": "−"}


def addend(value: int) -> str:
    return f" {'−' if value < 0 else '+'} {abs(value)}"


def source_of(term: Term) -> str:
    return term.label or (tr(_SOURCES[term.source]) if term.source in _SOURCES else "")


def addends(modifiers: Sequence[Term]) -> Line:
    parts: list[Part] = []
    for term in modifiers:
        if term.value:
            label = source_of(term)
            parts += [addend(term.value), muted(f" {label}") if label else ""]
    return line(*parts)


def die_plus(face: int, modifiers: tuple[Term, ...], dropped: int = 0) -> Line:
    """11 + 6 = 17"""
    added, faces = addends(modifiers), line(line(Face(dropped, "dropped"), " ") if dropped else "", Face(face))
    return line(faces, added, " = ", strong(terms.number(face + total(modifiers)))) if added else faces


def explained(modifiers: tuple[Term, ...]) -> Line:
    """10 (12 − 2 lost balance)"""
    rest = addends(modifiers[1:])
    working = f" ({terms.number(modifiers[0].value)}{''.join(getattr(piece, 'text', '') for piece in rest)})"
    return line(terms.number(total(modifiers)), muted(working) if rest else "")


def reading(expression: Expression) -> str:
    """How the text was understood: 2к6 + 3, or 7К + 2К = 9К."""
    text = "".join(
        _OPERATORS.get(token, token) if isinstance(token, str) else terms.dice(spell(token))
        for token in tokens(expression.root)
    )
    whole_pool = terms.dice(f"{len(expression.sides)}K")
    return f"{text} = {whole_pool}" if expression.is_pool and text != whole_pool else text


def spelled_out(rolled: Rolled) -> Line:
    """4 + 2 + 3 = 9, or just the number when there is nothing to add up."""
    added = addends(one_off(rolled))
    if not rolled.faces:
        return line(line(terms.number(rolled.total), added, " = ") if added else "", strong(terms.number(rolled.value)))
    parts: list[Part] = []
    faces = list(rolled.faces)
    all_tokens = list(tokens(parse(rolled.dice).root))
    only_adds = not any(token in ("*", "/", "neg") for token in all_tokens)
    for index, token in enumerate(all_tokens):
        if isinstance(token, Dice):
            own, faces = faces[: token.count], faces[token.count :]
            bare = only_adds and all_tokens[index - 1 : index] != ["-"]
            parts.append(_dice(token, own) if bare or token.count == 1 else line("(", _dice(token, own), ")"))
        else:
            parts.append(_OPERATORS.get(token, token) if isinstance(token, str) else spell(token))
    shown = line(*parts, added)
    return shown if len(shown) == 1 else line(shown, " = ", strong(terms.number(rolled.value)))


def _dice(dice: Dice, faces: list[int]) -> Line:
    kept = set(dice.kept(faces))
    counted = join(" + ", (Face(face) for index, face in enumerate(faces) if index in kept))
    return join(" ", (counted, *(Face(face, "dropped") for index, face in enumerate(faces) if index not in kept)))


def _pool_dice(faces: Sequence[int], rules: HouseRules) -> list[Face]:
    return [
        Face(face, "one" if face == 1 else "success" if face >= rules.success_from else "plain")
        for face in sorted(faces)
    ]


def pool_faces(faces: Sequence[int], rules: HouseRules) -> Line:
    return join(" ", _pool_dice(faces, rules))


def tight_faces(faces: Sequence[int], rules: HouseRules, most: int) -> Line:
    """For a table's cell: past `most` dice, equal faces are counted."""
    shown = _pool_dice(faces, rules)
    if len(shown) <= most:
        return join("\u200a", shown)
    return join(
        "\u200a", (line(face, muted(f"×{count}") if count > 1 else "") for face, count in Counter(shown).items())
    )


def successes(count: int) -> str:
    return plural("{n} success", "{n} successes", count)


def pool_result(faces: Sequence[int], rules: HouseRules) -> Line:
    """3 − 2 = 1 success"""
    read = read_pool(faces, rules)
    sign = "=" if read.high >= read.ones else "→"
    subtraction = f"{read.high} − {read.ones} {sign} " if rules.ones_subtract and read.ones else ""
    return line(muted(subtraction), strong(successes(read.successes)))


def any_roll(rolled: Rolled, rules: HouseRules) -> Line:
    if parse(rolled.dice).is_pool:
        return line(pool_faces(rolled.faces, rules), ": ", pool_result(rolled.faces, rules))
    return spelled_out(rolled)
