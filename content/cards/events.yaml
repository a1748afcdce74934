# The 36 Events, in our own words. Flag order and Stay Eligible are in tutor/vijayanagara/cards.py.
# Reword freely, but keep each side's figures and their order: `tutor verify` compares them with the
# side's function in tutor/vijayanagara/events/. "One", "Limited", "halve" and "no dice" are figures too.
# `places` lists the spaces, Cities or Vindhya Range that the text points to.
# `..._choices` says who chooses what. docs/reference.md lists the choosers.
- id: 1
  title: Malik Kafur
  places: [rajput_kingdoms, malwa, jaunpur]
  unshaded: >-
    Send every Governor on the map to a Province adjacent to Delhi. Then a southern faction may make a free
    Limited Rebel, even in the Khalji Dynasty.
  unshaded_choices:
    executor: where each Governor goes
    southern: whether and where to Rebel
  shaded: >-
    Delhi picks a space and brings in up to 8 of its Units from anywhere. It may turn every enemy Unit there
    Rebelling, and it may Attack there for free.
  shaded_choices:
    delhi: the space, the Units, the flip and the Attack
    defender: its Cavalry and losses
- id: 2
  title: Mongol Army Repelled
  places: [mountain_passes, punjab]
  unshaded: Remove up to 2 Delhi Units from each of Mountain Passes and Punjab.
  unshaded_choices:
    executor: which Units are removed
  shaded: >-
    Delhi may Attack for free in one space, Mountain Passes or Punjab. Then it may rearrange up to 6 of its
    Units among Mountain Passes, Punjab and a third space of its choice.
  shaded_choices:
    delhi: the Attack, the third space and the moves
- id: 3
  title: Golconda Diamond Mines
  places: [Warangal]
  unshaded: >-
    A southern faction may Rally for free in every Province near Warangal where it has a piece. It gains 2
    Resources.
  unshaded_choices:
    southern: where to Rally, and with how many
  shaded: >-
    In each Province near Warangal where Delhi has a piece, it may take up to 2 Resources from each rival that
    also has a piece there.
  shaded_choices:
    delhi: how much to take from each rival
- id: 4
  title: Ears of the Sultan
  unshaded: >-
    A southern faction may replace a Governor in a Province with a Unit of its own, Obedient or Rebelling.
  unshaded_choices:
    southern: the Governor, and which side its new Unit shows
  shaded: Delhi may Govern anywhere, ignoring the usual limit on where.
  shaded_choices:
    delhi: where and how to Govern
- id: 5
  title: Siege of Chittor
  places: [Chittor]
  unshaded: >-
    A southern faction may replace up to 2 Delhi Units near Chittor with Rebelling Units of its own. It may
    place its Fort or Temple in Rajput Kingdoms.
  unshaded_choices:
    southern: the Units to replace, and whether to place its Structure
  shaded: >-
    Delhi may replace up to 3 enemy Units near Chittor with Troops. It may place a Qasbah in Rajput Kingdoms.
  shaded_choices:
    delhi: the Units to replace, and whether to place the Qasbah
- id: 6
  title: Siege of Warangal
  places: [Warangal]
  unshaded: >-
    A southern faction may pick a Province near Warangal. It may remove the Tributary marker there, and place
    up to 2 of its Units.
  unshaded_choices:
    southern: the Province, the marker and how many Units
  shaded: >-
    Delhi may Campaign along a route that ends near Warangal. It then takes 3 Resources from a rival with a
    piece at the end of the route.
  shaded_choices:
    delhi: the Campaign, and the rival that pays
- id: 7
  title: Conquest of Madurai
  places: [tamilakam]
  unshaded: >-
    A southern faction may place up to 2 of its Units in Tamilakam. It gains Resources and Cavalry in any mix,
    3 in all.
  unshaded_choices:
    southern: how many Units, and the mix
  shaded: >-
    Delhi may place up to 4 Troops and one Governor in Tamilakam. It gains Resources and Cavalry in any mix, 3
    in all.
  shaded_choices:
    delhi: the pieces, and the mix
- id: 8
  title: Yadava Kingdom Annexed
  places: [Devagiri, Gulbarga]
  unshaded: >-
    In every Province near Devagiri or Gulbarga, a southern faction may replace one Delhi Unit with a Unit of
    its own.
  unshaded_choices:
    southern: the Units to replace
  shaded: >-
    In every Province near Devagiri or Gulbarga, Delhi may Govern for free, ignoring the usual limit on where,
    and may place 1 Troop.
  shaded_choices:
    delhi: where to Govern, and where Troops go
- id: 9
  title: Kakatiya Empire Extinguished
  places: [Warangal]
  unshaded: >-
    Vijayanagara gains 1 Influence. It may Compel in a Province near Warangal that it doesn't Control, and
    then Build there.
  unshaded_choices:
    vijayanagara: the Compel and the Build
  shaded: >-
    Delhi gains 3 Resources. It may pick a Province near Warangal, where it may place up to 4 Troops and one
    Governor and then Demand Obedience.
  shaded_choices:
    delhi: the Province, the pieces and whether to Demand Obedience
- id: 10
  title: Capital Relocated
  unshaded: Move up to 4 Delhi Units, each from a Province to an adjacent Province. Delhi loses 5 Resources.
  unshaded_choices:
    executor: which Units move, and where
  shaded: >-
    Delhi may move any of its Qasbahs to spaces with a Governor. Then it places up to 2 Troops in every space
    with a Qasbah.
  shaded_choices:
    delhi: where Qasbahs move, and how many Troops
- id: 11
  title: Hindu Kush Mountains
  places: [mountain_passes, punjab]
  unshaded: Place up to 2 Invaders in each of Mountain Passes and Punjab. They don't overflow.
  unshaded_choices:
    executor: how many Invaders
  shaded: Delhi may remove up to 4 Invaders from anywhere on the map.
  shaded_choices:
    delhi: which Invaders
- id: 12
  title: Musunuri Nayakas
  places: [Warangal]
  unshaded: A southern faction gains 2 Cavalry, and may remove up to 4 Delhi pieces near Warangal.
  unshaded_choices:
    southern: which pieces are removed
  shaded: >-
    Delhi gains 2 Cavalry. Near Warangal, it may place a Qasbah and up to 4 Troops, and make a free Limited
    Attack.
  shaded_choices:
    delhi: the Province, the pieces and the Attack
    defender: its Cavalry and losses
- id: 13
  title: Vidyaranya the Sage
  places: [Vijayanagara]
  unshaded: >-
    Vijayanagara gains 2 Influence. It may place the Rajas that this releases near the City of Vijayanagara.
  unshaded_choices:
    vijayanagara: where the Rajas go
  shaded: >-
    Move any number of Rajas from a Province to an adjacent Province with a Bahmani piece. The Bahmanis may
    Attack Vijayanagara there for free.
  shaded_choices:
    executor: which Rajas move, and where
    bahmani: the Attack
    defender: its Cavalry and losses
- id: 14
  title: Last Great King of the Hoysalas
  places: [Vijayanagara]
  unshaded: >-
    Vijayanagara gains 2 Cavalry. Near the City of Vijayanagara, it may remove a Tributary marker and place
    up to 2 Rajas.
  unshaded_choices:
    vijayanagara: the marker, and where the Rajas go
  shaded: >-
    Delhi gains 3 Cavalry. It may pick a Province near the City of Vijayanagara, where it may place up to 4
    Troops and one Governor and then Demand Obedience.
  shaded_choices:
    delhi: the Province, the pieces and whether to Demand Obedience
- id: 15
  title: Uprising in Daulatabad
  places: [Devagiri]
  unshaded: >-
    Replace every Governor near Devagiri with a Rebelling Amir. Then remove the Tributary marker from a
    Province that lost a Governor.
  unshaded_choices:
    executor: the marker, and which Governors get an Amir if there are too few
  shaded: Replace an Amir near Devagiri with a Governor, to make that Province Tributary.
  shaded_choices:
    executor: which Amir
- id: 16
  title: Gulbarga Fort
  places: [Gulbarga]
  unshaded: The Bahmanis may place up to 3 Amirs and one Fort near Gulbarga.
  unshaded_choices:
    bahmani: where the pieces go
  shaded: >-
    Delhi may March, or Vijayanagara may Migrate, for free into one Province with a Fort. Remove that Fort.
  shaded_choices:
    delhi_or_vijayanagara: the Province, and the Units that enter
- id: 17
  title: Sufi Shaikh Relocates
  unshaded: >-
    The Bahmanis gain 1 Influence. They remove up to 5 Delhi pieces in all, from Provinces where they have a
    piece.
  unshaded_choices:
    bahmani: which pieces are removed
  shaded: Pick a Province, and remove its Fort and up to 2 of its Amirs. The Bahmanis lose 2 Resources.
  shaded_choices:
    executor: the Province, and which Amirs
- id: 18
  title: Center of High Culture
  unshaded: >-
    The Bahmanis gain as much Influence as there are Provinces where both they and Vijayanagara have a piece.
  shaded: >-
    Either Delhi or Vijayanagara may replace one Amir: Delhi with a Governor, Vijayanagara with a Raja. The
    Bahmanis lose 1 Influence.
  shaded_choices:
    delhi_or_vijayanagara: which Amir
    owner: which of its Units are recalled from the map, if any
- id: 19
  title: Bengali Resistance
  places: [jaunpur, bengal]
  unshaded: >-
    Place up to 2 Amirs or Rajas in each of Jaunpur and Bengal. Remove the Tributary marker from either
    Jaunpur or Bengal.
  unshaded_choices:
    southern: how many Units, and the marker
  shaded: >-
    Delhi may place up to 4 Troops in each of Jaunpur and Bengal, and make either Jaunpur or Bengal Tributary.
  shaded_choices:
    delhi: how many Troops, and the marker
- id: 20
  title: Eastern Ganga Dynasty
  places: [orissa, bengal, gondwana, madhyadesh, andhra]
  unshaded: >-
    A southern faction gains 1 Influence. It may pick one Province, Orissa or adjacent to it. There it may
    Migrate for free, then Rally for free, then Build.
  unshaded_choices:
    southern: the Province, and each action there
  shaded: >-
    In Orissa, Delhi may remove one Fort or Temple, and may place up to 2 Troops, one Governor, a Qasbah and a
    Tributary marker.
  shaded_choices:
    delhi: what is removed, and what is placed
- id: 21
  title: Vindhya Range
  places: [Vindhya Range, delhi]
  unshaded: A southern faction may send any Troops in Gondwana and Madhyadesh back to Delhi.
  unshaded_choices:
    southern: how many Troops leave
  shaded: >-
    Delhi may Campaign. Then it may Govern, Attack or Demand Obedience in one Province next to the Vindhya
    Range.
  shaded_choices:
    delhi: the Campaign, and the action after it
    defender: its Cavalry and losses
- id: 22
  title: A New Calculus
  unshaded: A southern faction may Build.
  unshaded_choices:
    southern: whether and where to Build
  shaded: Delhi may place 1 Troop in a space, up to 2 in a second space and up to 4 in a third.
  shaded_choices:
    delhi: the spaces, and how many Troops
- id: 23
  title: Virupaksha Temple
  unshaded: >-
    Vijayanagara gains 1 Influence and may Build. Then, in every Province with a Temple, it may replace one
    enemy Unit with a Raja.
  unshaded_choices:
    vijayanagara: the Build, and the Units to replace
  shaded: >-
    A faction may pick a Province with a Temple. It places up to 4 of its Units there (Troops, for Delhi),
    removes the Temple, and takes up to 2 Resources from Vijayanagara.
  shaded_choices:
    delhi_or_bahmani: the Province, how many Units and how many Resources
- id: 24
  title: Stone Temple Chariots
  unshaded: >-
    Vijayanagara may Migrate for free to up to two destinations. Then it may replace one enemy Unit, in either
    destination, with a Raja.
  unshaded_choices:
    vijayanagara: the Migrate, and the Unit to replace
  shaded: >-
    Either Delhi or the Bahmanis may place up to 2 of their Units (Troops, for Delhi) in every Province with a
    Temple.
  shaded_choices:
    delhi_or_bahmani: how many Units in each Province
- id: 25
  title: Building an Empire
  places: [Goa, Warangal]
  unshaded: >-
    A southern faction either gains 3 Resources or takes its income, Trade for the Bahmanis and Tax for
    Vijayanagara.
  unshaded_choices:
    southern: the Resources or the income
  shaded: >-
    Delhi may pick up to three Provinces near Goa or Warangal and place up to 2 Troops in each. It may Govern
    for free in one of them.
  shaded_choices:
    delhi: the Provinces, the Troops and the Govern
- id: 26
  title: Of Gods and Kings
  unshaded: >-
    Draw an Event at random from those left out of the deck, and keep it face up. On a later card, you may
    execute the kept Event in place of that card's, which uses it up.
- id: 27
  title: Taghi the Elusive
  places: [sindh, gujarat]
  unshaded: >-
    The Bahmanis gain 1 Influence, and may place up to 2 Amirs in each of Sindh and Gujarat. Place a Fort in
    Sindh and remove its Tributary marker.
  unshaded_choices:
    bahmani: how many Amirs
  shaded: >-
    Delhi may place up to 2 Troops and one Governor in each of Sindh and Gujarat. Place a Qasbah in Sindh and
    make it Tributary.
  shaded_choices:
    delhi: the Troops and the Governors
- id: 28
  title: The Turquoise Throne
  places: [andhra]
  unshaded: >-
    The Bahmanis gain 1 Influence and Vijayanagara loses 1. The Bahmanis may pay 1 Cavalry to place 2 Amirs in
    Andhra and remove 1 Raja from it.
  unshaded_choices:
    bahmani: whether to pay, and which Raja
    owner: which of its Units are recalled from the map, if any
  shaded: >-
    Either Delhi or Vijayanagara may pick a space with a Bahmani piece. It may place up to 2 of its Units
    there (Troops, for Delhi), then Attack the Bahmanis there for free. The Bahmanis roll no dice.
  shaded_choices:
    delhi_or_vijayanagara: the space, how many Units and the Attack
    defender: its Cavalry and losses
- id: 29
  title: Ashvapati, Lord of Horses
  unshaded: The Bahmanis gain 3 Cavalry. Then they may make a free Limited Attack.
  unshaded_choices:
    bahmani: the Attack
    defender: its Cavalry and losses
  shaded: Buy up to 3 Cavalry for 1 Resource each. Then you may make a free Limited Attack.
  shaded_choices:
    executor: how many Cavalry, and the Attack
    defender: its Cavalry and losses
- id: 30
  title: Bara Gazi Toph
  unshaded: The Bahmanis may Attack for free in every Province with a Fort. The defenders roll no dice.
  unshaded_choices:
    bahmani: the Attacks
    defender: its Cavalry and losses
  shaded: Make a free Limited Attack with 4 dice, even against a Fort. The defender rolls no dice.
  shaded_choices:
    executor: the Attack
    defender: its Cavalry and losses
- id: 31
  title: The Raichur Doab
  places: [Vijayanagara]
  unshaded: >-
    A southern faction may Migrate for free into one Province near the City of Vijayanagara. Then it may
    remove one enemy Unit there, and Attack there for free.
  unshaded_choices:
    southern: the Migrate, the Unit to remove and the Attack
    defender: its Cavalry and losses
  shaded: >-
    Delhi may remove up to one Fort and one Temple near the City of Vijayanagara. Each southern faction loses
    1 Influence.
  shaded_choices:
    delhi: which Fort and which Temple
    owner: which of its Units are recalled from the map, if any
- id: 32
  title: The Hare and the Hounds
  unshaded: >-
    A southern faction gains 1 Influence and the other loses 1. The first may replace up to 2 of the other's
    Units, anywhere, with its own.
  unshaded_choices:
    southern: the Units to replace
    owner: which of its Units are recalled from the map, if any
  shaded: Each southern faction loses 1 Influence.
  shaded_choices:
    owner: which of its Units are recalled from the map, if any
- id: 33
  title: Trading Port of Goa
  places: [Goa]
  unshaded: >-
    The faction with the most pieces near Goa removes up to 3 enemy Units near Goa, and gains 2 Resources. The
    Bahmanis win ties.
  unshaded_choices:
    most_near_goa: which Units are removed
  shaded: Delhi may halve the Resources of both southern factions, rounding down what each keeps.
  shaded_choices:
    delhi: whether to halve
- id: 34
  title: Bahmani Sultan Assassinated
  unshaded: Vijayanagara may take up to 2 Resources and up to 2 Cavalry from the Bahmanis.
  unshaded_choices:
    vijayanagara: how much to take
  shaded: The Bahmanis may Conspire or Trade.
  shaded_choices:
    bahmani: which Decree, and how it is carried out
- id: 35
  title: Hindu-Muslim Marriages
  unshaded: >-
    A southern faction gains 1 Influence. It may pick up to three Provinces that hold the other's Units, and
    place one of its own Units in each.
  unshaded_choices:
    southern: the Provinces
  shaded: Each southern faction loses 1 Influence.
  shaded_choices:
    owner: which of its Units are recalled from the map, if any
- id: 36
  title: Northern Alliances
  places: [Chittor]
  unshaded: Vijayanagara may place up to 4 Rajas near Chittor.
  unshaded_choices:
    vijayanagara: where the Rajas go
  shaded: Vijayanagara loses 1 Influence. Then remove up to 3 Rajas from anywhere on the map.
  shaded_choices:
    executor: which Rajas are removed
    owner: which of its Units are recalled from the map, if any
