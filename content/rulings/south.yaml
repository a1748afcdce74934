- id: rally-after-being-wiped-out
  topic: south
  question: I have no piece left on the map. Can I still Rally?
  also_asked: [can a faction be eliminated, rally at home when the enemy controls it]
  answer: Yes
  reason: Your home is always open to you, whoever holds it. That is Maharashtra for the Bahmanis and Karnataka for Vijayanagara.
  rules: ["3.3.1", "3.4.1"]
  terms: [rally, bahmani-kingdom, vijayanagara-empire]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: independent, 4 rajas
  focus: [maharashtra, gujarat]
  steps:
    - bahmani: [limited, rally, maharashtra, 2]
      say: Two Amirs rise under Vijayanagara's nose.
      expect: {pieces: {maharashtra: {amir: 2}}}
  near:
    question: Can I Rally in an empty Province next to my pieces?
    answer: No
    reason: Away from home you need a piece in the Province itself.
    change: {spaces: {maharashtra: 4 amirs}}
    steps:
      - bahmani: [limited, rally, gujarat]
        refused: "3.3.1"
        say: Being next door is not enough.

- id: rally-at-a-lone-structure
  topic: south
  question: Can I Rally where I have only a Temple or a Fort?
  also_asked: [does a structure count as presence for rally, recruit with no units there]
  answer: Yes
  reason: Rally asks for a piece of yours, and a Structure is a piece.
  rules: ["3.4.1", "3.3.1"]
  terms: [rally, structure, piece]
  position:
    resources: {vijayanagara: 2}
    spaces:
      tamilakam: temple
  steps:
    - vijayanagara: [limited, rally, tamilakam, 2]
      say: One Raja, and one more for the Temple.
      expect: {pieces: {tamilakam: {raja: 2}}}
  near:
    question: Can I Migrate the Structure along with my Units?
    answer: No
    reason: Only Units move.
    rules: ["3.4.2", "1.4.2"]
    steps:
      - vijayanagara: [limited, migrate, karnataka]
        refused: "3.4.2"
        say: The Temple is next to Karnataka, but no Raja is.

- id: a-fort-adds-no-amir
  topic: south
  question: Does a Fort add an Amir to my Rally?
  also_asked: [fort rally bonus, do forts recruit like temples]
  answer: No
  reason: The Bahmanis get one Amir, one more in Maharashtra, and one more for Control. The Fort gives nothing.
  rules: ["3.3.1"]
  terms: [rally, fort]
  position:
    resources: {bahmani: 2, vijayanagara: 2}
    spaces:
      andhra: amir, fort, raja, temple
  steps:
    - bahmani: [limited, rally, andhra]
      say: Just one Amir.
      expect: {pieces: {andhra: {amir: 2}}, asks: table who}
  near:
    question: Does a Temple add a Raja, even in a Tributary Province?
    answer: Yes
    reason: The Temple's Raja needs neither Control nor independence.
    rules: ["3.4.1"]
    steps:
      - vijayanagara: [limited, rally, andhra, 2]
        say: Two Rajas in the same Province.
        expect: {pieces: {andhra: {raja: 3}}}

- id: rally-bonuses-stack
  topic: south
  question: How many Rajas can I Rally in Karnataka, with a Temple and Control?
  also_asked: [do rally bonuses add up, biggest possible rally]
  answer: 4 Rajas
  reason: One to start with, and one each for home, the Temple and Control. It still costs 1 Resource.
  rules: ["3.4.1"]
  terms: [rally, temple, raja]
  position:
    resources: {vijayanagara: 2}
    spaces:
      karnataka: independent, raja, temple
  steps:
    - vijayanagara: [limited, rally, karnataka, 4]
      say: All three bonuses count.
      expect: {pieces: {karnataka: {raja: 5}}, resources: {vijayanagara: 1}}
  near:
    question: How many if I am alone there, but it is still Tributary?
    answer: 3 Rajas
    reason: Nobody Controls a Tributary Province, so that bonus is missing.
    rules: ["3.4.1", "1.6"]
    change: {spaces: {karnataka: "raja, temple"}}
    steps:
      - vijayanagara: [limited, rally, karnataka]
        say: Three is the most on offer.
        expect: {options: [1, 2, 3]}
      - vijayanagara: [3]
        say: One to start with, one for home and one for the Temple.

- id: no-bonus-for-control-just-won
  topic: south
  question: The first Amir of my Rally gives me Control. Do I get the extra one for Control?
  also_asked: [when is the rally bonus counted, rally into control and place another]
  answer: No
  reason: You work out how many you may place before placing any.
  rules: ["3.3.1"]
  points: [placing_limit]
  terms: [rally, control]
  position:
    resources: {bahmani: 2}
    spaces:
      gujarat: independent, amir, troop
  steps:
    - bahmani: [limited, rally, gujarat]
      say: One Amir takes Control, and the Rally is over.
      expect: {control: {gujarat: bahmani}, pieces: {gujarat: {amir: 2}}}
  near:
    question: Do I get it if a Build, just before, gave me Control?
    answer: Yes
    reason: The Decree is finished first, so you have Control when the Rally begins.
    rules: ["3.3.1", "4.1"]
    points: []
    change: {card: 3}
    steps:
      - bahmani: [command_and_decree, build, gujarat]
        say: The Fort takes Control.
      - bahmani: [rally, gujarat, 2, done]
        say: Now the Rally places two.
        expect: {pieces: {gujarat: {amir: 3}}}

- id: rally-fewer-than-the-limit
  topic: south
  question: Can I Rally fewer Units than I am allowed, to keep some Available?
  also_asked: [must I place the maximum, conscript fewer than five]
  answer: Yes
  reason: You place from one up to the limit.
  rules: ["3.4.1"]
  points: [placing_limit]
  terms: [rally, available]
  position:
    resources: {vijayanagara: 2}
    spaces:
      karnataka: raja, temple
  steps:
    - vijayanagara: [limited, rally, karnataka, 1]
      say: Three were allowed, and one is placed.
      expect: {pieces: {karnataka: {raja: 2}}}
  near:
    question: Can I Amass fewer than three Invaders when I direct the Mongols?
    answer: No
    reason: Amass always places three, if three are Available.
    rules: ["3.5.1"]
    points: []
    change: {spaces: {karnataka: empty, mountain_passes: troop}}
    steps:
      - mongols: [amass]
        say: Nobody is asked how many.
        expect: {pieces: {mountain_passes: {invader: 3}}}

- id: migrate-three-per-destination
  topic: south
  question: Can I Migrate three Units from each of several neighbours into one Province?
  also_asked: [is the migrate limit per origin or per destination, move four amirs into one province]
  answer: No
  reason: Three is the total for each destination, wherever they come from.
  rules: ["3.3.2", "3.4.2"]
  terms: [migrate]
  position:
    resources: {bahmani: 3}
    spaces:
      maharashtra: 5 amirs
      madhyadesh: 2 amirs
  steps:
    - bahmani: [limited, migrate, gujarat, maharashtra, maharashtra, madhyadesh]
      say: Two from Maharashtra and one from Madhyadesh, and Gujarat is done.
      expect: {pieces: {gujarat: {amir: 3}}, asks: table who}
  near:
    question: Can more than three leave one Province, for different destinations?
    answer: Yes
    reason: Each destination that you pay for has its own three.
    steps:
      - bahmani: [migrate, gujarat, maharashtra, maharashtra, maharashtra, malwa, maharashtra, maharashtra, done, done]
        say: Five Amirs leave Maharashtra, for 2 Resources.
        expect: {pieces: {gujarat: {amir: 3}, malwa: {amir: 2}}, resources: {bahmani: 1}}

- id: rebels-migrate-into-a-tributary
  topic: south
  question: My Rebelling Units Migrate into a Tributary Province. Do they turn Obedient?
  also_asked: [how do I flip my guys back, do migrating rebels stay rebelling]
  answer: Yes
  reason: Units that Migrate into a Tributary Province always arrive Obedient. Any that were there already keep their side.
  rules: ["3.3.2", "3.4.2"]
  terms: [migrate, obedient, tributary]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: independent, 3 amirs
      gujarat: 3 troops, rebelling amir
  steps:
    - bahmani: [limited, migrate, gujarat, maharashtra, maharashtra, done]
      say: The two newcomers turn Obedient. The Amir who was there doesn't.
      expect: {pieces: {gujarat: {obedient_amir: 2, rebelling_amir: 1}}}
  near:
    question: Do they turn Obedient in an Independent Province that Delhi Controls?
    answer: No
    reason: Where it is neither Tributary nor yours, they keep the side they had.
    points: [migrate_side]
    change: {spaces: {gujarat: "independent, 3 troops"}}
    steps:
      - bahmani: [limited, migrate, gujarat, maharashtra, maharashtra, done]
        say: They arrive still Rebelling.
        expect: {pieces: {gujarat: {rebelling_amir: 2}}}

- id: taking-a-province-without-rebel
  topic: south
  question: Can I take Control of a Province just by Migrating in, with no Rebel?
  also_asked: [do I need to rebel in an independent province, steal a province from the other rebel]
  answer: Yes
  reason: If it is already Independent, a majority is all it takes, in either Dynasty.
  rules: ["1.7", "3.4.2"]
  terms: [control, migrate, independent]
  position:
    resources: {vijayanagara: 2}
    spaces:
      andhra: independent, troop
      karnataka: 3 rajas
  steps:
    - vijayanagara: [limited, migrate, andhra, karnataka, karnataka, done]
      say: Two Rajas outnumber the Troop, take Control and flip.
      expect: {control: {andhra: vijayanagara}, pieces: {andhra: {rebelling_raja: 2}}}
  near:
    question: Can I Rebel in a Province that is already Independent?
    answer: No
    reason: Rebel selects only Tributary Provinces.
    rules: ["3.4.3"]
    change: {dynasty: tughlaq, spaces: {andhra: "independent, troop, 2 rajas"}}
    steps:
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: not_tributary
        say: There is no marker to remove.

- id: rebel-counts-the-other-rebel
  topic: south
  question: I outnumber Delhi there. Can I Rebel if the other southern faction brings it level?
  also_asked: [do rajas count against my rebellion, can we rebel together against delhi]
  answer: No
  reason: You need more pieces than all your opponents together. The other faction counts against you even if it is willing.
  rules: ["3.3.3", "3.4.3"]
  terms: [rebel, control]
  position:
    dynasty: tughlaq
    resources: {bahmani: 2}
    spaces:
      andhra: 3 amirs, troop, 2 rajas
  steps:
    - bahmani: [limited, rebel, andhra]
      refused: "3.3.3"
      because: no_majority
      say: Three Amirs face a Troop and two Rajas.
  near:
    question: Can I if a Fort tips the count?
    answer: Yes
    reason: Structures count, so it is 4 to 3.
    change: {spaces: {andhra: "3 amirs, fort, troop, 2 rajas"}}
    steps:
      - bahmani: [limited, rebel, andhra]
        say: Andhra breaks away.
        expect: {control: {andhra: bahmani}}

- id: a-governor-does-not-stop-rebel
  topic: south
  question: Can I Rebel where Delhi has a Governor and a Qasbah?
  also_asked: [does a governor block rebellion, are delhi's pieces removed when I rebel]
  answer: Yes
  reason: Each is just one piece in the count. They stay on the map after you Rebel.
  rules: ["3.4.3"]
  terms: [rebel, governor, qasbah]
  position:
    dynasty: tughlaq
    resources: {vijayanagara: 2}
    spaces:
      andhra: 3 rajas, governor, qasbah
  steps:
    - vijayanagara: [limited, rebel, andhra]
      say: Three against two is enough, and nothing is removed but the marker.
      expect: {control: {andhra: vijayanagara}, pieces: {andhra: {governor: 1, qasbah: 1}}}
  near:
    question: Can I with two Rajas, since Delhi has only one Unit there?
    answer: No
    reason: The Qasbah counts too, and 2 to 2 is no majority.
    change: {spaces: {andhra: "2 rajas, governor, qasbah"}}
    steps:
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: no_majority
        say: The Rajas are one short.

- id: a-lone-structure-rebels
  topic: south
  question: Can a Fort Rebel by itself, in an otherwise empty Province?
  also_asked: [rebel with no units, temple alone rebellion]
  answer: Yes
  reason: Rebel asks only that your pieces outnumber the rest, and one piece beats none.
  rules: ["3.3.3", "1.4"]
  terms: [rebel, piece, fort]
  position:
    dynasty: tughlaq
    resources: {bahmani: 2}
    spaces:
      bengal: fort
  steps:
    - bahmani: [limited, rebel, bengal]
      say: The Fort takes Bengal.
      expect: {control: {bengal: bahmani}}
  near:
    question: Can I Rebel in my home Province with nothing there?
    answer: No
    reason: Home is special only for Rally, and 0 to 0 is no majority.
    steps:
      - bahmani: [limited, rebel, maharashtra]
        refused: "3.3.3"
        because: no_majority
        say: Nobody is there to Rebel.
