# Recipe: the paper's.
warm_start: false
shares: null
augmentation_name: nnunet
optimizer_name: sgd
overview_prob: 0.0
inferer_name: windows
clean_up: false
