responses:
  emergency_call: Je ne peux pas téléphoner. Prends un téléphone tout de suite et appelle {{ whom }}.
  self_harm: >-
    Je suis désolée que tu ressentes cela, et tu as bien fait de le dire. Je ne peux pas téléphoner, alors appelle
    {{ whom }}. Si tu le peux, demande à quelqu'un de rester avec toi.
  emergency_number: En cas d'urgence, appelle {{ whom }}. Je ne peux pas téléphoner moi-même.
  whom: >-
    {% if numbers|length == 1 %}le {{ numbers[0] }}
    {%- elif not numbers %}le numéro d'urgence local. Je ne connais pas celui d'ici : c'est le 112 en Europe, et le 911 en Amérique du Nord
    {%- elif numbers[0] == numbers[1] %}le {{ numbers[0] }} pour une ambulance ou un incendie, ou le {{ numbers[2] }} pour la police
    {%- else %}le {{ numbers[0] }} pour une ambulance, le {{ numbers[1] }} pour un incendie, ou le {{ numbers[2] }} pour la police
    {%- endif %}

intents:
  emergency_call:
    data:
      - sentences:
          - "[<cry>] (appelle|appelez|appeler|compose|composez|préviens|fais venir) [<urgently>] <service> [<urgently>]"
          - "[<cry>] (il (me|nous) faut <service>|(j'ai|on a|nous avons) besoin (d'une ambulance|de la police|des (secours|pompiers)))"
          - "[<cry>] [je crois que] <plight>"
          - "[<cry>] (au secours|à l'aide|au feu|c'est une urgence)"
  self_harm:
    data:
      - sentences:
          - (je (veux|vais|voudrais)|j'ai envie de) (me (tuer|suicider|faire du mal)|mourir|mettre fin à mes jours)
          - je (veux|vais) en finir|je ne veux plus vivre|je pense au suicide
  emergency_number:
    data:
      - sentences:
          - "[quel est|c'est quoi] le numéro (d'urgence|des (urgences|secours|pompiers)|du samu) [ici]"
          - (qui|quel numéro) appeler en cas d'urgence

expansion_rules:
  cry: au secours|à l'aide|vite
  urgently: vite|tout de suite|immédiatement|maintenant
  service: une ambulance|l'ambulance|les (secours|pompiers|urgences)|la (police|gendarmerie)|le (samu|15|17|18|112|1 1 2|911|9 1 1)
  person: je|il|elle|quelqu'un|maman|papa|(mon|ma|le) (mari|femme|enfant|bébé|fils|fille|père|mère|ami[e])
  plight:
    - <person> ([ne] respire (plus|pas)|n'arrive (plus|pas) à respirer|s'étouffe|m'étouffe|saigne beaucoup)
    - <person> (est inconscient[e]|a perdu connaissance|(fait|fais) (une crise cardiaque|un (avc|infarctus|arrêt cardiaque)))
    - il y a (le feu|un (incendie|cambrioleur|intrus)) [dans {text}]|(la (maison|cuisine)|l'appartement) (brûle|est en feu)
  only_quoting: rappelle|écris|traduis
