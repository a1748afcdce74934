- id: eligible
  turns:
    prompt: Choose for each faction in flag order, and see who is Eligible on the next card.
    position: {start: setup, card: 8}
    then: [3, 12]
    example: [command_and_decree, limited, pass]
    expect: {eligible: {delhi: false, bahmani: true, vijayanagara: true}}

- id: ineligible
  turns:
    prompt: Delhi sits out this card. Take a fork with someone else, and see it last through the Mongol Invasion.
    position: {start: setup, card: 8, ineligible: [delhi]}
    then: [invasion_bahmani, 3, 12]
    example: [command, pass]
    expect: {eligible: {delhi: true, bahmani: false, vijayanagara: true}}

- id: stay-eligible
  turns:
    prompt: This card has the icon. Take the Event and finish the card, then start again and take a Command.
    position: {start: setup, card: 22}
    then: [8, 3]
    example: [event, command_and_decree, pass]
    expect: {eligible: {delhi: true, vijayanagara: false, bahmani: true}}

- id: action-forks
  turns:
    prompt: Take a Command without a Decree as Delhi. Then try the Event as the Bahmanis.
    position: {start: setup, card: 8}
    then: [3, 12]
    example: [command, command_and_decree]
    expect: {asks: vijayanagara turn, options: [limited, pass]}

- id: command
  play:
    prompt: Rally in two Provinces, paying for each. Try to select one of them twice.
    position:
      resources: {bahmani: 3}
      spaces: {gujarat: 1 amir, madhyadesh: 1 amir, maharashtra: 1 amir}
    steps:
      - bahmani: [rally]
    example:
      - {bahmani: [gujarat], say: The first space costs 1 Resource., expect: {resources: {bahmani: 2}}}
      - {bahmani: [gujarat], refused: "3.1", say: A space is selected only once.}
      - {bahmani: [madhyadesh, done], say: The second costs another., expect: {resources: {bahmani: 1}}}

- id: decree
  play:
    prompt: Vijayanagara has no Resources. Take the Decree first, and it pays for the Command.
    position:
      card: 13
      spaces: {karnataka: "2 rajas, temple", andhra: "1 raja, temple"}
    steps:
      - vijayanagara: [command_and_decree]
    example:
      - {vijayanagara: [tax], say: Tax is finished first., expect: {resources: {vijayanagara: 2}}}
      - vijayanagara: [rally, karnataka, 3, andhra, 2, done]
        say: Its 2 Resources then pay for a Rally in two Provinces.
        expect: {resources: {vijayanagara: 0}, pieces: {karnataka: {raja: 5}}}

- id: limited-command
  play:
    prompt: Try a Decree. Then March into Malwa, which is one space however many the Troops come from.
    position:
      card: 8
      resources: {delhi: 4}
      spaces: {delhi: 2 troops, jaunpur: 1 troop, malwa: 2 amirs}
    steps:
      - delhi: [limited]
    example:
      - {delhi: [collect_tribute], refused: "2.3.5", say: A Limited Command has no Decree.}
      - delhi: [march, malwa, delhi, 2, jaunpur]
        say: One destination takes Troops from two origins, for 1 Resource.
        expect: {pieces: {malwa: {troop: 3}}, resources: {delhi: 3}}
      - bahmani: [pass]
      - {vijayanagara: [pass], say: Delhi is Eligible for the next card., expect: {eligible: {delhi: true}}}

- id: free-command
  play:
    prompt: This Migrate is free. Move into Andhra, and see what the Influence shift costs.
    position:
      resources: {bahmani: 1}
      influence: {vijayanagara: 1}
      spaces: {maharashtra: 3 amirs, andhra: 2 rajas}
    steps:
      - bahmani: [free, migrate]
    example:
      - {bahmani: [andhra, maharashtra, done, done], say: The move costs nothing., expect: {resources: {bahmani: 1}}}
      - bahmani: [shift]
        say: The shift still costs 1 Resource.
        expect: {resources: {bahmani: 0}, influence: {bahmani: 1, vijayanagara: 0}}

- id: pass
  turns:
    prompt: Pass with each faction, and compare what they gain.
    position: {start: setup, card: 8}
    then: [3, 12]
    example: [pass, pass, pass]
    expect: {resources: {delhi: 15, bahmani: 7, vijayanagara: 8}, eligible: {delhi: true}}
