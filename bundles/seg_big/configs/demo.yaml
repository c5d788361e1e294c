# Budget: a minute, for phantoms.
spacing: [8.0, 8.0, 12.0]
patch_size: [40, 32, 16]
filters: [8, 16, 32, 64]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2]]
third_convolution: false  # the student's network, so that the student can start from it
overview_zoom: null
epochs: 45
epoch_length: 10
batch_size: 2
muon_rate: 0.04
learning_rate: 0.6
momentum: 0.8
background_bias: 4.0
removal_prob: 0.03  # in so few steps, frequent organ removal keeps the spleen from being learned
