- id: madhyadesh-fort
  chapter: The empire overreaches
  title: The same trick again
  moves:
    - draw: 16
      bahmani: [command_and_decree, build, madhyadesh, rebel, madhyadesh, done]
  say: >-
    Plunder has left Madhyadesh tied, so the Bahmanis repeat what worked in Gujarat: Build, then Rebel,
    {4 madhyadesh.bahmani} pieces to {3 madhyadesh.against.bahmani}. The Event also offers a Fort there, but
    no Rebel, and they have {no available.amir} Amirs Available for the rest of it.
  others: >-
    The scores are close: Vijayanagara {9 vijayanagara.vp}, Delhi {8 delhi.vp}, the Bahmanis {8 bahmani.vp}.
    But the Event has been left for Vijayanagara, and it has a shaded side.

- id: the-fort-falls
  title: The Fort falls in a day
  moves:
    - vijayanagara: [event, shaded, madhyadesh, andhra, done, shift]
  ask:
    text: >-
      Vijayanagara is next. The Bahmanis have just built a Fort in Madhyadesh, where you have
      {2 madhyadesh.raja} Rajas. Read the card. What do you do?
    options:
      - id: attack
        label: Attack Madhyadesh
        moves:
          - {vijayanagara: [limited, attack, madhyadesh, bahmani, andhra]}
        reply: >-
          You would roll only {3 battle.dice} dice against the Fort, with no Cavalry against their
          {2 bahmani.cavalry} tokens. Lose more pieces than they do, and you lose Influence too.
      - id: event
        label: Play the shaded Event
        played: true
        reply: Yes. Shaded sides aren't only for Delhi.
      - id: pass
        label: Pass, and save up
        moves:
          - {vijayanagara: [pass]}
        reply: >-
          You already have {10 was.vijayanagara.resources} Resources, and the Bahmanis would keep all
          {8 bahmani.vp} points.
  say: >-
    The shaded side lets Vijayanagara Migrate free into a Province with a Fort, and removes the Fort. One Raja
    from Andhra does it, and it pays for the shift as well. The Bahmanis lose the Fort, the Province and their
    Influence: {3 change.bahmani.vp} points, without a die rolled.
  others: >-
    Before leaving an Event to a rival, read both sides. Vijayanagara Stays Eligible, with the stronger Compel
    back, and the Bahmanis must sit out.

- id: bengal-compelled
  title: The guest takes the house
  moves:
    - draw: 13
      vijayanagara: [command_and_decree, compel, bengal, place_raja, place_raja, rebelling_amir]
  say: >-
    The Event would give Vijayanagara a lot of Influence, but Compel offers more. In Bengal it places
    {2 change.bengal.raja} Rajas beside the one that came as a guest, removes an Amir and gains a token. That
    is Control, {3 bengal.vijayanagara} to {2 bengal.bahmani}.
  others: >-
    Bengal's {2 bengal.prosperity} points go straight from the Bahmanis to Vijayanagara, and the Command is
    still to come.

- id: high-water
  title: High water
  moves:
    - vijayanagara: [migrate, madhyadesh, orissa, andhra, done, done, shift]
  say: >-
    Vijayanagara Migrates a Raja each from Orissa and Andhra, takes Control of Madhyadesh, and shifts
    Influence again. It has {14 vijayanagara.vp} points, to the Bahmanis' {3 bahmani.vp}. It is reaching for a
    lead that can't be caught, and Andhra is left with {one andhra.raja} Raja and its Temple.
  others: >-
    Amirs stand in most of its Provinces, and every one of those majorities is a single piece. Delhi and the
    Bahmanis now have the same enemy.

- id: delhi-passes
  title: Delhi counts its coins
  moves:
    - delhi: [pass]
  say: >-
    Delhi Passes. With {3 was.delhi.resources} Resources it can do little to hurt the leader, and the capital
    has {16 delhi.troop} Troops already. A Pass pays Delhi {3 change.delhi.resources} and keeps it Eligible
    for a card that Vijayanagara must sit out.
  others: >-
    The Bahmanis will be Eligible too, and they have far more reason to be angry. Delhi is content to let them
    go first.

- id: revenge-in-madhyadesh
  title: The Bahmanis strike back
  moves:
    - draw: 10
      bahmani: [command_and_decree, trade, attack, madhyadesh, vijayanagara, gujarat]
      dice: [2, 3, 5, 6, 4, 5]
    - bahmani: [screen_4, screen_5, done]
    - vijayanagara: [screen_2]
  goal: influence
  say: >-
    The Bahmanis Trade, for money and a token, then Attack. In Madhyadesh their Fort in Gujarat lends support.
    They Screen both enemy hits, because between the southern factions the side that loses fewer pieces wins
    Influence. Vijayanagara Screens one back, and loses {1 battle.hits} Raja to none.
  others: >-
    That single Raja was the majority. Vijayanagara loses the Province and a step of Influence, and its only
    token is spent.

- id: revenge-in-bengal
  title: A lucky day in Bengal
  moves:
    - bahmani: [bengal]
      dice: [1, 2, 3, 6, 4, 5]
    - bahmani: [charge_3]
  goal: control
  say: >-
    Next is Bengal, with just {2 battle.attackers} Amirs against {3 battle.defenders} Rajas. The Bahmanis had
    a {36% battle.chance} chance of Control, and being last they have little to lose. The dice are kind, their
    last token Charges a near miss, and all the Rajas fall.
  others: >-
    Bengal changes hands, and Influence shifts again. This one battle costs Vijayanagara
    {3 change.vijayanagara.vp} points and gives the Bahmanis as many.

- id: revenge-in-andhra
  title: One Amir in Andhra
  moves:
    - bahmani: [andhra]
      dice: [1, 3, 4, 6, 3, 5]
    - vijayanagara: [rebelling_raja]
    - bahmani: [done]
  goal: influence
  say: >-
    The Amir who came calling in the first years is still in Andhra. He Attacks alone, since the attacker has
    twice the dice, and scores a hit. Vijayanagara gives up its Raja and keeps the Temple. The Bahmanis stop
    there, keeping {6 bahmani.resources} Resources for the last Succession.
  others: >-
    In one turn Vijayanagara has gone from first to last. It has {7 vijayanagara.vp} points, and the other two
    have {8 bahmani.vp} each.

- id: a-deal-with-delhi
  title: An unlikely paymaster
  moves:
    - delhi: [transfer, vijayanagara, receive_resources, 2]
    - vijayanagara: ["yes"]
  ask:
    text: >-
      Delhi is about to act. It offers to March against the Bahmanis in Maharashtra, if Vijayanagara helps to
      pay. You are Vijayanagara, with {7 vijayanagara.resources} Resources. Do you agree?
    options:
      - id: refuse
        label: Keep your money
        moves:
          - {delhi: [transfer, vijayanagara, receive_resources, 2]}
          - {vijayanagara: ["no"]}
        reply: >-
          A fair choice: Delhi has {6 delhi.resources} of its own and might March anyway. But those Troops
          could as easily go to Madhyadesh, which you want back.
      - id: agree
        label: Pay
        played: true
        reply: So does Vijayanagara. It is buying the direction of the March.
  say: >-
    Vijayanagara hands Delhi {2 transfer.amount} Resources. It is Ineligible and can't hit back itself, and it
    would rather see those Troops in Maharashtra than in Madhyadesh. A deal about the action under way is
    binding. A promise about later turns would not be.
  others: The Bahmanis have no say. They have just shown how dangerous they are, and this is the price.

- id: delhi-keeps-its-word
  title: Delhi keeps its word
  moves:
    - delhi: [command, march, maharashtra, malwa, 4, gujarat, 0, done, malwa, delhi, 3, done, punjab, delhi,
        5, done, done]
  say: >-
    Delhi Marches {4 maharashtra.troop} Troops from Malwa and the Governor from Gujarat into Maharashtra, and
    takes Control, {6 maharashtra.delhi} to {5 maharashtra.bahmani}. It knows that {1 deck.invasions} Invasion
    is left in this quarter. So {5 punjab.troop} Troops go to meet it in Punjab, and {3 malwa.troop} to Malwa,
    where Plunder can take them instead.
  others: >-
    The Bahmanis drop to {6 bahmani.vp}. But a full Command makes Delhi Ineligible, so Demand Obedience has to
    wait.

- id: the-great-raid
  title: The great raid
  moves:
    - draw: invasion_bahmani
      bahmani: [advance, mountain_passes, 4]
    - bahmani: [attack_and_plunder, punjab]
      dice: [1, 3, 4, 6, 2, 4]
    - delhi: [malwa, malwa, malwa, gujarat, gujarat]
    - bahmani: [decline]
  say: >-
    The Bahmanis throw everything at Punjab, hoping to Plunder that army out of Maharashtra. They Advance, and
    Attack with {7 battle.attackers} Invaders. Delhi loses {4 battle.hits} Troops there and
    {5 change.provinces.troop} more to Plunder, but takes them from Malwa and Gujarat. The Bahmanis decline
    Gifts: by now they need points more than horses.
  others: >-
    Delhi keeps Maharashtra. And after Plunder only {3 punjab.invader} Invaders stay on the map, which will
    make Timur's army smaller.

- id: virupaksha
  title: Vijayanagara recovers
  moves:
    - draw: 23
      vijayanagara: [event, unshaded, madhyadesh, madhyadesh, troop, andhra]
  say: >-
    Alone on the card, Vijayanagara finds an Event made for it. It gains Influence and Builds in Madhyadesh.
    Then, wherever it has a Temple, it may replace an enemy Unit: the Troop in Madhyadesh and the lone Amir in
    Andhra. Both Provinces are its own again.
  others: >-
    That is {4 change.vijayanagara.vp} points for no Resources, and the lead, at {11 vijayanagara.vp}. Both
    rivals spent their turns on full actions, and could do nothing about it.
