"""The forecast's answer: a word and one figure."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from druzhina_core.analysis.tally import Tally, verdict
from druzhina_core.model.encounter import Encounter
from druzhina_gui import theme
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import muted
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.narration.prompts.verdicts import VERDICT_TONES, verdict_name, word_scale
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import row

_SIZE = 28


class Verdict(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.word, self.figure, self.about = label(), label(), LineLabel()
        self.word.setFont(theme.title_font(_SIZE))
        self.figure.setFont(theme.font(_SIZE, bold=True))
        self.setToolTip(tooltip(word_scale()))
        self.setLayout(row(self.word, self.figure, (self.about, 1), gap=theme.ROOMY))

    def show_tally(self, state: Encounter, tally: Tally) -> None:
        word, figure, about, tone = "—", "", "", "muted"
        if tally.fights:
            chance = tally.win_chance(state.players_side)
            name = verdict(chance)
            word, figure, tone = verdict_name(name), percent(chance), VERDICT_TONES[name]
            about = tr("chance to win: {side}").format(side=state.sides[state.players_side].name)
        palette = self.word.palette()
        palette.setColor(QPalette.ColorRole.WindowText, theme.colour(tone))
        self.word.setPalette(palette)
        self.word.setText(word)
        self.figure.setText(figure)
        self.about.show_line(muted(about))
