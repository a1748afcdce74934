- id: malwa-breaks-away
  chapter: First cracks
  title: Uprising in Malwa
  moves:
    - draw: 15
      bahmani: [event, unshaded]
  ask:
    text: >-
      The Bahmanis are first, with {6 maharashtra.amir} Amirs alone in Maharashtra. The only Governor near
      Devagiri is in Malwa. What do you do?
    options:
      - id: rebel
        label: Rebel in Maharashtra
        moves:
          - {bahmani: [limited, rebel], refused: "3.3.3", because: khalji}
        reply: Not yet. You have the majority, but Rebel must wait for the Tughlaq Dynasty.
      - id: fort
        label: Build a Fort in Maharashtra
        moves:
          - {bahmani: [command_and_decree, build, maharashtra, done]}
        reply: >-
          A sound point, taking you to {2 bahmani.vp}. But you would sit out the next Event, and Delhi would
          keep all {18 delhi.vp}.
      - id: event
        label: Play the unshaded Event
        played: true
        reply: Yes. It costs Delhi {2 change.delhi.vp} points and a Governor, and costs you no turn.
  say: >-
    The Event turns Malwa's Governor into a Rebelling Amir and removes the Tributary marker. The Bahmanis
    score nothing by it, but they take Delhi down to {16 delhi.vp} for free, and the card's icon lets them
    Stay Eligible.
  others: >-
    Delhi Controls Malwa, {4 malwa.delhi} pieces to {1 malwa.against.delhi}, yet Control earns it nothing. It
    needs a Governor there again to restore the tribute.

- id: tribute-and-governors
  title: Delhi fills its treasury
  moves:
    - delhi: [command_and_decree, collect_tribute, govern, malwa, place_governor, gujarat, place_governor,
        maharashtra, place_governor, tamilakam, place_qasbah, obedient_raja, obedient_raja, done]
  say: >-
    Delhi needs money more than anything, so its Decree is Collect Tribute: {8 delhi.income} Resources and
    {2 change.delhi.cavalry} Cavalry. Then it Governs. New Governors go to Malwa, Gujarat and Maharashtra. The
    old one in Tamilakam removes {2 change.tamilakam.raja} Obedient Rajas and raises a Qasbah.
  others: >-
    Vijayanagara has only its Temple left in Tamilakam. The Bahmanis can see Demand Obedience coming in Malwa,
    and have one card to prevent it.

- id: orissa-goes-free
  title: The first free Province
  moves:
    - draw: 6
      vijayanagara: [event, unshaded, orissa, orissa, 2]
  say: >-
    The Event can free any Province near Warangal. Vijayanagara picks Orissa because it is empty, so the
    {2 orissa.raja} Rajas that the card places take Control at once. It is a Province won before Rebel is even
    legal, and Vijayanagara Stays Eligible.
  others: >-
    Delhi slips to {15 delhi.vp} while it sits out. The Event's fork is gone, but the Bahmanis still have
    Command and Decree.

- id: second-conspiracy
  title: Another Governor vanishes
  moves:
    - bahmani: [command_and_decree, conspire, gujarat, obedient_amir, malwa, migrate, orissa, madhyadesh,
        done, bengal, gondwana, done, shift]
  say: >-
    Conspire removes the Governors in Malwa and Gujarat. Then the Bahmanis spend their last
    {3 change.bahmani.resources} Resources: an Amir Migrates to empty Bengal, worth {2 bengal.prosperity}
    points one day, and another to Orissa, where the Rajas allow a shift. Influence {2 bahmani.influence}
    releases more Amirs.
  others: >-
    Delhi's plan for Malwa is set back. And from now on Conspire can replace Rajas too, so Vijayanagara has a
    reason to pull that Influence down.

- id: malwa-obeys
  title: Malwa is brought to heel
  moves:
    - draw: 3
      delhi: [command_and_decree, govern, malwa, place_governor, maharashtra, place_qasbah, obedient_amir,
        obedient_amir, done, demand_obedience, malwa, done]
  ask:
    text: >-
      Delhi Controls Malwa, but has no Governor there. The Bahmanis sit this card out. How do you get the
      tribute back?
    options:
      - id: demand-first
        label: Demand Obedience, then Govern
        moves:
          - {delhi: [command_and_decree, demand_obedience], refused: "4.2.3"}
        reply: Wrong order. Demand Obedience needs a Governor to be there already.
      - id: govern-first
        label: Govern, then Demand Obedience
        played: true
        reply: Yes. The Decree may follow the Command, so nobody gets a chance to Conspire in between.
      - id: wait
        label: Place a Governor now, and Demand next turn
        moves:
          - {delhi: [limited, govern, malwa, place_governor]}
        reply: >-
          You stay Eligible, but also on {15 delhi.vp} points. The Bahmanis are back for the next Event, and
          could Conspire first.
  say: >-
    Delhi Governs a new Governor into Malwa and Demands Obedience in the same turn, regaining
    {2 change.delhi.vp} points. The Governor whom the Bahmanis left in Maharashtra earns his keep too: he
    removes {2 change.maharashtra.amir} Amirs and raises a Qasbah.
  others: >-
    The Bahmanis' majority at home is cut to {4 maharashtra.bahmani} against {2 maharashtra.against.bahmani},
    just before it starts to matter.

- id: golconda-diamonds
  title: Diamonds pay for an army
  moves:
    - vijayanagara: [event, unshaded, orissa, 2, andhra, done]
  say: >-
    Vijayanagara takes the Event: free Rallies near Warangal, and {2 change.vijayanagara.resources} Resources
    on top. Orissa gets {2 change.orissa.raja} Rajas, because Control adds one, and Andhra gets
    {1 change.andhra.raja}. This card has no Stay Eligible icon, but a paid Rally would have placed the same
    Rajas there and left it poorer.
  others: >-
    That was the quarter's last card, so all know that a Succession is next. Delhi and Vijayanagara will both
    miss the first Event after it.
