- id: collect-tribute
  name: Collect Tribute
  topic: decrees
  summary: Delhi's Decree to gain half the Prosperity of the Tributary Provinces in Resources, rounded down,
    and 2 Cavalry.
  also_asked: how does Collect Tribute work; how does Delhi get money; Delhi's income; what do I get from
    tribute
  facts:
    amount:
      says: Collect Tribute pays half the total Prosperity of all Tributary Provinces, rounded down.
      rule: "4.2.1"
      also_asked: how much money does Collect Tribute give; do I round tribute up or down; how do I work out
        tribute; odd Prosperity total, how much tribute; is tribute the full Prosperity; 15 Prosperity, how
        much do I collect; how much does the sultan rake in; all 18 still Tributary, what do I collect; how
        does the sultan make money; odd total, which way do I round
    independent:
      says: Independent Provinces pay nothing to Collect Tribute, even those that Delhi Controls.
      rule: "4.2.1"
      also_asked: do Provinces I Control count for tribute; does a free Province pay Delhi
    cavalry:
      says: Collect Tribute always brings 2 Cavalry, however little tribute there is.
      rule: "4.2.1"
      also_asked: how many horses from Collect Tribute; does tribute give Cavalry
  meaning:
    delhi: It pays for your army and arms it. Each Province that you lose makes it harder to afford winning
      one back.
    bahmani: Every Rebel shrinks Delhi's income as well as its score, while your Trade goes on as before.
    vijayanagara: A Province that you free moves income from Delhi's tribute to your Tax.
  rules: ["4.2.1"]
  related: [tributary, prosperity, resources, cavalry, decree]
  points: [empty_pool]

- id: campaign
  name: Campaign
  topic: decrees
  summary: Delhi's Decree to move Units along one route of up to 3 spaces, picking up and dropping off on the
    way.
  also_asked: how does Campaign work; March versus Campaign; how does Delhi move a long way; what is the
    difference between Campaign and March
  facts:
    route:
      says: A Campaign starts from one space and follows one route of adjacent spaces, to a destination up to
        3 away. It costs nothing and starts no battle.
      rule: "4.2.2"
      also_asked: how far can a Campaign go; how many spaces is a Campaign; can a Campaign split in two
        directions; can a Campaign start from several spaces; does Campaign cost Resources; does a Campaign
        include an Attack; range of Campaign; can a Campaign go four spaces; can I send two armies on one
        Campaign; how far can the sultan's army travel in one go; what is the longest move Delhi has; can I
        get from the capital to the south in one turn; he moved three spaces in one go and paid nothing; his
        army crossed half the map, is that legal
    along:
      says: Any Troops and Governors may join a Campaign or stay behind along its route.
      rule: "4.2.2"
      also_asked: can I pick up Troops on the way; can I drop off Units during a Campaign; how many Units can
        go on a Campaign; can the army grab more Troops as it passes; do they all have to go the whole way;
        can I scoop up cubes on the way; leave some behind as I go
    succession:
      says: A Campaign granted by a Succession card keeps to Delhi and the Provinces. It can't use Punjab or
        Mountain Passes.
      rule: "2.5"
      also_asked: can the Succession Campaign go to Punjab; what is restricted about the free Campaign; can
        the Zenith Campaign enter the Passes
  meaning:
    delhi: It swings an army from one front to the other at no cost. The Succession version can't reach the
      frontier.
    bahmani: A Governor three spaces off is one Decree away. Judge your majority against that.
    vijayanagara: Even the far south can be reached quickly. Temples and spare Rajas help you to recover.
  rules: ["4.2.2", "2.5"]
  related: [march, adjacency, succession, decree]
  points: [campaign]

- id: demand-obedience
  name: Demand Obedience
  topic: decrees
  summary: Delhi's Decree to make Independent Provinces Tributary again, wherever it has both Control and a
    Governor.
  also_asked: how does Demand Obedience work; how does Delhi get a Province back; how do I restore tribute;
    how do I make a Province Tributary again; how do I put down a rebellion; how do I bring a Province back
    into line; how does the sultan reconquer; how do I get the tribute marker back on
  facts:
    where:
      says: Demand Obedience works in any number of Independent Provinces at once, but each needs both Delhi's
        Control and a Governor.
      rule: "4.2.3"
      also_asked: what do I need to Demand Obedience; do I need a Governor to restore tribute; is a Governor
        enough without a majority; how many Provinces can I Demand Obedience in; can I Demand Obedience with
        only Troops; how do I stop Delhi from Demanding Obedience; I have the majority but no Governor there;
        I have a Governor but they outnumber me, can I restore it; Bengal broke free and I want it paying me
        again, how; how do I get a lost area back; how does the sultan put the marker back on; can I March in
        and Demand Obedience the same turn
    effect:
      says: Demand Obedience makes each Province Tributary, and turns all Amirs and Rajas in it Obedient. It
        removes no pieces.
      rule: "4.2.3"
      also_asked: what happens to rebels after Demand Obedience; does Demand Obedience remove my Units; does
        the Governor stay afterwards; do I lose my Fort to Demand Obedience
    gain:
      says: Demand Obedience pays Delhi Resources equal to the total Prosperity of the Provinces that it
        restores.
      rule: "4.2.3"
      also_asked: do I get money from Demand Obedience; how much does restoring tribute pay; is there a reward
        for retaking a Province; does Delhi get paid for taking a Province back; do I earn cash when tribute
        is restored
  meaning:
    delhi: >-
      This turns a majority back into points. Being the largest force is not enough: you must outnumber both
      rivals together.
    bahmani: Stop it by removing the Governor, or by adding pieces until Delhi has no majority.
    vijayanagara: Once Delhi has the majority, one Decree puts the marker back and you must Rebel all over
      again.
  rules: ["4.2.3"]
  related: [governor, control, tributary, independent, decree]

- id: trade
  name: Trade
  topic: decrees
  summary: The Bahmani Decree to gain 1 Resource for each Province with a Bahmani piece, and 1 to 3 Cavalry.
  also_asked: how does Trade work; how do the Bahmanis get money; Bahmani income; how much do I get from
    Trade; what does the Trade Decree give; how does blue make money
  facts:
    count:
      says: Trade pays 1 Resource for each Province with any Bahmani piece, even a lone Fort. Tribute,
        Control, Prosperity and the number of pieces make no difference.
      rule: "4.3.1"
      also_asked: do I need Control to Trade; does a Fort alone count for Trade; is Trade per Amir or per
        Province; does Prosperity matter for Trade; do Tributary Provinces count for Trade; do Obedient Amirs
        earn Trade; can I Trade before Rebelling; I am in 5 Provinces, how much is Trade; three Amirs in one
        Province, is that three Resources; does a 2 Province pay double for Trade; how does blue make money;
        does Trading mean swapping stuff with another player; do I need a partner to Trade
    cavalry:
      says: Trade brings 1 Cavalry at Influence 0, 2 at Influence 1 or 2, and 3 at Influence 3 or 4.
      rule: "4.3.1"
      also_asked: how many horses do I get from Trade; Trade Cavalry at Influence 2; how much Cavalry at
        Influence 3 when I Trade; how do the Bahmanis get Cavalry; Trading at Influence 4, how many tokens;
        Trade at Influence 1
  meaning:
    delhi: The Bahmanis get rich while still Obedient. Clearing out lone Amirs cuts their income.
    bahmani: One piece in each of many Provinces pays best, and Influence adds Cavalry.
    vijayanagara: Their income needs no Rebel, and it comes with Cavalry. Yours needs Control and Temples.
  rules: ["4.3.1"]
  related: [bahmani-kingdom, resources, cavalry, influence, decree]
  points: [empty_pool]

- id: build
  name: Build
  topic: decrees
  summary: The southern Decree to place one Fort or Temple, for free, in a Province where you have a Unit.
  also_asked: how does Build work; how do I get a Fort; how do I place a Temple; how do I put up a Structure
  facts:
    where:
      says: To Build you need an Amir (for a Fort) or a Raja (for a Temple) in the Province, and no Structure
        of your own there yet.
      rule: "4.3.2"
      also_asked: where can I Build; do I need a Unit there to Build; can I Build in an empty Province; what
        do I need to Build a Fort; can I Build a Temple where I have one already; can I Build next door to my
        Rajas; does Building use up the Amir; what do I need to put down a disc; can I put a fort where I have
        nobody
    one:
      says: Build costs no Resources and places just one Fort or Temple, which must be Available.
      rule: "4.3.2"
      also_asked: what does a Fort cost; how much is a Temple; do I pay to Build; how many Temples can I Build
        in a turn; can I Build two Forts at once; is Building free; does a Temple take money; can I Build in
        every Province where I have a Raja
    control:
      says: You need no Control or majority to Build. The Province may be Tributary or a rival's, and another
        faction's Structure is no obstacle.
      rule: "4.3.2"
      also_asked: must I Control the Province to Build; can I Build in a Tributary; can I Build before
        Rebelling; can I Build with enemies present; do I need a majority for a Temple; can I put a Fort in
        Delhi's Province; Delhi still owns the Province, may I put a Temple there; can I Build under the
        Khaljis
  meaning:
    delhi: Forts and Temples score even in your Tributaries. Removing the last Unit stops a Build, but not
      what is already built.
    bahmani: A Fort is a point anywhere, so put it where its defence and support will matter too.
    vijayanagara: An early Temple pays at every Tax and every Rally that follows.
  rules: ["4.3.2", "4.4.2"]
  related: [fort, temple, structure, available, decree]

- id: conspire
  name: Conspire
  topic: decrees
  summary: The Bahmani Decree, and no other faction's, to replace a Governor with an Amir in up to 2
    Provinces, with Rajas as targets too from Influence 2.
  also_asked: how does Conspire work; what does Conspire do; who can Conspire; how do I convert a Governor; is
    Conspire only for the Bahmanis; can yellow Conspire; how does blue swap out my pieces
  facts:
    basic:
      says: Below Influence 2, Conspire replaces one Governor with an Amir in each of up to 2 Provinces that
        hold a Bahmani piece.
      rule: "4.3.3"
      also_asked: how many Provinces can I Conspire in; do I need a piece there to Conspire; what can I
        Conspire against at Influence 0; how many Governors can I replace; Conspire at Influence 1
    enhanced:
      says: At Influence 2 or more, Conspire may replace a Governor or a Raja, in a Province that holds or is
        adjacent to a Bahmani piece.
      rule: "4.3.3"
      also_asked: can I Conspire against Rajas; when can Conspire target a Raja; can I Conspire in an adjacent
        Province; what does Conspire do at Influence 2; can blue turn my Rajas into Amirs; how far does
        Conspire reach; Conspire on a Raja at Influence 3; blue replaced my Raja from next door, can he do
        that; what Influence do I need to take Rajas
    never:
      says: Conspire never takes a Troop or a Structure. It rolls no dice, and its victim can't stop it.
      rule: "4.3.3"
      also_asked: can I Conspire against Troops; can Conspire replace a Temple or Qasbah; do I roll for
        Conspire; can I block Conspire with Cavalry; do Troops protect a Governor from Conspire; can I turn a
        cube into an Amir; can Conspire hit a Fort or a Temple; can I turn a cube into my guy; can he block my
        scheme with a horse
    side:
      says: An Amir that replaces a Rebelling Raja by Conspire is Rebelling.
      rule: "4.3.3"
      also_asked: which side is the new Amir after Conspire; I replaced a Rebelling Raja, is my Amir flipped
    empty:
      says: With no Amir Available, Conspire can still remove its target.
      rule: "4.3.3"
      also_asked: can I Conspire with no Amirs left; out of Amirs, does the Governor still go
  meaning:
    delhi: You can lose a Governor with no battle, and with him your way to restore tribute there.
    bahmani: One off for them and one on for you moves a majority by two, with no dice.
    vijayanagara: Once the Bahmanis reach Influence 2, any Raja beside them is at risk, and so is a narrow
      Control.
  rules: ["4.3.3", "1.4.6"]
  related: [governor, amir, raja, influence, decree]
  points: [conspire, control_after_losses]

- id: tax
  name: Tax
  topic: decrees
  summary: The Vijayanagara Decree to gain Resources equal to the Prosperity that it Controls, plus 1 for each
    Temple on the map.
  also_asked: how does Tax work; how does Vijayanagara get money; Vijayanagara's income; how much do I get
    from Tax; how do I work out Tax; what does the Tax Decree give; how does yellow make money; I Control
    Karnataka and have two Temples, what is my Tax
  facts:
    temples:
      says: Each Temple pays 1 Resource of Tax wherever it stands, even in a Tributary Province or in a
        rival's Control.
      rule: "4.4.1"
      also_asked: do Temples pay Tax without Control; does a Temple in a Tributary pay; can I Tax before I
        have Rebelled; can I Tax with no Provinces; how does yellow make money; my temple is in his area, does
        it still pay me
    control:
      says: Tax collects a Province's Prosperity only where Vijayanagara has Control. Rajas alone earn
        nothing.
      rule: "4.4.1"
      also_asked: can I Tax a Province that I don't Control; does an Uncontrolled Province pay Tax; do I Tax
        Tributary Provinces where I have Rajas
    cavalry:
      says: Tax gains no Cavalry.
      rule: "4.4.1"
      also_asked: do I get horses from Tax
  meaning:
    delhi: The tribute that you lose to Vijayanagara becomes its income, and its Temples pay even in your
      Tributaries.
    bahmani: Break its majority and you cut its score and its income at once. Its Temples go on paying.
    vijayanagara: Temples are your income until you can Rebel. After that, Control pays more.
  rules: ["4.4.1"]
  related: [vijayanagara-empire, temple, prosperity, control, resources, decree]

- id: compel
  name: Compel
  topic: decrees
  summary: The Vijayanagara Decree to place or move up to 2 Rajas into one Province, which from Influence 2
    also gains 1 Cavalry and may remove an enemy Unit.
  also_asked: how does Compel work; what does Compel do; who can Compel
  facts:
    where:
      says: Compel works in one Province, which must hold a Vijayanagara piece or be adjacent to one.
      rule: "4.4.3"
      also_asked: where can I Compel; can I Compel where I have no pieces; how many Provinces can I Compel in;
        how far does Compel reach; can I Compel into an adjacent Province; can I Compel next to a lone Temple;
        can Compel drop Rajas in a Province where I have nobody; must I already be there to Compel; can I
        Compel in two Provinces
    rajas:
      says: Compel places or moves in up to 2 Rajas. Those that move all come from one adjacent Province, and
        ordinarily keep their side.
      rule: "4.4.3"
      also_asked: how many Rajas does Compel bring; do Compel's Rajas come from supply or the map; can Compel
        move Rajas from two Provinces; do Rajas flip when moved by Compel
    enhanced:
      says: Only at Influence 2 or more, Compel also gains 1 Cavalry and may remove one Troop, Governor or
        Amir in its Province.
      rule: "4.4.3"
      also_asked: when can Compel remove a Unit; what does Compel do at Influence 2; can Compel kill a
        Governor; can Compel remove an Amir; do I get a horse from Compel; can Compel remove a Unit at
        Influence 1; do I have to remove someone with Compel; what can Compel remove; yellow just removed my
        Troop with no dice, is that legal; can Compel take out a Structure; when does yellow get to just
        remove one of my guys for free; he took off my piece with no dice, how
    flip:
      says: If Compel removes a Troop or a Governor, the Rajas that it just brought in turn Rebelling.
        Removing an Amir does not by itself flip them.
      rule: "4.4.3"
      also_asked: do my Rajas flip after Compel kills a Troop; which Rajas turn Rebelling in a Compel
  meaning:
    delhi: From Influence 2 it can remove a Governor with no battle, and leave two Rajas in his place.
    bahmani: It can add two Rajas and take away an Amir, which moves a majority by three.
    vijayanagara: Compel first, then Migrate on from there. The Decree must be finished before the Command
      begins.
  rules: ["4.4.3", "1.4.5", "1.7"]
  related: [raja, influence, cavalry, migrate, decree]
  points: [compel, moved_units_side, new_units]
