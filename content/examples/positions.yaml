# Positions to start from on the Table. docs/formats.md describes the notation.
- id: first-rebellions
  title: The first rebellions
  summary: The Tughlaqs have just come to power, and both southern factions have the numbers to Rebel.
  position:
    dynasty: tughlaq
    quarter: 2
    card: 19
    resources: {delhi: 11, bahmani: 6, vijayanagara: 8}
    cavalry: {delhi: 3, bahmani: 3}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      mountain_passes: 2 troops, 3 mongols
      punjab: 4 troops
      delhi: 5 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: troop, 3 amirs
      malwa: 4 troops, governor, qasbah
      jaunpur: 2 troops
      gondwana: 2 amirs
      madhyadesh: 3 troops, governor, 3 amirs
      orissa: raja
      maharashtra: 5 amirs, fort
      andhra: 3 troops, qasbah, 3 rajas
      karnataka: 5 rajas, temple
      tamilakam: troop, 3 rajas, temple

- id: madhyadesh
  title: The battle for Madhyadesh
  summary: Delhi can storm a Fort with support from Malwa. Try the Attack, and spend the Cavalry well.
  mode: try
  position:
    dynasty: tughlaq
    quarter: 2
    resources: {delhi: 9, bahmani: 4, vijayanagara: 5}
    cavalry: {bahmani: 1}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 2 troops
      punjab: 3 troops, 3 mongols
      delhi: 4 troops
      gujarat: troop, 2 amirs
      malwa: 2 troops, qasbah
      madhyadesh: independent, 3 troops, governor, 4 rebelling amirs, fort
      maharashtra: independent, 4 amirs
      andhra: 2 troops, 2 rajas
      karnataka: independent, 4 rajas, temple

- id: late-game
  title: A crowded last quarter
  summary: Nearly every piece is on the map, and any of the three could win.
  position:
    dynasty: tughlaq
    quarter: 4
    seen: 2 events
    card: 31
    resources: {delhi: 14, bahmani: 8, vijayanagara: 11}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 2}
    influence: {bahmani: 2, vijayanagara: 2}
    spaces:
      mountain_passes: 2 troops, 4 mongols
      punjab: 3 troops, qasbah, 2 mongols
      delhi: 6 troops, governor, qasbah
      sindh: troop
      rajput_kingdoms: 2 troops, amir
      gujarat: 2 troops, governor, 2 amirs, rebelling amir, fort
      malwa: 4 troops, governor, qasbah, amir, raja
      jaunpur: 2 troops
      bengal: troop, governor, raja
      gondwana: independent, troop, 2 amirs, fort
      madhyadesh: independent, 3 troops, governor, qasbah, obedient amir, 2 rebelling amirs, fort, obedient raja, rebelling raja, temple
      orissa: independent, 2 rajas, temple
      maharashtra: independent, troop, 4 amirs, fort, 2 rajas
      andhra: independent, 2 troops, qasbah, obedient amir, rebelling amir, fort, obedient raja, 3 rebelling rajas, temple
      karnataka: independent, 4 rajas, temple
      tamilakam: troop, 2 rajas, temple

- id: timur
  title: Timur at the gates
  summary: The second Timurid card is up. Delhi's defence of the capital will decide the game.
  position:
    dynasty: tughlaq
    quarter: 4
    seen: 3 events, timur, 2 events
    card: timur
    resources: {delhi: 5, bahmani: 6, vijayanagara: 7}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 1}
    influence: {bahmani: 2, vijayanagara: 2}
    spaces:
      mountain_passes: 2 troops, 6 mongols
      punjab: 4 troops, qasbah, 3 mongols
      delhi: 5 troops, governor, qasbah
      sindh: troop
      gujarat: 2 troops, governor, 2 amirs
      malwa: 3 troops, governor, qasbah
      jaunpur: 2 troops
      gondwana: independent, 2 amirs, fort
      madhyadesh: independent, troop, 3 amirs, fort
      orissa: independent, 2 rajas, temple
      maharashtra: independent, 5 amirs, fort
      andhra: independent, 2 troops, 2 rebelling amirs, 3 rebelling rajas, temple
      karnataka: independent, 4 rajas, temple
      tamilakam: independent, 3 rajas
