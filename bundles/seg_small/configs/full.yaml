# Budget: the paper's figures.
spacing: [1.2, 1.2, 4.0]
patch_size: [192, 128, 32]
filters: [16, 32, 64, 128, 256]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
overview_zoom: [3, 3, 2]
epochs: 1500
epoch_length: 250
batch_size: 2
removal_prob: 0.16
muon_rate: 0.004
learning_rate: 0.01
momentum: 0.99
background_bias: 0.0
