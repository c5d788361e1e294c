# Trains the GAN, clusters the MRs' styles, and leaves a whole bundle in model_dir. Run it again to resume.

dataset_dir: data/ct  # labelled CTs: a dataset folder or a datalist, or a list of those
mr_dir: data/mr  # unlabelled MRs, likewise
labels: null  # {organ name: id}, for CTs whose dataset.json does not name them
output_dir: runs/msgan
model_dir: $f"{@output_dir}/model"
prepared_dir: $f"{@output_dir}/prepared"  # a cache, which trainings may share
overwrite: false
max_hours: null
seed: 0

spacing: [1.0, 1.0, 4.0]  # x, y, z, in mm
slice_size: 512
ct_window: [-350, 350]
generator_name: tissue  # a key of `generators`
width: 32
style_size: 8
style_encoder_name: histogram  # the autoencoder's: a key of `style_encoders`
clusters: 8
discriminator_scales: 3
discriminator_layers: 5
content_discriminator_layers: 4

epochs: 100
epoch_length: null  # null: every CT slice once
batch_size: 1
generator_rate: 1.0e-4
discriminator_rate: 2.0e-4
average_decay: 0.999
adversarial_form: least_squares  # bce is the log form
tissue_loss_weights: {adversarial: 1, contrast: 4, histogram: 100, layout: 12, organ_prior: 0.005}
# The autoencoder's:
loss_weights: {reconstruction: 10, cycle: 10, adversarial: 1, content: 1, style: 5, content_adversarial: 1, structure: 10}

bundle_root: {_target_: abdomri.bundle.root.running_bundle}
device: {_target_: abdomri.bundle.device.select_device}
checkpoint_path: $f"{@output_dir}/checkpoint.pt"
rank: 0
amp: $torch.device(@device).type == "cuda"
num_workers: $2 if torch.device(@device).type == "cuda" else 0

plan:  # what the model records. To change a value, set its key above
  spacing: "@spacing"
  slice_size: "@slice_size"
  ct_window: "@ct_window"
  generator_name:
    _target_: abdomri.synthesis.generator_selection.select_generator_name
    name: "@generator_name"
    checkpoint: "@checkpoint_path"
  width: "@width"
  style_size: "@style_size"
  style_encoder_name: "@style_encoder_name"
  clusters: "@clusters"
  discriminator_scales: "@discriminator_scales"
  discriminator_layers: "@discriminator_layers"
  content_discriminator_layers: "@content_discriminator_layers"
  epochs: "@epochs"
  epoch_length: "@epoch_length"
  batch_size: "@batch_size"
  generator_rate: "@generator_rate"
  discriminator_rate: "@discriminator_rate"
  average_decay: "@average_decay"
  adversarial_form: "@adversarial_form"
  tissue_loss_weights: "@tissue_loss_weights"
  loss_weights: "@loss_weights"
  seed: "@seed"

# `plan::generator_name` differs from `generator_name` only when a checkpoint of release 0.1.0 is resumed.
is_tissue_gan: $@plan::generator_name == "tissue"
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
network_def: $@generators[@plan::generator_name]
network: $@network_def.to(@device)
average: {_target_: abdomri.synthesis.trainer.moving_average, network: "@network", decay: "@average_decay"}

image_discriminator:
  _target_: abdomri.synthesis.discriminators.ImageDiscriminator
  width: "@width"
  layers: "@discriminator_layers"
  scales: "@discriminator_scales"
  style_size: $@style_size if @is_tissue_gan else 0
discriminators_def:  # the autoencoder's
  _target_: abdomri.synthesis.discriminators.Discriminators
  _disabled_: "@is_tissue_gan"
  ct: "%image_discriminator"
  mr: "@image_discriminator"
  content:
    _target_: abdomri.synthesis.discriminators.ContentDiscriminator
    width: "@width"
    layers: "@content_discriminator_layers"
discriminators: $(@image_discriminator if @is_tissue_gan else @discriminators_def).to(@device)

adversarial_loss: {_target_: PatchAdversarialLoss, criterion: "@adversarial_form", no_activation_leastsq: true}
losses:
  tissue:
    _target_: abdomri.synthesis.tissue_training.RenderingLoss
    weights: "@tissue_loss_weights"
    adversarial: "@adversarial_loss"
  autoencoder:
    _target_: abdomri.synthesis.losses.TranslationLoss
    weights: "@loss_weights"
    adversarial: "@adversarial_loss"
loss: $@losses[@plan::generator_name]

adabelief:
  _target_: abdomri.synthesis.flat_optimizer.AdaBelief
  _mode_: callable
  betas: [0.5, 0.9]
  eps: 1.0e-16
  weight_decay: 0
  weight_decouple: true
  rectify: true
  degenerated_to_sgd: false  # its first five steps would follow the raw gradient, which can saturate the output
  print_change_log: false
generator_optimizer:
  _target_: abdomri.synthesis.flat_optimizer.FlatOptimizer
  params: $@network.parameters()
  optimizer: "@adabelief"
  lr: "@generator_rate"
discriminator_optimizer:
  _target_: abdomri.synthesis.flat_optimizer.FlatOptimizer
  params: $@discriminators.parameters()
  optimizer: "@adabelief"
  lr: "@discriminator_rate"

cts:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.labelled_cases
  folders: "@dataset_dir"
  labels: "@labels"
mrs:
  _target_: abdomri.bundle.deferred.Deferred
  function: abdomri.datasets.folders.unlabelled_cases
  folders: "@mr_dir"

train:
  ct_preparation:
    _target_: Compose
    transforms:
      - _target_: abdomri.bundle.transforms.LoadScand
      - {_target_: abdomri.bundle.transforms.CropToLabelledSlicesd, margin: 2}
      - {_target_: abdomri.bundle.transforms.Rescaled, window: "@ct_window"}
      - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing", in_plane: "@slice_size"}
  mr_preparation:
    _target_: Compose
    transforms:
      - _target_: abdomri.bundle.transforms.LoadScand
      - _target_: abdomri.bundle.transforms.CropPaddingd
      - _target_: abdomri.bundle.transforms.Rescaled
      - {_target_: abdomri.bundle.transforms.ToSpacingd, spacing: "@spacing", in_plane: "@slice_size"}
  dataset:
    _target_: abdomri.synthesis.slices.SlicePairs
    data: "@cts"
    mr_data: "@mrs"
    ct_preparation: "@train::ct_preparation"
    mr_preparation: "@train::mr_preparation"
    store:
      _target_: abdomri.bundle.prepared.PreparedStore
      folder: "@prepared_dir"
      deadline: {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
    seed: "@seed"
    with_labels: "@is_tissue_gan"
  dataloader:
    _target_: abdomri.bundle.step_loader.StepLoader
    dataset: "@train::dataset"
    batch_size: "@batch_size"
    num_workers: "@num_workers"
  inferers:
    tissue: {_target_: abdomri.synthesis.tissue_training.RenderingInferer}
    autoencoder: {_target_: abdomri.synthesis.translation.TranslationInferer}
  inferer: $@train::inferers[@plan::generator_name]
  central_fraction: 0.75  # of each MR's slices, from which its style is taken
  handlers:
    - _target_: abdomri.synthesis.style_fitting.StyleFittingHandler
      _disabled_: $not @is_tissue_gan
      encoder: $@network.mr_style_encoder
      dataset: "@train::dataset"
      cluster_count: "@clusters"
      central_fraction: "@train::central_fraction"
      seed: "@seed"
      cache_directory: "@output_dir"
      deadline: "@train::dataset::store::deadline"
    - _target_: abdomri.bundle.checkpoint.Checkpointer
      path: "@checkpoint_path"
      data: ["@train::dataset::data", "@mrs"]
      settings: "@plan"
      parts:
        network: "@network"
        average: "@average"
        discriminators: "@discriminators"
        generator_optimizer: "@generator_optimizer"
        discriminator_optimizer: "@discriminator_optimizer"
    - _target_: abdomri.bundle.progress.Progress
      _disabled_: $@rank > 0
      title: Training the GAN
      table: $f"{@output_dir}/losses.csv"
    - _target_: TensorBoardStatsHandler
      _disabled_: $@rank > 0
      log_dir: $f"{@output_dir}/tensorboard"
      iteration_log: 20
      epoch_log: false
      output_transform: "$lambda output: output['terms']"
    - _target_: abdomri.synthesis.samples.SampleSaver
      _disabled_: $@rank > 0
      folder: $f"{@output_dir}/samples"
      times: 20
    - _target_: abdomri.synthesis.styles.StyleClustering
      network: $@average.module
      volumes: $@train::dataset.mr.volumes
      share: "@train::central_fraction"
      per_scan: "@is_tissue_gan"
      seed: "@seed"
      model_dir: "@model_dir"
      deadline: "@train::dataset::store::deadline"
    - _target_: abdomri.bundle.model.ModelSaver
      network: $@average.module
      bundle_root: "@bundle_root"
      model_dir: "@model_dir"
      settings: "@plan"
      organs:
        _target_: abdomri.bundle.deferred.Deferred
        function: abdomri.datasets.labels.organs_in
        cases: "@cts"
      overwrite: "@overwrite"
    - {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}
  trainer:
    _target_: abdomri.synthesis.trainer.TranslationTrainer
    device: "@device"
    max_epochs: "@epochs"
    epoch_length: "@epoch_length"
    train_data_loader: "@train::dataloader"
    network: "@network"
    average: "@average"
    discriminators: "@discriminators"
    generator_optimizer: "@generator_optimizer"
    discriminator_optimizer: "@discriminator_optimizer"
    loss_function: "@loss"
    inferer: "@train::inferer"
    train_handlers: "@train::handlers"
    amp: "@amp"

initialize:
  - $torch.manual_seed(@seed)
  - $setattr(torch.backends.cudnn, "benchmark", True)
run:
  - {_target_: abdomri.bundle.training.run_training, trainer: "@train::trainer", folder: "@output_dir"}
