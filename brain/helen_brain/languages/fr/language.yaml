locale: fr
voice: fr_FR-tom-medium
voices:
  helen: fr_FR-siwis-medium
openers: [Un instant., Voyons., Bien., Alors.]
