- id: what-an-attack-needs
  topic: battles
  question: I am outnumbered, in a Province that I don't Control. Can I Attack my southern rival there?
  also_asked: [where can i attack, what do i need to attack, do i need control to attack, can i attack when outnumbered,
    do i need a majority to start a fight, can i attack with just one guy, requirements for starting a battle,
    can i attack in a province my rival controls, when am i allowed to fight someone, minimum units to attack]
  answer: Yes
  statement: An Attack needs an enemy that you may target in the space, and at least one Unit of yours to fight. It needs neither Control nor a majority.
  reason: An Attack needs an enemy to target and one Unit to fight with. It needs neither Control nor a majority.
  general: true
  rules: ["3.3.4", "3.4.4", "3.2.4"]
  terms: [attack]
  position:
    resources: {bahmani: 2}
    spaces:
      andhra: independent, amir, 3 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 4, 5, 6, 5, 6]
      say: One Amir takes on three Rajas, and kills one.
      expect: {pieces: {andhra: {raja: 2, amir: 1}}}
  near:
    question: Can I Attack with just a Fort there, and no support?
    also_asked: [can a fort attack on its own, i only have a temple there can i attack, can a qasbah fight with no troops,
      do buildings attack, can an empty fort give support, does a structure support with nobody in it,
      attack with just a disc and no guys, can my lone castle start a battle]
    answer: No
    statement: "A Fort, Temple or Qasbah can't Attack by itself: at least one Unit must fight."
    reason: Only Units fight, and a Structure is not a Unit.
    change: {spaces: {andhra: "independent, fort, 3 rajas"}}
    steps:
      - bahmani: [limited, attack, andhra]
        refused: "3.3.4"
        because: no_attackers
        say: The Fort has nobody to send out.

- id: what-an-attack-costs
  topic: battles
  question: What does an ordinary Attack in two spaces cost?
  also_asked: [how much does it cost to attack, what do i pay for a battle, is attacking free, price of a fight,
    do i pay per unit or per space when attacking, can i attack in several provinces at once,
    how many battles can i fight in one command, does attack cost money, can i attack with no resources]
  answer: 2 Resources
  statement: An Attack costs 1 Resource for each space where you fight, however many Units take part, unless a card makes it free.
  reason: You pay 1 for each space where you fight, however many Units take part.
  general: true
  rules: ["3.1", "3.2.4"]
  terms: [attack, resources]
  position:
    resources: {delhi: 5}
    spaces:
      gujarat: 2 troops, rebelling amir
      malwa: 4 troops, rebelling amir
  steps:
    - delhi: [attack, gujarat]
      dice: [1, 5, 6, 6, 5, 6]
    - delhi: [malwa]
      dice: [1, 5, 6, 6, 5, 6]
      say: Two battles take Delhi from 5 Resources to 3.
      expect: {resources: {delhi: 3}}
  near:
    question: What does support from a Qasbah add to the cost?
    also_asked: [do i pay for support, does support cost a resource, is support free, can a limited attack use support,
      does the supporting province count as a second space, extra money for helpers from next door,
      must i select the qasbah space too, can i get fort support on a limited command]
    answer: 0 Resources
    statement: Support costs nothing and selects no extra space, so even a Limited Attack may have support.
    reason: The supporters' space is not a selected space, so even a Limited Attack may have support.
    rules: ["3.2.4", "2.3.5"]
    change: {spaces: {malwa: "4 troops, qasbah"}}
    steps:
      - delhi: [limited, attack, gujarat, malwa, 2]
        dice: [4, 5, 6, 6, 5, 6]
        say: Delhi pays for Gujarat alone.
        expect: {resources: {delhi: 4}, hits: {delhi: 1}}

- id: a-battle-is-one-roll
  topic: battles
  question: Both sides survive an Attack. Do we roll again?
  also_asked: [how does combat work, how do i resolve a battle, what are the steps of a fight, do we roll again if nobody died,
    do we keep rolling until someone is dead, how many rounds does an attack last, is a fight to the death,
    what happens to the survivors, can both sides stay in the province after fighting, battle sequence]
  answer: No
  statement: In an Attack both sides roll once, spend Cavalry, attacker first, then remove one piece for each enemy hit. Only Timur's battle in Delhi has more rounds.
  reason: Each side rolls once and takes its losses, and the survivors share the space. Only Timur's battle in Delhi has more rounds.
  general: true
  rules: ["1.10", "3.1"]
  terms: [attack, casualties]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 4 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [1, 2, 5, 6, 5, 6]
      say: Two Amirs fall. The third stays where it is, and the Attack is over.
      expect: {pieces: {gujarat: {amir: 1, troop: 4}}, asks: table who}
  near:
    question: Can the pieces that I lost come back later?
    also_asked: [what does a hit do, how many pieces die per hit, where do dead guys go,
      are casualties out of the game for good, do killed units come back, does a fort take two hits to destroy,
      can i rebuild a temple lost in battle, what happens to cubes i lose in a fight, does the winner capture my pieces]
    answer: Yes
    statement: Each hit removes one piece, which goes back to its owner's Available supply and can be placed again.
    reason: Each hit sends one piece back to Available, to be placed again like any other.
    general: true
    rules: ["1.10", "1.4.3"]
    steps:
      - delhi: [limited, attack, gujarat]
        dice: [1, 2, 5, 6, 5, 6]
        say: Eleven Amirs were Available, and now there are thirteen.
        expect: {available: {amir: 13}}

- id: structures-need-not-go-last
  topic: battles
  misplayed: true
  question: I am defending. Must I lose all my Units before my Fort, Temple or Qasbah?
  also_asked: [are bases removed last, can the defender take a hit on the structure first,
    do units have to die before the fort, can i lose my fort instead of an amir,
    sacrifice the qasbah to save a troop when defending, what order do casualties come off,
    are buildings protected until the guys are dead, can my fort soak a hit, is it discs last like in coin]
  answer: No
  statement: "A defender may lose its pieces in any order: a Fort, Temple or Qasbah need not go last."
  reason: A defender picks any of its pieces in the space. No rule keeps Structures for last.
  general: true
  rules: ["1.10"]
  terms: [casualties, structure]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 3 troops, 2 rebelling amirs, fort
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [2, 4, 6, 5, 6]
      say: Delhi scores one hit.
    - bahmani: [fort]
      say: The Bahmanis give up the Fort, and keep both Amirs.
      expect: {pieces: {gujarat: {fort: 0, amir: 2}}}
  near:
    question: Must the Structure go if the hits outnumber my Units?
    also_asked: [can a fort be destroyed in battle, more hits than amirs does the fort go, do leftover hits kill the temple,
      can i refuse to lose my building, he killed all my guys with a hit to spare is my structure gone,
      how do i knock down a fort, does the qasbah survive excess damage, can attacks remove structures]
    answer: Yes
    statement: A defender must lose its Fort, Temple or Qasbah when the hits outnumber its Units in the space.
    reason: Every hit takes a piece for as long as you have one there.
    steps:
      - delhi: [limited, attack, gujarat]
        dice: [1, 2, 3, 5, 6]
        say: Three hits take both Amirs and the Fort.
        expect: {pieces: {gujarat: {bahmani: 0}}}

- id: a-temple-can-take-the-hit
  topic: battles
  question: My Rajas and Temple are attacked. Can I take the hit on the Temple instead of a Raja?
  also_asked: [can i take the hit on my temple instead of a raja, lose the temple and keep my rajas,
    can yellow give up a temple as a casualty, does a temple absorb a hit, must rajas die before the temple,
    sacrifice my shrine to save a guy, can a temple count as my loss, can i pick the temple when i get hit]
  answer: Yes
  statement: When Vijayanagara defends, it may take a hit on its Temple in the space instead of a Raja.
  reason: The choice is yours. The Temple takes its point and its Tax with it.
  rules: ["1.10", "5.3"]
  terms: [casualties, temple, raja]
  position:
    resources: {delhi: 2, vijayanagara: 2}
    spaces:
      karnataka: 3 troops, 2 rebelling rajas, temple
  steps:
    - delhi: [limited, attack, karnataka]
      dice: [2, 4, 5, 6, 5, 6]
      say: Delhi scores one hit.
    - vijayanagara: [temple]
      say: Vijayanagara keeps both Rajas, and loses the Temple's point.
      expect: {pieces: {karnataka: {temple: 0, raja: 2}}, vp: {vijayanagara: 0}}
  near:
    question: Can the Temple take a hit for the Raja that it sent to support an Attack next door?
    also_asked: [can the supporting temple take the hit, can i lose the fort that gave support,
      is my qasbah next door at risk when it supports, can hits go on the building in the adjacent province,
      does supporting endanger my structure, can i remove guys next door who did not support,
      can the defender destroy my supporting fort, take losses from non supporters in the neighbouring space]
    answer: No
    statement: "A Structure that sends support can't be lost in that battle: in its space, only the supporting Units are at risk."
    reason: In the supporters' space, only the Units that supported are at risk.
    rules: ["3.4.4", "1.10"]
    change: {spaces: {karnataka: "2 rebelling rajas, temple", andhra: "rebelling raja, 3 troops"}}
    steps:
      - vijayanagara: [limited, attack, andhra, karnataka]
        dice: [3, 4, 5, 6, 1, 6]
        say: The hit falls on one of the two Rajas that fought.
        expect: {options: [rebelling_raja, supporting_rebelling_raja]}

- id: attacker-loses-its-structure
  topic: battles
  question: I am the attacker. Can I take a hit on my own Structure there?
  also_asked: [attacker loses a qasbah instead of a troop, can the attacking side remove its fort,
    i attacked can i lose my temple instead of a raja, can the defenders hits destroy the attackers building,
    must the attacker lose units only, which pieces may the attacker lose, my attack went badly does my fort die too,
    can my own structure soak hits when i attack]
  answer: "{units_only_losses? No|Yes}"
  statement: "{units_only_losses? With the Units-only rule option on, an attacker can't take a hit on its own Structure: its losses are Units.|As we read it, an attacker may take a hit on its own Fort, Temple or Qasbah in the battle's space, instead of a Unit.}"
  reason: "{units_only_losses? The Units-only rule option is on, which follows one unofficial edition. Our source lets both sides lose any piece.|Our source lets both sides lose pieces, and a Structure is a piece. One unofficial edition lets the attacker lose only Units.}"
  rules: ["1.10"]
  points: [attacker_losses]
  terms: [casualties, structure]
  position:
    switches: "{units_only_losses? units_only_losses|}"
    resources: {delhi: 2}
    spaces:
      andhra: troop, governor, qasbah, 2 rebelling rajas
  steps:
    - delhi: [limited, attack, andhra]
      dice: [3, 4, 5, 6, 1, 6]
      say: Delhi misses, and takes one hit.
    - delhi: ["{units_only_losses? troop|qasbah}"]
      say: "{units_only_losses? The hit has to fall on a Unit.|It gives up the Qasbah.}"
      expect: {pieces: {andhra: {qasbah: "{units_only_losses? 1|0}", delhi: 2}}}
  near:
    question: Can the attacker lose its Structure with the Units-only rule option {units_only_losses? off|on}?
    also_asked: [what does the units only switch do, units only losses setting,
      house rule that attackers keep their structures, variant where the attacker cannot lose a fort,
      toggle for attacker losses, unofficial edition attacker casualties, we play that attackers only lose units,
      option to protect the attackers building]
    answer: "{units_only_losses? Yes|No}"
    statement: "{units_only_losses? With the Units-only rule option off, an attacker may lose its own Structure in the battle's space.|With the Units-only rule option on, an attacker loses only Units, and never its own Structure.}"
    reason: "{units_only_losses? Without that rule option, the attacker may lose any of its pieces there.|With that rule option, the attacker's losses are Units.}"
    change: {switches: "{units_only_losses? |units_only_losses}"}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [3, 4, 5, 6, 1, 6]
      - delhi: ["{units_only_losses? qasbah|troop}"]
        say: "{units_only_losses? Delhi gives up the Qasbah.|The hit has to fall on a Unit.}"
        expect: {pieces: {andhra: {qasbah: "{units_only_losses? 0|1}", delhi: 2}}}

- id: the-owner-picks-losses
  topic: battles
  question: I scored a hit. Can I choose to kill the Governor?
  also_asked: [who chooses casualties, does the attacker pick which pieces die, can i target the governor with my hit,
    who decides what gets removed in a fight, do i get to choose my own losses, can i snipe his fort,
    can delhi lose a troop instead of the governor, must troops die before governors, who assigns the damage]
  answer: No
  statement: Each side in a battle chooses its own losses, so you can't aim a hit at a Governor or a Structure.
  reason: Each side picks its own losses, so Delhi can feed you Troops.
  general: true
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
    also_asked: [do troops protect a governor from conspire, how do i get at a governor hiding behind cubes,
      can teal assassinate a guarded governor, kill the governor without a battle,
      can delhi give up a troop instead when i conspire, does conspire let me pick the governor, bodyguards against conspire,
      get rid of a governor in a big stack]
    answer: Yes
    statement: Conspire can replace a Governor in a Province with a Bahmani piece, however many Troops guard him.
    reason: In a Province with a Bahmani piece, Conspire goes straight for the Governor, however many Troops guard him.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, malwa, obedient_amir, done]
        say: An Amir takes his place.
        expect: {pieces: {malwa: {governor: 0, troop: 1, amir: 4}}}

- id: the-dead-still-hit-back
  topic: battles
  question: My hits wipe out the defender. Does it still hit me back?
  also_asked: [are losses simultaneous, do killed units still roll, he wiped me out do i still roll, do dead guys shoot back,
    does the attacker remove my pieces before i roll, do i count my units before or after casualties,
    can both sides be destroyed, who deals damage first, all my amirs died do my hits count]
  answer: Yes
  statement: "Battle losses are simultaneous: a side that is wiped out still scores its hits, with all the Units that it began with."
  reason: Both sides count their hits before anything comes off the board.
  general: true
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
    also_asked: [does an empty fort fight back, can a lone temple kill anything,
      can i lose troops attacking an undefended building, does a qasbah alone hit on ones, fort with no amirs rolled a 1,
      is it risky to attack a structure with no garrison, does a bare disc deal damage,
      what does a defender with zero units hit on]
    answer: No
    statement: A Fort, Temple or Qasbah with no Units can't score a hit, even on a 1.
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
  also_asked: [can troops attack face down units, are obedient guys safe from the sultan, who can delhi attack,
    can black attack my amirs if they are not rebelling, can delhi attack obedient rajas,
    does the sultanate need rebels to fight, i have not flipped can he hit me, what are legal targets for delhi,
    can delhi kill loyal units in battle]
  answer: No
  statement: Delhi can't Attack a faction whose Units in the space are all Obedient, unless a card flips them. It needs Rebelling Units, Invaders or an exposed Structure.
  reason: Delhi's Attack needs rebels or an exposed Structure. Its tool against Obedient Units is Govern, though card 1 can flip them first.
  general: true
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
    also_asked: [can yellow attack teal, can the bahmanis attack obedient rajas,
      can the two southern players fight each other, does obedience protect me from the other rebel,
      do i have to be rebelling to attack, can obedient amirs attack, who can vijayanagara attack,
      can rajas fight amirs in a tributary province, who can the bahmanis attack]
    answer: Yes
    statement: The Bahmanis and Vijayanagara may Attack each other in a Province whether their Units are Obedient or Rebelling.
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
  also_asked: [mixed obedient and rebelling units attacked, do defenders flip when delhi attacks,
    only one of my guys is flipped can he kill the rest, do my obedient amirs help defend beside a rebel,
    can delhis hits land on the face down ones too, does being attacked by the sultan make me rebelling,
    some rajas rebelling and some not who fights, is one rebel enough for delhi to attack the whole stack]
  answer: Yes
  statement: One Rebelling Unit lets Delhi Attack its faction in that space. All that faction's Units there turn Rebelling, fight, and can be lost.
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
    also_asked: [yellow is rebelling here can delhi hit my obedient amirs, does the other players rebel make me a target,
      a rebel amir shares the province with my obedient rajas, do my guys flip when delhi attacks the other faction,
      am i dragged in by my rivals rebellion, are loyal bystanders safe next to rebels,
      teal flipped but i did not can black attack me, is delhis target checked per faction]
    answer: No
    statement: "One faction's Rebelling Units don't expose another's: Delhi can't Attack your Obedient Amirs because a Raja there is Rebelling, or the reverse."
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
  also_asked: [when is a structure exposed, does one obedient amir protect a fort,
    can the sultan destroy my temple with a loyal raja on it, how do i keep my building safe from delhi,
    can delhi attack a fort with face down guys, what does exposed mean,
    does a garrison that is not rebelling shield the disc, can black go round my obedient raja to hit the temple]
  answer: No
  statement: Delhi can't Attack a Fort or Temple while its owner has Units in the space and all are Obedient, unless a card flips them.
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
    also_asked: [how can delhi get rid of a guarded temple, govern the raja away then attack the temple,
      he governed off my last amir is my fort in danger, how does the sultan crack a fort with obedient amirs,
      remove the garrison first and then the building, is my temple exposed after govern,
      two step way to destroy a structure, governor cleared my guys can troops now smash the disc]
    answer: Yes
    statement: Once Govern removes the last Obedient Unit beside a Fort or Temple, Delhi can Attack the Structure with a later Command.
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
  also_asked: [do i flip when i attack troops, attack delhi and stay obedient,
    i missed everything do my guys still turn over, does fighting the sultan make me a rebel,
    what happens to my amirs when they attack black, do rajas go face up for attacking a governor,
    can obedient units attack delhi, do attackers become rebelling]
  answer: Yes
  statement: Amirs or Rajas that Attack Delhi turn Rebelling, whatever the dice show.
  reason: Attacking Delhi is what flips them, whatever the dice say.
  general: true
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
    question: Does Attacking the other southern faction flip them too?
    also_asked: [do i flip when i attack yellow, does attacking the bahmanis make my rajas rebelling,
      stay obedient while fighting the other southern player, teal attacked me do my guys turn over,
      amirs versus rajas who flips, does a fight between the two rebels expose us to delhi,
      do defenders flip in a southern battle, still face down after hitting my rival]
    answer: No
    statement: As we read it, a battle between the Bahmanis and Vijayanagara flips nobody by itself, though a faction that takes Control turns its Units there Rebelling.
    reason: As we read it, a battle between the two flips nobody by itself. Whoever takes Control by it still flips, as always.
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
  also_asked: [can we fight the sultan before the first succession, is attack locked in the early game,
    can i attack on the first turn, do i have to wait for tughlaq to attack, are battles allowed under khalji,
    can i kill troops before the dynasty flips, when can i start attacking delhi, is there a peace at the start]
  answer: Yes
  statement: "You may Attack in either Dynasty, even against Delhi: the Khalji Dynasty holds back only the Rebel Command."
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
    question: My Attack turned them Rebelling. Does that let me Rebel early?
    also_asked: [i attacked delhi early so can i rebel now, my guys are already flipped under khalji can i take the province,
      does an early attack open up rebel, i cleared out the troops before the succession can i declare independence,
      rebelling units during khalji may they rebel, can fighting get round the dynasty limit,
      won a battle in the first quarter can i revolt, does killing the garrison let me rebel sooner]
    answer: No
    statement: "Attacking Delhi doesn't unlock Rebel: that waits for the first Succession, unless a card says otherwise."
    reason: Rebel waits for the Tughlaq Dynasty, unless an Event says otherwise.
    rules: ["3.4.3", "2.7"]
    steps:
      - vijayanagara: [limited, attack, andhra]
        dice: [2, 4, 5, 6, 5, 6]
        say: The Rajas flip and clear Andhra, which is still Tributary.
        expect: {control: {andhra: tributary}}
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: khalji
        say: The majority is there, but it is too early.

- id: spare-hits-are-lost
  topic: battles
  question: I rolled more hits than my target has pieces. Do the rest hit the third faction?
  also_asked: [attack two factions at once, do extra hits spill over, what happens to overkill,
    can i split my hits between teal and yellow, does the third player join the battle, can we defend together against delhi,
    do my allys units count in my fight, three factions in one province who do i attack, can we gang up in a single battle]
  answer: No
  statement: An Attack has one defending faction in each space. Spare hits are lost, and the third faction neither fights nor takes losses.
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
    also_asked: [can i attack yellow here and teal there, must all my battles be against the same player,
      different enemies in different provinces, fight mongols and rebels with one command,
      do i name one opponent for the whole attack, can i hit both rivals in the same turn, change target between spaces,
      attack delhi in one region and my rival in another]
    answer: Yes
    statement: One Attack Command may target a different faction in each of its spaces.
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

- id: who-may-support
  topic: battles
  question: Can Units that stand with my Structure join my Attack in an adjacent space?
  also_asked: [how does support work, can units next door join my attack, what do i need for support,
    how many units can support, can a governor support, how many troops does a qasbah lend to a battle,
    can neighbours help me fight, who can give support, bring in guys from an adjacent province for a battle]
  answer: Yes
  statement: "An Attack may draw support from one adjacent space with your Structure: up to two Units from a Qasbah or Fort, or one Raja from a Temple."
  reason: That is support. They count as your Units for hits, and can be lost, but they don't move.
  general: true
  rules: ["3.2.4", "3.3.4", "3.4.4"]
  terms: [support, attack]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: troop, governor, qasbah
      madhyadesh: troop, 2 rebelling amirs
  steps:
    - delhi: [limited, attack, madhyadesh, malwa, 1, 1]
      dice: [3, 4, 5, 6, 5, 6]
      say: A Troop and a Governor support from Malwa, so the 3 hits.
      expect: {hits: {delhi: 1}}
  near:
    question: Can they support across the Vindhya Range?
    also_asked: [can i support over the mountains, does the vindhya range block support, qasbah in malwa supporting gondwana,
      fort in madhyadesh helping an attack in jaunpur, support across a blocked border, can helpers cross the ridge,
      does my fort reach past the range, is support stopped by impassable terrain]
    answer: No
    statement: Support can't cross the Vindhya Range, between Malwa and Gondwana or between Madhyadesh and Jaunpur.
    reason: Provinces that the Range divides are not adjacent.
    rules: ["1.3.6", "3.2.4"]
    change: {spaces: {madhyadesh: empty, gondwana: "troop, 2 rebelling amirs"}}
    steps:
      - delhi: [limited, attack, gondwana]
        dice: [3, 4, 5, 6, 5, 6]
        say: The Troop in Gondwana fights alone, and the same 3 misses.
        expect: {hits: {delhi: 0}}

- id: supporters-stay-home
  topic: battles
  question: Do my supporting Units move into the battle, and count for Control there?
  also_asked: [do supporters advance after winning, where do support guys end up, do supporting troops move in,
    does support count toward my majority, can my helpers occupy the province afterwards,
    do i physically move the cubes that support, do supporters go back home, can i take control with support]
  answer: No
  statement: Supporting Units stay in their own space, so they don't count for Control where the battle is fought.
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
    also_asked: [can supporters die, can i take hits on my support first, are supporting units safe from casualties,
      lose the guys next door instead, must local units be removed before helpers, can a supporting raja be killed,
      put the damage on the troops at the qasbah, sacrifice support to keep my majority]
    answer: Yes
    statement: An attacker may take its losses from its supporters, even before the Units in the battle's space.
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
  also_asked: [support from two qasbahs, can i stack support from several spaces, can two forts support the same attack,
    two temples next door do i get two rajas, one helper from each neighbouring province,
    how many structures can support one battle, combine support from multiple regions, do all my adjacent forts join in]
  answer: No
  statement: Each battle may have support from only one adjacent space, however many of your Structures are next to it.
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
    also_asked: [how many amirs can a fort send, can two amirs support from one fort, bahmani support limit,
      can three amirs help from a fort, how much support does teal get, does a fort lend one guy or two,
      can my whole garrison support, maximum helpers from a castle]
    answer: Yes
    statement: A Fort can send up to two of the Amirs in its Province to support an adjacent Attack.
    reason: A Fort sends up to two.
    change: {spaces: {gujarat: "2 rebelling amirs, fort", maharashtra: fort}}
    steps:
      - bahmani: [limited, attack, madhyadesh, gujarat, 2]
        dice: [2, 3, 3, 3, 5, 6]
        say: With three Units, all four dice hit.
        expect: {hits: {bahmani: 4}}

- id: one-structure-supports-two-battles
  topic: battles
  question: Can I use the same Fort to support two Attacks in one Command?
  also_asked: [can i use the same fort to support two attacks, can one qasbah support several battles,
    does a temple support only once per turn, is my fort used up after supporting, one structure helping in two provinces,
    four amirs at a fort can two go each way, support twice from the same space with other guys,
    is the support limit per battle or per command]
  answer: Yes
  statement: As we read it, one Fort, Qasbah or Temple may support two or more battles of an Attack Command, with different Units each time.
  reason: As we read it, the Command uses up Units, and not the Fort. Each battle may draw up to two Amirs that have not fought yet.
  rules: ["3.3.4", "3.1"]
  points: [support_again]
  terms: [support, fort, command]
  position:
    resources: {bahmani: 3}
    spaces:
      maharashtra: independent, 4 amirs, fort
      gujarat: rebelling amir, 2 troops
      madhyadesh: rebelling amir, 2 troops
  steps:
    - bahmani: [attack, gujarat, maharashtra, 2]
      dice: [3, 4, 5, 6, 5, 6]
      say: Two Amirs support the battle in Gujarat.
    - bahmani: [madhyadesh, maharashtra, 2]
      dice: [3, 4, 5, 6, 5, 6]
      say: The other two support in Madhyadesh. The 3 hits both times.
      expect: {pieces: {gujarat: {troop: 1}, madhyadesh: {troop: 1}}}
  near:
    question: Can the same two Amirs support both?
    also_asked: [use the same supporters twice, can the same two amirs support both attacks, can one raja help in two fights,
      reuse my support troops in the next battle, do supporters get tired, how many battles can a single unit support,
      same guys backing up two provinces, can a cube support again this turn]
    answer: No
    statement: A Unit can support only one battle in an Attack Command.
    reason: Each Unit is used once in a Command.
    rules: ["3.1", "3.3.4"]
    points: []
    change: {spaces: {maharashtra: "independent, 2 amirs, fort"}}
    steps:
      - bahmani: [attack, gujarat, maharashtra, 2]
        dice: [3, 4, 5, 6, 5, 6]
      - bahmani: [madhyadesh]
        dice: [3, 4, 5, 6, 5, 6]
        say: Nobody is left to support in Madhyadesh, and there the 3 misses.
        expect: {pieces: {gujarat: {troop: 1}, madhyadesh: {troop: 2}}}

- id: a-temple-sends-one
  topic: battles
  question: How many Rajas can support an Attack from a Temple?
  also_asked: [does a temple give two supporters like a fort, vijayanagara support limit, how many rajas can support,
    how much help does yellow get from a temple, can two rajas support from next door, can temples support attacks,
    does yellow get support at all, maximum helpers from a shrine]
  answer: 1 Raja
  statement: A Temple can send only one Raja to support an adjacent Attack, however many stand with it.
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
    also_asked: [can i support without a temple, do i need a fort to support, can troops support with no qasbah,
      is controlling the next province enough for support, can any adjacent units help,
      can i use another players structure for support, no building next door can my guys still join,
      does support depend on control]
    answer: 0 Rajas
    statement: Units can't support an Attack without their own faction's Structure in their space. Control makes no difference.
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
  also_asked: [does the defender get support, adjacent fort helps when defending, can i call in neighbours when attacked,
    can my temple send a raja to defend, does a qasbah help against a mongol attack next door,
    does a fort protect adjacent provinces, reinforcements for the defence, he attacks me can my guys nearby join in]
  answer: No
  statement: Only the attacker gets support. A defender fights with the Units in the space, and a Fort next door does nothing for it.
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
    also_asked: [can my fort support a counterattack, he hit me can i strike back with support,
      does fort support work when i am the attacker, retaliate with help from next door,
      when do the amirs in my fort get to help, use the garrison on my own turn, revenge attack with supporters,
      is fort support for offence]
    answer: Yes
    statement: Amirs with a Fort can support your own Attack on an adjacent Province, including a counterattack on your turn.
    reason: Now you are the attacker.
    steps:
      - bahmani: [limited, attack, gujarat, maharashtra, 2]
        dice: [2, 3, 6, 6, 5, 6]
        say: With two supporters, the same 2 and 3 both hit.
        expect: {hits: {bahmani: 2}}

- id: support-attacks-alone
  topic: battles
  question: Can I Attack a Province where I have no piece, using only support?
  also_asked: [attack from next door with no units in the space, qasbah attacks an adjacent province,
    do i need a guy in the province if i have support, can supporters fight alone, ranged attack from a fort,
    can a temple raja raid a neighbour by himself, support only attack, must i be present to use support]
  answer: Yes
  statement: You may Attack in a Province where you have no piece, using only supporters from your adjacent Structure.
  reason: Supporters may make the whole Attack. They don't move in, and with no piece of yours there, any losses fall on them.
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
    also_asked: [can i attack an adjacent province, do i have to move in before attacking,
      can i attack across a border without a fort, does attack include moving, must i be in the same space to fight,
      can troops hit a neighbouring region with no qasbah,
      attack into the area next to mine]
    answer: No
    statement: You can't Attack an adjacent space where you have no Unit, unless supporters join from a Structure of yours.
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
  question: My Troops supported one battle. Can they then Attack in their own space, in the same Command?
  also_asked: [support and then attack in their own space, can a unit fight twice in one turn,
    my guys already attacked can they now support, does supporting use up a unit,
    can troops battle at home after helping next door, attack with an amir then lend him as support,
    do units get exhausted during an attack, double duty for the same cubes]
  answer: No
  statement: Each Unit takes part in one battle of an Attack Command, so Units that supported can't also Attack in their own space.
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
    also_asked: [can i support with just one, do i have to send both supporters, keep one troop back for a second battle,
      split my guys between support and their own fight, can a province support and also be attacked in,
      can the rest of the garrison attack at home, partial support, is two supporters a maximum or a must]
    answer: Yes
    statement: You may send fewer supporters than the limit, and Units held back can still fight in another battle of the Command.
    reason: You may send fewer than two in support, and the one left over is unused.
    steps:
      - delhi: [attack, gujarat, malwa, 1]
        dice: [2, 4, 5, 6, 5, 6]
        say: One Troop supports.
      - delhi: [malwa]
        dice: [1, 2, 5, 6, 5, 6]
        say: The other fights in Malwa, alone, and hits only on a 1.
        expect: {hits: {delhi: 1}, pieces: {malwa: {amir: 0}}}

- id: used-units-can-still-be-lost
  topic: battles
  question: Two Troops gave support, and a third now Attacks in their own space. Can the two be lost in that battle?
  also_asked: [can i lose units used earlier in the command, can troops that already supported die in their own province,
    are used units immune to hits, take casualties on guys who did not fight, more hits than fresh attackers who dies,
    can spent amirs soak damage, do exhausted units count as losses,
    my supporters are sitting out this battle can they be killed]
  answer: Yes
  statement: As we read it, when you Attack in a space, your Units there can be taken as losses even if they supported an earlier battle of the Command.
  reason: As we read it, the attacker's losses come from its Units in the space, whether or not they fought there.
  rules: ["1.10", "3.1"]
  points: [used_units_lost]
  terms: [casualties, support, command]
  position:
    resources: {delhi: 3}
    spaces:
      malwa: 3 troops, qasbah, 2 rebelling amirs
      gujarat: troop, rebelling amir
  steps:
    - delhi: [attack, gujarat, malwa, 2]
      dice: [3, 4, 5, 6, 5, 6]
      say: Two Troops in Malwa support the battle in Gujarat.
    - delhi: [malwa]
      dice: [4, 5, 6, 6, 1, 2]
      say: The third Attacks at home, and the Amirs score two hits.
    - delhi: [troop, troop]
      say: Only one Troop fought, but two fall.
      expect: {pieces: {malwa: {troop: 1, qasbah: 1}}}
  near:
    question: Do the two add to my hit number in that battle?
    also_asked: [do used units count for hits, do troops that already supported add strength at home,
      what do i hit on if some of my guys already fought, do spent units raise my number,
      three in the space but two supported what do i need, count exhausted amirs in the second battle,
      are earlier supporters involved units, strength after lending support]
    answer: No
    statement: Units that supported an earlier battle of the Command add nothing to your hit number in a later one.
    reason: The Command has used them, so only the third Troop counts.
    rules: ["3.1", "1.10"]
    points: []
    steps:
      - delhi: [attack, gujarat, malwa, 2]
        dice: [3, 4, 5, 6, 5, 6]
      - delhi: [malwa]
        dice: [2, 3, 6, 6, 5, 6]
        say: One Unit needs 1s, so the 2 and the 3 miss.
        expect: {hits: {delhi: 0}}

- id: supporters-flip-against-delhi
  topic: battles
  question: Do Obedient Amirs flip when they only support an Attack on Delhi?
  also_asked: [do supporting units turn rebelling, support against the sultanate and stay obedient,
    do my helpers next door flip, does the raja at my temple turn over if he supports,
    does the whole garrison flip or just the supporters, are supporters exposed after hitting troops,
    face down amirs supporting against black, does lending support make me a rebel]
  answer: Yes
  statement: As we read it, Obedient Amirs or Rajas that support an Attack on Delhi turn Rebelling. Others in their space don't flip.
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
    question: Must I take their support, and so flip them?
    also_asked: [do i have to use support, is support mandatory, can i leave my fort guys out of it,
      decline support to stay obedient, can i attack without my neighbours, does an adjacent qasbah join automatically,
      skip the help from my temple, must supporters take part]
    answer: No
    statement: "Support is optional: you may Attack with just the Units in the space, and those next door neither flip nor risk losses."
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
  also_asked: [do all my units in the space have to fight, attack with part of my force, can i hold some guys back,
    can i choose how many amirs attack, keep a few rajas obedient while the rest fight,
    does everybody flip or only the ones i use, can i leave the governor out of the battle, commit only half my stack]
  answer: No
  statement: All your Units in the space join your Attack, except any that the Command has already used. Against Delhi, all who fight turn Rebelling.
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
    question: In a Tributary Province, can I remove a Troop by Compel, and keep the Rajas already there Obedient?
    also_asked: [kill a troop without flipping my whole stack, do rajas already there flip when compel removes a troop,
      compel instead of attack to stay obedient, which rajas turn over after compelling away a governor,
      does compel expose my old guys, can yellow remove a cube and stay face down, only the new rajas rebel after compel,
      quiet way to pick off a troop]
    answer: Yes
    statement: When Compel removes a Delhi Unit, only the Rajas that it brought in turn Rebelling, unless Vijayanagara takes Control there, which flips them all.
    reason: From Influence 2 Compel may remove one, which flips only the Rajas that it brought in. In an Independent Province, taking Control would flip them all.
    rules: ["4.4.3"]
    points: []
    change: {influence: {vijayanagara: 2}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, done, troop]
        say: One new Raja flips, and the seven don't.
        expect: {pieces: {andhra: {obedient_raja: 7, rebelling_raja: 1, troop: 0}}}
