# Selects pseudo-labels by their compressed size and their anatomy. It deletes nothing.
# It writes selection.csv, the kept labels with their uncertain regions ignored, and a datalist of those.

dataset_dir: runs/pseudo_labels  # what inference.yaml wrote, or any folder of masks
output_dir: runs/selection
atlas: null  # a teacher's models/anatomy.json. Without it, only size counts
earlier_dir: null  # the masks of the round before, with which these should agree
max_hours: null
min_kb: 14
drop_share: null  # if set, the limit is the size that drops this share; the paper's 14 KB dropped 0.28
min_probability: 0.8  # training ignores the regions where the teacher's best class has less; 0 ignores none
min_thickness_mm: 5  # of such a region, so that the thin band along every border is still taught

measure: {_target_: abdomri.selection.file_size.on_common_grid, _mode_: callable}
rule: {_target_: abdomri.selection.selector.SizeRule, measure: "@measure", min_kb: "@min_kb", drop_share: "@drop_share"}
anatomy:
  _target_: abdomri.selection.anatomy_rule.AnatomyRule
  _disabled_: $@atlas is None
  atlas: "@atlas"
  earlier_dir: "@earlier_dir"
uncertainty:
  _target_: abdomri.selection.uncertainty.UncertaintyRule
  min_probability: "@min_probability"
  min_thickness_mm: "@min_thickness_mm"
selector:
  _target_: abdomri.selection.selector.Selector
  masks_dir: "@dataset_dir"
  output_dir: "@output_dir"
  rule: "@rule"
  anatomy: "@anatomy"
  uncertainty: "@uncertainty"
  deadline: {_target_: abdomri.bundle.deadline.Deadline, hours: "@max_hours"}

run:
  - $@selector.run()
