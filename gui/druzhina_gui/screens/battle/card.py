"""The card of the hero who is rolling, or selected: where their pool comes from."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.battle.armies import enemy_of
from druzhina_core.rules.battle.mass_battle import dice_in, threat_to
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.arithmetic import source_of
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.pieces import Part, Text, muted, strong
from druzhina_gui.panels.token_button import TokenButton
from druzhina_gui.screens.battle import hero_cells as cells
from druzhina_gui.screens.battle.hero_rows import HeroRow
from druzhina_gui.theme import GAP, ROOMY, TIGHT
from druzhina_gui.widgets.labels import LineLabel, TitleLabel
from druzhina_gui.widgets.layouts import column, row

_TOKEN = 38
_MOST_TERMS = 6  # More would push the log out of a low window.


def _working(hero: HeroRow) -> list[tuple[Part, Part]]:
    lines: list[tuple[Part, Part]] = []
    if hero.one.status != "active":
        lines.append((strong(terms.capital(tr(terms.STATUSES[hero.one.status])), "bad"), ""))
    elif hero.pool:
        conduct = terms.conduct(hero.conduct, hero.rules)
        added = [
            (conduct if one.source == "conduct" else source_of(one), one.value) for one in hero.pool[1:] if one.value
        ]
        if rest := added[_MOST_TERMS:]:
            added[_MOST_TERMS:] = [(", ".join(name for name, _ in rest), sum(value for _, value in rest))]
        lines.append((tr("Skill"), pool_size(hero.pool[0].value)))
        lines += [(terms.capital(name), signed_pool(value)) for name, value in added]
        lines.append((strong(tr("Pool")), strong(pool_size(dice_in(hero.pool)))))
    if hero.odds:
        lines.append((muted(f"{cells.word_odds(hero.odds)} · {cells.word_falling(hero.odds)}"), ""))
    for at, blow in enumerate(hero.blows[:_MOST_TERMS]):
        lines.append(("" if at else tr("This turn"), cells.word_blow(blow)))
    if wounds := cells.wounds_tip(hero):
        lines.append((tr("Wounds"), Text(wounds, "bad")))
    return lines


class HeroCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._shown: object = None
        self._who = 0
        self.token = TokenButton(desk, lambda fields: desk.edit([self._who], **fields), _TOKEN)
        self.name, self.armour = TitleLabel(18), LineLabel(11)
        self._lines: list[tuple[LineLabel, LineLabel]] = []
        self._column = column(row(self.token, (column(self.name, self.armour, gap=0), 1), gap=TIGHT), gap=0)
        self.setLayout(column(self._column, margins=(ROOMY, GAP)))

    def lines(self) -> list[str]:
        return [f"{name.text()} {value.text()}".strip() for name, value in self._lines if not name.isHidden()]

    def show_hero(self, state: Encounter, hero: HeroRow) -> None:
        enemy, armour = enemy_of(state, hero.one), hero.one.sheet.armour
        if (hero, enemy) == self._shown:
            return
        self._shown, self._who = (hero, enemy), hero.id
        self.token.show_sheet(hero.one.sheet, hero.side)
        self.name.show_text(hero.one.name)
        threat = threat_to(armour, enemy, state.rules) if enemy and armour is not None else None
        words = tr("armour {armour} against piercing {piercing}")
        self.armour.show_line(muted(words.format(armour=armour, piercing=threat.piercing)) if threat else "")
        working = _working(hero)
        while len(self._lines) < len(working):
            name, value = LineLabel(12, snug=True), LineLabel(12, right=True)
            self._lines.append((name, value))
            self._column.addLayout(row(name, (value, 1)))
        for at, labels in enumerate(self._lines):
            for label, part in zip(labels, working[at] if at < len(working) else ("", ""), strict=True):
                label.show_line(part)
                label.setVisible(at < len(working))
