"""What the cells of a combatant's row show."""

from collections import Counter

from msgspec.structs import replace

from druzhina_core.model.combatant import FALLEN, Combatant, Effect
from druzhina_core.model.encounter import Clock
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import defence_of
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import group_name
from druzhina_gui.narration.labels.state_icons import STATUS_ICONS, effect_icon
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import (
    Bar,
    Cell,
    Cells,
    Chip,
    Gauge,
    Hold,
    Icon,
    Line,
    Part,
    Pill,
    Pips,
    Stack,
    join,
    line,
    muted,
    strong,
)
from druzhina_gui.panels.tables.fighters import Fighter

_FEW_GAUGES, _MOST_PIPS = 4, 6
_INDENT = "     "
FOLD_MARKS = (Icon("chevron-right", "plain"), Icon("chevron-down", "plain"))


def name_cell(row: Fighter, token_size: int, aside: str = "") -> Line:
    """`aside` takes the second line, unless it has more to say."""
    name = (
        line(strong(group_name(row.one.group, len(row.who))), FOLD_MARKS[row.unfolded])
        if row.members
        else line(strong(row.one.name))
    )
    indent = _INDENT * (bool(row.within) + row.follows)
    return line(indent, token_of(row.one.sheet, row.emblem, token_size), Stack(name, second_line(row, aside)))


def second_line(row: Fighter, aside: str = "") -> Line:
    one = row.one
    bond = next((effect for effect in one.effects if effect.binds), None)
    rounds = plural("{n} round", "{n} rounds", bond.duration.left) if bond and bond.duration else ""
    master = tr("master: {master}").format(master=row.master) if row.master and not row.follows else ""
    if row.members:
        were = tr("were {n}").format(n=row.were) if row.were > len(row.who) else ""
        together = tr("act together") if row.who[1:] else ""
        own = [phrase(" · ", "" if bond or master else aside or together, were)]
    else:
        wounds = ", ".join(map(terms.wound, one.wounds))
        own = [*terms.disguise(False, one.alias), wounds and tr("wounds: {wounds}").format(wounds=wounds)]
    words = phrase(" · ", *own, tr("summoned") if bond else "", rounds, master) or aside
    return line(muted(words)) if words else ()


def word_opponents(row: Fighter, most: int | None = 1) -> str:
    """Those of a group past the `most` are only counted."""
    named = row.opponents[:most]
    others = len(row.opponents) - len(named)
    return phrase(" ", f"→ {', '.join(named)}", f"+{others}" if others else "") if named else ""


def health_cell(row: Fighter, width: int) -> Line:
    def bar(each: Fighter) -> Bar:
        return Bar(each.one.health, each.one.sheet.max_health, each.change, width)

    ringed = () if row.chosen == row.who else row.chosen
    cells = tuple(Cell(each.id, bar(each), each.one.status == "active", each.id in ringed) for each in row.members)
    change = strong(f" {terms.signed(row.change)}", "bad" if row.change < 0 else "good") if row.change else ""
    return line(Cells(cells, width) if cells else bar(row), change)


def defence_cell(row: Fighter) -> Part:
    defences = {total(defence_of(each.one)) for each in row.members if each.one.standing}
    if len(defences) > 1:
        return f"{terms.number(min(defences))}–{terms.number(max(defences))}"
    parts = defence_of(row.one)
    if not parts[1:]:
        return terms.number(total(parts))
    working = terms.number(parts[0].value) + "".join(arithmetic.addend(term.value) for term in parts[1:])
    return Stack(line(terms.number(total(parts))), line(muted(working.replace(" ", ""))))


def state_cell(row: Fighter) -> Line:
    series = row.series
    parts: tuple[Part, ...] = (
        Pill(tr("turn interrupted"), "accent", icon="pause") if row.interrupted else "",
        Pill(tr("series: {done} of {length}").format(done=series.done, length=series.length), "good") if series else "",
        Pill(tr("not in the duel")) if row.outside_duel else "",
        _group_state(row.members) if row.members else _own_state(row.one, row.clock),
    )
    return join(" ", parts)


def _own_state(one: Combatant, clock: Clock | None = None) -> Line:
    """What can kill comes first, since the end may be cut."""
    parts: tuple[Part, ...] = (
        _status(one, clock),
        Pill(tr("in reserve"), icon="hourglass") if one.reserve else "",
        Pill(tr("hidden"), icon="eye-off") if one.hidden else "",
        Pill(terms.temporary(one.temporary), "good", icon="shield-plus") if one.temporary else "",
        Pill(tr("took a wound"), "bad") if one.shielded else "",
        Pill(tr("dropped weapon"), "accent", icon="hand") if one.dropped else "",
        *(_chip(effect, ((one.id, effect.id),)) for effect in one.effects if not effect.binds),
        Hold(tr("holds: {ability}").format(ability=one.holding), "good", (), one.id, icon="link")
        if one.holding
        else "",
        Pill(tr("zombie")) if one.raised_from is not None else "",
        *(_gauges(one) if one.takes_part else ()),
        Pill(tr("own tactics")) if one.tactics else "",
        "" if one.by_app is None else Pill(tr("played by the app") if one.by_app else tr("played by hand")),
    )
    return join(" ", parts)


def _group_state(members: tuple[Fighter, ...]) -> Line:
    """Each condition once, with how many bear it."""
    borne: dict[Chip, list[tuple[int, int]]] = {}
    for row in members:
        for effect in row.one.effects if row.one.status == "active" else ():
            if not effect.binds:
                borne.setdefault(_chip(replace(effect, duration=None), ()), []).append((row.id, effect.id))
    others = Counter(piece for row in members for piece in _own_state(row.one) if type(piece) is Pill)
    others.update(Pill(terms.wound(wound), "bad") for row in members for wound in row.one.wounds)
    others.update(Pill(alias) for row in members for alias in terms.disguise(False, row.one.alias))
    chips = [replace(chip, text=f"{chip.text} ({len(ids)})", effects=tuple(ids)) for chip, ids in borne.items()]
    return join(" ", (*chips, *(replace(pill, text=f"{pill.text} ({count})") for pill, count in others.items())))


def _status(one: Combatant, clock: Clock | None) -> Part:
    if one.status == "active":
        return ""
    left = ""
    if clock:
        left = tr("steadied") if clock.steadied else plural("{n} round", "{n} rounds", clock.rounds)
    words = phrase(" · ", tr(terms.STATUSES[one.status]), left)
    return Pill(words, "bad" if one.status in FALLEN else "plain", icon=STATUS_ICONS[one.status])


def _chip(effect: Effect, borne: tuple[tuple[int, int], ...]) -> Chip:
    left = str(effect.duration.left) if effect.duration else ""
    words = phrase(" · ", terms.effect_name(effect), left, tr("secret") if effect.secret else "")
    return Chip(words, "effect", borne, icon=effect_icon(effect))


def _gauges(one: Combatant) -> list[Gauge]:
    """The resources that abilities share. Pips for each circle of spells would fill a row, so many are told by numbers."""
    resources, few = one.sheet.resources, len(one.sheet.resources) <= _FEW_GAUGES
    found = []
    for each in resources:
        left, most = one.sheet.left(each.name, one.spent), each.maximum
        pips = Pips(left, most) if few and most <= _MOST_PIPS else None
        found.append(Gauge(each.name if pips else f"{each.name} {left}/{most}", "plain", one.id, each.name, pips))
    return found
