- id: one-resource-three-chances
  title: One Resource, three chances
  grade: easy
  kind: order
  you: vijayanagara
  game: 901000002
  goal: Take Sindh, Andhra and Karnataka.
  done: {control: {sindh: vijayanagara, andhra: vijayanagara, karnataka: vijayanagara}}
  hints: You have more Temples than Provinces.
  idea: Temples pay anywhere
  then: Tax counts every Temple on the map, even in Delhi's Tributaries. Collect first, and you can afford all three Rebels.
  rule: "4.4.1"
  solution: [command_and_decree, tax, rebel, karnataka, sindh, andhra, done]
  wrong: [command_and_decree, rebel, karnataka, done, tax]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 7, vijayanagara: 1}
    cavalry: {bahmani: 7, vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 14 troops, mongol
      sindh: obedient raja
      rajput_kingdoms: independent, 3 rebelling amirs, 2 rebelling rajas
      gujarat: independent, qasbah, 3 rebelling amirs
      malwa: independent, qasbah
      jaunpur: independent, rebelling amir
      bengal: troop, qasbah, temple
      gondwana: governor, 2 obedient amirs, temple
      orissa: independent, 2 rebelling amirs, fort, obedient raja
      maharashtra: independent, 4 rebelling amirs
      andhra: obedient raja
      karnataka: 2 governors, qasbah, 6 obedient rajas, temple
      tamilakam: independent, obedient amir, 3 rebelling rajas, temple
    card: 32
    ineligible: [bahmani]

- id: nobodys-land
  title: Nobody's land
  grade: easy
  kind: province
  you: vijayanagara
  game: 901000022
  goal: Take the Rajput Kingdoms and Orissa.
  done: {control: {rajput_kingdoms: vijayanagara, orissa: vijayanagara}}
  hints: Neither pays tribute, so neither needs a Rebel.
  idea: Walk in
  then: An empty Independent Province goes to the first piece that enters. One Raja each is enough, and the rest stay to hold what you have.
  rule: "1.7"
  points: [migrate_side]
  solution: [command, migrate, rajput_kingdoms, gujarat, done, orissa, andhra, done, done]
  wrong: [command_and_decree, rebel, karnataka, done, compel, rajput_kingdoms, place_raja, place_raja]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 6, vijayanagara: 6}
    cavalry: {bahmani: 9}
    influence: {bahmani: 2, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 19 troops, 3 mongols
      rajput_kingdoms: independent
      gujarat: independent, qasbah, obedient amir, rebelling amir, 4 rebelling rajas, temple
      malwa: independent, qasbah, 4 rebelling amirs
      jaunpur: independent, 3 rebelling amirs
      gondwana: qasbah, obedient amir, fort
      madhyadesh: independent, 3 rebelling amirs
      orissa: independent
      maharashtra: 3 troops, qasbah, obedient amir, 2 rebelling amirs, fort
      andhra: independent, 5 rebelling rajas, temple
      karnataka: troop, 2 obedient rajas, rebelling raja, temple
    card: 22
    ineligible: [delhi]

- id: a-lost-cause
  title: A lost cause
  grade: easy
  kind: province
  you: vijayanagara
  game: 901000009
  goal: Take Gujarat and Malwa.
  done: {control: {gujarat: vijayanagara, malwa: vijayanagara}}
  hints: Your five Rajas in Maharashtra score nothing there.
  idea: Leave a fight that you are losing
  then: Five Rajas can't match the Bahmanis in Maharashtra. Next door, three of them take Gujarat and one tips Malwa, for four points.
  rule: "3.4.2"
  points: [migrate_side]
  solution: [command, migrate, gujarat, maharashtra, maharashtra, maharashtra, malwa, maharashtra, maharashtra, done, no_shift]
  wrong: [command, migrate, malwa, maharashtra, maharashtra, maharashtra, gujarat, maharashtra, maharashtra, done, done, no_shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 3, vijayanagara: 2}
    cavalry: {delhi: 3, bahmani: 3, vijayanagara: 4}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      punjab: 3 mongols
      delhi: 17 troops, 3 mongols
      sindh: obedient amir
      gujarat: independent, rebelling amir, fort
      malwa: independent, troop, qasbah, rebelling amir, 2 obedient rajas, rebelling raja
      bengal: independent, qasbah, 2 rebelling rajas
      gondwana: obedient amir
      madhyadesh: obedient amir
      maharashtra: independent, troop, 6 rebelling amirs, fort, 5 rebelling rajas
      andhra: 2 troops, 3 obedient amirs
      karnataka: independent, qasbah, 4 rebelling rajas, temple
      tamilakam: qasbah
    card: 16
    ineligible: [bahmani]

- id: too-early
  title: Too early?
  grade: easy
  kind: province
  you: vijayanagara
  game: 901000004
  goal: Take Karnataka.
  done: {control: {karnataka: vijayanagara}}
  hints: The Khalji Dynasty forbids the Rebel Command. Does the card?
  idea: Rebel before its time
  then: Malik Kafur grants a Rebel in either Dynasty. It is free, it sends every Governor north first, and you stay Eligible.
  rule: "2.3.4"
  points: [event_text, card_1]
  solution: [event, unshaded, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, karnataka]
  wrong: [limited, migrate, gondwana, andhra, done, shift]
  position:
    quarter: 1
    resources: {delhi: 7, bahmani: 1, vijayanagara: 4}
    cavalry: {delhi: 4}
    influence: {bahmani: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops, governor, 4 mongols
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 2 troops, governor, 2 obedient amirs, fort
      malwa: 3 troops, governor, qasbah
      jaunpur: 2 troops
      gondwana: troop, governor, 2 obedient amirs
      madhyadesh: 2 troops, obedient amir
      maharashtra: troop, governor, 6 obedient amirs
      andhra: 3 troops, qasbah, obedient amir, 3 obedient rajas
      karnataka: 6 obedient rajas, temple
      tamilakam: 2 troops, 2 obedient rajas
    card: 1
    ineligible: [bahmani]
    acted: {delhi: command_and_decree}

- id: the-last-raja
  title: The last Raja
  grade: easy
  kind: province
  you: vijayanagara
  game: 901000016
  goal: Leave Delhi nowhere to Demand Obedience.
  done: {cannot: [delhi demand_obedience]}
  hints: You are two behind in Karnataka. How many Rajas are Available?
  idea: When the supply is empty, move
  then: Rally would place three here, but only one Raja is Available. Two who Migrate in make it 10 to 10, and a tie is not Control.
  rule: "3.4.2"
  points: [migrate_side]
  solution: [command, migrate, karnataka, andhra, obedient_raja, andhra, obedient_raja, done, done]
  wrong: [limited, rally, karnataka]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 14, bahmani: 3, vijayanagara: 2}
    cavalry: {delhi: 1, bahmani: 9}
    influence: {bahmani: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops, 4 mongols
      delhi: 9 troops, 2 mongols
      sindh: troop
      rajput_kingdoms: troop
      gujarat: troop, qasbah
      malwa: independent, 2 troops, qasbah, 6 rebelling amirs
      bengal: governor, 2 obedient amirs
      gondwana: fort
      madhyadesh: 2 troops, 2 obedient amirs
      orissa: fort
      maharashtra: qasbah, 2 obedient amirs
      andhra: obedient amir, 2 obedient rajas, 2 rebelling rajas, temple
      karnataka: independent, 7 troops, 3 governors, 7 rebelling rajas, temple
      tamilakam: obedient amir, 2 rebelling rajas, temple
    card: 19
    ineligible: [delhi]
    acted: {bahmani: command_and_decree}

- id: across-to-bengal
  title: Across to Bengal
  grade: easy
  kind: order
  you: vijayanagara
  game: 901000006
  goal: Take Bengal.
  done: {control: {bengal: vijayanagara}}
  hints: Three Rajas only tie. Where may you Build?
  idea: Arrive, then Build
  then: A Temple needs a Raja beside it, so here the Command comes first. Three Rajas level Bengal, and the Temple takes it.
  rule: "4.4.2"
  points: [migrate_side]
  solution: [command_and_decree, migrate, bengal, orissa, orissa, orissa, done, shift, build, bengal]
  wrong: [command_and_decree, build, orissa, migrate, bengal, orissa, orissa, orissa, done, shift]
  position:
    quarter: 1
    resources: {delhi: 8, bahmani: 4, vijayanagara: 4}
    cavalry: {delhi: 2}
    influence: {bahmani: 1}
    spaces:
      mountain_passes: troop, 4 mongols
      punjab: 3 mongols
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 2 troops, governor, obedient amir
      malwa: troop, governor
      jaunpur: 2 troops, governor, 2 obedient amirs
      bengal: independent, troop, 2 rebelling amirs
      gondwana: troop, governor, obedient amir
      madhyadesh: 2 troops, 2 obedient amirs
      orissa: independent, 4 rebelling rajas
      maharashtra: 6 troops, obedient amir
      andhra: 3 troops, qasbah, 2 obedient rajas
      karnataka: 3 obedient amirs, 6 obedient rajas, temple
      tamilakam: 2 troops, governor, 2 obedient rajas
    card: 4
    ineligible: [delhi]

- id: a-temple-at-stake
  title: A Temple at stake
  grade: easy
  kind: deny
  you: vijayanagara
  game: 900000012
  text: The Bahmanis act next, and will take the Event if that spoils your goal.
  goal: End with 4 points.
  done: {vp: {vijayanagara: 4+}}
  hints: Read what the shaded text does to a Temple.
  idea: Take the card that can hurt you
  then: The Event gives you an Influence and a Temple, with nothing to fear afterwards. Use a Command and Decree, and the Bahmanis may tear a Temple down with the same card.
  rule: "2.3.4"
  points: [event_text, new_units]
  solution: [event, unshaded, andhra, andhra, done]
  wrong: [command_and_decree, migrate, bengal, orissa, orissa, orissa, tamilakam, karnataka, done, done, shift, build, tamilakam]
  position:
    quarter: 1
    resources: {delhi: 7, bahmani: 3, vijayanagara: 4}
    cavalry: {delhi: 2}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops, mongol
      delhi: 5 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: troop, governor, obedient amir
      malwa: troop, governor
      jaunpur: 2 troops
      bengal: 2 obedient amirs
      gondwana: troop, governor
      madhyadesh: 3 troops, 2 obedient amirs
      orissa: independent, 4 rebelling rajas
      maharashtra: 6 troops, obedient amir
      andhra: 3 troops, qasbah, 2 obedient rajas
      karnataka: governor, 4 obedient amirs, 6 obedient rajas, temple
      tamilakam: 2 troops, governor, obedient amir, 2 obedient rajas
    card: 23
    ineligible: [delhi]

- id: the-unguarded-pass
  title: The unguarded pass
  grade: easy
  kind: mongols
  you: vijayanagara
  game: 900000002
  text: You direct the Mongols, with two Commands.
  goal: Drain Delhi to 3 Resources.
  done: {resources: {delhi: 3-}}
  hints: Your two Commands needn't differ.
  idea: Plunder twice
  then: Three Invaders may stay after a Plunder, so these three strike again and take six in all. An Amass would add only one, as the rest spill into Punjab.
  rule: "2.4"
  points: [plunder]
  solution: [attack_and_plunder, mountain_passes, attack_and_plunder, mountain_passes]
  wrong: [amass, attack_and_plunder, mountain_passes]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 9, bahmani: 1, vijayanagara: 3}
    cavalry: {delhi: 4}
    influence: {vijayanagara: 2}
    spaces:
      mountain_passes: 3 mongols
      punjab: 4 troops
      delhi: 9 troops
      rajput_kingdoms: governor, temple
      gujarat: independent, 4 rebelling amirs, 2 rebelling rajas
      malwa: qasbah
      bengal: independent, 3 troops, governor, 2 rebelling amirs
      gondwana: independent, 2 rebelling rajas, temple
      orissa: governor, obedient raja
      maharashtra: independent, 6 troops, obedient amir, 5 rebelling amirs
      andhra: qasbah, obedient amir, 6 obedient rajas, temple
      karnataka: 5 troops, 2 governors, qasbah, 4 obedient rajas, temple
      tamilakam: qasbah
    card: invasion_vijayanagara
    ineligible: [delhi]

- id: nobody-home
  title: Nobody home
  grade: easy
  kind: mongols
  you: vijayanagara
  game: 900000007
  text: You direct the Mongols, with two Commands.
  goal: Plunder 14 Troops from the Provinces.
  done: {available: {troop: 22+}}
  hints: Where does each Invader take the most?
  miss: The Mongols Plundered fewer than 14 Troops.
  idea: Delhi counts double
  then: In Punjab each Invader Plunders one Troop, and in Delhi two. Bring all six to join the one already there.
  rule: "3.5.3"
  points: [plunder]
  solution: [advance, punjab, 6, attack_and_plunder, delhi]
  wrong: [attack_and_plunder, punjab, attack_and_plunder, punjab]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {bahmani: 3}
    cavalry: {bahmani: 8}
    influence: {bahmani: 4, vijayanagara: 1}
    spaces:
      punjab: 6 mongols
      delhi: mongol
      gujarat: independent, 7 troops, governor, qasbah, 3 obedient amirs, 3 rebelling rajas, temple
      malwa: troop
      bengal: independent, 4 rebelling amirs, fort
      gondwana: troop, qasbah, fort
      madhyadesh: independent, 5 rebelling amirs
      orissa: independent, 3 troops, rebelling amir
      maharashtra: independent, 10 troops, governor, qasbah, 5 rebelling amirs
      andhra: qasbah, 4 obedient rajas, temple
      karnataka: governor, 7 obedient rajas, temple
      tamilakam: 2 troops, qasbah, temple
    card: invasion_vijayanagara
    ineligible: [vijayanagara]

- id: eight-at-a-blow
  title: Eight at a blow
  grade: medium
  kind: mongols
  you: vijayanagara
  game: 900000000
  text: You direct the Mongols, with two Commands.
  goal: Plunder 8 Troops from the Provinces.
  done: {available: {troop: 11+}}
  hints: After a Plunder, only three Invaders stay.
  miss: The Mongols Plundered fewer than 8 Troops.
  idea: Gather, then strike once
  then: Plundering twice in Punjab takes four Troops and then three. Advance the other four first, and one Plunder takes eight.
  rule: "3.5.3"
  points: [plunder]
  solution: [advance, mountain_passes, 4, attack_and_plunder, punjab]
  wrong: [attack_and_plunder, punjab, attack_and_plunder, punjab]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 8, bahmani: 6, vijayanagara: 2}
    cavalry: {delhi: 4, bahmani: 5, vijayanagara: 1}
    influence: {bahmani: 3, vijayanagara: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 6 troops, 2 governors
      rajput_kingdoms: 2 troops, temple
      malwa: independent, 7 troops, governor, 3 rebelling amirs
      jaunpur: troop, governor, 2 obedient amirs
      bengal: independent, obedient amir, 4 rebelling rajas
      gondwana: troop, fort
      madhyadesh: 4 troops, obedient amir, 2 rebelling rajas, temple
      orissa: troop, obedient amir
      maharashtra: independent, 3 rebelling amirs, fort, 5 rebelling rajas
      andhra: independent, rebelling amir, 2 rebelling rajas
      karnataka: 5 troops, 2 obedient rajas
      tamilakam: 2 troops, obedient raja
    card: invasion_vijayanagara
    ineligible: [delhi, vijayanagara]

- id: the-road-to-delhi
  title: The road to Delhi
  grade: medium
  kind: mongols
  you: vijayanagara
  game: 900000000
  text: You direct the Mongols, with two Commands.
  goal: Bring 7 Invaders into Delhi.
  done: {pieces: {delhi: {mongols: 7+}}}
  hints: The limit of four to a space belongs to one Command only.
  idea: Advance from the back
  then: Advance has no limit of four. Move the rear group up to Punjab, and the second Advance carries both groups into Delhi.
  rule: "3.5.2"
  solution: [advance, mountain_passes, 4, advance, punjab, 7]
  wrong: [advance, punjab, 3, advance, mountain_passes, 4]
  turns: 2
  focus: [mountain_passes, punjab, delhi]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 3, vijayanagara: 2}
    cavalry: {delhi: 4, bahmani: 3, vijayanagara: 3}
    influence: {bahmani: 3, vijayanagara: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 11 troops, 2 governors
      rajput_kingdoms: 2 troops, temple
      malwa: independent, 5 troops, 6 rebelling amirs
      jaunpur: troop, governor
      bengal: independent, obedient amir, 4 rebelling rajas
      gondwana: 2 troops, fort
      madhyadesh: 4 troops, temple
      orissa: troop
      maharashtra: independent, 4 rebelling amirs, fort, 7 rebelling rajas
      andhra: independent, 3 rebelling amirs, 2 rebelling rajas
      karnataka: 4 troops, obedient raja
      tamilakam: 2 troops, obedient raja
    card: invasion_vijayanagara
    ineligible: [delhi]

- id: two-against-four
  title: Two against four
  grade: medium
  kind: order
  you: vijayanagara
  game: 901000020
  goal: Take Bengal.
  done: {control: {bengal: vijayanagara}}
  hints: At Influence 2, Compel does more than place Rajas.
  idea: Compel swings by three
  then: Two Rajas in and one Troop out turn 2 against 4 into 4 against 3. The Rebel follows, and can take Karnataka and Gondwana too.
  rule: "4.4.3"
  points: [new_units, empty_pool]
  solution: [command_and_decree, compel, bengal, place_raja, place_raja, delhi, troop, rebel, bengal, karnataka, gondwana, done]
  wrong: [command_and_decree, rebel, karnataka, gondwana, done, compel, bengal, place_raja, place_raja, delhi, troop]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 9, bahmani: 4, vijayanagara: 5}
    cavalry: {delhi: 3, bahmani: 7}
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 18 troops, mongol
      sindh: independent, 2 troops, governor, 2 rebelling amirs, fort
      rajput_kingdoms: independent, fort
      gujarat: independent, troop, qasbah, 3 rebelling amirs, fort
      malwa: 3 troops, qasbah, 2 obedient amirs
      bengal: 2 troops, governor, qasbah, obedient raja, temple
      gondwana: obedient amir, 2 obedient rajas, rebelling raja, temple
      orissa: independent
      maharashtra: independent, governor, 6 rebelling amirs
      andhra: independent, 3 rebelling rajas, temple
      karnataka: 2 troops, 2 governors, qasbah, 3 obedient rajas, 4 rebelling rajas, temple
      tamilakam: independent, 4 troops, rebelling raja, temple
    card: 7
    ineligible: [bahmani]
    acted: {delhi: event_staying_eligible}

- id: an-unguarded-prize
  title: An unguarded prize
  grade: medium
  kind: order
  you: vijayanagara
  game: 901000003
  goal: Reach 8 points.
  done: {vp: {vijayanagara: 8+}}
  hints: Two Provinces are ready to Rebel. Look for a rich one with nobody in it.
  idea: Compel into an empty Province
  then: Delhi has left Malwa bare. Compel reaches it from Maharashtra, and one Raja there is a majority, so it joins the Rebel in Karnataka and Tamilakam.
  rule: "4.4.3"
  points: [new_units]
  solution: [command_and_decree, compel, malwa, place_raja, done, rebel, malwa, karnataka, tamilakam, done]
  wrong: [command_and_decree, build, andhra, rebel, karnataka, tamilakam, done]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 2, bahmani: 3, vijayanagara: 3}
    cavalry: {delhi: 2, bahmani: 6}
    influence: {bahmani: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 4 troops, obedient amir, fort
      bengal: 2 troops, governor, 2 obedient amirs
      gondwana: troop, governor, 2 obedient amirs
      orissa: troop, governor, 2 obedient amirs
      maharashtra: 5 troops, governor, 4 obedient amirs, 5 obedient rajas, temple
      andhra: 5 troops, qasbah, obedient amir, obedient raja
      karnataka: obedient amir, 5 obedient rajas, temple
      tamilakam: troop, governor, 2 obedient rajas, temple
    card: 31
    ineligible: [delhi, bahmani]

- id: seven-against-ten
  title: Seven against ten
  grade: medium
  kind: order
  you: vijayanagara
  game: 901000009
  goal: Take Karnataka.
  done: {control: {karnataka: vijayanagara}}
  hints: Your best Command only ties, and so does your best Decree.
  idea: Both halves on one Province
  then: Rally places three at home with a Temple, which makes it 10 to 10. Compel in the same Province breaks the tie.
  rule: "3.4.1"
  points: [new_units]
  solution: [command_and_decree, rally, karnataka, 3, done, compel, karnataka, place_raja, place_raja, troop]
  wrong: [command_and_decree, rally, karnataka, 3, done, build, malwa]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 3, vijayanagara: 2}
    cavalry: {delhi: 2, bahmani: 3, vijayanagara: 2}
    influence: {vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
      delhi: 7 troops, mongol
      gujarat: independent, 3 rebelling amirs, fort
      malwa: independent, 6 troops, governor, qasbah, 4 rebelling rajas
      bengal: 4 troops, governor, qasbah, 2 obedient rajas
      maharashtra: independent, 10 rebelling amirs, fort, obedient raja
      karnataka: independent, 8 troops, governor, qasbah, 6 rebelling rajas, temple
      tamilakam: 2 troops, governor, qasbah
    card: 10
    ineligible: [bahmani]
    acted: {delhi: event_staying_eligible}

- id: count-the-temples
  title: Count the Temples
  grade: medium
  kind: order
  you: vijayanagara
  game: 901000008
  goal: Reach 10 points.
  done: {vp: {vijayanagara: 10+}}
  hints: One of your majorities has no Raja in it.
  idea: Temples Rebel too
  then: The lone Temple in Gondwana is a majority, and a new one breaks the tie in Orissa. With Karnataka and Tamilakam, that is four Rebels for your four Resources.
  rule: "3.4.3"
  solution: [command_and_decree, build, orissa, rebel, karnataka, gondwana, orissa, tamilakam, done]
  wrong: [command_and_decree, build, orissa, rebel, karnataka, orissa, tamilakam, done]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 13, bahmani: 3, vijayanagara: 4}
    cavalry: {delhi: 6, bahmani: 3}
    influence: {vijayanagara: 2}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 troops, 4 mongols
      delhi: 9 troops
      sindh: troop
      rajput_kingdoms: troop
      gujarat: 3 troops, qasbah, 4 obedient amirs
      malwa: 2 troops, qasbah, 3 obedient amirs
      jaunpur: troop
      bengal: 6 troops, governor, 2 obedient amirs, 4 obedient rajas
      gondwana: temple
      madhyadesh: fort
      orissa: obedient amir, obedient raja
      maharashtra: troop, qasbah, 2 obedient amirs
      andhra: troop, qasbah, obedient amir, obedient raja
      karnataka: 2 troops, governor, qasbah, obedient amir, 5 obedient rajas, temple
      tamilakam: troop, 2 obedient rajas
    card: 24
    ineligible: [delhi]

- id: twelve-against-ten
  title: Twelve against ten
  grade: medium
  kind: province
  you: vijayanagara
  game: 901000007
  goal: Leave Delhi nowhere to Demand Obedience.
  done: {cannot: [delhi demand_obedience]}
  hints: You have no Raja Available, and none near enough. Read the card.
  idea: Send the Governors home
  then: You can't match Delhi's army in Karnataka, but the Event moves every Governor north. An army without one can't Demand Obedience.
  rule: "4.2.3"
  points: [event_text, control_timing]
  solution: [event, unshaded, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, rajput_kingdoms, done]
  wrong: [limited, migrate, sindh, gujarat]
  position:
    quarter: 2
    dynasty: tughlaq
    resources: {delhi: 11, vijayanagara: 2}
    cavalry: {delhi: 5, bahmani: 5}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 6 troops, 3 mongols
      delhi: 5 troops
      gujarat: 3 troops, qasbah, 2 obedient amirs, obedient raja
      malwa: troop, qasbah, obedient raja
      bengal: governor
      gondwana: governor, fort, 3 obedient rajas
      madhyadesh: troop, governor, obedient amir, fort
      orissa: obedient amir
      maharashtra: 4 troops, qasbah, fort
      andhra: qasbah
      karnataka: independent, 10 troops, 2 governors, 9 rebelling rajas, temple
      tamilakam: qasbah
    card: 1
    ineligible: [bahmani]
    acted: {delhi: command_and_decree}

- id: somebody-elses-fight
  title: Somebody else's fight
  grade: medium
  kind: province
  you: vijayanagara
  game: 901000051
  goal: Leave Delhi nowhere to Demand Obedience.
  done: {cannot: [delhi demand_obedience]}
  hints: You have no piece in Maharashtra, but your Influence is 4.
  idea: Compel the Governor out
  then: Compel reaches next door, and from Influence 2 it removes a Unit. Choose the Governor, and nine Troops can't restore the tribute.
  rule: "4.4.3"
  points: [new_units]
  solution: [command_and_decree, compel, maharashtra, place_raja, place_raja, governor, done]
  wrong: [limited, migrate, maharashtra, gujarat, gujarat, gujarat, shift]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 7, bahmani: 6, vijayanagara: 3}
    cavalry: {bahmani: 4, vijayanagara: 2}
    influence: {bahmani: 1, vijayanagara: 4}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 14 troops, 2 mongols
      rajput_kingdoms: troop, governor, fort
      gujarat: independent, qasbah, rebelling amir, 7 rebelling rajas, temple
      malwa: 6 troops, governor, 6 obedient amirs, rebelling amir
      bengal: troop, qasbah
      gondwana: qasbah
      maharashtra: independent, 9 troops, governor, 6 rebelling amirs
      andhra: troop, qasbah
      karnataka: independent, qasbah, 9 rebelling rajas
    card: 1
    ineligible: [bahmani]
    acted: {delhi: event_staying_eligible}

- id: hare-or-hound
  title: Hare or hound
  grade: medium
  kind: deny
  you: vijayanagara
  game: 900000001
  text: The Bahmanis act next, and will take the Event if that spoils your goal.
  goal: End with 10 points.
  done: {vp: {vijayanagara: 10+}}
  hints: Whoever takes this card gains what the other loses.
  idea: A swing counts twice
  then: 'Rally and Build reach 10 too, until the Bahmanis use the card on you. Take it yourself: you gain an Influence, and a Raja in the Amir''s place wins Madhyadesh.'
  rule: "2.3.4"
  points: [event_text, new_units]
  solution: [event, unshaded, madhyadesh, sindh]
  wrong: [command_and_decree, rally, madhyadesh, 2, done, build, orissa]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 3, vijayanagara: 1}
    cavalry: {delhi: 4, bahmani: 3}
    influence: {bahmani: 1, vijayanagara: 3}
    spaces:
      mountain_passes: 3 mongols
      punjab: 3 troops, governor, 2 mongols
      delhi: 12 troops, governor, 3 mongols
      sindh: independent, rebelling amir, fort
      gujarat: independent, qasbah, 6 rebelling amirs
      malwa: 4 troops, qasbah, 4 obedient amirs
      bengal: 2 troops, temple
      gondwana: independent, qasbah
      madhyadesh: independent, governor, rebelling amir, rebelling raja, temple
      orissa: independent, 4 troops, 3 rebelling rajas
      maharashtra: independent, 5 troops, governor, 2 obedient amirs, fort, 3 rebelling rajas, temple
      andhra: independent, troop, qasbah, fort
      karnataka: troop, qasbah, temple
      tamilakam: independent, fort, 4 rebelling rajas
    card: 32
    ineligible: [delhi]

- id: under-the-walls-of-chittor
  title: Under the walls of Chittor
  grade: medium
  kind: deny
  you: vijayanagara
  game: 900000033
  text: Delhi acts next, and will take the Event if that spoils your goal.
  goal: End with 8 points.
  done: {vp: {vijayanagara: 8+}}
  hints: Look at the Rajput Kingdoms, and at what the shaded text would do to Gujarat.
  idea: Gain with the card that you fear
  then: A Raja in the Troop's place and a Temple win the Rajput Kingdoms, for two points. Left to Delhi, the same card replaces up to three of your Rajas.
  rule: "2.3.4"
  points: [event_text]
  solution: [event, unshaded, rajput_kingdoms, malwa, troop, 1]
  wrong: [command_and_decree, tax, migrate, rajput_kingdoms, gujarat, gujarat, gujarat, malwa, gujarat, gujarat, jaunpur, andhra, orissa, done, done, shift]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1}
    cavalry: {delhi: 2, bahmani: 1}
    influence: {bahmani: 4}
    spaces:
      punjab: 8 mongols
      delhi: 21 troops, 3 mongols
      sindh: 2 troops, obedient amir, fort
      rajput_kingdoms: independent, troop, fort
      gujarat: independent, qasbah, 6 rebelling rajas, temple
      malwa: troop, governor, qasbah, obedient amir
      jaunpur: independent, obedient amir, 3 rebelling rajas
      bengal: independent, 3 rebelling amirs
      gondwana: independent, troop, governor, rebelling amir
      orissa: independent, 2 rebelling rajas
      maharashtra: 3 troops, 2 governors, qasbah, 4 rebelling amirs
      andhra: qasbah, obedient raja
      karnataka: independent, 5 rebelling amirs, temple
      tamilakam: qasbah
    card: 5
    ineligible: [bahmani]

- id: the-last-word
  title: The last word
  grade: medium
  kind: cavalry
  you: vijayanagara
  game: 900000006
  text: You attack the Fort in Bengal, and the dice are rolled.
  goal: Win the battle, and gain an Influence.
  done: {influence: {vijayanagara: 1+}}
  hints: The Bahmanis spend their token after you. Which of your dice could they take?
  idea: Charge a die that already hits
  then: Screen their 2, and you lead by two hits to one, until they Screen yours. Charge your 2 down to a 1 as well, and their token has no target.
  rule: "1.10"
  points: [control_after_losses]
  solution: [charge_2, screen_2]
  wrong: [screen_2, done]
  focus: [bengal]
  opening: [{vijayanagara: [command_and_decree, attack, bengal]}, {dice: [6, 1, 2, 2, 1]}]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 7, vijayanagara: 1}
    cavalry: {delhi: 2, bahmani: 1, vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 15 troops, 4 mongols
      sindh: qasbah
      gujarat: 7 troops, governor, obedient amir
      malwa: independent, 5 rebelling amirs, 3 rebelling rajas
      bengal: independent, 2 rebelling amirs, fort, 2 rebelling rajas
      gondwana: 2 troops
      orissa: independent, troop, 2 rebelling amirs, fort
      maharashtra: 6 troops, governor, 5 obedient amirs
      andhra: qasbah
      karnataka: independent, 6 rebelling rajas
      tamilakam: independent, troop, 3 rebelling rajas, temple
    card: 20
    ineligible: [delhi]
    acted: {bahmani: event}

- id: doubling-up
  title: Doubling up
  grade: hard
  kind: order
  you: vijayanagara
  game: 901000006
  goal: Reach 10 points.
  done: {vp: {vijayanagara: 10+}}
  hints: Provinces are only one of your three ways to score.
  idea: Score three ways at once
  then: Rajas from two Tributaries take Karnataka and Sindh, for three points. The Migrate's shift is a fourth, and a Temple the fifth.
  rule: "5.3"
  points: [migrate_side, moving]
  solution: [command_and_decree, migrate, karnataka, maharashtra, maharashtra, done, sindh, rajput_kingdoms, rajput_kingdoms, done, shift, build, sindh]
  wrong: [command_and_decree, migrate, karnataka, maharashtra, maharashtra, done, sindh, rajput_kingdoms, rajput_kingdoms, done, no_shift, build, sindh]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {vijayanagara: 5}
    cavalry: {bahmani: 3}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 5 mongols
      punjab: 4 mongols
      delhi: 16 troops
      sindh: independent, 3 rebelling amirs, 2 rebelling rajas
      rajput_kingdoms: 3 obedient amirs, 2 obedient rajas
      gujarat: 5 troops, governor
      malwa: 6 troops, governor
      jaunpur: governor
      bengal: independent, fort, 7 rebelling rajas, temple
      gondwana: 3 obedient amirs
      madhyadesh: governor
      orissa: 3 obedient amirs
      maharashtra: 2 troops, 3 obedient rajas
      andhra: qasbah
      karnataka: independent, 3 rebelling amirs, rebelling raja, temple
      tamilakam: independent, 3 troops
    card: 18
    ineligible: [delhi, bahmani]

- id: two-bahmani-strongholds
  title: Two Bahmani strongholds
  grade: hard
  kind: order
  you: vijayanagara
  game: 901000012
  goal: Take Malwa and Karnataka, and reach 12 points.
  done: {control: {malwa: vijayanagara, karnataka: vijayanagara}, vp: {vijayanagara: 12+}}
  hints: What changes when your Influence reaches 2?
  idea: Shift before you Compel
  then: The Migrate's shift lifts you to Influence 2 in mid-turn. That releases two Rajas and lets Compel remove a Unit, so two migrants are enough for Malwa.
  rule: "1.9"
  points: [migrate_side, moving, new_units]
  solution: [command_and_decree, migrate, karnataka, maharashtra, maharashtra, maharashtra, malwa, maharashtra, maharashtra, done, shift, compel, malwa, place_raja, place_raja, rebelling_amir]
  wrong: [command_and_decree, migrate, karnataka, maharashtra, maharashtra, maharashtra, malwa, maharashtra, maharashtra, done, shift, build, malwa]
  position:
    quarter: 3
    dynasty: tughlaq
    resources: {delhi: 3, bahmani: 3, vijayanagara: 7}
    cavalry: {bahmani: 1}
    influence: {bahmani: 3, vijayanagara: 1}
    spaces:
      mountain_passes: 4 mongols
      punjab: 4 mongols
      delhi: 20 troops, 2 mongols
      gujarat: 2 troops, qasbah
      malwa: independent, qasbah, 2 rebelling amirs, fort
      jaunpur: independent, 4 troops, governor
      bengal: independent, 4 rebelling rajas
      gondwana: 3 troops, 3 obedient amirs
      madhyadesh: 2 troops, qasbah
      orissa: 3 obedient rajas
      maharashtra: independent, 5 rebelling rajas, temple
      andhra: independent, qasbah, 2 rebelling amirs
      karnataka: independent, 2 rebelling amirs
      tamilakam: independent, 3 rebelling rajas
    card: 34
    ineligible: [bahmani]

- id: idle-hands-in-karnataka
  title: Idle hands in Karnataka
  grade: hard
  kind: order
  you: vijayanagara
  game: 901000017
  goal: Reach 14 points.
  done: {vp: {vijayanagara: 14+}}
  hints: Five Rajas can't Rebel in Karnataka. Three thin Provinces lie within reach of your Command and Decree.
  idea: Put idle Rajas to work
  then: Karnataka's Rajas score nothing at home, so two take Tamilakam and two join the Temple in Andhra. Compel wins Malwa unaided, and your last Resource buys the shift.
  rule: "4.4.3"
  points: [new_units, empty_pool, migrate_side, moving]
  solution: [command_and_decree, compel, malwa, place_raja, place_raja, delhi, rebelling_amir, migrate, tamilakam, karnataka, karnataka, done, andhra, karnataka, karnataka, done, done, shift]
  wrong: [command_and_decree, migrate, tamilakam, karnataka, karnataka, done, andhra, karnataka, karnataka, done, done, shift, build, tamilakam]
  position:
    quarter: 4
    dynasty: tughlaq
    resources: {delhi: 1, bahmani: 6, vijayanagara: 3}
    cavalry: {delhi: 2, bahmani: 8}
    influence: {bahmani: 3, vijayanagara: 2}
    spaces:
      mountain_passes: 6 mongols
      punjab: 6 troops
      delhi: 18 troops, 3 mongols
      gujarat: independent, 6 troops, qasbah, 5 rebelling amirs, fort
      malwa: independent, 2 rebelling amirs
      bengal: independent, fort, 3 rebelling rajas, temple
      gondwana: independent, rebelling amir, 3 rebelling rajas
      orissa: independent, 2 rebelling amirs
      maharashtra: independent, 2 rebelling amirs, 3 rebelling rajas
      andhra: independent, qasbah, rebelling amir, temple
      karnataka: 2 troops, governor, qasbah, obedient amir, 5 obedient rajas
      tamilakam: independent, rebelling amir
    card: 7
    ineligible: [delhi]
