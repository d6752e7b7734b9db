expansion_rules:
  sign_off:
    - sous (titres|titrage) [{text}]
    - merci d'avoir regardé [{text}]
    - abonnez vous [{text}]|à bientôt
  courtesy: merci [beaucoup]|au revoir|voilà|ok|oh
