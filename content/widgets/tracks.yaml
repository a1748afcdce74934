- id: resources
  play:
    prompt: Delhi has 20 Resources. Collect Tribute and see how many it keeps, then spend some on a Command.
    position:
      resources: {delhi: 20}
      spaces: {delhi: 2 troops, malwa: 1 troop}
    steps:
      - table: [delhi]
    example:
      - {delhi: [collect_tribute], say: "Tribute is worth 9, but the track stops at 24.", expect: {resources: {delhi: 24}}}
      - delhi: [conscript, malwa, jaunpur, done]
        say: A Command in two spaces costs 2.
        expect: {resources: {delhi: 22}}

- id: influence
  track:
    prompt: Raise a track to release its Units. Then lower Vijayanagara's, which has no Raja Available.
    track: influence
    position:
      influence: {bahmani: 1, vijayanagara: 1}
      spaces:
        maharashtra: 4 amirs
        andhra: independent, 4 rajas, 3 troops
        karnataka: independent, 12 rajas
    example:
      - {table: [raise_bahmani], expect: {available: {amir: 12}}}
      - table: [lower_vijayanagara]
      - vijayanagara: [andhra, karnataka]
        expect: {control: {andhra: none}, available: {raja: 0}}

- id: cavalry
  battle:
    prompt: Spend Delhi's tokens first, then answer for the Bahmanis.
    position:
      cavalry: {delhi: 2, bahmani: 1}
      spaces: {malwa: "3 troops, 3 rebelling amirs"}
    attacker: delhi
    space: malwa
    attack_dice: [2, 4, 5, 6]
    defence_dice: [3, 4]
    example:
      - delhi: [charge_4, screen_3]
      - bahmani: [screen_2]
        expect: {hits: {delhi: 1, bahmani: 0}, cavalry: {pool: 10}}

- id: cavalry-pool
  track:
    prompt: Give one faction more tokens, and keep going after the pool is empty. Minus spends one.
    track: cavalry
    position:
      cavalry: {delhi: 3, bahmani: 4, vijayanagara: 1}
    example:
      - {table: [raise_bahmani, raise_bahmani], expect: {cavalry: {pool: 0}}}
      - table: [raise_bahmani]
      - {bahmani: [delhi], expect: {cavalry: {delhi: 2, bahmani: 7, pool: 0}}}

- id: negotiation
  play:
    prompt: The Bahmanis can't pay to Rebel. Ask Vijayanagara for a Resource, and answer for it too.
    position:
      dynasty: tughlaq
      resources: {vijayanagara: 4}
      spaces: {maharashtra: "4 amirs, 1 troop", karnataka: 3 rajas}
    steps:
      - bahmani: [transfer]
    example:
      - bahmani: [1]
      - {vijayanagara: ["yes"], say: Vijayanagara agrees to pay for a blow against Delhi.}
      - bahmani: [rebel, maharashtra, done]
        say: The Bahmanis can now Rebel.
        expect: {control: {maharashtra: bahmani}, resources: {bahmani: 0, vijayanagara: 3}}

- id: transfer
  play:
    prompt: Hand some Cavalry to Vijayanagara. The pool doesn't change.
    position:
      resources: {bahmani: 1, vijayanagara: 6}
      cavalry: {bahmani: 4}
      spaces: {maharashtra: 3 amirs, karnataka: 3 rajas}
    steps:
      - bahmani: [transfer]
    example:
      - bahmani: [vijayanagara, give_cavalry, 2]
      - vijayanagara: ["yes"]
        say: Two tokens pass from one faction to the other.
        expect: {cavalry: {bahmani: 2, vijayanagara: 2, pool: 6}}
