expansion_rules:
  padding: oui|non|ok|okay|bon|oh|ah|merci|s'il (te|vous) plaît|euh
  stop: stop|arrête [toi]|tais toi|silence|chut|ça suffit|annule|laisse tomber|oublie [ça]|attends
  repeat: répète [ça]|répéter|redis (le|ça)|pardon|comment|qu'est ce que tu as dit|qu'as tu dit
  go_on: continue|poursuis|dis m'en plus|lis la suite
  more: plus
  noise: m|h|hm|mh|mhm|euh|ah|oh
  hesitation: m|h|hm|mh|mhm|euh|heu|ah|bah
  attention: oui|ouais|ok|okay|d'accord|oh|bien|je vois|<hesitation>
  never_last: le|la|les|et|ou|mais|euh
  seldom_last: pour|avec|de|du|dans|à|si
  qualifying: non|pas|attends|mais|sauf|seulement|si|quand|après|avant|dans|à|pour|puis|et
  taking_back: laisse tomber|annule|oublie|plutôt
