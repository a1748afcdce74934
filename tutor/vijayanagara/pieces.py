"""The factions, their pieces and the size of each supply (1.4, 1.5)."""

from enum import StrEnum


class Faction(StrEnum):
    DELHI = "delhi"
    BAHMANI = "bahmani"
    VIJAYANAGARA = "vijayanagara"
    MONGOLS = "mongols"

    @property
    def label(self) -> str:
        return self.title()


DELHI, BAHMANI, VIJAYANAGARA, MONGOLS = Faction
PLAYERS = (DELHI, BAHMANI, VIJAYANAGARA)
SOUTH = (BAHMANI, VIJAYANAGARA)
RIVAL = {BAHMANI: VIJAYANAGARA, VIJAYANAGARA: BAHMANI}
OTHERS = {who: tuple(other for other in PLAYERS if other != who) for who in Faction}


class Piece(StrEnum):
    """A piece is named as it stands on the map. The two sides of an Amir or a Raja share one supply."""

    TROOP = "troop"
    GOVERNOR = "governor"
    QASBAH = "qasbah"
    OBEDIENT_AMIR = "obedient_amir"
    REBELLING_AMIR = "rebelling_amir"
    FORT = "fort"
    OBEDIENT_RAJA = "obedient_raja"
    REBELLING_RAJA = "rebelling_raja"
    TEMPLE = "temple"
    INVADER = "invader"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


TROOP, GOVERNOR, QASBAH = Piece.TROOP, Piece.GOVERNOR, Piece.QASBAH
FORT, TEMPLE, INVADER = Piece.FORT, Piece.TEMPLE, Piece.INVADER

OBEDIENT = {BAHMANI: Piece.OBEDIENT_AMIR, VIJAYANAGARA: Piece.OBEDIENT_RAJA}
REBELLING = {BAHMANI: Piece.REBELLING_AMIR, VIJAYANAGARA: Piece.REBELLING_RAJA}
STRUCTURE = {DELHI: QASBAH, BAHMANI: FORT, VIJAYANAGARA: TEMPLE}
STRUCTURES = tuple(STRUCTURE.values())

# The first of each is what the faction places when no Unit is named.
UNITS: dict[Faction, tuple[Piece, ...]] = {
    DELHI: (TROOP, GOVERNOR),
    BAHMANI: (OBEDIENT[BAHMANI], REBELLING[BAHMANI]),
    VIJAYANAGARA: (OBEDIENT[VIJAYANAGARA], REBELLING[VIJAYANAGARA]),
    MONGOLS: (INVADER,),
}
AMIR, RAJA = OBEDIENT[BAHMANI], OBEDIENT[VIJAYANAGARA]  # a new one, where no side is named
AMIRS, RAJAS = UNITS[BAHMANI], UNITS[VIJAYANAGARA]  # on either side
PIECES = {who: (*units, STRUCTURE[who]) if who in STRUCTURE else units for who, units in UNITS.items()}
OWNER = {piece: who for who, pieces in PIECES.items() for piece in pieces}

KIND = {piece: piece.rpartition("_")[2] for piece in Piece}  # "amir" for either side
SUPPLY = {
    "troop": 32,
    "governor": 5,
    "qasbah": 5,
    "amir": 18,
    "fort": 5,
    "raja": 22,
    "temple": 5,
    "invader": 12,
}

MOST_RESOURCES = 24
MOST_INFLUENCE = 4
CAVALRY_TOKENS = 10

# Units that wait on the Influence track, by the level that releases them (1.9).
LOCKED_AT = {BAHMANI: {2: 2, 4: 2}, VIJAYANAGARA: {1: 2, 2: 2, 3: 2, 4: 2}}
# Units still locked, indexed by the faction's Influence.
LOCKED = {
    who: tuple(
        sum(units for level, units in levels.items() if level > influence)
        for influence in range(MOST_INFLUENCE + 1)
    )
    for who, levels in LOCKED_AT.items()
}
