- id: no-taking-pieces-from-the-map
  topic: supplies
  question: No Amir is Available. Can I lift one from the map to Rally it elsewhere?
  also_asked: [out of pieces voluntary removal like other coin games, ran out of cubes]
  answer: No
  reason: You place only what is Available. An empty supply doesn't let you move pieces about.
  rules: ["1.4.6", "1.4.3"]
  terms: [available, rally]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 13 amirs
      gujarat: amir
  steps:
    - bahmani: [limited, rally, gujarat]
      refused: "1.4.6"
      say: Fourteen Amirs are on the map, and the other four are locked on the track.
  near:
    question: Can I Rally with one Available, where I am allowed two?
    answer: Yes
    reason: You place as many as you have.
    rules: ["3.3.1", "1.4.6"]
    change: {spaces: {maharashtra: 12 amirs}}
    steps:
      - bahmani: [limited, rally, maharashtra]
        say: The last Amir comes in.
        expect: {pieces: {maharashtra: {amir: 13}}, available: {amir: 0}}

- id: locked-units-are-not-available
  topic: supplies
  question: My supply is empty, but I have Rajas on the Influence track. Can I place those?
  also_asked: [are units on the track available, use locked rajas]
  answer: No
  reason: They are not Available until your Influence reaches their level.
  rules: ["1.9", "1.4.6"]
  terms: [available, influence, raja]
  position:
    resources: {vijayanagara: 2}
    spaces:
      karnataka: 12 rajas
      andhra: 2 rajas
  steps:
    - vijayanagara: [limited, rally, karnataka]
      refused: "1.4.6"
      say: Eight Rajas sit on the track, and none can come.
  near:
    question: Can I place Rajas that Delhi has just removed?
    answer: Yes
    reason: Removed pieces go straight back to Available. Nothing is out of the game.
    rules: ["1.4.3"]
    change: {resources: {delhi: 1}, spaces: {andhra: "2 rajas, governor"}}
    steps:
      - delhi: [limited, govern, andhra, obedient_raja, obedient_raja, done]
        say: A Governor removes two Rajas.
      - vijayanagara: [limited, rally, karnataka, 2]
        say: They come back in Karnataka.
        expect: {pieces: {karnataka: {raja: 14}}}

- id: conspire-with-no-amir
  topic: supplies
  question: No Amir is Available. Can Conspire still remove a Governor?
  also_asked: [replace with an empty supply, conspire without a replacement]
  answer: Yes
  reason: The target leaves even when there is nothing to put in its place.
  rules: ["4.3.3", "1.4.6"]
  terms: [conspire, available]
  position:
    spaces:
      maharashtra: 13 amirs
      malwa: amir, governor
  steps:
    - bahmani: [conspire, malwa, done]
      say: The Governor goes, and nobody comes.
      expect: {pieces: {malwa: {governor: 0, amir: 1}}}
  near:
    question: Can Conspire remove a Troop if there is no Governor?
    answer: No
    reason: It never takes Troops, at any Influence.
    rules: ["4.3.3"]
    change: {influence: {bahmani: 4}, spaces: {malwa: "amir, troop"}}
    steps:
      - bahmani: [conspire, malwa]
        refused: "4.3.3"
        because: nobody_to_replace
        say: Even at Influence 4, the Troop stays.

- id: compel-with-no-raja
  topic: supplies
  question: No Raja is Available. Can I still Compel?
  also_asked: [compel with an empty supply, compel by moving only]
  answer: Yes
  reason: You can move up to two Rajas in from one adjacent Province instead of placing them.
  rules: ["4.4.3", "1.4.6"]
  terms: [compel, available]
  position:
    spaces:
      karnataka: 13 rajas
      orissa: raja
  steps:
    - vijayanagara: [compel, tamilakam, karnataka]
      say: Two Rajas cross from Karnataka.
      expect: {pieces: {tamilakam: {raja: 2}, karnataka: {raja: 11}}}
  near:
    question: Can they come from further away, since I have none to place?
    answer: No
    reason: An empty supply gives no extra reach.
    steps:
      - vijayanagara: [compel, orissa]
        refused: "4.4.3"
        because: no_rajas_to_bring
        say: No Raja is next to Orissa, and those in Karnataka are too far away.

- id: compel-with-nobody-brought-in
  topic: supplies
  question: At Influence 2, can Compel remove a Unit without bringing in any Raja?
  also_asked: [compel zero rajas, remove a troop with compel and flip nobody]
  answer: Yes
  reason: The removal and the token don't depend on a Raja arriving. With no newcomer nobody flips, unless you take Control.
  rules: ["4.4.3"]
  points: [compel]
  terms: [compel, influence]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: raja, governor
  steps:
    - vijayanagara: [compel, andhra, done, governor]
      say: The Governor goes, and the Raja stays Obedient.
      expect: {pieces: {andhra: {governor: 0, obedient_raja: 1}}, cavalry: {vijayanagara: 1}}
  near:
    question: Can it remove two Units if I bring in two Rajas?
    answer: No
    reason: It removes one at most.
    points: []
    change: {spaces: {andhra: "raja, governor, troop"}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, governor]
        say: The Governor goes, and the Decree is over.
        expect: {pieces: {andhra: {troop: 1}}, asks: table who}

- id: no-sixth-structure
  topic: supplies
  question: All five Forts are on the map. Can Build move one somewhere better?
  also_asked: [sixth temple, relocate a fort]
  answer: No
  reason: Build places an Available Structure, and you can't take one back to make it so.
  rules: ["1.4.6", "4.3.2"]
  terms: [build, available, fort]
  position:
    spaces:
      gujarat: fort
      malwa: fort
      madhyadesh: fort
      gondwana: fort
      maharashtra: fort
      andhra: amir
  steps:
    - bahmani: [build, andhra]
      refused: "1.4.6"
      say: There is no Fort left for Andhra.
  near:
    question: Can I Build again with a Fort that was destroyed?
    answer: Yes
    reason: It goes back to Available like any other piece.
    rules: ["1.4.3", "4.3.2"]
    change: {resources: {delhi: 1}, spaces: {malwa: "fort, 2 troops"}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 5, 6, 5, 6]
        say: Delhi destroys the Fort in Malwa.
      - bahmani: [build, andhra]
        say: It rises again in Andhra.
        expect: {pieces: {andhra: {fort: 1}}}

- id: govern-with-no-governor-left
  topic: supplies
  question: All five Governors are on the map. Can I still Govern?
  also_asked: [out of governors, govern with an empty supply]
  answer: Yes
  reason: Those on the map can still remove Obedient Units and place Qasbahs.
  rules: ["3.2.3"]
  terms: [govern, governor, available]
  position:
    resources: {delhi: 2}
    spaces:
      delhi: 4 governors
      malwa: governor, amir
      gujarat: amir
  steps:
    - delhi: [limited, govern, malwa, obedient_amir, done]
      say: The Governor in Malwa removes the Amir.
      expect: {pieces: {malwa: {amir: 0}}}
  near:
    question: Can Govern send one of them to a new Province?
    answer: No
    reason: It places only an Available Governor. To move one, March or Campaign.
    rules: ["1.4.6", "3.2.3"]
    steps:
      - delhi: [limited, govern, gujarat]
        refused: "3.2.3"
        because: nothing_to_govern
        say: There is no Governor to place in Gujarat.

- id: an-empty-pool-takes-from-rivals
  topic: supplies
  question: The Cavalry pool is empty. Do I still get my tokens?
  also_asked: [no horses left in the pool, steal cavalry]
  answer: Yes
  reason: What the pool can't give, you take from the other players. They can't refuse.
  rules: ["1.10"]
  terms: [cavalry-pool, cavalry]
  position:
    cavalry: {bahmani: 10}
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [collect_tribute]
      say: Delhi's two tokens come from the Bahmanis.
      expect: {cavalry: {delhi: 2, bahmani: 8}}
  near:
    question: Can I take from a rival while the pool still has enough?
    answer: No
    reason: The pool always pays first.
    change: {cavalry: {bahmani: 8}}
    steps:
      - delhi: [collect_tribute]
        say: The last two come from the pool.
        expect: {cavalry: {delhi: 2, bahmani: 8, pool: 0}}

- id: choosing-whose-cavalry-to-take
  topic: supplies
  question: The pool is empty. Can I take one token from each rival?
  also_asked: [who do I steal horses from, must I take from whoever has the most cavalry]
  answer: Yes
  reason: You choose whom to take from, one token at a time.
  rules: ["1.10"]
  points: [empty_pool]
  terms: [cavalry-pool, cavalry]
  position:
    cavalry: {bahmani: 9, vijayanagara: 1}
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [collect_tribute, vijayanagara]
      say: Delhi takes Vijayanagara's only token, then one from the Bahmanis.
      expect: {cavalry: {delhi: 2, bahmani: 8, vijayanagara: 0}}
  near:
    question: Do I gain any if I already hold all ten?
    answer: No
    reason: There are only ten tokens, and nobody has one to take.
    points: []
    change: {cavalry: {delhi: 10, bahmani: 0, vijayanagara: 0}}
    steps:
      - delhi: [collect_tribute]
        say: Only the Resources come.
        expect: {cavalry: {delhi: 10}, resources: {delhi: 9}}

- id: resources-stop-at-24
  topic: supplies
  question: I have 20 Resources and collect 9. Can I keep the extra to pay for my Command?
  also_asked: [maximum money, go above 24 resources]
  answer: No
  reason: The track ends at 24, and anything over is lost at once.
  rules: ["1.8"]
  terms: [resources, collect-tribute]
  position:
    card: 8
    resources: {delhi: 20}
    spaces:
      malwa: troop
      gujarat: troop
  steps:
    - delhi: [command_and_decree, collect_tribute]
      say: Five of the nine are lost.
      expect: {resources: {delhi: 24}}
    - delhi: [conscript, malwa, gujarat, done]
      say: The Command leaves 22.
      expect: {resources: {delhi: 22}}
  near:
    question: Can I spend first and collect afterwards, to end on 24?
    answer: Yes
    reason: The Decree may come after the Command.
    rules: ["4.1", "1.8"]
    steps:
      - delhi: [command_and_decree, conscript, malwa, gujarat, done, collect_tribute]
        say: Down to 18, then up to 24.
        expect: {resources: {delhi: 24}}

- id: a-limited-command-is-not-free
  topic: supplies
  question: I have no Resources at all. Can I take a Limited Command?
  also_asked: [is a limited command free, what can I do when broke]
  answer: No
  reason: A Limited Command costs 1 Resource, like any selected space.
  rules: ["3.1", "2.3.5"]
  terms: [limited-command, resources, free-command]
  position:
    card: 3
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [limited]
      refused: "2.3.5"
      say: With nothing to pay, no Command is possible.
  near:
    question: Can I take the free Limited Command that a card gives me?
    answer: Yes
    reason: A free Command costs nothing for its spaces.
    rules: ["3.1.3"]
    change: {card: succession_2}
    steps:
      - bahmani: [rally, maharashtra, 2]
        say: At the second Succession, the Bahmanis Rally for nothing.
        expect: {pieces: {maharashtra: {amir: 4}}, resources: {bahmani: 0}}
