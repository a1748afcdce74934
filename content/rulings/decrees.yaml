- id: tribute-rounds-down
  topic: decrees
  question: Tributary Prosperity is 17. How much does Collect Tribute pay?
  also_asked: [round tribute up or down, half of an odd prosperity]
  answer: 8 Resources
  reason: Add up all the Tributary Prosperity, halve it, and round down.
  rules: ["4.2.1"]
  terms: [collect-tribute, prosperity]
  position:
    spaces:
      tamilakam: independent, raja
  steps:
    - delhi: [collect_tribute]
      say: With one point of Prosperity lost, Delhi collects 8.
      expect: {vp: {delhi: 17}, resources: {delhi: 8}}
  near:
    question: How much at 18, with rebels in some of those Provinces?
    answer: 9 Resources
    reason: A Tributary Province pays in full, whoever stands in it.
    change: {spaces: {tamilakam: 3 rebelling rajas}}
    steps:
      - delhi: [collect_tribute]
        say: The rebels make no difference while the marker is there.
        expect: {resources: {delhi: 9}}

- id: campaign-picks-up-and-drops-off
  topic: decrees
  question: Can a Campaign pick up Units on the way, and leave others behind?
  also_asked: [drop off troops during campaign, collect a governor along the route]
  answer: Yes
  reason: Units may join and leave along its one route.
  rules: ["4.2.2"]
  terms: [campaign]
  position:
    spaces:
      delhi: 3 troops
      malwa: governor
  steps:
    - delhi: [campaign, delhi, malwa, 3]
      say: Three Troops reach Malwa.
    - delhi: [maharashtra, 2, 1, done]
      say: One stays, and the Governor joins the other two.
      expect: {pieces: {malwa: {troop: 1, governor: 0}, maharashtra: {troop: 2, governor: 1}}}
  near:
    question: Can it go on to a fourth space with the Units it picked up?
    answer: No
    reason: The whole route is three spaces at most.
    steps:
      - delhi: [campaign, delhi, malwa, 3, maharashtra, 3, 1, karnataka, 3, 1]
        say: After the third space the Campaign is over.
        expect: {pieces: {karnataka: {troop: 3, governor: 1}}, asks: table who}

- id: enemies-dont-block-a-campaign
  topic: decrees
  question: Can a Campaign pass through a Province that a rival Controls?
  also_asked: [do forts stop a campaign, move through enemy pieces]
  answer: Yes
  reason: Enemy pieces and Control never stop it.
  rules: ["4.2.2"]
  points: [campaign]
  terms: [campaign, control]
  position:
    spaces:
      malwa: 2 troops
      maharashtra: independent, 4 amirs, fort
  steps:
    - delhi: [campaign, malwa, maharashtra, 2, karnataka, 2, done]
      say: The Troops walk past the Fort to Karnataka.
      expect: {pieces: {karnataka: {troop: 2}}}
  near:
    question: Can it cross the Vindhya Range?
    answer: No
    reason: Each step must be to an adjacent space, so it has to go round.
    rules: ["1.3.6", "4.2.2"]
    points: []
    steps:
      - delhi: [campaign, malwa, gondwana]
        refused: "1.3.6"
        say: The Troops try to cut across to Gondwana.

- id: no-round-trip-campaign
  topic: decrees
  question: Can a Campaign go out, collect some Units and come back to where it began?
  also_asked: [campaign in a loop, return to the origin]
  answer: No
  reason: The route never re-enters its origin.
  rules: ["4.2.2"]
  points: [campaign]
  terms: [campaign]
  position:
    spaces:
      delhi: troop
      malwa: 3 troops
  steps:
    - delhi: [campaign, delhi, malwa]
      say: A Troop goes to fetch the others.
    - delhi: [delhi]
      refused: "4.2.2"
      because: back_to_origin
      say: It can't bring them home.
  near:
    question: Can I start from the far end instead, and finish in Delhi?
    answer: Yes
    reason: A Campaign may start wherever you have a Unit. It needs no Governor, and needn't start in the capital.
    points: []
    steps:
      - delhi: [campaign, malwa, delhi, 3, done]
        say: The three Troops come home.
        expect: {pieces: {delhi: {troop: 4}}}

- id: obedience-needs-a-governor
  topic: decrees
  question: I Control the Province with Troops and a Qasbah. Can I Demand Obedience?
  also_asked: [restore tribute without a governor, how do I get a province back as the sultan]
  answer: No
  reason: It takes both Control and a Governor in the Province.
  rules: ["4.2.3"]
  terms: [demand-obedience, governor]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: independent, 3 troops, qasbah
  steps:
    - delhi: [demand_obedience, gujarat]
      refused: "4.2.3"
      because: no_such_piece
      say: There is no Governor to take the oath.
  near:
    question: Can I place a Governor with Govern, and Demand Obedience on the same turn?
    answer: Yes
    reason: A new Governor is held back only within that Govern. The Decree just needs him there.
    rules: ["4.2.3", "3.2.3", "4.1"]
    change: {card: 8}
    steps:
      - delhi: [command_and_decree, govern, gujarat, place_governor, done]
        say: Delhi Controls Gujarat, so it may place a Governor.
      - delhi: [demand_obedience, gujarat, done]
        say: Gujarat is Tributary again.
        expect: {control: {gujarat: tributary}}

- id: obedience-with-rebels-still-there
  topic: decrees
  question: Can I Demand Obedience while rebels and their Fort are still in the Province?
  also_asked: [must I clear the province first, does demand obedience remove forts]
  answer: Yes
  reason: You need only outnumber them. The Units turn Obedient and the Fort stays, still worth its point.
  rules: ["4.2.3", "5.2"]
  terms: [demand-obedience, control, fort]
  position:
    spaces:
      gujarat: independent, 3 troops, governor, 2 rebelling amirs, fort
  steps:
    - delhi: [demand_obedience, gujarat, done]
      say: Four pieces against three will do.
      expect: {control: {gujarat: tributary}, pieces: {gujarat: {obedient_amir: 2, fort: 1}}, vp: {bahmani: 1}}
  near:
    question: Can I if I have more Units, but the Fort makes the pieces level?
    answer: No
    reason: Control counts Structures too, and a tie is not Control.
    rules: ["4.2.3", "1.7"]
    change: {spaces: {gujarat: "independent, 2 troops, governor, 2 rebelling amirs, fort"}}
    steps:
      - delhi: [demand_obedience, gujarat]
        refused: "4.2.3"
        because: no_control
        say: It is 3 to 3.

- id: obedience-in-several-provinces
  topic: decrees
  question: Can one Demand Obedience restore several Provinces?
  also_asked: [how many provinces for demand obedience, does demand obedience pay resources]
  answer: Yes
  reason: Take as many as qualify. You also gain their full Prosperity in Resources.
  rules: ["4.2.3"]
  terms: [demand-obedience, prosperity]
  position:
    spaces:
      gujarat: independent, governor
      madhyadesh: independent, governor
  steps:
    - delhi: [demand_obedience, gujarat, madhyadesh, done]
      say: Both return, and pay 2 and 1.
      expect: {control: {gujarat: tributary, madhyadesh: tributary}, resources: {delhi: 3}}
  near:
    question: Can I use it in a Province that is still Tributary, to flip its rebels?
    answer: No
    reason: It works only on Independent Provinces.
    change: {spaces: {gujarat: "governor, 2 troops, rebelling amir"}}
    steps:
      - delhi: [demand_obedience, gujarat]
        refused: "4.2.3"
        because: already_tributary
        say: There is no tribute to restore in Gujarat.

- id: trade-counts-presence
  topic: decrees
  question: Does Trade pay for a Province that is Tributary, or that a rival Controls?
  also_asked: [do I need control to trade, does a lone fort count for trade]
  answer: Yes
  reason: Every Province with any Bahmani piece pays 1, even one with only a Fort.
  rules: ["4.3.1"]
  terms: [trade, province]
  position:
    spaces:
      gujarat: amir, 3 troops
      andhra: independent, amir, 3 rajas
      madhyadesh: fort
  steps:
    - bahmani: [trade]
      say: Three Provinces, 3 Resources.
      expect: {resources: {bahmani: 3}}
  near:
    question: Does a rich Province that I Control pay more?
    answer: No
    reason: Trade ignores Prosperity, Control and the number of pieces.
    change: {spaces: {gujarat: "independent, 5 amirs, fort", andhra: empty, madhyadesh: empty}}
    steps:
      - bahmani: [trade]
        say: All of that in Gujarat pays 1.
        expect: {resources: {bahmani: 1}}

- id: trade-cavalry-by-influence
  topic: decrees
  question: My Influence is 0. How much Cavalry does Trade bring?
  also_asked: [is trade cavalry equal to influence, how many horses do the bahmanis get]
  answer: 1 Cavalry
  reason: Trade brings one token at Influence 0, two at 1 or 2, and three at 3 or 4.
  rules: ["4.3.1"]
  terms: [trade, cavalry, influence]
  position:
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [trade]
      say: Even at the bottom of the track there is a token.
      expect: {cavalry: {bahmani: 1}}
  near:
    question: How much if I buy a Migrate shift first, on the same turn?
    answer: 2 Cavalry
    reason: Trade uses your Influence as it stands when you Trade.
    rules: ["4.3.1", "4.1"]
    change: {card: 3, resources: {bahmani: 2}, spaces: {andhra: raja}}
    steps:
      - bahmani: [command_and_decree, migrate, andhra, maharashtra, done, done, shift]
        say: The shift takes the Bahmanis to Influence 1.
      - bahmani: [trade]
        say: Now Trade brings two.
        expect: {cavalry: {bahmani: 2}}

- id: build-in-a-tributary
  topic: decrees
  question: Can I Build in a Tributary Province where I am outnumbered?
  also_asked: [do I need control to build, does a fort cost resources or replace amirs]
  answer: Yes
  reason: One Amir or Raja there is enough. Build costs nothing, the Unit stays, and the Structure scores at once.
  rules: ["4.3.2", "4.4.2"]
  terms: [build, tributary, fort]
  position:
    spaces:
      malwa: amir, 4 troops, governor
  steps:
    - bahmani: [build, malwa]
      say: One Amir Builds under the Governor's eyes.
      expect: {pieces: {malwa: {fort: 1, amir: 1}}, vp: {bahmani: 1}}
  near:
    question: Can I Build in my home Province with no Unit there?
    answer: No
    reason: Build always needs your Amir or Raja in the Province.
    steps:
      - bahmani: [build, maharashtra]
        refused: "4.3.2"
        because: no_units
        say: Maharashtra is empty.

- id: one-structure-each
  topic: decrees
  question: Can I Build a Temple where there is already a Fort and a Qasbah?
  also_asked: [how many structures fit in a province, stacking limit for bases]
  answer: Yes
  reason: Each faction may have one Structure in a space, so all three can stand together.
  rules: ["1.4.2", "4.4.2"]
  terms: [structure, build, temple]
  position:
    spaces:
      andhra: raja, fort, qasbah
  steps:
    - vijayanagara: [build, andhra]
      say: Andhra now has one of each.
      expect: {pieces: {andhra: {temple: 1, fort: 1, qasbah: 1}}}
  near:
    question: Can I Build a second Temple there?
    answer: No
    reason: One of your own is the limit.
    change: {spaces: {andhra: "3 rajas, temple"}}
    steps:
      - vijayanagara: [build, andhra]
        refused: "4.4.2"
        because: structure_there
        say: Andhra already has its Temple.

- id: build-one-province
  topic: decrees
  question: In how many Provinces can one Build place a Structure?
  also_asked: [build two forts in one turn, build in every space of my command]
  answer: 1 Province
  reason: Build places a single Fort or Temple, however many Provinces qualify.
  rules: ["4.3.2", "4.4.2"]
  terms: [build, decree]
  position:
    spaces:
      gujarat: amir, governor
      malwa: amir, governor
  steps:
    - bahmani: [build, gujarat]
      say: One Fort, and the Decree is over.
      expect: {pieces: {gujarat: {fort: 1}, malwa: {fort: 0}}, asks: table who}
  near:
    question: In how many can one Conspire work?
    answer: 2 Provinces
    reason: Conspire takes up to two, with one replacement in each.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, gujarat, obedient_amir, malwa, obedient_amir]
        say: Both Governors are replaced.
        expect: {pieces: {gujarat: {governor: 0}, malwa: {governor: 0}}}

- id: conspire-against-rajas
  topic: decrees
  question: My Influence is 1. Can I Conspire against a Raja?
  also_asked: [who can conspire replace, conspire on vijayanagara]
  answer: No
  reason: Below Influence 2, Conspire takes only Governors, in Provinces where you have a piece.
  rules: ["4.3.3"]
  terms: [conspire, influence, raja]
  position:
    influence: {bahmani: 1}
    spaces:
      maharashtra: 2 amirs, raja
      karnataka: 2 rajas
  steps:
    - bahmani: [conspire, maharashtra]
      refused: "4.3.3"
      because: rajas_need_influence
      say: The Raja is safe for now.
  near:
    question: At Influence 2, can I replace a Raja next door, where I have no piece?
    answer: Yes
    reason: From Influence 2, Conspire also takes Rajas, and reaches Provinces next to your pieces.
    change: {influence: {bahmani: 2}}
    steps:
      - bahmani: [conspire, karnataka, obedient_amir, done]
        say: An Amir appears in Karnataka.
        expect: {pieces: {karnataka: {raja: 1, amir: 1}}}

- id: conspire-once-in-a-province
  topic: decrees
  question: Can Conspire replace two pieces in the same Province?
  also_asked: [conspire twice in one space, replace both governors]
  answer: No
  reason: It replaces one piece in each of up to two Provinces.
  rules: ["4.3.3"]
  terms: [conspire, governor]
  position:
    influence: {bahmani: 2}
    spaces:
      andhra: amir, governor, raja
      karnataka: raja
  steps:
    - bahmani: [conspire, andhra, governor, obedient_amir]
      say: The Governor is replaced.
    - bahmani: [andhra]
      refused: "4.3.3"
      because: already_selected
      say: The Raja beside him can't be next.
  near:
    question: At Influence 2, can it take a Governor in one Province and a Raja in another?
    answer: Yes
    reason: The two targets needn't be of one kind.
    steps:
      - bahmani: [conspire, andhra, governor, obedient_amir, karnataka, obedient_amir]
        say: One from each rival.
        expect: {pieces: {andhra: {governor: 0}, karnataka: {raja: 0}}}

- id: no-conspire-in-delhi
  topic: decrees
  question: At Influence 2, can I Conspire against a Governor in Delhi from next door?
  also_asked: [conspire in the capital, is a governor safe in punjab]
  answer: No
  reason: Conspire works in Provinces, and no Amir may enter Delhi, Punjab or Mountain Passes.
  rules: ["4.3.3", "1.3.3"]
  terms: [conspire, delhi]
  position:
    influence: {bahmani: 2}
    spaces:
      malwa: amir
      delhi: governor
      jaunpur: governor, 3 troops
  steps:
    - bahmani: [conspire, delhi]
      refused: "4.3.3"
      because: not_a_province
      say: The capital is out of bounds.
  near:
    question: Can I reach one in a neighbouring Province, behind three Troops?
    answer: Yes
    reason: Troops give a Governor no protection from Conspire.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, jaunpur, obedient_amir, done]
        say: Jaunpur's Governor is replaced.
        expect: {pieces: {jaunpur: {governor: 0, amir: 1, troop: 3}}}

- id: conspire-keeps-a-rebel-rebelling
  topic: decrees
  question: I Conspire against a Rebelling Raja. Can the new Amir be Obedient?
  also_asked: [which side is the amir from conspire, does the replacement keep its orientation]
  answer: No
  reason: An Amir that replaces a Rebelling Raja is Rebelling, even in a Tributary Province.
  rules: ["4.3.3"]
  terms: [conspire, rebelling]
  position:
    influence: {bahmani: 2}
    spaces:
      andhra: amir, rebelling raja
  steps:
    - bahmani: [conspire, andhra, done]
      say: The new Amir takes over the Raja's rebellion.
      expect: {pieces: {andhra: {rebelling_amir: 1, obedient_amir: 1, raja: 0}}}
  near:
    question: Can it be Obedient if it replaces a Governor?
    answer: Yes
    reason: Then you choose its side, unless you Control the Province.
    points: [conspire, new_units]
    change: {spaces: {andhra: "amir, governor"}}
    steps:
      - bahmani: [conspire, andhra, obedient_amir, done]
        say: The Bahmanis keep this one quiet.
        expect: {pieces: {andhra: {obedient_amir: 2}}}

- id: conspire-in-a-chain
  topic: decrees
  question: Can the Amir from my first Conspire give me the reach for the second?
  also_asked: [chain conspire, leapfrog with conspire]
  answer: Yes
  reason: It is on the map at once, so at Influence 2 the Provinces beside it are in reach.
  rules: ["4.3.3"]
  points: [conspire]
  terms: [conspire, adjacency]
  position:
    influence: {bahmani: 2}
    spaces:
      maharashtra: amir
      karnataka: raja
      tamilakam: raja
  steps:
    - bahmani: [conspire, karnataka, obedient_amir]
      say: The first Amir appears in Karnataka.
    - bahmani: [tamilakam, obedient_amir]
      say: From there, Tamilakam is next door.
      expect: {pieces: {tamilakam: {amir: 1, raja: 0}}}
  near:
    question: Can I take the far Province first?
    answer: No
    reason: You have no piece in it or beside it yet.
    points: []
    steps:
      - bahmani: [conspire, tamilakam]
        refused: "4.3.3"
        because: out_of_reach
        say: Tamilakam is two steps from the only Amir.

- id: temples-pay-tax-anywhere
  topic: decrees
  question: Does a Temple pay Tax in a Province that I don't Control?
  also_asked: [tax a temple in a tributary, temple income under enemy control]
  answer: Yes
  reason: Every Temple on the map pays 1. Only Prosperity needs Control.
  rules: ["4.4.1"]
  terms: [tax, temple]
  position:
    spaces:
      karnataka: 3 rajas, temple
      andhra: independent, 3 amirs, temple
  steps:
    - vijayanagara: [tax]
      say: Two Temples, 2 Resources.
      expect: {resources: {vijayanagara: 2}}
  near:
    question: Do Rajas alone earn Tax there, as Amirs earn Trade?
    answer: No
    reason: Presence pays Vijayanagara nothing, even a majority in a Tributary Province.
    change: {spaces: {karnataka: 3 rajas}}
    steps:
      - vijayanagara: [tax]
        say: Only the Temple in Andhra pays.
        expect: {resources: {vijayanagara: 1}}

- id: compel-places-and-moves
  topic: decrees
  question: Can Compel place one Raja and move in another?
  also_asked: [mix placing and moving with compel, compel one new raja and one from next door]
  answer: Yes
  reason: It brings in two Rajas at most, placed or moved in any mix.
  rules: ["4.4.3"]
  points: [compel]
  terms: [compel, raja]
  position:
    spaces:
      karnataka: 2 rajas
      tamilakam: raja
  steps:
    - vijayanagara: [compel, andhra, place_raja, karnataka]
      say: One comes from Available, and one from Karnataka.
      expect: {pieces: {andhra: {raja: 2}, karnataka: {raja: 1}}}
  near:
    question: Can it move in one Raja from each of two Provinces?
    answer: No
    reason: Moved Rajas all come from one adjacent Province.
    points: []
    steps:
      - vijayanagara: [compel, andhra, karnataka]
        say: The first comes from Karnataka.
      - vijayanagara: [tamilakam]
        refused: "4.4.3"
        because: one_origin
        say: The second can't come from Tamilakam.

- id: compel-then-migrate
  topic: decrees
  question: Can Rajas that Compel has just brought in Migrate on the same turn?
  also_asked: [compel then migrate two spaces, move a raja twice with decree and command]
  answer: Yes
  reason: Finish the Compel first. The Migrate is a separate action, and may move them on.
  rules: ["4.4.3", "4.1"]
  terms: [compel, migrate]
  position:
    card: 12
    resources: {vijayanagara: 2}
    spaces:
      karnataka: raja
  focus: [karnataka, andhra, orissa]
  steps:
    - vijayanagara: [command_and_decree, compel, andhra, place_raja, place_raja]
      say: Two Rajas appear in Andhra.
    - vijayanagara: [migrate, orissa, andhra, andhra, done]
      say: They Migrate on to Orissa.
      expect: {pieces: {orissa: {raja: 2}}}
  near:
    question: Can Compel reach a Province two steps away by itself?
    answer: No
    reason: It needs a piece of yours in the Province or next to it.
    rules: ["4.4.3"]
    steps:
      - vijayanagara: [command_and_decree, compel, orissa]
        refused: "4.4.3"
        because: out_of_reach
        say: Orissa is too far from Karnataka.

- id: compel-removal-flips-the-newcomers
  topic: decrees
  question: My Compel removes a Troop. Do the Rajas that it brought in turn Rebelling?
  also_asked: [who flips after compel, compel kills a governor do I flip]
  answer: Yes
  reason: Removing a Delhi Unit flips the Rajas just placed or moved. Those already there stay as they are, unless you take Control.
  rules: ["4.4.3"]
  terms: [compel, rebelling]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: raja, troop, amir
  steps:
    - vijayanagara: [compel, andhra, place_raja, place_raja, troop]
      say: The two new Rajas flip, and the old one doesn't.
      expect: {pieces: {andhra: {rebelling_raja: 2, obedient_raja: 1, troop: 0}}}
  near:
    question: Do they turn Rebelling if it removes an Amir?
    answer: No
    reason: Only removing a Delhi Unit flips them, unless they also take Control.
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, obedient_amir]
        say: All three Rajas are Obedient.
        expect: {pieces: {andhra: {obedient_raja: 3, amir: 0}}}

- id: compel-cavalry-without-removal
  topic: decrees
  question: At Influence 2, do I get Compel's Cavalry if I remove nobody?
  also_asked: [is the compel removal optional, compel just for the horse]
  answer: Yes
  reason: The token comes with the Compel. The removal is a separate option.
  rules: ["4.4.3"]
  terms: [compel, cavalry, influence]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: raja, troop
  steps:
    - vijayanagara: [compel, andhra, place_raja, place_raja, done]
      say: The Troop is spared, and the token still comes.
      expect: {cavalry: {vijayanagara: 1}, pieces: {andhra: {troop: 1}}}
  near:
    question: Do I get it at Influence 1?
    answer: No
    reason: Both the token and the removal start at Influence 2.
    change: {influence: {vijayanagara: 1}}
    steps:
      - vijayanagara: [compel, andhra, place_raja]
        say: Two Rajas, and nothing more.
        expect: {cavalry: {vijayanagara: 0}, asks: table who}

- id: compel-cannot-remove-structures
  topic: decrees
  question: Can Compel remove a Fort or a Qasbah?
  also_asked: [what can compel kill, compel against an undefended structure]
  answer: No
  reason: From Influence 2 it removes one Troop, Governor or Amir. Structures are safe from it.
  rules: ["4.4.3"]
  terms: [compel, structure]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: raja, fort, qasbah
  steps:
    - vijayanagara: [compel, andhra, place_raja, place_raja]
      say: There is nobody to remove, and both Structures stand.
      expect: {pieces: {andhra: {fort: 1, qasbah: 1}}, asks: table who}
  near:
    question: Can it remove a Governor who has Troops around him?
    answer: Yes
    reason: You pick the Unit, not Delhi.
    change: {spaces: {andhra: "raja, 3 troops, governor"}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, governor]
        say: The Governor goes.
        expect: {pieces: {andhra: {governor: 0, troop: 3}}}

- id: compelled-rebels-keep-their-side
  topic: decrees
  question: Compel moves my Rebelling Rajas into a Tributary Province. Do they turn Obedient?
  also_asked: [does compel flip like migrate, orientation of rajas moved by compel]
  answer: No
  reason: Rajas moved by Compel keep their side. We read that as holding in a Tributary Province too.
  rules: ["4.4.3"]
  points: [moved_units_side]
  terms: [compel, rebelling, tributary]
  position:
    resources: {vijayanagara: 1}
    spaces:
      karnataka: independent, 3 rajas
  steps:
    - vijayanagara: [compel, andhra, karnataka, karnataka]
      say: They enter Andhra still Rebelling.
      expect: {pieces: {andhra: {rebelling_raja: 2}}}
  near:
    question: Do they if they Migrate there?
    answer: Yes
    reason: That flip is part of Migrate.
    rules: ["3.4.2"]
    points: []
    steps:
      - vijayanagara: [limited, migrate, andhra, karnataka, karnataka, done]
        say: The same move, and they arrive Obedient.
        expect: {pieces: {andhra: {obedient_raja: 2}}}
