# Draws each labelled CT in every style. Run it in a trained bundle; CTs that are already done are passed over.

dataset_dir: data/ct  # labelled CTs: a dataset folder or a datalist, or a list of those
labels: null  # {organ name: id}, for CTs whose dataset.json does not name them
output_dir: runs/synthetic
max_hours: null
seed: 0
slices_at_once: $16 if torch.device(@device).type == "cuda" else 1

spacing: [1.0, 1.0, 4.0]  # x, y, z, in mm
slice_size: 512
ct_window: [-350, 350]
generator_name: tissue  # a key of `generators`
width: 32
style_size: 8
style_encoder_name: histogram  # the autoencoder's: a key of `style_encoders`
clusters: 8
checked_settings: {spacing: "@spacing", slice_size: "@slice_size", ct_window: "@ct_window"}

bundle_root: {_target_: abdomri.bundle.root.running_bundle}
device: {_target_: abdomri.bundle.device.select_device}
amp: $torch.device(@device).type == "cuda"

is_tissue_gan: $@generator_name == "tissue"
style_encoders:
  histogram: {_target_: abdomri.synthesis.generator.HistogramStyle, style_size: "@style_size"}
  learned: {_target_: abdomri.synthesis.generator.StyleEncoder, width: "@width", style_size: "@style_size"}
generators:
  tissue:
    _target_: abdomri.synthesis.tissue_generator.TissueGenerator
    _disabled_: $not @is_tissue_gan
    ct_window: "@ct_window"
    pixel_size: $@spacing[0]
    width: "@width"
    style_size: "@style_size"
    clusters: "@clusters"
  autoencoder:
    _target_: abdomri.synthesis.generator.Generator
    content_encoder: {_target_: abdomri.synthesis.generator.ContentEncoder, width: "@width"}
    ct_style_encoder: {_target_: copy.deepcopy, x: "@generators::autoencoder::mr_style_encoder"}
    mr_style_encoder: $@style_encoders[@style_encoder_name]
    decoder: {_target_: abdomri.synthesis.generator.Decoder, width: "@width", style_size: "@style_size"}
    clusters: "@clusters"
    style_size: "@style_size"
network_def: $@generators[@generator_name]
network: $@network_def.to(@device)

synthetic:
  _target_: abdomri.synthesis.volumes.SyntheticDataset
  folder: "@output_dir"
  cases:
    _target_: abdomri.bundle.deferred.Deferred
    function: abdomri.datasets.folders.labelled_cases
    folders: "@dataset_dir"
    labels: "@labels"
  bundle_root: "@bundle_root"
  seed: "@seed"

preprocessing:
  _target_: Compose
  transforms:
    - _target_: abdomri.bundle.transforms.LoadScand
    - {_target_: abdomri.bundle.transforms.CropToLabelledSlicesd, margin: 2}
    - {_target_: abdomri.bundle.transforms.Rescaled, window: "@ct_window"}
    - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing", in_plane: "@slice_size"}
dataset: {_target_: Dataset, data: $@synthetic.pending, transform: "@preprocessing"}
dataloader: {_target_: abdomri.bundle.scan_loader.ScanLoader, dataset: "@dataset", title: Synthesising}
inferer:
  _target_: abdomri.synthesis.volumes.StyleInferer
  bundle_root: "@bundle_root"
  seed: "@seed"
  batch_size: "@slices_at_once"
postprocessing:
  _target_: Compose
  transforms:
    - {_target_: abdomri.synthesis.volumes.SaveSyntheticd, dataset: "@synthetic"}

handlers:
  - _target_: abdomri.bundle.model.ModelLoader
    network: "@network"
    bundle_root: "@bundle_root"
    settings: "@checked_settings"
  - "@synthetic"
  - {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
evaluator:
  _target_: SupervisedEvaluator
  device: "@device"
  val_data_loader: "@dataloader"
  network: "@network"
  prepare_batch: {_target_: PrepareBatchExtraInput, extra_keys: {labels: label}}
  inferer: "@inferer"
  postprocessing: "@postprocessing"
  val_handlers: "@handlers"
  amp: "@amp"

run:
  - $@evaluator.run()
  - $@dataloader.raise_failures()
