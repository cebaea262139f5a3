"""druzhina, with no subcommand."""

from druzhina_core.garbage import garbage_collector_paused
from druzhina_gui.cli.common import Arguments, campaign_path, is_first_start


def run(arguments: Arguments) -> int:
    with garbage_collector_paused(for_good=True):
        from PySide6.QtWidgets import QApplication

        from druzhina_gui.application import start_qt
        from druzhina_gui.window.start import open_window

        start_qt(display=True)
        # A campaign that was mistyped or has vanished is asked about, not replaced by an empty one.
        create = arguments.demo or is_first_start(arguments)
        shell = open_window(campaign_path(arguments), create=create, demo=arguments.demo)
    return QApplication.exec() if shell else 1
