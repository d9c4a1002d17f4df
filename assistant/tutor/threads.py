"""What one speaker has just been told, and how far that draws their next question toward a topic."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.tutor import facts, wording
from assistant.tutor.topics import Topic

if TYPE_CHECKING:
    from assistant.tutor.meaning import MeaningIndex

# The pulls are beside a question's own score for a topic, which is about 1 when it is sure.
STAYING = 0.33  # of the topic in hand, whatever is asked
FITTING = 0.8  # and for its having a sentence that fits the question
UNRELATED = 0.3  # the fit at which that starts
LED_TO = 0.35  # how far past that a neighbour's fact must be, to draw the thread over
EARLIER, RELATED = 0.6, 0.45  # shares of the pull, for topics before the one in hand, and for its neighbours
SURELY, PERHAPS, HARDLY = 1.0, 0.6, 0.25  # how far a question leans on the thread
SAYS_ENOUGH = 4  # key words
FRAGMENT = 4  # words of any kind


@dataclass(frozen=True)
class Thread:
    topics: tuple[str, ...]  # the latest first
    followed: bool = False  # the reader took the question for a follow-up
    told: str = ""  # how the last answer opened

    def lean(self, question: str) -> float:
        """The reader cannot always tell, so the wording has a say too."""
        size = len(wording.stems(question))
        fragment = (size <= 1 or len(wording.words(question)) <= FRAGMENT) and not wording.subject(question)
        signs = self.followed + wording.points_back(question) + fragment
        return (HARDLY, PERHAPS, SURELY)[max(0, min(signs - (size >= SAYS_ENOUGH), 2))]

    def pulls(self, topics: Mapping[str, Topic], question: str, meaning: MeaningIndex) -> dict[str, float]:
        latest, lean = topics[self.topics[0]], self.lean(question)
        shares = {key: RELATED for key, topic in topics.items() if key in latest.related or latest.id in topic.related}
        shares |= dict.fromkeys(self.topics, EARLIER) | {latest.id: 1.0}
        focus = [name for name in latest.names if f" {name.lower()} " in f" {wording.plain(self.told)} "]
        # After an answer about tear alone, "how do I heal that?" is not about wear.
        spelled = wording.resolved(question, focus[0]) if len(focus) == 1 else question
        pulls = {}
        for key, topic in topics.items():
            pull = STAYING * shares.get(key, 0.0)
            for fact in topic.passages:
                if share := 1.0 if latest.id in fact.after else shares.get(key, 0.0):
                    forms = {question, spelled} if latest.id in fact.after else {question}
                    fitting = max(max(facts.fits(form, fact, meaning).values()) for form in forms) - UNRELATED
                    # A fact that was written to follow the topic in hand is as good as one of its own.
                    staying = STAYING * (share if fitting > LED_TO else shares.get(key, 0.0))
                    pull = max(pull, staying + FITTING * share * fitting)
            pulls[key] = pull * lean
        return pulls
