expansion_rules:
  at: in|into|to|on
  storey: upstairs|downstairs|outside
  all_rooms:
    - (every|each) (room|speaker|satellite|device) [in the house]
    - all [of] [the] [other] (rooms|speakers|satellites|devices)
    - "<the> [whole|entire] (house|home|flat|apartment)"
  everywhere: everywhere|(<at>|around|throughout|across|all over|for) <all_rooms>
