responses:
  lab_order: Das kann ich nicht. Auf deinen Rechnern führe ich nur die Befehle aus meinem Katalog aus, und du kannst einen dafür hinzufügen.
  lab_state: >-
    Das kann ich nicht sehen. Ich habe nur meine eigenen Prüfungen dieses Rechners.
    Mit einem Katalogeintrag dafür ginge es, oder mit einem Sensor in Home Assistant, der für Assist freigegeben ist.
