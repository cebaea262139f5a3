"""What import-linter and mypy cannot hold."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
from PySide6 import QtCore, QtWidgets

ROOT = Path(__file__).parent.parent


def test_no_files_import_each_other_in_a_circle_not_even_through_an_init():
    graph = grimp.build_graph("druzhina_core", "druzhina_gui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 200


def test_every_method_that_qt_calls_keeps_its_exceptions_from_qt():
    bases = (QtWidgets.QTableView, QtWidgets.QStyledItemDelegate, QtCore.QAbstractTableModel)
    qts = {name for base in bases for name in dir(base) if name != name.lower()} | {"event", "data", "flags"}
    methods = [
        (path.name, node)
        for path in (ROOT / "gui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef) and node.name in qts
    ]
    assert len(methods) > 40
    assert [
        (name, node.name) for name, node in methods if "handler" not in ast.dump(ast.Tuple(node.decorator_list))
    ] == []


def test_only_the_core_opens_a_transaction():
    opening = [path for path in (ROOT / "gui").rglob("*.py") if ".transaction(" in path.read_text(encoding="utf-8")]
    assert opening == []


def test_no_upgrade_imports_todays_classes():
    graph = grimp.build_graph("druzhina_core", cache_dir=None)
    upgrades = "druzhina_core.storage.upgrades"
    assert graph.find_upstream_modules(upgrades, as_package=True) == {"druzhina_core.progress"}
