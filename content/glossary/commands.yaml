- id: conscript
  name: Conscript
  topic: commands
  summary: >-
    Delhi's Command to raise Troops: up to 5 in Delhi, up to 2 at a Qasbah, or 1 in any other Tributary
    Province.
  also_asked: how does Conscript work; how does Delhi recruit; how many Troops does Conscript place; how many
    Troops can I raise
  facts:
    where:
      says: Conscript costs 1 Resource for each space, which must be Delhi, a space with a Qasbah, or a
        Tributary Province.
      rule: "3.2.1"
      also_asked: where can I Conscript; what does Conscript cost; where can Delhi recruit Troops; do I pay
        per Troop when recruiting; can I recruit in several spaces at once; can I drop Troops anywhere; how
        does the sultan get more cubes; where do new gray guys come from
    capital:
      says: Conscript places up to 5 Troops in Delhi itself, for 1 Resource.
      rule: "3.2.1"
      also_asked: how many Troops can I recruit in the capital; how many cubes do I get in Delhi; Conscript in
        Delhi
    amounts:
      says: Conscript places 1 Troop in an ordinary Tributary Province, or up to 2 if it has a Qasbah. The
        amounts don't add up.
      rule: "3.2.1"
      also_asked: how many Troops in a plain Tributary; do the Qasbah and Tributary amounts stack; how many do
        I recruit in a normal Province; how many cubes does a regular Tributary give me; do I get one Troop or
        two in a Province
    needs:
      says: Delhi can Conscript in a Tributary Province with no piece there, but in an Independent Province
        only if it has a Qasbah there.
      rule: "3.2.1"
      also_asked: can I Conscript in an Independent Province; do I need Troops there to recruit; can I recruit
        in a Province that has broken away; do I need a Governor to Conscript; can I raise cubes in a place
        that broke away; nobody of mine is there, can I still add a cube
    supply:
      says: Conscript places only Troops, and only from Available.
      rule: "3.2.1"
  meaning:
    delhi: Delhi gives the most for your Resource, and a Qasbah gives Troops closer to the trouble.
    bahmani: A Qasbah refills quickly, so a narrow majority beside one may not last.
    vijayanagara: Before a risky Rebel, see how many Troops Delhi can raise, and how long they would take to
      arrive.
  rules: ["3.2.1"]
  related: [troop, qasbah, delhi, available, command]
  points: [placing_limit]

- id: march
  name: March
  topic: commands
  summary: Delhi's Command to move any number of Troops and Governors into a space from the spaces next to it.
  also_asked: how does March work; how does Delhi move; how many Troops can March; is there a limit on how
    many Units March; how do I move my army
  facts:
    cost:
      says: March costs 1 Resource for each destination, however many Units enter it and however many adjacent
        spaces they come from.
      rule: "3.2.2"
      also_asked: what does March cost; do I pay per origin or destination; can I March from several spaces
        into one; do I pay for each Troop that moves; two destinations, what is the price; Troops come from
        three neighbours, is that three Resources
    far:
      says: A March moves each Unit once, to an adjacent space and no farther.
      rule: "3.2.2"
      also_asked: how far can I March; can Troops move two spaces; can I chain Marches; can I keep Marching
        with the same Troops; how many spaces can Troops move; can a Troop go from Delhi to the far south in
        one March; is March only one step; how far can cubes walk in one go; can I go through one area into
        the next
    leave:
      says: Delhi may March any or all of its Units out of a space, Punjab and Mountain Passes included, and
        into any adjacent space, whoever is there.
      rule: "3.2.2"
      also_asked: can I pull Troops out of Punjab; can I withdraw my army from the Passes; can Delhi March
        into the Mountain Passes; must I leave a Troop behind; can I March into an enemy Controlled Province;
        can I March away from the Mongols; can Troops enter an Independent Province; can I leave the capital
        empty
    battle:
      says: A March starts no battle, even into a space full of enemies. Fighting takes an Attack.
      rule: "3.2.2"
      also_asked: does moving in start a fight; is combat automatic when we share a space; I walked into his
        area, do we fight now; does moving in start a fight; my fort is alone and Delhi walks in, is it dead;
        Delhi moved onto my guys, what happens to them
  meaning:
    delhi: You can gather from all sides for 1 Resource. For distance, use Campaign.
    bahmani: Delhi's count in a Province can jump in one turn. Watch what it leaves unguarded in doing so.
    vijayanagara: Add up Delhi's Units in every adjacent space before you call a majority safe.
  rules: ["3.2.2"]
  related: [campaign, adjacency, troop, governor, command]
  points: [moving]

- id: govern
  name: Govern
  topic: commands
  summary: Delhi's Command to place a Governor, or to use one already there to remove up to 2 Obedient Units,
    place a Qasbah, or both.
  also_asked: how does Govern work; what does Govern do; what are my options when I Govern; what can I do with
    the Govern Command
  facts:
    where:
      says: Govern costs 1 Resource for each space. Delhi can Govern in an Independent Province only if it
        Controls that Province, unless a card says otherwise.
      rule: "3.2.3"
      also_asked: what does Govern cost; where can I Govern; can I Govern in an Independent Province; can I
        place a Governor in a Province that the rebels Control; do I need Control to Govern
    either:
      says: In each space, Govern either places a Governor or uses one that is already there.
      rule: "3.2.3"
    use:
      says: With Govern, a Governor already in the space may remove up to 2 Obedient Amirs or Rajas, place a
        Qasbah, or do both. No dice are rolled.
      rule: "3.2.3"
      also_asked: how many Units can a Governor remove; can I remove Units and place a Qasbah together; do I
        roll to remove Obedient Units; how many Rajas does Govern take off; can he just take my guys off with
        a Governor; does he need to roll to take my Obedient guys; can a Governor remove three Units; can I
        build the Qasbah and also remove two; how does the sultan get rid of hidden guys; my guys are face
        down, how did he just take two off; what does the black piece do to my guys
    not:
      says: Govern can't remove Rebelling Units or Structures.
      rule: "3.2.3"
      also_asked: can a Governor remove Rebelling Amirs; can Govern take out a Fort or Temple; does Govern
        work on face up Units
    new:
      says: A Governor that you have just placed can't remove Units or place a Qasbah in the same Command.
      rule: "3.2.3"
      also_asked: can a new Governor act right away; can I place a Governor and a Qasbah at once; I just put
        the Governor down, can he remove Units; fresh Governor, can he build right now; does a Governor have
        to wait a turn; just put him down, can he act straight away
  meaning:
    delhi: It cuts down rivals with no dice and builds your Qasbahs, but the Governor has to be there first.
    bahmani: Obedient Amirs beside a Governor are in danger. Conspire gets rid of him.
    vijayanagara: Don't gather Obedient Rajas under a Governor. Once they are Rebelling, Delhi has to Attack
      instead.
  rules: ["3.2.3"]
  related: [governor, qasbah, obedient, demand-obedience, command]
  points: [govern]

- id: attack
  name: Attack
  topic: commands
  summary: The Command that starts a battle against one faction in each selected space, for 1 Resource a
    space.
  also_asked: battle; how do I Attack; what does an Attack cost; do I pay to fight; can I Attack in several
    spaces; rule 3.2.4; rule 3.3.4; rule 3.4.4
  facts:
    target:
      says: An Attack is against one faction in each space, never both rivals at once. The third faction takes
        no part.
      rule: "3.2.4"
      also_asked: can I Attack both opponents in one space; who defends when three factions are there; does
        the third player join the battle; can we Attack together; can my ally's Units help me in a fight; do I
        choose whom to Attack; blue and yellow are both there, do I fight both; can I hit two factions in one
        battle; do hits get split between my two enemies; do the other player's pieces defend too; both rivals
        are there, do I hit both; three way fight, does the third guy roll
    steps:
      says: In a battle the attacker rolls 4 dice (3 against a Fort) and the defender 2. The attacker spends
        Cavalry, then the defender, and both sides take their losses at once.
      rule: "1.10"
      also_asked: how does combat work; what are the steps of a battle; how do I resolve a fight; walk me
        through an Attack; battle sequence; I have never fought before, what do we do; what is the order of
        things in a fight
    round:
      says: An ordinary battle is a single roll by each side, and the survivors all stay where they are.
      rule: "1.10"
      also_asked: how many rounds does a battle last; do we keep rolling until one side is dead; what happens
        to the survivors after a fight; does the loser have to leave the space; do we fight to the death; is
        there a second round of combat; nobody died, do we keep rolling; do we go on until one side is gone;
        does the loser have to leave
    delhi:
      says: Delhi may Attack Rebelling Units, Mongols included, or an exposed Structure. It can't Attack a
        group that is all Obedient.
      rule: "3.2.4"
      also_asked: whom can Delhi Attack; what are the sultan's legal targets; what is Delhi allowed to Attack;
        who can the sultan go after; can the sultan hit me if I am lying low; are face down guys safe from
        cubes
    exposed:
      says: A Fort or Temple is exposed, and Delhi may Attack it, when its faction has no Units in the space.
      rule: "3.2.4"
      points: [delhi_target]
      also_asked: can Delhi Attack an undefended Temple; can Delhi destroy a lone Fort; what is an exposed
        Structure; my fort is all alone, can it be destroyed; nobody guarding my temple, can he smash it
    south:
      says: The Bahmanis and Vijayanagara may Attack each other or Delhi's pieces, in either Dynasty, whether
        the Units are Obedient or Rebelling.
      rule: "3.3.4"
      also_asked: can the southern factions fight each other; can I Attack the Bahmanis as Vijayanagara; can
        blue Attack yellow; can I Attack before I have Rebelled; can I Attack in a Tributary Province; can I
        Attack Delhi's Troops; can I hit the other rebel; can yellow go after blue early on; can I fight
        before the dynasty flips
    flip:
      says: Amirs or Rajas that Attack Delhi's pieces turn Rebelling.
      rule: "3.3.4"
      also_asked: do my Units flip when I Attack Delhi; does hitting the sultan's Troops make me Rebelling;
        can I Attack Delhi and stay Obedient; I hit his Troops, do my Rajas turn over; does attacking yellow
        flip my Amirs; if I hit the cubes do I get exposed; do I turn over for going after the sultan
    influence:
      says: When the two southern factions fight, the one that loses fewer pieces gains 1 Influence and the
        other loses 1. Battles with Delhi move no Influence.
      rule: "3.3.4"
      also_asked: do I gain Influence for beating Delhi; what do I get for winning a battle; does fighting
        change Influence; who wins a fight between the Bahmanis and Vijayanagara; can the defender gain
        Influence
  meaning:
    delhi: It is your tool against Rebelling Units and unguarded Structures. For Obedient Units, Govern.
    bahmani: Numbers and Cavalry improve your odds, and never make them certain. Against Vijayanagara,
      Influence is at stake too.
    vijayanagara: A Fort costs you a die, and your losses may cost you a majority. Migrate shifts Influence
      with no such risk.
  rules: ["1.10", "3.2.4", "3.3.4", "3.4.4"]
  related: [dice, hit, support, cavalry, casualties, fort]
  points: [delhi_target, defenders_flip, supporters_flip, southern_battle_flips, who_fights,
    southern_attack_spaces, fort_dice, defender_without_units]

- id: rally
  name: Rally
  topic: commands
  summary: The southern Command to place Amirs or Rajas in Provinces where you have a piece, or in your home
    Province.
  also_asked: recruit; how does Rally work; how do I get more Amirs on the map; how do I get more Rajas on the
    map; how do the southern factions recruit
  facts:
    where:
      says: Rally costs 1 Resource for each Province, which must hold a piece of yours or be your home. It may
        be Tributary or a rival's.
      rule: "3.3.1"
      also_asked: where can I Rally; what does Rally cost; can I Rally where I have no pieces; do I need
        Control to Rally; can I Rally in a Tributary Province; can I recruit in an enemy Province; can I Rally
        next door to my pieces; can I Rally in a Province that still pays tribute; can I Rally in a brand new
        Province; do I need someone there already to Rally; can I recruit in a place the other guy controls;
        can I add guys where the sultan has more; can I put new guys in an area where I have nobody
    home:
      says: You may always Rally in your home Province, Maharashtra for the Bahmanis and Karnataka for
        Vijayanagara, even if a rival holds it or you have nothing left on the map.
      rule: "3.3.1"
      also_asked: I was wiped off the map, am I out of the game; can a player be eliminated; can I Rally at
        home with no pieces there; how do I come back after losing everything; I got kicked out of Karnataka,
        can I still recruit there; Delhi holds Maharashtra, can I Rally there; I have zero pieces left, am I
        eliminated; yellow Controls my home, can I still recruit there; I'm off the map completely, am I out
        of the game; how do I get back on the board
    amirs:
      says: A Bahmani Rally places 1 Amir, or 2 in Maharashtra, and 1 more if the Bahmanis Control the
        Province. A Fort adds none.
      rule: "3.3.1"
      also_asked: how many Amirs do I get when I Rally; how many Amirs in Maharashtra; how many do the
        Bahmanis recruit; Rally in Maharashtra with Control; does Control give an extra Amir; most Amirs from
        one Rally; blue home bonus; I Control Gujarat, how many Amirs do I place; is there a bonus for
        Rallying where I have Control; how many blue guys per Rally
    rajas:
      says: A Vijayanagara Rally places 1 Raja, or 2 in Karnataka, with 1 more for a Temple there and 1 more
        for Control.
      rule: "3.4.1"
      also_asked: how many Rajas do I get when I Rally; how many Rajas in Karnataka; how many does
        Vijayanagara recruit; Rajas placed by a Rally at Karnataka; does Control give an extra Raja; yellow
        home bonus; how many Rajas with a Temple outside my home; I have a Temple and Control in Andhra, how
        many Rajas; how many yellow guys per Rally
    supply:
      says: Rally places only Units that are Available.
      rule: "3.3.1"
      also_asked: I only have 2 in supply but Rally says 4; not enough guys left in my pile to place them all
    many:
      says: A full Rally may take in as many Provinces as qualify and you can pay for, at 1 Resource each.
      rule: "3.3.1"
      also_asked: can I Rally in several Provinces at once; is Rally just one Province; how many Provinces can
        I Rally in
  meaning:
    delhi: You can never wipe out a southern faction. It comes back at home, and faster with a Temple.
    bahmani: Maharashtra gives 2 Amirs, or 3 with Control, and is open to you even after you are driven out.
    vijayanagara: Karnataka with a Temple and Control gives 4 Rajas for 1 Resource, if you have that many
      Available.
  rules: ["3.3.1", "3.4.1"]
  related: [amir, raja, temple, available, control, command]
  points: [placing_limit, new_units]

- id: migrate
  name: Migrate
  topic: commands
  summary: The southern Command to move up to 3 Units into each chosen Province from next door, with a chance
    to buy an Influence shift.
  also_asked: how does Migrate work; how do Amirs move; how do Rajas move; how do the southern factions move
  facts:
    cost:
      says: Migrate costs 1 Resource for each destination. Up to 3 of your Units in all may enter it, from any
        adjacent Provinces.
      rule: "3.3.2"
      also_asked: what does Migrate cost; how many Units can Migrate; can I move 4 Amirs into one Province; is
        the limit of three per origin or destination; can I Migrate from two Provinces into one; how many
        Rajas can I move at once; can five guys Migrate together; is the Migrate cost per Unit; how many can
        walk in at once; four guys into one area, allowed; do I pay for each guy I move
    far:
      says: Migrate moves each Unit once, to an adjacent Province and no farther, whoever holds that Province.
        It starts no battle.
      rule: "3.3.2"
      also_asked: how far can I Migrate; can an Amir move two Provinces; can I chain Migrates; can I Migrate
        into an enemy Province; can I move in where Delhi has Troops; does Migrating start a fight; can I move
        into a place he owns; does he block me from entering
    side:
      says: Units that Migrate into a Tributary Province turn Obedient. Units that Migrate into a Province
        that you Control turn Rebelling.
      rule: "3.3.2"
      also_asked: do my Units flip when they move; what side are Units after Migrating; I move rebels into a
        Tributary, do they flip; moving Obedient Rajas into my own Province; do face up Amirs stay face up
        when they walk into Delhi's land; do rebels go back to hidden; how do I get my guys face down again;
        can I hide again by walking away
    shift:
      says: If you Migrate into a Province with a piece of your southern rival's, you may pay 1 more Resource
        to gain 1 Influence and make the rival lose 1, once in the Command.
      rule: "3.3.2"
      also_asked: how does the Influence shift work; how do I steal Influence by moving; what does the Migrate
        shift cost; can I shift Influence more than once; do I have to pay for the shift; is the shift
        optional; what is the extra Resource for in Migrate; does moving in with Delhi's Troops give
        Influence; I moved into his Province, do I get Influence; can I buy the Influence step in every
        Province I enter; I Migrated into two of his Provinces, two shifts; how does moving onto the other guy
        change Influence; do I have to pay for the Influence shift when I Migrate; I moved in next to his
        guys, can I bump the track; how do I steal a step from the other rebel
    many:
      says: A full Migrate may have as many destinations as you can pay for, at 1 Resource each, with up to 3
        Units entering each.
      rule: "3.3.2"
      also_asked: can I Migrate to several Provinces in one turn; can I send Units in different directions;
        how many destinations can a Migrate have; can I split my group when Migrating
  meaning:
    delhi: Majorities and Influence can change in the south with no battle, and a recall may leave you an
      opening.
    bahmani: Spread out for Trade, then gather to Rebel. The shift gains you a point and may recall Rajas.
    vijayanagara: Move in beside the Bahmanis to buy the shift, but check that the Province you leave is still
      yours.
  rules: ["3.3.2", "3.4.2"]
  related: [influence, adjacency, obedient, rebelling, free-command, command]
  points: [migrate_side, moving, influence_shifts]

- id: rebel
  name: Rebel
  topic: commands
  summary: The southern Command that frees a Tributary Province where you outnumber everyone else together,
    normally only under the Tughlaq Dynasty.
  also_asked: revolt; how do I Rebel; what do I need to Rebel; how do I declare independence; requirements for
    a rebellion; how does independence work; what does the Rebel Command do
  facts:
    where:
      says: Rebel costs 1 Resource for each Tributary Province, and you need more pieces there than all the
        others combined. Structures count, and so does your southern rival.
      rule: "3.3.3"
      also_asked: what does Rebel cost; how many pieces do I need to Rebel; can I Rebel on a tie; do the other
        southern faction's pieces count against my Rebel; can I Rebel in several Provinces at once; do I only
        need to outnumber Delhi to Rebel; can we combine our pieces to Rebel; can I Rebel with Delhi's Troops
        still there; I have 3 and Delhi has 2 and yellow 1, can I revolt; do his Rajas count against my
        revolt; equal numbers, can I rise up; does it cost anything to revolt; I have 3 and he has 3, can I
        break free; two of mine against one cube and one of his, enough to revolt; how do I take an area from
        the sultan
    effect:
      says: When you Rebel, your Units there turn Rebelling, the Tributary marker comes off, and you take
        Control. No dice are rolled and no piece is removed.
      rule: "3.3.3"
      also_asked: what happens when I Rebel; do I roll to Rebel; are Delhi's Troops removed when I Rebel; do I
        get Control right away after a revolt; is there a battle in a rebellion; can Delhi stop my Rebel; I
        just Rebelled, what do I do to the Province; what are the results of a Rebel; do the sultan's Troops
        leave after my revolt; what do I get for Rebelling
    khalji:
      says: You can't Rebel until the first Succession brings in the Tughlaq Dynasty, unless an Event says
        that you can.
      rule: "3.3.3"
      also_asked: when can I Rebel; can I Rebel on the first turn; can I Rebel under the Khaljis; is Rebel
        allowed before the first Succession; why can't I Rebel yet; can I revolt at the start of the game; how
        early can I Rebel; when does Rebel unlock; it is the first card and I have the majority, may I revolt;
        how long until we can Rebel; can I go independent on turn one; too early to revolt
  meaning:
    delhi: Each Rebel takes points and income from you. Keep a Governor near, to follow a new majority with
      Demand Obedience.
    bahmani: Rebel where your Amirs and Forts can stand Delhi's answer. Trade pays you while you wait.
    vijayanagara: It gives you points and Tax together, but a majority of one may be gone by your next turn.
  rules: ["3.3.3", "3.4.3", "1.7"]
  related: [dynasty, control, tributary, independent, rebelling]
