"""A hero's bodyguards as chips, and what can be done to one."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard, Combatant, Status
from druzhina_core.model.commands import EditBodyguard, RemoveBodyguards
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.questions import BodyguardChoice, FateRoll
from druzhina_core.rules.battle.bodyguards import MORTAL, can_step_in, name_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import ANYONE, icon_of_name
from druzhina_gui.narration.log.battle_events import word_fate
from druzhina_gui.narration.pieces import Line, Pill, PillTone, join
from druzhina_gui.panels.tables.guards import rulings
from druzhina_gui.screens.battle.forms import EditGuardForm
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.menu import Choices

ADD = Pill("+")


class GuardChip(Pill, frozen=True):
    guard: int = 0  # With 0, it stands for them all.


class Guard(Struct, frozen=True, kw_only=True):
    record: Bodyguard
    name: str
    able: bool
    offered: bool  # To take the wound that is asked about.
    status: Status  # Of the linked character, if there is one.


def guards_of(
    state: Encounter, ward: Combatant, offered: Sequence[str], fates: dict[int, int], until_turn: int | None
) -> tuple[Guard, ...]:
    guards = []
    for guard in ward.bodyguards:
        record = replace(guard, fate=fates.get(guard.id, guard.fate))
        if until_turn and guard.hit_in_turn > until_turn:
            record = replace(guard, hit_in_turn=0, fate=0)
        linked = state.combatants.get(guard.link or 0)
        if state.rules.bodyguards or guard.hit_in_turn:
            guards.append(
                Guard(
                    record=record,
                    name=name_of(state, guard),
                    able=can_step_in(state, record),
                    offered=str(guard.id) in offered,
                    status=linked.status if linked else "active",
                )
            )
    return tuple(guards)


def _word_state(guard: Guard) -> str:
    record = guard.record
    if record.fate:
        return f"{word_fate(record.fate)} ({record.fate})"
    if record.hit_in_turn:
        return tr("took a wound, turn {n}").format(n=record.hit_in_turn)
    if guard.status != "active":
        return tr(terms.STATUSES[guard.status])
    old = tr("old wound: {severity}").format(severity=terms.severity(record.old_wound)) if record.old_wound else ""
    return ", ".join(filter(None, (tr("on guard") if guard.able else tr("cannot guard"), old)))


def describe(guard: Guard) -> str:
    role = f" ({guard.record.role})" if guard.record.role else ""
    return f"{guard.name}{role}: {_word_state(guard)}"


def _chips_of(guard: Guard) -> list[GuardChip]:
    """From the fullest to the briefest."""
    record, name = guard.record, guard.name
    guessed = icon_of_name(f"{name} {record.role}")
    icon = "shield-off" if not guard.able else "shield" if guessed == ANYONE else guessed
    tone: PillTone = "accent" if guard.offered else "good" if guard.able else "bad"
    last = name.rpartition(" ")[2]
    texts = [name, name, last if last.isdigit() else name[:1], ""]
    if record.fate:
        icon = "skull" if record.fate >= MORTAL else "bandage"
        fate = tr("dead") if record.fate >= MORTAL else f"{tr('wound')} {record.fate}"
        texts = [
            f"{name}: {fate}",
            name if record.fate >= MORTAL else f"{name}: {record.fate}",
            *[str(record.fate)] * 2,
        ]
    return [GuardChip(text, tone, record.id, icon=icon, struck=not guard.able and text == name) for text in texts]


def chips(guards: Sequence[Guard], width: int, size: int, *, adding: bool) -> Line:
    """Names give way to initials, then to icons, and those to a count, so that two lines always hold them all."""
    able = sum(guard.able for guard in guards)
    tone: PillTone = "accent" if any(guard.offered for guard in guards) else "good" if able else "bad"
    count = GuardChip(f"{able} / {len(guards)}", tone, icon="shield")
    ways = [*zip(*map(_chips_of, guards), strict=True), (count,)] if guards else [()]
    lines = [join(" ", (*way, ADD if adding else "")) for way in ways]
    return next((one for one in lines if not is_cut(one, width, size, 2)), lines[-1])


def step_in(desk: Desk, guard: Guard) -> bool:
    asked = desk.pending.question if desk.pending else None
    return isinstance(asked, BodyguardChoice) and desk.play(lambda session: session.choose(str(guard.record.id)))


def guard_choices(desk: Desk, ward: int, guard: Guard, fate: FateRoll | None) -> Choices:
    """While `fate` is asked for, the menu gives that die. At other times a fate is the GM's ruling."""
    record = guard.record

    def give(key: str, face: int) -> bool:
        return desk.play(lambda session: session.enter(str(face), key))

    if fate:
        return [(f"{face}: {word_fate(face)}", partial(give, fate.key, face)) for face in range(1, 7)]
    return [
        *([(tr("Takes the wound"), partial(step_in, desk, guard))] if guard.offered else []),
        (tr("Rename, or move to another…"), lambda: desk.window.open_form(EditGuardForm(desk, ward, record))),
        ("", None),
        *((text, partial(desk.do, EditBodyguard(record.id, change))) for text, change in rulings(desk.state, record)),
        ("", None),
        (tr("Remove"), partial(desk.do, RemoveBodyguards((record.id,)))),
    ]
