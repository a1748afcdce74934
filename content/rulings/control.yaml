- id: nobody-controls-a-tributary
  topic: control
  misplayed: true
  question: I have the most pieces in a Tributary Province. Do I Control it?
  also_asked: [does delhi control tributary provinces, do I score a province that still has the tribute marker]
  answer: No
  reason: Nobody Controls a Tributary Province, not even Delhi. It scores for Delhi until its marker comes off, whoever stands there.
  rules: ["1.6", "1.7"]
  terms: [tributary, control]
  position:
    dynasty: tughlaq
    resources: {bahmani: 3}
    spaces:
      maharashtra: 3 amirs
  steps:
    - bahmani: [limited, rally, maharashtra, 2]
      say: Five Amirs stand alone in Maharashtra. It is still Tributary, and they score nothing.
      expect: {control: {maharashtra: tributary}, vp: {delhi: 18, bahmani: 0}}
  near:
    question: Do I Control it once I Rebel there?
    answer: Yes
    reason: Rebel takes the marker off, and in an Independent Province a majority is Control.
    rules: ["3.3.3", "1.7"]
    steps:
      - bahmani: [limited, rebel, maharashtra]
        say: The Bahmanis Rebel, and Maharashtra's points change hands.
        expect: {control: {maharashtra: bahmani}, vp: {delhi: 16, bahmani: 2}}

- id: losing-control-flips-nobody
  topic: control
  misplayed: true
  question: I lost Control. Do my Units flip back to Obedient?
  also_asked: [do rebels turn obedient when delhi takes control, unflip amirs or rajas after losing the majority]
  answer: No
  reason: Taking Control turns your Units Rebelling, but losing it turns nobody back, even when Delhi takes over.
  rules: ["1.7", "1.4.5"]
  terms: [rebelling, control, obedient]
  position:
    resources: {delhi: 3}
    spaces:
      madhyadesh: independent, 2 rebelling amirs
      malwa: 2 troops, governor
  steps:
    - delhi: [limited, march, madhyadesh, malwa, 2, 1, done]
      say: Delhi Marches in and takes Control, 3 to 2. Both Amirs go on Rebelling.
      expect: {control: {madhyadesh: delhi}, pieces: {madhyadesh: {rebelling_amir: 2}}}
  near:
    question: Do they flip back when the Province becomes Tributary again?
    answer: Yes
    reason: Restoring tribute turns every Amir and Raja there Obedient.
    rules: ["1.6", "4.2.3"]
    change: {spaces: {madhyadesh: "independent, 2 rebelling amirs, 2 troops, governor", malwa: empty}}
    steps:
      - delhi: [demand_obedience, madhyadesh, done]
        say: Delhi Demands Obedience, and now the Amirs flip.
        expect: {control: {madhyadesh: tributary}, pieces: {madhyadesh: {obedient_amir: 2}}}

- id: biggest-is-not-a-majority
  topic: control
  question: I have more pieces than either rival, but not more than both together. Is that Control?
  also_asked: [is plurality enough for control, three factions in one province who controls]
  answer: No
  reason: You must outnumber all the other pieces added together. 3 against 2 and 1 leaves the Province Uncontrolled.
  rules: ["1.7"]
  terms: [control, uncontrolled]
  position:
    resources: {bahmani: 2}
    spaces:
      andhra: independent, 2 amirs, 2 rajas, troop
  steps:
    - bahmani: [limited, rally, andhra]
      say: A third Amir makes it 3 against 3. Nobody has Control.
      expect: {control: {andhra: none}, pieces: {andhra: {amir: 3}}}
  near:
    question: Is it Control without the Troop?
    answer: Yes
    reason: Then 3 pieces face only 2.
    change: {spaces: {andhra: "independent, 2 amirs, 2 rajas"}}
    steps:
      - bahmani: [limited, rally, andhra]
        say: The third Amir takes Control, and all three turn Rebelling.
        expect: {control: {andhra: bahmani}, pieces: {andhra: {rebelling_amir: 3}}}

- id: a-tie-ends-control
  topic: control
  question: A rival has only drawn level with me. Do I keep my Control marker?
  also_asked: [who controls on a tie, equal pieces does the holder keep the province]
  answer: No
  reason: The marker only records who has the majority now. At a tie it comes off at once, and the Province scores for nobody.
  rules: ["1.7"]
  terms: [uncontrolled, control, marker]
  position:
    resources: {bahmani: 2}
    spaces:
      karnataka: independent, 2 rajas
      maharashtra: 2 amirs
  steps:
    - bahmani: [limited, migrate, karnataka, maharashtra, maharashtra, done, no_shift]
      say: Two Amirs arrive, and Vijayanagara's points for Karnataka are gone.
      expect: {control: {karnataka: none}, vp: {vijayanagara: 0, bahmani: 0}}
  near:
    question: Do I keep it if I also have a Temple there?
    answer: Yes
    reason: A Structure is a piece, so you still lead 3 to 2.
    change: {spaces: {karnataka: "independent, 2 rajas, temple"}}
    steps:
      - bahmani: [limited, migrate, karnataka, maharashtra, maharashtra, done, no_shift]
        say: The Temple breaks the tie.
        expect: {control: {karnataka: vijayanagara}}

- id: a-fort-alone-holds-control
  topic: control
  question: If all my Amirs leave, does my Fort hold Control by itself?
  also_asked: [can a lone temple control a province, do structures count for majority with no units]
  answer: Yes
  reason: Control counts pieces, and a Structure is one. With no enemy there, 1 beats 0.
  rules: ["1.7", "1.4.2"]
  terms: [structure, control, piece]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: independent, amir, fort
  steps:
    - bahmani: [limited, migrate, gujarat, maharashtra, done]
      say: The last Amir leaves. The Fort keeps Maharashtra.
      expect: {control: {maharashtra: bahmani}, pieces: {maharashtra: {amir: 0, fort: 1}}}
  near:
    question: Does it hold Control against a single Troop?
    answer: No
    reason: One piece against one is a tie.
    change: {spaces: {maharashtra: "independent, amir, fort, troop"}}
    steps:
      - bahmani: [limited, migrate, gujarat, maharashtra, done]
        say: Fort against Troop, and nobody has Control.
        expect: {control: {maharashtra: none}}

- id: an-empty-province-stays-independent
  topic: control
  question: The rebels have all left an Independent Province. Does it go back to Tributary?
  also_asked: [does tribute come back automatically, empty province returns to delhi]
  answer: No
  reason: It stays Independent and Uncontrolled. Tribute returns only through Demand Obedience or an Event.
  rules: ["1.6", "4.2.3"]
  terms: [independent, uncontrolled, tributary]
  position:
    resources: {vijayanagara: 2}
    spaces:
      tamilakam: independent, raja
  steps:
    - vijayanagara: [limited, migrate, karnataka, tamilakam, done]
      say: The last Raja leaves. Tamilakam now scores for nobody.
      expect: {control: {tamilakam: none}, vp: {delhi: 17, vijayanagara: 0}}
  near:
    question: Can a single Governor then win it back?
    answer: Yes
    reason: Alone there, the Governor gives Delhi Control, which is all that Demand Obedience needs.
    change: {resources: {delhi: 1}, spaces: {tamilakam: independent, andhra: governor}}
    steps:
      - delhi: [limited, march, tamilakam, andhra, done]
        say: The Governor walks in and takes Control.
      - delhi: [demand_obedience, tamilakam, done]
        say: Demand Obedience restores the tribute.
        expect: {control: {tamilakam: tributary}}

- id: tribute-needs-no-garrison
  topic: control
  question: Delhi's last piece leaves a Tributary Province full of rivals. Does Delhi lose it?
  also_asked: [do I need troops in a tributary to score it, does an ungarrisoned province still pay tribute]
  answer: No
  reason: The marker stays whoever is there. The Province keeps scoring and paying for Delhi until a Rebel or an Event removes it.
  rules: ["1.6", "5.1"]
  terms: [tributary, delhi-sultanate]
  position:
    resources: {delhi: 2}
    spaces:
      gujarat: troop, 3 amirs
  steps:
    - delhi: [limited, march, malwa, gujarat, done]
      say: The Troop leaves, and Delhi still has all 18 Prosperity.
      expect: {control: {gujarat: tributary}, vp: {delhi: 18}, income: {delhi: 9}}
  near:
    question: Can Delhi lose a Province where it still has a Troop?
    answer: Yes
    reason: A garrison protects nothing once a rival outnumbers it and Rebels.
    rules: ["3.3.3"]
    change: {dynasty: tughlaq, resources: {bahmani: 1}}
    steps:
      - bahmani: [limited, rebel, gujarat]
        say: Three Amirs Rebel over the Troop's head.
        expect: {control: {gujarat: bahmani}, pieces: {gujarat: {troop: 1}}}

- id: delhi-control-scores-nothing
  topic: control
  question: Delhi Controls an Independent Province. Does that score or pay tribute?
  also_asked: [does sultanate control give victory points, collect tribute from a controlled province]
  answer: No
  reason: Delhi's points and its Collect Tribute count Tributary Provinces only. Control is just the step before Demand Obedience.
  rules: ["5.1", "4.2.1"]
  terms: [control, delhi-sultanate, collect-tribute]
  position:
    spaces:
      gujarat: independent, 3 troops, governor
  steps:
    - delhi: [collect_tribute]
      say: Gujarat is left out. Delhi has 16 points, and collects 8.
      expect: {control: {gujarat: delhi}, vp: {delhi: 16}, resources: {delhi: 8}}
  near:
    question: Does it score after Demand Obedience?
    answer: Yes
    reason: It is Tributary again.
    rules: ["4.2.3", "5.1"]
    steps:
      - delhi: [demand_obedience, gujarat, done]
        say: Delhi is back to 18 points.
        expect: {vp: {delhi: 18}}

- id: control-by-default-still-flips
  topic: control
  question: A rival walked out and left me the majority. Must my Obedient Units flip?
  also_asked: [can I take control and stay obedient, gain control on someone else's turn]
  answer: Yes
  reason: In an Independent Province the majority is Control, however it came about, and taking Control turns your Units Rebelling.
  rules: ["1.7"]
  terms: [control, rebelling]
  position:
    resources: {delhi: 2}
    spaces:
      andhra: independent, 2 troops, 2 rajas
  steps:
    - delhi: [limited, march, orissa, andhra, 1, done]
      say: One Troop leaves. Vijayanagara takes Control, and its Rajas are now open to Attack.
      expect: {control: {andhra: vijayanagara}, pieces: {andhra: {rebelling_raja: 2}}, can: delhi attack andhra}
  near:
    question: Must they flip if the Province is Tributary?
    answer: No
    reason: There is no Control to take there.
    rules: ["1.6", "1.7"]
    change: {spaces: {andhra: "2 troops, 2 rajas"}}
    steps:
      - delhi: [limited, march, orissa, andhra, 1, done]
        say: The Rajas have the majority, and stay Obedient.
        expect: {pieces: {andhra: {obedient_raja: 2}}}

- id: rebelling-units-leave-the-marker
  topic: control
  question: My Units are Rebelling and outnumber Delhi. Does the Tributary marker come off?
  also_asked: [does winning a battle make the province independent, I killed all the troops is it mine now]
  answer: No
  reason: A Unit's side and a Province's status are separate things. Even wiping Delhi out leaves the marker on. That takes a Rebel or an Event.
  rules: ["1.6", "1.4.5"]
  terms: [rebelling, tributary, independent]
  position:
    dynasty: tughlaq
    resources: {bahmani: 3}
    spaces:
      gujarat: 3 amirs, troop
  steps:
    - bahmani: [limited, attack, gujarat]
      dice: [1, 4, 5, 6, 3, 4]
      say: The Amirs turn Rebelling and destroy the Troop. Gujarat is still Tributary.
      expect: {control: {gujarat: tributary}, pieces: {gujarat: {rebelling_amir: 3, troop: 0}}}
  near:
    question: Can Units that are already Rebelling still use Rebel?
    answer: Yes
    reason: Rebel asks for a Tributary Province and a majority, whichever side the Units show.
    rules: ["3.3.3"]
    change: {spaces: {gujarat: 3 rebelling amirs}}
    steps:
      - bahmani: [limited, rebel, gujarat]
        say: Now the marker comes off.
        expect: {control: {gujarat: bahmani}}

- id: rebel-flips-only-your-own
  topic: control
  question: The Bahmanis Rebel where I have a Raja. Does my Raja flip too?
  also_asked: [does everyone flip when a province becomes independent, can obedient units be in an independent province]
  answer: No
  reason: Rebel and Control flip only the Units of the faction that takes the Province. Yours stays Obedient, though the Province is Independent.
  rules: ["3.3.3", "1.7"]
  terms: [rebel, obedient, independent]
  position:
    dynasty: tughlaq
    resources: {bahmani: 2}
    spaces:
      andhra: 3 amirs, raja
  steps:
    - bahmani: [limited, rebel, andhra]
      say: The Amirs flip, and the Raja doesn't.
      expect: {pieces: {andhra: {rebelling_amir: 3, obedient_raja: 1}}}
  near:
    question: Do both factions flip when tribute returns?
    answer: Yes
    reason: That turns every Amir and every Raja there Obedient.
    rules: ["1.6", "4.2.3"]
    change: {spaces: {andhra: "independent, rebelling amir, rebelling raja, 2 troops, governor"}}
    steps:
      - delhi: [demand_obedience, andhra, done]
        say: Amir and Raja both turn Obedient.
        expect: {pieces: {andhra: {obedient_amir: 1, obedient_raja: 1}}}

- id: new-units-among-rebels
  topic: control
  question: I Rally where my other Units are Rebelling. Is the new one Rebelling too?
  also_asked: [which side up do I place new amirs, are rallied rajas obedient]
  answer: No
  reason: A new Amir or Raja comes in Obedient unless you Control the Province. The two sides can stand together.
  rules: ["1.4.5", "3.3.1"]
  points: [new_units]
  terms: [obedient, rally, rebelling]
  position:
    resources: {bahmani: 2}
    spaces:
      gujarat: 2 rebelling amirs, troop
  steps:
    - bahmani: [limited, rally, gujarat]
      say: Gujarat is Tributary, so the new Amir is Obedient.
      expect: {pieces: {gujarat: {obedient_amir: 1, rebelling_amir: 2}}}
  near:
    question: Is it Rebelling if I Control the Province?
    answer: Yes
    reason: In your own Control all your Units are Rebelling.
    change: {spaces: {gujarat: "independent, 2 rebelling amirs, troop"}}
    steps:
      - bahmani: [limited, rally, gujarat, 2]
        say: Both new Amirs come in Rebelling.
        expect: {pieces: {gujarat: {rebelling_amir: 4}}}

- id: control-in-the-middle-of-a-command
  topic: control
  question: I hold a majority only for a moment, halfway through my Migrate. Do my Units flip?
  also_asked: [when is control checked during a command, is control updated after each space]
  answer: Yes
  reason: We settle Control after each selected space, and the flip stays when the majority goes.
  rules: ["1.7"]
  points: [control_timing]
  terms: [control, migrate, rebelling]
  position:
    resources: {bahmani: 2}
    spaces:
      madhyadesh: independent, amir, troop
      maharashtra: amir
  steps:
    - bahmani: [migrate, madhyadesh, maharashtra]
      say: A second Amir enters Madhyadesh. That is Control, so both flip.
      expect: {control: {madhyadesh: bahmani}}
    - bahmani: [gondwana, madhyadesh, done]
      say: The first Amir moves on. Control goes, and the one left behind stays Rebelling.
      expect: {control: {madhyadesh: none}, pieces: {madhyadesh: {rebelling_amir: 1}}}
  near:
    question: Do they flip if I take the two destinations in the other order?
    answer: No
    reason: One Amir leaves before the other comes, so you never have the majority.
    points: [control_timing, migrate_side]
    steps:
      - bahmani: [migrate, gondwana, madhyadesh, madhyadesh, maharashtra, done]
        say: The same two moves, and nobody flips.
        expect: {control: {madhyadesh: none}, pieces: {madhyadesh: {obedient_amir: 1}}}

- id: no-control-between-losses
  topic: control
  question: I lead after the defender's losses, but not after my own. Do I take Control, and flip, in between?
  also_asked: [when is control checked in a battle, momentary majority during casualties]
  answer: No
  reason: Losses are simultaneous, so we look at Control once, when both sides' pieces are off.
  rules: ["1.7", "1.10"]
  points: [control_after_losses, southern_battle_flips]
  terms: [control, casualties]
  position:
    resources: {bahmani: 2}
    spaces:
      andhra: independent, 2 amirs, 2 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 4, 5, 6, 2, 6]
      say: Each side loses one. It is 1 to 1, and nobody has flipped.
      expect: {control: {andhra: none}, pieces: {andhra: {obedient_amir: 1, obedient_raja: 1}}}
  near:
    question: Do I flip if I still lead when all losses are off?
    answer: Yes
    reason: Then you really have taken Control.
    rules: ["1.7"]
    points: []
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
        say: The Rajas miss. The Amirs lead 2 to 1, and flip.
        expect: {control: {andhra: bahmani}, pieces: {andhra: {rebelling_amir: 2}}}

- id: across-the-vindhya-range
  topic: control
  question: Malwa and Gondwana meet at the mountains. Can I move straight across?
  also_asked: [is madhyadesh adjacent to jaunpur, can support or compel cross the vindhya range]
  answer: No
  reason: The Vindhya Range parts Malwa from Gondwana, and Madhyadesh from Jaunpur. Neither pair is adjacent for moving, support or reach.
  rules: ["1.3.6"]
  terms: [vindhya-range, adjacency]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: 2 troops
      madhyadesh: troop
  focus: [malwa, gondwana, madhyadesh, jaunpur, orissa]
  steps:
    - delhi: [limited, march, gondwana, malwa]
      refused: "1.3.6"
      say: The Troops in Malwa try to March into Gondwana.
  near:
    question: Madhyadesh and Orissa touch only at a corner. Can I move across that?
    answer: Yes
    reason: Spaces that share a corner are adjacent unless the Range blocks it. The same goes for Gondwana and Andhra.
    rules: ["1.3.5"]
    steps:
      - delhi: [limited, march, orissa, madhyadesh, done]
        say: The Troop crosses the corner into Orissa.
        expect: {pieces: {orissa: {troop: 1}}}

- id: southern-units-stay-out-of-delhi
  topic: control
  question: Can my Amirs or Rajas Migrate into Delhi itself?
  also_asked: [can bahmani capture the capital, can I move into punjab or the mountain passes]
  answer: No
  reason: Delhi, Punjab and Mountain Passes are not Provinces. Only the Sultanate and the Mongols go there.
  rules: ["1.3.3", "1.3.2", "3.3.2"]
  terms: [delhi, punjab, province]
  position:
    resources: {bahmani: 2}
    spaces:
      malwa: 3 amirs
  focus: [malwa, delhi, jaunpur]
  steps:
    - bahmani: [limited, migrate, delhi]
      refused: "3.3.2"
      because: not_a_province
      say: The capital is empty, and the Amirs still can't enter.
  near:
    question: Can they go into the Provinces right beside it?
    answer: Yes
    reason: Every Province is open to them, in the north as in the south.
    rules: ["3.3.2"]
    steps:
      - bahmani: [limited, migrate, jaunpur, malwa, done]
        say: An Amir Migrates to Jaunpur.
        expect: {pieces: {jaunpur: {amir: 1}}}
