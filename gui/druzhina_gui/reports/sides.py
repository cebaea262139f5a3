"""A summary's table for each side: what became of everyone, and what they did."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.play.statistics import Statistics
from druzhina_core.play.story.memories import Memory
from druzhina_core.rules.results.rewards import first_side
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name, pattern
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.log.skirmish_events import word_losses
from druzhina_gui.narration.pieces import Part, join, line, muted, plain, strong
from druzhina_gui.narration.players.sight import word_all_looks, word_looks
from druzhina_gui.narration.telling.memories import word_memory
from druzhina_gui.reports.model import DASH, Block, Prose, grid, section, without_empty_columns
from druzhina_gui.reports.stat_blocks import small_print

_MOST_TOLD_APART = 12  # A larger side of the players' has its copies grouped, as foes always have.


class Sides(Struct, frozen=True):
    state: Encounter
    counts: Statistics
    memories: Mapping[int, Memory]
    xp: Mapping[int, int]
    for_players: bool

    def blocks(self) -> list[Block]:
        return [block for side in self.state.sides.values() for block in self._side(side)]

    def _side(self, side: Side) -> list[Block]:
        state = self.state
        members = [one for one in state.combatants.values() if first_side(state, one) == side.id and not one.summoned]
        if self.for_players and not side.players:
            groups = alike(members, lambda one: one.group or (word_looks(one), one.raised_from))
            rows = [(_name(group), _looks(group)) for group in groups]
            return section(side.name, grid([(tr("Name"), 1), (tr("Status"), 2)], rows), self._deeds(members))
        aim = tr("Objective achieved: {text}") if side.achieved else tr("Objective: {text}")
        objective = side.objective and aim.format(text=side.objective)
        columns = [
            (tr("Name"), 22),
            (tr("Status"), 21),
            (tr("Health"), 11),
            (tr("Dealt"), 8),
            (tr("Taken"), 8),
            (tr("Felled"), 7),
            (tr("XP"), 7),
            (tr("Remembered for"), 33),
        ]
        apart = side.players and len(members) <= _MOST_TOLD_APART
        groups = alike(members, lambda one: one.group or (one.id if apart else (_status(one), pattern(one))))
        unmoved = all(one.status == "active" and not (one.reserve or one.wounds or one.raised_from) for one in members)
        # A battle alone leaves health as it was.
        no_health = bool(state.battle.turns) and all(one.health == one.sheet.max_health for one in members)
        no_health &= not (state.round or any(duel.fighters for duel in state.duels))
        table = grid(columns, (self._row(group, side, unmoved, no_health) for group in groups))
        return section(side.name, small_print(objective), without_empty_columns(table), self._deeds(members))

    def _row(self, group: list[Combatant], side: Side, no_status: bool, no_health: bool) -> list[Part]:
        """The figures of a group are its sums."""
        dealt, taken, felled, xp = (
            sum(count.get(one.id, 0) for one in group)
            for count in (self.counts.dealt, self.counts.taken, self.counts.kills, self.xp if side.players else {})
        )
        health = f"{sum(one.health for one in group)} / {sum(one.sheet.max_health for one in group)}"
        memory = self.memories.get(group[0].id) if side.players and not group[1:] else None
        return [
            strong(plain(line(_name(group)))) if side.players and not group[1:] else _name(group),
            "" if no_status else _statuses(group),
            "" if no_health else health,
            *(count or muted(DASH) for count in (dealt, taken, felled)),
            strong(xp) if xp else muted(DASH),
            word_memory(memory) if memory else "",
        ]

    def _deeds(self, members: list[Combatant]) -> Prose:
        """What has no column. A fight of plain blows has no such line."""
        counts, used = self.counts, dict[int, Counter[str]]()
        for (who, name), count in counts.abilities.items():
            used.setdefault(who, Counter())[terms.weapon(name)] = count
        told = []
        for group in alike(members, lambda one: one.group or one.id):
            abilities = sum((used.get(one.id, Counter()) for one in group), Counter[str]())
            healed, summoned, parries, criticals = (
                sum(count[one.id] for one in group)
                for count in (counts.healed, counts.by_summoned, counts.parries, counts.criticals)
            )
            listed = terms.phrase(
                ", ",
                word_items(abilities),
                tr("healed {n}").format(n=healed) if healed else "",
                tr("{n} of the damage dealt by the summoned").format(n=summoned) if summoned else "",
                plural("{n} parry", "{n} parries", parries) if parries else "",
                plural("{n} critical", "{n} criticals", criticals) if criticals else "",
            )
            if listed:
                told.append(muted(f"{group[0].group or group[0].name}: {listed}"))
        return small_print(join("; ", told))


def _status(one: Combatant) -> str:
    status = tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    if one.raised_from is not None:
        status = (
            tr("killed, raised, and killed again") if one.status == "dead" else tr("killed, and raised as a zombie")
        )
    if not one.wounds:
        return status
    goes_without_saying = one.status == "active" and not one.reserve and one.raised_from is None
    wounds = f"{tr('Wounds').lower()}: {', '.join(map(terms.wound, one.wounds))}"
    return wounds if goes_without_saying else f"{status}; {wounds}"


def _statuses(group: list[Combatant]) -> str:
    if len(set(map(_status, group))) == 1:
        return _status(group[0])
    standing = sum(one.status == "active" and not one.reserve for one in group)
    waiting = sum(one.status == "active" and one.reserve for one in group)
    wounds = [terms.wound(wound) for one in group for wound in one.wounds]
    counts = terms.phrase(
        ", ",
        tr("{n} standing").format(n=standing) if standing else "",
        tr("{n} in reserve").format(n=waiting) if waiting else "",
        *word_losses(group),
    )
    return counts + (f"; {tr('Wounds').lower()}: {', '.join(wounds)}" if wounds else "")


def _looks(foes: list[Combatant]) -> str:
    return word_all_looks(foes) if foes[0].raised_from is None else _status(foes[0])


def _name(group: list[Combatant]) -> Part:
    """A whole group needs no list of its members."""
    return group_name(group, numbers=not group[0].group)
