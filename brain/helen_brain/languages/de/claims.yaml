lists:
  near: {wildcard: true, most: 6, except: <negation>}

expansion_rules:
  claim:
    - (ich (habe|hab|werde)|(habe|werde) ich) [{near}] <thing> [{near}] (<worked>|<work>en)
    - (ich <work>e|<work>e ich) [{near}] <thing>
    - <thing> [{near}] ((ist|sind) (jetzt|nun)|wurde[n]|wird|werden) [{near}] (<worked>|an {end}|aus {end}|zu {end})
    - "{start} [erledigt|okay|ok] [der|die|das|alle] <thing> [ist|sind] (<worked>|an|aus|zu|offen) {end}"
    - ich (habe|hab) [{near}] [einkaufs]liste (hinzugefügt|gesetzt)
  deed:
    - (ich (habe|hab|werde)|(habe|werde) ich) [{near}] <errand> [{near}] (<done>|stellen|senden|schicken|speichern)
    - "{start} [erledigt|okay|ok] [der|die|dein|deine] <errand> [ist|wurde] [{near}] <done> {end}"
  errand: timer|wecker|erinnerung|nachricht|e mail|durchsage|termin|notiz[en]
  done: gestellt|gestartet|gesendet|geschickt|gespeichert|eingetragen|gemacht|gelöscht
  work: "[aus|an|ab|auf](schalt|schließ|mach|stell)|einschalt|einstell|öffn|dimm|verriegl|start|stopp|aktivier"
  worked:
    - (einge|ausge|ange|abge)(schaltet|macht|stellt)|[ab|auf]geschlossen|geöffnet|gedimmt|verriegelt|entriegelt
    - gestellt|gestartet|gestoppt|[de]aktiviert
  thing:
    - "[küchen|decken]licht[er]|lampe[n]|beleuchtung|ventilator|steckdose[n]|rollladen|rollläden|rollo[s]|jalousie[n]"
    - vorhang|vorhänge|fenster|[haus]tür[en]|[garagen]tor|garage|schloss|heizung|thermostat|temperatur|klimaanlage
    - fernseher|musik|lautstärke|staubsauger|alarmanlage
