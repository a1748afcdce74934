# The cards that are not Events. `term` is the glossary entry that explains each.
# Their titles are in tutor/wording/names.py, since the game's log needs them too.
- id: invasion_bahmani
  term: mongol-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - The Bahmanis direct exactly two Mongol Commands, from Amass, Advance, and Attack and Plunder. The same one may be used twice.
    - "Compromising Gifts: the Bahmanis may then give up 1 Influence, if they have any, for 2 Resources and 2 Cavalry."
- id: invasion_vijayanagara
  term: mongol-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - Vijayanagara directs exactly two Mongol Commands, from Amass, Advance, and Attack and Plunder. The same one may be used twice.
    - "Compromising Gifts: Vijayanagara may then give up 1 Influence, if it has any, for 2 Resources and 2 Cavalry."
- id: succession_1
  term: zenith-of-the-delhi-sultanate
  steps:
    - The Dynasty turns from Khalji to Tughlaq, so Rebel is allowed from now on.
    - Delhi may Campaign, keeping out of Punjab and Mountain Passes.
    - The Bahmanis gain 1 Cavalry for each point of their Influence and each Fort on the map.
    - Vijayanagara gains 1 Resource for each point of its Influence and each Temple on the map.
- id: succession_2
  term: rise-of-the-rebel-sultans
  steps:
    - Delhi may Campaign, keeping out of Punjab and Mountain Passes.
    - >-
      The Bahmanis may take a free Limited Command. Then they gain Resources and Cavalry in any mix, as many as the
      Prosperity that they now Control, and 3 at most.
    - Vijayanagara does the same.
- id: succession_3
  term: lords-of-the-deccan
  steps:
    - >-
      Delhi may buy up to three shifts, at 3 Resources each. A shift moves either southern faction's Influence up
      or down by 1, and any Units are released or recalled at once.
    - The Bahmanis may do the same.
    - Vijayanagara may do the same.
- id: timur
  term: timurid-invasion
  places: [mountain_passes, punjab, delhi]
  steps:
    - "The first Timurid card: put half of the Available Invaders, rounded down, in Mountain Passes. They don't overflow."
    - >-
      The second: the Mongols attack in Mountain Passes and then in Punjab. After each, both sides' surviving Units
      move on towards Delhi.
    - They attack in Delhi again and again, until one side has no piece there. There is no Plunder.
    - >-
      The game ends. Delhi adds 3 to its score, less 1 for each Invader in Delhi. It can't lose more than
      3 points this way.
