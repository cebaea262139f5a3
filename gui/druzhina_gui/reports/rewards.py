"""The XP and loot sections of a summary."""

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules import loot
from druzhina_core.rules.rewards import xp_shares
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Part, join, line, strong
from druzhina_gui.narration.result_events import word_balance, word_claim, word_items, word_leftovers, word_source
from druzhina_gui.narration.secrecy import Secrecy
from druzhina_gui.narration.treasure import word_origin
from druzhina_gui.reports.model import Block, Prose, grid, section

_MOST_COLUMNS = 7


def gms_rewards(state: Encounter) -> list[Block]:
    xp = xp_shares(state)
    grids = []
    winners = list(xp.shares)
    for start in range(0, len(winners) if xp.rows else 0, _MOST_COLUMNS):
        group = winners[start : start + _MOST_COLUMNS]
        rows: list[list[Part]] = []
        for row in xp.rows:
            level = "" if row.victim is None else terms.level(state.combatants[row.victim].sheet.level)
            rows.append([word_source(row, state), level, row.xp, *(word_claim(row, who) for who in group)])
        if xp.gifts:
            moved = (xp.totals[who] - xp.shares[who] for who in group)
            rows.append([tr("Gifts to minions"), "", "", *(terms.signed(change) if change else "" for change in moved)])
        rows.append([strong(tr("Total")), "", xp.total, *(strong(xp.totals[who]) for who in group)])
        titles = [(f"{state.name_of(who)} ({terms.level(state.combatants[who].sheet.level)})", 16) for who in group]
        grids.append(grid([(tr("For whom"), 28), (tr("Lvl"), 5), (tr("XP"), 7), *titles], rows))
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
    totals = [
        line(f"{state.name_of(who)}: ", strong(xp))
        for who, xp in xp_shares(state).totals.items()
        if xp and secrecy.knows_numbers(who)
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
