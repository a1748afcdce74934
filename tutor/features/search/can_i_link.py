"""The link to "Can I…?" for the action, faction and space that a question names."""

from collections.abc import Sequence

from tutor.features.can_i import ASKABLE, ASKABLE_OF
from tutor.features.search.lookups import spaces_in
from tutor.features.search.topics import Signpost
from tutor.features.search.words import Tokens, holds, language
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, PLAYERS, VIJAYANAGARA, Faction
from tutor.wording import action_name

_CALLED = {"attack_and_plunder": "plunder", "collect_tribute": "collect", "demand_obedience": "demand"}
_SHOWN_BY = {
    DELHI: "delhi, troop, governor, qasbah",
    BAHMANI: "bahmani, amir, fort",
    VIJAYANAGARA: "vijayanagara, raja, temple",
    MONGOLS: "mongol",
}


def can_i_link(words: Sequence[str]) -> Signpost | None:
    """Return nothing unless an action is named. A faction or a space that is in doubt is left out."""
    speech = language()
    tokens, spoken = speech.both(words)
    actions = {speech.read(_CALLED.get(name, name))[0]: name for name in ASKABLE}
    if not (verb := next((token for token in tokens if token in actions), None)):
        return None
    action, subject = actions[verb], tokens[: tokens.index(verb)]
    if action == "attack" and _faction(subject, list(ASKABLE_OF)) == MONGOLS:
        action = "attack_and_plunder"
    able = [who for who in ASKABLE_OF if action in ASKABLE_OF[who]]
    if len(subject) == 1 and _faction(subject, PLAYERS) not in (None, *able) and able != [MONGOLS]:
        return None  # the page would answer for another faction
    # What follows "Attack" is its target, so it says nothing of who acts.
    who = able[0] if len(able) == 1 else _faction(subject if action == "attack" else tokens, able)
    if who is None and action == "attack" and "delhi" in tokens:
        who = VIJAYANAGARA if "bahmani" in tokens else BAHMANI
    targets = [space for space in spaces_in(words) if not holds(spoken, ("from", *speech.read(space.label)))]
    space = targets[-1] if targets and ASKABLE[action].why_not_in else None
    parameters = {"who": who, "action": action, "space": space}
    return Signpost(
        title=f"Can I {action_name(action)}{f' in {space.label}' if space else ''}?",
        route="/rulings",
        parameters={name: str(value) for name, value in parameters.items() if value},
        words="",
    )


def _faction(tokens: Tokens, able: Sequence[Faction]) -> Faction | None:
    return next((who for token in tokens for who in able if token in language().read(_SHOWN_BY[who])), None)
