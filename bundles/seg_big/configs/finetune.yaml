# Fine-tunes the bundle's weights, at their plan, on the corrected MRs in dataset_dir. Run it over train.yaml.
# MONAI Label gives its cases in place of dataset_dir. The new model then replaces the bundle's, which is kept in earlier/.

epochs: 50
epoch_length: null  # a patch of each scan
batch_size: 2
muon_rate: 0.001
learning_rate: 0.001  # of SGD
momentum: 0.9  # of SGD
warmup_steps: 5
deep_supervision: false  # a model has no weights for those outputs
compile: false
omitted_organs: unknown  # an organ that a label lacks entirely is not trained on that scan; or `background`

start_from: "@bundle_root"
atlas_from: "@start_from"
train::handlers::1::required: true  # WarmStart
train::dataset::omitted_organs: "@omitted_organs"
plan::epochs: "@train::trainer::max_epochs"
organs:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.segmentation.finetuning.organs_after
  model: "@start_from"
  cases: $@train::dataset.cases

overwrite: $@dataset_dir is None and @ct_dir is None and @synthetic_dir is None and bool(@train::dataset::data)
output_dir: $@folder_in_bundle() if @overwrite else "runs/finetuning"
model_dir: $@bundle_root if @overwrite else f"{@output_dir}/model"
prepared_dir: $f"{@bundle_root}/runs/prepared" if @overwrite else f"{@output_dir}/prepared"
folder_in_bundle:
  _target_: abdomri.segmentation.finetuning.folder_for
  _mode_: callable
  model: "@bundle_root"
  cases: "@train::dataset::data"
  epochs: "@train::trainer::max_epochs"

+run:
  - _target_: abdomri.segmentation.compilation.compile_if_possible
    _disabled_: $bool(@train::trainer.should_terminate)
    model: "@model_dir"
    cases: "@train::dataset::data"
