"""In 5e.tools a creature can be a `_copy` of another, changed by `_mod`s."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from druzhina_core.importers.formats.fields import MAX_DEPTH, Fields, as_fields, as_items, name_of, whole_number
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.grid import check_bytes
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.model.sheet import fold

MAX_CHAIN = 10  # Copies of copies.
MAX_MODS = 100  # Of one creature.
_PROSE = ("action", "bonus", "reaction", "trait", "legendary", "mythic", "variant", "spellcasting")
_MAX_REPLACEMENT = 500


class _Unsupported(Exception):
    pass


class Copies:
    def __init__(self, monsters: Sequence[Fields]) -> None:
        self._by_key = {_key(one): one for one in monsters}
        self._spent = 0

    def whole(self, monster: Fields, entry: Entry) -> Fields | None:
        """None, and reported, when its original is not among those imported."""
        chain = [monster]
        while wanted := as_fields(chain[-1].get("_copy")):
            if len(chain) > MAX_CHAIN or (original := self._by_key.get(_key(wanted))) is None:
                entry.report(ProblemKind.NO_ORIGINAL, value=f"{name_of(wanted)} {text_of(wanted.get('source'))}")
                return None
            chain.append(original)
        fields = chain.pop()
        for copy in reversed(chain):
            self._spend(len(text_of(fields)))
            fields = {**fields, **copy}
            self._modify(fields, fields.pop("_copy"), entry)
        if versions := text_of([name_of(as_fields(one)) or "…" for one in as_items(monster.get("_versions"))]):
            entry.report(ProblemKind.LEFT_OUT, "_versions", versions)
        return fields

    def _spend(self, size: int) -> None:
        """What copies unfold into counts against the size of an import."""
        self._spent += size
        check_bytes(self._spent)

    def _modify(self, fields: Fields, copy: Fields, entry: Entry) -> None:
        if templates := as_items(copy.get("_templates") or copy.get("_trait")):
            entry.report(ProblemKind.NOT_APPLIED, "_templates", text_of([name_of(as_fields(one)) for one in templates]))
        # Changes to all of the prose come last.
        listed = sorted(as_fields(copy.get("_mod")).items(), key=lambda pair: pair[0] == "*")
        mods = [(key, as_fields(one) or {"mode": one}) for key, several in listed for one in as_items(several)]
        if mods[MAX_MODS:]:
            entry.report(ProblemKind.NOT_APPLIED, "_mod", f"{MAX_MODS + 1}…{len(mods)}")
        for key, mod in mods[:MAX_MODS]:
            try:
                if mod.get("mode") == "setProp":
                    path = ".".join(filter(None, (key * (key not in ("*", "_")), text_of(mod.get("prop")))))
                    fields |= _with_value(fields, path.split("."), mod.get("value"))
                    continue
                for target in _targets(key, mod):
                    _apply(fields, target, mod, self._spend)
                    self._spend(len(text_of(fields.get(target))))
            except _Unsupported:
                entry.report(ProblemKind.NOT_APPLIED, "_mod", f"{key}: {text_of(mod.get('mode'))}")


def _key(monster: Fields) -> tuple[str, str]:
    return fold(name_of(monster)), fold(text_of(monster.get("source")))


def _targets(key: str, mod: Fields) -> tuple[str, ...]:
    if text_of(mod.get("mode")).endswith("Spells"):
        return ("spellcasting",)
    return _PROSE if key == "*" else (key,)


def _with_value(holder: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    if path[MAX_DEPTH:] or not path[0]:
        raise _Unsupported
    if not isinstance(holder, list):
        return {**as_fields(holder), path[0]: _with_value(as_fields(holder).get(path[0]), path[1:], value)}
    if (at := _place(holder, {"index": path[0]})) is None:
        raise _Unsupported
    return [*holder[:at], _with_value(holder[at], path[1:], value), *holder[at + 1 :]]


def _with_spells(old: Any, change: Any, mode: str, depth: int = 0) -> Any:
    """A change is shaped as the lists that it changes, but it may leave out a circle's own key "spells"."""
    if depth > MAX_DEPTH:
        raise _Unsupported
    if isinstance(change, list) and isinstance(old, dict):
        change = {"spells": change}
    if isinstance(change, dict):
        old = as_fields(old)
        return old | {key: _with_spells(old.get(key), one, mode, depth + 1) for key, one in change.items()}
    if not isinstance(change, list):  # The number of slots.
        return change
    if mode == "addSpells":
        return as_items(old) + change
    if mode == "removeSpells":
        instead: dict[str, list[Any]] = {text_of(one): [] for one in change}
    else:
        instead = {text_of(one.get("replace")): as_items(one.get("with")) for one in map(as_fields, change)}
    spells = [spell for one in as_items(old) for spell in instead.pop(text_of(one), [one])]
    if instead:
        raise _Unsupported
    return spells


def _apply(fields: Fields, key: str, mod: Fields, spend: Callable[[int], None]) -> None:
    """It replaces values, and never changes one in place, since the original shares them."""
    old, items = as_items(fields.get(key)), as_items(mod.get("items"))
    match mode := mod.get("mode"):
        case "remove":
            fields.pop(key, None)
        case "appendArr":
            fields[key] = old + items
        case "prependArr":
            fields[key] = items + old
        case "appendIfNotExistsArr":
            present = set(map(text_of, old))
            fields[key] = old + [one for one in items if text_of(one) not in present]
        case "insertArr":
            at = whole_number(mod.get("index"))
            at = len(old) if at is None or at < 0 else at
            fields[key] = old[:at] + items + old[at:]
        case "replaceArr" | "replaceOrAppendArr":
            at = _place(old, mod.get("replace"))
            if at is None and mode == "replaceArr":
                raise _Unsupported
            fields[key] = old + items if at is None else old[:at] + items + old[at + 1 :]
        case "removeArr":
            gone = set(map(_label, as_items(mod.get("names")) + items))
            fields[key] = [one for one in old if _label(one) not in gone]
        case "replaceTxt":
            fields[key] = _reworded(fields.get(key), _replacer(mod, spend), "name" in as_items(mod.get("props")))
        case "addSpells" | "removeSpells" | "replaceSpells" if old:
            lists = {name: one for name, one in mod.items() if name != "mode"}
            fields[key] = [_with_spells(old[0], lists, mode), *old[1:]]
        case _:
            raise _Unsupported


def _label(item: Any) -> str:
    return name_of(item) if isinstance(item, dict) else text_of(item)


def _place(items: list[Any], wanted: Any) -> int | None:
    if isinstance(wanted, dict):
        at = whole_number(wanted.get("index"))
        return at if at is not None and 0 <= at < len(items) else None
    name = text_of(wanted)
    return next((at for at, one in enumerate(items) if _label(one) == name), None)


def _replacer(mod: Fields, spend: Callable[[int], None]) -> Callable[[str], str]:
    """Only for plain words: a file's own regular expression could run for ever."""
    wanted, given = mod.get("replace"), mod.get("with")
    if not (isinstance(wanted, str) and isinstance(given, str) and max(len(wanted), len(given)) <= _MAX_REPLACEMENT):
        raise _Unsupported
    if not re.fullmatch(r"(?:[^\\^$*+?{}\[\]()|]|\\[b\W]|\{(?=@)|\})+", wanted) or re.search(r"\$[\d&]", given):
        raise _Unsupported
    pattern = re.compile(wanted, re.IGNORECASE if "i" in text_of(mod.get("flags")) else 0)

    def replaced(text: str) -> str:
        spend(len(text) + len(pattern.findall(text)) * len(given))
        # What is inside tags stays, as "{@hit 4}" must, unless the change asks otherwise.
        pieces = [text] if mod.get("tagInsensitive") else re.split(r"(\{@[^{}]*+\})", text)
        return "".join(one if at % 2 else pattern.sub(lambda _: given, one) for at, one in enumerate(pieces))

    return replaced


def _reworded(value: Any, change: Callable[[str], str], names: bool, depth: int = 0) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list) and depth < MAX_DEPTH:
        return [_reworded(one, change, names, depth + 1) for one in value]
    if isinstance(value, dict) and depth < MAX_DEPTH:
        return {
            key: one if key == "name" and not names else _reworded(one, change, names, depth + 1)
            for key, one in value.items()
        }
    return value
