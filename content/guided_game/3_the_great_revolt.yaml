- id: zenith-campaign
  chapter: The great revolt
  title: The Tughlaqs take the throne
  moves:
    - delhi: [jaunpur, malwa, 2, gujarat, 2, 0, done]
  until: cavalry
  say: >-
    Rebel is now legal, and Delhi gets a free Campaign to prepare. It can't cover everything, and picks
    Gujarat, where Malwa's Qasbah can back up a garrison. So {2 change.gujarat.troop} Troops from quiet
    Jaunpur pass through Malwa and make it {3 gujarat.delhi} against {3 gujarat.bahmani}. A tie is no
    majority.
  others: >-
    The Bahmanis can no longer Rebel in Gujarat, but still can in Maharashtra and Bengal. Vijayanagara can in
    Karnataka and Andhra.

- id: zenith-rewards
  title: Preparation is paid for
  say: >-
    The first Succession also rewards the south for what it has built. The Bahmanis take
    {2 change.bahmani.cavalry} Cavalry for their Influence, having no Fort yet. Vijayanagara takes
    {2 change.vijayanagara.resources} Resources for its Temples. There is nothing to choose.
  others: >-
    A Succession leaves Eligibility alone. So the first Event on which anyone may Rebel belongs to the
    Bahmanis.

- id: the-bahmanis-rebel
  title: The Bahmanis rise
  moves:
    - draw: 33
      bahmani: [command_and_decree, trade, rebel, maharashtra, bengal, done]
  ask:
    text: >-
      You have the card to yourself, and majorities in Maharashtra and Bengal. You also have
      {no bahmani.resources} Resources. What now?
    options:
      - id: rebel-first
        label: Rebel at once, then Trade
        moves:
          - {bahmani: [command_and_decree, rebel], refused: "3.1", because: cannot_pay}
        reply: You can't. Each Province must be paid for when you select it, and your purse is empty.
      - id: goa
        label: Play the unshaded Event
        moves:
          - {bahmani: [event, unshaded]}
        reply: >-
          It isn't yours. Vijayanagara has the most pieces near Goa, so it would do the removing and take the
          money.
      - id: trade-first
        label: Trade, then Rebel
        played: true
        reply: Yes. Trade pays {7 bahmani.income} Resources, and the Decree may come first.
  say: >-
    All that early wandering pays off. Trade brings a Resource for each of {7 bahmani.income} Provinces, and
    Cavalry besides. Then the Bahmanis Rebel in Maharashtra and Bengal. A single Amir is enough in Bengal,
    since nobody else is there.
  others: >-
    Delhi drops to {13 delhi.vp}, and the Bahmanis leap to {6 bahmani.vp}. But Delhi's Governor and Qasbah are
    still inside Maharashtra.

- id: into-punjab
  title: The horde moves on Punjab
  moves:
    - draw: invasion_vijayanagara
      vijayanagara: [advance, mountain_passes, 4]
  say: >-
    Vijayanagara means to Rebel next, and wants Delhi too weak to answer. It Advances all
    {4 change.punjab.invader} Invaders from the passes into Punjab, where Plunder costs Delhi Troops. That
    makes {5 punjab.invader}, enough to hit on anything but the highest face.
  others: >-
    Delhi's garrison of {4 punjab.troop} Troops is outnumbered. The Bahmanis, newly in revolt, are happy to
    watch.

- id: punjab-plundered
  title: Punjab burns
  moves:
    - vijayanagara: [attack_and_plunder, punjab]
      dice: [2, 4, 6, 6, 3, 5]
    - delhi: [charge_5, screen_2, done, sindh, rajput_kingdoms, tamilakam]
    - vijayanagara: [decline]
  say: >-
    The Mongols Attack. Delhi Charges one die for a second hit, since each Invader killed is less Plunder, and
    Screens one of theirs. Both sides lose {2 battle.hits}. The {3 punjab.invader} survivors take
    {3 change.delhi.resources} Resources and as many Troops. Delhi picks those in Sindh, Rajput Kingdoms and
    Tamilakam, where no enemy Unit stands.
  others: >-
    Delhi has {4 delhi.resources} Resources and {1 delhi.cavalry} token left to face both revolts.
    Vijayanagara still has no Influence to trade for Gifts.

- id: vijayanagara-rebels
  title: Vijayanagara joins in
  moves:
    - draw: 34
      vijayanagara: [command_and_decree, rebel, karnataka, andhra, done, build, andhra]
  say: >-
    Delhi has no piece in Karnataka or Andhra, so there will never be a safer moment. Vijayanagara Rebels in
    both, and Builds its third Temple in Andhra, where an Amir keeps its majority thinner. The Event would
    only have robbed the Bahmanis.
  others: >-
    Delhi is on {10 delhi.vp}, Vijayanagara on {7 vijayanagara.vp} and the Bahmanis on {6 bahmani.vp}. Delhi
    acts next, but Command and Decree has been taken.

- id: march-on-maharashtra
  title: Delhi answers
  moves:
    - delhi: [limited, march, maharashtra, malwa, 3, 0, done]
  ask:
    text: >-
      Delhi can have no Decree on this card. In Maharashtra it has a Governor and a Qasbah against
      {4 maharashtra.amir} Amirs, with {3 malwa.troop} Troops next door in Malwa. What do you do?
    options:
      - id: limited
        label: March in, as a Limited Command
        played: true
        reply: Yes. It takes Control without a die, and you stay Eligible to Demand Obedience.
      - id: full
        label: March in, as a full Command
        moves:
          - {delhi: [command, march, maharashtra, malwa, 3, 0, done, done]}
        reply: >-
          The same Control, but you would sit out the next Event. The Bahmanis would have a free hand with
          your Governor.
      - id: attack
        label: Attack, with support from Malwa
        moves:
          - {delhi: [limited, attack, maharashtra, malwa, 2]}
        reply: >-
          You would fight with {3 battle.attackers} Units, against Amirs with {4 bahmani.cavalry} Cavalry.
          Your chance of Control is {6% battle.chance}.
  say: >-
    Delhi Marches Malwa's Troops into Maharashtra. Structures count for Control, so it has
    {5 maharashtra.delhi} pieces to {4 maharashtra.bahmani}. One destination is all it needs, and a Limited
    Command leaves it Eligible. It is betting that its flag comes before the Bahmanis' on the next Event.
  others: The Bahmanis lose {2 change.bahmani.vp} points without a fight. Delhi doesn't score them yet.

- id: maharashtra-obeys
  title: The bet comes off
  moves:
    - draw: 7
      delhi: [command_and_decree, demand_obedience, maharashtra, done]
  say: >-
    Delhi's flag is first. It ignores the Event and Demands Obedience in Maharashtra before the Bahmanis can
    Conspire. The Province is Tributary again, and pays {2 change.delhi.resources} Resources on the spot.
    Taking the Decree first gives Delhi more to spend on its Command.
  others: >-
    The {4 maharashtra.amir} Amirs there turn Obedient, so the Governor could thin them out. The Bahmanis must
    win a majority and Rebel all over again.

- id: fresh-levies
  title: Fresh levies
  moves:
    - delhi: [conscript, delhi, 5, malwa, 2, maharashtra, 2, done]
  say: >-
    Delhi Conscripts where a Resource goes furthest. The capital raises {5 change.delhi.troop} Troops, with
    Invaders only a step away. The Qasbahs in Maharashtra and Malwa raise {2 change.malwa.troop} each, to hold
    what it has retaken and to refill the Province it stripped.
  others: >-
    The Bahmanis are now outnumbered {7 maharashtra.delhi} to {4 maharashtra.bahmani} at home. But Delhi has
    only {2 delhi.resources} Resources, and will miss the next Event.

- id: bengal-secured
  title: The Bahmanis wait a card
  moves:
    - bahmani: [limited, rally, bengal, 2]
  say: >-
    The Bahmanis want a Decree, and Delhi has used that fork. So they make a Limited Rally in Bengal, where a
    lone Amir was guarding {2 bengal.prosperity} points. Control makes it {2 change.bengal.amir} new Amirs,
    and they stay Eligible for a card that Delhi must sit out.
  others: Vijayanagara's Rajas in Orissa are next door. Walking in and taking Bengal is no longer easy.
