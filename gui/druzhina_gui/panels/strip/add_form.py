"""Adds combatants: from the bestiary by a few letters, or new ones from a name and health."""

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from druzhina_core.model.commands import Add
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.rules.roster.combatants import new_sheet
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import side_note
from druzhina_gui.narration.pieces import Pill, join, strong
from druzhina_gui.panels.group_choice import GroupChoice
from druzhina_gui.panels.quick_add import matches, sheets_by_name, split_count
from druzhina_gui.panels.strip.matching import MatchingForm
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole
from druzhina_gui.widgets.search_picker import SearchPicker

_ROOMY = 640


def _about(sheet: Sheet) -> str:
    return f"{tr('Lvl')} {terms.level(sheet.level)}, {terms.dice(sheet.health_dice) or sheet.max_health}"


def _first_blow(sheet: Sheet) -> tuple[int, Ability]:
    blows = ((index, one) for index, one in enumerate(sheet.abilities) if one.is_blow)
    return next(blows, (len(sheet.abilities), Ability()))


def _awaits_heroes(state: Encounter) -> bool:
    """A new name is a hero's until the party is in, or the GM has gone on from the heroes to their foes."""
    everyone = list(state.combatants.values())
    ours = [one for one in everyone if one.side == state.players_side]
    gone_on = bool(ours) and everyone[-1].side != state.players_side
    return not (state.fighting or gone_on or any(one.member for one in ours))


class AddForm(MatchingForm[Sheet]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Add"))
        self._bestiary: list[Sheet] | None = None
        self._chosen_side: int | None = None
        self.name = Input(tr("Name"), tr("6 gob, 1d4 wolf, or Grey; Fang"))
        self.health = Input(tr("Health"), tr("15 or 3d8"), 100)
        self.count = Input(tr("Count"), "1", 56)
        self.side = Picker(tr("Side"), lambda: terms.by_name(desk.state.sides.values()), self._choose_side)
        self.defence = Input(tr("Defence"), width=56)
        self.bonus = Input(tr("Attack"), width=50)
        self.damage = Input(tr("Damage"), width=76)
        self.reserve = check_box(tr("In reserve"))
        self.hidden = check_box(tr("Hidden from players"))
        self.browse = SearchPicker(tr("Bestiary"), self._creatures, self._take, tr("Bestiary"))
        self.grouping = GroupChoice(desk)
        fields = [self.health, self.count, self.side, self.defence, self.bonus, self.damage]
        self.lay_out([(self.name, 1), *fields], self.browse, self.reserve, self.hidden, self.grouping.box)
        for field in (self.name, self.count):
            field.textChanged.connect(self._offer_grouping)
        for field in (self.name, self.health):
            field.textChanged.connect(self._search)
        desk.opened.connect(self._start_over)
        desk.campaign_changed.connect(self._forget_bestiary)

    def refresh(self) -> None:
        state = self.desk.state
        if self._chosen_side in state.sides:
            self.side.show_value(self._chosen_side)
        elif state.sides:
            foe = self._matches or not _awaits_heroes(state)
            self.side.show_value(state.foes_side if foe else state.players_side)
        self._show_usual_values(self._matches[0] if self._matches else Sheet("", 1))
        if self._matches:
            first = self._matches[0]
            about, more = f" {_about(first)}", self._other_matches()
            self.title.show_line(join(" ", (strong(tr("From the bestiary:")), Pill(first.name, "accent"))), about, more)
        else:
            hint = tr("A few letters find a creature. For someone new, type a name and health.")
            self.title.show_line(strong(tr("Add")), side_note(hint))

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        """The name comes first. What it leaves no room for is on the sheet."""
        for field in (self.defence, self.bonus, self.damage):
            (field.parentWidget() or field).setVisible(self.width() >= px(_ROOMY))

    def accept(self) -> None:
        if self.name.hasFocus() and self.name.text().strip() and not self.health.text().strip() and not self._matches:
            self.health.setFocus()
        else:
            super().accept()

    def submit(self) -> bool:
        count, rest = split_count(self.name.text())
        names = tuple(name.strip() for name in rest.split(";") if name.strip())
        side, known = self.side.value, set(self.desk.state.combatants)
        sheet = self._matches[0] if self._matches else self._new_sheet(names[0] if names else "")
        reserve, hidden = self.reserve.isChecked(), self.hidden.isChecked()
        command = Add(self._typed_over(sheet), side, 1, names if names[1:] else (), reserve, hidden)
        if not self.desk.do(
            replace(command, group=self.grouping.chosen, count_dice=self.count.text().strip() or count)
        ):
            return False
        if self.desk.state.stage == "prep":
            self.desk.select([who for who in self.desk.state.combatants if who not in known])
        self._clear()
        return True

    def _offer_grouping(self) -> None:
        """Several names for someone new are several people, such as the heroes, and no copies."""
        count, _ = split_count(self.name.text())
        self.grouping.offer(self.count.text().strip() or count)

    def _new_sheet(self, name: str) -> Sheet:
        return new_sheet(name, self.health.text(), self.desk.state.sides[self.side.value])

    def _name_of(self, match: Sheet) -> str:
        return match.name

    def _show_match(self) -> None:
        self.refresh()

    def _typed_over(self, sheet: Sheet) -> Sheet:
        abilities = list(sheet.abilities)
        if self.bonus.text().strip() or self.damage.text().strip():
            index, first = _first_blow(sheet)
            bonus, damage = read_whole(self.bonus.text(), "bonus", first.bonus), self.damage.text().strip()
            abilities[index : index + 1] = [replace(first, bonus=bonus, damage=damage or first.damage)]
        if self.health.text().strip():
            typed = new_sheet(sheet.name, self.health.text())
            sheet = replace(sheet, max_health=typed.max_health, health_dice=typed.health_dice)
        defence = read_whole(self.defence.text(), "defence", sheet.defence)
        return replace(sheet, defence=defence, abilities=tuple(abilities))

    def _search(self) -> None:
        """With health typed, it is someone new, unless the name is a creature's in full."""
        query = split_count(self.name.text())[1]
        found = matches(self._sheets(), query) if query else []
        self._matches = [one for one in found if not self.health.text().strip() or fold(one.name) == fold(query)]
        self.refresh()

    def _sheets(self) -> list[Sheet]:
        if self._bestiary is None:
            self._bestiary = sheets_by_name(self.desk.campaign)
        return self._bestiary

    def _creatures(self) -> Options:
        return [(f"{sheet.name}  ({_about(sheet)})", sheet) for sheet in self._matches or self._sheets()]

    def _take(self, sheet: Sheet) -> None:
        self.health.clear()
        self.name.setText(f"{split_count(self.name.text())[0]} {sheet.name}".strip())
        self._matches = [sheet, *(other for other in self._matches if other is not sheet)]
        self.refresh()
        self.count.setFocus()

    def _show_usual_values(self, sheet: Sheet) -> None:
        """What a blank field stands for."""
        _, attack = _first_blow(sheet)
        self.defence.setPlaceholderText(str(sheet.defence))
        self.bonus.setPlaceholderText(terms.signed(attack.bonus))
        self.damage.setPlaceholderText(terms.dice(attack.damage))

    def _choose_side(self, side: int) -> None:
        self._chosen_side = side
        self.refresh()

    def _forget_bestiary(self) -> None:
        self._bestiary = None

    def _clear(self) -> None:
        for field in (self.name, self.health, self.count, self.defence, self.bonus, self.damage):
            field.clear()
        self.reserve.setChecked(False)
        self.hidden.setChecked(False)

    def _start_over(self) -> None:
        self._chosen_side = None
        self._clear()
