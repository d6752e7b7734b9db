lists:
  answer:
    values:
      - out: yes
        in:
          - ja|jawohl|jo|klar|na klar|gern|gerne|ok|okay|in ordnung|einverstanden|natürlich|sicher|genau|richtig
          - bestätigt|bestätige|ich bestätige|mach (das|es)|machs|tu (das|es)|nur zu|auf jeden fall
      - out: no
        in:
          - nein|nee|nö|(lieber|besser|jetzt|noch|natürlich|sicher|doch|bitte) nicht|auf keinen fall|keinesfalls
          - (mach|tu) (das|es) nicht|nicht|abbrechen|abbruch|stopp|stop|halt|warte|vergiss es|lass (es|das) [sein]|falsch
      # These may stand beside a yes or a no, and mean nothing alone.
      - out: nothing
        in: bitte|danke|vielen dank|oh|ach|also|und|dann|jetzt|äh|ähm

expansion_rules:
  agreeing: ja|ok|okay|gut|vielleicht|warum nicht|klingt|meinetwegen|von mir aus
