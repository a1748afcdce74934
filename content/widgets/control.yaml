- id: tributary
  majority:
    prompt: Add as many Rajas as you like. Nobody has Control until the marker says Independent.
    province: andhra
    position:
      spaces: {andhra: "4 rajas, 1 troop"}
    expect: {control: {andhra: tributary}, majority: {andhra: vijayanagara}}

- id: independent
  ledger:
    prompt: Gujarat is Independent and scores for nobody. Add an Amir, add a Troop, or put the marker back.
    shows: [score]
    factions: [delhi, bahmani]
    position:
      spaces: {gujarat: "independent, 2 rebelling amirs, 2 troops"}
    expect: {control: {gujarat: none}, vp: {delhi: 16, bahmani: 0}}

- id: control
  majority:
    prompt: The Fort makes it 4 against 3. Add one Raja or one Troop.
    province: madhyadesh
    position:
      dynasty: tughlaq
      spaces: {madhyadesh: "independent, 3 amirs, fort, 2 troops, 1 raja"}
    expect: {control: {madhyadesh: bahmani}}

- id: uncontrolled
  majority:
    prompt: The Bahmanis have the most pieces, and still no Control. Find the smallest change that gives it to them.
    province: andhra
    position:
      dynasty: tughlaq
      spaces: {andhra: "independent, 3 rebelling amirs, 2 rajas, 2 troops"}
    expect: {control: {andhra: none}}

- id: obedient
  play:
    prompt: As Delhi, try to Attack the Obedient Amirs. Then Govern instead.
    position:
      resources: {delhi: 3}
      spaces: {madhyadesh: "3 troops, governor, 3 amirs"}
    steps:
      - table: [delhi]
    example:
      - {delhi: [attack, madhyadesh], refused: "3.2.4", say: Delhi can't Attack a group that is all Obedient.}
      - delhi: [limited, govern, madhyadesh, obedient_amir, obedient_amir, done]
        say: The Governor can remove two of them.
        expect: {pieces: {madhyadesh: {amir: 1}}}

- id: rebelling
  play:
    prompt: As Delhi, try to Govern the Rebelling Rajas away. Then Attack, and see if the survivors turn back.
    position:
      resources: {delhi: 3}
      spaces:
        andhra: independent, 4 rajas, 2 troops, governor
        tamilakam: governor, 1 rebelling raja
    steps:
      - table: [delhi]
    example:
      - delhi: [govern, tamilakam, obedient_raja]
        refused: "3.2.3"
        say: Govern can't remove a Rebelling Raja.
      - delhi: [limited, attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
        say: An Attack can. Vijayanagara loses Control of Andhra, but its Rajas stay Rebelling.
        expect: {control: {andhra: none}, pieces: {andhra: {rebelling_raja: 3}}}
