"""The XP and loot sections of a summary."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, field

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.rewards import first_side, xp_shares
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.log.result_events import word_balance, word_items, word_leftovers
from druzhina_gui.narration.pieces import join, line, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.prompts.treasure import word_origin
from druzhina_gui.reports.experience import xp_tables
from druzhina_gui.reports.model import Block, Grid, Prose, grid, section
from druzhina_gui.reports.stat_blocks import small_print


class Rewards(Struct, frozen=True):
    blocks: tuple[Block, ...] = ()
    xp: Mapping[int, int] = {}  # Of those on the players' sides.
    loot: Counter[str] = field(default_factory=Counter)  # All that the winners keep.


def gms_rewards(state: Encounter) -> Rewards:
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
    taken, stash = loot.takings(stacks)
    takings = _takings(state, taken, stash, loot.left_to_enemy(stacks))
    blocks = section(tr("Experience"), *grids, closing) + section(tr("Loot"), takings, small_print(join(" ", remarks)))
    ours = {who for who, one in state.combatants.items() if state.sides[one.side].players}
    kept = sum((items for who, items in taken.items() if who in ours), stash)
    return Rewards(tuple(blocks), {who: total for who, total in xp.totals.items() if who in ours}, kept)


def players_rewards(seen: SeenEncounter) -> Rewards:
    """Their XP has its column beside each name. Only a zombie that they raised is in no table of theirs."""
    state, earned = seen.state, seen.xp()
    raised = (one for one in map(state.get, earned) if not state.sides[first_side(state, one)].players)
    totals = [
        line(group_name(group), ": ", strong(earned[group[0].id]), f" {tr('each')}" if group[1:] else "")
        for group in alike(raised, lambda one: earned[one.id])
    ]
    taken, stash = seen.takings()
    blocks = section(tr("Experience"), Prose(join("; ", totals)))
    blocks += section(tr("Loot"), _takings(state, taken, stash, Counter()))
    return Rewards(tuple(blocks), earned, sum(taken.values(), stash))


def _takings(state: Encounter, taken: Mapping[int, Counter[str]], stash: Counter[str], lost: Counter[str]) -> Grid:
    named = [(state.name_of(who), items) for who, items in taken.items()]
    named += (terms.capital(word_leftovers(True)), stash), (terms.capital(word_leftovers(False)), lost)
    return grid([("", 1), ("", 4)], ((name, word_items(items)) for name, items in named if items))
