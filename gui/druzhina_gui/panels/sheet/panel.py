"""The selected combatant's sheet."""

from functools import partial

from msgspec import Struct
from msgspec.structs import asdict

from druzhina_core.model.combatant import Effect
from druzhina_core.model.commands import RemoveEffect, SetResource
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet_fields import LIST_FIELDS, of_kind
from druzhina_core.rules.roster.combatants import as_edited
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import effect_details
from druzhina_gui.narration.labels.stat_block import switched_off
from druzhina_gui.narration.pieces import Icon, Line, Pill, line, muted
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.inputs import small_button
from druzhina_gui.panels.strip.effect_form import EffectForm
from druzhina_gui.widgets.buttons import Button, Options
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView

# Saving one of these replaces it whole, so several rows can share it only while they agree.
_WHOLE_VALUES = (*of_kind("line", "text"), *LIST_FIELDS, "wounds", "used")


class EffectRow(Struct, frozen=True):
    id: int
    effect: Effect
    details: str


def _effect_cell(row: EffectRow) -> Line:
    return line(Pill(terms.effect_name(row.effect), "effect"), muted(f" {row.details}"))


def unused_fields(rules: HouseRules) -> set[str]:
    """A rule text that is switched off takes its fields with it."""
    unused = switched_off(rules)
    if not rules.series_and_reactions:
        unused |= {"stamina"}
    if not rules.rewards:
        unused |= {"earned_xp", "master"}
    if not rules.mass_battle:
        unused |= {"bodyguards"} if rules.wound_roll_penalty else {"wounds", "bodyguards"}
    return unused


class SheetPanel(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown: tuple[int, ...] = ()
        change: Clicked[EffectRow] = Clicked(lambda row: desk.window.open_form(EffectForm(desk, row.effect)))
        remove: Clicked[EffectRow] = Clicked(lambda row: desk.do(RemoveEffect(self._shown[0], row.id)))
        columns: list[Column[EffectRow]] = [
            Column("effect", "", 100, _effect_cell, change, stretch=1),
            Column(
                "remove", "", 32, lambda row: line(Icon("x", words=tr("Remove"))), remove, tip=lambda row: tr("Remove")
            ),
        ]
        self.effects = RowView(tr("Effects"), columns, desk.guard, row_height=44, text_size=12, text_rows=2)
        self.effects.on_delete = lambda: [remove.save(row) for row in self.effects.selected()]
        add_effect = small_button("+", tr("Add an effect"), lambda: desk.window.open_form(EffectForm(desk)))

        def choices() -> Choices:
            chosen = self.effects.selected()[:1]
            edits = ((tr("Change the condition"), change), (tr("Remove the condition"), remove))
            fitting = [(words, partial(edit.save, row)) for row in chosen for words, edit in edits]
            return [*fitting, (tr("Add an effect"), add_effect.click)]

        attach_menu(self.effects, choices, desk.guard)
        self.pick_up = Button(tr("Pick up the weapon"), lambda: desk.edit(self._shown, dropped=()))
        extra = holder(
            column(row(label(tr("Effects"), "heading"), STRETCH, add_effect), self.effects, self.pick_up, gap=3)
        )
        self.editor = SheetEditor(
            desk, lambda changes: desk.edit(self._shown, **changes), self._options, extra, self._set_left
        )
        self.hint = label("", "muted", wrap=True)
        self.area = scrolled(column(self.hint, self.editor, STRETCH))
        self.setLayout(column(self.area))
        desk.selection_changed.connect(self.refresh_if_shown)
        desk.opened.connect(self._forget)

    def take_focus(self) -> None:
        self.editor.inputs["name"].widget.setFocus()

    def refresh(self) -> None:
        state, selection = self.desk.state, self.desk.selection
        force, self._shown = selection != self._shown, selection
        self.editor.setVisible(bool(selection))
        self.hint.setVisible(len(selection) != 1 or bool(state.combatants[selection[0]].member))
        if not selection:
            self.hint.setText(tr("Select a row to see and change its sheet."))
            return
        several = plural("Changes apply to {n} selected row.", "Changes apply to {n} selected rows.", len(selection))
        alone = tr("Health, wounds, XP and items go back to the party. The results ask about other changes.")
        self.hint.setText(several if selection[1:] else alone)
        one = state.combatants[selection[0]]
        values, *others = [{**asdict(each.sheet), **as_edited(each)} for each in self.desk.selected()]
        differing = {field for field in _WHOLE_VALUES if any(other[field] != values[field] for other in others)}
        differing |= {"spent"} if others else set()  # What is left is set for one at a time.
        differing |= {"abilities"} if "resources" in differing else set()  # A cost may add a resource.
        hidden = unused_fields(state.rules) | {"health_dice", "tags", "bodyguards", "effects"} | differing
        self.editor.show_values({field: value for field, value in values.items() if field not in hidden}, force=force)
        self.effects.set_rows([EffectRow(effect.id, effect, effect_details(effect, state)) for effect in one.effects])
        self.effects.fit_rows(0, 20)
        self.effects.setVisible(bool(one.effects))
        self.pick_up.setVisible(bool(one.dropped))

    def _forget(self) -> None:
        self._shown = ()

    def _set_left(self, resource: Resource, left: int) -> bool:
        return self.desk.do(SetResource(self._shown[0], resource.name, left))

    def _options(self, field: str) -> Options:
        state = self.desk.state
        if field == "side":
            return terms.by_name(state.sides.values())
        return [("—", None), *terms.by_name(one for one in state.combatants.values() if one.id not in self._shown)]
