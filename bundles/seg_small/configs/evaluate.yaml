# Scores the bundle's weights, at their plan. Run it over train.yaml.

dataset_dir: data/val  # labelled MRs
val_dir: "@dataset_dir"
output_dir: runs/evaluation
deep_supervision: false
compile: false
checked_settings: {spacing: "@spacing"}

validate::handlers:
  - _target_: abdomri.bundle.model.ModelLoader
    network: "@network"
    bundle_root: "@bundle_root"
    settings: "@checked_settings"
score:
  _target_: abdomri.scoring.evaluation.evaluate
  _mode_: callable
  predictions: $f"{@output_dir}/masks"
  cases: "@validate::dataset::data"
  out: $f"{@output_dir}/scores.csv"

run:
  - $@validate::evaluator.run()
  - $@validate::dataloader.raise_failures()
  - $print(@score())
