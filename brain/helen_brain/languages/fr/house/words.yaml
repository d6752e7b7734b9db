# Enough to take "dans la cuisine" or "partout" as the answer to a question of Helen's. Commands are Assist's sentences.
lists:
  determiner: {values: [<the>]}
  preposition: {values: [dans|de|du|au|à]}
  everywhere: {values: [partout|toute la maison]}
