"""The factions' colours in charts. Each reads on both themes."""

from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA

FACTION_COLOURS = {DELHI: "#827c77", BAHMANI: "#1a9e9a", VIJAYANAGARA: "#d9a011", MONGOLS: "#d2402f"}
