"""The XP and loot sections of a summary."""

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules import loot
from druzhina_core.rules.rewards import xp_shares
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import join, line, strong
from druzhina_gui.narration.players.sight import Secrecy
from druzhina_gui.narration.result_events import word_balance, word_items, word_leftovers
from druzhina_gui.narration.treasure import word_origin
from druzhina_gui.reports.copies import alike, group_name
from druzhina_gui.reports.experience import xp_tables
from druzhina_gui.reports.model import Block, Prose, section


def gms_rewards(state: Encounter) -> list[Block]:
    xp = xp_shares(state)
    grids = xp_tables(state, xp)
    gifts = [
        tr("Gift: {giver} → {minion}, {xp}.").format(
            giver=state.name_of(gift.giver), minion=state.name_of(gift.minion), xp=gift.xp
        )
        for gift in xp.gifts
    ]
    closing = Prose(join(" ", (f"{word_balance(xp)}.", *gifts)) if xp.rows else (), small=True)

    stacks = loot.stacks(state)
    crumbled = dict.fromkeys(state.name_of(stack.source) for stack in stacks if stack.crumbled)
    undrawn = ", ".join(word_origin(source, state) for source in loot.undrawn(state))
    remarks = (
        tr("Crumbled, since every winner is of a higher level: {names}.").format(names=", ".join(crumbled))
        if crumbled
        else "",
        tr("Not rolled yet: {names}.").format(names=undrawn) if undrawn else "",
    )
    return section(tr("Experience"), *grids, closing) + section(
        tr("Loot"), *_takings(state, None), Prose(join(" ", remarks), small=True)
    )


def players_rewards(state: Encounter, secrecy: Secrecy) -> list[Block]:
    """Totals only: a victim's level and worth are the GM's numbers."""
    earned = xp_shares(state).totals
    known = (state.combatants[who] for who, xp in earned.items() if xp and secrecy.knows_numbers(who))
    totals = [
        line(group_name(group), ": ", strong(earned[group[0].id]), f" {tr('each')}" if group[1:] else "")
        for group in alike(known, lambda one: earned[one.id])
    ]
    return section(tr("Experience"), Prose(join("; ", totals))) + section(tr("Loot"), *_takings(state, secrecy))


def _takings(state: Encounter, secrecy: Secrecy | None) -> list[Prose]:
    stacks = loot.stacks(state)
    taken, _ = loot.takings(stacks)
    _, stash = loot.takings(one for one in stacks if secrecy is None or secrecy.sees_loot(one.source))
    named = [
        (state.name_of(who), items) for who, items in taken.items() if secrecy is None or secrecy.knows_numbers(who)
    ]
    named.append((terms.capital(word_leftovers(True)), stash))
    if secrecy is None:
        named.append((terms.capital(word_leftovers(False)), loot.left_to_enemy(stacks)))
    return [Prose(line(strong(f"{name}: "), word_items(items)), small=True) for name, items in named if items]
