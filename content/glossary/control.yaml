- id: tributary
  name: Tributary
  topic: control
  summary: A Province with a Tributary marker, which scores for Delhi and which nobody can Control.
  also_asked: tribute marker; what does Tributary mean; what is the Tributary marker for; what is a vassal
    Province; what does the tribute marker on a Province do; who owns a Tributary Province
  facts:
    empty:
      says: A Tributary Province counts for Delhi's score and for Collect Tribute even if Delhi is outnumbered
        or has no piece there.
      rule: "1.6"
      also_asked: does Delhi need Troops in a Province to score it; do I need a garrison to keep tribute; does
        an empty Tributary still pay; does Delhi need a majority in a Tributary; if I pull all my Troops out
        do I lose the tribute; rivals outnumber me in a Tributary, do I still score it; nobody of mine is in
        Bengal, is it still my points; can the sultan leave a Province empty and keep it; no cubes there at
        all, does the sultan still get it; he left, is it still his
    control:
      says: Nobody Controls a Tributary Province, however large a majority they have.
      rule: "1.7"
      also_asked: can I Control a Tributary; I have the majority but the tribute marker is still there; can a
        Province be Tributary and Controlled at once; I have way more guys there but the marker is still on,
        is it mine
    stays:
      says: A Province stays Tributary until a Rebel or an Event removes the marker. Winning a battle or
        outnumbering Delhi there is not enough.
      rule: "1.6"
      also_asked: how do I get rid of the Tributary marker; I killed all of Delhi's Troops there, does the
        marker come off; does winning an Attack free the Province; is it automatically Independent when Delhi
        is wiped out; how do I stop a Province paying tribute; I have way more guys than Delhi there, why
        isn't it mine; does the marker fall off when the last Troop dies; can I free a Province by Attack
        alone; I killed every cube there, is it free now; does beating him take the marker off
    flip:
      says: When a Province becomes Tributary again, all Amirs and Rajas in it stay there and turn Obedient.
      rule: "1.6"
      also_asked: what happens to my Units when tribute is restored; Delhi took the Province back, do my guys
        flip; are my Amirs removed when it goes back to Tributary; do rebels turn Obedient when the marker
        returns; he took it back, are my guys gone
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
  also_asked: what does Independent mean; free Province; Province with no tribute marker; Independent versus
    Controlled; what happens once the tribute marker is off
  facts:
    how:
      says: A Province becomes Independent through Rebel or an Event, and its Prosperity then stops counting
        for Delhi's score and income.
      rule: "1.6"
      also_asked: how does a Province become Independent; how do I free a Province; what does Delhi lose when
        a Province breaks away; how do I liberate a region; does Delhi lose points when I Rebel; how do I take
        points from Delhi
    score:
      says: Independence alone gives a Province's Prosperity to nobody. A southern faction must Control the
        Province to score it.
      rule: "1.7"
      also_asked: do I score a Province just because it is Independent; I freed it, do I keep the points
        without a majority; does the one who Rebelled own the Province; is Independent the same as Controlled
    stays:
      says: A Province stays Independent, even if every rebel leaves or Delhi takes Control, until Demand
        Obedience or an Event makes it Tributary.
      rule: "1.6"
      also_asked: does a Province go back to Delhi by itself; Delhi retook the majority, is it Tributary again
        automatically; I killed all the rebels, does the tribute marker come back; does an abandoned Province
        revert; my Troops walked back into the rebel Province, is it mine again; how long does independence
        last; I walked out of my free area, does it go back to the sultan; he has the most there now, does it
        pay him again by itself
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
  also_asked: majority; how do I Control a Province; what do I need for Control; who Controls a Province; how
    does Control work; how is Control decided; how do I take over a Province; rule 1.7; how many pieces does
    it take to hold a free Province; what makes an Independent Province mine; how do I take a Province from
    the other southern player
  facts:
    count:
      says: Control takes more pieces than both other factions together, counting Structures and Units on
        either side. A tie is not enough, and neither is being the largest of three.
      rule: "1.7"
      also_asked: is a tie enough for Control; is having the most pieces enough; do I count both opponents
        together; I have 3 and they have 2 and 1, who Controls; 4 of mine against 2 and 2; is plurality
        enough; equal pieces, who gets the Province; do I have to beat each rival or their total; he has 2
        Troops and blue has 1 Amir, how many do I need; do I add up everyone else's pieces; I have 3, Delhi 2,
        yellow 2, is it mine; is it strictly more or at least as many; she has 3 and I have 3 plus a temple,
        whose is it; I have 4, he has 2 and she has 2, do I own it; whose area is it; is having the most
        enough; who owns this place; I have the biggest stack, is it mine
    where:
      says: Only an Independent Province can be Controlled. Tributary Provinces, Delhi, Punjab and Mountain
        Passes never are.
      rule: "1.7"
      also_asked: which spaces can be Controlled; does Control apply everywhere
    delhi:
      says: Delhi can Control an Independent Province, but gets no points or income from it until Demand
        Obedience makes it Tributary.
      rule: "1.7"
      also_asked: can Delhi have Control; does Delhi score Provinces it Controls; what good is Control for the
        sultan; does Delhi get points for a majority in a free Province; the sultan holds it but no marker,
        does he get the points
    flip:
      says: When the Bahmanis or Vijayanagara take Control of a Province, all their Units there turn
        Rebelling.
      rule: "1.7"
      also_asked: do my Units flip when I gain Control; can I Control a Province and stay Obedient; what
        happens when I take Control; do I have to turn my Amirs over when I get the majority; I got the
        majority in a free Province, do they stay face down
    lose:
      says: Control goes the moment that the majority does, and the points with it. Losing Control does not by
        itself turn anyone back to Obedient.
      rule: "1.7"
      also_asked: when do I lose Control; is Control checked immediately; when is the Control marker updated;
        do I keep Control until the end of the turn; I moved out and lost the majority, do I keep the points;
        does Control change right away after a loss; one of my Units died and we are level, is it still mine;
        when do I take my Control marker off; do points go down as soon as I lose the majority; do we check
        Control continuously; he walked in and now we are even, do I still own it; do I keep it until the end
        of the card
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
  also_asked: what does Uncontrolled mean; nobody has the majority; who scores a Province that no one
    Controls; who gets the points if we are tied in a Province; free Province with no one on top; what if no
    one has more than the rest
  facts:
    when:
      says: An Independent Province is Uncontrolled, and scores for nobody, if there is a tie, a three-way
        split with no majority, or no piece in it at all.
      rule: "1.7"
      also_asked: we have the same number of pieces in a Province, who scores; who owns an empty Independent
        Province; 2 against 2 in a free Province; three factions and no majority; it is two each in a freed
        Province, who has it; blue and yellow are level there, do both score; does anybody score an
        Uncontrolled Province; we are even there, who gets the points; two each, whose is it; nobody has more
        than half
    marker:
      says: An Uncontrolled Province has no Control marker, and does not go back to being Tributary.
      rule: "1.7"
      also_asked: does Delhi get an Uncontrolled Province; which marker goes on a tied Province; does an
        Uncontrolled Province pay tribute
    structures:
      says: Forts and Temples still score in an Uncontrolled Province.
      rule: "5.2"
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
  also_asked: what does Obedient mean; face down Units; blank side; Obedient versus Rebelling; what is the
    plain side for; what does being Obedient do for me; why would I stay Obedient; what are the effects of
    being face down
  facts:
    sides:
      says: An Amir or Raja is Obedient with its blank side up, and Rebelling with its embossed symbol up.
      rule: "1.4.5"
      also_asked: which side is Obedient; which way up is Rebelling; how do I tell if a Unit is Rebelling; is
        the symbol side Obedient or Rebelling; what does the embossed end mean
    govern:
      says: Govern can remove Obedient Amirs and Rajas, up to 2 in a space, so they are not safe from a
        Governor.
      rule: "3.2.3"
      also_asked: are Obedient Units safe; how does Delhi get rid of Obedient Units; can Delhi hurt my
        Obedient Rajas; how do I remove Amirs that are not Rebelling
    attack:
      says: Delhi can't Attack a faction whose Units in the space are all Obedient, unless a card flips them.
        The other southern faction can.
      rule: "3.2.4"
      also_asked: can Delhi Attack Obedient Units; can the sultan hit me if I haven't Rebelled; can the
        Bahmanis Attack Obedient Rajas; does being Obedient protect me from the other southern player; my guys
        are all face down, can the Troops go after them; is yellow safe from me because he is Obedient
    count:
      says: Obedient Units still count toward majorities, and may Attack, Migrate and Build as usual. They are
        not on Delhi's side.
      rule: "1.7"
      also_asked: do Obedient Units count for Control; can Obedient Units Attack; do Obedient Amirs count as
        Delhi's pieces; do face down Rajas count for the majority; must I be Rebelling to Attack; does
        Obedient mean allied with Delhi; do Obedient Units fight back; do face down guys count; do hidden ones
        help me hold it
    turn:
      says: Rebelling Units turn Obedient when they Migrate into a Tributary Province, and when their Province
        becomes Tributary. You can't flip them at will.
      rule: "1.4.5"
      also_asked: how do I flip back to Obedient; when do Units become Obedient again; can I choose to turn my
        Units face down; can I stop Rebelling; how do I unflip; is there an action to turn my guys back; do
        rebels calm down over time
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
  also_asked: what does Rebelling mean; face up Units; what is the downside of Rebelling Units; are Rebelling
    Units safe from Governors; what does being face up do; is it bad to be Rebelling; what is the risk once my
    Units flip
  facts:
    when:
      says: Your Units turn Rebelling when you Rebel, take Control of their Province, Migrate them into your
        Control or Attack Delhi's pieces with them. So do Rajas just brought in by a Compel that removes a
        Troop or Governor.
      rule: "1.4.5"
      also_asked: when do my Units flip; what makes a Unit Rebelling; when do I turn my Amirs symbol up; all
        the ways to become Rebelling; what causes Rajas to flip; why did my Rajas just turn over; list what
        flips a Unit
    attacked:
      says: When Delhi Attacks you, all your Units in the space turn Rebelling before the roll.
      rule: "3.2.4"
      points: [defenders_flip]
      also_asked: do my Units flip when Delhi Attacks them; does defending make me Rebelling
    new:
      says: A new Amir or Raja is placed Obedient, unless its faction Controls the Province or a card or
        Decree says otherwise.
      rule: "1.4.5"
      points: [new_units]
      also_asked: which side up do new Units come in; are Rallied Units Obedient; do I place recruits face
        down; which way up do new guys go; do fresh recruits come in hidden
    stay:
      says: Losing Control of a Province does not by itself turn your Rebelling Units back to Obedient.
      rule: "1.7"
    status:
      says: >-
        Rebelling Units don't end tribute just by being there: a Unit's side and a Province's status are
        separate things.
      rule: "1.4.5"
      also_asked: does a Rebelling Unit stop the Province paying tribute; can there be Rebelling Units in a
        Tributary; is Rebelling the same as Independent; does flipping my Units free the Province; does having
        a rebel in a Province cancel the tribute; my guys are face up but the marker is on, does he still
        score it
    mongols:
      says: Mongol Invaders are always Rebelling.
      rule: "1.4.5"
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
