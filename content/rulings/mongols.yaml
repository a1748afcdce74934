- id: an-invasion-is-two-commands
  topic: mongols
  question: How many Mongol Commands are carried out on a Mongol Invasion card?
  also_asked: [who controls the mongols, what happens on a mongol invasion card, how many actions do the mongols get,
    who moves the red cubes, what can the mongols do, how do mongol invasions work, does delhi ever play the mongols,
    who decides for the horde, a mongol card came up what now, when do the mongols act]
  answer: 2 Commands
  statement: On a Mongol Invasion card, the southern faction shown carries out two Mongol Commands, chosen from Amass, Advance, and Attack and Plunder.
  reason: The southern faction on the card chooses them, one after the other, from Amass, Advance, and Attack and Plunder.
  general: true
  rules: ["2.4", "3.5"]
  terms: [mongol-invasion, mongol-invader]
  cards: &invasions [invasion_bahmani, invasion_vijayanagara]
  position:
    card: invasion_bahmani
    resources: {bahmani: 4}
    spaces:
      punjab: 2 troops
  steps:
    - bahmani: [amass, advance, mountain_passes, 3]
      say: The Bahmanis Amass, then Advance. Only the Gifts are left to decide.
      expect: {pieces: {punjab: {invader: 3}}, asks: bahmani gifts}
  near:
    question: What do they cost the faction that directs them?
    also_asked: [do i pay for mongol commands, does amass cost resources, is directing the mongols free,
      does running the invasion make me ineligible, i am broke can i still move the horde, who pays for the mongol attack,
      price of an advance, does playing the mongols use my turn]
    answer: 0 Resources
    statement: Mongol Commands cost the directing faction nothing, and leave its Eligibility as it was.
    reason: Mongol Commands are free, and directing them changes nobody's Eligibility.
    steps:
      - bahmani: [amass, advance, mountain_passes, 3]
        say: The Bahmanis still have their 4 Resources, and are still Eligible.
        expect: {resources: {bahmani: 4}, eligible: {bahmani: true}}

- id: mongol-dice
  topic: mongols
  question: How many dice do the Mongols roll when they attack in Mountain Passes or Punjab?
  also_asked: [how many dice do mongols roll, mongol attack dice, how many dice for the invaders, what do the red cubes roll,
    dice for the horde in punjab, does each mongol get a die, how many dice in the mountain passes,
    how many dice does timur roll, do mongols roll like a normal attacker]
  answer: 4 dice
  statement: The Mongols attack with 4 dice{four_dice_in_delhi? , in Delhi too with the four-dice rule option on,|, or 3 in Delhi,} and defend with 2.
  reason: They roll four like any attacker, however many Invaders there are. {four_dice_in_delhi? With the four-dice rule option on, that holds in Delhi too.|Only in Delhi do they roll three.}
  general: true
  rules: ["3.5.3", "1.10"]
  points: [mongol_dice]
  terms: [dice, mongol-invader, attack-and-plunder]
  cards: [invasion_bahmani, invasion_vijayanagara, timur]
  position:
    resources: {delhi: 2}
    spaces:
      punjab: 2 mongols, 3 troops
  steps:
    - mongols: [attack_and_plunder, punjab]
      dice: [1, 5, 6, 6, 5, 6]
      say: Four dice against Delhi's two.
      expect: {dice: {mongols: 4, delhi: 2}}
  near:
    question: How many do they roll when Delhi Attacks them?
    also_asked: [how many dice do mongols defend with, do invaders fight back when i attack them, mongol defence roll,
      do the red cubes roll when delhi strikes first, can i lose troops attacking the horde,
      do defending mongols get their charge, what do invaders roll on my turn, mongol dice when attacked]
    answer: 2 dice
    statement: The Mongols roll 2 dice when Delhi Attacks them, and still get their free Charge.
    reason: They defend like anyone else, and still have their free Charge.
    steps:
      - delhi: [limited, attack, punjab]
        dice: [1, 5, 6, 6, 5, 6]
        say: Now Delhi has the four dice.
        expect: {dice: {mongols: 2, delhi: 4}}

- id: what-plunder-takes
  topic: mongols
  question: Delhi has 10 Resources, and three Invaders survive to Plunder. How many does it lose?
  also_asked: [what does plunder do, how many resources do the mongols steal, how does attack and plunder work,
    how much money does delhi lose to a raid, what do i lose when the horde loots, plunder per invader,
    does plunder in the passes cost resources, effects of mongol pillaging]
  answer: 3 Resources
  statement: Each Invader that Plunders costs Delhi 1 Resource, down to a floor of 3. Each also removes 1 Troop from the Provinces if it is in Punjab, or 2 if in Delhi.
  reason: Each surviving Invader takes 1, in any of the three spaces, until Delhi is down to 3.
  general: true
  rules: ["3.5.3"]
  points: [plunder]
  terms: [attack-and-plunder, resources]
  cards: *invasions
  position:
    card: invasion_bahmani
    resources: {delhi: 10, bahmani: 4, vijayanagara: 6}
    spaces:
      mountain_passes: 3 mongols
  steps:
    - bahmani: [attack_and_plunder, mountain_passes]
      say: Delhi drops to 7.
      expect: {resources: {delhi: 7}}
  near:
    question: How many of them go to me, for directing the Mongols?
    also_asked: [do i get the money the mongols plunder, who keeps the loot, where do plundered resources go,
      can mongols plunder the bahmanis, does yellow lose anything to plunder, does the directing player profit from the raid,
      can i make the mongols rob my rival, does plunder remove amirs or rajas]
    answer: 0 Resources
    statement: "Nobody receives Plundered Resources: Delhi just loses them. Plunder takes nothing from the Bahmanis or Vijayanagara."
    reason: Delhi just loses them. Plunder neither pays nor robs a southern faction.
    points: []
    steps:
      - bahmani: [attack_and_plunder, mountain_passes]
        say: Both southern factions have what they had.
        expect: {resources: {bahmani: 4, vijayanagara: 6}}

- id: plunder-never-raises-resources
  topic: mongols
  misplayed: true
  question: Delhi has 1 Resource when the Mongols Plunder. Does it go up to 3?
  also_asked: [plunder minimum three, i have 1 resource do i go up to 3 after plunder, delhi is broke when the mongols raid,
    does plunder reset my money to three, already under the floor when plundered, do i gain from being looted at zero,
    sultan has two coins what does plunder take, is three a floor or a refill]
  answer: No
  statement: Plunder takes no Resources from Delhi when it has 3 or fewer, and never raises it to 3.
  reason: Three is only where Plunder stops taking. At 3 or fewer, Delhi's Resources stay as they are.
  rules: ["3.5.3"]
  terms: [attack-and-plunder, resources]
  cards: *invasions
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
    also_asked: [can mongols take delhi to zero, how low can plunder take my resources, can the horde bankrupt the sultan,
      five resources and three invaders what is left, is there a limit to looting, does plunder stop at three,
      can i be raided below 3, can mongols steal all my money]
    answer: Yes
    statement: Plunder takes 1 Resource for each surviving Invader, but stops when Delhi is down to 3.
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
  also_asked: [plunder an empty space, do mongols need someone to attack, no troops in punjab can they still loot,
    do we roll if nobody defends against the horde, does abandoning the passes stop plunder, raid with no defenders,
    can invaders pillage unopposed, where can the mongols attack and plunder]
  answer: Yes
  statement: "Invaders may Attack and Plunder in a space with no Delhi piece: there is no battle, and they all Plunder."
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
    also_asked: [do dead mongols plunder, count invaders before or after the battle for plunder,
      i killed them all do i still lose money, does plunder come before the fight, do my hits reduce the looting,
      wiped out the horde is there a raid, is plunder based on survivors, do fallen red cubes steal anything]
    answer: No
    statement: Only Invaders that survive the battle Plunder. Those that Delhi kills take nothing.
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
  also_asked: [must mongols clear the space to plunder, do defenders prevent plunder, i won the fight do they still loot,
    do the mongols have to win to plunder, one invader left does he raid, can they pillage with my troops still standing,
    mongols rolled no hits is there plunder, i outnumber the horde am i safe from plunder]
  answer: Yes
  statement: In Attack and Plunder every surviving Invader Plunders, even if Delhi scored more hits and still has Troops there.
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
    also_asked: [do mongols plunder when i attack them, my attack failed do the survivors loot,
      do invaders plunder automatically, do red cubes steal every turn just by sitting there,
      does advancing into delhi trigger plunder, is there a raid after defending mongols survive, when does plunder happen,
      do i lose money for striking the horde first]
    answer: No
    statement: Invaders don't Plunder when Delhi Attacks them. Plunder comes with the Mongols' own Attack and Plunder Command.
    reason: Plunder is part of the Mongols' own Command.
    steps:
      - delhi: [limited, attack, punjab]
        dice: [1, 2, 6, 6, 5, 6]
        say: Delhi pays for its Attack, and loses nothing more.
        expect: {resources: {delhi: 9}, pieces: {punjab: {invader: 1}, malwa: {troop: 3}}}

- id: troops-plundered-from-delhi
  topic: mongols
  question: Two Invaders Plunder in Delhi. How many Troops do the Provinces owe?
  also_asked: [how many troops does plunder remove, plunder in the capital,
    how many cubes do i lose when mongols raid punjab, troop losses per invader, is plunder doubled in delhi,
    do i still lose troops with no money to take, what happens when the mongols sack delhi in a normal invasion,
    provincial troops lost to looting]
  answer: 4 Troops
  statement: Each Invader that Plunders in Delhi removes 2 Troops from the Provinces, and each in Punjab removes 1, while any are left.
  reason: The Provinces lose two Troops for each Invader that Plunders in Delhi, or one for each in Punjab, even with no Resources to take.
  general: true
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
    also_asked: [does plunder in the passes remove troops, what does a raid in the mountains take,
      do i lose provincial cubes to mongols in mountain passes, is looting the passes only money,
      troop loss for plunder on the outer frontier, any point plundering in the passes, mountain pass pillage effect,
      are my garrisons safe while the horde stays in the passes]
    answer: 0 Troops
    statement: Plunder in Mountain Passes costs Delhi no Troops from the Provinces, only Resources.
    reason: There, Plunder takes Resources only.
    change: {spaces: {delhi: empty, mountain_passes: 2 mongols}}
    steps:
      - mongols: [attack_and_plunder, mountain_passes]
        say: Malwa is untouched.
        expect: {pieces: {malwa: {troop: 5}}}

- id: delhi-picks-plundered-troops
  topic: mongols
  question: I am directing the Mongols. Do I choose which Troops the Plunder removes?
  also_asked: [who picks the troops lost to plunder, can i plunder the troops in my province,
    does the mongol player choose the cubes, who decides where the raid losses come from, can i aim plunder at a region,
    does the sultan select his own plunder losses, may teal name which garrison goes, can i spread plunder losses as i like]
  answer: No
  statement: Delhi chooses which Troops leave the Provinces in a Plunder, not the faction that directs the Mongols.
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
    question: Can Plunder hand me Control of an Independent Province, if Delhi has no other Troop to lose?
    also_asked: [can plunder give me control, does control change after a mongol raid,
      the last troop was plundered do i take the province, can delhi lose its majority to plunder,
      recheck control on an invasion card, do my amirs flip when plunder leaves me in control,
      gain a region thanks to the mongols, update markers after looting]
    answer: Yes
    statement: Troops lost to Plunder can change who Controls an Independent Province, like any other removal.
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
  also_asked: [not enough troops for plunder, can a governor pay for plunder, do mongols plunder governors,
    can i lose a qasbah to plunder, no cubes left in the provinces what do i remove, what if i cannot cover the raid losses,
    does looting take the black pieces, substitute for missing troops in a plunder]
  answer: No
  statement: Plunder removes only Troops from the Provinces. If they run out, no Governor or Qasbah goes instead.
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
    also_asked: [can mongols kill a governor, does my governor in punjab die to the horde,
      can i take a mongol hit on a governor, are governors immune to invaders, governor as a casualty against the red cubes,
      is a governor safe on the frontier, only a governor faces the mongols what happens, do invader hits remove only troops]
    answer: Yes
    statement: In a battle with the Mongols, Delhi can lose a Governor in that space like any other Unit.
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
  also_asked: [which troops count as provincial, lose plunder troops from punjab or delhi,
    can i pay plunder with cubes in the capital, can raid losses come from the passes, are troops in delhi safe from plunder,
    take the looted troops from the space that was attacked, can frontier guys cover the plunder,
    provinces are empty does the capital pay]
  answer: No
  statement: Troops lost to Plunder must come from Provinces, never from Delhi, Punjab or Mountain Passes.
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
    also_asked: [must plundered troops be adjacent to the mongols, can i remove a cube from the far south for plunder,
      does distance matter for raid losses, can plunder losses come from tamilakam,
      do looted troops have to be in tributary provinces, can i pay plunder from an independent province,
      nearest troops first for plunder, which provinces can lose troops to the horde]
    answer: Yes
    statement: Delhi may take its Plunder losses from any Provinces, however far from the Invaders.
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
  also_asked: [do mongols leave after plundering, trim invaders to three, how many red cubes stay after a raid,
    does the horde go home with the loot, remove mongols after plunder, do all five plunder before some leave,
    what happens to invaders once they have pillaged, do mongols stay on the map after the invasion]
  answer: 3 Invaders
  statement: After an Attack and Plunder Command, any Invaders above three in that space go back to Available.
  reason: All five Plunder first. Then any above three in that space go back to Available.
  general: true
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
    also_asked: [do i trim mongols in every space, does the limit of three apply everywhere,
      plundered in the passes does punjab shrink too, do invaders that did not raid go home,
      reduce all stacks after an invasion card, is the horde cut to three without plundering,
      do other red cubes leave as well, cleanup of mongols elsewhere]
    answer: 5 Invaders
    statement: Only the space that Plundered is cut back to three Invaders. Those in other spaces all stay.
    reason: Only the space that Plundered is cut back.
    change: {spaces: {mountain_passes: mongol}}
    steps:
      - mongols: [attack_and_plunder, mountain_passes]
        say: Punjab's five are untouched.
        expect: {pieces: {punjab: {invader: 5}}}

- id: the-same-mongol-command-twice
  topic: mongols
  question: Can I choose the same Mongol Command twice on one Invasion?
  also_asked: [advance twice from the passes to delhi, plunder twice, can i amass twice,
    must the two mongol actions be different, repeat a mongol command, can the same invaders move and then attack,
    double raid on one card, can newly amassed mongols advance straight away]
  answer: Yes
  statement: The two Mongol Commands of an Invasion may be the same, if it is still possible, and the same Invaders may act in both.
  reason: You carry out exactly two, one after the other, and they may be the same if it is still possible. The same Invaders can act in both.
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
    also_asked: [can i skip the mongol invasion, do i have to do both mongol commands, can i pass on a mongol card,
      is the second mongol action optional, just one command to spare delhi, can i refuse to move the horde,
      are invasions mandatory, may the mongols do nothing]
    answer: No
    statement: The faction that directs a Mongol Invasion must carry out both Commands. It can't stop after one, or Pass.
    reason: The second Command is not optional.
    rules: ["2.4"]
    steps:
      - bahmani: [advance, mountain_passes, 1]
        say: The Bahmanis must choose again, and stopping is not a choice.
        expect: {options: [amass, advance, attack_and_plunder]}

- id: amass-places-three
  topic: mongols
  question: How many Invaders does an Amass place, with plenty Available?
  also_asked: [what does amass do, how many mongols does amass add, where do new invaders appear,
    how do mongols get on the board, can i amass in punjab, how many red cubes do i place, where does the horde spawn,
    can i amass where delhi has troops, does amass start a battle]
  answer: 3 Invaders
  statement: Amass places 3 Invaders in Mountain Passes, or all that are Available if fewer. Any above four in a space then spill toward Delhi.
  reason: They always arrive in Mountain Passes, whoever stands there, and no battle follows.
  general: true
  rules: ["3.5.1"]
  terms: [amass, mountain-passes]
  cards: *invasions
  position:
    card: invasion_bahmani
    spaces:
      mountain_passes: 2 troops
  steps:
    - bahmani: [amass]
      say: Three Invaders join the two Troops.
      expect: {pieces: {mountain_passes: {invader: 3, troop: 2}}, did_not: battle}
  near:
    question: Can I place fewer, to go easy on Delhi?
    also_asked: [can i amass fewer than three, is amass up to three, place just one mongol,
      do i have to add all three invaders, go easy on the sultan with a small amass, can i choose how many red cubes arrive,
      amass less to avoid overflow, is the amass number optional]
    answer: No
    statement: Amass must place all 3 Invaders when 3 are Available. You can't choose fewer.
    reason: Only a short supply makes an Amass smaller.
    steps:
      - bahmani: [amass]
        say: Nobody is asked how many. It is time for the second Command.
        expect: {pieces: {mountain_passes: {invader: 3}}, asks: bahmani mongol_command}

- id: amass-overflows-twice
  topic: mongols
  question: Can one Amass push Invaders all the way into Delhi?
  also_asked: [amass overflow, more than four mongols in the passes, can amass push invaders into delhi,
    how does mongol spillover work, does overflow chain through punjab, too many red cubes in the mountains,
    do troops block the overflow, what happens to the fifth invader]
  answer: Yes
  statement: After an Amass, Invaders above four in Mountain Passes move to Punjab, then those above four in Punjab move to Delhi. Troops don't stop them.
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
    also_asked: [does advance overflow, can punjab hold more than four mongols, stacking limit when invaders move,
      seven red cubes in punjab after advancing, do extra mongols spill after a move, maximum invaders in delhi,
      is the cap of four always on, can i advance into a full space]
    answer: No
    statement: "Advance has no limit of four and causes no overflow: any number of Invaders may end in Punjab or Delhi."
    reason: The limit of four belongs to Amass alone.
    rules: ["3.5.2"]
    steps:
      - mongols: [advance, mountain_passes, 3]
        say: Seven Invaders stand in Punjab.
        expect: {pieces: {punjab: {invader: 7}, delhi: {invader: 0}}}

- id: amass-with-a-short-supply
  topic: mongols
  question: Only one Invader is Available. Can I still Amass?
  also_asked: [not enough mongols to amass, only two invaders left in the supply, can i do a partial amass,
    running low on red cubes, do i need three available to amass, one mongol in the box can i still place it,
    does a short amass still overflow, amass with a nearly empty pool]
  answer: Yes
  statement: With only one or two Invaders Available, Amass places those, and the overflow follows as usual.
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
    also_asked: [out of red cubes, all twelve mongols are on the map can i amass, amass with an empty supply,
      amass only to trigger spillover, can i take invaders off the board to amass, no mongols left to place,
      waste a command on an empty amass, is amass legal with zero available]
    answer: No
    statement: The Mongols can't Amass with no Invader Available, even just for the overflow.
    reason: Amass needs at least one Available Invader.
    change: {spaces: {mountain_passes: 5 mongols}}
    steps:
      - mongols: [amass]
        refused: "3.5.1"
        say: All twelve are on the map.

- id: troops-dont-block-an-advance
  topic: mongols
  question: Can Invaders Advance past Delhi's Troops without fighting?
  also_asked: [do troops in punjab block the mongols, must all invaders advance together, how do mongols move,
    what does advance do, how far can the horde go in one command, can red cubes walk past my army,
    does advancing start a fight, how many invaders can advance, can one advance move both stacks]
  answer: Yes
  statement: Advance moves one or more Invaders one step, from Mountain Passes to Punjab or from Punjab to Delhi. Troops don't block it, and there is no battle.
  reason: Advance just moves them one leg, as many or as few as you like. There is no battle.
  general: true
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
    also_asked: [can mongols enter provinces, can the horde move south of delhi, can mongols attack the bahmanis,
      can invaders go to sindh, send the red cubes against yellow, can mongols move backwards, where can the mongols go,
      can invaders attack rajas or amirs, can mongols go back from delhi to punjab]
    answer: No
    statement: Invaders never enter a Province. They move only from Mountain Passes to Punjab, and from Punjab to Delhi.
    reason: There are only two legs, Mountain Passes to Punjab and Punjab to Delhi.
    change: {spaces: {delhi: 3 mongols}}
    steps:
      - mongols: [advance, delhi]
        refused: "3.5.2"
        say: Delhi is the end of the road.

- id: mongol-dice-in-delhi
  topic: mongols
  question: How many dice do the Mongols roll when they attack in Delhi?
  also_asked: [does the capital defend like a fort, how many dice do mongols roll in delhi,
    do invaders lose a die at the capital, timurs dice in the last stand in delhi,
    three or four dice when the horde hits the city, does delhi have walls, mongol attack on the capital dice,
    defence bonus for the delhi space]
  answer: "{four_dice_in_delhi? 4|3} dice"
  statement: "{four_dice_in_delhi? With the four-dice rule option on, the Mongols attack with 4 dice in Delhi, as they do elsewhere.|The Mongols attack with 3 dice in Delhi, instead of their usual 4.}"
  reason: "{four_dice_in_delhi? The four-dice rule option is on, so the capital is like any other space.|They attack with four elsewhere, but with three in the capital.}"
  rules: ["3.5.3"]
  points: [mongol_dice]
  terms: [dice, delhi, attack-and-plunder]
  cards: [invasion_bahmani, invasion_vijayanagara, timur]
  position:
    switches: "{four_dice_in_delhi? four_dice_in_delhi|}"
    spaces:
      delhi: 3 mongols, 3 troops
  steps:
    - mongols: [attack_and_plunder, delhi]
      say: The Mongols pick up {four_dice_in_delhi? four|three} dice, against Delhi's two.
      expect: {dice: {mongols: "{four_dice_in_delhi? 4|3}", delhi: 2}}
  near:
    question: How many do Mongols roll in Delhi with the four-dice rule option {four_dice_in_delhi? off|on}?
    also_asked: [what does the four dice switch do, four dice in delhi setting, house rule for mongol dice in the capital,
      variant where the capital has no walls, toggle for mongol dice, our copy says four dice in delhi,
      option to change the invaders dice, turn off the capital die penalty]
    answer: "{four_dice_in_delhi? 3|4} dice"
    statement: "{four_dice_in_delhi? With the four-dice rule option off, the Mongols attack with 3 dice in Delhi.|With the four-dice rule option on, the Mongols attack with 4 dice in Delhi too.}"
    reason: "{four_dice_in_delhi? Without that rule option the capital costs them a die.|With that rule option the capital is like any other space.}"
    change: {switches: "{four_dice_in_delhi? |four_dice_in_delhi}"}
    steps:
      - mongols: [attack_and_plunder, delhi]
        say: "{four_dice_in_delhi? Three|Four} dice against two."
        expect: {dice: {mongols: "{four_dice_in_delhi? 3|4}"}}

- id: the-mongol-charge-is-forced
  topic: mongols
  question: Must the Mongols use their free Charge if it would make a hit?
  also_asked: [do mongols get cavalry, can i skip the mongol charge, how does the mongol charge work,
    how many charges do invaders get, does the horde get a free horse, who picks the die the mongols lower,
    is the free charge mandatory, do red cubes modify their dice, one charge per invader or per battle]
  answer: Yes
  statement: The Mongols get one free Charge in every battle, and must use it to turn a miss into a hit if they can.
  reason: They have one free Charge in every battle, and it must turn a miss into a hit if it can.
  general: true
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
    also_asked: [can i spend my horses for the mongols, can mongols screen, can invaders cancel delhis dice,
      lend cavalry to the horde, do mongols take tokens from the pool, boost the red cubes with my own tokens,
      can the directing player add a charge, use the free mongol charge as a screen]
    answer: No
    statement: The Mongols never Screen and never use Cavalry tokens, not even those of the faction that directs them.
    reason: The Mongols never use tokens, and never Screen.
    steps:
      - bahmani: [attack_and_plunder, mountain_passes]
        dice: [4, 4, 6, 6, 2, 6]
        say: The second 4 stays a miss, and Delhi's 2 stays a hit.
        expect: {hits: {mongols: 1, delhi: 1}, cavalry: {bahmani: 3}, asks: bahmani mongol_command}

- id: screening-the-mongol-charge
  topic: mongols
  question: The Mongols attack and Charge a 4 to a 3, for a hit. Can Delhi Screen that die?
  also_asked: [when does the mongol charge happen, cavalry against mongols, can i screen a mongol die,
    can delhi use horses when the horde attacks, cancel the invaders charged hit,
    do i spend before or after the attacking mongols charge, block a red cube hit with a token,
    can the sultan charge against a raid]
  answer: Yes
  statement: When the Mongols attack, Delhi spends Cavalry after their Charge, and may Screen the Charged die unless it shows 1.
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
    also_asked: [i attack the mongols who spends first, do defending invaders charge after my cavalry,
      can i wait for the mongol charge when i am attacking, screen their near miss before the free charge,
      order of horses when delhi strikes the horde, can i answer a defending mongols charge,
      do the red cubes get the last word on defence, timing of the free charge on my attack]
    answer: No
    statement: When Delhi Attacks the Mongols, it spends Cavalry first, and their free Charge comes last.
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
  also_asked: [are mongols rebelling, how do i get rid of the mongols, can i attack the invaders on my turn,
    can delhi strike the horde first, how do i kill red cubes, can the sultan fight in punjab,
    do i have to wait for the mongols to attack, preemptive attack in the passes]
  answer: Yes
  statement: Delhi may Attack Invaders with an ordinary Attack Command, since they always count as Rebelling.
  reason: Invaders always count as Rebelling, so an ordinary Attack can target them.
  general: true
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
    also_asked: [can the bahmanis attack mongols, can yellow fight the invaders, can we help delhi against the horde,
      fort in sindh supporting into punjab, can rebels kill red cubes, can teal attack the capital from next door,
      can rajas attack into the mountain passes, can a southern player attack the delhi space]
    answer: No
    statement: "As we read it, the Bahmanis and Vijayanagara can't Attack the Mongols, even with support: they Attack only in Provinces, which Invaders never enter."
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
  also_asked: [gifts with no influence, free horses after an invasion, can i take the gifts at zero,
    my marker is at the bottom can i still get the mongol bonus, can influence go negative for gifts,
    minimum influence for compromising gifts, nothing to lose do i get the two resources anyway, gifts for free]
  answer: No
  statement: "You can't take the Compromising Gifts at Influence 0: you must have a step of Influence to give up."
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
    question: Can I take them at Influence 1 after my Invasion, even while Ineligible?
    also_asked: [what do the gifts cost, what are compromising gifts, what do i get from the gifts, are the gifts optional,
      who can take the gifts, trade influence for money and horses, can i take gifts while ineligible,
      can i take the gifts twice, when do i decide on the mongol bribe]
    answer: Yes
    statement: "After directing a Mongol Invasion, Eligible or not, you may give up 1 Influence, if you have any, for 2 Resources and 2 Cavalry: the Compromising Gifts."
    reason: The faction on the card directs the Invasion, Eligible or not. One step buys 2 Resources and 2 Cavalry.
    general: true
    change: {influence: {vijayanagara: 1}, ineligible: [vijayanagara]}
    steps:
      - vijayanagara: [amass, amass, accept]
        say: Vijayanagara drops to 0, and takes the Gifts.
        expect: {influence: {vijayanagara: 0}, resources: {vijayanagara: 2}, cavalry: {vijayanagara: 2}}

- id: gifts-give-the-rival-nothing
  topic: mongols
  question: I take the Compromising Gifts. Does my rival gain the Influence that I lose?
  also_asked: [is gifts an influence shift, does my rival go up when i take the gifts,
    who gets the influence i give up for gifts, does teal gain when yellow accepts the mongol bribe,
    do both markers move for compromising gifts, do the gifts help my opponent,
    is the lost step transferred after an invasion, does the other track change with gifts]
  answer: No
  statement: The Compromising Gifts lower only your own Influence. Your rival gains none.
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
    also_asked: [can the gifts pull rajas off the map, do i return units when i take the gifts, do gifts lock my amirs again,
      refill the track after compromising gifts, will the mongol bribe cost me guys, hidden cost of the gifts,
      no rajas available and i accept gifts, does recall apply on an invasion card]
    answer: Yes
    statement: Influence given up for the Compromising Gifts recalls Units to the track like any other loss, from the map if too few are Available.
    reason: It is a loss of Influence like any other, so the track must be refilled.
    rules: ["2.4", "1.9"]
    change: {spaces: {karnataka: 16 rajas}}
    steps:
      - vijayanagara: [accept]
        say: With none Available, two leave Karnataka.
        expect: {pieces: {karnataka: {raja: 14}}}
