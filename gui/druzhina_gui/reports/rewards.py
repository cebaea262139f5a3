"""The XP and loot sections of a summary."""

from collections import Counter
from collections.abc import Mapping

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.rewards import xp_shares
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.log.result_events import word_balance, word_items, word_leftovers
from druzhina_gui.narration.pieces import join, line, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.prompts.treasure import word_origin
from druzhina_gui.reports.experience import xp_tables
from druzhina_gui.reports.model import Block, Prose, section
from druzhina_gui.reports.stat_blocks import small_print


def gms_rewards(state: Encounter) -> list[Block]:
    xp = xp_shares(state)
    grids = xp_tables(state, xp)
    gifts = [
        tr("Gift: {giver} → {minion}, {xp}.").format(
            giver=state.name_of(gift.giver), minion=state.name_of(gift.minion), xp=gift.xp
        )
        for gift in xp.gifts
    ]
    closing = small_print(join(" ", (f"{word_balance(xp)}.", *gifts)) if xp.rows else "")

    stacks = loot.stacks(state)
    crumbled = dict.fromkeys(state.name_of(stack.source) for stack in stacks if stack.crumbled)
    too_high = tr("Crumbled, since every winner is of a higher level: {names}.")
    undrawn = few_names([word_origin(source, state) for source in loot.undrawn(state)])
    remarks = (
        too_high.format(names=", ".join(crumbled)) if crumbled else "",
        tr("Not rolled yet: {names}.").format(names=undrawn) if undrawn else "",
    )
    takings = _takings(state, *loot.takings(stacks), loot.left_to_enemy(stacks))
    return section(tr("Experience"), *grids, closing) + section(tr("Loot"), *takings, small_print(join(" ", remarks)))


def players_rewards(seen: SeenEncounter) -> list[Block]:
    earned = seen.xp()
    totals = [
        line(group_name(group), ": ", strong(earned[group[0].id]), f" {tr('each')}" if group[1:] else "")
        for group in alike((seen.state.combatants[who] for who in earned), lambda one: earned[one.id])
    ]
    takings = _takings(seen.state, *seen.takings(), Counter())
    return section(tr("Experience"), Prose(join("; ", totals))) + section(tr("Loot"), *takings)


def _takings(
    state: Encounter, taken: Mapping[int, Counter[str]], stash: Counter[str], lost: Counter[str]
) -> list[Prose]:
    named = [(state.name_of(who), items) for who, items in taken.items()]
    named += (terms.capital(word_leftovers(True)), stash), (terms.capital(word_leftovers(False)), lost)
    return [small_print(line(strong(f"{name}: "), word_items(items))) for name, items in named if items]
