"""How sure an answer is, in the players' words."""

from tutor.vijayanagara.open_points import Standing

STANDING_NAMES = {Standing.RULE: "Rule", Standing.REPORTED: "Not checked", Standing.READING: "Our guess"}
CHECKED, DIFFERS = "Checked against your copy", "Your copy differs"
CHECKED_MEANING = "Your copy of the game was found to agree, on the Sources page."
DIFFERS_MEANING = "The tutor still plays by its own version, so go by your copy."
STANDING_MEANINGS = {
    Standing.RULE: "Stated in the rules, under this number.",
    Standing.REPORTED: "We have this second-hand, and have not seen it in the printed game.",
    Standing.READING: "Our sources are silent or disagree, so we chose the likeliest reading.",
}
