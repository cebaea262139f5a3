"""The arithmetic of the open question: what has been rolled so far, and what the typed text would give."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.dice.notation import parse_sum, pool
from druzhina_core.dice.typed import read_typed, read_with_one_off
from druzhina_core.model import events as ev
from druzhina_core.model.apply import walk
from druzhina_core.model.commands import StartDuel, StartFight, Use, ability_in, is_blow
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import Term
from druzhina_core.play.attempt import Attempt, Review, RollSheet
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.tidying import split_type
from druzhina_core.rules.battle.mass_battle import severity_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import word_outcome_of
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import damage_faces, word_verdict
from druzhina_gui.narration.log.brief import briefly
from druzhina_gui.narration.log.skirmish_events import attack_arithmetic
from druzhina_gui.narration.log.story import Paragraph, sentences
from druzhina_gui.narration.pieces import Line, join, line, muted, strong
from druzhina_gui.narration.prompts.battle_numbers import word_meaning


def roll_of(question: q.Question | None) -> q.Roll | None:
    """The one that the next typed dice answer."""
    if isinstance(question, RollSheet):
        return question.blanks[0]
    return question if isinstance(question, q.Roll) else None


def counterattack_under_way(pending: Attempt) -> Line:
    """Who strikes now, if it is not the one who began the action."""
    question = pending.question
    swings = [event.swing for event in pending.events if isinstance(event, ev.AttackRolled)]
    swing = question.swing if isinstance(question, q.AttackRoll) else swings[-1] if swings else None
    if not (swing and swing.counter) or isinstance(question, Review | q.TargetChoice):
        return ()
    pair = f"{pending.state.name_of(swing.attacker)} → {pending.state.name_of(swing.target)}"
    return line(muted(f"{terms.capital(tr('counterattack'))}: "), strong(pair), f", {terms.weapon(swing.weapon)}")


def story_so_far(pending: Attempt, state: Encounter, odds: Line) -> tuple[Line, Line]:
    """The latest attack roll, large, and what has happened since."""
    events, blow, question = list(walk(state, pending.events)), is_blow(pending.command, state), pending.question
    if isinstance(question, q.BodyguardChoice | q.WoundRoll | q.LocationRoll):
        roll = pending.state.battle.turns[-1].rolls[question.who]
        dice = arithmetic.any_roll(pool(len(roll.faces)).rolled(roll.faces), pending.state.rules)
        return (), line(dice, "; ", word_verdict(roll.verdict))
    if isinstance(question, q.BattleNumbersPrompt):
        return (), word_meaning("", question, pending.state)
    if isinstance(question, q.AttackRoll) and question.depth == 0 and blow:
        return (), odds
    rolls = [(index, event) for index, event in enumerate(pending.events) if isinstance(event, ev.AttackRolled)]
    if isinstance(pending.command, Use) and not (blow or rolls):
        return _amounts(pending, state), ()
    if isinstance(question, q.AttackRoll) and question.swing.part and not question.swing.counter:
        return (), _run_on(briefly(events))
    if rolls:
        index, latest = rolls[-1]
        weapon, part = terms.capital(terms.weapon(latest.swing.weapon)), latest.swing.part
        headline = line("" if part is None else muted(f"{weapon} ({part + 1}): "), attack_arithmetic(latest))
        if isinstance(question, q.AttackRoll) and question.swing.counter:  # The title names the other one.
            headline = line(muted(f"{pending.state.name_of(latest.swing.attacker)}: "), headline)
        return headline, _run_on(sentences(events[index + 1 :])[-2:])
    starting = isinstance(pending.command, StartFight | StartDuel)
    return (), _run_on(told for told in sentences(events[-4:])[-1:] if told.layout == "sentence" or not starting)


def _run_on(told: Iterable[Paragraph]) -> Line:
    return join(" ", (one.line for one in told))


def preview_of(text: str, question: q.Question | None, state: Encounter) -> Line:
    roll = roll_of(question)
    try:
        if roll:
            rolled, added = (
                read_with_one_off(text, roll.dice, roll.modifier)
                if roll.takes_one_off
                else (read_typed(text, roll.dice, roll.modifier), 0)
            )
            if rolled is None:
                return line(muted(tr("The app rolls, and adds {n}.").format(n=terms.signed(added))))
            rolled = replace(rolled, one_off=added)
            if isinstance(roll, q.WoundRoll):
                severity = severity_of(rolled.faces, roll.threat)
                return line(damage_faces(rolled.faces, roll.threat), f": {tr('Severity').lower()} ", strong(severity))
            if isinstance(roll, q.D20Roll):
                return arithmetic.die_plus(
                    rolled.total, (Term("base", roll.modifier), *one_off(rolled)), rolled.dropped
                )
            shown = arithmetic.any_roll(rolled, state.rules)
            return shown if rolled.faces else line(muted(f"{tr('total')}: "), shown)
        if isinstance(question, q.BattleNumbersPrompt):
            return word_meaning(text, question, state)
        if isinstance(question, q.AmountPrompt):
            amount, damage_type = split_type(text)
            return line(muted(f"{arithmetic.reading(parse_sum(amount))} {damage_type}"))
    except Refusal as refusal:
        return line(muted(word_refusal(refusal)))
    return ()


def _amounts(pending: Attempt, state: Encounter) -> Line:
    """What an ability has rolled for all its targets, and the check against it."""
    assert isinstance(pending.command, Use)
    ability = ability_in(state, pending.command)
    if ability is None or ability.routine or not isinstance(pending.question, RollSheet | Review | q.CheckRoll):
        return ()
    rolls = [answer.roll for answer in pending.used if answer.roll]
    amounts = [
        line(arithmetic.spelled_out(rolled), muted(f" {part.type}"))
        for part, rolled in zip((one for one in ability.parts if parse_sum(one.dice).sides), rolls, strict=False)
    ]
    check = tr("{skill} against {n}").format(skill=ability.skill or tr("check"), n=ability.difficulty)
    if ability.resolve == "check":
        return join(" · ", (*amounts, check))
    return line(word_outcome_of(ability) or " ".join(ability.text.split()))
