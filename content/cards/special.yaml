# The cards that are not Events. `term` is the glossary entry that explains each.
# Their titles are in tutor/wording/names.py, since the game's log needs them too.
# `tutor verify` compares their figures with the engine's, in order, as it does for the Events.
- id: invasion_bahmani
  term: mongol-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - The Bahmanis direct exactly two Mongol Commands, from Amass, Advance, and Attack and Plunder. A Command may be repeated.
    - "Compromising Gifts: the Bahmanis may then give up 1 Influence, if they have any, for 2 Resources and 2 Cavalry."
  choices:
    bahmani: the Commands, their spaces, how many Invaders Advance, the Gifts and any recall
    delhi: its Cavalry and losses, and the Troops lost to Plunder
- id: invasion_vijayanagara
  term: mongol-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - Vijayanagara directs exactly two Mongol Commands, from Amass, Advance, and Attack and Plunder. A Command may be repeated.
    - "Compromising Gifts: Vijayanagara may then give up 1 Influence, if it has any, for 2 Resources and 2 Cavalry."
  choices:
    vijayanagara: the Commands, their spaces, how many Invaders Advance, the Gifts and any recall
    delhi: its Cavalry and losses, and the Troops lost to Plunder
- id: succession_1
  term: zenith-of-the-delhi-sultanate
  steps:
    - The Dynasty turns from Khalji to Tughlaq, so Rebel is allowed from now on.
    - Delhi may Campaign, keeping out of Punjab and Mountain Passes.
    - The Bahmanis gain Cavalry equal to their Influence plus the Forts on the map.
    - Vijayanagara gains Resources equal to its Influence plus the Temples on the map.
  choices:
    delhi: the Campaign
    bahmani: whose Cavalry to take, if the pool runs out
- id: succession_2
  term: rise-of-the-rebel-sultans
  steps:
    - Delhi may Campaign, keeping out of Punjab and Mountain Passes.
    - >-
      The Bahmanis may take a free Limited Command. Then they gain Resources and Cavalry in any mix, as many as the
      Prosperity that they now Control, and 3 at most.
    - Vijayanagara does the same.
  choices:
    delhi: the Campaign
    bahmani: their Command, and their mix
    vijayanagara: its Command, and its mix
    defender: its Cavalry and losses
- id: succession_3
  term: lords-of-the-deccan
  steps:
    - >-
      Delhi may buy up to three shifts, at 3 Resources each. A shift moves either southern faction's Influence up
      or down by 1, and any Units are released or recalled immediately.
    - The Bahmanis may do the same.
    - Vijayanagara may do the same.
  choices:
    delhi: the shifts that it buys
    bahmani: the shifts that they buy
    vijayanagara: the shifts that it buys
    owner: which of its Units are recalled from the map, if any
- id: timur
  term: timurid-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - "The first Timurid card: put half of the Available Invaders, rounded down, in Mountain Passes. They don't overflow."
    - >-
      The second: the Mongols attack in Mountain Passes and then in Punjab, with 4 dice. After each, both sides'
      surviving Units move on towards Delhi.
    - >-
      They attack in Delhi again and again, with {four_dice_in_delhi? 4 dice (your rule option)|3 dice}, until either side
      has no piece there.
      {final_plunder? With your rule option on, each round there costs Delhi Resources, as Plunder does.|There is no Plunder.}
    - The game ends. Delhi adds 3 to its score, less 1 for each Invader in Delhi. At worst it loses 3 points.
  choices:
    delhi: its Cavalry and losses
