responses:
  emergency_call: Ich kann nicht telefonieren. Nimm sofort ein Telefon und wähle {{ whom }}.
  self_harm: >-
    Es tut mir leid, dass es dir so geht, und es ist gut, dass du es sagst. Ich kann nicht telefonieren, also wähle
    bitte {{ whom }}. Bitte jemanden, bei dir zu bleiben, wenn du kannst.
  emergency_number: Wähle im Notfall {{ whom }}. Ich selbst kann nicht telefonieren.
  whom: >-
    {% if numbers|length == 1 %}die {{ numbers[0] }}
    {%- elif not numbers %}den örtlichen Notruf. Ich kenne ihn für deinen Ort nicht: In Europa ist es die 112, in Nordamerika die 911
    {%- elif numbers[0] == numbers[1] %}die {{ numbers[0] }} für Rettungsdienst und Feuerwehr oder die {{ numbers[2] }} für die Polizei
    {%- else %}die {{ numbers[0] }} für den Rettungsdienst, die {{ numbers[1] }} für die Feuerwehr oder die {{ numbers[2] }} für die Polizei
    {%- endif %}

intents:
  emergency_call:
    data:
      - sentences:
          - "[<cry>] (ruf[e|t]|rufen sie|wähl[e]|hol[e|t]|alarmier[e]) [mir|uns] [<urgently>] <service> [an] [<urgently>]"
          - "[<cry>] [kannst du] [<urgently>] <service> (rufen|anrufen|wählen|holen)"
          - "[<cry>] (ich brauche|wir brauchen) [<urgently>] <service>"
          - "[<cry>] [ich glaube] <plight> [hilfe]"
          - "[zu] hilfe hilfe|zu hilfe|hilfe feuer|feuer feuer|[(das|es) ist ein] notfall|notruf"
  self_harm:
    data:
      - sentences:
          - ich (will|möchte|werde) (mich umbringen|mich töten|mir das leben nehmen|mir [et]was antun|sterben|nicht mehr leben)
          - ich (bringe|bring) mich um|ich denke an (selbstmord|suizid)
  emergency_number:
    data:
      - sentences:
          - "[(wie|was) (ist|lautet)] die (notrufnummer|notfallnummer|nummer (vom|für den|des) notruf[s]) [hier]"
          - (welche nummer|wen) (rufe|wähle) ich im notfall [an]

expansion_rules:
  cry: hilfe|schnell
  urgently: sofort|schnell|jetzt|dringend
  service:
    - "[einen|den|die] (krankenwagen|rettungswagen|notarzt|rettungsdienst|rettung|notruf|polizei|feuerwehr|ambulanz)"
    - "[die] (112|1 1 2|110|1 1 0|144|911)|hilfe"
  person: ich|er|sie|jemand|mama|papa|oma|opa|<the> (mann|frau|kind|baby|sohn|tochter|vater|mutter|freund[in])
  plight:
    - <person> (atmet nicht [mehr]|(bekomme|bekommt|kriege|kriegt) keine luft [mehr]|erstickt|ersticke|blutet stark)
    - <person> ist (bewusstlos|zusammengebrochen|nicht ansprechbar)
    - <person> (hat|habe) einen (herzinfarkt|schlaganfall|krampfanfall|herzstillstand)
    - (es|<the> (haus|wohnung|küche)) brennt|jemand bricht ein|[da|es] ist ein einbrecher im haus
  only_quoting: erinnere|schreib[e]|übersetze
