- id: first-timurid-only-gathers
  topic: ending
  question: Does the first Timurid card start any battle?
  also_asked: [what does the first timur card do, does timur end the game straight away]
  answer: No
  reason: It only puts half the Available Invaders, rounded down, in Mountain Passes. Play goes on.
  rules: ["2.6"]
  terms: [timurid-invasion, mountain-passes]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      mountain_passes: mongol, 2 troops
  steps:
    - table: [special_card, first_timurid]
      say: Eleven are Available, so five arrive.
      expect: {pieces: {mountain_passes: {invader: 6, troop: 2}}, did_not: battle}
  near:
    question: Can Delhi Attack those Invaders before the second card comes?
    answer: Yes
    reason: If it gets a turn in between, they are ordinary targets.
    rules: ["3.2.4", "2.6"]
    change: {resources: {delhi: 1}}
    steps:
      - table: [special_card, first_timurid]
      - delhi: [limited, attack, mountain_passes]
        dice: [1, 2, 5, 6, 6, 6]
        say: Delhi thins them out.
        expect: {pieces: {mountain_passes: {invader: 4}}}

- id: timurs-host-does-not-overflow
  topic: ending
  question: The first Timurid card puts more than four Invaders in Mountain Passes. Do they spill into Punjab?
  also_asked: [timur overflow, stacking limit for timur]
  answer: No
  reason: Overflow is part of Amass, and this is not an Amass.
  rules: ["2.6", "3.5.1"]
  terms: [timurid-invasion, amass]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      mountain_passes: 4 mongols
  focus: [mountain_passes, punjab, delhi]
  steps:
    - table: [special_card, first_timurid]
      say: Four more arrive, and all eight stay.
      expect: {pieces: {mountain_passes: {invader: 8}, punjab: {invader: 0}}}
  near:
    question: Would an Amass in the same position spill over?
    answer: Yes
    reason: Amass leaves at most four in Mountain Passes.
    rules: ["3.5.1"]
    steps:
      - mongols: [amass]
        say: Three arrive, and three move on.
        expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 3}}}

- id: second-timurid-adds-nobody
  topic: ending
  question: How many Invaders does the second Timurid card add?
  also_asked: [do more mongols arrive for the final attack, timur with no mongols on the map]
  answer: 0 Invaders
  reason: The final attack is made by those already on the map. With none there, Delhi takes its +3.
  rules: ["2.6", "5.1"]
  terms: [timurid-invasion, mongol-invader]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      delhi: 2 troops
  steps:
    - table: [special_card, second_timurid]
      say: Nobody comes, and the game ends.
      expect: {available: {invader: 12}, did_not: battle, did: victory}
  near:
    question: How many does the first add, with seven Available?
    answer: 3 Invaders
    reason: Half of those Available, rounded down.
    rules: ["2.6"]
    change: {spaces: {punjab: 5 mongols}}
    steps:
      - table: [special_card, first_timurid]
        say: Three arrive in Mountain Passes.
        expect: {pieces: {mountain_passes: {invader: 3}}}

- id: survivors-fall-back-to-delhi
  topic: ending
  question: Do my Troops that survive Timur on the frontier fight again in Delhi?
  also_asked: [do frontier troops fall back at the end, are troops in punjab wasted against timur]
  answer: Yes
  reason: After each battle the surviving Units of both sides move on, from Mountain Passes to Punjab to Delhi.
  rules: ["2.6"]
  points: [timur]
  terms: [timurid-invasion, punjab, delhi]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      punjab: 3 mongols, 3 troops
      delhi: troop
  steps:
    - dice: [1, 5, 6, 6, 1, 6]
      say: Each side loses one in Punjab, and the rest all move to Delhi.
      expect: {pieces: {punjab: {troop: 0}, delhi: {troop: 3, invader: 2}}}
  near:
    question: Do Troops in the Provinces next to Delhi join in?
    answer: No
    reason: Only those on the invasion route fight. Support is for attackers, so even a Qasbah next door is no help.
    rules: ["2.6", "3.2.4"]
    points: []
    change: {card: null, spaces: {punjab: 3 mongols, delhi: empty, malwa: "5 troops, qasbah"}}
    steps:
      - table: [special_card, second_timurid]
        say: The Invaders walk into Delhi, and Malwa looks on.
        expect: {pieces: {delhi: {invader: 3}, malwa: {troop: 5}}, did_not: battle}

- id: the-last-stand-goes-on
  topic: ending
  question: Both sides survive Timur's first round in Delhi. Do they fight again?
  also_asked: [how many rounds in the final battle, fight to the death in delhi]
  answer: Yes
  reason: In Delhi the rounds go on until one side has no piece left there.
  rules: ["2.6"]
  points: [timur]
  terms: [timurid-invasion, delhi]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      delhi: 2 mongols, 4 troops
  steps:
    - dice: [1, 5, 6, 1, 6]
      say: Each side loses one.
      expect: {asks: chance die}
    - dice: [4, 5, 6, 1, 6]
      say: The last Invader falls in the second round.
      expect: {pieces: {delhi: {invader: 0}}, vp: {delhi: 21}}
  near:
    question: Do they fight again in Punjab?
    answer: No
    reason: Mountain Passes and Punjab get one battle each.
    change: {spaces: {delhi: empty, punjab: "2 mongols, 4 troops"}}
    steps:
      - dice: [5, 5, 6, 6, 5, 6]
        say: Nobody is hit, and everyone moves on to Delhi.
        expect: {pieces: {delhi: {invader: 2, troop: 4}}}

- id: no-plunder-at-the-end
  topic: ending
  question: Do Timur's Invaders Plunder after their battles?
  also_asked: [does delhi lose resources in the final invasion, plunder at game end]
  answer: No
  reason: The Mongol aid says that the final attacks have no Plunder, though rule 2.6 is unclear about Delhi.
  rules: ["2.6"]
  points: [final_plunder]
  terms: [timurid-invasion, attack-and-plunder]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    resources: {delhi: 10}
    spaces:
      delhi: 4 mongols, troop
      malwa: 3 troops
  steps:
    - dice: [1, 5, 6, 5, 6]
      say: Delhi falls, but keeps its Resources and its Troops in Malwa. All four Invaders stay.
      expect: {resources: {delhi: 10}, pieces: {malwa: {troop: 3}, delhi: {invader: 4}}}
  near:
    question: Does Timur cost Delhi Resources with the final Plunder switch on?
    answer: Yes
    reason: Each round in Delhi then takes Resources as Plunder does. It matters only for the tiebreak.
    points: [final_plunder, plunder]
    change: {switches: [final_plunder]}
    steps:
      - dice: [1, 5, 6, 5, 6]
        say: Four Invaders take 4 Resources.
        expect: {resources: {delhi: 6}}

- id: the-adjustment-stops-at-minus-three
  topic: ending
  question: Eight Invaders are left in Delhi. What happens to Delhi's score?
  also_asked: [maximum penalty for timur, mongols left in delhi points]
  answer: −3 points
  reason: The adjustment is 3 minus the Invaders left in Delhi, but never worse than −3.
  rules: ["5.1"]
  terms: [victory, delhi-sultanate, timurid-invasion]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      delhi: 8 mongols, troop
  steps:
    - dice: [1, 2, 3, 5, 6]
      say: Delhi goes from 18 to 15.
      expect: {pieces: {delhi: {invader: 8}}, vp: {delhi: 15}}
  near:
    question: And if two are left, with every defender dead?
    answer: +1 point
    reason: Only the Invaders are counted, so Delhi can lose the city and still gain.
    change: {spaces: {delhi: "2 mongols, troop"}}
    steps:
      - dice: [1, 5, 6, 5, 6]
        say: Delhi goes from 18 to 19.
        expect: {pieces: {delhi: {invader: 2, troop: 0}}, vp: {delhi: 19}}

- id: delhi-can-win-without-its-capital
  topic: ending
  question: Timur has wiped out everything in Delhi. Can the Sultanate still win?
  also_asked: [do the mongols win if delhi falls, does everyone lose when timur sacks delhi]
  answer: Yes
  reason: The sack costs 3 points at most, and the highest score wins. The Mongols never win.
  rules: ["5.0", "5.1"]
  terms: [victory, timurid-invasion]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    influence: {bahmani: 2}
    spaces:
      delhi: 6 mongols, troop
      gujarat: independent, amir, fort
      maharashtra: independent, amir, fort
  steps:
    - dice: [1, 2, 3, 5, 6]
      say: Delhi falls from 14 to 11, and still beats the Bahmanis' 8.
      expect: {vp: {delhi: 11, bahmani: 8}, winners: delhi}
  near:
    question: Does it still win if it led by only 2 before Timur?
    answer: No
    reason: The adjustment is made before the scores are compared.
    change: {influence: {bahmani: 4}, spaces: {malwa: "amir, fort", sindh: "amir, fort"}}
    steps:
      - dice: [1, 2, 3, 5, 6]
        say: 14 against 12 becomes 11 against 12.
        expect: {vp: {delhi: 11, bahmani: 12}, winners: bahmani}

- id: resources-break-the-tie
  topic: ending
  question: We are level on points. Do Resources decide it?
  also_asked: [tiebreaker, does cavalry or money count at the end]
  answer: Yes
  reason: The tied faction with more Resources wins. Cavalry counts for nothing.
  rules: ["5.0"]
  terms: [victory, resources]
  cards: [timur]
  mode: play
  position:
    dynasty: tughlaq
    seen: timur
    resources: {delhi: 4, bahmani: 5}
    cavalry: {delhi: 5}
    influence: {bahmani: 4}
    spaces:
      delhi: 6 mongols
      gujarat: independent, amir, fort
      maharashtra: independent, amir, fort
      malwa: fort
  steps:
    - draw: timur
      say: Both have 11 points. The Bahmanis win by 5 Resources to 4.
      expect: {vp: {delhi: 11, bahmani: 11}, winners: bahmani}
  near:
    question: Does anything decide it if Resources are level too?
    answer: No
    reason: We call it a shared victory. The printed game offers an optional match of Goats and Tigers.
    rules: ["5.0", "5.5"]
    points: [shared_victory]
    change: {resources: {delhi: 5}}
    steps:
      - draw: timur
        say: Level on both counts.
        expect: {winners: [delhi, bahmani]}

- id: structures-score-anywhere
  topic: ending
  question: Does my Fort or Temple score in a Province that a rival Controls?
  also_asked: [do structures need control to score, is my fort captured when I lose the province]
  answer: Yes
  reason: Each one on the map is a point, wherever it stands. Losing the Province doesn't remove it.
  rules: ["5.2", "5.3"]
  terms: [victory, fort, temple]
  position:
    resources: {vijayanagara: 1}
    spaces:
      andhra: independent, fort
      karnataka: 3 rajas
  steps:
    - vijayanagara: [limited, migrate, andhra, karnataka, karnataka, done, no_shift]
      say: The Bahmanis lose Andhra's Prosperity, and keep the Fort's point.
      expect: {control: {andhra: vijayanagara}, vp: {bahmani: 1}}
  near:
    question: Does a Qasbah score for Delhi?
    answer: No
    reason: Delhi scores only Tributary Prosperity and the final adjustment.
    rules: ["5.1"]
    change: {resources: {delhi: 1}, spaces: {andhra: governor}}
    steps:
      - delhi: [limited, govern, andhra, place_qasbah]
        say: Delhi had 18 points, and still has.
        expect: {pieces: {andhra: {qasbah: 1}}, vp: {delhi: 18}}

- id: a-qasbah-in-the-last-stand
  topic: ending
  question: Does a Qasbah in Punjab fall back to Delhi with the Troops?
  also_asked: [do structures move during timur, qasbah in the final battle]
  answer: No
  reason: Only Units are carried forward.
  rules: ["2.6", "1.4.2"]
  points: [timur]
  terms: [timurid-invasion, qasbah]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      punjab: 2 mongols, 2 troops, qasbah
  steps:
    - dice: [5, 5, 6, 6, 5, 6]
      say: The Troops go on to Delhi without it.
      expect: {pieces: {punjab: {qasbah: 1}, delhi: {troop: 2, qasbah: 0}}}
  near:
    question: Can it take a hit in Punjab, to save a Troop for Delhi?
    answer: Yes
    reason: A defender may lose any of its pieces.
    rules: ["1.10", "2.6"]
    points: []
    steps:
      - dice: [1, 5, 6, 6, 5, 6]
      - delhi: [qasbah]
        say: Both Troops reach Delhi.
        expect: {pieces: {punjab: {qasbah: 0}, delhi: {troop: 2}}}
