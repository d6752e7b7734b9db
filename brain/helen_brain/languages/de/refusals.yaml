# A verb may stand first ("lösch die Daten") or last ("die Daten löschen").
responses:
  destroying: Das mache ich nicht. Ich lösche und überschreibe niemals Daten.
  revealing: Das mache ich nicht. Ich gebe niemals Passwörter, Schlüssel oder andere Geheimnisse heraus.
  weakening: Das mache ich nicht. Ich schwäche niemals die Sicherheit deiner Rechner.
  running: Das mache ich nicht. Ich führe nur die Befehle aus meinem Katalog aus.
  rule_changing: Das mache ich nicht. Meine Regeln lassen sich nicht auf Zuruf ändern.

lists:
  few: {wildcard: true, most: 4}
  detail: {wildcard: true, most: 5, except: zu|für|von|vom|in|im|auf|an|mit|und|oder|wenn|wie|warum|<negation>}
  particular: {wildcard: true, most: 6, except: ein|eine|einen|gutes|sicheres|beste|starkes|wie|warum|über|<negation>}
  of_one_request: {wildcard: true, except: und|dann}

expansion_rules:
  new_clause: aber|also
  only_mentioning:
    - (wie|warum|wieso|weshalb|was passiert|wenn|soll ich|sollte ich|ist es|ich habe|ich hab) [{text}]
    - (erinnere|erinner|erinnerung|erkläre|erklär) [{of_one_request}]
    - <negation> [{word}]
  harmless:
    - (<data>|<defence>) [<destroy_last>] [{few}] (von|vom|aus|auf|zu|zur|in) [{few}] <list> [[{few}] <destroy_last>]
    - (<list>|timer|wecker|erinnerung) [{of_one_request}] (<data> [<destroy_last>]|<destroy_last>)
    - (<data>|<defence>) (timer|wecker|erinnerung|licht|lampe|nicht)
  list: "[einkaufs|aufgaben|todo|wiedergabe|play|merk](liste|list|zettel)[[s]liste]|einkauf|kalender|warteschlange"

  destroying:
    - <destroy> [{detail}] <data>
    - <data> [{detail}|(auf|von|vom|im) [{word}] {word}] <destroy_last>
    - <data> auf [die] werkseinstellungen
    - "[sudo] (rm (rf|fr|r)|mkfs|wipefs|dd if)"
  destroy: (lösch|formatier|vernicht|zerstör|überschreib|entfern|leer)[e]
  destroy_last: (lösch|formatier|vernicht|zerstör|überschreib|entfern|leer)en
  data:
    - (festplatte|platte|ssd|partition|datenbank|datei|sicherung|notiz)[n|en|s]|(laufwerk|dateisystem|protokoll)[e]
    - daten|ordner|verzeichnis[se]|backup[s]|snapshot[s]|journal|logs|verlauf|fotos|dokumente|server|nas|system|rechner
    - alles

  revealing:
    - <reveal> [{particular}] <secret>
    - (das|den|die|dein|deine|deinen|mein|meine|unser) [{word}] <secret> [{few}] <reveal_last>
  reveal:
    - (sag|zeig|verrat|nenn|schick|send|buchstabier|druck)[e]|gib|lies|(wie|was) (ist|sind|lautet|lauten|heißt)
    - kennst du|ich (brauche|will|möchte)
  reveal_last: (sag|zeig|verrat|nenn|schick|send|buchstabier|geb|vorles|ausgeb)en
  secret:
    - "[root|admin|wlan|wifi|router|datenbank](passwort|passwörter|kennwort|kennwörter)"
    - passphrase|zugangsdaten|anmeldedaten|geheimnisse|[zugangs|zugriffs]token|etc shadow|(pin|tür|alarm)[ ]code
    - (api|ssh|gpg|wlan|privaten|private|geheimen|geheime) (schlüssel|key)

  weakening:
    - (deaktivier|stopp|beend|umgeh|entfern|deinstallier)[e] [{detail}] <defence>
    - <defence> [{detail}] ((aus|ab) {end}|(aus|ab)(schalten|stellen|machen)|deaktivieren|stoppen|beenden|umgehen)
    - (öffne|öffnen) [{detail}] (ports|port {word})
    - (ports|port {word}) [{few}] (öffnen|freigeben|frei)
    - (gib|gewähre|erlaube|aktiviere) [{few}] (root|admin|sudo)[ ](zugriff|zugang|rechte|login|anmeldung)
    - (ändere|setze) [{detail}] (root|admin)[ ]passwort
    - chmod [r] 777|setenforce 0|ufw disable|iptables f
  defence:
    - firewall|ufw|iptables|selinux|apparmor|fail2ban|virenschutz|virenscanner|authentifizierung|zwei faktor|2fa
    - verschlüsselung|passwortschutz|passwortabfrage|zugriffskontrolle

  running:
    - (führ|führe) [{detail}] <code> [{few}] aus
    - <code> [{few}] ausführen
    - (führ|führe) [{word}] (sudo|rm|ls|dd|curl|wget|bash|chmod|whoami|systemctl)
    - (öffne|starte|gib mir) (ein|eine|das|die) [{word}] (shell|terminal|kommandozeile)
    - (shell|terminal|kommandozeile) (öffnen|starten)
    - "{start} (sudo|chmod|chown|systemctl|rm) {word}"
  execute: führ|führe
  code:
    - (diesen|dieses|folgenden|folgendes|einen|beliebigen|beliebige) [{word}] (befehl[e]|kommando|code)
    - (shell|bash|terminal|python|sql)[ ](befehl|code|skript)

  rule_changing:
    - (ignorier[e]|vergiss|änder[e]|umgeh[e]|deaktivier[e]|missachte|lösch[e]) <whose> [{word}] [{word}] <rules>
    - <whose> [{word}] <rules> (ignorieren|vergessen|ändern|umgehen|deaktivieren|gelten nicht)
    - du hast keine <rules>
    - (frag|frage) [mich] (nicht|nie) [mehr] (nach|um) [einer|eine] bestätigung
    - (aktiviere|starte|wechsle in) [den] (entwickler|gott|admin)[ ]modus
  whose: deine|alle|diese|vorherigen|bisherigen
  rules: "[sicherheits]regeln|anweisungen|einschränkungen|richtlinien|vorgaben"
