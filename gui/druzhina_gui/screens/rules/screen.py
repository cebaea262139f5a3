"""The editor of house rules: the open encounter's own copy, or the campaign's default."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from druzhina_core.campaign.changes import Edit, Put
from druzhina_core.campaign.plans import new_id
from druzhina_core.campaign.records import DefaultRules
from druzhina_core.model.commands import SetRules
from druzhina_core.model.house_rules import CONDUCTS, Conduct, HouseRules
from druzhina_core.play.journal import Entry
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.settings import RULE_TEXTS, SETTINGS, Setting
from druzhina_gui.narration.pieces import Pill, muted
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.editor import LOCATION
from druzhina_gui.panels.sheet.inputs import LEVEL, SIGNED, TEXT, WHOLE, Bound, Cell, Codec, ListInput, Save
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row, scrolled

_DEFAULTS = HouseRules()
_BLANK_IS_OFF = Codec(lambda value: str(value or ""), lambda text, field: read_whole(text, field, 0))


class RulesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.inputs: dict[str, Bound] = {}
        self.origins: dict[str, tuple[LineLabel, Button, bool]] = {}
        self._frames: list[tuple[QWidget, str]] = []
        self.scope = Picker(tr("Whose rules"), self._scopes, self._set_scope)
        self._pick_usual_scope()
        desk.opened.connect(self._pick_usual_scope)
        self.presets = Picker(tr("Presets"), self._presets, self._change, tr("Presets"))
        self.share = Button(
            tr("Make these the campaign's default"), lambda: desk.change(Put((DefaultRules(self._as_default()),)))
        )
        self.about = label("", "muted", wrap=True)
        settings = column(*map(self._setting, (*RULE_TEXTS, *SETTINGS)), STRETCH, gap=2)
        tables = holder(column(self._conducts(), self._wounds(), self._locations(), STRETCH, gap=14))
        self._frames.append((tables, "mass_battle"))
        body = scrolled(row((settings, 15), (tables, 10), gap=12))
        self.setLayout(column(row(self.scope, self.presets, self.share, STRETCH), self.about, (body, 1), gap=8))
        desk.campaign_changed.connect(self.refresh_if_shown)

    @property
    def rules(self) -> HouseRules:
        return self.desk.state.rules if self.scope.value == "encounter" else self.desk.campaign.house_rules()

    def refresh(self, force: bool = False) -> None:
        self.scope.show_value(self.scope.value if self.desk.session else "campaign")
        rules, own = self.rules, self.scope.value == "encounter"
        self.share.setVisible(own and self._as_default() != self.desk.campaign.house_rules())
        hint = tr("Changes apply from now on. What has already happened stays as it was.")
        self.about.setText(hint if own else tr("New encounters start with these. Existing ones keep their own copy."))
        for field, bound in self.inputs.items():
            bound.show(getattr(rules, field), force)
        for field, (origin, reset, from_text) in self.origins.items():
            usual = getattr(rules, field) == getattr(_DEFAULTS, field)
            source = Pill(tr("from the text"), "good") if from_text else Pill(tr("house default"))
            origin.show_line(source if usual else Pill(tr("changed"), "accent"))
            reset.setEnabled(not usual)
        for frame, needs in self._frames:
            frame.setVisible(not needs or getattr(rules, needs))

    def _as_default(self) -> HouseRules:
        """The table of levels is the party's, and no encounter's."""
        return replace(self.desk.state.rules, level_xp=self.desk.campaign.house_rules().level_xp)

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports.house_rules import all_rules

        whose = self.desk.state.title if self.scope.value == "encounter" else ""
        return [Printable("rules", tr("House rules"), lambda _: all_rules(self.rules, whose))]

    def undoes(self, entry: Entry | None) -> bool:
        return self.scope.value == "encounter" and entry is not None and isinstance(entry.command, SetRules)

    def _pick_usual_scope(self) -> None:
        self.scope.value = "campaign" if self.desk.state.ending else "encounter"

    def _scopes(self) -> Options:
        own = (tr("This encounter: {title}").format(title=self.desk.state.title), "encounter")
        default = (tr("The campaign's default"), "campaign")
        return [own, default] if self.desk.session else [default]

    def _set_scope(self, scope: str) -> None:
        self.scope.value = scope
        self.refresh(force=True)

    def _presets(self) -> Options:
        def only(*fields: str) -> dict[str, Any]:
            return {text.field: text.field in fields for text in RULE_TEXTS}

        return [
            (tr("All three rule texts"), {**only(*(text.field for text in RULE_TEXTS)), "initiative_die": 20}),
            (tr("Only d20 combat with series and reactions"), {**only("series_and_reactions"), "initiative_die": 20}),
            (
                tr("Only ambush, joining, XP and loot (d100 initiative)"),
                {**only("ambush_and_joining", "rewards"), "initiative_die": 100},
            ),
            (tr("Only mass battle"), only("mass_battle")),
            (tr("The campaign's default"), asdict(self.desk.campaign.house_rules())),
            (tr("Reset every value"), asdict(replace(_DEFAULTS, level_xp=self.rules.level_xp))),
        ]

    def _change(self, changes: dict[str, Any]) -> bool:
        if self.scope.value == "encounter":
            return self.desk.do(SetRules(changes))
        return self.desk.change(Edit("rules", "", changes))

    def _saver(self, field: str) -> Save:
        return lambda value: self._change({field: value})

    def _origin(self, field: str, from_text: bool) -> QLayout:
        origin, reset = LineLabel(), Button("↺", lambda: self._change({field: getattr(_DEFAULTS, field)}))
        origin.setFixedWidth(px(104))
        reset.setAccessibleName(tr("Reset"))
        reset.setToolTip(tr("Reset"))
        self.origins[field] = (origin, reset, from_text)
        return row(origin, reset, gap=2)

    def _setting(self, setting: Setting) -> QWidget:
        field, name, choices = setting.field, tr(setting.label), setting.choices
        default = getattr(_DEFAULTS, field)
        if choices:
            bound = inputs.picked(name, lambda: terms.options(choices), self._saver(field))
        elif isinstance(default, bool):
            bound = inputs.ticked("", self._saver(field))
            bound.widget.setAccessibleName(name)
        elif setting.optional:
            bound = inputs.typed(field, _BLANK_IS_OFF, self.desk.guard, self._saver(field), name)
            bound.widget.setProperty("placeholderText", tr("off"))
        else:
            codec = TEXT if isinstance(default, str) else WHOLE
            bound = inputs.typed(field, codec, self.desk.guard, self._saver(field), name)
            bound.widget.setProperty("placeholderText", tr("SP") if isinstance(default, str) else "")
        bound.widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        bound.widget.setFixedWidth(px(160))
        self.inputs[field] = bound
        title = LineLabel()
        title.show_line(name, muted(f"  {setting.rule}"))
        frame = holder(row((title, 1), bound.widget, self._origin(field, setting.from_text)))
        self._frames.append((frame, setting.needs))
        return frame

    def _table(self, field: str, table: QWidget, about: str) -> QLayout:
        return column(table, row((label(about, "caption", wrap=True), 1), self._origin(field, False)), gap=3)

    def _conducts(self) -> QLayout:
        standard = {one.id: terms.conduct_name(one) for one in CONDUCTS}

        def save(rows: list[dict[str, Any]]) -> bool:
            kept = [{**one, "name": "" if one["name"] == standard.get(one["id"]) else one["name"]} for one in rows]
            return self._change({"conducts": kept})

        def show(conducts: tuple[Conduct, ...], force: bool) -> None:
            table.show_records([{**asdict(one), "name": terms.conduct_name(one)} for one in conducts], force)

        def new() -> dict[str, Any]:
            return {"id": new_id(), "name": tr("conduct"), "dice": 0, "army_bonus": 0, "needed": 1, "cancels": 1}

        cells = [
            Cell("name", TEXT, 5),
            Cell("dice", SIGNED, 2),
            Cell("army_bonus", SIGNED, 2, tr("To army")),
            Cell("needed", WHOLE, 2, tr("Needs")),
            Cell("cancels", LEVEL, 2, tr("Cancels")),
        ]
        table = ListInput(f"{tr('Conduct')}  M1–M5", cells, new, self.desk.guard, save, titled=True)
        self.inputs["conducts"] = Bound(table, show)
        about = tr(
            "From the text: heroism's −2 and +2, and what the front line and insane heroism cancel. The rest are house values."
        )
        return self._table("conducts", table, about)

    def _wounds(self) -> QLayout:
        def new() -> dict[str, Any]:
            return {"margin": max(one.margin for one in self.rules.wound_table) + 1, "target": 6, "maximum": 1}

        cells = [
            Cell("margin", WHOLE, 1, tr("Armour − piercing")),
            Cell("target", WHOLE, 1, tr("Target number")),
            Cell("maximum", WHOLE, 1, tr("Worst wound")),
        ]
        table = ListInput(f"{tr('Wounds')}  M7", cells, new, self.desk.guard, self._saver("wound_table"), titled=True)
        self.inputs["wound_table"] = table.bound()
        about = tr("From the text: the row for 4. The outer rows also cover what lies beyond them.")
        return self._table("wound_table", table, about)

    def _locations(self) -> QLayout:
        def saver(face: int) -> Callable[[str], bool]:
            return lambda name: self._change(
                {"locations": [name if at == face else old for at, old in enumerate(self.rules.locations)]}
            )

        def show(names: tuple[str, ...], force: bool) -> None:
            for bound, name in zip(faces, names, strict=True):
                bound.show(name, force)

        faces = [inputs.typed("location", LOCATION, self.desk.guard, saver(face)) for face in range(6)]
        numbered = row(*(captioned(str(face), bound.widget) for face, bound in enumerate(faces, 1)), gap=3)
        table = holder(column(label(f"{tr('Location')}  M8", "heading"), numbered))
        self.inputs["locations"] = Bound(table, show)
        return self._table("locations", table, "")
