- id: delhi-keeps-its-purse
  chapter: Every point counts
  title: Influence for sale
  moves:
    - delhi: [done]
  ask:
    text: >-
      Each faction may now buy Influence shifts, at {3 rule.shift_price} Resources a step. Delhi is first,
      with {3 delhi.resources}, and Timur comes in the next quarter. Do you buy?
    options:
      - id: lower
        label: Lower Vijayanagara
        moves:
          - {delhi: [lower_vijayanagara]}
        reply: >-
          It takes the leader to {10 vijayanagara.vp} and forces a recall. But Vijayanagara buys after you and
          can afford to undo it, and you would have {no delhi.resources} Resources.
      - id: keep
        label: Keep the money
        played: true
        reply: So does Delhi. A Resource spent in the capital buys far more.
  say: >-
    Delhi buys nothing. It has no Influence of its own to raise, and only {9 road.troop} Troops between Timur
    and the throne. It needs its money for Conscript, and Resources also break a tie at the end.
  others: The southern factions buy next, the Bahmanis first. Neither has to fear Delhi on this card any more.

- id: the-bahmanis-buy
  title: The top of the track
  moves:
    - bahmani: [raise_bahmani, done]
  say: >-
    The Bahmanis buy one step, to Influence {4 bahmani.influence}. It is a point, and it releases
    {2 change.available.amir} more Amirs. They could spend the rest on lowering Vijayanagara, but they want
    Resources for a Command as soon as the last quarter opens.
  others: They are still last, on {7 bahmani.vp}. Vijayanagara buys after everyone, so nobody can answer it.

- id: vijayanagara-buys
  title: The last word
  moves:
    - vijayanagara: [raise_vijayanagara, done]
  say: >-
    Vijayanagara can afford one step, and raises its own Influence rather than lowering the Bahmanis'. A point
    for itself counts against both rivals, and Influence {2 vijayanagara.influence} brings back the stronger
    Compel.
  others: >-
    It enters the last quarter on {12 vijayanagara.vp}, to Delhi's {8 delhi.vp}, but with only
    {2 vijayanagara.resources} Resources. From here the game can end before all the Events are seen.

- id: maharashtra-obeys-again
  title: Maharashtra pays once more
  moves:
    - draw: 2
      delhi: [command_and_decree, demand_obedience, maharashtra, done, conscript, delhi, 5, gujarat, done]
  say: >-
    The March that Vijayanagara paid for now pays Delhi. It Demands Obedience in Maharashtra, then Conscripts
    {5 change.delhi.troop} Troops for the capital. {One change.gujarat.troop} more goes to Gujarat, where
    Plunder had left the Amir and Fort with a majority.
  others: >-
    Delhi has {10 delhi.vp} points, and will add to them if it beats Timur off. Vijayanagara's lead is smaller
    than it looks.

- id: andhra-taken
  title: The Bahmanis go for the leader
  moves:
    - bahmani: [limited, migrate, andhra, madhyadesh, madhyadesh, maharashtra, shift]
  say: >-
    The Bahmanis make a Limited Migrate into Andhra, with Amirs who were outnumbered in Madhyadesh and
    Maharashtra. That is Control, {3 andhra.bahmani} to {2 andhra.vijayanagara}. Their own Influence can't
    rise, but they pay for the shift anyway, to pull Vijayanagara's down.
  others: >-
    Vijayanagara loses {2 change.vijayanagara.vp} points and is level with Delhi. The Bahmanis stay Eligible,
    with {1 bahmani.resources} Resource.

- id: orissa-conspiracy
  title: Plots in Orissa and at home
  moves:
    - draw: 29
      bahmani: [command_and_decree, conspire, orissa, maharashtra, obedient_amir, rally, maharashtra, 2, done]
  say: >-
    With their Influence high, the Bahmanis can Conspire against Rajas. Replacing one in Orissa gives them
    Control. They replace Maharashtra's Governor as well, and spend their last Resource to Rally there, for a
    majority of {7 maharashtra.bahmani} to {5 maharashtra.delhi}.
  others: >-
    Delhi sits out, facing a third revolt in Maharashtra. It leads by a single point, {10 delhi.vp} to
    {9 bahmani.vp} for each of the others.

- id: andhra-retaken
  title: Andhra changes hands again
  moves:
    - vijayanagara: [limited, migrate, andhra, madhyadesh, tamilakam, done, shift]
  say: >-
    Vijayanagara spends its last {2 change.vijayanagara.resources} Resources copying the Bahmanis' move. A
    Raja each from Madhyadesh and Tamilakam retakes Andhra, and the shift restores its Compel. Being Limited,
    the Migrate keeps it Eligible to use that.
  others: >-
    The Bahmanis are back to {7 bahmani.vp}, with {no available.amir} Amirs Available. Neither southern
    faction has a Resource left.

- id: yadavas-annexed
  title: Delhi digs in
  moves:
    - draw: 8
      delhi: [event, shaded, maharashtra, place_governor, gujarat, place_governor, malwa, place_governor,
        done, andhra, maharashtra, gujarat, malwa, madhyadesh]
  say: >-
    The shaded Event gives Delhi more than its purse could buy. Governors go to Maharashtra, Gujarat and
    Malwa, and a Troop to every Province on the card. That ties Maharashtra at {7 maharashtra.delhi} each, so
    the Bahmanis can't Rebel, and it ties Andhra too.
  others: >-
    A single Troop costs Vijayanagara its Control of Andhra. The card has no Stay Eligible icon, so Delhi will
    miss the next Event.

- id: bengal-compelled-again
  title: A Decree costs nothing
  moves:
    - vijayanagara: [command_and_decree, compel, bengal, place_raja, place_raja, rebelling_amir, done]
  say: >-
    With no money, Vijayanagara can't pay for a Command, so it takes the fork for its Decree alone. Compel
    reaches Bengal from the Raja left in Orissa. It places {2 bengal.raja} Rajas and removes an Amir, for
    Control. Tax would have filled its purse, but points are what count now.
  others: >-
    Vijayanagara leads with {12 vijayanagara.vp}, and the Bahmanis are down to {5 bahmani.vp}. They will have
    the next Event to themselves.
