lists:
  answer:
    values:
      - out: yes
        in:
          - oui|ouais|d'accord|ok|okay|bien sûr|absolument|tout à fait|volontiers|entendu|c'est (ça|bon)|exact
          - je confirme|confirme|vas y|allez y|fais le
      - out: no
        in:
          - non|nan|pas (maintenant|encore|question|du tout|d'accord)|(surtout|absolument|certainement) pas|bien sûr que non
          - ne le fais pas|annule|annuler|arrête|stop|attends|laisse tomber|oublie [ça]
      # These may stand beside a yes or a no, and mean nothing alone.
      - out: nothing
        in: s'il (te|vous) plaît|merci|oh|ah|eh bien|alors|et|maintenant|euh

expansion_rules:
  agreeing: oui|ouais|ok|bon|peut être|pourquoi pas|si tu veux|ça me va
