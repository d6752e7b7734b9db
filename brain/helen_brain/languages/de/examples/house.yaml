responses:
  device_state: &unseen Das sehe ich nicht. Wenn Home Assistant einen Sensor dafür hat, gib ihn für Assist frei.
  energy: *unseen
  device_order: Das kann ich nicht. Ich steuere, was Home Assistant für Assist freigibt, wenn du Namen und Aktion nennst.
  left_on: &unexposed Das kann ich weder sehen noch tun. Ich kenne nur, was Home Assistant für Assist freigibt.
  security: *unexposed
  way_in: *unexposed
  climate: *unexposed
  media: *unexposed
  lists: *unexposed
  calendar: *unexposed
  weather: *unexposed
  people: *unexposed
  house_history: Ich sehe das Haus nur, wie es jetzt ist. Verlauf und Logbuch von Home Assistant zeigen das.
