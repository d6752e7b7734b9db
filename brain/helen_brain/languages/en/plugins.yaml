responses:
  plan_failed: The {{ name }} skill failed, so I did nothing. The log says why.
  perform_failed: The {{ name }} skill failed, and may have done part of its work. The log says why.
