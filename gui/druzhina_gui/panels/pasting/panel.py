"""The preview of pasted stat blocks. It covers a screen's table until Enter or Esc, and blocks nothing else."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QWidget

from druzhina_core.campaign.plans import namesake, new_id
from druzhina_core.model.commands import Add
from druzhina_core.model.party import Creature, Member
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.names import meant_by
from druzhina_core.transfer.namesakes import OnConflict
from druzhina_core.transfer.placing import Newcomer, among_the_players, is_a_hero, party_of
from druzhina_gui.desk.screen import Screen
from druzhina_gui.examples.starter import untouched_starters
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import muted, strong
from druzhina_gui.panels.arrivals import Arrival, is_arriving, master_in, with_master
from druzhina_gui.panels.group_choice import GroupChoice
from druzhina_gui.panels.import_news import notify_at_once, word_new_conditions
from druzhina_gui.panels.pasting.clips import Clip, corrected
from druzhina_gui.panels.pasting.places import Place, drops_damage, side_for
from druzhina_gui.panels.pasting.views import SourceView, blocks_for
from druzhina_gui.panels.sheet.inputs import small_button
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, Picker
from druzhina_gui.widgets.count_input import CountInput
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled
from druzhina_gui.widgets.paragraphs import Paragraphs
from druzhina_gui.widgets.tab_order import move_focus

_PAUSE_BEFORE_READING_MS = 300
_PAGE_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_SCROLL_KEYS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ARROWS = (*_SCROLL_KEYS, Qt.Key.Key_Left, Qt.Key.Key_Right)


def _is_ctrl_enter(event: QKeyEvent) -> bool:
    return event.key() in ENTER_KEYS and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


def _presses_arrow(event: QKeyEvent) -> bool:
    return event.type() == QEvent.Type.KeyPress and event.key() in _ARROWS


def _is_ours(event: QKeyEvent) -> bool:
    """Letters are no commands here: they would act on a table that cannot be seen."""
    plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return (plain and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12) or _is_ctrl_enter(event)


class PastePanel(QFrame):
    def __init__(
        self, screen: Screen, place: Place, clips: list[Clip], import_all: Callable[[list[Clip]], object]
    ) -> None:
        for earlier in screen.findChildren(PastePanel):
            earlier.hide()
        super().__init__(screen)
        self.host, self.desk = screen, screen.desk
        self.clips, self.at = clips, 0
        self._import_all = import_all
        self._in_encounter, self._in_party = place == "encounter", place == "party"
        self._rolls_chosen = False  # Until then, the tick follows the count.
        self._chosen_side: int | None = None
        self._told: tuple[int, str, str] | None = None  # The count, master and kind in the shown text.
        self._conditions: list[str] = []  # Those that the last one brought to the campaign.
        self._shown_text = ""
        self._kept: list[str] = []  # The ids of those that went to the bestiary or the party.
        self._asked: tuple[Clip, int, int] | None = None  # One in question, its place, and the combatants before it.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE_READING_MS)
        self._pause.timeout.connect(self._read_again)
        self._build()
        self.desk.opened.connect(self.hide)
        self.desk.changed.connect(self._take_back_cancelled)
        self.desk.changed.connect(self._yield_to_question)
        screen.installEventFilter(self)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._keep_focus_on_top)
        self.setGeometry(screen.rect())
        self._show_clip()
        self.show()
        self.take_focus()

    def _build(self) -> None:
        self.setObjectName("card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title, self.place = LineLabel(15), label(style="muted")
        self.back = small_button("‹", f"{tr('Previous stat block')} (PgUp)", lambda: self._walk(-1))
        self.forth = small_button("›", f"{tr('Next stat block')} (PgDown)", lambda: self._walk(1))
        everywhere = tr("All to the party…") if self._in_party else tr("All to the bestiary…")
        self.all = Button(tr("Add all…") if self._in_encounter else everywhere, self._hand_over)
        self.source = SourceView()
        self.source.textChanged.connect(self._pause.start)
        self.source.installEventFilter(self)
        self.block = Paragraphs()
        self.area = scrolled(column(self.block, STRETCH, gap=0))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = CountInput(tr("Count"))
        self.side = Picker(tr("Side"), lambda: terms.by_name(self.desk.state.sides.values()), self._choose_side)
        self.side.setMaximumWidth(px(150))
        self.keep = check_box(tr("Keep in the bestiary"), lambda _: self._show_namesake())
        self.hero = check_box(tr("A hero: earns XP, stays in the party"), lambda _: self._show_block())
        self.rolls = check_box(tr("Roll the health"), self._choose_rolls)
        self.count.textChanged.connect(lambda: self._show_block())
        self.grouping = GroupChoice(self.desk)
        self.count.textChanged.connect(self.grouping.offer)
        self.replaces = check_box(tr("Replace its namesake"), lambda _: self._show_block())
        self.add_button = Button(tr("Add"), self.accept, "Enter", primary=True)
        self.cancel_button = Button(tr("Cancel"), self.finish, "Esc")
        for_a_fight = holder(row(label(tr("Count"), "muted"), self.count, self.grouping.box, self.side, self.keep))
        left = column(label(tr("Source text: correct it here"), "caption"), self.source, gap=2)
        right = column(label(tr("As it was read"), "caption"), self.area, self.hero, self.rolls, gap=2)
        top = row((self.title, 1), self.back, self.place, self.forth, self.all)
        halves = row((left, 4), (right, 5), gap=12)
        buttons = row(self.add_button, for_a_fight, self.replaces, STRETCH, self.cancel_button, gap=10)
        self.setLayout(column(top, (halves, 1), buttons, margins=(10, 8)))
        for button in self.findChildren(QAbstractButton):
            if button is not self.side:
                button.installEventFilter(self)
        for_a_fight.setVisible(self._in_encounter)
        self.hero.setVisible(self._in_party)

    def _choose_side(self, side: int) -> None:
        self._chosen_side = side
        self._show_side(side)
        self._show_block()

    def _show_side(self, side: int) -> None:
        players, one = self.desk.state.sides[side].players, self.clips[self.at].newcomer
        self.side.show_value(side)
        self.hero.setVisible(players)
        self.hero.setChecked(bool(players and one and is_a_hero(one)))

    def _follow_text(self, one: Newcomer) -> None:
        """The count, the side and the hero's tick start as the text has them. A correction moves what it changes."""
        told, earlier = (one.copies, one.master, one.sheet.kind), self._told
        self._told = told
        if not earlier or earlier[0] != one.copies:
            self.count.setText(str(one.copies) if one.copies > 1 else "")
            self.count.selectAll()
        if earlier and earlier[1:] == told[1:]:
            return
        state = self.desk.state
        if not self._in_encounter:
            self.hero.setChecked(self._in_party and is_a_hero(one))
        elif master := master_in(state, one.master):
            self._show_side(state.get(master).side)
        else:
            self._show_side((self._chosen_side if one.sheet.kind != "hero" else None) or side_for(state, one))

    def _choose_rolls(self, rolls: bool) -> None:
        self._rolls_chosen = True
        self._show_block()

    def _as_chosen(self, sheet: Sheet) -> Sheet:
        """For the encounter or the party. The bestiary gets it as it was read."""
        if self._in_party or (self._in_encounter and not self.rolls.isChecked()):
            sheet = replace(sheet, health_dice="")
        one = Newcomer(sheet, standing=self.clips[self.at].standing)
        return sheet if self.hero.isHidden() else among_the_players(one, hero=self.hero.isChecked())

    def take_focus(self) -> None:
        """Digits go to the count, so that "Ctrl+V, 3, Enter" adds three."""
        (self.count if self._in_encounter else self.add_button).setFocus()

    def accept(self) -> None:
        self._read_again()
        if not (sheet := self.clips[self.at].sheet):
            return
        if self._in_encounter and is_arriving(self.desk):
            self.desk.notified.emit(tr("First answer the question about the previous creature."), True)
            self.desk.window.focus_question()
            return
        if self._in_encounter and not self._bring(self._as_chosen(sheet)):
            return
        self._conditions = []
        saved = not self._keeps() or self.desk.change_campaign(lambda campaign: self._file(campaign, sheet))
        if not (saved or self._in_encounter):
            return
        asks = self._in_encounter and self.desk.pending  # Its initiative or health may be asked first.
        if saved and not asks:
            filed = tr("Now in the party: {name}.") if self._in_party else tr("Now in the bestiary: {name}.")
            news = (tr("Added: {name}.") if self._in_encounter else filed).format(name=sheet.name)
            notify_at_once(self.desk, f"{news} {word_new_conditions(self._conditions)}".strip())
        if self._in_encounter and is_arriving(self.desk):
            self._asked = self.clips[self.at], self.at, len(self.desk.state.combatants)
        del self.clips[self.at]
        if not self._in_encounter:
            self.host.show_records(self._kept)
        if not self.clips:
            self.finish()
            return
        self.at = min(self.at, len(self.clips) - 1)
        self._rolls_chosen = False
        self._show_clip()
        if not asks:
            self.take_focus()

    def finish(self) -> None:
        self.hide()
        self.host.take_focus()
        if self._in_encounter and self.desk.pending:
            self.desk.window.focus_question()

    def _take_back_cancelled(self) -> None:
        if not self._asked or is_arriving(self.desk):
            return
        (clip, place, present), self._asked = self._asked, None
        if self.isVisible() and len(self.desk.state.combatants) == present:
            self._read_again()
            self.at = min(place, len(self.clips))
            self.clips.insert(self.at, clip)
            self._show_clip()

    def _keep_focus_on_top(self, old: QWidget | None, new: QWidget | None) -> None:
        """After an answer the strip hands the keyboard to the screen's table, which lies beneath."""
        if new and self.isVisible() and self.host.isAncestorOf(new) and not self.isAncestorOf(new):
            self.take_focus()
        elif new:
            self.add_button.set_primary(self.isAncestorOf(new))  # Elsewhere, Enter is the strip's.

    def _bring(self, sheet: Sheet) -> bool:
        desk, known = self.desk, set(self.desk.state.combatants)
        command = Add(sheet, self.side.value, count_dice=self.count.text().strip(), group=self.grouping.chosen)
        if not desk.do(with_master(desk.state, Arrival(command, self.clips[self.at].master))):
            return False
        if desk.state.stage == "prep":
            desk.select([who for who in desk.state.combatants if who not in known])
        return True

    def _file(self, campaign: Campaign, sheet: Sheet) -> None:
        way: OnConflict = "replace" if self.replaces.isChecked() else "copy"
        if self._in_party:
            clip = self.clips[self.at]
            archive = party_of(
                [Newcomer(self._as_chosen(sheet), clip.copies, clip.master, clip.standing)], campaign, way
            )
        else:
            archive = Archive(bestiary=(Filed(Creature(new_id(), sheet)),))
        done = import_archive(campaign, archive, way, source=sheet.name)
        self._kept += [key for _, key in done.plan.records]
        self._conditions = done.plan.conditions

    def _member_named(self, sheet: Sheet) -> Member | None:
        party = self.desk.campaign.party.all().values()
        return next((one for one in party if fold(one.sheet.name) == fold(sheet.name)), None)

    def _keeps(self) -> bool:
        return self.keep.isChecked() or not self._in_encounter

    def _hand_over(self) -> None:
        self._read_again()
        if self.desk.guard(lambda: self._import_all(self.clips)):
            self.finish()

    def _walk(self, by: int) -> None:
        self._read_again()
        self.at = (self.at + by) % len(self.clips)
        self._show_clip()

    def _read_again(self) -> None:
        self._pause.stop()
        if (text := self.source.toPlainText()) != self._shown_text:
            self.clips[self.at : self.at + 1] = found = corrected(text, self.desk.campaign)
            self._shown_text = text
            self._show_clip(typing=len(found) == 1)

    def _show_clip(self, *, typing: bool = False) -> None:
        clip, several = self.clips[self.at], len(self.clips) > 1
        if not typing:
            self.source.setPlainText(clip.source)
            self._shown_text = self.source.toPlainText()
            self._pause.stop()
            self.area.verticalScrollBar().setValue(0)
            self._told = None
        if one := clip.newcomer:
            self._follow_text(one)
        self.title.show_line(strong(clip.sheet.name) if clip.sheet else muted(tr("Not a stat block")))
        self.place.setText(f"{self.at + 1} / {len(self.clips)}")
        for widget in (self.back, self.place, self.forth, self.all):
            widget.setVisible(several)
        self.add_button.setEnabled(clip.sheet is not None)
        self._show_namesake(anew=not typing)
        self._show_block()

    def _show_block(self) -> None:
        clip = self.clips[self.at]
        if not self._rolls_chosen:  # One creature has its printed health, and copies differ.
            self.rolls.setChecked(self.count.text().strip() not in ("", "1"))
        self.rolls.setVisible(self._in_encounter and bool(clip.sheet and clip.sheet.health_dice))
        rules = self.desk.state.rules if self._in_encounter else self.desk.campaign.house_rules()
        joins = self._in_party and not self.replaces.isChecked()
        problems = [one for one in clip.problems if not (joins and drops_damage(one))]
        shown = replace(clip, sheet=clip.sheet and self._as_chosen(clip.sheet), problems=problems)
        self.source.mark(shown)
        self.block.show_blocks(blocks_for(shown, rules, self._master_of(clip), joins=joins))

    def _master_of(self, clip: Clip) -> str | None:
        """Empty if nobody here has that name, and None where there is to be no master."""
        if not (clip.master and (self._in_encounter or self._in_party)):
            return None
        if self._in_party:
            return meant_by(clip.master, (one.sheet.name for one in self.desk.campaign.party.all().values())) or ""
        return self.desk.state.name_of(master_in(self.desk.state, clip.master) or 0)

    def _show_namesake(self, *, anew: bool = True) -> None:
        sheet, campaign = self.clips[self.at].sheet, self.desk.campaign
        if self._in_party:
            taken = bool(sheet and self._member_named(sheet))
            self.replaces.setChecked(taken and not anew and self.replaces.isChecked())
            self.replaces.setVisible(taken)
            return
        earlier = namesake(campaign.library, sheet) if sheet and self._keeps() else None
        if anew or self.replaces.isHidden():  # The GM's own goblin should win over ours, unless ours has been changed.
            self.replaces.setChecked(earlier is not None and earlier.sheet.name in untouched_starters(campaign))
        self.replaces.setVisible(earlier is not None)

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.host:
            self.setGeometry(self.host.rect())
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut) and watched is self.source:
            typing = event.type() == QEvent.Type.FocusIn  # Enter breaks a line there.
            self.add_button.set_caption(tr("Add"), "Ctrl+Enter" if typing else "Enter")
        elif isinstance(event, QKeyEvent) and watched is self.source and _is_ctrl_enter(event):
            if event.type() == QEvent.Type.KeyPress:
                self.accept()
            event.accept()
            return True
        elif isinstance(event, QKeyEvent) and isinstance(watched, QAbstractButton) and _presses_arrow(event):
            # A button would hand the keyboard on to the source, where Enter breaks a line and adds nothing.
            self.keyPressEvent(event)
            return True
        return False

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _is_ours(event):
            event.accept()
            return True
        return super().event(event)

    @handler(bool)
    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self.window(), (self,), forward=next)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bar = Qt.Key(event.key()), self.area.verticalScrollBar()
        if key in ENTER_KEYS:
            self.accept()
        elif key == Qt.Key.Key_Escape:
            self.finish()
        elif key in _PAGE_KEYS and len(self.clips) > 1:
            self._walk(_PAGE_KEYS[key])
        elif key in _PAGE_KEYS:
            bar.setValue(bar.value() + _PAGE_KEYS[key] * bar.pageStep())
        elif key in _SCROLL_KEYS:
            bar.setValue(bar.value() + _SCROLL_KEYS[key] * px(50))

    @handler(nothing)
    def showEvent(self, event: QShowEvent) -> None:
        self._cover(True)

    def _cover(self, covered: bool) -> None:
        """The strip's own Enter waits meanwhile."""
        self.host.covered = covered
        self.desk.window.refresh_strip()

    def _yield_to_question(self) -> None:
        self.add_button.set_primary(not (self._in_encounter and self.desk.pending))

    @handler(nothing)
    def hideEvent(self, event: QHideEvent) -> None:
        self._cover(False)
        if not event.spontaneous():  # Not when the window is minimised.
            self._pause.stop()
            self.deleteLater()
