- id: no-rebel-before-the-first-succession
  topic: successions
  question: I have the majority in a Tributary Province. Can I take the Rebel Command before the first Succession?
  also_asked: [can i rebel before the first succession, rebel during khalji, can i revolt on the first turn,
    when can i start rebelling, is rebel allowed at the beginning of the game,
    dynasty card has not flipped can i go independent, why cant i rebel yet,
    early uprising with a majority, what does the khalji dynasty forbid, do i have to wait for tughlaq]
  answer: No
  statement: You can't Rebel until the first Succession starts the Tughlaq Dynasty, unless a card says so.
  reason: The game starts under the Khalji Dynasty, when only an Event can grant a Rebel.
  general: true
  rules: ["3.3.3", "3.4.3", "2.5.1"]
  terms: [rebel, dynasty, succession]
  cards: [succession_1]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 4 amirs, troop
  steps:
    - bahmani: [rebel, maharashtra]
      refused: "3.3.3"
      because: khalji
      say: Four to one, but it is too early.
  near:
    question: Can I after it?
    also_asked: [can i rebel after the first succession, rebel under tughlaq, what does the tughlaq dynasty change,
      dynasty has flipped can i revolt now, does the dynasty ever flip back,
      can i still rebel late in the game, is rebel open after zenith,
      does rebellion stay legal after the second succession]
    answer: Yes
    statement: From the first Succession to the end of the game, the Bahmanis and Vijayanagara may Rebel in Tributary Provinces where they outnumber all others together.
    reason: The Dynasty turns Tughlaq there, and never turns back.
    steps:
      - table: [special_card, succession_1]
      - delhi: [done]
        say: The Dynasty changes.
      - bahmani: [limited, rebel, maharashtra]
        say: Maharashtra breaks away.
        expect: {control: {maharashtra: bahmani}}

- id: when-a-succession-comes
  topic: successions
  question: How many cards come before the first Succession?
  also_asked: [when does the succession come up, how do i build the deck, how many cards are in the deck,
    how long is the game, how many events per pile, are successions shuffled in,
    how many cards until the dynasty flips, how many mongol invasions are there, deck setup,
    how many successions are there]
  answer: 8 cards
  statement: The Successions are the 9th, 18th and 27th of the deck's 35 cards. Each quarter has six Events and two Mongol Invasions, but the last has two Timurid cards instead of Invasions.
  reason: Six Events and two Mongol Invasions make a quarter. The Successions are not shuffled in, so they are the 9th, 18th and 27th cards.
  general: true
  rules: ["2.1"]
  terms: [deck, succession]
  cards: [succession_1, succession_2, succession_3]
  mode: play
  position:
    seen: [3, invasion_bahmani, 5, 12, invasion_vijayanagara, 20, 31]
    card: 8
    ineligible: [bahmani, vijayanagara]
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [pass]
      say: That was the eighth card, and only one can come next.
      expect: {did: card succession_1}
  near:
    question: How many Events are left out of the deck?
    also_asked: [do we use all the event cards, how many cards are removed at setup, is every event in the game,
      what do i do with the leftover cards, will my card definitely come up, unused events back in the box,
      spare mongol cards, how many events get played]
    answer: 12 Events
    statement: Twelve of the 36 Events and two of the eight Mongol Invasions are left out of the deck each game.
    reason: Four quarters of six use 24 of the 36. The last Timurid card may cut off some of those too.
    steps:
      - delhi: [pass]
        say: Six Events have filled this quarter, and no seventh can be drawn.
        expect: {did: card succession_1}

- id: rebel-opens-at-the-first-succession
  topic: successions
  question: Does the first Succession give me a Rebel on the spot?
  also_asked: [do provinces become independent at zenith, do we revolt automatically when the dynasty flips,
    free rebellion at the first succession, do tributary markers come off under tughlaq,
    i have the majority when the dynasty changes is it mine, do my guys flip at zenith,
    instant rebel on the dynasty card, does the sultan lose regions at the first succession]
  answer: No
  statement: The first Succession makes Rebel legal, but frees no Province and gives no free Rebel.
  reason: It starts the Tughlaq Dynasty, which makes Rebel legal. You still need a turn of your own to use it.
  rules: ["2.5.1", "3.3.3"]
  terms: [zenith-of-the-delhi-sultanate, dynasty, rebel]
  cards: [succession_1]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 4 amirs
  steps:
    - table: [special_card, succession_1]
      say: The Dynasty changes, and Maharashtra is still Tributary.
      expect: {dynasty: tughlaq, control: {maharashtra: tributary}, can: bahmani rebel maharashtra, asks: table who}
  near:
    question: Can I Rebel during the second Succession?
    also_asked: [rebel during rise of the rebel sultans, which commands can i use at the second succession,
      free attack at succession 2, can the free action be a revolt, rally for free at rise,
      is the succession command restricted, free independence at the second succession,
      can i build with the free succession action]
    answer: Yes
    statement: The second Succession's free Limited Command may be any of your Commands, on its usual conditions, even a Rebel. It can't be a Decree such as Build.
    reason: That card gives each southern faction a free Limited Command, and Rebel is one.
    rules: ["2.5.2"]
    change: {dynasty: tughlaq, card: succession_2}
    steps:
      - bahmani: [rebel, maharashtra]
        say: Maharashtra breaks away for nothing.
        expect: {control: {maharashtra: bahmani}, resources: {bahmani: 2}}

- id: zenith-pays-in-different-coin
  topic: successions
  question: At the first Succession, can the Bahmanis take their reward as Resources?
  also_asked: [what does zenith pay, forts plus influence reward, what happens at the first succession,
    how do we resolve zenith of the delhi sultanate, what happens when the dynasty flips,
    how many horses does teal get at succession 1, how much money for yellow at zenith,
    can i choose money instead of cavalry at the first succession, do temples pay at the succession]
  answer: No
  statement: At the first Succession the Dynasty turns Tughlaq and Delhi may Campaign. The Bahmanis gain Cavalry equal to Influence plus Forts, and Vijayanagara Resources equal to Influence plus Temples.
  reason: The Bahmanis get Cavalry, for Influence plus Forts. Vijayanagara gets Resources, for Influence plus Temples.
  general: true
  rules: ["2.5.1"]
  terms: [zenith-of-the-delhi-sultanate, cavalry, resources]
  cards: [succession_1]
  position:
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs, fort
      karnataka: 2 rajas, temple
  steps:
    - table: [special_card, succession_1]
      say: Two tokens for the Bahmanis, and 3 Resources for Vijayanagara.
      expect: {cavalry: {bahmani: 2, vijayanagara: 0}, resources: {bahmani: 0, vijayanagara: 3}}
  near:
    question: Can they choose at the second Succession?
    also_asked: [what happens at the second succession, how do we resolve rise of the rebel sultans,
      what do i get at succession 2, can i split the reward between money and horses,
      second succession payout, steps of the middle succession card, take cavalry as yellow at rise,
      mix of coins and tokens for controlled provinces]
    answer: Yes
    statement: At the second Succession, Delhi may Campaign. Each southern faction then gets a free Limited Command, and any mix of Resources and Cavalry equal to its Controlled Prosperity, up to 3.
    reason: That reward is any mix of Resources and Cavalry.
    general: true
    rules: ["2.5.2"]
    change: {dynasty: tughlaq, card: succession_2, spaces: {maharashtra: "independent, 2 amirs, fort"}}
    steps:
      - bahmani: [done, 1]
        say: For 2 Controlled Prosperity, they take one of each.
        expect: {cavalry: {bahmani: 1}, resources: {bahmani: 1}}

- id: delhi-campaigns-at-two-successions
  topic: successions
  question: Does Delhi get anything at the first two Successions?
  also_asked: [what does delhi get at a succession, does the sultan move at zenith,
    free campaign on the dynasty card, is the succession campaign optional,
    does black collect tribute at a succession, delhis part of rise of the rebel sultans,
    does the sultanate get a free command at succession 2, army move when the ruler changes]
  answer: Yes
  statement: Delhi may Campaign at the first and second Successions, through Delhi and the Provinces only. It gains no Resources or Cavalry from them.
  reason: Each lets it Campaign, before the southern factions take their part.
  rules: ["2.5.1", "2.5.2"]
  terms: [succession, campaign]
  cards: [succession_1, succession_2, succession_3]
  position:
    spaces:
      delhi: 4 troops
  steps:
    - table: [special_card, succession_1]
    - delhi: [delhi, malwa, 4, done]
      say: Four Troops go to Malwa, and the treasury stays empty.
      expect: {pieces: {malwa: {troop: 4}}, resources: {delhi: 0}, cavalry: {delhi: 0}}
  near:
    question: Does it Campaign at the third as well?
    also_asked: [campaign at lords of the deccan, does delhi move at the third succession,
      free command at succession 3, any payout at the last succession,
      does every succession give a campaign, do we get horses at lords, income at the third succession,
      is the last succession like the others]
    answer: No
    statement: The third Succession gives no Campaign, free Command or reward. It only sells Influence shifts.
    reason: That card is only about buying Influence shifts.
    rules: ["2.5.3"]
    change: {dynasty: tughlaq, resources: {delhi: 3}}
    steps:
      - table: [special_card, succession_3]
        say: Delhi's only choice is what to buy.
        expect: {asks: delhi buy_shift, did_not: campaign}

- id: succession-campaign-avoids-the-frontier
  topic: successions
  question: Can Delhi use a Succession's Campaign to reinforce Punjab?
  also_asked: [succession campaign to the mountain passes, pull troops out of punjab at zenith,
    where can the succession campaign go, use the free campaign against the mongols,
    reinforce the frontier on the dynasty card, can the zenith campaign start in the capital,
    route through punjab at rise, limits on the succession move]
  answer: No
  statement: A Succession's Campaign may use only Delhi and the Provinces. It can't start in, cross or end in Punjab or Mountain Passes.
  reason: That Campaign may use only Delhi and the Provinces. It can't start in, cross or end in either Invasion Region.
  rules: ["2.5", "4.2.2"]
  terms: [campaign, succession, punjab]
  cards: [succession_1, succession_2]
  position:
    spaces:
      delhi: 4 troops
      punjab: 3 mongols
  steps:
    - table: [special_card, succession_1]
    - delhi: [delhi, punjab]
      refused: "2.5.1"
      say: The Troops in Delhi try to head north.
  near:
    question: Can an ordinary Campaign go there?
    also_asked: [can i campaign into punjab, campaign to the mountain passes, normal campaign to the frontier,
      campaign out of an invasion region, rush cubes north with the decree, campaign through mongol spaces,
      does the regular campaign have the succession limit, bring the border army south by campaign]
    answer: Yes
    statement: The Campaign Decree may start in, cross or end in Punjab and Mountain Passes. Only a Succession's Campaign is barred from them.
    reason: The Decree has no such limit.
    rules: ["4.2.2"]
    steps:
      - delhi: [campaign, delhi, punjab, 4, done]
        say: The Troops reach Punjab.
        expect: {pieces: {punjab: {troop: 4}}}

- id: rise-counts-after-the-command
  topic: successions
  question: At the second Succession I Rebel with my free Command. Does that Province count for the reward?
  also_asked: [rise of the rebel sultans reward order, is the reward before or after the free command,
    just rebelled does it pay at succession 2, new province counts for the succession payout,
    when do i count control at rise, free action first or money first,
    grab a region then collect at the second succession, can i take the reward before my free action]
  answer: Yes
  statement: At the second Succession you count your Controlled Prosperity after your free Limited Command, so a Province just won counts towards the reward.
  reason: You count your Controlled Prosperity after your free Limited Command.
  rules: ["2.5.2"]
  terms: [rise-of-the-rebel-sultans, rebel, prosperity]
  cards: [succession_2]
  position:
    dynasty: tughlaq
    card: succession_2
    spaces:
      maharashtra: 3 amirs
  steps:
    - bahmani: [rebel, maharashtra, 0]
      say: Maharashtra Rebels, and pays 2 at once.
      expect: {resources: {bahmani: 2}}
  near:
    question: Does it add anything if I already Control 3 Prosperity?
    also_asked: [maximum reward at rise, i control five prosperity how much at succession 2,
      three horses and three coins, is the second succession payout capped,
      limit on the rebel sultans bonus, cap per type or in total, big empire more succession money,
      most i can get from the middle succession]
    answer: No
    statement: The second Succession's reward is 3 at most for each southern faction, counting Resources and Cavalry together.
    reason: The reward stops at 3, Resources and Cavalry together.
    change: {spaces: {gujarat: "independent, amir", madhyadesh: "independent, amir"}}
    steps:
      - bahmani: [rebel, maharashtra, 0]
        say: The Bahmanis Control 5 Prosperity, and get 3.
        expect: {vp: {bahmani: 5}, resources: {bahmani: 3}}

- id: rise-reward-without-the-command
  topic: successions
  question: At the second Succession I Control a Province, but skip the free Command. Do I still get the reward?
  also_asked: [reward without the free command, must i use the free action to get paid at rise,
    is the succession 2 command optional, no useful command do i still collect,
    decline the limited command keep the horses, just take the money at the second succession,
    skip my action at rise of the rebel sultans, cannot do any command at the succession]
  answer: Yes
  statement: As we read it, you may skip the second Succession's free Limited Command and still take its reward.
  reason: As we read it, the Command and the reward can each be taken on their own.
  rules: ["2.5.2"]
  points: [rise_reward]
  terms: [rise-of-the-rebel-sultans, free-command]
  cards: [succession_2]
  position:
    dynasty: tughlaq
    card: succession_2
    spaces:
      maharashtra: independent, 3 amirs
  steps:
    - bahmani: [done, 0]
      say: The Bahmanis decline the Command, and take 2 Resources for Maharashtra.
      expect: {resources: {bahmani: 2}}
  near:
    question: Do I get it with Forts and Influence, but no Province under my Control?
    also_asked: [no provinces any reward at rise, do temples pay at the second succession,
      is there a minimum payout at succession 2, majority in a tributary counts for the reward,
      does influence add to the rise bonus, have not rebelled yet do i collect,
      forts at rise of the rebel sultans, everyone gets three at the second succession]
    answer: No
    statement: A southern faction that Controls no Province after its free Limited Command gets no reward at the second Succession. Structures and Influence don't count.
    reason: This reward counts only Controlled Prosperity.
    points: []
    change: {influence: {bahmani: 2}, spaces: {maharashtra: "3 amirs, fort"}}
    steps:
      - bahmani: [rally, maharashtra, 2]
        say: Maharashtra is still Tributary, so it pays nothing.
        expect: {resources: {bahmani: 0}, cavalry: {bahmani: 0}, asks: vijayanagara}

- id: rise-reward-comes-too-late
  topic: successions
  question: At the second Succession, can my reward pay for the shift on my free Migrate?
  also_asked: [spend the rise reward on influence, use the new cavalry in the free attack,
    succession money to pay for the shift, broke at succession 2 can i still shift,
    horses from rise in the same battle, advance on the succession payout,
    fund my free migrate with the bonus, are the reward tokens in time for my attack]
  answer: No
  statement: The second Succession's reward comes after your free Limited Command, so you can't spend it on that Command's Influence shift or battle.
  reason: The reward comes after the Command is finished, so the shift must be paid from what you had.
  rules: ["2.5.2", "3.1.3"]
  terms: [rise-of-the-rebel-sultans, free-command, migrate]
  cards: [succession_2]
  position:
    dynasty: tughlaq
    card: succession_2
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: independent, 3 amirs
      andhra: raja
  steps:
    - bahmani: [migrate, andhra, maharashtra, done]
      say: The Bahmanis Migrate with no Resources.
    - bahmani: [shift]
      refused: "3.3.2"
      because: cannot_pay
      say: The 2 for Maharashtra haven't come yet.
  near:
    question: Can the Bahmanis' free Command shrink Vijayanagara's reward?
    also_asked: [who goes first at the second succession, order of factions at rise,
      teal broke my control before i collected, are the succession rewards simultaneous,
      can the bahmanis spoil yellows payout, deny vijayanagara its succession bonus,
      bahmani or vijayanagara first for the free command, lost a province during succession 2]
    answer: Yes
    statement: At the second Succession the Bahmanis act before Vijayanagara, so a Control that they break doesn't count for Vijayanagara's reward unless it wins it back.
    reason: The Bahmanis go first, and Vijayanagara counts its Control only after its own Command.
    rules: ["2.5.2"]
    change: {spaces: {andhra: "independent, raja"}}
    steps:
      - bahmani: [migrate, andhra, maharashtra, done, no_shift, 0]
        say: An Amir ties Andhra.
      - vijayanagara: [done]
        say: Vijayanagara doesn't win it back, and gets nothing.
        expect: {resources: {vijayanagara: 0}, cavalry: {vijayanagara: 0}, asks: chance draw}

- id: ineligible-at-a-succession
  topic: successions
  question: I am Ineligible. Do I still get my part of a Succession?
  also_asked: [free command while ineligible, sitting out do i miss the succession,
    do i need to be eligible for zenith, ineligible sultan still campaigns,
    can i buy influence at lords if i just acted, who takes part in a succession,
    reward even though i went last card, skipped on the dynasty card]
  answer: Yes
  statement: Every faction takes its part in a Succession, Eligible or not.
  reason: Eligibility matters only on Event cards. A Succession neither asks about it nor changes it.
  rules: ["2.5", "2.3.7"]
  terms: [succession, ineligible]
  cards: [succession_1, succession_2, succession_3]
  position:
    dynasty: tughlaq
    card: succession_2
    ineligible: [bahmani]
    spaces:
      maharashtra: amir
      karnataka: raja
  steps:
    - bahmani: [rally, maharashtra, 2]
      say: The Bahmanis Rally, Ineligible as they are.
      expect: {pieces: {maharashtra: {amir: 3}}, eligible: {bahmani: false}}
  near:
    question: Does a Succession change who is Eligible?
    also_asked: [does eligibility change after the dynasty card, does a succession make everyone eligible,
      does the succession action cost my next turn, do we reset cylinders at a succession,
      does the succession count as my missed card, all back to eligible like after a coup,
      am i still ineligible after zenith, free succession command makes me sit out,
      eligibility when the dynasty flips]
    answer: No
    statement: A Succession never changes Eligibility. Whoever was Ineligible before it still sits out the next Event, and the others stay Eligible.
    reason: Everyone leaves a Succession as Eligible as they came, even after using its Campaign or free Command.
    general: true
    steps:
      - bahmani: [done]
      - vijayanagara: [rally, karnataka, 2]
        say: Vijayanagara Rallies, and is still Eligible.
        expect: {asks: chance draw, eligible: {vijayanagara: true}}

- id: lords-moves-one-track
  topic: successions
  question: At the third Succession I buy a step up. Does my rival also go down?
  also_asked: [pay 3 to move influence, is a lords of the deccan purchase a double shift,
    how much does influence cost at the third succession, i buy one up does he drop,
    price per step at lords, do both markers move at succession 3, is it like the migrate shift,
    lowering him raises me at the last succession]
  answer: No
  statement: At the third Succession, each purchase costs 3 Resources and moves just one Influence marker one step. The other marker stays put.
  reason: Each purchase costs 3 Resources and moves one marker one step.
  rules: ["2.5.3"]
  terms: [lords-of-the-deccan, influence]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {bahmani: 6}
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - delhi: [done]
    - bahmani: [raise_bahmani]
      say: The Bahmanis rise to 2, and Vijayanagara stays there.
      expect: {influence: {bahmani: 2, vijayanagara: 2}, resources: {bahmani: 3}}
  near:
    question: Can I push my rival down with a second purchase?
    also_asked: [what happens at the third succession, how do we resolve lords of the deccan,
      can i pay to lower my rival, who buys first at succession 3, what does the last succession do,
      order of buying influence, can i raise my opponents influence at lords,
      who gets the last word on influence]
    answer: Yes
    statement: "At the third Succession, Delhi, the Bahmanis and Vijayanagara in turn may each make up to three purchases: 3 Resources to move either Influence marker one step, up or down."
    reason: Each of your three purchases may move either marker, either way.
    general: true
    steps:
      - delhi: [done]
      - bahmani: [raise_bahmani, lower_vijayanagara]
        say: Six Resources move both markers.
        expect: {influence: {bahmani: 2, vijayanagara: 1}, resources: {bahmani: 0}}

- id: delhi-buys-influence-shifts
  topic: successions
  question: Delhi has no Influence track. Can it still buy shifts at the third Succession?
  also_asked: [can the sultan lower influence, what does delhi do at lords of the deccan,
    does black take part in the third succession, sultanate paying to knock down yellow,
    can delhi spend money on the influence track, is delhi skipped at succession 3,
    delhi boosts the weaker rebel, how can delhi affect influence]
  answer: Yes
  statement: Delhi has no Influence, but at the third Succession it buys first, and may move either southern marker up or down.
  reason: Delhi goes first, and may move either southern marker up or down.
  rules: ["2.5.3"]
  terms: [lords-of-the-deccan, influence, delhi-sultanate]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {delhi: 15}
    influence: {bahmani: 4, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - delhi: [lower_bahmani, lower_vijayanagara]
      say: Six Resources take a point from each rival.
      expect: {influence: {bahmani: 3, vijayanagara: 1}, resources: {delhi: 9}}
  near:
    question: Can it buy a fourth, if it has the Resources?
    also_asked: [how many shifts can i buy, fourth purchase at lords of the deccan, spend 12 for four steps,
      limit on buying influence, three per track or three in total, can i buy again after the others,
      dump all my money at succession 3, maximum spend at the last succession]
    answer: No
    statement: Each faction may buy three Influence shifts at most at the third Succession, however rich it is.
    reason: Each faction gets three purchases at most.
    steps:
      - delhi: [lower_bahmani, lower_bahmani, lower_bahmani]
        say: Delhi still has 6 Resources, but the turn passes on.
        expect: {resources: {delhi: 6}, asks: bahmani buy_shift}

- id: lords-recalls-at-once
  topic: successions
  question: Delhi buys my Influence down, and I buy it back. Do my recalled Rajas return to the map?
  also_asked: [net out influence at lords of the deccan, when do recalls happen in the third succession,
    bought my level back do my guys return, wait until everyone has bought before removing units,
    down then up do i still lose rajas, undo the recall by rebuying, resolve each purchase separately,
    put the dudes back where they were after lords]
  answer: No
  statement: Each shift at the third Succession is settled at once. Buying a lost step back frees its Units to Available, but doesn't put them back on the map.
  reason: Each shift is settled at once. Rajas that left the map for the track come back only as far as Available.
  rules: ["2.5.3", "1.9"]
  terms: [lords-of-the-deccan, influence, available]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {delhi: 3, vijayanagara: 3}
    influence: {vijayanagara: 1}
    spaces:
      karnataka: independent, 16 rajas
  steps:
    - delhi: [lower_vijayanagara, done]
      say: With none Available, two Rajas leave Karnataka.
    - bahmani: [done]
    - vijayanagara: [raise_vijayanagara]
      say: The step is regained, and the two are merely Available.
      expect: {pieces: {karnataka: {raja: 14}}, available: {raja: 2}}
  near:
    question: Do I at least get the point back?
    also_asked: [does bought influence count for victory, can i buy points at lords, regain the vp delhi took,
      turn money into score at succession 3, is purchased influence permanent, undo his purchase,
      buy back my level, does my score recover after rebuying]
    answer: Yes
    statement: Influence bought at the third Succession scores like any other, so buying back a lost step restores its point.
    reason: Your score counts Influence as it stands, and Vijayanagara buys last.
    rules: ["2.5.3", "5.3"]
    steps:
      - delhi: [lower_vijayanagara, done]
        expect: {vp: {vijayanagara: 2}}
      - bahmani: [done]
      - vijayanagara: [raise_vijayanagara]
        say: Vijayanagara is back on 3 points.
        expect: {vp: {vijayanagara: 3}}

- id: no-victory-at-a-succession
  topic: successions
  question: I am far ahead at a Succession. Can I win there?
  also_asked: [is there a victory check like a coup round, sudden death or automatic victory,
    can the game end early, do we score at each succession, win by reaching a number of points,
    is there mid game scoring, huge lead do i win now, victory threshold]
  answer: No
  statement: Nobody wins at a Succession, or by any early lead. Points decide the game only after the second Timurid card.
  reason: No lead ends the game early. Points are counted only after the second Timurid card.
  rules: ["5.0", "2.5"]
  terms: [victory, succession]
  cards: [succession_1, succession_2, succession_3]
  mode: play
  position:
    card: succession_1
    spaces:
      malwa: 3 troops
      maharashtra: amir
  steps:
    - delhi: [done]
      say: Delhi leads 18 to 0 through the Succession, and the next card is drawn.
      expect: {vp: {delhi: 18, bahmani: 0}, did_not: victory, asks: chance draw}
  near:
    question: Does the second Timurid card end the game, even with Events still in the deck?
    also_asked: [when does the game end, do we finish the deck, cards left after timur, does everyone get a last turn,
      what triggers the end, play the remaining events after the second timurid,
      can the game stop before the last card, is there a final round]
    answer: Yes
    statement: The game ends after the second Timurid card's battles. Any cards left in the deck are never played.
    reason: Its battles are fought at once, and the cards under it are never played.
    general: true
    rules: ["2.6", "5.0"]
    change: {dynasty: tughlaq, card: null, seen: timur}
    steps:
      - draw: timur
        say: Six Events are unplayed, and the game is over.
        expect: {did: victory, asks: nobody}
