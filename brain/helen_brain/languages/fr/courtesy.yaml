# Assist's own skip words are left out by hassil. These are for what it lacks, and for an owner's commands.
expansion_rules:
  please: s'il (te|vous) plaît|stp|svp
  thanks: merci [beaucoup|bien]
  opening:
    - bonjour|bonsoir|salut|hé|ok|alors|euh|pardon|excuse moi|excusez moi|dis moi|<please>
    - (pourrais|peux) tu|(pourriez|pouvez) vous|[est ce que] tu (pourrais|peux)
    - sois (gentil|gentille) et|rends moi [un] service et
  opening_before_a_pause: oui|non|bon|<thanks>
  closing: <please>|<thanks>
  no_closing_after: dis|dire|joue|appelé
  polite: <please>|<thanks>|(pourrais|peux) tu|tu (pourrais|peux)|(pourriez|pouvez) vous
