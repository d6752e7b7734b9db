lists:
  verdict:
    values:
      - {in: ja, out: yes}
      - {in: nein, out: no}

expansion_rules:
  verb: ist|sind|war|waren|hat|haben|wird|werden
  filler: <the>|dein|deine|deinen|ist|sind|auch|gerade|derzeit
  conjunction: und|aber|während
  denial: nicht
  preface: laut (den|deinen|meinen) notizen
  quotation: in (der|deiner) notiz [{text}] steht [auch]
  qualifier: oder|außer|zwischen|bis|bevor|nachdem|nur|vielleicht|sollte|könnte|dass|sagt|sagte
