# "Try it" runs a card here when the Table is empty. Both sides of every Event have something to act on.
position:
  dynasty: tughlaq
  resources: {delhi: 10, bahmani: 6, vijayanagara: 7}
  cavalry: {delhi: 2, bahmani: 1, vijayanagara: 1}
  influence: {bahmani: 1, vijayanagara: 1}
  spaces:
    mountain_passes: 1 troop, 3 mongols
    punjab: 3 troops, 2 mongols
    delhi: 4 troops
    sindh: 1 troop
    rajput_kingdoms: 1 troop, 1 raja
    gujarat: 1 troop, 2 amirs
    malwa: 3 troops, governor, qasbah
    jaunpur: 2 troops
    gondwana: 1 troop, 1 amir
    madhyadesh: 2 troops, governor, 2 amirs
    orissa: 1 raja
    maharashtra: independent, 3 amirs, fort, 1 raja
    andhra: 2 troops, qasbah, 1 amir, 2 rajas
    karnataka: independent, 3 rajas, temple
    tamilakam: 1 troop, 2 rajas
