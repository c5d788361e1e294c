# Budget: the paper's figures.
spacing: [0.8, 0.8, 2.5]
patch_size: [224, 224, 48]
filters: [32, 64, 128, 256, 512, 512]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2], [2, 2, 1]]
third_convolution: true
overview_zoom: [4, 4, 3]
epochs: 1000
epoch_length: 250
batch_size: 2
removal_prob: 0.16
muon_rate: 0.004
learning_rate: 0.01
momentum: 0.99
background_bias: 0.0
