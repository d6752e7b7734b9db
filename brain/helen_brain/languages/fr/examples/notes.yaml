responses:
  own_records: Je ne trouve pas ça dans mes notes. Si tu l'écris dans une note, je pourrai te le dire.
