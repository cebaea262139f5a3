"""Bring ru.ts in line with the source and compile it. Run it with the venv's Python after changing a text.

New texts are left unfinished: translate them in Qt Linguist (pyside6-linguist), and run this again.
Qt's own lupdate is not used because it files a text under the class that contains the call,
while the app's tr(), later() and plural() share one context.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "druzhina_resources" / "translations" / "ru.ts"
SHEET_FIELDS = ROOT / "core" / "druzhina_core" / "model" / "sheet_fields.py"  # The only labels in the core.
# Function -> which argument is the source text.
MARKERS = {"tr": 0, "later": 0, "plural": 1, "SheetField": 0}


def source_texts() -> dict[str, bool]:
    """Each text, and whether it has plural forms."""
    texts = {}
    for path in sorted([*(ROOT / "gui").rglob("*.py"), SHEET_FIELDS]):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                text = node.args[MARKERS[name]] if name in MARKERS else None
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    texts[text.value] = name == "plural"
    return texts


def read_catalogue() -> dict[str, list[str]]:
    known = {}
    for message in ElementTree.parse(CATALOGUE).iter("message"):
        forms = message.findall("translation/numerusform") or message.findall("translation")
        known[message.findtext("source", "")] = [form.text or "" for form in forms]
    return known


def write_catalogue(known: dict[str, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="ru", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "druzhina"
    for text, has_plural in sorted(source_texts().items()):
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if has_plural else {})
        ElementTree.SubElement(message, "source").text = text
        forms = known.get(text, ["", "", ""] if has_plural else [""])
        translation = ElementTree.SubElement(message, "translation", {} if all(forms) else {"type": "unfinished"})
        for form in forms:
            (ElementTree.SubElement(translation, "numerusform") if has_plural else translation).text = form
    ElementTree.indent(root)
    CATALOGUE.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def compile_catalogue() -> None:
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), CATALOGUE], check=True)


if __name__ == "__main__":
    write_catalogue(read_catalogue())
    compile_catalogue()
