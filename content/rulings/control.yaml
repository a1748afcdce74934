- id: nobody-controls-a-tributary
  topic: control
  misplayed: true
  question: I have the most pieces in a Tributary Province. Do I Control it?
  also_asked: [does delhi control tributary provinces, do i score a province that still has the tribute marker,
    i am alone in a tributary is it mine, who owns a region with the black marker on it, can a tributary be controlled,
    i have the most guys but it still pays tribute do i get the points, do i put my control marker on a tributary,
    teal has majority in a vassal area does that count]
  answer: No
  statement: Nobody Controls a Tributary Province, not even with a majority. Its Prosperity scores for Delhi until the marker comes off.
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
    also_asked: [what happens when i rebel, do i get control straight after rebelling, what does the rebel command do,
      does delhi lose points when a province revolts, when do i score the region i broke away,
      how many vp is a rebellion worth, do i take the tribute token off after my uprising,
      is it mine right after i declare independence]
    answer: Yes
    statement: A successful Rebel removes the Tributary marker and gives you Control at once, so the Province's Prosperity moves from Delhi's score to yours.
    reason: Rebel takes the marker off, and in an Independent Province a majority is Control.
    rules: ["3.3.3", "1.7"]
    steps:
      - bahmani: [limited, rebel, maharashtra]
        say: The Bahmanis Rebel, and Maharashtra's points change hands.
        expect: {control: {maharashtra: bahmani}, vp: {delhi: 16, bahmani: 2}}

- id: biggest-is-not-a-majority
  topic: control
  question: I have more pieces than either rival, but not more than both together. Is that Control?
  also_asked: [is plurality enough for control, three factions in one province who controls, how do i get control,
    what do i need to control a province, 3 against 2 and 1 who has it, do i have to beat both opponents combined,
    how is majority worked out, i have the most dudes in the area do i own it, who holds a contested region]
  answer: No
  statement: You Control an Independent Province only while your pieces, Units and Structures alike, outnumber all other pieces there added together. Being the largest isn't enough.
  reason: You must outnumber all the other pieces added together. 3 against 2 and 1 leaves the Province Uncontrolled.
  general: true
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
    question: Can Delhi take Control that way with Troops alone, and no Governor?
    also_asked: [can the sultan control a province, does delhi need a governor for control, can troops alone hold a region,
      does black get a control marker, how does the sultanate take control, my cubes outnumber the rebels do i control it,
      do grey cubes count for majority, is control only for the southern players]
    answer: Yes
    statement: Delhi takes Control of an Independent Province as anyone does, by outnumbering all other pieces there. No Governor is needed for that.
    reason: The count is the same for all three factions. The Governor matters only for Demand Obedience.
    change: {resources: {delhi: 1}, spaces: {orissa: 4 troops}}
    steps:
      - delhi: [limited, march, andhra, orissa, 4, done]
        say: Five Troops face two Amirs and two Rajas.
        expect: {control: {andhra: delhi}}

- id: a-tie-ends-control
  topic: control
  question: A rival has only drawn level with me. Do I keep my Control marker?
  also_asked: [who controls on a tie, equal pieces does the holder keep the province, two against two who owns it,
    he matched my numbers do i lose the region, does the defender keep control when level, same number of guys in an area,
    does anyone score an uncontrolled province, when do i remove my control marker]
  answer: No
  statement: A tie for the most pieces leaves an Independent Province Uncontrolled. The Control marker comes off at once, and nobody scores its Prosperity.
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
    also_asked: [do structures count for control, does a temple count towards majority,
      is a fort a piece when counting who holds the area, do buildings break a tie for control, do i count the discs too,
      does my qasbah help me control, is control only units, two rajas and a temple against two amirs]
    answer: Yes
    statement: Forts, Temples and Qasbahs each count as one piece for Control, just as a Unit does.
    reason: A Structure is a piece, so you still lead 3 to 2.
    general: true
    change: {spaces: {karnataka: "independent, 2 rajas, temple"}}
    steps:
      - bahmani: [limited, migrate, karnataka, maharashtra, maharashtra, done, no_shift]
        say: The Temple breaks the tie.
        expect: {control: {karnataka: vijayanagara}}

- id: obedient-units-count-for-control
  topic: control
  question: Do Obedient Amirs and Rajas count against Delhi for Control?
  also_asked: [do obedient units count for control, do face down guys count in the majority,
    are only rebels counted against delhi, do loyal amirs count as the sultans pieces, can unflipped rajas block control,
    does orientation matter for majority, are obedient dudes on delhis side when counting,
    blank side up do they still count]
  answer: Yes
  statement: Amirs and Rajas count for Control and for a majority whichever side they show, Obedient or Rebelling.
  reason: Obedient Units are still their owner's pieces. Their side matters for Govern and Attack, not for the count.
  general: true
  rules: ["1.7", "1.4.5"]
  terms: [control, obedient]
  position:
    resources: {delhi: 1}
    spaces:
      andhra: independent, amir, raja
      orissa: 2 troops
  steps:
    - delhi: [limited, march, andhra, orissa, 2, done]
      say: Two Troops meet two Obedient Units, and nobody has Control.
      expect: {control: {andhra: none}, pieces: {andhra: {obedient_amir: 1, obedient_raja: 1}}}
  near:
    question: Does the Tributary marker count as a piece for Delhi, when I Rebel?
    also_asked: [does the tributary marker count as a piece, is the tribute token a delhi unit,
      do markers count for majority, do pawns count for control, does my control marker add one,
      do i have to outnumber the marker too, can one amir rebel against just the token, are counters included in the count]
    answer: No
    statement: The Tributary marker is not a piece. No marker or pawn counts for Control, or against your majority when you Rebel.
    reason: Only Units and Structures are pieces.
    rules: ["1.4", "3.3.3"]
    change: {dynasty: tughlaq, resources: {bahmani: 1}, spaces: {andhra: amir}}
    steps:
      - bahmani: [limited, rebel, andhra]
        say: One Amir against nobody is a majority.
        expect: {control: {andhra: bahmani}}

- id: a-fort-alone-holds-control
  topic: control
  question: All my Amirs leave an Independent Province with no enemy in it. Does my Fort hold Control by itself?
  also_asked: [can a lone temple control a province, do structures count for majority with no units,
    can i leave just a fort behind and keep the region, do i need a guy there to keep control,
    i moved everyone out but the building is it still mine, empty castle holds the area,
    can a qasbah hold control by itself, must i garrison my temple to score the province]
  answer: Yes
  statement: A lone Fort, Temple or Qasbah Controls an Independent Province as long as no enemy piece is there.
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
    also_asked: [one troop against my empty fort who controls, does a fort count double for control,
      is a building worth more than a unit, a single cube walked in on my lone temple, does one raja cancel my castle,
      fort versus one guy, does a structure win ties, temple and fort alone in a region who has it]
    answer: No
    statement: A lone Structure against a single enemy piece is a tie, so neither side Controls that Independent Province.
    reason: One piece against one is a tie.
    change: {spaces: {maharashtra: "independent, amir, fort, troop"}}
    steps:
      - bahmani: [limited, migrate, gujarat, maharashtra, done]
        say: Fort against Troop, and nobody has Control.
        expect: {control: {maharashtra: none}}

- id: an-empty-province-stays-independent
  topic: control
  question: The rebels have all left an Independent Province. Does it go back to Tributary?
  also_asked: [does tribute come back automatically, empty province returns to delhi,
    everyone left the region does the marker go back on, i killed all the rebels is it tributary again,
    who gets an abandoned area, does the sultan get it back for free, does a vacated province revert,
    does delhi control restore the tribute marker by itself]
  answer: No
  statement: An Independent Province stays Independent even when empty. Tribute returns only by Demand Obedience or an Event.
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
    also_asked: [can a lone governor retake an empty province, does demand obedience need troops,
      is one gov enough to restore tribute, governor by himself in an abandoned region,
      does the governor count toward control, how does delhi reclaim a deserted area,
      can the black piece win it back without an army, do i need an escort to demand obedience]
    answer: Yes
    statement: One Governor alone in an Independent Province gives Delhi Control, which is enough to Demand Obedience there.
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
  also_asked: [do i need troops in a tributary to score it, does an ungarrisoned province still pay tribute,
    can the sultan leave a region empty, i pulled my last cube out do i lose the points, must delhi keep a garrison,
    does black need presence to collect, does delhi need a majority in its tributaries,
    only enemy guys there does it still count for delhi]
  answer: No
  statement: A Tributary Province scores and pays for Delhi even with no Delhi piece in it, until a Rebel or an Event removes the marker.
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
    also_asked: [can i rebel with troops still there, do i have to kill all the cubes before rebelling,
      does one troop prevent a revolt, must the region be clear of delhi to break away,
      how does the sultan stop a rebellion, is my garrison enough to keep the province, can they rise up over my soldiers,
      how many troops keep a tributary safe]
    answer: Yes
    statement: A garrison alone doesn't stop a Rebel. After the first Succession, a southern faction that outnumbers all other pieces in a Tributary Province can Rebel there.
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
  also_asked: [does sultanate control give victory points, collect tribute from a controlled province,
    i retook the region with troops do i score it, does black get vp for majority, what good is control to delhi,
    is a delhi controlled area the same as tributary, does the sultan earn money from occupied provinces,
    my control marker is on it does my score go up as delhi]
  answer: No
  statement: Delhi gets no points and no tribute for Controlling an Independent Province. Only Tributary Provinces count for Delhi.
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
    question: Does Control score for the Bahmanis or Vijayanagara?
    also_asked: [what do i get for controlling a province, how many points is a region worth to yellow,
      does teal score for control, what is the benefit of control, do i keep the vp after losing the area,
      is independence alone worth points, do i score prosperity for holding it, when does my score go up for a province]
    answer: Yes
    statement: The Bahmanis and Vijayanagara score the Prosperity of each Independent Province that they Control, for as long as they Control it.
    reason: Each scores the Prosperity of the Provinces that it Controls now.
    general: true
    rules: ["5.2", "5.3"]
    change: {resources: {bahmani: 1}, spaces: {gujarat: independent, maharashtra: amir}}
    steps:
      - bahmani: [limited, migrate, gujarat, maharashtra, done]
        say: One Amir takes Gujarat, and its 2 points.
        expect: {control: {gujarat: bahmani}, vp: {bahmani: 2}}

- id: control-by-default-still-flips
  topic: control
  question: A rival walked out of an Independent Province and left me the majority. Must my Obedient Units flip?
  also_asked: [can i take control and stay obedient, gain control on another players turn,
    do my guys flip when i get control, can i refuse control, he left and now i have the majority do i turn over,
    is flipping mandatory when i hold the region, does taking an area make my amirs rebels,
    must i turn my rajas symbol up with control]
  answer: Yes
  statement: Whenever the Bahmanis or Vijayanagara take Control of a Province, however it came about, all their Units there turn Rebelling. You can't decline.
  reason: In an Independent Province the majority is Control, however it came about, and taking Control turns your Units Rebelling.
  general: true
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
    also_asked: [do i flip when i outnumber delhi in a tributary, can i stay obedient with the most pieces,
      am i forced to rebel once i have majority, is rebellion automatic,
      troops left my tributary region do my guys turn over, can i build up quietly under the tribute marker,
      does a big stack revolt by itself, may i wait before rebelling]
    answer: No
    statement: A majority in a Tributary Province flips nobody by itself, because there is no Control to take there.
    reason: There is no Control to take there.
    rules: ["1.6", "1.7"]
    change: {spaces: {andhra: "2 troops, 2 rajas"}}
    steps:
      - delhi: [limited, march, orissa, andhra, 1, done]
        say: The Rajas have the majority, and stay Obedient.
        expect: {pieces: {andhra: {obedient_raja: 2}}}

- id: losing-control-flips-nobody
  topic: control
  misplayed: true
  question: I lost Control. Do my Units flip back to Obedient?
  also_asked: [do rebels turn obedient when delhi takes control, unflip amirs or rajas after losing the majority,
    i lost the region do my guys turn back over, do they stay rebelling without control,
    sultan outnumbers me now do i flip down, does an uncontrolled province calm my rebels,
    control marker came off what happens to my dudes, are my pieces still face up after being outnumbered]
  answer: No
  statement: Losing Control doesn't by itself turn anyone Obedient. Your Amirs or Rajas go on Rebelling, even if Delhi takes Control.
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
    also_asked: [when do rebels become obedient again, does demand obedience flip my guys,
      tribute marker went back on do i turn them over, do both factions flip when tribute returns,
      what happens to rebelling units when delhi restores a province, how does the sultan unflip rebels,
      does yellow flip too when teal is subdued, card made it tributary do my rajas go face down]
    answer: Yes
    statement: When a Province becomes Tributary again, every Amir and Raja in it turns Obedient.
    reason: Restoring tribute turns every Amir and Raja there Obedient.
    general: true
    rules: ["1.6", "4.2.3"]
    change: {spaces: {madhyadesh: "independent, 2 rebelling amirs, 2 troops, governor", malwa: empty}}
    steps:
      - delhi: [demand_obedience, madhyadesh, done]
        say: Delhi Demands Obedience, and now the Amirs flip.
        expect: {control: {madhyadesh: tributary}, pieces: {madhyadesh: {obedient_amir: 2}}}

- id: rebelling-units-leave-the-marker
  topic: control
  question: My Units are Rebelling and outnumber Delhi. Does the Tributary marker come off?
  also_asked: [does winning a battle make the province independent, i killed all the troops is it mine now,
    can rebelling units be in a tributary, my guys are flipped does the tribute token come off,
    how do i get rid of the tributary marker, do i conquer a region by attacking,
    wiped out delhi there do i still have to rebel, is rebelling the same as independent]
  answer: No
  statement: Rebelling Units and won battles never remove a Tributary marker. Only the Rebel Command or an Event does.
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
    also_asked: [can flipped units use the rebel command, do i need obedient guys to rebel,
      i attacked last turn can i still revolt there, my amirs are already face up can i declare independence,
      must i have someone to flip to rebel, can rebels rebel, does being exposed stop my uprising,
      rebel with a mix of obedient and rebelling rajas]
    answer: Yes
    statement: Units that are already Rebelling can still Rebel. The Command needs a majority in a Tributary Province, whichever side your Units show.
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
  also_asked: [does everyone flip when a province becomes independent, can obedient units be in an independent province,
    teal rebelled do my rajas turn over, yellow revolted where i have an amir, does his uprising expose my guys,
    do both southern players become rebels, does a rival taking control flip me,
    am i dragged into the other players rebellion]
  answer: No
  statement: A Rebel flips only the Units of the faction that Rebels. The other southern faction's Units there keep their side.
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
    question: Must all the Amirs there flip, even those not needed for the majority?
    also_asked: [do all my guys flip when i rebel, can i rebel with only some units, how many amirs turn over in a revolt,
      can i leave a few rajas hidden after rebelling, do i flip just enough for the majority, partial rebellion,
      must the whole stack go face up, which pieces flip on a rebel command]
    answer: Yes
    statement: When you Rebel, all your Amirs or Rajas in that Province turn Rebelling. You can't keep some Obedient.
    reason: Rebel turns every Unit of yours in the Province.
    change: {spaces: {andhra: "6 amirs, raja"}}
    steps:
      - bahmani: [limited, rebel, andhra]
        say: Two would outnumber the Raja, but all six flip.
        expect: {pieces: {andhra: {rebelling_amir: 6}}}

- id: new-units-among-rebels
  topic: control
  question: I Rally in a Tributary Province where my other Units are Rebelling. Is the new one Rebelling too?
  also_asked: [which side up do i place new amirs, are rallied rajas obedient, do recruits come in face down,
    can i have obedient and rebelling units in one space, do fresh guys match the ones already there,
    can i choose to rally them flipped, what orientation do reinforcements have, do new dudes start as rebels]
  answer: No
  statement: Amirs and Rajas that you Rally come in Obedient, even beside your rebels, unless you Control the Province or take Control with them.
  reason: A new Amir or Raja comes in Obedient unless you Control the Province. The two sides can stand together.
  general: true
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
    also_asked: [rally in my own province which side up, can i have obedient units where i have control,
      do recruits flip in a region i hold, i migrate into my controlled area do they turn rebelling,
      are new rajas rebels in my empire, can i hide guys in my own territory,
      do reinforcements come face up under my control marker, amirs entering my independent kingdom]
    answer: Yes
    statement: In a Province that you Control, all your Amirs or Rajas are Rebelling, including any that you Rally or move in.
    reason: In your own Control all your Units are Rebelling.
    change: {spaces: {gujarat: "independent, 2 rebelling amirs, troop"}}
    steps:
      - bahmani: [limited, rally, gujarat, 2]
        say: Both new Amirs come in Rebelling.
        expect: {pieces: {gujarat: {rebelling_amir: 4}}}

- id: spaces-one-at-a-time
  topic: control
  question: Must I choose and pay for all my Command's spaces before I carry out the first?
  also_asked: [do i have to declare all spaces first, must i pay for everything up front,
    do i pick all my regions before resolving, can i decide as i go, do i place pawns on every area beforehand,
    can i add another space in the middle of my command, in what order do i resolve my spaces, when do i pay for a command,
    select spaces one by one or all at once]
  answer: No
  statement: As we read it, you choose a Command's spaces one at a time, paying for each and carrying it out before you choose the next.
  reason: Our source speaks only of selected spaces. We read that as one at a time, in any order.
  general: true
  rules: ["3.1"]
  points: [one_space_at_a_time]
  terms: [command, pawn]
  position:
    resources: {bahmani: 3}
    spaces:
      gujarat: amir, troop
      malwa: amir, troop
  steps:
    - bahmani: [rally, gujarat]
      say: Gujarat is paid for and done, and the Bahmanis have named no other space.
      expect: {pieces: {gujarat: {amir: 2}}, resources: {bahmani: 2}, asks: bahmani select}
    - bahmani: [malwa, done]
      say: Only now do they add Malwa.
      expect: {pieces: {malwa: {amir: 2}}, resources: {bahmani: 1}}
  near:
    question: Can I see how one battle goes before I decide on a second?
    also_asked: [can i see the dice before picking my second attack, must i announce all my battles in advance,
      first fight went badly can i stop, do i have to go through with the other attack,
      can i call off the next battle and keep the money, i won can i attack somewhere else too,
      are multiple combats declared together, do i commit to every target before rolling]
    answer: Yes
    statement: As we read it, in an Attack on several spaces, you may see one battle's result before you choose and pay for the next.
    reason: On the same reading, each battle is over before you choose the next space, or stop.
    steps:
      - bahmani: [attack, gujarat]
        dice: [3, 4, 5, 6, 1, 6]
        say: The Attack in Gujarat costs an Amir.
        expect: {pieces: {gujarat: {amir: 0}}, asks: bahmani select}
      - bahmani: [done]
        say: The Bahmanis leave Malwa alone, and keep the Resource.
        expect: {resources: {bahmani: 2}}

- id: control-in-the-middle-of-a-command
  topic: control
  question: I hold the majority in an Independent Province only for a moment, halfway through my Migrate. Do my Units flip?
  also_asked: [when is control checked during a command, is control updated after each space,
    do i wait until the end of my turn to place the control marker, temporary majority while moving,
    does control change immediately, i had the most guys for a second do they flip, when do we adjust control,
    passing majority halfway through a migrate]
  answer: Yes
  statement: As we read it, Control is settled after each selected space of a Command or Decree. Control held only for that moment still turns your Amirs or Rajas Rebelling.
  reason: We settle Control after each selected space, and the flip stays when the majority goes.
  general: true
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
    also_asked: [does the order of my moves matter, can i move out first to avoid flipping,
      how do i swap guys without taking control, are migrate moves simultaneous,
      can i sequence destinations to stay obedient, who picks which destination goes first,
      shuffle amirs through a region and stay hidden, dodge the flip by reordering]
    answer: No
    statement: You choose the order of your Migrate's destinations. Moving a Unit out before another moves in can avoid a brief Control, and its flip.
    reason: One Amir leaves before the other comes, so you never have the majority.
    points: [control_timing, one_space_at_a_time, migrate_side]
    steps:
      - bahmani: [migrate, gondwana, madhyadesh, madhyadesh, maharashtra, done]
        say: The same two moves, and nobody flips.
        expect: {control: {madhyadesh: none}, pieces: {madhyadesh: {obedient_amir: 1}}}

- id: no-control-between-losses
  topic: control
  question: Amirs fight Rajas in an Independent Province. I lead after the defender's losses, but not after my own. Do I take Control, and flip, in between?
  also_asked: [when is control checked in a battle, momentary majority during casualties,
    he removed his dead first do i get control, does control change between hits, do i flip halfway through taking losses,
    do we recount after each kill, i was ahead before my own guys died, control marker in the middle of combat]
  answer: No
  statement: As we read it, in a battle, Control is settled only after both sides' losses are off. A lead between the two sides' losses counts for nothing.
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
    also_asked: [can i take control by attacking, i won the fight and outnumber him is the region mine,
      can the defender gain control from a battle, do survivors flip after winning the area,
      can i conquer an independent province by force, killed enough for a majority what now,
      does combat change who controls, do i need another action to claim it after the battle]
    answer: Yes
    statement: If you have the majority in an Independent Province once a battle's losses are off, you take Control, and your Amirs or Rajas there turn Rebelling.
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
  also_asked: [is madhyadesh adjacent to jaunpur, can support or compel cross the vindhya range, is malwa next to gondwana,
    can i march over the mountains in the middle, which borders are blocked, can i migrate across the ridge,
    what do the hills on the map do, does conspire reach over the vindhyas]
  answer: No
  statement: The Vindhya Range blocks Malwa from Gondwana, and Madhyadesh from Jaunpur. Neither pair is adjacent for moving, support or reach.
  reason: The Vindhya Range parts Malwa from Gondwana, and Madhyadesh from Jaunpur. Neither pair is adjacent for moving, support or reach.
  general: true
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
    also_asked: [can i move diagonally, do corners count as adjacent, is gondwana next to andhra,
      does madhyadesh border orissa, regions touching at a point, can i cross at warangal,
      are provinces around a city neighbours, four areas meet at one spot can i go opposite]
    answer: Yes
    statement: Spaces that meet only at a corner are adjacent, as Madhyadesh and Orissa or Gondwana and Andhra are, unless the Vindhya Range blocks them.
    reason: Spaces that share a corner are adjacent unless the Range blocks it. The same goes for Gondwana and Andhra.
    rules: ["1.3.5"]
    steps:
      - delhi: [limited, march, orissa, madhyadesh, done]
        say: The Troop crosses the corner into Orissa.
        expect: {pieces: {orissa: {troop: 1}}}

- id: southern-units-stay-out-of-delhi
  topic: control
  question: Can my Amirs or Rajas Migrate into Delhi itself?
  also_asked: [can bahmani capture the capital, can i move into punjab or the mountain passes,
    can i migrate from malwa to delhi, can yellow enter delhi, can teal walk into the sultans city,
    can rajas go to the mongol regions, can i migrate from sindh to punjab, can i rally or build in delhi,
    move amirs from jaunpur into delhi, which spaces are off limits to the south]
  answer: No
  statement: Amirs and Rajas can never Migrate into or be placed in Delhi, Punjab or Mountain Passes. Only the Sultanate's pieces and the Mongols go there.
  reason: Delhi, Punjab and Mountain Passes are not Provinces. Only the Sultanate and the Mongols go there.
  general: true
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
    also_asked: [can vijayanagara go north, am i restricted to the deccan, can amirs enter bengal or sindh,
      may rajas move into the rajput kingdoms, how far north can teal spread, can i sit next to the capital,
      is jaunpur open to the southern players, do i have to stay in the south]
    answer: Yes
    statement: Amirs and Rajas may Migrate into any adjacent Province, northern ones included. Only Delhi, Punjab and Mountain Passes are closed to them.
    reason: Every Province is open to them, in the north as in the south.
    rules: ["3.3.2"]
    steps:
      - bahmani: [limited, migrate, jaunpur, malwa, done]
        say: An Amir Migrates to Jaunpur.
        expect: {pieces: {jaunpur: {amir: 1}}}
