responses:
  own_volume: Das kann ich nicht.
  own_speed: Das kann ich nicht.
  do_not_disturb: Das kann ich nicht.
