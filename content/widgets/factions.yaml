- id: delhi-sultanate
  ledger:
    prompt: Make a Province Tributary or Independent, or leave more Invaders in Delhi, and watch the final score.
    shows: [final_score]
    factions: [delhi]
    position:
      spaces:
        delhi: 2 mongols
        malwa: independent, 2 amirs
        jaunpur: 1 troop
    expect: {vp: {delhi: 16}}

- id: bahmani-kingdom
  ledger:
    prompt: Add a Fort, raise Influence, or win Madhyadesh, and see which part of the score moves.
    shows: [score]
    factions: [bahmani]
    position:
      influence: {bahmani: 1}
      spaces:
        maharashtra: independent, 3 amirs, fort
        madhyadesh: independent, 2 rebelling amirs, 2 troops
    expect: {vp: {bahmani: 4}}

- id: vijayanagara-empire
  ledger:
    prompt: Free Andhra or add a Temple. Control and Temples give both points and Tax, and Influence only points.
    shows: [score, income]
    factions: [vijayanagara]
    position:
      influence: {vijayanagara: 1}
      spaces:
        karnataka: independent, 3 rajas, temple
        andhra: 2 rajas, 1 troop
    expect: {vp: {vijayanagara: 4}, income: {vijayanagara: 3}}
