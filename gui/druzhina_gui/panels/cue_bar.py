"""The bar above a fight's table, with the encounter's notes and objectives and the cues that have come up."""

from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import CloseCues
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.fight.cues import open_cues, reinforcements, waiting_for
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.log.cues import word_moment
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.paragraphs import Block, Paragraphs


def cues_to_answer(state: Encounter) -> list[Cue]:
    """Those that have fired; or, when the fight would end without them, the reinforcements."""
    if not state.cues:
        return []
    return open_cues(state) or (reinforcements(state) if proposed_ending(state) else [])


def answer_cues(desk: Desk, *, bring: bool = True) -> None:
    desk.do(CloseCues(tuple(cue.id for cue in cues_to_answer(desk.state)), bring))


class CueBar(QWidget):
    def __init__(self, desk: Desk, *, with_notes: bool = True) -> None:
        super().__init__()
        self.desk = desk
        self._with_notes, self._whole = with_notes, False
        self.notes = Paragraphs(self._unfold)
        self.text = Paragraphs()
        self.confirm = Button("", lambda: answer_cues(desk), icon="check")
        self.confirm.setMaximumWidth(px(300))
        self.dismiss = Button(tr("Not now"), lambda: answer_cues(desk, bring=False))
        centred = column(STRETCH, self.text, STRETCH, gap=0)
        self.banner = holder(row((centred, 1), self.confirm, self.dismiss, margins=(10, 3)), "banner")
        self.setLayout(column(self.notes, self.banner, gap=4))
        self.hide()

    def refresh(self) -> None:
        state = self.desk.state
        about, due = _about(state) if self._with_notes else (), cues_to_answer(state)
        self.setVisible(bool(about or due))
        if self.isHidden():
            return
        self.notes.setVisible(bool(about))
        self.banner.setVisible(bool(due))
        self.notes.show_blocks([Block(about, rows=12 if self._whole else 2)])
        self.text.show_blocks([Block(_word(cue, state), rows=3) for cue in due[:4]])
        coming = names_of(tuple(waiting_for(state, due)), state)
        self.confirm.set_caption(tr("Bring in: {name}").format(name=coming) if coming else tr("Done"), "Y")
        self.dismiss.setVisible(bool(coming) and due[0].open)

    def _unfold(self, block: int) -> None:
        self._whole = not self._whole
        self.refresh()


def _word(cue: Cue, state: Encounter) -> Line:
    moment = word_moment(cue, state)
    lead = moment if cue.open else tr("Reinforcements are still due ({when})").format(when=moment)
    return line(strong(f"{lead}. ", "accent"), cue.text)


def _about(state: Encounter) -> Line:
    aims: list[Part] = [
        line(muted(f"{side.name}: "), side.objective, " ✓" * side.achieved)
        for side in state.sides.values()
        if side.objective
    ]
    notes = " ".join(state.notes[:2000].split())
    return join("  ·  ", (*aims, muted(notes) if notes else ""))
