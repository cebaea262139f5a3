"""Words for the skill and armour that a battle asks for, and what they would mean against the enemy."""

from druzhina_core.analysis.pool_odds import battle_odds
from druzhina_core.model.apply import apply
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.base.questions import BattleNumbersPrompt
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import conduct_of, dice_in, pool_of, threat_to
from druzhina_core.rules.battle.numbers import lacks_numbers, read_numbers
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.pieces import Line, join, line, muted, strong
from druzhina_gui.narration.prompts.questions import Wording, percent, word_question

_MOST_IN_FULL = 4  # On the strip's two rows.


def word_lack(sheet: Sheet) -> str:
    if sheet.skill is None:
        return tr("no skill or armour") if sheet.armour is None else tr("no skill")
    return tr("no armour")


def _with_numbers(one: Combatant) -> str:
    skill, armour = ("?" if number is None else number for number in (one.sheet.skill, one.sheet.armour))
    return one.name if skill == armour == "?" else f"{one.name} ({skill} {armour})"


@word_question.register
def _numbers(question: BattleNumbersPrompt, state: Encounter) -> Wording:
    asked = [state.combatants[who] for who in question.who]
    if not any(lacks_numbers(one.sheet) for one in asked):
        hint = tr("Enter confirms these, or type others")
    else:
        hint = tr("as 7 5; 6 4, or one pair for all") if asked[1:] else tr("as 7 5")
    title = line(strong(tr("Skill dice and armour")), terms.side_note(hint))
    return Wording("; ".join(map(_with_numbers, asked)), tr("Accept"), title=title)


def word_meaning(text: str, question: BattleNumbersPrompt, state: Encounter) -> Line:
    """Of the typed numbers. Before there are any, what the enemy does to every pool and armour."""
    asked = [state.combatants[who] for who in question.who]
    if not text.strip() and any(lacks_numbers(one.sheet) for one in asked):
        return _word_enemy(asked[0], state)
    alike: dict[str, list[str]] = {}
    brief = len(asked) > _MOST_IN_FULL
    for given in read_numbers(text, asked):
        state = apply(state, given)
        one = state.combatants[given.who]
        alike.setdefault(_word_prospects(one, given.armour, state, brief=brief), []).append(one.name)
    return join(" · ", (line(strong(", ".join(names)), words and f": {words}") for words, names in alike.items()))


def _word_prospects(one: Combatant, armour: int, state: Encounter, *, brief: bool) -> str:
    conduct, enemy = conduct_of(state, one), armies.enemy_of(state, one)
    if not (conduct and enemy):
        return ""
    odds = battle_odds(state, one, conduct)
    return terms.phrase(
        ", ",
        pool_size(dice_in(pool_of(one, conduct, enemy, state.rules))),
        "" if brief else tr("wound up to {n}").format(n=threat_to(armour, enemy, state.rules).maximum),
        tr("falls {chance}").format(chance=percent(odds.dying)) if odds else "",
    )


def _word_enemy(one: Combatant, state: Encounter) -> Line:
    enemy = armies.enemy_of(state, one)
    if enemy is None:
        return ()
    piercing = armies.attack_piercing(enemy)
    least: dict[int, int] = {}  # The lowest armour for each worst wound.
    for armour in range(max(0, piercing + max(row.margin for row in state.rules.wound_table)) + 1):
        least.setdefault(threat_to(armour, enemy, state.rules).maximum, armour)
    words = tr("{army}: {penalty} to each pool, piercing {piercing}. Armour → the worst wound: {scale}.")
    scale = ", ".join(f"{armour}+ → {worst}" for worst, armour in least.items())
    return line(
        muted(
            words.format(army=enemy.name, penalty=signed_pool(-armies.penalty(enemy)), piercing=piercing, scale=scale)
        )
    )
