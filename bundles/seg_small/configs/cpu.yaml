# Budget: a laptop.
spacing: [4.0, 4.0, 7.0]
patch_size: [64, 64, 16]
filters: [16, 32, 64, 128, 256]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
overview_zoom: null
epochs: 140
epoch_length: 25
batch_size: 2
removal_prob: 0.16
muon_rate: 0.03
# In so few steps, SGD needs a higher rate, a shorter momentum and a start near the background's true share.
learning_rate: 0.2
momentum: 0.9
background_bias: 4.0
