# Writes a mask for each scan: X.nii.gz and X_0000.nii.gz both give output_dir/X.nii.gz.
# output_dir/volumes.csv gets the organs' volumes and a verdict on the mask.

dataset_dir: data/mr  # a scan, a folder of scans or a datalist, or a list of those
output_dir: runs/masks

spacing: [1.2, 1.2, 4.0]  # x, y, z, in mm
patch_size: [192, 128, 32]  # x, y, z
filters: [16, 32, 64, 128, 256]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
overview_zoom: [3, 3, 2]
overview_prob: 0.06  # the share of patches that show the whole body, shrunk, so that the network can locate organs
inferer_name: tiles  # a key of `inferers`
clean_up: true  # whether stray islands are removed
checked_settings: {spacing: "@spacing"}

bundle_root: {_target_: abdomri.bundle.root.running_bundle}
device: {_target_: abdomri.bundle.device.select_device}
amp: $torch.device(@device).type == "cuda"

network_def:
  _target_: DynUNet
  spatial_dims: 3
  in_channels: 1
  out_channels: 14
  filters: "@filters"
  strides: "@strides"
  kernel_size: $[[3, 3, 1]] + [[3, 3, 3]] * (len(@strides) - 1)
  upsample_kernel_size: $@strides[1:]
network: {_target_: abdomri.segmentation.network.on_device, network: "@network_def", device: "@device"}

cases:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.unlabelled_cases
  folders: "@dataset_dir"

preprocessing:
  _target_: Compose
  transforms:
    - _target_: abdomri.bundle.transforms.LoadScand
    - {_target_: abdomri.bundle.transforms.CropToBodyd, margin_mm: 10}
    - _target_: abdomri.bundle.transforms.Rescaled
    - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing"}
    - _target_: abdomri.bundle.transforms.ZScored
dataset: {_target_: Dataset, data: "@cases", transform: "@preprocessing"}
dataloader:
  _target_: abdomri.bundle.scan_loader.ScanLoader
  dataset: "@dataset"
  title: Segmenting
  guard: {_target_: abdomri.inference.outputs.refuse_to_overwrite, _mode_: callable, output_dir: "@output_dir"}
inferer: $@inferers[@inferer_name]
inferers:
  tiles:
    _target_: abdomri.segmentation.inferer.TileInferer
    bundle_root: "@bundle_root"
    tiling:
      _target_: abdomri.inference.tiles.Tiling
      spacing: "@spacing"
      patch_size: "@patch_size"
      strides: "@strides"
      tile_patches: [2, 2, 2]
      overview_zoom: $@overview_zoom if @overview_prob else None
  windows:
    _target_: abdomri.segmentation.inferer.SlabInferer
    roi_size: "@patch_size"
    sw_batch_size: 2
    overlap: 0.5
    mode: gaussian
    device: cpu  # where the windows are stitched
postprocessing:
  _target_: Compose
  transforms:
    - {_target_: abdomri.segmentation.masks.Judged, bundle_root: "@bundle_root", clean_up: "@clean_up"}
    - _target_: abdomri.segmentation.masks.RestoreMaskd
    - {_target_: abdomri.segmentation.masks.SaveMaskd, output_dir: "@output_dir"}

handlers:
  - _target_: abdomri.bundle.model.ModelLoader
    network: "@network"
    bundle_root: "@bundle_root"
    settings: "@checked_settings"
  - {_target_: abdomri.segmentation.masks.VolumeWriter, output_dir: "@output_dir"}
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
