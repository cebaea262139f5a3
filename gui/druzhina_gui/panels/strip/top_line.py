"""The strip's top line: what the open question is about. Changing it keeps the dice."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.analysis.ability_odds import use_odds
from druzhina_core.analysis.strike_odds import series_odds
from druzhina_core.model.commands import ChangeHealth, StartFight, Use, ability_in, is_blow
from druzhina_core.rules.base.questions import AttackRoll
from druzhina_core.rules.fight.attacks import LONGEST_SERIES, series_of
from druzhina_gui.desk.aiming import likely_target, open_use, switch_ability
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import plural, tr
from druzhina_gui.keys import spell
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.labels.moves import MOST_NAMED, name_command, names_of
from druzhina_gui.narration.pieces import Line, join, line, muted, plain, strong
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.panels.heading import STRIP_TITLE, StripTitle
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, IconButton, Options, Picker
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, row


class TopLine(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def ability_picker(self, name: str, widest: int) -> Picker:
        picker = Picker(name, self.abilities, lambda index: switch_ability(self.desk, index))
        picker.setToolTip(tooltip(f"{name} (W)"))
        picker.setMaximumWidth(px(widest))
        return picker

    def abilities(self) -> Options:
        using = open_use(self.desk)
        user = self.desk.state.combatants.get(using.user) if using else None
        return [(ability_summary(one)[:70], index) for index, one in enumerate(user.sheet.abilities)] if user else []

    def everyone(self) -> Options:
        return terms.by_name(self.desk.state.in_order())

    def anyone(self) -> Options:
        return [("—", None), *self.everyone()]


class StrikeLine(TopLine):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.attacker = Picker(tr("Attacker"), self.everyone, self._set_attacker)
        self.target = Picker(tr("Target"), self.everyone, lambda who: self.desk.amend(targets=(who,)))
        self.attacker.set_large(STRIP_TITLE)
        self.target.set_large(STRIP_TITLE)
        self.weapon = self.ability_picker(tr("Weapon"), 200)
        self.all_odds = IconButton("percent", tr("Show all the odds"), desk.window.refresh_strip, side=27)
        self.all_odds.setCheckable(True)
        self.all_odds.explain = lambda: f"{tr('Show all the odds')}\n{plain(self.odds())}"
        self.lengths = [self._length_button(length) for length in range(1, LONGEST_SERIES + 1)]
        for button in self.lengths:  # Long names give way first.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setLayout(
            row(self.attacker, label("→"), self.target, self.weapon, STRETCH, *self.lengths, self.all_odds, gap=4)
        )

    def show_command(self, command: Use) -> None:
        state = self.desk.state
        self.attacker.show_value(command.user, state.name_of(command.user))
        self.target.show_value(command.target, state.name_of(command.target))
        used = ability_in(state, command)
        self.weapon.show_value(command.ability, brief=terms.weapon(used.name) if used else "")
        under_way = self._under_way(command)
        for length, button in enumerate(self.lengths, 1):
            button.setVisible(state.rules.series_and_reactions and under_way in (None, length))
            button.setChecked(length == (under_way or command.length))
            chosen = button.isChecked()  # It says what the bare numbers beside it count.
            button.set_caption(button.accessibleName() if chosen else str(length))

    def _under_way(self, command: Use) -> int | None:
        series = series_of(self.desk.state, command.user)
        return series.length if series and series.goes_on else None

    def asked_odds(self) -> Line:
        return self.odds() if self.all_odds.isChecked() else ()

    def odds(self, *lengths: int) -> Line:
        """Each figure for these lengths; by default for 1, 2 and 3 blows, or for the rest of a series."""
        state, command = self.desk.state, open_use(self.desk)
        if command is None or not is_blow(command, state):
            return ()
        with_series, under_way = state.rules.series_and_reactions, self._under_way(command)
        offered = [under_way] if under_way else lengths or range(1, LONGEST_SERIES + 1 if with_series else 2)
        question = self.desk.pending.question if self.desk.pending else None
        advantages = question.advantages if isinstance(question, AttackRoll) and not question.depth else None
        found = (series_odds(state, replace(command, length=length), advantages=advantages) for length in offered)
        odds = list(filter(None, found))
        can_lose_reaction = with_series and command.user in state.combatants and state.get(command.user).sheet.trained
        figures = {
            tr("mean damage"): [terms.decimal(one.mean_damage) for one in odds],
            tr("fells"): [percent(one.fell) for one in odds],
            tr("loses the reaction"): [percent(one.lose_reaction) for one in odds if can_lose_reaction],
        }
        return join("   ", (line(muted(f"{name} "), " / ".join(values)) for name, values in figures.items() if values))

    def _length_button(self, length: int) -> Button:
        def chosen() -> None:
            button.setChecked(not button.isChecked())  # The saved command decides what is checked.
            self.desk.amend(length=length)

        button = Button(plural("{n} attack", "{n} attacks", length), chosen)
        button.setCheckable(True)
        button.setAccessibleName(button.caption)
        button.explain = lambda: f"{button.accessibleName()} ({spell(f'Ctrl+{length}')})\n{plain(self.odds(length))}"
        return button

    def _set_attacker(self, who: int) -> None:
        weapon = next((index for index, one in enumerate(self.desk.state.get(who).sheet.abilities) if one.is_blow), 0)
        target = self.attacker.value if who == self.target.value else self.target.value
        self.desk.amend(user=who, ability=weapon, targets=(target,))


class StartLine(TopLine):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.how = Picker(tr("How the fight starts"), self._ways, self._set_way)
        self.how.set_large(STRIP_TITLE)
        self.initiator = Picker(tr("Who starts it"), self.anyone, self._set_initiator)
        self.target = Picker(tr("Target"), self.anyone, lambda who: self.desk.amend(target=who))
        self.setLayout(row(self.how, self.initiator, label("→"), self.target, STRETCH, gap=4))

    def show_command(self, command: StartFight) -> None:
        self.how.show_value(command.aggressive)
        for picker, who in ((self.initiator, command.initiator), (self.target, command.target)):
            picker.show_value(who, picker.accessibleName() if who is None else self.desk.state.name_of(who))

    def _ways(self) -> Options:
        ambush = [(tr("A sudden attack (+100, stealth)"), True)] if self.desk.state.rules.ambush_and_joining else []
        return [(tr("A declared fight"), False), *ambush]

    def _set_way(self, aggressive: bool) -> None:
        if aggressive and self.initiator.value is None:
            self._set_initiator(self.desk.selected_or_first(), aggressive=True)
        else:
            self.desk.amend(aggressive=aggressive)

    def _set_initiator(self, who: int | None, **changes: Any) -> None:
        if who is None:
            self.desk.amend(initiator=None, target=None, aggressive=False)
        else:
            self.desk.amend(initiator=who, target=likely_target(self.desk.state, who), **changes)


class UseLine(TopLine):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.pair, self.odds = StripTitle(), LineLabel(12, right=True)
        self.ability = self.ability_picker(tr("Ability"), 220)
        self.pair.setMaximumWidth(px(440))
        self.setLayout(row(self.pair, self.ability, (self.odds, 1), gap=8))

    def show_command(self, command: Use) -> None:
        state = self.desk.state
        ability = ability_in(state, command)
        targets = (
            ()
            if ability is None or (ability.aim == "self" and not ability.routine)
            else command.targets[: None if ability.routine or ability.aim == "several" else 1]
        )
        self.pair.show_line(strong(state.name_of(command.user) + (f" → {names_of(targets, state)}" if targets else "")))
        self.ability.show_value(command.ability, terms.weapon(ability.name) if ability else "—")
        odds = list((use_odds(state, command) or {}).values())
        figures = (
            _figure(tr("mean damage"), [one.mean_damage for one in odds], terms.decimal),
            _figure(tr("mean healing"), [one.mean_healing for one in odds], terms.decimal),
            _figure(tr("fells"), [one.fell for one in odds], percent),
        )
        first, *others = [one for one in figures if one] or [line()]
        self.odds.show_line(first)
        self.odds.hint = "\n".join(map(plain, others))


class HarmLine(TopLine):
    """Plain damage: its type, whom it counts for, and who takes only half."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._command = ChangeHealth(())
        self.title = StripTitle()
        self.type = Picker(tr("Type of damage"), self._types, lambda word: desk.amend(type=word))
        self.source = Picker(tr("Source"), self.anyone, lambda who: desk.amend(by=who))
        self.halved = Picker(tr("Half for"), self._targets, self._halve)
        for picker in (self.type, self.source, self.halved):
            picker.setMaximumWidth(px(190))
        self.setLayout(row((self.title, 1), self.type, self.source, self.halved, gap=4))

    def show_command(self, command: ChangeHealth) -> None:
        self._command, state = command, self.desk.state
        self.title.show_line(strong(terms.capital(name_command(command, state))))
        self.type.show_value(command.type, command.type or tr("Type"))
        self.source.show_value(command.by, tr("Source") if command.by is None else state.name_of(command.by))
        self.halved.show_value(None, f"½ {names_of(command.halved, state)}" if command.halved else tr("Half for"))
        self.type.setVisible(not command.healing and bool(self._types()[1:]))
        self.halved.setVisible(not command.healing)

    def _types(self) -> Options:
        """Only those that matter to these targets. Any other can be typed after the amount."""
        sheets = [one.sheet for who in self._command.who if (one := self.desk.state.combatants.get(who))]
        words = {word for sheet in sheets for word in (*sheet.resists, *sheet.ignores, *sheet.suffers)}
        return [("—", ""), *((word, word) for word in sorted(words))]

    def _targets(self) -> Options:
        return [("½ " * (who in self._command.halved) + self.desk.state.name_of(who), who) for who in self._command.who]

    def _halve(self, who: int) -> None:
        self.desk.amend(halved=tuple(sorted(set(self._command.halved) ^ {who})))


def _figure(name: str, values: list[Fraction], word: Callable[[Fraction], str]) -> Line:
    """One value for each target. With more targets than the line names, the lowest and the highest."""
    if not any(values):
        return ()
    few = len(values) <= MOST_NAMED
    words = [word(value) for value in (values if few else (min(values), max(values)))]
    return line(muted(f"{name} "), (" / " if few else " … ").join(words if len(set(words)) > 1 else words[:1]))
