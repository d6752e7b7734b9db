lists:
  zone:
    values:
      - {in: "[à la] maison", out: home}

expansion_rules:
  no_media: minuteur[s]|minuterie|compte à rebours|réveil|alarme|rappel|chauffage|clim|climatisation|thermostat|lumière[s]
