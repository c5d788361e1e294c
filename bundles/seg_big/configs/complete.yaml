# Adds to each CT's labels the organs that its dataset omits, as a teacher predicted them. It writes a datalist.

ct_dir: data/ct  # labelled CTs: dataset directories or a datalist
labels: null  # {organ name: id}, for CT datasets that do not name their labels
prediction_dir: runs/ct_pseudo_labels  # what inference.yaml with ct.yaml wrote for those CTs
output_dir: runs/completed_cts

run:
  - _target_: abdomri.composition.completion.complete_labels
    cts:
      _target_: abdomri.bundle.deferred.Deferred
      function: abdomri.datasets.folders.labelled_cases
      folders: "@ct_dir"
      labels: "@labels"
    predictions:
      _target_: abdomri.bundle.deferred.Deferred
      function: abdomri.datasets.folders.labelled_cases
      folders: "@prediction_dir"
    output_dir: "@output_dir"
