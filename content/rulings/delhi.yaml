- id: a-new-governor-waits
  topic: delhi
  misplayed: true
  question: Can I place a Governor and remove Obedient Units with him at once?
  also_asked: [place gov and qasbah in the same command, does a new governor act immediately]
  answer: No
  reason: In each space Govern either places a Governor or uses one who was already there. The new one can't remove Units or place a Qasbah yet.
  rules: ["3.2.3"]
  terms: [govern, governor]
  position:
    resources: {delhi: 3}
    spaces:
      gujarat: 2 amirs
  steps:
    - delhi: [govern, gujarat, place_governor]
      say: The Governor arrives, and that is all for Gujarat.
      expect: {pieces: {gujarat: {governor: 1, amir: 2}}, asks: delhi select}
    - delhi: [gujarat]
      refused: "3.1"
      say: Paying again doesn't help.
  near:
    question: Can a Governor who was already there both remove Units and place a Qasbah?
    answer: Yes
    reason: He may remove up to two Obedient Units and place a Qasbah, all for 1 Resource.
    change: {spaces: {gujarat: "2 amirs, governor"}}
    steps:
      - delhi: [limited, govern, gujarat, obedient_amir, obedient_amir, place_qasbah]
        say: Both Amirs go, and a Qasbah goes up.
        expect: {pieces: {gujarat: {amir: 0, qasbah: 1}}, resources: {delhi: 2}}

- id: campaign-then-govern
  topic: delhi
  question: A Governor has just arrived by Campaign. Can he Govern on the same turn?
  also_asked: [move a governor and then use him, campaign before govern]
  answer: Yes
  reason: Only a Governor placed by this same Govern must wait. One who came with the Decree is already there.
  rules: ["3.2.3", "4.1"]
  terms: [govern, campaign, governor]
  position:
    card: 8
    resources: {delhi: 2}
    spaces:
      malwa: governor
      maharashtra: 3 amirs
  steps:
    - delhi: [command_and_decree, campaign, malwa, maharashtra, done]
      say: The Governor Campaigns to Maharashtra.
    - delhi: [govern, maharashtra, obedient_amir, obedient_amir, done, done]
      say: He removes two Amirs.
      expect: {pieces: {maharashtra: {amir: 1}}}
  near:
    question: Can he if he arrived by March?
    answer: No
    reason: March and Govern are both Commands, and you get one a turn.
    rules: ["2.3.3", "3.1"]
    steps:
      - delhi: [command_and_decree, march, maharashtra, malwa, done]
        say: The Governor Marches in.
      - delhi: [govern]
        refused: "2.3.3"
        say: Govern has to wait for another turn.

- id: govern-spares-rebels
  topic: delhi
  question: Can a Governor remove Rebelling Units in a Tributary Province?
  also_asked: [govern against rebels, are flipped amirs safe from governors]
  answer: No
  reason: Govern removes Obedient Units only, whatever the Province's status. Against rebels, Delhi has Attack.
  rules: ["3.2.3"]
  terms: [govern, rebelling]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: governor, 2 rebelling amirs
  steps:
    - delhi: [limited, govern, malwa, obedient_amir]
      refused: "3.2.3"
      because: only_rebels
      say: The Governor can't touch them.
  near:
    question: Can he remove them just after Demand Obedience has flipped them?
    answer: Yes
    reason: They are Obedient now, and the Decree may come before the Command.
    rules: ["4.2.3", "3.2.3", "4.1"]
    change: {card: 8, spaces: {malwa: "independent, 2 troops, governor, 2 rebelling amirs"}}
    steps:
      - delhi: [command_and_decree, demand_obedience, malwa, done]
        say: Tribute returns, and the Amirs turn Obedient.
      - delhi: [govern, malwa, obedient_amir, obedient_amir, done, done]
        say: Then the Governor removes them both.
        expect: {pieces: {malwa: {amir: 0}}}

- id: govern-needs-no-troops
  topic: delhi
  question: Can I place a Governor in a Tributary Province where I have no piece at all?
  also_asked: [does govern need troops there, drop a governor anywhere]
  answer: Yes
  reason: Any Tributary Province will do, however many rivals are in it.
  rules: ["3.2.3"]
  points: [govern]
  terms: [govern, tributary]
  position:
    resources: {delhi: 2}
    spaces:
      karnataka: 4 rajas
  steps:
    - delhi: [limited, govern, karnataka, place_governor]
      say: A Governor appears among four Rajas.
      expect: {pieces: {karnataka: {governor: 1}}}
  near:
    question: Can I Govern in an Independent Province that I don't Control?
    answer: No
    reason: There you need Control first, even if you have a Governor on the spot.
    points: []
    change: {spaces: {karnataka: "independent, 2 rajas, troop, governor"}}
    steps:
      - delhi: [limited, govern, karnataka]
        refused: "3.2.3"
        because: not_governable
        say: At 2 to 2, Delhi can't select Karnataka.

- id: govern-removes-one-of-each
  topic: delhi
  question: Can one Govern remove an Amir and a Raja from the same Province?
  also_asked: [split govern removals between factions, govern both rivals at once]
  answer: Yes
  reason: The two Obedient Units needn't belong to one faction.
  rules: ["3.2.3"]
  points: [govern]
  terms: [govern, obedient]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: governor, 2 amirs, 2 rajas
  steps:
    - delhi: [limited, govern, andhra, obedient_amir, obedient_raja, done]
      say: One of each goes.
      expect: {pieces: {andhra: {amir: 1, raja: 1}}}
  near:
    question: Can two Governors there remove four Units?
    answer: No
    reason: The limit is two Units for the space, not for each Governor or each rival.
    points: []
    change: {spaces: {andhra: "2 governors, 2 amirs, 2 rajas"}}
    steps:
      - delhi: [limited, govern, andhra, obedient_amir, obedient_amir]
        say: Two Amirs go.
      - delhi: [obedient_raja]
        refused: "3.2.3"
        because: removed_enough
        say: The second Governor adds nothing.

- id: a-qasbah-needs-a-governor
  topic: delhi
  question: Can Troops put up a Qasbah without a Governor?
  also_asked: [how does delhi build, what do I need to place a qasbah]
  answer: No
  reason: Delhi has no Build. Outside Events, a Qasbah comes from Govern, where a Governor already stands.
  rules: ["3.2.3"]
  terms: [qasbah, govern]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: 4 troops
  steps:
    - delhi: [limited, govern, malwa, place_qasbah]
      refused: "3.2.3"
      because: no_governor_yet
      say: Four Troops are no substitute.
  near:
    question: Can a Governor put one up with no Troops, beside a Fort?
    answer: Yes
    reason: He needs no escort, and each faction may have its own Structure in a space.
    rules: ["3.2.3", "1.4.2"]
    change: {spaces: {malwa: "governor, fort"}}
    steps:
      - delhi: [limited, govern, malwa, place_qasbah]
        say: Qasbah and Fort share Malwa.
        expect: {pieces: {malwa: {qasbah: 1, fort: 1}}}

- id: conscript-at-a-qasbah-in-enemy-hands
  topic: delhi
  question: Can I Conscript at my Qasbah in a Province that a rival Controls?
  also_asked: [recruit troops in an independent province, does a qasbah work after a rebellion]
  answer: Yes
  reason: Any space with a Qasbah takes up to two Troops, whoever Controls it.
  rules: ["3.2.1"]
  terms: [conscript, qasbah]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: independent, qasbah, 3 rajas
  steps:
    - delhi: [limited, conscript, andhra, 2]
      say: Two Troops appear, and Vijayanagara's Control is gone.
      expect: {pieces: {andhra: {troop: 2}}, control: {andhra: none}}
  near:
    question: Can I Conscript in an Independent Province that I Control, with no Qasbah?
    answer: No
    reason: Conscript needs a Tributary Province, a Qasbah or the capital. Control is none of those.
    change: {spaces: {andhra: "independent, 3 troops, governor"}}
    steps:
      - delhi: [limited, conscript, andhra]
        refused: "3.2.1"
        say: Delhi holds Andhra, and still can't recruit there.

- id: conscript-limits-dont-add-up
  topic: delhi
  question: How many Troops can I Conscript in a Tributary Province with a Qasbah?
  also_asked: [does the qasbah add two to the one for tributary, conscript three troops]
  answer: 2 Troops
  reason: The Qasbah's two take the place of the Province's one. They don't add up.
  rules: ["3.2.1"]
  terms: [conscript, qasbah, troop]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: qasbah
  steps:
    - delhi: [limited, conscript, malwa]
      say: The most on offer is two.
      expect: {options: [1, 2]}
    - delhi: [2]
      say: Two Troops, for 1 Resource.
      expect: {pieces: {malwa: {troop: 2}}, resources: {delhi: 1}}
  near:
    question: How many in a Tributary Province where I have nothing, and a rival has plenty?
    answer: 1 Troop
    reason: Every Tributary Province gives one. You need no piece there.
    change: {spaces: {malwa: 4 amirs}}
    steps:
      - delhi: [limited, conscript, malwa]
        say: One Troop appears among the Amirs.
        expect: {pieces: {malwa: {troop: 1}}}

- id: no-conscript-on-the-frontier
  topic: delhi
  question: Can I Conscript straight into Punjab or Mountain Passes?
  also_asked: [recruit on the frontier, is punjab a tributary province]
  answer: No
  reason: They are not Provinces, so they are never Tributary. Without a Qasbah there, Troops have to be moved in.
  rules: ["3.2.1", "1.3.2"]
  terms: [conscript, punjab, mountain-passes]
  position:
    resources: {delhi: 2}
    spaces:
      punjab: 2 troops
  steps:
    - delhi: [limited, conscript, punjab]
      refused: "3.2.1"
      say: Delhi tries to recruit in Punjab.
  near:
    question: Can I once a Governor has placed a Qasbah there?
    answer: Yes
    reason: Delhi may Govern on the frontier, and any space with a Qasbah takes two Troops.
    rules: ["3.2.1", "3.2.3"]
    points: [govern]
    change: {spaces: {punjab: "2 troops, governor"}}
    steps:
      - delhi: [limited, govern, punjab, place_qasbah]
        say: The Governor places a Qasbah.
      - delhi: [limited, conscript, punjab, 2]
        say: On a later turn, two Troops join it.
        expect: {pieces: {punjab: {troop: 4}}}

- id: march-is-one-step
  topic: delhi
  question: Can I pay for two destinations and March the same Troops through both?
  also_asked: [march two spaces, chain moves in one command]
  answer: No
  reason: Each Unit moves once in a Command, to an adjacent space. The same goes for Migrate.
  rules: ["3.2.2", "3.1"]
  terms: [march, command]
  position:
    resources: {delhi: 3}
    spaces:
      delhi: 3 troops
  focus: [delhi, malwa, maharashtra]
  steps:
    - delhi: [march, malwa, delhi, 3]
      say: The Troops reach Malwa.
    - delhi: [maharashtra]
      refused: "3.1"
      say: They can't go on.
  near:
    question: Can they March, and then go on by Campaign?
    answer: Yes
    reason: The one-move limit holds only within the Command. Campaign is a Decree, and takes them up to three spaces more.
    rules: ["4.2.2", "4.1"]
    change: {card: 8}
    steps:
      - delhi: [command_and_decree, march, malwa, delhi, 3, done]
        say: The Troops reach Malwa.
      - delhi: [campaign, malwa, maharashtra, 3, done]
        say: The Campaign carries them on.
        expect: {pieces: {maharashtra: {troop: 3}}}

- id: march-pays-by-destination
  topic: delhi
  question: What does it cost to March eight Troops from three spaces into one?
  also_asked: [do I pay per origin or per destination, is there a limit on how many troops march]
  answer: 1 Resource
  reason: You pay for each destination. The number of Units and of origins makes no difference.
  rules: ["3.2.2"]
  terms: [march, resources]
  position:
    resources: {delhi: 5}
    spaces:
      delhi: 4 troops
      gujarat: 2 troops
      jaunpur: 2 troops
  steps:
    - delhi: [march, malwa, delhi, 4, gujarat, 2, jaunpur, 2, done]
      say: All eight gather in Malwa.
      expect: {pieces: {malwa: {troop: 8}}, resources: {delhi: 4}}
  near:
    question: What does it cost to send two Troops from one space to two others?
    answer: 2 Resources
    reason: That is two destinations.
    steps:
      - delhi: [march, malwa, delhi, 1, done, punjab, delhi, 1, done, done]
        say: One goes to Malwa, and one to Punjab.
        expect: {resources: {delhi: 3}}

- id: moving-in-starts-no-battle
  topic: delhi
  question: I March into a space full of rebels or Mongols. Is there a battle?
  also_asked: [does moving into enemies trigger combat, can I move and attack in one turn]
  answer: No
  reason: Enemies share spaces freely. Moving is one Command, and Attack is another.
  rules: ["3.2.2", "3.2.4"]
  terms: [march, attack]
  position:
    card: 8
    resources: {delhi: 3}
    spaces:
      malwa: 3 troops
      gujarat: independent, 2 amirs
  steps:
    - delhi: [limited, march, gujarat, malwa, 3, done]
      say: Delhi takes Control by numbers, and no die is rolled.
      expect: {did_not: battle, control: {gujarat: delhi}, pieces: {gujarat: {amir: 2}}}
  near:
    question: Can I move in and fight on one turn by using Campaign?
    answer: Yes
    reason: Campaign is a Decree, so your Command can be an Attack.
    rules: ["4.2.2", "4.1"]
    steps:
      - delhi: [command_and_decree, campaign, malwa, gujarat, 3, done]
        say: The Troops Campaign in.
      - delhi: [attack, gujarat]
        dice: [1, 2, 5, 6, 5, 6]
        say: Then they Attack.
        expect: {pieces: {gujarat: {amir: 0}}}
