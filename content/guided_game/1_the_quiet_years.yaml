- id: setup
  chapter: The quiet years
  title: An empire at its height
  say: >-
    Every Province pays tribute, so Delhi starts on {18 delhi.vp} points and its rivals on nothing. But
    Delhi's score can hardly rise, and the Mongols are coming. The Bahmanis hold {4 maharashtra.amir} Amirs in
    Maharashtra, and Vijayanagara {3 karnataka.raja} Rajas in Karnataka. Only the score after the last card
    counts.
  others: >-
    Nobody can use Rebel while the Khalji Dynasty lasts, unless an Event says so. The south has one quarter of
    the deck to get ready, and Delhi has as long to stop it.

- id: first-temple
  title: A Temple first, then the Rajas
  moves:
    - draw: 24
      vijayanagara: [command_and_decree, build, karnataka, rally, karnataka, 3, andhra, tamilakam, done]
  say: >-
    Vijayanagara's flag is first, and it takes Command and Decree. It Builds in Karnataka before it Rallies,
    because a Temple adds a Raja to the Rally: {3 change.karnataka.raja} arrive at home. Andhra and Tamilakam
    get {one change.andhra.raja} each. The Event would mostly move Rajas about, and what it needs now is more
    of them.
  others: That fork is now closed on this card. Delhi and the Bahmanis can have no Decree until the next one.

- id: governors-go-south
  title: Governors ride south
  moves:
    - delhi: [command, govern, maharashtra, place_governor, gujarat, place_governor, tamilakam,
        place_governor, andhra, place_governor, malwa, place_qasbah, done]
  say: >-
    Delhi takes the other fork, for a Command alone. Troops can't Attack Obedient Units, but a Governor can
    remove them, so it pays {5 change.delhi.resources} Resources to Govern widely. Its
    {4 was.available.governor} spare Governors go to Gujarat, Maharashtra, Andhra and Tamilakam. The one
    already in Malwa raises a Qasbah.
  others: >-
    New Governors do nothing yet. Each is a threat for Delhi's next Govern, and both southern factions have
    one among their Units.

- id: a-limited-rally
  title: A small move, and a free card
  moves:
    - bahmani: [limited, rally, maharashtra, 2]
  ask:
    text: Both forks are taken, and there is a Governor in your home Province. What do the Bahmanis do?
    options:
      - id: conspire
        label: Conspire against the Governor
        moves:
          - {bahmani: [command_and_decree], refused: "2.3.2"}
        reply: You can't. Conspire is a Decree, and Vijayanagara has used the only fork that allows one.
      - id: rally
        label: Rally in Maharashtra only
        played: true
        reply: Yes. A Limited Command is always open, and it keeps you Eligible.
      - id: pass
        label: Pass
        moves:
          - {bahmani: [pass]}
        reply: >-
          Legal, and you stay Eligible. But it pays just {1 change.bahmani.resources} Resource, and you
          already hold {6 was.bahmani.resources}.
  say: >-
    The Bahmanis make a Limited Rally in Maharashtra. It is their home, so {2 change.maharashtra.amir} Amirs
    come for {1 change.bahmani.resources} Resource. The real prize is the next card: whatever it is, they will
    have it to themselves.
  others: Delhi and Vijayanagara each used a fork, so both sit out the next Event.

- id: first-conspiracy
  title: The Governors change sides
  moves:
    - draw: 11
      bahmani: [command_and_decree, conspire, gujarat, obedient_amir, maharashtra, obedient_amir]
  say: >-
    Alone on this card, the Bahmanis could send Invaders at Delhi. They have a nearer worry. Conspire replaces
    the Governors in Gujarat and Maharashtra with Amirs before either has lifted a finger. The new Amirs stay
    Obedient, out of reach of Delhi's Troops.
  others: >-
    Delhi has lost half of the Governors it just paid for. The pair watching Vijayanagara's Rajas are left in
    place, which suits the Bahmanis well.

- id: first-influence
  title: An Amir calls on the Rajas
  moves:
    - bahmani: [migrate, andhra, maharashtra, done, done, shift]
  say: >-
    Now the Command. The Bahmanis Migrate {one andhra.amir} Amir into Andhra. Because Rajas are there, they
    may pay an extra Resource to shift Influence, and that is their first point. Andhra also makes
    {5 bahmani.income} Provinces with a Bahmani piece, and Trade pays for each.
  others: >-
    The shift would cost Vijayanagara a step, but it has no Influence to lose yet. The Bahmanis will now sit
    out an Event.

- id: horsemen-in-the-passes
  title: Horsemen in the passes
  moves:
    - draw: invasion_bahmani
      bahmani: [amass]
  say: >-
    A Mongol Invasion is nobody's turn, so the Bahmanis direct it even though they are Ineligible. It has a
    pair of Commands. With no Invader on the map the first has to be Amass, which puts
    {3 mountain_passes.invader} in Mountain Passes.
  others: >-
    Every Troop that Delhi needs in the north is one that it can't send south. Vijayanagara gains from that as
    much as the Bahmanis do.

- id: first-plunder
  title: The first Plunder
  moves:
    - bahmani: [attack_and_plunder, mountain_passes]
      dice: [5, 1, 5, 5, 3, 5]
    - delhi: [charge_3, done]
    - bahmani: [decline]
  say: >-
    The Bahmanis order Attack and Plunder, since Delhi's purse is what pays for Governors. Delhi spends a
    token to Charge a near miss into a hit, and each side loses {one battle.hits} piece. The
    {2 mountain_passes.invader} surviving Invaders take a Resource each. The Bahmanis turn down Compromising
    Gifts, which would cost their only point.
  others: Delhi is down to {5 delhi.resources} Resources, and a lone Troop holds the passes.

- id: andhra-stormed
  title: Vijayanagara strikes first
  moves:
    - draw: 36
      vijayanagara: [command_and_decree, attack, andhra, delhi, karnataka]
      dice: [2, 3, 4, 6, 2, 5]
    - delhi: [done]
    - vijayanagara: [supporting_rebelling_raja, done]
  goal: clear
  say: >-
    The Governor in Andhra could remove Vijayanagara's Rajas without a roll, and Delhi acts next. So
    Vijayanagara Attacks. A Raja supports from Karnataka's Temple, making {4 battle.attackers} Units, and
    {3 battle.hits} hits sweep away Troop, Governor and Qasbah. Delhi hits back once, and the supporter is
    given up.
  others: >-
    Attacking Delhi turned those Rajas Rebelling: safe from Governors, but open to Attack. Delhi still scores
    Andhra, which stays Tributary even with no Troop in it.

- id: second-temple
  title: A Temple under the Governor's nose
  moves:
    - vijayanagara: [build, tamilakam]
  say: >-
    For its Decree, Vijayanagara Builds in Tamilakam. Delhi has a Governor there too, but Govern removes only
    Units. Even if the Rajas go, the Temple scores and gives it a way back in.
  others: >-
    Vijayanagara has {2 vijayanagara.vp} points and the Bahmanis {1 bahmani.vp}. Neither has taken anything
    off Delhi's {18 delhi.vp}.

- id: the-capital-arms
  title: The capital arms
  moves:
    - delhi: [limited, conscript, delhi, 5]
  say: >-
    Delhi has only {5 was.delhi.resources} Resources, so it buys the best bargain on the board: a Limited
    Conscript in the capital, {5 change.delhi.troop} Troops for {1 change.delhi.resources} Resource. Staying
    Eligible matters too, because it needs Collect Tribute soon.
  others: Those Troops are a long way from the Deccan. For now the south is left alone.

- id: the-passes-fall
  title: The passes fall
  moves:
    - draw: invasion_vijayanagara
      vijayanagara: [attack_and_plunder, mountain_passes]
      dice: [5, 2, 3, 6, 4, 6]
    - delhi: [done]
    - vijayanagara: [amass]
    - vijayanagara: [decline]
  say: >-
    Vijayanagara directs this Invasion, and Attacks first, while just {one was.mountain_passes.troop} Troop
    stands in the way. It falls, and Plunder takes Delhi down to {3 delhi.resources} Resources, as low as
    Plunder can go. Then Amass overfills the passes, and {one punjab.invader} Invader spills into Punjab. With
    no Influence, Vijayanagara can't take Gifts.
  others: >-
    Plunder in Punjab would cost Delhi Troops from its Provinces as well as money. Both southern factions
    would welcome that.
