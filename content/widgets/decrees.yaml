- id: collect-tribute
  ledger:
    prompt: Make Provinces Independent or Tributary, and watch the rounding. Delhi's own Control pays nothing.
    shows: [income]
    factions: [delhi]
    position:
      resources: {delhi: 5}
      spaces: {malwa: 2 troops, madhyadesh: "independent, 2 troops", jaunpur: 1 troop}
    expect: {income: {delhi: 8}}

- id: campaign
  play:
    prompt: Campaign from Delhi to Andhra, picking up the Troops in Malwa on the way.
    position:
      spaces: {delhi: 3 troops, malwa: 2 troops, madhyadesh: 1 amir, andhra: "independent, 3 rajas"}
    steps:
      - delhi: [campaign]
    example:
      - {delhi: [delhi, malwa, 3], say: Three Troops set out from Delhi.}
      - {delhi: [madhyadesh, 5], say: Two more join them in Malwa.}
      - delhi: [andhra, 4]
        say: One stays in Madhyadesh, and four arrive after three steps.
        expect: {pieces: {madhyadesh: {troop: 1}, andhra: {troop: 4}}, control: {andhra: delhi}}
  reach: {prompt: Where a Campaign can end., action: campaign, faction: delhi, origin: delhi}

- id: demand-obedience
  play:
    prompt: Delhi Controls both Provinces. Try to Demand Obedience in each.
    position:
      spaces:
        malwa: independent, 2 troops, governor, 2 rebelling amirs
        gujarat: independent, 3 troops, 1 rebelling amir
    steps:
      - delhi: [demand_obedience]
    example:
      - {delhi: [gujarat], refused: "4.2.3", say: Gujarat has no Governor.}
      - delhi: [malwa]
        say: Malwa is Tributary again. Its Amirs turn Obedient, and Delhi gains its Prosperity in Resources.
        expect: {control: {malwa: tributary}, pieces: {malwa: {obedient_amir: 2}}, resources: {delhi: 2}}

- id: trade
  ledger:
    prompt: Spread the Amirs out, then raise Influence. A second piece in a Province earns nothing.
    shows: [income]
    factions: [bahmani]
    focus: [gujarat, malwa, madhyadesh, maharashtra]
    position:
      spaces: {maharashtra: 4 amirs, gujarat: fort}
    expect: {income: {bahmani: 2}}

- id: build
  play:
    prompt: Build a Fort. Try each of the three Provinces.
    position:
      spaces: {maharashtra: "2 amirs, fort", andhra: "1 amir, 2 rajas, temple", karnataka: 2 rajas}
    steps:
      - bahmani: [build]
    example:
      - {bahmani: [karnataka], refused: "4.3.2", say: There is no Amir in Karnataka.}
      - bahmani: [andhra]
        say: One Amir is enough, in a Tributary Province and beside a Temple. It costs nothing.
        expect: {pieces: {andhra: {fort: 1}}, vp: {bahmani: 2}}

- id: conspire
  play:
    prompt: Conspire against the Governor and a Raja. Then lower Influence to 1 and try again.
    position:
      influence: {bahmani: 2}
      spaces: {maharashtra: "2 amirs, governor", karnataka: "independent, 2 rajas"}
    steps:
      - bahmani: [conspire]
    example:
      - bahmani: [maharashtra, obedient_amir]
        say: The Governor becomes an Amir.
        expect: {pieces: {maharashtra: {amir: 3, governor: 0}}}
      - bahmani: [karnataka]
        say: At Influence 2 a Raja next door can be replaced too. It was Rebelling, so the Amir is.
        expect: {pieces: {karnataka: {rebelling_amir: 1, raja: 1}}, control: {karnataka: none}}
  reach: {prompt: Where Conspire reaches., action: conspire, faction: bahmani, origin: maharashtra, influence: 2}

- id: tax
  ledger:
    prompt: Add a Temple in Tributary Tamilakam, or break the majority in Karnataka.
    shows: [income]
    factions: [vijayanagara]
    position:
      spaces: {karnataka: "independent, 2 rajas, temple, 2 troops", tamilakam: 1 raja}
    expect: {income: {vijayanagara: 3}}

- id: compel
  play:
    prompt: Compel in Andhra, bring in two Rajas, and remove the Governor. Watch which Rajas turn over.
    position:
      influence: {vijayanagara: 2}
      spaces: {karnataka: 3 rajas, andhra: "1 raja, governor, 1 amir"}
    steps:
      - vijayanagara: [compel]
    example:
      - vijayanagara: [andhra, karnataka, karnataka]
        say: Two Rajas move in from next door, and Influence 2 brings a Cavalry token.
        expect: {pieces: {andhra: {obedient_raja: 3}}, cavalry: {vijayanagara: 1}}
      - vijayanagara: [governor]
        say: Removing one of Delhi's Units turns the two newcomers Rebelling.
        expect: {pieces: {andhra: {rebelling_raja: 2, obedient_raja: 1, governor: 0}}}
  reach: {prompt: Where Compel reaches., action: compel, faction: vijayanagara, origin: karnataka}
