# Shares the scans among all of torchrun's processes. Run it over inference.yaml.

device: {_target_: abdomri.bundle.ranks.join}
