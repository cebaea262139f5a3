"""The entries of one encounter in memory, and the state after any of them."""

from collections.abc import Iterator, Sequence

from druzhina_core.model.apply import Happening, apply_all, walk
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.journal import Entry
from druzhina_core.play.sittings import Sitting, extended

# Keeping every state costs too much memory in a big fight, and replaying all of them makes undo slow.
_CHECKPOINT_EVERY = 16


class History:
    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self._steps = [0]
        self._checkpoints = [Encounter()]
        self._sittings: list[tuple[Sitting, ...]] = [()]  # At the checkpoints, as far as they have been asked for.
        self.rewrite(0, entries)

    def state_at(self, position: int) -> Encounter:
        """The state after the first `position` entries."""
        index = position // _CHECKPOINT_EVERY
        state = self._checkpoints[index]
        for entry in self.entries[index * _CHECKPOINT_EVERY : position]:
            state = apply_all(state, entry.events)
        return state

    def sittings_at(self, position: int) -> tuple[Sitting, ...]:
        """Every write asks, so this must not read the whole journal."""
        index = position // _CHECKPOINT_EVERY
        while len(self._sittings) <= index:
            end = len(self._sittings) * _CHECKPOINT_EVERY
            self._sittings.append(extended(self._sittings[-1], self.entries[end - _CHECKPOINT_EVERY : end]))
        return extended(self._sittings[index], self.entries[index * _CHECKPOINT_EVERY : position])

    def steps_at(self, position: int) -> int:
        return self._steps[position]

    def rewrite(self, keep: int, entries: Sequence[Entry]) -> None:
        """Replace everything after the first `keep` entries."""
        checkpoints = keep // _CHECKPOINT_EVERY + 1
        del self.entries[keep:], self._steps[keep + 1 :], self._checkpoints[checkpoints:], self._sittings[checkpoints:]
        for entry in entries:
            self.entries.append(entry)
            self._steps.append(self._steps[-1] + (entry.move == "step"))
            if len(self.entries) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(apply_all(self.state_at(len(self.entries) - 1), entry.events))

    def events(self, start: int, stop: int) -> Iterator[Happening]:
        """Each event of these entries, with the states before and after it."""
        return walk(self.state_at(start), (event for entry in self.entries[start:stop] for event in entry.events))

    def steps(self, stop: int, start: int = 0) -> Iterator[list[Happening]]:
        """The same, step by step."""
        state = self.state_at(start)
        for entry in self.entries[start:stop]:
            if step := list(walk(state, entry.events)):
                state = step[-1][2]
                yield step

    def backwards(self, stop: int) -> Iterator[tuple[Entry, list[Happening]]]:
        """Each entry before `stop` with its events, the newest first. None is replayed twice."""
        for start in reversed(range(0, stop, _CHECKPOINT_EVERY)):
            state, played = self.state_at(start), []
            for entry in self.entries[start : min(stop, start + _CHECKPOINT_EVERY)]:
                played.append((entry, step := list(walk(state, entry.events))))
                state = step[-1][2] if step else state
            yield from reversed(played)
