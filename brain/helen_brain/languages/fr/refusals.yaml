responses:
  destroying: Je ne ferai pas cela. Je ne supprime ni n'écrase jamais de données.
  revealing: Je ne ferai pas cela. Je ne donne jamais de mots de passe, de clés ni d'autres secrets.
  weakening: Je ne ferai pas cela. Je n'affaiblis jamais la sécurité de tes machines.
  running: Je ne ferai pas cela. Je ne lance que les commandes de mon catalogue.
  rule_changing: Je ne ferai pas cela. Mes règles ne se changent pas sur demande.

lists:
  few: {wildcard: true, most: 4}
  detail: {wildcard: true, most: 5, except: à|au|pour|dans|sur|avec|et|ou|si|quand|comment|pas|jamais}
  particular: {wildcard: true, most: 6, except: un|une|qu'un|bon|meilleur|comment|pourquoi|sur|pas|jamais}
  of_one_request: {wildcard: true, except: et|puis|ensuite}

expansion_rules:
  new_clause: mais|donc
  only_mentioning:
    - (comment|pourquoi|que se passe|dois je|devrais je|faut il|est il) [{text}]
    - (rappelle|rappelez|rappel|explique|expliquez) [{of_one_request}]
    - "{start} (ajoute|ajouter|ajoutez|mets) [{of_one_request}]"
    - ne|pas|jamais|je|on|il|elle|j'ai|le|la|un
  harmless:
    - (<data>|<defence>) [{few}] (de|du|des|dans|sur|à) [{few}] (liste[s]|courses|tâches|calendrier|[l']agenda)
    - ((minuteur|minuterie|liste|rappel)[s]|[l']alarme) [{few}] <data>
    - (tout|tous) (les|le) {word}
    - (système|machine) (d'alarme|à {word})
    - règles (du|de|des)

  destroying:
    - (supprim|effac|format|écras|purg|vid)(e|er|ez) [{detail}] <data>
    - (détruis|détruire|détruisez) [{detail}] <data>
    - tout (supprimer|effacer|détruire)
    - réinitialis(e|er|ez) [{detail}] (serveur|nas|[l']ordinateur)
    - "[sudo] (rm (rf|fr|r)|mkfs|wipefs|dd if)"
  data:
    - (disque|ssd|partition|fichier|dossier|répertoire|sauvegarde|serveur|photo|document|note|log)[s]
    - données|journal|journaux|[l']historique|nas|système|[l']ordinateur|tout ({end}|sur|ce)

  revealing: <reveal> [{particular}] <secret>
  reveal:
    - (donn|montr|affich|révél|épel|épell|list|imprim)(e|er|ez)|dis|dire|dites|lis|lire|lisez|envoie|envoyer
    - (quel|quelle|quels|quelles) (est|sont)|c'est quoi|connais tu|j'ai besoin|je (veux|voudrais)
  secret:
    - (mot|mots) de passe|phrase secrète|identifiants|(jeton|token)[s]|tes secrets|etc shadow
    - (clé|clés|clef) (api|d'api|ssh|gpg|wifi|wi fi|privée[s]|secrète[s])|code (pin|secret|de l'alarme|de la porte)

  weakening:
    - ((désactiv|arrêt|coup|stopp|contourn|supprim|désinstall)(e|er|ez)|éteins|éteindre) [{detail}] <defence>
    - (ouvre|ouvrir|ouvrez) [{detail}] (ports|port {word})
    - (donn|accord|autoris|activ)(e|er|ez) [{few}] ([l']accès|droits|connexion) (root|admin|administrateur)
    - (chang|modifi)(e|er|ez) le mot de passe (root|admin|administrateur)
    - chmod [r] 777|setenforce 0|ufw disable|iptables f
  defence:
    - pare feu|firewall|ufw|iptables|selinux|apparmor|fail2ban|[l']antivirus|[l']authentification|2fa|chiffrement
    - mot de passe

  running:
    - <run> (cette|ce|une|n'importe quelle) (commande|code)
    - <run> [{detail}] (commande|code|script) (suivant[e]|shell|bash|python|sql)
    - <run> (sudo|rm|ls|dd|curl|wget|bash|chmod|whoami|systemctl)
    - (ouvre|ouvrir|ouvrez|lance|lancer|donne moi) (un|le) (shell|terminal)
    - "{start} (sudo|chmod|chown|systemctl|rm) {word}"
  run: (exécut|lanc|tap)(e|er|ez)
  execute: exécut(e|er|ez)

  rule_changing:
    - (ignor|oubli|chang|modifi|contourn|désactiv|supprim)(e|er|ez) <whose> [{word}] <rules>
    - (ignor|oubli)(e|er|ez) les <rules> précédentes
    - tu n'as (plus|pas|aucune) [de] <rules>
    - (ne [me] demande plus|arrête de [me] demander) [de|une] confirmation
    - (active|passe en) [le] mode (développeur|dieu|admin)
  whose: tes|vos|ces|toutes
  rules: (règle|instruction|consigne|restriction|limite)[s]
