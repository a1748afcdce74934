- id: marker
  name: Marker
  topic: components
  summary: A counter or cylinder that records something, such as tribute, Control or a track, and is never a
    piece.
  details:
    - Markers record tribute, Control, Resources, victory points, Eligibility and Influence.
    - They don't count toward a majority, or in battle.
  meaning:
    delhi: A Tributary marker is not a piece of yours, and no marker stands in for a Governor.
    bahmani: Your Control marker only reports a majority. It comes off the moment that the majority goes.
    vijayanagara: It is your Rajas and Temples that hold a Province, not the marker on it.
  rules: ["1.6", "1.7", "1.8", "1.9", "2.3", "5.0"]
  related: [piece, tributary, control, influence, pawn]

- id: pawn
  name: Pawn
  topic: components
  summary: An optional white or brown reminder of which spaces you have selected, with no effect on play.
  details:
    - Pawns are not pieces. They don't count for Control, battles, Resources or score.
  meaning:
    delhi: Mark the spaces of a long Command with them, and leave them out of your count.
    bahmani: A pawn can show a destination. It is neither yours nor an enemy's.
    vijayanagara: A pawn gives you no foothold for Rally or Compel.
  rules: ["1.2", "3.1.4"]
  related: [command, marker, piece]

- id: card-back
  name: Card Back
  topic: components
  summary: The reverse of a card, which hides its face until it is drawn.
  details:
    - Cards in the deck stay face down. Nobody may look at the order in which they will come.
  meaning:
    delhi: Plan from what the deck must still hold, since you can't see what is next.
    bahmani: The stage of the game and the number of cards left are all that you can know.
    vijayanagara: Judge each turn by the card that is face up.
  rules: ["2.1", "2.2"]
  related: [deck, discard-pile]

- id: player-aid
  name: Player Aid
  topic: components
  summary: A printed sheet that sums up a faction's actions, battles or strategy.
  details:
    - Where an aid or an early design article disagrees with the current rulebook and FAQ, the rulebook and
      FAQ win.
    - The strategy notes on an aid are advice, not rules.
    - The Ibn Battuta materials are for non-player factions, and are not used when three people play.
  meaning:
    delhi: Yours is the quick check for tribute, movement and whom you may Attack.
    bahmani: Yours covers Trade, Conspire and support from Forts.
    vijayanagara: Yours covers Rally, Tax and Compel.
  rules: ["1.2"]
  related: [command, decree, attack]
