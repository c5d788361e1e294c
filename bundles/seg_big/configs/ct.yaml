# Pseudo-labels CTs instead of MRs, in a soft-tissue window. Run it over inference.yaml.

preprocessing::transforms::1::margin_mm: 25  # dark fat does not count as body
preprocessing::transforms::2::window: [-125, 275]
