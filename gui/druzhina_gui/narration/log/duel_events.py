"""Words for duels, and for an encounter that held them."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.battle import Army, DuelBonus
from druzhina_core.model.encounter import Duel, Encounter
from druzhina_core.rules.base.winners import winners, wins_by_default
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.terms import phrase, sentence
from druzhina_gui.narration.log.battle_events import signed_pool
from druzhina_gui.narration.log.skirmish_events import word_ending, word_reason
from druzhina_gui.narration.log.story import Scene, tells, untold
from druzhina_gui.narration.pieces import Part, line, strong

untold(ev.DuelAmended)


def duel_title(index: int) -> str:
    return tr("Duel {n}").format(n=index + 1)


def _names(who: Iterable[int], state: Encounter) -> str:
    return ", ".join(state.name_of(one) for one in who)


def word_fighters(duel: Duel, state: Encounter) -> str:
    """A dash stands between the sides, since Russian names cannot follow "against" undeclined."""
    sides: dict[int | None, list[int]] = {}
    for who in duel.fighters:
        sides.setdefault(state.combatants[who].side if who in state.combatants else None, []).append(who)
    return " — ".join(_names(side, state) for side in sides.values())


def word_duel_result(duel: Duel, state: Encounter) -> str:
    if duel.ending is None:
        return tr("Still under way.")
    victors = _names(duel.winners, state) if duel.ending.winners else ""
    fallen = _names(duel.fallen, state)
    return phrase(
        " ",
        "" if duel.ending.reason in ("destroyed", "retreat", "ruling") else word_reason(duel.ending),
        victors and tr("Victory: {sides}.").format(sides=victors),
        "" if duel.ending.winners else tr("Nobody has won."),
        fallen and tr("Fallen: {names}.").format(names=fallen),
        sentence(duel.ending.note),
    )


def word_duel_bonus(bonus: DuelBonus, state: Encounter) -> str:
    words = (
        tr("{army}: {bonus} for the duel, in battle turn {n}.") if bonus.dice else tr("{army}: no bonus for the duel.")
    )
    return words.format(army=state.battle.armies[bonus.army].name, bonus=signed_pool(bonus.dice), n=bonus.turn)


def as_ruled(state: Encounter, index: int) -> Duel:
    """With the winners that the GM has settled on."""
    duel, won = state.duels[index], winners(state, index)
    if duel.ending is None:
        return duel
    overruled = any(
        wins != wins_by_default(state, state.combatants[who], index)
        for who, wins in state.results.duel_winners.get(index, {}).items()
        if who in state.combatants
    )
    ending = replace(duel.ending, winners=tuple({one.side for one in won})) if overruled else duel.ending
    return replace(duel, ending=ending, winners=tuple(one.id for one in won))


def _word_battle(victor: Army | None, state: Encounter) -> str:
    """As the players see it."""
    if victor is None:
        return tr("The battle is drawn.")
    players = [side.id for side in state.sides.values() if side.players]
    lost = victor.side not in players and any(state.at_odds(victor.side, side) for side in players)
    words = tr("The battle is lost. Victory: {army}.") if lost else tr("The battle is won: {army}.")
    return words.format(army=victor.name)


def word_headline(state: Encounter) -> str:
    """What a finished encounter came to: its battle, its fight and each of its duels."""
    ending, outcome, told = state.ending, state.battle.outcome, []
    if outcome:
        told += [_word_battle(state.battle.armies.get(outcome.winner or 0), state), sentence(outcome.note)]
    if ending:
        said = outcome and ending.reason == "battle" and len(ending.winners) == int(outcome.winner is not None)
        told.append(sentence(ending.note) if said else word_ending(ending, state))
    for duel in (as_ruled(state, index) for index in range(len(state.duels))):
        if duel.ending and duel.ending.winners and (victors := _names(duel.winners, state)):
            words = tr("Duel ({fighters}): {winners} won.")
            told.append(words.format(fighters=word_fighters(duel, state), winners=victors))
        else:
            told.append(tr("Duel ({fighters}): no winner.").format(fighters=word_fighters(duel, state)))
    return phrase(" ", *told)


@tells("opening")
def _duel_started(event: ev.DuelStarted, scene: Scene) -> Part:
    return strong(tr("A duel begins: {fighters}.").format(fighters=word_fighters(event.duel, scene.after)))


@tells("opening")
def _duel_ended(event: ev.DuelEnded, scene: Scene) -> Part:
    return line(strong(tr("The duel is over.")), " ", word_duel_result(event.duel, scene.after))


@tells("opening")
def _duel_rewarded(event: ev.DuelRewarded, scene: Scene) -> Part:
    return word_duel_bonus(event.bonus, scene.after)
