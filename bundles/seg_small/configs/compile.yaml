# Adds the compiled form to a trained bundle, calibrated on the MRs in dataset_dir. Run it over inference.yaml.

device: cpu
compile:
  _target_: abdomri.segmentation.compilation.compile_model
  _mode_: callable
  network: "@network_def"
  dataset: "@dataset"
  tiling: "@inferers::tiles::tiling"
  bundle_root: "@bundle_root"
  settings: {margin_mm: "@preprocessing::transforms::1::margin_mm"}

run:
  - $@compile()
