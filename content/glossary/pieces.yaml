- id: available
  name: Available
  topic: pieces
  summary: A faction's supply of pieces off the map, which is the only place that new pieces come from.
  also_asked: supply; reserve; what is the Available box; where do new pieces come from; what does Available
    mean
  facts:
    return:
      says: Pieces are placed from Available, and removed pieces go back there, ready to be placed again.
      rule: "1.4.3"
      also_asked: where do dead pieces go; are killed Units gone for good; do removed pieces come back; is
        there a casualties box; can I reuse Units that died; where does a destroyed Fort go; are losses
        permanent; are removed Governors out of the game; can I rebuild a Temple that was destroyed; he killed
        my Fort, can I use it again; do dead guys go in the box; what do I do with the pieces I lost; are dead
        guys gone for good; where do the killed ones go
    locked:
      says: Units locked on an Influence track are not Available, and can't be placed until a rise in
        Influence releases them.
      rule: "1.9"
      also_asked: can I use the Units sitting on the Influence track; do locked Amirs count as Available; can
        I Rally the Rajas from my track; why are there pieces on the Influence track
    empty:
      says: With none of a piece Available you can't place it, and you may not take one from elsewhere on the
        map instead.
      rule: "1.4.6"
      also_asked: I ran out of pieces, what now; my supply is empty, can I take from the map; no Troops left
        to Conscript; can I pick up a Unit from the board to place it elsewhere; are pieces a hard limit; out
        of cubes, can I use substitutes; can I still recruit with nothing in my supply; can I voluntarily
        remove my own pieces to reuse them; all my Rajas are on the board already, can I still Rally; no
        Governors left in the supply; I have used up every Temple; my pile is empty, can I pull one off the
        board; ran out of wood
    conspire:
      says: Conspire can still remove its target when no Amir is Available to replace it.
      rule: "4.3.3"
  meaning:
    delhi: Your Troops and Governors are limited, but any that you lose can be raised again.
    bahmani: Rally and Conspire both draw on your Amirs. Gaining Influence frees more, and losing it takes
      them back.
    vijayanagara: Rally and Compel need Rajas in supply. Those that Influence releases go to Available, not to
      the map.
  rules: ["1.4.3", "1.4.6", "1.9"]
  related: [piece, influence, rally, conscript, conspire]
  points: [recall]

- id: piece
  name: Piece
  topic: pieces
  summary: >-
    Any Unit or Structure: both count toward a majority, but only Units help to score hits.
  also_asked: what counts as a piece; piece versus Unit; what is the difference between a piece and a Unit
  facts:
    kinds:
      says: The Units are Troops, Governors, Amirs, Rajas and Mongol Invaders. The Structures are Qasbahs,
        Forts and Temples. Both are pieces.
      rule: "1.4"
      also_asked: is a Fort a piece; does a Temple count as a piece; what kinds of pieces are there; the card
        says pieces, does that include Structures; difference between Units and Structures
    majority:
      says: >-
        Majorities, for Control and for Rebel, count every piece: Forts, Temples and Qasbahs as well as Units.
      rule: "1.7"
      also_asked: do Structures count for Control; does my Fort count toward the majority; do Temples count
        when I Rebel; does a Qasbah count for Control; do buildings count when we see who has more; do
        Governors count toward a majority; what counts for a majority; is Control just Units or everything; he
        says my Temple doesn't count for holding the Province
    battle:
      says: Only Units count toward the number that your dice need in battle. Forts, Temples and Qasbahs add
        nothing.
      rule: "1.10"
      also_asked: do Structures fight; does my Fort count as a Unit in battle; does a Temple add to my
        strength; does a Qasbah help me hit; do buildings count for hits; only a Temple defending, can it hit
        back; does a lone building fight back; do discs score hits
    markers:
      says: Markers and pawns are not pieces.
      rule: "1.4"
  meaning:
    delhi: A Qasbah helps you to a majority just as a Troop does, but adds nothing to your dice.
    bahmani: A Fort counts toward Control, and holds a place for you even with no Amir beside it.
    vijayanagara: A Temple counts toward Control, and may be the piece that keeps your majority after a loss.
  rules: ["1.4", "1.7", "1.10"]
  related: [unit, structure, control, hit, marker]

- id: unit
  name: Unit
  topic: pieces
  summary: >-
    A piece that moves and fights: a Troop, Governor, Amir, Raja or Mongol Invader.
  also_asked: what counts as a Unit; which pieces are Units; is a Governor a Unit; are Mongols Units
  facts:
    moves:
      says: >-
        Cards aside, each faction moves only its own Units: Delhi by March and Campaign, the southern factions
        by Migrate, and Vijayanagara also by Compel.
      rule: "1.4.1"
      also_asked: how do I move my Units; how does movement work; can I move another player's Units; which
        action moves pieces
    battle:
      says: In battle, the more Units you have taking part, up to 5, the higher the dice that hit.
      rule: "1.10"
    structures:
      says: Qasbahs, Forts and Temples are Structures, and never count as Units.
      rule: "1.4.2"
      also_asked: is a Fort a Unit; is a Temple a Unit; is a Qasbah a Unit; the card says remove a Unit, can
        it be a Structure
  meaning:
    delhi: A Governor fights as well as a Troop. Think before you move one, since Demand Obedience
      needs him.
    bahmani: Amirs are what score your hits, and you need one to Build. A Fort can't stand in for them.
    vijayanagara: Rajas give you hits and majorities, but only once they are on the map.
  rules: ["1.4.1", "1.10"]
  related: [piece, structure, troop, governor, amir, raja, mongol-invader, hit]

- id: structure
  name: Structure
  topic: pieces
  summary: A Qasbah, Fort or Temple, which counts toward a majority but does not move or score hits.
  also_asked: buildings; what are the discs; which pieces are Structures; what do Structures do
  facts:
    limit:
      says: >-
        A space can hold only one Structure of each faction: never two Forts, two Temples or two Qasbahs,
        though one of each may stand together.
      rule: "1.4.4"
      also_asked: can I have two Forts in one Province; can I stack Temples; how many Structures fit in a
        space; can a Fort and a Temple share a Province; second Qasbah in the same space; can I Build where I
        already have one; stacking limit for buildings; can I Build where my rival has a Structure; can I
        double up Forts for more defence; is there room for his Temple where my Fort is; one building per
        Province or one each; can two forts go in the same place; can I double up on discs; his fort is there,
        can my temple go too
    counts:
      says: A Structure counts toward Control, but it is not a Unit and adds nothing to your dice.
      rule: "1.7"
      also_asked: does a Structure help with Control or with dice
    fixed:
      says: A Fort, Temple or Qasbah stays where it was built and can't be moved, unless a card moves it.
      rule: "1.4.2"
      also_asked: can I move a Fort; can Temples Migrate; can a Qasbah March with the Troops; can I relocate a
        Structure; do buildings move; can I take my Fort along; can I drag my Temple to another Province; is a
        Fort stuck where it is
    face:
      says: A Structure is never Obedient or Rebelling. Which face is up makes no difference.
      rule: "1.4.5"
      also_asked: do Forts flip when I Rebel; does it matter which side of the Temple is up; what is the
        embossed side of the disc for; can a Structure be Rebelling; do I turn my buildings over; the disc has
        a symbol on one side, does that mean anything; do Temples go Obedient
    capture:
      says: A Structure never changes hands. It stays on the map, and a Fort or Temple goes on scoring,
        whoever Controls the Province.
      rule: "1.4.2"
      also_asked: can I capture an enemy Fort; do I lose my Temple when I lose the Province; is my Fort
        removed when Delhi takes the Province back; can I take over a Qasbah; does the Qasbah go away when I
        Rebel; what happens to my buildings if all my Units leave; yellow took my Province, does he get my
        Fort; does my Temple survive if I am driven out; he took the area, does he get my temple; do I lose
        the point for my fort when I lose the place
  meaning:
    delhi: Qasbahs raise Troops and lend support next door, so fewer Units can watch more Provinces.
    bahmani: Each Fort on the map is a point, whoever holds the Province, and it helps to defend itself.
    vijayanagara: Each Temple on the map is a point and a Resource of Tax, whoever holds the Province.
  rules: ["1.4.2", "1.4.4", "1.4.5", "1.7", "1.10"]
  related: [qasbah, fort, temple, build, piece, casualties]
  points: [attacker_losses, delhi_target]

- id: troop
  name: Troop
  topic: pieces
  summary: The Sultanate's basic Unit, a gray cube, of which there are 32.
  also_asked: gray cubes; how many Troops does Delhi have; what are the gray cubes; how many Troops in the
    game; Troop limit; how many cubes does the sultan own; are cubes Units
  facts:
    raise:
      says: Troops are raised by Conscript, and move by March or Campaign.
      rule: "3.2"
      also_asked: how does Delhi get more Troops; how do Troops move; which action recruits cubes
    counts:
      says: Each Troop counts as one Unit in battle and one piece toward a majority.
      rule: "1.4.1"
    plunder:
      says: Mongol Plunder in Punjab or Delhi removes Troops from the Provinces.
      rule: "3.5.3"
      also_asked: why do I lose Troops in the south when the Mongols raid
  meaning:
    delhi: The frontier and the Provinces want the same Troops. Plunder can empty the south without a fight
      there.
    bahmani: Troops can Attack your Amirs once they are Rebelling. Where Troops are few, a majority comes
      cheaply.
    vijayanagara: Troops threaten your Rebelling Rajas. Losing one to Compel or to the Mongols may cost Delhi
      its majority.
  rules: ["1.2", "1.4.1", "3.2", "3.5.3"]
  related: [unit, governor, conscript, march, attack-and-plunder]

- id: governor
  name: Governor
  topic: pieces
  summary: A black Sultanate Unit, one of 5, that removes Obedient rivals, builds Qasbahs and restores
    tribute.
  also_asked: what do Governors do; how many Governors are there; what are the black Units; what is a Governor
    good for; Governor versus Troop; how many Governors can I have; which piece is the Governor; what is the
    black piece that isn't a Qasbah; why would Delhi want Governors
  facts:
    fights:
      says: A Governor is a Unit, so it moves by March or Campaign, counts for hits in battle and can be lost,
        just as a Troop can.
      rule: "1.4.1"
      also_asked: do Governors fight; can Governors move; does a Governor count in battle; can a Governor
        March with the Troops; does my Governor count toward hits; can a Governor Attack alone; can a Governor
        go on Campaign; can a Governor take a hit; is a Governor stronger than a Troop; can Governors walk
        around by themselves; do Governors defend
    govern:
      says: Delhi gets a Governor onto the map by Govern, which either places one or uses one that is already
        there.
      rule: "3.2.3"
      also_asked: how do I get a Governor on the board; can I Conscript a Governor; how do I recruit
        Governors; which action places Governors
    demand:
      says: Demand Obedience needs a Governor in an Independent Province that Delhi Controls.
      rule: "4.2.3"
    remove:
      says: A Governor can be removed by Conspire, by Compel from Influence 2, by an Event, or as a battle
        loss that Delhi chooses.
      rule: "4.3.3"
      also_asked: how do I get rid of a Governor; how can I kill a Governor; ways to remove the sultan's
        Governor; can the Bahmanis take my Governor without a battle; my Governor just got replaced by an
        Amir, how; how did yellow remove my Governor without rolling
  meaning:
    delhi: Governors keep the south in check and win back tribute, but one left among Amirs invites Conspire.
    bahmani: Conspire swaps a Governor for an Amir. With no Governor, Delhi can't make the Province Tributary
      by Decree.
    vijayanagara: A Governor can remove your Obedient Rajas. With a majority behind it, it can take back your
      Province.
  rules: ["1.4.1", "3.2.3", "4.2.3"]
  related: [govern, demand-obedience, conspire, compel, unit]
  points: [govern]

- id: amir
  name: Amir
  topic: pieces
  summary: The Bahmani Unit, turquoise, which is Rebelling with its symbol up and Obedient with it down.
  also_asked: which side of an Amir is Rebelling; what does the symbol on an Amir mean; what colour are Amirs;
    whose Units are Amirs; what are the blue Units
  facts:
    count:
      says: There are 18 Amirs. At the start, 4 of them are locked on the Influence track.
      rule: "1.2"
      also_asked: how many Amirs are there; how many Amirs start on the Influence track; how many Units do the
        Bahmanis have in total; how many Amirs are locked
    counts:
      says: Each Amir counts as one Unit in battle and one piece toward a majority, whichever side is up.
      rule: "1.4.1"
  meaning:
    delhi: >-
      Look at which side is up: Govern removes Obedient Amirs, and Attack is for Rebelling ones.
    bahmani: Amirs earn Trade, Build Forts and take Control. If you place them all, a fall in Influence can
      pull some off the map.
    vijayanagara: Amirs contest your majorities, and from Influence 2 they can replace your Rajas. With
      Cavalry, even a few are dangerous.
  rules: ["1.2", "1.4.1", "1.4.5", "1.9"]
  related: [bahmani-kingdom, obedient, rebelling, rally, influence]
  points: [new_units]

- id: raja
  name: Raja
  topic: pieces
  summary: The Vijayanagara Unit, yellow, which is Rebelling with its symbol up and Obedient with it down.
  also_asked: which side of a Raja is Rebelling; what does the symbol on a Raja mean; what colour are Rajas;
    whose Units are Rajas; what are the yellow Units
  facts:
    count:
      says: There are 22 Rajas. At the start, 8 of them are locked on the Influence track.
      rule: "1.2"
      also_asked: how many Rajas are there; how many Rajas start on the Influence track; how many Units does
        Vijayanagara have in total; how many Rajas are locked
    counts:
      says: Each Raja counts as one Unit in battle and one piece toward a majority, whichever side is up.
      rule: "1.4.1"
  meaning:
    delhi: Govern deals with Obedient Rajas and Attack with Rebelling ones. Compel can bring in more very
      quickly.
    bahmani: From Influence 2 you can Conspire against Rajas. Pushing their Influence down can recall some
      too.
    vijayanagara: Rajas are your majorities. Temples place them faster, and Influence gives you more to place.
  rules: ["1.2", "1.4.1", "1.4.5", "1.9"]
  related: [vijayanagara-empire, obedient, rebelling, rally, influence]
  points: [new_units]

- id: qasbah
  name: Qasbah
  topic: pieces
  summary: The Sultanate's black Structure, one of 5, which raises 2 Troops at a time and supports Attacks
    next door.
  also_asked: what does a Qasbah do; how many Qasbahs are there; what is the black disc; why build a Qasbah;
    what is a Qasbah good for; whose building is the Qasbah; should I bother with Qasbahs
  facts:
    place:
      says: Delhi places a Qasbah with Govern, in a space where a Governor already stands.
      rule: "3.2.3"
      also_asked: how do I build a Qasbah; how does Delhi get Qasbahs on the map; do I need a Governor for a
        Qasbah; which action places a Qasbah; what does a Qasbah cost
    conscript:
      says: Conscript places up to 2 Troops in a space with a Qasbah, even an Independent one.
      rule: "3.2.1"
      also_asked: how many Troops do I get at a Qasbah; can I recruit at a Qasbah in a free Province; rebels
        hold the Province but my Qasbah is standing, can I add Troops; does a Qasbah still work after the
        Province revolts
    support:
      says: Up to 2 of Delhi's Units in a space with a Qasbah can support an Attack in one adjacent space.
      rule: "3.2.4"
      also_asked: how many Troops can support from a Qasbah; can a Qasbah help an Attack next door; can a
        Governor support from a Qasbah; how does Delhi get support
    score:
      says: A Qasbah counts as a piece toward a majority, but it scores no points and does not cut an
        attacker's dice.
      rule: "1.4.2"
      also_asked: are Qasbahs worth points; does a Qasbah score; does a Qasbah defend like a Fort; does a
        Qasbah give a defence bonus; do I get fewer dice attacking a Qasbah; does a Qasbah make me harder to
        Attack
  meaning:
    delhi: One Qasbah in a central Province lets a single garrison watch all its neighbours.
    bahmani: Count the Units at a Qasbah next door. They raise Delhi's hits, and can soak up its losses.
    vijayanagara: A Province that you free beside a Qasbah is not safe just because Delhi has few pieces in
      it.
  rules: ["1.4.2", "3.2.1", "3.2.4"]
  related: [structure, conscript, govern, support]

- id: fort
  name: Fort
  topic: pieces
  summary: The Bahmani Structure, one of 5, worth 1 point, which cuts an Attack on the Bahmanis there from 4
    dice to 3.
  also_asked: what does a Fort do; how many Forts are there; what is the blue disc; why build Forts; how many
    Forts can I have; what is a Fort good for; what do Forts give me; are Forts worth it
  facts:
    score:
      says: Each Fort on the map scores 1 point for the Bahmanis, in any Province, whether it is Tributary,
        Uncontrolled or a rival's.
      rule: "5.2"
      also_asked: how many points is a Fort; do Forts score without Control; does a Fort in a Tributary
        Province score; do I still get the point for my Fort if I lose the Province; is a Fort worth victory
        points
    dice:
      says: An enemy that Attacks the Bahmanis where they have a Fort rolls 3 dice instead of 4, unless a card
        says otherwise. The Bahmanis still defend with 2.
      rule: "3.2.4"
      also_asked: how many dice against a Fort; how does a Fort help in defence; does a Fort give the defender
        extra dice; attacking into a Fort, what do I roll; does a Fort reduce the attacker's dice; what is the
        penalty for attacking a Fort; he has a Fort there, do I roll fewer; do I get a bonus defending in my
        Fort; is it harder to Attack a Fort; how many do I roll when he is fortified; why am I only getting
        three dice; does his building protect him
    support:
      says: Up to 2 Amirs in a Province with a Fort can support an Attack in one adjacent Province.
      rule: "3.3.4"
      also_asked: how many Amirs can support from a Fort; can my Fort help an Attack next door; how do the
        Bahmanis get support; how far does Fort support reach
    counts:
      says: A Fort counts as a piece, toward a majority and for Trade, even alone. It is not a Unit, so it
        scores no hits.
      rule: "1.4.2"
      also_asked: does a lone Fort count as presence; can a Fort hit on its own; does a Fort absorb or deal
        hits
  meaning:
    delhi: With 3 dice your Attacks are less sure. Govern, or a majority and Demand Obedience, may cost less.
    bahmani: A Fort scores at once, guards its Province and backs up the neighbours. Even alone it earns
      Trade.
    vijayanagara: You roll a die fewer against it, often into more Cavalry than you have. Expanding elsewhere
      may pay better.
  rules: ["1.4.2", "3.2.4", "3.3.4", "3.4.4", "4.3.2", "5.2"]
  related: [structure, build, support, dice, trade]
  points: [fort_dice]

- id: temple
  name: Temple
  topic: pieces
  summary: The Vijayanagara Structure, one of 5, worth 1 point, 1 Resource of Tax and 1 more Raja at each
    Rally there.
  also_asked: what does a Temple do; how many Temples are there; what is the yellow disc; why build Temples;
    how many Temples can I have; what is a Temple good for; what do Temples give me; are Temples worth it;
    what is the point of a Temple
  facts:
    score:
      says: Each Temple on the map scores 1 point and pays 1 Resource when Vijayanagara Taxes, whoever holds
        the Province.
      rule: "5.3"
      also_asked: how many points is a Temple; do Temples score without Control; does a Temple in a Tributary
        Province score; do I still get the point for my Temple if I lose the Province; how much income does a
        Temple give
    rally:
      says: Rally places 1 more Raja in a Province with a Temple.
      rule: "3.4.1"
      also_asked: does a Temple help me recruit; do I get an extra Raja for a Temple; Temple bonus when
        Rallying
    support:
      says: One Raja in a Province with a Temple can support an Attack in one adjacent Province.
      rule: "3.4.4"
      also_asked: how many Rajas can support from a Temple; can my Temple help an Attack next door; how does
        Vijayanagara get support; can a Temple send two Rajas
    counts:
      says: A Temple counts as a piece toward a majority. It is not a Unit, and it does not reduce an
        attacker's dice.
      rule: "1.4.2"
      also_asked: does a Temple protect like a Fort; does a Temple give a defence bonus; do I roll fewer dice
        against a Temple
  meaning:
    delhi: Temples feed Vijayanagara's growth even in your Tributaries. One left with no Rajas can't hit back.
    bahmani: Temples pay your rival before it has Rebelled at all. Go after the Rajas that guard them.
    vijayanagara: One piece gives you a point, income, recruits and support. Build where you mean to stay.
  rules: ["1.4.2", "3.4.1", "3.4.4", "4.4.1", "4.4.2", "5.3"]
  related: [structure, build, tax, rally, support]
