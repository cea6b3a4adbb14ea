"""The few facts in which builders' texts differ. Nothing here is a name in a game's data."""

import re
from enum import Enum, auto

BULLETS = "•·*-–—&▪■●‣\u2043∙"
INNER_BULLETS = "◦○▫□"  # One level deeper, even where the indentation is lost.
POINTS = ("points", "point", "pts", "pt", "p", "punkte", "pkt", "puntos", "punti")
# "9 men" gives a unit's size.
SIZE_WORDS = frozenset(
    {
        "man",
        "model",
        "figure",
        "fig",
        "mini",
        "strong",
        "soldier",
        "tank",
        "gun",
        "team",
        "stand",
        "infantry",
        "infantryman",
    }
)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
OUR_FOOTER = "Exported with Army Builder"
NOTHING_ELSE = "nothing else"  # Our compact text ends a unit so, where it leaves out no default.
WRITE_IN_MARK = "writein"  # Our own texts end a write-in's name with "(write-in)".
# Words that players add to a unit's name, and that choose nothing.
FILLER_WORDS = frozenset(
    {"squad", "team", "unit", "section", "tank", "gun", "card", "of", "a", "army", "at", "aa"}
)
# A squad's leader, who is one more of its models where the data does not set him apart.
LEADER_WORDS = frozenset({"nco", "sergeant", "sgt", "corporal", "cpl", "leader", "squadleader"})
# A line with one of these is more likely chat than a unit with its options.
CHAT_WORDS = frozenset({"not", "on", "if", "to", "but", "for", "it", "is", "my", "are", "was"})
# A bracket with one of these is a comment: "(the one with no helmet)".
COMMENT_WORDS = CHAT_WORDS | {"no", "as", "i", "require", "page"}
# Our own texts say who is attached in a sentence, and end with what is wrong with the list.
ATTACHMENT = re.compile(
    r"(?:With|(?P<part>.+?) is with|(?i:attached to|embarked (?:in|on)|towed by)) (?P<host>.+?)\.?"
)
PROBLEMS_HEADING = re.compile(r"illegal|not legal|unverified", re.IGNORECASE)
LIMIT_IN_NAME = re.compile(r"(\d[\d,]{1,8}) ?(?:points?|pts?)\b", re.IGNORECASE)


class Label(Enum):
    """What the words before a colon announce."""

    FACTION = auto()
    TOTAL = auto()
    LIMIT = auto()
    TITLE = auto()
    CHOICE = auto()  # "Force: Patrol": the value is read as if it stood alone.
    UNIT = auto()  # "Char1: Captain"
    OPTION = auto()  # "Enhancement: Relic"
    BEARER = auto()  # "WARLORD: Captain": the label is an option, and the value is who has it.
    HOST = auto()  # "Attached to: Squad"
    PASSENGER = auto()  # "Led by: Captain"
    NOTE = auto()
    REMARK = auto()


_LABELS = {
    Label.FACTION: r"factions?( keywords?| used| utilisées?)?|army|nation(ality)?|armée",
    Label.TOTAL: r"(grand |army |list )?total( army| list)?( points| pts| cost)?|points|pts"
    r"|(total de )?points d'armée",
    Label.LIMIT: r"(points? |pts )?limit",
    Label.TITLE: r"(list|army|roster) name|title|name",
    Label.CHOICE: r"force|set-up",
    Label.UNIT: r"[a-zé' ]{2,24}? ?\d{1,2}|\d{1,2}(st|nd|rd|th) [a-z]+",
    Label.OPTION: r"e|enhancements?|optimisations?|wargear|upgrades?|options?|equipment",
    Label.BEARER: r"warlord|general",
    Label.HOST: r"attached to|leading|leads|joins|joined to|embarked (in|on)|towed by|rides in",
    Label.PASSENGER: r"led by|carrying|carries|transporting|tows|towing",
    Label.NOTE: r"notes?",
    Label.REMARK: r"(player|team|joueur|[ée]quipe)( name)?|nom d.*|number of .*|nombre d.*"
    r"|secondar(y|ies)|allied units|allies|drops|wounds|auxiliaries|(order )?dice|models|units"
    r"|(\w+ )?version|app|data|event|date|club|record|e-?mail|https?|release"
    r"|game|house rules",
}
LABELS = [(label, re.compile(pattern, re.IGNORECASE)) for label, pattern in _LABELS.items()]

# A line or a piece of one that builders add, and that chooses nothing.
BOILERPLATE = re.compile(
    r"(exported|created|generated|made|built) (with|by|in|using)\b.*|https?\b.*|www\..*"
    r"|\d+ (drops?|(order )?dice|od)|grand alliance \w+|army of renown|sample|attached unit"
    r"|on foot|no armou?r|legal|illegal|not legal|unverified|not in the game data.*"
    rf"|{NOTHING_ELSE}",
    re.IGNORECASE,
)
# Headings that builders use and that a game's categories may lack.
HEADINGS = re.compile(
    r"(other|allied|dedicated|attached|core|special|rare)? ?"
    r"(characters?|datasheets?|units?|transports?|others?|allies|support|hq|configuration|line)",
    re.IGNORECASE,
)
