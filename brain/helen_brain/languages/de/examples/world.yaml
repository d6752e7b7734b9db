responses:
  news: Ich kann keine Nachrichten sehen. Ein für Assist freigegebener Sensor für einen Feed würde das ermöglichen.
  prices: Ich kann keine Preise sehen. Ein für Assist freigegebener Sensor dafür würde das ermöglichen.
  traffic: Ich kann weder Verkehr noch Fahrpläne sehen. Ein für Assist freigegebener Sensor für diese Strecke würde das ermöglichen.
  places: Das kann ich nicht sehen, denn ich suche nicht im Internet. Mit einer Notiz oder einem freigegebenen Sensor ginge es.
  mail: Ich kann weder Post noch Anrufe oder Nachrichten sehen. Ein für Assist freigegebener Sensor würde das ermöglichen.
  accounts: Ich kann deine Konten nicht sehen. Mit einer Notiz oder einem freigegebenen Sensor ginge es.
  messages: Ich kann weder anrufen noch Nachrichten senden.
  buying: Ich kann nichts kaufen, buchen oder bezahlen.
