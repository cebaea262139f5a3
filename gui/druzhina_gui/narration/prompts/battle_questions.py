"""Words for the questions of a mass battle and its aftermath."""

from itertools import groupby

from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_core.rules.battle.mass_battle import fallen_this_turn
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import side_note
from druzhina_gui.narration.log.battle_events import pool_sum, signed_pool, word_threat
from druzhina_gui.narration.pieces import Line, Part, Pill, fill, join, line, strong
from druzhina_gui.narration.prompts.questions import Wording, word_question


def _with_news(title: Part, state: Encounter, hint: str = "") -> Line:
    """The next question follows a fall at once, so its title tells of it, in place of the usual hint."""
    fallen = [f"{one.name}: {tr(terms.STATUSES[one.status])}" for one in fallen_this_turn(state)]
    return line(
        title, *(line("   ", Pill(news, "bad")) for news in fallen), side_note(hint) if hint and not fallen else ""
    )


def _wound_title(question: q.BodyguardChoice | q.WoundRoll | q.LocationRoll, state: Encounter) -> Part:
    words = tr("{name}: wound {n} of {count}")
    return _with_news(
        strong(words.format(name=state.name_of(question.who), n=question.number, count=question.of)), state
    )


def _guards(state: Encounter, who: int) -> dict[int, Bodyguard]:
    return {guard.id: guard for guard in state.combatants[who].bodyguards}


@word_question.register
def _hero_pool(question: q.HeroPoolRoll, state: Encounter) -> Wording:
    conduct = terms.conduct(question.conduct, state.rules)
    title = _with_news(line(strong(state.name_of(question.who)), f", {conduct}"), state, tr("↑ ↓ who · K conduct"))
    pool = tuple(replace(term, label=conduct) if term.source == "conduct" else term for term in question.pool)
    return Wording(fill(tr("Pool of d6: {pool}"), pool=pool_sum(pool)), title=title)


@word_question.register
def _army_pool(question: q.ArmyPoolRoll, state: Encounter) -> Wording:
    army = strong(state.battle.armies[question.army].name)
    title = _with_news(army, state, tr("The armies may roll; N goes on without it."))
    return Wording(fill(tr("Strength {pool}"), pool=pool_sum(question.pool)), title=title)


@word_question.register
def _bodyguard(question: q.BodyguardChoice, state: Encounter) -> Wording:
    guards = _guards(state, question.who)
    names = [name_of(state, guards[int(option)]) for option in question.options[:-1]]
    threat = tr("without a bodyguard: {threat}").format(threat=word_threat(question.threat))
    title = line(_wound_title(question, state), side_note(threat))
    return Wording(tr("Which bodyguard takes the blow?"), options=(*names, tr("Nobody")), title=title)


@word_question.register
def _wound(question: q.WoundRoll, state: Encounter) -> Wording:
    return Wording(terms.capital(word_threat(question.threat)), title=_wound_title(question, state))


@word_question.register
def _location(question: q.LocationRoll, state: Encounter) -> Wording:
    alike = groupby(enumerate(state.rules.locations, 1), key=lambda pair: pair[1])
    spans = ((name, [face for face, _ in run]) for name, run in alike)
    faces = join(", ", (f"{at[0]}{f'–{at[-1]}' if at[1:] else ''} {terms.location(name)}" for name, at in spans))
    prompt = fill(tr("Severity {n}. Location, d6: {faces}"), n=strong(question.severity), faces=faces)
    return Wording(prompt, title=_wound_title(question, state))


@word_question.register
def _fate(question: q.FateRoll, state: Encounter) -> Wording:
    guard = name_of(state, _guards(state, question.who)[question.bodyguard])
    return Wording(fill(tr("{name}, d6: 1 to 4 is a wound, 5 and 6 are death"), name=strong(guard)))


@word_question.register
def _duel_bonus(question: q.DuelBonusPrompt, state: Encounter) -> Wording:
    prompt = tr("{army}: how many dice more in battle turn {n}?")
    hint = tr("Enter gives {bonus}, as for heroism; 0 gives none").format(bonus=signed_pool(question.usual))
    title = line(strong(tr("The duel is won")), side_note(hint))
    return Wording(
        prompt.format(army=state.battle.armies[question.army].name, n=question.turn), tr("Accept"), title=title
    )


@word_question.register
def _item_roll(question: q.ItemRoll, state: Encounter) -> Wording:
    name, dice = state.name_of(question.victim), terms.dice(question.dice.text)
    return Wording(tr("Random item ({name}): {item}.").format(name=name, item=dice))


@word_question.register
def _item_prompt(question: q.ItemPrompt, state: Encounter) -> Wording:
    victim = state.combatants[question.victim]
    prompt = tr("{name}: the item table has nothing of level {level} or lower. Name the random item.")
    return Wording(prompt.format(name=victim.name, level=terms.level(victim.sheet.level)), tr("Apply"))
