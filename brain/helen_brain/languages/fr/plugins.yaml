responses:
  plan_failed: L'extension {{ name }} a échoué, je n'ai donc rien fait. Les logs en donnent la raison.
  perform_failed: >-
    L'extension {{ name }} a échoué, et a peut-être fait une partie de son travail. Les logs en donnent la raison.
