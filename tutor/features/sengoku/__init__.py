"""Quick combat in Sengoku: Warring States, as its design blog describes it."""
