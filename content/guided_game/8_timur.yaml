- id: timur-gathers
  chapter: Timur
  title: Timur gathers his army
  moves:
    - draw: timur
  say: >-
    The first Timurid card puts half of the Available Invaders in Mountain Passes:
    {4 mountain_passes.invader}, making {7 map.invader} on the road. Nobody has a choice. The second one ends
    the game, and it is shuffled in with the last {3 deck.events} Events.
  others: >-
    Delhi has {14 road.troop} Troops to meet them, and would win {94% timur.delhi} of the time if Timur came
    now. It is the real leader, whatever the scores say.

- id: bengal-retaken
  title: The Bahmanis refuse to fold
  moves:
    - draw: 20
      bahmani: [event, unshaded, bengal, bengal, orissa, orissa, no_shift, bengal, 2, bengal]
  say: >-
    The Bahmanis have no money, and this Event needs none. Next to Orissa they may Migrate, Rally and Build,
    and they pick Bengal. Both Amirs leave Orissa to retake it, {2 bengal.prosperity} points for the loss of
    {1 orissa.prosperity}. A Rally and a Fort then make it {6 bengal.bahmani} pieces to
    {2 bengal.vijayanagara}.
  others: >-
    Vijayanagara loses Bengal, but its lone Raja inherits Orissa. It has {11 vijayanagara.vp}, Delhi
    {10 delhi.vp} and the Bahmanis {8 bahmani.vp}.

- id: chittor
  title: Rajas at the gates
  moves:
    - draw: 5
      vijayanagara: [event, unshaded, malwa, governor, malwa, 1]
  say: >-
    Vijayanagara has to take points off Delhi, and the Event shows where. It replaces Malwa's Governor and
    Troop with Rajas, who outnumber the Qasbah. It also raises its last Temple, in Rajput Kingdoms, and Stays
    Eligible. Given one more Event, it can Tax and Rebel in Malwa.
  others: >-
    That would put Vijayanagara out of Delhi's reach, even with Timur beaten. Delhi acts now, perhaps for the
    last time.

- id: the-sultans-gamble
  title: The Sultan's gamble
  moves:
    - delhi: [command_and_decree, march, karnataka, maharashtra, 5, 1, done, malwa, delhi, 4, done, done,
        demand_obedience, karnataka, done]
  ask:
    text: >-
      Delhi has {10 delhi.vp} points to Vijayanagara's {12 vijayanagara.vp}. Malwa is about to Rebel,
      Karnataka is thinly held, and Timur could be the next card. What do you do?
    options:
      - id: capital
        label: Conscript, and make the capital safe
        moves:
          - {delhi: [limited, conscript, delhi, 5]}
        reply: >-
          If Timur is next, you win {>99.9% timur.delhi} of the time. But it is as likely that the last Event
          comes first, and then Vijayanagara may take Malwa and the game.
      - id: gamble
        label: Take Karnataka, and guard Malwa
        played: true
        reply: >-
          So does Delhi, and it is half right. Karnataka is worth it, but guarding Malwa weakens the capital.
      - id: karnataka
        label: Take Karnataka, and leave Malwa
        moves:
          - {delhi: [command_and_decree, march, karnataka, maharashtra, 5, 1, done, done, demand_obedience,
              karnataka, done]}
        reply: >-
          Better than Delhi's plan: {12 delhi.vp} points, and {14 road.troop} Troops for Timur. Both rivals
          need a Decree to pay for Rebel, and only one of them can have it.
  say: >-
    Delhi Marches its whole army out of Maharashtra into Karnataka, thin ever since the recall, and Demands
    Obedience. That is {2 change.delhi.vp} points gained and as many off the leader. Fearing for Malwa as
    well, it sends {4 malwa.troop} Troops there from the capital. That may be one precaution too many.
  others: >-
    Delhi leads with {12 delhi.vp}. But it has abandoned Maharashtra, has only {10 road.troop} Troops for
    Timur, and must sit out the next Event.

- id: third-revolt
  title: Maharashtra's third revolt
  moves:
    - draw: 17
      bahmani: [command_and_decree, trade, rebel, maharashtra, done]
  say: >-
    It is an Event, not Timur, and the Bahmanis are first. They walk through the open door: Trade for the
    money, then Rebel in Maharashtra, where only a Qasbah is left. This Province has now risen for the third
    time.
  others: >-
    All three factions have {10 bahmani.vp} points. The Bahmanis have {4 bahmani.resources} Resources to
    Delhi's {3 delhi.resources}, so they hold the tiebreak.

- id: the-last-point
  title: One last point
  moves:
    - vijayanagara: [event, shaded, andhra, andhra, andhra]
  ask:
    text: >-
      All are level, and Vijayanagara has no Resources. The shaded Event removes a Fort and Amirs from one
      Province. Where would you use it?
    options:
      - id: bengal
        label: Bengal, for the Fort
        moves:
          - {vijayanagara: [event, shaded, bengal, bengal, bengal]}
        reply: >-
          The Bahmanis drop to {9 bahmani.vp} but keep Bengal. You stay level with Delhi, which has more
          Resources, and your chance of winning is {12% timur.vijayanagara}.
      - id: andhra
        label: Andhra
        played: true
        reply: Yes. It is the point that puts you ahead of both rivals.
      - id: pass
        label: >-
          Nowhere: Pass for a Resource
        moves:
          - {vijayanagara: [pass]}
        reply: >-
          With {1 vijayanagara.resources} Resource you would lose the tiebreak to both rivals. If Timur came
          next, your chance would be {0% timur.vijayanagara}.
  say: >-
    Vijayanagara removes {2 change.andhra.amir} Amirs from Andhra, and Controls it once more. That makes
    {11 vijayanagara.vp} points. The card also costs the Bahmanis {2 change.bahmani.resources} Resources.
  others: >-
    The Bahmanis can no longer win. Every Event of the quarter has been played, so the last card has to be
    Timur.

- id: timur-comes
  title: Timur comes
  until: battle
  say: >-
    Nobody takes another turn. Timur's army sweeps down the road, fighting wherever Delhi has a piece. The
    passes are empty, so the Invaders there join those in Punjab, {7 punjab.invader} in all. Only those left
    standing in the capital will change the score.
  others: >-
    Delhi is one point behind but has more Resources, so gaining a single point wins. Its chance is
    {66% timur.delhi}, and Vijayanagara's is {34% timur.vijayanagara}.

- id: the-last-sentry
  title: The last sentry
  moves:
    - dice: [2, 4, 5, 6, 3, 5]
  until: battle
  say: >-
    One Troop has held Punjab since the great raid. Alone, it hits only on a one, and Delhi has no Cavalry to
    help. Both its dice miss. It falls, and the whole army moves on to the capital. There is no Plunder in
    this invasion.
  others: >-
    It is {7 delhi.invader} Invaders against {9 delhi.troop} Troops, round after round until one side is gone.
    Delhi's chance has slipped to {57% timur.delhi}.

- id: the-walls-of-delhi
  title: The walls of Delhi
  moves:
    - dice: [1, 3, 6, 2, 4]
  until: battle
  say: >-
    In the capital the Mongols roll only {3 battle.dice} dice. Their free Charge turns their one miss into a
    hit, and Delhi loses {3 battle.hits} Troops. But both of its own dice hit.
  others: >-
    That leaves {6 delhi.troop} Troops against {5 delhi.invader} Invaders. The Troops that went to guard Malwa
    would be welcome now.

- id: street-by-street
  title: Street by street
  moves:
    - dice: [2, 4, 6, 1, 5]
  until: battle
  say: >-
    The second round goes just like the first. Both sides still hit on anything but the highest face, the
    Mongols Charge their miss, and {3 battle.hits} Troops fall for {2 battle.hits_back} Invaders.
  others: >-
    It is {3 delhi.troop} against {3 delhi.invader}. Leaving that many Invaders would gain Delhi nothing, and
    Vijayanagara would win. It must kill one more.

- id: the-last-stand
  title: The last stand
  moves:
    - dice: [1, 3, 4, 2, 6]
  until: adjustment
  say: >-
    With fewer Units, both sides need lower dice. The Mongols get them, with one more Charge, and the last
    Troops fall. But losses come off together, and the defenders score {1 battle.hits_back} hit as they go.
  others: The capital is lost, with {2 delhi.invader} Invaders left in it. Everything turns on that number.

- id: final-score
  title: Won by a purse
  say: >-
    Leaving so few Invaders in the capital earns Delhi {1 delhi.score.timur} point on top of its
    {10 delhi.score.prosperity} for tribute. Vijayanagara also has {11 vijayanagara.vp}:
    {4 vijayanagara.score.prosperity} for Provinces, {5 vijayanagara.score.structures} for Temples and
    {2 vijayanagara.score.influence} for Influence. Resources break the tie. Delhi has {3 delhi.resources} and
    Vijayanagara has none, so Delhi wins.
  others: >-
    The Bahmanis finish on {10 bahmani.vp}, a single point behind. Vijayanagara was one die from winning, and
    may be thinking about the money it gave to Delhi.
