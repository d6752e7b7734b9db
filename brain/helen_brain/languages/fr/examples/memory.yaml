responses:
  keeping: Je ne peux pas écrire de notes, donc ce n'est pas enregistré.
