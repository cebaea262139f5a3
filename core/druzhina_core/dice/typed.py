"""Reads what physical dice showed, as a GM types it."""

import re
from itertools import zip_longest

from msgspec.structs import replace

from druzhina_core.dice.expression import Dice, Expression, Rolled
from druzhina_core.dice.notation import die
from druzhina_core.refusal import Reason, Refusal

_FACES = re.compile(r"[0-9]{1,4}([\s,;+]+[0-9]{1,4})*")
_ONE_OFF = re.compile(r"(|[^=].*?|=.*?[0-9])\s*([-+−])\s*([0-9]{1,4})")
_ZEROS = {("0", 10), ("00", 100), ("000", 100)}  # How these dice print their highest face.
_TOTAL = re.compile(r"=\s*([-−]?[0-9]{1,10})")


def read_with_one_off(text: str, expression: Expression, bonus: int = 0) -> tuple[Rolled | None, int]:
    """A11: "8+2" is a die and a modifier, unless it can be read as faces. "+2" leaves the roll to the app."""
    found = _ONE_OFF.fullmatch(text.strip())
    try:
        if not found or (found[1].strip() and len(expression.sides) > 1 and not _keeps_one(expression)):
            return read_typed(text, expression, bonus), 0
    except Refusal:
        if not found:
            raise
    assert found
    one_off = int(found[3]) * (1 if found[2] == "+" else -1)
    return read_typed(found[1], expression, bonus) if found[1].strip() else None, one_off


def read_typed(text: str, expression: Expression, bonus: int = 0) -> Rolled:
    """Faces ("4 2", "11335"), or a total: "=9", or one number for several dice.

    A total includes `bonus`, because that is the number which a player calls out.
    """
    text = text.strip()
    count = len(expression.sides)
    if not expression.is_pool and (total := _TOTAL.fullmatch(text)):
        return _from_total(int(total[1].replace("−", "-")), expression, bonus)
    one_number = text.isascii() and text.isdigit() and len(text) < 5
    if one_number and _keeps_one(expression):  # Only the kept die was called out.
        return replace(read_typed(text, die(expression.sides[0]), bonus), dice=expression.text, faces=())
    if not expression.is_pool and count > 1 and _TOTAL.fullmatch(f"={text}"):
        return _from_total(int(text.replace("−", "-")), expression, bonus)
    if count == 1 and one_number and not expression.is_pool:
        number = int(text)
        if number > expression.sides[0] and expression.low <= number - bonus <= expression.high:
            raise Refusal(Reason.TOTAL_AS_FACE, face=number, sides=expression.sides[0])
    return read_faces(text, expression)


def _keeps_one(expression: Expression) -> bool:
    return isinstance(expression.root, Dice) and expression.root.keep == 1 < expression.root.count


def read_faces(text: str, expression: Expression) -> Rolled:
    text = text.strip()
    if expression.is_pool:
        text = " ".join(re.sub(r"[\s,;]", "", text))
    if not _FACES.fullmatch(text):
        raise Refusal(Reason.NOT_FACES, text=text if not expression.is_pool else text.replace(" ", ""))
    shown = zip_longest(re.findall(r"[0-9]+", text), expression.sides)
    faces = tuple(sides if (face, sides) in _ZEROS else int(face) for face, sides in shown if face)
    check_faces(faces, expression)
    return expression.rolled(faces)


def check_faces(faces: tuple[int, ...], expression: Expression) -> None:
    if len(faces) != len(expression.sides):
        raise Refusal(Reason.WRONG_DICE_COUNT, given=len(faces), needed=len(expression.sides))
    for face, sides in zip(faces, expression.sides, strict=True):
        if not 1 <= face <= sides:
            raise Refusal(Reason.NO_SUCH_FACE, face=face, sides=sides)


def _from_total(total: int, expression: Expression, bonus: int) -> Rolled:
    if len(expression.sides) == 1:
        # The rules need the natural face, for criticals.
        for face in range(1, expression.sides[0] + 1):
            if expression.total((face,)) + bonus == total:
                return expression.rolled((face,))
    elif expression.low <= total - bonus <= expression.high:
        return Rolled(expression.text, (), total - bonus)
    raise Refusal(Reason.IMPOSSIBLE_TOTAL, total=total, low=expression.low + bonus, high=expression.high + bonus)
