"""Editing a member of the party between encounters, by the same rules as a combatant."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, Vitals, closes_a_circle, counted
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import named
from druzhina_core.rules.health import status_after
from druzhina_core.rules.roster import edited
from druzhina_core.rules.tidying import tidy_condition, tidy_sheet


def new_member(member_id: str, sheet: Sheet, health: int | None = None) -> Member:
    sheet = tidy_sheet(replace(sheet, health_dice=""))
    health = sheet.max_health if health is None else min(health, sheet.max_health)
    return Member(member_id, sheet, Vitals(health, sheet.max_stamina or 0, "active" if health else "dying"))


def edited_member(member: Member, changes: Mapping[str, Any], party: Mapping[str, Member], rules: HouseRules) -> Member:
    changes = dict(changes)
    master = changes.pop("master", member.master)
    if closes_a_circle(member.id, master, lambda key: party[key].master if key in party else None):
        raise Refusal(Reason.OWN_MASTER)
    vitals = changed(
        member.vitals, {field: changes.pop(field) for field in ("bodyguards", "effects") if field in changes}
    )
    guards = tuple(replace(guard, name=named(guard.name)) for guard in vitals.bodyguards)
    before = Combatant(
        id=0,
        name=member.sheet.name,
        sheet=member.sheet,
        side=0,
        health=vitals.health,
        stamina=vitals.stamina,
        status=vitals.status,
        wounds=vitals.wounds,
        used=vitals.used,
        earned_xp=member.earned_xp,
    )
    after = edited(before, changes)
    status = after.status if "status" in changes else status_after(before, after, rules)
    return Member(
        member.id,
        after.sheet,
        Vitals(
            after.health,
            after.stamina,
            status,
            after.wounds,
            guards,
            tuple(map(tidy_condition, vitals.effects)),
            after.used,
        ),
        after.earned_xp,
        master,
        {name: count for name, count in member.owed.items() if name not in counted(after.sheet.inventory)},
    )
