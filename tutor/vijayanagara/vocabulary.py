"""Every question, refusal code and verb that the rules may use. Each has its sentence in `tutor.wording`.

The rules call the `ask` and `refuse` of this module, so that mypy rejects a name that is not listed here.
"""

from typing import Literal

from tutor.engine.decisions import Vocabulary

# fmt: off
Question = Literal[
    "who", "special_card", "try", "event_card", "draw", "turn", "action", "second_action", "granted_action",
    "select", "place", "origin", "move", "move_piece", "govern", "shift", "campaign", "replace_piece",
    "remove_piece", "side", "compel", "compel_removal", "target", "support", "supporters", "die", "cavalry",
    "loss", "recall", "recall_piece", "take_cavalry", "mix", "partner", "deal", "amount", "agree",
    "mongol_command", "mongol_space", "plundered_troop", "gifts", "buy_shift", "draw_kept", "event_side",
    "who_acts", "card_space", "card_offer", "take", "take_from", "buy_cavalry",
]

RefusalCode = Literal[
    "cannot_pay", "fork_taken", "no_decree", "one_of_each", "nothing_to_do", "not_your_action", "nowhere",
    "for_example", "already_selected", "gains_nothing", "not_adjacent", "vindhya_range", "not_a_province",
    "out_of_reach", "none_available", "no_such_piece", "no_units", "no_units_adjacent", "units_used",
    "neighbours_used", "structure_there", "no_recruits", "not_governable", "nothing_to_govern",
    "no_governor_yet", "place_or_use_governor", "only_rebels", "removed_enough", "no_presence_or_home",
    "khalji", "not_tributary", "no_majority", "no_enemy", "no_attackers", "all_obedient", "charge_a_one",
    "screen_a_one", "units_only", "back_to_origin", "already_tributary", "no_control", "nobody_to_replace",
    "rajas_need_influence", "reach_needs_influence", "no_rajas_to_bring", "one_origin", "has_none",
    "resources_full", "nothing_to_transfer", "no_influence", "end_of_track", "no_invaders", "amass_elsewhere",
    "off_the_route", "end_of_the_road", "not_granted_there", "not_granted_target", "cannot_end",
]

Verb = Literal[
    "place", "remove", "move", "flip", "independent", "tributary", "control", "resources", "cavalry",
    "influence", "dynasty", "turn", "action", "cannot", "release", "recall", "transfer", "battle", "roll",
    "charge", "screen", "hits", "losses_compared", "plunder", "gifts", "adjustment", "victory", "card",
    "event", "kept", "choice", "stay_eligible", "eligibility", "half_a_fork",
]
# fmt: on

_VOCABULARY = Vocabulary[Question, RefusalCode]()
ask, ask_number, refuse = _VOCABULARY.ask, _VOCABULARY.ask_number, _VOCABULARY.refuse
