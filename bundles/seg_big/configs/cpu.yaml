# Budget: a laptop.
spacing: [5.0, 5.0, 8.0]
patch_size: [64, 48, 16]
filters: [8, 16, 32, 64, 128]
strides: [[1, 1, 1], [2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 2, 2]]
epochs: 90
epoch_length: 25
# So few steps need a higher rate, a shorter momentum and a start near the background's true share.
learning_rate: 0.3
momentum: 0.9
background_bias: 4.0
