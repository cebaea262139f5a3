"""The F1 dialog: the rule behind the open question or the tab, with this table's settings, and the keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from druzhina_core.model.house_rules import HouseRules
from druzhina_gui.desk.action import Actions, hint_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.keys import spell
from druzhina_gui.narration.labels.rulebook import Rule, rule_behind, rules_for
from druzhina_gui.narration.labels.settings import in_force, word_setting
from druzhina_gui.narration.pieces import muted
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.actions.menus import in_order
from druzhina_gui.window.actions.palette import Found


def _card(rule: Rule, rules: HouseRules, current: bool) -> QWidget:
    ids = rule.ids.split()
    settings = "".join(f"\n• {tr(one.label)}: {word_setting(one, rules)}" for one in in_force(rules) if one.rule in ids)
    title = tr(rule.topic)
    title = f"{tr('The open question')}: {title}" if current else title
    texts = [label(tr(rule.text), wrap=True), label(f"{tr('House:')} {tr(rule.house)}", "muted", wrap=True)]
    texts += [label(f"{tr('At this table:')}{settings}", "muted", wrap=True)] if settings else []
    card = holder(column(label(title, "heading"), *texts, gap=3, margins=(10, 8)), "strip")
    card.setProperty("asking", current)
    return card


class Help(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, actions: Actions) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Rules and keys"))
        current = rule_behind(desk.pending.question if desk.pending else None)
        self.cards = [_card(rule, desk.state.rules, rule is current) for rule in rules_for(desk.window.shown, current)]
        columns: list[Column[Found]] = [
            Column("key", "", 100, lambda row: muted(row.hint)),
            Column("text", "", 200, lambda row: row.text, stretch=1),
        ]
        self.keys = RowView(tr("Rules and keys"), columns, desk.guard, row_height=24, text_size=12)
        keyed = {
            spell("Enter"): tr("Accept, or let the app roll"),
            "Esc": tr("Cancel"),
            "1–9": tr("Use an ability, or choose an option"),
            "8+2": tr("A die with a one-off modifier"),
            "−": tr("Decline a reaction"),
            spell("F2"): tr("Edit a cell"),
        }
        keyed |= {hint_of(one): one.text for one in in_order(actions) if one.shortcut and one.offered()}
        self.keys.set_rows([Found(key, text, key, None) for key, text in keyed.items()])
        self.setLayout(row((scrolled(column(*self.cards, STRETCH)), 3), (self.keys, 2), gap=12, margins=(12, 12)))
        self.resize(min(px(1040), parent.width()), min(px(600), parent.height()))
