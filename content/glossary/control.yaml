- id: tributary
  name: Tributary
  topic: control
  summary: A Province with a Tributary marker, which scores for Delhi and which nobody can Control.
  details:
    - Its Prosperity counts for Delhi's score and for Collect Tribute, even if Delhi has no piece there.
    - Nobody Controls a Tributary Province, however large a majority they have.
    - It stays Tributary until a Rebel or an Event removes the marker.
    - When a Province becomes Tributary again, all Amirs and Rajas in it turn Obedient.
  meaning:
    delhi: Tributaries are your points and your income. You don't need a majority in them, or any piece at
      all.
    bahmani: Your pieces here still earn Trade, but the Prosperity is Delhi's until the marker comes off.
    vijayanagara: A Temple here still pays Tax. The Prosperity gives you nothing until the Province is
      Independent and yours.
  rules: ["1.6", "1.7", "4.2.3"]
  related: [independent, rebel, demand-obedience, collect-tribute, control]

- id: independent
  name: Independent
  topic: control
  summary: A Province without a Tributary marker, which is either Controlled by one faction or Uncontrolled.
  details:
    - A Province becomes Independent through Rebel or an Event. Its Prosperity then stops counting for Delhi.
    - That alone gives the Prosperity to nobody. A southern faction must Control the Province to score it.
    - It stays Independent, even if every rebel leaves, until Demand Obedience or an Event makes it Tributary.
  meaning:
    delhi: It gives you no points and no income. Get a majority and a Governor there, then Demand Obedience.
    bahmani: Make sure that the majority is yours, or you may have freed the Province for Vijayanagara.
    vijayanagara: With a majority it gives you points and Tax. Without one it gives you neither.
  rules: ["1.6", "1.7"]
  related: [tributary, control, uncontrolled, rebel, demand-obedience]

- id: control
  name: Control
  topic: control
  summary: You Control an Independent Province when you have more pieces there than everyone else put
    together.
  details:
    - >-
      Count all pieces: Units, on either side, and Structures. A tie is not enough, and neither is being the
      largest of three.
    - Only an Independent Province can be Controlled. Tributary Provinces, Delhi, Punjab and Mountain Passes
      never are.
    - When the Bahmanis or Vijayanagara take Control, all their Units in the Province turn Rebelling.
    - Control goes as soon as the majority does. Losing it turns nobody back to Obedient.
  meaning:
    delhi: Control scores nothing for you. It is the step before Demand Obedience, which also needs a
      Governor.
    bahmani: Control scores the Province's Prosperity. With a majority of one, a single loss or recall ends
      it.
    vijayanagara: Control gives you the Prosperity as points and as Tax. Temples count, but so do both of your
      rivals.
  rules: ["1.7"]
  related: [uncontrolled, independent, tributary, piece, rebelling, rebel]
  points: [control_timing, control_after_losses, new_units]

- id: uncontrolled
  name: Uncontrolled
  topic: control
  summary: An Independent Province where nobody outnumbers all the others together, so nobody scores its
    Prosperity.
  details:
    - A tie leaves a Province Uncontrolled. So does a three-way split with no majority, or having no pieces in
      it at all.
    - It has no Control marker, and it does not go back to being Tributary.
    - Forts and Temples in it still score.
  meaning:
    delhi: It pays you nothing, just as if a rival held it. Taking it back needs a majority and a Governor.
    bahmani: A tie keeps the points from Vijayanagara without giving them to you. One more Amir or a Fort may
      tip it.
    vijayanagara: A tie keeps the points from the Bahmanis, but pays you no Tax on its Prosperity. One Raja or
      a Temple may tip it.
  rules: ["1.7", "5.1", "5.2", "5.3"]
  related: [control, independent, prosperity]

- id: obedient
  name: Obedient
  topic: control
  summary: An Amir or Raja with its symbol down, which Govern can remove but Delhi can't ordinarily Attack.
  details:
    - Govern can remove Obedient Units, up to 2 in a space.
    - Delhi can't Attack a faction whose Units in the space are all Obedient. The other southern faction can.
    - Obedient Units still count toward majorities, and fight as usual.
    - Units turn Obedient when they Migrate into a Tributary Province, and when their Province becomes
      Tributary.
  meaning:
    delhi: Use Govern on them, since Attack won't do. Don't overlook them, as they count toward a Rebel.
    bahmani: Obedient Amirs are safe from Delhi's Attack, but not from a Governor. Being Obedient binds you to
      nothing.
    vijayanagara: Obedient Rajas can gather in peace wherever there is no Governor. They turn over when you
      take Control.
  rules: ["1.4.5", "3.2.3", "3.2.4"]
  related: [rebelling, govern, attack, migrate, tributary]
  points: [new_units, delhi_target, defenders_flip]

- id: rebelling
  name: Rebelling
  topic: control
  summary: An Amir or Raja with its symbol up, which Delhi can Attack but Govern can't remove.
  details:
    - Your Units turn Rebelling when you Rebel, when you take Control of their Province, when they Migrate
      into your Control, and when they Attack Delhi.
    - Losing Control does not turn them back.
    - A Unit's side and a Province's status are separate things. Rebelling Units don't end tribute by being
      there.
    - Mongol Invaders are always Rebelling.
  meaning:
    delhi: You can Attack them, and you can't Govern them away. Their Province pays tribute for as long as it
      has its marker.
    bahmani: You swap the danger of Govern for the danger of Attack, and your Amirs stay Rebelling if you lose
      Control.
    vijayanagara: Control always exposes your Rajas to Attack. It is worth it where you can Rally faster than
      you lose them.
  rules: ["1.4.5", "1.6", "1.7", "3.2.3", "3.2.4"]
  related: [obedient, rebel, control, attack, govern]
  points: [new_units, defenders_flip, supporters_flip, delhi_target]
