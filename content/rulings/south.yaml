- id: how-many-to-rally
  topic: south
  question: How many Units does a Rally place away from home, with no Control and no Temple?
  also_asked: [how many units do i get when i rally, how does rally work, how do i get more guys on the board,
    how many amirs per rally, how many rajas does yellow recruit, what are the rally bonuses,
    does control give an extra dude when recruiting, how many pieces do i place away from home,
    how do the southern factions raise units]
  answer: 1 Unit
  statement: Rally places 1 Amir or Raja in a Province, plus 1 in your home Province, plus 1 if you Control it. A Temple there adds 1 more Raja.
  reason: One is the base. Home and Control each add one, and so does a Temple for Vijayanagara.
  general: true
  rules: ["3.3.1", "3.4.1"]
  terms: [rally, amir, raja]
  position:
    resources: {bahmani: 3}
    spaces:
      gujarat: 3 amirs
  focus: [gujarat, maharashtra]
  steps:
    - bahmani: [limited, rally, gujarat]
      say: Gujarat is Tributary, and not home, so one Amir is all.
      expect: {pieces: {gujarat: {amir: 4}}, asks: table who}
  near:
    question: What does it cost to Rally three Units in two Provinces?
    also_asked: [what does rally cost, do i pay for each amir i place, how much money to recruit rajas,
      can i rally in several provinces, are the bonus guys free, price of a rally,
      how many regions can i recruit in at once, one resource per dude or per area when rallying]
    answer: 2 Resources
    statement: Rally costs 1 Resource for each Province, however many Units it places there. A full Command may take as many Provinces as you can pay for.
    reason: You pay for each Province, not for each Unit.
    general: true
    steps:
      - bahmani: [rally, gujarat, maharashtra, 2, done]
        say: One Amir in Gujarat, and two at home.
        expect: {pieces: {gujarat: {amir: 4}, maharashtra: {amir: 2}}, resources: {bahmani: 1}}

- id: rally-at-home
  topic: south
  question: How many Rajas can I Rally in Karnataka, with no Temple and no Control?
  also_asked: [how many rajas do i get rallying in karnataka, yellow home rally,
    how many guys does vijayanagara recruit at home, karnataka bonus, what is the home province of vijayanagara,
    rally in karnataka on the first turn, how many dudes in karnataka with no temple,
    does the empire get an extra raja in its heartland]
  answer: 2 Rajas
  statement: Rally places up to 2 Rajas in Karnataka, plus 1 if a Temple is there and 1 if Vijayanagara Controls it.
  reason: One to start with, and one because Karnataka is Vijayanagara's home.
  general: true
  rules: ["3.4.1"]
  terms: [rally, raja, amir]
  position:
    resources: {bahmani: 2, vijayanagara: 2}
    spaces:
      karnataka: 3 rajas
      maharashtra: 4 amirs
  steps:
    - vijayanagara: [limited, rally, karnataka]
      say: Two is the most on offer.
      expect: {options: [1, 2]}
    - vijayanagara: [2]
      say: Two Rajas, for 1 Resource.
      expect: {pieces: {karnataka: {raja: 5}}, resources: {vijayanagara: 1}}
  near:
    question: How many Amirs can the Bahmanis Rally in Maharashtra, without Control?
    also_asked: [how many amirs do i get rallying in maharashtra, teal home rally,
      how many guys do the bahmanis recruit at home, maharashtra bonus, what is the home province of the bahmanis,
      biggest bahmani rally, how many dudes in maharashtra when i control it,
      does the kingdom get an extra amir in its heartland]
    answer: 2 Amirs
    statement: Rally places up to 2 Amirs in Maharashtra, or up to 3 if the Bahmanis Control it.
    reason: One to start with, and one for home. Control would add a third.
    general: true
    rules: ["3.3.1"]
    steps:
      - bahmani: [limited, rally, maharashtra]
        say: Two is the most on offer.
        expect: {options: [1, 2]}
      - bahmani: [2]
        say: Two Amirs, for 1 Resource.
        expect: {pieces: {maharashtra: {amir: 6}}, resources: {bahmani: 1}}

- id: rally-bonuses-stack
  topic: south
  question: How many Rajas can I Rally in Karnataka, with a Temple and Control?
  also_asked: [do rally bonuses add up, biggest possible rally, can i place four rajas at once, do temple and control stack,
    most guys yellow can recruit in one region, controlled karnataka with a temple how many, do i get all three extras,
    maximum rajas from one rally]
  answer: 4 Rajas
  statement: Rally's bonuses add up. In Karnataka with both a Temple and Control, Vijayanagara places up to 4 Rajas for 1 Resource.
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
    question: How many if I am alone there with my Temple, but it is still Tributary?
    also_asked: [do i get the control bonus in a tributary, i have the majority do i rally an extra guy,
      karnataka with a temple before rebelling how many, alone in the region does that count as control for rally,
      rally bonus while the tribute marker is on, three or four rajas under delhi,
      extra recruit for outnumbering the sultan, do i have to rebel first to get the additional amir]
    answer: 3 Rajas
    statement: Rally gives no Control bonus in a Tributary Province, even if you are alone there. Tributary Karnataka with a Temple takes up to 3 Rajas.
    reason: Nobody Controls a Tributary Province, so that bonus is missing.
    rules: ["3.4.1", "1.6"]
    change: {spaces: {karnataka: "raja, temple"}}
    steps:
      - vijayanagara: [limited, rally, karnataka]
        say: Three is the most on offer.
        expect: {options: [1, 2, 3]}
      - vijayanagara: [3]
        say: One to start with, one for home and one for the Temple.

- id: rally-after-being-wiped-out
  topic: south
  question: I have no piece left on the map. Can I still Rally?
  also_asked: [can a faction be eliminated, rally at home when the enemy controls it,
    i have no guys left on the map am i out, how do i get back on the board,
    he wiped me out of karnataka can i still recruit there, do i need a piece in maharashtra to rally, can teal respawn,
    lost my homeland can i come back]
  answer: Yes
  statement: "You can Rally at home even with no piece there, whoever Controls it: Maharashtra for the Bahmanis, Karnataka for Vijayanagara."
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
    also_asked: [where can i rally, can i rally in an empty province, do i need presence to rally,
      can i recruit next door to my guys, do i need control to rally, can i rally in a tributary,
      which regions can yellow add rajas in, can i place amirs anywhere, can i rally where the enemy has pieces,
      what do i need to rally]
    answer: No
    statement: You can Rally only in a Province where you have a piece, or in your home Province. Being adjacent isn't enough.
    reason: Away from home you need a piece in the Province itself.
    general: true
    change: {spaces: {maharashtra: 4 amirs}}
    steps:
      - bahmani: [limited, rally, gujarat]
        refused: "3.3.1"
        say: Being next door is not enough.

- id: rally-at-a-lone-structure
  topic: south
  question: Can I Rally where I have only a Temple or a Fort?
  also_asked: [does a structure count as presence for rally, recruit with no units there,
    only my temple is left can i add rajas, can i rally at an empty fort, is a building enough to recruit,
    all my guys died but the disc is there can i rally, do i need an amir to rally, lone temple recruiting]
  answer: Yes
  statement: Your Temple or Fort lets you Rally in its Province, even with no Unit of yours there.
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
    also_asked: [can i move a fort, can a temple migrate, does my building come along with my guys, relocate a structure,
      can i carry my castle to the next region, can i pull my temple out of danger, do discs move,
      are forts stuck where i built them]
    answer: No
    statement: Forts and Temples can't Migrate. Only Amirs and Rajas move.
    reason: Only Units move.
    rules: ["3.4.2", "1.4.2"]
    steps:
      - vijayanagara: [limited, migrate, karnataka]
        refused: "3.4.2"
        say: The Temple is next to Karnataka, but no Raja is.

- id: a-fort-adds-no-amir
  topic: south
  question: Does a Fort add an Amir to my Rally?
  also_asked: [fort rally bonus, do forts recruit like temples, do i get an extra amir for my fort,
    does a castle give teal more guys, how many amirs when i rally at a fort, do bahmani buildings help recruiting,
    is the structure bonus for both southern players, two dudes for a fort]
  answer: No
  statement: A Fort adds no Amir to a Rally. The Bahmanis' only bonuses are 1 for Maharashtra and 1 for Control.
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
    also_asked: [does a temple give an extra raja, temple rally bonus, do i need control for the temple recruit,
      how many rajas when i rally at a temple, does my shrine add a guy in a tributary,
      does yellow get more dudes from buildings, temple bonus in enemy territory, what does a temple do for rally]
    answer: Yes
    statement: A Temple adds 1 Raja to a Rally in its Province, whether that is Tributary, Uncontrolled or Controlled by anyone.
    reason: The Temple's Raja needs neither Control nor independence.
    rules: ["3.4.1"]
    steps:
      - vijayanagara: [limited, rally, andhra, 2]
        say: Two Rajas in the same Province.
        expect: {pieces: {andhra: {raja: 3}}}

- id: no-bonus-for-control-just-won
  topic: south
  question: The first Amir of my Rally gives me Control. Do I get the extra one for Control?
  also_asked: [when is the rally bonus counted, rally into control and place another,
    my first recruit gives me the majority do i get one more, is control checked before or after placing,
    can the new amir trigger the bonus, rallying breaks the tie extra guy, do i recount while recruiting,
    gained the region mid rally]
  answer: No
  statement: Rally's extra Unit for Control needs Control before you place any there. Control won by that same Rally adds nothing.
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
    also_asked: [build first then rally with the control bonus, compel for control and then recruit more,
      does my special action count before i rally, fort gives me majority do i get two amirs, conspire then rally extra guy,
      must i have had control since the start of my turn to rally more, decree before rally for the bonus,
      took the region this turn do i recruit the additional raja]
    answer: Yes
    statement: Control won by your Decree counts for a Rally later in the same turn, so the Rally places its extra Unit.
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
  also_asked: [must i place the maximum, conscript fewer than five, can i rally just one guy,
    do i have to take the bonus rajas, can i keep some in my supply when recruiting, is the rally number up to or exactly,
    may i put down less cubes, am i forced to recruit them all]
  answer: Yes
  statement: Rally and Conscript may place fewer Units than the limit, down to 1 in each space that you select.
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
    question: Can I pay for a Province and place nobody there?
    also_asked: [can i rally zero units, pay for a rally and place nothing, empty rally, must i put at least one guy down,
      can i select a region and recruit nobody, minimum for a rally, dummy rally to waste a resource,
      rally without adding any amirs]
    answer: No
    statement: Rally places at least 1 Unit in each Province that you select. You can't pay for a Province and place nobody.
    reason: One Unit is the least.
    steps:
      - vijayanagara: [limited, rally, karnataka]
        say: The choice is one, two or three.
        expect: {options: [1, 2, 3]}
      - vijayanagara: [1]
        say: So one Raja has to come.

- id: migrate-goes-to-any-neighbour
  topic: south
  question: Can I Migrate into an adjacent Province that a rival Controls?
  also_asked: [how does migrate work, how do i move my amirs, can i migrate into enemy territory, where can rajas move,
    can i walk into a region he controls, do troops or forts block migration, do i need a piece in the destination,
    can i move into an empty province, how does yellow get around the map]
  answer: Yes
  statement: Migrate moves up to 3 of your Amirs or Rajas into a Province from Provinces adjacent to it, whoever stands there or Controls it.
  reason: Enemy pieces and Control never bar the way, and you need no piece there.
  general: true
  rules: ["3.4.2", "3.3.2"]
  terms: [migrate, adjacency]
  position:
    resources: {vijayanagara: 3}
    spaces:
      karnataka: 3 rajas
      andhra: independent, 4 troops, qasbah
  focus: [karnataka, andhra, orissa]
  steps:
    - vijayanagara: [limited, migrate, andhra, karnataka, karnataka, karnataka]
      say: Three Rajas walk in among Delhi's Troops.
      expect: {pieces: {andhra: {raja: 3}}}
  near:
    question: Can I pay for a second destination, and move the same Units on?
    also_asked: [how far can i migrate, can i migrate two spaces, can the same raja move twice,
      chain migrations through a region, pay again to keep my amirs going, what is the range of migrate,
      can my guys hop across a province, karnataka to orissa in one move]
    answer: No
    statement: Migrate moves each Unit once, to an adjacent Province. Paying for a second destination can't take the same Unit further.
    reason: A Command uses each Unit once.
    rules: ["3.1", "3.4.2"]
    steps:
      - vijayanagara: [migrate, andhra, karnataka, karnataka, done]
        say: Two Rajas reach Andhra.
      - vijayanagara: [orissa]
        refused: "3.1"
        say: They can't go on to Orissa.

- id: migrate-three-per-destination
  topic: south
  question: Can I Migrate three Units from each of several neighbours into one Province?
  also_asked: [is the migrate limit per origin or per destination, move four amirs into one province,
    how many units can i migrate, three from each neighbour, how many guys can yellow move at once,
    can i bring five rajas into a region, max dudes per migration, can i pay twice to move six in]
  answer: No
  statement: Migrate brings at most 3 Units into each destination, in total, however many adjacent Provinces they come from.
  reason: Three is the total for each destination, wherever they come from.
  general: true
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
    also_asked: [can more than three leave a province, can i split my stack when migrating, migrate to several destinations,
      is there a limit on how many move out, send amirs in two directions, can i empty my home region in one go,
      spread rajas into many areas at once, six guys out of maharashtra]
    answer: Yes
    statement: More than 3 Units may leave one Province in a Migrate, if they go to different destinations. Each destination takes up to 3.
    reason: Each destination that you pay for has its own three.
    steps:
      - bahmani: [migrate, gujarat, maharashtra, maharashtra, maharashtra, malwa, maharashtra, maharashtra, done, done]
        say: Five Amirs leave Maharashtra, for 2 Resources.
        expect: {pieces: {gujarat: {amir: 3}, malwa: {amir: 2}}, resources: {bahmani: 1}}

- id: migrate-pays-by-destination
  topic: south
  question: What does it cost to Migrate three Units from two Provinces into one?
  also_asked: [what does migrate cost, do i pay for each amir i move, how much money to move rajas,
    is migrate paid per origin or destination, price of a migration, two regions into one what do i pay,
    does moving three guys cost three, how expensive is moving for teal]
  answer: 1 Resource
  statement: Migrate costs 1 Resource for each destination, however many of its 3 Units come and from wherever. The optional Influence shift costs 1 more.
  reason: You pay for each destination. The number of Units and of origins makes no difference.
  general: true
  rules: ["3.3.2", "3.4.2"]
  terms: [migrate, resources]
  position:
    resources: {bahmani: 3}
    spaces:
      maharashtra: 2 amirs
      madhyadesh: amir
  focus: [maharashtra, madhyadesh, andhra]
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, maharashtra, madhyadesh]
      say: All three gather in Andhra.
      expect: {pieces: {andhra: {amir: 3}}, resources: {bahmani: 2}}
  near:
    question: What does it cost if my southern rival is there, and I buy the Influence shift?
    also_asked: [total cost of migrating with the shift, how much to move in and steal influence,
      is the influence included in the migrate price, do i pay extra to bump the track when i move,
      can i afford a migrate and shift with one resource, two resources for migrate plus influence,
      what do i pay to walk in on yellow and go up, surcharge for the migrate shift]
    answer: 2 Resources
    statement: A Migrate into one Province costs 2 Resources with the Influence shift, or 1 if the Migrate is free. The shift needs a piece of the other southern faction in that Province.
    reason: One for the destination, and one for the shift.
    change: {influence: {vijayanagara: 1}, spaces: {andhra: raja}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, maharashtra, madhyadesh, shift]
        say: The Bahmanis go up a step, and Vijayanagara goes down.
        expect: {resources: {bahmani: 1}, influence: {bahmani: 1, vijayanagara: 0}}

- id: rebels-migrate-into-a-tributary
  topic: south
  question: My Rebelling Units Migrate into a Tributary Province. Do they turn Obedient?
  also_asked: [how do i flip my guys back, do migrating rebels stay rebelling,
    do i turn face down when i move into a tributary, can i hide again by moving, which side do migrated units show,
    can i make my amirs obedient again myself, do the rajas already there unflip when others arrive,
    rebels walk into the sultans land what happens]
  answer: Yes
  statement: Amirs and Rajas that Migrate into a Tributary Province arrive Obedient. Units that were there already keep their side.
  reason: Units that Migrate into a Tributary Province always arrive Obedient. Any that were there already keep their side.
  general: true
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
    also_asked: [migrate into an uncontrolled province which side,
      do rebels turn obedient entering a delhi controlled region, do my guys flip moving into his independent area,
      does an obedient amir stay obedient in a breakaway province, orientation after moving into yellow territory,
      does entering an independent space make me a rebel, no tribute marker there do i turn over on arrival,
      do i keep my facing when i move into a contested region]
    answer: No
    statement: Units that Migrate into an Independent Province keep their side, unless you have or take Control there, which turns them Rebelling.
    reason: Where it is neither Tributary nor yours, they keep the side they had.
    points: [migrate_side]
    change: {spaces: {gujarat: "independent, 3 troops"}}
    steps:
      - bahmani: [limited, migrate, gujarat, maharashtra, maharashtra, done]
        say: They arrive still Rebelling.
        expect: {pieces: {gujarat: {rebelling_amir: 2}}}

- id: what-rebel-needs
  topic: south
  question: After the first Succession, can I Rebel in a Tributary Province with a majority of just one piece?
  also_asked: [what do i need to rebel, how do i rebel, where can i rebel, how many guys does a revolt take,
    how do i make a province independent, requirements for an uprising, do i need a majority to break away,
    is one more piece than delhi enough, how does teal get free of the sultan]
  answer: Yes
  statement: To Rebel you need a Tributary Province where your pieces outnumber all others together. Unless a card says otherwise, the first Succession must have passed.
  reason: Any majority over all the other pieces will do. It costs 1 Resource.
  general: true
  rules: ["3.3.3", "3.4.3"]
  terms: [rebel, tributary]
  position:
    dynasty: tughlaq
    resources: {bahmani: 2}
    spaces:
      maharashtra: 3 amirs, 2 troops
  steps:
    - bahmani: [limited, rebel, maharashtra]
      say: At 3 to 2, the marker comes off and the Amirs take Control.
      expect: {control: {maharashtra: bahmani}, pieces: {maharashtra: {rebelling_amir: 3}}, resources: {bahmani: 1}}
  near:
    question: Can I if I only equal Delhi's pieces there?
    also_asked: [can i rebel on a tie, three amirs against three troops can i revolt, is matching the garrison enough,
      equal numbers can i break away, do rebels win ties, level with the sultan can i go independent,
      can i rebel when outnumbered, as many guys as he has cubes uprising]
    answer: No
    statement: You can't Rebel on a tie, or when outnumbered. Your pieces must be more than all the others in the Province together.
    reason: Equal is not a majority.
    change: {spaces: {maharashtra: "3 amirs, 3 troops"}}
    steps:
      - bahmani: [limited, rebel, maharashtra]
        refused: "3.3.3"
        because: no_majority
        say: At 3 to 3, the Amirs are one short.

- id: rebel-in-several-provinces
  topic: south
  question: Can one Rebel Command free several Provinces?
  also_asked: [what does rebel cost, can i rebel in two provinces at once, how much money is a revolt,
    how many regions can break away in one turn, do i pay prosperity to rebel, is rebelling free, mass uprising everywhere,
    price of declaring independence]
  answer: Yes
  statement: Rebel costs 1 Resource for each Province. A full Command may Rebel in as many Provinces as qualify and you can pay for.
  reason: Pay 1 Resource for each Tributary Province where you have the majority. A Limited Command takes only one.
  general: true
  rules: ["3.4.3", "3.3.3"]
  terms: [rebel, command]
  position:
    dynasty: tughlaq
    resources: {vijayanagara: 3}
    spaces:
      karnataka: 3 rajas, 2 troops
      tamilakam: raja
  steps:
    - vijayanagara: [rebel, karnataka, tamilakam]
      say: Both break away, for 2 Resources.
      expect: {control: {karnataka: vijayanagara, tamilakam: vijayanagara}, resources: {vijayanagara: 1}}
  near:
    question: Does Delhi get to roll against it, where it has Troops?
    also_asked: [do i roll to rebel, can a rebellion fail, does delhi get to fight back when i revolt,
      is there a battle when i break away, can the sultan spend cavalry against my uprising, is rebel automatic success,
      do i lose guys when i rebel, are delhis troops removed when i rebel]
    answer: No
    statement: Rebel involves no dice and no battle. With the majority it always succeeds, and nobody loses a piece.
    reason: Rebel is a count of pieces, not a battle. The Troops stay, and may Attack on Delhi's own turn.
    steps:
      - vijayanagara: [limited, rebel, karnataka]
        say: No die is rolled, and every piece stays.
        expect: {did_not: battle, pieces: {karnataka: {raja: 3, troop: 2}}}

- id: rebel-counts-the-other-rebel
  topic: south
  question: I outnumber Delhi there. Can I Rebel if the other southern faction brings it level?
  also_asked: [do rajas count against my rebellion, can we rebel together against delhi,
    can teal and yellow add up their guys to revolt, i outnumber only the sultan can i rebel, three way rebel count,
    joint uprising, do his amirs block my independence, can my ally lend me his pieces for the majority]
  answer: No
  statement: To Rebel you must outnumber Delhi and the other southern faction together. That faction's pieces count against you, even if it is willing.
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
    also_asked: [does my fort count for rebelling, does a temple help me revolt, do buildings add to my rebel majority,
      level on units but i have a structure can i break away, is rebel counted in units or pieces,
      two rajas and a temple against two troops can i rebel, does my disc tip an uprising,
      castle breaks the tie for independence]
    answer: Yes
    statement: Your Fort or Temple counts as one piece towards the majority that Rebel needs.
    reason: Structures count, so it is 4 to 3.
    change: {spaces: {andhra: "3 amirs, fort, troop, 2 rajas"}}
    steps:
      - bahmani: [limited, rebel, andhra]
        say: Andhra breaks away.
        expect: {control: {andhra: bahmani}}

- id: a-governor-does-not-stop-rebel
  topic: south
  question: Can I Rebel where Delhi has a Governor and a Qasbah, if I outnumber them?
  also_asked: [does a governor block rebellion, can i revolt with a gov there, does a qasbah stop me rebelling,
    must i kill the governor before breaking away, what happens to the governor after i rebel,
    does a governor count double against a revolt, is the qasbah destroyed by an uprising,
    black piece in my region can i still go independent]
  answer: Yes
  statement: A Governor or a Qasbah doesn't prevent a Rebel. Each is just one piece to outnumber, and both stay on the map afterwards.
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
    also_asked: [does a qasbah count against my rebellion, do i have to outnumber his building too,
      two rajas against a governor and a qasbah can i revolt, do i count only cubes when rebelling,
      is the black disc part of the garrison, does the gov count in the rebel majority,
      more units but equal pieces can i break away, which delhi pieces do i have to beat to rebel]
    answer: No
    statement: Delhi's Governors and Qasbahs count with its Troops against a Rebel, one piece each. A tie is not enough to Rebel.
    reason: The Qasbah counts too, and 2 to 2 is no majority.
    change: {spaces: {andhra: "2 rajas, governor, qasbah"}}
    steps:
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: no_majority
        say: The Rajas are one short.

- id: a-lone-structure-rebels
  topic: south
  question: After the first Succession, can a Fort Rebel by itself, in an otherwise empty Tributary Province?
  also_asked: [rebel with no units, temple alone rebellion, can an empty fort revolt,
    only my building is there can i break away, do i need an amir present to rebel, can a single disc declare independence,
    uprising with just a structure, must there be a raja to flip for a revolt]
  answer: Yes
  statement: Rebel needs no Unit. After the first Succession, a Fort or Temple can Rebel by itself in an otherwise empty Tributary Province.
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
    also_asked: [can i rebel at home with nobody there, is rebelling easier in karnataka, does maharashtra revolt for free,
      can i rebel in an empty province, do i need a majority in my homeland, home bonus for rebel,
      zero against zero can i break away, revolt in a region where i have no guys]
    answer: No
    statement: Your home Province gives no help to a Rebel. You need the majority there as anywhere, and can't Rebel with no piece.
    reason: Home is special only for Rally, and 0 to 0 is no majority.
    steps:
      - bahmani: [limited, rebel, maharashtra]
        refused: "3.3.3"
        because: no_majority
        say: Nobody is there to Rebel.

- id: taking-a-province-without-rebel
  topic: south
  question: Can I take Control of an Independent Province just by Migrating in, with no Rebel?
  also_asked: [do i need to rebel to take an independent province, steal a province from the other rebel,
    can i just walk in and take control, how do i grab a region that already broke away, can i get control during khalji,
    take over his area by migrating, is outnumbering him enough once the marker is gone,
    claim an empty independent region with one guy]
  answer: Yes
  statement: You take Control of an Independent Province just by gaining the majority there, with no Rebel, in either Dynasty.
  reason: A majority is all it takes there, in either Dynasty. A Tributary Province needs a Rebel or an Event first.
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
    also_asked: [can i rebel in a province that is already independent, can i rebel against the other southern player,
      revolt in a region teal controls, rebel where there is no tribute marker, can i rebel twice in the same area,
      can i rebel in an uncontrolled province, uprising against yellow,
      delhi controls it but it is not tributary can i rebel]
    answer: No
    statement: You can't Rebel in a Province that is already Independent. Rebel works only in Tributary Provinces.
    reason: Rebel selects only Tributary Provinces.
    rules: ["3.4.3"]
    change: {dynasty: tughlaq, spaces: {andhra: "independent, troop, 2 rajas"}}
    steps:
      - vijayanagara: [limited, rebel, andhra]
        refused: "3.4.3"
        because: not_tributary
        say: There is no marker to remove.
