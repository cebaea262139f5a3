"""The order of a fight as tokens, and the armies of a battle."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_gui.i18n import language, later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import units
from druzhina_gui.narration.labels.state_icons import STATUS_ICONS, effect_icon
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Icon, Line, Pill, Text, Token, line, muted
from druzhina_gui.narration.players.sight import looks_near_death, looks_unhurt, word_looks
from druzhina_gui.narration.players.tableau.model import Figure, Host, Role, unparted

_CUES = {"acts": later("acts now"), "next": later("up next")}
_TURNS_SHOWN = 8


def emblems(state: Encounter) -> dict[int, int]:
    """Each side's position among the tokens' shapes. The players' first side is always the circle, as the party is between fights."""
    return {key: at for at, key in enumerate(sorted(state.sides, key=lambda key: not state.sides[key].players))}


def role_of(members: list[Combatant], roles: dict[int | None, Role]) -> Role:
    found = [roles[one.id] for one in members if one.id in roles]
    return "acts" if "acts" in found else "next" if found else ""


def borne_by(members: list[Combatant]) -> dict[str, str]:
    """Each condition once, with its icon. In a group it says how many bear it."""
    icons = {terms.effect_name(effect): effect_icon(effect) for one in members for effect in one.effects}
    bearers = Counter(name for one in members for name in set(map(terms.effect_name, one.effects)))
    return {f"{name} ×{bearers[name]}" if members[1:] else name: icon for name, icon in icons.items()}


def order_of(state: Encounter, roles: dict[int | None, Role]) -> tuple[Figure, ...]:
    """Those who are gone for good leave it."""
    placed = units(state.combatants[place.who] for place in state.order)
    able = (members for members in placed if any(one.takes_part or roles.get(one.id) == "acts" for one in members))
    sides = {key: (emblem, state.sides[key].players) for key, emblem in emblems(state).items()}
    return tuple(_figure(tuple(unit), role_of(unit, roles), *sides[unit[0].side], language()) for unit in able)


@lru_cache(maxsize=512)
def _figure(members: tuple[Combatant, ...], role: Role, emblem: int, ours: bool, language: str) -> Figure:
    """`language` only keys the cache."""
    standing = [one for one in members if one.standing]
    first = (standing or members)[0]
    name = f"{first.group} ×{len(standing or members)}" if members[1:] else first.name
    words: list[Text] = []
    badges: list[Icon] = []
    if not standing and first.status in STATUS_ICONS:
        words.append(Text(tr(terms.STATUSES[first.status]), "bad"))
        badges.append(Icon(STATUS_ICONS[first.status], "bad"))
    elif 0 < len(standing) < len(members):
        words.append(muted(tr("were {n}").format(n=len(members))))
    if not ours:  # The players' own have cards.
        hurt = sorted((one for one in standing if not looks_unhurt(one)), key=lambda one: one.health)
        looks = Counter(map(word_looks, hurt))
        words += [muted(f"{look} ×{count}" if standing[1:] else look) for look, count in looks.items()]
        badges += [
            Icon("heart-crack", "bad") if looks_near_death(one) else Icon("heart-minus", "accent") for one in hurt[:1]
        ]
        borne = borne_by(standing)
        words += map(muted, borne)
        badges += [Icon(icon, "plain") for icon in dict.fromkeys(borne.values())]
    cue = tr(_CUES[role]) if role and standing else ""
    return Figure(token_of(first.sheet, emblem), name, role, cue, word_state(words), tuple(badges), not standing)


def word_state(words: Iterable[Text]) -> Line:
    """It wraps only at its commas."""
    return line(*(part for one in words for part in (muted(", "), Text(unparted(one.text), one.tone))))[1:]


def hosts_of(state: Encounter) -> tuple[Host, ...]:
    battle = state.battle
    return tuple(
        Host(
            Token("flag", emblems(state)[army.side]),
            army.name,
            battle.turns_won(army.id),
            tuple(
                Pill(str(turn.armies[army.id].successes), "accent", icon="crown")
                if turn.winner == army.id
                else Pill(str(turn.armies[army.id].successes))
                for turn in battle.turns[-_TURNS_SHOWN:]
                if army.id in turn.armies
            ),
        )
        for army in battle.armies.values()
    )
