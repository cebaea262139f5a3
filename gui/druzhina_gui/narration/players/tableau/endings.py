"""The scene of an ending: who won, at what cost, and what it brought once the results are applied."""

from collections import Counter
from collections.abc import Mapping, Sequence

from druzhina_core.model.battle import BattleOutcome
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Ending
from druzhina_core.play.digest import Hurt
from druzhina_core.rules.battle.bodyguards import MORTAL
from druzhina_core.rules.results.rewards import first_side
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.state_icons import STATUS_ICONS
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log.duel_events import word_duel_result, word_fighters
from druzhina_gui.narration.log.result_events import word_items, word_leftovers
from druzhina_gui.narration.log.skirmish_events import word_losses
from druzhina_gui.narration.pieces import Icon, Line, Part, Pill, Text, join, line, muted, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.tableau.cards import cards_of, own_units, word_xp
from druzhina_gui.narration.players.tableau.model import Figure, Mood, News, Tableau
from druzhina_gui.narration.players.tableau.order import emblems, word_state

MOODS: dict[str, Mood] = {"trophy": "won", "skull": "lost"}  # By the verdict's icon.


def battle_verdict(state: Encounter, outcome: BattleOutcome) -> News:
    victor = state.battle.armies.get(outcome.winner or 0)
    note = ((line(terms.sentence(outcome.note)),),) if outcome.note else ()
    if victor is None:
        return News(icon="scale", verdict=Text(tr("The battle is drawn.").removesuffix(".")), tellings=note)
    won = _verdict(state, (victor.side,), victor.name)
    return News(won.lead, (), won.icon, won.verdict, note)


def _verdict(state: Encounter, winners: tuple[int, ...], names: str) -> News:
    """As the players see it."""
    ours = [side.id for side in state.sides.values() if side.players]
    if any(side in ours for side in winners):
        return News(line(names), (), "trophy", Text(tr("Victory"), "accent"))
    lead = line(tr("The field is won: {names}").format(names=names))
    if any(state.at_odds(side, own) for side in winners for own in ours):
        return News(lead, (), "skull", Text(tr("Defeat"), "bad"))
    return News(lead, (), "flag", Text(tr("The fight is over.").removesuffix(".")))


def _outcome(state: Encounter, ending: Ending) -> News:
    outcome = state.battle.outcome
    if outcome and ending.reason == "battle" and len(ending.winners) == int(outcome.winner is not None):
        return battle_verdict(state, outcome)
    if ending.winners:
        return _verdict(state, ending.winners, ", ".join(state.sides[side].name for side in ending.winners))
    if ending.reason == "truce":
        return News(icon="handshake", verdict=Text(tr("A truce")))
    return News(icon="flag", verdict=Text(tr("The fight is over.").removesuffix(".")))


def finale(seen: SeenEncounter, ending: Ending) -> Tableau:
    state, digest = seen.state, seen.digest()
    outcome = _outcome(state, ending)
    earned, (taken, stash) = (seen.xp(), seen.takings()) if seen.is_paid() else ({}, ({}, Counter[str]()))
    cost = _cost(state, digest.ours if digest else ())
    duels = [
        line(Icon("swords"), muted(f"{word_fighters(duel, state)}. {word_duel_result(duel, state)}"))
        for duel, _ in seen.duels().values()
    ]
    note = line(terms.sentence(ending.note or (digest.note if digest else "")))
    spoils = word_stash(stash)
    tellings = ((note, *cost, *duels, spoils), (*cost, spoils))

    def rewards(members: list[Combatant]) -> list[Line]:
        xp = sum(earned.get(one.id, 0) for one in members)
        items = sum((taken.get(one.id, Counter()) for one in members), Counter[str]())
        return [join(" ", (strong(word_xp(terms.signed(xp)), "accent") if xp else "", *word_loot(items)))]

    lengths = (
        plural("{n} battle turn", "{n} battle turns", len(state.battle.turns)) if state.battle.turns else "",
        plural("{n} round", "{n} rounds", state.round) if state.round else "",
    )
    return Tableau(
        state.title,
        terms.phrase(" · ", *lengths),
        _foes(state),
        news=News(outcome.lead, (), outcome.icon, outcome.verdict, tuple(tuple(filter(None, one)) for one in tellings)),
        cards=cards_of(state, {}, {}, rewards),
        mood=MOODS.get(outcome.icon, ""),
        is_a_scene=True,
    )


def word_loot(items: Mapping[str, int]) -> list[Pill]:
    return [Pill(word_items({name: count}), "accent") for name, count in items.items()]


def word_stash(items: Mapping[str, int]) -> Line:
    heading = line(Icon("backpack", "accent"), f"{terms.capital(word_leftovers(True))}:")
    return join(" ", (heading, *word_loot(items))) if items else ()


def _foes(state: Encounter) -> tuple[Figure, ...]:
    """Copies as one, with what became of them."""
    kinds: dict[tuple[int, str], list[Combatant]] = {}
    for one in state.combatants.values():
        if not (state.sides[first_side(state, one)].players or one.summoned):
            kinds.setdefault((one.side, stem_of(one.name)), []).append(one)
    figures = []
    for (_, name), members in kinds.items():
        first, gone = members[0], [one.status for one in members if one.status != "active"]
        alike = len(gone) == len(members) and len(set(gone)) == 1
        fates = [tr(terms.STATUSES[first.status])] if alike else word_losses(members)
        figures.append(
            Figure(
                token_of(first.sheet, emblems(state)[first.side]),
                f"{name} ×{len(members)}" if members[1:] else first.name,
                state=word_state(map(muted, fates)),
                badges=tuple(Icon(icon, "plain") for icon in dict.fromkeys(STATUS_ICONS[status] for status in gone)),
                down=len(gone) == len(members),
            )
        )
    return tuple(figures)


def word_lost_guards(names: Sequence[str]) -> Line:
    return line(Icon("shield-off", "bad"), tr("Bodyguards who give their lives: "), strong(few_names(names)))


def _cost(state: Encounter, hurts: tuple[Hurt, ...]) -> list[Line]:
    told: list[Part] = []
    for status, icon in STATUS_ICONS.items():
        if names := [one.name for one in hurts if one.status == status]:
            told.append(
                line(Icon(icon, "bad"), strong(few_names(names)), Text(f" — {tr(terms.STATUSES[status])}", "bad"))
            )
    if wounded := [one.name for one in hurts if one.wounds and one.status == "active"]:
        told.append(line(Icon("bandage", "accent"), strong(few_names(wounded)), f" — {tr('Wounds').lower()}"))
    lost = [name for one in hurts for name, fate in one.guards if fate >= MORTAL]
    own = [one for members in own_units(state) for one in members]
    if not (told or lost) and own:
        health = sum(one.health for one in own), sum(one.sheet.max_health for one in own)
        left = tr("No losses. Health left: {left} of {most}.").format(left=health[0], most=health[1])
        return [line(left if health[0] < health[1] else tr("Not a scratch."))]
    return [join("    ", told), word_lost_guards(lost) if lost else ()]
