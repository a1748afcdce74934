- id: mongol-invader
  name: Mongol Invader
  topic: mongols
  summary: A red cube, one of 12, belonging to the Mongols, who are no player's faction and fight only Delhi.
  details:
    - The southern faction shown on a Mongol Invasion card directs them for that card.
    - They are Units, and are always Rebelling, so Delhi may Attack them.
    - They never use Cavalry tokens. They get one free Charge in each battle instead.
  meaning:
    delhi: Those that you leave alive will Plunder, and those in Delhi at the end cost you points.
    bahmani: They are a way to hurt Delhi, and never score for you. Time them to help your own Rebel.
    vijayanagara: They weaken Delhi for both southern factions alike, and never count toward your Control.
  rules: ["1.4.1", "1.4.5", "2.4", "3.5"]
  related: [mongol-invasion, amass, advance, attack-and-plunder, timurid-invasion]
  points: [mongol_dice, mongol_charge]

- id: mongol-invasion
  name: Mongol Invasion
  topic: mongols
  summary: A special card on which the southern faction shown carries out two Mongol Commands, and may then
    take Compromising Gifts.
  details:
    - The card shows who directs it, the Bahmanis or Vijayanagara.
    - That faction carries out exactly two Mongol Commands, one after the other, from Amass, Advance, and
      Attack and Plunder. It may choose the same one twice. They cost nothing.
    - Nobody takes an ordinary turn, and Eligibility stays as it was.
  meaning:
    delhi: It opens a second front, and can take Troops from the south without your rivals lifting a finger.
    bahmani: On your card, pick the threat that suits your position. The Mongols are not your allies.
    vijayanagara: On your card, choose between massing, moving and Plunder, and mind that you don't just hand
      the south to the Bahmanis.
  rules: ["2.4", "3.5"]
  related: [amass, advance, attack-and-plunder, compromising-gifts, mongol-invader, ineligible]
  points: [deck]

- id: amass
  name: Amass
  topic: mongols
  summary: The Mongol Command that places 3 Invaders in Mountain Passes, with any above 4 spilling on toward
    Delhi.
  details:
    - It needs at least one Invader Available. Place 3, or all that are left if there are fewer. You can't
      choose to place less.
    - Then move any above 4 in Mountain Passes to Punjab.
    - Then move any above 4 in Punjab to Delhi.
  meaning:
    delhi: Amass after Amass spills past your garrisons to the capital. There are only 12 Invaders, so count
      them.
    bahmani: It builds the threat, but Delhi may get a turn before you can use it.
    vijayanagara: Look at where the overflow will land. That can matter more than the 3 new cubes.
  rules: ["3.5.1"]
  related: [advance, attack-and-plunder, mountain-passes, punjab, mongol-invasion]

- id: advance
  name: Advance
  topic: mongols
  summary: The Mongol Command that moves one or more Invaders a single step, from Mountain Passes to Punjab or
    from Punjab to Delhi.
  details:
    - One Advance covers one of those two steps, never both.
    - Move as many of the Invaders there as you like, but at least one.
    - Nothing overflows. The limit of 4 belongs to Amass alone.
  meaning:
    delhi: The threat can jump a space closer between your turns. Defend the space where Plunder would hurt
      most.
    bahmani: Going from Mountain Passes to Delhi takes both Commands of the card, and leaves none to Plunder
      with.
    vijayanagara: It only sets up a blow. See what your second Command can do against the defenders there.
  rules: ["3.5.2"]
  related: [amass, attack-and-plunder, punjab, delhi, mongol-invasion]

- id: attack-and-plunder
  name: Attack and Plunder
  topic: mongols
  summary: The Mongol Command in which the Invaders in one space fight Delhi's pieces there, and the survivors
    then take Resources and Troops.
  details:
    - Choose one space with Invaders. If Delhi has pieces there, fight a battle.
    - Each surviving Invader then drains Delhi's Resources, but never to below 3. If Delhi has fewer than 3
      already, it neither loses nor gains any.
    - In Punjab, Delhi also removes 1 Troop from the Provinces for each survivor. In Delhi it removes 2 for
      each. Delhi chooses which, and Governors can't go in their place.
    - Last, any Invaders above 3 in that space go back to Available.
  meaning:
    delhi: You pick which Provinces give up Troops. Every Invader that you kill first is one that takes
      nothing.
    bahmani: Survivors thin Delhi's garrisons far from the fighting, which can leave you a majority.
    vijayanagara: It weakens Delhi, but don't count on the Troops leaving the Province that you want.
  rules: ["3.5.3"]
  related: [mongol-invasion, punjab, delhi, troop, resources]
  points: [plunder, mongol_dice, mongol_charge]

- id: compromising-gifts
  name: Compromising Gifts
  topic: mongols
  summary: After directing a Mongol Invasion, you may give up 1 Influence for 2 Resources and 2 Cavalry.
  details:
    - Only the faction that directed the Invasion may take them, and only if it has at least 1 Influence.
    - It is optional.
    - The fall in Influence recalls Units to the track as usual.
  meaning:
    delhi: A rival who takes them drops a point and perhaps some Units, but comes away better armed.
    bahmani: Set the money and tokens against a point, a weaker Trade or Conspire, and perhaps some Amirs.
    vijayanagara: They send 2 Rajas back to the track, and dropping below level 2 blunts Compel.
  rules: ["2.4"]
  related: [mongol-invasion, influence, cavalry, resources]
  points: [recall, empty_pool]

- id: timurid-invasion
  name: Timurid Invasion
  topic: mongols
  summary: Two cards in the last quarter of the deck, of which the first gathers Invaders and the second
    attacks Delhi and ends the game.
  details:
    - On the first, place half of the Available Invaders, rounded down, in Mountain Passes. They don't
      overflow.
    - On the second, the Mongols fight in Mountain Passes, then in Punjab, then round after round in Delhi.
      Surviving Units move on with the fighting.
    - These battles have no Plunder. The Mongol aid says so, though rule 2.6 is unclear about Delhi.
    - The game then ends, and any cards left are not played. Delhi adds 3 points, less 1 for each Invader in
      Delhi, and never loses more than 3.
  meaning:
    delhi: Only the Invaders left in Delhi count. Garrisons on the frontier matter because they thin them out
      first.
    bahmani: The end can come on any card after the first Timurid, so hold points that will last.
    vijayanagara: Don't count on one more turn. Secure your Control and Temples early in the last quarter.
  rules: ["2.6", "5.0", "5.1"]
  related: [victory, delhi, mongol-invader, deck]
  points: [timur, first_timurid, final_plunder, mongol_dice, deck]
