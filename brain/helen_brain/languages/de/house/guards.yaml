cues:
  opener: >-
    öffner oeffner entriegeln entriegelung aufschliessen aufsperren unscharf schloss riegel entriegle entriegele
    entsperren entschärfen schließanlage
  door: >-
    tür tuer türe tor pforte schranke summer sprechanlage alarmanlage tuere tueren tore einfahrtstore eingangstore
    gatter zugang zutritt meldeanlage
  approach: einfahrt zufahrt eingang
  light: licht lichter leuchte leuchten lampe lampen beleuchtung strahler lichterkette
  load: >-
    steckdose stecker leiste wasserkocher kocher kaffee maschine ofen herd spüler trockner kühlschrank truhe lüfter
    lüftung heizung heizer kamin klimaanlage befeuchter entfeuchter reiniger pumpe bewässerung brunnen wasser ventil
    müll fernseher beamer lautsprecher verstärker drucker rechner baum ladegerät kindersicherung
  doorside: kamera klingel
  covering: fenster rollo jalousie raffstore markise vorhang gardine plissee
  shutter: rollladen rolladen
  room: schlafzimmer wohnzimmer kinderzimmer esszimmer arbeitszimmer badezimmer bad küche büro theke
  grounds: flur diele terrasse balkon garten
  relay: relais kontakt impuls öffnen öffnung
  filler: schalter zimmer links rechts
  other: antrieb steuerung motor taster anlage system sperre lektüre

unlocking: entriegeln entriegle entriegele aufschließen aufsperren entsperren unscharf entschärfen
opening: öffnen oeffnen öffne oeffne öffnung aufmachen auf hoch hochfahren
disabling: aus ausschalten abschalten deaktivieren deaktiviere
alarm: alarmanlage alarmsystem einbruchmeldeanlage
locking: abschließen zusperren verriegeln

# At the start of a name, these say what it is: "Tor zum Pool".
leading: tuer tuere tor pforte

# Compounds. A part of under four letters ends too many words by chance, so only these count, and not in a Latin ending.
joints: s n en e
short_parts: tor tore tur ture
latin_endings: >-
  ator ctor itor motor rotor atore itore otore ttore atur ktur utur ultur ature kture uture ulture cture xture meture
  niture oisture oiture verture
respelled:
  tür: tuer  # without its umlaut, "Saunatür" would end like "Temperatur"
