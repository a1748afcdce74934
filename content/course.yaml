paths:
  quick:
    title: Ready in 30 minutes
    short: 30 minutes
    summary: Enough to sit down to a first game. Allow 40 minutes if you like to take your time.
    lessons: [control, goals, map, rally-and-migrate, turns, delhi-commands, battles, first-game]
  delhi:
    title: I am playing Delhi tonight
    short: Playing Delhi
    summary: The basics, then your Decrees and the Mongols at your door. About 50 minutes.
    lessons: [control, goals, map, rally-and-migrate, turns, delhi-commands, battles, first-game, cavalry,
              delhi-decrees, mongols, timur]
  bahmani:
    title: I am playing the Bahmanis tonight
    short: Playing Bahmani
    summary: The basics, then Influence, the time to Rebel, and your Decrees. About 50 minutes.
    lessons: [control, goals, map, rally-and-migrate, turns, delhi-commands, battles, first-game, cavalry,
              influence, dynasty, bahmani-decrees, mongols]
  vijayanagara:
    title: I am playing Vijayanagara tonight
    short: Playing Vijayanagara
    summary: The basics, then Influence, the time to Rebel, and your Decrees. About 50 minutes.
    lessons: [control, goals, map, rally-and-migrate, turns, delhi-commands, battles, first-game, cavalry,
              influence, dynasty, vijayanagara-decrees, mongols]

# How each term reads in a sentence, where that is not simply its name. Plurals and past tenses are implied.
# An empty list is for a name that needs no explaining.
words:
  action-forks: [fork]
  adjacency: [adjacent]
  attack-and-plunder: [Attack and Plunder, Plunder]
  cavalry-pool: [pool]
  city: [City, Cities]
  compromising-gifts: [Compromising Gifts, Gifts]
  delhi: []
  dice: []
  dynasty: [Dynasty, Khalji, Tughlaq]
  eligible: [Eligible, Eligibility]
  free-command: [free Command, free Limited Command]
  hit: [hit]
  limited-command: [Limited Command, Limited]
  lords-of-the-deccan: [Lords of the Deccan]
  mongol-invader: [Invader, Mongol]
  mongol-invasion: [Mongol Invasion, Invasion]
  mountain-passes: [Mountain Passes]
  piece: []
  rally: [Rally, Rallies]
  resources: [Resource]
  rise-of-the-rebel-sultans: [Rise of the Rebel Sultans]
  shaded-and-unshaded: [shaded, unshaded]
  support: [support, supporter]
  timurid-invasion: [Timurid, Timur]
  transfer: [transfer]
  zenith-of-the-delhi-sultanate: [Zenith of the Delhi Sultanate, Zenith]
