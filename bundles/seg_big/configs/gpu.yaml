# Budget: with the other stages, 20 minutes of a fast GPU, at the paper's student's spacing.
spacing: [1.2, 1.2, 4.0]
patch_size: [192, 128, 32]
filters: [16, 32, 64, 128, 256]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
third_convolution: false  # the student's network, so that the student can start from it
overview_zoom: [3, 3, 2]
epochs: 107
epoch_length: 100
batch_size: 4
removal_prob: 0.16
muon_rate: 0.015
# In so few steps, SGD needs a higher rate, a shorter momentum and a start near the background's true share.
learning_rate: 0.2
momentum: 0.9
background_bias: 4.0
