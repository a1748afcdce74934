- id: cavalry-comes-after-the-roll
  topic: article
  misplayed: true
  question: Must I commit my Cavalry before the dice are rolled?
  also_asked: [what changed since the design article, when do i spend horses, do i declare cavalry before rolling,
    can i see the dice before using tokens, is cavalry before or after the roll, do we bid horses in secret,
    can i decide to charge once i have missed, does the defender roll before i spend]
  answer: No
  statement: You spend Cavalry after both sides have rolled, with all the dice in view. Nothing is committed beforehand.
  reason: That was the designers' early article. In the published game you see all the dice first, and then spend.
  general: true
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
    question: Must I spend it before anyone chooses losses?
    also_asked: [can i spend cavalry after casualties, is it too late to screen once pieces come off,
      see what he removes before i charge, do horses come before losses, last moment to use a token,
      can i screen after picking my dead, cavalry or casualties first, bring a guy back with a late screen]
    answer: Yes
    statement: All Cavalry is spent before either side chooses its losses. Once losses are being chosen, it is too late to Charge or Screen.
    reason: Hits are counted once both sides have spent, and losses come after that.
    change: {spaces: {malwa: "2 troops, governor, 2 rebelling amirs"}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 4, 6, 6, 2, 6]
      - delhi: [done]
        say: Delhi keeps its token. Now it must lose a Unit, and it is too late to Screen.
        expect: {asks: delhi loss, options: [troop, governor]}

- id: four-hits-are-never-certain
  topic: article
  misplayed: true
  question: Six Units and four Cavalry are a sure four hits. Is that still true?
  also_asked: [the insidegmt article has no screen, are four hits guaranteed with six units and four horses,
    can i make an attack a sure thing, is the articles certain kill still right, was screen added after the design diary,
    can a huge army with tokens still fall short, old odds table versus the published game,
    can one enemy token spoil a perfect attack]
  answer: No
  statement: Six Units and four Cavalry don't guarantee four hits against a defender with Cavalry, who may Screen any die but a 1.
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
    also_asked: [when is an attack guaranteed, sure four hits if he has no horses,
      how many tokens to be certain of four kills, worst roll with five troops and four cavalry,
      can i take luck out of a battle, all sixes but four tokens, automatic hits against a defender without cavalry,
      what do i need for a perfect attack]
    answer: Yes
    statement: Five or more attacking Units with four Cavalry can always score four hits, if the defender has no Cavalry and no Fort.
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
  also_asked: [how does delhi get horses, tribute one or two tokens, how much cavalry from collect tribute,
    where does the sultan get cavalry, do i get horses with no tributaries, the article says one cavalry for tribute,
    does collecting give tokens as well as money, how can black refill cavalry]
  answer: 2 Cavalry
  statement: Collect Tribute gives Delhi 2 Cavalry, however little tribute is left.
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
    also_asked: [does tax give cavalry, how does yellow get horses, where does vijayanagara get cavalry,
      do i gain tokens when i tax, is tax like tribute for horses, why does yellow have no cavalry,
      does every income decree give cavalry, which special action gets rajas horses]
    answer: 0 Cavalry
    statement: Tax gives Vijayanagara no Cavalry. Its Decree for Cavalry is Compel, which gives 1 at Influence 2 or more.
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
  also_asked: [attack an empty fort, the article says delhi needs a rebelling unit,
    can the sultan destroy an unguarded temple, is my lone building safe from delhi, can troops attack a structure by itself,
    i moved my rajas out can he raze the temple, no rebels just a fort is it a target, can black smash an abandoned disc]
  answer: Yes
  statement: Delhi may Attack a Fort or Temple that has none of its owner's Units with it, even though nobody there is Rebelling.
  reason: The early article left this out. In the published game an exposed Structure is a target.
  rules: ["3.2.4"]
  points: [delhi_target]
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
    also_asked: [can a governor remove a fort, can govern destroy a temple, does govern work on structures,
      are buildings obedient pieces, govern away an empty fort, is my temple safe from the governor,
      can delhi demolish a disc without a battle using govern, can one of governs two removals be a building]
    answer: No
    statement: Govern can't remove a Fort or Temple. It removes only Obedient Amirs and Rajas.
    reason: Govern removes Obedient Units, and a Structure is not a Unit.
    rules: ["3.2.3"]
    points: []
    change: {spaces: {gujarat: "governor, fort"}}
    steps:
      - delhi: [limited, govern, gujarat]
        say: Delhi can place a Governor or a Qasbah. The Fort is not on offer.
        expect: {options: [place_governor, place_qasbah]}

- id: the-articles-battle-today
  topic: article
  question: In the article's Madhyadesh battle, can the Bahmanis now stop Delhi taking Control?
  also_asked: [charge or screen in the madhyadesh example, is the example battle still right,
    the insidegmt battle under the published rules, best play for teal in the articles fight,
    can the bahmanis hold madhyadesh in the example, solution to the madhyadesh puzzle,
    how does screen change the designers example, replay the design diary battle]
  answer: Yes
  statement: In the design article's Madhyadesh battle, the Bahmanis can now Screen Delhi's 5, which leaves the Province Uncontrolled at 4 pieces each.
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
    also_asked: [what if the bahmanis charge in the madhyadesh example, how did the articles battle end,
      why does delhi take control in the example, original result of the insidegmt fight,
      why is charging wrong in the madhyadesh puzzle, designers example with two losses each,
      who won the design diary battle, why does delhi lose its supporters in the example]
    answer: No
    statement: In the design article's Madhyadesh battle, a Bahmani Charge costs each side two pieces, and Delhi takes Control 4 to 3 by losing its supporters.
    reason: Each side loses two. Delhi takes both from its support, and leads 4 to 3.
    steps:
      - delhi: [limited, attack, madhyadesh, malwa, 2]
        dice: [2, 5, 6, 2, 5]
      - bahmani: [charge_5, rebelling_amir, rebelling_amir]
        say: They Charge their 5 into a second hit, and lose two Amirs.
      - delhi: [supporting_troop, supporting_troop]
        say: Delhi gives up its support, and takes Control.
        expect: {control: {madhyadesh: delhi}, pieces: {madhyadesh: {delhi: 4, bahmani: 3}}}
