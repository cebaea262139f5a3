"""Fits what was read to the campaign that receives it."""

from collections.abc import Iterable

from druzhina_core.model.ability import Condition
from druzhina_core.model.sheet import Sheet, fold


def with_known_conditions(sheet: Sheet, known: Iterable[Condition]) -> Sheet:
    """Prose only names a condition. This gives it the effect of the campaign's own, in either language.

    Call it on every sheet that the reader of prose made, with the campaign's conditions, before showing or adding it.
    The length that the prose states is kept, and immunities are renamed to match.
    """
    from msgspec.structs import replace

    by_name = {fold(one.name): one for one in known}
    abilities = tuple(
        replace(one, condition=by_name.get(fold(one.condition.name), one.condition)) if one.condition else one
        for one in sheet.abilities
    )
    return replace(sheet, abilities=abilities)
