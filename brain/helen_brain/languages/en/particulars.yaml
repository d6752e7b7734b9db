# The signs that a model's clause tells of the person's own affairs, and not of people in general.
lists:
  few: {wildcard: true, most: 4}
  no_particular:
    values: [i|one|first|second|a (minute|day|week)|an hour]

expansion_rules:
  own:
    - "[<lead_in>] (your|our) {few} <tells>"
    - "[<lead_in>] you <did>"
    - "[<lead_in>] you have [got] {few} <engagement>[s]"
    - "[<lead_in>] the (baby|kids|children|dog|cat) last"
    - "[<lead_in>] the [{word}] [{word}] (backup|reindex|ingest|scrub|snapshot|reboot) (was|ran|took|finished)"
    - "[<lead_in>] it is [currently|now] {number} degrees [{word}] (in (the|your|here)|outside|inside|upstairs|downstairs)"
  lead_in: and|yes|no|well|today|yesterday|i (see|know|remember|checked and) [that]|according to {few}
  tells:
    - is|are|was|were|has|had|will (be|arrive)|shows|show|says|reads|came|went|ran|took|cost[s]|weighs|lives|turns
    - (expire|arrive|renew|leave|close)[s|d]|(start|end|land|depart|finish|call)[s|ed]|begins|began
  did:
    - last|were (born|at|in|due|charged|paid)|had|took|paid|spent|slept|ran|walked|weigh[ed]|owe|lifted|bought|parked|met|booked|went|left|live
    - have been|have (taken|walked|run|spent|lost|slept)|are {number}
  engagement: appointment|meeting|flight|booking|reservation|event|call|message|email|reminder|timer|alarm|lesson
  asks_own:
    - (what|when|where|who|how (much|many|old|long)) [{word}] (is|are|was|were|does|did) (my|our)
    - (when|where|what|who|how (much|many|long|far)) [{word}] did (i|we)
  # What is made up on request is no claim.
  asks_to_compose:
    - write|suggest|recommend|design|draft|plan|create|invent|pretend|imagine|translate|rewrite|rephrase
    - (give|make|build) [me|us] (a|an|some|{number})
  # What is true of everybody, guessed aloud, or advised.
  of_anyone:
    - typical[ly]|usually|generally|often|normally|commonly|probably|likely|on average|for (example|instance)|by default
    - considered|(is|are) (normal|like a|like an)|between {number}|per (kilo|kilogram|kg|pound)|recommended
    - (your|our|my) [{word}] (best|ideal|option[s]|choice[s]|goal|target|aim|answer|step|question|plan|chance[s]|odds)
    - (your|our|my) [{word}] (body|bodies|brain[s]|heart|lungs|liver|kidneys|skin|bones|skeleton|muscles|cells|dna|gut|eyes)
    - (your|our|my) ((nervous|immune|solar) system|blood (is|cells)|planet|galaxy|sun|moon|universe|ancestors|species)
    - (your|our|my) (nearest|closest) (star|planet|galaxy|relative[s])|our (atmosphere|ocean[s]|calendar)
