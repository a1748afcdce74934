- id: event
  name: Event
  topic: cards
  summary: A card that sets the turn order with its flags, and offers an effect that one faction may carry
    out.
  details:
    - It shows the order of the factions, an unshaded effect and a shaded effect.
    - One Eligible faction may carry out one of the effects. That uses the same fork as a Command without a
      Decree.
    - Do as much of the chosen text as can be done.
  meaning:
    delhi: The shaded text tends to be yours, but judge each card by what it would do on this board.
    bahmani: Events can give you free growth, or a Rebel under the Khaljis. Read their limits closely.
    vijayanagara: An Event may take you farther than Compel or Migrate could, but only where its text allows.
  rules: ["2.3.1", "2.3.4"]
  related: [shaded-and-unshaded, stay-eligible, action-forks, eligible, deck]
  points: [event_text, card_may, must_act]

- id: shaded-and-unshaded
  name: Shaded and Unshaded
  topic: cards
  summary: The two effects on an Event card, of which the faction that takes the Event picks one.
  details:
    - Carry out one effect or the other, never both.
    - Any faction may pick either one.
    - The unshaded effect often hurts Delhi and the shaded one often helps it, but neither belongs to anyone.
  meaning:
    delhi: Go by the words and not the shading. A rival may use the shaded side if it suits them.
    bahmani: Both effects are open to you, so take whichever helps you more now.
    vijayanagara: An effect may help a rival as well. Compare the whole result with a plain Command.
  rules: ["2.3.4"]
  related: [event, stay-eligible, action-forks]
  points: [event_text]

- id: deck
  name: Deck
  topic: cards
  summary: The 35 cards of a game, stacked in four quarters with a Succession card between each and the next.
  details:
    - Each quarter has 6 Events. The first three also have 2 Mongol Invasions each, and the last has the 2
      Timurid cards.
    - The three Succession cards go between the quarters, in their fixed order.
    - That leaves 12 Events and 2 Mongol Invasions out of the game.
    - Only the current card is face up. You don't see the next one.
  meaning:
    delhi: You know how many Invasions a quarter holds, but not when they come. Keep your defence flexible.
    bahmani: You can count the cards to the next Succession. You can't know which Events lie before it.
    vijayanagara: The second Timurid card may come before the last Events do, so don't save your best move for
      them.
  rules: ["2.1", "2.2"]
  related: [event, mongol-invasion, succession, timurid-invasion, discard-pile]
  points: [deck, setup]

- id: discard-pile
  name: Discard Pile
  topic: cards
  summary: The stack of cards already played, open to everyone, with the latest on top and face up.
  details:
    - A card goes here once it has been resolved.
    - Two cards with the same face are still two cards when you count what has gone.
  meaning:
    delhi: Count the Invasions in it to know how many this quarter still holds.
    bahmani: It tells you how far the game has gone, and nothing about which card is next.
    vijayanagara: An Event that is in it won't come up again.
  rules: ["2.2", "2.3.7"]
  related: [deck, event, card-back]

- id: dynasty
  name: Dynasty
  topic: cards
  summary: >-
    The card that shows who rules in Delhi: the Khaljis at first, when you can't Rebel, and the Tughlaqs from
    the first Succession.
  details:
    - The game starts under the Khalji Dynasty. The card flips to Tughlaq at Zenith of the Delhi Sultanate.
    - The Rebel Command needs the Tughlaq Dynasty.
    - An Event can allow a Rebel in either Dynasty, if it says so.
  meaning:
    delhi: The first quarter is your time to prepare and to Govern. Only Events can cost you tribute in it.
    bahmani: Spend the Khalji years on Trade, Forts and Influence, and Rebel later where you can hold on.
    vijayanagara: Raise Temples and Influence while you wait, and watch for an Event that frees a Province
      early.
  rules: ["2.5", "2.7", "3.3.3", "3.4.3"]
  related: [rebel, zenith-of-the-delhi-sultanate, succession]

- id: succession
  name: Succession
  topic: cards
  summary: Three special cards that come in a fixed order, one between each quarter of the deck and the next.
  details:
    - The first is Zenith of the Delhi Sultanate. Rise of the Rebel Sultans is the second, and the third is
      Lords of the Deccan.
    - Carry out the steps on the card in the order printed.
    - Nobody takes an ordinary turn, and Eligibility stays as it was.
  meaning:
    delhi: The first two each give you a Campaign, and the third lets you pay to cut a rival's Influence.
    bahmani: Forts and Influence pay off at the first, and Control at the second.
    vijayanagara: Temples and Influence pay off at the first, and Control at the second.
  rules: ["2.5"]
  related: [zenith-of-the-delhi-sultanate, rise-of-the-rebel-sultans, lords-of-the-deccan, deck, dynasty]

- id: zenith-of-the-delhi-sultanate
  name: Zenith of the Delhi Sultanate
  topic: cards
  summary: The first Succession, which brings in the Tughlaq Dynasty, gives Delhi a Campaign, and rewards
    southern Structures and Influence.
  details:
    - The Dynasty becomes Tughlaq, so Rebel is now allowed.
    - Delhi may Campaign, through Delhi and the Provinces only.
    - The Bahmanis gain 1 Cavalry for each level of Influence and each Fort on the map.
    - Vijayanagara gains 1 Resource for each level of Influence and each Temple on the map.
  meaning:
    delhi: Use the Campaign to cover the Provinces that are about to Rebel. It can't touch Punjab or Mountain
      Passes.
    bahmani: Each early Fort and level of Influence is a token here, just when the fighting starts.
    vijayanagara: Each early Temple and level of Influence is a Resource here, just when you can start to
      Rebel.
  rules: ["2.5.1"]
  related: [succession, dynasty, campaign, rebel]
  points: [campaign, empty_pool]

- id: rise-of-the-rebel-sultans
  name: Rise of the Rebel Sultans
  topic: cards
  summary: The second Succession, which gives Delhi a Campaign, and each southern faction a free Limited
    Command and a reward of up to 3.
  details:
    - Delhi may Campaign, through Delhi and the Provinces only.
    - The Bahmanis may take a free Limited Command. They then gain as much as the Prosperity that they
      Control, 3 at most, in any mix of Resources and Cavalry.
    - Vijayanagara then does the same.
    - Each reward is counted after that faction's Command.
  meaning:
    delhi: You move first, so use the Campaign to spoil the majorities that they would use.
    bahmani: A free Rebel can raise your reward at once. A Migrate's shift still costs 1 Resource.
    vijayanagara: You act last. The reward is one of your few sources of Cavalry.
  rules: ["2.5.2"]
  related: [succession, free-command, limited-command, campaign]
  points: [campaign, empty_pool]

- id: lords-of-the-deccan
  name: Lords of the Deccan
  topic: cards
  summary: The third Succession, at which each faction may pay 3 Resources, up to three times, to move either
    Influence track one step.
  details:
    - Delhi buys first, then the Bahmanis, then Vijayanagara.
    - Each purchase moves one southern faction's Influence up or down by 1.
    - Release or recall Units after each step, before the next is bought.
  meaning:
    delhi: You have no track to raise, but you can pay to take points and Units from the leader.
    bahmani: Raise yourself or lower your rival, knowing that Vijayanagara gets to answer.
    vijayanagara: You have the last word, if you saved for it. What you spend is gone for Commands and for the
      tiebreak.
  rules: ["2.5.3"]
  related: [succession, influence, resources]
  points: [recall]

- id: victory
  name: Victory
  topic: cards
  summary: The highest score after the second Timurid card wins, and a tie goes to the faction with more
    Resources.
  details:
    - Delhi scores the Prosperity of the Tributary Provinces. It adds 3, less 1 for each Invader left in
      Delhi, and that adjustment is never worse than −3.
    - The Bahmanis score the Prosperity that they Control, their Forts on the map and their Influence.
    - Vijayanagara scores the Prosperity that it Controls, its Temples on the map and its Influence.
    - Only the final position counts. No lead ends the game early.
  meaning:
    delhi: Weigh a Province won back against a safer capital. The last battle is worth up to 6 points.
    bahmani: Forts and Influence are steadier points than a narrow majority, which can vanish on the last
      card.
    vijayanagara: Temples and Influence add to what you Control. Resources help only in a tie.
  rules: ["5.0", "5.1", "5.2", "5.3", "5.5"]
  related: [timurid-invasion, delhi-sultanate, bahmani-kingdom, vijayanagara-empire, prosperity, resources]
  points: [shared_victory, final_plunder]
