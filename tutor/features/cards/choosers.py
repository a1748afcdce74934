"""Those who can make a choice on a card, by their names in content/cards."""

CHOOSERS = {
    "executor": "The executor",
    "delhi": "Delhi",
    "bahmani": "The Bahmanis",
    "vijayanagara": "Vijayanagara",
    "southern": "The southern faction",
    "delhi_or_bahmani": "Delhi or the Bahmanis",
    "delhi_or_vijayanagara": "Delhi or Vijayanagara",
    "most_near_goa": "The faction with the most pieces",
    "defender": "The defender",
    "owner": "The faction that loses Influence",
}
# How the acting faction is settled, where the card offers two.
WHICH_ACTS = {
    "southern": "The executor acts, but Delhi as executor picks which one acts.",
    "delhi_or_bahmani": "The executor acts, but Vijayanagara as executor picks which one acts.",
    "delhi_or_vijayanagara": "The executor acts, but the Bahmanis as executor pick which one acts.",
}
