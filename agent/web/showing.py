"""What is on one traveller's screen, and what they point at."""

from agent.dialogue.display import Display
from agent.dialogue.pointing import Selection
from agent.runtime.views import TurnView


class Showing:
    def __init__(self) -> None:
        self.display: Display | None = None
        self.selected: Selection | None = None
        self.nearby: tuple[Selection, ...] = ()
        self._domain: str | None = None
        self._question: list[tuple[str, str]] = []
        """The slots that the display answers."""

    @property
    def pointing(self) -> tuple[Selection, ...]:
        return tuple(filter(None, (self.selected, *self.nearby)))

    def select(self, id: str | None) -> None:
        """An id that is not on the screen selects nothing."""
        on_screen = self.display.selections() if self.display else ()
        self.selected = next((each for each in (*self.nearby, *on_screen) if each.id == id), None) if id else None

    def follow(self, view: TurnView) -> None:
        """A list stays up through questions about it, but not once what it answers has been changed or put in doubt."""
        if not view.turn:
            return
        is_same_subject, self._domain = view.domain == self._domain and bool(view.belief), view.domain
        old, new, question = self.display, view.display, [(slot.slot, slot.value) for slot in view.slots]
        if is_same_subject and view.answer is None and set(self._question) <= set(question):
            return
        if is_same_subject and old and old.cards and new and question == self._question:
            if new.table:
                self.display = old.model_copy(update={"table": new.table})
                return
            if self.selected and new.title == old.title and len(new.cards) == 1 and _is_listed(new, old):
                return
        self.display, self.selected, self._question = new, None, question


def _is_listed(one: Display, listed: Display) -> bool:
    return any((card.badge, card.title) == (one.cards[0].badge, one.cards[0].title) for card in listed.cards)
