lists:
  zone:
    values:
      - {in: zu hause|zuhause|daheim, out: home}

expansion_rules:
  no_media: timer|wecker|countdown|erinnerung|heizung|thermostat
