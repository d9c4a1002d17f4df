"""How alike two pieces of English sound.

Metaphone and its kin drop the vowels and give only "same" or "different". Mending needs a distance, in which
"plump" is near "blunt" and "lock" is nearer to "luck" than "lack" is to "last".
"""

import re
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

# Spelling to rough sounds, in order. Capitals are sounds that have no letter: long vowels, CH, SH and TH.
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"^kn|^gn", "n"),
        (r"^wr", "r"),
        (r"wh", "w"),
        (r"ph", "f"),
        (r"mb$", "m"),
        (r"[ts]ion", "Sun"),
        (r"t?ch", "C"),
        (r"sh", "S"),
        (r"th", "T"),
        (r"scle", "sle"),
        (r"c(?=[eiy])", "s"),
        (r"ck|c|q", "k"),
        (r"x", "ks"),
        (r"dge", "j"),
        (r"ge$", "je"),
        (r"(?<=n)g(?=ine?$|e[lnms])", "j"),
        (r"eigh|ai|ay|ei", "A"),
        (r"igh", "I"),
        (r"gh", ""),
        (r"heart", "hart"),
        (r"(?<=[wtb])ear|(?<=[wT])ere$|are$", "Ar"),
        (r"ee|ea|ie(?=\w\w)|e?y$", "E"),
        (r"oo|ew|ue$", "U"),
        (r"oa|ow$|o$", "O"),
        (r"a[uw]|ou?r(?![aeiou])", "o"),
        (r"[eiu]r(?![aeiou])", "u"),
        (r"ar(?![aeiou])", "a"),
        (r"[aeiou](?=[^aeiouAEIOU]e[sd]?$)", lambda vowel: vowel[0].upper()),
        (r"(?<=..[^td])ed$", "d"),
        (r"(?<=..[^aeiou])e(?=s?$)", ""),
        (r"(?<=[AEIOU][^aeiou])e(?=s?$)", ""),
        (r"(?<=.)y", "i"),
    ]
]
# Whisper sometimes spells a word out as initials: "EZ". The letters that are not here rhyme with "dee".
_LETTERS = {"A": "ay", "E": "ee", "I": "igh", "O": "oa", "U": "yoo", "J": "jay", "K": "kay", "R": "ar", "Y": "wigh"}
_LETTERS |= {letter: f"e{letter}" for letter in "FLMNSX"}
_FAMILIES = {"0": "aeiouAEIOU", "1": "pbtdkg", "2": "fvTh", "3": "szSCj", "4": "mn", "5": "lrwy"}
_FAMILY_OF = {sound: family for family, sounds in _FAMILIES.items() for sound in sounds}


@lru_cache(maxsize=8192)
def sound_of(text: str) -> str:
    """Each sound as its family and then itself, so that a sound of the same family is half a difference."""
    text = re.sub(
        r"\b[A-Z]{2}\b", lambda initials: " ".join(_LETTERS.get(each, f"{each}ee") for each in initials[0]), text
    )
    sounds = "".join(_word_sounds(word) for word in re.findall(r"[a-z]+", text.lower().replace("'", "")))
    sounds = re.sub(r"(.)\1+", r"\1", sounds.replace("z", "s"))
    return "".join(_FAMILY_OF[sound] + sound for sound in sounds)


def _word_sounds(word: str) -> str:
    for spelling, sound in _SPELLINGS:
        word = spelling.sub(sound, word)  # type: ignore[call-overload]
    return word


def distance(one: str, other: str) -> float:
    """0 for words that sound the same, up to 1 for words with nothing in common."""
    return Levenshtein.normalized_distance(sound_of(one), sound_of(other))
