"""Colours, fonts and sizes. Fusion with explicit palettes, because Qt's colour schemes do nothing on plain X11."""

from functools import cache, lru_cache
from pathlib import Path
from string import Template

import fontpkg_inter
import fontpkg_pt_serif
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from druzhina_resources import FOLDER

DARK = {
    "window": "#17181d",
    "rail": "#121317",
    "panel": "#1c1e25",
    "card": "#23252d",
    "field": "#121317",
    "button": "#30333e",
    "hover": "#3e4250",
    "line": "#2a2d36",
    "border": "#4b4f5e",
    "disabled": "#858b9a",
    "plain": "#eceae5",
    "muted": "#aab0bd",
    "accent": "#e5b04b",
    "on_accent": "#1a1b20",
    "accent_fill": "#e5b04b",
    "good": "#7fd6a0",
    "bad": "#ff9a8c",
    "current": "#332d1f",
    "selected": "#222f44",
    "selection": "#5da9ee",
    "pill_plain": "#3a3d4a",
    "pill_good": "#27483a",
    "pill_bad": "#5c2d2a",
    "pill_accent": "#574521",
    "pill_effect": "#423a5e",
    "icon_ground": "#aab0bd",  # Qt's own icons are black.
    "bar_track": "#2f323c",
    "bar_high": "#2f7049",
    "bar_middle": "#7d5f17",
    "bar_low": "#a53c33",
    "bar_lost": "#6e2c27",
    "bar_gained": "#1f5f66",
    "die_success": "#2f7049",
    "die_one": "#a53c33",
    "on_die": "#ffffff",
}
LIGHT = {
    "window": "#fcfbf8",
    "rail": "#e9e6de",
    "panel": "#f4f2ec",
    "card": "#ffffff",
    "field": "#ffffff",
    "button": "#e2dfd6",
    "hover": "#d4d0c4",
    "line": "#e0ddd4",
    "border": "#aaa699",
    "disabled": "#73767f",
    "plain": "#1f2026",
    "muted": "#525661",
    "accent": "#805600",
    "on_accent": "#1a1b20",
    "accent_fill": "#edb94f",
    "good": "#17643a",
    "bad": "#a82a1d",
    "current": "#faecc6",
    "selected": "#d9e6f8",
    "selection": "#2a6fb8",
    "pill_plain": "#e2dfd6",
    "pill_good": "#c9e8d4",
    "pill_bad": "#f6cfc9",
    "pill_accent": "#f3d88f",
    "pill_effect": "#ded6f5",
    "icon_ground": "#e2dfd6",
    "bar_track": "#e6e3db",
    "bar_high": "#97d3ac",
    "bar_middle": "#eecb72",
    "bar_low": "#f19b8f",
    "bar_lost": "#f6c3bb",
    "bar_gained": "#8fd8df",
    "die_success": "#2f7049",
    "die_one": "#a53c33",
    "on_die": "#ffffff",
}
THEMES = {"dark": DARK, "light": LIGHT}
SIDE_COLOURS = ("#4a9be8", "#e8684f", "#4fae72", "#a87be0", "#d19a22", "#35aeb0")
BASE_SIZE = 13
# The one set of radii and spacings, before the zoom.
CONTROL_RADIUS, CARD_RADIUS = 6, 10
TIGHT, GAP, ROOMY = 4, 8, 12

_colours = DARK
_zoom = 1.0
_motion = True


def apply_theme(name: str, zoom: float = 1.0, *, motion: bool = True) -> None:
    """Follow it with apply_style_sheet once the widgets are built: Qt matches the sheet anew at each change of parent."""
    global _colours, _zoom, _motion
    _colours, _zoom, _motion = THEMES[name], zoom, motion
    for cached in (colour, font, title_font, metrics, advance):
        cached.cache_clear()
    if _application().styleSheet() != _style_sheet():
        _application().setStyleSheet("")
        QApplication.setPalette(_palette())
        QApplication.setFont(font())


def apply_style_sheet() -> None:
    if not _application().styleSheet():
        _application().setStyleSheet(_style_sheet())


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("button"), colour("window"))
    for token, roles in {
        "plain": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        "field": (role.Base,),
        "card": (role.AlternateBase, role.ToolTipBase),
        "muted": (role.PlaceholderText,),
        "selected": (role.Highlight,),
        "accent": (role.Link, role.Accent),
    }.items():
        for one in roles:
            palette.setColor(one, colour(token))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, colour("disabled"))
    return palette


def _style_sheet() -> str:
    sizes = {"small": px(11), "base": px(BASE_SIZE), "box": px(14), "folder": FOLDER.as_posix()}
    shapes = {"control": px(CONTROL_RADIUS), "round": px(CARD_RADIUS), "serif": title_family(), "title": px(18)}
    sizes |= {"banner": px(28), "tab": px(13), "gap": px(10), "sans": font().family()}
    return Template((FOLDER / "style.qss").read_text(encoding="utf-8")).substitute({**_colours, **sizes, **shapes})


def in_use() -> tuple[str, float]:
    """Changes with the colours and the zoom, so it can key a cache of pictures."""
    return _colours["window"], _zoom


def motion() -> bool:
    """Whether anything may move. Without motion, a change shows at once as it would end."""
    return _motion


def px(size: float) -> int:
    return round(size * _zoom)


@cache
def colour(token: str) -> QColor:
    return QColor(_colours.get(token, token))


@cache
def font(size: int = BASE_SIZE, bold: bool = False) -> QFont:
    made = QFont(text_family())
    made.setPixelSize(px(size))
    if bold:  # Inter is one variable font, and Qt would only smear its regular weight.
        made.setVariableAxis(QFont.Tag("wght"), 620)
    made.setFeature(QFont.Tag("calt"), 0)  # It would turn "->" into an arrow, and "2x6" into a product.
    return made


@cache
def title_font(size: int) -> QFont:
    made = QFont(title_family())
    made.setPixelSize(px(size))
    made.setBold(True)
    return made


@cache
def text_family() -> str:
    return _loaded(fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf")


@cache
def title_family() -> str:
    return _loaded(fontpkg_pt_serif.ROOT / "files" / "PT_Serif-Web-Bold.ttf")


@cache
def paper_family() -> str:
    """The titles' family with its regular face too, which only printouts need."""
    title_family()
    return _loaded(fontpkg_pt_serif.ROOT / "files" / "PT_Serif-Web-Regular.ttf")


def _loaded(file: Path) -> str:
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(file)))[0]


@cache
def metrics(size: int = BASE_SIZE, bold: bool = False) -> QFontMetrics:
    return QFontMetrics(font(size, bold))


@lru_cache(maxsize=2048)
def advance(text: str, size: int = BASE_SIZE, bold: bool = False) -> int:
    """A text's width. Qt shapes the text anew for each measurement, and layouts ask for the same ones often."""
    return metrics(size, bold).horizontalAdvance(text)
