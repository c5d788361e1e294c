# Recipe: the paper's.
warm_start: false
shares: null
augmentation_name: nnunet
optimizer_name: sgd
overview_prob: 0.0
inferer_name: windows
clean_up: false
mirror_prob: 0.5
rounds: [1.0]
tta: false

# Selection is by the size of a pseudo-label's file, as nnU-Net writes it, and by nothing else.
measure: {_target_: abdomri.selection.file_size.as_written, _mode_: callable}
anatomy: null
uncertainty: null
patient_pattern: null
