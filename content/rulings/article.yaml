- id: cavalry-comes-after-the-roll
  topic: article
  misplayed: true
  question: Must I commit my Cavalry before the dice are rolled?
  also_asked: [what changed since the design article, when do I spend horses]
  answer: No
  reason: That was the designers' early article. In the published game you see all the dice first, and then spend.
  rules: ["1.10"]
  terms: [cavalry, charge, player-aid]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 1}
    spaces:
      malwa: 3 troops, 2 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [1, 4, 6, 6, 5, 6]
      say: Both sides roll, with nothing committed.
      expect: {asks: delhi cavalry, cavalry: {delhi: 1}}
    - delhi: [charge_4]
      say: Seeing the near miss, Delhi spends its token.
      expect: {hits: {delhi: 2}}
  near:
    question: Must the attacker decide before the defender does?
    answer: Yes
    reason: The attacker spends first, and the defender has the last word.
    change: {cavalry: {bahmani: 1}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 4, 6, 6, 5, 6]
        expect: {asks: delhi cavalry}
      - delhi: [charge_4]
        say: Only now are the Bahmanis asked.
        expect: {asks: bahmani cavalry}

- id: four-hits-are-never-certain
  topic: article
  misplayed: true
  question: Six Units and four Cavalry are a sure four hits. Is that still true?
  also_asked: [can cavalry remove enemy dice now, the insidegmt article has no screen]
  answer: No
  reason: The early article had no Screen. A defender with a token can now remove any die that is not a 1.
  rules: ["1.10"]
  terms: [screen, cavalry, player-aid]
  position:
    resources: {delhi: 2}
    cavalry: {delhi: 4, bahmani: 1}
    spaces:
      malwa: 6 troops, 4 rebelling amirs
  steps:
    - delhi: [limited, attack, malwa]
      dice: [6, 6, 6, 6, 5, 6]
    - delhi: [charge_6, charge_6, charge_6, charge_6]
      say: Four tokens turn the worst roll into four hits.
    - bahmani: [screen_5]
      say: One Screen makes it three.
      expect: {hits: {delhi: 3}, pieces: {malwa: {amir: 1}}}
  near:
    question: Is it true if the defender has no Cavalry and no Fort?
    answer: Yes
    reason: Then only 6s miss, and you have a token for each.
    change: {cavalry: {bahmani: 0}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [6, 6, 6, 6, 5, 6]
      - delhi: [charge_6, charge_6, charge_6, charge_6]
        say: All four Amirs fall.
        expect: {hits: {delhi: 4}}

- id: tribute-brings-two-cavalry
  topic: article
  misplayed: true
  question: How much Cavalry comes with Collect Tribute? The design article says one.
  also_asked: [how does delhi get horses, tribute one or two tokens]
  answer: 2 Cavalry
  reason: The published game gives two, however little tribute is left.
  rules: ["4.2.1"]
  terms: [collect-tribute, cavalry]
  position:
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [collect_tribute]
      say: Delhi takes 9 Resources and two tokens.
      expect: {cavalry: {delhi: 2}, resources: {delhi: 9}}
  near:
    question: How much comes with Vijayanagara's Tax?
    answer: 0 Cavalry
    reason: Tax pays Resources only. Vijayanagara's Decree for Cavalry is Compel, from Influence 2.
    rules: ["4.4.1", "4.4.3"]
    change: {spaces: {delhi: empty, karnataka: "raja, temple"}}
    steps:
      - vijayanagara: [tax]
        say: One Resource for the Temple, and no token.
        expect: {cavalry: {vijayanagara: 0}, resources: {vijayanagara: 1}}

- id: delhi-attacks-a-lone-structure
  topic: article
  misplayed: true
  question: Nobody is Rebelling there. Can Delhi Attack a Fort or Temple that stands alone?
  also_asked: [attack an empty fort, the article says delhi needs a rebelling unit]
  answer: Yes
  reason: The early article left this out. In the published game an exposed Structure is a target.
  rules: ["3.2.4"]
  terms: [attack, structure, player-aid]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: 3 troops, fort
  steps:
    - delhi: [limited, attack, gujarat]
      dice: [2, 5, 6, 5, 6]
      say: One hit, and the Fort and its point are gone.
      expect: {pieces: {gujarat: {fort: 0}}, vp: {bahmani: 0}}
  near:
    question: Can a Governor remove it with Govern?
    answer: No
    reason: Govern removes Obedient Units, and a Structure is not a Unit.
    rules: ["3.2.3"]
    change: {spaces: {gujarat: "governor, fort"}}
    steps:
      - delhi: [limited, govern, gujarat]
        say: Delhi can place a Governor or a Qasbah. The Fort is not on offer.
        expect: {options: [place_governor, place_qasbah]}

- id: the-articles-battle-today
  topic: article
  question: In the article's Madhyadesh battle, can the Bahmanis now stop Delhi taking Control?
  also_asked: [charge or screen in the madhyadesh example, is the example battle still right]
  answer: Yes
  reason: They Screen where they once Charged. Each side then loses one piece, and it ends 4 to 4.
  rules: ["1.10", "1.7"]
  terms: [screen, charge, control]
  position:
    resources: {delhi: 2}
    cavalry: {bahmani: 1}
    spaces:
      madhyadesh: independent, 3 troops, governor, 4 amirs, fort
      malwa: 2 troops, qasbah
  steps:
    - delhi: [limited, attack, madhyadesh, malwa, 2]
      dice: [2, 5, 6, 2, 5]
      say: Delhi has two hits, and the Bahmanis one.
    - bahmani: [screen_5, rebelling_amir]
      say: They Screen the 5, and lose one Amir.
    - delhi: [supporting_troop]
      say: Delhi loses a supporter. Nobody has Control.
      expect: {control: {madhyadesh: none}, pieces: {madhyadesh: {delhi: 4, bahmani: 4}}}
  near:
    question: Do they stop it by Charging, as in the article?
    answer: No
    reason: Each side loses two. Delhi takes both from its support, and leads 4 to 3.
    steps:
      - delhi: [limited, attack, madhyadesh, malwa, 2]
        dice: [2, 5, 6, 2, 5]
      - bahmani: [charge_5, rebelling_amir, rebelling_amir]
        say: They Charge their 5 into a second hit, and lose two Amirs.
      - delhi: [supporting_troop, supporting_troop]
        say: Delhi gives up its support, and takes Control.
        expect: {control: {madhyadesh: delhi}, pieces: {madhyadesh: {delhi: 4, bahmani: 3}}}
