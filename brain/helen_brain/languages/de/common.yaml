expansion_rules:
  interrogative: was|wann|wo|wer|welche[r|s]|warum|wieso|wie
  the: der|die|das|den|dem|mein|meine|meinen|unser|unsere|unseren
  negation: nicht|nie|niemals|kein|keine|keinen|ohne
  condition: wenn|falls|sobald|ob|sofern
  joint: und (dann|danach)|und|dann|danach
  pronoun: es|sie|ihn|das
  every: alle|alles|beide
