# Gives each label map a body: the CT that fits it, deformed onto its organs. It writes a labelled CT dataset.

label_map_dir: data/label_maps  # directories of label maps, or a datalist
ct_dir: data/ct  # labelled CTs: dataset directories or a datalist
labels: null  # {organ name: id}, for CT datasets that do not name their labels
output_dir: runs/composites
spacing: [1.2, 1.2, 4.0]  # x, y, z, in mm
max_hours: null
seed: 0

device: {_target_: abdomri.bundle.device.select_device}
composer:
  _target_: abdomri.composition.composer.Composer
  label_maps:
    _target_: abdomri.bundle.deferred.Deferred
    function: abdomri.datasets.label_maps.find_label_maps
    directories: "@label_map_dir"
  cts:
    _target_: abdomri.bundle.deferred.Deferred
    function: abdomri.datasets.folders.labelled_cases
    folders: "@ct_dir"
    labels: "@labels"
  output_dir: "@output_dir"
  spacing: "@spacing"
  seed: "@seed"
  device: "@device"
  deadline: {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}

run:
  - $@composer.run()
