"""The summary of an encounter, for the GM or for the players."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import pairwise

from druzhina_core.model.battle import HeroRoll
from druzhina_core.model.combatant import Bodyguard, Combatant
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.events import DuelEnded, HeroRolled
from druzhina_core.play.figures import corrections
from druzhina_core.play.session import Session
from druzhina_core.play.statistics import round_starts, statistics
from druzhina_core.progress import Progress, no_progress
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_core.rules.results.rewards import first_side
from druzhina_gui.desk.printing import phase, watched
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name, pattern
from druzhina_gui.narration.labels.dates import word_day, word_span
from druzhina_gui.narration.log.battle_events import signed_pool, word_fate, word_outcome
from druzhina_gui.narration.log.cues import with_corrections
from druzhina_gui.narration.log.duel_events import as_ruled, duel_title, word_duel_result, word_fighters, word_headline
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.log.skirmish_events import word_losses
from druzhina_gui.narration.log.story import narrate
from druzhina_gui.narration.pieces import Part, join, line, muted, plain, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.sight import word_all_looks, word_looks
from druzhina_gui.narration.players.story import narrate_for_players
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import Block, Card, Cards, Chart, Heading, Lead, Prose, Report, facts, grid, section
from druzhina_gui.reports.rewards import gms_rewards, players_rewards
from druzhina_gui.reports.stat_blocks import small_print

_LONGEST_BREAK = timedelta(hours=6)
_MOST_TOLD_APART = 12  # A larger side of the players' has its copies grouped, as foes always have.


def summary(
    session: Session, *, with_log: bool = False, for_players: bool = False, progress: Progress = no_progress
) -> Report:
    return _Summary(session, SeenEncounter(session) if for_players else None, progress).report(with_log)


def _status(one: Combatant) -> str:
    status = tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    if one.raised_from is not None:
        status = (
            tr("killed, raised, and killed again") if one.status == "dead" else tr("killed, and raised as a zombie")
        )
    return status + (f"; {tr('Wounds').lower()}: {', '.join(map(terms.wound, one.wounds))}" if one.wounds else "")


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


def _fate(guard: Bodyguard) -> str:
    if guard.fate:
        return word_fate(guard.fate)
    return tr("awaits the roll") if guard.hit_in_turn else tr("unhurt")


class _Summary:
    """With `seen`, all that it keeps comes from there, so nothing below can tell a secret."""

    def __init__(self, session: Session, seen: SeenEncounter | None, progress: Progress) -> None:
        self.seen, self.progress = seen, progress
        entries = session.history.entries[: session.head]
        positions = [position for position, entry in enumerate(entries) if entry.events]
        steps = zip(watched(positions, phase(progress, 0, 30)), session.history.steps(session.head), strict=True)
        played = {position: step for position, step in steps if step[-1][2].stage != "prep"}
        # Settling results is not play.
        self.times = [entries[position].at for position, step in played.items() if not step[0][1].ending]
        self.steps = {
            position: told
            for position, step in watched(played.items(), phase(progress, 30, 50))
            if (told := seen.witnessed(step) if seen else step)
        }
        self.events = [happening for step in self.steps.values() for happening in step]
        if seen:
            self.state, self.counts, self.duels = seen.state, seen.counts(self.events), seen.duels()
        else:
            self.state, self.counts = session.state, statistics(self.events)
            ends = [*(after for event, _, after in self.events if isinstance(event, DuelEnded)), self.state]
            self.duels = {index: (as_ruled(self.state, index), ends[index]) for index in range(len(self.state.duels))}
        self.corrected = {} if seen else corrections(entries)

    def report(self, with_log: bool) -> Report:
        state = self.state
        blocks: list[Block] = [Lead(line(self.outcome()))]
        for side in state.sides.values():
            blocks += self.side(side)
        blocks += self.charts() + self.battle() + self.duel_table() + self.bodyguards()
        if state.ending and state.rules.rewards:
            blocks += players_rewards(self.seen) if self.seen else gms_rewards(state)
        blocks += self.notes() + differences(state.rules, battle=bool(state.battle.turns))
        if with_log:
            blocks += section(tr("Log"), *self.log())
        subtitle = facts(
            *self.when(),
            plural("{n} round", "{n} rounds", state.round) if state.round and not state.duel else "",
            plural("{n} battle turn", "{n} battle turns", len(state.battle.turns)) if state.battle.turns else "",
            plural("{n} duel", "{n} duels", len(self.duels)) if self.duels else "",
            tr("players' copy") if self.seen else "",
        )
        return Report(state.title, subtitle, tuple(blocks))

    def when(self) -> list[str]:
        """The day, and how long the fight took if it was played at one sitting."""
        moments = [moment for moment in self.times if moment]
        if not self.times or self.times[0] is None:
            return []
        first, last = word_day(moments[0]), word_day(moments[-1])
        if any(later - earlier > _LONGEST_BREAK for earlier, later in pairwise(moments)):
            return [first if first == last else f"{first} – {last}"]
        seconds = (moments[-1] - moments[0]).total_seconds()
        return [first, word_span(seconds) if seconds >= 60 else ""]

    def outcome(self) -> Part:
        state = self.state
        if state.ending is None:
            return f"{terms.capital(tr(terms.STAGES[state.stage]))}."
        return strong(word_headline(state, (duel for duel, _ in self.duels.values())))

    def side(self, side: Side) -> list[Block]:
        state = self.state
        members = [one for one in state.combatants.values() if first_side(state, one) == side.id and not one.summoned]
        if self.seen and not side.players:
            groups = alike(members, lambda one: one.group or (word_looks(one), one.raised_from))
            rows = [(_name(group), _looks(group)) for group in groups]
            return section(side.name, grid([(tr("Name"), 1), (tr("Status"), 2)], rows), self.deeds(members))
        aim = tr("Objective achieved: {text}") if side.achieved else tr("Objective: {text}")
        objective = side.objective and aim.format(text=side.objective)
        columns = [
            (tr("Name"), 28),
            (tr("Status"), 24),
            (tr("Health"), 13),
            (tr("Dealt"), 9),
            (tr("Taken"), 10),
            (tr("Parries"), 9),
            (tr("Criticals"), 8),
        ]
        apart = side.players and len(members) <= _MOST_TOLD_APART
        groups = alike(members, lambda one: one.group or (one.id if apart else (_status(one), pattern(one))))
        table = grid(columns, map(self.fighters, groups))
        return section(side.name, small_print(objective), table, self.deeds(members))

    def deeds(self, members: list[Combatant]) -> Prose:
        """Only for those who used an ability, so a plain fight has no such line."""
        used: dict[int, Counter[str]] = {}
        for (who, name), count in self.counts.abilities.items():
            used.setdefault(who, Counter())[terms.weapon(name)] = count
        told = []
        for group in alike(members, lambda one: one.group or one.id):
            abilities = sum((used.get(one.id, Counter()) for one in group), Counter[str]())
            counts = (self.counts.healed, self.counts.kills, self.counts.by_summoned)
            healed, felled, summoned = (sum(count[one.id] for one in group) for count in counts)
            if abilities or healed or summoned:
                figures = (
                    (tr("healed {n}"), healed),
                    (tr("felled {n}"), felled),
                    (tr("{n} of the damage dealt by the summoned"), summoned),
                )
                tallies = (words.format(n=count) for words, count in figures if count)
                name = group[0].group or group[0].name
                told.append(line(strong(f"{name}: "), join(", ", (word_items(abilities), *tallies))))
        return small_print(join("; ", told))

    def fighters(self, group: list[Combatant]) -> list[Part]:
        """The figures of a group are its sums."""
        counts = (self.counts.dealt, self.counts.taken, self.counts.parries, self.counts.criticals)
        return [
            _name(group),
            _statuses(group),
            f"{sum(one.health for one in group)} / {sum(one.sheet.max_health for one in group)}",
            *(sum(count[one.id] for one in group) or muted("–") for count in counts),
        ]

    def charts(self) -> list[Block]:
        """Each duel has its own, since their rounds do not follow one another."""
        starts = round_starts(self.events)
        whole = self.chart([*starts[None], self.state], self.state.combatants) if None in starts else None
        cards = []
        for number, (index, (duel, end)) in enumerate(self.duels.items()):
            if index in starts and (chart := self.chart([*starts[index], end], duel.fighters)):
                cards.append(Card(duel_title(number), word_fighters(duel, self.state), (chart,)))
        return section(tr("Health by round"), *([whole] if whole else []), Cards(tuple(cards)))

    def chart(self, moments: list[Encounter], who: Collection[int]) -> Chart | None:
        sides = (side for side in self.state.sides.values() if side.players or not self.seen)
        health = {side.id: [0] * len(moments) for side in sides}
        for at, then in enumerate(moments):
            for one in then.combatants.values():
                if one.side in health and one.id in who and not one.reserve:
                    health[one.side][at] += one.health
        series = tuple((self.state.sides[side].name, tuple(sums)) for side, sums in health.items() if any(sums))
        return Chart(series) if series else None

    def battle(self) -> list[Block]:
        state, battle = self.state, self.state.battle
        if not battle.turns:
            return []
        armies = list(battle.armies.values())
        rolls: dict[int, dict[int, HeroRoll]] = {}  # By battle turn.
        for event, _, then in self.events:
            if isinstance(event, HeroRolled):
                rolls.setdefault(len(then.battle.turns), {})[event.roll.who] = event.roll
        rows = []
        for number, turn in enumerate(battle.turns, 1):
            deeds = [
                f"{battle.armies[won.army].name}: {tr('{bonus} for the duel').format(bonus=signed_pool(won.dice))}"
                for won in battle.duel_bonuses.values()
                if won.dice and won.turn == number and won.army in battle.armies
            ]
            for roll in rolls.get(number, {}).values():
                verdict = roll.verdict
                bonus = signed_pool(verdict.army_bonus) if verdict.army_bonus else ""
                wounds = plural("{n} wound", "{n} wounds", verdict.wounds) if verdict.wounds else ""
                if bonus or wounds:
                    deeds.append(f"{state.name_of(roll.who)}: {terms.phrase(', ', bonus, wounds)}")
            successes = [turn.armies[army.id].successes if army.id in turn.armies else "–" for army in armies]
            marked = [
                strong(f"{count} ✓") if army.id == turn.winner else count
                for army, count in zip(armies, successes, strict=True)
            ]
            rows.append([number, *marked, "; ".join(deeds)])
        columns = [(tr("Turn"), 2), *((army.name, 7) for army in armies), (tr("Heroism and wounds"), 20)]
        outcome = small_print(word_outcome(battle.outcome, state) if battle.outcome else "")
        return section(tr("Battle: successes by turn"), grid(columns, rows), outcome)

    def duel_table(self) -> list[Block]:
        state = self.state
        columns = [
            (tr("Duel"), 6),
            (tr("Battle turn"), 7),
            (tr("Who fights"), 17),
            (tr("Rounds"), 5),
            (tr("Outcome"), 22),
        ]
        rows: list[list[Part]] = []
        for number, (duel, _) in enumerate(self.duels.values(), 1):
            fighters, result = word_fighters(duel, state), word_duel_result(duel, state)
            rows.append([number, duel.battle_turn, fighters, duel.rounds or state.round, result])
        return section(tr("Duels"), grid(columns, rows))

    def bodyguards(self) -> list[Block]:
        fates = [
            f"{name_of(self.state, guard)} ({ward.name}): {_fate(guard)}"
            for ward in self.state.combatants.values()
            for guard in ward.bodyguards
            if self.state.battle.turns
        ]
        return section(tr("Bodyguards' fates"), small_print(join("; ", fates)))

    def notes(self) -> list[Block]:
        texts = (self.state.notes, *self.state.remarks)
        return section(tr("Notes"), *(small_print(text.strip()) for text in texts))

    def log(self) -> Iterator[Block]:
        under_a_duel = False  # The last heading is one of a duel's rounds.
        for position, step in watched(self.steps.items(), phase(self.progress, 50, 100)):
            before = step[0][1]
            told = (
                narrate_for_players(step)
                if self.seen
                else with_corrections(narrate(step), step, position, self.corrected)
            )
            if under_a_duel and told and told[0].layout != "heading" and not before.duel:
                yield Heading(tr("Battle turn {n}, continued").format(n=len(before.battle.turns)), minor=True)
                under_a_duel = False
            for paragraph in told:
                if paragraph.layout == "heading":
                    under_a_duel = step[-1][2].duel is not None
                    yield Heading(plain(paragraph.line), minor=True)
                else:
                    aside = paragraph.layout == "aside"
                    yield small_print(muted(plain(paragraph.line)) if aside else paragraph.line)
