# Trains the student and leaves a whole bundle in model_dir. Run it again to resume.

dataset_dir: null  # labelled or pseudo-labelled MRs: a dataset folder or a datalist, or a list of those
synthetic_dir: null  # what msgan drew, likewise
ct_dir: null  # labelled CTs, likewise
composite_dir: null  # the CTs that seg_big's compose.yaml made from label maps, likewise
start_from: null  # a trained bundle. If it has the same network, training starts from its weights
val_dir: data/val  # labelled MRs, for evaluate.yaml alone: training never looks at them
labels: null  # {organ name: id}, for datasets that do not name their labels
output_dir: runs/seg_small
model_dir: $f"{@output_dir}/model"
prepared_dir: $f"{@output_dir}/prepared"  # a cache, which trainings may share
overwrite: false
max_hours: null
seed: 0

spacing: [1.2, 1.2, 4.0]  # x, y, z, in mm
patch_size: [192, 128, 32]  # x, y, z
filters: [16, 32, 64, 128, 256]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
overview_zoom: [3, 3, 2]
overview_prob: 0.06  # the share of patches that show the whole body, shrunk, so that the network can locate organs
inferer_name: tiles  # a key of `inferers`
clean_up: true  # whether stray islands are removed

epochs: 40
epoch_length: 100
batch_size: 4
warm_start: true  # for `abdomri train`: whether it sets start_from to the last teacher
shares: {ct: 0.6, mr: 0.3, synthetic: 0.1}  # of the samples. null: no CT, and every other scan equally often
composite_fraction: 0.6  # of the CT samples, if there are composites
augmentation_name: appearance  # a key of `augmentations`
optimizer_name: muon  # a key of `optimizers`
muon_rate: 0.015
learning_rate: 0.2  # of SGD
momentum: 0.9  # of SGD
background_bias: 4.0  # the background's first logit; above 0, training starts near its true share
mirror_prob: 0.0  # along each axis, in the `nnunet` augmentation
removal_prob: 0.16  # of a removed spleen, kidney or gallbladder, in the `appearance` augmentation
deep_supervision: true
warmup_steps: $50 if @optimizer_name == "muon" else 0
atlas_from: null  # a model whose anatomy.json is kept, in place of that of the training scans

bundle_root: {_target_: abdomri.bundle.root.running_bundle}
device: {_target_: abdomri.bundle.device.select_device}
rank: 0
amp: $torch.device(@device).type == "cuda"
compile: $@can_compile and @epochs * (@epoch_length or 0) > 5000  # it takes a minute
can_compile: {_target_: abdomri.bundle.device.can_compile, device: "@device"}
cuda_graph: false  # on one GPU, whether each step is replayed as a CUDA graph. It has not run on a GPU
num_workers: $3 if torch.device(@device).type == "cuda" else 0

plan:  # what the model records. To change a value, set its key above
  spacing: "@spacing"
  patch_size: "@patch_size"
  filters: "@filters"
  strides: "@strides"
  epochs: "@epochs"
  epoch_length: "@epoch_length"
  batch_size: "@batch_size"
  overview_zoom: "@overview_zoom"
  overview_prob: "@overview_prob"
  inferer_name: "@inferer_name"
  clean_up: "@clean_up"
  warm_start: "@warm_start"
  shares: "@shares"
  composite_fraction: "@composite_fraction"
  augmentation_name: "@augmentation_name"
  optimizer_name: "@optimizer_name"
  muon_rate: "@muon_rate"
  learning_rate: "@learning_rate"
  momentum: "@momentum"
  background_bias: "@background_bias"
  mirror_prob: "@mirror_prob"
  removal_prob: "@removal_prob"
  seed: "@seed"

network_def:
  _target_: DynUNet
  spatial_dims: 3
  in_channels: 1
  out_channels: 14
  filters: "@filters"
  strides: "@strides"
  kernel_size: $[[3, 3, 1]] + [[3, 3, 3]] * (len(@strides) - 1)
  upsample_kernel_size: $@strides[1:]
  deep_supervision: "@deep_supervision"
  deep_supr_num: $len(@strides) - 3  # every decoder level but the lowest
  deep_supr_output: list
network:
  _target_: abdomri.segmentation.network.on_device
  network: "@network_def"
  device: "@device"
  compiled: "@compile"
  cuda_graph: "@cuda_graph"

cases:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@dataset_dir"
  labels: "@labels"
synthetic_cases:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@synthetic_dir"
cts:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@ct_dir"
  labels: "@labels"
composites:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@composite_dir"
organs:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.labels.organs_in
  cases: $@train::dataset.cases

loss: {_target_: abdomri.segmentation.loss.PartialDiceCELoss, organs: "@organs", compiled: "@compile"}
optimizer: $@optimizers[@optimizer_name]
optimizers:
  muon:
    _target_: abdomri.segmentation.muon.Muon
    params: $@network.parameters()
    lr: "@muon_rate"
    momentum: 0.9
    weight_decay: 0.02
    adam_lr: $@muon_rate / 2
  sgd:
    _target_: torch.optim.SGD
    params: $@network.parameters()
    lr: "@learning_rate"
    momentum: "@momentum"
    nesterov: true
    weight_decay: 3.0e-5

deterministic_transforms:
  - _target_: abdomri.bundle.transforms.LoadScand
  - {_target_: abdomri.bundle.transforms.CropToBodyd, margin_mm: 10}
  - _target_: abdomri.bundle.transforms.Rescaled
  - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing"}
  - _target_: abdomri.bundle.transforms.ZScored
find_organs: {_target_: abdomri.segmentation.dataset.FindOrganVoxelsd}
cut: {_target_: abdomri.segmentation.patch.CutPatchd}

augmentation: $@augmentations[@augmentation_name]
augmentations:
  appearance:
    organ_share: 0.5
    cutter:
      _target_: abdomri.segmentation.patch.Cutter
      patch_size: "@patch_size"
      spacing: "@spacing"
      rotation_prob: 0.5
      rotation_degrees: [10, 10, 18]
      scale_prob: 0.8
      scale_range: [0.8, 1.25]
      scale_slices: true
      stretch: 0.08
      elastic_prob: 0.5
      elastic_mm: [7, 7, 9]
      overview_prob: "@overview_prob"
      overview_zoom: "@overview_zoom"
    mr: $@mr_contrast + @patient + @scanner
    ct: $@ct_tissues + @patient + @scanner
  nnunet:
    organ_share: $1 / 3
    cutter:
      _target_: abdomri.segmentation.patch.Cutter
      patch_size: "@patch_size"
      spacing: "@spacing"
      rotation_prob: 0.2
      rotation_degrees: [0, 0, 180]
      scale_prob: 0.2
      scale_range: [0.7, 1.4]
      scale_slices: false
      elastic_prob: 0.2
      elastic_mm: [7, 7, 0]
      overview_prob: "@overview_prob"
      overview_zoom: "@overview_zoom"
    mr:
      - "@cut"
      - {_target_: RandGaussianNoised, keys: image, prob: 0.1, std: 0.1}
      - {_target_: RandGaussianSmoothd, keys: image, prob: 0.2, sigma_x: [0.5, 1], sigma_y: [0.5, 1], sigma_z: [0.5, 1]}
      - {_target_: RandScaleIntensityd, keys: image, prob: 0.15, factors: 0.25}
      - {_target_: RandShiftIntensityd, keys: image, prob: 0.15, offsets: 0.1}
      - {_target_: RandScaleIntensityFixedMeand, keys: image, prob: 0.15, factors: 0.25, preserve_range: true}
      - {_target_: abdomri.augmentation.low_resolution.RandLowResolutiond, prob: 0.25, zoom_range: [0.5, 1]}
      - {_target_: RandAdjustContrastd, keys: image, prob: 0.1, gamma: [0.7, 1.5], retain_stats: true, invert_image: true}
      - {_target_: RandAdjustContrastd, keys: image, prob: 0.3, gamma: [0.7, 1.5], retain_stats: true}
      - {_target_: RandFlipd, keys: [image, label], prob: "@mirror_prob", spatial_axis: 0}
      - {_target_: RandFlipd, keys: [image, label], prob: "@mirror_prob", spatial_axis: 1}
      - {_target_: RandFlipd, keys: [image, label], prob: "@mirror_prob", spatial_axis: 2}
    ct: $[@ct_contrast] + @augmentations::nnunet::mr
ct_contrast: {_target_: abdomri.augmentation.ct_contrast.RandCTContrastd, spacing: "@spacing", spread: 0.22, curve_prob: 0.2}
ct_tissues:  # from tissue codes to a signal, in which fat is negative where it opposes water
  - {_target_: abdomri.augmentation.body_parts.RandBodyPartd, prob: 0.06, spacing: "@spacing"}
  - {_target_: abdomri.augmentation.pathology.RandAscitesd, prob: 0.05, spacing: "@spacing", max_depth_mm: 12}
  - _target_: abdomri.augmentation.ct_contrast.RandCTContrastd
    spacing: "@spacing"
    spread: 0.22
    curve_prob: 0.22
    signed: true
    chemical_shift_mm: 2.5
mr_contrast:
  - _target_: abdomri.augmentation.contrast.ToUnitRanged
  - {_target_: abdomri.augmentation.contrast.RandCurved, prob: 0.35}
  - {_target_: abdomri.augmentation.contrast.RandOrganContrastd, prob: 0.25, deviation: 0.2}
patient:
  - {_target_: abdomri.augmentation.pathology.RandSignalLossd, prob: 0.1, factor_range: [0.15, 0.7]}
  - {_target_: abdomri.augmentation.pathology.RandLesiond, prob: 0.25, spacing: "@spacing", radius_mm: [5, 40], max_count: 4}
  - {_target_: abdomri.segmentation.patch.CutPatchd, padding_value: 0}
  - {_target_: abdomri.augmentation.pathology.RandOrganRemovald, prob: "@removal_prob", spacing: "@spacing"}
scanner:
  - {_target_: abdomri.augmentation.acquisition.RandPointSpreadd, prob: 0.4, weight_range: [-0.8, 1]}
  - {_target_: abdomri.augmentation.contrast.RandBiasd, prob: 0.8, deviation: 0.45}
  - {_target_: abdomri.augmentation.acquisition.RandThickSlicesd, prob: 0.45, axes: [2], mm: [4, 10], spacing: "@spacing"}
  - {_target_: abdomri.augmentation.acquisition.RandThickSlicesd, prob: 0.13, axes: [1], mm: [2, 8], spacing: "@spacing"}  # coronal
  - {_target_: abdomri.augmentation.acquisition.RandThickSlicesd, prob: 0.04, axes: [0], mm: [3, 8], spacing: "@spacing"}  # sagittal
  - {_target_: abdomri.augmentation.acquisition.RandNoised, prob: 1.0, share: 0.22}  # it also takes the magnitude
  - {_target_: abdomri.augmentation.acquisition.RandThickSlicesd, prob: 0.45, axes: [0, 1], mm: [1.2, 2.6], spacing: "@spacing"}
  - {_target_: abdomri.augmentation.acquisition.RandThickSlicesd, prob: 0.05, axes: [0, 1], mm: [2.6, 4.5], spacing: "@spacing"}  # diffusion
  - {_target_: abdomri.augmentation.acquisition.RandMotiond, prob: 0.2}
  - {_target_: abdomri.augmentation.contrast.RandConvolutiond, prob: 0.1}
  - {_target_: abdomri.augmentation.acquisition.RandFieldOfViewd, prob: 0.12, least_share: 0.3, axis_probs: [0.1, 0.35, 0.55]}
  - {_target_: abdomri.augmentation.contrast.RandStandardised, gamma_deviation: 0.15}

train:
  preprocessing: {_target_: Compose, transforms: '$@augmentation["mr"]'}
  dataset:
    _target_: abdomri.segmentation.dataset.Patches
    data: "@cases"
    synthetic: "@synthetic_cases"
    cts: "@cts"
    composites: "@composites"
    composite_fraction: "@composite_fraction"
    device: "@device"
    shares: "@shares"
    preparation: {_target_: Compose, transforms: "$@deterministic_transforms + [@find_organs]"}
    ct_preparation:
      _target_: Compose
      transforms:
        - _target_: abdomri.bundle.transforms.LoadScand
        - {_target_: abdomri.bundle.transforms.CropToBodyd, margin_mm: 25}  # dark fat does not count as body
        - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing"}
        - _target_: abdomri.augmentation.tissues.ToTissueCodesd
        - "@find_organs"
    transform: "@train::preprocessing"
    ct_transform: {_target_: Compose, transforms: '$@augmentation["ct"]'}
    cutter: $@augmentation["cutter"]
    store:
      _target_: abdomri.bundle.prepared.PreparedStore
      folder: "@prepared_dir"
      deadline: {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
    organ_share: $@augmentation["organ_share"]
    seed: "@seed"
  dataloader:
    _target_: abdomri.bundle.step_loader.StepLoader
    dataset: "@train::dataset"
    batch_size: "@batch_size"
    num_workers: "@num_workers"
  inferer: {_target_: abdomri.segmentation.optimisation.MixedPrecisionInferer, enabled: "@amp"}
  handlers:
    - {_target_: abdomri.segmentation.optimisation.BackgroundBias, bias: "@background_bias"}
    - {_target_: abdomri.segmentation.optimisation.WarmStart, model: "@start_from"}
    - _target_: abdomri.segmentation.optimisation.PolynomialRate
      power: 0.9
      warmup_steps: "@warmup_steps"
    - {_target_: abdomri.segmentation.optimisation.GradientClipper, max_norm: 12}
    - _target_: abdomri.bundle.checkpoint.Checkpointer
      path: $f"{@output_dir}/checkpoint.pt"
      data: [$@train::dataset.cases]
      settings: "@plan"
      parts: {network: "@network", optimizer: "@optimizer"}
    - _target_: abdomri.bundle.progress.Progress
      _disabled_: $@rank > 0
      title: Training the student
      table: $f"{@output_dir}/losses.csv"
    - _target_: TensorBoardStatsHandler
      _disabled_: $@rank > 0
      log_dir: $f"{@output_dir}/tensorboard"
      iteration_log: 100
      epoch_log: false
      output_transform: "$lambda output: output['loss']"
    - _target_: abdomri.segmentation.atlas_saver.AtlasSaver
      dataset: "@train::dataset"
      model_dir: "@model_dir"
      copy_from: "@atlas_from"
    - _target_: abdomri.bundle.model.ModelSaver
      network: {_target_: abdomri.segmentation.network.DeployedWeights, network: "@network", organs: "@organs"}
      bundle_root: "@bundle_root"
      model_dir: "@model_dir"
      settings: "@plan"
      organs: "@organs"
      start_from: "@start_from"
      overwrite: "@overwrite"
    - {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
  trainer:
    _target_: abdomri.segmentation.graphed_trainer.GraphedTrainer
    cuda_graph: "@cuda_graph"
    device: "@device"
    max_epochs: "@epochs"
    epoch_length: "@epoch_length"
    train_data_loader: "@train::dataloader"
    prepare_batch: $@train::dataset.prepare_batch
    network: "@network"
    inferer: "@train::inferer"
    loss_function: "@loss"
    optimizer: "@optimizer"
    optim_set_to_none: true
    train_handlers: "@train::handlers"
    decollate: false

val_cases:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@val_dir"
  labels: "@labels"
  validation: true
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
validate:
  preprocessing: {_target_: Compose, transforms: "@deterministic_transforms"}
  dataset: {_target_: Dataset, data: "@val_cases", transform: "@validate::preprocessing"}
  dataloader: {_target_: abdomri.bundle.scan_loader.ScanLoader, dataset: "@validate::dataset", title: Segmenting}
  inferer: $@inferers[@inferer_name]
  postprocessing:
    _target_: Compose
    transforms:
      - {_target_: abdomri.segmentation.masks.Judged, bundle_root: "@bundle_root", clean_up: "@clean_up"}
      - _target_: abdomri.segmentation.masks.RestoreMaskd
      - {_target_: abdomri.segmentation.masks.SaveMaskd, output_dir: '$f"{@output_dir}/masks"'}
  handlers: []
  evaluator:
    _target_: SupervisedEvaluator
    device: "@device"
    val_data_loader: "@validate::dataloader"
    network: "@network"
    inferer: "@validate::inferer"
    postprocessing: "@validate::postprocessing"
    val_handlers: "@validate::handlers"
    amp: "@amp"

initialize:
  - $torch.manual_seed(@seed)
  - $setattr(torch.backends.cudnn, "benchmark", True)
run:
  - _target_: abdomri.bundle.device.keep_freed_memory
    # On a processor it saves a fifth of the time for a quarter more memory, which the big network cannot spare.
    enabled: $torch.device(@device).type == "cpu" and @filters[0] < 32
  - {_target_: abdomri.bundle.training.run_training, trainer: "@train::trainer", folder: "@output_dir"}
