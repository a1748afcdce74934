- id: marker
  name: Marker
  topic: components
  summary: A counter or cylinder that records something, such as tribute, Control or a track, and is never a
    piece.
  also_asked: counters; what are the cylinders for; what are markers
  facts:
    records:
      says: Markers record tribute, Control, Resources, victory points, Eligibility and Influence.
      rule: "1.6"
    count:
      says: Markers are not pieces, so a Tributary or Control marker never counts toward a majority or in
        battle.
      rule: "1.7"
      also_asked: does the Tributary marker count as a Delhi piece; does my Control marker count as a piece;
        do markers count for majority; do cylinders count in battle; does the tribute token count against my
        Rebel; is the tribute marker one of the sultan's pieces for majority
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
  also_asked: what are the white and brown pawns for; what do the pawns do; do I have to use the pawns; what
    are the extra wooden pieces for; we have white and brown pegs left over, what are they
  facts:
    count:
      says: Pawns are only reminders, not pieces. They don't count for Control, battles, Resources or score.
      rule: "3.1.4"
      also_asked: do pawns count for Control; does a pawn count as a Unit; do pawns matter in battle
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
  also_asked: back of the cards; why are the card backs there
  facts:
    hidden:
      says: Cards in the deck stay face down, and nobody may look at the order in which they will come.
      rule: "2.2"
      also_asked: can I look through the deck; may I peek at the draw pile; is the deck order secret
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
  also_asked: reference sheet; cheat sheet; what is the player aid
  facts:
    conflict:
      says: Where an aid or an early design article disagrees with the current rulebook and FAQ, the rulebook
        and FAQ win.
      rule: "1.2"
      also_asked: the aid says one thing and the rulebook another; which takes precedence, aid or rulebook;
        the player aid contradicts the rules; does the FAQ override the aid; the designer's article says
        something different; which source do we trust
    advice:
      says: The strategy notes on a player aid are advice, not rules.
      rule: "1.2"
      also_asked: do I have to follow the strategy guide; are the tips on the aid mandatory
    battuta:
      says: The Ibn Battuta materials are for non-player factions, and are not used when three people play.
      rule: "1.2"
  meaning:
    delhi: Yours is the quick check for tribute, movement and whom you may Attack.
    bahmani: Yours covers Trade, Conspire and support from Forts.
    vijayanagara: Yours covers Rally, Tax and Compel.
  rules: ["1.2"]
  related: [command, decree, attack]
