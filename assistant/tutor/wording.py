"""Tells what a question is about from the words that only make it a question."""

import re
from functools import lru_cache

MOST_WORDS = 60

# Grammar, and the talk around any rule question. Neither says which rule is wanted.
FILLER = frozenset(
    """
    a about actually after again all also am an and another any anybody anyone anything are around as at be because
    been before being both but by can cannot could d did didn do does doesn doing don done during each else even ever
    exactly for from get gets getting go goes going got had has have having he her here hers him his how i if in into
    is isn it its just ll m may me might mine much must my myself no not now of off on one or other our ours out over
    own re really s shall she should so some somebody someone something still such t than that the their them then
    there these they thing things this those to too up us ve very was we were what whats when where whether which while
    who whose why will with without won would you your yours
    allowed book define definition describe explain game handle handled happen happens henchman hey know like mean
    meaning means mechanic mechanics ok okay please possible quick question remind rule rulebook rules say says sorry
    supposed system teach tell um uh understand use used wait want way work working works
    """.split()  # noqa: SIM905
)

_LEAD_IN = (
    r"(?:(?:hey|henchman|ok|okay|so|and|um|uh|wait|sorry|please|quick question|remind me|tell me|teach me|explain"
    r"|show me|(?:can|could|would) you|i don t (?:get|understand)|i forget) )*"
)
_TAIL = r"(?: (?:again|exactly|please|here|to me|for me|in this (?:game|system)))*"
_FRAMES = [
    re.compile(f"{_LEAD_IN}{frame}{_TAIL}")
    for frame in (
        r"how (?:exactly )?(?:does |do |is |are )?(.+?) (?:work|works|handled|calculated|worked out)",
        r"how (?:do|does) (?:i|you|we|this game|the game) handle (.+?)",
        r"(?:what (?:is|are|s) |is there |are there |does this game have )?(?:the |a |any )?"
        r"(?:rules?|mechanics?) (?:for|on|about|of|around) (.+?)",
        r"what (?:does|do) the (?:book|rules|rulebook) say about (.+?)",
        r"what (?:does|do) (.+?) (?:mean|do|stand for)",
        r"(?:what (?:exactly )?(?:is|are|s)|whats|is there|are there|does this game have) (.+?)(?: rules?)?",
        r"(?:explain|define|describe|(?:tell|teach) (?:me|us) about|what about|about) (.+?)(?: rules?)?",
        r"(?:(?:talk|walk|run|take) (?:me|us) through|help me understand|fill me in on|(?:i m )?confused about)"
        r" (.+?)(?: rules?)?",
    )
]
_BARE = re.compile(f"{_LEAD_IN}(?:how (?:do|can) (?:i|we|you) )?(.+?)(?: rules?)?{_TAIL}")
_POINTS_BACK = re.compile(
    r"^(?:(?:ok|okay|oh|wait|hm+|um|uh|right|sorry) )*(?:and|but|so|then|even|or|what about|how about|what if)\b"
    r"|\b(?:it|that|those|them|they|these|instead|too|also|else|either|as well|then|more)\b"
)
_YES_OR_NO = re.compile(
    r"(?:^|[,.:;!?] *)(?:(?:ok|okay|oh|so|and|but|wait|hm+|um|uh|sorry|then|well|hey) +)*"
    r"(?:can|could|do|does|did|is|are|am|will|would|may|must|should|has|have) "
)
_OPEN_QUESTION = re.compile(r"\b(?:what|whats|how|why|who|which|where|or)\b")
_WANTS_A_TARGET = re.compile(
    r"\bwhat(?: \w+){1,4} need(?:$| (?:on|for|if|with|then|here|to (?:pass|succeed|make|do))\b)"
    r"|\bwhat(?: \w+){0,2} (?:(?:must|should|do|would) i (?:roll|get)|am i (?:rolling|looking|aiming))\b"
    r"|\b(?:need|have) to (?:roll|get|beat)\b|\b(?:chances?|odds|likely|which dice|how many dice|what number)\b"
    r"|\b(?:can|do|will|would|could) i (?:even |still )?(?:succeed|pass|make it)\b"
    r"|\bhow (?:does|would) that (?:work|go)\b"
)
_OPPOSED = re.compile(r"\b(?:against|versus|vs|beat (?:an? |the )?\d+|[ad]c|their|his|her|its)\b")
_POLITE = re.compile(r"\b(?:(?:can|could|would|will) (?:you|we)|shall|how about|please|let s)\b")
_WONDERS = re.compile(
    r"\b(?:how (?:\w+ )?(?:do|does|can|would) (?:i|we|you|an?)|when (?:do|can|would) (?:i|we|you)|what happens|what if"
    r"|what do (?:i|we) get|(?:can|could|may) i(?! roll| make| get| see)|does it matter)\b"
)
_VARIES = re.compile(r"\b(?:if|with|what about|how about|instead|say|suppose)\b|^and\b")
_ABOUT_TELLING = re.compile(r"\b(?:(?:run|go) (?:that|it|me|through|over|on)|\w+ level|language|basics)\b")
# Words that can turn an answer round, though they hardly move a sentence's meaning.
_TURNING = {
    "not": "not t no never cannot cant dont without nothing",
    "must": "must need needs required",
    "only": "only",
    "before": "before",
    "after": "after afterwards already",
    "they": "he she they him someone somebody anyone",
}
_ARTICLE = re.compile(r"^(?:a|an|the|my|your|our) ")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def key_words(text: str) -> list[str]:
    """The words that could point to a rule, each once."""
    return list(dict.fromkeys(word for word in words(text)[:MOST_WORDS] if word not in FILLER))


def plain(text: str) -> str:
    return " ".join(words(text)[:MOST_WORDS])


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    """The key words without their endings, so that "dodging" meets "dodge"."""
    return frozenset(
        re.sub(r"(?<=\w\w\w)(?:ing|ed|es|s|e)$", "", word).replace("our", "or") for word in key_words(text)
    )


def points_back(question: str) -> bool:
    """Whether it seems to lean on what went before, or says too little to stand alone."""
    return bool(_POINTS_BACK.search(plain(question))) or not stems(question)


def resolved(question: str, focus: str) -> str:
    """With its first "it" or "that" spelled out."""
    return re.sub(r"\b(?:that one|it|that|them|those)\b", focus, plain(question), count=1)


def wants_a_target(question: str) -> bool:
    """And gives no number to beat, which a sum would mistake for the asker's own."""
    return bool(_WANTS_A_TARGET.search(plain(question))) and not _OPPOSED.search(plain(question))


def is_a_question(text: str) -> bool:
    """And no polite order, such as "can you roll initiative?"."""
    return text.rstrip(" !").endswith("?") and not _POLITE.search(plain(text))


def wonders(text: str) -> bool:
    """Whether it has the form of a question about what the rules allow."""
    return bool(_WONDERS.search(plain(text)))


def tells_a_roll(question: str) -> bool:
    return not stems(question).isdisjoint({"roll", "show", "land", "die", "dic"})


def varies(question: str) -> bool:
    """Whether it puts the last case again with something changed."""
    return bool(_VARIES.search(plain(question)))


def wants_yes_or_no(question: str) -> bool:
    return bool(_YES_OR_NO.search(question.lower())) and not _OPEN_QUESTION.search(question.lower())


def stance(question: str) -> set[str]:
    """Two questions that differ in this may have opposite answers: "can I roll?" and "must I roll?"."""
    said = set(re.sub(r"\b(?:have|has|got) to\b", "must", plain(question)).split())
    return {turn for turn, marks in _TURNING.items() if not said.isdisjoint(marks.split())}


def subject(question: str) -> str | None:
    """X, in a question of the kind "how does X work?" or "what are the rules for X?"."""
    for frame in _FRAMES:
        if match := frame.fullmatch(plain(question)):
            return without_article(match[1])
    return None


def bare(question: str) -> str:
    """X, in "X, please" or "how do I X?", which need not be the name of anything."""
    match = _BARE.fullmatch(plain(question))
    return without_article(match[1]) if match else ""


def about(request: str) -> str:
    """X, in "tell me more about X" or "explain X more simply"."""
    return _ABOUT_TELLING.sub(" ", plain(request))


def gist(question: str) -> str:
    """The question without its frame, which would otherwise make all questions of one kind look alike."""
    return subject(question) or plain(question)


def without_article(phrase: str) -> str:
    return _ARTICLE.sub("", phrase)
