responses:
  this_is: Ici {{ name }}.
  unknown_device: Je ne sais pas encore où se trouve cet appareil. Réessaie dans un instant.
