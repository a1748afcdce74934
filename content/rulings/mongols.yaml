- id: plunder-never-raises-resources
  topic: mongols
  misplayed: true
  question: Delhi has 1 Resource when the Mongols Plunder. Does it go up to 3?
  also_asked: [plunder minimum three, can mongols take delhi to zero]
  answer: No
  reason: Three is only where Plunder stops taking. At 3 or fewer, Delhi's Resources stay as they are.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, resources]
  cards: &invasions [invasion_bahmani, invasion_vijayanagara]
  position:
    resources: {delhi: 1}
    spaces:
      mountain_passes: 3 mongols
  steps:
    - mongols: [attack_and_plunder, mountain_passes]
      say: Delhi neither loses nor gains.
      expect: {resources: {delhi: 1}}
  near:
    question: With 5 Resources and three Invaders Plundering, does Delhi end on 3?
    answer: Yes
    reason: Each Invader takes 1, but the last finds Delhi already at the floor.
    points: [plunder]
    change: {resources: {delhi: 5}}
    steps:
      - mongols: [attack_and_plunder, mountain_passes]
        say: Delhi loses 2, not 3.
        expect: {resources: {delhi: 3}}

- id: plunder-without-a-battle
  topic: mongols
  question: Delhi has no piece in Punjab. Can the Invaders there still Plunder?
  also_asked: [plunder an empty space, do mongols need someone to attack]
  answer: Yes
  reason: The Command needs only Invaders. With nobody to fight, they all survive to Plunder.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, punjab]
  cards: *invasions
  position:
    resources: {delhi: 10}
    spaces:
      punjab: 2 mongols
      malwa: 3 troops
  steps:
    - mongols: [attack_and_plunder, punjab]
      say: No dice. Delhi loses 2 Resources, and two Troops from Malwa.
      expect: {did_not: battle, resources: {delhi: 8}, pieces: {malwa: {troop: 1}}}
  near:
    question: Do Invaders that fall in the battle Plunder?
    answer: No
    reason: Only survivors do.
    change: {spaces: {punjab: "2 mongols, 3 troops"}}
    steps:
      - mongols: [attack_and_plunder, punjab]
        dice: [5, 5, 6, 6, 1, 2]
        say: Both Invaders fall, and nothing is Plundered.
        expect: {resources: {delhi: 10}, pieces: {malwa: {troop: 3}, punjab: {invader: 0}}}

- id: plunder-after-a-lost-battle
  topic: mongols
  question: Delhi won the battle, but one Invader survived. Does it still Plunder?
  also_asked: [must mongols clear the space to plunder, do defenders prevent plunder]
  answer: Yes
  reason: Every surviving Invader Plunders, however many Troops still face it.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, mongol-invader]
  cards: *invasions
  position:
    resources: {delhi: 10}
    spaces:
      punjab: 3 mongols, 5 troops
      malwa: 3 troops
  steps:
    - mongols: [attack_and_plunder, punjab]
      dice: [5, 5, 6, 6, 1, 2]
      say: One Invader is left among five Troops. It takes a Resource, and a Troop from Malwa.
      expect: {resources: {delhi: 9}, pieces: {punjab: {invader: 1, troop: 5}, malwa: {troop: 2}}}
  near:
    question: Does it Plunder when Delhi was the attacker?
    answer: No
    reason: Plunder is part of the Mongols' own Command.
    steps:
      - delhi: [limited, attack, punjab]
        dice: [1, 2, 6, 6, 5, 6]
        say: Delhi pays for its Attack, and loses nothing more.
        expect: {resources: {delhi: 9}, pieces: {punjab: {invader: 1}, malwa: {troop: 3}}}

- id: troops-plundered-from-delhi
  topic: mongols
  question: Two Invaders Plunder in Delhi. How many Troops leave the Provinces?
  also_asked: [how many troops does plunder remove, plunder in the capital]
  answer: 4 Troops
  reason: The Provinces lose two Troops for each Invader that Plunders in Delhi, or one for each in Punjab, even with no Resources to take.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, delhi, troop]
  cards: *invasions
  position:
    resources: {delhi: 3}
    spaces:
      delhi: 2 mongols
      malwa: 5 troops
  steps:
    - mongols: [attack_and_plunder, delhi]
      say: Four of the five Troops in Malwa go.
      expect: {pieces: {malwa: {troop: 1}}, resources: {delhi: 3}}
  near:
    question: How many if they Plunder in Mountain Passes?
    answer: 0 Troops
    reason: There, Plunder takes Resources only.
    change: {spaces: {delhi: empty, mountain_passes: 2 mongols}}
    steps:
      - mongols: [attack_and_plunder, mountain_passes]
        say: Malwa is untouched.
        expect: {pieces: {malwa: {troop: 5}}}

- id: delhi-picks-plundered-troops
  topic: mongols
  question: I am directing the Mongols. Do I choose which Troops the Plunder removes?
  also_asked: [who picks the troops lost to plunder, can I plunder the troops in my province]
  answer: No
  reason: Delhi chooses, from any Provinces.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, mongol-invasion]
  cards: *invasions
  position:
    card: invasion_bahmani
    spaces:
      punjab: mongol
      sindh: troop
      gujarat: independent, troop, amir
  steps:
    - bahmani: [attack_and_plunder, punjab]
      say: The Bahmanis would like the Troop in Gujarat gone.
      expect: {asks: delhi plundered_troop}
    - delhi: [sindh]
      say: Delhi gives up the one in Sindh.
      expect: {pieces: {gujarat: {troop: 1}, sindh: {troop: 0}}}
  near:
    question: Can Plunder hand me Control, if Delhi has no other Troop to lose?
    answer: Yes
    reason: Control follows the pieces, whatever removed them.
    rules: ["3.5.3", "1.7"]
    change: {spaces: {sindh: empty}}
    steps:
      - bahmani: [attack_and_plunder, punjab]
        say: The Troop in Gujarat must go. The Amir takes Control, and flips.
        expect: {control: {gujarat: bahmani}, pieces: {gujarat: {rebelling_amir: 1}}}

- id: plunder-takes-no-governors
  topic: mongols
  question: The Provinces run out of Troops during a Plunder. Do Governors go instead?
  also_asked: [not enough troops for plunder, can a governor pay for plunder]
  answer: No
  reason: Plunder removes Troops, and a Governor never stands in for one.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, governor]
  cards: *invasions
  position:
    spaces:
      punjab: 3 mongols
      malwa: troop, governor
  steps:
    - mongols: [attack_and_plunder, punjab]
      say: Three are owed, and only the one Troop goes.
      expect: {pieces: {malwa: {troop: 0, governor: 1}}}
  near:
    question: Can a Governor be lost in the Mongols' battle?
    answer: Yes
    reason: In a battle he is a Unit like any other.
    rules: ["3.5.3", "1.10"]
    change: {spaces: {punjab: "3 mongols, governor"}}
    steps:
      - mongols: [attack_and_plunder, punjab]
        dice: [1, 5, 6, 6, 5, 6]
        say: The Governor in Punjab falls.
        expect: {pieces: {punjab: {governor: 0}}}

- id: plunder-spares-the-capital
  topic: mongols
  question: Can Delhi pay for Plunder with Troops from the capital?
  also_asked: [which troops count as provincial, lose plunder troops from punjab or delhi]
  answer: No
  reason: The Troops come from Provinces. Delhi, Punjab and Mountain Passes are not Provinces.
  rules: ["3.5.3", "1.3.3"]
  terms: [attack-and-plunder, province, troop]
  cards: *invasions
  position:
    spaces:
      punjab: mongol
      delhi: 5 troops
      malwa: troop
      jaunpur: troop
  steps:
    - mongols: [attack_and_plunder, punjab]
      say: One Troop is owed.
    - delhi: [delhi]
      refused: "3.5.3"
      because: not_a_province
      say: Delhi offers one from the capital.
  near:
    question: Can it pay from a Province at the far end of the map?
    answer: Yes
    reason: Any Province will do, however far from the Invaders.
    change: {spaces: {jaunpur: empty, tamilakam: troop}}
    steps:
      - mongols: [attack_and_plunder, punjab]
      - delhi: [tamilakam]
        say: The Troop in Tamilakam goes.
        expect: {pieces: {tamilakam: {troop: 0}}}

- id: invaders-go-home-after-plunder
  topic: mongols
  question: Five Invaders have just Plundered. How many stay in the space?
  also_asked: [do mongols leave after plundering, trim invaders to three]
  answer: 3 Invaders
  reason: All five Plunder first. Then any above three in that space go back to Available.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, mongol-invader]
  cards: *invasions
  position:
    spaces:
      punjab: 5 mongols
      malwa: 6 troops
  steps:
    - mongols: [attack_and_plunder, punjab]
      say: Five Troops are lost, and two Invaders ride home.
      expect: {pieces: {punjab: {invader: 3}, malwa: {troop: 1}}}
  near:
    question: How many of those five stay if the Plunder was in another space?
    answer: 5 Invaders
    reason: Only the space that Plundered is cut back.
    change: {spaces: {mountain_passes: mongol}}
    steps:
      - mongols: [attack_and_plunder, mountain_passes]
        say: Punjab's five are untouched.
        expect: {pieces: {punjab: {invader: 5}}}

- id: the-same-mongol-command-twice
  topic: mongols
  question: Can I choose the same Mongol Command twice on one Invasion?
  also_asked: [advance twice from the passes to delhi, plunder twice]
  answer: Yes
  reason: You carry out exactly two, one after the other, and they may be the same. The same Invaders can act in both.
  rules: ["2.4", "3.5.2"]
  terms: [mongol-invasion, advance]
  cards: *invasions
  position:
    card: invasion_bahmani
    spaces:
      mountain_passes: 3 mongols
  steps:
    - bahmani: [advance, mountain_passes, 3, advance, punjab, 3]
      say: Two Advances bring the Invaders to Delhi. No Command is left to Plunder with.
      expect: {pieces: {delhi: {invader: 3}}, asks: bahmani gifts}
  near:
    question: Can I stop after one, to go easy on Delhi?
    answer: No
    reason: The second Command is not optional.
    rules: ["2.4"]
    steps:
      - bahmani: [advance, mountain_passes, 1]
        say: The Bahmanis must choose again, and stopping is not a choice.
        expect: {options: [amass, advance, attack_and_plunder]}

- id: amass-overflows-twice
  topic: mongols
  question: Can one Amass push Invaders all the way into Delhi?
  also_asked: [amass overflow, more than four mongols in the passes]
  answer: Yes
  reason: Any above four in Mountain Passes spill into Punjab, and any above four there spill into Delhi. Troops don't stop them.
  rules: ["3.5.1"]
  terms: [amass, mountain-passes, punjab]
  cards: *invasions
  position:
    spaces:
      mountain_passes: 3 mongols
      punjab: 4 mongols, 4 troops
  steps:
    - mongols: [amass]
      say: Three arrive. Two spill into Punjab, and two on into Delhi.
      expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 4}, delhi: {invader: 2}}}
  near:
    question: Does an Advance spill over in the same way?
    answer: No
    reason: The limit of four belongs to Amass alone.
    rules: ["3.5.2"]
    steps:
      - mongols: [advance, mountain_passes, 3]
        say: Seven Invaders stand in Punjab.
        expect: {pieces: {punjab: {invader: 7}, delhi: {invader: 0}}}

- id: amass-with-a-short-supply
  topic: mongols
  question: Only one Invader is Available. Can I still Amass?
  also_asked: [not enough mongols to amass, out of red cubes]
  answer: Yes
  reason: You place as many as there are, and then check the overflow as usual.
  rules: ["3.5.1"]
  terms: [amass, available]
  cards: *invasions
  position:
    spaces:
      mountain_passes: 4 mongols
      punjab: 2 mongols
      delhi: 5 mongols
  steps:
    - mongols: [amass]
      say: The last Invader arrives, and one spills into Punjab.
      expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 3}}}
  near:
    question: Can I Amass with none Available, just for the overflow?
    answer: No
    reason: Amass needs at least one Available Invader.
    change: {spaces: {mountain_passes: 5 mongols}}
    steps:
      - mongols: [amass]
        refused: "3.5.1"
        say: All twelve are on the map.

- id: troops-dont-block-an-advance
  topic: mongols
  question: Can Invaders Advance past Delhi's Troops without fighting?
  also_asked: [do troops in punjab block the mongols, must all invaders advance together]
  answer: Yes
  reason: Advance just moves them one leg, as many or as few as you like. There is no battle.
  rules: ["3.5.2"]
  terms: [advance, punjab]
  cards: *invasions
  position:
    spaces:
      punjab: 3 mongols, 6 troops
  steps:
    - mongols: [advance, punjab, 2]
      say: Two of the three ride past six Troops.
      expect: {did_not: battle, pieces: {delhi: {invader: 2}, punjab: {invader: 1}}}
  near:
    question: Can they Advance on from Delhi into the Provinces?
    answer: No
    reason: There are only two legs, Mountain Passes to Punjab and Punjab to Delhi.
    change: {spaces: {delhi: 3 mongols}}
    steps:
      - mongols: [advance, delhi]
        refused: "3.5.2"
        say: Delhi is the end of the road.

- id: mongol-dice-in-delhi
  topic: mongols
  question: How many dice do the Mongols roll when they attack in Delhi?
  also_asked: [mongol attack dice, does the capital defend like a fort]
  answer: 3 dice
  reason: They attack with four elsewhere, but with three in the capital.
  rules: ["3.5.3"]
  points: [mongol_dice]
  terms: [dice, delhi, attack-and-plunder]
  cards: [invasion_bahmani, invasion_vijayanagara, timur]
  position:
    spaces:
      delhi: 3 mongols, 3 troops
  steps:
    - mongols: [attack_and_plunder, delhi]
      dice: [1, 5, 6, 5, 6]
      say: Three dice against Delhi's two.
      expect: {dice: {mongols: 3, delhi: 2}}
  near:
    question: How many do Mongols roll in Delhi with the four-dice switch on?
    answer: 4 dice
    reason: With that switch the capital is like any other space.
    change: {switches: [four_dice_in_delhi]}
    steps:
      - mongols: [attack_and_plunder, delhi]
        dice: [1, 5, 6, 6, 5, 6]
        say: Four dice against two.
        expect: {dice: {mongols: 4}}

- id: the-mongol-charge-is-forced
  topic: mongols
  question: Must the Mongols use their free Charge if it would make a hit?
  also_asked: [do mongols get cavalry, can I skip the mongol charge]
  answer: Yes
  reason: They have one free Charge in every battle, and it must turn a miss into a hit if it can.
  rules: ["1.10"]
  terms: [charge, mongol-invader]
  cards: *invasions
  position:
    card: invasion_bahmani
    cavalry: {bahmani: 3}
    spaces:
      mountain_passes: 3 mongols, 3 troops
  steps:
    - bahmani: [attack_and_plunder, mountain_passes]
      dice: [4, 4, 6, 6, 5, 6]
      say: One 4 becomes a 3. Nobody is asked.
      expect: {hits: {mongols: 1}, pieces: {mountain_passes: {troop: 2}}}
  near:
    question: Can I add my own Cavalry to theirs, or have them Screen?
    answer: No
    reason: The Mongols never use tokens, and never Screen.
    steps:
      - bahmani: [attack_and_plunder, mountain_passes]
        dice: [4, 4, 6, 6, 2, 6]
        say: The second 4 stays a miss, and Delhi's 2 stays a hit.
        expect: {hits: {mongols: 1, delhi: 1}, cavalry: {bahmani: 3}, asks: bahmani mongol_command}

- id: screening-the-mongol-charge
  topic: mongols
  question: The Mongols attack and Charge a die into a hit. Can Delhi Screen that die?
  also_asked: [when does the mongol charge happen, cavalry against mongols]
  answer: Yes
  reason: They Charge in the attacker's turn to spend, so Delhi answers afterwards. Only a die that now shows 1 is safe.
  rules: ["1.10"]
  points: [mongol_charge]
  terms: [screen, charge, mongol-invader]
  cards: *invasions
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 1}
    spaces:
      mountain_passes: 3 mongols, 3 troops
  steps:
    - mongols: [attack_and_plunder, mountain_passes]
      dice: [4, 6, 6, 6, 5, 6]
      say: The Mongols Charge their 4 to a 3.
    - delhi: [screen_3]
      say: Delhi Screens it.
      expect: {hits: {mongols: 0}}
  near:
    question: Can Delhi wait for their Charge when it is the attacker?
    answer: No
    reason: Then Delhi spends first, and the Mongols Charge last.
    steps:
      - delhi: [limited, attack, mountain_passes]
        dice: [5, 6, 6, 6, 4, 6]
      - delhi: [done]
        say: Delhi keeps its token. The Mongols Charge the 4, and a Troop falls.
        expect: {hits: {mongols: 1}, pieces: {mountain_passes: {troop: 2}}, cavalry: {delhi: 1}}

- id: delhi-attacks-the-mongols
  topic: mongols
  question: Can Delhi Attack Invaders on its own turn, before they strike?
  also_asked: [are mongols rebelling, how do I get rid of the mongols]
  answer: Yes
  reason: Invaders always count as Rebelling, so an ordinary Attack can target them.
  rules: ["3.2.4", "1.4.5"]
  terms: [mongol-invader, attack]
  position:
    resources: {delhi: 2, bahmani: 2}
    spaces:
      punjab: 2 mongols, 4 troops
  steps:
    - delhi: [limited, attack, punjab]
      dice: [2, 4, 5, 6, 5, 6]
      say: Two hits clear Punjab.
      expect: {pieces: {punjab: {invader: 0}}}
  near:
    question: Can the Bahmanis Attack them, with support from a Fort next door?
    answer: No
    reason: As we read it, the southern factions Attack in Provinces only, and Invaders never enter one.
    rules: ["3.3.4"]
    points: [southern_attack_spaces]
    change: {spaces: {sindh: "2 amirs, fort"}}
    steps:
      - bahmani: [limited, attack, punjab]
        refused: "3.3.4"
        because: not_a_province
        say: Punjab is beyond their reach.

- id: gifts-need-influence
  topic: mongols
  question: My Influence is 0. Can I take the Compromising Gifts for nothing?
  also_asked: [gifts with no influence, free horses after an invasion]
  answer: No
  reason: You must have a step of Influence to give up.
  rules: ["2.4"]
  terms: [compromising-gifts, influence]
  cards: *invasions
  position:
    card: invasion_vijayanagara
    spaces:
      mountain_passes: troop
  steps:
    - vijayanagara: [amass, amass]
      say: Vijayanagara directs the Invasion.
    - vijayanagara: [accept]
      refused: "2.4"
      say: It has nothing to compromise.
  near:
    question: Can I take them at Influence 1, even while Ineligible?
    answer: Yes
    reason: The faction on the card directs the Invasion, Eligible or not. One step buys 2 Resources and 2 Cavalry.
    change: {influence: {vijayanagara: 1}, ineligible: [vijayanagara]}
    steps:
      - vijayanagara: [amass, amass, accept]
        say: Vijayanagara drops to 0, and takes the Gifts.
        expect: {influence: {vijayanagara: 0}, resources: {vijayanagara: 2}, cavalry: {vijayanagara: 2}}

- id: gifts-give-the-rival-nothing
  topic: mongols
  question: I take the Compromising Gifts. Does my rival gain the Influence that I lose?
  also_asked: [is gifts an influence shift, what do the gifts cost]
  answer: No
  reason: Only your own marker moves.
  rules: ["2.4"]
  terms: [compromising-gifts, influence]
  cards: *invasions
  position:
    card: invasion_vijayanagara
    part: 2
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      karnataka: 4 rajas
  steps:
    - vijayanagara: [accept]
      say: The Bahmanis stay at 1.
      expect: {influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Can the Gifts pull my Rajas off the map?
    answer: Yes
    reason: It is a loss of Influence like any other, so the track must be refilled.
    rules: ["2.4", "1.9"]
    change: {spaces: {karnataka: 16 rajas}}
    steps:
      - vijayanagara: [accept]
        say: With none Available, two leave Karnataka.
        expect: {pieces: {karnataka: {raja: 14}}}
