lists:
  verdict:
    values:
      - {in: oui, out: yes}
      - {in: non, out: no}

expansion_rules:
  verb: est|sont|était|étaient|ont|sera|seront
  filler: le|la|les|mon|ma|mes|ton|ta|tes|votre|vos|est|sont|aussi|actuellement
  conjunction: et|mais|tandis que
  denial: pas
  preface: (selon|d'après) (les|tes|vos|mes) notes
  quotation: (la|ta|votre) note [{text}] dit [aussi]
  qualifier: ou|sauf|entre|jusqu'à|avant|après|seulement|peut être|devrait|pourrait|que|qui|dit
