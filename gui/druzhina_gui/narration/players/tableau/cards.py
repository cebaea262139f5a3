"""A card for each of the players' own: in a fight, in a battle, after either, and between them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import FALLEN, BaseVitals, Bodyguard, Combatant, Effect
from druzhina_core.model.encounter import Clock, Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.battle.bodyguards import MORTAL, can_step_in
from druzhina_gui.i18n import language, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import units
from druzhina_gui.narration.labels.state_icons import STATUS_ICONS, effect_icon
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import signed_pool
from druzhina_gui.narration.pieces import Bar, Icon, Line, Part, Pill, Pips, Text, Tone, join, line, muted, strong
from druzhina_gui.narration.players.tableau.model import Card, Role, Telling
from druzhina_gui.narration.players.tableau.order import borne_by, emblems, role_of

_MOST_DICE = 10


def own_units(state: Encounter) -> list[list[Combatant]]:
    """Heroes first, and in an order that no initiative changes, so that each player knows where to look."""
    own = (one for one in state.combatants.values() if state.sides[one.side].players)
    kept = (one for one in own if not one.summoned or (one.takes_part and not state.ending))
    return units(sorted(kept, key=lambda one: (one.summoned, one.sheet.kind != "hero")))


class _Setting(Struct, frozen=True, cache_hash=True):
    """All that a card needs of the encounter. A key changes few cards, so the rest are kept."""

    rules: HouseRules
    fighting: bool
    in_battle: bool
    language: str


def cards_of(
    state: Encounter,
    roles: dict[int | None, Role],
    changes: Mapping[int, int],
    above: Callable[[list[Combatant]], Iterable[Line]] = lambda members: (),
) -> tuple[Card, ...]:
    """`changes` is what the latest news did to each one's health, and `above` goes before their conditions."""
    setting, shapes = _Setting(state.rules, state.fighting, state.battle.under_way, language()), emblems(state)
    guarded = state.battle.turns and state.rules.bodyguards
    cards = []
    for unit in own_units(state):
        members = list(map(_going_home, unit)) if state.ending else unit
        one, role, lines = members[0], role_of(members, roles), tuple(above(members))
        if members[1:]:
            change = sum(changes.get(each.id, 0) for each in members)
            cards.append(_group_card(members, shapes[one.side], role, change, lines))
        else:
            count = state.clocks.get(one.id, Clock())
            clock = (_clock(count),) if one.status == "dying" and (state.fighting or count.steadied) else ()
            guards = tuple(_guard(state, guard) for guard in one.bodyguards) if guarded else ()
            cards.append(_card(one, shapes[one.side], role, changes.get(one.id, 0), clock + lines, guards, setting))
    return tuple(cards)


def _going_home(one: Combatant) -> Combatant:
    return replace(one, effects=tuple(effect for effect in one.effects if effect.outlasts_the_fight))


@lru_cache(maxsize=256)
def _card(
    one: Combatant, emblem: int, role: Role, change: int, above: Telling, guards: tuple[Pill, ...], setting: _Setting
) -> Card:
    marks: list[Part] = [
        Pill(tr("in reserve"), icon="hourglass") if one.reserve else "",
        Pill(tr("took a wound"), "bad") if one.shielded else "",
        Pill(terms.temporary(one.temporary), "good", icon="shield-plus") if one.temporary else "",
        Pill(one.holding, "accent", icon="link") if one.holding else "",
        *_marks(one, one.sheet),
        *guards,
    ]
    rules, fights = setting.rules, setting.fighting and one.standing
    return Card(
        token_of(one.sheet, emblem),
        one.name,
        Bar(one.health, one.sheet.max_health, change) if one.status == "active" else None,
        _state(one),
        _stamina(one, one.sheet, rules) if fights or not setting.in_battle else None,
        terms.stamina(rules),
        _reaction(one) if fights and rules.series_and_reactions else None,
        tuple(filter(None, (*above, join(" ", marks)))),
        role,
        one.status != "active",
    )


def _group_card(members: list[Combatant], emblem: int, role: Role, change: int, above: Telling) -> Card:
    there, standing = [one for one in members if one.takes_part], sum(one.standing for one in members)
    health = Bar(sum(one.health for one in members), sum(one.sheet.max_health for one in members), change)
    wounds = Counter(terms.wound(wound) for one in there for wound in one.wounds)
    marks = (
        Pill(tr("{n} of {all} standing").format(n=standing, all=len(members))),
        *(Pill(name, "effect", icon=icon) for name, icon in borne_by(there).items()),
        *(Pill(f"{name} ×{bearers}", "bad") for name, bearers in wounds.items()),
    )
    lines, first = tuple(filter(None, (*above, join(" ", marks)))), members[0]
    return Card(token_of(first.sheet, emblem), first.group, health, lines=lines, role=role, down=not standing)


def member_card(member: Member, rules: HouseRules) -> Card:
    sheet, vitals = member.sheet, member.vitals
    level = tr("level {n}").format(n=terms.level(sheet.level))
    standing = terms.phrase(" · ", level, word_xp(member.earned_xp) if member.earned_xp and rules.rewards else "")
    guards = (Pill(one.name, "bad" if one.wound else "good", icon="shield") for one in vitals.bodyguards)
    return Card(
        token_of(sheet, 0),
        sheet.name,
        Bar(vitals.health, sheet.max_health) if vitals.status == "active" else None,
        _state(vitals),
        _stamina(vitals, sheet, rules),
        terms.stamina(rules),
        lines=tuple(filter(None, (line(muted(standing)), join(" ", (*_marks(vitals, sheet), *guards))))),
        down=vitals.status != "active",
    )


def word_xp(xp: int | str) -> str:
    return tr("{n} XP").format(n=xp)


def _state(one: BaseVitals) -> Line:
    if one.status == "active":
        return ()
    tone: Tone = "bad" if one.status in FALLEN else "muted"
    return line(Icon(STATUS_ICONS[one.status], tone), strong(tr(terms.STATUSES[one.status]), tone))


def _stamina(one: BaseVitals, sheet: Sheet, rules: HouseRules) -> Pips | None:
    shown = rules.series_and_reactions and one.status == "active"
    return Pips(sheet.left(STAMINA, one.spent), sheet.max_stamina) if shown and sheet.max_stamina else None


def _reaction(one: Combatant) -> Icon | None:
    if not (one.sheet.trained or one.sheet.reactions):
        return None
    if one.reaction == "ready" and not any(effect.no_reactions for effect in one.effects):
        return Icon("shield-check", "good", tr("has a reaction"))
    return Icon("shield-off", "muted", tr("has no reaction"))


def _marks(one: BaseVitals, sheet: Sheet) -> list[Pill]:
    """What can kill comes first, since the end may be cut."""
    wounds = [Pill(terms.wound(wound), "bad") for wound in one.wounds]
    if one.status not in ("active", "dying"):
        return wounds
    stores = (Pill(f"{each.name} {sheet.left(each.name, one.spent)}/{each.maximum}") for each in sheet.resources)
    return [*map(_condition, one.effects), *wounds, *(stores if one.status == "active" else ())]


def _condition(effect: Effect) -> Pill:
    words = terms.phrase(" · ", terms.effect_name(effect), str(effect.duration.left) if effect.duration else "")
    return Pill(words, "effect" if effect.only_hinders else "good", icon=effect_icon(effect))


def _clock(clock: Clock) -> Line:
    """A14. The screen is read from afar, so the rolls are marks."""
    if clock.steadied:
        return line(Pill(tr("steadied"), "good", icon="bandage"))
    rounds = Pill(plural("{n} round", "{n} rounds", clock.rounds), "bad", icon="hourglass") if clock.rounds else ""
    rolls = line(*[Icon("check", "good", "✓")] * clock.passes, *[Icon("x", "bad", "×")] * clock.failures)
    return join(" ", (rounds, rolls))


def _guard(state: Encounter, guard: Bodyguard) -> Pill:
    if guard.fate >= MORTAL:
        return Pill(guard.name, "bad", icon="skull", struck=True)
    if guard.fate:
        return Pill(guard.name, "bad", icon="bandage")
    if can_step_in(state, guard):
        return Pill(guard.name, "good", icon="shield")
    return Pill(guard.name, icon="shield-off", struck=True)


def battle_lines(state: Encounter, turn: Sequence[ev.Event], members: list[Combatant]) -> list[Line]:
    """Their dice in this battle turn, and what those came to. A group has only its sums."""
    who = {one.id for one in members}
    latest = {event.roll.who: event.roll for event in turn if isinstance(event, ev.HeroRolled)}
    rolls = [roll for key, roll in latest.items() if key in who]
    if not rolls:
        return []
    bonus, wounds = sum(roll.verdict.army_bonus for roll in rolls), sum(roll.verdict.wounds for roll in rolls)
    passed, result = sum(roll.verdict.passed for roll in rolls), tr("success")
    if rolls[1:]:
        result = f"{result} ×{passed}"
    verdict = (
        strong(result, "good") if passed else strong(tr("failure"), "bad"),
        strong(signed_pool(bonus), "accent") if bonus else "",
        Text(plural("{n} wound", "{n} wounds", wounds), "bad") if wounds else "",
    )
    dice = () if members[1:] else arithmetic.tight_faces(rolls[0].faces, state.rules, _MOST_DICE)
    return [dice, join(" · ", verdict)]
