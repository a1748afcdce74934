- id: available
  name: Available
  topic: pieces
  summary: A faction's supply of pieces off the map, which is the only place that new pieces come from.
  details:
    - Pieces are placed from Available, and removed pieces go back there.
    - Units locked on an Influence track are not Available until they are released.
    - When the supply is empty you can't place that piece, and you may not take one from elsewhere on the map
      instead.
    - A piece that is to be replaced can still be removed when no replacement is Available.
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
  details:
    - The Units are Troops, Governors, Amirs, Rajas and Mongol Invaders. The Structures are Qasbahs, Forts and
      Temples.
    - Majorities, for Control and for Rebel, count every piece.
    - The number that your dice need in battle counts Units alone.
    - Markers and pawns are not pieces.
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
  details:
    - Each faction moves its Units by its own Commands and Decrees.
    - In battle, the more Units you have taking part, the higher the dice that hit.
    - Qasbahs, Forts and Temples are Structures, and never count as Units.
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
  details:
    - A space can hold one Structure of each faction, so a Qasbah, a Fort and a Temple may stand together.
    - A Structure is a piece, so it counts for Control. It is not a Unit, so it adds nothing to your dice.
    - It stays where it was built, unless a card moves it.
    - It is never Obedient or Rebelling. Which face is up makes no difference.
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
  details:
    - Troops are raised by Conscript, and move by March or Campaign.
    - Each counts as one Unit in battle and one piece toward a majority.
    - Mongol Plunder in Punjab or Delhi removes Troops from the Provinces.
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
  details:
    - A Governor moves and fights like any other Unit of Delhi's.
    - Govern either places a Governor, or uses one that is already there.
    - Demand Obedience needs a Governor in an Independent Province that Delhi Controls.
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
  details:
    - There are 18 Amirs. At the start, 4 of them are locked on the Influence track.
    - Each counts as one Unit in battle and one piece toward a majority, whichever side is up.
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
  details:
    - There are 22 Rajas. At the start, 8 of them are locked on the Influence track.
    - Each counts as one Unit in battle and one piece toward a majority, whichever side is up.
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
  details:
    - A Governor places a Qasbah through Govern.
    - Conscript places up to 2 Troops in a space with a Qasbah, even an Independent one.
    - Up to 2 of Delhi's Units in its space can support an Attack in one adjacent space.
    - It counts as a piece toward a majority. It scores no points.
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
  summary: The Bahmani Structure, one of 5, worth 1 point, which cuts an attacker from 4 dice to 3.
  details:
    - Each Fort on the map scores 1 point, in any Province, Tributary or not.
    - An enemy attacking it rolls 3 dice instead of 4.
    - Up to 2 Amirs in its Province can support an Attack in one adjacent Province.
    - It counts as a piece, toward a majority and for Trade. It is not a Unit, so it scores no hits.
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
  details:
    - Each Temple on the map scores 1 point and pays 1 Resource when you Tax, whoever holds the Province.
    - Rally places 1 more Raja in its Province.
    - One Raja in its Province can support an Attack in one adjacent Province.
    - It counts as a piece toward a majority. It is not a Unit, and it does not reduce an attacker's dice.
  meaning:
    delhi: Temples feed Vijayanagara's growth even in your Tributaries. One left with no Rajas can't hit back.
    bahmani: Temples pay your rival before it has Rebelled at all. Go after the Rajas that guard them.
    vijayanagara: One piece gives you a point, income, recruits and support. Build where you mean to stay.
  rules: ["1.4.2", "3.4.1", "3.4.4", "4.4.1", "4.4.2", "5.3"]
  related: [structure, build, tax, rally, support]
