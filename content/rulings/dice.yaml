- id: a-six-never-hits
  topic: dice
  question: I have seven Units. Does a 6 hit?
  also_asked: [what do I hit on with six or more units, do big armies hit automatically]
  answer: No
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
    answer: Yes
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
  question: I have two Rajas and a Temple. Does a 3 hit?
  also_asked: [do forts count as units in battle, does a structure add to my hit number]
  answer: No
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
    answer: Yes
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
  question: I Attack with a single Unit. How many dice do I roll?
  also_asked: [one die per unit, can one amir kill more than one piece]
  answer: 4 dice
  reason: The number of dice doesn't depend on your Units. The attacker normally rolls four, and the defender two.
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
    answer: 3 dice
    reason: A Fort takes one die from the attacker.
    change: {spaces: {andhra: "raja, 3 amirs, fort"}}
    steps:
      - vijayanagara: [limited, attack, andhra]
        dice: [2, 4, 6, 5, 6]
        say: Three dice against two.
        expect: {dice: {vijayanagara: 3, bahmani: 2}}

- id: only-forts-cut-dice
  topic: dice
  question: Does a Temple or a Qasbah cost the attacker a die, as a Fort does?
  also_asked: [do all structures defend, how many dice against a qasbah]
  answer: No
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
    answer: Yes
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
  also_asked: [does a fort protect other factions, third party fort in the battle]
  answer: 4 dice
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
    answer: 3 dice
    reason: Now the Fort's owner is defending.
    points: []
    steps:
      - delhi: [limited, attack, andhra, bahmani]
        dice: [4, 5, 6, 5, 6]
        say: The same Province, and one die fewer.
        expect: {dice: {delhi: 3}}

- id: no-screening-a-one
  topic: dice
  question: Can I Screen a die that shows 1, if I spend extra tokens on it?
  also_asked: [cancel an enemy one with a horse, which dice can cavalry remove]
  answer: No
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
    answer: Yes
    reason: Any other die can be removed, hit or not.
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 2, 5, 6, 5, 6]
      - bahmani: [screen_2, done]
        say: The 2 is gone, and only one Amir falls.
        expect: {hits: {delhi: 1}, pieces: {malwa: {amir: 2}}}

- id: screening-a-charged-die
  topic: dice
  question: The attacker Charged a die into a hit. Can I still Screen it?
  also_asked: [does screen beat charge, remove a die that was already modified]
  answer: Yes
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
    answer: No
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
  also_asked: [who spends horses first, do we alternate cavalry tokens]
  answer: No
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
    answer: Yes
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
  also_asked: [stack cavalry on one die, is there a limit to horses per battle]
  answer: Yes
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
    question: Can I Charge a 1 down to 0?
    answer: No
    reason: A die never goes below 1.
    steps:
      - bahmani: [limited, attack, gujarat]
        dice: [1, 4, 6, 6, 5, 6]
      - bahmani: [charge_1]
        refused: "1.10"
        say: The 1 is as low as it goes.

- id: a-lone-structure-may-screen
  topic: dice
  question: My Temple is attacked with no Raja there. Can I still spend Cavalry to save it?
  also_asked: [screen with no units, can a lone fort use horses]
  answer: Yes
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
    answer: No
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
  also_asked: [do I get my horses back after the battle, where does spent cavalry go]
  answer: No
  reason: A token that you spend goes back to the common pool at once.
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
    answer: Yes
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
