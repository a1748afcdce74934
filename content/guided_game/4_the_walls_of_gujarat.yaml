- id: gujarat-fort
  chapter: The walls of Gujarat
  title: A Fort tips the count
  moves:
    - draw: 30
      bahmani: [command_and_decree, build, gujarat, rebel, gujarat, done]
  ask:
    text: >-
      Gujarat is tied, {3 gujarat.amir} Amirs against {3 gujarat.troop} Troops. How can the Bahmanis take it
      this turn?
    options:
      - id: rebel
        label: Just Rebel
        moves:
          - {bahmani: [limited, rebel, gujarat], refused: "3.3.3"}
        reply: A tie isn't enough. You need more pieces than everyone else together.
      - id: guns
        label: Play the shaded Event, and Attack there
        moves:
          - {bahmani: [event, shaded, gujarat]}
        reply: >-
          A safe Attack, as Delhi rolls no dice. But Gujarat would stay Tributary however many Troops fell,
          and you would still be on {4 bahmani.vp} points.
      - id: build
        label: Build a Fort there, then Rebel
        played: true
        reply: Yes. A Fort is a piece, and a point as well.
  say: >-
    The Bahmanis Build in Gujarat, which makes it {4 gujarat.bahmani} pieces to {3 gujarat.delhi}, and Rebel.
    The Fort and the Province together are worth {3 change.bahmani.vp} points. The majority is thin, but any
    attacker will now roll one die fewer.
  others: >-
    Delhi is back down to {10 delhi.vp}. Those Amirs are Rebelling now, though, and that makes them a legal
    target for its Troops.

- id: influence-tug
  title: A tug at Influence
  moves:
    - vijayanagara: [limited, migrate, madhyadesh, andhra, done, shift]
  say: >-
    Vijayanagara sends a single Raja to Madhyadesh. It has no designs there yet: the Amir in that Province is
    simply the excuse for a shift. For {2 change.vijayanagara.resources} Resources it gains a point, takes one
    from the Bahmanis, and stays Eligible.
  others: >-
    At Influence {1 bahmani.influence} the Bahmanis can't Conspire against Rajas. Their last
    {2 was.available.amir} Available Amirs go back on the track, so they can't Rally either.

- id: war-chest
  title: Money and horses
  moves:
    - draw: 4
      delhi: [command_and_decree, collect_tribute]
  say: >-
    Delhi is first, and the Bahmanis are Ineligible. It wants Gujarat back, but has just {1 was.delhi.cavalry}
    Cavalry token against their {4 bahmani.cavalry}. So it Collects Tribute before its Command, for the horses
    as much as for the {5 change.delhi.resources} Resources.
  others: >-
    Delhi's income has shrunk with its empire. And this uses its Decree, so it can't Demand Obedience this
    turn, however the battle goes.

- id: assault-on-gujarat
  title: The assault on Gujarat
  moves:
    - delhi: [attack, gujarat, malwa, 2]
      dice: [1, 2, 5, 3, 6]
  goal: control
  say: >-
    Delhi Attacks. Malwa's Qasbah lends {2 battle.support} Troops in support without moving them, so
    {5 battle.attackers} Units fight. The Fort cuts Delhi to {3 battle.dice} dice. Its chance of Control was
    {52% battle.chance}, and it rolls well: every die hits.
  others: Nothing is settled until the Cavalry is spent. Delhi goes first, and the Bahmanis get the last word.

- id: charge-and-screen
  title: Charge and Screen
  moves:
    - delhi: [charge_2, screen_3, done]
    - bahmani: [screen_5, done, rebelling_amir, rebelling_amir]
    - delhi: [done]
  ask:
    text: >-
      Delhi has {3 delhi.cavalry} tokens, and every die already hits. The Bahmanis have {4 bahmani.cavalry}
      tokens to spend after you. What do you do?
    options:
      - id: keep
        label: Keep the Cavalry
        moves:
          - {delhi: [done]}
          - {bahmani: [screen_2, screen_5, done, rebelling_amir]}
          - {delhi: [supporting_troop, done]}
        reply: >-
          The Bahmanis could Screen both of your higher dice. It would end {3 gujarat.delhi} pieces to
          {3 gujarat.bahmani}, with nobody in Control.
      - id: charge
        label: Charge a die that already hits
        played: true
        reply: Yes. A die that shows a one can't be Screened.
  say: >-
    Delhi Charges its middle die down to a one, beyond the reach of a Screen, and Screens the Bahmanis' only
    hit. They can Screen just the high die. That leaves {2 battle.hits} hits. They give up Amirs rather than
    the Fort, which is a point wherever it stands.
  others: >-
    Delhi Controls Gujarat, {3 gujarat.delhi} to {2 gujarat.bahmani}, but has no Governor there. The Bahmanis
    fall to {4 bahmani.vp}, and Vijayanagara's {8 vijayanagara.vp} look better all the time.

- id: a-governor-turned
  title: Tamilakam's Governor is bought
  moves:
    - vijayanagara: [event, unshaded, tamilakam, obedient_raja]
  say: >-
    The Event replaces one Governor, and Vijayanagara picks the one who emptied Tamilakam. With the new Raja
    and the Temple it has {2 tamilakam.vijayanagara} pieces against a lone Qasbah: a majority, ready for
    Rebel. It pays nothing and Stays Eligible.
  others: >-
    It could have removed the Governor in Maharashtra. But that would have been doing the Bahmanis' work for
    them.

- id: the-frontier-is-lost
  title: The frontier is lost
  moves:
    - draw: invasion_bahmani
      bahmani: [attack_and_plunder, punjab]
      dice: [1, 4, 5, 6, 2, 4]
    - delhi: [done, maharashtra, maharashtra]
    - bahmani: [amass]
  say: >-
    The Bahmanis need Troops out of Maharashtra, and the Mongols can do it for them. Their Attack wipes out
    Punjab's garrison, and {2 punjab.invader} survivors Plunder. Delhi takes both Troops from Maharashtra, the
    biggest garrison in its Provinces. Then Amass puts {3 mountain_passes.invader} more Invaders in the
    passes.
  others: >-
    Nothing now stands between the Mongols and the capital. And Delhi's lead in Maharashtra is down to
    {5 maharashtra.delhi} against {4 maharashtra.bahmani}.

- id: compromising-gifts
  title: Gifts from the Khan
  moves:
    - bahmani: [accept]
  ask:
    text: >-
      The Bahmanis are last, on {4 bahmani.vp} points, with {3 bahmani.resources} Resources. Would you give up
      your only Influence for money and horses?
    options:
      - id: accept
        label: Accept the Gifts
        played: true
        reply: So do they. It is a close call, and it rests on that point being hard to keep.
      - id: decline
        label: Decline
        moves:
          - {bahmani: [decline]}
        reply: >-
          Reasonable: you stay on {4 bahmani.vp} points. But Vijayanagara is Eligible, and its next shift
          would take that Influence and pay you nothing.
  say: >-
    The Bahmanis accept Compromising Gifts: {1 change.bahmani.influence} Influence for
    {2 change.bahmani.resources} Resources and {2 change.bahmani.cavalry} Cavalry. This first step of the
    track holds no Amirs and does nothing for Conspire, and they expect to be fighting for Maharashtra soon.
  others: >-
    They now hold {5 bahmani.cavalry} tokens, to Delhi's {1 delhi.cavalry}, and Vijayanagara has
    {no vijayanagara.cavalry} Cavalry at all. A battle with the Bahmanis would be a bad one.

- id: third-conspiracy
  title: Maharashtra rises again
  moves:
    - draw: 31
      bahmani: [command_and_decree, conspire, maharashtra, obedient_amir, malwa, obedient_amir, rebel,
        maharashtra, done]
  say: >-
    The Event invites a raid on Vijayanagara, but home comes first. Conspire replaces Delhi's last Governors,
    in Maharashtra and Malwa. Each swap takes a piece from Delhi and adds one for the Bahmanis, so Maharashtra
    goes to {5 maharashtra.bahmani} against {4 maharashtra.delhi}. They Rebel there for the second time.
  others: >-
    Delhi falls to {8 delhi.vp}, level with Vijayanagara. With {no map.governor} Governor on the map, it must
    place one before it can Demand Obedience.

- id: tamilakam-rebels
  title: A new leader
  moves:
    - vijayanagara: [limited, rebel, tamilakam]
  say: >-
    Vijayanagara collects what it prepared: a Limited Rebel in Tamilakam. It is only {1 tamilakam.prosperity}
    point, but it comes straight off Delhi's score, and Vijayanagara stays Eligible while the Bahmanis do not.
  others: >-
    For the first time Delhi is behind. Vijayanagara leads with {9 vijayanagara.vp}, to Delhi's {7 delhi.vp}
    and the Bahmanis' {5 bahmani.vp}. About half the deck is gone.
