"""Words for an encounter that is being prepared or composed: its verdict, and what it would pay."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from druzhina_core.analysis.judging import Judgement
from druzhina_core.analysis.tally import THRESHOLDS, Verdict
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results.outlook import Prospect, outlook, xp_at_stake
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.moves import group_name
from druzhina_gui.narration.pieces import Line, Text, Tone, join, line, muted, strong
from druzhina_gui.narration.prompts.questions import percent

VERDICTS: dict[Verdict, str] = {
    "easy": later("easy"),
    "fair": later("fair"),
    "hard": later("hard"),
    "deadly": later("deadly"),
}
VERDICT_TONES: dict[Verdict, Tone] = {"easy": "good", "fair": "good", "hard": "accent", "deadly": "bad"}
# What is lost, and why.
_PROSPECTS: dict[Prospect, tuple[str, str]] = {
    "earns_nothing": (later("no XP: {names}"), later("Would earn no XP: every foe is of a lower level.")),
    "xp_is_lost": (later("XP is lost: {names}"), later("The XP would be lost: every hero is of a higher level.")),
    "loot_crumbles": (
        later("loot crumbles: {names}"),
        later("The loot would crumble: every winner is of a higher level."),
    ),
}


def verdict_name(verdict: Verdict) -> str:
    return terms.capital(tr(VERDICTS[verdict]))


def word_scale() -> str:
    steps = ", ".join(f"{tr(VERDICTS[name])} ≥ {percent(least)}" for name, least in THRESHOLDS.items() if least)
    return tr("The players' chance to win: {thresholds}, otherwise deadly.").format(thresholds=steps)


def word_verdict(judgement: Judgement, *, settled: bool = True) -> Line:
    name, near = judgement.verdict, judgement.neighbour if settled else None
    return line(
        strong(verdict_name(name), VERDICT_TONES[name] if settled else "muted"),
        muted(f" {tr('(nearly {verdict})').format(verdict=tr(VERDICTS[near]))}") if near else "",
        f"  {tr('win ≈{chance}').format(chance=percent(judgement.chance))}",
    )


def word_risk(judgement: Judgement) -> str:
    return tr("a hero falls: {chance}").format(chance=percent(judgement.tally.costly_share))


def word_pay(state: Encounter) -> Line:
    """P2: if the players win and every foe dies."""
    prospects, xp = outlook(state), xp_at_stake(state)
    losses = []
    for prospect, (words, _) in _PROSPECTS.items():
        concerned = (state.combatants[who] for who, its in prospects.items() if its == prospect)
        kinds = Counter(one.name if state.sides[one.side].players else one.sheet.name for one in concerned)
        if names := [counted(name, copies) for name, copies in kinds.items()]:
            losses.append(Text(tr(words).format(names=few_names(names)), "accent"))
    return join(" · ", (muted(tr("{xp} XP").format(xp=xp)) if xp else "", *losses))


def explain_pay(state: Encounter) -> str:
    prospects = set(outlook(state).values())
    return "\n".join(tr(why) for prospect, (_, why) in _PROSPECTS.items() if prospect in prospects)


def counted(name: str, copies: int) -> str:
    return group_name(name, copies) if copies > 1 else name


def composed_title(taken: Iterable[str]) -> str:
    """The players see a title, so it names no foe."""
    title, known = tr("Chance encounter"), set(taken)
    return next(one for n in count(1) if (one := f"{title} {n}" if n > 1 else title) not in known)
