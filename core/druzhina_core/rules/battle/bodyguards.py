"""Those who take a wound in a character's place, and what becomes of them (B1 to B4)."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.dice.notation import die
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.battle import Threat
from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import Bodyguard, Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.limits import MAX_BODYGUARDS
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.health import settle_status
from druzhina_core.rules.base.questions import BodyguardChoice, FateRoll
from druzhina_core.rules.base.table import Table

MORTAL = 5
MISSING = 6
NOBODY = "nobody"


def name_of(state: Encounter, guard: Bodyguard) -> str:
    return guard.name if guard.link is None else state.name_of(guard.link)


def can_step_in(state: Encounter, guard: Bodyguard) -> bool:
    if guard.hit_in_turn:
        return False
    linked = state.combatants.get(guard.link or 0)
    return guard.link is None or (linked is not None and linked.standing)


def serves(state: Encounter, who: int) -> bool:
    return state.rules.bodyguards and any(
        guard.link == who for ward in state.combatants.values() for guard in ward.bodyguards
    )


def ready(state: Encounter, ward: Combatant) -> list[Bodyguard]:
    return [guard for guard in ward.bodyguards if can_step_in(state, guard)] if state.rules.bodyguards else []


def step_in(table: Table, ward: Combatant, number: int, of: int, threat: Threat) -> bool:
    """B2 and B3. Returns whether a bodyguard took the wound."""
    guards = {str(guard.id): guard for guard in ready(table.state, ward)}
    if not guards:
        return False
    chosen = table.choose(BodyguardChoice((*guards, NOBODY), ward.id, number, of, threat))
    if chosen == NOBODY:
        table.emit(ev.Overruled("bodyguard_spared", ward.id))
        return False
    guard = guards[chosen]
    table.emit(ev.BodyguardHit(ward.id, replace(guard, name=name_of(table.state, guard))))
    return True


def awaiting_fate(state: Encounter) -> list[tuple[Combatant, Bodyguard]]:
    return [
        (ward, guard)
        for ward in state.combatants.values()
        for guard in ward.bodyguards
        if guard.hit_in_turn and not guard.fate
    ]


def fates_due(state: Encounter) -> cmd.RollFates | None:
    return cmd.RollFates() if awaiting_fate(state) else None


def roll_fates(table: Table, command: cmd.RollFates) -> None:
    """B4: after the battle, a d6 for each who was hit gives their wound, or their death."""
    if table.state.battle.under_way:
        raise Refusal(Reason.BATTLE_NOT_OVER)
    waiting = awaiting_fate(table.state)
    if not waiting:
        raise Refusal(Reason.ALL_HAVE_ROLLED)
    rolls = table.roll_together([FateRoll(die(6), ward.side, ward.id, guard.id) for ward, guard in waiting])
    for (ward, guard), rolled in zip(waiting, rolls, strict=True):
        fate = ev.FateRolled(ward.id, replace(guard, name=name_of(table.state, guard)), rolled.total)
        if linked := table.state.combatants.get(guard.link or 0):
            table.emit(replace(fate, borne="death" if rolled.total >= MORTAL else "wound"))
            settle_status(table, linked)
        else:
            table.emit(fate)


def add_bodyguards(table: Table, command: cmd.AddBodyguards) -> None:
    state = table.state
    ward = state.get(command.who)
    if len(ward.bodyguards) + len(command.names) * command.count > MAX_BODYGUARDS:
        raise Refusal(Reason.TOO_MANY, field="bodyguards", limit=MAX_BODYGUARDS)
    if command.link is None:
        names = _numbered([named(name) for name in command.names or ("",)], command.count, ward)
        # A name that is a companion's means that companion, or they would be two characters.
        companions = {fold(one.name): one for one in state.members(ward.side) if one is not ward and command.count == 1}
        wanted = [companions.get(fold(name), name) for name in names]
    else:
        wanted = [state.get(command.link)]
    guards = list(ward.bodyguards)
    for guard_id, one in enumerate(wanted, state.next_id):
        if isinstance(one, str):
            guards.append(Bodyguard(guard_id, one, command.role.strip()))
        else:
            _check_link(state, one.id, ward.id, guards)
            guards.append(Bodyguard(guard_id, one.name, command.role.strip(), one.id))
    table.emit(ev.BodyguardsChanged(ward.id, tuple(guards)))


def _check_link(state: Encounter, link: int, ward: int, others: Iterable[Bodyguard]) -> None:
    if link == ward or any(guard.link == link for guard in others):
        raise Refusal(Reason.CANNOT_GUARD, name=state.name_of(link))


def _numbered(names: list[str], count: int, ward: Combatant) -> list[str]:
    if count == 1:
        return names
    taken = {fold(guard.name) for guard in ward.bodyguards}
    numbers = range(1, 2 * MAX_BODYGUARDS + 1)
    return [
        one for name in names for one in [f"{name} {n}" for n in numbers if fold(f"{name} {n}") not in taken][:count]
    ]


def edit_bodyguard(table: Table, command: cmd.EditBodyguard) -> None:
    """A "ward" among the changes moves the bodyguard to another character."""
    ward, before = _find(table.state, command.bodyguard)
    changes = dict(command.changes)
    new_ward = table.state.get(changes.pop("ward", ward.id))
    after = changed(before, changes)
    after = replace(after, id=before.id, link=before.link, name=named(after.name))
    if new_ward is not ward:
        if after.link is not None:
            _check_link(table.state, after.link, new_ward.id, new_ward.bodyguards)
        remove_bodyguards(table, cmd.RemoveBodyguards((before.id,)))
        table.emit(ev.BodyguardsChanged(new_ward.id, (*new_ward.bodyguards, after)))
    elif after != before:
        table.emit(ev.BodyguardsChanged(ward.id, tuple(after if one is before else one for one in ward.bodyguards)))
    linked = table.state.combatants.get(after.link or 0)
    if linked and table.state.battle.under_way and linked.shielded != bool(after.hit_in_turn):
        table.emit(ev.Edited(replace(linked, shielded=bool(after.hit_in_turn))))


def remove_bodyguards(table: Table, command: cmd.RemoveBodyguards) -> None:
    for guard_id in command.bodyguards:
        ward, guard = _find(table.state, guard_id)
        table.emit(ev.BodyguardsChanged(ward.id, tuple(one for one in ward.bodyguards if one is not guard)))


def _find(state: Encounter, guard_id: int) -> tuple[Combatant, Bodyguard]:
    for ward in state.combatants.values():
        for guard in ward.bodyguards:
            if guard.id == guard_id:
                return ward, guard
    raise Refusal(Reason.NO_SUCH_COMBATANT)
