- id: what-a-die-needs-to-hit
  topic: dice
  question: I have three Units in a battle. What is the highest roll that hits?
  also_asked: [what do i need to roll to hit, how do hits work, do i want high or low rolls, what number hits,
    does equal to my units count as a hit, what does the defender hit on, do i add the dice together,
    is a 1 always a hit with one unit, how do i read the battle dice, i have three guys does a 4 hit]
  answer: "3"
  statement: A die hits when it is no higher than your number of Units in the battle, counting five at most. Attacker and defender score hits alike.
  reason: Low is good. Each die that is no higher than your number of Units is one hit, for attacker and defender alike.
  general: true
  rules: ["1.10"]
  terms: [hit, dice]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 3 troops, 4 rebelling amirs
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [1, 3, 4, 5, 4, 5]
      say: Three Troops hit with the 1 and the 3. Four Amirs hit with the 4.
      expect: {hits: {delhi: 2, bahmani: 1}}
  near:
    question: What is it with two more Units in support?
    also_asked: [does support give extra dice, what does support actually do, do supporters count toward my hit number,
      do helpers raise my strength, roll more with a qasbah next door, three troops plus two supporting what hits,
      what bonus comes from support, are supporting amirs involved units]
    answer: "5"
    statement: Supporters count as Units for the number that you need to hit. They add no dice.
    reason: Supporters raise the number that hits. They add no dice.
    rules: ["1.10", "3.2.4"]
    change: {spaces: {malwa: "2 troops, qasbah"}}
    steps:
      - delhi: [limited, attack, gujarat, malwa, 2]
        dice: [1, 3, 4, 5, 5, 6]
        say: The same four dice all hit.
        expect: {hits: {delhi: 4}, dice: {delhi: 4}}

- id: a-six-never-hits
  topic: dice
  question: I have seven Units. Does a 6 hit, as rolled?
  also_asked: [what do i hit on with six or more units, do big armies hit automatically, is a six always a miss,
    i have eight troops do sixes count, is there a cap on the hit number, any point attacking with more than five guys,
    maximum strength in battle, do six mongols hit on a 6]
  answer: No
  statement: A 6 never hits, however many Units you have, unless a Charge lowers it.
  reason: A die hits when it is no higher than your number of Units, but that number stops at 5.
  rules: ["1.10"]
  terms: [hit, dice]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: 7 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [5, 6, 6, 6, 5, 6]
      say: The 5 hits, and the three 6s miss.
      expect: {hits: {delhi: 1}}
  near:
    question: Does it hit if I Charge it?
    also_asked: [can i charge a six, can cavalry make a 6 hit, use a horse on a natural six, are sixes locked,
      lower a 6 to a 5, can a rolled six be modified, does a charged six count, rescue a six with a token]
    answer: Yes
    statement: A Charge turns a 6 into a 5, which hits if you have five or more Units in the battle.
    reason: A Charge makes it a 5, which hits with five Units or more.
    change: {cavalry: {delhi: 1}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [5, 6, 6, 6, 5, 6]
      - delhi: [charge_6]
        say: One token turns a 6 into a second hit.
        expect: {hits: {delhi: 2}}

- id: structures-add-no-strength
  topic: dice
  question: I fight with just two Rajas and a Temple. Does a 3 hit?
  also_asked: [do forts count as units in battle, does a structure add to my hit number, does my temple add strength,
    two amirs and a fort what do i hit on, do buildings fight, count the qasbah for combat, is it pieces or units for hits,
    do discs help my roll]
  answer: No
  statement: Forts, Temples and Qasbahs don't count toward the number that you need to hit. Only Units do.
  reason: Only Units set the number you need. A Structure counts for Control, but not for hits.
  rules: ["1.10", "1.4.2"]
  terms: [hit, structure, unit]
  position:
    resources: {vijayanagara: 2, delhi: 2}
    spaces:
      andhra: 2 rebelling rajas, temple, 2 troops
  steps:
    - vijayanagara: [limited, attack, andhra]
      dice: [3, 3, 5, 6, 5, 6]
      say: Two Units need a 2 or less.
      expect: {hits: {vijayanagara: 0}}
  near:
    question: Does a 3 hit for two Troops and a Governor?
    also_asked: [do governors fight, does the governor count in battle, can a governor attack alone,
      is a governor worth more than a troop in combat, does the black piece add strength,
      two troops and a governor what hits, can a lone governor defend himself, governor combat value]
    answer: Yes
    statement: A Governor is a Unit, and counts toward Delhi's hit number just as a Troop does.
    reason: A Governor is a Unit, and fights like a Troop.
    rules: ["1.10", "1.4.1"]
    change: {spaces: {andhra: "2 rebelling rajas, 2 troops, governor"}}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [3, 3, 5, 6, 5, 6]
        say: Three Units, and both 3s hit.
        expect: {hits: {delhi: 2}}

- id: one-unit-rolls-four-dice
  topic: dice
  question: I Attack with a single Unit, and there is no Fort. How many dice do I roll?
  also_asked: [one die per unit, can one amir kill more than one piece, how many dice do i roll when attacking,
    how many dice does the attacker get, do more troops mean more dice, how many dice in a battle,
    i only have one guy do i still roll four, how many red dice, how many dice does delhi attack with]
  answer: 4 dice
  statement: An attacking player rolls 4 dice, however many Units fight, or 3 against Bahmanis with a Fort unless a card says otherwise.
  reason: The number of dice doesn't depend on your Units. The attacker normally rolls four, and the defender two.
  general: true
  rules: ["1.10", "3.4.4"]
  terms: [dice, hit, attack]
  position:
    resources: {vijayanagara: 2}
    spaces:
      andhra: raja, 3 amirs
  steps:
    - vijayanagara: [limited, attack, andhra]
      dice: [1, 1, 2, 6, 5, 6]
      say: One Unit hits only on 1s. It rolls two of them, and kills two Amirs.
      expect: {dice: {vijayanagara: 4, bahmani: 2}, pieces: {andhra: {amir: 1}}}
  near:
    question: How many against Amirs with a Fort?
    also_asked: [how many dice against a fort, what does a fort do in defence, does a fort reduce the attackers dice,
      attacking teals castle what do i roll, fort penalty, do i lose a die for the fort, how does a fort protect my amirs,
      does yellow also roll three against a fort]
    answer: 3 dice
    statement: An Attack on the Bahmanis where they have a Fort rolls 3 dice instead of 4, unless a card says otherwise.
    reason: A Fort takes one die from whoever Attacks the Bahmanis there, except on card 30.
    change: {spaces: {andhra: "raja, 3 amirs, fort"}}
    steps:
      - vijayanagara: [limited, attack, andhra]
        dice: [2, 4, 6, 5, 6]
        say: Three dice against two.
        expect: {dice: {vijayanagara: 3, bahmani: 2}}

- id: the-defender-rolls-two-dice
  topic: dice
  question: I am defending with six Units. How many dice do I roll?
  also_asked: [how many dice does the defender roll, do i roll when i am attacked, how many defence dice,
    does the defender get to fight back, can the attacker take losses, more dice for a bigger defending army,
    how many brown dice, he is attacking me what do i throw,
    what does delhi roll when the mongols attack]
  answer: 2 dice
  statement: The defender rolls 2 dice, however many Units it has, unless a card says otherwise.
  reason: A defender rolls two, however large its force. Only a card, such as 28 or 30, takes them away.
  general: true
  rules: ["1.10"]
  terms: [dice, attack]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 3 troops, 6 rebelling amirs
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [4, 5, 6, 6, 4, 5]
      say: Six Amirs roll two dice, and both hit.
      expect: {dice: {bahmani: 2}, pieces: {gujarat: {troop: 1}}}
  near:
    question: How many more do I get for my Fort?
    also_asked: [does a fort give me an extra defence die, do i roll three when defending a fort, bonus dice for a castle,
      does my garrison roll more, does the fort add to my dice or cut his, defender dice with a fort,
      do walls improve my own roll, does teal throw more behind a fort]
    answer: 0 dice
    statement: A Fort gives its defenders no extra dice and no better hit number. It takes a die from the attacker instead.
    reason: A Fort takes a die from the attacker. It gives you none.
    rules: ["1.10", "3.2.4"]
    change: {spaces: {gujarat: "3 troops, 6 rebelling amirs, fort"}}
    steps:
      - delhi: [limited, attack, gujarat]
        dice: [4, 5, 6, 4, 5]
        say: Three dice against the same two.
        expect: {dice: {delhi: 3, bahmani: 2}}

- id: only-forts-cut-dice
  topic: dice
  question: Does a Temple or a Qasbah cost the attacker a die, as a Fort does?
  also_asked: [do all structures defend, how many dice against a qasbah, how many dice against a temple,
    does a temple give a defence bonus, does a qasbah work like a fort, do i lose a die attacking yellows building,
    does a qasbah cut the mongols dice, are temples fortified]
  answer: No
  statement: A Temple or Qasbah doesn't reduce the attacker's dice. Of the Structures, only a Fort does.
  reason: Only the Fort does that. A Temple or Qasbah is just one more piece to lose.
  rules: ["3.3.4", "1.4.2"]
  terms: [fort, temple, qasbah]
  position:
    resources: {bahmani: 2, delhi: 2}
    spaces:
      andhra: 2 rebelling amirs, troop, qasbah
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [3, 4, 5, 6, 5, 6]
      say: The Bahmanis roll all four dice against the Qasbah.
      expect: {dice: {bahmani: 4}}
  near:
    question: Does a Fort still cost a die with no Amir in it?
    also_asked: [how many dice against an empty fort, does a fort need a garrison to work, lone fort still three dice,
      does an unmanned castle cost me a die, no amirs left is the fort penalty gone, four dice on an abandoned fort,
      must teal have guys there for the fort to defend, undefended fort dice]
    answer: Yes
    statement: A Fort cuts an Attack on the Bahmanis to 3 dice even with no Amir in it, unless a card says otherwise.
    reason: The Fort does it, not its garrison.
    rules: ["3.2.4"]
    change: {spaces: {andhra: "fort, 2 troops"}}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [3, 4, 5, 5, 6]
        say: Delhi rolls three dice at the empty Fort.
        expect: {dice: {delhi: 3}}

- id: a-fort-shelters-only-the-bahmanis
  topic: dice
  question: Delhi Attacks Rajas in a Province with a Bahmani Fort. How many dice does it roll?
  also_asked: [does a fort protect other factions, third party fort in the battle, can rajas hide behind a bahmani fort,
    attacking yellow where teal has a fort, do troops benefit from an enemy fort,
    does my own fort cost me a die when i attack, someone elses castle in the province,
    is the fort penalty for any attack in that space]
  answer: 4 dice
  statement: A Fort costs the attacker a die only when the Bahmanis defend. It doesn't shelter Rajas or Troops in its Province.
  reason: A Fort takes a die away only when the Bahmanis are the defender.
  rules: ["3.2.4"]
  points: [fort_dice]
  terms: [fort, dice]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: 3 troops, 2 rebelling rajas, rebelling amir, fort
  steps:
    - delhi: [limited, attack, andhra, vijayanagara]
      dice: [4, 4, 5, 6, 5, 6]
      say: The Fort does nothing for the Rajas.
      expect: {dice: {delhi: 4}}
  near:
    question: How many if it Attacks the Amir there?
    also_asked: [does a fort work without control, does my fort defend in a tributary province,
      fort in a province yellow controls still three dice, delhi picks the amirs rather than the rajas at a fort,
      does a shared province cancel the fort, do i need the majority for my fort to protect me,
      fort bonus in enemy territory, does a third faction switch off my castle]
    answer: 3 dice
    statement: An Attack on the Bahmanis in their Fort's Province rolls 3 dice whoever else is there or Controls it, unless a card says otherwise.
    reason: Now the Fort's owner is defending.
    points: []
    steps:
      - delhi: [limited, attack, andhra, bahmani]
        dice: [4, 5, 6, 5, 6]
        say: The same Province, and one die fewer.
        expect: {dice: {delhi: 3}}

- id: what-cavalry-does
  topic: dice
  question: Can I both Charge and Screen in one battle?
  also_asked: [what does cavalry do, how do i use horses, what are the horse tokens for,
    can i charge and screen in the same battle, is there a limit to horses per battle, how many cavalry can i spend,
    difference between charge and screen, can the attacker screen, can the defender charge, how does a charge work]
  answer: Yes
  statement: After the roll, each Cavalry token can Charge (lower one of your dice by 1) or Screen (remove an enemy die other than a 1). Spend any number, in any mix.
  reason: Each token does one or the other, and you may spend as many as you hold.
  general: true
  rules: ["1.10"]
  terms: [cavalry, charge, screen]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 2}
    spaces:
      malwa: 3 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [4, 6, 6, 6, 2, 6]
    - delhi: [charge_4, screen_2]
      say: One token makes a hit, and the other removes the Bahmanis' only one.
      expect: {hits: {delhi: 1, bahmani: 0}}
  near:
    question: Do the tokens that I hold count as Units in the battle?
    also_asked: [do horses count as units, does cavalry add dice, can i lose a cavalry token instead of a guy,
      does holding cavalry raise my hit number, can horses take hits, do unspent tokens help in a fight,
      is cavalry a piece on the map, can cavalry be killed]
    answer: No
    statement: "Cavalry tokens aren't Units: they add no dice and no strength, and can't be taken as losses."
    reason: Cavalry is not a piece. It does nothing until you spend it on a die.
    rules: ["1.10", "1.4.1"]
    steps:
      - delhi: [limited, attack, malwa]
        dice: [4, 5, 6, 6, 2, 6]
      - delhi: [done]
        say: Three Troops with two tokens still miss on a 4, and the loss is a Troop.
        expect: {hits: {delhi: 0}, pieces: {malwa: {troop: 2}}, cavalry: {delhi: 2}}

- id: the-defender-spends-last
  topic: dice
  question: Can the defender spend Cavalry after the attacker?
  also_asked: [can the defender spend cavalry after the attacker, who spends horses first, can i use cavalry when defending,
    what order is cavalry played, do i get to respond to his charge, attacker used no tokens can i still use mine,
    who has the last word on the dice, can i wait to see his horses before spending mine,
    does the defender go second with tokens]
  answer: Yes
  statement: The defender may spend Cavalry after the attacker has finished spending, and so has the last word.
  reason: The defender always spends last, having seen what the attacker did, even if that was nothing.
  general: true
  rules: ["1.10"]
  terms: [cavalry, charge, screen]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 1, bahmani: 1}
    spaces:
      malwa: 3 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [4, 6, 6, 6, 4, 6]
    - delhi: [charge_4]
      say: Delhi spends first. Only now are the Bahmanis asked.
      expect: {asks: bahmani cavalry}
    - bahmani: [charge_4]
      say: They answer with a Charge of their own.
      expect: {hits: {delhi: 1, bahmani: 1}}
  near:
    question: Can the third faction spend its Cavalry in our battle?
    also_asked: [can i spend horses in someone elses battle, can a bystander screen, help my ally with my cavalry,
      can the third player charge a die, i am not in the fight can i use a token, can yellow screen for teal,
      interfere in another players roll, can onlookers play cavalry]
    answer: No
    statement: Only the attacker and the defender may spend Cavalry in a battle. The third faction can't.
    reason: Only the two sides that fight may spend, even if the third has pieces in the space.
    change: {cavalry: {delhi: 0, bahmani: 0, vijayanagara: 2}, spaces: {malwa: "3 troops, 3 rebelling amirs, raja"}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [2, 6, 6, 6, 4, 6]
        say: Vijayanagara can't save the Amir.
        expect: {pieces: {malwa: {amir: 2}}, cavalry: {vijayanagara: 2}, asks: table who}

- id: no-screening-a-one
  topic: dice
  question: Can I Screen a die that shows 1, if I spend extra tokens on it?
  also_asked: [cancel an enemy one with a horse, can i screen a 1, are ones unblockable, two tokens to remove a one,
    he rolled snake eyes can i stop it, is a natural 1 safe from cavalry, any way to block a 1,
    which die is immune to screen]
  answer: No
  statement: A die that shows 1 can't be Screened, however many Cavalry you spend.
  reason: A Screen removes any enemy die except a 1, and no number of tokens changes that.
  rules: ["1.10"]
  terms: [screen, cavalry]
  position:
    resources: {delhi: 2}
    cavalry: {bahmani: 3}
    spaces:
      malwa: 3 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [1, 2, 5, 6, 5, 6]
      say: Delhi hits with a 1 and a 2.
    - bahmani: [screen_1]
      refused: "1.10"
      say: The Bahmanis have three tokens, and go for the 1.
  near:
    question: Can I Screen a 2?
    also_asked: [which dice can cavalry remove, how does screen work, can i screen a 2, can i cancel a hit with a horse,
      how do i block damage, what does screening cost, take away one of his dice, can cavalry prevent a loss,
      what is a screen]
    answer: Yes
    statement: A Screen spends one Cavalry to remove one enemy die that shows 2 or more.
    reason: Any other die can be removed, hit or not.
    general: true
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 2, 5, 6, 5, 6]
      - bahmani: [screen_2, done]
        say: The 2 is gone, and only one Amir falls.
        expect: {hits: {delhi: 1}, pieces: {malwa: {amir: 2}}}

- id: screening-a-charged-die
  topic: dice
  question: The attacker Charged a 4 to a 3, for a hit. Can I still Screen it?
  also_asked: [does screen beat charge, remove a die that was already modified, he charged it into a hit can i cancel it,
    can a lowered die be screened, is a charged die protected, counter his horse with mine,
    does he get his token back if i screen that die, block a boosted roll]
  answer: Yes
  statement: The defender may Screen a die that the attacker has Charged, unless it now shows 1.
  reason: You spend after the attacker, on the dice as they then stand. The attacker's token is spent all the same.
  rules: ["1.10"]
  terms: [screen, charge]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 1, bahmani: 1}
    spaces:
      malwa: 3 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [4, 6, 6, 6, 5, 6]
    - delhi: [charge_4]
      say: Delhi Charges its 4 to a 3.
    - bahmani: [screen_3]
      say: The Bahmanis Screen it. Both tokens go back to the pool.
      expect: {hits: {delhi: 0}, cavalry: {pool: 10}}
  near:
    question: Can I if it was Charged from a 2 to a 1?
    also_asked: [can i screen a die charged to 1, charge a 2 to protect it, can i charge a die that already hits,
      does a modified one count as a 1 for screen, how do i make my hit screen proof, is only a natural one immune,
      he lowered his two to a one can i remove it, lock in a hit with a horse]
    answer: No
    statement: A die Charged down to 1 can't be Screened, so an attacker may Charge a 2 that already hits to make it safe.
    reason: It shows 1 now. Charging a 2 that already hits is how an attacker makes it safe.
    steps:
      - delhi: [limited, attack, malwa]
        dice: [2, 6, 6, 6, 5, 6]
      - delhi: [charge_2]
        say: Delhi Charges its 2 to a 1.
      - bahmani: [screen_1]
        refused: "1.10"
        say: That hit is out of reach.

- id: the-attacker-spends-first
  topic: dice
  question: The defender has just spent Cavalry. Can I, the attacker, answer with another token?
  also_asked: [do we alternate cavalry tokens, can the attacker respond to a screen, can i add another horse after he spends,
    back and forth with cavalry, can the attacker spend cavalry after the defender,
    i passed on tokens can i change my mind after the defender charges, second round of horses,
    must the attacker commit all tokens first]
  answer: No
  statement: "The attacker can't spend Cavalry after the defender: it does all its spending first, and there is no second round."
  reason: The attacker does all its spending first, then the defender. There is no second round.
  rules: ["1.10"]
  terms: [cavalry, charge, screen]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 2, bahmani: 1}
    spaces:
      malwa: 3 troops, 3 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [1, 6, 6, 6, 4, 6]
    - delhi: [done]
      say: Delhi sees no enemy hit, and keeps its tokens.
    - bahmani: [charge_4]
      say: The Bahmanis Charge the 4 into a hit, and the battle ends.
      expect: {pieces: {malwa: {troop: 2}}, cavalry: {delhi: 2}, asks: table who}
  near:
    question: Can I Screen a miss in advance, so that it can't be Charged?
    also_asked: [can i screen a miss, remove a die before he charges it, does screen only work on hits, preemptive screen,
      take away his near miss, can i cancel a die that did not hit, stop the defender from charging, screen a 4 just in case]
    answer: Yes
    statement: You may Screen an enemy die that misses, unless it shows 1. An attacker can do so to stop the defender Charging it.
    reason: A Screen may take any die but a 1, whether it hits or not.
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 6, 6, 6, 4, 6]
      - delhi: [screen_4, done]
        say: Delhi removes the 4 while it can.
      - bahmani: [done]
        say: One token can't rescue a 6.
        expect: {pieces: {malwa: {troop: 3}}}

- id: two-charges-on-one-die
  topic: dice
  question: Can I Charge the same die twice?
  also_asked: [stack cavalry on one die, can i charge the same die twice, two horses to turn a 5 into a 3,
    only one token per die, lower a die by two, multiple charges on a single roll, can i charge a 1 down to 0,
    how low can a charge take a die]
  answer: Yes
  statement: You may Charge one die several times. Each token lowers it by 1, to a minimum of 1.
  reason: Each token lowers a die by one, and you may put as many on it as you like.
  rules: ["1.10"]
  terms: [charge, cavalry]
  position:
    resources: {bahmani: 2}
    cavalry: {bahmani: 2}
    spaces:
      gujarat: 2 rebelling amirs, 2 troops
  steps:
    - bahmani: [limited, attack, gujarat]
      dice: [1, 4, 6, 6, 5, 6]
    - bahmani: [charge_4, charge_3]
      say: Two tokens take the 4 down to a 2, for a second hit.
      expect: {hits: {bahmani: 2}, cavalry: {bahmani: 0}}
  near:
    question: Can I spend a token to reroll a die, or to raise an enemy's?
    also_asked: [can i reroll with cavalry, can i charge my opponents die, raise his roll with a horse,
      are there rerolls in battle, add one to an enemy die, spend a token to roll again, can i push his 1 up to a 2,
      bad roll can i throw again]
    answer: No
    statement: Cavalry can't reroll a die or change an enemy's number. A token only lowers one of your dice by 1, or removes an enemy die.
    reason: A token lowers one of your own dice, never below 1, or removes an enemy die. It does nothing else.
    steps:
      - bahmani: [limited, attack, gujarat]
        dice: [1, 4, 6, 6, 2, 6]
        say: The Bahmanis may Charge their 4 or a 6, or Screen either enemy die.
        expect: {options: [charge_4, charge_6, screen_2, screen_6, done]}

- id: a-lone-structure-may-screen
  topic: dice
  question: My Temple is attacked with no Raja there. Can I still spend Cavalry to save it?
  also_asked: [screen with no units, can a lone fort use horses, save my empty temple with cavalry,
    do i need guys there to spend tokens when defending, can an unguarded qasbah block a hit,
    only my building is left can i cancel his die, defend a bare disc with a horse, cavalry without a garrison]
  answer: Yes
  statement: A defender with only a Structure in the space may still spend Cavalry to Screen.
  reason: A defender with no Units can't hit, but it may Screen.
  rules: ["1.10"]
  points: [defender_without_units]
  terms: [screen, structure, cavalry]
  position:
    resources: {delhi: 2}
    cavalry: {vijayanagara: 1}
    spaces:
      karnataka: 2 troops, temple
  steps:
    - delhi: [limited, attack, karnataka]
      dice: [2, 4, 5, 6, 2, 6]
    - vijayanagara: [screen_2]
      say: Delhi's only hit is Screened, and the Temple stands.
      expect: {pieces: {karnataka: {temple: 1}}}
  near:
    question: Can I Charge to make the Temple score a hit?
    also_asked: [can a lone temple charge, make my empty fort hit with cavalry, charge to a 1 with zero units,
      can horses give an unguarded building a kill, any use charging with no guys, can a bare qasbah do damage with tokens,
      cavalry hit without a garrison, lower my die when only my structure defends]
    answer: No
    statement: A defender with no Units can't hit, even by Charging a die down to 1.
    reason: With no Units even a 1 misses.
    points: []
    steps:
      - delhi: [limited, attack, karnataka]
        dice: [2, 4, 5, 6, 2, 6]
      - vijayanagara: [charge_2]
        say: The token is wasted, and the Temple falls.
        expect: {hits: {vijayanagara: 0}, pieces: {karnataka: {temple: 0, troop: 2}}}

- id: a-token-serves-once
  topic: dice
  question: I Attack in two spaces. Can one Cavalry token serve in both battles?
  also_asked: [do i get my horses back after the battle, where does spent cavalry go, can one token be used in two fights,
    is cavalry one use, are horses discarded when used, does my opponent get the token i spend,
    reuse cavalry in the next space, do tokens refresh each turn]
  answer: No
  statement: Spent Cavalry goes straight back to the common pool, so a token serves in only one battle.
  reason: A token that you spend goes back to the common pool at once.
  general: true
  rules: ["1.10"]
  terms: [cavalry, cavalry-pool]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 1}
    spaces:
      gujarat: 2 troops, rebelling amir
      malwa: 2 troops, rebelling amir
  steps:
    - delhi: [attack, gujarat]
      dice: [3, 5, 6, 6, 5, 6]
    - delhi: [charge_3]
      say: The token wins Gujarat's battle, and goes to the pool.
      expect: {cavalry: {delhi: 0, pool: 10}}
    - delhi: [malwa]
      dice: [3, 5, 6, 6, 5, 6]
      say: The same roll in Malwa is a miss.
      expect: {pieces: {malwa: {amir: 1}}}
  near:
    question: Can I see the first battle's dice, and then save the token for the second?
    also_asked: [do i have to use my cavalry, can i save horses for later, do unused tokens carry over,
      do i lose cavalry if i lose the battle, keep a token for the second fight, does cavalry expire, must i charge if i can,
      can i hoard horses]
    answer: Yes
    statement: Spending Cavalry is optional. You decide after each battle's roll, and keep every token that you don't spend.
    reason: Spending is always optional, and you keep what you don't spend.
    steps:
      - delhi: [attack, gujarat]
        dice: [1, 5, 6, 6, 5, 6]
      - delhi: [done, malwa]
        dice: [3, 5, 6, 6, 5, 6]
        say: Gujarat needed no help.
      - delhi: [charge_3]
        say: The token wins in Malwa instead.
        expect: {pieces: {malwa: {amir: 0}, gujarat: {amir: 0}}}
