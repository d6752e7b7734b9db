examples:
  chance:
    order: [
      flip a coin, roll a die, toss up for who goes first, chuck a coin in the air for us, let a coin settle this,
      give those dice a good rattle, we've lost the dice so you roll, roll for my turn, be our dice for this game,
      draw lots for the washing up, draw a name out of a hat, pick one of us at random, deal me a random card
    ]

responses:
  chance: I can flip a coin, roll dice, pick a number, or pick between things that you name.
