"""The encounter's title, house rules, sides and notes."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.changes import changed
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.questions import TextPrompt
from druzhina_core.rules.base.table import Table

_EDITABLE_ON_A_SIDE = {"name", "players", "ask_rolls", "objective", "achieved", "tactics", "by_hand"}


def create(table: Table, command: cmd.Create) -> None:
    if table.state.sides:
        raise Refusal(Reason.ALREADY_STARTED)
    table.emit(ev.Described(named(command.title), "", command.example))
    table.emit(ev.RulesChanged(command.rules))
    for name in command.side_names:
        add_side(table, cmd.AddSide(name))


def describe(table: Table, command: cmd.Describe) -> None:
    table.emit_if_new(ev.Described(named(command.title), command.notes, table.state.example))


def retell(table: Table, command: cmd.Retell) -> None:
    """The story of a fight that goes on would be out of date with the next blow."""
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    if text := command.text.strip():  # Even the same again: it vouches for the text as things now stand.
        table.emit(ev.Retold(text))
    else:
        table.emit_if_new(ev.Retold(""))


def set_rules(table: Table, command: cmd.SetRules) -> None:
    table.emit_if_new(ev.RulesChanged(changed(table.state.rules, command.changes)))


def note(table: Table, command: cmd.Note) -> None:
    table.emit(ev.Noted(table.ask(TextPrompt("note"))))


def add_side(table: Table, command: cmd.AddSide) -> None:
    state = table.state
    first = not state.sides
    new = Side(state.next_id, named(command.name), players=first, ask_rolls=first, hostile_to=tuple(state.sides))
    others = [replace(side, hostile_to=(*side.hostile_to, new.id)) for side in state.sides.values()]
    _set_sides(table, [*others, new])


def edit_side(table: Table, command: cmd.EditSide) -> None:
    if fixed := command.changes.keys() - _EDITABLE_ON_A_SIDE:
        raise Refusal(Reason.BAD_VALUE, field=min(fixed))
    side = changed(table.state.side(command.side), command.changes)
    side = replace(side, name=named(side.name))
    if "players" in command.changes and "ask_rolls" not in command.changes:
        side = replace(side, ask_rolls=side.players)
    _set_sides(table, {**table.state.sides, side.id: side}.values())


def remove_side(table: Table, command: cmd.RemoveSide) -> None:
    state = table.state
    gone = state.side(command.side)
    has_army = any(army.side == gone.id for army in state.battle.armies.values())
    if state.members(gone.id) or has_army or (state.ending and gone.id in state.ending.winners):
        raise Refusal(Reason.SIDE_IN_USE, name=gone.name)
    if len(state.sides) == 1:
        raise Refusal(Reason.LAST_SIDE)
    _set_sides(table, [_with_hostility(state, side, gone.id, False) for side in state.sides.values() if side != gone])


def set_hostility(table: Table, command: cmd.SetHostility) -> None:
    state = table.state
    side, other = state.side(command.side), state.side(command.towards)
    if side == other:
        raise Refusal(Reason.BAD_VALUE, field="hostile_to")
    sides = {**state.sides, side.id: _with_hostility(state, side, other.id, command.hostile)}
    if command.mutual:
        sides[other.id] = _with_hostility(state, other, side.id, command.hostile)
    _set_sides(table, sides.values())


def truce(table: Table, command: cmd.Truce) -> None:
    sides = []
    for side in table.state.sides.values():
        for foe in side.hostile_to:
            side = _with_hostility(table.state, side, foe, False)
        sides.append(side)
    _set_sides(table, sides)


def _with_hostility(state: Encounter, side: Side, towards: int, hostile: bool) -> Side:
    if hostile == (towards in side.hostile_to):
        return side
    at_peace = set(side.made_peace_with) - {towards}
    if not hostile and state.stage == "running":
        at_peace.add(towards)
    foes = set(side.hostile_to) ^ {towards}
    return replace(side, hostile_to=tuple(sorted(foes)), made_peace_with=tuple(sorted(at_peace)))


def _set_sides(table: Table, sides: Iterable[Side]) -> None:
    new = tuple(sides)
    standing = {one.side for one in table.state.combatants.values() if one.standing}
    if any(side.id in standing and standing.intersection(side.hostile_to) for side in new):
        # The fight outlives this peace, so whatever ends it later is no truce.
        new = tuple(replace(side, made_peace_with=()) for side in new)
    table.emit_if_new(ev.SidesChanged(new))
