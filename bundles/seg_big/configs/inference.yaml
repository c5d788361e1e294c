# Writes a pseudo-label for each MR, then their datalist. Run it in a trained bundle; finished scans are passed over.

dataset_dir: data/mr  # a scan, a folder of scans or a datalist, or a list of those
output_dir: runs/pseudo_labels
max_hours: null
tta: true  # whether the `tiles` inferer averages over `tta_views`. The paper's `windows` inferer never does
tta_views: [{}, {gamma: 0.6}, {zoom: 0.85}, {invert: true}]  # each takes one pass; {} is the scan itself

spacing: [0.8, 0.8, 2.5]  # x, y, z, in mm
patch_size: [224, 224, 48]  # x, y, z
filters: [32, 64, 128, 256, 512, 512]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2], [2, 2, 1]]
third_convolution: true
overview_zoom: [4, 4, 3]
overview_prob: 0.06  # the share of patches that show the whole body, shrunk, so that the network can locate organs
inferer_name: tiles  # a key of `inferers`
clean_up: true  # whether stray islands are removed
checked_settings: {spacing: "@spacing"}

bundle_root: {_target_: abdomri.bundle.root.running_bundle}
device: {_target_: abdomri.bundle.device.select_device}
amp: $torch.device(@device).type == "cuda"

network_def:
  _target_: abdomri.segmentation.network.ThreeConvDynUNet
  spatial_dims: 3
  in_channels: 1
  out_channels: 14
  filters: "@filters"
  strides: "@strides"
  kernel_size: $[[3, 3, 1]] + [[3, 3, 3]] * (len(@strides) - 1)
  upsample_kernel_size: $@strides[1:]
  third_convolution: "@third_convolution"
network: {_target_: abdomri.segmentation.network.on_device, network: "@network_def", device: "@device"}

cases:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.unlabelled_cases
  folders: "@dataset_dir"
pseudo_labels:
  _target_: abdomri.segmentation.masks.PseudoLabels
  folder: "@output_dir"
  cases: "@cases"
  bundle_root: "@bundle_root"

preprocessing:
  _target_: Compose
  transforms:
    - _target_: abdomri.bundle.transforms.LoadScand
    - {_target_: abdomri.bundle.transforms.CropToBodyd, margin_mm: 10}
    - _target_: abdomri.bundle.transforms.Rescaled
    - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing"}
    - _target_: abdomri.bundle.transforms.ZScored
dataset: {_target_: Dataset, data: $@pseudo_labels.pending, transform: "@preprocessing"}
dataloader:
  _target_: abdomri.bundle.scan_loader.ScanLoader
  dataset: "@dataset"
  title: Pseudo-labelling
  guard: {_target_: abdomri.inference.outputs.refuse_to_overwrite, _mode_: callable, output_dir: "@output_dir"}
inferer: $@multi_view_inferer if @tta and @inferer_name == "tiles" else @inferers[@inferer_name]
multi_view_inferer:
  _target_: abdomri.segmentation.multi_view.MultiViewInferer
  inferer: "@inferers::tiles"
  views: "@tta_views"
inferers:
  tiles:
    _target_: abdomri.segmentation.inferer.TileInferer
    bundle_root: "@bundle_root"
    tiling:
      _target_: abdomri.inference.tiles.Tiling
      spacing: "@spacing"
      patch_size: "@patch_size"
      strides: "@strides"
      tile_patches: [2, 2, 1]
      overview_zoom: $@overview_zoom if @overview_prob else None
  windows:
    _target_: abdomri.segmentation.inferer.SlabInferer
    roi_size: "@patch_size"
    sw_batch_size: 1
    overlap: 0.5
    mode: gaussian
    device: cpu  # where the windows are stitched
postprocessing:
  _target_: Compose
  transforms:
    - {_target_: abdomri.segmentation.masks.Judged, bundle_root: "@bundle_root", clean_up: "@clean_up"}
    - {_target_: abdomri.segmentation.masks.SaveConfidenced, output_dir: "@output_dir"}
    - _target_: abdomri.segmentation.masks.RestoreMaskd
    - {_target_: abdomri.segmentation.masks.SaveMaskd, output_dir: "@output_dir"}
    - {_target_: abdomri.segmentation.masks.SaveMeasuresd, output_dir: "@output_dir"}

handlers:
  - _target_: abdomri.bundle.model.ModelLoader
    network: "@network"
    bundle_root: "@bundle_root"
    settings: "@checked_settings"
  - "@pseudo_labels"
  - {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
evaluator:
  _target_: SupervisedEvaluator
  device: "@device"
  val_data_loader: "@dataloader"
  network: "@network"
  inferer: "@inferer"
  postprocessing: "@postprocessing"
  val_handlers: "@handlers"
  amp: "@amp"

run:
  - $@evaluator.run()
  - $@dataloader.raise_failures()
