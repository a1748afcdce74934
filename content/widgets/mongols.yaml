- id: mongol-invader
  battle:
    prompt: Attack the Invaders, who are always a legal target. Watch their free Charge on a near miss.
    position:
      spaces: {punjab: "4 troops, 3 mongols"}
    attacker: delhi
    space: punjab
    attack_dice: [2, 4, 5, 6]
    defence_dice: [4, 6]
    example:
      - expect: {hits: {delhi: 2, mongols: 1}}

- id: mongol-invasion
  play:
    prompt: Direct two Mongol Commands for the Bahmanis, then decide on the Gifts.
    position:
      resources: {delhi: 8, bahmani: 2}
      influence: {bahmani: 1}
      spaces: {punjab: 3 troops, delhi: 2 troops, malwa: 2 troops}
    focus: [mountain_passes, punjab, delhi, malwa]
    steps:
      - table: [special_card, invasion_bahmani]
    example:
      - {bahmani: [amass], say: The first Command brings three Invaders.}
      - bahmani: [amass]
        say: The second may be the same again.
        expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 2}}}
      - {bahmani: [decline], say: The Gifts are optional., expect: {influence: {bahmani: 1}}}

- id: amass
  play:
    prompt: Amass, and follow the overflow. Then Amass until the supply runs out.
    position:
      spaces: {mountain_passes: 3 mongols, punjab: "3 mongols, 2 troops", delhi: 3 troops}
    steps:
      - table: [mongols]
    example:
      - mongols: [amass]
        say: Six in Mountain Passes send two to Punjab. That makes five, so one goes on to Delhi.
        expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 4}, delhi: {invader: 1}}}
      - {mongols: [amass], say: The next three all end up in Delhi., expect: {pieces: {delhi: {invader: 4}}}}
      - {mongols: [amass], refused: "3.5.1", say: All 12 are on the map.}

- id: advance
  play:
    prompt: Advance from Mountain Passes. Punjab may hold more than four.
    position:
      spaces: {mountain_passes: 4 mongols, punjab: 3 mongols, delhi: 3 troops}
    steps:
      - mongols: [advance]
    example:
      - mongols: [mountain_passes, 4]
        say: Seven Invaders stand in Punjab, and none overflows.
        expect: {pieces: {punjab: {invader: 7}, delhi: {invader: 0}}}
      - {mongols: [advance, punjab, 5], say: Reaching Delhi takes a second Advance., expect: {pieces: {delhi: {invader: 5}}}}

- id: attack-and-plunder
  play:
    prompt: Attack and Plunder in Punjab. Follow Delhi's Resources, its Troops in the Provinces, and who goes home.
    position:
      resources: {delhi: 5}
      spaces: {punjab: "5 mongols, 2 troops", sindh: 2 troops, malwa: "4 troops, governor"}
    steps:
      - mongols: [attack_and_plunder]
    example:
      - mongols: [punjab]
        dice: [1, 3, 5, 5, 2, 6]
        say: Four Invaders survive the battle. Delhi's Resources fall, but no lower than 3.
        expect: {resources: {delhi: 3}, pieces: {punjab: {troop: 0}}}
      - delhi: [sindh, sindh, malwa, malwa]
        say: Delhi picks four Troops from the Provinces. Then the Invader above three goes home.
        expect: {pieces: {punjab: {invader: 3}, malwa: {troop: 2, governor: 1}}}

- id: compromising-gifts
  play:
    prompt: The two Mongol Commands are done. Accept the Gifts, with no Raja Available.
    position:
      influence: {vijayanagara: 1}
      spaces: {karnataka: "independent, 12 rajas", andhra: "independent, 4 rajas, 3 troops"}
    steps:
      - table: [special_card, invasion_vijayanagara]
      - vijayanagara: [amass, amass]
    example:
      - vijayanagara: [accept, karnataka, karnataka]
        say: Influence falls and two Rajas go back to the track, for 2 Resources and 2 Cavalry.
        expect:
          influence: {vijayanagara: 0}
          resources: {vijayanagara: 2}
          cavalry: {vijayanagara: 2}
          pieces: {karnataka: {raja: 10}}

- id: timurid-invasion
  play:
    prompt: The first card has placed half of the Available Invaders. Now roll for the second, which ends the game.
    position:
      spaces: {punjab: "2 mongols, 2 troops", delhi: 4 troops}
    focus: [mountain_passes, punjab, delhi]
    steps:
      - table: [special_card, first_timurid]
        say: The first card places five of the ten Available Invaders, with no overflow.
        expect: {pieces: {mountain_passes: {invader: 5}}}
      - table: [special_card, second_timurid]
        say: On the second they pass through the empty Mountain Passes.
    example:
      - dice: [1, 2, 3, 4, 1, 2]
        say: The garrison of Punjab falls and takes two with it. Five go on to Delhi.
        expect: {pieces: {delhi: {invader: 5}}}
      - dice: [1, 1, 2, 3, 4]
        say: The first round in Delhi leaves one Troop against three Invaders.
      - dice: [1, 2, 3, 1, 6]
        say: The second ends it. Two Invaders remain, so Delhi adds 1 point.
        expect: {pieces: {delhi: {invader: 2, troop: 0}}}
