- id: two-against-two
  title: Two against two
  grade: easy
  kind: order
  you: bahmani
  game: 901000003
  goal: Take Maharashtra.
  done: {control: {maharashtra: bahmani}}
  hints: Rebel needs a majority of pieces, and your Command must be the Rebel.
  idea: Build, then Rebel
  then: A Fort is a piece. It breaks the tie, so the Rebel is legal in the same turn, and it scores a point of its own.
  rule: "3.3.3"
  solution: [command_and_decree, build, maharashtra, rebel, maharashtra, done]
  wrong: [command_and_decree, rally, maharashtra, 2, done, build, maharashtra]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 2, vijayanagara: 5}
    cavalry: {bahmani: 10}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 19 troops, 3 mongols
      malwa: independent, 7 rebelling amirs, fort, 6 rebelling rajas, temple
      bengal: qasbah
      gondwana: governor, obedient amir
      madhyadesh: 2 obedient rajas, temple
      orissa: independent, rebelling amir
      maharashtra: 2 troops, 2 obedient amirs
      andhra: qasbah, obedient amir
      karnataka: 3 troops, 2 governors, obedient amir, 4 obedient rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 1
    ineligible: [delhi]

- id: the-governor-of-bengal
  title: The Governor of Bengal
  grade: easy
  kind: order
  you: bahmani
  game: 901000000
  goal: Take Gujarat and Bengal.
  done: {control: {gujarat: bahmani, bengal: bahmani}}
  hints: Gujarat is ready. In Bengal, one more piece would only tie.
  idea: Conspire swings by two
  then: Delhi loses a piece as you gain one, so 2 against 3 becomes 3 against 2. Do it first, and one Rebel takes both Provinces.
  rule: "4.3.3"
  points: [conspire, new_units]
  solution: [command_and_decree, conspire, bengal, obedient_amir, done, rebel, bengal, gujarat, done]
  wrong: [command_and_decree, rebel, gujarat, done, conspire, bengal, obedient_amir, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 7, vijayanagara: 1}
    cavalry: {delhi: 3, bahmani: 5, vijayanagara: 2}
    influence: {bahmani: 2, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 11 troops, 4 mongols
      sindh: independent, fort, 3 rebelling rajas
      gujarat: 8 obedient amirs, 2 obedient rajas
      malwa: 4 troops, obedient amir
      jaunpur: troop, obedient raja
      bengal: 2 troops, governor, 2 obedient amirs
      madhyadesh: independent, fort, 3 rebelling rajas
      maharashtra: 6 troops, 2 governors, obedient amir
      andhra: qasbah, temple
      karnataka: independent, 2 troops, governor, 3 rebelling rajas, temple
      tamilakam: 2 troops, obedient amir
    card: 15
    ineligible: [delhi]

- id: five-open-doors
  title: Five open doors
  grade: easy
  kind: order
  you: bahmani
  game: 901000007
  goal: Reach 11 points.
  done: {vp: {bahmani: 11+}}
  hints: You can Rebel in more Provinces than you can pay for.
  idea: Trade before you spend
  then: Trade pays for every Province that you are in, Tributary or not. Taken first, it turns a Rebel in two Provinces into a Rebel in five.
  rule: "4.3.1"
  solution: [command_and_decree, trade, rebel, gujarat, bengal, sindh, rajput_kingdoms, jaunpur, done]
  wrong: [command_and_decree, rebel, gujarat, bengal, done, trade]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 14, bahmani: 2, vijayanagara: 2}
    cavalry: {delhi: 1, bahmani: 6}
    influence: {bahmani: 1, vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 governors, 4 mongols
      delhi: 20 troops, 3 mongols
      sindh: obedient amir
      rajput_kingdoms: obedient amir
      gujarat: troop, qasbah, 3 obedient amirs
      malwa: independent, 4 troops, governor, qasbah
      jaunpur: obedient amir
      bengal: obedient amir
      gondwana: independent, fort, 2 rebelling rajas
      madhyadesh: independent, fort, 2 rebelling rajas, temple
      orissa: independent, 4 troops, 2 rebelling rajas
      maharashtra: 2 troops, qasbah, obedient amir, fort, obedient raja
      andhra: qasbah
      karnataka: independent, 7 rebelling rajas, temple
      tamilakam: qasbah
    card: 6
    ineligible: [vijayanagara]
    acted: {delhi: event_staying_eligible}

- id: not-a-coin-to-spend
  title: Not a coin to spend
  grade: easy
  kind: province
  you: bahmani
  game: 901000012
  goal: Take Karnataka and Tamilakam.
  done: {control: {karnataka: bahmani, tamilakam: bahmani}}
  hints: A Decree costs nothing, and your Influence is 3.
  idea: Turn their Rajas
  then: From Influence 2, Conspire can replace Rajas as well as Governors. You were one piece behind in each Province, and now you are one ahead.
  rule: "4.3.3"
  solution: [command_and_decree, conspire, karnataka, tamilakam, done]
  wrong: [command_and_decree, trade, migrate, karnataka, andhra, andhra, done, done, no_shift]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 4}
    cavalry: {delhi: 3, bahmani: 1, vijayanagara: 1}
    influence: {bahmani: 3, vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 17 troops, 2 mongols
      gujarat: qasbah
      malwa: independent, 6 troops, governor, qasbah, rebelling amir, fort, 5 rebelling rajas
      jaunpur: independent
      bengal: independent, 4 rebelling rajas
      gondwana: troop, 3 obedient amirs
      madhyadesh: qasbah
      orissa: 3 obedient rajas
      maharashtra: 4 troops, governor, temple
      andhra: independent, qasbah, 2 rebelling amirs
      karnataka: independent, 3 rebelling amirs, 4 rebelling rajas
      tamilakam: independent, rebelling amir, rebelling raja, temple
    card: 18
    ineligible: [vijayanagara]

- id: two-armies-two-governors
  title: Two armies, two Governors
  grade: easy
  kind: province
  you: bahmani
  game: 901000035
  goal: Leave Delhi nowhere to Demand Obedience.
  done: {cannot: [delhi demand_obedience]}
  hints: You can't outnumber either army. What else does the Decree need?
  idea: No Governor, no Demand
  then: At Influence 2, Conspire reaches next door. With the Governors of Bengal and Karnataka gone, Delhi must bring new ones before it scores either.
  rule: "4.2.3"
  points: [conspire, new_units]
  solution: [command_and_decree, conspire, karnataka, governor, obedient_amir, bengal, governor, obedient_amir, done]
  wrong: [limited, migrate, karnataka, maharashtra, maharashtra, done, shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 2, vijayanagara: 6}
    cavalry: {delhi: 3, vijayanagara: 1}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 troops, 4 mongols
      delhi: 13 troops
      sindh: troop
      rajput_kingdoms: independent, 3 rebelling amirs
      gujarat: troop
      malwa: independent, qasbah, 2 rebelling amirs, fort
      bengal: independent, 5 troops, governor, qasbah, 2 obedient rajas, 3 rebelling rajas, temple
      gondwana: governor, qasbah
      madhyadesh: governor, obedient amir
      orissa: independent, rebelling amir
      maharashtra: independent, 5 rebelling amirs, obedient raja
      andhra: independent, 2 troops, governor, qasbah, 3 rebelling rajas, temple
      karnataka: independent, 6 troops, governor, qasbah, 5 rebelling rajas, temple
      tamilakam: independent, troop, temple
    card: 17
    ineligible: [vijayanagara]

- id: a-raid-on-the-fort
  title: A raid on the Fort
  grade: easy
  kind: cavalry
  you: bahmani
  game: 900000033
  text: Vijayanagara attacks you in the Rajput Kingdoms, and the dice are rolled.
  goal: Keep your Influence at 4.
  done: {influence: {bahmani: 4+}}
  hints: Their 1 can't be Screened. Influence moves only if one side loses more.
  idea: Trade a piece for a piece
  then: You can't stop their hit, so answer it. Two Charges turn your 3 into a 1, the losses are equal, and no Influence moves.
  rule: "1.10"
  points: [who_fights, control_after_losses]
  solution: [charge_3, charge_2, done, rebelling_amir]
  wrong: [done, rebelling_amir]
  focus: [rajput_kingdoms, gujarat]
  opening: [{vijayanagara: [limited, attack, rajput_kingdoms, bahmani]}, {dice: [2, 1, 5, 4, 3]}]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1, vijayanagara: 1}
    cavalry: {delhi: 2, bahmani: 3}
    influence: {bahmani: 4}
    spaces:
      punjab: 8 mongols
      delhi: 21 troops, 3 mongols
      sindh: 2 troops, obedient amir, fort
      rajput_kingdoms: independent, troop, rebelling amir, fort
      gujarat: independent, qasbah, 7 rebelling rajas, temple
      malwa: troop, governor, qasbah, obedient amir
      jaunpur: independent, obedient amir, 3 rebelling rajas
      bengal: independent, 3 rebelling amirs
      gondwana: independent, troop, governor, rebelling amir
      orissa: independent, 2 rebelling rajas
      maharashtra: 3 troops, 2 governors, qasbah, 4 rebelling amirs
      andhra: qasbah, obedient raja
      karnataka: independent, 5 rebelling amirs, temple
      tamilakam: qasbah
    card: 31
    ineligible: [delhi]
    acted: {bahmani: command_and_decree}

- id: a-lone-rider
  title: A lone rider
  grade: easy
  kind: mongols
  you: bahmani
  game: 900000005
  text: You direct the Mongols, with two Commands.
  goal: Drain Delhi to 7 Resources.
  done: {resources: {delhi: 7-}}
  hints: Each Invader Plunders one Resource.
  idea: Amass, then Plunder
  then: One Invader Plundering twice takes two Resources. Amass first, and four Invaders take four in the unguarded Mountain Passes.
  rule: "3.5.3"
  points: [plunder]
  solution: [amass, attack_and_plunder, mountain_passes]
  wrong: [attack_and_plunder, mountain_passes, attack_and_plunder, mountain_passes]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 1
    resources: {delhi: 11, bahmani: 5, vijayanagara: 7}
    cavalry: {delhi: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      mountain_passes: mongol
      punjab: 4 troops
      delhi: 4 troops
      sindh: independent, 4 troops, 2 rebelling amirs, fort
      rajput_kingdoms: troop
      gujarat: troop, qasbah, obedient amir
      malwa: 5 governors, qasbah
      jaunpur: 2 troops
      madhyadesh: 2 troops, 2 obedient amirs
      orissa: independent, 2 rebelling rajas, temple
      maharashtra: qasbah, 4 obedient amirs
      andhra: troop, qasbah, 2 obedient rajas
      karnataka: qasbah, obedient raja
      tamilakam: troop, obedient raja
    card: invasion_bahmani
    ineligible: [delhi]

- id: mixed-company
  title: Mixed company
  grade: easy
  kind: deny
  you: bahmani
  game: 900000037
  text: Vijayanagara acts next, and will take the Event if that spoils your goal.
  goal: End with 6 points.
  done: {vp: {bahmani: 6+}}
  hints: Count the Provinces where you and Vijayanagara both have a piece.
  idea: Score it before it is turned on you
  then: A shift and a Fort also make 6, but leave the shaded text to take Influence back. The Event pays you for each shared Province, and nobody can use it after you.
  rule: "2.3.4"
  points: [event_text]
  solution: [event, unshaded]
  wrong: [command_and_decree, migrate, gujarat, rajput_kingdoms, madhyadesh, done, done, shift, build, gujarat]
  position:
    quarter: 1
    resources: {delhi: 9, bahmani: 2, vijayanagara: 4}
    cavalry: {delhi: 4}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops, 4 mongols
      delhi: 4 troops, mongol
      sindh: troop
      rajput_kingdoms: rebelling amir, fort
      gujarat: qasbah, rebelling amir, obedient raja
      malwa: 3 troops, qasbah, obedient raja
      jaunpur: 2 troops
      gondwana: obedient amir
      madhyadesh: troop, obedient amir, obedient raja
      maharashtra: qasbah, 2 obedient amirs, fort, obedient raja
      andhra: troop, qasbah, 2 obedient rajas
      karnataka: 6 obedient rajas, temple
      tamilakam: troop, governor, qasbah, obedient raja
    card: 18

- id: a-fort-either-way
  title: A Fort either way
  grade: easy
  kind: deny
  you: bahmani
  game: 900000022
  text: Delhi acts next, and will take the Event if that spoils your goal.
  goal: End with 8 points.
  done: {vp: {bahmani: 8+}}
  hints: The card can raise a Fort or raze one.
  idea: Let the Event do the Building
  then: Build and a shift score more for a moment, but Delhi's reply takes a Fort and can take a Province with it. The Event gives you a Fort and uses up the card.
  rule: "2.3.4"
  points: [event_text, new_units]
  solution: [event, unshaded, madhyadesh, andhra, andhra]
  wrong: [command_and_decree, migrate, malwa, maharashtra, done, done, shift, build, sindh]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 6}
    cavalry: {bahmani: 10}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: troop, 4 mongols
      punjab: 3 mongols
      delhi: 14 troops
      sindh: troop, obedient amir
      gujarat: troop
      malwa: independent, troop, 3 rebelling amirs, obedient raja
      jaunpur: troop, obedient amir
      bengal: troop, obedient amir, obedient raja
      gondwana: independent, troop, governor, 2 rebelling amirs, fort
      orissa: troop, obedient amir
      maharashtra: independent, 7 troops, 2 governors, 4 rebelling amirs
      andhra: qasbah
      karnataka: independent, obedient amir, 8 rebelling rajas, temple
      tamilakam: independent, 4 rebelling rajas, temple
    card: 16
    ineligible: [vijayanagara]

- id: three-points-for-two-resources
  title: Three points for two Resources
  grade: medium
  kind: province
  you: bahmani
  game: 901000008
  goal: Cut Vijayanagara to 6 points, and stay Eligible.
  done: {vp: {vijayanagara: 6-}, eligible: {bahmani: true}}
  hints: You needn't win a Province to spoil it.
  idea: Tie, and shift
  then: Two Amirs from Jaunpur level Bengal, which costs Vijayanagara two points. The shift takes a third. It is all in one space, so it can be a Limited Command.
  rule: "3.3.2"
  points: [migrate_side, recall]
  solution: [limited, migrate, bengal, jaunpur, jaunpur, done, shift]
  wrong: [command, migrate, bengal, jaunpur, jaunpur, done, done, shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 3, vijayanagara: 5}
    cavalry: {delhi: 4, vijayanagara: 1}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 3 mongols
      punjab: 4 mongols
      delhi: 4 troops, 4 mongols
      gujarat: independent, 6 troops, qasbah, 9 rebelling amirs
      malwa: independent, 9 troops, qasbah
      jaunpur: 2 obedient amirs
      bengal: independent, 2 troops, 3 rebelling rajas, temple
      gondwana: independent, rebelling amir
      madhyadesh: troop, temple
      orissa: independent, rebelling amir
      maharashtra: 3 troops, qasbah, obedient amir
      andhra: 3 troops, governor, qasbah, 4 obedient rajas
      karnataka: independent, 3 troops, qasbah, 7 rebelling rajas, temple
      tamilakam: independent, 2 rebelling amirs, fort, 2 rebelling rajas, temple
    card: 31
    ineligible: [delhi, vijayanagara]

- id: where-you-have-nobody
  title: Where you have nobody
  grade: medium
  kind: order
  you: bahmani
  game: 901000003
  goal: Take Gondwana and Orissa.
  done: {control: {gondwana: bahmani, orissa: bahmani}}
  hints: Each is held by one piece, and your Influence is 4.
  idea: Conspire at a distance
  then: From Influence 2 you may Conspire next to your pieces. Each lone Governor becomes a lone Amir, and a lone Amir is a majority that can Rebel.
  rule: "4.3.3"
  points: [conspire, new_units]
  solution: [command_and_decree, conspire, gondwana, obedient_amir, orissa, obedient_amir, rebel, gondwana, orissa, done]
  wrong: [command_and_decree, rally, malwa, 2, done, conspire, gondwana, obedient_amir, orissa, obedient_amir]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 2, vijayanagara: 5}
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
      gondwana: governor
      madhyadesh: 2 obedient rajas, temple
      orissa: governor
      maharashtra: 2 troops, 2 obedient amirs
      andhra: 3 troops, qasbah, obedient amir
      karnataka: independent, 2 troops, governor, obedient amir, 4 rebelling rajas, temple
      tamilakam: independent, governor, obedient amir, 3 rebelling rajas, temple
    card: 9
    ineligible: [delhi]
    acted: {vijayanagara: event}

- id: three-short-in-malwa
  title: Three short in Malwa
  grade: medium
  kind: order
  you: bahmani
  game: 901000016
  goal: Take Malwa.
  done: {control: {malwa: bahmani}}
  hints: A Migrate brings three Amirs at most. That only ties.
  idea: Three Amirs and a Fort
  then: Five against eight needs four more pieces. Migrate supplies three, and Build the fourth.
  rule: "3.3.2"
  points: [migrate_side]
  solution: [command_and_decree, migrate, malwa, gujarat, gujarat, madhyadesh, done, build, malwa]
  wrong: [limited, migrate, malwa, gujarat, gujarat, madhyadesh]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 11, vijayanagara: 5}
    cavalry: {delhi: 2, bahmani: 2}
    influence: {bahmani: 4, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 4 troops, 2 mongols
      sindh: independent, rebelling amir, fort
      gujarat: troop, 2 rebelling amirs
      malwa: independent, 7 troops, qasbah, 5 rebelling amirs
      bengal: 2 troops, qasbah, obedient amir
      gondwana: 2 troops, qasbah, obedient amir, fort
      madhyadesh: 2 rebelling amirs
      orissa: troop, fort
      maharashtra: 2 troops, qasbah, 2 obedient amirs, 4 obedient rajas
      andhra: independent, obedient amir, 2 rebelling rajas, temple
      karnataka: independent, 8 troops, 3 governors, 11 rebelling rajas, temple
      tamilakam: independent, rebelling amir
    card: 13
    ineligible: [delhi]
    acted: {vijayanagara: event}

- id: seven-to-three
  title: Seven to three
  grade: medium
  kind: order
  you: bahmani
  game: 901000021
  goal: Take Malwa and Orissa.
  done: {control: {malwa: bahmani, orissa: bahmani}}
  hints: Three Amirs and a Fort would only tie Malwa.
  idea: Add three, turn one
  then: Three Amirs make it 6 to 7 in Malwa, and turning the Governor makes it 7 to 6. The same Migrate takes Orissa with the Amirs that were doing nothing in Bengal.
  rule: "4.3.3"
  points: [migrate_side, conspire, new_units]
  solution: [command_and_decree, migrate, orissa, bengal, bengal, done, malwa, maharashtra, maharashtra, maharashtra, done, no_shift, conspire, malwa, obedient_amir, done]
  wrong: [command_and_decree, migrate, orissa, bengal, bengal, gondwana, malwa, maharashtra, maharashtra, maharashtra, done, shift, build, malwa]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 5}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 1}
    influence: {vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 3 troops
      malwa: independent, 6 troops, governor, 3 rebelling amirs
      bengal: independent, troop, 2 rebelling amirs, 3 rebelling rajas, temple
      gondwana: governor, obedient amir
      orissa: independent, rebelling amir, 2 rebelling rajas
      maharashtra: independent, 4 rebelling amirs
      andhra: qasbah, obedient amir, 2 obedient rajas, temple
      karnataka: 10 troops, governor, 5 obedient rajas, 2 rebelling rajas
      tamilakam: 3 obedient rajas
    card: 33
    ineligible: [vijayanagara]

- id: a-little-everywhere
  title: A little everywhere
  grade: medium
  kind: province
  you: bahmani
  game: 901000002
  goal: Take Gujarat, Malwa and Andhra, and reach 14 points.
  done: {control: {gujarat: bahmani, malwa: bahmani, andhra: bahmani}, vp: {bahmani: 14+}}
  hints: Work out the fewest Amirs that each needs, and who can be spared.
  idea: Send only what is needed
  then: 'Maharashtra has no enemy in it, so one Amir holds it and three can leave: one for Gujarat and two for Malwa. The pair in Tributary Gondwana takes Andhra.'
  rule: "3.3.2"
  points: [migrate_side]
  solution: [command, migrate, gujarat, maharashtra, done, malwa, maharashtra, maharashtra, done, andhra, gondwana, gondwana, done, done, no_shift]
  wrong: [command, migrate, malwa, maharashtra, maharashtra, maharashtra, andhra, gondwana, gondwana, done, done, no_shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {bahmani: 7, vijayanagara: 3}
    cavalry: {bahmani: 7, vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 19 troops, mongol
      sindh: independent, rebelling raja
      rajput_kingdoms: independent, 3 rebelling amirs, 2 rebelling rajas
      gujarat: independent, 2 troops, qasbah, 3 rebelling amirs
      malwa: independent, qasbah
      jaunpur: independent, rebelling amir
      bengal: troop, qasbah, temple
      gondwana: governor, 2 obedient amirs, temple
      orissa: independent, 2 rebelling amirs, fort, obedient raja
      maharashtra: independent, 4 rebelling amirs
      andhra: independent, rebelling raja
      karnataka: independent, 2 troops, 2 governors, qasbah, 6 rebelling rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 26
    ineligible: [delhi, vijayanagara]

- id: governors-all-around
  title: Governors all around
  grade: medium
  kind: province
  you: bahmani
  game: 901000024
  goal: Leave Delhi nowhere to Demand Obedience.
  done: {cannot: [delhi demand_obedience]}
  hints: At Influence 0, Conspire can't reach Maharashtra. Which Provinces touch Devagiri?
  idea: One card, every Governor
  then: The Event replaces every Governor around Devagiri at once. That disarms both Madhyadesh and Maharashtra, and frees Gujarat from tribute as well.
  rule: "2.3.4"
  points: [event_text]
  solution: [event, unshaded, gujarat]
  wrong: [command_and_decree, rally, madhyadesh, done, conspire, madhyadesh, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 4, bahmani: 4, vijayanagara: 1}
    cavalry: {delhi: 4, bahmani: 1}
    influence: {vijayanagara: 2}
    spaces:
      punjab: 3 mongols
      delhi: 2 troops, governor
      gujarat: 4 troops, governor, qasbah
      malwa: independent, 5 troops, governor, 7 rebelling amirs
      bengal: independent, 5 rebelling amirs, fort, 2 rebelling rajas
      madhyadesh: independent, 3 troops, governor, fort, obedient raja
      orissa: 3 troops, temple
      maharashtra: independent, 4 troops, governor, 3 rebelling rajas
      andhra: qasbah
      karnataka: 3 troops, 4 obedient rajas, temple
      tamilakam: obedient amir, 5 obedient rajas
    card: 15
    ineligible: [delhi]

- id: who-takes-the-blow
  title: Who takes the blow?
  grade: medium
  kind: cavalry
  you: bahmani
  game: 900000047
  text: You attack with support from Malwa, and the dice are rolled.
  goal: Take Madhyadesh, and keep 2 Cavalry.
  done: {control: {madhyadesh: bahmani}, cavalry: {bahmani: 2+}}
  hints: Supporters can be lost, but don't count for Control.
  idea: Let a supporter fall
  then: Two Charges make a second hit. Then take your loss from Malwa, so that your Amir and Fort both stand against the one piece left.
  rule: "1.10"
  points: [control_after_losses, recall]
  solution: [charge_5, charge_4, done, supporting_rebelling_amir]
  wrong: [screen_2, done]
  focus: [madhyadesh, malwa]
  opening: [{bahmani: [limited, attack, madhyadesh, malwa, 2]}, {dice: [5, 1, 5, 6, 6, 2]}]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 6, bahmani: 5, vijayanagara: 5}
    cavalry: {bahmani: 4}
    influence: {vijayanagara: 4}
    spaces:
      punjab: 2 mongols
      delhi: 21 troops
      sindh: independent, rebelling amir, fort
      gujarat: governor
      malwa: independent, qasbah, 3 rebelling amirs, fort
      bengal: 4 troops, 2 governors, 3 obedient rajas, temple
      gondwana: qasbah
      madhyadesh: independent, rebelling amir, fort, 2 rebelling rajas, temple
      maharashtra: independent, qasbah, 6 rebelling amirs
      andhra: 3 troops, governor, qasbah, 5 obedient rajas, temple
      karnataka: independent, 3 troops, governor, qasbah, 5 rebelling rajas, temple
      tamilakam: obedient raja, temple
    card: 12
    ineligible: [vijayanagara]
    acted: {delhi: command_and_decree}

- id: the-temple-of-tamilakam
  title: The Temple of Tamilakam
  grade: medium
  kind: cavalry
  you: bahmani
  game: 900000001
  text: You attack with support from Andhra, and the dice are rolled.
  goal: Destroy the Temple, and keep 2 Cavalry.
  done: {pieces: {tamilakam: {temple: 0}}, cavalry: {bahmani: 2+}}
  hints: The defender chooses its losses.
  idea: The last hit takes the Temple
  then: Vijayanagara gives up both Rajas first, so you need three hits. The 3 is one, the 4 costs a token, and a 5 costs two.
  rule: "1.10"
  points: [southern_battle_flips, control_after_losses, influence_shifts]
  solution: [charge_4, charge_5, charge_4, done, supporting_obedient_amir]
  wrong: [charge_4, done, supporting_obedient_amir]
  focus: [tamilakam, andhra]
  opening: [{bahmani: [limited, attack, tamilakam, andhra, 2]}, {dice: [4, 5, 3, 5, 5, 1]}]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 11, bahmani: 1, vijayanagara: 6}
    cavalry: {delhi: 2, bahmani: 5}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: troop, 4 mongols
      punjab: 8 troops, 4 mongols
      delhi: 7 troops, 2 mongols
      gujarat: troop, governor, qasbah, 4 obedient amirs
      malwa: 2 troops, governor, qasbah, 3 obedient amirs
      bengal: independent, 2 troops, governor, 3 rebelling rajas, temple
      gondwana: qasbah
      madhyadesh: obedient amir
      orissa: obedient amir
      maharashtra: governor, obedient amir
      andhra: troop, qasbah, 3 obedient amirs, fort
      karnataka: independent, 9 troops, governor, qasbah, 9 rebelling rajas, temple
      tamilakam: independent, obedient amir, fort, 2 rebelling rajas, temple
    card: 21
    ineligible: [vijayanagara]
    acted: {delhi: command_and_decree}

- id: the-open-capital
  title: The open capital
  grade: medium
  kind: mongols
  you: bahmani
  game: 900000015
  text: You direct the Mongols, with two Commands.
  goal: Plunder 4 Troops from the Provinces.
  done: {available: {troop: 8+}}
  hints: Nothing makes the Mongols fight the Troops that stand with them.
  miss: The Mongols Plundered fewer than 4 Troops.
  idea: Slip past the garrison
  then: Troops in Punjab can't stop an Advance. The two Invaders reach an empty Delhi, where each Plunders two Troops with no battle.
  rule: "3.5.2"
  points: [plunder]
  solution: [advance, punjab, 2, attack_and_plunder, delhi]
  wrong: [amass, attack_and_plunder, delhi]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 1
    resources: {delhi: 11, bahmani: 8, vijayanagara: 3}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 3}
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 troops, 2 mongols
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 4 obedient amirs
      malwa: 6 troops
      jaunpur: troop, 2 obedient amirs
      bengal: independent, 5 troops, rebelling amir, 2 obedient rajas, 2 rebelling rajas
      gondwana: troop, governor
      madhyadesh: troop, obedient amir
      orissa: obedient amir
      maharashtra: 5 troops, governor
      andhra: qasbah, 3 obedient amirs, 2 obedient rajas
      karnataka: 3 troops, governor, obedient amir, 6 obedient rajas
      tamilakam: 2 troops, obedient amir
    card: invasion_bahmani
    ineligible: [bahmani, vijayanagara]

- id: a-wedding-invitation
  title: A wedding invitation
  grade: medium
  kind: deny
  you: bahmani
  game: 900000054
  text: Vijayanagara acts next, and will take the Event if that spoils your goal.
  goal: End with 9 points.
  done: {vp: {bahmani: 9+}}
  hints: Conspire scores more, but what would Vijayanagara then do with the card?
  idea: A smaller gain that lasts
  then: The Event gives you an Influence and an Amir to tip Gujarat, at no cost. Left open, the same text lets Vijayanagara level the Provinces that Conspire has just won.
  rule: "2.3.4"
  points: [event_text, new_units]
  solution: [event, unshaded, gujarat, malwa]
  wrong: [command_and_decree, conspire, malwa, gujarat, done]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 3, vijayanagara: 4}
    cavalry: {delhi: 2, bahmani: 2, vijayanagara: 3}
    influence: {bahmani: 2, vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: troop, governor, 2 mongols
      delhi: 13 troops, mongol
      sindh: qasbah
      gujarat: independent, troop, 2 rebelling amirs, rebelling raja
      malwa: independent, 2 rebelling amirs, 3 rebelling rajas
      bengal: independent, 2 rebelling amirs, fort
      gondwana: 3 obedient rajas
      maharashtra: 7 troops, governor, 5 obedient amirs, fort
      andhra: 6 troops, governor, qasbah, 2 obedient amirs, temple
      karnataka: independent, 4 troops, governor, 6 rebelling rajas, temple
      tamilakam: independent, obedient amir, 2 rebelling rajas, temple
    card: 35
    ineligible: [delhi]

- id: three-lone-outposts
  title: Three lone outposts
  grade: medium
  kind: deny
  you: bahmani
  game: 900000016
  text: Delhi acts next, and will take the Event if that spoils your goal.
  goal: End with 10 points.
  done: {vp: {bahmani: 10+}}
  hints: There are two ways to keep an Event from a rival.
  idea: A Command shuts the Event
  then: A Command without a Decree uses the Event's place on the card. Rebel in Sindh, Jaunpur and Andhra that way, and Delhi can't turn the card against you.
  rule: "2.3.2"
  points: [event_text]
  solution: [command, rebel, sindh, jaunpur, andhra, done]
  wrong: [command_and_decree, conspire, gondwana, malwa, rebelling_raja, rebel, malwa, sindh, jaunpur, done]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 4, bahmani: 3, vijayanagara: 6}
    cavalry: {delhi: 2, bahmani: 4, vijayanagara: 2}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 18 troops, mongol
      sindh: obedient amir
      rajput_kingdoms: independent, troop, governor, rebelling amir, temple
      gujarat: independent, 4 rebelling amirs, fort
      malwa: qasbah, 3 obedient amirs, obedient raja, 2 rebelling rajas
      jaunpur: obedient amir
      gondwana: independent, obedient amir, fort, 2 rebelling rajas, temple
      madhyadesh: troop, obedient amir
      orissa: independent, rebelling amir, 2 rebelling rajas
      maharashtra: independent, 2 troops, qasbah, 4 rebelling rajas
      andhra: qasbah, obedient amir, fort
      karnataka: 2 troops, 2 governors, qasbah, 2 obedient rajas
      tamilakam: independent, qasbah, rebelling raja, temple
    card: 32
    ineligible: [vijayanagara]

- id: a-clean-sweep
  title: A clean sweep
  grade: medium
  kind: cavalry
  you: bahmani
  game: 900000055
  text: You attack with support from Orissa, and the dice are rolled.
  goal: Take Madhyadesh without losing a piece.
  done: {control: {madhyadesh: bahmani}, pieces: {madhyadesh: {amir: 1}, orissa: {amir: 2}}}
  hints: Three hits would leave one Raja against your one Amir.
  idea: Price each job first
  then: Each of their hits costs one token to Screen, and your 5 costs two to Charge into a fourth hit. That is exactly your four, with none to waste on a die that already hits.
  rule: "1.10"
  points: [influence_shifts, recall]
  solution: [charge_5, charge_4, screen_2, screen_3]
  wrong: [screen_2, screen_3, done]
  focus: [madhyadesh, orissa]
  opening: [{bahmani: [limited, attack, madhyadesh, orissa, 2]}, {dice: [1, 5, 2, 3, 3, 2]}]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 10, vijayanagara: 4}
    cavalry: {delhi: 2, bahmani: 4}
    influence: {bahmani: 4, vijayanagara: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 24 troops, mongol
      sindh: independent, 2 rebelling amirs, fort
      rajput_kingdoms: independent, 2 governors, rebelling amir, 4 rebelling rajas, temple
      gujarat: independent, 6 rebelling amirs
      malwa: 2 troops, qasbah, 4 obedient rajas, temple
      jaunpur: 2 governors, 3 obedient rajas
      bengal: qasbah
      madhyadesh: independent, rebelling amir, 4 rebelling rajas
      orissa: independent, 2 rebelling amirs, fort
      maharashtra: independent, 3 rebelling amirs, fort
      andhra: 2 troops, qasbah, obedient amir
      karnataka: independent, 6 rebelling rajas, temple
      tamilakam: independent, rebelling raja
    card: 23
    ineligible: [delhi]
    acted: {vijayanagara: command_and_decree}

- id: from-nothing
  title: From nothing
  grade: hard
  kind: order
  you: bahmani
  game: 901000021
  goal: Reach 6 points.
  done: {vp: {bahmani: 6+}}
  hints: You may Conspire in two Provinces, and four have a Governor. Where does it change anything?
  idea: Spend the Decree where it tips
  then: Malwa can Rebel without help, and Gondwana is worth only one. Turn the Governors of Bengal and Maharashtra, and Rebel in three Provinces worth two each.
  rule: "4.3.3"
  points: [conspire, new_units]
  solution: [command_and_decree, conspire, bengal, obedient_amir, maharashtra, obedient_amir, rebel, bengal, malwa, maharashtra, done]
  wrong: [command_and_decree, conspire, malwa, obedient_amir, gondwana, obedient_amir, rebel, malwa, gondwana, done]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 8, vijayanagara: 3}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 1}
    influence: {vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 7 troops
      malwa: governor, 3 obedient amirs
      bengal: troop, governor, obedient amir
      gondwana: governor, obedient amir
      orissa: independent, rebelling amir, 5 rebelling rajas
      maharashtra: 2 troops, governor, 3 obedient amirs
      andhra: qasbah, obedient amir, 2 obedient rajas, temple
      karnataka: 10 troops, governor, 8 obedient rajas, 2 rebelling rajas
    card: 8
    ineligible: [delhi, vijayanagara]

- id: five-points-no-battle
  title: Five points, no battle
  grade: hard
  kind: order
  you: bahmani
  game: 901000008
  goal: Reach 9 points.
  done: {vp: {bahmani: 9+}}
  hints: A Fort needs an Amir beside it, and can tip a Province as well as score.
  idea: Make the Fort work twice
  then: 'One Amir tips Gujarat, and two tie Tamilakam, where you buy the shift. Build last, in Tamilakam: the Fort scores its own point and wins the Province.'
  rule: "4.3.2"
  points: [migrate_side, moving, recall]
  solution: [command_and_decree, migrate, gujarat, malwa, done, tamilakam, andhra, karnataka, done, shift, build, tamilakam]
  wrong: [command_and_decree, build, gujarat, migrate, tamilakam, andhra, karnataka, done, shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 7, vijayanagara: 7}
    cavalry: {delhi: 2, vijayanagara: 1}
    influence: {bahmani: 2, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 5 troops, mongol
      gujarat: independent, 6 troops, qasbah, 7 rebelling amirs
      malwa: independent, 9 troops, qasbah, 2 rebelling amirs
      bengal: 2 troops, 3 obedient rajas, temple
      gondwana: independent, 3 rebelling amirs
      madhyadesh: troop, temple
      orissa: independent, rebelling amir
      maharashtra: 3 troops, qasbah, obedient amir
      andhra: 2 troops, qasbah, obedient amir, 4 obedient rajas
      karnataka: independent, 3 troops, qasbah, obedient amir, 9 rebelling rajas, temple
      tamilakam: independent, 2 rebelling rajas
    card: 18
    ineligible: [delhi, vijayanagara]

- id: emptying-gujarat
  title: Emptying Gujarat
  grade: hard
  kind: order
  you: bahmani
  game: 901000014
  goal: Reach 14 points.
  done: {vp: {bahmani: 14+}}
  hints: You can pay for two destinations. How many Amirs does Gujarat need?
  idea: A Fort holds a Province alone
  then: 'With no enemy in Gujarat, all five Amirs can leave: three for Malwa and two for Madhyadesh. Conspire then turns the lone Rajas of Gondwana and Orissa.'
  rule: "1.7"
  points: [migrate_side]
  solution: [command_and_decree, migrate, malwa, gujarat, gujarat, gujarat, madhyadesh, gujarat, gujarat, done, done, no_shift, conspire, gondwana, orissa]
  wrong: [command_and_decree, migrate, malwa, gujarat, gujarat, gujarat, done, shift, build, andhra]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 2, vijayanagara: 2}
    influence: {bahmani: 3, vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 20 troops, 4 mongols
      rajput_kingdoms: independent, fort
      gujarat: independent, 5 rebelling amirs, fort
      malwa: independent, 2 troops, governor, qasbah, 2 rebelling amirs, fort, obedient raja
      bengal: 5 troops, obedient amir, 5 obedient rajas, temple
      gondwana: independent, rebelling raja
      madhyadesh: independent, rebelling raja
      orissa: independent, rebelling raja
      andhra: independent, 2 troops, qasbah, 2 rebelling amirs
      karnataka: independent, governor, 4 rebelling rajas
      tamilakam: independent, temple
    card: 32
    ineligible: [delhi]
    acted: {vijayanagara: event_staying_eligible}

- id: on-a-knifes-edge
  title: On a knife's edge
  grade: hard
  kind: order
  you: bahmani
  game: 901000022
  goal: Reach 17 points.
  done: {vp: {bahmani: 17+}}
  hints: Look for Provinces where you are level or one behind, and then for a lone Raja.
  idea: Tip every tie
  then: One Amir each wins Gujarat and Malwa, and your home Province Rallies the two that Maharashtra needs. That is six points. Conspire finds the seventh in Orissa.
  rule: "3.3.1"
  points: [new_units]
  solution: [command_and_decree, rally, maharashtra, 2, gujarat, malwa, done, conspire, orissa, done]
  wrong: [command, rally, maharashtra, 2, gujarat, malwa, done]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {bahmani: 4}
    cavalry: {bahmani: 3, vijayanagara: 1}
    influence: {bahmani: 4, vijayanagara: 1}
    spaces:
      mountain_passes: 6 mongols
      punjab: 3 mongols
      delhi: 27 troops, mongol
      rajput_kingdoms: independent, rebelling raja, temple
      gujarat: independent, qasbah, 3 rebelling amirs, fort, 2 obedient rajas, temple
      malwa: independent, 2 troops, qasbah, 2 rebelling amirs, fort
      jaunpur: independent, rebelling amir
      gondwana: qasbah, fort
      madhyadesh: independent, fort
      orissa: independent, rebelling raja
      maharashtra: independent, 3 troops, qasbah, 3 rebelling amirs
      andhra: independent
      karnataka: independent, 2 rebelling rajas, temple
    card: 19
    ineligible: [delhi, vijayanagara]

- id: one-amir-six-horses
  title: One Amir, six horses
  grade: hard
  kind: cavalry
  you: bahmani
  game: 900000056
  text: Your lone Amir attacks, and the dice are rolled.
  goal: Take Sindh.
  done: {control: {sindh: bahmani}}
  hints: You will lose a piece whatever you do. How many must they lose?
  idea: Count to the end before you spend
  then: Their 1 can't be Screened, so one hit would leave a piece each. You need two, and the cheapest are the 3 and a 4, for five tokens.
  rule: "1.10"
  points: [attacker_losses, control_after_losses, recall]
  solution: [charge_3, charge_2, charge_4, charge_3, charge_2, done, rebelling_amir]
  wrong: [charge_3, charge_2, done, rebelling_amir]
  focus: [sindh]
  opening: [{bahmani: [command_and_decree, build, orissa, attack, sindh]}, {dice: [5, 4, 3, 4, 3, 1]}]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {bahmani: 1}
    cavalry: {delhi: 2, bahmani: 6}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 6 mongols
      punjab: 2 mongols
      delhi: 15 troops
      sindh: independent, rebelling amir, fort, rebelling raja, temple
      rajput_kingdoms: independent, rebelling amir
      gujarat: 4 troops, governor, 3 obedient amirs
      malwa: independent, qasbah, 7 rebelling amirs, fort
      bengal: 2 troops, 2 governors, obedient raja, 3 rebelling rajas, temple
      madhyadesh: independent, 2 troops
      orissa: independent, 2 rebelling amirs, temple
      maharashtra: qasbah
      andhra: independent, 2 troops, qasbah
      karnataka: independent, 3 troops, qasbah, 6 rebelling rajas, temple
      tamilakam: independent
    card: 30
    ineligible: [delhi]
