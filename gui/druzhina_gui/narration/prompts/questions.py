"""Words for what the strip asks."""

from fractions import Fraction
from functools import singledispatch

from druzhina_core.analysis.chances import hit_chance
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import Term, total
from druzhina_core.play.attempt import Discard, Review, RollSheet, Stuck
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.base.modifiers import lowest_success
from druzhina_core.rules.fight.dying import clock_of
from druzhina_core.rules.fight.reactions import parry_needs
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ADVANTAGES, ability_summary
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.labels.terms import bracketed, phrase
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.groups import place_name, place_names
from druzhina_gui.narration.log.minion_events import word_death_rolls
from druzhina_gui.narration.log.skirmish_events import swing_notes, word_hold_check
from druzhina_gui.narration.pieces import Line, Part, Pill, Text, fill, line, muted, strong

_PROMPTS = {
    "note": later("What should the log say?"),
    "critical_effect": later("What is the extra effect?"),
    "complication": later("What goes wrong?"),
    "damage": later("How much damage?"),
    "healing": later("How much healing?"),
    "correction": later("What should it have been? The difference is applied now."),
    "complication_harm": later("Does it cause damage? Leave blank for none; it stops at 1 health."),
}
_YIELDS: dict[q.Yield, str] = {
    "damage": later("Damage"),
    "healing": later("Healing"),
    "temporary": later("Temp. health"),
    "count": later("How many come"),
}


# Those that break no rule have words of their own: the prompt, "skip" and "anyway".
_CAUTIONS = {
    "party_changed": (
        later("{name}: health, stamina or wounds have changed in the party since this fight began."),
        later("Keep the party's values"),
        later("Take this fight's values"),
    ),
    "member_in_trash": (
        later("{name} has left the party, and is in the trash."),
        later("Leave out of these results"),
        later("Bring back, and apply"),
    ),
    "heals_the_dead": (later("{name} is dead."), later("Leave as is"), later("Bring back to life")),
    "above_maximum": (
        later("{name}: that is above the maximum health."),
        later("Stop at the maximum"),
        later("Raise the maximum"),
    ),
    "already_looted": (
        later("{name} no longer has all that is looted here: it went in another fight, or was given away."),
        later("Leave those items out"),
        later("Loot them anyway"),
    ),
}


class Wording:
    def __init__(self, prompt: Part, accept: str = "", options: tuple[str, ...] = (), title: Part = ()) -> None:
        self.prompt = line(prompt)
        self.accept = accept  # The label of Enter, for a question without options.
        self.options = options  # Labels, in the order of the question's options.
        self.title = line(title)  # By default, the command's name.


def percent(chance: float | Fraction) -> str:
    """Never rounds a mere likelihood to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"


def word_needs(question: q.D20Roll, needed: int) -> Line:
    face = lowest_success(question.modifier, needed)
    return fill(
        tr("needs {face} on d20 ({chance})"),
        face=strong(f"{face}+" if face < 20 else face),
        chance=percent(hit_chance(question.modifier, needed, question.advantages)),
    )


def _formula(question: q.Roll, modifiers: tuple[Term, ...] = ()) -> Line:
    if isinstance(question, q.D20Roll) and len(question.advantages) == 1:
        (advantage,) = question.advantages
        pill = Pill(tr(ADVANTAGES[advantage]), "good" if advantage == "advantage" else "bad")
        return line(pill, " " + terms.dice(f"d{question.dice.sides[0]}"), arithmetic.addends(modifiers))
    return line(arithmetic.reading(question.dice), arithmetic.addends(modifiers))


def _contest(question: q.D20Roll, bonus: tuple[Term, ...], needed: int, shown: Part) -> Line:
    words = tr("{dice} against {defence}: {needs}")
    return fill(words, dice=_formula(question, bonus), defence=shown, needs=word_needs(question, needed))


@singledispatch
def word_question(question: q.Question, state: Encounter) -> Wording:
    raise NotImplementedError(type(question))


@word_question.register
def _health(question: q.HealthRoll, state: Encounter) -> Wording:
    return Wording(fill(tr("{name}: health, {dice}"), name=question.name, dice=_formula(question)))


@word_question.register
def _initiative(question: q.InitiativeRoll, state: Encounter) -> Wording:
    names = place_names(question.who, state)
    return Wording(fill(tr("{name}: initiative, {dice}"), name=strong(names), dice=_formula(question, question.bonus)))


@word_question.register
def _sheet(question: RollSheet, state: Encounter) -> Wording:
    blanks = question.blanks
    accept = plural("Roll {n} blank", "Roll {n} blanks", len(blanks))
    hint = muted(
        tr("Type the players' dice down the column, or here in order. ↓ skips one. The app rolls the blanks.")
        if any(one.side is not None and state.sides[one.side].ask_rolls for one in question.rolls)
        else tr("Enter rolls for everyone. You can first type any die in its row.")
    )
    return Wording(line(hint, "\n", word_question(blanks[0], state).prompt), accept)


@word_question.register
def _tie(question: q.TieRoll, state: Encounter) -> Wording:
    prompt, name = tr("A tie at {score}. {name} rerolls, {dice}"), strong(place_name(question.who, state))
    return Wording(fill(prompt, score=terms.number(question.score), name=name, dice=_formula(question)))


@word_question.register
def _interrupt(question: q.InterruptChoice, state: Encounter) -> Wording:
    prompt = tr("{name} may lower initiative ({score} → {lowered}) and act at once. Acting now: {actor}.").format(
        name=place_name(question.who, state),
        score=question.score,
        lowered=question.actor_score,
        actor=place_name(question.actor, state),
    )
    return Wording(prompt, options=(tr("Wait"), tr("Act at once")))


@word_question.register
def _attack(question: q.AttackRoll, state: Encounter) -> Wording:
    swing = question.swing
    notes = phrase(", ", terms.weapon(swing.weapon) if swing.part is not None else "", swing_notes(swing))
    striker = f" {state.name_of(swing.attacker)}" if swing.counter else ""
    pair = f"{striker} → {state.name_of(swing.target)}" if swing.counter or swing.part is not None else ""
    prompt = _contest(question, swing.bonus, total(swing.defence), arithmetic.explained(swing.defence))
    friendly = not state.at_odds(state.combatants[swing.attacker].side, state.combatants[swing.target].side)
    warning = line(Pill(tr("ally"), "bad"), " ") if friendly else ""
    return Wording(line(warning, Text(f"{terms.capital(notes)}{pair}: ", "accent") if notes else "", prompt))


@word_question.register
def _damage(question: q.DamageRoll, state: Encounter) -> Wording:
    factors = "".join(f" × {factor}%" for factor in question.percents)
    dice = line("(", _formula(question), ")", factors) if factors else _formula(question)
    name = state.name_of(question.swing.attacker)
    return Wording(fill(tr("{name} rolls damage: {dice}"), name=name, dice=line(dice, muted(f" {question.type}"))))


@word_question.register
def _parry(question: q.ParryRoll, state: Encounter) -> Wording:
    prompt = fill(
        tr("{name} may parry: {dice} above {against}, {needs}"),
        name=state.name_of(question.who),
        dice=_formula(question, question.bonus),
        against=terms.number(question.against),
        needs=word_needs(question, parry_needs(question.against)),
    )
    return Wording(prompt, tr("Parry the blow"))


@word_question.register
def _counter(question: q.CounterChoice, state: Encounter) -> Wording:
    defender = state.combatants[question.who]
    prompt = tr("{name} may spend the reaction on a counterattack.").format(name=defender.name)
    weapons = (ability_summary(defender.sheet.abilities[int(one)]) for one in question.options[:-1])
    return Wording(prompt, options=(*weapons, tr("No counterattack")))


@word_question.register
def _critical(question: q.CriticalChoice, state: Encounter) -> Wording:
    return Wording(tr("What does the critical hit do?"), options=(tr("+50% damage"), tr("An extra effect")))


@word_question.register
def _mishap(question: q.MishapChoice, state: Encounter) -> Wording:
    prompt = tr("{name}: what trouble does the natural 1 bring?").format(name=state.name_of(question.who))
    return Wording(prompt, options=tuple(tr(terms.MISHAPS[mishap]) for mishap in question.options))


@word_question.register
def _check(question: q.CheckRoll, state: Encounter) -> Wording:
    prompt = _contest(question, question.bonus, question.difficulty, terms.number(question.difficulty))
    name, skill = strong(state.name_of(question.who)), question.skill or tr("skill check")
    if question.occasion.startswith("hold:"):
        return Wording(line(name, f", {word_hold_check(question.skill, question.against)}: ", prompt))
    return Wording(line(name, f", {skill}", bracketed(question.against), ": ", prompt))


@word_question.register
def _death(question: q.DeathRoll, state: Encounter) -> Wording:
    one = state.combatants[question.who]
    prompt = _contest(question, (), question.difficulty, terms.number(question.difficulty))
    words = fill(tr("{name} fights for life: {verdict}"), name=strong(one.name), verdict=prompt)
    return Wording(line(words, "\n", muted(terms.capital(word_death_rolls(clock_of(state, one))))))


@word_question.register
def _supply(question: q.SupplyChoice, state: Encounter) -> Wording:
    def source(option: str) -> str:
        return (
            tr("From the stash")
            if option == "stash"
            else tr("{name} gives one").format(name=state.name_of(int(option)))
        )

    prompt = tr("{name} has run out: {item}. Where does one come from?")
    return Wording(
        prompt.format(name=state.name_of(question.who), item=question.item),
        options=(*map(source, question.options[:-1]), tr("Do it anyway")),
    )


@word_question.register
def _outcome(question: q.OutcomeRoll, state: Encounter) -> Wording:
    what = tr("Health") if question.occasion.startswith("raised:") else tr(_YIELDS[question.what])
    return Wording(
        line(f"{terms.capital(terms.weapon(question.name))}. {what}: ", _formula(question), muted(f" {question.type}"))
    )


@word_question.register
def _recharge(question: q.RechargeRoll, state: Encounter) -> Wording:
    owner = state.combatants[question.who]
    face = owner.sheet.counters[question.resource].recharge
    prompt = tr("{name}: “{ability}” recharges on {face}+ on a d6")
    return Wording(prompt.format(name=owner.name, ability=terms.weapon(question.resource), face=face))


@word_question.register
def _next_target(question: q.TargetChoice, state: Encounter) -> Wording:
    prompt = tr("The target has fallen. Who gets “{ability}”?").format(ability=terms.weapon(question.ability))
    return Wording(prompt, options=(*(state.name_of(int(who)) for who in question.options[:-1]), tr("Stop here")))


@word_question.register
def _amount_roll(question: q.AmountRoll, state: Encounter) -> Wording:
    return Wording(line(f"{tr('Health')}: " if question.occasion == "raised" else "", _formula(question)))


@word_question.register
def _prompt(question: q.TextPrompt | q.AmountPrompt, state: Encounter) -> Wording:
    return Wording(tr(_PROMPTS[question.topic]), tr("Apply"))


@word_question.register
def _caution(question: q.Caution, state: Encounter) -> Wording:
    usual = later("Against the rules ({name}): {breach}."), later("Skip this one"), later("Do it anyway")
    prompt, skip, anyway = map(tr, _CAUTIONS.get(question.breach, usual))
    prompt = prompt.format(name=state.name_of(question.who) or tr("Battle"), breach=tr(terms.BREACHES[question.breach]))
    return Wording(Text(prompt, "accent"), options=tuple(skip if one == "skip" else anyway for one in question.options))


@word_question.register
def _discard(question: Discard, state: Encounter) -> Wording:
    prompt = tr("The previous action is not applied yet. Esc goes back to it.")
    return Wording(Text(prompt, "accent"), options=(tr("Discard it and go on"),))


@word_question.register
def _review(question: Review, state: Encounter) -> Wording:
    return Wording(muted(tr("Not applied yet. Ctrl+Z goes a step back.")), options=(tr("Apply"),))


@word_question.register
def _stuck(question: Stuck, state: Encounter) -> Wording:
    return Wording(Text(word_refusal(question.refusal), "bad"))
