"""What the cells of a hero's row say."""

from druzhina_core.analysis.pool_odds import BattleOdds
from druzhina_core.model.battle import Blow
from druzhina_core.model.combatant import FALLEN, Wound
from druzhina_core.rules.battle.mass_battle import dice_in, is_tiny
from druzhina_core.rules.battle.numbers import lacks_numbers
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import pool_size, pool_sum, signed_pool, word_verdict
from druzhina_gui.narration.pieces import (
    Line,
    Part,
    Pill,
    Pips,
    Stack,
    Steps,
    Text,
    Tone,
    join,
    line,
    muted,
    plain,
    strong,
)
from druzhina_gui.narration.prompts.battle_numbers import word_lack
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.screens.battle.hero_rows import HeroRow
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.columns import Look

_MOST_PIPS, _MOST_STEPS = 7, 4


def _is_out(row: HeroRow) -> bool:
    return row.one.status != "active" and not row.past


def look(row: HeroRow) -> Look:
    return "current" if row.asked else "fallen" if row.mark else "plain" if row.one.standing or row.roll else "dim"


def name(row: HeroRow, *, with_wounds: bool) -> Line:
    note: Part = ""
    if row.mark:
        note = strong(tr("falls!") if row.mark == "fell" else tr("a new wound"), "bad")
    elif row.duelling:
        note = Text(tr("in a duel"), "accent")
    elif row.one.shielded and not row.past:
        note = Text(tr("took a wound"), "bad")
    elif with_wounds and _wounds_of(row):
        note = Text(wounds_tip(row), "bad")
    return line(token_of(row.one.sheet, row.side, 30), Stack(line(strong(row.one.name)), line(note)))


def name_tip(row: HeroRow) -> str:
    return f"{row.one.name}\n{wounds_tip(row)}".strip()


def conduct(row: HeroRow, *, with_pool: bool) -> Part:
    known = [one.id for one in row.rules.conducts]
    if not row.conduct:
        return muted(f"{tr('stays out')} ▾")
    steps = min(len(known), _MOST_STEPS)
    place = -(-(known.index(row.conduct) + 1) * steps // len(known)) if row.conduct in known else 0
    word = terms.conduct(row.conduct, row.rules) + ("" if row.roll else " ▾")
    return Stack(line(Steps(place, steps), line(" ", pool(row)) if with_pool else ""), line(muted(word)))


def pool(row: HeroRow) -> Part:
    if not row.pool or _is_out(row):
        return ""
    return strong(pool_size(dice_in(row.pool)), "bad" if is_tiny(row.pool, row.rules) else "plain")


def pool_tip(row: HeroRow) -> str:
    warning = f"\n{terms.capital(tr(terms.BREACHES['tiny_pool']))}" if is_tiny(row.pool, row.rules) else ""
    return plain(pool_sum(row.pool)) + warning if row.pool else ""


def word_odds(odds: BattleOdds) -> str:
    return tr("pass {passes} · wound {wound}").format(passes=percent(odds.passes), wound=percent(odds.any_wound))


def word_falling(odds: BattleOdds) -> str:
    return tr("falls {chance}").format(chance=percent(odds.dying))


def faces(row: HeroRow, most: int, room: int) -> Part:
    if _is_out(row):
        return Pill(tr(terms.STATUSES[row.one.status]), "bad", icon="skull" if row.one.status in FALLEN else "")
    if row.roll:
        dice = arithmetic.tight_faces(row.roll.faces, row.rules, most)
        return arithmetic.pool_result(row.roll.faces, row.rules) if is_cut(dice, room) else dice
    if row.excused:
        return muted(tr("has had a turn in the fight"))
    if row.conduct and lacks_numbers(row.one.sheet):
        return Text(word_lack(row.one.sheet), "accent")
    return muted(word_odds(row.odds)) if row.odds else ""


def result(row: HeroRow) -> Part:
    if row.roll is None:
        return ""
    judged = row.roll.verdict
    bonus = strong(f" {signed_pool(judged.army_bonus)}", "accent") if judged.army_bonus else ""
    hurt = Text(plural("{n} wound", "{n} wounds", judged.wounds), "bad") if judged.wounds else ""
    return Stack(
        line(Text(tr("success"), "good") if judged.passed else strong(tr("failure"), "bad"), bonus), line(hurt)
    )


def verdict(row: HeroRow) -> Line:
    """The result on one line."""
    stack = result(row)
    return join(", ", (stack.top, stack.bottom)) if isinstance(stack, Stack) else ()


def word_blow(blow: Blow) -> str:
    if blow.bodyguard is not None:
        return f"→ {blow.bodyguard}"
    return terms.wound(Wound(blow.severity, blow.location)) if blow.severity else tr("the armour holds")


def roll_tip(row: HeroRow) -> str:
    if row.roll is None:
        return f"{word_odds(row.odds)} · {word_falling(row.odds)}" if row.odds else ""
    dice = " ".join(map(str, sorted(row.roll.faces)))
    return "\n".join((dice, plain(word_verdict(row.roll.verdict)), *map(word_blow, row.blows)))


def _wounds_of(row: HeroRow) -> list[Wound]:
    """Those that they carry, the newest first; in an earlier turn, those of that turn."""
    if row.past:
        return [Wound(blow.severity, blow.location) for blow in row.blows if blow.severity]
    return list(reversed(row.one.wounds))


def wounds(row: HeroRow) -> Part:
    """The pips fill up towards the total that leaves a character dying."""
    if not (borne := _wounds_of(row)):
        return ""
    points, fatal = sum(wound.severity for wound in borne), row.rules.fatal_total
    tone: Tone = "bad" if row.mark or _is_out(row) else "accent"
    pips = Pips(min(points, fatal), fatal, tone) if fatal <= _MOST_PIPS else strong(f"{points} / {fatal}", tone)
    return Stack(line(pips), line(Text(wounds_tip(row), "bad" if row.mark else "muted")))


def wounds_tip(row: HeroRow) -> str:
    return ", ".join(map(terms.wound, _wounds_of(row)))
