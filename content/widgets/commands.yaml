- id: conscript
  play:
    prompt: Conscript in Delhi, at the Qasbah and in Jaunpur. Try Independent Rajput Kingdoms too.
    position:
      resources: {delhi: 4}
      spaces: {delhi: 1 troop, malwa: qasbah, rajput_kingdoms: "independent, 1 troop"}
    focus: [delhi, malwa, jaunpur, rajput_kingdoms]
    steps:
      - delhi: [conscript]
    example:
      - delhi: [delhi, 5, malwa, 2, jaunpur]
        say: Five Troops in Delhi, two at the Qasbah and one in a plain Tributary Province.
        expect: {pieces: {delhi: {troop: 6}, malwa: {troop: 2}, jaunpur: {troop: 1}}, resources: {delhi: 1}}
      - {delhi: [rajput_kingdoms], refused: "3.2.1", say: An Independent Province needs a Qasbah.}

- id: march
  play:
    prompt: March into Malwa from both sides. Then try to take the same Troops on to Madhyadesh.
    position:
      resources: {delhi: 3}
      spaces: {delhi: 3 troops, jaunpur: 2 troops, madhyadesh: 2 amirs}
    steps:
      - delhi: [march]
    example:
      - delhi: [malwa, delhi, 3, jaunpur, 2]
        say: Five Troops enter one destination for 1 Resource.
        expect: {pieces: {malwa: {troop: 5}}, resources: {delhi: 2}}
      - {delhi: [madhyadesh], refused: "3.1", say: "They have moved once, so they go no farther."}
  reach: {prompt: Where a March can go., action: march, faction: delhi, origin: malwa}

- id: govern
  play:
    prompt: Govern in Malwa, which has a Governor, and in Madhyadesh, which has none.
    position:
      resources: {delhi: 3}
      spaces: {malwa: "governor, 3 amirs", madhyadesh: 2 amirs}
    steps:
      - delhi: [govern]
    example:
      - delhi: [malwa, obedient_amir, obedient_amir, place_qasbah]
        say: A Governor already there removes two Obedient Amirs and places a Qasbah.
        expect: {pieces: {malwa: {amir: 1, qasbah: 1}}}
      - delhi: [madhyadesh, place_governor, done]
        say: A new Governor only arrives.
        expect: {pieces: {madhyadesh: {amir: 2, governor: 1}}}

- id: attack
  play:
    prompt: Attack in Andhra. Choose an enemy, add support from the Fort, and roll.
    position:
      resources: {bahmani: 2}
      influence: {vijayanagara: 1}
      spaces: {andhra: "2 amirs, 3 rajas, 1 troop", maharashtra: "2 amirs, fort"}
    steps:
      - bahmani: [attack]
    example:
      - {bahmani: [andhra, vijayanagara, maharashtra, 2], say: Two Amirs Attack the Rajas with two more in support.}
      - dice: [2, 4, 5, 6, 3, 5]
        say: The Bahmanis hit on 4 or less, and Vijayanagara on 3 or less.
        expect: {hits: {bahmani: 2, vijayanagara: 1}}
      - bahmani: [supporting_obedient_amir]
        say: The Bahmanis lose fewer pieces, so Influence shifts their way.
        expect: {pieces: {andhra: {raja: 1, amir: 2}}, influence: {bahmani: 1, vijayanagara: 0}}

- id: rally
  play:
    prompt: Rally in Karnataka and in Andhra, and compare. Try Maharashtra, where you have nothing.
    position:
      resources: {vijayanagara: 3}
      spaces: {karnataka: "independent, 1 raja, temple", andhra: 1 raja, maharashtra: 2 amirs}
    steps:
      - vijayanagara: [rally]
    example:
      - vijayanagara: [karnataka, 4]
        say: One Raja, and one more each for home, the Temple and Control.
        expect: {pieces: {karnataka: {raja: 5}}}
      - {vijayanagara: [maharashtra], refused: "3.4.1", say: Away from home you need a piece there.}
      - {vijayanagara: [andhra, done], say: Andhra gets just the one., expect: {pieces: {andhra: {raja: 2}}}}

- id: migrate
  play:
    prompt: Migrate into Tributary Andhra and watch the Amirs' side. Then buy the Influence shift.
    position:
      resources: {bahmani: 3}
      influence: {vijayanagara: 1}
      spaces: {maharashtra: "independent, 5 amirs", andhra: 2 rajas}
    steps:
      - bahmani: [migrate]
    example:
      - bahmani: [andhra, maharashtra, maharashtra, maharashtra, done]
        say: Three Amirs enter a Tributary Province, and turn Obedient.
        expect: {pieces: {andhra: {obedient_amir: 3}}}
      - bahmani: [shift]
        say: There are Rajas there, so 1 more Resource shifts Influence.
        expect: {influence: {bahmani: 1, vijayanagara: 0}, resources: {bahmani: 1}}
  reach: {prompt: Where a Migrate can go., action: migrate, faction: bahmani, origin: maharashtra}

- id: rebel
  play:
    prompt: Try to Rebel in both Provinces. Count the Fort, and count the Raja.
    position:
      dynasty: tughlaq
      resources: {bahmani: 2}
      spaces: {maharashtra: "2 amirs, fort, 2 troops", madhyadesh: "3 amirs, 2 troops, 1 raja"}
    steps:
      - bahmani: [rebel]
    example:
      - {bahmani: [madhyadesh], refused: "3.3.3", say: Three against three is no majority.}
      - bahmani: [maharashtra, done]
        say: The Fort makes it three against two. The marker comes off, and the Amirs turn over.
        expect: {control: {maharashtra: bahmani}, pieces: {maharashtra: {rebelling_amir: 2}}, vp: {delhi: 16}}
  majority:
    prompt: Change the pieces to see who could Rebel.
    province: madhyadesh
    position:
      dynasty: tughlaq
      spaces: {madhyadesh: "3 amirs, 2 troops, 1 raja"}
    expect: {majority: {madhyadesh: none}}
