responses:
  keeping: Ich kann keine Notizen schreiben, also ist das nicht gespeichert.
