"""The editor of house rules: the open encounter's own copy, or the campaign's default."""

from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from druzhina_core.campaign.changes import Edit, Put
from druzhina_core.campaign.records import DefaultRules
from druzhina_core.model.commands import SetRules
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import fold
from druzhina_core.play.journal import Entry
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.settings import GROUPS, RULE_TEXTS, SETTINGS, applies
from druzhina_gui.screens.rules.group import Group
from druzhina_gui.screens.rules.rows import DEFAULTS, RuleRow, SettingRow
from druzhina_gui.screens.rules.tables import table_rows
from druzhina_gui.theme import GAP, ROOMY
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled


class RulesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.search = Input(tr("Find a rule"), tr("Find a rule…"), 200)
        self.search.textChanged.connect(lambda: self.refresh())
        self.scope = Picker(tr("Whose rules"), self._scopes, self._set_scope)
        self._pick_usual_scope()
        desk.opened.connect(self._pick_usual_scope)
        self.presets = Picker(tr("Presets"), self._presets, self._change, tr("Presets"))
        self.share = Button(
            tr("Make these the campaign's default"), lambda: desk.change(Put((DefaultRules(self.rules),)))
        )
        self.about = label("", "muted", wrap=True)
        self.nothing = label(tr("Nothing matches the search."), "muted")
        rows: list[RuleRow] = [
            SettingRow(one, desk.guard, self._change, partial(self._edit_the_campaigns, one.field))
            for one in (*RULE_TEXTS, *SETTINGS)
        ]
        rows += table_rows(desk.guard, self._change, lambda: self.rules)
        self.rows = {one.setting.field: one for one in rows}
        self.groups = {name: Group(tr(name), [one for one in rows if one.setting.group == name]) for name in GROUPS}
        usual = holder(column(*(one for one in rows if not one.setting.group), gap=2, margins=(ROOMY, GAP)), "card")
        body = scrolled(column(usual, *self.groups.values(), self.nothing, STRETCH, gap=GAP))
        tools = row(self.search, self.scope, self.presets, self.share, STRETCH)
        self.setLayout(column(tools, self.about, (body, 1), gap=8))
        desk.campaign_changed.connect(self.refresh_if_shown)

    @property
    def rules(self) -> HouseRules:
        """Levels and rests are the party's, and no encounter's."""
        usual = self.desk.campaign.house_rules()
        if self.scope.value != "encounter":
            return usual
        return replace(self.desk.state.rules, level_xp=usual.level_xp, rest_healing=usual.rest_healing)

    def refresh(self, force: bool = False) -> None:
        self.scope.show_value(self.scope.value if self.desk.session else "campaign")
        rules, own = self.rules, self.scope.value == "encounter"
        self.share.setVisible(own and rules != self.desk.campaign.house_rules())
        hint = tr("Changes apply from now on. What has already happened stays as it was.")
        self.about.setText(hint if own else tr("New encounters start with these. Existing ones keep their own copy."))
        wanted = fold(self.search.text()).split()
        found = {field for field, one in self.rows.items() if all(word in one.words for word in wanted)}
        for field, one in self.rows.items():
            one.show_rules(rules, force)
            if isinstance(one, SettingRow):
                one.lock(own and one.setting.of_party)
            if (when := one.setting.when) and when[0] in found:
                found.add(field)
            # Beside what was found stands the rule text that would bring it out.
            if wanted and field in found and one.setting.needs and not getattr(rules, one.setting.needs):
                found.add(one.setting.needs)
        for field, one in self.rows.items():
            one.setVisible(field in found and applies(one.setting, rules))
        for group in self.groups.values():
            group.show_rules(rules, searching=bool(wanted))
        self.nothing.setVisible(not found)

    def _edit_the_campaigns(self, field: str) -> None:
        self._set_scope("campaign")
        self.rows[field].bound.widget.setFocus()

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
            (tr("Reset every value"), asdict(replace(DEFAULTS, level_xp=self.rules.level_xp))),
        ]

    def _change(self, changes: dict[str, Any]) -> bool:
        if self.scope.value == "encounter":
            return self.desk.do(SetRules(changes))
        return self.desk.change(Edit("rules", "", changes))
