# Enough to take "in der Küche" or "überall" as the answer to a question of Helen's. Commands are Assist's sentences.
lists:
  determiner: {values: [<the>]}
  preposition: {values: [in|im|auf|von|vom]}
  everywhere: {values: ["überall|[ganzen|ganze] haus"]}
