"""Adds combatants: from the bestiary by a few letters, or new ones from a name and health, or a line of notes."""

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import Add
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.roster.combatants import as_hero, new_sheet
from druzhina_core.transfer.names import meant_by, name_of_one
from druzhina_core.transfer.typed_line import Typed, read_typed
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import side_note
from druzhina_gui.narration.pieces import Pill, join, strong
from druzhina_gui.panels.arrivals import Arrival, Arrivals, master_in, with_master
from druzhina_gui.panels.group_choice import GroupChoice
from druzhina_gui.panels.quick_add import matches, sheets_by_name
from druzhina_gui.panels.strip.add_preview import preview, word_health
from druzhina_gui.panels.strip.matching import MatchingForm
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.count_input import CountInput
from druzhina_gui.widgets.fields import Input, check_box, read_whole
from druzhina_gui.widgets.search_picker import SearchPicker

_ROOMY, _CRAMPED, _FOR_A_TICK = 700, 560, 90


def _about(sheet: Sheet) -> str:
    return f"{tr('Lvl')} {terms.level(sheet.level)}, {word_health(sheet)}"


def _first_blow(sheet: Sheet) -> tuple[int, Ability]:
    blows = ((index, one) for index, one in enumerate(sheet.abilities) if one.is_blow)
    return next(blows, (len(sheet.abilities), Ability()))


def _awaits_heroes(state: Encounter) -> bool:
    """A new name is a hero's until the party is in, or the GM has gone on from the heroes to their foes."""
    everyone = list(state.combatants.values())
    ours = [one for one in everyone if one.side == state.players_side]
    gone_on = bool(ours) and everyone[-1].side != state.players_side
    return not (state.fighting or gone_on or any(one.member for one in ours))


def _show(field: QWidget, shown: bool) -> None:
    """With its caption."""
    (field.parentWidget() or field).setVisible(shown)


class AddForm(MatchingForm[Sheet]):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk, tr("Add"))
        self._bestiary: dict[str, list[Sheet]] | None = None
        self._chosen_side: int | None = None
        self._typed = [Typed()]
        self._arrivals = Arrivals(self, desk)
        self.name = Input(tr("Name"), tr("6 gob, Grey; Fang, or 3 thugs, hp 11, club +3 1d6"))
        self.called = Input(tr("Call them"), width=130)
        self.health = Input(tr("Health"), tr("15 or 3d8"), 100)
        self.count = CountInput(tr("Count"))
        self.side = Picker(tr("Side"), lambda: terms.by_name(desk.state.sides.values()), self._choose_side)
        self.defence = Input(tr("Defence"), width=56)
        self.bonus = Input(tr("Attack"), width=50)
        self.damage = Input(tr("Damage"), width=76)
        self.reserve = check_box(tr("In reserve"))
        self.hidden = check_box(tr("Hidden from players"))
        self.browse = SearchPicker(tr("Bestiary"), self._creatures, self._take, tr("Bestiary"))
        self.browse.setMinimumWidth(self.browse.least_width())
        self.paste = actions.button("paste")
        self.grouping = GroupChoice(desk)
        fields = [self.called, self.health, self.count, self.side, self.defence, self.bonus, self.damage]
        self.lay_out([(self.name, 1), *fields], self.browse, self.paste, self.reserve, self.hidden, self.grouping.box)
        self.name.textChanged.connect(self._read)
        self.health.textChanged.connect(self._search)
        self.count.textChanged.connect(self._offer_grouping)
        for field in (self.called, self.count):
            field.textChanged.connect(self.refresh)
        desk.opened.connect(self._start_over)
        desk.campaign_changed.connect(self._forget_bestiary)

    @property
    def _first(self) -> Typed:
        return self._typed[0]

    @property
    def _is_described(self) -> bool:
        """The line says more than a count and names."""
        return bool(self._first.stated or self._first.master)

    @property
    def _has_health(self) -> bool:
        return "max_health" in self._first.stated or bool(self.health.text().strip())

    def refresh(self) -> None:
        state = self.desk.state
        if state.sides:
            self.side.show_value(self._side_of(self._first))
        self._show_usual_values(self._matches[0] if self._matches else Sheet("", 1))
        self._show_fields()
        if self._is_described and state.sides:
            shown = [self._as_counted(one) for one in self._typed]
            source = (tr("From the bestiary:"), self._other_matches()) if self._matches else ("", "")
            self.title.show_line(
                join(" ", (source[0], preview([(one, self._sheet_of(one)) for one in shown]))), source[1]
            )
        elif self._matches:
            first = self._matches[0]
            about, more = f" {_about(first)}", self._other_matches()
            self.title.show_line(join(" ", (strong(tr("From the bestiary:")), Pill(first.name, "accent"))), about, more)
        else:
            hint = tr("A few letters find a creature. For someone new, type a name and health.")
            self.title.show_line(strong(tr("Add")), side_note(hint))

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_fields()

    def _show_fields(self) -> None:
        """The name comes first. What it leaves no room for can be typed after it, and is on the sheet."""
        roomy, alone = self.width() >= px(_ROOMY), not (self._typed[1:] or self._first.names[1:])
        _show(self.called, self._is_described and alone and not self._matches)
        _show(self.health, "max_health" not in self._first.stated)
        _show(self.count, not self._typed[1:])
        self.count.arrow.setVisible(bool(self.name.text().strip()))
        for field in (self.defence, self.bonus, self.damage):
            _show(field, roomy and not self._is_described)
        self.hidden.setText(tr("Hidden from players") if roomy else tr("Hidden"))
        offers_a_group = not self.grouping.box.isHidden()
        self.paste.set_terse(self.width() < px(_ROOMY + _FOR_A_TICK * offers_a_group))
        self.paste.setVisible(self.width() >= px(_CRAMPED) or not offers_a_group)

    def accept(self) -> None:
        if self.name.hasFocus() and self.name.text().strip() and not (self._has_health or self._matches):
            self.health.setFocus()
        else:
            super().accept()

    def submit(self) -> bool:
        desk, known = self.desk, set(self.desk.state.combatants)
        first, *others = arrivals = [self._arrival(self._as_counted(one)) for one in self._typed]
        if not (self._arrivals.start(arrivals) if others else desk.do(with_master(desk.state, first))):
            return False
        if desk.state.stage == "prep":
            desk.select([who for who in desk.state.combatants if who not in known])
        self._clear()
        return True

    def _arrival(self, typed: Typed) -> Arrival:
        sheet = self._sheet_of(typed)
        sheet = self._typed_over(replace(sheet, name=named(sheet.name)), typed)
        names, group = typed.names if typed.names[1:] else (), self.grouping.chosen and typed.count not in ("", "1")
        reserve, hidden = self.reserve.isChecked(), self.hidden.isChecked()
        return Arrival(Add(sheet, self._side_of(typed), 1, names, reserve, hidden, typed.count, group), typed.master)

    def _as_counted(self, typed: Typed) -> Typed:
        return typed if self._typed[1:] else replace(typed, count=self.count.text().strip() or typed.count)

    def _side_of(self, typed: Typed) -> int:
        state, kind = self.desk.state, typed.stated.get("kind")
        if self._chosen_side in state.sides:
            return self._chosen_side
        if master := master_in(state, typed.master):
            return state.get(master).side
        is_a_foe = (
            self._match_for(typed) or typed.count or kind or "xp_value" in typed.stated or not _awaits_heroes(state)
        )
        return state.foes_side if is_a_foe and kind != "hero" else state.players_side

    def _sheet_of(self, typed: Typed) -> Sheet:
        """With no health yet, it has 0."""
        if match := self._match_for(typed):
            return replace(match, **typed.stated)
        name = self.called.text().strip() if self.called.isVisibleTo(self) else ""
        sheet = Sheet(name or self._name_read(typed), 0)
        is_a_hero = self.desk.state.sides[self._side_of(typed)].players and not typed.master
        return replace(as_hero(sheet) if is_a_hero else sheet, **typed.stated)

    def _name_read(self, typed: Typed) -> str:
        name = next(iter(typed.names), "")
        if not typed.stated:
            return name
        return name_of_one(name, (sheet.name for sheet in self._sheets()) if typed.count else ())

    def _typed_over(self, sheet: Sheet, typed: Typed) -> Sheet:
        """By the fields that the line leaves in view."""
        if "max_health" not in typed.stated and (self.health.text().strip() or not sheet.max_health):
            own = new_sheet(sheet.name, self.health.text())
            sheet = replace(sheet, max_health=own.max_health, health_dice=own.health_dice)
        if self._is_described:
            return sheet
        abilities = list(sheet.abilities)
        if self.bonus.text().strip() or self.damage.text().strip():
            index, first = _first_blow(sheet)
            bonus, damage = read_whole(self.bonus.text(), "bonus", first.bonus), self.damage.text().strip()
            abilities[index : index + 1] = [replace(first, bonus=bonus, damage=damage or first.damage)]
        defence = read_whole(self.defence.text(), "defence", sheet.defence)
        return replace(sheet, defence=defence, abilities=tuple(abilities))

    def _offer_grouping(self) -> None:
        """Several names for someone new are several people, such as the heroes, and no copies."""
        self.grouping.offer(max(self._as_counted(one).count for one in self._typed))

    def _name_of(self, match: Sheet) -> str:
        return match.name

    def _show_match(self) -> None:
        self.refresh()

    def _read(self) -> None:
        earlier, text = self._first.names, self.name.text()
        self._typed = read_typed(text, self.desk.campaign, self._by_name()) if text.strip() else [Typed()]
        if self._first.names != earlier or not self.called.isModified():  # A correction outlasts more figures.
            self.called.setText(self._name_read(self._first))
        self.count.setPlaceholderText(terms.dice(self._first.count) or "1")
        self._offer_grouping()
        self._search()

    def _search(self) -> None:
        self._matches = [] if self._typed[1:] else self._found(self._first, in_full=self._has_health)
        self.refresh()

    def _match_for(self, typed: Typed) -> Sheet | None:
        return next(iter(self._found(typed, in_full=True) if self._typed[1:] else self._matches), None)

    def _found(self, typed: Typed, *, in_full: bool) -> list[Sheet]:
        """With health, it is someone new, unless the name is a creature's in full. With an attack too, always."""
        if len(typed.names) != 1 or {"max_health", "abilities"} <= typed.stated.keys():
            return []
        name, known = typed.names[0], self._by_name()
        found = known.get(fold(name), []) if in_full else matches(self._sheets(), name)
        if typed.count and not found:  # «3 гоблина»
            found = known.get(meant_by(name, known) or "", [])
        return list(found)

    def _by_name(self) -> dict[str, list[Sheet]]:
        if self._bestiary is None:
            self._bestiary = {}
            for sheet in sheets_by_name(self.desk.campaign):
                self._bestiary.setdefault(fold(sheet.name), []).append(sheet)
        return self._bestiary

    def _sheets(self) -> list[Sheet]:
        return [sheet for namesakes in self._by_name().values() for sheet in namesakes]

    def _creatures(self) -> Options:
        return [(f"{sheet.name}  ({_about(sheet)})", sheet) for sheet in self._matches or self._sheets()]

    def _take(self, sheet: Sheet) -> None:
        self.health.clear()
        self.name.setText(f"{self._first.count} {sheet.name}".strip())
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
        """What is typed already must not add a creature as it was before the change."""
        self._bestiary = None
        if any(one not in self._by_name().get(fold(one.name), ()) for one in self._matches):
            self._search()

    def _clear(self) -> None:
        if self.called.hasFocus():  # It is about to go.
            self.name.setFocus()
        for field in (self.name, self.called, self.health, self.count, self.defence, self.bonus, self.damage):
            field.clear()
        self.reserve.setChecked(False)
        self.hidden.setChecked(False)

    def _start_over(self) -> None:
        self._chosen_side = None
        self._clear()
