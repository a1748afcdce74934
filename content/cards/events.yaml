# The 36 Events, in our own words. Flag order and Stay Eligible are in tutor/vijayanagara/cards.py.
# `places` lists the spaces, Cities or Vindhya Range that the text points to.
- id: 1
  title: Malik Kafur
  places: [rajput_kingdoms, malwa, jaunpur]
  unshaded: >-
    Send every Governor on the map to a Province adjacent to Delhi. Then a southern faction may make a free
    Limited Rebel, even in the Khalji Dynasty.
  shaded: >-
    Delhi picks one space and brings in up to 8 of its Units from anywhere. It may turn every enemy Unit there
    Rebelling, and it may Attack there for free.
- id: 2
  title: Mongol Army Repelled
  places: [mountain_passes, punjab]
  unshaded: Remove up to 2 Delhi Units from Mountain Passes, and up to 2 from Punjab.
  shaded: >-
    Delhi may Attack for free in Mountain Passes or Punjab. Then it may rearrange up to 6 of its Units among
    those two spaces and any one other.
- id: 3
  title: Golconda Diamond Mines
  places: [Warangal]
  unshaded: >-
    A southern faction may Rally for free in every Province near Warangal where it has a piece. It gains
    2 Resources.
  shaded: >-
    In each Province near Warangal where Delhi has a piece, it may take up to 2 Resources from each rival that
    also has a piece there.
- id: 4
  title: Ears of the Sultan
  unshaded: A southern faction may replace one Governor in a Province with a Unit of its own, Obedient or Rebelling.
  shaded: Delhi may Govern anywhere, ignoring the usual limit on where.
- id: 5
  title: Siege of Chittor
  places: [Chittor]
  unshaded: >-
    A southern faction may replace up to 2 Delhi Units near Chittor with Rebelling Units of its own. It may
    place its Fort or Temple in Rajput Kingdoms.
  shaded: >-
    Delhi may replace up to 3 enemy Units near Chittor with Troops. It may place a Qasbah in Rajput Kingdoms.
- id: 6
  title: Siege of Warangal
  places: [Warangal]
  unshaded: >-
    A southern faction picks one Province near Warangal. It may remove the Tributary marker there, and place up
    to 2 of its Units.
  shaded: >-
    Delhi may Campaign along a route that ends near Warangal. It then takes 3 Resources from one rival with a
    piece at the end of the route.
- id: 7
  title: Conquest of Madurai
  places: [tamilakam]
  unshaded: >-
    A southern faction may place up to 2 of its Units in Tamilakam. It gains Resources and Cavalry in any mix,
    3 in all.
  shaded: >-
    Delhi may place up to 4 Troops and a Governor in Tamilakam. It gains Resources and Cavalry in any mix,
    3 in all.
- id: 8
  title: Yadava Kingdom Annexed
  places: [Devagiri, Gulbarga]
  unshaded: >-
    In every Province near Devagiri or Gulbarga, a southern faction may replace one Delhi Unit with one of its own.
  shaded: >-
    In every Province near Devagiri or Gulbarga, Delhi may Govern for free, ignoring the usual limit on where,
    and may place 1 Troop.
- id: 9
  title: Kakatiya Empire Extinguished
  places: [Warangal]
  unshaded: >-
    Vijayanagara gains 1 Influence. It may Compel in a Province near Warangal that it doesn't Control, and then
    Build there.
  shaded: >-
    Delhi gains 3 Resources. It picks one Province near Warangal, where it may place up to 4 Troops and a
    Governor and then Demand Obedience.
- id: 10
  title: Capital Relocated
  unshaded: >-
    Move up to 4 Delhi Units, each from a Province to an adjacent Province. Delhi loses 5 Resources.
  shaded: >-
    Delhi may move any of its Qasbahs to spaces with a Governor. Then it places up to 2 Troops in every space
    with a Qasbah.
- id: 11
  title: Hindu Kush Mountains
  places: [mountain_passes, punjab]
  unshaded: Place up to 2 Invaders in Mountain Passes, and up to 2 in Punjab. They don't overflow.
  shaded: Delhi may remove up to 4 Invaders from anywhere on the map.
- id: 12
  title: Musunuri Nayakas
  places: [Warangal]
  unshaded: A southern faction gains 2 Cavalry, and may remove up to 4 Delhi pieces near Warangal.
  shaded: >-
    Delhi gains 2 Cavalry. Near Warangal, it may place a Qasbah and up to 4 Troops, and make a free Limited Attack.
- id: 13
  title: Vidyaranya the Sage
  places: [Vijayanagara]
  unshaded: >-
    Vijayanagara gains 2 Influence. It may place the Rajas that this releases near the City of Vijayanagara.
  shaded: >-
    Move any number of Rajas from one Province to an adjacent Province with a Bahmani piece. The Bahmanis may
    Attack Vijayanagara there for free.
- id: 14
  title: Last Great King of the Hoysalas
  places: [Vijayanagara]
  unshaded: >-
    Vijayanagara gains 2 Cavalry. Near the City of Vijayanagara, it may remove one Tributary marker and place up
    to 2 Rajas.
  shaded: >-
    Delhi gains 3 Cavalry. It picks one Province near the City of Vijayanagara, where it may place up to 4 Troops
    and a Governor and then Demand Obedience.
- id: 15
  title: Uprising in Daulatabad
  places: [Devagiri]
  unshaded: >-
    Replace every Governor near Devagiri with a Rebelling Amir. Then remove the Tributary marker from one of the
    Provinces that lost a Governor.
  shaded: Replace one Amir near Devagiri with a Governor, to make that Province Tributary.
- id: 16
  title: Gulbarga Fort
  places: [Gulbarga]
  unshaded: The Bahmanis may place up to 3 Amirs and one Fort near Gulbarga.
  shaded: >-
    Delhi may March, or Vijayanagara may Migrate, for free into one Province with a Fort. Remove that Fort.
- id: 17
  title: Sufi Shaikh Relocates
  unshaded: >-
    The Bahmanis gain 1 Influence. They remove up to 5 Delhi pieces in all, from Provinces where they have a piece.
  shaded: Remove a Fort and up to 2 Amirs from one Province. The Bahmanis lose 2 Resources.
- id: 18
  title: Center of High Culture
  unshaded: The Bahmanis gain 1 Influence for every Province where both they and Vijayanagara have a piece.
  shaded: >-
    Delhi may replace one Amir with a Governor, or Vijayanagara may replace one with a Raja. The Bahmanis lose
    1 Influence.
- id: 19
  title: Bengali Resistance
  places: [jaunpur, bengal]
  unshaded: >-
    Place up to 2 Amirs or Rajas in Jaunpur, and up to 2 in Bengal. Remove the Tributary marker from one of the two.
  shaded: >-
    Delhi may place up to 4 Troops in Jaunpur and up to 4 in Bengal, and make one of the two Tributary.
- id: 20
  title: Eastern Ganga Dynasty
  places: [orissa, bengal, gondwana, madhyadesh, andhra]
  unshaded: >-
    A southern faction gains 1 Influence. It picks Orissa or a Province adjacent to it. There it may Migrate for
    free, then Rally for free, then Build.
  shaded: >-
    In Orissa, Delhi may remove one Fort or Temple, and may place a Governor, a Qasbah, up to 2 Troops and a
    Tributary marker.
- id: 21
  title: Vindhya Range
  places: [Vindhya Range, delhi]
  unshaded: A southern faction may send any Troops in Gondwana and Madhyadesh back to Delhi.
  shaded: >-
    Delhi may Campaign. Then it may Govern, Attack or Demand Obedience in one Province next to the Vindhya Range.
- id: 22
  title: A New Calculus
  unshaded: A southern faction may Build.
  shaded: "Delhi may place Troops in three different spaces: 1 in the first, up to 2 in the second and up to 4 in the third."
- id: 23
  title: Virupaksha Temple
  unshaded: >-
    Vijayanagara gains 1 Influence and may Build. Then, in every Province with a Temple, it may replace one enemy
    Unit with a Raja.
  shaded: >-
    A faction may pick a Province with a Temple. It places up to 4 of its Units there, removes the Temple, and
    takes up to 2 Resources from Vijayanagara.
- id: 24
  title: Stone Temple Chariots
  unshaded: >-
    Vijayanagara may Migrate for free to up to two destinations. In one of them, it may replace an enemy Unit
    with a Raja.
  shaded: Either Delhi or the Bahmanis may place up to 2 of their Units in every Province with a Temple.
- id: 25
  title: Building an Empire
  places: [Goa, Warangal]
  unshaded: A southern faction either gains 3 Resources or takes its income, Trade for the Bahmanis and Tax for Vijayanagara.
  shaded: >-
    Delhi may pick three Provinces near Goa or Warangal and place up to 2 Troops in each. It may Govern for free
    in one of them.
- id: 26
  title: Of Gods and Kings
  unshaded: >-
    Draw one of the 12 Events left out of the deck, at random, and keep it face up. Once, on a later card, you may
    execute the kept Event in place of that card's.
- id: 27
  title: Taghi the Elusive
  places: [sindh, gujarat]
  unshaded: >-
    The Bahmanis gain 1 Influence, and may place up to 2 Amirs in Sindh and up to 2 in Gujarat. Place a Fort in
    Sindh and remove its Tributary marker.
  shaded: >-
    Delhi may place up to 2 Troops and a Governor in Sindh, and the same in Gujarat. Place a Qasbah in Sindh and
    make it Tributary.
- id: 28
  title: The Turquoise Throne
  places: [andhra]
  unshaded: >-
    The Bahmanis gain 1 Influence and Vijayanagara loses 1. The Bahmanis may pay 1 Cavalry to place 2 Amirs in
    Andhra and remove 1 Raja from it.
  shaded: >-
    Either Delhi or Vijayanagara picks one space with a Bahmani piece. It may place up to 2 of its Units there,
    then Attack the Bahmanis there for free. The Bahmanis roll no dice.
- id: 29
  title: Ashvapati, Lord of Horses
  unshaded: The Bahmanis gain 3 Cavalry. Then they may make a free Limited Attack.
  shaded: Buy up to 3 Cavalry for 1 Resource each. Then you may make a free Limited Attack.
- id: 30
  title: Bara Gazi Toph
  unshaded: The Bahmanis may Attack for free in every Province with a Fort. The defenders roll no dice.
  shaded: Make a free Limited Attack with 4 dice, even against a Fort. The defender rolls no dice.
- id: 31
  title: The Raichur Doab
  places: [Vijayanagara]
  unshaded: >-
    A southern faction may Migrate for free into one Province near the City of Vijayanagara. Then it may remove
    one enemy Unit there, and Attack there for free.
  shaded: >-
    Delhi may remove up to one Fort and one Temple near the City of Vijayanagara. Each southern faction loses
    1 Influence.
- id: 32
  title: The Hare and the Hounds
  unshaded: >-
    A southern faction gains 1 Influence and the other loses 1. The first may replace up to 2 of the other's
    Units, anywhere, with its own.
  shaded: Each southern faction loses 1 Influence.
- id: 33
  title: Trading Port of Goa
  places: [Goa]
  unshaded: >-
    The faction with the most pieces near Goa removes up to 3 enemy Units near Goa, and gains 2 Resources.
    The Bahmanis win ties.
  shaded: Delhi may halve the Resources of both southern factions. Each keeps half, rounded down.
- id: 34
  title: Bahmani Sultan Assassinated
  unshaded: Vijayanagara may take up to 2 Resources and up to 2 Cavalry from the Bahmanis.
  shaded: The Bahmanis may Conspire or Trade.
- id: 35
  title: Hindu-Muslim Marriages
  unshaded: >-
    A southern faction gains 1 Influence. It may pick up to three Provinces that hold the other's Units, and
    place one of its own Units in each.
  shaded: Each southern faction loses 1 Influence.
- id: 36
  title: Northern Alliances
  places: [Chittor]
  unshaded: Vijayanagara may place up to 4 Rajas near Chittor.
  shaded: Vijayanagara loses 1 Influence. Then remove up to 3 Rajas from anywhere on the map.
