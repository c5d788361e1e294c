# Propagates labels between a patient's scans: the kept ones correct each other, and the best labels those not kept.
# It writes carrying.csv, the new labels, and a datalist of the kept and the added cases.

dataset_dir: data/mr  # all the MRs: folders or a datalist
selection_dir: runs/selection  # what select.yaml wrote
output_dir: runs/carrying
max_hours: null
# Its first group, in a scan's name, is the patient. This is LLD-MMRI's; null carries nothing.
patient_pattern: '(MR-?\d+)_\d+_(?:C[-+]+(?:pre|A|V|Delay)|T2WI|DWI|InPhase|OutPhase)'
min_agreement: 0.4  # of the two scans' edges around the organs: 0 by chance, and 1 at best

fusion:  # of the kept scans' labels; null leaves them as they are
  _target_: abdomri.selection.fusion.LabelFusion
  max_sources: 3  # the patient's best other scans, which vote
  min_pair_dice: 0.7  # of the liver, kidneys and spleen, for a source to be used
  min_organ_dice: 0.3  # an organ with less becomes unlabelled
  min_thickness_mm: 7  # a disagreement this thick is ignored
  volume_tolerance: 1.05  # a liver, kidney or spleen that is smaller by more is extended; null extends none
carrier:
  _target_: abdomri.selection.carrier.Carrier
  dataset_dir: "@dataset_dir"
  selection_dir: "@selection_dir"
  output_dir: "@output_dir"
  patient_pattern: "@patient_pattern"
  min_agreement: "@min_agreement"
  fusion: "@fusion"
  deadline: {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}

run:
  - $@carrier.run()
