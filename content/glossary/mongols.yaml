- id: mongol-invader
  name: Mongol Invader
  topic: mongols
  summary: A red cube, one of 12, belonging to the Mongols, who are no player's faction and fight only Delhi.
  also_asked: Mongols; red cubes; who are the Mongols; how many Mongol cubes are there; can someone play as
    the Mongols; what are the red pieces
  facts:
    director:
      says: No player owns the Mongols. The southern faction shown on a Mongol Invasion card directs them for
        that card.
      rule: "2.4"
      also_asked: who controls the Mongols; who moves the Invaders; does Delhi ever run the Mongols; who rolls
        for the Mongols; who decides what the horde does; who plays the Mongol side; whose turn is it to be
        the Mongols; who is in charge of the red cubes; who plays red; who rolls for the horde
    only-delhi:
      says: The Mongols keep to Mountain Passes, Punjab and Delhi, and fight only the Sultanate. They never
        enter a Province or attack a southern faction.
      rule: "3.5"
      also_asked: can the Mongols attack me as Bahmani; can I send the Mongols against Vijayanagara; can
        Invaders move into Provinces; can the Mongols go south; do Mongols hurt the southern players; where
        can the Mongols go; can I aim the Mongols at yellow; am I safe from the Mongols in the south; can red
        attack me as the Bahmanis; can the red cubes come south; can I send the horde at the other rebel; will
        the invaders ever hurt yellow
    rebelling:
      says: Mongol Invaders are Units and are always Rebelling, so Delhi may Attack them, but can't Govern
        them away.
      rule: "1.4.5"
      also_asked: can Delhi Attack the Mongols; are Mongols Obedient or Rebelling; can a Governor remove
        Invaders; how do I get rid of Mongols
    cavalry:
      says: The Mongols never use Cavalry tokens, not even their director's. They get one free Charge in each
        battle instead.
      rule: "1.10"
      also_asked: do Mongols use Cavalry; can I spend my horses for the Mongols; do the Invaders take tokens
        from the pool; do the Mongols get Cavalry; does the horde have horses
    score:
      says: The Mongols score nothing and can't win, and their director gets none of their Plunder.
      rule: "5.0"
      also_asked: can the Mongols win; do I get points for the Mongols; do I keep the money that the Mongols
        Plunder; who gets the stolen Resources; do Mongols count as my pieces; is it possible for the Mongols
        to win; do the Mongols have a score; do I keep the loot when I run the horde
  meaning:
    delhi: Those that you leave alive will Plunder, and those in Delhi at the end cost you points.
    bahmani: They are a way to hurt Delhi, and never score for you. Time them to help your own Rebel.
    vijayanagara: They weaken Delhi for both southern factions alike, and never count toward your Control.
  rules: ["1.4.1", "1.4.5", "2.4", "3.5"]
  related: [mongol-invasion, amass, advance, attack-and-plunder, timurid-invasion]
  points: [mongol_dice, mongol_charge]

- id: mongol-invasion
  name: Mongol Invasion
  topic: mongols
  summary: A special card on which the southern faction shown carries out two Mongol Commands, and may then
    take Compromising Gifts.
  also_asked: Mongol card; what happens on a Mongol Invasion card; a Mongol card came up, what do we do; how
    does an Invasion work; rule 2.4
  facts:
    who:
      says: Each Mongol Invasion card shows who directs it, the Bahmanis or Vijayanagara, whether or not that
        faction is Eligible.
      rule: "2.4"
      also_asked: who plays the Invasion card; can I direct the Mongols while Ineligible; which player runs
        this Invasion
    two:
      says: The director of an Invasion carries out exactly two Mongol Commands, one after the other, from
        Amass, Advance, and Attack and Plunder. The same one may be chosen twice.
      rule: "2.4"
      also_asked: how many Mongol Commands do I get; can I Amass twice; what can the Mongols do; must I use
        both Mongol actions; can I skip the Invasion; can I Plunder twice; what are the Mongol Commands; can I
        do just one Mongol action; can I Advance and then Attack on one card; can the Mongols go from the
        Passes to Delhi and Plunder on one card; how many things does the horde do
    free:
      says: >-
        Mongol Commands are free: the faction that directs them pays nothing.
      rule: "3.5"
      also_asked: do Mongol Commands cost Resources; who pays for the Mongols; does Amass cost anything; do I
        pay to Advance the Invaders
    turn:
      says: Nobody takes an ordinary turn on a Mongol Invasion card, and Eligibility stays as it was.
      rule: "2.4"
      also_asked: do we get normal actions on an Invasion card; does running the Mongols use my turn; can
        Delhi act on a Mongol card
  meaning:
    delhi: It opens a second front, and can take Troops from the south without your rivals lifting a finger.
    bahmani: On your card, pick the threat that suits your position. The Mongols are not your allies.
    vijayanagara: On your card, choose between massing, moving and Plunder, and mind that you don't just hand
      the south to the Bahmanis.
  rules: ["2.4", "3.5"]
  related: [amass, advance, attack-and-plunder, compromising-gifts, mongol-invader, ineligible]
  points: [deck]

- id: amass
  name: Amass
  topic: mongols
  summary: The Mongol Command that places 3 Invaders in Mountain Passes, with any above 4 spilling on toward
    Delhi.
  also_asked: how does Amass work; how do I add Mongols; how many Invaders does Amass place; where does Amass
    put them
  facts:
    three:
      says: Amass needs at least one Invader Available, and places 3, or all that are left if there are fewer.
        You can't choose to place less.
      rule: "3.5.1"
      also_asked: can I Amass fewer than 3; only 2 Mongols left in supply, can I Amass; can I Amass with no
        Invaders Available; must I place all three
    overflow:
      says: After an Amass, any Invaders above 4 in Mountain Passes move to Punjab, and then any above 4 in
        Punjab move to Delhi.
      rule: "3.5.1"
      also_asked: how does overflow work; when do Mongols spill over; more than 4 Mongols in Punjab after
        Amass; can Amass reach Delhi; what is the Mongol stacking limit; does the overflow carry on to the
        capital; seven Invaders in the Passes after Amass
  meaning:
    delhi: Amass after Amass spills past your garrisons to the capital. There are only 12 Invaders, so count
      them.
    bahmani: It builds the threat, but Delhi may get a turn before you can use it.
    vijayanagara: Look at where the overflow will land. That can matter more than the 3 new cubes.
  rules: ["3.5.1"]
  related: [advance, attack-and-plunder, mountain-passes, punjab, mongol-invasion]

- id: advance
  name: Advance
  topic: mongols
  summary: The Mongol Command that moves one or more Invaders a single step, from Mountain Passes to Punjab or
    from Punjab to Delhi.
  also_asked: how does Advance work; how do the Mongols move; how far do Mongols move; can the Mongols move
    backwards
  facts:
    step:
      says: One Advance covers one step, so going from Mountain Passes to Delhi takes both Commands of the
        card.
      rule: "3.5.2"
      also_asked: can Mongols go from the Passes straight to Delhi; can one Advance move both groups; can
        Invaders skip Punjab; can the Mongols move two spaces; how many Advances to reach the capital; can the
        Mongols go from the Passes to Delhi and also Plunder
    many:
      says: An Advance moves as many of the Invaders in the space as you like, but at least one, and starts no
        battle.
      rule: "3.5.2"
      also_asked: how many Mongols can Advance; do all the Invaders have to move; can I leave some Mongols
        behind; does Advance trigger a fight
    overflow:
      says: Nothing overflows after an Advance. The limit of 4 Invaders belongs to Amass alone.
      rule: "3.5.2"
      also_asked: can I Advance more than 4 into Punjab; does the limit of four apply to Advance; can there be
        6 Mongols in Punjab
  meaning:
    delhi: The threat can jump a space closer between your turns. Defend the space where Plunder would hurt
      most.
    bahmani: Going from Mountain Passes to Delhi takes both Commands of the card, and leaves none to Plunder
      with.
    vijayanagara: It only sets up a blow. See what your second Command can do against the defenders there.
  rules: ["3.5.2"]
  related: [amass, attack-and-plunder, punjab, delhi, mongol-invasion]

- id: attack-and-plunder
  name: Attack and Plunder
  topic: mongols
  summary: The Mongol Command in which the Invaders in one space fight Delhi's pieces there, and the survivors
    then take Resources and Troops.
  also_asked: Plunder; how does Plunder work; what happens when the Mongols attack; what does Delhi lose to a
    raid; rule 3.5.3
  facts:
    battle:
      says: Attack and Plunder takes place in one space with Invaders. If Delhi has pieces there, a battle
        comes first. If not, the Invaders just Plunder.
      rule: "3.5.3"
      also_asked: can the Mongols Plunder an empty space; can Mongols attack in two spaces with one Command;
        does the battle come before the Plunder; no Troops there, is there still a fight
    resources:
      says: Each Invader that survives to Plunder drains Delhi's Resources, but never to below 3. If Delhi has
        fewer than 3 already, it neither loses nor gains any.
      rule: "3.5.3"
      also_asked: can Plunder take me to zero; how low can the Mongols drain my money; what is the floor on
        Plunder; I have 2 Resources when they Plunder; can the Mongols bankrupt Delhi; I have 4 Resources and
        three Mongols Plunder; do I go up to three if I have less; Delhi only has 2 bucks and gets Plundered;
        the sultan is broke, does the raid take more
    amount:
      says: Plunder costs Delhi 1 Resource for each surviving Invader, in any of the three spaces, but never
        takes it below 3.
      rule: "3.5.3"
      points: [plunder]
      also_asked: how much money do the Mongols take; how many Resources per Invader; what does Plunder in the
        Passes cost
    troops:
      says: For each surviving Invader, Plunder removes 1 Troop from the Provinces if it is in Punjab, 2 if it
        is in Delhi, and none if it is in Mountain Passes.
      rule: "3.5.3"
      also_asked: how many Troops does Plunder remove; Mongols sack the capital, how many Troops do I lose; do
        I lose Troops to Plunder in the Passes; what happens when Mongols Plunder Delhi; where do the
        Plundered Troops come from
    choice:
      says: Delhi chooses which Troops in the Provinces are lost to Plunder, and Governors can't go in their
        place.
      rule: "3.5.3"
      also_asked: who picks the Troops lost to Plunder; can I lose a Governor instead of a Troop to Plunder;
        can the Mongol player choose which Province loses Troops
    home:
      says: After a Plunder, any Invaders above 3 in that space go back to Available, and the rest stay.
      rule: "3.5.3"
      also_asked: do the Mongols leave after Plundering; how many Invaders stay after a raid; do Mongols go
        home; do Invaders remain on the map after the card; six Mongols just Plundered, do they all stay
  meaning:
    delhi: You pick which Provinces give up Troops. Every Invader that you kill first is one that takes
      nothing.
    bahmani: Survivors thin Delhi's garrisons far from the fighting, which can leave you a majority.
    vijayanagara: It weakens Delhi, but don't count on the Troops leaving the Province that you want.
  rules: ["3.5.3"]
  related: [mongol-invasion, punjab, delhi, troop, resources]
  points: [plunder, mongol_dice, mongol_charge]

- id: compromising-gifts
  name: Compromising Gifts
  topic: mongols
  summary: After directing a Mongol Invasion, you may give up 1 Influence for 2 Resources and 2 Cavalry.
  also_asked: Gifts; what are Compromising Gifts; what do the Gifts give; what do I get for directing the
    Mongols; trade Influence for money and horses; what do the Gifts cost; can I get something for myself out
    of the Invasion; what is the bribe on the Mongol card
  facts:
    who:
      says: Only the faction that directed the Invasion may take Compromising Gifts, once, after its two
        Commands, and only if it has at least 1 Influence.
      rule: "2.4"
      also_asked: who can take the Gifts; can I take Gifts at Influence 0; can Delhi take the Gifts; can I
        take the Gifts twice; when do I take the Gifts
    optional:
      says: Compromising Gifts are optional.
      rule: "2.4"
      also_asked: must I take the Gifts; can I decline the Gifts; do I have to lose Influence after an
        Invasion; am I forced to accept the bribe; can I say no to the Gifts
    recall:
      says: The Influence lost to Compromising Gifts recalls Units to the track as usual.
      rule: "2.4"
      also_asked: if taking Gifts drops my Influence do Rajas go back on the track
  meaning:
    delhi: A rival who takes them drops a point and perhaps some Units, but comes away better armed.
    bahmani: Set the money and tokens against a point, a weaker Trade or Conspire, and perhaps some Amirs.
    vijayanagara: They send 2 Rajas back to the track, and dropping below level 2 blunts Compel.
  rules: ["2.4"]
  related: [mongol-invasion, influence, cavalry, resources]
  points: [recall, empty_pool]

- id: timurid-invasion
  name: Timurid Invasion
  topic: mongols
  summary: Two cards in the last quarter of the deck, of which the first gathers Invaders and the second
    attacks Delhi and ends the game.
  also_asked: Timur; what are the Timurid cards; how many Timurid cards are there; when does Timur come; the
    final invasion; when will Timur appear; how early can Timur arrive; who is Timur in the game
  facts:
    first:
      says: The first Timurid card places half of the Available Invaders, rounded down, in Mountain Passes.
        They don't overflow, and play goes on.
      rule: "2.6"
      also_asked: what does the first Timurid card do; how many Mongols does the first Timur card add; does
        the first Timur card end the game; do I round up or down for Timur's Invaders; 9 Mongols Available at
        the first Timurid
    second:
      says: On the second Timurid card, the Mongols fight in Mountain Passes, then in Punjab, then round after
        round in Delhi.
      rule: "2.6"
      also_asked: what does the second Timurid card do; how does the final battle work; what order are Timur's
        battles in; how many rounds in Delhi at the end; how do we resolve the last invasion; how does the
        final invasion go; walk me through the last battle
    forward:
      says: >-
        In Timur's invasion all surviving Units, Delhi's as well as the Mongols', are carried forward to the
        next battle: from Mountain Passes to Punjab, and on to Delhi.
      rule: "2.6"
      also_asked: do my Troops fall back during Timur; do survivors move on in the final invasion; what
        happens to my Units in Punjab after Timur's battle there; do frontier Troops join the last stand
    plunder:
      says: >-
        {final_plunder? With your rule option on, each round of Timur's battle in Delhi costs Delhi Resources, as
        Plunder does|Timur's battles have no Plunder. The Mongol aid says so, though rule 2.6 is unclear about
        Delhi}.
      rule: "2.6"
      points: [final_plunder]
      also_asked: does Timur Plunder; do I lose Resources in the final invasion; is there looting in the last
        battle
    end:
      says: The game ends as soon as the second Timurid card is resolved. Any cards left are not played, and
        nobody gets another turn.
      rule: "2.6"
      also_asked: when does the game end; what triggers the end of the game; do we play the remaining cards
        after Timur; do I get a last turn; do we finish the deck; how does the game finish; is there a final
        round; how do we know the game is over; does the game end when the deck runs out; do we finish the
        round after Timur; do we get one last turn; are the remaining cards played
    score:
      says: After Timur, Delhi adds 3 points, less 1 for each Invader in Delhi, and never loses more than 3.
        Losing the capital does not by itself lose the game.
      rule: "5.1"
      also_asked: does Delhi lose automatically if the capital falls; is the game over if the Mongols take
        Delhi
  meaning:
    delhi: Only the Invaders left in Delhi count. Garrisons on the frontier matter because they thin them out
      first.
    bahmani: The end can come on any card after the first Timurid, so hold points that will last.
    vijayanagara: Don't count on one more turn. Secure your Control and Temples early in the last quarter.
  rules: ["2.6", "5.0", "5.1"]
  related: [victory, delhi, mongol-invader, deck]
  points: [timur, first_timurid, final_plunder, mongol_dice, deck]
