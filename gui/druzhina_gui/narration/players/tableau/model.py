"""The parts of a tableau, from the top of the screen to the bottom."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_gui.narration.pieces import Bar, Face, Icon, Line, Pill, Pips, Text, Token, plain, text_of

Role: TypeAlias = Literal["", "acts", "next"]
Mood: TypeAlias = Literal["", "won", "lost"]
Telling: TypeAlias = tuple[Line, ...]


class Figure(Struct, frozen=True, cache_hash=True):
    """One place in the order: a character, or a whole group."""

    token: Token
    name: str
    role: Role = ""
    cue: str = ""  # The role in words.
    state: Line = ()
    badges: tuple[Icon, ...] = ()  # The state, where there is no room for words.
    down: bool = False


class Host(Struct, frozen=True):
    """An army, and the battle turns that it has won."""

    token: Token
    name: str
    won: int
    turns: tuple[Pill, ...]  # Its successes in the last few.


class News(Struct, frozen=True):
    lead: Line = ()
    dice: tuple[Face, ...] = ()
    icon: str = ""  # In place of dice.
    verdict: Text = Text("")
    tellings: tuple[Telling, ...] = ()  # Of the same details, the fullest first. The first that fits is shown.
    is_list: bool = False  # The details matter more than the verdict.


class Card(Struct, frozen=True, cache_hash=True):
    """One of the players' own, or a group of them."""

    token: Token
    name: str
    health: Bar | None = None
    state: Line = ()  # In place of health.
    stamina: Pips | None = None
    stamina_name: str = ""
    reaction: Icon | None = None
    lines: tuple[Line, ...] = ()
    role: Role = ""
    down: bool = False


class Tableau(Struct, frozen=True):
    title: str = ""
    stage: str = ""
    order: tuple[Figure, ...] = ()
    hosts: tuple[Host, ...] = ()
    news: News = News()
    cards: tuple[Card, ...] = ()
    mood: Mood = ""
    is_a_scene: bool = False  # Nobody takes turns in it: an ending, or the party between fights.


def unparted(words: str) -> str:
    """So that a row does not end among them."""
    return words.replace(" ", "\u00a0")


def in_words(shown: Tableau) -> list[str]:
    """For a screen reader."""
    news = shown.news
    return [
        words.replace("\u00a0", " ")
        for words in (
            _listed((shown.title, shown.stage)),
            *map(_figure_in_words, shown.order),
            *(f"{one.name}: {one.won}" for one in shown.hosts),
            _listed((plain(news.lead), *map(text_of, news.dice), news.verdict.text)),
            *(plain(one) for telling in news.tellings[:1] for one in telling),
            *map(_card_in_words, shown.cards),
        )
        if words
    ]


@lru_cache(maxsize=512)
def _figure_in_words(figure: Figure) -> str:
    return _listed((figure.name, figure.cue, plain(figure.state)))


@lru_cache(maxsize=256)
def _card_in_words(card: Card) -> str:
    health = text_of(card.health) if card.health else plain(card.state)
    stamina = f"{card.stamina_name} {card.stamina.left}/{card.stamina.most}" if card.stamina else ""
    return _listed((card.name, health, stamina, card.reaction.words if card.reaction else "", *map(plain, card.lines)))


def _listed(texts: Iterable[str]) -> str:
    return ", ".join(filter(None, texts))
