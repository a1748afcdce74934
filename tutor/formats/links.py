"""A position as one short word for a URL: a version digit, then the notation, deflated, in base 64."""

import base64
import json
import re
import zlib

from tutor.errors import BadInput
from tutor.formats.documents import read_document
from tutor.formats.position import position_data, position_from
from tutor.vijayanagara.state import State

VERSION = "1"
MOST_TOKEN_LETTERS = 2_000
MOST_UNPACKED_BYTES = 20_000

# The compressor starts out knowing these words. Every version 1 link depends on them: never edit them.
_WORDS = (
    b'"switches":["four_dice_in_delhi","units_only_losses","final_plunder"],"over":true,"part":1,'
    b'"kept":"keeper":"acted":{"command_and_decree""event_staying_eligible""limited""pass"'
    b'"seen":"6 events, 2 invasions, succession_1, succession_2, succession_3, timur, invasion_bahmani, '
    b'invasion_vijayanagara, ","card":"ineligible":["delhi","bahmani","vijayanagara"]'
    b'{"format":1,"dynasty":"tughlaq","resources":{"delhi":12,"bahmani":6,"vijayanagara":7},'
    b'"cavalry":{"delhi":2},"influence":{"bahmani":1,"vijayanagara":2},"spaces":{"mountain_passes":'
    b'"2 troops, 3 mongols","punjab":"4 troops","delhi":"4 troops","sindh":"troop","rajput_kingdoms":"troop",'
    b'"gujarat":"troop, obedient amir","malwa":"3 troops, governor","jaunpur":"2 troops",'
    b'"bengal":"independent","gondwana":"obedient amir","madhyadesh":"2 troops, 2 obedient amirs",'
    b'"orissa":"independent, rebelling amir",'
    b'"maharashtra":"independent, 4 rebelling amirs, fort","andhra":"troop, qasbah, 2 obedient rajas",'
    b'"karnataka":"independent, 3 rebelling rajas, temple","tamilakam":"troop, obedient raja"}}'
)
_DAMAGED = "The position in this link is damaged or cut short. Ask for the link again."


def position_token(state: State) -> str:
    packer = zlib.compressobj(9, zdict=_WORDS)
    text = json.dumps(position_data(state), separators=(",", ":"))
    packed = packer.compress(text.encode()) + packer.flush()
    return VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def position_from_token(token: str, *, possible: bool = True) -> State:
    """Unpack a position, or raise `BadInput`. With `possible` off, an impossible draft is let through."""
    token = token.strip()
    if len(token) > MOST_TOKEN_LETTERS:
        raise BadInput(f"The position in this link is over the limit of {MOST_TOKEN_LETTERS:,} characters.")
    if not re.fullmatch(r"[1-9][A-Za-z0-9_-]+", token):
        raise BadInput(_DAMAGED)
    if token[0] != VERSION:
        raise BadInput(
            f"The position in this link is in format {token[0]}, from a newer version of the tutor."
        )
    unpacker = zlib.decompressobj(zdict=_WORDS)
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(token[1:] + "=="), MOST_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise BadInput(_DAMAGED) from None
    if len(text) > MOST_UNPACKED_BYTES:
        raise BadInput(
            f"The position in this link unpacks to over the limit of {MOST_UNPACKED_BYTES:,} bytes."
        )
    if not unpacker.eof:  # the checksum is at the end
        raise BadInput(_DAMAGED)
    return position_from(read_document(text), possible=possible)
