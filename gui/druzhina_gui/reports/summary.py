"""The summary of an encounter, for the GM or for the players."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import pairwise

from druzhina_core.model.battle import HeroRoll
from druzhina_core.model.combatant import Bodyguard
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import DuelEnded, HeroRolled
from druzhina_core.play.figures import corrections
from druzhina_core.play.session import Session
from druzhina_core.play.statistics import round_starts, statistics
from druzhina_core.play.story.course import Course
from druzhina_core.play.story.memories import memories
from druzhina_core.progress import Progress, no_progress
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import phase, watched
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.dates import word_day, word_span
from druzhina_gui.narration.labels.files import campaign_name
from druzhina_gui.narration.log.battle_events import signed_pool, word_fate, word_outcome
from druzhina_gui.narration.log.cues import with_corrections
from druzhina_gui.narration.log.duel_events import as_ruled, duel_title, word_duel_result, word_fighters
from druzhina_gui.narration.log.story import narrate
from druzhina_gui.narration.pieces import Part, join, muted, plain, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.story import narrate_for_players
from druzhina_gui.narration.telling.story import word_held_back
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import (
    Block,
    Card,
    Cards,
    Chart,
    Heading,
    Report,
    Story,
    facts,
    grid,
    section,
    without_empty_columns,
)
from druzhina_gui.reports.outcome import outcome
from druzhina_gui.reports.rewards import Rewards, gms_rewards, players_rewards
from druzhina_gui.reports.sides import Sides
from druzhina_gui.reports.stat_blocks import small_print

_LONGEST_BREAK = timedelta(hours=6)
_FEWEST_CHARTED = 3  # Rounds of the fight. Of a shorter one, the tables say as much.


def summary(
    session: Session,
    *,
    with_log: bool = False,
    for_players: bool = False,
    whence: str = "",
    progress: Progress = no_progress,
) -> Report:
    """`whence` goes before the date."""
    return _Summary(session, SeenEncounter(session) if for_players else None, progress).report(with_log, whence)


def campaign_and_night(campaign: Campaign, encounter: int) -> str:
    night = Chronicle(campaign).night_of(encounter)
    number = tr("Night {n}").format(n=night.number) if night and night.number else ""
    return facts(campaign_name(campaign.path), number)


def _fate(guard: Bodyguard) -> str:
    return word_fate(guard.fate) if guard.fate else tr("awaits the roll")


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
        # Both copies tell the players' story, so that the GM can read theirs aloud.
        view = seen or SeenEncounter(session)
        witnessed = {at: view.witnessed(step) for at, step in watched(played.items(), phase(progress, 30, 50))}
        self.story = view.story(witnessed.values())
        self.held_back = word_held_back() if not seen and view.holds_back_a_story() else ""
        self.steps = {at: step for at, step in witnessed.items() if step} if seen else played
        self.events = [happening for step in self.steps.values() for happening in step]
        if seen:
            self.state, self.counts, self.duels = seen.state, seen.counts(self.events), seen.duels()
        else:
            self.state, self.counts = session.state, statistics(self.events)
            ends = [*(after for event, _, after in self.events if isinstance(event, DuelEnded)), self.state]
            self.duels = {index: (as_ruled(self.state, index), ends[index]) for index in range(len(self.state.duels))}
        self.corrected = {} if seen else corrections(entries)

    def report(self, with_log: bool, whence: str) -> Report:
        state, seen = self.state, self.seen
        course, rewarded = Course(self.steps.values(), state), bool(state.ending and state.rules.rewards)
        rewards = (players_rewards(seen) if seen else gms_rewards(state)) if rewarded else Rewards()
        remembered = memories(course, {index: duel for index, (duel, _) in self.duels.items()})
        blocks: list[Block] = [outcome(course, len(self.duels), sum(rewards.xp.values()), rewards.loot)]
        blocks += Story(self.story), small_print(self.held_back), *self.charts()
        blocks += Sides(state, self.counts, remembered, rewards.xp, bool(seen)).blocks()
        blocks += *self.battle(), *self.duel_table(), *self.bodyguards(), *rewards.blocks
        blocks += self.notes() + differences(state.rules, battle=bool(state.battle.turns))
        if with_log:
            blocks += section(tr("Log"), *self.log())
        return Report(
            state.title, facts(whence, *self.when(), tr("players' copy") if seen else ""), tuple(blocks), dateline=True
        )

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

    def charts(self) -> list[Block]:
        """Each duel has its own, since their rounds do not follow one another."""
        starts = round_starts(self.events)
        rounds = starts.get(None, [])
        whole = self.chart([*rounds, self.state], self.state.combatants) if len(rounds) >= _FEWEST_CHARTED else None
        cards = []
        for number, (index, (duel, end)) in enumerate(self.duels.items()):
            if index in starts and (chart := self.chart([*starts[index], end], duel.fighters)):
                cards.append(Card(duel_title(number), word_fighters(duel, self.state), (chart,)))
        return section(tr("Health by round"), *([whole] if whole else []), Cards(tuple(cards)))

    def chart(self, moments: list[Encounter], who: Collection[int]) -> Chart | None:
        sides = (side for side in self.state.sides.values() if side.players or not self.seen)
        health = {side.id: [0] * len(moments) for side in sides}
        wholes: dict[int, dict[int, int]] = {side: {} for side in health}
        for at, then in enumerate(moments):
            for one in then.combatants.values():
                if one.side in health and one.id in who and not (one.reserve or one.summoned or one.raised_from):
                    health[one.side][at] += one.health * (one.status not in ("fled", "captured"))
                    wholes[one.side][one.id] = one.sheet.max_health
        drawn = [side for side, sums in health.items() if any(sums)]
        series = tuple((self.state.sides[side].name, tuple(health[side])) for side in drawn)
        moves = any(len(set(values)) > 1 for _, values in series)
        return Chart(series, tuple(max(sum(wholes[side].values()), *health[side]) for side in drawn)) if moves else None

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
            successes = [turn.armies[army.id].successes if army.id in turn.armies else "" for army in armies]
            marked = [
                strong(f"{count} ✓") if army.id == turn.winner else count
                for army, count in zip(armies, successes, strict=True)
            ]
            if turn.armies or deeds:
                rows.append([number, *marked, "; ".join(deeds)])
        columns = [(tr("Turn"), 2), *((army.name, 7) for army in armies), (tr("Heroism and wounds"), 20)]
        result = small_print(word_outcome(battle.outcome, state) if battle.outcome else "")
        return section(tr("Battle: successes by turn"), without_empty_columns(grid(columns, rows)), result)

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
            if guard.hit_in_turn or guard.fate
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
