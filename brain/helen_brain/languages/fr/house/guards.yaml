cues:
  opener: >-
    gâche serrure ventouse verrou déverrouiller déverrouillage désarmer déverrouille désarme désarmement ouvreporte
    digicode
  door: porte portail portillon barrière interphone alarme accès visiophone
  approach: entrée
  light: lumière éclairage guirlande lustre plafonnier ampoule veilleuse
  load: >-
    prise bouilloire cafetière ventilateur vmc chauffage radiateur chauffe chaudière pompe arrosage télé imprimante
    sapin
  doorside: sonnette
  covering: store rideau fenêtre velux
  shutter: volet
  room: chambre salon cuisine bureau
  grounds: jardin
  relay: relais ouvre ouvrir ouverture
  filler: interrupteur de du la le

unlocking: déverrouiller déverrouille déverrouillage désarmer désarme désarmement
opening: ouvrir ouvre ouverture
disabling: désactiver désactive désactivation couper éteindre éteins arrêter arrête
alarm: alarme
locking: verrouiller verrouille verrouillage

# At the start of a name, these say what it is: "Porte du local pompe".
leading: porte portail portillon barrière accès relais gâche serrure ventouse ouverture

respelled:
  " ouvre porte ": " ouvreporte "
