- id: tribute-rounds-down
  topic: decrees
  question: Tributary Prosperity is 17. How much does Collect Tribute pay?
  also_asked: [round tribute up or down, half of an odd prosperity, how much does collect tribute pay,
    how does delhi get money, what is the sultans income, how does collect tribute work,
    do i halve each province or the total, how many resources does black collect, how is tribute calculated]
  answer: 8 Resources
  statement: Collect Tribute pays Delhi half the total Prosperity of the Tributary Provinces, rounded down, and 2 Cavalry.
  reason: Add up all the Tributary Prosperity, halve it, and round down.
  general: true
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
    also_asked: [do rebels reduce tribute, how much tribute at the start of the game,
      does a region with flipped guys still pay, maximum collect tribute, do enemy amirs block the sultans income,
      do mongols or forts cut my tribute, what do i collect when i have every province, does an unruly tributary pay less]
    answer: 9 Resources
    statement: Every Tributary Province counts in full for Collect Tribute, even with Rebelling Units in it. With all 13 Tributary, Delhi collects 9 Resources.
    reason: A Tributary Province pays in full, whoever stands in it.
    change: {spaces: {tamilakam: 3 rebelling rajas}}
    steps:
      - delhi: [collect_tribute]
        say: The rebels make no difference while the marker is there.
        expect: {resources: {delhi: 9}}

- id: how-far-a-campaign-goes
  topic: decrees
  question: How far can a Campaign go?
  also_asked: [how does campaign work, how far can i campaign, what does campaign do, how many troops can go on a campaign,
    range of the sultans special move, can i get from delhi to karnataka in one turn,
    does the starting space count as one of the three, what is the difference between march and campaign,
    how does black move a long way]
  answer: 3 spaces
  statement: Campaign moves any number of Delhi's Units from one space along one route of up to 3 adjacent spaces.
  reason: Up to three steps, not counting the origin, with as many Units as you like.
  general: true
  rules: ["4.2.2"]
  terms: [campaign, adjacency]
  position:
    spaces:
      delhi: 6 troops
  focus: [delhi, malwa, maharashtra, karnataka, punjab]
  steps:
    - delhi: [campaign, delhi, malwa, 6, maharashtra, 6, karnataka, 6]
      say: Six Troops go from the capital to Karnataka, and there the Campaign ends.
      expect: {pieces: {karnataka: {troop: 6}}, asks: table who}
  near:
    question: How many routes can it take, if the first is only one step long?
    also_asked: [can i campaign with two armies, can a campaign split, campaign from several origins,
      how many groups move in a campaign, can i divide the three steps among different stacks, can the route branch,
      send cubes two ways with the decree, one step here and two steps there]
    answer: 1 route
    statement: A Campaign has one origin and one route. It can't split in two directions, or move a second army elsewhere.
    reason: Unused steps are lost. They can't move another group.
    steps:
      - delhi: [campaign, delhi, malwa, 3, done]
        say: Three Troops stop in Malwa, and the other three can't be sent anywhere.
        expect: {pieces: {malwa: {troop: 3}, delhi: {troop: 3}}, asks: table who}

- id: campaign-picks-up-and-drops-off
  topic: decrees
  question: Can a Campaign pick up Units on the way, and leave others behind?
  also_asked: [drop off troops during campaign, collect a governor along the route, can i leave cubes behind on the way,
    can soldiers join a passing army, do all my guys have to reach the end of the campaign,
    can the sultan garrison regions as he passes, scoop up units mid campaign, can a governor ride along]
  answer: Yes
  statement: A Campaign may pick up Troops and Governors in the spaces on its route, and drop others off there.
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
    also_asked: [can a campaign go four spaces, do picked up troops get their own three moves,
      does collecting cubes extend the route, can i pay to campaign further, relay campaign with fresh soldiers,
      is the limit per unit or for the whole campaign, delhi to tamilakam in one campaign,
      does the range reset when guys join]
    answer: No
    statement: A Campaign's whole route is 3 spaces at most. Units picked up on the way go no further than its end.
    reason: The whole route is three spaces at most.
    steps:
      - delhi: [campaign, delhi, malwa, 3, maharashtra, 3, 1, karnataka, 3, 1]
        say: After the third space the Campaign is over.
        expect: {pieces: {karnataka: {troop: 3, governor: 1}}, asks: table who}

- id: enemies-dont-block-a-campaign
  topic: decrees
  question: Can a Campaign pass through a Province that a rival Controls?
  also_asked: [do forts stop a campaign, campaign through enemy pieces, can the sultan pass through my province,
    do i have to halt where there are rebels, can amirs intercept a campaign, can i campaign across an independent region,
    can i block the black army on its way, do mongols bar a campaign]
  answer: Yes
  statement: Enemy Units, Structures and Control never stop a Campaign. It passes through with no battle.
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
    also_asked: [can a campaign cross the vindhya range, does campaign ignore mountains,
      campaign from malwa straight to gondwana, can the special move jump the ridge, must a campaign follow adjacent spaces,
      campaign jaunpur to madhyadesh directly, can the sultan skip over a region, do blocked borders apply to campaigns]
    answer: No
    statement: A Campaign can't cross the Vindhya Range, from Malwa to Gondwana or from Madhyadesh to Jaunpur. It has to go round.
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
  also_asked: [campaign in a loop, return to the origin, can i go out and come back with a campaign,
    fetch troops and bring them home, round trip with the sultans army, can a campaign end where it started,
    can i double back to my starting region, circle route to gather cubes]
  answer: No
  statement: A Campaign can never go back into the space where it began.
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
    also_asked: [does a campaign have to start in delhi, do i need a governor to campaign, where can a campaign begin,
      can i campaign back to the capital, can troops campaign alone, what do i need to campaign,
      launch a campaign from the south, must the army set out from a qasbah]
    answer: Yes
    statement: An ordinary Campaign may start in any space where Delhi has a Unit. It needs no Governor, and needn't start in the capital.
    reason: A Campaign may start wherever you have a Unit. It needs no Governor, and needn't start in the capital.
    general: true
    points: []
    steps:
      - delhi: [campaign, malwa, delhi, 3, done]
        say: The three Troops come home.
        expect: {pieces: {delhi: {troop: 4}}}

- id: obedience-needs-a-governor
  topic: decrees
  question: I Control the Province with Troops and a Qasbah. Can I Demand Obedience?
  also_asked: [restore tribute without a governor, how do i get a province back as the sultan,
    what do i need to demand obedience, how does demand obedience work, can troops alone put the marker back,
    how does delhi undo a rebellion, is a governor without control enough to retake it, where can i demand obedience,
    how does black reconquer a region, does a qasbah do instead of a gov]
  answer: No
  statement: Demand Obedience makes an Independent Province Tributary again. Delhi needs both Control and a Governor there.
  reason: It takes both Control and a Governor in the Province.
  general: true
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
    also_asked: [govern then demand obedience, can a new governor demand obedience right away,
      place a gov and restore tribute in one turn, does the fresh governor have to wait for the decree,
      i control it but have no governor can i retake it this turn, drop the black piece then put the marker back,
      just placed governor special action, one turn reconquest with govern]
    answer: Yes
    statement: In an Independent Province that it Controls, Delhi can place a Governor with Govern and Demand Obedience on the same turn.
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
  also_asked: [must i clear the province before demanding obedience, does demand obedience remove forts,
    do i have to kill all the rebels to restore tribute, what happens to my temple when delhi takes the region back,
    do i lose my guys when he demands obedience, can the sultan subdue an area with amirs in it,
    does my fort survive the tribute marker returning, retake a province without fighting]
  answer: Yes
  statement: Demand Obedience works with enemies still in the Province, given Delhi's Control and a Governor. Their Units turn Obedient, and nothing is removed.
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
    also_asked: [can i demand obedience on a tie, does a fort count against demand obedience,
      more units but equal pieces can i restore tribute, how do i stop the sultan demanding obedience,
      does my temple keep him from retaking the region, how many cubes do i need to subdue a province,
      demand obedience in an uncontrolled area, must delhi outnumber both rivals to put the marker back]
    answer: No
    statement: Demand Obedience needs more Delhi pieces than all other pieces there together, Forts and Temples included. A tie isn't enough.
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
  also_asked: [how many provinces for demand obedience, does demand obedience pay resources,
    can i retake two regions at once, how much money do i get for restoring tribute,
    is demand obedience limited to one space, what does the sultan gain from demanding obedience,
    full or half prosperity when a province returns, put several markers back in one decree]
  answer: Yes
  statement: One Demand Obedience may restore any number of Provinces that Delhi Controls with a Governor, and pays Delhi their full Prosperity in Resources.
  reason: Take as many as qualify. You also gain their full Prosperity in Resources.
  general: true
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
    also_asked: [demand obedience in a tributary, can i use demand obedience just to flip his guys,
      can the sultan calm rebels where the marker is still on, milk a tributary with demand obedience,
      does the province have to be independent to demand obedience, unflip amirs in a region that never left,
      demand obedience before anyone rebelled, can i demand obedience twice in the same place]
    answer: No
    statement: Demand Obedience works only in Independent Provinces. Delhi can't use it in a Tributary one, to flip rebels or to gain Resources.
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
  also_asked: [do i need control to trade, does a lone fort count for trade, how does trade work, how much does trade pay,
    how do the bahmanis get money, what is teals income, do tributary regions count for trade,
    does trade pay where the enemy is in charge, do obedient amirs earn resources]
  answer: Yes
  statement: Trade pays the Bahmanis 1 Resource for each Province with any piece of theirs, even a lone Fort, whoever holds it. It also brings Cavalry.
  reason: Every Province with any Bahmani piece pays 1, even one with only a Fort.
  general: true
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
    also_asked: [does trade use prosperity, do more amirs earn more from trade, does a rich region pay teal double,
      is trade per piece or per province, do forts add to trade income, bonus money for control when trading,
      five guys in one area how much trade, is gujarat worth two for trade]
    answer: No
    statement: Trade pays just 1 Resource for a Province, whatever its Prosperity, its Control or the number of Bahmani pieces there.
    reason: Trade ignores Prosperity, Control and the number of pieces.
    change: {spaces: {gujarat: "independent, 5 amirs, fort", andhra: empty, madhyadesh: empty}}
    steps:
      - bahmani: [trade]
        say: All of that in Gujarat pays 1.
        expect: {resources: {bahmani: 1}}

- id: trade-cavalry-by-influence
  topic: decrees
  question: My Influence is 0. How much Cavalry does Trade bring?
  also_asked: [is trade cavalry equal to influence, how many horses do the bahmanis get, how does teal gain cavalry,
    do i get a token from trade at zero influence, how many cavalry from trading, when does trade give three horses,
    trade tokens at influence 2, does trade give cavalry as well as money]
  answer: 1 Cavalry
  statement: Trade brings the Bahmanis 1 Cavalry at Influence 0, 2 Cavalry at Influence 1 or 2, and 3 Cavalry at Influence 3 or 4.
  reason: Trade brings one token at Influence 0, two at 1 or 2, and three at 3 or 4.
  general: true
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
    also_asked: [shift first and then trade, does influence i just gained count for trade,
      migrate then trade for more horses, when is influence checked for trade, won a battle then traded how many tokens,
      old or new influence for trade cavalry, should i trade before or after my command,
      went up the track this turn do i get the extra horse]
    answer: 2 Cavalry
    statement: Trade uses the Bahmanis' Influence at the moment they Trade, so a step gained earlier in the turn counts towards its Cavalry.
    reason: Trade uses your Influence as it stands when you Trade.
    rules: ["4.3.1", "4.1"]
    change: {card: 3, resources: {bahmani: 2}, spaces: {andhra: raja}}
    steps:
      - bahmani: [command_and_decree, migrate, andhra, maharashtra, done, done, shift]
        say: The shift takes the Bahmanis to Influence 1.
      - bahmani: [trade]
        say: Now Trade brings two.
        expect: {cavalry: {bahmani: 2}}

- id: what-tax-pays
  topic: decrees
  question: I Control Karnataka and Tamilakam, and have two Temples. How much does Tax pay?
  also_asked: [how much does tax pay, how does tax work, how does vijayanagara get money, what is yellows income,
    how is tax calculated, do i add temples and prosperity, how many resources do i collect when i tax,
    is tax halved like tribute]
  answer: 5 Resources
  statement: Tax pays Vijayanagara the Prosperity of the Provinces that it Controls, plus 1 Resource for each Temple on the map.
  reason: Karnataka's Prosperity is 2 and Tamilakam's is 1. Each Temple adds 1.
  general: true
  rules: ["4.4.1"]
  terms: [tax, prosperity, temple]
  position:
    spaces:
      karnataka: independent, raja, temple
      tamilakam: independent, raja, temple
  steps:
    - vijayanagara: [tax]
      say: Three for the Provinces, and two for the Temples.
      expect: {resources: {vijayanagara: 5}}
  near:
    question: How much if the Bahmanis have drawn level in Karnataka?
    also_asked: [does an uncontrolled province pay tax, i lost control do i still tax it, tied region income for yellow,
      is independence enough for tax, he matched my rajas what do i collect, tax a contested area,
      i rebelled there earlier does it keep paying, does breaking my majority cut my tax]
    answer: 3 Resources
    statement: An Uncontrolled Province pays no Prosperity in Tax, even one that Vijayanagara freed. A Temple there still pays 1 Resource.
    reason: Uncontrolled, Karnataka pays no Prosperity. Its Temple still pays.
    change: {spaces: {karnataka: "independent, rebelling raja, temple, 2 amirs"}}
    steps:
      - vijayanagara: [tax]
        say: One for Tamilakam, and two for the Temples.
        expect: {resources: {vijayanagara: 3}}

- id: temples-pay-tax-anywhere
  topic: decrees
  question: Does a Temple pay Tax in a Province that I don't Control?
  also_asked: [tax a temple in a tributary, temple income under enemy control, do i need control for my temple to pay,
    does a lone temple earn money, can i tax before rebelling, how much does each temple give,
    do shrines pay in teals region, does yellow get resources from buildings anywhere]
  answer: Yes
  statement: Every Temple on the map pays 1 Resource in Tax, even in a Province that is Tributary or that a rival Controls.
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
    also_asked: [do rajas earn tax by presence, does tax work like trade, i have the most guys in a tributary do i tax it,
      can i tax karnataka at the start, do i get money for every region i am in as yellow,
      tax with no temples and no control, does my home province always pay, why does my tax give nothing]
    answer: No
    statement: Rajas earn no Tax in a Province that Vijayanagara doesn't Control, even with a majority in a Tributary one. Only a Temple pays there.
    reason: Presence pays Vijayanagara nothing, even a majority in a Tributary Province.
    change: {spaces: {karnataka: 3 rajas}}
    steps:
      - vijayanagara: [tax]
        say: Only the Temple in Andhra pays.
        expect: {resources: {vijayanagara: 1}}

- id: build-in-a-tributary
  topic: decrees
  question: Can I Build in a Tributary Province where I am outnumbered?
  also_asked: [do i need control to build, where can i build, what do i need to build a fort, how do i get a temple,
    can i build in a tributary, can i put a castle in enemy territory, can i build while outnumbered,
    do i need a majority for a temple, can obedient guys build, can i build before the first succession,
    how does build work]
  answer: Yes
  statement: You don't need Control to Build. One of your Amirs or Rajas in the Province is enough, even a Tributary one, if your Structure isn't there yet.
  reason: One Amir or Raja there is enough. Build costs nothing, the Unit stays, and the Structure scores at once.
  general: true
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
    also_asked: [can i build in an empty province, build at home with no guys, do i need a unit there to build,
      can i put a fort next door, temple in karnataka without a raja, can i build in an adjacent region,
      does the home rule apply to building, place a structure where i have nobody]
    answer: No
    statement: You can't Build in a Province without one of your own Amirs or Rajas there, not even at home.
    reason: Build always needs your Amir or Raja in the Province.
    steps:
      - bahmani: [build, maharashtra]
        refused: "4.3.2"
        because: no_units
        say: Maharashtra is empty.

- id: build-costs-nothing
  topic: decrees
  question: Does Build cost Resources, or use up my Unit?
  also_asked: [does a fort cost resources, how much is a temple, what does build cost, price of building,
    does building replace my amir, do i sacrifice a raja for a temple, can i put up a castle with no money,
    are structures free, do i swap guys for the disc]
  answer: No
  statement: Building a Fort or a Temple costs no Resources, unless a card says so. The Amir or Raja that Builds stays on the map.
  reason: Commands cost Resources, and Decrees such as Build don't. The Unit only has to be there.
  general: true
  rules: ["4.3.2", "4.4.2", "4.1"]
  terms: [build, decree, resources]
  position:
    card: 3
    resources: {bahmani: 2}
    spaces:
      gujarat: amir
  steps:
    - bahmani: [command_and_decree, build, gujarat]
      say: The Fort goes up, and the Bahmanis keep both Resources.
      expect: {pieces: {gujarat: {fort: 1, amir: 1}}, resources: {bahmani: 2}}
  near:
    question: Do I still pay for the Command that goes with it, in the same Province?
    also_asked: [is my command free if i take a decree, do i still pay for the command with a special action,
      does the decree cover the cost of the space, i built there do i pay to rally there too, cost of command plus decree,
      is there a discount for doing both in one region, does the combined box cost extra,
      what do i pay on the command and decree fork]
    answer: Yes
    statement: The Command that goes with a Decree costs its usual 1 Resource for each space, even in the space where the Decree acted.
    reason: The Decree changes nothing about the Command's cost.
    rules: ["3.1", "4.1"]
    steps:
      - bahmani: [command_and_decree, build, gujarat]
        say: The Build is free.
      - bahmani: [rally, gujarat, done]
        say: The Rally costs 1.
        expect: {pieces: {gujarat: {amir: 2, fort: 1}}, resources: {bahmani: 1}}

- id: one-structure-each
  topic: decrees
  question: Can I Build a Temple where there is already a Fort and a Qasbah?
  also_asked: [how many structures fit in a province, stacking limit for bases, can i build where he has a fort,
    temple and fort in the same region, does a qasbah block my building, can different players discs share a space,
    can i put a castle next to his temple, is it one building per area or per player]
  answer: Yes
  statement: A Province can hold one Structure of each faction, so a Fort, a Temple and a Qasbah may all stand together.
  reason: Each faction may have one Structure in a space, so all three can stand together.
  general: true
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
    also_asked: [can i build a temple where there is already a temple, two forts in one province,
      can i build a second temple, can i stack my own buildings, double up castles in maharashtra,
      how many temples can karnataka hold, i already have a fort there can i add another,
      can i upgrade my structure by building again]
    answer: No
    statement: You can't Build a second Temple, or a second Fort, in a Province that already has one.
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
  also_asked: [build two forts in one turn, build in every space of my command, how many temples can i build at once,
    can i pay extra to build more, how many buildings per decree, is build limited to one region,
    can yellow put down several discs, multiple castles with one special action]
  answer: 1 Province
  statement: One Build places a single Fort or Temple, in one Province.
  reason: Build places a single Fort or Temple, however many Provinces qualify.
  general: true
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
    also_asked: [how many provinces can i conspire in, how many governors can teal replace at once,
      can i conspire in two regions, number of targets for conspire, do i have to use both conspire targets,
      can i convert three pieces, does influence give more conspiracies, how many guys does conspire swap]
    answer: 2 Provinces
    statement: One Conspire works in up to 2 Provinces, replacing one piece in each.
    reason: Conspire takes up to two, with one replacement in each.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, gujarat, obedient_amir, malwa, obedient_amir]
        say: Both Governors are replaced.
        expect: {pieces: {gujarat: {governor: 0}, malwa: {governor: 0}}}

- id: conspire-against-rajas
  topic: decrees
  question: My Influence is 1. Can I Conspire against a Raja?
  also_asked: [who can conspire replace, how does conspire work, can i conspire against a raja at influence 1,
    what does conspire do, where can i conspire, what do i need to conspire, can i conspire with zero influence,
    how does teal convert a governor, can i conspire next door at low influence]
  answer: No
  statement: Below Influence 2, Conspire replaces only Governors with Amirs, and only in Provinces with a Bahmani piece. From Influence 2 it takes Rajas too, and reaches adjacent Provinces.
  reason: Below Influence 2, Conspire takes only Governors, in Provinces where you have a piece.
  general: true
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
    also_asked: [can i conspire against a raja at influence 2, conspire on vijayanagara, can teal turn my rajas into amirs,
      can i conspire in an adjacent province, what does conspire gain at two influence,
      do i need a guy there to conspire at influence 3, steal a yellow dude next door, enhanced conspire reach]
    answer: Yes
    statement: At Influence 2 or more, Conspire can replace a Raja or a Governor in any Province that has a Bahmani piece or is adjacent to one.
    reason: From Influence 2, Conspire also takes Rajas, and reaches Provinces next to your pieces.
    change: {influence: {bahmani: 2}}
    steps:
      - bahmani: [conspire, karnataka, obedient_amir, done]
        say: An Amir appears in Karnataka.
        expect: {pieces: {karnataka: {raja: 1, amir: 1}}}

- id: conspire-once-in-a-province
  topic: decrees
  question: Can Conspire replace two pieces in the same Province?
  also_asked: [conspire twice in one space, replace both governors in a region,
    can i convert two rajas in the same province, can both conspire targets be in one area,
    governor and raja in the same place, double conspire on karnataka, must the two conspiracies be in different regions,
    swap two guys from one stack]
  answer: No
  statement: Conspire replaces only one piece in a Province. Its second target must be in another Province.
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
    also_asked: [can i conspire against both players, one governor and one raja with conspire,
      must both targets be the same type, mix conspire targets, hit delhi and yellow with one conspiracy,
      split conspire between rivals, convert a gov here and a raja there, does conspire pick a single enemy]
    answer: Yes
    statement: At Influence 2 or more, one Conspire may replace a Governor in one Province and a Raja in another.
    reason: The two targets needn't be of one kind.
    steps:
      - bahmani: [conspire, andhra, governor, obedient_amir, karnataka, obedient_amir]
        say: One from each rival.
        expect: {pieces: {andhra: {governor: 0}, karnataka: {raja: 0}}}

- id: no-conspire-in-delhi
  topic: decrees
  question: At Influence 2, can I Conspire against a Governor in Delhi from next door?
  also_asked: [conspire in the capital, is a governor safe in punjab, can teal replace my gov in delhi,
    conspire from malwa into delhi, where can i hide a governor from conspire, conspire in the mountain passes,
    can an amir appear in the sultans city by conspiracy, does conspire reach the frontier]
  answer: No
  statement: Conspire works only in Provinces. A Governor in Delhi, Punjab or Mountain Passes is safe from it at any Influence.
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
    also_asked: [do troops protect a governor from conspire, can i conspire when outnumbered,
      does a qasbah stop a conspiracy, my gov has an escort can he still be replaced, do i need control to conspire,
      can delhi defend against conspire, do i have to get through the cubes first to convert him,
      bodyguards against conspiracies]
    answer: Yes
    statement: Troops and Qasbahs give a Governor no protection from Conspire, and the Bahmanis need no majority.
    reason: Troops give a Governor no protection from Conspire.
    rules: ["4.3.3"]
    steps:
      - bahmani: [conspire, jaunpur, obedient_amir, done]
        say: Jaunpur's Governor is replaced.
        expect: {pieces: {jaunpur: {governor: 0, amir: 1, troop: 3}}}

- id: conspire-keeps-a-rebel-rebelling
  topic: decrees
  question: I Conspire against a Rebelling Raja. Can the new Amir be Obedient?
  also_asked: [conspire against a rebelling raja which side, does the replacement keep its orientation,
    i converted a flipped raja is my amir flipped, can conspire target rebels,
    swap a face up yellow guy for a face down one, does the new amir inherit the rebellion, replace a rebel and stay hidden,
    are rebelling rajas safe from conspire]
  answer: No
  statement: When Conspire replaces a Rebelling Raja, the new Amir is Rebelling too, even in a Tributary Province.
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
    question: Can it be Obedient if it replaces a Governor in a Tributary Province?
    also_asked: [which side is the amir from conspire, does replacing a governor make me rebel,
      can my converted guy come in obedient, do i flip when i conspire, may i place the conspire amir face up,
      does conspiracy expose my amirs, orientation after swapping out a gov, is the turncoat obedient or rebelling]
    answer: Yes
    statement: When Conspire replaces a Governor or an Obedient Raja, the Bahmanis choose the new Amir's side, unless they have or take Control there.
    reason: You choose its side, except where you have or take Control.
    points: [conspire, new_units]
    change: {spaces: {andhra: "amir, governor"}}
    steps:
      - bahmani: [conspire, andhra, obedient_amir, done]
        say: The Bahmanis keep this one quiet.
        expect: {pieces: {andhra: {obedient_amir: 2}}}

- id: conspire-in-a-chain
  topic: decrees
  question: Can the Amir from my first Conspire give me the reach for the second?
  also_asked: [chain conspire, leapfrog with conspire, does the new amir extend my reach,
    can the second conspiracy go next to the first, daisy chain conversions, conspire into karnataka and then tamilakam,
    does my converted guy count as presence right away, hop two regions with conspire]
  answer: Yes
  statement: At Influence 2 or more, the Amir placed by Conspire's first replacement counts as presence for reaching the second.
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
    also_asked: [can i conspire two spaces away, can teal conspire anywhere on the map, how far does conspire reach,
      does influence 4 extend conspire range, is my distant governor safe from conspiracy, conspire with no amir nearby,
      can i take the far target first, convert a raja across the board]
    answer: No
    statement: Conspire can't reach a Province that has no Bahmani piece in it or adjacent to it, at any Influence.
    reason: You have no piece in it or beside it yet.
    points: []
    steps:
      - bahmani: [conspire, tamilakam]
        refused: "4.3.3"
        because: out_of_reach
        say: Tamilakam is two steps from the only Amir.

- id: what-compel-does
  topic: decrees
  question: How many Rajas can one Compel bring in?
  also_asked: [how does compel work, what does compel do, how many rajas does compel give,
    how many guys can i place with compel, does a temple add to compel, what is yellows special action for adding units,
    can i compel three rajas, can i compel at zero influence, what does compel gain at influence 2]
  answer: 2 Rajas
  statement: Compel places or moves up to 2 Rajas into one Province. From Influence 2 it also gains 1 Cavalry, and may remove one Troop, Governor or Amir there.
  reason: Up to two, placed or moved, at any Influence. Rally's bonuses for home, a Temple and Control don't apply.
  general: true
  rules: ["4.4.3"]
  terms: [compel, raja]
  position:
    spaces:
      karnataka: independent, raja, temple
  focus: [karnataka, andhra, tamilakam]
  steps:
    - vijayanagara: [compel, karnataka, place_raja]
      say: Two Rajas, and the Decree is over.
      expect: {pieces: {karnataka: {raja: 3}}, asks: table who}
  near:
    question: In how many Provinces can it put them?
    also_asked: [how many provinces can i compel in, can i split compel between two regions,
      one raja here and one there with compel, can the compel removal be in a different area, compel in several spaces,
      must both compelled guys go to the same place, spread out with compel, can i compel twice]
    answer: 1 Province
    statement: One Compel works in a single Province. Both of its Rajas, and any removal, belong there.
    reason: Compel selects one Province, even if you bring in only one Raja.
    steps:
      - vijayanagara: [compel, andhra, place_raja, done]
        say: One Raja appears in Andhra, and the other can't go elsewhere.
        expect: {pieces: {andhra: {raja: 1}}, asks: table who}

- id: compel-places-and-moves
  topic: decrees
  question: Can Compel place one Raja and move in another?
  also_asked: [mix placing and moving with compel, compel one new raja and one from next door, is compel place or move,
    can i place two and also move two with compel, do compelled guys come from supply or the map,
    one from my stock and one from the board, must i choose between adding and moving when i compel,
    half recruit half move compel]
  answer: Yes
  statement: Compel may place one Raja from Available and move in another from an adjacent Province, for 2 Rajas in all.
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
    also_asked: [compel rajas from two different provinces, can compel pull one guy from each neighbour,
      where can compelled rajas move from, does compel have a single origin, gather from several regions with compel,
      one from karnataka and one from tamilakam by compel, how many sources for compel,
      can compel draw from two areas like migrate]
    answer: No
    statement: All the Rajas that one Compel moves must come from the same adjacent Province.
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
  also_asked: [compel then migrate two spaces, move a raja twice with decree and command, can freshly compelled guys move,
    do new rajas from compel count as used, compel and then walk them further,
    how can yellow reach two regions away in a turn, special action then migrate the same dudes,
    extend my reach with compel first]
  answer: Yes
  statement: Rajas that Compel has just placed or moved can Migrate on the same turn, once the Compel is finished.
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
    also_asked: [where can i compel, can i compel in an adjacent province, do i need a piece there to compel,
      can i compel two spaces away, does a temple alone let me compel, do i need control to compel,
      can yellow compel into enemy territory, range of compel, can i compel into an empty region]
    answer: No
    statement: Compel works in a Province that has a Raja or a Temple, or is adjacent to one that has. It needs no Control, and reaches no further.
    reason: It needs a piece of yours in the Province or next to it.
    general: true
    rules: ["4.4.3"]
    steps:
      - vijayanagara: [command_and_decree, compel, orissa]
        refused: "4.4.3"
        because: out_of_reach
        say: Orissa is too far from Karnataka.

- id: compel-removal-flips-the-newcomers
  topic: decrees
  question: My Compel removes a Troop. Do the Rajas that it brought in turn Rebelling?
  also_asked: [who flips after compel, compel kills a governor do i flip,
    do all my rajas turn rebelling when compel removes a troop, does removing a cube expose my guys,
    only the new rajas or everyone, can i compel away a delhi unit and stay obedient,
    do the ones already there turn over after compel, penalty for compelling the sultans soldier]
  answer: Yes
  statement: When Compel removes a Troop or a Governor, the Rajas it just placed or moved turn Rebelling. Those already there don't flip, unless you take Control.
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
    question: Do they turn Rebelling if it removes an Amir, in a Tributary Province?
    also_asked: [compel removes an amir do i flip, does killing a teal guy with compel make me rebel,
      can i stay obedient compelling against the bahmanis, do rajas turn over for removing a non delhi unit,
      is compel on an amir quiet, does any compel removal flip my dudes, take out his amir and stay hidden,
      compel against the other southern player orientation]
    answer: No
    statement: Removing an Amir by Compel flips no Rajas, unless Vijayanagara takes Control by it.
    reason: Only removing a Delhi Unit flips them, unless they also take Control.
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, obedient_amir]
        say: All three Rajas are Obedient.
        expect: {pieces: {andhra: {obedient_raja: 3, amir: 0}}}

- id: compel-cavalry-without-removal
  topic: decrees
  question: At Influence 2, do I get Compel's Cavalry if I remove nobody?
  also_asked: [is the compel removal optional, compel just for the horse, do i have to kill someone when i compel,
    how does vijayanagara get cavalry, is it the token or the removal, no enemy there do i still get the cavalry,
    can i get both the horse and the kill, how many horses does compel give]
  answer: Yes
  statement: At Influence 2 or more, Compel gains 1 Cavalry whether or not you remove a Unit. The removal is optional.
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
    also_asked: [does compel give cavalry at influence 1, can compel remove a unit at low influence,
      what influence do i need for the compel kill, do i get a horse from compel at zero, when does the compel bonus unlock,
      can yellow remove a troop with one influence, basic compel without the upgrade, why did my compel give no token]
    answer: No
    statement: Below Influence 2, Compel only brings in Rajas. It gains no Cavalry and removes nobody.
    reason: Both the token and the removal start at Influence 2.
    change: {influence: {vijayanagara: 1}}
    steps:
      - vijayanagara: [compel, andhra, place_raja]
        say: Two Rajas, and nothing more.
        expect: {cavalry: {vijayanagara: 0}, asks: table who}

- id: compel-cannot-remove-structures
  topic: decrees
  question: Can Compel remove a Fort or a Qasbah?
  also_asked: [can compel destroy a fort, compel against an undefended structure, can yellow remove my qasbah with compel,
    are buildings safe from compel, does compel take pieces or only units, knock down an empty castle by compelling,
    can compel hit a disc, lone fort versus compel]
  answer: No
  statement: Compel can never remove a Fort or a Qasbah. From Influence 2 it removes one Troop, Governor or Amir.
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
    also_asked: [what can compel kill, can compel remove a governor, who chooses the unit removed by compel,
      do troops shield my gov from compel, does a fort protect amirs from compel, can compel remove a rebelling amir,
      can yellow snipe my guy without a battle, can i remove a troop with compel]
    answer: Yes
    statement: At Influence 2 or more, Compel may remove one Troop, Governor or Amir of Vijayanagara's choice from its Province, whatever else stands there.
    reason: You pick the Unit, not Delhi.
    general: true
    change: {spaces: {andhra: "raja, 3 troops, governor"}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, governor]
        say: The Governor goes.
        expect: {pieces: {andhra: {governor: 0, troop: 3}}}

- id: compelled-rebels-keep-their-side
  topic: decrees
  question: Compel moves my Rebelling Rajas into a Tributary Province. Do they turn Obedient?
  also_asked: [does compel flip like migrate, orientation of rajas moved by compel,
    do compelled rebels turn obedient in a tributary, can i hide my guys by compelling them,
    face up rajas moved with the special action, does compel unflip, which side do moved rajas show after compel,
    compel out of my empire into the sultans land]
  answer: No
  statement: As we read it, Rebelling Rajas that Compel moves stay Rebelling, even on entering a Tributary Province.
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
    question: Does Compel change the side of Obedient Rajas, if they take Control?
    also_asked: [compel into my own province which side, do compelled guys flip when they give me control,
      can i take control with compel, obedient rajas compelled into my empire, compel for the majority do i turn over,
      can compelled dudes stay hidden where i hold the region, does compel grab an independent area,
      placed by compel under my control marker]
    answer: Yes
    statement: Rajas that Compel brings into a Province turn Rebelling if Vijayanagara has or takes Control there.
    reason: Taking Control turns all your Units there Rebelling, however they came.
    rules: ["1.7", "4.4.3"]
    points: [new_units]
    change: {spaces: {karnataka: 3 rajas, andhra: "independent, troop"}}
    steps:
      - vijayanagara: [compel, andhra, karnataka, karnataka]
        say: Two Rajas outnumber the Troop, and flip.
        expect: {control: {andhra: vijayanagara}, pieces: {andhra: {rebelling_raja: 2}}}
