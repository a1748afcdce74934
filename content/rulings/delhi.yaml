- id: conscript-in-the-capital
  topic: delhi
  question: How many Troops can I Conscript in Delhi itself?
  also_asked: [how many troops do i get when i conscript, how many cubes can the sultan recruit in the capital,
    how does conscript work, how does delhi get more soldiers, what is the conscript limit,
    how many guys can black raise in delhi, how do i put new troops on the board, size of a levy,
    max reinforcements for the sultanate]
  answer: 5 Troops
  statement: Conscript places up to 5 Troops in Delhi, up to 2 in any other space with a Qasbah, and 1 in any other Tributary Province.
  reason: The capital takes up to five, if you have that many Available.
  general: true
  rules: ["3.2.1"]
  terms: [conscript, delhi, troop]
  position:
    resources: {delhi: 4}
    spaces:
      delhi: troop
      malwa: qasbah
  steps:
    - delhi: [limited, conscript, delhi]
      say: Five is the most on offer.
      expect: {options: [1, 2, 3, 4, 5]}
    - delhi: [5]
      say: Five Troops, for 1 Resource.
      expect: {pieces: {delhi: {troop: 6}}, resources: {delhi: 3}}
  near:
    question: What does it cost to Conscript eight Troops in three spaces?
    also_asked: [what does conscript cost, do i pay per troop, how much money to recruit five cubes,
      can i conscript in several spaces, price of raising soldiers, is recruiting in the capital more expensive,
      how many regions can the sultan levy in, one resource per guy or per area]
    answer: 3 Resources
    statement: Conscript costs 1 Resource for each space, however many Troops it places there. A full Command may take as many spaces as Delhi can pay for.
    reason: You pay for each space, not for each Troop.
    general: true
    rules: ["3.2.1", "3.1"]
    steps:
      - delhi: [conscript, delhi, 5, malwa, 2, jaunpur, done]
        say: Five in the capital, two at the Qasbah and one in Jaunpur.
        expect: {pieces: {delhi: {troop: 6}, malwa: {troop: 2}, jaunpur: {troop: 1}}, resources: {delhi: 1}}

- id: conscript-limits-dont-add-up
  topic: delhi
  question: How many Troops can I Conscript in a Tributary Province with a Qasbah?
  also_asked: [does the qasbah add two to the one for tributary, conscript three troops, how many cubes at a qasbah,
    do conscript bonuses stack, how many soldiers does my black disc recruit, qasbah recruitment bonus,
    two or three guys in a tributary with my building, what does a qasbah do for conscript]
  answer: 2 Troops
  statement: Conscript places at most 2 Troops in a Province with a Qasbah, even a Tributary one. The Qasbah's 2 and the Tributary's 1 don't add up.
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
    also_asked: [do i need presence to conscript, can i recruit in a tributary full of amirs,
      how many troops in an ordinary province, can the sultan drop a cube in karnataka, conscript in an empty region,
      do enemy guys block recruiting, does conscript need a governor, can black raise soldiers where it has nobody]
    answer: 1 Troop
    statement: Delhi can Conscript 1 Troop in any Tributary Province without a Qasbah, even with no piece of its own there.
    reason: Every Tributary Province gives one. You need no piece there.
    change: {spaces: {malwa: 4 amirs}}
    steps:
      - delhi: [limited, conscript, malwa]
        say: One Troop appears among the Amirs.
        expect: {pieces: {malwa: {troop: 1}}}

- id: conscript-at-a-qasbah-in-enemy-hands
  topic: delhi
  question: Can I Conscript at my Qasbah in a Province that a rival Controls?
  also_asked: [recruit at my qasbah in an independent province, does a qasbah work after a rebellion,
    he took the region can i still raise cubes at my disc, do i need control to use a qasbah, conscript behind enemy lines,
    lone qasbah surrounded by rebels can it recruit, does losing the area shut down my qasbah,
    can the sultan levy in yellow territory with a qasbah]
  answer: Yes
  statement: Delhi can Conscript up to 2 Troops in any Province with a Qasbah, even an Independent one that a rival Controls.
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
    also_asked: [where can i conscript, where may the sultan recruit, can i conscript in an independent province,
      i control it with troops can i add more cubes, which regions can black raise soldiers in,
      can i recruit wherever i have guys, does a governor let me conscript, what do i need to conscript]
    answer: No
    statement: Delhi can Conscript only in the capital, in Tributary Provinces and in spaces with a Qasbah. Control of an Independent Province isn't enough.
    reason: Conscript needs a Tributary Province, a Qasbah or the capital. Control is none of those.
    general: true
    change: {spaces: {andhra: "independent, 3 troops, governor"}}
    steps:
      - delhi: [limited, conscript, andhra]
        refused: "3.2.1"
        say: Delhi holds Andhra, and still can't recruit there.

- id: no-conscript-on-the-frontier
  topic: delhi
  question: Can I Conscript straight into Punjab or Mountain Passes?
  also_asked: [recruit on the frontier, is punjab a tributary province, can i conscript in punjab,
    can i put new cubes in the mountain passes, raise troops right where the mongols are,
    how do i get soldiers to the invasion regions, can the sultan levy on the northwest border,
    place guys directly in the passes]
  answer: No
  statement: Delhi can't Conscript in Punjab or Mountain Passes unless a Qasbah stands there, because neither is a Tributary Province.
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
    also_asked: [can i put a qasbah in punjab, can i govern in the mountain passes,
      can a governor be placed in delhi itself, qasbah in the capital, build a recruiting base against the mongols,
      does govern work outside provinces, may a gov go in an invasion region, fortify the frontier with a black disc]
    answer: Yes
    statement: Delhi may Govern in the capital, Punjab and Mountain Passes. A Qasbah placed on the frontier lets it Conscript 2 Troops there.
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

- id: conscript-places-no-governor
  topic: delhi
  question: Can I Conscript a Governor instead of a Troop?
  also_asked: [how do i get a governor, can i conscript a governor, how does the sultan place govs,
    can i recruit a governor instead of a cube, do i swap a troop for a governor, how do i bring back a dead governor,
    which command adds the black pieces, what does a new governor cost]
  answer: No
  statement: Conscript places only Troops. Outside Events, Delhi puts a Governor on the map with Govern, for 1 Resource.
  reason: Conscript places Troops. A Governor comes from Govern, or from an Event.
  general: true
  rules: ["3.2.1", "3.2.3"]
  terms: [governor, conscript, govern]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: governor
  steps:
    - delhi: [limited, conscript, malwa]
      say: Delhi is offered no choice of piece, and gets a Troop.
      expect: {pieces: {malwa: {troop: 1, governor: 1}}, asks: table who}
  near:
    question: Can Govern place a Governor where I already have one?
    also_asked: [can two governors be in the same province, is there a limit of one gov per region, can i stack governors,
      add another governor where i already have one, double up governors against conspire,
      how many governors fit in a space, second black piece in an area, may i place a spare governor there]
    answer: Yes
    statement: Govern may place a second Governor in a space that has one, instead of using the one who is there.
    reason: A space may hold several. Placing him is then all that this Govern does there.
    rules: ["3.2.3"]
    points: [govern]
    steps:
      - delhi: [limited, govern, malwa, place_governor]
        say: A second Governor joins the first.
        expect: {pieces: {malwa: {governor: 2}}}

- id: march-goes-anywhere-adjacent
  topic: delhi
  question: Can Troops with no Governor March into a Province that a rival Controls?
  also_asked: [how does march work, where can delhi move, can troops march without a governor,
    can i march into enemy territory, can governors march, how many cubes can the sultan move at once,
    can black enter an independent province, does a fort block my march, can a gov walk alone,
    do i need a leader to move soldiers]
  answer: Yes
  statement: March moves any number of Troops and Governors into any adjacent space, whoever stands there or Controls it. Troops need no Governor to lead them.
  reason: March asks only that the spaces are adjacent. Any number of Troops and Governors may go.
  general: true
  rules: ["3.2.2"]
  terms: [march, troop, adjacency]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: 6 troops, qasbah
      maharashtra: independent, 3 amirs, fort
  steps:
    - delhi: [limited, march, maharashtra, malwa, 6, done]
      say: All six walk in, Fort or no Fort.
      expect: {pieces: {maharashtra: {troop: 6}}}
  near:
    question: Can they take their Qasbah with them?
    also_asked: [can i move a qasbah, does my disc travel with the army, relocate a qasbah to another region,
      can the sultan carry his building along, take the qasbah on campaign, can i pull my qasbah out before they kill it,
      is a qasbah a unit that marches, are delhis structures stuck in place]
    answer: No
    statement: A Qasbah can't March or Campaign. Only Troops and Governors move, unless a card says otherwise.
    reason: Only Units move, and a Qasbah is a Structure.
    rules: ["3.2.2", "1.4.2"]
    steps:
      - delhi: [limited, march, maharashtra, malwa, 6, done]
        say: The Qasbah stays behind in Malwa.
        expect: {pieces: {malwa: {troop: 0, qasbah: 1}, maharashtra: {qasbah: 0}}}

- id: march-pays-by-destination
  topic: delhi
  question: What does it cost to March eight Troops from three spaces into one?
  also_asked: [do i pay per origin or per destination when marching, what does march cost, how much to move my cubes,
    do i pay for each troop i move, gather soldiers from three regions price, is a big army more expensive to move,
    how much money does the sultan spend on moving, can i march in from several areas at once]
  answer: 1 Resource
  statement: March costs 1 Resource for each destination, however many Units enter it and from however many adjacent spaces.
  reason: You pay for each destination. The number of Units and of origins makes no difference.
  general: true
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
    also_asked: [can i split my army, march from delhi to two different places, send cubes in different directions,
      do all my troops have to move together, can i divide a stack when marching,
      cost of spreading soldiers over two regions, can i march to more than one space, fan out from the capital]
    answer: 2 Resources
    statement: One March can split a space's Units among several adjacent destinations, at 1 Resource for each destination.
    reason: That is two destinations.
    steps:
      - delhi: [march, malwa, delhi, 1, done, punjab, delhi, 1, done, done]
        say: One goes to Malwa, and one to Punjab.
        expect: {resources: {delhi: 3}}

- id: march-is-one-step
  topic: delhi
  question: Can I pay for two destinations and March the same Troops through both?
  also_asked: [march two spaces, chain moves in one command, how far can troops march,
    can i pay twice to move the same cubes again, can the sultan leapfrog through a region, can a governor move twice,
    delhi to maharashtra in one march, what is the range of a march]
  answer: No
  statement: March moves each Unit once, to an adjacent space. Paying for a second destination can't take the same Unit further.
  reason: Each Unit moves once in a Command, to an adjacent space. The same goes for Migrate.
  general: true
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
    also_asked: [can i march and then campaign, campaign then march the same troops, move four spaces in a turn,
      can cubes move with both the command and the special action, furthest the sultan can go in one go,
      do campaigned soldiers count as already moved, combine march with campaign, double move using the decree]
    answer: Yes
    statement: The same Units can both March and Campaign in one turn, in either order. The one-move limit holds only within the Command.
    reason: The one-move limit holds only within the Command. Campaign is a Decree, and takes them up to three spaces more.
    rules: ["4.2.2", "4.1"]
    change: {card: 8}
    steps:
      - delhi: [command_and_decree, march, malwa, delhi, 3, done]
        say: The Troops reach Malwa.
      - delhi: [campaign, malwa, maharashtra, 3, done]
        say: The Campaign carries them on.
        expect: {pieces: {maharashtra: {troop: 3}}}

- id: withdrawing-from-punjab
  topic: delhi
  question: Can I withdraw all my Troops from Punjab, with Invaders there?
  also_asked: [can i withdraw troops from punjab, can i pull my cubes back from the mountain passes,
    do mongols pin my soldiers, must i leave a garrison in delhi, can the sultan abandon the frontier,
    can i march away from the invaders, may i leave the capital empty, bring the border army south,
    evacuate punjab before timur]
  answer: Yes
  statement: Delhi can March Troops out of Punjab, Mountain Passes or the capital to any adjacent space, even with Invaders there. No garrison has to stay.
  reason: March takes Units from any adjacent space. Enemies don't hold them there, and none has to stay.
  rules: ["3.2.2"]
  terms: [march, punjab, mountain-passes]
  position:
    resources: {delhi: 2}
    spaces:
      punjab: 4 troops, 3 invaders
  focus: [punjab, delhi, jaunpur]
  steps:
    - delhi: [limited, march, delhi, punjab, 4, done]
      say: All four fall back to the capital, with no battle.
      expect: {pieces: {punjab: {troop: 0, invader: 3}, delhi: {troop: 4}}, did_not: battle}
  near:
    question: Can they March from Punjab straight to Jaunpur?
    also_asked: [is punjab adjacent to jaunpur, can i march from jaunpur to punjab, does jaunpur border punjab,
      move cubes from punjab east to jaunpur, can a jaunpur qasbah support in punjab,
      do i have to go through delhi to reach jaunpur, are punjab and jaunpur neighbours, shortcut north of the capital]
    answer: No
    statement: Punjab and Jaunpur are not adjacent, so Troops can't March straight from one to the other.
    reason: The two are not adjacent.
    rules: ["1.3.5", "3.2.2"]
    change: {spaces: {delhi: troop}}
    steps:
      - delhi: [limited, march, jaunpur, punjab]
        refused: "1.3.5"
        say: The Troops would have to go through Delhi.

- id: moving-in-starts-no-battle
  topic: delhi
  question: I March into a space full of rebels or Mongols. Is there a battle?
  also_asked: [does moving into enemies trigger combat, do we fight when i enter his region,
    can different factions share a space, i marched into the mongols do we roll, is battle automatic,
    can i march and attack with one command, do my guys have to fight when they migrate in, can enemies coexist in an area]
  answer: No
  statement: Moving in among enemy pieces never starts a battle. March and Migrate only move, and Attack is a separate Command.
  reason: Enemies share spaces freely. Moving is one Command, and Attack is another.
  general: true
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
    also_asked: [can delhi move and attack in one turn, campaign then attack, can troops that just campaigned fight,
      how does the sultan strike a distant region right away, bring cubes in with the special action and hit him,
      attack first and then campaign away, do soldiers that arrived by decree join the battle,
      can black rush in and roll the same go]
    answer: Yes
    statement: Delhi can move in and fight on one turn by using Campaign as its Decree and Attack as its Command.
    reason: Campaign is a Decree, so your Command can be an Attack.
    rules: ["4.2.2", "4.1"]
    steps:
      - delhi: [command_and_decree, campaign, malwa, gujarat, 3, done]
        say: The Troops Campaign in.
      - delhi: [attack, gujarat]
        dice: [1, 2, 5, 6, 5, 6]
        say: Then they Attack.
        expect: {pieces: {gujarat: {amir: 0}}}

- id: what-govern-does
  topic: delhi
  question: How many Obedient Units can Govern remove from a space that has a Governor?
  also_asked: [what does govern do, how many units can a governor remove, how does governing work,
    how does delhi get rid of obedient amirs, how many guys does a gov kill, what are governors for,
    how can the sultan clear out face down rajas, what are my options when i govern, do i roll dice to govern]
  answer: 2 Units
  statement: In each space, Govern either places a Governor, or uses one already there to remove up to 2 Obedient Units, place a Qasbah, or both.
  reason: He removes up to two, with no dice, and may place a Qasbah as well.
  general: true
  rules: ["3.2.3"]
  terms: [govern, governor, obedient]
  position:
    resources: {delhi: 3}
    spaces:
      maharashtra: governor, 4 amirs
  steps:
    - delhi: [limited, govern, maharashtra, obedient_amir, obedient_amir, done]
      say: Two of the four Amirs go back to Available.
      expect: {pieces: {maharashtra: {amir: 2}}, did_not: battle}
  near:
    question: What does it cost to do that, add a Qasbah, and place a Governor in another Province?
    also_asked: [what does govern cost, do i pay for each unit the governor removes, how much is a qasbah,
      can i govern in more than one province, price of governing, does the sultan pay extra for the building,
      how much money to use my govs, can i place a governor in one region and use another elsewhere]
    answer: 2 Resources
    statement: Govern costs 1 Resource for each space, whatever Delhi does there. A full Command may Govern in several spaces.
    reason: That is two spaces, at 1 Resource each. You choose afresh what to do in each.
    general: true
    steps:
      - delhi: [govern, maharashtra, obedient_amir, obedient_amir, place_qasbah, gujarat, place_governor, done]
        say: Delhi pays once for Maharashtra, and once for Gujarat.
        expect: {pieces: {maharashtra: {amir: 2, qasbah: 1}, gujarat: {governor: 1}}, resources: {delhi: 1}}

- id: a-new-governor-waits
  topic: delhi
  misplayed: true
  question: Can I place a Governor and remove Obedient Units with him at once?
  also_asked: [place gov and qasbah in the same command, does a new governor act immediately,
    can i drop a governor and kill two amirs right away, does the gov have to wait a turn,
    just placed him can he remove guys, pay twice to place and use a governor, fresh governor build at once,
    summoning sickness for governors]
  answer: No
  statement: A Governor placed by Govern can't remove Units or place a Qasbah in that same Command.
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
    also_asked: [can i remove units and build a qasbah together, is govern remove or build,
      do i have to choose between killing and the qasbah, can an established gov do both,
      clear two amirs and put down my disc, qasbah plus removal in one region,
      can i place the qasbah without removing anyone, does my old governor get both effects]
    answer: Yes
    statement: A Governor who was already in the space can both remove up to 2 Obedient Units and place a Qasbah, for 1 Resource.
    reason: He may remove up to two Obedient Units and place a Qasbah, all for 1 Resource.
    change: {spaces: {gujarat: "2 amirs, governor"}}
    steps:
      - delhi: [limited, govern, gujarat, obedient_amir, obedient_amir, place_qasbah]
        say: Both Amirs go, and a Qasbah goes up.
        expect: {pieces: {gujarat: {amir: 0, qasbah: 1}}, resources: {delhi: 2}}

- id: campaign-then-govern
  topic: delhi
  question: A Governor has just arrived by Campaign. Can he Govern on the same turn?
  also_asked: [move a governor and then use him, campaign before govern,
    can my gov act after being carried in by the decree, special action to bring him then remove amirs,
    does a campaigning governor have to wait, walk the black piece over and kill two rajas,
    campaign in and place a qasbah right away, is a moved governor treated as new]
  answer: Yes
  statement: A Governor who arrives by Campaign can Govern on the same turn, wherever Govern is allowed. Only one placed by that same Govern must wait.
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
    also_asked: [can i march and govern in the same turn, my gov just marched in can he remove guys,
      march then place a qasbah, does governing include a move, can a governor step next door and act,
      two commands to move and govern, sultan marched a governor onto me can he kill now, govern after marching]
    answer: No
    statement: Delhi can't March a Governor in and Govern with him on one turn, because both are Commands and a turn allows only one.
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
  also_asked: [govern against rebels, are flipped amirs safe from governors, can a gov kill face up rajas,
    who can a governor remove, does rebelling protect me from govern, can the sultan govern away mongols,
    my guys are symbol up can he just take them off, can governors suppress rebelling units]
  answer: No
  statement: Govern removes only Obedient Amirs and Rajas. Rebelling Units are safe from it, though Delhi can Attack them.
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
    also_asked: [demand obedience then govern, flip them and remove them in the same turn,
      can the sultan subdue a region and kill two guys, restore tribute and then use the governor,
      combo of demand obedience with govern, he turned my rebels over can he take them off now,
      can the same gov do the decree and the command, purge right after retaking a province]
    answer: Yes
    statement: Delhi can Demand Obedience and then Govern on one turn, removing up to 2 of the Units that have just turned Obedient.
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
  also_asked: [does govern need troops there, drop a governor anywhere, where can i place a governor,
    can i govern in an empty province, can the sultan put a gov in my home region, do i need presence to govern,
    governor in karnataka with no cubes, must a new governor start in delhi, do i need a majority to govern a tributary]
  answer: Yes
  statement: Govern can place an Available Governor in any Tributary Province, even an empty one or one full of rivals. Delhi needs no piece there.
  reason: Any Tributary Province will do, however many rivals are in it.
  general: true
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
    also_asked: [can i govern in an independent province, do i need control to govern,
      can my governor act after they rebelled, place a gov in an uncontrolled region,
      can the sultan govern in yellow territory, my governor is stranded in a breakaway area can he remove guys,
      govern where there is no tribute marker, tied province can i govern]
    answer: No
    statement: Delhi can Govern in an Independent Province only while it Controls that Province, unless a card says otherwise.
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
  also_asked: [split govern removals between factions, govern both rivals at once, can a gov kill one teal and one yellow,
    must both removed units be the same colour, one amir and one raja with a governor, does govern target a single player,
    can the sultan take one guy from each of us, mix removals when governing]
  answer: Yes
  statement: The 2 Obedient Units that Govern removes from a space may be one Amir and one Raja.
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
    also_asked: [do two governors remove four, is the govern limit per governor, two from each faction when governing,
      do extra govs kill more guys, can each governor act separately in one region, does stacking governors help govern,
      remove three amirs with a pair of governors, two per player or two in total]
    answer: No
    statement: Govern removes at most 2 Obedient Units from a space, however many Governors or rival factions are there.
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
  also_asked: [how does delhi build, what do i need to place a qasbah, can troops make a qasbah,
    does the sultan have a build action, how do i get my black discs on the map, qasbah without a governor,
    where can i put a qasbah, can i have two qasbahs in one province]
  answer: No
  statement: Outside Events, Delhi places a Qasbah only by Govern, in a space that already has a Governor and has no Qasbah. Troops can't place one.
  reason: Delhi has no Build. Outside Events, a Qasbah comes from Govern, where a Governor already stands.
  general: true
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
    also_asked: [can a lone governor place a qasbah, do i need cubes there for a qasbah,
      qasbah in the same region as a fort, does a temple block my qasbah, can a gov build among enemies,
      does the governor get used up by the qasbah, black disc next to his building, unescorted governor building]
    answer: Yes
    statement: Where Delhi may Govern, a Governor can place a Qasbah with no Troops present, and beside a Fort or a Temple.
    reason: He needs no escort, and each faction may have its own Structure in a space.
    rules: ["3.2.3", "1.4.2"]
    change: {spaces: {malwa: "governor, fort"}}
    steps:
      - delhi: [limited, govern, malwa, place_qasbah]
        say: Qasbah and Fort share Malwa.
        expect: {pieces: {malwa: {qasbah: 1, fort: 1}}}
