- id: prosperity
  ledger:
    prompt: Karnataka is worth 2 and Andhra 1. Make each Independent, and see the points change hands.
    shows: [score]
    position:
      spaces:
        karnataka: 3 rajas
        andhra: 2 amirs, 1 troop
    expect: {vp: {delhi: 18, bahmani: 0, vijayanagara: 0}}

- id: province
  ledger:
    prompt: Tap each space. Only the Province has a marker to change, and only it can move the score.
    shows: [score]
    factions: [delhi, bahmani]
    position:
      spaces:
        punjab: 2 troops
        delhi: 2 troops
        rajput_kingdoms: independent, 2 amirs
    expect: {vp: {delhi: 17, bahmani: 1}}

- id: delhi
  play:
    prompt: Try to Migrate the Amirs into Delhi. Then go somewhere that they may.
    position:
      resources: {delhi: 3, bahmani: 3}
      spaces: {delhi: 1 troop, malwa: 3 amirs}
    steps:
      - bahmani: [limited, migrate]
    example:
      - {bahmani: [delhi], refused: "3.3.2", say: Amirs can't enter Delhi.}
      - bahmani: [jaunpur, malwa, done]
        say: A Province next door is open to them.
        expect: {pieces: {jaunpur: {amir: 1}}}
  ledger:
    prompt: Change the number of Invaders left in Delhi at the end.
    shows: [final_score]
    factions: [delhi]
    position:
      spaces: {delhi: 4 mongols}
    expect: {vp: {delhi: 18}}

- id: punjab
  play:
    prompt: Plunder in Punjab, and choose which Provinces give up Troops. Then put a garrison there and try again.
    position:
      resources: {delhi: 9}
      spaces: {punjab: 2 mongols, sindh: 1 troop, malwa: 3 troops}
    steps:
      - table: [mongols]
    example:
      - mongols: [attack_and_plunder, punjab]
        say: Two Invaders Plunder an empty Punjab.
      - delhi: [sindh, malwa]
        say: Delhi gives up a Troop from the Provinces for each.
        expect: {pieces: {sindh: {troop: 0}, malwa: {troop: 2}}}

- id: mountain-passes
  play:
    prompt: Amass twice, and see how many Invaders Mountain Passes holds.
    position:
      spaces: {mountain_passes: 2 troops}
    focus: [mountain_passes, punjab, delhi]
    steps:
      - table: [mongols]
    example:
      - {mongols: [amass], say: Three Invaders arrive., expect: {pieces: {mountain_passes: {invader: 3}}}}
      - mongols: [amass]
        say: Three more make six, so two spill into Punjab.
        expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 2}}}

- id: adjacency
  adjacency:
    prompt: These two meet only at a corner. Tap any two spaces to test them.
    spaces: [gondwana, andhra]

- id: city
  cities:
    prompt: Pick a City to see the Provinces that it stands for.
    city: Warangal

- id: vindhya-range
  adjacency:
    prompt: Here is the way round the Range. Try Madhyadesh and Jaunpur too.
    spaces: [malwa, gondwana]
