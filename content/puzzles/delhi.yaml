- id: held-but-not-paying
  title: Held, but not paying
  grade: easy
  kind: order
  you: delhi
  game: 901000001
  goal: Make Malwa Tributary.
  done: {control: {malwa: tributary}}
  hints: You Control Malwa already. What else does Demand Obedience need?
  idea: The Governor comes first
  then: Control alone scores nothing for Delhi. Use the Command to get a Governor into Malwa, and the Decree can follow at once.
  rule: "4.2.3"
  solution: [command_and_decree, govern, malwa, place_governor, done, demand_obedience, malwa, done]
  wrong: [command_and_decree, govern, malwa, place_governor, done, collect_tribute]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 7}
    cavalry: {bahmani: 2}
    influence: {bahmani: 4, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 7 troops, 4 mongols
      delhi: 17 troops, governor, 4 mongols
      sindh: governor, obedient amir
      rajput_kingdoms: independent, 3 rebelling amirs
      gujarat: rebelling amir
      malwa: independent, 4 troops, qasbah, 3 rebelling rajas, temple
      bengal: troop, qasbah, fort
      gondwana: independent, rebelling amir
      madhyadesh: independent, rebelling amir, rebelling raja, temple
      orissa: independent, rebelling amir
      maharashtra: 3 troops, qasbah, obedient amir, 3 obedient rajas, temple
      andhra: rebelling amir
      karnataka: independent, 3 rebelling rajas, temple
      tamilakam: independent, qasbah, 2 rebelling amirs
    card: 30
    ineligible: [bahmani]

- id: one-decree-two-provinces
  title: One Decree, two Provinces
  grade: easy
  kind: order
  you: delhi
  game: 901000013
  goal: Make Malwa and Karnataka Tributary.
  done: {control: {malwa: tributary, karnataka: tributary}}
  hints: Malwa is ready now, but you get only one Decree.
  idea: March, then Demand
  then: Demand Obedience takes every Province that is ready. Let Malwa wait until two more Troops have made it 11 pieces to 10 in Karnataka.
  rule: "4.2.3"
  solution: [command_and_decree, march, karnataka, maharashtra, 2, done, done, demand_obedience, malwa, karnataka, done]
  wrong: [command_and_decree, demand_obedience, malwa, done, march, karnataka, maharashtra, 4, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 10, bahmani: 6, vijayanagara: 3}
    cavalry: {delhi: 2, bahmani: 5}
    influence: {bahmani: 2, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 5 troops, 2 mongols
      delhi: 9 troops, mongol
      gujarat: 3 troops, qasbah, rebelling amir, fort
      malwa: independent, 3 troops, governor, qasbah, rebelling amir
      jaunpur: 2 obedient amirs
      bengal: independent, troop, 2 rebelling amirs, 3 rebelling rajas, temple
      gondwana: qasbah
      madhyadesh: independent, rebelling amir, 2 rebelling rajas
      orissa: independent, governor, 2 rebelling amirs, fort
      maharashtra: 4 troops, qasbah, 4 rebelling amirs, fort
      andhra: independent, qasbah, obedient amir, temple
      karnataka: independent, 7 troops, 2 governors, 9 rebelling rajas, temple
    card: 30
    ineligible: [bahmani, vijayanagara]

- id: behind-their-lines
  title: Behind their lines
  grade: easy
  kind: province
  you: delhi
  game: 901000009
  goal: Cut Vijayanagara to 6 points.
  done: {vp: {vijayanagara: 6-}}
  hints: Where may you Conscript, besides Delhi and your Tributaries?
  idea: A Qasbah recruits anywhere
  then: It raises two Troops even under a rival's Control. That outnumbers the Rajas in Bengal. In Malwa the lone Amir counts against them too, and 4 to 4 is enough.
  rule: "3.2.1"
  solution: [command, conscript, bengal, 2, malwa, 2, done]
  wrong: [command, conscript, bengal, 2, karnataka, 2, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 3}
    cavalry: {delhi: 3, bahmani: 3, vijayanagara: 4}
    influence: {vijayanagara: 2}
    spaces:
      punjab: 3 mongols
      delhi: 17 troops, 3 mongols
      sindh: obedient amir
      gujarat: independent, 2 troops, rebelling amir, 3 rebelling rajas
      malwa: independent, qasbah, rebelling amir, 3 rebelling rajas, temple
      bengal: independent, qasbah, 2 rebelling rajas
      gondwana: obedient amir
      madhyadesh: obedient amir
      maharashtra: independent, 6 rebelling amirs, fort, 2 rebelling rajas
      andhra: 2 troops, 3 obedient amirs
      karnataka: independent, qasbah, 4 rebelling rajas, temple
      tamilakam: qasbah
    card: 7
    ineligible: [vijayanagara]

- id: outnumbered-in-maharashtra
  title: Outnumbered in Maharashtra
  grade: easy
  kind: province
  you: delhi
  game: 901000011
  goal: Make Maharashtra Tributary.
  done: {control: {maharashtra: tributary}}
  hints: The Decree is gone for this card. Read the card itself.
  idea: Tribute without a majority
  then: The shaded text swaps one Amir for a Governor and restores the tribute, whoever has more pieces. No Command can do that.
  rule: "2.3.4"
  points: [event_text, card_15]
  solution: [event, shaded, maharashtra]
  wrong: [limited, march, maharashtra, karnataka, gujarat, 2, malwa, done]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 5, bahmani: 5, vijayanagara: 1}
    cavalry: {bahmani: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 2 troops, qasbah, 3 obedient amirs, fort, obedient raja
      malwa: troop, qasbah, obedient raja
      jaunpur: troop
      bengal: 4 troops, 2 obedient amirs
      gondwana: obedient raja
      madhyadesh: 2 troops, obedient raja
      maharashtra: independent, troop, qasbah, 4 rebelling amirs, obedient raja
      andhra: qasbah, obedient amir, 3 obedient rajas, temple
      karnataka: governor, qasbah, 5 obedient rajas
      tamilakam: independent, troop, 3 rebelling amirs, obedient raja
    card: 15
    ineligible: [vijayanagara]
    acted: {bahmani: command_and_decree}

- id: trouble-in-maharashtra
  title: Trouble in Maharashtra
  grade: easy
  kind: province
  you: delhi
  game: 901000006
  goal: Leave neither rival able to Rebel.
  done: {cannot: [bahmani rebel, vijayanagara rebel]}
  hints: Find the Tributary where one rival has a majority, then the Troops that guard nothing.
  idea: Troops in a lost Province are spare
  then: The four in Malwa score nothing there. In Maharashtra they match three Rajas and a Temple, and a tie stops a Rebel.
  rule: "3.4.3"
  solution: [command, march, maharashtra, malwa, 4, done, done]
  wrong: [limited, govern, maharashtra, place_governor]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 5, bahmani: 6, vijayanagara: 3}
    cavalry: {delhi: 2, bahmani: 2}
    influence: {bahmani: 1}
    spaces:
      mountain_passes: troop, 4 mongols
      punjab: 3 mongols
      delhi: 8 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 2 troops
      malwa: independent, 4 troops, 5 rebelling amirs
      bengal: independent, 3 troops, governor, 3 obedient amirs, rebelling amir, 3 rebelling rajas, temple
      gondwana: troop
      orissa: independent, 2 rebelling amirs, rebelling raja
      maharashtra: 3 obedient rajas, temple
      andhra: 5 troops, qasbah, 2 obedient amirs, 5 obedient rajas
      karnataka: 4 troops, governor, obedient amir, temple
      tamilakam: 2 troops, 2 obedient rajas
    card: 16
    ineligible: [vijayanagara]
    acted: {bahmani: command_and_decree}

- id: two-quiet-threats
  title: Two quiet threats
  grade: easy
  kind: province
  you: delhi
  game: 901000016
  goal: Leave neither rival able to Rebel.
  done: {cannot: [bahmani rebel, vijayanagara rebel]}
  hints: Rebel counts pieces, not only Units.
  idea: A lone Fort can Rebel
  then: The two Amirs in Madhyadesh are easy to see. The Fort in empty Orissa is a majority too. One Troop in each levels both.
  rule: "3.3.3"
  solution: [command, conscript, madhyadesh, orissa, done]
  wrong: [limited, conscript, madhyadesh]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 10, bahmani: 6, vijayanagara: 8}
    cavalry: {bahmani: 8, vijayanagara: 2}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: troop, 2 mongols
      sindh: independent, 2 rebelling amirs, fort
      gujarat: troop, qasbah, 2 obedient amirs
      malwa: independent, 2 troops, qasbah, 5 rebelling amirs
      bengal: governor, qasbah
      gondwana: governor, qasbah, fort
      madhyadesh: troop, 2 obedient amirs
      orissa: fort
      maharashtra: 2 troops, qasbah, 2 obedient amirs, obedient raja
      andhra: independent, obedient amir, rebelling raja, temple
      karnataka: independent, 11 troops, 3 governors, 9 rebelling rajas, temple
      tamilakam: independent, obedient amir, rebelling raja, temple
    card: 34
    ineligible: [vijayanagara]

- id: two-invaders-in-punjab
  title: Two Invaders in Punjab
  grade: easy
  kind: cavalry
  you: delhi
  game: 900000053
  text: The Mongols attack your Troops, and the dice are rolled.
  goal: Remove both Invaders from Punjab.
  done: {pieces: {punjab: {mongols: 0}}}
  hints: Your four Troops hit on 4 or less.
  idea: A six is not lost
  then: Two Charges turn the 6 into a second hit. A Screen would save a Troop, but an Invader left standing would Plunder.
  rule: "1.10"
  points: [mongol_dice, mongol_charge]
  solution: [charge_6, charge_5, done]
  wrong: [screen_2, done, gujarat]
  focus: [punjab]
  opening: [{vijayanagara: [attack_and_plunder, punjab]}, {dice: [2, 2, 4, 5, 4, 6]}]
  position:
    quarter: 1
    resources: {delhi: 4, bahmani: 4}
    cavalry: {delhi: 3, bahmani: 1}
    influence: {vijayanagara: 1}
    spaces:
      punjab: 4 troops, 2 mongols
      delhi: 9 troops
      gujarat: 6 troops, 5 obedient amirs
      malwa: qasbah
      bengal: 3 troops, obedient amir, fort
      orissa: troop
      maharashtra: 7 troops, governor, 7 obedient amirs
      andhra: qasbah, obedient amir, 7 obedient rajas, temple
      karnataka: troop, governor, 8 obedient rajas, temple
      tamilakam: troop, governor, obedient raja
    card: invasion_vijayanagara
    ineligible: [delhi, bahmani]
    part: 1

- id: the-empty-fort
  title: The empty Fort
  grade: easy
  kind: cavalry
  you: delhi
  game: 900000011
  text: One Troop attacks from the Qasbah in Bengal, and the dice are rolled.
  goal: Destroy the Fort in Orissa.
  done: {pieces: {orissa: {fort: 0}}}
  hints: One Unit hits only on a 1.
  idea: Two tokens on one die
  then: Neither Charge does anything alone. Together they turn a 3 into a 1, and with no Amir to take the hit, the Fort falls.
  rule: "1.10"
  points: [delhi_target, who_fights, defender_without_units]
  solution: [charge_3, charge_2]
  wrong: [done]
  focus: [orissa, andhra]
  opening: [{delhi: [limited, attack, orissa]}, {dice: [3, 3, 3, 1, 1]}]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 18, bahmani: 2, vijayanagara: 1}
    cavalry: {delhi: 2, bahmani: 4}
    influence: {bahmani: 1}
    spaces:
      mountain_passes: 3 mongols
      punjab: 4 troops
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: qasbah, 2 obedient amirs
      malwa: 2 troops, qasbah
      jaunpur: troop
      bengal: 4 troops, fort
      gondwana: governor
      madhyadesh: 2 troops, fort
      orissa: fort
      maharashtra: independent, 3 troops, governor, qasbah, 3 rebelling rajas, temple
      andhra: independent, troop, qasbah, obedient amir, 2 rebelling rajas, temple
      karnataka: 2 troops, governor, qasbah, obedient raja
      tamilakam: troop, obedient raja
    card: 13
    ineligible: [vijayanagara]
    acted: {bahmani: command_and_decree}

- id: the-far-west
  title: The far west
  grade: easy
  kind: deny
  you: delhi
  game: 900000061
  text: Vijayanagara acts next, and will take the Event if that spoils your goal.
  goal: End with Sindh Tributary.
  done: {control: {sindh: tributary}}
  hints: The card names Sindh on both of its sides.
  idea: Use the side that is yours
  then: A March and a Demand win Sindh too, but the unshaded text would lift the tribute straight away. The shaded text wins it for nothing, and uses up the card.
  rule: "2.3.4"
  points: [event_text, control_timing]
  solution: [event, shaded, 1, 1, 1]
  wrong: [command_and_decree, march, sindh, punjab, 0, punjab, 3, done, done, demand_obedience, sindh, done]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1}
    cavalry: {bahmani: 5}
    influence: {bahmani: 1, vijayanagara: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 troops, governor, 4 mongols
      delhi: 17 troops, mongol
      sindh: independent, rebelling amir
      gujarat: independent, 4 troops, obedient amir, 2 rebelling amirs, fort, obedient raja
      malwa: independent, 3 troops, qasbah, 4 rebelling amirs
      jaunpur: independent, rebelling amir
      bengal: independent, 3 troops, 4 rebelling amirs, fort
      gondwana: qasbah
      madhyadesh: independent, rebelling amir
      orissa: independent, rebelling raja
      maharashtra: qasbah
      andhra: troop, governor, qasbah, obedient raja, temple
      karnataka: independent, qasbah, 7 rebelling rajas, temple
      tamilakam: independent, 3 rebelling rajas
    card: 27
    ineligible: [bahmani]

- id: one-troop-to-spare
  title: One Troop to spare
  grade: medium
  kind: province
  you: delhi
  game: 901000008
  goal: Make Andhra Tributary.
  done: {control: {andhra: tributary}}
  hints: A March could win Control, but no Decree could follow it.
  idea: An Event with a Decree in it
  then: Vijayanagara took the Command and Decree, but the shaded text has its own Demand Obedience. Your last Troop and a Governor make it 5 pieces to 4.
  rule: "2.3.4"
  points: [event_text, control_timing]
  solution: [event, shaded, andhra, 1, 1, andhra, done]
  wrong: [limited, march, andhra, maharashtra, 3, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 3, vijayanagara: 5}
    cavalry: {delhi: 2, vijayanagara: 1}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 5 troops, mongol
      gujarat: independent, 6 troops, qasbah, 9 rebelling amirs
      malwa: independent, 9 troops, qasbah
      jaunpur: 2 obedient amirs
      bengal: independent, 2 troops, 3 rebelling rajas, temple
      gondwana: independent, rebelling amir
      madhyadesh: troop, temple
      orissa: independent, rebelling amir
      maharashtra: 3 troops, qasbah, obedient amir
      andhra: independent, 2 troops, qasbah, 4 rebelling rajas
      karnataka: independent, 3 troops, qasbah, 7 rebelling rajas, temple
      tamilakam: independent, 2 rebelling amirs, fort, 2 rebelling rajas, temple
    card: 14
    ineligible: [bahmani]
    acted: {vijayanagara: command_and_decree}

- id: two-resources-five-points
  title: Two Resources, five points
  grade: medium
  kind: order
  you: delhi
  game: 901000004
  goal: Reach 12 points.
  done: {vp: {delhi: 12+}}
  hints: Count the Provinces that you Control, and the Governors in them.
  idea: Govern where you have Control
  then: You may place Governors in Independent Provinces that you Control. Two Resources put one each in Sindh and Malwa, and one Demand takes both with Maharashtra.
  rule: "3.2.3"
  solution: [command_and_decree, govern, sindh, place_governor, malwa, place_governor, done, demand_obedience, malwa, maharashtra, sindh, done]
  wrong: [command_and_decree, demand_obedience, maharashtra, done, govern, sindh, place_governor, malwa, place_governor, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 11, vijayanagara: 8}
    cavalry: {delhi: 1, bahmani: 4}
    influence: {bahmani: 2, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 troops, 3 mongols
      delhi: 12 troops
      sindh: independent, 2 troops, fort
      rajput_kingdoms: obedient amir
      gujarat: independent, 4 troops, 5 rebelling amirs, fort
      malwa: independent, 4 troops, qasbah, 4 rebelling amirs
      jaunpur: governor
      bengal: independent, qasbah, obedient amir, 3 rebelling rajas
      gondwana: obedient amir
      madhyadesh: obedient amir, fort
      orissa: obedient amir
      maharashtra: independent, 4 troops, governor, qasbah, fort, rebelling raja
      andhra: qasbah, obedient amir, 3 obedient rajas
      karnataka: independent, 4 rebelling rajas, temple
      tamilakam: governor, qasbah, obedient amir, 3 obedient rajas, temple
    card: 16
    ineligible: [vijayanagara]
    acted: {bahmani: event_staying_eligible}

- id: scattered-garrisons
  title: Scattered garrisons
  grade: medium
  kind: order
  you: delhi
  game: 901000003
  goal: Make Gondwana and Karnataka Tributary.
  done: {control: {gondwana: tributary, karnataka: tributary}}
  hints: A Tributary needs no garrison to keep paying.
  idea: Pay for the destination
  then: One Resource brings Units from every neighbour. Bengal's Governor and a Troop take Gondwana, while Andhra and Maharashtra together supply the four that Karnataka needs.
  rule: "3.2.2"
  solution: [command_and_decree, march, gondwana, bengal, 0, jaunpur, done, karnataka, andhra, 3, maharashtra, 1, done, done, demand_obedience, karnataka, gondwana, done]
  wrong: [command_and_decree, march, gondwana, bengal, 0, jaunpur, done, karnataka, andhra, 3, done, done, demand_obedience, gondwana, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, vijayanagara: 5}
    cavalry: {delhi: 2, bahmani: 8}
    influence: {bahmani: 4, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 19 troops, 3 mongols
      rajput_kingdoms: troop
      gujarat: troop
      malwa: independent, 7 rebelling amirs, fort, 6 rebelling rajas, temple
      jaunpur: troop
      bengal: troop, governor, qasbah
      gondwana: independent, rebelling amir
      madhyadesh: 2 obedient rajas, temple
      orissa: independent, rebelling amir
      maharashtra: 2 troops, 2 obedient amirs
      andhra: 3 troops, qasbah, obedient amir
      karnataka: independent, 2 troops, governor, obedient amir, 4 rebelling rajas, temple
      tamilakam: independent, governor, obedient amir, 3 rebelling rajas, temple
    card: 14
    ineligible: [bahmani, vijayanagara]

- id: five-to-beat
  title: Five to beat
  grade: medium
  kind: order
  you: delhi
  game: 901000003
  goal: Make Maharashtra Tributary.
  done: {control: {maharashtra: tributary}}
  hints: Count every Delhi Unit next to Maharashtra, of either colour.
  idea: Governors count as pieces
  then: Only three Troops are in reach. The three Governors stranded in Malwa bring it to six against five, and one of them then Demands Obedience.
  rule: "1.7"
  solution: [command_and_decree, march, maharashtra, malwa, 3, andhra, 2, gujarat, done, demand_obedience, maharashtra, done]
  wrong: [command_and_decree, march, maharashtra, malwa, 1, andhra, 2, gujarat, done, done, collect_tribute]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 3, vijayanagara: 1}
    cavalry: {bahmani: 2}
    influence: {bahmani: 4, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 21 troops, 3 mongols
      gujarat: troop
      malwa: independent, 3 governors, 7 rebelling amirs, fort, temple
      bengal: 2 troops, qasbah
      gondwana: troop, obedient amir
      madhyadesh: temple
      orissa: independent, rebelling amir, rebelling raja
      maharashtra: independent, rebelling amir, fort, 3 rebelling rajas
      andhra: 2 troops, qasbah, obedient amir
      karnataka: independent, obedient amir, 3 rebelling rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 10
    ineligible: [bahmani]

- id: an-empty-treasury
  title: An empty treasury
  grade: medium
  kind: order
  you: delhi
  game: 901000002
  goal: Cut the Bahmanis to 11 points.
  done: {vp: {bahmani: 11-}}
  hints: The Decree may come before the Command.
  idea: Collect, then spend
  then: Four Prosperity pays just two Resources. That is enough for two Troops at the Qasbahs of Gujarat and Malwa, each worth two points to the Bahmanis.
  rule: "4.1"
  solution: [command_and_decree, collect_tribute, conscript, gujarat, 2, malwa, 2, done]
  wrong: [command_and_decree, collect_tribute, march, malwa, delhi, 19, done, done]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {bahmani: 12, vijayanagara: 3}
    cavalry: {bahmani: 10}
    influence: {bahmani: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 19 troops, mongol
      sindh: independent, rebelling raja
      rajput_kingdoms: independent, 3 rebelling amirs, 2 rebelling rajas
      gujarat: independent, 2 troops, qasbah, 4 rebelling amirs
      malwa: independent, qasbah, 2 rebelling amirs
      jaunpur: independent, rebelling amir
      bengal: troop, qasbah, temple
      gondwana: governor, obedient amir, temple
      orissa: independent, rebelling amir, fort, obedient raja
      maharashtra: independent, rebelling amir
      andhra: independent, 2 rebelling amirs, rebelling raja
      karnataka: independent, 2 troops, 2 governors, qasbah, 6 rebelling rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 1
    ineligible: [bahmani]

- id: near-and-far
  title: Near and far
  grade: medium
  kind: order
  you: delhi
  game: 901000012
  goal: Cut Vijayanagara to 7 points.
  done: {vp: {vijayanagara: 7-}}
  hints: The three Troops in Gondwana are too few for Bengal. Who else can get there?
  idea: Campaign far, March near
  then: A Campaign carries four Troops from Delhi through Jaunpur to tie Bengal. That leaves the March for Karnataka, where three Troops and the Amirs together match Vijayanagara.
  rule: "4.2.2"
  solution: [command_and_decree, campaign, delhi, jaunpur, 4, bengal, 4, done, march, karnataka, maharashtra, 3, 0, done, done]
  wrong: [command, march, karnataka, maharashtra, 4, 0, done, bengal, gondwana, done]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 4}
    cavalry: {delhi: 1, vijayanagara: 1}
    influence: {bahmani: 2, vijayanagara: 4}
    spaces:
      mountain_passes: 5 mongols
      punjab: 4 mongols
      delhi: 17 troops
      gujarat: qasbah
      malwa: 6 troops, governor, qasbah, fort, 6 obedient rajas
      jaunpur: independent
      bengal: independent, 4 rebelling rajas
      gondwana: troop, 3 obedient amirs, fort
      madhyadesh: qasbah
      orissa: 3 obedient rajas
      maharashtra: 4 troops, governor
      andhra: governor, qasbah, obedient amir
      karnataka: independent, 3 rebelling amirs, 5 rebelling rajas, temple
      tamilakam: independent, rebelling amir, 2 rebelling rajas, temple
    card: 32
    ineligible: [bahmani, vijayanagara]

- id: too-close-to-devagiri
  title: Too close to Devagiri
  grade: medium
  kind: deny
  you: delhi
  game: 901000048
  text: Vijayanagara acts next, and will take the Event if that spoils your goal.
  goal: End with Gujarat Tributary.
  done: {control: {gujarat: tributary}}
  hints: What does the unshaded text do to a Governor in Gujarat?
  idea: Don't feed the Event
  then: Demand Obedience needs a Governor in Gujarat, just where the unshaded text would replace it and end the tribute. The shaded text wins the Province and leaves no reply.
  rule: "2.3.4"
  points: [event_text, card_15]
  solution: [event, shaded, gujarat]
  wrong: [command_and_decree, march, gujarat, malwa, 3, 1, rajput_kingdoms, done, done, demand_obedience, gujarat, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 4, bahmani: 10, vijayanagara: 2}
    cavalry: {delhi: 4, bahmani: 4, vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 7 troops, 3 mongols
      sindh: independent, 2 rebelling amirs, fort
      rajput_kingdoms: troop, 3 obedient amirs
      gujarat: independent, 4 rebelling amirs
      malwa: independent, 3 troops, 3 governors, 2 rebelling rajas, temple
      jaunpur: qasbah
      bengal: 2 troops
      gondwana: 2 obedient rajas
      madhyadesh: 2 troops, qasbah, obedient amir, fort
      orissa: obedient amir
      maharashtra: 5 troops
      andhra: 4 troops, qasbah, 3 obedient amirs
      karnataka: independent, 6 troops, governor, qasbah, obedient amir, 9 rebelling rajas, temple
      tamilakam: 2 troops, temple
    card: 15
    ineligible: [bahmani]

- id: nine-amirs
  title: Nine Amirs
  grade: hard
  kind: province
  you: delhi
  game: 901000026
  goal: Leave neither rival able to Rebel.
  done: {cannot: [bahmani rebel, vijayanagara rebel]}
  hints: Govern can remove only one of the Amirs in Maharashtra. What else can that Governor do?
  idea: Remove and build in one Govern
  then: In Maharashtra, removing the one Obedient Amir and placing a Qasbah makes it 8 to 8. In Karnataka, removing two Rajas makes it 3 to 3.
  rule: "3.2.3"
  solution: [command, govern, maharashtra, obedient_amir, place_qasbah, karnataka, obedient_raja, obedient_raja, done, done]
  wrong: [command, govern, maharashtra, obedient_amir, done, karnataka, obedient_raja, obedient_raja, done, done]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 12, bahmani: 2, vijayanagara: 8}
    cavalry: {delhi: 2, bahmani: 1}
    influence: {vijayanagara: 2}
    spaces:
      mountain_passes: 2 troops, 3 mongols
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 2 troops, obedient amir, fort
      malwa: qasbah
      jaunpur: troop
      bengal: 3 troops, governor, obedient amir, 2 obedient rajas
      gondwana: troop, governor, qasbah, obedient amir, temple
      madhyadesh: troop, obedient amir
      maharashtra: 6 troops, governor, obedient amir, 8 rebelling amirs
      andhra: 2 troops, qasbah, obedient raja
      karnataka: troop, 2 governors, 5 obedient rajas
      tamilakam: troop, obedient raja
    card: 10
    ineligible: [bahmani]

- id: the-great-recovery
  title: The great recovery
  grade: hard
  kind: order
  you: delhi
  game: 901000002
  goal: Reach 15 points.
  done: {vp: {delhi: 15+}}
  hints: Two Provinces are ready. Two more are within one March, if you strip a garrison.
  idea: A lone Governor is a majority
  then: Madhyadesh has no enemy in it, so its Troops can join Bengal's in Gondwana and leave the Governor behind. Two more Troops tip Karnataka, and one Demand takes four Provinces.
  rule: "4.2.3"
  solution: [command_and_decree, march, gondwana, bengal, 1, 1, madhyadesh, 2, 0, done, karnataka, maharashtra, 2, done, demand_obedience, malwa, karnataka, gondwana, madhyadesh, done]
  wrong: [command_and_decree, march, karnataka, maharashtra, 2, done, demand_obedience, malwa, karnataka, madhyadesh, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 7, bahmani: 3}
    cavalry: {delhi: 3, bahmani: 4, vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 troops, 4 mongols
      delhi: 9 troops, 3 mongols
      sindh: obedient raja
      rajput_kingdoms: independent, 3 rebelling amirs, 2 rebelling rajas
      gujarat: qasbah, 3 obedient amirs
      malwa: independent, 8 troops, governor, qasbah
      jaunpur: obedient amir
      bengal: troop, governor, qasbah, temple
      gondwana: independent, 2 rebelling amirs, temple
      madhyadesh: independent, 2 troops, governor
      orissa: independent, troop, 2 rebelling amirs, fort, obedient raja
      maharashtra: 2 troops, 4 obedient amirs
      andhra: obedient raja
      karnataka: independent, 3 troops, 2 governors, qasbah, 6 rebelling rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 27
    ineligible: [bahmani]

- id: rich-and-poor
  title: Rich and poor
  grade: hard
  kind: order
  you: delhi
  game: 901000021
  goal: Reach 13 points.
  done: {vp: {delhi: 13+}}
  hints: You can pay for two Marches. Not every Province that you Control is worth keeping.
  idea: Give up one point for two
  then: Orissa is ready to Demand, but its army can take Bengal, which is worth twice as much. The other March joins Maharashtra's Troops to Delhi's Governor in Malwa.
  rule: "5.1"
  solution: [command_and_decree, march, malwa, maharashtra, 4, delhi, 0, done, bengal, orissa, 4, 1, done, done, demand_obedience, malwa, bengal, jaunpur, done]
  wrong: [command_and_decree, march, malwa, maharashtra, 4, delhi, 0, done, done, demand_obedience, malwa, orissa, jaunpur, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 4}
    cavalry: {delhi: 4}
    influence: {bahmani: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 12 troops, governor, 2 mongols
      rajput_kingdoms: temple
      gujarat: independent, 3 rebelling amirs
      malwa: independent, 4 rebelling amirs
      jaunpur: independent, governor
      bengal: independent, 4 rebelling amirs
      madhyadesh: governor, obedient amir
      orissa: independent, 6 troops, governor, 5 rebelling rajas, temple
      maharashtra: independent, 4 troops, obedient amir, rebelling raja
      andhra: qasbah, temple
      karnataka: 2 troops, governor, 2 obedient rajas
      tamilakam: 3 troops, 3 obedient rajas
    card: 5
    ineligible: [bahmani]
    acted: {vijayanagara: event_staying_eligible}
