responses:
  announcements: Je ne peux pas faire d'annonce, donc rien n'a été annoncé.
