- id: available
  play:
    prompt: Only one Amir is Available. Rally in Maharashtra, which would allow two, and then try to Rally again.
    position:
      resources: {bahmani: 4}
      spaces: {maharashtra: 6 amirs, madhyadesh: 7 amirs}
    steps:
      - bahmani: [rally]
    example:
      - bahmani: [maharashtra, done]
        say: The last Available Amir goes down.
        expect: {pieces: {maharashtra: {amir: 7}}, available: {amir: 0}}
      - bahmani: [rally]
        refused: "1.4.6"
        say: With none left there is no Rally. The four on the Influence track are not Available.
  ledger:
    prompt: Add and remove Amirs, or raise Influence, and watch the supply.
    shows: [supply]
    factions: [bahmani]
    position:
      spaces: {maharashtra: "6 amirs, fort"}
    expect: {available: {amir: 8, fort: 4}}

- id: piece
  ledger:
    prompt: Swap a Unit for a Structure. The count for a majority stays the same, but the dice get worse.
    shows: [strength]
    factions: [delhi, bahmani]
    position:
      spaces: {madhyadesh: "2 troops, 2 amirs, fort"}
    expect: {majority: {madhyadesh: bahmani}}

- id: unit
  ledger:
    prompt: Add a Governor, then a Qasbah. Only one of them improves Delhi's dice.
    shows: [strength]
    factions: [delhi, vijayanagara]
    position:
      spaces: {andhra: "2 troops, 2 rajas, temple"}
    expect: {majority: {andhra: vijayanagara}}

- id: structure
  ledger:
    prompt: All three Structures share this Province. Take one away, and see what it did and didn't add.
    shows: [strength]
    position:
      spaces: {andhra: "qasbah, fort, 3 rajas, temple"}
    expect: {majority: {andhra: vijayanagara}}

- id: troop
  ledger:
    prompt: Add Troops. Each is one fewer in supply, one more piece, and up to five, a better die.
    shows: [strength, supply]
    factions: [delhi]
    position:
      spaces: {malwa: "3 troops, 3 amirs"}
    expect: {available: {troop: 29}, majority: {malwa: none}}

- id: governor
  play:
    prompt: Use one Governor to Govern in Madhyadesh, and the other to Demand Obedience in Malwa.
    position:
      resources: {delhi: 3}
      spaces:
        malwa: independent, governor, 2 troops, 1 rebelling amir
        madhyadesh: governor, 2 amirs
    steps:
      - table: [delhi]
    example:
      - delhi: [limited, govern, madhyadesh, obedient_amir, obedient_amir, place_qasbah]
        say: One Governor removes two Obedient Amirs and places a Qasbah.
        expect: {pieces: {madhyadesh: {amir: 0, qasbah: 1}}}
      - delhi: [demand_obedience, malwa]
        say: The other, with Control behind him, makes Malwa Tributary again.
        expect: {control: {malwa: tributary}}

- id: amir
  ledger:
    prompt: Place Amirs and raise Influence to see where all 18 are.
    shows: [supply, strength]
    factions: [bahmani]
    position:
      spaces: {maharashtra: "4 amirs, 2 troops"}
    expect: {available: {amir: 10}}

- id: raja
  ledger:
    prompt: Place Rajas and raise Influence to see where all 22 are.
    shows: [supply, strength]
    factions: [vijayanagara]
    position:
      spaces: {karnataka: "3 rajas, 2 troops"}
    expect: {available: {raja: 11}}

- id: qasbah
  play:
    prompt: Conscript at the Qasbah, and next door without one. Then Attack in Malwa with the Qasbah's support.
    position:
      resources: {delhi: 5}
      spaces:
        madhyadesh: qasbah
        malwa: 2 rebelling amirs
    steps:
      - delhi: [conscript]
    example:
      - delhi: [madhyadesh, 2, malwa, done]
        say: The Qasbah raises two Troops, and a plain Tributary Province one.
        expect: {pieces: {madhyadesh: {troop: 2}, malwa: {troop: 1}}}
      - delhi: [limited, attack, malwa, madhyadesh, 2]
        dice: [2, 3, 4, 6, 5, 6]
        say: Both new Troops support an Attack in Malwa, so Delhi hits on 3 or less.
        expect: {hits: {delhi: 2}, pieces: {malwa: {amir: 0}, madhyadesh: {troop: 2}}}
  reach: {prompt: Where a Qasbah's support reaches., action: support, faction: delhi, origin: madhyadesh}

- id: fort
  battle:
    prompt: Take the Fort away, and Delhi gets its fourth die back.
    position:
      spaces: {madhyadesh: "4 troops, 3 rebelling amirs, fort"}
    attacker: delhi
    space: madhyadesh
    attack_dice: [2, 5, 6, 1]
    defence_dice: [3, 4]
    example:
      - expect: {dice: {delhi: 3}, hits: {delhi: 1, bahmani: 1}}
  reach: {prompt: Where a Fort's support reaches., action: support, faction: bahmani, origin: maharashtra}

- id: temple
  play:
    prompt: Rally in Andhra, which has a Temple, and in Tamilakam, which has none. Then Tax.
    position:
      resources: {vijayanagara: 2}
      spaces: {andhra: "1 raja, temple", tamilakam: 1 raja}
    steps:
      - vijayanagara: [rally]
    example:
      - vijayanagara: [andhra, 2, tamilakam, done]
        say: The Temple adds a Raja to the Rally.
        expect: {pieces: {andhra: {raja: 3}, tamilakam: {raja: 2}}}
      - vijayanagara: [tax]
        say: It pays 1 Resource and scores 1 point, though Andhra is Tributary.
        expect: {resources: {vijayanagara: 1}, vp: {vijayanagara: 1}}
  reach: {prompt: Where a Temple's support reaches., action: support, faction: vijayanagara, origin: karnataka}
