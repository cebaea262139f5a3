from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_gui.panels.log import Log


def test_the_log_settles_at_every_height(gm, game, qtbot):
    """Where the page just fitted, "Show earlier" pushed its first line out of view, and so sent itself away."""
    game.start(A=15, B=5)
    game.next(70)
    game.do(cmd.Note(), "the end")
    log, changes = Log(gm.open().desk, False), []
    qtbot.addWidget(log)
    log.resize(300, 200)
    log.show()
    QApplication.processEvents()
    log.text.verticalScrollBar().rangeChanged.connect(lambda *_: changes.append(None))
    page = int(log.text.document().size().height())
    for height in range(page - 20, page + 80, 4):
        changes.clear()
        log.resize(300, height)
        for _ in range(20):
            QApplication.processEvents()
        assert len(changes) < 4, height
    assert log.earlier.isVisible()
