"""The skill and armour that a battle needs, which the app asks for and never invents (M15)."""

import re
from collections.abc import Iterable, Sequence

from druzhina_core.model.changes import checked
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import BattleNumbersGiven
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.questions import BattleNumbersPrompt
from druzhina_core.rules.base.table import Table

_PAIRS = re.compile(r"(?:[\s,;/]|\d{1,9}(?!\d)[dkдк]?(?!\d))*", re.IGNORECASE)


def lacks_numbers(sheet: Sheet) -> bool:
    return sheet.skill is None or sheet.armour is None


def is_in_doubt(sheet: Sheet) -> bool:
    return sheet.unconfirmed and sheet.skill == sheet.armour == 5


def to_ask(state: Encounter, entering: Iterable[Combatant]) -> list[Combatant]:
    """Numbers in doubt are not questioned in the middle of a battle that has used them."""
    return [
        one for one in entering if lacks_numbers(one.sheet) or (is_in_doubt(one.sheet) and one.id not in state.battled)
    ]


def require_numbers(characters: Iterable[Combatant]) -> None:
    """For where nobody can be asked."""
    if names := [one.name for one in characters if lacks_numbers(one.sheet)]:
        raise Refusal(Reason.NO_BATTLE_NUMBERS, names=", ".join(names))


def ask_numbers(table: Table, entering: Iterable[Combatant]) -> None:
    if asked := to_ask(table.state, entering):
        for given in read_numbers(table.ask(BattleNumbersPrompt(tuple(one.id for one in asked))), asked):
            table.emit(given)


def read_numbers(text: str, asked: Sequence[Combatant]) -> list[BattleNumbersGiven]:
    """A pair for each. One pair for several leaves a number that a sheet has stated, and a blank confirms them all."""
    if not _PAIRS.fullmatch(text):
        raise Refusal(Reason.BAD_BATTLE_NUMBERS)
    typed = [int(number) for number in re.findall(r"\d+", text)]
    given = []
    for index, one in enumerate(asked):
        skill, armour = one.sheet.skill, one.sheet.armour
        if len(typed) == 2 * len(asked):
            skill, armour = typed[2 * index : 2 * index + 2]
        elif len(typed) == 2:
            doubt = is_in_doubt(one.sheet)
            skill = typed[0] if doubt or skill is None else skill
            armour = typed[1] if doubt or armour is None else armour
        if skill is None or armour is None or len(typed) not in (0, 2, 2 * len(asked)):
            raise Refusal(Reason.BAD_BATTLE_NUMBERS)
        given.append(checked(BattleNumbersGiven(one.id, skill, armour)))
    return given
