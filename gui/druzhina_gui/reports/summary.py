"""What happened in an encounter, for the GM or for the players."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import pairwise

from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard, Combatant
from druzhina_core.model.encounter import Duel, Encounter, Side
from druzhina_core.model.events import DuelEnded, HeroRolled, Noted
from druzhina_core.play.figures import corrections
from druzhina_core.play.session import Session
from druzhina_core.play.statistics import round_starts, statistics
from druzhina_core.progress import Progress
from druzhina_core.rules.bodyguards import name_of
from druzhina_gui.desk.printing import phase, unwatched, watched
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.battle_events import signed_pool, word_fate, word_outcome
from druzhina_gui.narration.cues import with_corrections
from druzhina_gui.narration.dates import word_day, word_span
from druzhina_gui.narration.duel_events import (
    Sees,
    as_ruled,
    duel_title,
    sees_all,
    word_duel_result,
    word_fighters,
    word_headline,
)
from druzhina_gui.narration.pieces import Part, join, line, muted, plain, strong
from druzhina_gui.narration.players.sight import Secrecy
from druzhina_gui.narration.players.story import narrate_for_players, witnessed
from druzhina_gui.narration.result_events import word_items
from druzhina_gui.narration.story import narrate
from druzhina_gui.reports.copies import alike, group_name, pattern
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import Block, Card, Cards, Chart, Heading, Lead, Prose, Report, facts, grid, section
from druzhina_gui.reports.rewards import gms_rewards, players_rewards

_LONGEST_BREAK = timedelta(hours=6)
_MOST_TOLD_APART = 12  # A larger side of the players' has its copies grouped, as foes always have.


def summary(
    session: Session, *, with_log: bool = False, for_players: bool = False, progress: Progress = unwatched
) -> Report:
    return _Summary(session, Secrecy(session.state) if for_players else None, progress).report(with_log)


def _status(one: Combatant) -> str:
    status = tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    return status + (f"; {tr('Wounds').lower()}: {', '.join(map(terms.wound, one.wounds))}" if one.wounds else "")


def _fate(guard: Bodyguard) -> str:
    if guard.fate:
        return word_fate(guard.fate)
    return tr("awaits the roll") if guard.hit_in_turn else tr("unhurt")


class _Summary:
    def __init__(self, session: Session, secrecy: Secrecy | None, progress: Progress) -> None:
        self.state = secrecy.state if secrecy else session.state
        self.secrecy = secrecy
        self.progress = progress
        self.entries = session.history.entries[: session.head]
        positions = [position for position, entry in enumerate(self.entries) if entry.events]
        steps = zip(watched(positions, phase(progress, 0, 30)), session.history.steps(session.head), strict=True)
        self.steps = {position: step for position, step in steps if step[-1][2].stage != "prep"}
        self.events = [
            happening
            for step in watched(self.steps.values(), phase(progress, 30, 50))
            for happening in ([seen for seen, _ in witnessed(step, secrecy)] if secrecy else step)
        ]
        self.counts = statistics(self.events, secrecy.knows_numbers) if secrecy else statistics(self.events)
        self.sides = secrecy.sides() if secrecy else list(self.state.sides.values())
        ends = (after for step in self.steps.values() for event, _, after in step if isinstance(event, DuelEnded))
        self.duel_ends = [*ends, self.state]
        self.duels = self._known_duels()

    def _known_duels(self) -> dict[int, tuple[Duel, Sees]]:
        """By index, with who may be named in each: for the players, those in sight both at its end and now."""
        duels = {
            index: (as_ruled(self.state, index), self.secrecy.at(then).sees if self.secrecy else sees_all)
            for index, then in enumerate(self.duel_ends[: len(self.state.duels)])
        }
        return {index: (duel, sees) for index, (duel, sees) in duels.items() if any(map(sees, duel.fighters))}

    def report(self, with_log: bool) -> Report:
        state = self.state
        blocks: list[Block] = [Lead(line(self.outcome()))]
        for side in self.sides:
            blocks += self.side(side)
        blocks += self.charts() + self.battle() + self.duel_table() + self.bodyguards()
        if state.ending and state.rules.rewards:
            blocks += players_rewards(state, self.secrecy) if self.secrecy else gms_rewards(state)
        blocks += self.notes() + differences(state.rules, battle=bool(state.battle.turns))
        if with_log:
            blocks += section(tr("Log"), *self.log())
        subtitle = facts(
            *self.when(),
            plural("{n} round", "{n} rounds", state.round) if state.round and not state.duel else "",
            plural("{n} battle turn", "{n} battle turns", len(state.battle.turns)) if state.battle.turns else "",
            plural("{n} duel", "{n} duels", len(self.duels)) if self.duels else "",
            tr("players' copy") if self.secrecy else "",
        )
        return Report(state.title, subtitle, tuple(blocks))

    def when(self) -> list[str]:
        """The day, and how long the fight took if it was played at one sitting. Settling results is not play."""
        played = [self.entries[position].at for position, step in self.steps.items() if not step[0][1].ending]
        moments = [moment for moment in played if moment]
        if not played or played[0] is None:
            return []
        first, last = word_day(moments[0]), word_day(moments[-1])
        if any(later - earlier > _LONGEST_BREAK for earlier, later in pairwise(moments)):
            return [first if first == last else f"{first} – {last}"]
        seconds = (moments[-1] - moments[0]).total_seconds()
        return [first, word_span(seconds) if seconds >= 60 else ""]

    def sees(self, who: int | None, then: Encounter | None = None) -> bool:
        return self.secrecy is None or self.secrecy.at(then or self.state).sees(who)

    def outcome(self) -> Part:
        state = self.state
        if state.ending is None:
            return f"{terms.capital(tr(terms.STAGES[state.stage]))}."
        known = {side.id for side in self.sides}
        ending = replace(state.ending, winners=tuple(side for side in state.ending.winners if side in known))
        return strong(word_headline(replace(state, ending=ending), self.duels.values(), self.sees))

    def side(self, side: Side) -> list[Block]:
        members = [one for one in self.state.members(side.id) if self.sees(one.id)]
        if self.secrecy and not side.players:
            condition = self.secrecy.condition  # Nothing else may tell copies apart: their sheets are secret.
            rows = [(group_name(group), condition(group[0])) for group in alike(members, condition)]
            return section(side.name, grid([(tr("Name"), 1), (tr("Status"), 2)], rows), self.deeds(members))
        objective = side.objective and (
            tr("Objective achieved: {text}") if side.achieved else tr("Objective: {text}")
        ).format(text=side.objective)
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
        groups = alike(members, lambda one: one.id if apart else (_status(one), pattern(one)))
        return section(
            side.name,
            Prose(line(objective), small=True),
            grid(columns, map(self.fighters, groups)),
            self.deeds(members),
        )

    def deeds(self, members: list[Combatant]) -> Prose:
        """Only for those who used an ability, so a plain fight has no such line."""
        used: dict[int, dict[str, int]] = {}
        for (who, name), count in self.counts.abilities.items():
            used.setdefault(who, {})[terms.weapon(name)] = count
        told = []
        for one in (one for one in members if one.id in used or self.counts.healed[one.id]):
            known = self.secrecy is None or self.secrecy.knows_numbers(one.id)
            figures = ((tr("healed {n}"), self.counts.healed[one.id]), (tr("felled {n}"), self.counts.kills[one.id]))
            told.append(
                line(
                    strong(f"{one.name}: "),
                    join(
                        ", ",
                        (word_items(used.get(one.id, {})), *(words.format(n=n) for words, n in figures if n and known)),
                    ),
                )
            )
        return Prose(join("; ", told), small=True)

    def fighters(self, group: list[Combatant]) -> list[Part]:
        """The figures of a group are its sums."""
        counts = (self.counts.dealt, self.counts.taken, self.counts.parries, self.counts.criticals)
        return [
            group_name(group),
            _status(group[0]),
            f"{sum(one.health for one in group)} / {sum(one.sheet.max_health for one in group)}",
            *(sum(count[one.id] for one in group) or muted("–") for count in counts),
        ]

    def charts(self) -> list[Block]:
        """Each duel has its own, since their rounds do not follow one another."""
        starts = round_starts(self.events)
        whole = self.chart([*starts[None], self.state], self.state.combatants) if None in starts else None
        cards = []
        for number, (index, (duel, sees)) in enumerate(self.duels.items()):
            if index in starts and (chart := self.chart([*starts[index], self.duel_ends[index]], duel.fighters)):
                cards.append(Card(duel_title(number), word_fighters(duel, self.state, sees), (chart,)))
        return section(tr("Health by round"), *([whole] if whole else []), Cards(tuple(cards)))

    def chart(self, moments: list[Encounter], who: Collection[int]) -> Chart | None:
        health = {side.id: [0] * len(moments) for side in self.sides if self.secrecy is None or side.players}
        for at, then in enumerate(moments):
            for one in then.combatants.values():
                if one.side in health and one.id in who and not one.reserve and self.sees(one.id, then):
                    health[one.side][at] += one.health
        series = tuple((self.state.sides[side].name, tuple(sums)) for side, sums in health.items() if any(sums))
        return Chart(series) if series else None

    def battle(self) -> list[Block]:
        state, battle = self.state, self.state.battle
        if not battle.turns:
            return []
        armies = list(battle.armies.values())
        seen = {
            (len(then.battle.turns), event.roll.who) for event, _, then in self.events if isinstance(event, HeroRolled)
        }
        rows = []
        for number, turn in enumerate(battle.turns, 1):
            deeds = []
            for roll in turn.rolls.values():
                verdict = roll.verdict
                bonus = signed_pool(verdict.army_bonus) if verdict.army_bonus else ""
                wounds = plural("{n} wound", "{n} wounds", verdict.wounds) if verdict.wounds else ""
                if (bonus or wounds) and (number, roll.who) in seen:
                    deeds.append(f"{state.name_of(roll.who)}: {', '.join(filter(None, (bonus, wounds)))}")
            successes = [turn.armies[army.id].successes if army.id in turn.armies else "–" for army in armies]
            marked = [
                strong(f"{count} ✓") if army.id == turn.winner else count
                for army, count in zip(armies, successes, strict=True)
            ]
            rows.append([number, *marked, "; ".join(deeds)])
        columns = [(tr("Turn"), 2), *((army.name, 7) for army in armies), (tr("Heroism and wounds"), 20)]
        outcome = Prose(line(word_outcome(battle.outcome, state) if battle.outcome else ""), small=True)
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
        rows: list[list[Part]] = [
            [
                number,
                duel.battle_turn,
                word_fighters(duel, state, sees),
                duel.rounds or state.round,
                word_duel_result(duel, state, sees),
            ]
            for number, (duel, sees) in enumerate(self.duels.values(), 1)
        ]
        return section(tr("Duels"), grid(columns, rows))

    def bodyguards(self) -> list[Block]:
        fates = [
            f"{name_of(self.state, guard)} ({ward.name}): {_fate(guard)}"
            for ward in self.state.combatants.values()
            for guard in ward.bodyguards
            if self.state.battle.turns
            and (self.secrecy is None or (self.secrecy.knows_numbers(ward.id) and self.secrecy.sees_guard(guard)))
        ]
        return section(tr("Bodyguards' fates"), Prose(join("; ", fates), small=True))

    def notes(self) -> list[Block]:
        if self.secrecy:
            return []
        noted = [event.text for entry in self.entries for event in entry.events if isinstance(event, Noted)]
        return section(tr("Notes"), *(Prose(line(text.strip()), small=True) for text in (self.state.notes, *noted)))

    def log(self) -> Iterator[Block]:
        corrected = corrections(self.entries)
        under_a_duel = False  # The last heading is one of a duel's rounds.
        for position, step in watched(self.steps.items(), phase(self.progress, 50, 100)):
            before = step[0][1]
            told = (
                narrate_for_players(step, self.secrecy)
                if self.secrecy
                else with_corrections(narrate(step), step, position, corrected)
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
                    yield Prose(line(muted(plain(paragraph.line))) if aside else paragraph.line, small=True)
