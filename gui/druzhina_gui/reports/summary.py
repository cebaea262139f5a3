"""What happened in an encounter, for the GM or for the players."""

from collections.abc import Iterator

from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard, Combatant
from druzhina_core.model.encounter import Duel, Encounter, Side
from druzhina_core.model.events import DuelEnded, HeroRolled, Noted
from druzhina_core.play.figures import corrections
from druzhina_core.play.session import Session
from druzhina_core.play.statistics import round_ends, statistics
from druzhina_core.rules.bodyguards import name_of
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.battle_events import signed_pool, word_fate, word_outcome
from druzhina_gui.narration.cues import with_corrections
from druzhina_gui.narration.duel_events import Sees, as_ruled, sees_all, word_duel_result, word_fighters, word_headline
from druzhina_gui.narration.pieces import Part, join, line, muted, plain, strong
from druzhina_gui.narration.players_story import narrate_for_players, witnessed
from druzhina_gui.narration.result_events import word_items
from druzhina_gui.narration.secrecy import Secrecy
from druzhina_gui.narration.story import narrate
from druzhina_gui.reports.model import Block, Chart, Heading, Prose, Report, grid, section
from druzhina_gui.reports.rewards import gms_rewards, players_rewards


def summary(session: Session, *, with_log: bool = False, for_players: bool = False) -> Report:
    return _Summary(session, Secrecy(session.state) if for_players else None).report(with_log)


def _fate(guard: Bodyguard) -> str:
    if guard.fate:
        return word_fate(guard.fate)
    return tr("awaits the roll") if guard.hit_in_turn else tr("unhurt")


class _Summary:
    def __init__(self, session: Session, secrecy: Secrecy | None) -> None:
        self.state = secrecy.state if secrecy else session.state
        self.secrecy = secrecy
        self.entries = session.history.entries[: session.head]
        positions = (position for position, entry in enumerate(self.entries) if entry.events)
        steps = zip(positions, session.history.steps(session.head), strict=True)
        self.steps = {position: step for position, step in steps if step[-1][2].stage != "prep"}
        self.events = [
            happening
            for step in self.steps.values()
            for happening in ([seen for seen, _ in witnessed(step, secrecy)] if secrecy else step)
        ]
        self.counts = statistics(self.events, secrecy.knows_numbers) if secrecy else statistics(self.events)
        self.sides = secrecy.sides() if secrecy else list(self.state.sides.values())
        self.duels = self._known_duels()

    def _known_duels(self) -> list[tuple[Duel, Sees]]:
        """Each with who may be named in it: for the players, those in sight both at its end and now."""
        ends = [after for step in self.steps.values() for event, _, after in step if isinstance(event, DuelEnded)]
        duels = [
            (as_ruled(self.state, index), self.secrecy.at(then).sees if self.secrecy else sees_all)
            for index, then in enumerate([*ends, self.state][: len(self.state.duels)])
        ]
        return [(duel, sees) for duel, sees in duels if any(map(sees, duel.fighters))]

    def report(self, with_log: bool) -> Report:
        state = self.state
        blocks: list[Block] = [Prose(line(self.outcome()))]
        for side in self.sides:
            blocks += self.side(side)
        blocks += self.chart() + self.battle() + self.duel_table() + self.bodyguards()
        if state.ending and state.rules.rewards:
            blocks += players_rewards(state, self.secrecy) if self.secrecy else gms_rewards(state)
        blocks += self.notes()
        if with_log:
            blocks += section(tr("Log"), *self.log())
        facts = (
            plural("{n} round", "{n} rounds", state.round) if state.round and not state.duel else "",
            plural("{n} battle turn", "{n} battle turns", len(state.battle.turns)) if state.battle.turns else "",
            plural("{n} duel", "{n} duels", len(self.duels)) if self.duels else "",
            tr("players' copy") if self.secrecy else "",
        )
        return Report(state.title, " · ".join(filter(None, facts)), tuple(blocks))

    def sees(self, who: int | None, then: Encounter | None = None) -> bool:
        return self.secrecy is None or self.secrecy.at(then or self.state).sees(who)

    def outcome(self) -> Part:
        state = self.state
        if state.ending is None:
            return f"{terms.capital(tr(terms.STAGES[state.stage]))}."
        known = {side.id for side in self.sides}
        ending = replace(state.ending, winners=tuple(side for side in state.ending.winners if side in known))
        return strong(word_headline(replace(state, ending=ending), self.duels, self.sees))

    def side(self, side: Side) -> list[Block]:
        members = [one for one in self.state.members(side.id) if self.sees(one.id)]
        if self.secrecy and not side.players:
            rows = [(one.name, self.secrecy.condition(one)) for one in members]
            return section(side.name, grid([(tr("Name"), 1), (tr("Status"), 3)], rows), self.deeds(members))
        objective = side.objective and (
            tr("Objective achieved: {text}") if side.achieved else tr("Objective: {text}")
        ).format(text=side.objective)
        columns = [
            (tr("Name"), 24),
            (tr("Status"), 26),
            (tr("Health"), 11),
            (tr("Dealt"), 9),
            (tr("Taken"), 10),
            (tr("Parries"), 12),
            (tr("Criticals"), 8),
        ]
        return section(
            side.name,
            Prose(line(objective), small=True),
            grid(columns, map(self.fighter, members)),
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

    def fighter(self, one: Combatant) -> list[Part]:
        status = tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
        wounds = f"; {tr('Wounds').lower()}: {', '.join(map(terms.wound, one.wounds))}" if one.wounds else ""
        counts = (self.counts.dealt, self.counts.taken, self.counts.parries, self.counts.criticals)
        return [
            one.name,
            status + wounds,
            f"{one.health} / {one.sheet.max_health}",
            *(count[one.id] or muted("–") for count in counts),
        ]

    def chart(self) -> list[Block]:
        if self.state.duels:  # Their rounds do not follow one another, and most of each side is not in them.
            return []
        series, ends = [], round_ends(self.events, self.state)
        for side in self.sides:
            if self.secrecy is None or side.players:
                members = (
                    [one for one in end.members(side.id) if not one.reserve and self.sees(one.id, end)] for end in ends
                )
                health = tuple(sum(one.health for one in present) for present in members)
                if any(health):
                    series.append((side.name, health))
        return section(tr("Health by round"), Chart(tuple(series))) if series else []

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
            for number, (duel, sees) in enumerate(self.duels, 1)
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
        for position, step in self.steps.items():
            told = (
                narrate_for_players(step, self.secrecy)
                if self.secrecy
                else with_corrections(narrate(step), step, position, corrected)
            )
            for paragraph in told:
                if paragraph.layout == "heading":
                    yield Heading(plain(paragraph.line), minor=True)
                else:
                    aside = paragraph.layout == "aside"
                    yield Prose(line(muted(plain(paragraph.line))) if aside else paragraph.line, small=True)
