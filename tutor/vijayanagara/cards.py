"""The cards by name, with each Event's flag order and Stay Eligible icon. Their text is content."""

from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA, Faction

Card = str

# In card order, six to a line. A star is the Stay Eligible icon.
_FLAGS = """
    DBV* DBV* BDV  DVB* VDB* DVB*
    DVB* DBV  DVB  BDV* DBV* VDB
    VBD  VBD  BDV* BVD* BVD  BVD*
    BDV  DBV  DBV* DVB* VDB  VDB*
    VBD* VBD* DVB  BVD* BDV* BDV*
    BVD  VBD* VBD* VDB* BVD* VDB*
"""
_INITIALS = {"D": DELHI, "B": BAHMANI, "V": VIJAYANAGARA}
_PRINTED = {str(number): flags for number, flags in enumerate(_FLAGS.split(), start=1)}

EVENTS: tuple[Card, ...] = tuple(_PRINTED)
FLAG_ORDER = {card: tuple(_INITIALS[flag] for flag in flags[:3]) for card, flags in _PRINTED.items()}
STAY_ELIGIBLE = frozenset(card for card, flags in _PRINTED.items() if flags.endswith("*"))

DIRECTOR: dict[Card, Faction] = {"invasion_bahmani": BAHMANI, "invasion_vijayanagara": VIJAYANAGARA}
INVASIONS = tuple(DIRECTOR)
SUCCESSIONS = ("succession_1", "succession_2", "succession_3")
KEEPS_AN_EVENT = "26"  # its taker draws another, to play later
TIMUR = "timur"
CARDS = (*EVENTS, *INVASIONS, *SUCCESSIONS, TIMUR)

# Discards whose kind is known but not their face, for a game copied from a real table.
SOME_EVENT = "event"
SOME_INVASION = "invasion"
