"""Tells what a question is about from the words that only make it a question."""

import re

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
    r"|(?:can|could|would) you|i don t (?:get|understand)|i forget) )*"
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
_ARTICLE = re.compile(r"^(?:a|an|the|my|your|our) ")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def key_words(text: str) -> list[str]:
    """The words that could point to a rule, each once."""
    return list(dict.fromkeys(word for word in words(text)[:MOST_WORDS] if word not in FILLER))


def subject(question: str) -> str | None:
    """X, in a question of the kind "how does X work?" or "what are the rules for X?"."""
    plain = " ".join(words(question)[:MOST_WORDS])
    for frame in _FRAMES:
        if match := frame.fullmatch(plain):
            return without_article(match[1])
    return None


def bare(question: str) -> str:
    """X, in "X, please" or "how do I X?", which need not be the name of anything."""
    match = _BARE.fullmatch(" ".join(words(question)[:MOST_WORDS]))
    return without_article(match[1]) if match else ""


def gist(question: str) -> str:
    """The question without its frame, which would otherwise make all questions of one kind look alike."""
    return subject(question) or " ".join(words(question)[:MOST_WORDS])


def without_article(phrase: str) -> str:
    return _ARTICLE.sub("", phrase)
