- id: dice
  battle:
    prompt: Add Rajas, and the dice stay the same in number. Add a Fort, and one goes.
    position:
      spaces: {andhra: "2 rajas, 3 amirs"}
    attacker: vijayanagara
    space: andhra
    attack_dice: [1, 3, 4, 6]
    defence_dice: [2, 5]
    example:
      - expect: {dice: {vijayanagara: 4, bahmani: 2}}

- id: hit
  hits: {prompt: "Add Units one at a time, and watch the risk of a blank roll shrink.", units: 2}
  battle:
    prompt: Add Troops until the 5 hits, then see if any number makes the 6 hit.
    position:
      spaces: {malwa: "3 troops, 5 rebelling amirs"}
    attacker: delhi
    space: malwa
    attack_dice: [3, 4, 5, 6]
    defence_dice: [5, 6]
    example:
      - expect: {hits: {delhi: 1, bahmani: 1}}

- id: charge
  battle:
    prompt: Three Amirs hit on 3 or less. Charge the 4 once, and the 5 twice.
    position:
      cavalry: {bahmani: 3}
      spaces: {malwa: "3 rebelling amirs, 4 troops"}
    attacker: bahmani
    space: malwa
    attack_dice: [1, 4, 5, 6]
    defence_dice: [5, 6]
    example:
      - {bahmani: [charge_1], refused: "1.10"}
      - bahmani: [charge_4, charge_5, charge_4]
        expect: {hits: {bahmani: 3}, pieces: {malwa: {troop: 1}}}

- id: screen
  battle:
    prompt: Delhi has rolled three hits. Screen them for Vijayanagara, and try the 1 too.
    position:
      cavalry: {vijayanagara: 3}
      spaces: {andhra: "4 troops, 4 rebelling rajas"}
    attacker: delhi
    space: andhra
    attack_dice: [1, 2, 4, 6]
    defence_dice: [3, 5]
    example:
      - {vijayanagara: [screen_1], refused: "1.10"}
      - vijayanagara: [screen_2, screen_4, done]
        expect: {hits: {delhi: 1}, pieces: {andhra: {raja: 3}}}

- id: support
  play:
    prompt: Attack in Madhyadesh, and look for support. Only one neighbour has a Qasbah.
    position:
      resources: {delhi: 2}
      spaces: {madhyadesh: "2 troops, 3 rebelling amirs", malwa: "3 troops, qasbah", gujarat: 2 troops}
    steps:
      - delhi: [attack, madhyadesh]
    example:
      - {delhi: [gujarat], refused: "3.2.4", say: Gujarat has Troops but no Qasbah.}
      - delhi: [malwa, 2]
        dice: [3, 4, 5, 6, 2, 6]
        say: Two supporters make four Units, so the 3 and the 4 hit.
        expect: {hits: {delhi: 2}}
      - delhi: [supporting_troop]
        say: Delhi takes its loss from the support. Nobody has moved.
        expect: {pieces: {madhyadesh: {troop: 2, amir: 1}, malwa: {troop: 2}}}
  reach: {prompt: Where support reaches., action: support, faction: delhi, origin: malwa}

- id: casualties
  battle:
    prompt: >-
      Choose each side's losses, {units_only_losses? the defender's Structure|Structures} first if you like.
      Then see who gains Influence.
    position:
      influence: {bahmani: 1, vijayanagara: 1}
      spaces: {andhra: "independent, 3 rebelling amirs, 1 obedient amir, 3 rebelling rajas, temple"}
    attacker: bahmani
    space: andhra
    attack_dice: [2, 4, 5, 6]
    defence_dice: [1, 5]
    example:
      - vijayanagara: [temple, rebelling_raja]
      - bahmani: [obedient_amir]
        expect: {pieces: {andhra: {raja: 2, temple: 0}}, influence: {bahmani: 2, vijayanagara: 0}}
