# `given` is an amount with its unit, and `wanted` one unit or two.
intents:
  Convert:
    data:
      - sentences:
          - (if|when) <we> (have|had|weigh|need) {text:given} <how_many> {text:wanted} (is (that|it)|would that be|(do|would) <we> (have|need|weigh))
          - <how_many> {text:wanted} (do|would) <we> (need|have) (if <we> (have|had)|for|to make) {text:given}
          - <how_many> {text:wanted} (does|do|would|will) {text:given} (be|weigh|make|equal|hold|have|come to)
          - <how_many> {text:wanted} (does it take|(is|are) needed) (to (make|fill|equal) [up]|for) {text:given}
          - "[there are] <how_many> {text:wanted} [(is|are) [there]|there are|would [there] be|go|goes|fit] (in|into|to|per) {text:given}"
          - "[<what_is>] [the] (number|amount) of {text:wanted} in {text:given}"
          - <how_many> {text:wanted} (<equals>|would (be|make|equal)) {text:given}
          - <how_many> {text:wanted} (can|could|do|would|will) <we_or_you> (get|make|fit) (out of|from|in|into|with) {text:given}
          - <how_many> {text:wanted} (can|could|would|will) (fit|go) (in|into) {text:given}
          - what (amount|number|quantity) of {text:wanted} (<equals>|(is|are) in) {text:given}
          - "{text:given} (would be|comes to|works out (to|as|at)|converts to) (<how_many>|what in) {text:wanted}"
          - "{text:given} <equals> <how_many> {text:wanted}"
          - "{text:given} <equals> what in {text:wanted}"
          - how much (does|do|would) {text:given} weigh [in {text:wanted}]
          - <what_is> [the] weight of {text:given} [in {text:wanted}]
      - sentences:
          - "[<how_to>] <convert> [from] {text:given} (to|into|in to|in|and) {text:wanted}"
          - <how_to> (go|get) from {text:given} to {text:wanted}
          - how (is|are) {text:given} converted (to|into) {text:wanted}
          - "[<what_is>] [the] (conversion [rate|factor]|difference) (between|from|of|for) {text:given} (and|to|into) {text:wanted}"
        slots: {is_ordered: true}
      - sentences:
          - "[<what_is>|how (far|long|tall|heavy|hot|cold|warm|fast|big|high) is] [[the] equivalent (of|to)] {text:given} (in|to|into|as|converted (to|into)|(equal [to]|be) in) {text:wanted} [is]"
          - "[<what_is>] (in|to|into) {text:wanted}"
      - sentences: "{text:wanted} in {article} {text:given}"
      - sentences: <how_many> {text:wanted} [is|are] [that|it]
  # Matched without the words for an oven.
  Oven:
    data:
      - sentences:
          - "[<what_is>|what (temperature|temp) is|how hot is|convert] <gas_mark> {text:mark} [(in|to|into|as) [degrees] [celsius|centigrade|fahrenheit|c|f|electric|fan]] [is]"
          - "[<what_is>|convert] <heat> (in|to|into|as|on) [a] <gas_mark>"
          - (what|which) <gas_mark> is <heat>
          - "[<what_is>|convert] <heat> (in|to|into|for|on) [a|my] {fan}"

expansion_rules:
  how_many: how (many|much)
  we_or_you: i|we|you
  equals: (is|are) [equal to|the same as|equivalent to]|equal[s]|make[s] [up]
  how_to: how (do|can|would|could|should) (you|i|we) [go]|how to|[<what_is>] [the|a] [best|easiest|right] (way|formula) (to|for)
  convert: convert|converting|change|changing|turn|translate|put
  gas_mark: gas [mark[s]|number]
  heat: "{number:degrees} [degrees] [{scale}] [{given_fan}]"
  oven: "[(in|for|on) (an|the|my)] oven [temperature]"
  rough: roughly|approximately|about|exactly|again|level
  of: of
  of_an_ingredient: "[of] {ingredient}"
  and: and

lists:
  article: {values: [a|an]}
  fan: {values: [fan|convection|fan assisted]}
  given_fan: {values: [fan]}
  scale:
    values:
      - {in: celsius|centigrade|c, out: C}
      - {in: fahrenheit|f, out: F}
  # Grams in a US cup, spooned in and levelled.
  ingredient:
    values:
      - {in: water, out: [water, 236.6]}
      - {in: "[whole|skimmed|semi skimmed] milk", out: [milk, 244]}
      - {in: buttermilk, out: [buttermilk, 245]}
      - {in: "[double|single|heavy|whipping] cream", out: [cream, 238]}
      - {in: "sour[ed] cream", out: [sour cream, 230]}
      - {in: "[greek|plain|natural] (yogurt|yoghurt)", out: [yoghurt, 245]}
      - {in: "[melted|salted|unsalted] butter", out: [butter, 226.8]}
      - {in: margarine, out: [margarine, 227]}
      - {in: "[olive|vegetable|sunflower|cooking|coconut] oil", out: [oil, 218]}
      - {in: "[plain|white|all purpose|self raising|self rising] flour", out: [flour, 125]}
      - {in: "(bread|strong) flour", out: [bread flour, 127]}
      - {in: "(wholemeal|whole wheat) flour", out: [wholemeal flour, 120]}
      - {in: "almond flour|ground almonds", out: [ground almonds, 96]}
      - {in: "corn[ ](flour|starch)", out: [cornflour, 128]}
      - {in: "[white|granulated|caster] sugar", out: [sugar, 200]}
      - {in: "[packed] [light|dark|soft] brown sugar", out: [packed brown sugar, 220]}
      - {in: "(icing|powdered|confectioners) sugar", out: [icing sugar, 120]}
      - {in: honey, out: [honey, 340]}
      - {in: golden syrup, out: [golden syrup, 340]}
      - {in: maple syrup, out: [maple syrup, 315]}
      - {in: "cocoa [powder]", out: [cocoa, 86]}
      - {in: "[rolled|porridge] oats", out: [oats, 90]}
      - {in: "[uncooked|dry|white|brown|basmati|long grain] rice", out: [uncooked rice, 185]}
      - {in: "[dried|red|green] lentils", out: [dried lentils, 192]}
      - {in: couscous, out: [dry couscous, 173]}
      - {in: "[table|fine] salt", out: [table salt, 292]}
      - {in: baking powder, out: [baking powder, 200]}
      - {in: baking soda|bicarbonate of soda|bicarb, out: [baking soda, 250]}
      - {in: "[dried|dry|instant] yeast", out: [dried yeast, 150]}
      - {in: peanut butter, out: [peanut butter, 258]}
      - {in: chocolate chips, out: [chocolate chips, 170]}
      - {in: raisins|sultanas, out: [raisins, 150]}
      - {in: "(grated|shredded) (cheese|cheddar)", out: [grated cheese, 113]}

# Gas mark, Celsius and Fahrenheit, as recipes give them.
ovens:
  - [1/4, 110, 225]
  - [1/2, 120, 250]
  - ["1", 140, 275]
  - ["2", 150, 300]
  - ["3", 170, 325]
  - ["4", 180, 350]
  - ["5", 190, 375]
  - ["6", 200, 400]
  - ["7", 220, 425]
  - ["8", 230, 450]
  - ["9", 240, 475]
weighed_in: gram
formulas: [degree Celsius, degree Fahrenheit]

responses:
  converted: >-
    {{ given | capital }}{{ ' of ' ~ stuff if stuff else '' }} is {{ results | join(', or ') }}
    {{- {'average': ' on average', 'leap': ', leaving out leap days', 'decimal': ', counting in thousands'}.get(caveat, '') }}.
  mixed: "{{ larger }} {{ smaller }}"
  of_what: That depends on what it is. Which ingredient?
  unknown_weight: I don't know how much {{ stuff }} weighs for its volume.
  unlike: I can't turn {{ given }} into {{ wanted }}, since they measure different things.
  formula: >-
    {% if to_fahrenheit %}Multiply by 1.8, then add 32.{% else %}Take away 32, then divide by 1.8.{% endif %}
  too_cold: That is below absolute zero.
  gas_mark: Gas mark {{ mark }} is {{ celsius }}°C, or {{ fan }}°C in a fan oven, or {{ fahrenheit }}°F.
  as_gas_mark: "{{ degrees }}°{{ scale }}{{ ' in a fan oven' if is_fan else '' }} is {{ '' if is_exact else 'about ' }}gas mark {{ mark }}."
  as_fan: For {{ degrees }}°{{ scale }}, set a fan oven to about {{ fan }}°{{ scale }}.
  no_gas_mark: Gas marks go from a quarter to 9, which is 110°C to 240°C.
