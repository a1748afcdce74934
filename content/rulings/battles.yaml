- id: structures-need-not-go-last
  topic: battles
  misplayed: true
  question: I am defending. Must I lose all my Units before my Fort, Temple or Qasbah?
  also_asked: [are bases removed last, can the defender take a hit on the structure first]
  answer: No
  reason: A defender picks any of its pieces in the space. No rule keeps Structures for last.
  rules: ["1.10"]
  terms: [casualties, structure]
  position:
    resources: {delhi: 2}
    spaces:
      karnataka: 3 troops, 2 rebelling rajas, temple
  steps:
    - delhi: [limited, attack, karnataka]
      dice: [2, 4, 5, 6, 5, 6]
      say: Delhi scores one hit.
    - vijayanagara: [temple]
      say: Vijayanagara gives up the Temple, and keeps both Rajas.
      expect: {pieces: {karnataka: {temple: 0, raja: 2}}}
  near:
    question: Must the Structure go if the hits outnumber my Units?
    answer: Yes
    reason: Every hit takes a piece for as long as you have one there.
    steps:
      - delhi: [limited, attack, karnataka]
        dice: [1, 2, 3, 6, 5, 6]
        say: Three hits take both Rajas and the Temple.
        expect: {pieces: {karnataka: {vijayanagara: 0}}}

- id: attacker-loses-its-structure
  topic: battles
  question: I am the attacker. Can I take a hit on my own Structure there?
  also_asked: [attacker loses a qasbah instead of a troop, can the attacking side remove its fort]
  answer: Yes
  reason: Our source lets both sides lose pieces, and a Structure is a piece. One unofficial edition lets the attacker lose only Units.
  rules: ["1.10"]
  points: [attacker_losses]
  terms: [casualties, structure]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: 2 troops, qasbah, 2 rebelling rajas
  steps:
    - delhi: [limited, attack, andhra]
      dice: [3, 4, 5, 6, 1, 6]
      say: Delhi misses, and takes one hit.
    - delhi: [qasbah]
      say: It gives up the Qasbah.
      expect: {pieces: {andhra: {qasbah: 0, troop: 2}}}
  near:
    question: Can the attacker lose its Structure with the Units-only switch on?
    answer: No
    reason: With that switch, the attacker's losses are Units.
    change: {switches: [units_only_losses]}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [3, 4, 5, 6, 1, 6]
        say: The hit has to fall on a Troop.
        expect: {pieces: {andhra: {qasbah: 1, troop: 1}}}

- id: the-owner-picks-losses
  topic: battles
  question: I scored a hit. Can I choose to kill the Governor?
  also_asked: [who chooses casualties, does the attacker pick which pieces die]
  answer: No
  reason: Each side picks its own losses, so Delhi can feed you Troops.
  rules: ["1.10"]
  terms: [casualties, governor]
  position:
    resources: {bahmani: 2}
    spaces:
      malwa: 3 amirs, troop, governor
  steps:
    - bahmani: [limited, attack, malwa]
      dice: [1, 4, 5, 6, 5, 6]
      say: One hit, and the choice is Delhi's.
      expect: {asks: delhi loss, options: [troop, governor]}
    - delhi: [troop]
      say: The Governor survives.
      expect: {pieces: {malwa: {governor: 1, troop: 0}}}
  near:
    question: Can I pick out the Governor with Conspire?
    answer: Yes
    reason: Conspire goes straight for the Governor, however many Troops guard him.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, malwa, obedient_amir, done]
        say: An Amir takes his place.
        expect: {pieces: {malwa: {governor: 0, troop: 1, amir: 4}}}

- id: the-dead-still-hit-back
  topic: battles
  question: My hits wipe out the defender. Does it still hit me back?
  also_asked: [are losses simultaneous, do killed units still roll]
  answer: Yes
  reason: Both sides count their hits before anything comes off the board.
  rules: ["1.10"]
  terms: [casualties, hit]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 4 troops, 2 rebelling amirs
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [1, 2, 3, 4, 1, 2]
      say: Both Amirs fall, and take two Troops with them.
      expect: {pieces: {gujarat: {amir: 0, troop: 2}}}
  near:
    question: Does a Fort with no Amirs hit back?
    answer: No
    reason: A die hits when it is no higher than your number of Units, and a Fort is not a Unit.
    change: {spaces: {gujarat: "4 troops, fort"}}
    steps:
      - delhi: [limited, attack, gujarat]
        dice: [1, 5, 6, 1, 1]
        say: Even two 1s do nothing for the Fort.
        expect: {hits: {bahmani: 0}, pieces: {gujarat: {fort: 0, troop: 4}}}

- id: obedient-units-are-safe-from-delhi
  topic: battles
  question: Can Delhi Attack Amirs or Rajas that are all Obedient?
  also_asked: [can troops attack face down units, are obedient guys safe from the sultan]
  answer: No
  reason: Delhi's Attack needs rebels or an exposed Structure. Its tool against Obedient Units is Govern.
  rules: ["3.2.4"]
  terms: [attack, obedient]
  position:
    resources: {delhi: 2, vijayanagara: 2}
    spaces:
      andhra: 4 troops, 2 amirs
  steps:
    - delhi: [limited, attack, andhra]
      refused: "3.2.4"
      because: all_obedient
      say: Four Troops can't touch two Obedient Amirs.
  near:
    question: Can Vijayanagara Attack Obedient Amirs?
    answer: Yes
    reason: Only Delhi is limited in its targets.
    rules: ["3.4.4"]
    change: {spaces: {andhra: "3 rajas, 2 amirs"}}
    steps:
      - vijayanagara: [limited, attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
        say: Obedience is no shelter from a southern rival.
        expect: {pieces: {andhra: {amir: 1}}}

- id: one-rebel-exposes-the-rest
  topic: battles
  question: Only one of my three Amirs is Rebelling. Can Delhi's Attack kill all three?
  also_asked: [mixed obedient and rebelling units attacked, do defenders flip when delhi attacks]
  answer: Yes
  reason: One rebel makes your faction a target there, and all your Units in the space turn Rebelling before the roll.
  rules: ["3.2.4"]
  points: [delhi_target, defenders_flip]
  terms: [attack, rebelling, obedient]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 4 troops, rebelling amir, 2 obedient amirs
  steps:
    - delhi: [limited, attack, gujarat]
      say: Delhi Attacks, and the two Obedient Amirs flip.
      expect: {pieces: {gujarat: {rebelling_amir: 3}}}
    - dice: [1, 2, 3, 6, 5, 6]
      say: Three hits take them all.
      expect: {pieces: {gujarat: {amir: 0}}}
  near:
    question: Are my Obedient Amirs exposed if the one rebel is a Raja?
    answer: No
    reason: Each faction is a target, or not, by its own pieces.
    points: [delhi_target]
    change: {spaces: {gujarat: "4 troops, rebelling raja, 2 obedient amirs"}}
    steps:
      - delhi: [limited, attack, gujarat]
        dice: [1, 2, 3, 6, 5, 6]
        say: Only the Raja can be attacked. The Amirs look on.
        expect: {pieces: {gujarat: {raja: 0, obedient_amir: 2}}}

- id: obedient-units-shield-a-structure
  topic: battles
  question: Can Delhi Attack my Temple while an Obedient Raja stands with it?
  also_asked: [when is a structure exposed, does one obedient amir protect a fort]
  answer: No
  reason: A Structure is exposed only when its faction has no Unit in the space.
  rules: ["3.2.4"]
  points: [delhi_target]
  terms: [attack, structure, obedient]
  position:
    resources: {delhi: 2}
    spaces:
      karnataka: 3 troops, raja, temple
  steps:
    - delhi: [limited, attack, karnataka]
      refused: "3.2.4"
      because: all_obedient
      say: One Obedient Raja keeps the Temple safe.
  near:
    question: Can Delhi Govern the Raja away, and Attack the Temple on a later turn?
    answer: Yes
    reason: With the Raja gone, the Temple is exposed.
    rules: ["3.2.4", "3.2.3"]
    points: []
    change: {spaces: {karnataka: "2 troops, governor, raja, temple"}}
    steps:
      - delhi: [limited, govern, karnataka, obedient_raja, done]
        say: The Governor removes the Raja.
      - delhi: [limited, attack, karnataka]
        dice: [1, 4, 5, 6, 5, 6]
        say: Later, the Temple falls.
        expect: {pieces: {karnataka: {temple: 0}}}

- id: attacking-delhi-flips-you
  topic: battles
  question: I Attack Delhi and miss with every die. Do my Units still turn Rebelling?
  also_asked: [do I flip when I attack troops, attack delhi and stay obedient]
  answer: Yes
  reason: Attacking Delhi is what flips them, whatever the dice say.
  rules: ["3.3.4", "3.4.4"]
  terms: [attack, rebelling]
  position:
    resources: {bahmani: 2}
    spaces:
      madhyadesh: 2 amirs, 2 troops
  steps:
    - bahmani: [limited, attack, madhyadesh]
      dice: [4, 5, 6, 6, 5, 6]
      say: Nobody is hurt, but both Amirs are Rebelling now.
      expect: {pieces: {madhyadesh: {rebelling_amir: 2, troop: 2}}}
  near:
    question: Do they turn Rebelling if I Attack the other southern faction?
    answer: No
    reason: As we read it, a battle between the two flips nobody by itself.
    points: [southern_battle_flips]
    change: {spaces: {madhyadesh: "2 amirs, 2 rajas"}}
    steps:
      - bahmani: [limited, attack, madhyadesh]
        dice: [4, 5, 6, 6, 5, 6]
        say: Both sides stay Obedient.
        expect: {pieces: {madhyadesh: {obedient_amir: 2, obedient_raja: 2}}}

- id: attack-during-khalji
  topic: battles
  question: Can I Attack Delhi while it is still the Khalji Dynasty?
  also_asked: [can we fight the sultan before the first succession, is attack locked in the early game]
  answer: Yes
  reason: The Dynasty holds back only the Rebel Command.
  rules: ["3.4.4", "2.7"]
  terms: [dynasty, attack]
  position:
    resources: {vijayanagara: 2}
    spaces:
      andhra: 3 rajas, troop
  steps:
    - vijayanagara: [limited, attack, andhra]
      dice: [2, 4, 5, 6, 5, 6]
      say: The Rajas destroy the Troop, under the Khaljis.
      expect: {dynasty: khalji, pieces: {andhra: {troop: 0}}}
  near:
    question: Can I Rebel then?
    answer: No
    reason: Rebel waits for the Tughlaq Dynasty, unless an Event says otherwise.
    rules: ["3.4.3", "2.7"]
    steps:
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: khalji
        say: The majority is there, but it is too early.

- id: spare-hits-are-lost
  topic: battles
  question: I rolled more hits than my target has pieces. Do the rest hit the third faction?
  also_asked: [attack two factions at once, do extra hits spill over]
  answer: No
  reason: An Attack names one defender in each space. The third faction neither fights nor takes losses.
  rules: ["3.2.4", "1.10"]
  terms: [attack, hit, casualties]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: 4 troops, rebelling amir, 2 rebelling rajas
  steps:
    - delhi: [limited, attack, andhra, bahmani]
      dice: [1, 2, 3, 6, 5, 6]
      say: Three hits on one Amir. Two are wasted.
      expect: {pieces: {andhra: {amir: 0, raja: 2}}}
  near:
    question: Can one Attack Command hit different factions in different spaces?
    answer: Yes
    reason: You name the defender space by space.
    change: {spaces: {andhra: "2 troops, rebelling amir", karnataka: "2 troops, rebelling raja"}}
    steps:
      - delhi: [attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
        say: Delhi fights the Bahmanis in Andhra.
      - delhi: [karnataka]
        dice: [1, 4, 5, 6, 5, 6]
        say: Then it fights Vijayanagara in Karnataka.
        expect: {pieces: {andhra: {amir: 0}, karnataka: {raja: 0}}}

- id: supporters-stay-home
  topic: battles
  question: Do my supporting Units move into the battle, and count for Control there?
  also_asked: [do supporters advance after winning, where do support guys end up]
  answer: No
  reason: They add to your strength from where they stand, and stay there.
  rules: ["3.3.4", "1.7"]
  terms: [support, control]
  position:
    resources: {bahmani: 2}
    spaces:
      gujarat: independent, rebelling amir, 2 troops
      maharashtra: independent, 3 amirs, fort
  steps:
    - bahmani: [limited, attack, gujarat, maharashtra, 2]
      dice: [3, 4, 5, 6, 5, 6]
      say: With two in support, the 3 hits. Gujarat ends 1 to 1, with nobody in Control.
      expect: {control: {gujarat: none}, pieces: {gujarat: {amir: 1, troop: 1}, maharashtra: {amir: 3}}}
  near:
    question: Can they be taken as losses, even before the Units in the space?
    answer: Yes
    reason: You choose among all who fought, so supporters can fall to save your majority.
    rules: ["3.3.4", "1.10"]
    steps:
      - bahmani: [limited, attack, gujarat, maharashtra, 2]
        dice: [2, 3, 5, 6, 1, 6]
      - bahmani: [supporting_rebelling_amir]
        say: The loss comes from Maharashtra, and the Amir in Gujarat takes Control.
        expect: {control: {gujarat: bahmani}, pieces: {maharashtra: {amir: 2}}}

- id: support-from-one-space
  topic: battles
  question: I have Forts in two neighbouring Provinces. Can both support one Attack?
  also_asked: [support from two qasbahs, can I stack support from several spaces]
  answer: No
  reason: Support for a battle comes from one adjacent space, with up to two Units, or one from a Temple.
  rules: ["3.3.4", "3.2.4", "3.4.4"]
  terms: [support, fort]
  position:
    resources: {bahmani: 2}
    spaces:
      madhyadesh: rebelling amir, 3 troops
      gujarat: rebelling amir, fort
      maharashtra: rebelling amir, fort
  steps:
    - bahmani: [limited, attack, madhyadesh, gujarat]
      dice: [2, 3, 3, 3, 5, 6]
      say: Only Gujarat's Amir joins. With two Units, the 3s miss.
      expect: {hits: {bahmani: 1}}
  near:
    question: Can two Amirs support if they share one Fort?
    answer: Yes
    reason: A Fort sends up to two.
    change: {spaces: {gujarat: "2 rebelling amirs, fort", maharashtra: fort}}
    steps:
      - bahmani: [limited, attack, madhyadesh, gujarat, 2]
        dice: [2, 3, 3, 3, 5, 6]
        say: With three Units, all four dice hit.
        expect: {hits: {bahmani: 4}}

- id: a-temple-sends-one
  topic: battles
  question: How many Rajas can support an Attack from a Temple?
  also_asked: [does a temple give two supporters like a fort, vijayanagara support limit]
  answer: 1 Raja
  reason: A Temple sends only one, however many Rajas stand with it.
  rules: ["3.4.4"]
  terms: [support, temple]
  position:
    resources: {vijayanagara: 2}
    spaces:
      andhra: rebelling raja, 3 troops
      karnataka: independent, 4 rajas, temple
  steps:
    - vijayanagara: [limited, attack, andhra, karnataka]
      dice: [2, 3, 5, 6, 5, 6]
      say: One Raja and one supporter hit on 2 or less.
      expect: {hits: {vijayanagara: 1}}
  near:
    question: How many can support from a Province that I Control, with no Temple?
    answer: 0 Rajas
    reason: Support needs your Structure in the supporters' space. Control makes no difference.
    change: {spaces: {karnataka: "independent, 4 rajas"}}
    steps:
      - vijayanagara: [limited, attack, andhra]
        dice: [2, 3, 5, 6, 5, 6]
        say: The Raja fights alone, and the 2 misses.
        expect: {hits: {vijayanagara: 0}}

- id: no-support-in-defence
  topic: battles
  question: I am attacked next door to my Fort. Can its Amirs support my defence?
  also_asked: [does the defender get support, adjacent fort helps when defending]
  answer: No
  reason: Support is for attackers. You defend with the Units in the space, and a Fort next door costs the attacker no die.
  rules: ["3.2.4", "3.3.4"]
  terms: [support, fort]
  position:
    resources: {delhi: 2, bahmani: 2}
    spaces:
      gujarat: rebelling amir, 2 troops
      maharashtra: independent, 3 amirs, fort
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [4, 5, 6, 6, 2, 3]
      say: Delhi rolls four dice. The lone Amir needs 1s, so its 2 and 3 miss.
      expect: {dice: {delhi: 4}, hits: {bahmani: 0}}
  near:
    question: Can they support when I strike back?
    answer: Yes
    reason: Now you are the attacker.
    steps:
      - bahmani: [limited, attack, gujarat, maharashtra, 2]
        dice: [2, 3, 6, 6, 5, 6]
        say: With two supporters, the same 2 and 3 both hit.
        expect: {hits: {bahmani: 2}}

- id: support-attacks-alone
  topic: battles
  question: Can I Attack a Province where I have no piece, using only support?
  also_asked: [attack from next door with no units in the space, qasbah attacks an adjacent province]
  answer: Yes
  reason: Supporters may make the whole Attack. They don't move in, and any losses fall on them.
  rules: ["3.2.4"]
  points: [who_fights]
  terms: [support, attack, qasbah]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: 3 troops, qasbah
      gujarat: independent, 2 amirs
  steps:
    - delhi: [limited, attack, gujarat, malwa, 2]
      dice: [2, 3, 5, 6, 1, 6]
      say: Two Troops strike from Malwa. Each side loses one.
      expect: {pieces: {gujarat: {amir: 1, troop: 0}, malwa: {troop: 2}}}
  near:
    question: Can I do so with no Structure next door?
    answer: No
    reason: Without one, Units in a neighbouring space take no part.
    points: []
    change: {spaces: {malwa: 3 troops}}
    steps:
      - delhi: [limited, attack, gujarat]
        refused: "3.2.4"
        because: no_attackers
        say: The Troops would have to March in first.

- id: supporters-fight-once
  topic: battles
  question: My Troops supported one battle. Can they fight in another in the same Command?
  also_asked: [use the same supporters twice, support and then attack in their own space]
  answer: No
  reason: Each Unit is used once in a Command, and supporting uses it.
  rules: ["3.1", "3.2.4"]
  terms: [support, command]
  position:
    resources: {delhi: 3}
    spaces:
      malwa: 2 troops, qasbah, rebelling amir
      gujarat: troop, rebelling amir
  steps:
    - delhi: [attack, gujarat, malwa, 2]
      dice: [3, 4, 5, 6, 5, 6]
      say: Both Troops in Malwa support the battle in Gujarat.
    - delhi: [malwa]
      refused: "3.1"
      because: units_used
      say: They can't also fight at home.
  near:
    question: Can a Troop that I held back fight the second battle?
    answer: Yes
    reason: You may send fewer than two in support, and the one left over is unused.
    steps:
      - delhi: [attack, gujarat, malwa, 1]
        dice: [2, 4, 5, 6, 5, 6]
        say: One Troop supports.
      - delhi: [malwa]
        dice: [1, 2, 5, 6, 5, 6]
        say: The other fights in Malwa, alone, and hits only on a 1.
        expect: {hits: {delhi: 1}, pieces: {malwa: {amir: 0}}}

- id: supporters-flip-against-delhi
  topic: battles
  question: Do Obedient Amirs flip when they only support an Attack on Delhi?
  also_asked: [do supporting units turn rebelling, support against the sultanate and stay obedient]
  answer: Yes
  reason: Units that Attack Delhi turn Rebelling, and we count supporters among them. Those who stay out of it don't flip.
  rules: ["3.3.4"]
  points: [supporters_flip]
  terms: [support, rebelling]
  position:
    resources: {bahmani: 2}
    spaces:
      gujarat: amir, 2 troops
      maharashtra: 3 amirs, fort
  steps:
    - bahmani: [limited, attack, gujarat, maharashtra, 2]
      dice: [4, 5, 6, 6, 5, 6]
      say: The two supporters flip, back in Maharashtra.
      expect: {pieces: {maharashtra: {rebelling_amir: 2, obedient_amir: 1}}}
  near:
    question: Do they flip if I decline their support?
    answer: No
    reason: Support is optional, and only the attacking Units flip.
    points: []
    steps:
      - bahmani: [limited, attack, gujarat, done]
        dice: [4, 5, 6, 6, 5, 6]
        say: Only the Amir in Gujarat flips.
        expect: {pieces: {maharashtra: {obedient_amir: 3}, gujarat: {rebelling_amir: 1}}}

- id: no-holding-units-back
  topic: battles
  question: Can I Attack Delhi with only some of my Units there, and keep the rest Obedient?
  also_asked: [do all my units in the space have to fight, attack with part of my force]
  answer: No
  reason: Every Unit of yours in the space fights, unless this Command has already used it. So they all flip.
  rules: ["3.4.4"]
  points: [who_fights]
  terms: [attack, rebelling, unit]
  position:
    resources: {vijayanagara: 2}
    spaces:
      andhra: 7 rajas, troop
  steps:
    - vijayanagara: [limited, attack, andhra]
      dice: [5, 6, 6, 6, 5, 6]
      say: Five Rajas would hit just as well, but all seven fight and flip.
      expect: {pieces: {andhra: {rebelling_raja: 7}}}
  near:
    question: Can I remove a Troop by Compel, and keep the Rajas already there Obedient?
    answer: Yes
    reason: At Influence 2 that flips only the Rajas that the Compel brought in.
    rules: ["4.4.3"]
    points: []
    change: {influence: {vijayanagara: 2}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, done, troop]
        say: One new Raja flips, and the seven don't.
        expect: {pieces: {andhra: {obedient_raja: 7, rebelling_raja: 1, troop: 0}}}
