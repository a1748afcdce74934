- id: ways-to-gain-influence
  topic: influence
  question: Can I gain Influence without fighting?
  also_asked: [how do i gain influence, how do i move up the track, ways to raise influence,
    how does influence work, what changes deccan influence, how can yellow get more influence,
    how do i lower his influence, can i buy influence, what makes the influence marker go up or down]
  answer: Yes
  statement: The Bahmanis and Vijayanagara gain Influence by paying for Migrate's shift, by losing fewer pieces in a battle between them, from some Events, and at the third Succession.
  reason: Migrate in beside your southern rival, and pay for the shift. Some Events give Influence too, and the third Succession sells it.
  general: true
  rules: ["1.9", "3.3.2", "3.3.4", "2.5.3"]
  terms: [influence, migrate]
  position:
    dynasty: tughlaq
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 3 amirs
      andhra: raja
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: One Amir and one extra Resource move both markers.
      expect: {influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Do I gain it by taking a Province?
    also_asked: [do i get influence for rebelling, does taking a province raise influence,
      influence for building a temple, does a fort move me up the track,
      do i lose influence when i lose a region, does control give influence,
      independence bonus on the track, demand obedience lowers my influence]
    answer: No
    statement: Rebelling, taking Control and Building don't change Influence.
    reason: The Province scores its Prosperity, and the track stays where it is.
    rules: ["1.9", "3.3.3"]
    steps:
      - bahmani: [limited, rebel, maharashtra]
        say: Maharashtra is won, and neither marker moves.
        expect: {control: {maharashtra: bahmani}, influence: {bahmani: 0, vijayanagara: 1}}

- id: influence-scores
  topic: influence
  question: What does a step of Influence add to my score?
  also_asked: [what does influence do, is influence worth victory points, why do i want influence,
    does the track count for scoring, does delhi have influence, benefits of going up the track,
    how many vp per influence level, what is influence good for]
  answer: 1 point
  statement: Each step of Influence, from 0 to 4, is worth 1 point to the Bahmanis or Vijayanagara. Influence also frees Units and strengthens Decrees. Delhi has none.
  reason: Influence is added to your Controlled Prosperity and your Structures.
  general: true
  rules: ["1.9", "5.2", "5.3"]
  terms: [influence, victory]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      karnataka: 2 rajas
      maharashtra: amir
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: One shift turns 1 point each into 2 against 0.
      expect: {vp: {vijayanagara: 2, bahmani: 0}}
  near:
    question: How many Rajas does a step free?
    also_asked: [how many units does influence unlock, when do i get the guys on the track, how many rajas per level,
      when are the extra amirs released, how do i free my locked pieces,
      what are the dudes on the influence track for, which levels give more units,
      yellow went up one how many come off]
    answer: 2 Rajas
    statement: Each step of Vijayanagara's Influence frees two Rajas. The Bahmanis free Amirs only on reaching Influence 2 and 4.
    reason: Two wait at each of Vijayanagara's four levels.
    general: true
    rules: ["1.9"]
    steps:
      - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
        say: Available Rajas go from 14 to 16.
        expect: {available: {raja: 16}}

- id: influence-counts-pieces-not-hits
  topic: influence
  misplayed: true
  question: I scored three hits on a lone Raja, and it scored one. Do I gain Influence?
  also_asked: [does overkill count for influence, we each lost one who gets influence,
    tied battle does the track move, hits or casualties for influence, do extra hits win me the shift,
    nobody died does anyone gain influence, i rolled more hits but he only had one guy,
    draw between teal and yellow]
  answer: No
  statement: A battle between the Bahmanis and Vijayanagara compares pieces actually removed, not hits rolled. Equal losses shift no Influence.
  reason: Influence compares the pieces actually removed, not the hits. Each side lost one, and a tie shifts nothing.
  rules: ["3.3.4", "3.4.4"]
  terms: [casualties, influence]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 4 amirs, raja
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 2, 3, 6, 1, 6]
      say: Three hits to one, but one piece each.
      expect: {hits: {bahmani: 3, vijayanagara: 1}, influence: {bahmani: 1, vijayanagara: 1}}
  near:
    question: Do I gain it with the same dice against two Rajas?
    also_asked: [who wins a bahmani against vijayanagara battle, do i get influence for winning a fight,
      i killed more than i lost what do i get, influence after combat, reward for beating the other rebel,
      how much influence for a big victory, teal attacks yellow what happens to the track,
      does the loser drop influence]
    answer: Yes
    statement: In a battle between the Bahmanis and Vijayanagara, the side that loses fewer pieces gains 1 Influence, and the other loses 1.
    reason: Now they lose two pieces to your one. You go up a step, and they go down one.
    general: true
    change: {spaces: {andhra: "4 amirs, 2 rajas"}}
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [1, 2, 3, 6, 1, 6]
        say: Two pieces to one.
        expect: {influence: {bahmani: 2, vijayanagara: 0}}

- id: free-migrate-pays-for-the-shift
  topic: influence
  misplayed: true
  question: My Migrate is free. Is the Influence shift free too?
  also_asked: [free limited command pay for influence, does a free command cover the extra resource,
    event gives me a migrate is the shift included, free move free influence,
    do i still pay the coin for influence on a free action, succession migrate influence cost,
    can i shift influence on a free migrate, what does free not cover]
  answer: No
  statement: Migrate's Influence shift costs 1 Resource even when the Migrate is free.
  reason: A free Command waives only the cost of its spaces. The shift still costs 1 Resource.
  rules: ["3.1.3", "3.3.2"]
  terms: [free-command, migrate, limited-command]
  cards: [succession_2]
  position:
    resources: {bahmani: 1}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: 2 rajas
  steps:
    - bahmani: [free, limited, migrate, andhra, maharashtra, done]
      say: The move costs nothing.
      expect: {resources: {bahmani: 1}}
    - bahmani: [shift]
      say: The shift takes the last Resource.
      expect: {resources: {bahmani: 0}, influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Is the move itself still free if I can't pay for the shift?
    also_asked: [must i pay for influence when i migrate, is the shift automatic, can i skip the influence bump,
      cannot afford the shift can i still move, do i have to pay extra to enter his province,
      decline the influence, walk into yellow without shifting, is the extra coin compulsory]
    answer: Yes
    statement: Migrate's Influence shift is optional. You may move in beside your southern rival without paying for it.
    reason: The shift is optional, so you move and go without it.
    change: {resources: {bahmani: 0}}
    steps:
      - bahmani: [free, limited, migrate, andhra, maharashtra, done]
        say: The Amir moves with an empty purse.
        expect: {pieces: {andhra: {amir: 1}}}
      - bahmani: [shift]
        refused: "3.3.2"
        because: cannot_pay
        say: The shift is out of reach.

- id: the-defender-can-win-influence
  topic: influence
  question: My southern rival attacked me, and I lost fewer pieces. Do I gain Influence?
  also_asked: [can the attacker lose influence, does the defender get the shift, he attacked me and lost more guys,
    my attack backfired do i drop on the track, influence for a successful defence,
    is the influence only for the attacker, held him off do i go up,
    risk to my influence when i attack yellow]
  answer: Yes
  statement: In a battle between the Bahmanis and Vijayanagara, the defender gains the Influence if it loses fewer pieces, and the attacker drops a step.
  reason: Between the two southern factions, the side that loses fewer pieces gains a step and the other drops one, whoever attacked.
  rules: ["3.3.4", "3.4.4"]
  terms: [casualties, influence, attack]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 3 amirs, 2 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [4, 5, 6, 6, 2, 6]
      say: The Attack backfires.
      expect: {influence: {bahmani: 0, vijayanagara: 2}}
  near:
    question: Do I gain it for beating off Delhi?
    also_asked: [influence for beating delhi, i killed the sultans troops do i go up,
      do i lose influence when black beats me, does attacking the sultanate move the track,
      can delhi lower my influence by attacking, does every battle change influence,
      won against the cubes any influence, reward for defeating a governor]
    answer: No
    statement: A battle against Delhi never shifts Influence. Only battles between the Bahmanis and Vijayanagara do.
    reason: Only battles between the Bahmanis and Vijayanagara shift Influence.
    change: {resources: {delhi: 2}, spaces: {andhra: "3 troops, 2 rebelling rajas"}}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [4, 5, 6, 6, 2, 6]
        say: The same dice, and the track stays put.
        expect: {pieces: {andhra: {troop: 2}}, influence: {vijayanagara: 1}}

- id: winning-control-losing-influence
  topic: influence
  question: I took Control in the battle, but lost more pieces. Do I win the Influence?
  also_asked: [do lost supporters count for influence, does taking the province win the battle,
    i got the region but lost more dudes, casualties from next door count for the shift,
    wiped him out but lost more who goes up, control or kills for influence,
    can i win the area and drop on the track, support units died does it matter for influence]
  answer: No
  statement: Only losses decide a southern battle's Influence, and lost supporters count. Taking Control of the Province plays no part.
  reason: Only the losses count, supporters included. You can take the Province and still drop a step.
  rules: ["3.3.4", "1.7"]
  terms: [casualties, influence, support]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: independent, 2 rebelling amirs, 2 rebelling rajas
      maharashtra: independent, 3 amirs, fort
  steps:
    - bahmani: [limited, attack, andhra, maharashtra, 2]
      dice: [4, 5, 6, 6, 1, 2]
    - bahmani: [supporting_rebelling_amir, supporting_rebelling_amir]
      say: Two supporters fall against one Raja. Andhra is won, and the Influence lost.
      expect: {control: {andhra: bahmani}, influence: {bahmani: 0, vijayanagara: 2}}
  near:
    question: Do I win it by destroying just a lone Temple?
    also_asked: [does a destroyed temple count for influence, killed only a fort do i go up,
      are buildings casualties for the shift, influence for razing an undefended temple,
      structures in the loss comparison, i gave up my fort instead of an amir does it count,
      smash a lone building for influence, do discs count as losses]
    answer: Yes
    statement: A lost Fort or Temple counts as one piece when a battle between the Bahmanis and Vijayanagara is compared for Influence.
    reason: A Structure is a piece, so that is one loss against none.
    rules: ["3.3.4"]
    change: {spaces: {andhra: "2 amirs, temple", maharashtra: empty}}
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [2, 5, 6, 6, 1, 2]
        say: The Temple can't hit back.
        expect: {influence: {bahmani: 2, vijayanagara: 0}}

- id: a-shift-for-each-battle
  topic: influence
  question: I beat the other southern faction in two Provinces with one Attack. Do I shift twice?
  also_asked: [influence per battle or per command, two wins two influence, do we total losses over all the fights,
    attack in three areas gain three influence, can i go up more than once in a turn by fighting,
    won one lost one what happens to the track, is battle influence capped per turn,
    multiple combats multiple shifts]
  answer: Yes
  statement: Each battle between the Bahmanis and Vijayanagara shifts Influence on its own, so one Attack in several Provinces can shift it several times.
  reason: Losses are compared battle by battle.
  rules: ["3.3.4"]
  terms: [influence, attack, casualties]
  position:
    resources: {bahmani: 4}
    influence: {vijayanagara: 2}
    spaces:
      andhra: 2 amirs, raja
      karnataka: 2 amirs, raja
  steps:
    - bahmani: [attack, andhra]
      dice: [1, 5, 6, 6, 5, 6]
      say: One win, one shift.
    - bahmani: [karnataka]
      dice: [1, 5, 6, 6, 5, 6]
      say: A second win, a second shift.
      expect: {influence: {bahmani: 2, vijayanagara: 0}}
  near:
    question: Can I shift twice by Migrating into two of its Provinces?
    also_asked: [pay twice for two influence, shift in every destination, how many shifts per migrate,
      move into two yellow areas double influence, buy several steps with one move,
      is the migrate bonus once per turn, spend more coins for more influence,
      influence for each province i enter]
    answer: No
    statement: One Migrate buys one Influence shift at most, however many of its destinations hold your rival's pieces.
    reason: A Migrate buys one shift, at one destination.
    rules: ["3.3.2"]
    change: {spaces: {andhra: raja, karnataka: raja, maharashtra: 2 amirs}}
    steps:
      - bahmani: [migrate, andhra, maharashtra, done, karnataka, maharashtra, done, shift]
        say: Two destinations, one shift, and no offer of another.
        expect: {influence: {bahmani: 1, vijayanagara: 1}, resources: {bahmani: 1}, asks: table who}

- id: shift-at-a-lone-temple
  topic: influence
  question: Can I buy the Migrate shift where my rival has only a Temple?
  also_asked: [what do i need for the influence shift, do i need a majority to shift influence,
    how much does the migrate shift cost, how do i get influence by moving,
    he only has a fort there can i shift, influence shift on a limited migrate,
    can i shift in a tributary, walk into yellow and pay a coin,
    does a building count as presence for the shift]
  answer: Yes
  statement: Once in a Migrate, at a destination with any piece of your southern rival, you may pay 1 extra Resource to gain 1 Influence while it loses 1.
  reason: Any piece of the other southern faction at the destination will do, and you needn't outnumber it.
  general: true
  rules: ["3.3.2", "3.4.2"]
  terms: [migrate, influence, piece]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: temple
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: One Resource for the move, and one for the shift.
      expect: {influence: {bahmani: 1, vijayanagara: 0}, resources: {bahmani: 0}}
  near:
    question: Can I buy it if the rival is only in the Province that I leave?
    also_asked: [shift by moving away from him, influence for migrating into delhi troops,
      can i shift in an empty province, rival is at the origin only, does a governor count for the shift,
      pay for influence with no yellow there, rival next door to the destination,
      leave a shared area and gain influence]
    answer: No
    statement: Migrate's Influence shift needs a piece of the other southern faction at a destination. Delhi's pieces, or a rival in the Province that you leave, won't do.
    reason: The rival's piece must be at a destination. Delhi's pieces there don't count.
    change: {spaces: {maharashtra: "2 amirs, raja", andhra: troop}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done]
        say: No shift is offered.
        expect: {asks: table who, influence: {bahmani: 0}}

- id: no-shift-without-moving
  topic: influence
  question: We already share a Province. Can I pay for the shift there without moving anyone in?
  also_asked: [migrate zero units for influence, empty migrate, pay for the shift and stay put,
    we are both there can i just buy influence, do i have to actually move someone,
    influence without moving, select a destination and bring nobody, stand still and shift]
  answer: No
  statement: As we read it, Migrate's Influence shift needs at least one Unit to enter the Province. Sharing it already isn't enough.
  reason: As we read it, a Province is a destination only if a Unit enters it.
  rules: ["3.3.2"]
  points: [moving]
  terms: [migrate, influence]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      andhra: amir, raja
  steps:
    - bahmani: [limited, migrate, andhra]
      refused: "3.3.2"
      because: no_units_adjacent
      say: No Amir can come to Andhra.
  near:
    question: Can I if one more Amir walks in?
    also_asked: [how many guys must move for the shift, already there can i shift again,
      does it have to be a new province, one dude enough for influence,
      reinforce a shared area and gain influence, shift in the same region next turn,
      minimum units for the migrate bonus, shuffle back and forth to farm influence]
    answer: Yes
    statement: One Unit Migrating in beside your southern rival is enough for the Influence shift, even where you already have pieces.
    reason: One Unit is enough, and it doesn't matter that you were there already.
    points: []
    change: {spaces: {maharashtra: amir}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        say: The shift is bought.
        expect: {influence: {bahmani: 1, vijayanagara: 0}}

- id: gaining-from-a-rival-at-zero
  topic: influence
  question: My rival's Influence is 0. Do I still go up with a shift?
  also_asked: [is influence stolen or gained, shift when the other has none to lose, he is on zero do i still gain,
    both at zero how does anyone go up, can influence go negative, is influence a tug of war,
    nothing to take from him on the track, opponent at the bottom of the track]
  answer: Yes
  statement: As we read it, a shift still raises your Influence when your rival is at 0. Each track moves on its own.
  reason: As we read it, each track moves on its own. You rise, and your rival stays at 0.
  rules: ["1.9", "3.3.2"]
  points: [influence_shifts]
  terms: [influence, migrate]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 2 amirs
      andhra: raja
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: The first point of Influence comes from nowhere.
      expect: {influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Do I still go up when I am at 4?
    also_asked: [maximum influence, can i go above four influence, i am at the top does he still drop,
      maxed out can i still pay for the shift, how high does the track go, influence cap,
      fifth influence point, won a battle at full influence]
    answer: No
    statement: Influence stops at 4. As we read it, a shift that you win at 4 still lowers your rival.
    reason: The track ends at 4. As we read it, the shift still pushes your rival down.
    change: {influence: {bahmani: 4, vijayanagara: 2}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        say: Only Vijayanagara's marker moves.
        expect: {influence: {bahmani: 4, vijayanagara: 1}}

- id: released-units-go-to-available
  topic: influence
  question: My Influence rose and freed two Rajas. Do they go onto the map?
  also_asked: [where do unlocked units go, place rajas from the influence track,
    do i put the freed guys on the board, released amirs to supply or map,
    went up a level do i get to deploy, free placement when influence rises,
    what happens to pieces coming off the track, unlocked dudes into my pool]
  answer: No
  statement: Units freed by rising Influence go to Available, not onto the map, unless a card places them.
  reason: They become Available. You still have to place them, by Rally for example.
  rules: ["1.9"]
  terms: [influence, available]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 1}
    spaces:
      karnataka: 2 rajas
      maharashtra: amir
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: Available Rajas go from 12 to 14. The map still has two.
      expect: {available: {raja: 14}, pieces: {karnataka: {raja: 1}, maharashtra: {raja: 1}}}
  near:
    question: Can a Compel on the same turn place them?
    also_asked: [use unlocked rajas right away, do freed units wait a turn, shift then compel with the new guys,
      when do released pieces become usable, conspire with amirs i just unlocked,
      same turn placement after influence gain, just came off the track can i place them,
      is the release immediate]
    answer: Yes
    statement: Units freed by rising Influence are Available at once, so a later action on the same turn can place them.
    reason: They are Available from the moment the marker moves.
    rules: ["1.9", "4.4.3"]
    change: {card: 12, spaces: {karnataka: 14 rajas}}
    steps:
      - vijayanagara: [command_and_decree, migrate, maharashtra, karnataka, done, done, shift]
        say: None was Available, and the shift frees two.
      - vijayanagara: [compel, maharashtra, place_raja, place_raja]
        say: Compel places them both.
        expect: {pieces: {maharashtra: {raja: 3}}, available: {raja: 0}}

- id: recall-takes-available-first
  topic: influence
  question: My Influence fell, and I have enough Units Available to refill the track. Must any come off the map?
  also_asked: [influence went down do i lose guys, where do recalled rajas come from,
    what happens when i lose influence, do units go back on the track,
    refill the track from supply or board, dropped a level must i return pieces,
    do unlocked dudes get locked again, recall order]
  answer: No
  statement: When falling Influence empties a level that holds Units, you refill it from Available first, and from the map only for the rest.
  reason: Available Units refill the track. The map pays only for what is missing.
  general: true
  rules: ["1.9"]
  points: [recall]
  terms: [influence, available]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: 3 rajas
      karnataka: 11 rajas
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: The two Available Rajas go back to the track.
      expect: {available: {raja: 0}, pieces: {andhra: {raja: 3}, karnataka: {raja: 11}}}
  near:
    question: The track needs two Units, and only one is Available. Must one come off the map?
    also_asked: [supply is empty and i lost influence, not enough in my pool to put back on the track,
      all my rajas are on the board and i drop a level, can i owe the track a unit,
      forced to pull guys off the map for influence, leave the track slot empty,
      short one amir for the recall, no spare pieces to lock]
    answer: Yes
    statement: If too few Units are Available to refill your Influence track, the rest must come off the map.
    reason: The level has to be refilled, so the second comes from the map.
    points: []
    change: {spaces: {karnataka: 12 rajas}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        expect: {asks: vijayanagara recall}
      - vijayanagara: [karnataka]
        say: Vijayanagara gives up one in Karnataka.
        expect: {pieces: {karnataka: {raja: 11}}}

- id: recall-can-cost-control
  topic: influence
  question: Can losing Influence cost me a Province?
  also_asked: [recall breaks my majority, lose control because units return to the track,
    can an influence drop flip a region, do we recheck control after a recall,
    he shifted and now my province is tied, lost an area without a battle through influence,
    pulling rajas back costs me the marker, does control update when guys get locked]
  answer: Yes
  statement: Units recalled from the map to the Influence track can cost you a majority, and Control goes with it at once.
  reason: With no Raja Available, two come off the map, and a thin majority can go with them.
  rules: ["1.9", "1.7"]
  terms: [influence, control, raja]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: amir
      andhra: independent, 4 rajas, 2 troops
      karnataka: independent, 6 rajas, 5 troops
      tamilakam: independent, 6 rajas, 5 troops
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: Vijayanagara owes the track two Rajas, and leads by one everywhere.
    - vijayanagara: [andhra, andhra]
      say: It takes both from Andhra, and loses it.
      expect: {control: {andhra: none, karnataka: vijayanagara}, pieces: {andhra: {raja: 2}}}
  near:
    question: Can my rival choose which Province pays?
    also_asked: [who picks the recalled units, can he choose which rajas i remove for influence,
      from which province do i return guys to the track, can recalls come from anywhere,
      does the attacker decide the recall, take them from two different areas,
      must recalled dudes come from the battle space, i lowered her influence do i pick]
    answer: No
    statement: The owner chooses which of its Units leave the map to refill its Influence track.
    reason: You choose your own recalls, so you can take them from where you have Units to spare.
    points: [recall]
    change: {spaces: {karnataka: "independent, 6 rajas"}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        expect: {asks: vijayanagara recall}
      - vijayanagara: [karnataka, karnataka]
        say: Karnataka can spare two, and every Province holds.
        expect: {control: {andhra: vijayanagara, karnataka: vijayanagara, tamilakam: vijayanagara}}

- id: amirs-return-at-two-levels
  topic: influence
  question: The Bahmanis fall from Influence 3 to 2. How many Amirs go back to the track?
  also_asked: [which levels lock amirs, do the bahmanis recall on every step, teal drops from three to two,
    bahmani influence one to zero lose anyone, does every influence loss cost amirs,
    no pieces on that level of the track, is the bahmani track the same as yellows,
    drop a step without returning guys]
  answer: 0 Amirs
  statement: The Bahmanis return no Amirs on falling from Influence 3 to 2, or from 1 to 0. Only levels 2 and 4 hold Amirs.
  reason: Amirs wait only at levels 2 and 4. It is Vijayanagara that has two Rajas at every level.
  rules: ["1.9"]
  terms: [influence, amir]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      maharashtra: 6 amirs
      karnataka: raja
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: The Bahmanis lose a point, and no Amir.
      expect: {influence: {bahmani: 2}, available: {amir: 10}, did_not: recall}
  near:
    question: How many from 2 to 1?
    also_asked: [how many amirs go back on the track, teal falls below two, bahmani drops from four to three,
      amirs lost when influence goes to one, how many does teal lock again, size of the bahmani recall,
      amirs per level of the track, cost of losing bahmani influence 2]
    answer: 2 Amirs
    statement: The Bahmanis return two Amirs to the track on falling from Influence 2 to 1, and two on falling from 4 to 3.
    reason: Dropping below 2 refills that level, which holds two of the four locked Amirs.
    points: [setup]
    change: {influence: {bahmani: 2}}
    steps:
      - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
        say: Available Amirs fall from 10 to 8.
        expect: {influence: {bahmani: 1}, available: {amir: 8}}

- id: battle-losses-cover-the-recall
  topic: influence
  question: I lost two Rajas and a step of Influence in one battle. Can those two refill the track?
  also_asked: [casualties before recall, do i lose units twice after a battle, can my dead guys go on the track,
    order of losses and influence, use killed rajas for the recall, lost the fight do i remove even more,
    do the fallen count as available for the track, influence shift before or after removing pieces]
  answer: Yes
  statement: As we read it, battle losses reach Available before Influence shifts, so the Units that you just lost can refill your track.
  reason: Losses go to Available before the shift, so they are there when the track needs them.
  rules: ["1.9", "3.3.4"]
  points: [control_after_losses]
  terms: [influence, casualties, available]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 3 amirs, 4 rajas
      karnataka: 12 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 2, 5, 6, 5, 6]
      say: The two fallen Rajas go on to the track, and no more leave the map.
      expect: {influence: {vijayanagara: 0}, pieces: {andhra: {raja: 2}, karnataka: {raja: 12}}, asks: table who}
  near:
    question: With none Available, is one lost Raja enough?
    also_asked: [one hit cost me two rajas, extra removal after losing a battle, casualties not enough for the track,
      lost one guy and influence with an empty supply, recall on top of battle losses,
      why do i remove another after the fight, only one died but the track needs two,
      more pieces gone than hits rolled]
    answer: No
    statement: "A lost battle can cost more Units than its hits: if the losses and Available together can't refill your Influence track, the rest come off the map."
    reason: The track needs two, so another comes off the map.
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
      - vijayanagara: [karnataka]
        say: One hit has cost two Rajas.
        expect: {pieces: {andhra: {raja: 3}, karnataka: {raja: 11}}}

- id: powers-go-with-the-influence
  topic: influence
  question: I reached Influence 2, then dropped to 1. Do I keep the stronger Conspire or Compel?
  also_asked: [are influence abilities permanent, lose enhanced decree, once unlocked always unlocked,
    fell to one do i keep the upgrade, does the bonus go away when influence drops,
    keep the better compel, knock teal down to stop him replacing rajas,
    had level two earlier does it still count]
  answer: No
  statement: The stronger Conspire and Compel need Influence 2 or more at the moment you use them. You lose them on dropping below 2.
  reason: A Decree looks at your Influence at the moment you use it.
  rules: ["1.9", "4.3.3", "4.4.3"]
  terms: [influence, conspire, compel]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: The Bahmanis are pushed down to 1.
    - bahmani: [conspire, maharashtra]
      refused: "4.3.3"
      because: rajas_need_influence
      say: Rajas are safe from them again.
  near:
    question: Can I use it on the very turn that I reach 2?
    also_asked: [use the upgrade immediately, migrate to two then conspire,
      does the new influence level apply this turn, shift first and then enhanced compel,
      must i wait a card for the ability, just hit level two can i use the power,
      when does the bonus kick in, win a battle then use the better decree]
    answer: Yes
    statement: Reaching Influence 2 with your Command gives you the stronger Conspire or Compel for a Decree later in the same turn.
    reason: Take the Command that raises you first, and the Decree after it.
    rules: ["4.3.3", "4.1"]
    change: {card: 3, resources: {bahmani: 2}, influence: {bahmani: 1, vijayanagara: 1}}
    steps:
      - bahmani: [command_and_decree, migrate, karnataka, maharashtra, done, done, shift]
        say: The shift takes the Bahmanis to 2.
      - bahmani: [conspire, karnataka, obedient_amir, done]
        say: They replace a Raja straight away.
        expect: {pieces: {karnataka: {raja: 1, amir: 2}}}
