# Pages that answer a question better than any entry. Any of `words` in a question shows the link.
signposts:
  - title: Work out the exact odds
    route: /odds
    words: odds, probability, chance, likely, calculator, percent
  - title: The set-up, with the map
    route: /aids
    parameters: {aid: setup}
    words: setup, starting position, starting pieces, starting resources, start with
  - title: The player aids
    route: /aids
    words: player aid, cheat sheet, reference sheet
  - title: The lessons
    route: /learn
    words: how to play, how do i play, tutorial, learn, teach, lesson, beginner
  - title: Add up the score on your board
    route: /score
    words: >-
      the score, current score, my score, our score, score pad, scorepad, scoreboard, score sheet, keep score, count points,
      count the points, add up points, who is winning, whos winning, who's winning, am i winning, who is ahead, who's ahead,
      who is leading, who leads, in the lead
  - title: Check the tutor against your copy
    route: /sources
    parameters: {view: check}
    words: my copy, our copy, my card says, my rulebook, my board says, card is wrong, map is wrong, report a mistake, errata
